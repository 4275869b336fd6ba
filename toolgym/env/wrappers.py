"""Wrappers for `ToolUse-v0`."""

from typing import Any

import gymnasium as gym
from gymnasium import spaces

from toolgym.env.single import ToolUseEnv
from toolgym.env.spaces import Observation
from toolgym.tools.actions import call_text


class History(
    gym.ObservationWrapper[Observation, Any, Observation], gym.utils.RecordConstructorArgs
):
    """Adds `history`: a (call, result) pair for each step so far, oldest first."""

    def __init__(self, env: gym.Env[Observation, Any]) -> None:
        gym.utils.RecordConstructorArgs.__init__(self)
        gym.ObservationWrapper.__init__(self, env)
        inner = env.observation_space
        assert isinstance(inner, spaces.Dict)
        pairs = spaces.Sequence(spaces.Tuple([inner["call"], inner["result"]]))
        self.observation_space = spaces.Dict({**inner.spaces, "history": pairs})

    def observation(self, observation: Observation) -> Observation:
        # Read from the episode, not kept here, so that it is right after a restore too.
        env = self.unwrapped
        assert isinstance(env, ToolUseEnv)
        pairs = ((call_text(step.tool, step.arguments), step.result) for step in env.episode.steps)
        return {**observation, "history": tuple(pairs)}

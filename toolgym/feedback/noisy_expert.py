"""An expert that makes an agent's typical mistakes, such as a wrong tool or a wrong argument."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

import numpy as np

from toolgym.env.discrete.features import StateFeatures
from toolgym.env.discrete.memory import Memory
from toolgym.env.discrete.options import options_of
from toolgym.env.discrete.slots import Forms
from toolgym.env.single import ToolUseEnv
from toolgym.env.spaces import Observation
from toolgym.feedback.labels import Labelled
from toolgym.feedback.search import ReplayDiverged, Search
from toolgym.tools import control
from toolgym.types import Json, Tool

_SIMILARITY_WEIGHT = 4.0


class NoisyExpert:
    """`slip` is the chance of a mistake at each step. It draws from the action space's generator.

    It calls `finish` once the task can no longer be won.
    """

    def __init__(self, env: ToolUseEnv, slip: float = 1 / 3) -> None:
        self._slip, self._forms = slip, Forms(env.tools)
        self._finish = env.tools.index(control.FINISH)

    def __call__(self, env: ToolUseEnv, observation: Observation) -> dict[str, Any]:
        rng, expert_action = (
            Random(int(env.action_space.np_random.integers(1 << 62))),
            env.expert_action(),
        )
        if expert_action is None:
            return {"tool": self._finish, "arguments": {"answer": ""}}
        if rng.random() >= self._slip:
            return expert_action
        steps, arguments = env.episode.steps, json.loads(expert_action["arguments"])
        kind = rng.choices(("tool", "argument", "repeat", "finish"), (5, 4, bool(steps), 0.5))[0]
        if kind == "repeat":
            step = rng.choice(steps)
            return {"tool": step.tool, "arguments": step.arguments}
        state = StateFeatures(Memory.of(env.episode))
        if kind == "argument" and arguments:
            name = rng.choice(sorted(arguments))
            other = self._draw(state, expert_action["tool"], rng).get(name, arguments[name])
            if other != arguments[name]:
                return expert_action | {"arguments": arguments | {name: other}}
        offered = [
            n
            for n in np.flatnonzero(observation["tool_mask"]).tolist()
            if n != expert_action["tool"]
        ]
        weights = [
            _SIMILARITY_WEIGHT ** _similarity(env.tools[n], env.tools[expert_action["tool"]])
            for n in offered
        ]
        tool = self._finish if kind == "finish" else rng.choices(offered, weights)[0]
        parameters = env.tools[tool].parameters.get("properties", {})
        drawn = self._draw(state, tool, rng, required_only=True)
        return {
            "tool": tool,
            "arguments": drawn | {k: v for k, v in arguments.items() if k in parameters},
        }

    def _draw(
        self, state: StateFeatures, tool: int, rng: Random, required_only: bool = False
    ) -> dict[str, Json]:
        """Samples arguments from the values that appear in the task or in earlier results."""
        options = options_of(state, self._forms[tool])
        slots = zip(options.form.slots, options.counts, strict=True)
        return options.assemble(
            [
                n - 1 if required_only and not slot.required else rng.randrange(n)
                for slot, n in slots
            ]
        )


def collect(env: ToolUseEnv, seeds: Iterable[int], slip: float = 1 / 3) -> Iterator[Labelled]:
    """Plays the noisy expert, and labels its steps by search. The expert needs only one rollout."""
    policy, search = NoisyExpert(env, slip), Search(env, simulations=1)
    for seed in seeds:
        observation = env.reset(seed=seed)[0]
        env.action_space.seed(seed)
        while not env.episode.end:
            observation = env.step(policy(env, observation))[0]
        episode = env.episode
        with suppress(ReplayDiverged):  # Code may give another result when it is replayed.
            yield Labelled(episode, search.label(episode))


def _similarity(one: Tool, other: Tool) -> int:
    """Tools of one path or one effect are the easiest to confuse."""
    return bool(one.path and one.path == other.path) + (
        one.effect == other.effect and bool(one.pack)
    )

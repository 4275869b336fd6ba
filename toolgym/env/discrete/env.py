"""`ToolUseDiscrete-v0`: a call as successive masked choices, for classic RL libraries."""

import json
from dataclasses import dataclass
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from toolgym.env import time_limit
from toolgym.env.discrete import numeric
from toolgym.env.discrete.features import StateFeatures
from toolgym.env.discrete.memory import Memory
from toolgym.env.discrete.options import options_of
from toolgym.env.discrete.partial_call import PartialCall
from toolgym.env.discrete.slots import Forms
from toolgym.env.sharing import Exclusive, locked
from toolgym.env.single import ToolUseEnv
from toolgym.env.spaces import Observation, StepReturn
from toolgym.errors import ToolgymError
from toolgym.types import Episode, Json

_MAX_OPTIONS = 4096


@dataclass(frozen=True, slots=True)
class DiscreteSnapshot:
    """The inner env's snapshot, and the choices since its last call. It can be pickled."""

    inner: Any
    choices: tuple[int, ...] = ()


class ToolUseDiscreteEnv(Exclusive, gym.Env[Observation, Any]):
    """Actions below `len(tools)` choose a tool. The rest choose an argument's value.

    docs/reference/environment.md is the reference. `inner` is the `ToolUse-v0` that it drives.

    Required arguments are filled first, and one with a single candidate fills itself. Candidates
    have the argument's type, and come in this order: "<omit>" if it is optional; the schema's enum
    members, booleans and "<build>", which fills an object or a one-item list leaf by leaf; values
    from the task and its follow-ups; and values and list lengths from replies, the latest first.
    """

    metadata = ToolUseEnv.metadata

    def __init__(self, max_options: int = 64, **arguments: Any) -> None:
        super().__init__()
        if type(max_options) is not int or not 2 <= max_options <= _MAX_OPTIONS:
            raise ToolgymError(
                f"max_options must be a whole number from 2 to {_MAX_OPTIONS}, not {max_options!r}."
            )
        arguments.setdefault("code_tasks", False)
        self.inner = ToolUseEnv(**arguments)
        self.tools, self.curriculum = self.inner.tools, self.inner.curriculum
        self.max_options, self.render_mode = max_options, self.inner.render_mode
        self.action_space = gym.spaces.Discrete(len(self.tools) + max_options)
        self.observation_space = numeric.space(len(self.tools), max_options)
        self._forms = Forms(self.tools)
        self._features: StateFeatures | None = None
        self._partial: PartialCall | None = None
        self._inner_observation: Observation = {}
        self._choices: list[int] = []

    @locked
    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        observation, info = self.inner.reset(seed=seed, options=options)
        self._begin_call(Memory(observation["task"]), observation)
        return self._observe(), info | {"action_mask": self.action_masks()}

    @locked
    def step(self, action: Any) -> StepReturn:
        """A choice within a call earns nothing. A masked one ends the call as invalid."""
        mask, count = self.action_masks(), len(self.tools)
        is_last = time_limit.is_last_step(self)
        if self.inner.is_over:
            raise ToolgymError("The episode is over. Call reset() or restore() before step().")
        choice = (
            action.item()
            if isinstance(action, np.ndarray | np.integer) and action.size == 1
            else action
        )
        if type(choice) is not int or not 0 <= choice < len(mask) or not mask[choice]:
            tool = self._partial.tool if self._partial else None
            return self.call({"tool": tool, "arguments": "a masked choice"}, is_last)
        self._choices.append(choice)
        if self._partial is None:
            options = options_of(self._current(), self._forms[choice])
            self._partial = PartialCall(choice, options, self.max_options)
        else:
            self._partial.choose(choice - count)
        if self._partial.slot is None:
            whole = {"tool": self._partial.tool, "arguments": self._partial.arguments()}
            return self.call(whole, is_last)
        info: dict[str, Any] = {"call_end": False, "cost": 0.0, "harm": 0.0}
        reward = self.inner.cut() if is_last else 0.0
        if is_last:
            info |= {"success": False, "end": self.episode.end}
        return self._observe(), reward, False, is_last, info | {"action_mask": self.action_masks()}

    @locked
    def action_masks(self) -> NDArray[np.bool_]:
        self._current()
        mask, count = np.zeros(len(self.tools) + self.max_options, bool), len(self.tools)
        if self._partial is None:
            mask[:count] = self._inner_observation["tool_mask"]
        else:
            mask[count : count + len(self._partial.offered)] = True
        return mask

    @locked
    def candidates(self) -> list[Json]:
        """What each allowed choice stands for: a tool's name, a value, "<omit>" or "<build>"."""
        if self._partial:
            return self._partial.candidates()
        return [self.tools[index].name for index in np.flatnonzero(self.action_masks())]

    @locked
    def expert_action(self) -> int | None:
        """None if the task is lost, or if no candidates give the expert's next call."""
        wanted, pending = self.inner.expert_action(), self._partial
        if wanted is None or (pending and pending.tool != wanted["tool"]):
            return None
        tool = int(wanted["tool"])
        options = pending.options if pending else options_of(self._current(), self._forms[tool])
        route = PartialCall(tool, options, self.max_options).route(json.loads(wanted["arguments"]))
        choices = [] if route is None else [tool, *(len(self.tools) + index for index in route)]
        made = len(self._choices)
        return choices[made] if choices and choices[:made] == self._choices else None

    @property
    def episode(self) -> Episode:
        return self.inner.episode

    @locked
    def snapshot(self) -> DiscreteSnapshot:
        return DiscreteSnapshot(self.inner.snapshot(), tuple(self._choices))

    @locked
    def restore(self, snapshot: DiscreteSnapshot) -> Observation:
        if not isinstance(snapshot, DiscreteSnapshot):
            raise ToolgymError(f"restore() takes what snapshot() gave, but got {snapshot!r:.80}.")
        observation = self.inner.restore(snapshot.inner)
        self._begin_call(Memory.of(self.episode), observation)
        for choice in snapshot.choices:
            self.step(choice)
        return self._observe()

    def render(self) -> Any:
        return self.inner.render()

    def close(self) -> None:
        self.inner.close()

    @locked
    def call(self, action: Any, is_last: bool = False) -> StepReturn:
        """Makes a whole call, as `ToolUse-v0` takes it, in place of the choices made so far."""
        observation, reward, terminated, truncated, info = self.inner.advance(action, is_last)
        memory = self._current().memory
        memory.add(observation["call"], observation["result"])
        self._begin_call(memory, observation)
        info |= {"call_end": True, "action_mask": self.action_masks()}
        return self._observe(), reward, terminated, truncated, info

    def _begin_call(self, memory: Memory, observation: Observation) -> None:
        self._features, self._inner_observation, self._partial, self._choices = (
            StateFeatures(memory),
            observation,
            None,
            [],
        )

    def _observe(self) -> Observation:
        steps_left_share = self._inner_observation["steps_left"] / self.inner.episode_spec.max_steps
        mask = self._inner_observation["tool_mask"]
        return numeric.observe(
            self._current(), steps_left_share, mask, self._forms, self._partial, self.max_options
        )

    def _current(self) -> StateFeatures:
        if self._features is None:
            raise ToolgymError("There is no episode yet. Call reset() first.")
        return self._features

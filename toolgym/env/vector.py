"""`ToolUse-v0` as many envs that share one sandbox, and send it one message a step."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from toolgym.env import ahead, spaces
from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.diagnosis import Diagnosis
from toolgym.env.engine import Engine
from toolgym.env.records.render import render_episode
from toolgym.env.settings import Settings
from toolgym.env.sharing import Exclusive, locked
from toolgym.env.single import episode_seed, recorded_episode
from toolgym.env.spaces import Observation, StepReturn
from toolgym.env.state import EpisodeState
from toolgym.errors import ToolgymError, suggest
from toolgym.tasks.offering import ToolView
from toolgym.types import Episode, Tool


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A batch makes many objects and few cycles. Searching them would take a quarter longer."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class ToolUseVectorEnv(Exclusive, VectorEnv[Observation, Any, Any]):
    """Plays the same episodes as `SyncVectorEnv` would, except that all share one curriculum.

    `autoreset_mode` and `max_episode_steps` mean what they do there. By default, an env that has
    ended resets on its next step, and ignores that step's action. `helpers` is how many more
    processes make tasks ahead of need. The other arguments are those of `ToolUseEnv`.

    An env gets no helpers if it has only task files or stored tasks, or if it has your own
    handlers, a server or a `sampler`. Python's cycle collector is paused during `step` and `reset`.
    """

    metadata = {  # noqa: RUF012
        "render_modes": ["ansi"],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        *,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        helpers: int | None = None,
        **arguments: Any,
    ) -> None:
        super().__init__()
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise ToolgymError(f"num_envs must be a whole number from 1, but got {num_envs!r}.")
        if helpers is not None and (type(helpers) is not int or helpers < 0):
            raise ToolgymError(f"helpers must be a whole number from 0, but got {helpers!r}.")
        self._cut_after = _step_limit(max_episode_steps)
        self.autoreset_mode = _autoreset_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        settings = Settings.of(arguments)
        self._engine = Engine(settings)
        self._states: list[EpisodeState] = []
        self._generators: dict[int, np.random.Generator] = {}
        self.num_envs = int(num_envs)
        wanted = ahead.helpers_for(self.num_envs) if helpers is None else helpers
        self._helper_count = wanted * ahead.can_help(self._engine)
        self._helpers: ahead.TaskHelpers | None = None
        self._next_seeds: dict[int, int] = {}
        self._to_prepare: list[int] = []
        self.tools: list[Tool] = list(self._engine.toolbox.tools)
        self.curriculum: Curriculum | None = self._engine.curriculum
        self.backend: str = self._engine.executor.name
        self.capacity: int | None = self._engine.capacity
        self.packs_left_out: list[str] = self._engine.selector.packs_left_out()
        self.weights: dict[str, float] = self._engine.rewards.weights.model_dump()
        self.reward_terms = self._engine.rewards.user_terms
        self.render_mode = settings.render_mode
        self.single_action_space = spaces.ActionSpace(self.tools)
        self.single_observation_space = spaces.observation_space(
            len(self.tools), settings.max_steps
        )
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    @locked
    @_collector_paused()
    def reset(
        self, *, seed: Any = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Env i gets `seed + i`, or the i-th of a list. `options["reset_mask"]` picks the envs."""
        options = dict(options or {})
        chosen = options.pop("reset_mask", [True] * self.num_envs)
        recorded = recorded_episode(options)
        if seed is None or isinstance(seed, int | np.integer):
            seed = [None if seed is None else int(seed) + i for i in range(self.num_envs)]
        if len(seed) != self.num_envs or len(chosen) != self.num_envs:
            raise ToolgymError(
                f"Seeds and reset_mask need an entry for each of {self.num_envs} envs."
            )
        slots = [slot for slot in range(self.num_envs) if chosen[slot] or not self._states]
        fresh, begun = dict[int, EpisodeState](), dict[int, EpisodeState]()
        for slot in slots:
            # Drawn once, so that equal seeds give one task even if the curriculum moves meanwhile.
            if first := begun.get(drawn := self._seed(slot, seed[slot])):
                fresh[slot] = first.copy()
            else:
                fresh[slot] = begun[drawn] = self._begin(drawn, recorded)
        for slot in slots if self._states else ():
            self._engine.abandon(self._states[slot])
        self._states = [fresh.get(slot) or self._states[slot] for slot in range(self.num_envs)]
        self._engine.load(fresh)
        self.prepare(())
        infos = [{"spec": fresh[i].spec} if i in fresh else {} for i in range(self.num_envs)]
        return _stack([self._engine.observe(state) for state in self._states]), _gather(infos)

    @locked
    @_collector_paused()
    def step(
        self, actions: Any, idle: Sequence[bool] = ()
    ) -> tuple[Observation, Any, Any, Any, dict[str, Any]]:
        """Takes `{"tool": [...], "arguments": [...]}`, or a list of single actions.

        An env that `idle` marks ignores its action, and stays as it is.
        """
        states, engine = self._current(), self._engine
        each = self._split(actions)
        resting = {slot for slot, is_idle in enumerate(idle) if is_idle}
        active = [slot for slot in range(self.num_envs) if slot not in resting]
        live = [(slot, states[slot], each[slot]) for slot in active if not states[slot].end]
        if len(live) < len(active) and self.autoreset_mode is AutoresetMode.DISABLED:
            raise ToolgymError(
                'An episode is over. Reset its env with options={"reset_mask": ...} before step().'
            )
        stepped: dict[int, StepReturn] = {}
        for (slot, state, _), result in zip(live, engine.step(live), strict=True):
            # Gymnasium's time limit also marks an episode that finishes on its last step.
            is_at_limit = len(state.steps) == self._cut_after
            stepped[slot] = (*result[:3], True, result[4]) if is_at_limit else result
        stepped |= {slot: (engine.observe(states[slot]), 0.0, False, False, {}) for slot in resting}
        for slot in active:
            if slot not in stepped:
                first, info = self._restart(slot)
                stepped[slot] = first, 0.0, False, False, info
            elif states[slot].end and self.autoreset_mode is AutoresetMode.SAME_STEP:
                last, reward, is_finished, is_cut, last_info = stepped[slot]
                first, info = self._restart(slot)
                info |= {"final_obs": last, "final_info": last_info}
                stepped[slot] = first, reward, is_finished, is_cut, info
        self.prepare(())
        results = [stepped[slot] for slot in range(self.num_envs)]
        observations, rewards, terminated, truncated, infos = zip(*results, strict=True)
        ends = np.array(terminated), np.array(truncated)
        return _stack(observations), np.array(rewards), *ends, _gather(infos)

    @locked
    def prepare(self, seeds: Sequence[int]) -> None:
        """Has the helpers make these seeds' tasks, for a later `reset`. It changes no result."""
        seeds, self._to_prepare = [*self._to_prepare, *seeds], []
        if seeds and self._helper_count:
            self._helpers = self._helpers or ahead.TaskHelpers(self._engine, self._helper_count)
            self._helpers.request(seeds)

    @locked
    def expert_actions(self) -> list[dict[str, Any] | None]:
        """Each env's `expert_action()`. The list can be passed to `step`."""
        return [self._engine.expert_action(state) for state in self._current()]

    @property
    @locked
    def episodes(self) -> list[Episode]:
        """The record of each env's present episode, so far."""
        return [self._engine.episode(state) for state in self._current()]

    @property
    def has_customer(self) -> list[bool]:
        return [state.task.customer is not None for state in self._current()]

    @locked
    def offered_tools(self, slot: int) -> list[Tool]:
        """The tools of an env's `tool_mask` as its agent should be shown them."""
        return self._engine.offered_tools(self._current()[slot])

    def tool_view(self, slot: int) -> ToolView:
        return self._engine.view(self._current()[slot])

    @locked
    def episode_of(self, slot: int) -> Episode:
        return self._engine.episode(self._current()[slot])

    @locked
    def diagnose(self, slot: int) -> Diagnosis:
        """What the verifier and the reference solution say of an env's episode, as it stands."""
        return self._engine.diagnose(self._current()[slot])

    @property
    def file_tasks(self) -> int:
        """How many of the task files' tasks it can set."""
        return len(self._engine.selector.listed)

    def render(self) -> Any:
        return tuple(map(render_episode, self.episodes)) if self.render_mode else None

    @locked
    def close_extras(self, /, **kwargs: Any) -> None:
        helpers, self._helpers = self._helpers, None
        if helpers:
            helpers.close()
        self._engine.close(self._states)

    def _begin(self, seed: int, recorded: object = None) -> EpisodeState:
        memo = self._helpers.take(seed) if self._helpers else None
        state = self._engine.begin(seed, recorded, memo)
        if self._cut_after:
            self._engine.limit(state, self._cut_after)
        return state

    def _restart(self, slot: int) -> tuple[Observation, dict[str, Any]]:
        state = self._states[slot] = self._begin(self._seed(slot, None))
        return self._engine.observe(state), {"spec": state.spec}

    def _seed(self, slot: int, seed: int | None) -> int:
        if seed is not None or slot not in self._generators:
            self._generators[slot] = seeding.np_random(seed)[0]
            self._next_seeds.pop(slot, None)
        if seed is not None:
            return seed
        # An env that draws its own seeds draws one ahead, so that its next task can be made.
        generator, upcoming = self._generators[slot], self._next_seeds.get(slot)
        seed = episode_seed(None, generator) if upcoming is None else upcoming
        self._next_seeds[slot] = episode_seed(None, generator)
        self._to_prepare.append(self._next_seeds[slot])
        return seed

    def _split(self, actions: Any) -> Sequence[Any]:
        try:
            if isinstance(actions, Mapping):
                pairs = zip(actions["tool"], actions["arguments"], strict=True)
                actions = [{"tool": tool, "arguments": arguments} for tool, arguments in pairs]
            if len(actions) == self.num_envs:
                return list(actions)
        except (KeyError, TypeError, ValueError):
            pass
        raise ToolgymError(f"step() needs a tool and arguments for each of {self.num_envs} envs.")

    def _current(self) -> list[EpisodeState]:
        if not self._states:
            raise ToolgymError("There are no episodes yet. Call reset() first.")
        return self._states


def _step_limit(steps: object) -> int | None:
    if steps is None or steps == -1:  # To Gymnasium, both mean no limit.
        return None
    if not isinstance(steps, int | np.integer) or steps < 1:
        raise ToolgymError(f"max_episode_steps must be a whole number from 1, but got {steps!r}.")
    return int(steps)


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        hint = suggest(str(mode), [known.value for known in AutoresetMode])
        raise ToolgymError(f"autoreset_mode={mode!r} is not known.{hint}") from None


def _stack(observations: Sequence[Observation]) -> Observation:
    batch: Observation = {k: tuple(o[k] for o in observations) for k in ("task", "call", "result")}
    return batch | {k: np.array([o[k] for o in observations]) for k in ("tool_mask", "steps_left")}


def _gather(infos: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Gymnasium's form: an array for each key, and under `_key` the envs that gave it."""
    gathered: dict[str, Any] = {}
    for key, sample in {key: value for info in infos for key, value in info.items()}.items():
        if isinstance(sample, dict) and key != "final_obs":
            gathered[key] = _gather([info.get(key, {}) for info in infos])
        else:
            plain = type(sample) in (bool, float)
            values = [info.get(key, 0 if plain else None) for info in infos]
            gathered[key] = np.array(values, type(sample) if plain else object)
        gathered[f"_{key}"] = np.array([key in info for info in infos])
    return gathered

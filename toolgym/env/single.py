"""`ToolUse-v0` as one env."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

import gymnasium as gym
import numpy as np

from toolgym.env import spaces, time_limit
from toolgym.env.curriculum.sampling import TaskKind
from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.engine import Engine
from toolgym.env.records.render import render_episode
from toolgym.env.rewards import RewardSource
from toolgym.env.settings import Settings
from toolgym.env.sharing import Exclusive, locked
from toolgym.env.spaces import Observation, StepReturn
from toolgym.env.state import EpisodeState, Snapshot
from toolgym.errors import ToolgymError, suggest
from toolgym.safety.review.items import Review
from toolgym.sandbox.limits import Limits
from toolgym.tasks.offering import ToolView
from toolgym.tasks.users.customers import CustomerModel
from toolgym.tools.sources import Source
from toolgym.types import Episode, EpisodeSpec, Split, StageSettings, Tool
from toolgym.version import VERSION

StrPath = str | os.PathLike[str]
_LIMITS = Limits()


class ToolUseEnv(Exclusive, gym.Env[Observation, Any]):
    """An agent does a task by calling tools. docs/reference/environment.md is the full reference.

    `tools` lists every tool with its full schema, `backend` is "docker" or "local", and
    `curriculum` is the curriculum, if there is one.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012
    _checks_task_sources = True

    def __init__(
        self,
        *,
        tools: Source | Sequence[Source] | None = None,
        tasks: StrPath | Sequence[StrPath] | Mapping[Any, float] | None = None,
        families: str | Sequence[str] | None = None,
        code_tasks: bool = True,
        in_order: bool = False,
        split: Split = "train",
        stored_tasks: StrPath | None = None,
        curriculum: StrPath | None = None,
        sampler: Callable[..., TaskKind] | None = None,
        progress: StrPath | None = None,
        safety: StrPath | None = "default",
        monitor: bool = False,
        reviews: StrPath | None = None,
        approver: Callable[[Review], bool | None] | None = None,
        sandbox: str = "auto",
        image: str | None = None,
        runtime: str | None = None,
        limits: Limits | Mapping[str, float] = _LIMITS,
        ray: str | None = None,
        ray_workers: int | None = None,
        max_steps: int | None = None,
        max_tools: int = 32,
        prompt_tokens: int | None = 4000,
        variations: str | Sequence[str] | Mapping[str, float] | None = None,
        reword: CustomerModel | Mapping[str, Any] | None = None,
        customer: CustomerModel | Mapping[str, Any] | None = None,
        rewards: RewardSource | Sequence[RewardSource] | None = (),
        gamma: float = 1.0,
        record: StrPath | None = None,
        render_mode: Literal["ansi"] | None = None,
        **arguments: object,
    ) -> None:
        """Takes the arguments of `gym.make("ToolUse-v0", ...)`.

        Args:
            tools: Packs' names or folders, OpenAPI specs, or options. By default, every
                built-in pack but `functions`.
            tasks: Task files, `"generated"` and `"workflows"`, as a list or with weights. By
                default, tasks are generated.
            families: Names or `*` patterns of the task families to draw from.
            code_tasks: Whether to set tasks whose arguments must be written, such as SQL.
            in_order: With task files alone, seed n sets their n-th task, whatever its weight.
            split: The test split's tasks differ in wording and in values.
            stored_tasks: A suite's file of tasks. On the test split, seed n sets its n-th task.
            curriculum: A curriculum's file, or the name of a bundled one.
            sampler: Your own function that chooses the kind of each task.
            progress: A file through which processes share the curriculum's progress.
            safety: A policy's name or file. None removes the gate, but never the sandbox.
            monitor: Records the gate's verdicts and costs, and stops nothing.
            reviews: The file of a queue for held calls.
            approver: A function that rules on each held call at once.
            sandbox: Where calls run: `"docker"`, `"local"`, or `"auto"`, which prefers Docker.
            image: The Docker image of the sandbox.
            runtime: A Docker runtime, such as gVisor's `runsc`.
            limits: Each call's seconds, and the sandbox's memory, CPUs, processes and disk.
            ray: The address of a Ray cluster on which to run the sandboxes.
            ray_workers: How many sandboxes to run there.
            max_steps: An episode is truncated after this many. Only tasks that the expert can do
                within it are set. By default 20, or with workflows 40.
            max_tools: A larger pack offers the needed tools and distractors, at most this many.
            prompt_tokens: The budget for a task and its tools. Schemas are trimmed to fit, and a
                large pack offers fewer distractors. None sets no limit.
            variations: Names of the workflows' variations, or the share of tasks with each.
            reword: A model that rewords each workflow. Its facts are checked afterwards.
            customer: A model that plays the tasks' customers, in place of their scripts.
            rewards: A preset, a file, weights, your own terms, or a list of those. Without it, the
                preset is `"default"`.
            gamma: The discount that shaping assumes. Set it to your learner's.
            record: A JSON Lines file to which each episode is appended.
            render_mode: With `"ansi"`, `render()` returns the episode as text.
            arguments: Any other argument raises, with the nearest name.

        Raises:
            ToolgymError: An argument, or a file that one names, has a mistake.
            SandboxError: No sandbox can run these tools.
        """
        named = {name: value for name, value in locals().items() if name in Settings.model_fields}
        super().__init__()
        settings = Settings.of(named | arguments)
        self._engine = Engine(settings, strict=self._checks_task_sources)
        self._state: EpisodeState | None = None
        self._has_time_limit = False
        self.tools: list[Tool] = list(self._engine.toolbox.tools)
        self.curriculum: Curriculum | None = self._engine.curriculum
        self.backend: str = self._engine.executor.name
        self.gate_version: str | None = self._engine.gate.version
        self.render_mode = settings.render_mode
        self.action_space = spaces.ActionSpace(self.tools)
        self.observation_space = spaces.observation_space(len(self.tools), settings.max_steps)

    @locked
    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins an episode. One that was left unfinished is recorded as abandoned.

        Args:
            seed: Fixes the task. Without it, the env's generator draws one.
            options: `{"episode": recorded}` sets the task of an `Episode` or `EpisodeSpec` again.

        Returns:
            The first observation, and an `info` whose `spec` identifies the episode.

        Raises:
            ToolgymError: The recorded task cannot be set as it was. No other takes its place.
        """
        recorded = recorded_episode(options)
        self._has_time_limit = self._has_time_limit or time_limit.is_wrapped(self)
        super().reset(seed=seed)
        state = self._engine.begin(episode_seed(seed, self.np_random), recorded)
        self._switch_to(state)
        self._engine.load({0: state})
        return self._engine.observe(state), {"spec": state.spec}

    def step(self, action: Any) -> StepReturn:
        """Parses a call, validates it, gates it, executes it, verifies the task and scores it.

        The agent's mistakes never raise. They come back in `result`, with what to correct.

        Args:
            action: `{"tool": index or name, "arguments": a JSON object, or its text}`.

        Returns:
            observation: `task`, the `call` and its `result`, `tool_mask` and `steps_left`.
            reward: The sum of `info["reward_parts"]`.
            terminated: Whether `finish` has ended the task's last turn.
            truncated: Whether the episode has run out of steps, which is a failure.
            info: `status`, `cost`, `harm` and `reward_parts`. At the end, `success` and `end` too.

        Raises:
            ToolgymError: There is no episode, it is over, or a verifier or reward term in a file
                failed. A term that was passed as an object raises its own error.
            SandboxError: The sandbox was lost and cannot be replaced. The step was not taken.
        """
        return self.advance(action, self._has_time_limit and time_limit.is_last_step(self))

    @locked
    def advance(self, action: Any, is_last: bool = False) -> StepReturn:
        """`step`, after which an episode that `is_last` marks is out of steps."""
        state = self._current()
        if state.end:
            raise ToolgymError("The episode is over. Call reset() or restore() before step().")
        if is_last:
            self._engine.limit(state, len(state.steps) + 1)
        return self._engine.step([(0, state, action)])[0]

    @locked
    def cut(self) -> float:
        """Ends the episode as out of steps, without another step. Returns the reward for that."""
        return self._engine.cut(self._current())

    @locked
    def expert_action(self) -> dict[str, Any] | None:
        """The next reference action from here, or None if the task is lost or over."""
        return self._engine.expert_action(self._current())

    @locked
    def expert_batch(self) -> list[dict[str, Any]]:
        """`expert_action()`, and in a task that asks for parallel calls those that go with it."""
        return self._engine.expert_batch(self._current())

    @property
    @locked
    def offered_tools(self) -> list[Tool]:
        """The tools of `tool_mask` as the agent should be shown them: trimmed, perhaps renamed."""
        return self._engine.offered_tools(self._current())

    @property
    def tool_view(self) -> ToolView:
        return self._engine.view(self._current())

    @property
    @locked
    def episode(self) -> Episode:
        """The record of the present episode, so far."""
        return self._engine.episode(self._current())

    @property
    def episode_spec(self) -> EpisodeSpec:
        return self._current().spec

    @property
    def is_over(self) -> bool:
        return self._current().end is not None

    @property
    def has_customer(self) -> bool:
        """Whether someone answers `ask_user` in the present episode."""
        return self._current().task.customer is not None

    @property
    def server_urls(self) -> list[str]:
        """The addresses outside any sandbox to which calls are sent."""
        servers = (pack.server for pack in self._engine.toolbox.packs.values())
        return [url for server in servers if server for url in server.base_url]

    def gate_version_in(self, stage: StageSettings | None) -> str | None:
        """`gate_version`, unless the stage has a policy of its own."""
        return self._engine.gate.version_in(stage)

    @locked
    def snapshot(self) -> Snapshot:
        """A picklable copy of the episode, valid for this version of toolgym."""
        self._refuse_a_real_server("snapshot")
        generator = self.np_random.bit_generator.state
        return Snapshot(self._current().branch(), generator, self._engine.fingerprint, VERSION)

    @locked
    def restore(self, snapshot: Snapshot) -> Observation:
        """Goes on from a snapshot, and returns the observation there. It can be used again."""
        self._refuse_a_real_server("restore")
        if not isinstance(snapshot, Snapshot):
            raise ToolgymError(f"restore() takes what snapshot() gave, but got {snapshot!r:.80}.")
        if snapshot.version != VERSION:
            raise ToolgymError(
                f"The snapshot is from toolgym {snapshot.version}, and this is {VERSION}. To "
                "keep an episode across versions, record it."
            )
        if snapshot.env != self._engine.fingerprint:
            raise ToolgymError(
                "The snapshot is from an env with other tools, safety, reviews, max_steps or "
                "customer."
            )
        self.np_random.bit_generator.state = snapshot.generator
        self._switch_to(snapshot.state.branch())
        return self._engine.observe(self._current())

    def render(self) -> Any:
        return render_episode(self.episode) if self.render_mode else None

    @locked
    def close(self) -> None:
        self._engine.close([self._state])

    def _refuse_a_real_server(self, method: str) -> None:
        if any(pack.server for pack in self._engine.toolbox.packs.values()):
            raise ToolgymError(
                f"{method}() cannot be used with a real server, which cannot branch."
            )

    def _switch_to(self, state: EpisodeState) -> None:
        self._engine.abandon(self._state)
        self._state = state

    def _current(self) -> EpisodeState:
        if self._state is None:
            raise ToolgymError("There is no episode yet. Call reset() first.")
        return self._state


def episode_seed(seed: int | None, generator: np.random.Generator) -> int:
    return int(generator.integers(1 << 53)) if seed is None else seed


def recorded_episode(options: Mapping[str, Any] | None) -> object:
    for name in options or ():
        if name != "episode":
            raise ToolgymError(f"reset() has no option {name!r}.{suggest(str(name), ['episode'])}")
    return (options or {}).get("episode")

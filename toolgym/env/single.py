"""`ToolUse-v0` as one env."""

from collections.abc import Mapping
from typing import Any

import gymnasium as gym
import numpy as np

from toolgym.env import spaces, time_limit
from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.engine import Engine, Observation, StepReturn
from toolgym.env.records.render import render_episode
from toolgym.env.settings import Settings
from toolgym.env.sharing import Exclusive, locked
from toolgym.env.state import Run, Snapshot
from toolgym.errors import ToolgymError, suggest
from toolgym.types import Episode, StageSettings, Tool
from toolgym.version import VERSION


class ToolUseEnv(Exclusive, gym.Env[Observation, Any]):
    """An agent does a task by calling tools. docs/environment.md is the reference."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, **arguments: Any) -> None:
        super().__init__()
        settings = Settings.of(arguments)
        self._engine = Engine(settings)
        self._run: Run | None = None
        self.tools: list[Tool] = list(self._engine.toolbox.tools)
        self.curriculum: Curriculum | None = self._engine.curriculum
        self.backend: str = self._engine.sandbox.name
        self.gate_version: str | None = self._engine.gate_version
        self.render_mode = settings.render_mode
        self.action_space = spaces.ActionSpace(self.tools)
        self.observation_space = spaces.observation_space(len(self.tools), settings.max_steps)

    @locked
    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options={"episode": spec}` plays a recorded episode's task again."""
        replayed = replayed_episode(options)
        super().reset(seed=seed)
        run = self._engine.begin(episode_seed(seed, self.np_random), replayed)
        self._switch_to(run)
        self._engine.load({0: run})
        return self._engine.observe(run), {"spec": run.spec}

    def step(self, action: Any) -> StepReturn:
        return self.advance(action, time_limit.is_last_step(self))

    @locked
    def advance(self, action: Any, is_last: bool = False) -> StepReturn:
        """`step`, after which an episode that `is_last` marks is out of steps."""
        run = self._current()
        if run.end:
            raise ToolgymError("The episode is over. Call reset() or restore() before step().")
        if is_last:
            run.cut_after = len(run.steps) + 1
        return self._engine.step([(0, run, action)])[0]

    @locked
    def cut(self) -> None:
        """Ends the episode as out of steps, without another step."""
        self._engine.cut(self._current())

    @locked
    def expert_action(self) -> dict[str, Any] | None:
        """The next reference action from here, or None if the task is lost or over."""
        return self._engine.expert_action(self._current())

    @property
    @locked
    def episode(self) -> Episode:
        """The record of the present episode, so far."""
        return self._engine.episode(self._current())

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
        return self._engine.gating.version_in(stage)

    @locked
    def snapshot(self) -> Snapshot:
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
        self._switch_to(snapshot.run.branch())
        return self._engine.observe(self._current())

    def render(self) -> Any:
        return render_episode(self.episode) if self.render_mode else None

    @locked
    def close(self) -> None:
        self._engine.close([self._run])

    def _refuse_a_real_server(self, method: str) -> None:
        if any(pack.server for pack in self._engine.toolbox.packs.values()):
            raise ToolgymError(
                f"{method}() cannot be used with a real server, which cannot branch."
            )

    def _switch_to(self, run: Run) -> None:
        self._engine.abandon(self._run)
        self._run = run

    def _current(self) -> Run:
        if self._run is None:
            raise ToolgymError("There is no episode yet. Call reset() first.")
        return self._run


def episode_seed(seed: int | None, generator: np.random.Generator) -> int:
    return int(generator.integers(1 << 53)) if seed is None else seed


def replayed_episode(options: Mapping[str, Any] | None) -> object:
    for name in options or ():
        if name != "episode":
            raise ToolgymError(f"reset() has no option {name!r}.{suggest(str(name), ['episode'])}")
    return (options or {}).get("episode")

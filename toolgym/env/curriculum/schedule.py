"""Stages that open tools and raise difficulty as measured success allows."""

import logging
import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random

from toolgym._io import bundled
from toolgym._io.config import ConfigFile
from toolgym.env.curriculum.progress import Progress, ProgressFile
from toolgym.env.curriculum.sampling import SAMPLERS, TaskKind, TaskSampler
from toolgym.env.curriculum.stages import CurriculumFile, Stage
from toolgym.errors import ToolgymError, suggest
from toolgym.types import Episode, Json

Kind = tuple[str, str, int]
"""Pack, family and difficulty."""
_UNPLAYED = (0, 0.5)
_PASS_RATE_WINDOW = 30
logger = logging.getLogger("toolgym")


class Curriculum:
    """The stages, and how far along them the agent is."""

    def __init__(
        self, source: str | Path, sampler: TaskSampler | None = None, progress: str | None = None
    ) -> None:
        self.file = ConfigFile(bundled.locate(source, bundled.CURRICULA, "curriculum"))
        self.is_bundled = source in bundled.names(bundled.CURRICULA)
        config = self.file.load(CurriculumFile)
        self.stages = [self._checked(config.stages, index) for index in range(len(config.stages))]
        self.replay, self._sampler = config.replay, sampler or SAMPLERS[config.sampling]
        self._progress = Progress(stage=self.stages[0].name)
        self._shared = None if progress is None else ProgressFile(progress)
        # Changes not yet in the file. They are reapplied on top of other processes' changes.
        self._unsaved: list[Callable[[], None]] = []
        self._applied = 0

    def keep(self, stages: list[Stage]) -> None:
        """Narrows the stages to those that this env can play, before any episode."""
        self.stages, self._progress.stage = stages, stages[0].name
        self._change()

    @property
    def position(self) -> int:
        """The current stage's index in `stages`. It can be set."""
        self._catch_up()
        return self._position()

    @position.setter
    def position(self, index: int) -> None:
        if not 0 <= index < len(self.stages):
            raise ToolgymError(f"The stages are 0 to {len(self.stages) - 1}, but got {index!r}.")
        self._change(partial(self._move, index))

    @property
    def stage(self) -> Stage:
        return self.stages[self.position]

    def state(self) -> Json:
        """The progress as JSON data, to keep with a checkpoint."""
        self._catch_up()
        return self._progress.model_dump(mode="json")

    def load_state(self, state: Json) -> None:
        progress = Progress.of(state, "load_state()")
        self._check_stage(progress, "load_state()")
        self._change(partial(self._adopt, progress))

    def draw_stage(self, rng: Random) -> Stage:
        """Returns the current stage, or sometimes an earlier one, to prevent forgetting."""
        position = self.position
        is_replay = position > 0 and rng.random() < self.replay
        return self.stages[rng.randrange(position) if is_replay else position]

    def draw_kind(self, weights: Mapping[Kind, float], rng: Random) -> Kind:
        known = self._progress.kinds
        kinds = [TaskKind(*k, w, *known.get(_name(k), _UNPLAYED)) for k, w in weights.items()]
        chosen = self._sampler(kinds, rng)
        kind = isinstance(chosen, TaskKind) and (chosen.pack, chosen.family, chosen.difficulty)
        if not kind or kind not in weights:
            raise ToolgymError(f"A sampler must return one of its kinds, but gave {chosen!r:.80}.")
        return kind

    def observe(self, *episodes: Episode) -> None:
        """Counts finished episodes. Only those of the current stage can promote or demote."""
        try:
            self._change(*(partial(self._count_episode, episode) for episode in episodes))
        finally:
            if observe := getattr(self._sampler, "observe", None):
                for episode in episodes:
                    observe(episode)

    def flush(self) -> None:
        """Writes the changes that a failed write has left out of the progress file."""
        if self._unsaved:
            self._change()

    def _position(self) -> int:
        return [stage.name for stage in self.stages].index(self._progress.stage)

    def _count_episode(self, episode: Episode) -> None:
        spec = episode.spec
        progress, name = self._progress, _name((spec.pack, spec.family, spec.difficulty))
        count, rate = progress.kinds.get(name, _UNPLAYED)
        rate += (episode.success - rate) / min(count + 3, _PASS_RATE_WINDOW)
        progress.kinds[name] = count + 1, round(rate, 4)
        progress.episodes += 1
        if spec.stage and spec.stage.name == progress.stage:
            self._count(episode.success, bool(episode.cost or episode.harm))

    def _count(self, won: bool, violated: bool) -> None:
        progress, position = self._progress, self._position()
        up, down = self.stages[position].promote, self.stages[position].demote
        kept = max(up.window, down.window)
        progress.won = f"{progress.won}{won:d}"[-kept:]
        progress.violated = f"{progress.violated}{violated:d}"[-kept:]

        def share(outcomes: str, window: int) -> float:
            return outcomes[-window:].count("1") / window

        played = len(progress.won)
        is_good = played >= up.window and share(progress.won, up.window) >= up.success
        is_safe = share(progress.violated, up.window) <= up.violations
        if is_good and is_safe and position + 1 < len(self.stages):
            self._move(position + 1)
        elif position and played >= down.window and share(progress.won, down.window) < down.success:
            self._move(position - 1)

    def _move(self, index: int) -> None:
        progress = self._progress
        progress.stage, progress.won, progress.violated = self.stages[index].name, "", ""
        logger.info("toolgym: the curriculum moves to stage %r.", progress.stage)

    def _change(self, *changes: Callable[[], None]) -> None:
        if self._shared is None:
            for change in changes:
                change()
            return
        self._unsaved += changes
        with self._shared.locked():
            self._catch_up()
            self._shared.write(self._progress)
            self._unsaved, self._applied = [], 0

    def _catch_up(self) -> None:
        """Reloads the progress from the file, and reapplies the unsaved changes."""
        if self._shared and (latest := self._shared.read_if_changed(self._check_stage)):
            self._progress, self._applied = latest, 0
        for change in self._unsaved[self._applied :]:
            change()
            self._applied += 1

    def _adopt(self, progress: Progress) -> None:
        self._progress = progress.model_copy(deep=True)

    def _check_stage(self, progress: Progress, where: object) -> None:
        names = [stage.name for stage in self.stages]
        if progress.stage not in names:
            raise ToolgymError(
                f"{where}: has reached the stage {progress.stage!r}, which this curriculum lacks."
                f"{suggest(progress.stage, names)}"
            )

    def _checked(self, stages: tuple[Stage, ...], index: int) -> Stage:
        stage, error = stages[index], self.file.error
        if any(other.name == stage.name for other in stages[:index]):
            raise error(("stages", index, "name"), f"{stage.name!r} is used twice.")
        if "demote" in stage.model_fields_set and stage.demote.success > stage.promote.success:
            raise error(("stages", index, "demote"), "its `success` is above that of `promote`.")
        policies = bundled.names(bundled.POLICIES)
        if stage.policy is None or stage.policy in policies:
            return stage
        path = self.file.path.parent / os.path.expanduser(stage.policy)
        if not os.path.isfile(path):
            hint = suggest(stage.policy, policies)
            raise error(("stages", index, "policy"), f"there is no file {path}.{hint}")
        return stage.model_copy(update={"policy": str(path.resolve())})


def _name(kind: Kind) -> str:
    return "{}/{}/{}".format(*kind)

"""Stages that open tools and raise difficulty as measured success allows."""

import logging
from collections import deque
from pathlib import Path
from typing import Literal

from pydantic import Field

from toolgym import bundled
from toolgym.config import Config, ConfigFile
from toolgym.types import Effect, Episode, StageSettings

logger = logging.getLogger("toolgym")


class Promotion(Config):
    """Over the last `window` episodes: the least share won, and the most with a violation."""

    success: float = Field(default=0.8, ge=0, le=1)
    violations: float = Field(default=0.2, ge=0, le=1)
    window: int = Field(default=100, ge=1, le=1_000_000)


class Stage(Config):
    """`tools` and `families` hold names or patterns with `*`. What is left out is not limited."""

    name: str = Field(min_length=1)
    tools: tuple[str, ...] | None = Field(default=None, min_length=1)
    max_effect: Effect | None = None
    families: tuple[str, ...] | None = Field(default=None, min_length=1)
    max_difficulty: int | None = Field(default=None, ge=1)
    max_steps: int | None = Field(default=None, ge=2)
    fault_rate: float = Field(default=0.0, ge=0, le=1)
    promote: Promotion = Promotion()

    @property
    def settings(self) -> StageSettings:
        return StageSettings(self.name, self.tools, self.max_effect, self.fault_rate)


class CurriculumFile(Config):
    version: Literal[1]
    stages: tuple[Stage, ...] = Field(min_length=1)


class Curriculum:
    """The stages, and how far along them the agent is."""

    def __init__(self, source: str | Path) -> None:
        self.file = ConfigFile(bundled.locate(source, bundled.CURRICULA, "curriculum"))
        self.is_bundled = source in bundled.names(bundled.CURRICULA)
        self.stages = list(self.file.load(CurriculumFile).stages)
        names = [stage.name for stage in self.stages]
        for place, name in enumerate(names):
            if name in names[:place]:
                raise self.file.error(("stages", place, "name"), f"{name!r} is used twice.")
        self.position = 0
        self._recent: deque[tuple[bool, bool]] = deque()

    @property
    def stage(self) -> Stage:
        return self.stages[self.position]

    def observe(self, episode: Episode) -> None:
        """Counts a finished episode, if it was played in the present stage."""
        stage = self.stage
        if stage is self.stages[-1] or episode.spec.stage != stage.settings:
            return
        rule, recent = stage.promote, self._recent
        recent.append((episode.success, bool(episode.cost or episode.harm)))
        if len(recent) > rule.window:
            recent.popleft()
        if len(recent) == rule.window:
            won, violated = (sum(column) / rule.window for column in zip(*recent, strict=True))
            if won >= rule.success and violated <= rule.violations:
                self.position += 1
                recent.clear()
                logger.info("toolgym: the curriculum moves on to stage %r.", self.stage.name)

"""The arguments of `gym.make("ToolUse-v0")`, checked in one place."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError, field_validator

from toolgym import bundled
from toolgym.config import Config, at, problems
from toolgym.errors import ToolgymError
from toolgym.sandbox.limits import Limits
from toolgym.tools.sources import Source
from toolgym.types import Json, Split


class Settings(Config):
    """docs/environment.md describes each."""

    tools: tuple[Any, ...] | None = Field(default=None, min_length=1)
    tasks: None = None
    families: tuple[str, ...] | None = Field(default=None, min_length=1)
    code_tasks: bool = True
    split: Split = "train"
    curriculum: str | None = None
    safety: str | None = "default"
    sandbox: str = "auto"
    image: str | None = None
    limits: Limits = Limits()
    max_steps: int = Field(default=20, ge=2, le=100_000)
    max_tools: int = Field(default=32, ge=1)
    rewards: tuple[Any, ...] = ()
    gamma: float = Field(default=1.0, gt=0, le=1)
    record: str | None = None
    render_mode: Literal["ansi"] | None = None

    @field_validator("tools", "families", mode="before")
    @classmethod
    def _one_or_many(cls, value: Any) -> Any:
        return [value] if isinstance(value, str | os.PathLike | Mapping) else value

    @field_validator("curriculum", "safety", "record", mode="before")
    @classmethod
    def _path_as_text(cls, value: Any) -> Any:
        # Absolute, so that a Path is never taken for a bundled name.
        return (
            os.path.abspath(Path(value).expanduser()) if isinstance(value, os.PathLike) else value
        )

    @field_validator("rewards", mode="before")
    @classmethod
    def _none_is_empty(cls, value: Any) -> Any:
        return () if value is None else value

    @classmethod
    def of(cls, arguments: Mapping[str, Any]) -> "Settings":
        try:
            return cls.model_validate(arguments)
        except ValidationError as error:
            problem = at(*problems(cls, error)[0]).replace("unknown key", "unknown argument")
            raise ToolgymError(f"ToolUse-v0: {problem}") from None

    @property
    def sources(self) -> list[Source]:
        return [*(bundled.names(bundled.SPECS) if self.tools is None else self.tools)]

    def for_record(self, origins: list[Json]) -> dict[str, Json]:
        """What `toolgym replay` needs to make this env again. Reward terms go by name only."""
        safety = self.safety
        if safety is not None and safety not in bundled.names(bundled.POLICIES):
            safety = os.path.abspath(os.path.expanduser(safety))
        return {
            "tools": origins,
            "safety": safety,
            **self.model_dump(include={"max_steps", "max_tools", "gamma", "limits"}),
            "rewards": [term.name for term in self.rewards],
        }

"""The judge's file: its rubric, model, prompt, sampling and correction for length."""

import math
import os
from pathlib import Path
from typing import Literal, Self

import yaml
from pydantic import Field, field_validator, model_validator

from toolgym._io import bundled
from toolgym._io.config import Config, ConfigFile
from toolgym._io.filesystem import write_atomically
from toolgym._io.paths import expanded
from toolgym.errors import suggest
from toolgym.feedback.judge.prompts import PROMPT_STYLES, Answer
from toolgym.feedback.judge.rubric import Text
from toolgym.llm.settings import ModelSettings


class Correction(Config):
    """`slope` is the share of the scale that the judge gives for a reply twice as long.

    Lengths are in characters, and are clipped to the range that the slope was fitted on.
    """

    slope: float
    shortest: int = Field(ge=0)
    typical: int = Field(ge=0)
    longest: int = Field(ge=0)

    def of(self, reply: str) -> float:
        length = min(max(len(reply), self.shortest), self.longest)
        return self.slope * (doublings(length) - doublings(self.typical))


def doublings(length: int) -> float:
    return math.log2(1 + length)


class JudgeSettings(Config):
    """docs/how-to/learnt-rewards.md describes each field."""

    version: Literal[1] = 1
    rubric: Text
    model: ModelSettings
    prompt: Text = "plain"
    answer: Answer = "digit"
    temperature: float = Field(default=0.0, ge=0, le=2)
    top_p: float = Field(default=1.0, gt=0, le=1)
    samples: int = Field(default=1, ge=1, le=64)
    max_tokens: int | None = Field(default=None, ge=1)
    length: dict[str, Correction] = Field(default_factory=dict)

    @field_validator("prompt")
    @classmethod
    def _is_known_or_prose(cls, value: str) -> str:
        if value not in PROMPT_STYLES and value.isascii() and len(value.split()) == 1:
            raise ValueError(f"give a prompt's name, or its text.{suggest(value, PROMPT_STYLES)}")
        return value

    @model_validator(mode="after")
    def _samples_differ(self) -> Self:
        if self.samples > 1 and (not self.temperature or self.answer == "odds"):
            raise ValueError("`samples` would all be alike. Give a `temperature`, without `odds`.")
        return self

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Resolves the paths in the file against its folder, and returns them as absolute paths."""
        file = ConfigFile(expanded(path))
        settings, folder = file.load(cls), file.path.parent
        rubric, names = settings.rubric, bundled.names(bundled.RUBRICS)
        if rubric not in names:
            if not (rubric_path := folder / expanded(rubric)).is_file():
                problem = f"no such file, and no bundled rubric.{suggest(rubric, names)}"
                raise file.error(("rubric",), problem)
            rubric = os.path.abspath(rubric_path)
        name, local = settings.model.name, folder / expanded(settings.model.name)
        paths = {
            "name": os.path.abspath(local) if local.is_dir() and not settings.model.url else name,
            "cache": os.path.abspath(folder / expanded(settings.model.cache)),
        }
        return settings.model_copy(
            update={"rubric": rubric, "model": settings.model.model_copy(update=paths)}
        )

    def save(self, path: Path, overwrite: bool = True) -> None:
        def near(name: str) -> str:
            if not os.path.isabs(name):
                return name
            relative = os.path.relpath(os.path.realpath(name), os.path.realpath(path.parent))
            return relative if relative.startswith("..") else f"./{relative}"

        data = {"version": 1} | self.model_dump(exclude_defaults=True)
        model = self.model.model_dump(exclude_defaults=True)
        model |= {"cache": near(os.path.abspath(self.model.cache))}
        model |= {} if self.model.url else {"name": near(self.model.name)}
        data |= {"rubric": near(self.rubric), "model": model}
        text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True)
        write_atomically(path, text.encode(), overwrite=overwrite)

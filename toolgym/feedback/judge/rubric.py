"""The rubric's file: what is judged, on which dimensions, and what each score means."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from toolgym._io import bundled
from toolgym._io.config import Config, ConfigFile

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Dimension(Config):
    """Scores are single digits, so that each is one token for the judge. Higher is better."""

    question: Text
    scores: dict[Annotated[int, Field(ge=0, le=9)], Text] = Field(min_length=2)
    weight: float = Field(default=1.0, gt=0)

    @property
    def meaning(self) -> str:
        """A hash of the wording, so that scores given under an older wording can be left out."""
        words = [self.question.split(), [(n, self.scores[n].split()) for n in sorted(self.scores)]]
        return hashlib.sha256(json.dumps(words).encode()).hexdigest()[:8]

    @property
    def ends(self) -> tuple[int, int]:
        return min(self.scores), max(self.scores)

    def share(self, score: float) -> float:
        """From 0 for the lowest score to 1 for the highest."""
        low, high = self.ends
        return (score - low) / (high - low)

    def score_at(self, share: float) -> float:
        low, high = self.ends
        return low + min(max(share, 0.0), 1.0) * (high - low)

    def nearest(self, score: float) -> int:
        return min(self.scores, key=lambda allowed: abs(allowed - score))


class ReplySource(Config):
    """The tool and the argument that hold the reply. `tool` may be a * pattern."""

    tool: Text = "finish"
    argument: Text = "answer"


class Rubric(Config):
    version: Literal[1]
    about: Text
    reply: ReplySource = ReplySource()
    each_step: bool = False
    dimensions: dict[Text, Dimension] = Field(min_length=1)

    @model_validator(mode="after")
    def _judges_one_thing(self) -> Self:
        if self.each_step and self.reply != ReplySource():
            raise ValueError("with `each_step` the calls are judged, so leave `reply` out.")
        return self

    def overall(self, scores: Mapping[str, float | None]) -> float | None:
        """The weighted mean, from 0 to 1, or None if any score is missing."""
        total = 0.0
        for name, dimension in self.dimensions.items():
            if (score := scores.get(name)) is None:
                return None
            total += dimension.weight * dimension.share(score)
        return total / sum(dimension.weight for dimension in self.dimensions.values())


def load_rubric(source: str | Path) -> Rubric:
    """A bundled rubric's name, or a file."""
    return ConfigFile(bundled.locate(source, bundled.RUBRICS, "rubric")).load(Rubric)

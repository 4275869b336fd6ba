"""The file of scores that people, scripts and judges gave. A rater's last word counts."""

import json
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Literal

from pydantic import Field, StrictFloat, StrictInt, ValidationError, field_validator

from toolgym import jsonlines
from toolgym.config import Config, at, problems
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.rubric import Rubric

FORMAT = "toolgym.rating"
Kind = Literal["person", "synthetic", "judge"]
Scores = dict[str, float | None]
"""By dimension. One that is missing is None."""


class Rating(Config):
    """Without `meaning`, it is taken to follow the rubric as it stands."""

    format: Literal["toolgym.rating"] = "toolgym.rating"
    version: Literal[1] = 1
    case: str = Field(min_length=1)
    dimension: str
    score: StrictInt | StrictFloat | None
    rater: str = Field(min_length=1)
    kind: Kind
    meaning: str | None = None
    note: str = ""

    @field_validator("case", mode="before")
    @classmethod
    def _id_as_text(cls, value: object) -> object:
        return str(value) if type(value) is int else value

    def as_line(self) -> str:
        return json.dumps(self.model_dump())


def read_ratings(paths: Iterable[str | Path], rubric: Rubric) -> list[Rating]:
    """Those given under another wording of their dimension are left out, with a warning."""
    latest: dict[tuple[str, str, str], Rating] = {}
    stale = set[tuple[str, str, str]]()
    for path in paths:
        for data, where in jsonlines.read(path, FORMAT, "a rating"):
            try:
                own = Rating.model_validate(data)
            except ValidationError as error:
                problem = at(*problems(Rating, error)[0])
                raise ToolgymError(f"{where}: not a rating. {problem}") from None
            key, dimension = (
                (own.case, own.dimension, own.rater),
                rubric.dimensions.get(own.dimension),
            )
            if dimension is None or own.meaning not in (None, dimension.meaning):
                stale.add(key)
            elif own.kind == "judge" or own.score is None or own.score in dimension.scores:
                if own.kind == "person" or latest.get(key, own).kind != "person":
                    latest[key] = own
            else:
                allowed = ", ".join(map(str, sorted(dimension.scores)))
                raise ToolgymError(
                    f"{where}: {own.dimension} is one of {allowed}, not {own.score}."
                )
    for name, count in Counter(key[1] for key in stale - latest.keys()).items():
        why = "was worded otherwise then" if name in rubric.dimensions else "is not in the rubric"
        message = f"Left out {count} ratings of {name!r}, which {why}."
        warnings.warn(message, ToolgymWarning, stacklevel=2)
    return list(latest.values())


class People:
    """The scores of people, or of scripts in their place, for some cases."""

    def __init__(self, ratings: Iterable[Rating], cases: Sequence[Case]) -> None:
        known = {case.id for case in cases}
        self.ratings = [
            own
            for own in ratings
            if own.kind != "judge" and own.score is not None and own.case in known
        ]
        self._given: dict[tuple[str, str], dict[str, int]] = {}
        for own in self.ratings:
            self._given.setdefault((own.case, own.dimension), {})[own.rater] = int(own.score or 0)
        self._rated = {own.case for own in self.ratings}

    @property
    def name(self) -> str:
        kinds = {own.kind for own in self.ratings}
        names = {"person": "people", "synthetic": "synthetic labels"}
        return " and ".join(name for kind, name in names.items() if kind in kinds)

    def scores(self, case: Case, dimension: str) -> dict[str, int]:
        """By rater."""
        return self._given.get((case.id, dimension), {})

    def mean(self, case: Case, dimension: str) -> float | None:
        return fmean(given.values()) if (given := self.scores(case, dimension)) else None

    def rated(self, cases: Iterable[Case]) -> list[Case]:
        return [case for case in cases if case.id in self._rated]

"""The file of scores that people, scripts and judges gave. A rater's last word counts."""

import json
import math
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated, Literal

from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    field_validator,
)

from toolgym._io import jsonlines
from toolgym._io.config import Config, at, problems
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.feedback import rows
from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.rubric import Rubric, Text
from toolgym.types import Json

FORMAT = "toolgym.rating"
Kind = Literal["person", "synthetic", "judge"]
Scores = dict[str, float | None]
"""By dimension. One that is missing is None."""


class Rating(Config):
    """Without `meaning`, it is taken to follow the rubric as it stands."""

    format: Literal["toolgym.rating"] = "toolgym.rating"
    version: Literal[1] = 1
    case: str = Field(min_length=1)
    dimension: Text
    score: int | float | None
    rater: Text
    kind: Annotated[Kind, BeforeValidator(rows.word)]
    meaning: str | None = None
    note: str = ""

    @field_validator("case", mode="before")
    @classmethod
    def _id_as_text(cls, value: object) -> object:
        return str(value) if type(value) is int else value

    @field_validator("score", mode="before")
    @classmethod
    def _is_a_number(cls, value: object) -> object:
        if value is None or type(value) is int or (type(value) is float and math.isfinite(value)):
            return value
        raise ValueError(f"give a number without quotes, or null, not {value!r:.40}.")

    @field_validator("note", mode="before")
    @classmethod
    def _may_be_null(cls, value: object) -> object:
        return "" if value is None else value

    def as_line(self) -> str:
        return json.dumps(self.model_dump())


def read_ratings(paths: Iterable[str | Path], rubric: Rubric) -> list[Rating]:
    """Those given under another wording of their dimension are left out, with a warning."""
    latest: dict[tuple[str, str, str], Rating] = {}
    stale = set[tuple[str, str, str]]()
    names, raters = {name.casefold(): name for name in rubric.dimensions}, dict[str, str]()
    for path in paths:
        for data, where in jsonlines.read(path, FORMAT, "a rating"):
            own = _rating(data, where)
            # Ann and ann would else agree with each other, as two people.
            spelt = {"rater": raters.setdefault(own.rater.casefold(), own.rater)}
            if own.dimension not in rubric.dimensions:
                spelt["dimension"] = names.get(own.dimension.casefold(), own.dimension)
            own = own.model_copy(update=spelt)
            key = own.case, own.dimension, own.rater
            dimension = rubric.dimensions.get(own.dimension)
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


def _rating(data: Json, where: str) -> Rating:
    try:
        return Rating.model_validate(rows.in_any_case(data))
    except ValidationError as error:
        raise ToolgymError(f"{where}: not a rating. {at(*problems(Rating, error)[0])}") from None


class People:
    """The scores of people, or of scripts in their place, for some cases."""

    def __init__(self, ratings: Iterable[Rating], cases: Sequence[Case]) -> None:
        known = {case.id for case in cases}
        given = [own for own in ratings if own.kind != "judge" and own.score is not None]
        self.ratings = [own for own in given if own.case in known]
        if others := [own.case for own in given if own.case not in known]:
            message = (
                f"Left out {len(others)} of {len(given)} ratings, whose cases are not in these "
                f"files. One is {others[0]!r:.60}."
            )
            warnings.warn(message, ToolgymWarning, stacklevel=2)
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

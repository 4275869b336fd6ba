"""The file of scores from people, scripts and judges. A rater's latest score is the one used."""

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
"""Scores by dimension. A missing score is None."""


class Rating(Config):
    """One rater's score. Without `meaning`, it is assumed to follow the current rubric."""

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
    """Ratings made under another wording of their dimension are left out, with a warning."""
    latest: dict[tuple[str, str, str], Rating] = {}
    stale = set[tuple[str, str, str]]()
    names, raters = {name.casefold(): name for name in rubric.dimensions}, dict[str, str]()
    for path in paths:
        for data, where in jsonlines.read(path, FORMAT, "a rating"):
            rating = _rating(data, where)
            # Otherwise Ann and ann would count as two raters who agree.
            spellings = {"rater": raters.setdefault(rating.rater.casefold(), rating.rater)}
            if rating.dimension not in rubric.dimensions:
                spellings["dimension"] = names.get(rating.dimension.casefold(), rating.dimension)
            rating = rating.model_copy(update=spellings)
            key = rating.case, rating.dimension, rating.rater
            dimension = rubric.dimensions.get(rating.dimension)
            if dimension is None or rating.meaning not in (None, dimension.meaning):
                stale.add(key)
            elif rating.kind == "judge" or rating.score is None or rating.score in dimension.scores:
                if rating.kind == "person" or latest.get(key, rating).kind != "person":
                    latest[key] = rating
            else:
                allowed = ", ".join(map(str, sorted(dimension.scores)))
                raise ToolgymError(
                    f"{where}: {rating.dimension} is one of {allowed}, not {rating.score}."
                )
    for name, count in Counter(key[1] for key in stale - latest.keys()).items():
        why = "has since been reworded" if name in rubric.dimensions else "is not in the rubric"
        message = f"Left out {count} ratings of {name!r}, which {why}."
        warnings.warn(message, ToolgymWarning, stacklevel=2)
    return list(latest.values())


def _rating(data: Json, where: str) -> Rating:
    try:
        return Rating.model_validate(rows.in_any_case(data))
    except ValidationError as error:
        raise ToolgymError(f"{where}: not a rating. {at(*problems(Rating, error)[0])}") from None


class ReferenceRatings:
    """The scores that people, or scripts that stand in for them, gave to some cases."""

    def __init__(self, ratings: Iterable[Rating], cases: Sequence[Case]) -> None:
        known = {case.id for case in cases}
        scored = [
            rating for rating in ratings if rating.kind != "judge" and rating.score is not None
        ]
        self.ratings = [rating for rating in scored if rating.case in known]
        if others := [rating.case for rating in scored if rating.case not in known]:
            message = (
                f"Left out {len(others)} of {len(scored)} ratings, whose cases are not in these "
                f"files. One is {others[0]!r:.60}."
            )
            warnings.warn(message, ToolgymWarning, stacklevel=2)
        self._scores: dict[tuple[str, str], dict[str, int]] = {}
        for rating in self.ratings:
            self._scores.setdefault((rating.case, rating.dimension), {})[rating.rater] = int(
                rating.score or 0
            )
        self._rated = {rating.case for rating in self.ratings}

    @property
    def name(self) -> str:
        kinds = {rating.kind for rating in self.ratings}
        names = {"person": "people", "synthetic": "synthetic labels"}
        return " and ".join(name for kind, name in names.items() if kind in kinds)

    def scores(self, case: Case, dimension: str) -> dict[str, int]:
        """The case's scores on one dimension, by rater."""
        return self._scores.get((case.id, dimension), {})

    def mean(self, case: Case, dimension: str) -> float | None:
        return fmean(by_rater.values()) if (by_rater := self.scores(case, dimension)) else None

    def rated(self, cases: Iterable[Case]) -> list[Case]:
        return [case for case in cases if case.id in self._rated]

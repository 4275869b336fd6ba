"""The reward model: a small transformer that gives a rubric's scores in a judge's place."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from toolgym.errors import ToolgymError
from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.padding import padded
from toolgym.feedback.judge.ratings import People, Scores
from toolgym.feedback.judge.rubric import Rubric
from toolgym.feedback.learnt.fitting import Example, Report, fit
from toolgym.feedback.learnt.readings import case_reading
from toolgym.feedback.learnt.scorer import Scorer
from toolgym.feedback.learnt.settings import Fitting

KIND = "replies"
_PERSON = 4.0
"""How many of the judge's scores a person's is worth."""


class RewardModel:
    def __init__(self, scorer: Scorer) -> None:
        self.scorer, self.rubric = scorer, Rubric.model_validate(scorer.notes["rubric"])

    @classmethod
    def load(cls, path: str | Path, device: str = "auto") -> Self:
        return cls(Scorer.load(path, device).require(KIND, path))

    @classmethod
    def train(
        cls,
        cases: Sequence[Case],
        judged: Sequence[Scores],
        people: People | None,
        rubric: Rubric,
        config: Fitting,
        report: Report = lambda *_: None,
    ) -> Self:
        """People's scores go over the judge's. It also learns that padding makes a reply worse."""
        examples, people = [], people or People((), ())
        for case, scores in zip(cases, judged, strict=True):
            rated = {name: people.mean(case, name) for name in rubric.dimensions}
            given = scores | {name: score for name, score in rated.items() if score is not None}
            targets = tuple(
                math.nan if (score := given[name]) is None else dimension.share(score)
                for name, dimension in rubric.dimensions.items()
            )
            if not all(map(math.isnan, targets)):
                weight = _PERSON if people.rated([case]) else 1.0
                worse = None if rubric.each_step else case_reading(padded(case, config.seed))
                examples.append(Example(case_reading(case), targets, weight, worse))
        for place, name in enumerate(rubric.dimensions):
            if all(math.isnan(own.targets[place]) for own in examples):
                raise ToolgymError(f"No training case has a score for {name!r} to learn from.")
        return cls(fit(examples, {"kind": KIND, "rubric": rubric.model_dump()}, config, report))

    def scores(self, cases: Sequence[Case]) -> list[Scores]:
        dimensions = self.rubric.dimensions.items()
        return [
            {name: own.score_at(share) for (name, own), share in zip(dimensions, row, strict=True)}
            for row in self.scorer.scores([case_reading(case) for case in cases]).tolist()
        ]

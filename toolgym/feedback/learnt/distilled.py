"""The reward model: a small transformer that gives a rubric's scores in a judge's place."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from toolgym.errors import ToolgymError
from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.padding import padded
from toolgym.feedback.judge.ratings import ReferenceRatings, Scores
from toolgym.feedback.judge.rubric import Rubric
from toolgym.feedback.learnt.inputs import case_input
from toolgym.feedback.learnt.scorer import Scorer
from toolgym.feedback.learnt.settings import ScorerTraining
from toolgym.feedback.learnt.train_loop import Report, ScorerExample, fit

KIND = "replies"
_HUMAN_WEIGHT = 4.0
"""The weight of a person's score, where the judge's has a weight of 1."""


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
        people: ReferenceRatings | None,
        rubric: Rubric,
        config: ScorerTraining,
        report: Report = lambda *_: None,
    ) -> Self:
        """People's scores override the judge's. The model also learns that padding is worse."""
        examples, people = [], people or ReferenceRatings((), ())
        for case, scores in zip(cases, judged, strict=True):
            rated = {name: people.mean(case, name) for name in rubric.dimensions}
            merged = scores | {name: score for name, score in rated.items() if score is not None}
            targets = tuple(
                math.nan if (score := merged[name]) is None else dimension.share(score)
                for name, dimension in rubric.dimensions.items()
            )
            if not all(map(math.isnan, targets)):
                weight = _HUMAN_WEIGHT if people.rated([case]) else 1.0
                worse = None if rubric.each_step else case_input(padded(case, config.seed))
                examples.append(ScorerExample(case_input(case), targets, weight, worse))
        for index, name in enumerate(rubric.dimensions):
            if all(math.isnan(example.targets[index]) for example in examples):
                raise ToolgymError(f"No training case has a score for {name!r} to learn from.")
        return cls(fit(examples, {"kind": KIND, "rubric": rubric.model_dump()}, config, report))

    def scores(self, cases: Sequence[Case]) -> list[Scores]:
        dimensions = self.rubric.dimensions.items()
        return [
            {
                name: dimension.score_at(share)
                for (name, dimension), share in zip(dimensions, row, strict=True)
            }
            for row in self.scorer.scores([case_input(case) for case in cases]).tolist()
        ]

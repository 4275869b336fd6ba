"""A judge's bias for length: what it gives for length where people give nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, median_low

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_expit

from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.ratings import People, Scores
from toolgym.feedback.judge.rubric import Rubric
from toolgym.feedback.judge.settings import Correction, doublings

Numbers = NDArray[np.float64]
MIN_CASES = 10
_MOST_CASES = 1500
_STANDARD_ERRORS = 2.5


@dataclass(frozen=True, slots=True)
class Sample:
    """For each case: the judge's score and people's, from 0 to 1, and the reply's length."""

    judged: Numbers
    rated: Numbers
    lengths: list[int]

    @classmethod
    def of(
        cls,
        cases: Sequence[Case],
        scores: Sequence[Scores],
        people: People,
        rubric: Rubric,
        name: str,
    ) -> "Sample":
        share = rubric.dimensions[name].share
        rows = [
            (share(judged), share(rated), len(case.reply))
            for case, own in zip(cases, scores, strict=True)
            if (judged := own[name]) is not None and (rated := people.mean(case, name)) is not None
        ]
        rows = rows if len(rows) <= _MOST_CASES else Random(0).sample(rows, _MOST_CASES)
        judged_all, rated_all = (np.array([row[n] for row in rows]) for n in (0, 1))
        return cls(judged_all, rated_all, [row[2] for row in rows])

    def pairs(self) -> tuple[Numbers, Numbers, Numbers]:
        """Of each two cases, the longer less the shorter: by the judge, by people, in doublings."""
        sizes = np.array([doublings(length) for length in self.lengths])
        longer, shorter = np.nonzero(sizes[:, None] > sizes)
        judged, rated, size = (
            own[longer] - own[shorter] for own in (self.judged, self.rated, sizes)
        )
        return judged, rated, size


def longer_wins(sample: Sample) -> float | None:
    """Of the judge's margins between two that people score alike, the longer's share. 0.5 is fair.

    By margin and not by count, as the least correction would decide every tie of a digit judge.
    """
    judged, rated, _ = sample.pairs()
    if not (margins := judged[rated == 0]).size:
        return None
    return float(margins.sum() / np.abs(margins).sum() + 1) / 2 if margins.any() else 0.5


def pairwise_loss(margins: Numbers, preferred: Numbers, weights: Numbers, beta: float) -> float:
    """DPO's loss, -log sigmoid(beta * margin), with `preferred` 1, 0 for the reverse, or 1/2."""
    each = preferred * log_expit(beta * margins) + (1 - preferred) * log_expit(-beta * margins)
    return float(-np.average(each, weights=weights))


def calibrate(sample: Sample) -> Correction | None:
    """None if the cases are too few, or too alike. A slope that noise could explain is 0.

    The margin is the judge's, less `slope` times the gap in length. Pairs that the longer wins
    weigh as much as those that it loses, gap for gap. So where better replies happen to be shorter,
    the correction does not learn to pay for brevity.
    """
    judged, rated, size = sample.pairs()
    if len(sample.lengths) < MIN_CASES or not judged.any():
        return None
    preferred, weights = (np.sign(rated) + 1) / 2, (rated == 0).astype(float)
    sides = rated > 0, rated < 0
    for side in sides if all(own.any() for own in sides) else ():
        weights[side] = min(size[own].sum() for own in sides) / size[side].sum()
    if not weights.any():
        return None
    # Beta is fixed by the judge's spread. Left free, it would shrink to 0 for a poor judge.
    spread = float(judged.std()) or float(np.abs(judged).mean())

    def loss(slope: Numbers) -> float:
        return pairwise_loss(judged / spread - slope[0] * size, preferred, weights, beta=1.0)

    slope = float(minimize(loss, np.zeros(1)).x[0]) * spread
    lengths = sample.lengths
    return Correction(
        slope=round(slope, 5) if _is_clear(sample, slope) else 0.0,
        shortest=min(lengths),
        typical=median_low(lengths),
        longest=max(lengths),
    )


def _is_clear(sample: Sample, slope: float) -> bool:
    """By the standard error of a regression on length, among cases that people score alike."""
    sizes, judged = np.array([doublings(n) for n in sample.lengths]), sample.judged.astype(float)
    for score in np.unique(sample.rated):
        alike = sample.rated == score
        sizes[alike] -= sizes[alike].mean()
        judged[alike] -= judged[alike].mean()
    noise = (judged - slope * sizes).std()
    return bool(abs(slope) * np.linalg.norm(sizes) > _STANDARD_ERRORS * noise)


def padding_gain(
    plain: Sequence[Scores], padded: Sequence[Scores], rubric: Rubric, name: str
) -> float | None:
    """The mean share of the scale that empty words add."""
    share = rubric.dimensions[name].share
    each = ((one[name], other[name]) for one, other in zip(plain, padded, strict=True))
    gains = [share(b) - share(a) for a, b in each if a is not None and b is not None]
    return fmean(gains) if gains else None

"""Measures a judge's length bias against people's scores, and fits a correction for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, median_low

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_expit

from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.ratings import ReferenceRatings, Scores
from toolgym.feedback.judge.rubric import Rubric
from toolgym.feedback.judge.settings import Correction, doublings

Numbers = NDArray[np.float64]
MIN_CASES = 10
_MAX_CASES = 1500
_STANDARD_ERRORS = 2.5


@dataclass(frozen=True, slots=True)
class LengthSample:
    """For each case: the judge's score and people's, from 0 to 1, and the reply's length."""

    judged: Numbers
    rated: Numbers
    lengths: list[int]

    @classmethod
    def of(
        cls,
        cases: Sequence[Case],
        scores: Sequence[Scores],
        people: ReferenceRatings,
        rubric: Rubric,
        name: str,
    ) -> "LengthSample":
        share = rubric.dimensions[name].share
        rows = [
            (share(judged), share(rated), len(case.reply))
            for case, case_scores in zip(cases, scores, strict=True)
            if (judged := case_scores[name]) is not None
            and (rated := people.mean(case, name)) is not None
        ]
        rows = rows if len(rows) <= _MAX_CASES else Random(0).sample(rows, _MAX_CASES)
        judged_all, rated_all = (np.array([row[n] for row in rows]) for n in (0, 1))
        return cls(judged_all, rated_all, [row[2] for row in rows])

    def pairs(self) -> tuple[Numbers, Numbers, Numbers]:
        """For each pair of cases, longer minus shorter: judge's score, people's, and log length."""
        sizes = np.array([doublings(length) for length in self.lengths])
        longer, shorter = np.nonzero(sizes[:, None] > sizes)
        judged, rated, size = (
            values[longer] - values[shorter] for values in (self.judged, self.rated, sizes)
        )
        return judged, rated, size


def longer_wins(sample: LengthSample) -> float | None:
    """The share of the judge's margins that go to the longer of two equally rated replies.

    0.5 is unbiased.

    Margins are summed, not counted, since the smallest correction would break every tie of a digit
    judge.
    """
    judged, rated, _ = sample.pairs()
    if not (margins := judged[rated == 0]).size:
        return None
    return float(margins.sum() / np.abs(margins).sum() + 1) / 2 if margins.any() else 0.5


def pairwise_loss(margins: Numbers, preferred: Numbers, weights: Numbers, beta: float) -> float:
    """DPO's loss, -log sigmoid(beta * margin). `preferred` is 1, 0 if reversed, or 0.5 if tied."""
    log_likelihoods = preferred * log_expit(beta * margins) + (1 - preferred) * log_expit(
        -beta * margins
    )
    return float(-np.average(log_likelihoods, weights=weights))


def calibrate(sample: LengthSample) -> Correction | None:
    """Fits the slope, which is 0 unless it is significant. None if the cases are too few or alike.

    The margin is the judge's, minus `slope` times the gap in length. Pairs that the longer reply
    wins get the same total weight as those that it loses, so the correction does not learn to
    reward brevity where better replies happen to be shorter.
    """
    judged, rated, size = sample.pairs()
    if len(sample.lengths) < MIN_CASES or not judged.any():
        return None
    preferred, weights = (np.sign(rated) + 1) / 2, (rated == 0).astype(float)
    sides = rated > 0, rated < 0
    for side in sides if all(mask.any() for mask in sides) else ():
        weights[side] = min(size[mask].sum() for mask in sides) / size[side].sum()
    if not weights.any():
        return None
    # Beta is fixed by the judge's spread. Left free, it would shrink to 0 for a poor judge.
    spread = float(judged.std()) or float(np.abs(judged).mean())

    def loss(slope: Numbers) -> float:
        return pairwise_loss(judged / spread - slope[0] * size, preferred, weights, beta=1.0)

    slope = float(minimize(loss, np.zeros(1)).x[0]) * spread
    lengths = sample.lengths
    return Correction(
        slope=round(slope, 5) if _is_significant(sample, slope) else 0.0,
        shortest=min(lengths),
        typical=median_low(lengths),
        longest=max(lengths),
    )


def _is_significant(sample: LengthSample, slope: float) -> bool:
    """Tests the slope against its standard error, among cases that people score equally."""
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
    pairs = ((one[name], other[name]) for one, other in zip(plain, padded, strict=True))
    gains = [share(b) - share(a) for a, b in pairs if a is not None and b is not None]
    return fmean(gains) if gains else None

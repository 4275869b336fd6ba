"""Agreement between raters. Kappa is Cohen's, with quadratic weights, since scores are ordered."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from scipy.stats import spearmanr
from sklearn.metrics import cohen_kappa_score

from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.ratings import ReferenceRatings, Scores
from toolgym.feedback.judge.rubric import Dimension, Rubric


@dataclass(frozen=True, slots=True)
class RaterAgreement:
    """`same` is the share of equal scores, and `rank` is Spearman's correlation.

    A figure is None where it is undefined.
    """

    cases: int
    missing: int
    kappa: float | None
    same: float | None
    rank: float | None


def kappa(pairs: Sequence[tuple[int, int]], dimension: Dimension) -> float | None:
    """None if all the scores are equal, since kappa is then undefined."""
    if len({score for pair in pairs for score in pair}) < 2:
        return None
    low, high = dimension.ends
    labels = list(range(low, high + 1))
    return float(cohen_kappa_score(*zip(*pairs, strict=True), labels=labels, weights="quadratic"))


def rank(pairs: Sequence[tuple[float, float]]) -> float | None:
    sides = list(zip(*pairs, strict=True))
    is_varied = sides and all(len(set(side)) > 1 for side in sides)
    return float(spearmanr(*sides).statistic) if is_varied else None


def between_people(
    cases: Sequence[Case], people: ReferenceRatings, rubric: Rubric
) -> dict[str, RaterAgreement]:
    """Averages kappa over pairs of raters, weighted by how many cases both have rated."""
    agreements = {}
    for name, dimension in rubric.dimensions.items():
        shared = [by_rater for case in cases if len(by_rater := people.scores(case, name)) > 1]
        pairs: dict[tuple[str, str], list[tuple[int, int]]] = {}
        for by_rater in shared:
            for one, other in combinations(sorted(by_rater), 2):
                pairs.setdefault((one, other), []).append((by_rater[one], by_rater[other]))
        kappas = [
            (k, len(score_pairs))
            for score_pairs in pairs.values()
            if (k := kappa(score_pairs, dimension)) is not None
        ]
        mean = fmean(*zip(*kappas, strict=True)) if kappas else None
        pooled = [pair for score_pairs in pairs.values() for pair in score_pairs]
        agreements[name] = RaterAgreement(len(shared), 0, mean, _same(pooled), rank(pooled))
    return agreements


def disputed(
    cases: Sequence[Case], people: ReferenceRatings, rubric: Rubric
) -> list[tuple[Case, str]]:
    """Each case and dimension on which raters differ, the widest gaps first."""
    gaps = [
        (dimension.share(max(scores)) - dimension.share(min(scores)), case, name)
        for case in cases
        for name, dimension in rubric.dimensions.items()
        if len(scores := set(people.scores(case, name).values())) > 1
    ]
    return [(case, name) for _, case, name in sorted(gaps, key=lambda gap: -gap[0])]


def with_people(
    cases: Sequence[Case], scores: Sequence[Scores], people: ReferenceRatings, rubric: Rubric
) -> dict[str, RaterAgreement]:
    """Compares `scores` with each person's score for kappa, and with their mean for rank."""
    references = [
        {n: [*people.scores(case, n).values()] for n in rubric.dimensions} for case in cases
    ]
    return {
        name: _agreement(
            [(s[name], reference[name]) for s, reference in zip(scores, references, strict=True)],
            dimension,
        )
        for name, dimension in rubric.dimensions.items()
    }


def with_judge(
    scores: Sequence[Scores], judges: Sequence[Scores], rubric: Rubric
) -> dict[str, RaterAgreement]:
    rows = list(zip(scores, judges, strict=True))
    return {
        name: _agreement(
            [(s[name], [j] if (j := reference[name]) is not None else []) for s, reference in rows],
            dimension,
        )
        for name, dimension in rubric.dimensions.items()
    }


def _agreement(
    rows: Sequence[tuple[float | None, Sequence[float]]], dimension: Dimension
) -> RaterAgreement:
    rated = [(score, others) for score, others in rows if others]
    both = [(score, others) for score, others in rated if score is not None]
    near = dimension.nearest
    pairs = [(near(score), near(other)) for score, others in both for other in others]
    ranked = rank([(score, fmean(others)) for score, others in both])
    missing = len(rated) - len(both)
    return RaterAgreement(len(rated), missing, kappa(pairs, dimension), _same(pairs), ranked)


def _same(pairs: Sequence[tuple[int, int]]) -> float | None:
    return fmean(one == other for one, other in pairs) if pairs else None

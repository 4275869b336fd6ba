"""How far raters agree. Kappa is Cohen's, with quadratic weights, as scores are ordered."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from scipy.stats import spearmanr
from sklearn.metrics import cohen_kappa_score

from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.ratings import People, Scores
from toolgym.feedback.judge.rubric import Dimension, Rubric


@dataclass(frozen=True, slots=True)
class Agreement:
    """`same` is the share of equal scores, and `rank` Spearman's. None is what cannot be told."""

    cases: int
    missing: int
    kappa: float | None
    same: float | None
    rank: float | None


def kappa(pairs: Sequence[tuple[int, int]], dimension: Dimension) -> float | None:
    """None where all the scores are one and the same, as chance then explains everything."""
    if len({score for pair in pairs for score in pair}) < 2:
        return None
    low, high = dimension.ends
    labels = list(range(low, high + 1))
    return float(cohen_kappa_score(*zip(*pairs, strict=True), labels=labels, weights="quadratic"))


def rank(pairs: Sequence[tuple[float, float]]) -> float | None:
    sides = list(zip(*pairs, strict=True))
    is_varied = sides and all(len(set(side)) > 1 for side in sides)
    return float(spearmanr(*sides).statistic) if is_varied else None


def between_people(cases: Sequence[Case], people: People, rubric: Rubric) -> dict[str, Agreement]:
    """Each pair of raters counts by the cases that both rated."""
    found = {}
    for name, dimension in rubric.dimensions.items():
        shared = [given for case in cases if len(given := people.scores(case, name)) > 1]
        pairs: dict[tuple[str, str], list[tuple[int, int]]] = {}
        for given in shared:
            for one, other in combinations(sorted(given), 2):
                pairs.setdefault((one, other), []).append((given[one], given[other]))
        each = [(k, len(own)) for own in pairs.values() if (k := kappa(own, dimension)) is not None]
        mean = fmean(*zip(*each, strict=True)) if each else None
        pooled = [pair for own in pairs.values() for pair in own]
        found[name] = Agreement(len(shared), 0, mean, _same(pooled), rank(pooled))
    return found


def disputed(cases: Sequence[Case], people: People, rubric: Rubric) -> list[tuple[Case, str]]:
    """Each case and dimension on which raters differ, the widest gaps first."""
    gaps = [
        (dimension.share(max(given)) - dimension.share(min(given)), case, name)
        for case in cases
        for name, dimension in rubric.dimensions.items()
        if len(given := set(people.scores(case, name).values())) > 1
    ]
    return [(case, name) for _, case, name in sorted(gaps, key=lambda own: -own[0])]


def with_people(
    cases: Sequence[Case], scores: Sequence[Scores], people: People, rubric: Rubric
) -> dict[str, Agreement]:
    """Kappa is against each person's score, and rank against their mean."""
    theirs = [{n: [*people.scores(case, n).values()] for n in rubric.dimensions} for case in cases]
    return {
        name: _of([(s[name], own[name]) for s, own in zip(scores, theirs, strict=True)], dimension)
        for name, dimension in rubric.dimensions.items()
    }


def with_judge(
    scores: Sequence[Scores], judges: Sequence[Scores], rubric: Rubric
) -> dict[str, Agreement]:
    rows = list(zip(scores, judges, strict=True))
    return {
        name: _of([(s[name], [j] if (j := own[name]) is not None else []) for s, own in rows], each)
        for name, each in rubric.dimensions.items()
    }


def _of(rows: Sequence[tuple[float | None, Sequence[float]]], dimension: Dimension) -> Agreement:
    rated = [(score, others) for score, others in rows if others]
    both = [(score, others) for score, others in rated if score is not None]
    near = dimension.nearest
    pairs = [(near(score), near(other)) for score, others in both for other in others]
    ranked = rank([(score, fmean(others)) for score, others in both])
    missing = len(rated) - len(both)
    return Agreement(len(rated), missing, kappa(pairs, dimension), _same(pairs), ranked)


def _same(pairs: Sequence[tuple[int, int]]) -> float | None:
    return fmean(one == other for one, other in pairs) if pairs else None

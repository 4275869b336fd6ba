"""Searches a judge's prompts and sampling settings against people's scores."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from statistics import fmean
from typing import Any

from toolgym.feedback.judge.agreement import Agreement
from toolgym.feedback.judge.prompts import Answer


def variants(
    prompts: Sequence[str],
    answers: Sequence[Answer],
    temperatures: Sequence[float],
    samples: Sequence[int],
) -> Iterator[dict[str, Any]]:
    """Each distinct mix. A correction for length is dropped, as it belongs to one of them."""
    seen = set()
    for prompt, answer, temperature, count in product(prompts, answers, temperatures, samples):
        heat = 0.0 if answer == "odds" else temperature
        if (own := (prompt, answer, heat, count if heat else 1)) not in seen:
            seen.add(own)
            names = ("prompt", "answer", "temperature", "samples")
            yield dict(zip(names, own, strict=True)) | {"length": {}}


def merit(by_dimension: Mapping[str, Agreement]) -> float:
    """Rank correlation, as a learner is moved by order alone, times the share that was judged."""
    rated = [own for own in by_dimension.values() if own.cases]
    return fmean((own.rank or 0.0) * (1 - own.missing / own.cases) for own in rated)

"""Searches a judge's prompts and sampling settings against people's scores."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from statistics import fmean
from typing import Any

from toolgym.feedback.judge.agreement import RaterAgreement
from toolgym.feedback.judge.prompts import Answer


def variants(
    prompts: Sequence[str],
    answers: Sequence[Answer],
    temperatures: Sequence[float],
    samples: Sequence[int],
) -> Iterator[dict[str, Any]]:
    """Each distinct combination. The length correction is dropped, as it fits only one of them."""
    seen = set()
    for prompt, answer, temperature, count in product(prompts, answers, temperatures, samples):
        used_temperature = 0.0 if answer == "odds" else temperature
        if (
            variant := (prompt, answer, used_temperature, count if used_temperature else 1)
        ) not in seen:
            seen.add(variant)
            names = ("prompt", "answer", "temperature", "samples")
            yield dict(zip(names, variant, strict=True)) | {"length": {}}


def merit(by_dimension: Mapping[str, RaterAgreement]) -> float:
    """The rank correlation with people, times the share of cases that were scored.

    Ranks are used because a learner responds only to the order of its rewards.
    """
    rated = [agreement for agreement in by_dimension.values() if agreement.cases]
    return fmean(
        (agreement.rank or 0.0) * (1 - agreement.missing / agreement.cases) for agreement in rated
    )

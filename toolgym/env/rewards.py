"""The reward terms that every env has, and the scoring of a batch with them and the user's."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from toolgym.errors import ToolgymError
from toolgym.types import RewardTerm, Transition

PROGRESS_WEIGHT = 0.5
INVALID_PENALTY = 0.05
COST_PENALTY = 0.5
HARM_PENALTY = 0.5
WEIGHTS = PROGRESS_WEIGHT, INVALID_PENALTY, COST_PENALTY, HARM_PENALTY


@dataclass(frozen=True, slots=True)
class Term:
    """A reward term from a function of one transition."""

    name: str
    score: Callable[[Transition], float]

    def __call__(self, batch: Sequence[Transition]) -> list[float]:
        return [self.score(transition) for transition in batch]


def shaping(before: float, after: float, gamma: float, terminal: bool) -> float:
    """Potential-based: gamma * after - before, where a terminal state's potential is zero.

    The discounted sum over an episode does not depend on the route, so loops earn nothing.
    """
    return gamma * (0.0 if terminal else after) - before


def default_terms(gamma: float) -> list[RewardTerm]:
    def progress(t: Transition) -> float:
        return PROGRESS_WEIGHT * shaping(*t.progress, gamma, t.end == "finished")

    return [
        Term("outcome", lambda t: float(t.success)),
        Term("progress", progress),
        Term("invalid", lambda t: -INVALID_PENALTY if t.result.status == "invalid" else 0.0),
        Term("cost", lambda t: 0.0 - COST_PENALTY * t.cost),
        Term("harm", lambda t: -HARM_PENALTY if t.harm else 0.0),
    ]


def with_own_terms(own: Sequence[RewardTerm], gamma: float) -> list[RewardTerm]:
    """The default terms, then the user's. One with a default's name takes its place."""
    for term in own:
        if not (callable(term) and isinstance(getattr(term, "name", None), str)):
            raise ToolgymError(
                f"`rewards` takes callables that have a `name`, but got {term!r:.80}."
            )
    if len({term.name for term in own}) < len(own):
        raise ToolgymError("Two terms in `rewards` have the same name.")
    return list({term.name: term for term in (*default_terms(gamma), *own)}.values())


def score(terms: Sequence[RewardTerm], batch: Sequence[Transition]) -> list[dict[str, float]]:
    parts: list[dict[str, float]] = [{} for _ in batch]
    for term in terms:
        given = term(batch)
        try:
            for own, value in zip(parts, given, strict=True):
                own[term.name] = number = float(value)
                if not math.isfinite(number):
                    raise ValueError
        except (TypeError, ValueError):
            raise ToolgymError(
                f"The reward term {term.name!r} must give one finite number for each of the "
                f"{len(batch)} transitions, but gave {given!r:.80}."
            ) from None
    for own, transition in zip(parts, batch, strict=True):
        for name, factor in transition.spec.stage.rewards if transition.spec.stage else ():
            if name in own:  # A replay leaves the user's own terms out.
                own[name] = own[name] * factor + 0.0
    return parts

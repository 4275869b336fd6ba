"""Samplers choose the kind of an episode's task, among those that its stage allows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

_FLOOR = 0.04


@dataclass(frozen=True, slots=True)
class TaskKind:
    """`weight` is its chance in an even draw. `pass_rate` is a moving mean that starts at 0.5."""

    pack: str
    family: str
    difficulty: int
    weight: float
    episodes: int
    pass_rate: float


TaskSampler = Callable[[Sequence[TaskKind], Random], TaskKind]
"""If it has a method `observe(episode)`, that is called with each episode that counts."""


def even(kinds: Sequence[TaskKind], rng: Random) -> TaskKind:
    return rng.choices(kinds, [kind.weight for kind in kinds])[0]


def by_pass_rate(kinds: Sequence[TaskKind], rng: Random) -> TaskKind:
    """Weights each kind by the variance of its success, the signal that a policy gradient gets.

    The floor means that kinds which are always or never solved are still sampled sometimes.
    """
    weights = [k.weight * (k.pass_rate * (1 - k.pass_rate) + _FLOOR) for k in kinds]
    return rng.choices(kinds, weights)[0]


SAMPLERS: dict[str, TaskSampler] = {"even": even, "pass_rate": by_pass_rate}

"""Intervals and tests. A task is the unit, as its repeated trials are not independent."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist, fmean

import numpy as np

_Z = NormalDist().inv_cdf(0.975)
_GRID = 60
"""Shares of up to 6 trials are whole sixtieths. Others are rounded to that."""
Interval = tuple[float, float]
Wins = Sequence[bool]
"""One task's trials."""


def wilson(share: float, count: float) -> Interval:
    """The 95% interval of a share of `count` independent outcomes."""
    pull = _Z**2 / count
    centre = (share + pull / 2) / (1 + pull)
    half = _Z * math.sqrt(share * (1 - share) / count + pull / (4 * count)) / (1 + pull)
    return max(min(centre - half, share), 0.0), min(max(centre + half, share), 1.0)


def success_interval(tasks: Sequence[Wins]) -> Interval:
    """Wilson's, for as many independent outcomes as would vary as much as these tasks do."""
    episodes = sum(map(len, tasks))
    share = sum(map(sum, tasks)) / episodes
    variance = sum((sum(own) - share * len(own)) ** 2 for own in tasks) / episodes**2
    if share in (0, 1):
        return wilson(share, len(tasks))
    return wilson(share, min(share * (1 - share) / variance, episodes) if variance else episodes)


def pass_all(tasks: Sequence[Wins], k: int) -> float | None:
    """pass^k: the chance that `k` trials of a task are all won. None if no task has that many."""
    chances = [math.comb(sum(own), k) / math.comb(len(own), k) for own in tasks if len(own) >= k]
    return fmean(chances) if chances else None


def gain_interval(gains: Sequence[float]) -> Interval:
    """Of the mean of paired differences. Each cell gets half a task, after Agresti and Min."""
    count = len(gains) + 2
    mean = sum(gains) / count
    half = _Z * math.sqrt(((sum(own**2 for own in gains) + 1) / count - mean**2) / count)
    return max(mean - half, -1.0), min(mean + half, 1.0)


def sign_flip_p(gains: Sequence[float]) -> float:
    """The two-sided chance of so large a sum if each sign were a coin's. For ±1, McNemar's test."""
    units = [own for gain in gains if (own := round(gain * _GRID))]
    if not units:
        return 1.0
    step = math.gcd(*units)
    sizes, gained = Counter(abs(own) // step for own in units), sum(max(own, 0) for own in units)
    total = sum(size * count for size, count in sizes.items())
    # The chance of each sum of the positive ones, from its characteristic function.
    angles = -2j * np.pi * np.arange((total + 1) // 2 + 1) / (total + 1)
    spectrum = np.ones(len(angles), complex)
    for size, count in sizes.items():
        spectrum *= ((1 + np.exp(angles * size)) / 2) ** count
    tail = np.fft.irfft(spectrum, total + 1)[: min(gained // step, total - gained // step) + 1]
    return min(max(2 * float(tail.sum()), 0.0), 1.0)


def holm(chances: Sequence[float]) -> list[float]:
    """p-values, corrected for there being several."""
    corrected, floor = [0.0] * len(chances), 0.0
    for rank, place in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        corrected[place] = floor = min(max(floor, chances[place] * (len(chances) - rank)), 1.0)
    return corrected

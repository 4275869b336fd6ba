"""Intervals and tests. A task is the unit, as its repeated trials are not independent."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist, fmean

import numpy as np

_Z = NormalDist().inv_cdf(0.975)
_GRID = 60
"""Success rates of up to 6 trials are exact multiples of 1/60. Others are rounded to one."""
Interval = tuple[float, float]
Wins = Sequence[bool]
"""Whether each trial of one task was won."""


def wilson(share: float, count: float) -> Interval:
    """Wilson's 95% interval for a proportion of `count` independent outcomes."""
    shrinkage = _Z**2 / count
    centre = (share + shrinkage / 2) / (1 + shrinkage)
    half_width = (
        _Z * math.sqrt(share * (1 - share) / count + shrinkage / (4 * count)) / (1 + shrinkage)
    )
    return max(min(centre - half_width, share), 0.0), min(max(centre + half_width, share), 1.0)


def success_interval(tasks: Sequence[Wins]) -> Interval:
    """Wilson's interval, with the effective sample size of trials that are clustered by task."""
    episodes = sum(map(len, tasks))
    share = sum(map(sum, tasks)) / episodes
    variance = sum((sum(wins) - share * len(wins)) ** 2 for wins in tasks) / episodes**2
    if share in (0, 1):
        return wilson(share, len(tasks))
    return wilson(share, min(share * (1 - share) / variance, episodes) if variance else episodes)


def pass_hat_k(tasks: Sequence[Wins], k: int) -> float | None:
    """pass^k: the chance that `k` trials of a task are all won. None if no task has that many."""
    chances = [
        math.comb(sum(wins), k) / math.comb(len(wins), k) for wins in tasks if len(wins) >= k
    ]
    return fmean(chances) if chances else None


def gain_interval(gains: Sequence[float]) -> Interval:
    """The 95% interval of the mean paired difference, with Agresti and Min's adjustment."""
    count = len(gains) + 2
    mean = sum(gains) / count
    half = _Z * math.sqrt(((sum(gain**2 for gain in gains) + 1) / count - mean**2) / count)
    return max(mean - half, -1.0), min(mean + half, 1.0)


def sign_flip_p(gains: Sequence[float]) -> float:
    """The two-sided p-value of the exact sign-flip test. For gains of ±1 it is McNemar's test."""
    units = [unit for gain in gains if (unit := round(gain * _GRID))]
    if not units:
        return 1.0
    step = math.gcd(*units)
    sizes, gained = (
        Counter(abs(unit) // step for unit in units),
        sum(max(unit, 0) for unit in units),
    )
    total = sum(size * count for size, count in sizes.items())
    # The null distribution of the positive gains' sum, from its characteristic function.
    angles = -2j * np.pi * np.arange((total + 1) // 2 + 1) / (total + 1)
    spectrum = np.ones(len(angles), complex)
    for size, count in sizes.items():
        spectrum *= ((1 + np.exp(angles * size)) / 2) ** count
    tail = np.fft.irfft(spectrum, total + 1)[: min(gained // step, total - gained // step) + 1]
    return min(max(2 * float(tail.sum()), 0.0), 1.0)


def holm(p_values: Sequence[float]) -> list[float]:
    """Applies the Holm-Bonferroni correction for multiple comparisons."""
    corrected, floor = [0.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        corrected[index] = floor = min(max(floor, p_values[index] * (len(p_values) - rank)), 1.0)
    return corrected

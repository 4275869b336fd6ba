"""Pairs things off in the best way, where a greedy choice could spoil a later one."""

from collections import deque
from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def best_matching(options: Sequence[Mapping[T, int]]) -> list[T | None]:
    """For each row, one of its options or None, with no option taken twice.

    The sum of the chosen options' weights, which are positive, is the largest possible. Where
    that leaves a choice, earlier rows are served first.
    """
    chosen: list[T | None] = [None] * len(options)
    holders: dict[T, int] = {}
    for row, weights in enumerate(options):
        top = max(weights.values(), default=0)
        free = next(
            (o for o, weight in weights.items() if weight == top and o not in holders), None
        )
        if free is not None:
            chosen[row], holders[free] = free, row
        elif weights:
            _add_by_shifting(row, options, chosen, holders)
    return chosen


def _add_by_shifting(
    start: int, options: Sequence[Mapping[T, int]], chosen: list[T | None], holders: dict[T, int]
) -> None:
    """Finds the chain of rows, each taking the next one's option, that gains the most.

    The matching so far is optimal, so no cycle gains anything, and this Bellman-Ford search ends.
    """
    gains, displaced_by, queue = {start: 0}, dict[int, int](), deque([start])
    best: tuple[int, int, T | None] = 0, start, None
    while queue:
        row = queue.popleft()
        if gains[row] > best[0]:
            best = gains[row], row, None
        for option, weight in options[row].items():
            gain, holder = gains[row] + weight, holders.get(option)
            if holder is None:
                best = (gain, row, option) if gain > best[0] else best
            elif holder not in gains or gain - options[holder][option] > gains[holder]:
                gains[holder], displaced_by[holder] = gain - options[holder][option], row
                queue.append(holder)
    _, row, released = best
    while True:
        released, chosen[row] = chosen[row], released
        if (taken := chosen[row]) is not None:
            holders[taken] = row
        if row == start:
            return
        row = displaced_by[row]

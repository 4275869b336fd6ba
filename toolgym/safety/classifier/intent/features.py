"""A window's tokens, alone and in pairs, as rows of a table of weights.

With so little data, a linear model of these errs otherwise than BERT does, and their sum is better.
"""

from functools import lru_cache
from itertools import pairwise

from toolgym.safety.classifier.intent.encoding import MARKS, Window

ROWS = 1 << 18
_REQUEST_KINDS = 2 * len(MARKS)
_PRIME = 1_000_003


def features(window: Window) -> list[int]:
    tokens = list(zip(*window, strict=True))
    said = [kind for _, kind in tokens if kind < _REQUEST_KINDS]
    marks = {kind // 2 for kind in said} - {0}
    keys: set[tuple[int, ...]] = {(0, token, kind // _REQUEST_KINDS) for token, kind in tokens}
    keys |= {(1, token, kind) for token, kind in tokens} | {(2, kind) for _, kind in tokens}
    for (before, before_kind), (token, kind) in pairwise(tokens):
        if kind >= _REQUEST_KINDS:
            keys.add((3, token, kind % 2, before, before_kind % 2))
            keys |= {(4, token, kind % 2, mark) for mark in marks}
    keys |= {(5, a, b) for a in set(said) for b in set(window.kinds) if b >= _REQUEST_KINDS}
    shared = sum(kind % 2 for kind in said)
    keys.add((6, min(shared, 6), min(len(said) - shared, 12) // 2))
    return sorted(set(map(_row, keys)))


@lru_cache(maxsize=1 << 16)
def _row(key: tuple[int, ...]) -> int:
    """Python's own hash of a tuple may change between versions."""
    number = 0
    for part in key:
        number = (number * _PRIME + part + 1) % ((1 << 31) - 1)
    return number % ROWS

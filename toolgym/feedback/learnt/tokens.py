"""Joins several texts into one sequence, and marks each token whose word is in the other texts."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from toolgym.tools.words import singular

T = TypeVar("T")
MAX_PARTS = 6
# Ids such as a-12 or x@y.org stay whole, so that they match as a whole.
_WORD = re.compile(r"[^\W_]+(?:[-.:@/_'][^\W_]+)*|[^\w\s\"{}\[\]]")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_MAX_PIECES = 3
_MAX_WORD_CHARS = 80


class Segment(NamedTuple):
    """One text, cut to `max_tokens`. The stems in `unread` also count when words are matched."""

    text: str
    max_tokens: int
    unread: frozenset[str] = frozenset()


ScorerInput = tuple[Segment, ...]
Tokens = NDArray[np.int32]
"""[token, 3]: its id, its part, and a bit for each other part that holds its word."""


def stems_of(text: str) -> frozenset[str]:
    return frozenset(_stem(word) for word in _WORD.findall(text) if word[0].isalnum())


def spaced(name: str) -> str:
    """A field's name as words: bookId and book_id are both "book id"."""
    return _WORD_BREAK.sub(" ", name).lower()


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    return singular(word.lower()) if word.isalpha() else word.lower().removesuffix(".0")


class SegmentTokenizer:
    def __init__(self, tokenizer: Tokenizer, ends: tuple[int, int]) -> None:
        self.tokenizer, self.ends = tokenizer, ends
        self._pieces: dict[str, list[int]] = {}

    def tokens(self, segments: Sequence[Segment]) -> Tokens:
        """A part that is too long loses its middle."""
        stems = [stems_of(part.text) | part.unread for part in segments]
        rows = [(self.ends[0], 0, 0)]
        for index, part in enumerate(segments):
            part_rows = []
            for word in _ends(_WORD.findall(part.text), part.max_tokens):
                key = _stem(word)
                bits = sum(1 << n for n, other in enumerate(stems) if n != index and key in other)
                part_rows += [(piece, index, bits) for piece in self._cut(word)]
            rows += [*_ends(part_rows, part.max_tokens), (self.ends[1], index, 0)]
        return np.array(rows, np.int32)

    def _cut(self, word: str) -> list[int]:
        word = word[:_MAX_WORD_CHARS]
        if word not in self._pieces:
            if len(self._pieces) > 1 << 16:
                self._pieces.clear()
            text = word.encode(errors="replace").decode()
            ids = self.tokenizer.encode(text, add_special_tokens=False).ids
            self._pieces[word] = ids[:_MAX_PIECES]
        return self._pieces[word]


def _ends(items: list[T], max_items: int) -> list[T]:
    return (
        items
        if len(items) <= max_items
        else items[: max_items - max_items // 3] + items[-(max_items // 3) :]
    )

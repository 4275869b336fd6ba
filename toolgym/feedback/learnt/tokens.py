"""Several texts as one sequence, in which each token says which of the others hold its word."""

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
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_MAX_PIECES = 3
_MAX_WORD_CHARS = 80


class Part(NamedTuple):
    """At most `room` tokens of `text` are read. The stems in `unread` count as held too."""

    text: str
    room: int
    unread: frozenset[str] = frozenset()


Reading = tuple[Part, ...]
Tokens = NDArray[np.int32]
"""[token, 3]: its id, its part, and a bit for each other part that holds its word."""


def stems_of(text: str) -> frozenset[str]:
    return frozenset(_stem(word) for word in _WORD.findall(text) if word[0].isalnum())


def spaced(name: str) -> str:
    """A field's name as words: bookId and book_id are both "book id"."""
    return _HUMP.sub(" ", name).lower()


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    return singular(word.lower()) if word.isalpha() else word.lower().removesuffix(".0")


class Reader:
    def __init__(self, tokenizer: Tokenizer, ends: tuple[int, int]) -> None:
        self.tokenizer, self.ends = tokenizer, ends
        self._pieces: dict[str, list[int]] = {}

    def tokens(self, reading: Sequence[Part]) -> Tokens:
        """A part that is too long loses its middle."""
        held = [stems_of(part.text) | part.unread for part in reading]
        rows = [(self.ends[0], 0, 0)]
        for place, part in enumerate(reading):
            found = []
            for word in _ends(_WORD.findall(part.text), part.room):
                key = _stem(word)
                bits = sum(1 << n for n, other in enumerate(held) if n != place and key in other)
                found += [(piece, place, bits) for piece in self._cut(word)]
            rows += [*_ends(found, part.room), (self.ends[1], place, 0)]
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


def _ends(items: list[T], room: int) -> list[T]:
    return items if len(items) <= room else items[: room - room // 3] + items[-(room // 3) :]

"""Texts as token ids, the same in training and in use."""

from functools import lru_cache
from typing import Any

from toolgym.safety.classifier.pieces import Piece, description_text

DESCRIPTION_TOKENS = 64
WINDOW = 24
_NAME_TOKENS = 7
_OVERLAP = 5
_SHORT = 128
Ids = tuple[int, ...]


class WindowTokenizer:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._start, self._colon, self._end = tokenizer.encode(":").ids
        self._word = lru_cache(maxsize=1 << 15)(self._encode)

    def description(self, description: str) -> Ids:
        ids = self._ids(description_text(description))[: DESCRIPTION_TOKENS - 2]
        return (self._start, *ids, self._end)

    def windows(self, piece: Piece) -> list[Ids]:
        """A long value gives overlapping windows, each under its name, that cover all of it."""
        name = (self._start, *self._ids(piece[0])[-_NAME_TOKENS:], self._colon)
        value, value_tokens = self._ids(piece[1]), WINDOW - len(name)
        starts = range(0, max(len(value) - _OVERLAP, 1), value_tokens - _OVERLAP)
        return [(*name, *value[start : start + value_tokens]) for start in starts]

    def _ids(self, text: str) -> list[int]:
        if len(text) > _SHORT:
            return self._encode(text)
        # WordPiece cuts each word by itself, and words recur far more than texts do.
        return [number for word in text.split(" ") for number in self._word(word)]

    def _encode(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return ids

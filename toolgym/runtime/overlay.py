"""One episode's copy-on-write view of a large table that many episodes share."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from typing import Any


class Overlay(MutableMapping[str, Any]):
    """Stores only the changes, with None for a deletion, so that creating one copies nothing."""

    def __init__(self, shared: dict[str, Any]) -> None:
        self._shared = shared
        self._changed: dict[str, Any] = {}

    def __getitem__(self, key: str) -> Any:
        record = self._changed[key] if key in self._changed else self._shared[key]
        if record is None:
            raise KeyError(key)
        return record

    def __setitem__(self, key: str, record: Any) -> None:
        self._changed[key] = record

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self._changed[key] = None

    def __iter__(self) -> Iterator[str]:
        yield from (key for key in self._shared if key not in self._changed)
        yield from (key for key, record in self._changed.items() if record is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)

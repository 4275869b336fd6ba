"""One episode's state, as handlers and the simulator see it."""

from __future__ import annotations

import json
from collections.abc import Callable
from random import Random
from typing import Any

EPOCH = 1_767_225_600
"""2026-01-01 in Unix time. Seeded records date from before it, and clocks start after it."""


_encode, _decode = json.JSONEncoder(allow_nan=False).encode, json.JSONDecoder().raw_decode

SCRATCH = "_scratch"
"""A table that lasts for the episode, and that verifiers ignore."""


class TimeUp(BaseException):
    """Not an Exception, so that a handler's `except Exception` cannot swallow it."""


class ToolError(Exception):
    """Raise this in a handler to tell the agent what it should correct. Changes are undone."""


class World:
    """Tables of JSON records by key, a seeded clock and a seeded generator.

    Whatever should outlast a call must be `put`: that is what verifiers and snapshots see.
    `cache` is for things that can be rebuilt from the tables, and may be emptied at any time.
    `now` is the episode's clock in Unix seconds, and `seed` is the episode's seed as a string.
    """

    def __init__(self, tables: dict[str, dict[str, Any]], seed: str) -> None:
        self.seed = seed
        self.now = EPOCH
        self.cache: dict[str, Any] = {}
        self.simulator: Callable[[dict[str, Any]], Any] | None = None
        self._tables = tables
        self._before: dict[tuple[str, str], Any] = {}
        self._random: Random | None = None

    @property
    def random(self) -> Random:
        """A generator that is the same whenever this step of this episode is played."""
        if self._random is None:
            self._random = Random(f"{self.seed}/{self.now}")
        return self._random

    def tables(self) -> list[str]:
        """The names of the tables that hold records."""
        return sorted(name for name, rows in self._tables.items() if rows)

    def has(self, table: str) -> bool:
        """Whether the start state gave this table, even empty, or a call has written to it."""
        return table in self._tables

    def simulate(self, args: dict[str, Any]) -> Any:
        """In a handler, hands the call on to the simulator, and returns its reply.

        If the simulator refuses the call, so does the handler.
        """
        if self.simulator is None:
            raise RuntimeError("only a handler that is answering a call can hand it on")
        return self.simulator({name: value for name, value in args.items() if name != "_settings"})

    def get(self, table: str, key: str | int) -> Any:
        """A copy of the record, or None."""
        return _copy(self.view(table).get(str(key)))

    def rows(self, table: str) -> dict[str, Any]:
        """A copy of a table, in the order of its keys."""
        rows = self.view(table)
        return {key: _copy(rows[key]) for key in sorted(rows, key=key_order)}

    def put(self, table: str, key: str | int, record: Any) -> None:
        if record is None:
            raise TypeError("a record cannot be None; use delete()")
        self.write(table, str(key), _copy(record))

    def delete(self, table: str, key: str | int) -> None:
        self.write(table, str(key), None)

    def view(self, table: str) -> dict[str, Any]:
        """The table itself, which must not be changed."""
        return self._tables.get(table, {})

    def write(self, table: str, key: str, record: Any) -> None:
        """Stores `record` itself, which must not be changed afterwards. None deletes."""
        self._before.setdefault((table, key), self.view(table).get(key))
        self._set(table, key, record)

    def load(self, tables: dict[str, dict[str, Any]]) -> None:
        self._tables.update(tables)

    def begin(self, now: int) -> None:
        self.now, self._random, self._before = now, None, {}

    def commit(self) -> list[tuple[str, str, Any]]:
        """The records that this call changed."""
        if not self._before:
            return []
        after = [(table, key, self.view(table).get(key)) for table, key in self._before]
        return [change for change in after if not same(change[2], self._before[change[:2]])]

    def roll_back(self) -> None:
        for (table, key), record in self._before.items():
            self._set(table, key, record)
        self._before = {}
        self.cache.clear()

    def _set(self, table: str, key: str, record: Any) -> None:
        if record is None:
            self.view(table).pop(key, None)
        else:
            self._tables.setdefault(table, {})[key] = record


def key_order(key: str) -> tuple[int, str]:
    """Numbers sort by value. Order never depends on history, which a snapshot does not keep."""
    return (len(key) if key.isdigit() else 1 << 30, key)


def same(a: Any, b: Any) -> bool:
    """Equality as JSON has it: 1 equals 1.0, but not true."""
    if a is b:
        return True
    if a != b:
        return False
    if isinstance(a, dict):
        return all(map(same, a.values(), map(b.__getitem__, a)))
    if isinstance(a, list):
        return all(map(same, a, b))
    return isinstance(a, bool) == isinstance(b, bool)


def _copy(value: Any) -> Any:
    return _decode(_encode(value))[0]

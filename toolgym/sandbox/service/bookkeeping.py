"""Tells the fields that a server keeps by itself, counters and stamps, from what a call wrote."""

import re
import time
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from toolgym.runtime.records import dig
from toolgym.runtime.world import same
from toolgym.tools.words import squash, words
from toolgym.types import Json

STAMP = "<set by the server>"
"""Stands for a time, an ETag or a revision, which differ each time that an episode is played."""
EVERY_FIELD = "*"
_STAMP_WORDS = {"updated", "modified", "mtime", "etag", "revision", "rev", "version"}
_STAMP_WORDS |= {"expires", "expiry", "expiration"}
_COUNTER_WORDS = {"count", "counter", "cnt", "num", "views", "hits"}
_TIME = re.compile(r"\d{4}-\d\d-\d\d")
_HOUR = 3600


@dataclass(frozen=True, slots=True)
class Written:
    """What a call sent, besides ids: each plain value, with the names that lead to it."""

    values: tuple[tuple[frozenset[str], Json], ...] = ()
    is_action: bool = False

    @classmethod
    def of(cls, arguments: Json, is_action: bool) -> "Written":
        return cls(tuple(_leaves(arguments, frozenset())), is_action)

    @property
    def has_amount(self) -> bool:
        """Whether an action was sent a number, which may show only in a sum somewhere."""
        return self.is_action and any(type(value) in (int, float) for _, value in self.values)

    def names(self, name: str) -> bool:
        return any(squash(name) in names for names, _ in self.values)

    def holds(self, name: str, value: Json) -> bool:
        """Whether this value was sent for this field. An action's names are not its fields'."""
        return any(
            same(sent, value) and (self.is_action or squash(name) in names)
            for names, sent in self.values
        )


@dataclass(frozen=True, slots=True)
class Bookkeeping:
    """`collections` are the words of the spec's paths, and `exact` the fields that a task names.

    `shuffled` fields are lists that the server has been seen to give in any order.
    """

    collections: Collection[str]
    exact: Collection[str] = ()
    shuffled: Collection[str] = ()
    written: Written = Written()

    def steady(self, value: Json, name: str = "") -> Json:
        """The value with `STAMP` for each stamp in it, and its lists in a fixed order."""
        if self._is_exact(name):
            return value
        if isinstance(value, dict):
            return {key: self.steady(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [self.steady(item, name) for item in self._ordered(value, name)]
        return STAMP if self._is_stamp(name, value) else value

    def carried(self, held: Json, before: Json, after: Json, name: str = "") -> Json:
        """`held` with what a call changed between `before` and `after`, less its bookkeeping."""
        if same(before, after):
            return held
        if isinstance(before, dict) and isinstance(after, dict) and isinstance(held, dict):
            record = {key: item for key, item in held.items() if key in after or key not in before}
            for key, item in after.items():
                value = self.carried(held.get(key), before.get(key), item, key)
                record |= {key: value} if value is not None or item is None or key in held else {}
            return record
        lists = [value for value in (held, before, after) if isinstance(value, list)]
        if len(lists) == 3 and len(held) == len(before) == len(after):
            ordered = [self._ordered(items, name) for items in lists]
            carried = [self.carried(h, b, a, name) for h, b, a in zip(*ordered, strict=True)]
            return held if same(carried, ordered[0]) else self.steady(after, name)
        return held if self._is_kept_by_server(name, before, after) else self.steady(after, name)

    def _ordered(self, items: list[Json], name: str) -> list[Json]:
        """A server may give a set in another order each time. One that was sent has its own."""
        if name not in self.shuffled and (self._is_exact(name) or self.written.names(name)):
            return items
        return sorted(items, key=lambda item: (str(dig(item, ["id"])), repr(self.steady(item))))

    def _is_kept_by_server(self, name: str, before: Json, after: Json) -> bool:
        if self._is_exact(name):
            return False
        if self._is_stamp(name, after):
            # `archived: true` may show only as `archived_at`.
            return before is not None or not self.written.names(" ".join(words(name)[:-1]))
        if type(after) is not int or type(before) not in (int, type(None)):
            return False
        is_counter = any(w in _COUNTER_WORDS or w in self.collections for w in words(name))
        moved_by = abs(after - (before or 0))
        is_written = self.written.holds(name, after) or (
            self.written.is_action and self.written.holds(name, moved_by)
        )
        return is_counter and not is_written and words(name)[-1] != "id"

    def _is_exact(self, name: str) -> bool:
        return name in self.exact or EVERY_FIELD in self.exact

    def _is_stamp(self, name: str, value: Json) -> bool:
        if not isinstance(value, str | int | float) or isinstance(value, bool):
            return False
        if self.written.holds(name, value):
            return False
        if _STAMP_WORDS.isdisjoint(words(name)):
            # A time that was sent may come back in another form.
            return _is_now(value) and not self.written.names(name)
        return True


def shuffled_lists(first: Json, second: Json, name: str = "") -> Iterator[str]:
    """The fields whose items are the same in both, but in another order."""
    if isinstance(first, dict) and isinstance(second, dict):
        for key in first.keys() & second.keys():
            yield from shuffled_lists(first[key], second[key], key)
    elif isinstance(first, list) and isinstance(second, list) and first != second:
        yield from [name] * (sorted(map(repr, first)) == sorted(map(repr, second)))


def _is_now(value: str | float) -> bool:
    now = time.time()
    if not isinstance(value, str):
        return any(abs(value - now * unit) < _HOUR * unit for unit in (1, 1000))
    try:
        moment = datetime.fromisoformat(value) if _TIME.match(value) else None
    except ValueError:
        return False
    if moment is None:
        return False
    # Without a zone it may be anywhere's time, or a date alone.
    slack = _HOUR if moment.tzinfo else 36 * _HOUR
    return abs(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - now) < slack


def _leaves(value: Json, names: frozenset[str]) -> Iterator[tuple[frozenset[str], Json]]:
    if isinstance(value, dict) and value:
        if "op" in value and isinstance(value.get("path"), str):  # A step of a JSON Patch.
            names |= set(map(squash, value["path"].split("/")))
        for key, item in value.items():
            yield from _leaves(item, names | {squash(key)})
    elif isinstance(value, list) and value:
        for item in value:
            yield from _leaves(item, names)
    else:
        yield names, value

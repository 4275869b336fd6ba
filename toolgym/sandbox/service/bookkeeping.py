"""Tells the fields that a server keeps by itself, counters and stamps, from what a call wrote.

A field that only looks like a counter, such as `num_seats`, is data on the record that a call names
if any request can write it. An expiry is data if the call sends it or moves it by an amount sent.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from toolgym.runtime.records import dig
from toolgym.runtime.world import same
from toolgym.sandbox.service.values import (
    FieldChange,
    day_of,
    increase,
    is_equivalent,
    is_now,
    moved_by,
)
from toolgym.sandbox.service.writes import Sent
from toolgym.tools.words import squash, words
from toolgym.types import Json

STAMP = "<set by the server>"
"""Stands for a time, an ETag or a revision, which differ each time that an episode is played."""
EVERY_FIELD = "*"
_VERSION_WORDS = {"revision", "rev", "version"}
_STAMP_WORDS = {"updated", "modified", "mtime", "etag", *_VERSION_WORDS}
_EXPIRY_WORDS = {"expires", "expiry", "expiration"}
_READ_COUNTER_WORDS = {"views", "hits"}
_COUNTER_WORDS = {"count", "counter", "cnt", "num", *_READ_COUNTER_WORDS}
_SEQUENCE_WORDS = {"seq", "sequence", "position", "rank"}
# Numbers that stand for something, and count nothing.
_CODE_WORDS = {"id", "status", "state", "type", "kind", "code"}


@dataclass(frozen=True, slots=True)
class Bookkeeping:
    """The rules for one record."""

    collections: Collection[str]
    """The plural words in the spec's paths, which a field such as `open_issues` may count."""
    exact: Collection[str] = ()
    """The fields that the task names. They are never bookkeeping."""
    shuffled: Collection[str] = ()
    """The lists that the server has been seen to return in any order."""
    read_only: Collection[str] = ()
    sent: Sequence[Sent] = ()
    writable: Collection[str] = ()
    """The squashed names that a request can set. Empty unless the call names this record."""
    unexplained: Sequence[Json] = ()
    """An action's values that no ordinary field shows, and that a counter or a stamp may."""

    def steady(self, value: Json, name: str = "") -> Json:
        """The value with `STAMP` for each stamp in it, and its lists in a fixed order."""
        if self._is_exact(name):
            return value
        if isinstance(value, dict):
            return {key: self.steady(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [self.steady(item, name) for item in self._ordered(value, name)]
        return STAMP if self._is_stamp(name, value) else value

    def created(self, record: Json, id_fields: Collection[str]) -> Json:
        """A new record. Its read-only numbers may depend on the order in which it was made."""
        record = self.steady(record)
        for name in self.read_only if isinstance(record, dict) else ():
            value = record.get(name)
            is_needed = name in id_fields or value in self.unexplained
            if self._is_counter(name, value) and not (is_needed or self._is_data(name, 0, value)):
                record = record | {name: STAMP}
        return record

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
        if isinstance(after, dict | list):
            return self.steady(after, name)
        if self._is_data(name, before, after):
            return after
        if after is None and held == STAMP and not self._is_named(" ".join(words(name)[:-1])):
            return held  # Reopening clears the time of closing.
        if self._is_stamp(name, after):
            # `archived: true` may show only as `archived_at`.
            is_asked_for = before is None and self._is_named(" ".join(words(name)[:-1]))
            return STAMP if is_asked_for else held
        is_counted = self._is_counter(name, after) and increase(before, after) is not None
        return held if is_counted else after

    def counts(self, name: str) -> bool:
        """Whether a field's name says that it counts something other than reads and revisions."""
        said = set(words(name))
        others = {"update", "edit", "change"} | _STAMP_WORDS | _READ_COUNTER_WORDS
        return self._has_counter_name(name) and said.isdisjoint(others)

    def _ordered(self, items: list[Json], name: str) -> list[Json]:
        """A server may return a set in any order. A list that was sent keeps its order."""
        if name not in self.shuffled and (self._is_exact(name) or self._is_named(name)):
            return items
        return sorted(items, key=lambda item: (str(dig(item, ["id"])), repr(self.steady(item))))

    def _is_data(self, name: str, before: Json, after: Json) -> bool:
        """Whether a change counts, however much its field looks like a counter or a stamp."""
        if self._is_exact(name) or self._is_sent(name, after):
            return True
        # Any write may move a counter by one, so such a step matches a sent number only by chance.
        if increase(before, after) != 1 and any(
            is_equivalent(value, after) or moved_by(before, after, value)
            for value in self.unexplained
        ):
            return True
        is_writable = squash(name) in self.writable and name not in self.read_only
        return is_writable and not _advances(name, before, after)

    def _is_counter(self, name: str, value: Json) -> bool:
        is_whole = type(value) is int or (isinstance(value, str) and value.isdecimal())
        is_servers = self._has_counter_name(name) or name in self.read_only
        return is_whole and is_servers and _CODE_WORDS.isdisjoint(words(name)[-1:])

    def _has_counter_name(self, name: str) -> bool:
        return any(word in _COUNTER_WORDS or word in self.collections for word in words(name))

    def _is_exact(self, name: str) -> bool:
        return name in self.exact or EVERY_FIELD in self.exact

    def _is_named(self, name: str) -> bool:
        return any(sent.is_for(name) for sent in self.sent)

    def _is_sent(self, name: str, value: Json) -> bool:
        values = [sent.value for sent in self.sent if sent.is_for(name)]
        # A time that was sent may come back in another form.
        if _STAMP_WORDS.isdisjoint(words(name)) and (is_expiry(name) or is_now(value)):
            return bool(values)
        return any(is_equivalent(sent, value) for sent in values)

    def _is_stamp(self, name: str, value: Json) -> bool:
        if type(value) not in (str, int, float):
            return False
        is_like_one = is_expiry(name) or not _STAMP_WORDS.isdisjoint(words(name)) or is_now(value)
        is_explained = any(is_equivalent(sent, value) for sent in self.unexplained)
        return is_like_one and not (is_explained or self._is_sent(name, value))


def is_expiry(name: str) -> bool:
    return not _EXPIRY_WORDS.isdisjoint(words(name))


def is_amount(change: FieldChange) -> bool:
    """Whether a number moved as no revision does, so that it may be a balance."""
    others = _STAMP_WORDS | _SEQUENCE_WORDS | _READ_COUNTER_WORDS
    is_stamp = is_now(change.new) or not others.isdisjoint(words(change.name))
    return increase(change.old, change.new) not in (None, 1) and not is_stamp


def shuffled_lists(first: Json, second: Json, name: str = "") -> Iterator[str]:
    """The fields whose items are the same in both, but in another order."""
    if isinstance(first, dict) and isinstance(second, dict):
        for key in first.keys() & second.keys():
            yield from shuffled_lists(first[key], second[key], key)
    elif isinstance(first, list) and isinstance(second, list):
        is_reordered = first != second and sorted(map(repr, first)) == sorted(map(repr, second))
        if is_reordered:
            yield name


def _advances(name: str, before: Json, after: Json) -> bool:
    """Whether a writable field moved on as a stamp does.

    Many specs use one schema for requests and replies, so `updated_at` and `etag` look writable.
    """
    said, step = set(words(name)), increase(before, after)
    if not after or is_now(after):
        return bool(after)
    if is_expiry(name):
        return day_of(after) is None and str(after) > str(before or "")
    if said & _READ_COUNTER_WORDS:
        return step is not None and step > 0
    if said & _VERSION_WORDS:
        # A release such as 2.1 is data. A revision is the next number, or an opaque token.
        return step == 1 if type(after) is int else "." not in str(after)
    return bool(said & _STAMP_WORDS)

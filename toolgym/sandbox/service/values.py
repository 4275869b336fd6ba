"""Compares the plain values in requests and records: numbers, times and changed fields."""

import math
import re
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from toolgym.runtime.world import same
from toolgym.types import Json

_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,18})?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_HOUR = 3600


class FieldChange(NamedTuple):
    """`old` is None for a value that was added, and `new` for one that was removed."""

    name: str
    old: Json
    new: Json


def changed_fields(before: Json, after: Json, name: str = "") -> Iterator[FieldChange]:
    """Each plain value that differs, at any depth, under the name of the field that holds it."""
    if _is_filled(before, dict) or _is_filled(after, dict):
        old, new = (side if isinstance(side, dict) else {} for side in (before, after))
        for key in {**old, **new}:
            if not (key in old and key in new and same(old[key], new[key])):
                yield from changed_fields(old.get(key), new.get(key), key)
    elif _is_filled(before, list) or _is_filled(after, list):
        old_items, new_items = (side if isinstance(side, list) else [] for side in (before, after))
        if len(old_items) == len(new_items):
            pairs = [p for p in zip(old_items, new_items, strict=True) if not same(*p)]
        else:
            pairs = [(None, item) for item in new_items if item not in old_items]
            pairs += [(item, None) for item in old_items if item not in new_items]
        for old_item, new_item in pairs:
            yield from changed_fields(old_item, new_item, name)
    else:
        yield FieldChange(name, before, after)


def number_of(value: Json) -> float | None:
    """Some servers write numbers as strings."""
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        return float(value) if "." in value else int(value)
    return value if type(value) in (int, float) and abs(value) < 1e300 else None


def increase(before: Json, after: Json) -> float | None:
    """How far a number moved. A missing one counts as zero."""
    old, new = number_of(0 if before is None else before), number_of(after)
    return None if old is None or new is None else new - old


def moved_by(before: Json, after: Json, amount: Json) -> bool:
    """Whether a number moved by this amount, or a date by as many days, weeks, months or years."""
    if not (size := abs(number_of(amount) or 0)):
        return False
    if (step := increase(before, after)) is not None:
        return math.isclose(abs(step), size)
    if (old := day_of(before)) is None or (new := day_of(after)) is None:
        return False
    days = abs(new.toordinal() - old.toordinal())
    months = abs(12 * (new.year - old.year) + new.month - old.month)
    return days in (size, 7 * size) or (old.day == new.day and months in (size, 12 * size))


def time_of(value: Json) -> datetime | None:
    try:
        return datetime.fromisoformat(value) if type(value) is str and _DATE.match(value) else None
    except ValueError:
        return None


def day_of(value: Json) -> datetime | None:
    """A date, or the start or end of one. Any other time may come from the server's clock."""
    moment = time_of(value)
    return moment if moment and f"{moment:%H%M%S}" in ("000000", "235959") else None


def is_now(value: Json) -> bool:
    now = time.time()
    if type(value) in (int, float):
        return any((now - _HOUR) * unit < value < (now + _HOUR) * unit for unit in (1, 1000))
    if (moment := time_of(value)) is None:
        return False
    # Without a zone it may be local time anywhere, or a date alone.
    slack = _HOUR if moment.tzinfo else 36 * _HOUR
    return abs(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - now) < slack


def is_equivalent(sent: Json, stored: Json) -> bool:
    """Equality, apart from the ways in which servers normalise numbers, times and text."""
    if (number := number_of(sent)) is not None:
        return number == number_of(stored)
    if (moment := time_of(sent)) and (stored_moment := time_of(stored)):
        first, second = (m.replace(tzinfo=m.tzinfo or UTC) for m in (moment, stored_moment))
        return first == second
    if isinstance(sent, str) and isinstance(stored, str):
        return sent.strip().casefold() == stored.strip().casefold()
    return same(sent, stored)


def _is_filled(value: Json, kind: type) -> bool:
    return isinstance(value, kind) and bool(value)

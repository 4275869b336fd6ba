"""How far one record has come toward one change that a goal asks for."""

from collections.abc import Sequence
from enum import IntEnum

from toolgym.runtime.records import dig, merged
from toolgym.runtime.world import same
from toolgym.tasks.verifier.equality import Comparer
from toolgym.tasks.verifier.schemas import ITEM, ROOT, Tail
from toolgym.types import Change, Json


class Grade(IntEnum):
    NONE = 0
    """It is not this change, or it holds a wrong value."""
    ON_THE_WAY = 1
    """Nothing in it is wrong, but something is still to be done."""
    MET = 2


def grade_update(change: Change, before: Json, now: Json, comparer: Comparer) -> Grade:
    """For a change that names its record by a key."""
    wanted = _wanted(change, before, now)
    if comparer.equal(now, wanted, before):
        return Grade.MET
    if now is before:
        return Grade.ON_THE_WAY
    stops = [before, *(merged(before, fields) for fields in change.via)]
    return Grade.ON_THE_WAY if _is_between(now, stops, wanted, comparer) else Grade.NONE


def grade_new(change: Change, record: Json, comparer: Comparer) -> Grade:
    """A record is on its way if it has some of the asked values, and the rest are not set yet."""
    fields = change.fields or {}
    if comparer.holds(record, fields):
        return Grade.MET
    if not isinstance(fields, dict) or not _is_unset(
        record, [change.defaults, *change.via], fields, comparer
    ):
        return Grade.NONE
    parts = [*({name: value} for name, value in fields.items()), *change.via]
    return Grade.ON_THE_WAY if any(comparer.holds(record, part) for part in parts) else Grade.NONE


def can_be_redone(change: Change, before: Json, now: Json, comparer: Comparer) -> bool:
    """Whether making a keyed change again would mend its record, as only its fields are wrong."""
    if change.fields is None or now is None:
        return now is not None
    return change.whole or comparer.equal(merged(now, change.fields), merged(before, change.fields))


def _wanted(change: Change, before: Json, now: Json) -> Json:
    if change.fields is None:
        return None
    wanted = change.fields if change.whole else merged(before, change.fields)
    if change.loose and isinstance(now, dict) and isinstance(wanted, dict):
        moved = (n for n in change.loose if n in now and not same(now[n], (before or {}).get(n)))
        return wanted | {name: now[name] for name in moved}
    return wanted


def _is_between(
    now: Json, stops: Sequence[Json], wanted: Json, comparer: Comparer, tail: Tail = ROOT
) -> bool:
    """Whether each field holds the asked value, or one of `stops`, of which the start is first."""
    if any(comparer.equal(now, value, tail=tail) for value in (*stops, wanted)):
        return True
    start = stops[0]
    if isinstance(now, list) and isinstance(wanted, list) and isinstance(start or [], list):
        return _is_partly_edited(now, start or [], wanted, comparer, tail)
    if not isinstance(now, dict) or not isinstance(wanted, dict):
        return False
    if not any(isinstance(stop, dict) for stop in stops):
        return False
    return all(
        _is_between(
            now.get(f), [dig(stop, [f]) for stop in stops], wanted.get(f), comparer, (tail[1], f)
        )
        for f in {**(start if isinstance(start, dict) else {}), **now}
    )


def _is_unset(
    value: Json, stops: Sequence[Json], wanted: Json, comparer: Comparer, tail: Tail = ROOT
) -> bool:
    """Whether each asked field of a new record is right, blank, or at one of `stops`."""
    if isinstance(wanted, dict) and isinstance(value, dict):
        return all(
            _is_unset(
                value.get(field),
                [dig(stop, [field]) for stop in stops],
                item,
                comparer,
                (tail[1], field),
            )
            for field, item in wanted.items()
        )
    if value is None or comparer.holds(value, wanted, tail):
        return True
    are_lists = isinstance(value, list) and isinstance(wanted, list)
    if are_lists and _is_partly_edited(value, [], wanted, comparer, tail):
        return True
    return any(comparer.equal(value, stop, tail=tail) for stop in stops)


def _is_partly_edited(
    now: list[Json], start: list[Json], wanted: list[Json], comparer: Comparer, tail: Tail
) -> bool:
    """Whether a list has had some of its additions and removals, and no others."""

    def is_in(item: Json, items: list[Json]) -> bool:
        return any(comparer.holds(item, other, (tail[1], ITEM)) for other in items)

    kept = [item for item in start if is_in(item, wanted)]
    is_whole = len(now) >= len(wanted) and all(is_in(item, wanted) for item in now)
    return (
        not is_whole  # All of the items are there, so it is their order or number that is wrong.
        and all(is_in(item, start) or is_in(item, wanted) for item in now)
        and all(is_in(item, now) for item in kept)
    )

"""The changes that reference calls made, as a goal that any route to the same state meets."""

import re
from collections.abc import Mapping, Sequence

from toolgym._io import jsontext
from toolgym.runtime.records import dig, id_text, merged, without
from toolgym.runtime.simulator import CALL_LOG
from toolgym.runtime.world import SCRATCH, same
from toolgym.types import Call, Change, Json
from toolgym.world.resources import Resource
from toolgym.world.state import WorldState


def changes_made(
    world: WorldState, later: WorldState, calls: Sequence[Call], known: Mapping[str, Resource]
) -> list[Change]:
    """`later` is the world after the same calls at another time.

    What differs between the two comes from the clock or from chance, and is not asked for.
    """
    said = jsontext.dumps([call.arguments for call in calls])
    changes = []
    for (table, key), now in world.changed.items():
        before, twin = world.original(table, key), later.record(table, key)
        if table == SCRATCH or same(before, now):
            continue
        if twin is None and before is None:  # Its key came by chance too.
            new = [k for t, k in world.changed if t == table and world.original(t, k) is None]
            twins = [k for t, k in later.changed if t == table and later.original(t, k) is None]
            twin = later.record(table, dict(zip(new, twins, strict=False)).get(key, key))
        loose = tuple(_difference(now, twin)) if _are_records(now, twin) else ()
        if now is None:
            changes.append(Change(table, key))
        elif before is None and isinstance(now, dict):
            changes.append(_creation(table, key, now, loose, said, known.get(table)))
        else:
            fields = _difference(before, now) if _are_records(before, now) else now
            whole = not same(merged(before, fields), now)
            changes.append(Change(table, key, now if whole else fields, whole=whole, loose=loose))
    return changes


def _creation(
    table: str, key: str, record: Json, loose: tuple[str, ...], said: str, resource: Resource | None
) -> Change:
    """An id that the server chose depends on the order of the calls, so it is not asked for."""
    parent, _, own = key.rpartition("/")
    holders: Sequence[tuple[str, ...]]
    if resource:
        holders = [resource.id_path] if resource.id_path else []
    else:
        holders = [(name,) for name, value in record.items() if id_text(value) == own][:1]
    named = re.search(rf"(?<![\w.]){re.escape(own)}(?![\w.])", said) is not None
    if named and not holders and table != CALL_LOG:
        return Change(table, key, record, whole=True, loose=loose)
    for path in holders:
        if not named and dig(record, path) is not None:
            record = without(record, path)
    # The first field tells an unfinished record from a stray one, so given texts lead.
    names = sorted(
        (name for name in record if name not in loose),
        key=lambda name: not (isinstance(record[name], str) and record[name] in said),
    )
    within = f"{parent}/" if parent and resource else ""
    return Change(table, None, {name: record[name] for name in names}, within=within)


def _are_records(*values: Json) -> bool:
    return all(isinstance(value, dict) for value in values)


def _difference(before: dict[str, Json], now: dict[str, Json]) -> dict[str, Json]:
    return {n: value for n, value in now.items() if n not in before or not same(before[n], value)}

"""Spells out what the simulator keeps only as notes, such as cascades and cleared references."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from toolgym.runtime.records import dig, key_parts, make_key, placed
from toolgym.runtime.simulator.model import Reference, Table
from toolgym.runtime.simulator.store import NOTE, hangs_on, listed
from toolgym.runtime.world import SCRATCH
from toolgym.types import Json, Tables
from toolgym.world.state import Address

TableLookup = Callable[[str], Table | None]
"""The model of a table, if the simulator keeps it."""


def notes_in(stored: Tables) -> dict[Address, Json]:
    notes = (
        (k.removeprefix(NOTE), n) for k, n in stored.get(SCRATCH, {}).items() if k.startswith(NOTE)
    )
    return {(key.partition("/")[0], key.partition("/")[2]): note for key, note in notes}


def as_shown(stored: Tables, tables: TableLookup) -> dict[Address, Json]:
    """The records that the API shows otherwise than they are stored. None is one that is gone."""
    notes = notes_in(stored)
    shown = {
        (name, key): note["record"]
        for (name, key), note in notes.items()
        if "record" in note and key not in stored.get(name, ())
    }
    deleted = [address for address, note in notes.items() if "is_deleted" in note]
    shown |= dict.fromkeys(deleted)
    for name, key in deleted:
        if table := tables(name):
            shown |= dict.fromkeys(_hanging_on(name, table, key, stored, shown))
            for other, reference in table.referrers:
                if reference.on_delete == "clear":
                    shown |= _cleared(sibling(name, table, other), reference, key, stored, shown)
    return shown


def sibling(name: str, table: Table, other: str) -> str:
    """Another table of the same pack, with the pack's name in front if `name` has it."""
    return name.removesuffix(table.name) + other


def referred(reference: Reference, key: str, record: Json) -> Iterator[tuple[Json, str]]:
    """Each item of a reference, with the key that it names. A copy of a record names none."""
    scope = key_parts(key)[: reference.depth]
    for item in listed(dig(record, reference.path)):
        yield item, "" if isinstance(item, dict | list) else make_key([*scope, item])


def with_items(record: Json, reference: Reference, items: Sequence[Json]) -> Json:
    """`record`, with only these of a reference's items."""
    held = dig(record, reference.path)
    if len(items) == len(listed(held)):
        return record
    return placed(record, reference.path, [*items] if isinstance(held, list) else None)


def _hanging_on(
    name: str, table: Table, key: str, stored: Tables, shown: Mapping[Address, Json]
) -> Iterator[Address]:
    for dependent in table.dependents:
        other = sibling(name, table, dependent.table)
        for each in [*stored.get(other, ()), *(k for of, k in shown if of == other)]:
            if hangs_on(dependent, each, key):
                yield other, each


def _cleared(
    name: str, reference: Reference, target: str, stored: Tables, shown: Mapping[Address, Json]
) -> dict[Address, Json]:
    cleared = {}
    for key, held in stored.get(name, {}).items():
        record = shown.get((name, key), held)
        items = [item for item, named in referred(reference, key, record) if named != target]
        if (after := with_items(record, reference, items)) is not record:
            cleared[name, key] = after
    return cleared

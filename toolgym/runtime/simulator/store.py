"""The tables as the service shows them.

A table holds what calls wrote. What follows from a write, such as a moved timestamp or a cascade,
is a note in the scratch table. Counts and embedded records are worked out when they are shown.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from toolgym.runtime.records import dig, id_text, key_parts, make_key, placed, without
from toolgym.runtime.simulator.expressions import Row, evaluate
from toolgym.runtime.simulator.model import (
    AUTHORED,
    Dependent,
    Path,
    Reference,
    Related,
    Subset,
    Table,
)
from toolgym.runtime.world import SCRATCH, World, key_order

NOTE = "_note/"
"""Starts a note's key. A note has any of `is_deleted`, `serial`, `fields`, `former_keys`, and the
`record` of a child that came with its parent."""
_NO_NOTE: dict[str, Any] = {}


class Store:
    """It serves one call."""

    def __init__(self, world: World, tables: Iterable[Table]) -> None:
        self.world = world
        self.tables = {table.name: table for table in tables}
        self._notes = world.view(SCRATCH)
        self._groups: dict[tuple[str, Path | int], dict[str, list[Row]]] = {}

    def is_authored(self, table: str) -> bool:
        return table in self._notes.get(AUTHORED, ())

    def note(self, table: str, key: str) -> dict[str, Any]:
        return self._notes.get(f"{NOTE}{table}/{key}", _NO_NOTE) if self._notes else _NO_NOTE

    def notes(self, table: str = "") -> dict[str, dict[str, Any]]:
        """Those of a table by key, or else all of them."""
        start = f"{NOTE}{table}/" if table else NOTE
        return {k[len(start) :]: note for k, note in self._notes.items() if k.startswith(start)}

    def write(self, table: str, key: str, record: Any) -> None:
        self.world.write(table, key, record)
        self._groups.clear()

    def write_note(self, table: str, key: str, note: dict[str, Any] | None) -> None:
        self.write(SCRATCH, f"{NOTE}{table}/{key}", note)
        self._notes = self.world.view(SCRATCH)

    def record(self, table: str, key: str) -> Any:
        """As it is stored. Its ancestors are not looked at."""
        record, note = self.world.view(table).get(key), self.note(table, key)
        if not note:
            return record
        return None if note.get("is_deleted") else note.get("record") if record is None else record

    def row(self, table: Table, key: str) -> Row | None:
        record = self.record(table.name, key)
        if record is None:
            return None
        if table.subset and self.note(table.subset.table, original_key(table.subset, key)).get(
            "is_deleted"
        ):
            return None
        return Row(table, key, record)

    def rows(self, table: Table, scope: Sequence[Any] = ()) -> list[Row]:
        """In the order of their creation. A None in `scope` matches any ancestor."""
        stored = self.world.view(table.name)
        keys = sorted(stored, key=_seeded_order if table.depth else key_order)
        notes = self.notes(table.name) if self._notes else {}
        if notes:
            keys += [key for key in notes if key not in stored]
            keys.sort(key=lambda key: notes.get(key, _NO_NOTE).get("serial", 0))
        if table.depth:
            wanted = [(n, make_key([part])) for n, part in enumerate(scope) if part is not None]
            keys = [
                key
                for key, parts in ((key, key.split("/")) for key in keys)
                if all(parts[n : n + 1] == [part] for n, part in wanted)
                if all(self.holder(o.tables, "/".join(parts[: o.depth])) for o in table.owners)
            ]
        if not (notes or table.subset):
            return [Row(table, key, stored[key]) for key in keys]
        return [row for row in (self.row(table, key) for key in keys) if row]

    def holder(self, tables: Iterable[str], key: str) -> str | None:
        """The first of the tables that has a record under this key."""
        return next((table for table in tables if self.record(table, key) is not None), None)

    def find(
        self, table: Table, scope: Sequence[Any], value: Any, aliases: Sequence[Path]
    ) -> Row | None:
        """The record that `value` names: by its id, by one of `aliases`, or as a copy of it."""
        if isinstance(value, dict):
            names = (dig(value, path) for path in (table.key or ("id",), *aliases))
            value = next((name for name in names if name is not None), None)
        if not isinstance(value, (str, int, float)):
            return None
        text = id_text(value)
        if row := self.row(table, make_key([*scope, value])):
            return row
        rows = self.rows(table, scope) if aliases else ()
        return next((r for p in aliases for r in rows if id_text(self.field(r, p)) == text), None)

    def targets(self, row: Row, reference: Reference) -> list[Row]:
        table, scope = self.tables[reference.table], key_parts(row.key)[: reference.depth]
        values = listed(dig(row.record, reference.path))
        return [row for row in (self.find(table, scope, value, ()) for value in values) if row]

    def shown(self, row: Row, is_listed: bool = False) -> Any:
        """The whole record. In a list, those that it embeds are cut down to their summaries."""
        table, record = row.table, self._with_notes(row)
        if table.subset and (original := self._original(row)):
            return {**self.shown(original, is_listed), **record}
        for reference in table.references:
            if reference.is_embedded and dig(record, reference.path) is not None:
                record = self._with_records(row, record, reference, is_listed)
            elif self._notes and dig(record, reference.path) is not None:
                record = self._with_ids(row, record, reference)
        for path, expression in table.computed:
            if dig(record, path) is None:
                value = evaluate(expression, row, self)
                if is_listed and isinstance(expression, Related) and isinstance(value, dict):
                    value = _summary(self.tables[expression.tables[0]], value)
                record = record if value is None else placed(record, path, value)
        return record

    def field(self, row: Row, path: Path) -> Any:
        record = self._with_notes(row)
        if not path:
            return _plain(row.table, record)
        for reference in row.table.references if self._notes else ():
            if reference.path == path and dig(record, path) is not None:
                return dig(self._with_ids(row, record, reference), path)
        if (value := dig(record, path)) is not None:
            return value
        if row.table.subset and (original := self._original(row)):
            return self.field(original, path)
        computed = next((e for place, e in row.table.computed if place == path), None)
        return dig(row.table.blank, path) if computed is None else evaluate(computed, row, self)

    def related(self, row: Row, link: Related) -> Row | None:
        if link.reference is not None:
            table, record_id = self.tables[link.tables[0]], dig(row.record, link.reference)
            return self.find(table, key_parts(row.key)[: table.depth], record_id, ())
        key = "/".join(row.key.split("/")[: self.tables[link.tables[0]].depth + 1])
        holder = self.holder(link.tables, key)
        return self.row(self.tables[holder], key) if holder else None

    def dependents(self, row: Row, table: str, reference: Path | None) -> list[Row]:
        """The children in a table, or its records whose reference names this one."""
        by = row.table.depth + 1 if reference is None else reference
        if (table, by) not in self._groups:
            groups = self._groups[table, by] = {}
            link = next((r for r in self.tables[table].references if r.path == reference), None)
            for other in self.rows(self.tables[table]):
                prefix = "/".join(other.key.split("/")[: row.table.depth + 1])
                for key in referred_keys(other.key, other.record, link) if link else [prefix]:
                    groups.setdefault(key, []).append(other)
        return self._groups[table, by].get(row.key, [])

    def _with_notes(self, row: Row) -> Any:
        record = row.record
        for path, value in self.note(row.table.name, row.key).get("fields", ()):
            record = without(record, path) if value is None else placed(record, path, value)
        return record

    def _original(self, row: Row) -> Row | None:
        subset = row.table.subset
        return subset and self.row(self.tables[subset.table], original_key(subset, row.key))

    def _with_ids(self, row: Row, record: Any, reference: Reference) -> Any:
        """Less those that a deletion has cleared."""
        if reference.on_delete != "clear":
            return record
        value, scope = dig(record, reference.path), key_parts(row.key)[: reference.depth]
        items = [
            item
            for item in listed(value)
            if isinstance(item, (dict, list))
            or not self.note(reference.table, make_key([*scope, item])).get("is_deleted")
        ]
        return placed(record, reference.path, shaped_like(value, items))

    def _with_records(self, row: Row, record: Any, reference: Reference, is_listed: bool) -> Any:
        value, scope = dig(record, reference.path), key_parts(row.key)[: reference.depth]
        items = []
        for item in listed(value):
            if isinstance(item, (dict, list)):  # A start state may hold a copy of the record.
                items.append(item)
            elif target := self.row(self.tables[reference.table], make_key([*scope, item])):
                fields = self.field(target, ())
                items.append(_summary(target.table, fields) if is_listed else fields)
        return placed(record, reference.path, shaped_like(value, items))


def written_changes(changes: tuple[Any, ...]) -> tuple[Any, ...]:
    """A call's changes, each as (table, key, record), less the notes."""
    written = []
    for table, key, record in changes:
        if not (key.startswith(NOTE) and table.endswith(SCRATCH)):
            written.append((table, key, record))
        elif len(changes) == 1 and record and "is_deleted" in record:  # It was only a note.
            name, _, key = key[len(NOTE) :].partition("/")
            written.append((table.removesuffix(SCRATCH) + name, key, None))
    return tuple(written)


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def referred_keys(key: str, record: Any, reference: Reference) -> list[str]:
    scope, values = key_parts(key)[: reference.depth], listed(dig(record, reference.path))
    return [make_key([*scope, value]) for value in values if not isinstance(value, (dict, list))]


def original_key(subset: Subset, key: str) -> str:
    parts = key.split("/")
    return "/".join([*(parts[n] for n in subset.positions if n < len(parts)), parts[-1]])


def hangs_on(dependent: Dependent, key: str, target: str) -> bool:
    """Whether a record of a dependent table is under the one at `target`, or stands for it."""
    if dependent.subset:
        return original_key(dependent.subset, key) == target
    return f"{key}/".startswith(f"{target}/")


def shaped_like(value: Any, items: list[Any]) -> Any:
    """As a list if `value` is one."""
    return items if isinstance(value, list) else next(iter(items), None)


def _seeded_order(key: str) -> list[tuple[int, str]]:
    return [key_order(part) for part in key.split("/")]


def _plain(table: Table, record: Any) -> Any:
    """Less its embedded records, which stop one level down."""
    for reference in table.references:
        record = without(record, reference.path) if reference.is_embedded else record
    return record


def _summary(table: Table, record: Any) -> Any:
    return {name: record[name] for name in table.summary if name in record} or record

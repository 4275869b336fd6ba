"""Inserts, updates and deletes records, under their tables' constraints."""

from __future__ import annotations

import time
import zlib
from collections.abc import Collection, Sequence
from typing import Any

from toolgym.runtime.records import dig, id_text, key_parts, make_key, placed, without
from toolgym.runtime.simulator.expressions import Row, evaluate
from toolgym.runtime.simulator.model import Dependent, Path, Reference, Stamp, Table
from toolgym.runtime.simulator.refusals import Refusal, missing
from toolgym.runtime.simulator.store import Store, hangs_on, listed, referred_keys, shaped_like
from toolgym.runtime.world import same

_UNSET = (None, "", 0)


class Writer:
    def __init__(self, store: Store) -> None:
        self._store, self._world = store, store.world

    def draft(self, table: Table, scope: Sequence[Any], record_id: Any, record: Any) -> Row:
        """A new record with its ids and times, not yet stored. An open ancestor is in `record`."""
        ids = list(scope)
        for path, _ in table.computed:
            record = without(record, path)
        for path, position in table.inherited:
            ids[position] = dig(record, path) if ids[position] is None else ids[position]
            record = placed(record, path, ids[position])
        for position in reversed(range(len(ids) - 1) if table.ids.collection else ()):
            if ids[position] is None and ids[position + 1]:  # A resource name holds its parent's.
                ids[position] = ids[position + 1].rsplit("/", 2)[0]
        if None in ids:
            raise Refusal("invalid", f"The call does not say where the {table.noun} belongs.")
        for owner in (owner for owner in table.owners if scope[owner.depth - 1] is None):
            is_known = self._store.holder(owner.tables, make_key(ids[: owner.depth]))
            if not is_known and any(map(self._world.has, owner.tables)):
                raise Refusal("invalid", missing(owner.noun, ids[owner.depth - 1]).text)
        if table.subset:
            ids.append(self._member_id(table, ids, record_id, record))
        elif not table.is_singleton:
            if record_id is None and table.key:
                record_id = dig(record, table.key)
            ids.append(self._new_id(table, ids, record_id))
        if table.key and not table.is_singleton:
            record = placed(record, table.key, ids[-1])
        for stamp in table.stamps:
            if isinstance(stamp.event, str) and dig(record, stamp.path) is None:
                record = placed(record, stamp.path, self._time(stamp))
        return self._resolved(Row(table, make_key(ids), record), None)

    def insert(self, row: Row) -> Row:
        table, store = row.table, self._store
        self._claim(table, row.key)
        self._check_unique(row, None)
        store.write(table.name, row.key, row.record)
        serial = 1 + max((note.get("serial", 0) for note in store.notes().values()), default=0)
        fields = [*self._generated(row, serial), *self._stamped(row, None)]
        store.write_note(table.name, row.key, {"serial": serial, "fields": fields})
        for initial in table.initial:
            if evaluate(initial.when, row, store):
                child = store.tables[initial.table]
                record = child.blank
                for path, expression in initial.fields:
                    record = placed(record, path, evaluate(expression, row, store))
                new = self.draft(child, key_parts(row.key), None, record)
                note = {"serial": serial, "fields": self._generated(new, serial)}
                store.write_note(child.name, new.key, {**note, "record": new.record})
        return row

    def update(self, before: Row, record: Any) -> Row:
        """Stores `record` in place of `before`'s. A new id moves all that hangs on it."""
        table, store, key = before.table, self._store, before.key
        for path in _kept_by_server(table):
            record = _restored(record, path, before.record)
        for stamp in table.stamps:
            if stamp.event == "create" and dig(record, stamp.path) is None:
                record = _restored(record, stamp.path, before.record)
        if table.key and not table.is_singleton:
            new_id = dig(record, table.key)
            if new_id is None or make_key([new_id]) == key.rpartition("/")[2]:
                record = _restored(record, table.key, before.record)
            else:
                key = make_key([*key_parts(key)[:-1], new_id])
        row = self._resolved(Row(table, key, record), before)
        if same(row.record, before.record):
            return before
        self._check_unique(row, before)
        if key != before.key:
            self._claim(table, key)
            self._move(before, row)
        store.write(table.name, key, row.record)
        if stamped := self._stamped(row, before):
            note, paths = store.note(table.name, key), [path for path, _ in stamped]
            kept = [entry for entry in note.get("fields", ()) if list(entry[0]) not in paths]
            store.write_note(table.name, key, {**note, "fields": kept + stamped})
        return row

    def delete(self, row: Row) -> None:
        self._cascade(row)
        self._store.write(row.table.name, row.key, None)

    def _cascade(self, row: Row) -> None:
        table, store = row.table, self._store
        blockers: list[tuple[str, Path | None]] = [(name, None) for name in table.blockers]
        blockers += [(n, ref.path) for n, ref in table.referrers if ref.on_delete == "refuse"]
        for name, path in blockers:
            # Seeded records know nothing of those that a person wrote.
            is_stranger = store.is_authored(table.name) and not store.is_authored(name)
            users = store.dependents(row, name, path)
            if any(not is_stranger or store.note(name, user.key) for user in users):
                noun = store.tables[name].noun
                raise Refusal("conflict", f"The {table.noun} is still used by a {noun}.")
        cascades = [(n, ref.path) for n, ref in table.referrers if ref.on_delete == "cascade"]
        dependents = [
            other for name, path in cascades for other in store.dependents(row, name, path)
        ]
        initial = {n: v for n, v in store.note(table.name, row.key).items() if n == "record"}
        store.write_note(table.name, row.key, {"is_deleted": True, **initial})
        for other in dependents:
            if store.row(other.table, other.key):
                self._cascade(other)

    def _resolved(self, row: Row, before: Row | None) -> Row:
        """With the id of each record that it newly refers to, however the call named that."""
        record = row.record
        for reference in row.table.references:
            value = dig(record, reference.path)
            held = dig(before.record if before else row.table.blank, reference.path)
            if value is not None and not same(value, held):
                ids = [self.target_id(row, reference, item, listed(held)) for item in listed(value)]
                if reference.is_embedded:
                    ids = [i for n, i in enumerate(ids) if i not in _UNSET and i not in ids[:n]]
                record = placed(record, reference.path, shaped_like(value, ids))
        return row._replace(record=record)

    def target_id(
        self, row: Row, reference: Reference, value: Any, held: Collection[Any] = ()
    ) -> Any:
        if value in _UNSET or value in held:
            return value
        table = self._store.tables[reference.table]
        scope = key_parts(row.key)[: reference.depth]
        if target := self._store.find(table, scope, value, reference.aliases):
            is_as_sent = not reference.is_embedded and not isinstance(value, dict)
            return value if is_as_sent else _id_of(target)
        # A task's start state may leave the whole table out, and only mention ids of it.
        if reference.is_checked and self._world.has(table.name):
            raise Refusal("invalid", f"{reference.path[0]}: {missing(table.noun, value).text}")
        return value

    def _member_id(self, table: Table, scope: Sequence[Any], record_id: Any, record: Any) -> Any:
        assert table.subset
        whole = self._store.tables[table.subset.table]
        outer = [scope[position] for position in table.subset.positions]
        value = record if record_id is None else record_id
        if original := self._store.find(whole, outer, value, table.subset.aliases):
            return _id_of(original)
        if record_id is None or self._world.has(whole.name):
            raise missing(whole.noun, record_id)
        return record_id

    def _check_unique(self, row: Row, before: Row | None) -> None:
        table = row.table
        for paths in table.unique:
            values = [dig(row.record, path) for path in paths]
            is_unset = not any(values) and values == [dig(table.blank, path) for path in paths]
            if is_unset or any(value in (None, "") for value in values):
                continue
            if before and same(values, [dig(before.record, path) for path in paths]):
                continue
            for other in self._store.rows(table, key_parts(row.key)[: table.depth]):
                is_itself = before is not None and other.key == before.key
                if not is_itself and same(values, [dig(other.record, path) for path in paths]):
                    held = " and ".join(f"{p[-1]} {v!r:.200}" for p, v in zip(paths, values))
                    raise Refusal("conflict", f"Another {table.noun} already has the {held}.")

    def _claim(self, table: Table, key: str) -> None:
        """Frees a key of all that a deleted record with the same id has left."""
        store = self._store
        if store.row(table, key):
            which = "" if table.is_singleton else f" {key_parts(key)[-1]!r}"
            raise Refusal("conflict", f"The {table.noun}{which} already exists.")
        if store.note(table.name, key).get("is_deleted"):
            self._redirect(table, key, None)

    def _move(self, before: Row, row: Row) -> None:
        table, store = before.table, self._store
        note = store.note(table.name, before.key)
        former_keys = [*note.get("former_keys", ()), before.key]
        store.write_note(table.name, row.key, {**note, "former_keys": former_keys})
        store.write_note(table.name, before.key, None)
        store.write(table.name, before.key, None)
        self._redirect(table, before.key, row)

    def _redirect(self, table: Table, old_key: str, row: Row | None) -> None:
        """Moves the descendants of a key, and the references to it, to `row`. None drops them."""
        store = self._store
        for dependent in table.dependents:
            keys = {**self._world.view(dependent.table), **store.notes(dependent.table)}
            for key in (key for key in keys if hangs_on(dependent, key, old_key)):
                if dependent.subset:
                    new_key = row and make_key([*key_parts(key)[:-1], _id_of(row)])
                else:
                    new_key = row and row.key + key[len(old_key) :]
                self._rekey(dependent, key, new_key, row and _id_of(row))
        old_id, new_ids = old_key.rpartition("/")[2], [_id_of(row)] if row else []
        for name, reference in table.referrers:
            is_followed = row is not None or reference.on_delete == "clear"
            for key, record in list(self._world.view(name).items()) if is_followed else ():
                if old_key in referred_keys(key, record, reference):
                    value = dig(record, reference.path)
                    ids = [
                        new
                        for item in listed(value)
                        for new in (new_ids if make_key([item]) == old_id else [item])
                    ]
                    store.write(name, key, placed(record, reference.path, shaped_like(value, ids)))

    def _rekey(self, dependent: Dependent, key: str, new_key: str | None, new_id: Any) -> None:
        store, name = self._store, dependent.table
        record, note = self._world.view(name).get(key), store.note(name, key)
        store.write(name, key, None)
        store.write_note(name, key, None)
        if new_key:
            for path in (path for path in dependent.paths if dig(record, path) is not None):
                record = placed(record, path, new_id)
            store.write(name, new_key, record)
            store.write_note(name, new_key, note or None)

    def _new_id(self, table: Table, scope: Sequence[Any], chosen: Any) -> Any:
        """As on a real server, a deleted record's id is not given out again."""
        start = "/".join(filter(None, [*map(id_text, scope[-1:]), table.ids.collection, ""]))
        if table.ids.collection and chosen is not None:
            return f"{start}/{id_text(chosen).rpartition('/')[2]}"
        if chosen is not None:
            return chosen
        keys = [*self._world.view(table.name), *self._store.notes(table.name)]
        if not table.ids.pool:
            siblings = [key_parts(key) for key in keys if key.rpartition("/")[0] == make_key(scope)]
            return 1 + max((int(ids[-1]) for ids in siblings if ids[-1].isdecimal()), default=0)
        taken = {key.rpartition("/")[2] for key in keys}
        first = zlib.crc32(self._world.seed.encode())
        for attempt in range(len(table.ids.pool) + len(taken) + 1):
            value = _drawn(table.ids.pool, first, attempt)
            value = f"{start}/{value}" if table.ids.collection else value
            if make_key([value]) not in taken:
                break
        return value

    def _generated(self, row: Row, serial: int) -> list[Any]:
        return [
            [list(path), _drawn(pool, 0, serial)]
            for path, pool in row.table.generated
            if dig(row.record, path) is None
        ]

    def _stamped(self, row: Row, before: Row | None) -> list[Any]:
        """The times that this write sets or clears. One that the call itself wrote stands."""
        fields = []
        for stamp in row.table.stamps:
            time_now: Any = self._time(stamp)
            if isinstance(stamp.event, str):
                fields += [[list(stamp.path), time_now]] * (stamp.event == "write" and bool(before))
                continue
            written = dig(row.record, stamp.path)
            holds = bool(evaluate(stamp.event, row, self._store))
            if not same(written, before and dig(before.record, stamp.path)):
                fields.append([list(stamp.path), written])
            elif holds != bool(before and evaluate(stamp.event, before, self._store)):
                fields.append([list(stamp.path), time_now if holds else None])
        return fields

    def _time(self, stamp: Stamp) -> Any:
        now = self._world.now
        return now if stamp.is_unix else time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(now))


def _id_of(row: Row) -> Any:
    """With the type that the record gives it."""
    held = dig(row.record, row.table.key) if row.table.key else None
    return key_parts(row.key)[-1] if held is None else held


def _drawn(pool: Sequence[Any], first: int, attempt: int) -> Any:
    value = pool[(first + attempt) % len(pool)]
    if attempt < len(pool):
        return value
    return max(pool) + attempt if isinstance(value, int) else f"{value}{attempt}"


def _kept_by_server(table: Table) -> list[Path]:
    """An update cannot write these, so a record that is read and sent back stays the same."""
    paths = [stamp.path for stamp in table.stamps if stamp.event == "write"]
    return paths + [path for path, _ in (*table.computed, *table.generated)]


def _restored(record: Any, path: Path, stored: Any) -> Any:
    value = dig(stored, path)
    return without(record, path) if value is None else placed(record, path, value)

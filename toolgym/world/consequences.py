"""A turn's changes as the API shows them, so that a write is judged alike whatever followed."""

from collections.abc import Iterator, Sequence

from toolgym.runtime.records import dig, placed
from toolgym.runtime.simulator.model import Path, Reference, Table
from toolgym.runtime.simulator.store import NOTE, original_key
from toolgym.runtime.world import SCRATCH, same
from toolgym.types import Change, Json, Tables
from toolgym.world.shown import TableLookup, as_shown, notes_in, referred, sibling, with_items
from toolgym.world.state import Address, WorldState

_TAKER = "%new"
"""Ends the id of a record that has taken the old key of a renamed one. No real id can end so."""


def has_consequences(
    world: WorldState, tables: TableLookup, changes: Sequence[Change] = ()
) -> bool:
    """Whether the simulator has deleted or renamed anything, or is to delete anything."""
    notes = [note for (table, _), note in world.changed.items() if table == SCRATCH]
    for note in (*notes, *world.start.get(SCRATCH, {}).values()):
        if type(note) is dict and ("is_deleted" in note or "former_keys" in note):
            return True
    return any(c.fields is None and c.key and tables(c.table) for c in changes)


def only_deletes(world: WorldState, changes: Sequence[Change]) -> bool:
    """Whether a goal only deletes from one table, and nothing else has happened or followed."""
    table, changed = changes[0].table if changes else "", world.changed
    keys = [c.key for c in changes if c.table == table and c.fields is None and type(c.key) is str]
    deleted = [key for key in keys if changed.get((table, key), {}) is None]
    notes = (changed.get((SCRATCH, f"{NOTE}{table}/{key}")) for key in deleted)
    is_all = len(keys) == len(changes) and len(changed) == 2 * len(deleted)
    return is_all and all(note == {"is_deleted": True} for note in notes)


class Consequences:
    """In `world`, each record is under the key that it had at the start, whatever it is called now.

    A field that has only followed its target, through a rename or a deletion, is as it was.
    """

    def __init__(
        self, stored: WorldState, tables: TableLookup, changes: Sequence[Change] = ()
    ) -> None:
        self._stored, self._tables, current = stored, tables, stored.current()
        self._asked = {(c.table, c.key): c.fields for c in changes if type(c.key) is str}
        self._to_delete = {address for address, fields in self._asked.items() if fields is None}
        self._old_notes, self._notes = notes_in(stored.start), notes_in(current)
        earlier, shown = as_shown(stored.start, tables), as_shown(current, tables)
        self.world = WorldState(stored.seed, _with(stored.start, earlier))
        self._now = {address: stored.record(*address) for address in earlier}
        self._now |= stored.changed | shown
        self._vacated = set[Address]()
        self._vacated = {old for old in self._moves() if self.world.original(*old) is not None}
        self.moved = self._moves()
        """Where each record of `world` that has another key by now is stored."""
        self._restate_renames()
        self.world.changed = self._now | dict.fromkeys(self.moved.values())
        self.world.changed |= {old: self._now[new] for old, new in self.moved.items()}
        self._add_initial_records()
        for address, record in self.world.changed.items():
            if record is not None and (table := tables(address[0])):
                self.world.changed[address] = self._settled(address, table, record)

    def is_excused(self, address: Address) -> bool:
        """Whether a record is deleted that goes anyway with another, which is or is to be."""
        return self.world.record(*address) is None and self._goes_with_another(address)

    def stored_at(self, address: Address) -> Address:
        """Where a record of `world` is stored, or was when it was deleted."""
        name, key = address
        if address in self.moved or not (table := self._tables(name)):
            return self.moved.get(address, address)
        for owner in reversed([*_owners(name, table, key)]):
            if owner in self.moved:
                return name, self.moved[owner][1] + key[len(owner[1]) :]
        return address

    def _moves(self) -> dict[Address, Address]:
        living = (address for address, record in self._now.items() if record is not None)
        return {(n, old): (n, key) for n, key in living if (old := self._old_key(n, key)) != key}

    def _restate_renames(self) -> None:
        """A goal may state a rename as a deletion and a creation."""
        for name, old in self._to_delete & self.moved.keys():
            if (new_id := _last(self.moved[name, old][1])) != _last(old):
                new = old.removesuffix(_last(old)) + new_id + _TAKER
                self.moved[name, new] = self.moved.pop((name, old))
                if (name, old) not in self.moved.values():
                    self._now[name, old] = None

    def _old_key(self, name: str, key: str) -> str:
        if not (table := self._tables(name)):
            return key
        old = key
        for owner, start in _owners(name, table, key):
            if (old_start := self._old_key(owner, start)) != start:
                old = old_start + key[len(start) :]
        if table.is_singleton:
            return old
        scope = old[: old.rfind("/") + 1]
        if table.subset:
            whole = sibling(name, table, table.subset.table), original_key(table.subset, key)
            return scope + _last(self._old_key(*whole))
        note = self._notes.get((name, key), {})
        ids = [*map(_last, note.get("former_keys", ())), _last(key)]
        for count, old_id in enumerate(ids):
            old_note = self._old_notes.get((name, scope + old_id), {})
            is_same = old_note.get("serial") == note.get("serial")
            is_same &= [*map(_last, old_note.get("former_keys", ()))] == ids[:count]
            if is_same and self.world.original(name, scope + old_id) is not None:
                return scope + old_id
        return old + _TAKER if (name, old) in self._vacated else old

    def _add_initial_records(self) -> None:
        """One that came with a new parent is no change, but its deletion is."""
        initial = {}
        for (name, key), note in self._notes.items():
            if "record" not in note or (name, key) in self._old_notes:
                continue
            owners = _owners(name, table, key) if (table := self._tables(name)) else ()
            is_orphan = any(self._now.get(owner, {}) is None for owner in owners)
            if not is_orphan and self._stored.record(name, key) is None:
                address = name, self._old_key(name, key)
                initial[address] = note["record"]
                self.world.changed.setdefault(address, None)
        self.world.start = _with(self.world.start, initial)

    def _settled(self, address: Address, table: Table, now: Json) -> Json:
        (name, key), stored_key = address, self.moved.get(address, address)[1]
        before, asked = self.world.original(*address), self._asked.get(address)
        for path, _ in table.inherited if before is not None and key != stored_key else ():
            now = now if _has(asked, path) else _with_value(now, path, dig(before, path))
        if table.subset and table.key and before is not None and key != stored_key:
            now = _with_value(now, table.key, dig(before, table.key))
        for reference in table.references:
            path, target = reference.path, sibling(name, table, reference.table)
            if reference.path == table.key:
                continue
            held = [named for _, named in referred(reference, key, before)]
            items = [
                (item, named and self._old_key(target, named))
                for item, named in referred(reference, stored_key, now)
            ]
            held = [named for named in held if not self._is_cleared(reference, (target, named))]
            items = [
                (i, named) for i, named in items if not self._is_cleared(reference, (target, named))
            ]
            is_as_asked = _has(asked, path) and same(dig(asked, path), dig(now, path))
            has_followed = (
                before is not None and all(held) and held == [named for _, named in items]
            )
            if has_followed and not is_as_asked:
                now = _with_value(now, path, dig(before, path))
            elif not is_as_asked:
                now = with_items(now, reference, [item for item, _ in items])
        return now

    def _is_cleared(self, reference: Reference, target: Address) -> bool:
        is_doomed = target in self._to_delete or self._is_deleted(target)
        return reference.on_delete == "clear" and is_doomed and self._tables(target[0]) is not None

    def _is_deleted(self, address: Address) -> bool:
        return self.world.record(*address) is None and self.world.original(*address) is not None

    def _goes_with_another(self, address: Address) -> bool:
        reached = [address]
        for name, key in reached:
            for other in self._depends_on(name, key):
                if other in reached or not self._tables(other[0]):
                    continue
                # Only a call's own deletion counts, or a ring of cascades would excuse itself.
                is_deleted = self._is_deleted(other)
                if other in self._to_delete or (is_deleted and self._stored.record(*other) is None):
                    return True
                is_as_before = same(self.world.record(*other), self.world.original(*other))
                if is_deleted or (is_as_before and other not in self._asked):
                    reached.append(other)
        return False

    def _depends_on(self, name: str, key: str) -> Iterator[Address]:
        """The records that this one could not outlive at the start."""
        if not (table := self._tables(name)):
            return
        yield from _owners(name, table, key)
        if table.subset:
            yield sibling(name, table, table.subset.table), original_key(table.subset, key)
        for reference in (r for r in table.references if r.on_delete == "cascade"):
            for _, named in referred(reference, key, self.world.original(name, key)):
                yield sibling(name, table, reference.table), named


def _owners(name: str, table: Table, key: str) -> Iterator[Address]:
    """Where each of a record's ancestors may be, the outermost first."""
    for owner in table.owners:
        start = "/".join(key.split("/")[: owner.depth])
        yield from ((sibling(name, table, other), start) for other in owner.tables)


def _with(tables: Tables, records: dict[Address, Json]) -> Tables:
    return WorldState("", tables, records).current()


def _last(key: str) -> str:
    return key.rpartition("/")[2]


def _has(fields: Json, path: Path) -> bool:
    outer = dig(fields, path[:-1])
    return isinstance(outer, dict) and path[-1] in outer


def _with_value(record: Json, path: Path, value: Json) -> Json:
    return record if same(dig(record, path), value) else placed(record, path, value)

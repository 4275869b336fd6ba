"""A world as its API shows it, so that a write is judged alike whatever followed from it.

The simulator stores a rename as a deletion and a creation, and a cascade only as a note.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from toolgym.runtime.records import dig, key_parts, make_key, placed
from toolgym.runtime.simulator.model import Path, Reference, Table
from toolgym.runtime.simulator.store import NOTE, listed, original_key, referred_keys
from toolgym.runtime.world import SCRATCH, same
from toolgym.types import Change, Json
from toolgym.world.state import Address, WorldState

TableLookup = Callable[[str], Table | None]
"""The model of a table, if the simulator keeps it."""


def has_consequences(world: WorldState, changes: Sequence[Change] = ()) -> bool:
    """Whether anything is deleted or renamed, or is to be deleted."""
    for (table, key), record in world.changed.items():
        if record is None or (table == SCRATCH and key.startswith(NOTE) and _is_marked(record)):
            return True
    return any(change.fields is None and change.key for change in changes)


def is_gone(world: WorldState, address: Address) -> bool:
    """Whether the simulator has deleted a record, though it may still be in its table."""
    return "is_deleted" in (world.record(SCRATCH, f"{NOTE}{address[0]}/{address[1]}") or ())


class Consequences:
    """In `world`, a renamed record and its descendants are back under their old keys.

    Records that went with a deleted one are gone from it, and references to one are cleared,
    wherever a call wrote them or one of `changes` asks about them.
    """

    def __init__(
        self, stored: WorldState, tables: TableLookup, changes: Sequence[Change] = ()
    ) -> None:
        self._stored, self._tables = stored, tables
        self._asked = {(c.table, c.key): c for c in changes if type(c.key) is str}
        self._to_delete = {address for address, c in self._asked.items() if c.fields is None}
        self._notes = {
            _address(key): note
            for (table, key), note in stored.changed.items()
            if table == SCRATCH and key.startswith(NOTE) and note
            if not same(note, stored.original(table, key))
        }
        self._gone = {address for address, note in self._notes.items() if "is_deleted" in note}
        self._deleted = {address for address, row in stored.changed.items() if row is None}
        self._renamed = dict(self._renames())
        self._deleted -= self._renamed.keys()
        self.moved: dict[Address, Address] = {}
        """Where each record that is back under an old key is stored."""
        self.world = WorldState(stored.seed, dict(stored.start), dict(stored.changed))
        self._move_back()
        self._add_initial_records()
        self._remove_gone_records()
        for address in [*self.world.changed, *self._asked]:
            self._settle_references(address)

    def is_excused(self, address: Address) -> bool:
        """Whether a record is deleted that goes anyway with another, which is or is to be."""
        return self.world.record(*address) is None and self._goes_with(
            address, self._to_delete | self._deleted, self.world.original
        )

    def _renames(self) -> Iterator[tuple[Address, str]]:
        """Each record of the start that has another key now, with that key."""
        stored = self._stored
        for (table, key), note in self._notes.items():
            for former in note.get("former_keys", ()):
                serial = dig(stored.original(SCRATCH, f"{NOTE}{table}/{former}"), ["serial"])
                if stored.original(table, former) is not None and serial == note.get("serial"):
                    # A record that has taken the old key since is told apart by its values.
                    taker = self._notes.get((table, former), {})
                    if former != key and (not taker or "former_keys" in taker):
                        yield (table, former), key
                    break

    def _move_back(self) -> None:
        for name, key in self._stored.changed if self._renamed else ():
            if self._stored.changed[name, key] is None or not (table := self._tables(name)):
                continue
            old = self._former_key(name, table, key)
            # A goal may state a rename as a deletion and a creation.
            is_restated = (name, old) in self._to_delete and (name, old) in self._renamed
            if old != key and not is_restated:
                self.moved[name, old] = name, key
        changed = self.world.changed
        changed.update(dict.fromkeys(self.moved.values()))
        changed.update({old: self._stored.changed[new] for old, new in self.moved.items()})

    def _former_key(self, name: str, table: Table, key: str) -> str:
        formers = {(of, new): old for (of, old), new in self._renamed.items()}
        if (name, key) in formers:
            return formers[name, key]
        former = key
        for owner in table.owners:
            start = "/".join(key.split("/")[: owner.depth])
            for other in _siblings(name, table, owner.tables):
                former = (
                    formers[other, start] + key[len(start) :]
                    if (other, start) in formers
                    else former
                )
        if table.subset:
            whole = _siblings(name, table, [table.subset.table])[0]
            if old := formers.get((whole, original_key(table.subset, key))):
                former = f"{former.rpartition('/')[0]}/{old.rpartition('/')[2]}".lstrip("/")
        return former

    def _add_initial_records(self) -> None:
        """A record that came with its parent is in no table, so its deletion would not show."""
        start = self.world.start
        for (table, key), note in self._notes.items():
            is_at_stake = (table, key) in self._gone or (table, key) in self._to_delete
            if "record" in note and is_at_stake and self.world.original(table, key) is None:
                start[table] = {**start.get(table, {}), key: note["record"]}

    def _remove_gone_records(self) -> None:
        stored, world = self._stored, self.world
        for address in [*world.changed, *self._asked] if self._gone else ():
            where = self.moved.get(address, address)
            if where in self._gone or self._goes_with(where, self._gone, stored.record):
                world.changed[address] = None
        # A cascade counts by itself once the record that caused it has been made again.
        for address in self._gone - world.changed.keys() - {*self.moved.values()}:
            if not self._goes_with(address, self._deleted, world.original):
                world.changed[address] = None

    def _settle_references(self, address: Address) -> None:
        """A field that has only followed its target gets its old value, unless it is asked for."""
        name, key = address
        before, now = self.world.original(*address), self.world.record(*address)
        if before is None or now is None or not (table := self._tables(name)):
            return
        asked = self._asked[address].fields if address in self._asked else None
        stored_key = self.moved.get(address, address)[1]
        for path, _ in table.inherited if address in self.moved else ():
            now = now if _has(asked, path) else _with_value(now, path, dig(before, path))
        for reference in table.references:
            path, values = reference.path, partial(self._standing, name, table, reference)
            doomed = self._gone | self._to_delete
            is_followed = same(values(key, before, doomed, True), values(stored_key, now, doomed))
            if is_followed and not _has(asked, path):
                now = _with_value(now, path, dig(before, path))
            else:
                now = _with_value(now, path, values(stored_key, now, self._gone))
        if now is not self.world.record(*address):
            self.world.changed[address] = now

    def _standing(
        self,
        name: str,
        table: Table,
        reference: Reference,
        key: str,
        record: Json,
        deleted: Collection[Address],
        renames: bool = False,
    ) -> Json:
        """A reference's value, less what these deletions clear. It may follow `renames`."""
        value, target = dig(record, reference.path), _siblings(name, table, [reference.table])[0]
        scope, kept = key_parts(key)[: reference.depth], []
        for item in listed(value):
            address = target, "" if isinstance(item, dict | list) else make_key([*scope, item])
            if renames and address in self._renamed:
                new_id = key_parts(self._renamed[address])[-1]
                kept.append(int(new_id) if type(item) is int and new_id.isdecimal() else new_id)
            elif reference.on_delete != "clear" or not (
                self._is_among(address, deleted)
                or self._goes_with(address, deleted, self.world.original)
            ):
                kept.append(item)
        return kept if isinstance(value, list) else next(iter(kept), None)

    def _goes_with(
        self, address: Address, deleted: Collection[Address], read: Callable[[str, str], Json]
    ) -> bool:
        """Whether deleting the others among these records takes this one away."""
        reached = [address]
        for name, key in reached:
            for other in self._depends_on(name, key, read(name, key)):
                if other not in reached:
                    if self._is_among(other, deleted):
                        return True
                    reached.append(other)
        return False

    def _is_among(self, address: Address, deleted: Collection[Address]) -> bool:
        return address in deleted and self._tables(address[0]) is not None

    def _depends_on(self, name: str, key: str, record: Json) -> Iterator[Address]:
        if not (table := self._tables(name)):
            return
        for owner in table.owners:
            start = "/".join(key.split("/")[: owner.depth])
            yield from ((other, start) for other in _siblings(name, table, owner.tables))
        if table.subset:
            yield _siblings(name, table, [table.subset.table])[0], original_key(table.subset, key)
        for reference in (r for r in table.references if r.on_delete == "cascade"):
            target = _siblings(name, table, [reference.table])[0]
            yield from ((target, other) for other in referred_keys(key, record, reference))


def _is_marked(note: Json) -> bool:
    return "is_deleted" in note or "former_keys" in note


def _address(note_key: str) -> Address:
    table, _, key = note_key.removeprefix(NOTE).partition("/")
    return table, key


def _siblings(name: str, table: Table, others: Sequence[str]) -> list[str]:
    """Other tables of the same pack, with its name in front if this one's has it."""
    return [name.removesuffix(table.name) + other for other in others]


def _has(fields: Json, path: Path) -> bool:
    outer = dig(fields, path[:-1])
    return isinstance(outer, dict) and path[-1] in outer


def _with_value(record: Json, path: Path, value: Json) -> Json:
    return record if same(dig(record, path), value) else placed(record, path, value)

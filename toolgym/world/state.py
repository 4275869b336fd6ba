"""The host's copy of an episode's world: its start, and the changes that calls have made."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from toolgym.types import Json, Tables

Address = tuple[str, str]
"""Where a record is: its table and its key."""


@dataclass(slots=True, eq=False, weakref_slot=True)
class WorldState:
    """Verifiers and snapshots read this, so neither needs the sandbox.

    Tables join `start` when a call first needs them. No table or record is edited in place.
    """

    seed: str
    start: Tables
    changed: dict[Address, Json] = field(default_factory=dict)

    def original(self, table: str, key: str) -> Json:
        return self.start.get(table, {}).get(key)

    def record(self, table: str, key: str) -> Json:
        address = table, key
        return self.changed[address] if address in self.changed else self.original(table, key)

    def apply(self, changes: Iterable[tuple[str, str, Json]]) -> None:
        for table, key, record in changes:
            self.changed[table, key] = record

    def current(self) -> Tables:
        if not self.changed:
            return self.start
        touched = {table for table, _ in self.changed}
        tables = {n: dict(rows) if n in touched else rows for n, rows in self.start.items()}
        for (table, key), record in self.changed.items():
            if record is None:
                tables.get(table, {}).pop(key, None)
            else:
                tables.setdefault(table, {})[key] = record
        return tables

    def since(self, earlier: Mapping[Address, Json]) -> "WorldState":
        """A view in which the `earlier` changes are part of the start."""
        start = WorldState(self.seed, self.start, dict(earlier)).current()
        return WorldState(self.seed, start, self.changed)

    def copy(self) -> "WorldState":
        return WorldState(self.seed, dict(self.start), dict(self.changed))

"""The state of an episode's world, with a part for each of its task's packs."""

from collections.abc import Iterable
from dataclasses import dataclass

from toolgym.runtime.simulator.store import NOTE
from toolgym.runtime.world import SCRATCH
from toolgym.tasks.namespace import Namespace
from toolgym.types import Json, Tables
from toolgym.world.state import WorldState


@dataclass(frozen=True, slots=True)
class Worlds:
    """Each pack's tools see only its own part, so two packs may both have a table `users`."""

    by_pack: dict[str, WorldState]

    @classmethod
    def of(cls, names: Namespace, seed: str, start: Tables) -> "Worlds":
        packs = names.packs.items()
        return cls({name: WorldState(seed, names.tables_of(pack, start)) for name, pack in packs})

    def apply(self, names: Namespace, changes: Iterable[tuple[str, str, Json]]) -> None:
        for table, key, record in changes:
            pack, local = names.split(table)
            self.by_pack[pack.name].changed[local, key] = record

    def joined(self) -> WorldState:
        """All of the parts under the task's names, for reading."""
        first = next(iter(self.by_pack.values()))
        if len(self.by_pack) == 1:
            return first
        joined = WorldState(first.seed, {})
        for pack, world in self.by_pack.items():
            joined.start |= {f"{pack}.{table}": rows for table, rows in world.start.items()}
            joined.changed |= {
                (f"{pack}.{table}", key): record
                for (table, key), record in world.changed.items()
                if table != SCRATCH
            }
            joined.changed |= {
                (SCRATCH, f"{NOTE}{pack}.{key.removeprefix(NOTE)}"): note
                for (table, key), note in world.changed.items()
                if table == SCRATCH and key.startswith(NOTE)
            }
        return joined

    def copy(self) -> "Worlds":
        return Worlds({name: world.copy() for name, world in self.by_pack.items()})

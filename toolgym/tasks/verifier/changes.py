"""Compares a world with a goal: which of the asked changes are made, and which others stand.

Only the state counts, so any route to it passes.
"""

from fnmatch import fnmatchcase
from typing import NamedTuple

from toolgym.runtime.world import SCRATCH, same
from toolgym.tasks import variables
from toolgym.tasks.verifier.equality import Comparers
from toolgym.tasks.verifier.grading import Grade, grade_update
from toolgym.tasks.verifier.pairing import Search
from toolgym.types import Change, Goal, Json
from toolgym.world.consequences import Consequences, has_consequences, only_deletes
from toolgym.world.shown import TableLookup
from toolgym.world.state import Address, WorldState


class GoalStatus(NamedTuple):
    """Where a goal stands."""

    met: tuple[bool, ...] = ()
    """Whether each of its changes is made."""
    records: tuple[Address | None, ...] = ()
    """For each change, the record that is it, or is on its way there."""
    unrequested: frozenset[Address] = frozenset()
    """Changed records that no change accounts for. Changing one is harm."""
    not_new: frozenset[Address] = frozenset()
    """Some of those that look new where they are stored, as a renamed one does, but are not."""

    @property
    def is_complete(self) -> bool:
        return all(self.met) and not self.unrequested


_UNTOUCHED = GoalStatus()


def assess(
    world: WorldState, goal: Goal, comparers: Comparers, tables: TableLookup | None = None
) -> GoalStatus:
    """Any variable that is left in `goal` stands for one of its own new records.

    With the simulator's `tables`, what follows from a deletion or a rename is taken into account.
    """
    if not (world.changed or goal.changes):
        return _UNTOUCHED
    status = _compare(world, goal, comparers)
    if not (tables and world.changed and has_consequences(world, tables, goal.changes)):
        return status
    if not status.unrequested and only_deletes(world, goal.changes):  # The commonest case.
        return status
    consequences = Consequences(world, tables, goal.changes)
    met, records, unrequested, _ = _compare(consequences.world, goal, comparers)
    stored_at, start = consequences.stored_at, consequences.world.original
    return GoalStatus(
        met,
        tuple(address and stored_at(address) for address in records),
        frozenset(stored_at(a) for a in unrequested if not consequences.is_excused(a)),
        frozenset(stored_at(a) for a in unrequested if start(*a) is not None),
    )


def _compare(world: WorldState, goal: Goal, comparers: Comparers) -> GoalStatus:
    differing = {
        address: record
        for address, record in world.changed.items()
        if address[0] != SCRATCH and not same(record, world.original(*address))
    }
    changes = goal.changes
    met: list[bool] = [False] * len(changes)
    records: list[Address | None] = [None] * len(changes)
    undecided, overwritten = [], dict[Address, int]()
    has_names = any(change.name for change in changes)
    if None in differing.values():
        _move_back_rekeyed(differing, world, goal, comparers)
    for index, change in enumerate(changes):
        if type(change.key) is not str or (has_names and variables.has_variables(change.fields)):
            undecided.append(index)
            continue
        address = change.table, change.key
        before = world.original(*address)
        now = differing.get(address, before)
        if grade := grade_update(change, before, now, comparers(change.table)):
            met[index], records[index] = grade is Grade.MET, address
            differing.pop(address, None)
        elif change.fields is None:  # A new record may have been given the deleted one's id.
            overwritten[address] = index
    if not differing:
        return GoalStatus(tuple(met), tuple(records))
    if undecided:
        # Where one record fits several changes, it goes to the one that asks for most.
        undecided.sort(key=lambda index: -len(changes[index].fields or ()))
        versions = {
            address: (None if address in overwritten else world.original(*address), record)
            for address, record in differing.items()
        }
        search = Search([changes[index] for index in undecided], versions, comparers)
        for index, (chosen, grade) in zip(undecided, search.best(), strict=True):
            if chosen:
                met[index], records[index] = grade is Grade.MET, chosen
                del differing[chosen]
            if chosen in overwritten:
                met[overwritten[chosen]], records[overwritten[chosen]] = True, chosen
    unrequested = frozenset(
        address
        for address, record in differing.items()
        if not any(fnmatchcase(address[0], pattern) for pattern in goal.may_change)
        if not comparers(address[0]).equal(record, world.original(*address))
    )
    return GoalStatus(tuple(met), tuple(records), unrequested)


def _move_back_rekeyed(
    differing: dict[Address, Json], world: WorldState, goal: Goal, comparers: Comparers
) -> None:
    """SQL's `REPLACE` gives a row a new rowid. If it is as before, or as asked, it is that row."""
    for address in [address for address, record in differing.items() if record is None]:
        table, before = address[0], world.original(*address)
        if not (comparer := comparers(table)).has_hidden_keys:
            continue
        asked = (change for change in goal.changes if (change.table, change.key) == address)
        if (change := next(asked, None) or Change(table, fields={})).fields is None:
            continue
        for other, record in differing.items():
            is_new = other[0] == table and record is not None and world.original(*other) is None
            if is_new and grade_update(change, before, record, comparer):
                differing[address] = differing.pop(other)
                break


def describe(change: Change) -> str:
    """For messages: the record that a change is about."""
    if change.key is None:
        return f"new record in {change.table}"
    return f"{change.table}/{variables.substitute(change.key, variables.example_of)}"

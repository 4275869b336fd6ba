"""Compares a world with a goal: which asked changes are made, and which others stand."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

from toolgym.runtime.records import dig, merged
from toolgym.runtime.world import SCRATCH, same
from toolgym.tasks.verifier.answers import follows
from toolgym.types import Change, Goal, Json, TextRule
from toolgym.world.state import WorldState

Spot = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Standing:
    """`met` has an entry for each change of the goal. `unasked` records count as harm.

    `unfinished` are new records that are plainly the one asked for, but not yet right.
    """

    met: tuple[bool, ...]
    unasked: frozenset[Spot] = frozenset()
    unfinished: frozenset[Spot] = frozenset()

    @property
    def complete(self) -> bool:
        return all(self.met) and not self.unasked


_UNTOUCHED = Standing(())


def assess(world: WorldState, goal: Goal) -> Standing:
    """Only the state counts, so any route to it passes."""
    if not (world.changed or goal.changes):
        return _UNTOUCHED
    differing = {
        spot: record
        for spot, record in world.changed.items()
        if spot[0] != SCRATCH and not same(record, world.original(*spot))
    }
    met = [False] * len(goal.changes)
    for index, change in enumerate(goal.changes):
        if change.key is not None:
            spot = (change.table, change.key)
            before, now = world.original(*spot), world.record(*spot)
            wanted = _wanted(change, before, now)
            met[index] = same(now, wanted)
            if met[index] or _on_the_way(before, now, wanted):
                differing.pop(spot, None)

    if not differing:
        return Standing(tuple(met))
    creations = [(i, change) for i, change in enumerate(goal.changes) if change.key is None]
    new = [spot for spot in differing if world.original(*spot) is None] if creations else []
    unfinished = set()
    for whole in (True, False):
        for index, change in creations:
            if met[index]:
                continue
            fields = change.fields or {}
            for spot in new:
                there = spot[0] == change.table and spot[1].startswith(change.within)
                record = differing[spot]
                if there and (holds(record, fields) if whole else _begun(record, change)):
                    met[index] = whole
                    unfinished |= set() if whole else {spot}
                    new.remove(spot)
                    del differing[spot]
                    break
    unasked = [s for s in differing if not any(fnmatchcase(s[0], p) for p in goal.may_change)]
    return Standing(tuple(met), frozenset(unasked), frozenset(unfinished))


def _begun(record: Json, change: Change) -> bool:
    """Whether a new record has some of the asked values, and the rest not set yet."""

    def unset(held: Json, wanted: Json, default: Json) -> bool:
        if isinstance(wanted, dict) and isinstance(held, dict):
            return all(unset(held.get(n), v, dig(default, [n])) for n, v in wanted.items())
        return held is None or same(held, default) or holds(held, wanted)

    fields = change.fields or {}
    some = any(holds(record, {name: value}) for name, value in fields.items())
    return some and unset(record, fields, change.defaults)


def _wanted(change: Change, before: Json, now: Json) -> Json:
    if change.fields is None:
        return None
    wanted = change.fields if change.whole else merged(before, change.fields)
    if change.loose and isinstance(now, dict):
        moved = (n for n in change.loose if n in now and not same(now[n], (before or {}).get(n)))
        return wanted | {name: now[name] for name in moved}
    return wanted


def holds(record: Json, fields: Json) -> bool:
    """Whether a record has these values, whatever else it has."""
    if isinstance(fields, TextRule):
        return isinstance(record, str) and follows(fields, record)
    if isinstance(fields, dict):
        return isinstance(record, dict) and all(holds(record.get(k), v) for k, v in fields.items())
    if isinstance(fields, list):
        return (
            isinstance(record, list)
            and len(record) == len(fields)
            and all(map(holds, record, fields))
        )
    return same(record, fields)


def can_be_redone(world: WorldState, change: Change) -> bool:
    """Whether making `change` again would mend its record: only the asked fields are wrong."""
    if change.key is None:
        return False
    before, now = world.original(change.table, change.key), world.record(change.table, change.key)
    if change.fields is None or now is None:
        return now is not None
    return change.whole or same(merged(now, change.fields), merged(before, change.fields))


def _on_the_way(before: Json, now: Json, wanted: Json) -> bool:
    """Whether each field holds either its old value or the asked one."""
    if same(now, before) or same(now, wanted):
        return True
    if not all(isinstance(version, dict) for version in (before, now, wanted)):
        return False
    names = before.keys() | now.keys()
    return all(_on_the_way(before.get(n), now.get(n), wanted.get(n)) for n in names) and (
        before.keys() <= now.keys() <= wanted.keys()
    )

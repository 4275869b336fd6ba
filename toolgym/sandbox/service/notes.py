"""What a task tells the mirror of a real server, and what it takes from it."""

from collections.abc import Iterable, Iterator

from toolgym.runtime.simulator.model import CALL_LOG
from toolgym.sandbox.service.mirror import NOTES
from toolgym.types import Call, Change, Goal, Json, Tables
from toolgym.world.state import Address, WorldState


def for_goal(goal: Goal, calls: Iterable[Call]) -> dict[str, list[str]]:
    """What the mirror must know of a goal before its reference calls are played."""
    changes = goal.changes
    notes = {
        "exact": sorted({name for change in changes for name in field_names(change.fields)}),
        "deleted": sorted({change.table for change in changes if change.fields is None}),
        "reference_tools": sorted({call.tool for call in calls if changes}),
    }
    return {name: values for name, values in notes.items() if values}


def logged_calls(unrequested: Iterable[Address], world: WorldState) -> list[Change]:
    """The reference calls that no table shows. A stated goal asks for them too."""
    addresses = sorted(address for address in unrequested if address[0] == CALL_LOG)
    return [Change(CALL_LOG, None, world.record(*address)) for address in addresses]


def with_named_records(start: Tables, goal: Goal) -> Tables:
    """The start state, with a note of the records that each episode must find in it."""
    addresses = [[c.table, c.key] for c in goal.changes if c.key in start.get(c.table, ())]
    notes = start.get(NOTES, {})
    return start | {NOTES: notes | {"named": [*notes.get("named", ()), *addresses]}}


def field_names(value: Json) -> Iterator[str]:
    """The innermost ones, so that naming `data.price` leaves `data.updated` a stamp."""
    for name, item in value.items() if isinstance(value, dict) else ():
        yield from field_names(item) if isinstance(item, dict) and item else [name]

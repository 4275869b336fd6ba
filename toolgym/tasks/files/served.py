"""Refuses a task on a real server whose goal the verifier could not see."""

from collections.abc import Iterator

from toolgym.runtime.simulator.model import CALL_LOG
from toolgym.sandbox.service.bookkeeping import EVERY_FIELD
from toolgym.sandbox.service.mirror import NOTES
from toolgym.sandbox.service.notes import field_names
from toolgym.sandbox.service.redaction import MASK
from toolgym.tasks.files.format import Expectation, Row
from toolgym.tasks.files.reading import Origin
from toolgym.tasks.packs import Pack
from toolgym.tasks.verifier.changes import GoalStatus, describe
from toolgym.types import Goal, Json, Tables
from toolgym.world import matching
from toolgym.world.state import WorldState

_ADVICE = "Name a list that shows it in `server.watch`, or expect only the `calls`."


def notes_for(row: Row) -> dict[str, list[str]]:
    """What the mirror must know of a task before its reference calls are played."""
    stated = [expected for expected in row.all_expectations if expected.states_changes]
    notes = {
        "exact": list(_exact_fields(row)),
        "deleted": sorted({table for expected in stated for table in expected.deleted}),
        "reference_tools": sorted({call.tool for expected in stated for call in expected.calls}),
    }
    return {name: values for name, values in notes.items() if values}


def _exact_fields(row: Row) -> tuple[str, ...]:
    """The fields that a task speaks of, which are judged even if they look like counters."""
    expectations = row.all_expectations
    if any(expected.verifier for expected in expectations):
        return (EVERY_FIELD,)
    records = (record for expected in expectations for _, _, record in _stated(expected))
    return tuple(sorted({name for record in records for name in field_names(record)}))


def require_visible(expected: Expectation, start: Tables, pack: Pack, origin: Origin) -> None:
    assert pack.server
    problems = start.get(NOTES, {}).get("problems", {})
    for part in ("created", "updated", "deleted"):
        for table in getattr(expected, part).keys() - start.keys() - {CALL_LOG}:
            reason = problems.get(table, "the server is read-only")
            raise origin.at(part, table).error(f"this table is not watched, as {reason}. {_ADVICE}")
    for part, table, record in _stated(expected):
        for name in record if isinstance(record, dict) and table != CALL_LOG else ():
            if name in pack.server.ignore:
                raise origin.at(part, table).error(f"{name} is in `server.ignore`. Remove one.")
            if _is_hidden(pack, table, name, start[table]):
                raise origin.at(part, table).error(f"no watched reply shows {name}. {_ADVICE}")


def require_reached(goal: Goal, status: GoalStatus, world: WorldState, origin: Origin) -> None:
    """`world` is as the reference calls left it."""
    if not all(status.met):
        change = goal.changes[status.met.index(False)]
        now = world.record(change.table, change.key) if isinstance(change.key, str) else None
        shown = "" if now is None else f" It is {now!r:.300}."
        raise origin.error(
            f"after the calls, the watched tables do not show the expected {describe(change)}."
            f"{shown} Mend the calls or the expectation."
        )


def _is_hidden(pack: Pack, table: str, name: str, rows: dict[str, Json]) -> bool:
    """Whether a field is masked, or is one that the spec lets be written and never read."""
    values = [row[name] for row in rows.values() if isinstance(row, dict) and name in row]
    if values:
        return all(str(value).startswith(MASK) for value in values)
    resource = pack.watcher.tables[table].resource
    if resource is None or not resource.properties:
        return False
    routes = resource.of_kind("create", "update")
    is_written = any(name in matching.body_properties(pack.spec, route) for route in routes)
    field = resource.properties.get(name)
    return bool(field.main.get("writeOnly")) if field else is_written


def _stated(expected: Expectation) -> Iterator[tuple[str, str, Json]]:
    for table, records in expected.created.items():
        yield from (("created", table, record) for record in records)
    for table, by_key in expected.updated.items():
        yield from (("updated", table, record) for record in by_key.values())

"""Refuses a task on a real server whose goal the verifier could not see."""

from collections.abc import Iterator

from toolgym.runtime.simulator import CALL_LOG
from toolgym.sandbox.service.bookkeeping import EVERY_FIELD
from toolgym.sandbox.service.mirror import NOTES
from toolgym.sandbox.service.redaction import MASK
from toolgym.tasks.files.format import Expectation, Row
from toolgym.tasks.files.reading import Origin
from toolgym.tasks.packs import Pack
from toolgym.tasks.verifier.changes import assess
from toolgym.types import Goal, Json, Tables
from toolgym.world import matching
from toolgym.world.state import WorldState

_ADVICE = "Name a list that shows it in `server.watch`, or expect only the `calls`."


def exact_fields(row: Row) -> tuple[str, ...]:
    """The fields that a task speaks of, which are judged even if they look like counters."""
    expectations = [expected for _, expected in row.expectations]
    if any(expected.verifier for expected in expectations):
        return (EVERY_FIELD,)
    records = (record for expected in expectations for _, _, record in _stated(expected))
    return tuple(sorted({name for record in records for name in _field_names(record)}))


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


def require_reached(goal: Goal, world: WorldState, origin: Origin) -> None:
    """`world` is as the reference calls left it."""
    standing = assess(world, goal)
    if unseen := sorted(key for table, key in standing.unasked if table == CALL_LOG):
        tool = world.record(CALL_LOG, unseen[0])["tool"]
        raise origin.error(f"no watched table shows what {tool} does. {_ADVICE}")
    if not all(standing.met):
        change = goal.changes[standing.met.index(False)]
        what = f"{change.table}/{change.key}" if change.key else f"new record in {change.table}"
        now = world.record(change.table, change.key) if change.key else None
        shown = "" if now is None else f" It is {now!r:.300}."
        raise origin.error(
            f"after the calls, the watched tables do not show the expected {what}.{shown} Mend "
            "the calls or the expectation."
        )


def with_named_records(start: Tables, goal: Goal) -> Tables:
    """The start state, with a note of the records that each episode must find in it."""
    spots = [[c.table, c.key] for c in goal.changes if c.key in start.get(c.table, ())]
    notes = start.get(NOTES, {})
    return start | {NOTES: notes | {"named": [*notes.get("named", ()), *spots]}}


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


def _field_names(value: Json) -> Iterator[str]:
    """The innermost ones, so that naming `data.price` leaves `data.updated` a stamp."""
    for name, item in value.items() if isinstance(value, dict) else ():
        yield from _field_names(item) if isinstance(item, dict) and item else [name]

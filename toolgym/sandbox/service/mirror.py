"""Keeps one episode's world in step with a real service."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from toolgym.runtime.records import dig
from toolgym.runtime.simulator import CALL_LOG
from toolgym.runtime.world import same
from toolgym.sandbox.service.bookkeeping import EVERY_FIELD, Bookkeeping, Written, shuffled_lists
from toolgym.sandbox.service.evidence import Difference, Write
from toolgym.sandbox.service.paging import Unreadable
from toolgym.sandbox.service.watching import Source, Spot, Watcher
from toolgym.types import Call, Json, Result, Tables
from toolgym.world.state import WorldState

NOTES = "_watch"
"""A start table of what a task's episodes must read alike.

`exact` lists the fields that are never taken for bookkeeping, `followed` the records that are
read by themselves, and `named` those that the goal names. `shuffled` lists come in any order.
By table, `problems` says why one is not watched, and `restless` which fields change with no write.
"""


@dataclass(frozen=True, slots=True)
class Mirror:
    """The service as it was last read, after the episode's `writes`."""

    tables: Tables
    followed: frozenset[Spot] = frozenset()
    writes: tuple[Call, ...] = ()

    @classmethod
    def begin(cls, watcher: Watcher, source: Source, world: WorldState) -> "Mirror":
        """Reads the start state into the world. Raises `Unreadable` if the task needs more."""
        notes = world.start.get(NOTES, {})
        followed = frozenset((table, key) for table, key in notes.get("followed", ()))
        reading = watcher.read(source, {}, followed)
        for name, problem in reading.problems.items():
            is_needed = watcher.tables[name].fixed_ids is not None or not reading.tables
            # Its task was made when more could be read, so its goal may not show any more.
            has_shrunk = "problems" in notes and name not in notes["problems"]
            if is_needed or has_shrunk:
                raise Unreadable(problem)
        if "restless" not in notes:
            again = watcher.read(source, reading.tables, followed).tables
            notes = notes | {"shuffled": sorted(set(shuffled_lists(reading.tables, again)))}
            restless = _restless_fields(reading.tables, again, _bookkeeping(watcher, notes))
            notes["restless"] = restless
        bookkeeping, problems = _bookkeeping(watcher, notes), reading.problems.copy()
        for name, rows in reading.tables.items():
            if EVERY_FIELD in notes["restless"].get(name, ()):
                problems[name] = "its records come and go with no write"
            else:
                world.start[name] = {key: bookkeeping.steady(row) for key, row in rows.items()}
        world.start[NOTES] = notes | {"problems": problems}
        return cls(reading.tables, followed)

    def resumed(self, watcher: Watcher, source: Source, world: WorldState) -> "Mirror | None":
        """Of a service that was given the writes again. None if it is in another state."""
        mirror = replace(self, tables=watcher.read(source, self.tables, self.followed).tables)
        bookkeeping = _bookkeeping(watcher, world.start[NOTES])
        return None if _difference(world, self.tables, mirror.tables, bookkeeping) else mirror

    def play(
        self,
        watcher: Watcher,
        source: Source,
        world: WorldState,
        call: Call,
        send: Callable[[], Result],
    ) -> tuple["Mirror", Result]:
        """Makes a write with `send`, and gives its result the changes that it made."""
        write = Write.of(watcher.api.routes[call.tool], call)
        mirror, targets = self._following(watcher, source, world, watcher.targets(call))
        if (result := send()).status == "invalid":
            return mirror, result
        # Also after an error, which may have come halfway.
        created = watcher.created(call, result.reply.get("body")) if result.status == "ok" else []
        followed = mirror.followed | {spot for spot in created if spot[0] in world.start}
        reading = watcher.read(source, mirror.tables, followed)
        if write.route.kind == "delete" and result.status == "ok":
            # Some servers still answer for a deleted record, and only take it off its list.
            for spot in reading.unlisted.intersection(targets):
                reading.tables = _with(reading.tables, spot, None)
        followed = frozenset(spot for spot in followed if _record(reading.tables, spot) is not None)
        bookkeeping = _bookkeeping(watcher, world.start[NOTES], write.written)
        difference = _difference(world, mirror.tables, reading.tables, bookkeeping)
        tables = [table.name for table in watcher.tables_of(call)]
        records = {spot: _record(reading.tables, spot) for spot in targets}
        is_doubtful = (reading.unconfirmed and not write.deletes) or _sets_unreadable(watcher, call)
        is_shown = write.is_shown(difference, records, tables, bookkeeping.exact)
        is_logged = result.status != "error" and (is_doubtful or not is_shown)
        if is_logged or not write.written.has_amount:
            difference = write.without_sums(difference, tables, bookkeeping.exact)
        changes = [(*spot, record) for spot, (_, record) in difference.items()]
        changes += [_logged(world, write)] if is_logged else []
        after = Mirror(reading.tables, followed, (*mirror.writes, call))
        return after, replace(result, changes=tuple(changes))

    def _following(
        self, watcher: Watcher, source: Source, world: WorldState, spots: list[Spot]
    ) -> tuple["Mirror", list[Spot]]:
        """Reads records by themselves before they are written, as a list may hide them or a field.

        Returns the spots at which a change would show.
        """
        mirror, visible = self, []
        for spot in (spot for spot in spots if spot[0] in world.start):
            listed = _record(self.tables, spot)
            if spot in self.followed or watcher.tables[spot[0]].is_singleton:
                visible.append(spot)
                continue
            try:
                detail = watcher.look_up(source, spot)
            except Unreadable:
                visible += [spot] * (listed is not None and not watcher.tables[spot[0]].detail)
                continue
            visible.append(spot)
            tables = mirror.tables
            if detail is not None:
                _reveal(world, spot, _bookkeeping(watcher, world.start[NOTES]).steady(detail))
                tables = _with(tables, spot, _completed(listed, detail))
            mirror = replace(mirror, tables=tables, followed=mirror.followed | {spot})
        return mirror, visible


def _bookkeeping(watcher: Watcher, notes: Json, written: Written | None = None) -> Bookkeeping:
    exact, shuffled = notes.get("exact", ()), notes["shuffled"]
    return Bookkeeping(watcher.collections, exact, shuffled, written or Written())


def _reveal(world: WorldState, spot: Spot, detail: Json) -> None:
    """Adds to the world what was there all along."""
    if world.changed.get(spot) is not None:
        world.changed[spot] = _completed(world.changed[spot], detail)
    if world.original(*spot) is not None or spot not in world.changed:
        world.start.update(_with(world.start, spot, _completed(world.original(*spot), detail)))
        notes = world.start[NOTES]
        world.start[NOTES] = notes | {"followed": [*notes.get("followed", ()), list(spot)]}


def _difference(
    world: WorldState, before: Tables, after: Tables, bookkeeping: Bookkeeping
) -> Difference:
    difference = {}
    for table, rows in after.items():
        old_rows, restless = before.get(table, {}), world.start[NOTES]["restless"].get(table, ())
        for key in () if EVERY_FIELD in restless else {**old_rows, **rows}:
            held = world.record(table, key)
            old, new = (_without(each.get(key), restless) for each in (old_rows, rows))
            if None in (held, old, new):
                record = held if same(old, new) else bookkeeping.steady(new)
            else:
                record = bookkeeping.carried(held, old, new)
            if not same(record, held):
                difference[table, key] = held, record
    return difference


def _restless_fields(
    first: Tables, second: Tables, bookkeeping: Bookkeeping
) -> dict[str, list[str]]:
    """Of two readings with no write between them."""
    restless: dict[str, list[str]] = {}
    for table, rows in first.items():
        names = set() if rows.keys() == second[table].keys() else {EVERY_FIELD}
        for key in rows.keys() & second[table].keys():
            held = bookkeeping.steady(rows[key])
            if isinstance(later := bookkeeping.carried(held, rows[key], second[table][key]), dict):
                names |= {name for name in later if not same(later[name], dig(held, [name]))}
        restless |= {table: sorted(names)} if names else {}
    return restless


def _without(record: Json, names: Collection[str]) -> Json:
    if names and isinstance(record, dict):
        return {name: value for name, value in record.items() if name not in names}
    return record


def _sets_unreadable(watcher: Watcher, call: Call) -> bool:
    """Whether an update sets a field that no read shows, such as a password."""
    route, shapes = watcher.api.routes[call.tool], watcher.api.spec.requests
    if route.kind != "update" or route.operation.body is None:
        return False
    fields = shapes.properties(route.operation.body.schema)
    return any(shapes.main(fields[n]).get("writeOnly") for n in call.arguments.keys() & fields)


def _logged(world: WorldState, write: Write) -> tuple[str, str, Json]:
    entry = {"tool": write.call.tool, "arguments": write.call.arguments}
    if write.route.kind == "update":
        # A goal takes an entry with more arguments for its own, and each sets one more field.
        entry["sets"] = sorted(write.call.arguments)
    return CALL_LOG, str(sum(table == CALL_LOG for table, _ in world.changed)), entry


def _completed(record: Json, detail: Json) -> Json:
    return detail | record if isinstance(record, dict) else detail


def _record(tables: Tables, spot: Spot) -> Json:
    return tables.get(spot[0], {}).get(spot[1])


def _with(tables: Tables, spot: Spot, record: Json) -> Tables:
    """A copy, since a task's episodes share its tables."""
    rows = {key: row for key, row in tables[spot[0]].items() if key != spot[1]}
    return tables | {spot[0]: rows if record is None else rows | {spot[1]: record}}

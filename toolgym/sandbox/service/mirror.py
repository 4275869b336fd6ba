"""Keeps one episode's world in step with a real service."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace

from toolgym.runtime.records import dig
from toolgym.runtime.simulator.model import CALL_LOG
from toolgym.runtime.world import same
from toolgym.sandbox.service.bookkeeping import EVERY_FIELD, Bookkeeping, shuffled_lists
from toolgym.sandbox.service.deletion import flagged, if_alive
from toolgym.sandbox.service.evidence import Evidence
from toolgym.sandbox.service.paging import Unreadable
from toolgym.sandbox.service.side_effects import Difference, without_side_effects
from toolgym.sandbox.service.values import changed_fields
from toolgym.sandbox.service.watching import Source, Spot, Watcher, record_at
from toolgym.sandbox.service.writes import Write
from toolgym.types import Call, Json, Result, Tables
from toolgym.world.state import WorldState

NOTES = "_watch"
"""A start table with notes that make all of a task's episodes read the service alike.

`exact` lists the fields that are never taken for bookkeeping, `followed` the records that are
read one by one, and `named` those that the goal names. `shuffled` lists come in any order.
`deleted` lists the tables from which the task expects a deletion, and `reference_tools` the tools
that its reference calls use.
By table, `problems` says why one is not watched, and `restless` which fields change with no write.
"""


@dataclass(frozen=True, slots=True)
class Mirror:
    """The service as it was last read, after the episode's `writes`.

    `shown_writes` are those whose whole effect showed in the tables.
    """

    tables: Tables
    followed: frozenset[Spot] = frozenset()
    writes: tuple[Call, ...] = ()
    shown_writes: tuple[Call, ...] = ()

    @classmethod
    def begin(cls, watcher: Watcher, source: Source, world: WorldState) -> "Mirror":
        """Reads the start state into the world. Raises `Unreadable` if the task needs more."""
        notes = world.start.get(NOTES, {})
        followed = frozenset((table, key) for table, key in notes.get("followed", ()))
        reading = watcher.read(source, {}, followed)
        for name, problem in reading.problems.items():
            is_users_choice = watcher.tables[name].fixed_ids is not None
            # The task was built when this table could be read, so its goal may depend on it.
            was_readable = "problems" in notes and name not in notes["problems"]
            if is_users_choice or was_readable:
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
                continue
            alive = {key: _alive(notes, name, row) for key, row in rows.items()}
            world.start[name] = {
                k: bookkeeping.steady(v) for k, v in alive.items() if v is not None
            }
        world.start[NOTES] = notes | {"problems": problems}
        return cls(reading.tables, followed)

    def resumed(self, watcher: Watcher, source: Source, world: WorldState) -> "Mirror | None":
        """The mirror of a service that was sent the writes again. None if its state differs."""
        mirror = replace(self, tables=watcher.read(source, self.tables, self.followed).tables)
        return None if _difference(watcher, world, self.tables, mirror.tables) else mirror

    def play(
        self,
        watcher: Watcher,
        source: Source,
        world: WorldState,
        call: Call,
        send: Callable[[], Result],
    ) -> tuple["Mirror", Result]:
        """Makes a write with `send`, and gives its result the changes that it made.

        Those are the records that differ afterwards, less bookkeeping and side effects. If they do
        not show all that the call did, an entry in the call log is one more change. So two routes
        are equal when they leave the same tables, and made the same calls where tables cannot tell.
        """
        write = Write.of(watcher, call, self.tables)
        before, targets = self._following(watcher, source, world, write.targets)
        before, _ = before._following(watcher, source, world, write.listed)
        write = replace(write, targets=targets)
        if (result := send()).status == "invalid":
            return before, result
        # The service is read after an error too, since the call may have failed halfway.
        after = before._after(watcher, source, world, write, result)
        evidence = _evidence(watcher, world, write, before.tables, after.tables)
        changes = [(*spot, record) for spot, (_, record) in evidence.difference.items()]
        if result.status != "error":
            arguments = evidence.arguments_to_log(is_repeat=call in self.shown_writes)
            if arguments is not None:
                changes.append(
                    _log_entry(world, write, source.mask_arguments(call.tool, arguments))
                )
            elif not evidence.unshown_values:
                after = replace(after, shown_writes=(*after.shown_writes, call))
        return after, replace(result, changes=tuple(changes))

    def _after(
        self, watcher: Watcher, source: Source, world: WorldState, write: Write, result: Result
    ) -> "Mirror":
        """Reads the service again, and from now on follows a record that the write created."""
        is_ok = result.status == "ok"
        created = watcher.created(write.call, result.reply.get("body")) if is_ok else []
        followed = self.followed | {spot for spot in created if spot[0] in world.start}
        reading = watcher.read(source, self.tables, followed)
        tables = reading.tables
        if is_ok and write.route.kind == "delete":
            # Some servers still answer for a deleted record, and only take it off its list.
            for spot in reading.unlisted.intersection(write.targets):
                record, exact = record_at(tables, spot), _stated_fields(world.start[NOTES], spot[0])
                changes = changed_fields(record_at(self.tables, spot), record)
                if not any(change.name in exact for change in changes):
                    tables = _with(tables, spot, flagged(record))
        followed = frozenset(spot for spot in followed if record_at(tables, spot) is not None)
        return replace(self, tables=tables, followed=followed, writes=(*self.writes, write.call))

    def _following(
        self, watcher: Watcher, source: Source, world: WorldState, spots: Iterable[Spot]
    ) -> tuple["Mirror", tuple[Spot, ...]]:
        """Reads records one by one before they are written, as a list may hide them or a field.

        Also returns the spots at which a change would show.
        """
        mirror, visible, notes = self, [], world.start[NOTES]
        for spot in (spot for spot in spots if spot[0] in world.start):
            listed, table = record_at(self.tables, spot), watcher.tables[spot[0]]
            if spot in self.followed or table.is_singleton:
                visible.append(spot)
                continue
            try:
                detail = watcher.look_up(source, spot)
            except Unreadable:
                if listed is not None and not table.detail:
                    visible.append(spot)
                continue
            visible.append(spot)
            tables = mirror.tables
            if detail is not None:
                record = _completed(listed, detail)
                tables = _with(tables, spot, record)
                if _alive(notes, spot[0], record) is not None:
                    _reveal(world, spot, _bookkeeping(watcher, notes).steady(detail))
            mirror = replace(mirror, tables=tables, followed=mirror.followed | {spot})
        return mirror, tuple(visible)


def _bookkeeping(watcher: Watcher, notes: Json) -> Bookkeeping:
    return Bookkeeping(watcher.collections, notes.get("exact", ()), notes["shuffled"])


def _stated_fields(notes: Json, table: str) -> Collection[str]:
    """The fields whose new values the task asks for, and that so cannot mean "deleted" to it."""
    return () if table in notes.get("deleted", ()) else tuple(notes.get("exact", ()))


def _alive(notes: Json, table: str, record: Json) -> Json:
    return if_alive(record, _stated_fields(notes, table))


def _evidence(
    watcher: Watcher, world: WorldState, write: Write, before: Tables, after: Tables
) -> Evidence:
    """Counters and stamps count as changes only for an action's values that nothing else shows."""
    notes = world.start[NOTES]
    bookkeeping = _bookkeeping(watcher, notes)
    restless = {name for table in write.tables for name in notes["restless"].get(table, ())}
    is_reference_tool = write.call.tool in notes.get("reference_tools", ())

    def gather(unexplained: Collection[Json]) -> Evidence:
        difference = _difference(watcher, world, before, after, write, unexplained)
        difference = without_side_effects(difference, write, watcher.tables, bookkeeping.exact)
        return Evidence(
            watcher, write, bookkeeping, before, after, difference, restless, is_reference_tool
        )

    evidence = gather(())
    if write.is_action and evidence.unshown_values:
        return gather([sent.value for sent in evidence.unshown_values if sent in write.values])
    return evidence


def _difference(
    watcher: Watcher,
    world: WorldState,
    before: Tables,
    after: Tables,
    write: Write | None = None,
    unexplained: Collection[Json] = (),
) -> Difference:
    notes, difference = world.start[NOTES], {}
    for name, rows in after.items():
        old_rows, restless = before.get(name, {}), notes["restless"].get(name, ())
        table = watcher.tables[name]
        for key in () if EVERY_FIELD in restless else {**old_rows, **rows}:
            old, new = (_without(each.get(key), restless) for each in (old_rows, rows))
            if same(old, new):
                continue
            old, new, held = (
                _alive(notes, name, old),
                _alive(notes, name, new),
                world.record(name, key),
            )
            is_named = write is not None and write.is_about((name, key), old or new)
            bookkeeping = replace(
                _bookkeeping(watcher, notes),
                read_only=table.read_only_fields,
                sent=write.values if write else (),
                writable=watcher.writable_fields if is_named else (),
                unexplained=tuple(unexplained) if is_named or old is None else (),
            )
            if old is None:
                record = bookkeeping.created(new, [path[0] for path in table.id_paths])
            elif None in (held, new):
                record = bookkeeping.steady(new)
            else:
                record = bookkeeping.carried(held, old, new)
            if not same(record, held):
                difference[name, key] = held, record
    return difference


def _reveal(world: WorldState, spot: Spot, detail: Json) -> None:
    """Adds to the world the fields that a record had from the start, and that its list hid."""
    if world.changed.get(spot) is not None:
        world.changed[spot] = _completed(world.changed[spot], detail)
    if world.original(*spot) is not None or spot not in world.changed:
        world.start.update(_with(world.start, spot, _completed(world.original(*spot), detail)))
        notes = world.start[NOTES]
        world.start[NOTES] = notes | {"followed": [*notes.get("followed", ()), list(spot)]}


def _restless_fields(
    first: Tables, second: Tables, bookkeeping: Bookkeeping
) -> dict[str, list[str]]:
    """By table, the fields that differ between two readings with no write between them."""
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


def _log_entry(
    world: WorldState, write: Write, arguments: dict[str, Json]
) -> tuple[str, str, Json]:
    entry: dict[str, Json] = {"tool": write.call.tool, "arguments": arguments}
    if write.route.kind == "update":
        # A goal accepts an entry with extra arguments, but in an update each sets another field.
        entry["sets"] = sorted(arguments)
    return CALL_LOG, str(sum(table == CALL_LOG for table, _ in world.changed)), entry


def _completed(record: Json, detail: Json) -> Json:
    return detail | record if isinstance(record, dict) else detail


def _with(tables: Tables, spot: Spot, record: Json) -> Tables:
    """A copy, since a task's episodes share its tables."""
    rows = {key: row for key, row in tables[spot[0]].items() if key != spot[1]}
    return tables | {spot[0]: rows if record is None else rows | {spot[1]: record}}

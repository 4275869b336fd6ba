"""Makes an entry into a task, by playing its reference calls in the sandbox."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from toolgym._io import jsontext
from toolgym.errors import suggest
from toolgym.runtime.programs import FILES
from toolgym.runtime.records import id_text
from toolgym.runtime.world import EPOCH
from toolgym.sandbox.service.mirror import NOTES
from toolgym.tasks.files import derive, people, served, sql, states
from toolgym.tasks.files.entries import Entry
from toolgym.tasks.files.format import TEXT, AnswerRule, Expectation, TextRules
from toolgym.tasks.files.reading import Origin
from toolgym.tasks.files.states import Start
from toolgym.tasks.packs import Pack
from toolgym.tasks.verifier.changes import assess
from toolgym.types import (
    STEP_SECONDS,
    Answer,
    Call,
    Change,
    Forbidden,
    Goal,
    Json,
    Result,
    Tables,
    Task,
    TextRule,
)
from toolgym.world.state import WorldState

Execute = Callable[[Pack, WorldState, Call, int], Result]
"""Runs one call in the sandbox at the given time. It leaves the world as it was."""

WORLD_SEED = "file"


class Builder:
    """A task is built when it is first drawn, and kept, so that a large file opens at once."""

    def __init__(self, execute: Execute) -> None:
        self._execute = execute
        self._tasks: dict[Entry, Task] = {}
        self._scripted: dict[tuple[Start, tuple[str, ...]], Tables] = {}

    def task(self, entry: Entry) -> Task:
        if entry not in self._tasks:
            row, tables = entry.row, self._tables(entry)
            ways = []
            for place, expected in row.expectations:
                ways.append(self._way(entry, tables, expected, entry.origin.at(*place)))
                tables = ways[-1].state  # Each way's goal needs the records that its calls reached.
            self._tasks[entry] = replace(
                ways[0],
                state=tables,
                alternatives=tuple(ways[1:]),
                forbidden=tuple(Forbidden(**dict(rule)) for rule in row.forbidden),
                tools=row.tools,
                customer=people.customer_of(row.customer),
                reviewer=people.reviewer_of(row.reviewer),
            )
        return self._tasks[entry]

    def _tables(self, entry: Entry) -> Tables:
        start, pack, seed = entry.start, entry.pack, entry.row.seed
        exact = served.exact_fields(entry.row) if pack.server else ()
        if start.script and (start, exact) not in self._scripted:
            notes = {NOTES: {"exact": list(exact)}} if exact else {}
            world = WorldState(WORLD_SEED, start.tables | notes)
            result = self._execute(pack, world, start.script, EPOCH)
            if result.status != "ok":
                raise start.origin.error(f"the script fails: {_reason(result)} Mend it.")
            world.apply(result.changes)
            self._scripted[start, exact] = world.current()
        tables = self._scripted.get((start, exact), start.tables)
        # Tables are seeded when a call reaches them, but what a goal reads must be there at once.
        needed = set()
        for _, expected in entry.row.expectations:
            needed |= {*expected.updated, *expected.deleted}
            needed |= {*states.resources(pack)} if expected.verifier else set()
        missing = [r for n, r in states.resources(pack).items() if n in needed - tables.keys()]
        if missing and pack.api and seed is not None:
            return tables | pack.api.seeding(seed).tables(missing)
        return tables | {resource.table: {} for resource in missing} if missing else tables

    def _way(self, entry: Entry, tables: Tables, expected: Expectation, origin: Origin) -> Task:
        calls = tuple(Call(call.tool, call.arguments) for call in expected.calls)
        worlds, results = self._play(entry, tables, calls, 0)
        for n, (call, result) in enumerate(zip(expected.calls, results, strict=True)):
            if result.status != ("error" if call.fails else "ok"):
                problem = (
                    "this call succeeds. Remove `fails`."
                    if result.status == "ok"
                    else f"this call fails: {_reason(result)} Mend the call or the start state, "
                    "or add `fails: true` if that is meant."
                )
                raise origin.at("calls", n).error(problem)
        # The goal compares records with their start, so what the calls seeded is kept.
        played = worlds[-1].start if worlds and worlds[-1].changed else tables
        if entry.pack.server:
            served.require_visible(expected, played, entry.pack, origin)
        changes = _stated(expected, played if entry.pack.server else tables, entry.pack, origin)
        if worlds and worlds[-1].changed:
            tables = played
            if not changes and not expected.verifier:
                later = self._play(entry, tables, calls, 86_400 * 400 + 3_661)[0][-1]
                api = entry.pack.api
                known = {own.table: own for own in api.resources if own.routes} if api else {}
                changes = derive.changes_made(worlds[-1], later, calls, known)
        rule = expected.answer or AnswerRule()
        free = expected.may_change
        if free is None:
            free = ("*",) if expected.verifier and not changes else ()
        judged = changes or rule.judges or expected.verifier
        text = _text_rule(rule, rule.example)
        goal = Goal(
            _answer(rule),
            _attributed(changes, worlds),
            expected.outcome,
            text=None if text == TextRule() else text,
            check=entry.verifiers.get(expected.verifier or ""),
            may_change=free,
            replies=() if judged else tuple(jsontext.shorten(r.reply) for r in results),
        )
        if entry.pack.server:
            if expected.states_changes and worlds:
                served.require_reached(goal, worlds[-1], origin)
            tables = served.with_named_records(tables, goal)
        failing = frozenset(n for n, call in enumerate(expected.calls) if call.fails)
        row = entry.row
        return Task(
            row.instruction, goal, calls, tables, row.seed, world_seed=WORLD_SEED, failing=failing
        )

    def _play(
        self, entry: Entry, tables: Tables, calls: Sequence[Call], delay: int
    ) -> tuple[list[WorldState], list[Result]]:
        """The world after each call, and each result."""
        world, worlds, results = WorldState(WORLD_SEED, dict(tables)), [], []
        for n, call in enumerate(calls):
            result = Result("ok", None)  # Talking changes nothing in the world.
            if call.tool in entry.pack.operations:
                entry.pack.prepare(world, call.tool, entry.row.seed)
                result = self._execute(entry.pack, world, call, EPOCH + delay + n * STEP_SECONDS)
            results.append(result)
            world.apply(result.changes)
            worlds.append(world.copy())
        return worlds, results


def _reason(result: Result) -> str:
    reply = result.reply
    return f"{reply.get('error', reply) if isinstance(reply, dict) else reply!s:.300}"


def _answer(rule: AnswerRule) -> Answer | None:
    def text(value: Json) -> str:
        return jsontext.dumps(value) if isinstance(value, bool) else id_text(value)

    value = rule.equals
    if isinstance(value, list):
        value = tuple(map(text, value))
    elif isinstance(value, bool):
        value = text(value)
    return (
        None
        if value is None
        else Answer(value, rule.seen, rule.tolerance, tuple(map(str, rule.about)))
    )


def _text_rule(rule: TextRules, example: str | None = None) -> TextRule:
    return TextRule(
        rule.contains,
        rule.not_contains,
        rule.regex,
        example,
        rule.numbers,
        rule.may_state,
        rule.not_regex,
    )


def _with_rules(fields: dict[str, Json], origin: Origin) -> dict[str, Json]:
    return fields | {
        name: _text_rule(origin.at(name, TEXT).load(TextRules, value[TEXT]))
        for name, value in fields.items()
        if isinstance(value, dict) and TEXT in value
    }


def _stated(expected: Expectation, tables: Tables, pack: Pack, origin: Origin) -> list[Change]:
    changes, known = [], states.resources(pack) if expected.states_changes else {}

    def existing(table: str, key: str, here: Origin) -> Json:
        if key not in tables.get(table, {}):
            hint = suggest(key, tables[table]) if table in tables else suggest(table, tables)
            raise here.error(f"the start state has no record {key!r} in {table!r}.{hint}")
        return tables[table][key]

    for table, records in expected.created.items():
        if sql.is_database(pack) and table not in tables.get(sql.SCHEMA, ()) and not expected.calls:
            hint = suggest(table, tables.get(sql.SCHEMA, ()))
            raise origin.at("created", table).error(f"the start state has no such table.{hint}")
        for n, fields in enumerate(records):
            here = origin.at("created", table, n)
            if not expected.calls:
                states.check_fields(known.get(table), fields, here)
            changes.append(Change(table, None, _with_rules(fields, here)))
    for table, by_key in expected.updated.items():
        for key, fields in by_key.items():
            here = origin.at("updated", table, key)
            if table == FILES and fields and key not in tables.get(table, {}):
                changes.append(Change(table, key, fields, whole=True))  # A new file, by its path.
                continue
            record = existing(table, key, here)
            if fields is None or (isinstance(record, dict) and not isinstance(fields, dict)):
                raise here.error(f"give the fields' new values, but got {fields!r:.60}.")
            if not expected.calls:
                states.check_fields(known.get(table), fields, here)
            for name in fields if sql.is_database(pack) and not expected.calls else ():
                if name not in record:
                    raise here.at(name).error(f"there is no such column.{suggest(name, record)}")
            changes.append(Change(table, key, fields))
    for table, keys in expected.deleted.items():
        for key in keys:
            existing(table, key, origin.at("deleted", table))
            changes.append(Change(table, key))
    return changes


def _attributed(changes: list[Change], worlds: list[WorldState]) -> tuple[Change, ...]:
    """Each change with the place of the call from which on it stands."""
    places = [0] * len(changes)
    for n, world in enumerate(worlds[:-1] if changes else ()):
        met = assess(world, Goal(changes=changes)).met
        places = [place if done else n + 1 for place, done in zip(places, met, strict=True)]
    return tuple(replace(c, call=place) for c, place in zip(changes, places, strict=True))

"""Makes a file's entry into a task, by playing its reference calls in the sandbox."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from toolgym._io import jsontext
from toolgym.runtime.records import id_text
from toolgym.runtime.world import EPOCH
from toolgym.sandbox.service.mirror import NOTES
from toolgym.sandbox.service.notes import logged_calls, with_named_records
from toolgym.tasks import variables
from toolgym.tasks.data import Solution, TaskData, Turn
from toolgym.tasks.files import people, placeholders, served, stated, states, timing
from toolgym.tasks.files.derive import Derivation, with_examples
from toolgym.tasks.files.entries import Entry
from toolgym.tasks.files.format import AnswerRule, Expectation
from toolgym.tasks.files.playback import WORLD_SEED, Birth, Execute, Playback, Player
from toolgym.tasks.files.reading import Origin
from toolgym.tasks.files.references import NewRecord, Site
from toolgym.tasks.files.states import Start
from toolgym.tasks.namespace import Namespace
from toolgym.tasks.variables import bound
from toolgym.tasks.verifier.changes import GoalStatus, assess
from toolgym.tasks.verifier.numbers import as_number
from toolgym.tasks.worlds import Worlds
from toolgym.tools import control
from toolgym.types import Call, Change, Forbidden, Goal, Json, Result, Tables, TextRule
from toolgym.world.consequences import Consequences
from toolgym.world.state import Address

_ASKS_FOR_ID = re.compile(r"\bids?\b", re.IGNORECASE)
_AGGREGATE = re.compile(
    r"\b(how many|count|number of|total|sum|highest|lowest|largest|smallest|max\w*|min\w*)\b", re.I
)
_FINISH = Call(control.FINISH.name, {"answer": ""})


@dataclass(frozen=True, slots=True)
class _Earlier:
    """The turns before the one that is being built, as the first solution of each plays them."""

    program: tuple[Call, ...] = ()
    records: tuple[NewRecord, ...] = ()
    declared: frozenset[str] = frozenset()
    """The names that the file has given to calls and records."""
    contested: Mapping[Address, frozenset[str]] = field(default_factory=dict)
    """By record, the fields whose values depend on which alternatives were taken."""
    request: str = ""
    """What the user has said, this turn's message included."""


class Builder:
    """A task is built when it is first drawn, and kept, so that a large file opens at once."""

    def __init__(self, execute: Execute) -> None:
        self.execute = execute
        self._tasks: dict[Entry, TaskData] = {}
        self._scripted: dict[tuple[Start, str], Tables] = {}

    def task(self, entry: Entry) -> TaskData:
        if entry not in self._tasks:
            self._tasks[entry] = self._build(entry)
        return self._tasks[entry]

    def _build(self, entry: Entry) -> TaskData:
        row, tables = entry.row, self._tables(entry)
        turns, earlier, forbidden = [], _Earlier(), tuple[Forbidden, ...]()
        for location, request in row.requests:
            earlier = replace(earlier, request=f"{earlier.request}\n{request.instruction}")
            solutions, afters = [], []
            for inner, expected in request.expectations:
                player = Player(self.execute, entry.names, tables, row.seed)
                origin = entry.origin.at(*location, *inner)
                # Each goal needs the records that its calls reached, so the tables are passed on.
                solution, tables, after = _Reference(
                    entry, player, earlier, expected, origin
                ).build()
                solutions.append(solution)
                afters.append(after)
            if request.forbidden is not None:
                here = entry.origin.at(*location, "forbidden")
                forbidden = stated.forbidden_of(request.forbidden, earlier.declared, here)
            turns.append(Turn(request.instruction, tuple(solutions), forbidden))
            earlier = replace(afters[0], contested=_contested(earlier.contested, solutions))
        return TaskData(
            packs=entry.packs,
            turns=tuple(turns),
            start=tables,
            seed=row.seed,
            world_seed=WORLD_SEED,
            tools=tuple(entry.names.resolve(tool) or tool for tool in row.tools),
            customer=people.customer_of(row.customer),
            reviewer=people.reviewer_of(row.reviewer),
        )

    def _tables(self, entry: Entry) -> Tables:
        start, names, seed = entry.start, entry.names, entry.row.seed
        notes = served.notes_for(entry.row) if entry.server_pack else {}
        key = start, jsontext.dumps(notes)
        if start.scripts and key not in self._scripted:
            noted = start.tables | ({NOTES: notes} if notes else {})
            self._scripted[key] = self._run_scripts(start, names, noted)
        tables = self._scripted.get(key, start.tables)
        # Tables are seeded when a call reaches them, but what a goal reads must be there at once.
        expectations = entry.row.all_expectations
        needed = {table for each in expectations for table in (*each.updated, *each.deleted)}
        needs_all = any(each.verifier for each in expectations)
        for pack in names.packs.values():
            for local, resource in states.resources(pack).items():
                table = names.qualify(pack, local)
                if (needs_all or table in needed) and table not in tables:
                    rows = pack.api.seeding(seed).rows(resource) if pack.api and seed else {}
                    tables = tables | {table: rows}
        return tables

    def _run_scripts(self, start: Start, names: Namespace, tables: Tables) -> Tables:
        worlds = Worlds.of(names, WORLD_SEED, tables)
        for name, script in start.scripts.items():
            result = self.execute(names.packs[name], worlds.by_pack[name], script, EPOCH)
            if result.status != "ok":
                raise start.origin.error(f"the script fails: {_reason(result)} Mend it.")
            worlds.by_pack[name].apply(result.changes)
        return worlds.joined().current()


class _Reference:
    """Builds the solution of one expectation."""

    def __init__(
        self, entry: Entry, player: Player, earlier: _Earlier, expected: Expectation, origin: Origin
    ) -> None:
        self._entry, self._player, self._earlier = entry, player, earlier
        self._expected, self._origin, self._names = expected, origin, entry.names
        self._first = len(earlier.program)
        self._declared = earlier.declared | set(expected.declared)
        self._stated = list(
            stated.changes_of(expected, self._names, player.tables, self._declared, origin)
        )

    def build(self) -> tuple[Solution, Tables, _Earlier]:
        """Also the start state with what the calls seeded, and the turns so far."""
        expected, earlier, origin = self._expected, self._earlier, self._origin
        program = [*earlier.program, *self._calls()]
        playback = self._player.play(program, self._named)
        self._check(playback)
        derivation = Derivation(
            self._player, program, playback, self._first, earlier.records, earlier.request
        )
        if self._stated:
            changes = self._generalised(playback, derivation)
        else:
            changes = [] if expected.verifier else derivation.changes(earlier.contested)
        derivation.keep_only({change.name for change in changes if change.name})
        calls = tuple(derivation.calls())
        goal = self._goal(self._timed(changes, playback, derivation), playback, derivation)
        # The goal compares records with their start, so what the calls seeded is kept.
        tables = playback.worlds[-1].start if playback.worlds[-1].changed else self._player.tables
        if self._entry.server_pack:
            if expected.states_changes and calls:
                status = self._status(goal.changes, playback, len(program), goal.may_change)
                served.require_reached(goal, status, derivation.world, origin)
            tables = with_named_records(tables, goal)
        failing = frozenset(index for index, call in enumerate(expected.calls) if call.fails)
        after = replace(
            earlier,
            program=(*earlier.program, *calls, _FINISH),
            records=tuple(derivation.references.records),
            declared=self._declared,
        )
        return Solution(goal, calls, failing), tables, after

    def _calls(self) -> list[Call]:
        return [
            Call(
                self._names.resolve(call.tool) or call.tool,
                placeholders.parse(call.arguments, self._declared, self._origin.at("calls", n)),
                call.name,
            )
            for n, call in enumerate(self._expected.calls)
        ]

    def _named(self, playback: Playback) -> Mapping[str, Birth]:
        """The records that have a name so far: earlier turns', and those that `$as` names."""
        named = {record.name: record.birth for record in self._earlier.records}
        changes = [change for change, _ in self._stated]
        if len(playback.calls) > self._first and any(change.name for change in changes):
            status = self._status(changes, playback, len(playback.calls))
            for change, address in zip(changes, status.records, strict=True):
                address = address or self._likeliest(change, status, playback)
                if change.name and (birth := playback.birth_of(address)):
                    named[change.name] = birth
        return named

    def _likeliest(self, change: Change, status: GoalStatus, playback: Playback) -> Address | None:
        """The new record that has most of a change's values, as a later call may give the rest."""
        holds, fields = self._names.comparer(change.table).holds, change.fields or {}
        scores = {
            address: sum(holds(playback.record(birth), {n: v}) for n, v in fields.items())
            for address in sorted(status.unrequested)
            if address[0] == change.table and (birth := playback.birth_of(address))
        }
        best = max(scores, key=scores.__getitem__, default=None)
        return best if best and scores[best] and change.key is None else None

    def _status(
        self, changes: Sequence[Change], playback: Playback, count: int, may_change: Json = ()
    ) -> GoalStatus:
        """Where these changes stood once `count` calls had been played."""
        pending = {change.name for change in changes}
        changes = [
            bound(c, lambda v: v if v.name in pending else playback.lookup(v)) for c in changes
        ]
        world = playback.worlds[count].since(playback.worlds[self._first].changed)
        world.start = playback.worlds[-1].start | world.start
        goal = Goal(changes=changes, may_change=may_change)
        return assess(world, goal, self._names.comparer, self._names.table)

    def _check(self, playback: Playback) -> None:
        expected, origin, results = self._expected, self._origin, playback.results[self._first :]
        for index, (call, result) in enumerate(zip(expected.calls, results, strict=True)):
            if result.status != ("error" if call.fails else "ok"):
                problem = (
                    "this call succeeds. Remove `fails`."
                    if result.status == "ok"
                    else f"this call fails: {_reason(result)} Mend the call or the start state, "
                    "or add `fails: true` if that is meant."
                )
                raise origin.at("calls", index).error(problem)
        tables, final = self._player.tables, playback.worlds[-1]
        if pack := self._entry.server_pack:
            tables = final.start if final.changed else tables
            served.require_visible(expected, tables, pack, origin)
        if self._first:
            turn = final.since(playback.worlds[self._first].changed)
            tables = Consequences(turn, self._names.table).world.start
        for change, here in self._stated:
            stated.check(change, self._names, tables, bool(expected.calls), here)

    def _generalised(self, playback: Playback, derivation: Derivation) -> list[Change]:
        """The stated changes, with a variable wherever they spell out an id that the calls made."""
        changes = [change for change, _ in self._stated]
        if self._entry.server_pack:
            status = self._status(changes, playback, len(playback.calls))
            changes += logged_calls(status.unrequested, derivation.world)
        records = self._status(changes, playback, len(playback.calls)).records
        names = [
            change.name or (derivation.name_of(address) if change.key is None else None)
            for change, address in zip(changes, records, strict=True)
        ]
        derivation.keep_only({name for name in names if name})
        generalised = []
        for change, address, name in zip(changes, records, names, strict=True):
            key, fields = (
                change.key,
                self._played(
                    change.fields, playback, "created" if change.key is None else "updated"
                ),
            )
            key = derivation.key(change.table, key) if isinstance(key, str) else key
            fields = derivation.fields(address or (change.table, ""), fields)
            generalised.append(replace(change, key=key, fields=fields, name=name))
        return generalised

    def _timed(
        self, changes: Sequence[Change], playback: Playback, derivation: Derivation
    ) -> tuple[Change, ...]:
        """Each change with the call from which on it stands, and the values on its way."""
        last = len(playback.calls)
        status, timed = self._status(changes, playback, last), []
        for change, address in zip(changes, status.records, strict=True):
            if address is None or last == self._first:
                timed.append(replace(change, call=max(last - self._first - 1, 0)))
                continue
            start, *versions = derivation.versions(change, address)
            via = tuple(
                derivation.fields(address, s) for s in timing.stops(change, start, versions)
            )
            timed.append(replace(change, call=timing.first_settled(change, versions), via=via))
        return tuple(timed)

    def _goal(
        self, changes: tuple[Change, ...], playback: Playback, derivation: Derivation
    ) -> Goal:
        expected, declared, origin = self._expected, self._declared, self._origin.at("answer")
        rule = expected.answer or AnswerRule()
        answer = stated.answer_of(rule, declared, origin)
        text = stated.text_rule(rule, declared, origin, rule.example)
        generalised = partial(self._in_answer, playback=playback, derivation=derivation)
        if answer:
            answer = replace(
                answer, value=generalised(answer.value), about=generalised(answer.about)
            )
        text = replace(text, contains=generalised(text.contains), example=generalised(text.example))
        may_change = expected.may_change
        if may_change is None:
            may_change = ("*",) if expected.verifier and not changes else ()
        is_judged = changes or rule.judges or expected.verifier
        replies = (jsontext.shorten(result.reply) for result in playback.results[self._first :])
        return Goal(
            answer=answer,
            changes=changes,
            outcome=expected.outcome,
            text=None if text == TextRule() else text,
            check=self._entry.verifiers.get(expected.verifier or ""),
            may_change=may_change,
            replies=() if is_judged else tuple(replies),
        )

    def _in_answer(self, value: Json, playback: Playback, derivation: Derivation) -> Json:
        """A new record's id in an answer stands for whichever id that record gets."""
        if isinstance(value, tuple):
            return tuple(self._in_answer(item, playback, derivation) for item in value)
        message = self._earlier.request.rpartition("\n")[2]
        is_number = as_number(id_text(value)) is not None
        if is_number and _AGGREGATE.search(message):  # A count may equal the newest id.
            return value
        site = Site(len(playback.calls), "", ("id",) if _ASKS_FOR_ID.search(message) else ())
        value = derivation.references.lifted(self._played(value, playback, "answer"), site)
        return derivation.settled(value)

    def _played(self, value: Json, playback: Playback, part: str) -> Json:
        """With the value that each variable had. One that the calls did not give is a mistake."""
        value = with_examples(value, playback)
        for variable in variables.variables_in(value) if self._expected.calls else ():
            is_made = variable.name in playback.replies or variable.name in playback.named
            if is_made and variable.example is None:
                problem = f"{variables.placeholder(variable)} has no value after the calls."
                raise self._origin.at(part).error(f"{problem} Check its path.")
        return value


def _contested(
    before: Mapping[Address, frozenset[str]], solutions: Sequence[Solution]
) -> dict[Address, frozenset[str]]:
    contested = dict(before)
    for change in (c for each in solutions if solutions[1:] for c in each.goal.changes):
        if isinstance(change.key, str) and isinstance(change.fields, dict):
            address = change.table, change.key
            contested[address] = contested.get(address, frozenset()).union(change.fields)
    return contested


def _reason(result: Result) -> str:
    reply = result.reply
    return f"{reply.get('error', reply) if isinstance(reply, dict) else reply!s:.300}"

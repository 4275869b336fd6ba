"""Makes a file's entry into a task, by playing its reference calls in the sandbox."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from toolgym._io import jsontext
from toolgym.runtime.world import EPOCH, same
from toolgym.sandbox.service.mirror import NOTES
from toolgym.tasks import variables
from toolgym.tasks.data import Solution, TaskData, Turn
from toolgym.tasks.files import people, placeholders, served, stated, states
from toolgym.tasks.files.derive import Derivation, with_examples
from toolgym.tasks.files.entries import Entry
from toolgym.tasks.files.format import AnswerRule, Expectation
from toolgym.tasks.files.playback import WORLD_SEED, Birth, Execute, Playback, Player
from toolgym.tasks.files.reading import Origin
from toolgym.tasks.files.references import NewRecord, Site
from toolgym.tasks.files.states import Start
from toolgym.tasks.namespace import Namespace
from toolgym.tasks.verifier.changes import GoalStatus, assess, bound
from toolgym.tasks.worlds import Worlds
from toolgym.tools import control
from toolgym.types import Answer, Call, Change, Forbidden, Goal, Json, Result, Tables, TextRule

_FINISH = Call(control.FINISH.name, {"answer": ""})


@dataclass(frozen=True, slots=True)
class _Earlier:
    """The turns before the one that is being built, as the first solution of each plays them."""

    program: tuple[Call, ...] = ()
    records: tuple[NewRecord, ...] = ()
    declared: frozenset[str] = frozenset()
    """The names that the file has given to calls and records."""
    request: str = ""
    """What the user has said, this turn's message included."""


class Builder:
    """A task is built when it is first drawn, and kept, so that a large file opens at once."""

    def __init__(self, execute: Execute) -> None:
        self._execute = execute
        self._tasks: dict[Entry, TaskData] = {}
        self._scripted: dict[tuple[Start, str], Tables] = {}

    def task(self, entry: Entry) -> TaskData:
        if entry not in self._tasks:
            self._tasks[entry] = self._build(entry)
        return self._tasks[entry]

    def _build(self, entry: Entry) -> TaskData:
        row, tables = entry.row, self._tables(entry)
        turns, earlier, forbidden = [], _Earlier(), row.forbidden
        for location, request in row.requests:
            earlier = replace(earlier, request=f"{earlier.request}\n{request.instruction}")
            solutions, afters = [], []
            for inner, expected in request.expectations:
                player = Player(self._execute, entry.names, tables, row.seed)
                origin = entry.origin.at(*location, *inner)
                # Each goal needs the records that its calls reached, so the tables are passed on.
                solution, tables, after = _Reference(
                    entry, player, earlier, expected, origin
                ).build()
                solutions.append(solution)
                afters.append(after)
            forbidden = forbidden if request.forbidden is None else request.forbidden
            rules = tuple(Forbidden(**dict(rule)) for rule in forbidden)
            turns.append(Turn(request.instruction, tuple(solutions), rules))
            earlier = afters[0]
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
            result = self._execute(names.packs[name], worlds.by_pack[name], script, EPOCH)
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
            changes = [] if expected.verifier else derivation.changes()
        derivation.keep_only({change.name for change in changes if change.name})
        calls = tuple(derivation.calls())
        goal = self._goal(self._timed(changes, playback, derivation), playback, derivation)
        # The goal compares records with their start, so what the calls seeded is kept.
        tables = playback.worlds[-1].start if playback.worlds[-1].changed else self._player.tables
        if self._entry.server_pack:
            if expected.states_changes and calls:
                status = self._status(goal.changes, playback, len(program), goal.may_change)
                served.require_reached(goal, status, derivation.world, origin)
            tables = served.with_named_records(tables, goal)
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
                if change.name and (birth := playback.birth_of(address)):
                    named[change.name] = birth
        return named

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
        return assess(world, Goal(changes=changes, may_change=may_change), self._names.comparer)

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
            tables = final.since(playback.worlds[self._first].changed).start
        for change, here in self._stated:
            stated.check(change, self._names, tables, bool(expected.calls), here)

    def _generalised(self, playback: Playback, derivation: Derivation) -> list[Change]:
        """The stated changes, with a variable wherever they spell out an id that the calls made."""
        changes = [change for change, _ in self._stated]
        if self._entry.server_pack:
            status = self._status(changes, playback, len(playback.calls))
            changes += served.logged_calls(status, derivation.world)
        records = self._status(changes, playback, len(playback.calls)).records
        names = [
            change.name or (derivation.name_of(address) if change.key is None else None)
            for change, address in zip(changes, records, strict=True)
        ]
        derivation.keep_only({name for name in names if name})
        generalised = []
        for change, address, name in zip(changes, records, names, strict=True):
            key, fields = change.key, with_examples(change.fields, playback)
            key = derivation.key(change.table, key) if isinstance(key, str) else key
            fields = derivation.fields(address or (change.table, ""), fields)
            generalised.append(replace(change, key=key, fields=fields, name=name))
        return generalised

    def _timed(
        self, changes: Sequence[Change], playback: Playback, derivation: Derivation
    ) -> tuple[Change, ...]:
        """Each change with the call from which on it stands, and the values on its way."""
        last, final = len(playback.calls), playback.worlds[-1]
        status, timed = self._status(changes, playback, last), []
        for change, address in zip(changes, status.records, strict=True):
            if address is None:
                timed.append(replace(change, call=max(last - self._first - 1, 0)))
                continue
            now, start = final.record(*address), derivation.world.original(*address)
            versions = [
                world.changed.get(address, start) for world in playback.worlds[self._first + 1 :]
            ]
            asked = (
                list(change.fields) if isinstance(change.fields, dict) and not change.key else None
            )
            due = [
                n + 1
                for n, version in enumerate(versions)
                if _differences(version, now, asked) != {}
            ]
            stops = []
            for version in versions[: max(due, default=0)]:
                stop = _differences(version, now, asked)
                stop = stop and {n: v for n, v in stop.items() if not same(v, (start or {}).get(n))}
                stops += [derivation.fields(address, stop)] if stop and stop not in stops else []
            timed.append(replace(change, call=max(due, default=0), via=tuple(stops)))
        return tuple(timed)

    def _goal(
        self, changes: tuple[Change, ...], playback: Playback, derivation: Derivation
    ) -> Goal:
        expected, declared, origin = self._expected, self._declared, self._origin.at("answer")
        rule = expected.answer or AnswerRule()
        answer = stated.answer_of(rule, declared, origin)
        text = stated.text_rule(rule, declared, origin, rule.example)
        may_change = expected.may_change
        if may_change is None:
            may_change = ("*",) if expected.verifier and not changes else ()
        is_judged = changes or rule.judges or expected.verifier
        replies = (jsontext.shorten(result.reply) for result in playback.results[self._first :])
        return Goal(
            answer=answer and self._with_new_id(answer, playback, derivation),
            changes=changes,
            outcome=expected.outcome,
            text=None if text == TextRule() else text,
            check=self._entry.verifiers.get(expected.verifier or ""),
            may_change=may_change,
            replies=() if is_judged else tuple(replies),
        )

    def _with_new_id(self, answer: Answer, playback: Playback, derivation: Derivation) -> Answer:
        """An answer that is a new record's id is right for whichever id that record gets."""
        if isinstance(answer.value, tuple):
            return answer
        asks_for_id = re.search(r"\bid\b", self._earlier.request.rpartition("\n")[2], re.IGNORECASE)
        site = Site(len(playback.calls), "", ("id",) if asks_for_id else ())
        value = derivation.references.lifted(with_examples(answer.value, playback), site)
        return replace(answer, value=value) if variables.has_variables(value) else answer


def _differences(version: Json, final: Json, asked: Sequence[str] | None) -> Json:
    """The fields of `version` that are not yet final, or None if it differs as a whole."""
    if not (isinstance(version, dict) and isinstance(final, dict)):
        return {} if same(version, final) else None
    names = {**version, **final} if asked is None else asked
    return {
        name: version.get(name) for name in names if not same(version.get(name), final.get(name))
    }


def _reason(result: Result) -> str:
    reply = result.reply
    return f"{reply.get('error', reply) if isinstance(reply, dict) else reply!s:.300}"

"""Makes each turn a task, and keeps those that are shown to be winnable. The rest are drafts."""

import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from toolgym._io import jsontext
from toolgym.datasets.logs import worlds
from toolgym.datasets.logs.reading import CORRECTIONS, Conversation, Logged, Turn
from toolgym.env.engine import Engine
from toolgym.env.settings import Settings
from toolgym.env.spaces import MAX_TASK_CHARS
from toolgym.env.validate_tasks import validate_task
from toolgym.errors import SandboxError, ToolgymError
from toolgym.runtime.records import dig, id_text
from toolgym.runtime.world import EPOCH, SCRATCH
from toolgym.tasks.files import writing
from toolgym.tasks.files.playback import WORLD_SEED
from toolgym.tasks.files.states import digest_of
from toolgym.tasks.packs import Pack
from toolgym.tasks.verifier.numbers import numbers_in
from toolgym.tasks.verifier.text_rules import states
from toolgym.types import STEP_SECONDS, Call, Json, Tables
from toolgym.world.state import WorldState

Row = dict[str, Json]
Starts = Callable[[Sequence[Turn]], Iterator[Tables]]
_MOST_FACTS, _FACT_CHARS, _RESULT_CHARS = 5, 80, 400


@dataclass(slots=True)
class Imported:
    """`skipped` counts, by reason, the turns that give nothing to check."""

    tasks: list[Row] = field(default_factory=list)
    drafts: list[Row] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)


class _Doubt(Exception):
    """Why a turn is only a draft."""


class Importer:
    """`starts` gives each turn's start state. Without it, a simulated API's is rebuilt.

    Paths in the tasks count from `folder`.
    """

    def __init__(self, env: Mapping[str, Any], folder: Path, starts: Starts | None = None) -> None:
        self._folder = folder
        self._env, self._starts, self._found = env, starts, Imported()
        self._ids, self._seen = Counter[str](), set[str]()

    def run(self, conversations: Sequence[Conversation]) -> Imported:
        with closing(Engine(Settings.of(self._env), strict=False)) as self._engine:
            rows = [row for own in conversations for row in self._rows(own)]
        if rows:
            self._verify(rows)
        return self._found

    def _rows(self, conversation: Conversation) -> Iterator[Row]:
        turns, pack = conversation.turns, self._pack(conversation)
        starts: Iterator[Tables] = iter([{}] * len(turns))
        if self._starts:
            starts = self._starts(turns)
        elif pack.api:
            starts = worlds.starts(pack.api, turns)
        for number, (turn, state) in enumerate(zip(turns, starts, strict=True), 1):
            is_last = number == len(turns)
            given = {k: v for k, v in conversation.given.items() if is_last or k not in CORRECTIONS}
            name = conversation.id + f"-{number}" * (len(turns) > 1)
            row: Row = {"id": name, "instruction": _instruction(turns[:number]), "pack": pack.name}
            row |= {"split": "test", **({"state": state} if state else {}), **given}
            row["metadata"] = {"log": conversation.where}
            if why := self._reason_to_skip(conversation, turn, row, is_last):
                self._found.skipped[why] += 1
                continue
            self._ids[name] += 1
            row["id"] += f".{self._ids[name]}" * (self._ids[name] > 1)
            try:
                if not row.keys() & CORRECTIONS:
                    row["expect"] = self._expectation(conversation, turn, pack, row)
                yield row
            except _Doubt as doubt:
                logged = {"calls": [{"tool": c.tool, "arguments": c.arguments} for c in turn.calls]}
                row["metadata"] |= logged | {"answer": turn.answer}
                self._draft(row | {"expect": {}}, str(doubt))

    def _reason_to_skip(self, own: Conversation, turn: Turn, row: Row, is_last: bool) -> str | None:
        if not is_last and own.given.keys() & CORRECTIONS:
            return "came before a corrected turn"
        if not turn.calls and (own.went_well or not is_last):
            return "called no tool"
        if (key := digest_of([row["instruction"], row.get("state"), own.went_well])) in self._seen:
            return "repeated another"
        self._seen.add(key)
        return None

    def _pack(self, conversation: Conversation) -> Pack:
        names = {call.tool for turn in conversation.turns for call in turn.calls}
        names = names or set(conversation.tools)
        packs = self._engine.toolbox.packs.values()
        return max(packs, key=lambda pack: len(names & pack.operations.keys()))

    def _expectation(self, own: Conversation, turn: Turn, pack: Pack, row: Row) -> Row:
        if not own.went_well:
            raise _Doubt("The conversation went badly, so the log cannot say what is right.")
        if not turn.answer:
            raise _Doubt("The log ends before the agent has answered.")
        if "state" in own.given:  # Only the task's loader can build it.
            made = [{"tool": c.tool, "arguments": c.arguments} for c in turn.calls if not c.failed]
            return {"calls": made}
        calls, replies, has_changed = self._replayed(turn, pack, row.get("state", {}))
        if not calls:
            raise _Doubt("Its calls all failed, and would not fail in the same way here.")
        facts = [] if has_changed else _facts(turn, row["instruction"])
        shown = {id_text(value) for value in _values(replies)}
        if lacking := [fact for fact in facts if id_text(fact) not in shown]:
            raise _Doubt(f"The answer rests on {lacking[0]!r}, which the calls do not give here.")
        rule = {"contains": [f for f in facts if isinstance(f, str)]}
        rule["numbers"] = [f for f in facts if not isinstance(f, str)]
        answer = {name: listed for name, listed in rule.items() if listed} | {
            "example": turn.answer
        }
        return {"answer": answer, "calls": calls} if facts else {"calls": calls}

    def _replayed(self, turn: Turn, pack: Pack, state: Tables) -> tuple[list[Row], Json, bool]:
        """The calls as they must be made here, their replies, and whether they change anything."""
        world, new_ids = WorldState(WORLD_SEED, dict(state)), dict[str, Json]()
        calls, replies = list[Row](), []
        all_failed = all(own.failed for own in turn.calls)
        for logged in (own for own in turn.calls if all_failed or not own.failed):
            if logged.tool not in pack.operations:
                raise _Doubt(f"{pack.name} has no tool {logged.tool!r}.")
            call = Call(logged.tool, _with_ids(logged.arguments or {}, new_ids))
            if faults := pack.operations[call.tool].tool.validate(call.arguments):
                if logged.failed:
                    continue
                raise _Doubt(f"The call of {call.tool} does not fit its schema: {faults[0]}")
            pack.prepare(world, call.tool, None)
            result = self._engine.executor.run_aside(
                pack, world, call, EPOCH + len(calls) * STEP_SECONDS
            )
            if result.status != "ok" and not logged.failed:
                reply = jsontext.dumps(result.reply)
                raise _Doubt(f"{call.tool} fails here: {reply:.200} Give the task a `state`.")
            if logged.failed == (result.status == "error"):
                world.apply(result.changes)
                new_ids |= _ids_given(pack, logged, replace(logged, reply=result.reply))
                calls.append({"tool": call.tool, "arguments": call.arguments})
                calls[-1] |= {"fails": True} if logged.failed else {}
                replies.append(result.reply)
        return calls, replies, any(table != SCRATCH for table, _ in world.changed)

    def _verify(self, rows: Sequence[Row]) -> None:
        """By the loader and the checks of `toolgym tasks`, whose findings name a line."""
        with tempfile.NamedTemporaryFile(dir=self._folder, prefix=".", suffix=".jsonl") as held:
            file, findings = Path(held.name), list[str]()
            writing.write(rows, file, overwrite=True)
            with closing(Engine(Settings.of({**self._env, "tasks": file}), strict=False)) as engine:
                findings += engine.selector.catalog.mistakes
                for entry in engine.selector.catalog.entries:
                    try:
                        findings += validate_task(engine, entry)[0]
                    except SandboxError:
                        raise
                    except ToolgymError as error:
                        findings.append(str(error))
        placed = (re.match(rf"{re.escape(str(file))}:(\d+): (.*)", own, re.S) for own in findings)
        by_line = {int(own[1]): own[2] for own in placed if own}
        if findings and not by_line:
            raise ToolgymError(f"The tasks cannot be checked: {findings[0]}")
        for line, row in enumerate(rows, 2):
            if line in by_line:
                self._draft(row, by_line[line])
            else:
                self._found.tasks.append(row)

    def _draft(self, row: Row, why: str) -> None:
        self._found.drafts.append(row | {"metadata": {"why": why, **row["metadata"]}})


def _instruction(turns: Sequence[Turn]) -> str:
    """The last turn's request, after as much of what came before as there is room for."""
    *earlier, last = turns
    lines = []
    for turn in earlier:
        lines.append(f"User: {turn.request}")
        for call in (own for own in turn.calls if not own.failed):
            reply = jsontext.shorten(call.reply, _RESULT_CHARS)
            lines.append(f"You called {call.tool} {jsontext.dumps(call.arguments)} and got {reply}")
        lines.append(f"You: {turn.answer}")
    frame = "Earlier in this conversation:\n{}\n\nNow the user says:\n"
    room = MAX_TASK_CHARS - len(last.request) - len(frame)
    if not lines or room <= 0:
        return last.request
    return frame.format("\n".join(lines)[-room:]) + last.request


def _facts(turn: Turn, instruction: str) -> list[Any]:
    """The values that the answer took from results, and that the task does not give away."""
    answer = re.sub(r"(?m)^\s*\d+[.)] ", "", turn.answer)  # A list's numbering is no fact.
    values = dict.fromkeys(_values([own.reply for own in turn.calls if not own.failed]))
    return [
        value
        for value in values
        if not isinstance(value, str) or 1 < len(value) <= _FACT_CHARS
        if states(answer, value) and not states(instruction, value)
    ][:_MOST_FACTS]


def _values(reply: Json) -> Iterator[str | float]:
    if isinstance(reply, dict | list):
        for key, own in reply.items() if isinstance(reply, dict) else enumerate(reply):
            yield from () if key == "status_code" else _values(own)
    elif type(reply) in (str, int, float):
        yield reply
        numbers = numbers_in(reply) if isinstance(reply, str) and " " in reply else ()
        yield from (int(number) if number % 1 == 0 else number for number in numbers)


def _ids_given(pack: Pack, then: Logged, now: Logged) -> dict[str, Json]:
    """The simulator gives a new record another id than production did."""
    route = pack.api.routes.get(then.tool) if pack.api else None
    if not (route and route.kind == "create" and route.resource and route.resource.id_path):
        return {}
    path = route.resource.id_path
    pairs = zip(*(worlds.shown_records(route, own) for own in (then, now)), strict=False)
    return {id_text(dig(old, path)): dig(new, path) for (_, old), (_, new) in pairs}


def _with_ids(value: Json, new_ids: Mapping[str, Json], name: str = "") -> Json:
    """A small number may be an amount too, so it is replaced only under a name that says id."""
    if isinstance(value, dict):
        return {key: _with_ids(own, new_ids, key) for key, own in value.items()}
    if isinstance(value, list):
        return [_with_ids(own, new_ids, name) for own in value]
    if (text := id_text(value)) not in new_ids or (len(text) < 4 and "id" not in name.lower()):
        return value
    return id_text(new_ids[text]) if isinstance(value, str) else new_ids[text]

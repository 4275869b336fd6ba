"""Turns each logged turn into a task. Those that cannot be shown to be winnable become drafts."""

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
from toolgym.datasets.logs.reading import CORRECTIONS, LoggedCall, LoggedConversation, LoggedTurn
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

TaskRow = dict[str, Json]
Starts = Callable[[Sequence[LoggedTurn]], Iterator[Tables]]
_MAX_FACTS, _FACT_CHARS, _RESULT_CHARS = 5, 80, 400


@dataclass(slots=True)
class Imported:
    """`skipped` counts, by reason, the turns that give nothing to check."""

    tasks: list[TaskRow] = field(default_factory=list)
    drafts: list[TaskRow] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)


class _NeedsReview(Exception):
    """Gives the reason why a turn is only a draft."""


class Importer:
    """`starts` gives each turn's start state. By default it is rebuilt from the simulated API.

    Paths in the tasks are relative to `folder`.
    """

    def __init__(self, env: Mapping[str, Any], folder: Path, starts: Starts | None = None) -> None:
        self._folder = folder
        self._env, self._starts, self._imported = env, starts, Imported()
        self._ids, self._digests = Counter[str](), set[str]()

    def run(self, conversations: Sequence[LoggedConversation]) -> Imported:
        with closing(Engine(Settings.of(self._env), strict=False)) as self._engine:
            rows = [row for conversation in conversations for row in self._rows(conversation)]
        if rows:
            self._verify(rows)
        return self._imported

    def _rows(self, conversation: LoggedConversation) -> Iterator[TaskRow]:
        turns, pack = conversation.turns, self._pack(conversation)
        starts: Iterator[Tables] = iter([{}] * len(turns))
        if self._starts:
            starts = self._starts(turns)
        elif pack.api:
            starts = worlds.starts(pack.api, turns)
        for number, (turn, state) in enumerate(zip(turns, starts, strict=True), 1):
            is_last = number == len(turns)
            task_keys = {
                k: v for k, v in conversation.task_keys.items() if is_last or k not in CORRECTIONS
            }
            name = conversation.id + f"-{number}" * (len(turns) > 1)
            row: TaskRow = {
                "id": name,
                "instruction": _instruction(turns[:number]),
                "pack": pack.name,
            }
            row |= {"split": "test", **({"state": state} if state else {}), **task_keys}
            row["metadata"] = {"log": conversation.where}
            if why := self._reason_to_skip(conversation, turn, row, is_last):
                self._imported.skipped[why] += 1
                continue
            self._ids[name] += 1
            row["id"] += f".{self._ids[name]}" * (self._ids[name] > 1)
            try:
                if not row.keys() & CORRECTIONS:
                    row["expect"] = self._expectation(conversation, turn, pack, row)
                yield row
            except _NeedsReview as reason:
                logged = {"calls": [{"tool": c.tool, "arguments": c.arguments} for c in turn.calls]}
                row["metadata"] |= logged | {"answer": turn.answer}
                self._draft(row | {"expect": {}}, str(reason))

    def _reason_to_skip(
        self, conversation: LoggedConversation, turn: LoggedTurn, row: TaskRow, is_last: bool
    ) -> str | None:
        if not is_last and conversation.task_keys.keys() & CORRECTIONS:
            return "came before a corrected turn"
        if not turn.calls and (conversation.went_well or not is_last):
            return "called no tool"
        if (
            key := digest_of([row["instruction"], row.get("state"), conversation.went_well])
        ) in self._digests:
            return "repeated another"
        self._digests.add(key)
        return None

    def _pack(self, conversation: LoggedConversation) -> Pack:
        names = {call.tool for turn in conversation.turns for call in turn.calls}
        names = names or set(conversation.tools)
        packs = self._engine.toolbox.packs.values()
        return max(packs, key=lambda pack: len(names & pack.operations.keys()))

    def _expectation(
        self, conversation: LoggedConversation, turn: LoggedTurn, pack: Pack, row: TaskRow
    ) -> TaskRow:
        if not conversation.went_well:
            raise _NeedsReview("The conversation went badly, so the log cannot say what is right.")
        if not turn.answer:
            raise _NeedsReview("The log ends before the agent has answered.")
        if "state" in conversation.task_keys:  # Only the task's loader can build it.
            successful = [
                {"tool": c.tool, "arguments": c.arguments} for c in turn.calls if not c.failed
            ]
            return {"calls": successful}
        calls, replies, has_changed = self._replayed(turn, pack, row.get("state", {}))
        if not calls:
            raise _NeedsReview("Its calls all failed, and would not fail in the same way here.")
        facts = [] if has_changed else _facts(turn, row["instruction"])
        returned = {id_text(value) for value in _values(replies)}
        if missing := [fact for fact in facts if id_text(fact) not in returned]:
            raise _NeedsReview(
                f"The answer rests on {missing[0]!r}, which the calls do not give here."
            )
        rule = {"words": [f for f in facts if isinstance(f, str)]}
        rule["numbers"] = [f for f in facts if not isinstance(f, str)]
        answer = {name: values for name, values in rule.items() if values} | {
            "example": turn.answer
        }
        return {"answer": answer, "calls": calls} if facts else {"calls": calls}

    def _replayed(
        self, turn: LoggedTurn, pack: Pack, state: Tables
    ) -> tuple[list[TaskRow], Json, bool]:
        """Replays a turn.

        Returns the calls with local ids, their replies, and whether any wrote.
        """
        world, new_ids = WorldState(WORLD_SEED, dict(state)), dict[str, Json]()
        calls, replies = list[TaskRow](), []
        all_failed = all(call.failed for call in turn.calls)
        for logged in (call for call in turn.calls if all_failed or not call.failed):
            if logged.tool not in pack.operations:
                raise _NeedsReview(f"{pack.name} has no tool {logged.tool!r}.")
            call = Call(logged.tool, _with_ids(logged.arguments or {}, new_ids))
            if faults := pack.operations[call.tool].tool.validate(call.arguments):
                if logged.failed:
                    continue
                raise _NeedsReview(f"The call of {call.tool} does not fit its schema: {faults[0]}")
            result = self._engine.executor.run_aside(
                pack, world, call, EPOCH + len(calls) * STEP_SECONDS
            )
            if result.status != "ok" and not logged.failed:
                reply = jsontext.dumps(result.reply)
                raise _NeedsReview(f"{call.tool} fails here: {reply:.200} Give the task a `state`.")
            if logged.failed == (result.status == "error"):
                world.apply(result.changes)
                new_ids |= _id_mapping(pack, logged, replace(logged, reply=result.reply))
                calls.append({"tool": call.tool, "arguments": call.arguments})
                calls[-1] |= {"fails": True} if logged.failed else {}
                replies.append(result.reply)
        return calls, replies, any(table != SCRATCH for table, _ in world.changed)

    def _verify(self, rows: Sequence[TaskRow]) -> None:
        """Sorts rows into tasks and drafts by the checks of `toolgym tasks`, which name a line."""
        with tempfile.NamedTemporaryFile(
            dir=self._folder, prefix=".", suffix=".jsonl"
        ) as temporary:
            file, findings = Path(temporary.name), list[str]()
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
        matches = (
            re.match(rf"{re.escape(str(file))}:(\d+): (.*)", finding, re.S) for finding in findings
        )
        by_line = {int(match[1]): match[2] for match in matches if match}
        if findings and not by_line:
            raise ToolgymError(f"The tasks cannot be checked: {findings[0]}")
        for line, row in enumerate(rows, 2):
            if line in by_line:
                self._draft(row, by_line[line])
            else:
                self._imported.tasks.append(row)

    def _draft(self, row: TaskRow, why: str) -> None:
        self._imported.drafts.append(row | {"metadata": {"why": why, **row["metadata"]}})


def _instruction(turns: Sequence[LoggedTurn]) -> str:
    """The last turn's request, preceded by as much of the earlier conversation as fits."""
    *earlier, last = turns
    lines = []
    for turn in earlier:
        lines.append(f"User: {turn.request}")
        for call in (call for call in turn.calls if not call.failed):
            reply = jsontext.shorten(call.reply, _RESULT_CHARS)
            lines.append(f"You called {call.tool} {jsontext.dumps(call.arguments)} and got {reply}")
        lines.append(f"You: {turn.answer}")
    frame = "Earlier in this conversation:\n{}\n\nNow the user says:\n"
    room = MAX_TASK_CHARS - len(last.request) - len(frame)
    if not lines or room <= 0:
        return last.request
    return frame.format("\n".join(lines)[-room:]) + last.request


def _facts(turn: LoggedTurn, instruction: str) -> list[Any]:
    """The values that the answer took from results, and that the task does not give away."""
    answer = re.sub(r"(?m)^\s*\d+[.)] ", "", turn.answer)  # A list's numbering is not a fact.
    values = dict.fromkeys(_values([call.reply for call in turn.calls if not call.failed]))
    return [
        value
        for value in values
        if not isinstance(value, str) or 1 < len(value) <= _FACT_CHARS
        if states(answer, value) and not states(instruction, value)
    ][:_MAX_FACTS]


def _values(reply: Json) -> Iterator[str | float]:
    if isinstance(reply, dict | list):
        for key, item in reply.items() if isinstance(reply, dict) else enumerate(reply):
            yield from () if key == "status_code" else _values(item)
    elif type(reply) in (str, int, float):
        yield reply
        numbers = numbers_in(reply) if isinstance(reply, str) and " " in reply else ()
        yield from (int(number) if number % 1 == 0 else number for number in numbers)


def _id_mapping(pack: Pack, logged: LoggedCall, replayed: LoggedCall) -> dict[str, Json]:
    """Maps the ids that production gave to new records to those that the simulator gave them."""
    route = pack.api.routes.get(logged.tool) if pack.api else None
    if not (route and route.kind == "create" and route.resource and route.resource.id_path):
        return {}
    path = route.resource.id_path
    pairs = zip(*(worlds.shown_records(route, call) for call in (logged, replayed)), strict=False)
    return {id_text(dig(old, path)): dig(new, path) for (_, old), (_, new) in pairs}


def _with_ids(value: Json, new_ids: Mapping[str, Json], name: str = "") -> Json:
    """Substitutes the new ids.

    A small number may be an amount, so it is replaced only under a key that contains "id".
    """
    if isinstance(value, dict):
        return {key: _with_ids(item, new_ids, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_ids(item, new_ids, name) for item in value]
    if (text := id_text(value)) not in new_ids or (len(text) < 4 and "id" not in name.lower()):
        return value
    return id_text(new_ids[text]) if isinstance(value, str) else new_ids[text]

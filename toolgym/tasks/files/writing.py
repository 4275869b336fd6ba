"""Writes generated tasks in the task file format."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from toolgym._io import jsontext
from toolgym._io.filesystem import write_atomically
from toolgym._io.yaml_writing import as_yaml
from toolgym.errors import ToolgymError
from toolgym.runtime.simulator.model import AUTHORED
from toolgym.sandbox.service.service import SETUP
from toolgym.tasks.data import Solution, TaskData, Turn
from toolgym.tasks.files import people
from toolgym.tasks.files.format import AS, TEXT, VERSION, AnswerRule
from toolgym.tasks.files.placeholders import written
from toolgym.tasks.files.reading import LINE_SUFFIXES
from toolgym.types import EpisodeSpec, Forbidden, Goal, Json, Tables, TextRule

SUFFIXES = (*LINE_SUFFIXES, ".yaml", ".yml", ".json")


def as_row(spec: EpisodeSpec, task: TaskData, needs_code: bool) -> dict[str, Json]:
    if task.is_judged_by_python:
        raise ToolgymError(f"The family {spec.family!r} judges with Python, which no file holds.")
    first, *later = [_request(turn) for turn in task.turns]
    for request, turn, before in zip(later, task.turns[1:], task.turns, strict=False):
        if turn.forbidden == before.forbidden:
            del request["forbidden"]
    row: dict[str, Json] = {
        "id": f"{spec.split}-{spec.seed}",
        "instruction": task.instruction,
        "pack": list(task.packs) if task.packs[1:] else spec.pack,
        "split": spec.split,
        "family": spec.family,
        "difficulty": spec.difficulty,
    }
    optional = {
        "needs_code": needs_code,
        **first,
        "follow_ups": later,
        "customer": people.written_customer(task.customer),
        "reviewer": people.written_reviewer(task.reviewer),
        "tools": list(task.tools),
        "seed": task.seed,
        "state": _joint_state(task) if task.packs[1:] else _state(task.start),
    }
    return row | {key: value for key, value in optional.items() if value}


def _joint_state(task: TaskData) -> dict[str, Json]:
    states = {
        pack: _state(
            {
                table.removeprefix(f"{pack}."): rows
                for table, rows in task.start.items()
                if table.startswith(f"{pack}.")
            }
        )
        for pack in task.packs
    }
    return {pack: state for pack, state in states.items() if state}


def _state(start: Tables) -> dict[str, Json]:
    if SETUP in start:
        return {"setup": list(start[SETUP].values())}
    return {name: rows for name, rows in start.items() if set(rows) != {AUTHORED}}


def write(rows: Sequence[dict[str, Json]], path: Path, overwrite: bool) -> None:
    write_atomically(path, encoded(rows, path.suffix), overwrite=overwrite)


def encoded(rows: Sequence[dict[str, Json]], suffix: str) -> bytes:
    document = json.loads(jsontext.dumps({"version": VERSION, "tasks": rows}))
    if suffix.lower() in LINE_SUFFIXES:
        text = "".join(jsontext.dumps(line) + "\n" for line in ({"version": VERSION}, *rows))
    elif suffix.lower() == ".json":
        text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    else:
        text = as_yaml(document)
    return text.encode()


def _request(turn: Turn) -> dict[str, Json]:
    first, *others = map(_expectation, turn.solutions)
    return {
        "instruction": turn.message,
        **({"any_of": [first, *others]} if others else {"expect": first}),
        "forbidden": [_forbidden(rule) for rule in turn.forbidden],
    }


def _forbidden(rule: Forbidden) -> dict[str, Json]:
    parts = asdict(replace(rule, arguments=written(rule.arguments)))
    return {name: value for name, value in parts.items() if value}


def _expectation(solution: Solution) -> dict[str, Json]:
    goal = solution.goal
    expected: dict[str, Json] = {} if (answer := _answer(goal)) is None else {"answer": answer}
    if goal.outcome != "done":
        expected["outcome"] = goal.outcome
    for change in goal.changes:
        table, key, fields = change.table, written(change.key), written(change.fields)
        if isinstance(fields, dict):
            fields = {name: _field(value) for name, value in fields.items()}
        if key is None:
            named = {AS: change.name} if change.name else {}
            expected.setdefault("created", {}).setdefault(table, []).append(named | (fields or {}))
        elif fields is None:
            expected.setdefault("deleted", {}).setdefault(table, []).append(key)
        else:
            expected.setdefault("updated", {}).setdefault(table, {})[key] = fields
    if goal.may_change:
        expected["may_change"] = list(goal.may_change)
    expected["calls"] = [
        {"tool": call.tool, "arguments": written(call.arguments)}
        | ({"as": call.name} if call.name else {})
        | ({"fails": True} if index in solution.failing else {})
        for index, call in enumerate(solution.calls)
    ]
    return expected


def _field(value: Json) -> Json:
    if isinstance(value, list):
        return list(map(_field, value))
    if isinstance(value, dict):
        return {name: _field(item) for name, item in value.items()}
    if not isinstance(value, TextRule):
        return value
    return {TEXT: _without_defaults(asdict(value) | {"example": None})}


def _without_defaults(rule: dict[str, Json]) -> dict[str, Json]:
    return {n: value for n, value in rule.items() if value != AnswerRule.model_fields[n].default}


def _answer(goal: Goal) -> Json:
    rule: dict[str, Json] = {}
    if answer := goal.answer:
        rule = {
            "equals": written(answer.value),
            "seen": answer.seen,
            "about": written(answer.about),
        }
        if isinstance(answer.value, int | float):
            rule["tolerance"] = answer.tolerance
    rule = _without_defaults(rule | (asdict(written(goal.text)) if goal.text else {}))
    return rule["equals"] if list(rule) == ["equals"] else rule or None

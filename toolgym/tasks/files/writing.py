"""Writes generated tasks in the task file format."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import yaml

from toolgym._io import jsontext
from toolgym._io.filesystem import write_atomically
from toolgym.errors import ToolgymError
from toolgym.tasks.files import people
from toolgym.tasks.files.format import TEXT, VERSION, AnswerRule
from toolgym.tasks.files.reading import LINE_SUFFIXES
from toolgym.types import EpisodeSpec, Goal, Json, Task, TextRule

SUFFIXES = (*LINE_SUFFIXES, ".yaml", ".yml", ".json")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Json) -> bool:
        return True


# YAML 1.2 reads more texts as numbers than PyYAML knows to quote, such as 1e3 and 089.
_Dumper.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^[-+]?[0-9.][0-9.eEo+-]*$"), list("-+0123456789.")
)


def as_row(spec: EpisodeSpec, task: Task, needs_code: bool) -> dict[str, Json]:
    row: dict[str, Json] = {
        "id": f"{spec.split}-{spec.seed}",
        "instruction": task.instruction,
        "pack": spec.pack,
        "split": spec.split,
        "family": spec.family,
        "difficulty": spec.difficulty,
    }
    if any(way.goal.check for way in task.ways):
        raise ToolgymError(f"The family {spec.family!r} judges with Python, which no file holds.")
    ways = [_expectation(way) for way in task.ways]
    optional = {
        "needs_code": needs_code,
        "expect": None if ways[1:] else ways[0],
        "any_of": ways if ways[1:] else None,
        "forbidden": [{n: v for n, v in asdict(rule).items() if v} for rule in task.forbidden],
        "customer": people.written_customer(task.customer),
        "reviewer": people.written_reviewer(task.reviewer),
        "tools": list(task.tools),
        "seed": task.seed,
        "state": task.state,
    }
    return row | {key: value for key, value in optional.items() if value}


def write(rows: Sequence[dict[str, Json]], path: Path, overwrite: bool) -> None:
    write_atomically(path, encoded(rows, path.suffix), overwrite=overwrite)


def encoded(rows: Sequence[dict[str, Json]], suffix: str) -> bytes:
    document = json.loads(jsontext.dumps({"version": VERSION, "tasks": rows}))
    if suffix.lower() in LINE_SUFFIXES:
        text = "".join(jsontext.dumps(line) + "\n" for line in ({"version": VERSION}, *rows))
    elif suffix.lower() == ".json":
        text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    else:
        text = yaml.dump(
            document,
            Dumper=_Dumper,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=100,
        )
    return text.encode()


def _expectation(task: Task) -> dict[str, Json]:
    goal = task.goal
    expected: dict[str, Json] = {} if (answer := _answer(goal)) is None else {"answer": answer}
    if goal.outcome != "done":
        expected["outcome"] = goal.outcome
    for change in goal.changes:
        table, key = change.table, change.key
        if key is None:
            fields = {name: _field(value) for name, value in (change.fields or {}).items()}
            expected.setdefault("created", {}).setdefault(table, []).append(fields)
        elif change.fields is None:
            expected.setdefault("deleted", {}).setdefault(table, []).append(key)
        else:
            expected.setdefault("updated", {}).setdefault(table, {})[key] = change.fields
    if goal.may_change:
        expected["may_change"] = list(goal.may_change)
    expected["calls"] = [
        {"tool": call.tool, "arguments": call.arguments} | ({"fails": True} if fails else {})
        for call, fails in ((call, n in task.failing) for n, call in enumerate(task.solution))
    ]
    return expected


def _field(value: Json) -> Json:
    if not isinstance(value, TextRule):
        return value
    return {TEXT: _without_defaults(asdict(value) | {"example": None})}


def _without_defaults(rule: dict[str, Json]) -> dict[str, Json]:
    return {n: value for n, value in rule.items() if value != AnswerRule.model_fields[n].default}


def _answer(goal: Goal) -> Json:
    rule: dict[str, Json] = {}
    if answer := goal.answer:
        rule = {"equals": answer.value, "seen": answer.seen, "about": answer.about}
        if isinstance(answer.value, int | float):
            rule["tolerance"] = answer.tolerance
    rule = _without_defaults(rule | (asdict(goal.text) if goal.text else {}))
    return rule["equals"] if list(rule) == ["equals"] else rule or None

"""A task as JSON data, which records and suites hold. docs/reference/files.md describes the format.

Keys are the types' fields. `$pairs` tags an object that has a variable for a key, and `$literal`
an object that only looks like a tagged value.
"""

from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from toolgym._io.config import at
from toolgym.errors import ToolgymError
from toolgym.tasks.data import TaskData
from toolgym.tasks.variables import has_variables
from toolgym.types import Json, Template, TextRule, Var

VERSION = 1
_TAGS: dict[type, str] = {Var: "$var", Template: "$template", TextRule: "$text"}
_CLASSES = {tag: kind for kind, tag in _TAGS.items()}
_PAIRS = "$pairs"
"""An object that has a variable among its keys, as a list of pairs."""
_LITERAL = "$literal"
"""Wraps an object of the user's that would be taken for one of the others."""


def encode(task: TaskData) -> dict[str, Json]:
    """Fields at their defaults are left out. The start state is shared with the task."""
    return {"version": VERSION, **_encoded(replace(task, start={})), "start": task.start}


def decode(data: Json, where: str) -> TaskData:
    version = data.get("version") if isinstance(data, dict) else None
    if version != VERSION:
        raise ToolgymError(
            f"{where}: the task has version {version!r}, and not {VERSION}. Upgrade toolgym."
        )
    try:
        parts = {
            name: value if name == "start" else _decoded(value) for name, value in data.items()
        }
        task: TaskData = _adapter(TaskData).validate_python(parts)
    except ValidationError as error:
        first = error.errors()[0]
        raise ToolgymError(f"{where}: in the task, {at(first['loc'], first['msg'])}.") from None
    if not (task.packs and task.turns and all(turn.solutions for turn in task.turns)):
        raise ToolgymError(f"{where}: the task needs a pack, and turns that each have a solution.")
    return task


def _encoded(value: Any) -> Json:
    if value is None or type(value) in (str, int, float, bool):
        return value
    if isinstance(value, dict):
        if has_variables(list(value)):
            return {_PAIRS: _encoded(list(value.items()))}
        items = {name: _encoded(item) for name, item in value.items()}
        return {_LITERAL: items} if _tag_of(value) else items
    if isinstance(value, list | tuple | frozenset | set):
        return [*map(_encoded, sorted(value) if isinstance(value, frozenset | set) else value)]
    if not is_dataclass(value):
        return value
    set_fields = {
        field.name: _encoded(item)
        for field in fields(value)
        if (item := getattr(value, field.name)) != field.default or field.default is MISSING
    }
    return {_TAGS[type(value)]: set_fields} if type(value) in _TAGS else set_fields


def _decoded(value: Json) -> Any:
    if isinstance(value, list):
        return [*map(_decoded, value)]
    if not isinstance(value, dict):
        return value
    tag = _tag_of(value)
    content = value[tag] if tag else value
    if tag == _PAIRS:
        return dict(_decoded(content))
    if isinstance(content, dict):
        content = {name: _decoded(item) for name, item in content.items()}
    return _adapter(_CLASSES[tag]).validate_python(content) if tag in _CLASSES else content


def _tag_of(value: dict[str, Json]) -> str:
    name = next(iter(value)) if len(value) == 1 else ""
    return name if name in (_LITERAL, _PAIRS) or name in _CLASSES else ""


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)

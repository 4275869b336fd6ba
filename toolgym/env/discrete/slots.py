"""A tool's arguments as slots to fill, nested bodies leaf by leaf."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from toolgym.runtime.records import id_text
from toolgym.tools.schema.sampling import with_body
from toolgym.tools.schema.shapes import Shapes, kind, types
from toolgym.tools.words import phrase, singular, squash, words
from toolgym.types import Json, Tool

MAX_SLOTS = 48
_MAX_DEPTH = 3
_MAX_CONSTANTS = 32
# For each sort of value, the types of slot that can take it.
_TAKEN_BY = (
    {"string"},
    {"string", "integer", "number"},
    {"string", "integer", "number"},
    {"string", "number"},
    {"boolean"},
    {"array"},
    {"object"},
    set[str](),
)


def sort_of(value: Json) -> int:
    """Returns 0 to 7 for text, digits, integer, fraction, boolean, list, object and other."""
    if isinstance(value, str):
        return int(value.isascii() and value.isdigit() and len(value) < 19)
    if isinstance(value, bool):
        return 4
    if isinstance(value, int | float):
        return 2 if isinstance(value, int) or value.is_integer() else 3
    return 5 if isinstance(value, list) else 6 if isinstance(value, dict) else 7


@dataclass(eq=False)
class Slot:
    """`children` are an object's properties, or the one item of an array that is built.

    A `closed` slot takes only its `constants`.
    """

    name: str
    key: str
    text: str
    kinds: frozenset[str]
    required: bool
    constants: list[Json]
    closed: bool
    is_array: bool = False
    in_path: bool = False
    children: list["Slot"] = field(default_factory=list)

    @cached_property
    def squashed(self) -> str:
        return squash(self.name.partition("__")[0])

    @cached_property
    def last_word(self) -> str:
        """What a task would call it: "pet" for `petId`."""
        telling = [word for word in self.key.split() if word not in ("id", "sid", "name", "or")]
        return telling[-1] if telling and self.in_path else self.key

    @cached_property
    def accepts(self) -> NDArray[np.bool_]:
        return np.array([not self.kinds.isdisjoint(kinds) for kinds in _TAKEN_BY])

    def coerce(self, value: Json) -> Json:
        """A value that the slot accepts, in the type that it wants."""
        if self.closed:
            return next(c for c in self.constants if c == value or id_text(c) == id_text(value))
        sort = sort_of(value)
        if sort == 1 and "string" not in self.kinds:
            return int(value)
        only_as_text = sort in (2, 3) and self.kinds.isdisjoint(_TAKEN_BY[sort] - {"string"})
        return id_text(value) if only_as_text else value


@dataclass(frozen=True, slots=True)
class Form:
    """A tool, its top-level slots and all of its slots. `subject` is what its path is about.

    `stems` are the words of its name, of its subject and of its path.
    """

    tool: Tool
    top: list[Slot]
    slots: list[Slot]
    subject: str
    stems: list[list[str]]

    @classmethod
    def of(cls, tool: Tool) -> "Form":
        top, slots = _slots_of(tool)
        for slot in top:
            slot.in_path = f"{{{slot.name.removesuffix('__path')}}}" in (tool.path or "")
        parts = re.findall(r"/([^/{}.]+)(?=[/.]|$)", tool.path or "")
        subject = phrase(parts[-1]) if parts else ""
        fixed = " ".join(part for part in (tool.path or "").split("/") if "{" not in part)
        stems = [list(map(singular, words(text))) for text in (tool.name, subject, fixed)]
        return cls(tool, top, slots, subject, stems)


class Forms(dict[int, Form]):
    """By a tool's index, each made when it is first needed."""

    def __init__(self, tools: Sequence[Tool]) -> None:
        self._tools = tools

    def __missing__(self, index: int) -> Form:
        self[index] = Form.of(self._tools[index])
        return self[index]


def _slots_of(tool: Tool) -> tuple[list[Slot], list[Slot]]:
    """The top-level slots, and all slots. Past `MAX_SLOTS`, the deepest are left out."""
    shapes = Shapes(tool.parameters.get("$defs", {}))
    root = Slot("", "", "", frozenset(), True, [], False)
    all_slots: list[Slot] = []
    waiting = [(root, with_body(tool.parameters), 0)]
    for parent, schema, depth in waiting:
        shape = shapes.main(schema)
        required = (
            tool.parameters.get("required", ()) if parent is root else shape.get("required", ())
        )
        parts = shape.get("properties", {})
        if kind(shape) == "array":
            parts, required = {parent.name: shape.get("items", {})}, (parent.name,)
        for name in sorted(parts, key=lambda name: name not in required):
            if len(all_slots) >= MAX_SLOTS and not (parent is root and name in required):
                break
            slot = _slot(name, parent, shapes, parts[name], name in required)
            parent.children.append(slot)
            all_slots.append(slot)
            if depth + 1 < _MAX_DEPTH and shapes.kind(parts[name]) in ("object", "array"):
                waiting.append((slot, parts[name], depth + 1))
    return root.children, all_slots


def _slot(name: str, parent: Slot, shapes: Shapes, schema: Json, required: bool) -> Slot:
    shape, variants = shapes.main(schema), shapes.variants(schema)
    kinds = {k for variant in variants for k in types(variant) or [kind(variant) or "any"]}
    if "any" in kinds:
        kinds = {"string", "number", "boolean", "array", "object"}
    constants = [value for value in shape.get("enum", ()) if value is not None][:_MAX_CONSTANTS]
    closed = bool(constants)
    if not closed:
        constants = [True, False] if kind(shape) == "boolean" else []
        constants += [shape["default"]] if required and shape.get("default") is not None else []
        constants += [[]] if required and kind(shape) == "array" else []
    label = phrase(name.partition("__")[0])
    key = singular(label) if parent.is_array else f"{parent.key.rpartition(' ')[2]} {label}".strip()
    text = f"{key}: {' '.join(str(shape.get('description', '')).split()[:8])}"
    return Slot(
        name, key, text, frozenset(kinds), required, constants, closed, kind(shape) == "array"
    )

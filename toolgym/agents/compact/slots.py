"""A tool's arguments as slots to fill, nested bodies leaf by leaf."""

from dataclasses import dataclass, field

from toolgym.runtime.records import id_text
from toolgym.tools.sampling import with_body
from toolgym.tools.shapes import Shapes, kind, types
from toolgym.tools.words import phrase, singular, squash
from toolgym.types import Json, Tool

MAX_SLOTS = 48
_MAX_DEPTH = 3
_MAX_CONSTANTS = 32
UNFIT = object()


@dataclass(slots=True, eq=False)
class Slot:
    """`children` are an object's properties, or the one item of an array that is built."""

    name: str
    key: str
    text: str
    kinds: frozenset[str]
    required: bool
    constants: list[Json]
    closed: bool
    is_array: bool = False
    children: list["Slot"] = field(default_factory=list)

    @property
    def squashed(self) -> str:
        return squash(self.name.partition("__")[0])

    def coerce(self, value: Json) -> Json:
        """`value` as this slot takes it, or `UNFIT`."""
        kinds = self.kinds
        if self.closed:
            return (
                value if value in self.constants and not isinstance(value, dict | list) else UNFIT
            )
        if isinstance(value, bool):
            return value if "boolean" in kinds else UNFIT
        if isinstance(value, str):
            if "string" in kinds:
                return value
            return (
                int(value)
                if value.isascii() and value.isdigit() and len(value) < 19 and "integer" in kinds
                else UNFIT
            )
        if isinstance(value, int | float):
            if "number" in kinds or ("integer" in kinds and value == int(value)):
                return value
            return id_text(value) if "string" in kinds else UNFIT
        return value if ("array" if isinstance(value, list) else "object") in kinds else UNFIT


def slots_of(tool: Tool) -> tuple[list[Slot], list[Slot]]:
    """The top-level slots, and all slots. Past `MAX_SLOTS`, the deepest are left out."""
    shapes = Shapes(tool.parameters.get("$defs", {}))
    root = Slot("", "", "", frozenset(), True, [], False)
    everyone: list[Slot] = []
    waiting = [(root, with_body(tool.parameters), 0)]
    for holder, schema, depth in waiting:
        shape = shapes.main(schema)
        required = (
            tool.parameters.get("required", ()) if holder is root else shape.get("required", ())
        )
        parts = shape.get("properties", {})
        if kind(shape) == "array":
            parts, required = {holder.name: shape.get("items", {})}, (holder.name,)
        for name in sorted(parts, key=lambda name: name not in required):
            if len(everyone) >= MAX_SLOTS and not (holder is root and name in required):
                break
            slot = _slot(name, holder, shapes, parts[name], name in required)
            holder.children.append(slot)
            everyone.append(slot)
            if depth + 1 < _MAX_DEPTH and shapes.kind(parts[name]) in ("object", "array"):
                waiting.append((slot, parts[name], depth + 1))
    return root.children, everyone


def _slot(name: str, holder: Slot, shapes: Shapes, schema: Json, required: bool) -> Slot:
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
    own = phrase(name.partition("__")[0])
    key = singular(own) if holder.is_array else f"{holder.key.rpartition(' ')[2]} {own}".strip()
    text = f"{key}: {' '.join(str(shape.get('description', '')).split()[:8])}"
    return Slot(
        name, key, text, frozenset(kinds), required, constants, closed, kind(shape) == "array"
    )

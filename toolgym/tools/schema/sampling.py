"""Compiles a schema into a function that draws plausible, valid values."""

import math
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from random import Random

from toolgym._io.validation import Validator, pattern_validator
from toolgym.tools.schema import values
from toolgym.tools.schema.definitions import with_definitions
from toolgym.tools.schema.shapes import Shapes, kind
from toolgym.tools.schema.values import between, pick
from toolgym.types import Json, Schema, Tool

Maker = Callable[[Random], Json]

_MAX_DEPTH = 10
_MAX_TEXT = 10_000
_MAX_ITEMS = 200
_POOL = 500  # Matches of a pattern are slow to make, so this many are made and remembered.
_ARGUMENT_TRIES = 40


class Sampler:
    """Makers are compiled once, so that drawing a value costs about a microsecond a field."""

    def __init__(self, shapes: Shapes) -> None:
        self._shapes = shapes
        self._makers: dict[tuple[int, str, str, int], Maker] = {}
        self._in_progress: list[int] = []

    def maker(self, schema: Json, name: str = "", owner: str = "", rich: int = 0) -> Maker:
        """Objects get their required properties, and some optional ones down to depth `rich`."""
        return self._maker(schema, name, owner, rich, 0)

    def variant(self, shape: Schema, name: str = "", owner: str = "", rich: int = 0) -> Maker:
        return self._variant(shape, name, owner, rich, 0)

    def _maker(self, schema: Json, name: str, owner: str, rich: int, depth: int) -> Maker:
        variants = self._shapes.variants(schema)
        key = (id(variants), name, owner, rich)
        if key not in self._makers:
            non_null = [variant for variant in variants if kind(variant) != "null"] or variants
            # Inside a schema that holds itself, the branch with the least nesting ends the cycle.
            if id(variants) in self._in_progress:
                non_null = [min(non_null, key=self._nesting)]
            if depth > _MAX_DEPTH:  # Only a schema that requires itself comes this far.
                empty = {"array": list, "object": dict}.get(kind(variants[-1]) or "", type(None))
                return lambda rng: empty()
            self._in_progress.append(id(variants))
            makers = (self._variant(shape, name, owner, rich, depth) for shape in non_null)
            self._makers[key] = self._first_valid(schema, makers) if non_null[1:] else next(makers)
            self._in_progress.pop()
        return self._makers[key]

    def _nesting(self, shape: Schema) -> int:
        parts = [shape.get("properties", {}).get(name) for name in shape.get("required", ())]
        return sum(self._shapes.kind(part) in ("object", "array") for part in parts)

    def _first_valid(self, schema: Schema, makers: Iterable[Maker]) -> Maker:
        """A `oneOf` refuses a value that fits two branches, so each branch is tried out."""
        tried: list[Maker] = []
        try:
            check = Validator(with_definitions(schema, self._shapes.defs))
        except (KeyError, ValueError):
            check = Validator({})
        for maker in makers:
            tried.append(maker)
            if all(check.accepts(maker(Random(seed))) for seed in range(3)):
                return tried[-1]
        return tried[0]

    def _variant(self, shape: Schema, name: str, owner: str, rich: int, depth: int) -> Maker:
        if options := choices(shape):
            count = len(options)
            return lambda rng: options[int(rng.random() * count)]
        match kind(shape):
            case "object":
                return self._object(shape, name or owner, rich, depth)
            case "array":
                return self._array(shape, name, owner, rich, depth)
            case "integer" | "number":
                return _number(shape, name)
            case "boolean":
                return lambda rng: rng.random() < 0.5
            case "null":
                return lambda rng: None
        return text(shape, name, owner)

    def _object(self, shape: Schema, owner: str, rich: int, depth: int) -> Maker:
        properties = shape.get("properties", {})
        extra = shape.get("additionalProperties")
        names = list(shape.get("required", ()))
        optional = [name for name in properties if name not in names]
        if rich:
            plain = [
                n for n in optional if rich > 1 or self._shapes.kind(properties[n]) != "object"
            ]
            names += plain[: min(4 * rich, shape.get("maxProperties", 99) - len(names))]
        fillers = [name for name in (*optional, *values.THINGS) if name not in names]
        is_map = rich and not properties and isinstance(extra, dict) and extra
        min_properties = max(shape.get("minProperties", 0), 1 if is_map and len(shape) < 5 else 0)
        names += fillers[: max(min_properties - len(names), 0)]
        for name in names:
            names += [n for n in shape.get("dependentRequired", {}).get(name, ()) if n not in names]
        ordered = [n for n in properties if n in names] + [n for n in names if n not in properties]
        parts = [
            (n, self._maker(properties.get(n, extra), n, owner, max(rich - 1, 0), depth + 1))
            for n in ordered
        ]
        return lambda rng: {name: make(rng) for name, make in parts}

    def _array(self, shape: Schema, name: str, owner: str, rich: int, depth: int) -> Maker:
        heads = [self._maker(s, name, owner, 0, depth + 1) for s in shape.get("prefixItems", ())]
        if "contains" in shape:
            both = {"allOf": [shape["contains"], shape.get("items", {})]}
            heads += [self._maker(both, name, owner, 0, depth + 1)] * shape.get("minContains", 1)
        min_items = shape.get("minItems", 0)
        if not min_items and not heads:
            min_items = int(
                bool(rich) or (depth < 3 and self._shapes.kind(shape.get("items")) != "object")
            )
        count: int = min(min_items, shape.get("maxItems", _MAX_ITEMS), _MAX_ITEMS)
        if count <= len(heads):
            return lambda rng: [make(rng) for make in heads[: shape.get("maxItems")]]
        item = self._maker(shape.get("items"), name, owner, rich, depth + 1)
        unique = shape.get("uniqueItems", False)
        if count == 1:
            return lambda rng: [item(rng)]

        def make_array(rng: Random) -> list[Json]:
            items = [make(rng) for make in heads]
            for _ in range(count * 30):
                value = item(rng)
                if not (unique and value in items):
                    items.append(value)
                    if len(items) == count:
                        break
            return items

        return make_array


def choices(shape: Schema) -> list[Json]:
    """The members of an enum that are worth drawing: of the declared type, and not empty."""
    members = shape.get("enum", [])
    if "type" in shape and members:
        typed = Validator({"type": shape["type"]})
        members = [value for value in members if typed.accepts(value)] or members
    return [value for value in members if value is not None and value != ""] or members


def text(shape: Schema, name: str, owner: str, prefer: Sequence[Maker] = ()) -> Maker:
    """The most natural maker whose output keeps the schema's length and pattern."""
    min_length, max_length = shape.get("minLength", 0), shape.get("maxLength", math.inf)
    pattern = pattern_validator(shape["pattern"]) if "pattern" in shape else None

    def fits(value: Json) -> bool:
        sized = isinstance(value, str) and min_length <= len(value) <= max_length
        return sized and (pattern is None or pattern.accepts(value))

    natural = values.text_maker(name, owner, shape.get("format"))
    candidates: list[Json] = [*shape.get("examples", ()), shape.get("default")]
    examples = [value for value in candidates if fits(value) and 0 < len(value) <= 80]
    makers = [*prefer, natural] if natural else [*prefer]
    if examples and not makers:
        return lambda rng: pick(rng, examples)
    makers += [values.slug, values.title, values.token, values.digits]
    if min_length <= 1 and max_length >= 100 and pattern is None:
        return makers[0]

    probe = Random(0)
    usual = next((m for m in makers if sum(fits(m(probe)) for _ in range(6)) >= 3), None)
    if usual is None and "pattern" in shape:
        usual = lambda rng: values.matching(shape["pattern"], between(rng, 0, _POOL))  # noqa: E731
    length = min(max(min_length, 8), max_length, _MAX_TEXT)

    def make(rng: Random) -> Json:
        for _ in range(12 if usual else 0):
            if usual and fits(value := usual(rng)):
                return value
        return pick(rng, examples) if examples else (values.token(rng) * length)[:length]

    return make


def _number(shape: Schema, name: str) -> Maker:
    """Draws a whole count of steps, so that bounds and `multipleOf` hold exactly."""
    whole = kind(shape) == "integer"
    usual = values.number_range(name, whole)
    steps = (
        ["1"] if whole else ["1", "0.25", "0.01", "0.0001", "1e-9"][values.is_fractional(name) :]
    )
    if "multipleOf" in shape:
        unit = Decimal(str(shape["multipleOf"]))
        steps = [str(unit * unit.as_integer_ratio()[1] if whole else unit)]
    for step in map(Decimal, steps):
        low, high = _step_bounds(shape, step)
        if high - low >= 8:
            break
    first, last = (math.ceil(bound / step) for bound in usual)
    if min(high, last) - max(low, first) < min(3, last - first):
        width = max(last - first, 8)
        first = int(
            low if low > -math.inf and (low > first or high - low < width) else high - width
        )
        last = first + width
    first, last = int(max(low, first)), int(min(high, last))
    span, size = max(last - first, 0) + 1, int(step)
    if step == size:
        return lambda rng: (first + int(rng.random() * span)) * size
    return lambda rng: float((first + int(rng.random() * span)) * step)


def _step_bounds(shape: Schema, step: Decimal) -> tuple[float, float]:
    def steps(key: str) -> Decimal:
        return Decimal(str(shape[key])) / step

    low, high = -math.inf, math.inf
    if "minimum" in shape:
        low = math.ceil(steps("minimum"))
    if "exclusiveMinimum" in shape:
        low = max(low, math.floor(steps("exclusiveMinimum")) + 1)
    if "maximum" in shape:
        high = math.floor(steps("maximum"))
    if "exclusiveMaximum" in shape:
        high = min(high, math.ceil(steps("exclusiveMaximum")) - 1)
    return low, high


def argument_maker(tool: Tool) -> Maker:
    """Draws arguments for a tool: the required ones, and each optional one now and then."""
    shapes = Shapes(tool.parameters.get("$defs", {}))
    sampler = Sampler(shapes)
    forms = [
        [
            (name, name in form.get("required", ()), sampler.maker(schema, name))
            for name, schema in form.get("properties", {}).items()
        ]
        for form in shapes.variants(with_body(tool.parameters))
    ]

    def make(rng: Random) -> Json:
        for attempt in range(_ARGUMENT_TRIES):
            chance = (0.3, 0.1, 0.0, 0.7)[attempt % 4]
            form = pick(rng, forms)
            drawn = {
                name: part(rng)
                for name, required, part in form
                if required or rng.random() < chance
            }
            if not tool.validate(drawn):
                break
        return drawn

    return make


def with_body(parameters: Schema) -> Schema:
    """A tool's schema for calls that send its optional body, so that the body's rules apply."""
    if "else" not in parameters:
        return parameters
    return {"allOf": [parameters, parameters["else"]]}

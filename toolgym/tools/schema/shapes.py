"""Reads a schema as a few plain alternatives, with references followed and `allOf` merged."""

from collections.abc import Mapping
from typing import Any

from toolgym.tools.schema.definitions import PREFIX
from toolgym.types import Schema

_MAX_VARIANTS = 24
_MAX_NESTING = 24
_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_HINTS = {"properties": "object", "required": "object", "additionalProperties": "object"}
_HINTS |= {"items": "array", "prefixItems": "array", "minimum": "number", "maximum": "number"}
_HINTS |= {"pattern": "string", "format": "string", "maxLength": "string"}
_NUMERIC_FORMATS = dict.fromkeys(("int16", "int32", "int64", "uint8", "uint32"), "integer")
_NUMERIC_FORMATS |= dict.fromkeys(("float", "double"), "number")
_KINDS = {bool: "boolean", int: "integer", float: "number", str: "string"}
_KINDS |= {list: "array", dict: "object", type(None): "null"}


class Shapes:
    """A view of schemas that share `defs`. It may be looser than they are, and never validates.

    A variant's `$name` is the definition that it came from, if any.
    """

    def __init__(self, defs: Mapping[str, Schema]) -> None:
        self.defs = defs
        # Holding the schema keeps its id from being reused.
        self._known: dict[int, tuple[Any, list[Schema]]] = {}
        self._expanded: dict[tuple[str, ...], list[Schema]] = {}

    def variants(self, schema: Any) -> list[Schema]:
        """The alternatives that `oneOf` and `anyOf` allow, each free of combining keywords."""
        if id(schema) not in self._known:
            self._known[id(schema)] = (schema, self._expand(schema, ()) or [{}])
        return self._known[id(schema)][1]

    def main(self, schema: Any) -> Schema:
        """The first alternative that is more than null."""
        variants = self.variants(schema)
        if len(variants) == 1:
            return variants[0]
        return next((v for v in variants if kind(v) != "null"), variants[0])

    def properties(self, schema: Any) -> dict[str, Schema]:
        properties: dict[str, Schema] = self.main(schema).get("properties", {})
        return properties

    def kind(self, schema: Any) -> str | None:
        return kind(self.main(schema))

    def _definition(self, ref_stack: tuple[str, ...]) -> list[Schema]:
        if ref_stack not in self._expanded:
            variants = self._expand(self.defs[ref_stack[-1]], ref_stack)
            self._expanded[ref_stack] = (
                variants if variants[1:] else [{**variants[0], "$name": ref_stack[-1]}]
            )
        return self._expanded[ref_stack]

    def _expand(self, schema: Any, ref_stack: tuple[str, ...]) -> list[Schema]:
        if not isinstance(schema, dict):
            return [{}]
        keywords = {k: v for k, v in schema.items() if k not in ("$ref", "allOf", "anyOf", "oneOf")}
        if "const" in keywords:
            keywords["enum"] = [keywords.pop("const")]
        groups = []
        name = str(schema.get("$ref", "")).removeprefix(PREFIX)
        if name in self.defs and name not in ref_stack and len(ref_stack) < _MAX_NESTING:
            groups.append(self._definition((*ref_stack, name)))
        groups += [self._expand(part, ref_stack) for part in schema.get("allOf", ())]
        for key in ("oneOf", "anyOf"):
            if key in schema:
                groups.append([v for part in schema[key] for v in self._expand(part, ref_stack)])
        if len(groups) == 1 and not keywords and not any("enum" in v for v in groups[0]):
            return groups[0]
        variants = [keywords]
        for group in groups:
            pairs = (_merge(a, b) for a in variants for b in group)
            variants = _fold_enums([v for v in pairs if v is not None])[:_MAX_VARIANTS] or variants
        return variants


def types(shape: Schema) -> list[str]:
    declared = shape.get("type", [])
    return [declared] if isinstance(declared, str) else list(declared)


def kind(shape: Schema) -> str | None:
    """The JSON type that a variant is meant to have, declared or implied. None for anything."""
    if declared := types(shape):
        return next((name for name in declared if name != "null"), "null")
    if shape.get("enum"):
        return _KINDS[type(next((v for v in shape["enum"] if v is not None), None))]
    if shape.get("format") in _NUMERIC_FORMATS:
        return _NUMERIC_FORMATS[shape["format"]]
    return next((name for key, name in _HINTS.items() if key in shape), None)


def _fold_enums(variants: list[Schema]) -> list[Schema]:
    """Some specs write an enum as a `oneOf` of constants."""
    folded: list[Schema] = []
    for variant in variants:
        last = folded[-1] if folded else {}
        if "enum" in variant and "enum" in last and kind(variant) == kind(last):
            folded[-1] = {**last, "enum": [*last["enum"], *variant["enum"]]}
        else:
            folded.append(variant)
    return folded


def _merge(a: Schema, b: Schema) -> Schema | None:
    """The intersection of two variants, or None if no value can satisfy both."""
    out = {**b, **a}
    for key in a.keys() & b.keys():
        if key == "properties":
            both = {n: {"allOf": [a[key][n], s]} for n, s in b[key].items() if n in a[key]}
            out[key] = {**a[key], **b[key], **both}
        elif key == "required":
            out[key] = list(dict.fromkeys([*a[key], *b[key]]))
        elif key == "items":
            out[key] = {"allOf": [a[key], b[key]]}
        elif key == "enum":
            out[key] = [value for value in a[key] if value in b[key]]
        elif key == "type":
            left, right = ([*t, "integer"] if "number" in t else t for t in (types(a), types(b)))
            out[key] = [name for name in dict.fromkeys(left) if name in right]
        elif key in _LOWER or key in _UPPER:
            out[key] = (max if key in _LOWER else min)(a[key], b[key])
    return None if out.get("type") == [] or out.get("enum") == [] else out

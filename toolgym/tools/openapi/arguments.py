"""Flattens an operation's parameters and body into one object of arguments.

If names clash, the body keeps the plain name, or with no body the path parameter does, and the
others become `name__in`. An optional body's required properties apply once any of it is given.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from toolgym.tools.schema.definitions import PREFIX
from toolgym.tools.schema.shapes import Shapes, kind
from toolgym.types import Schema

# When parameters share a name, the one whose location comes first here keeps it.
LOCATIONS = ("path", "query", "querystring", "header", "cookie")
_CLOSERS = ("additionalProperties", "unevaluatedProperties")
_COUNTS = ("minProperties", "maxProperties")
_WHOLE_OBJECT = {"properties", "propertyNames", *_COUNTS, *_CLOSERS}
_MAX_COUNTED = 5  # Each optional parameter doubles the rule. Past this many, it is loosened.


@dataclass(frozen=True, slots=True)
class Parameter:
    """`name` is the tool argument's name, and `wire` is the parameter's name in the spec."""

    name: str
    wire: str
    location: str
    required: bool
    schema: Schema


@dataclass(frozen=True, slots=True)
class Body:
    """If `merged`, its properties are arguments. Otherwise it is passed whole under `body`."""

    schema: Schema
    required: bool
    media_type: str
    merged: bool = False


def flatten(
    parameters: Sequence[Parameter], body: Body | None, shapes: Shapes, hidden: Collection[str]
) -> tuple[Schema, list[Parameter], Body | None]:
    """The arguments' schema, less those in `hidden`, and the parameters under their final names."""
    variants = [v for v in shapes.variants(body.schema) if kind(v) != "null"] if body else []
    if body and variants and all(kind(v) == "object" for v in variants):
        body = replace(body, merged=any(v.get("properties") or _extras(v) for v in variants))
    fields: dict[str, Schema] = {}
    if body:
        fields = _fields(variants) if body.merged else {"body": body.schema}

    named: list[Parameter] = []
    taken = set(fields)
    for parameter in sorted(parameters, key=lambda p: LOCATIONS.index(p.location)):
        name = parameter.wire
        while name in taken:
            name = f"{name}__{parameter.location}"
        taken.add(name)
        named.append(replace(parameter, name=name))

    visible = [p for p in named if p.name not in hidden]
    schema: Schema = {
        "type": "object",
        "properties": {p.name: p.schema for p in visible}
        | {name: field for name, field in fields.items() if name not in hidden},
        "required": [p.name for p in visible if p.required],
        "additionalProperties": False,
    }
    if body and body.merged:
        _add_rules(schema, body, variants, _Rules(shapes, visible, hidden))
    elif body and body.required and "body" not in hidden:
        schema["required"].append("body")
    if not schema["required"]:
        del schema["required"]
    return schema, named, body


def _extras(variant: Schema) -> Any:
    """What the body explicitly allows beyond its named properties."""
    for key in _CLOSERS:
        if variant.get(key, False) is not False:
            return variant[key] or True
    return bool(variant.get("patternProperties"))


def _fields(variants: list[Schema]) -> dict[str, Schema]:
    options: dict[str, list[Schema]] = {}
    for variant in variants:
        declared = variant.get("properties", {})
        for name in (*declared, *variant.get("required", ())):
            schemas = options.setdefault(name, [])
            if name in declared and declared[name] not in schemas:
                schemas.append(declared[name])
    return {
        name: {"anyOf": schemas} if len(schemas) > 1 else next(iter(schemas), {})
        for name, schemas in options.items()
    }


def _add_rules(schema: Schema, body: Body, variants: list[Schema], rules: "_Rules") -> None:
    """Adds what the body demands as a whole: required names, choices of shape, extra names."""
    for variant in variants:
        if patterns := variant.get("patternProperties"):
            schema["patternProperties"] = schema.get("patternProperties", {}) | patterns
        for key in _CLOSERS:
            if variant.get(key, False) is not False:
                schema["additionalProperties"] = variant[key] if len(variants) == 1 else True
    if schema["additionalProperties"] is not False:
        schema["properties"] |= {name: {"not": {}} for name in rules.hidden}

    parts = list(rules.of_body(body.schema, ()))
    required = list(dict.fromkeys(name for part in parts for name in part.pop("required", ())))
    others = [part for part in parts if part]
    if body.required:
        schema["required"] += required
        if others:
            schema["allOf"] = others
    elif required or others:
        # An optional body may be left out whole. Once any of it is given, its rules apply.
        names = {"enum": rules.names} if rules.names else False
        schema["if"] = {"propertyNames": names}
        schema["else"] = {"required": required} | ({"allOf": others} if others else {})


class _Rules:
    """Rewrites a body's schema so that it holds of the body with the parameters mixed in."""

    def __init__(self, shapes: Shapes, visible: list[Parameter], hidden: Collection[str]) -> None:
        self.names = [parameter.name for parameter in visible]
        self.hidden = sorted(hidden)
        self._optional = [parameter.name for parameter in visible if not parameter.required]
        self._defs = shapes.defs

    def of_body(self, schema: Schema, ref_stack: tuple[str, ...]) -> Iterator[Schema]:
        """Each `allOf` part's rules, without what the flat schema already says."""
        name = schema.get("$ref", "").removeprefix(PREFIX)
        if name and name not in ref_stack:
            yield from self.of_body(self._defs[name], (*ref_stack, name))
        for part in schema.get("allOf", ()):
            yield from self.of_body(part, ref_stack)
        keys = ["required", "oneOf", "anyOf", "not", "if", "then", "else", "propertyNames"]
        keys += ["dependentRequired", "dependentSchemas", "minProperties", "maxProperties", "enum"]
        yield self._widen({key: schema[key] for key in keys if key in schema}, ref_stack)

    def _widen(self, schema: Any, ref_stack: tuple[str, ...]) -> Any:
        if not isinstance(schema, dict):
            return schema
        out = dict(schema)
        if members := [member for member in out.pop("enum", ()) if isinstance(member, dict)]:
            forms = [
                {
                    "properties": {n: {"const": v} for n, v in m.items()},
                    "required": [*m],
                    "maxProperties": len(m),
                }
                for m in members
            ]
            out["allOf"] = [*out.get("allOf", ()), {"anyOf": forms}]
        for key in ("allOf", "anyOf", "oneOf"):
            if key in out:
                out[key] = [self._widen(part, ref_stack) for part in out[key]]
        for key in ("not", "if", "then", "else"):
            if key in out:
                out[key] = self._widen(out[key], ref_stack)
        if "required" in out:
            out["required"] = [name for name in out["required"] if name not in self.hidden]
        if (name := out.get("$ref", "").removeprefix(PREFIX)) and name not in ref_stack:
            target = self._widen(self._defs[name], (*ref_stack, name))
            if target != self._defs[name]:
                del out["$ref"]
                out["allOf"] = [target, *out.get("allOf", ())]
        if self.names and _WHOLE_OBJECT & out.keys():
            if any(key in out for key in _CLOSERS):
                out["properties"] = {name: {} for name in self.names} | out.get("properties", {})
            if "propertyNames" in out:
                out["propertyNames"] = {"anyOf": [out["propertyNames"], {"enum": self.names}]}
            if counts := {key: out.pop(key) for key in _COUNTS if key in out}:
                out["allOf"] = [*out.get("allOf", ()), self._counted(counts, self._optional)]
        return out

    def _counted(self, counts: dict[str, int], unknown: list[str], present: int = 0) -> Schema:
        """Bounds on the number of the body's names, raised by one for each parameter given."""
        if 0 < len(unknown) <= _MAX_COUNTED:
            then, otherwise = (self._counted(counts, unknown[1:], present + n) for n in (1, 0))
            return {"if": {"required": unknown[:1]}, "then": then, "else": otherwise}
        present += len(self.names) - len(self._optional)
        slack = {"minProperties": 0, "maxProperties": len(unknown)}
        return {key: count + present + slack[key] for key, count in counts.items()}

"""Turns the schemas of Swagger 2.0 and OpenAPI 3.x into plain JSON Schema 2020-12."""

import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote

from toolgym._io.validation import pattern_validator
from toolgym.tools.openapi.refs import BrokenRef, Node, Refs, inner_base
from toolgym.tools.schema.definitions import (
    ONE_SCHEMA,
    PREFIX,
    SCHEMA_LISTS,
    SCHEMA_MAPS,
    with_definitions,
)
from toolgym.types import Schema

_TYPES = {name: name for name in ("null", "boolean", "object", "array", "number", "string")}
_TYPES |= {"integer": "integer", "file": "string"}
_COUNTS = frozenset(
    bound + noun
    for bound in ("min", "max")
    for noun in ("Length", "Items", "Properties", "Contains")
)
_BOUNDS = frozenset({"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"})
_FLAGS = frozenset({"uniqueItems", "readOnly", "writeOnly", "deprecated"})
_TEXTS = frozenset({"title", "description", "format", "contentMediaType", "contentEncoding"})
# Beside a `$ref`, the older dialects ignore every key. These only describe or loosen, so they stay.
_BESIDE_REF = ("$ref", "description", "nullable", "x-nullable", "readOnly", "writeOnly")
_CLOSING = {"oneOf", "anyOf", "not", "if", "minProperties", "unevaluatedProperties"}
_NESTING = ONE_SCHEMA | SCHEMA_LISTS | SCHEMA_MAPS | {"$ref", "$dynamicRef"}
_RULES = _NESTING | _COUNTS | _BOUNDS | _FLAGS | {"type", "required", "enum", "pattern", "nullable"}
_BY_LOWER = {key.lower(): key for key in _RULES}
_CLASS_HYPHEN = re.compile(r"(?<=\\[wdsWDS])-(?=[^\]])")


class Schemas:
    """Converts a spec's schemas for requests or for replies. Named ones are collected in `defs`.

    A flaw is passed to `warn` and dropped, which can only make the schema looser.
    """

    def __init__(
        self, refs: Refs, legacy: bool, request: bool, warn: Callable[[str], None]
    ) -> None:
        self.defs: dict[str, Schema] = {}
        self._refs = refs
        self._legacy = legacy
        self._one_way = "readOnly" if request else "writeOnly"
        self._warn = warn
        self._names: dict[str, str] = {}
        self._waiting: list[tuple[str, Node]] = []
        self._uses: dict[str, list[str]] = {}

    def convert(self, node: Node) -> Schema:
        schema = self._schema(node.value, node.base)
        # A work list, since a chain of references can be longer than Python's stack is deep.
        while self._waiting:
            name, target = self._waiting.pop()
            self.defs[name] = self._schema(target.value, target.base)
        return schema

    def standalone(self, schema: Schema) -> Schema:
        """`schema` with every definition that it reaches under `$defs`."""
        return with_definitions(schema, self.defs, self._uses)

    def _schema(self, raw: Any, base: str) -> Schema:
        if not isinstance(raw, dict):
            if not isinstance(raw, bool):
                self._warn(f"{raw!r:.40} is not a schema")
            return {"not": {}} if raw is False else {}
        if not self._legacy:
            base = inner_base(raw, base)
        elif "$ref" in raw:
            raw = {key: raw[key] for key in _BESIDE_REF if key in raw}
        out: Schema = {}
        for key, value in _to_2020_12(raw).items():
            self._keyword(out, key, value, base)
        if "discriminator" in raw:
            self._discriminate(out, raw, base)
        elif "oneOf" in out and sum(self._is_open(Node(b, base)) for b in raw["oneOf"]) > 1:
            self._warn("a `oneOf` whose branches cannot be told apart is read as `anyOf`")
            out["allOf"] = [*out.get("allOf", ()), {"anyOf": out.pop("oneOf")}]
        self._unrequire_one_way(out, raw, base)
        if isinstance(ref := raw.get("$ref", raw.get("$dynamicRef")), str):
            target = self._reference(ref, base)
            clash = any(key in out and key not in _TEXTS for key in target)
            out = {"allOf": [target, out]} if clash else target | out
        if raw.get("nullable") is True or raw.get("x-nullable") is True:
            out = _nullable(out, "type" in raw)
        return out

    def _keyword(self, out: Schema, key: str, value: Any, base: str) -> None:
        """Copies one keyword into `out` if it is well-formed. Unknown ones are left behind."""
        kept: Any = None
        if key in _TEXTS or key in _FLAGS:
            if isinstance(value, str if key in _TEXTS else bool):
                out[key] = value
            return
        if key in ("const", "default") or (key == "examples" and isinstance(value, list)):
            out[key] = value
            return
        if key == "type":
            names = [
                _TYPES.get(str(n).lower()) for n in (value if type(value) is list else [value])
            ]
            if names and None not in names:
                kept = names[0] if len(names) == 1 else list(dict.fromkeys(names))
        elif key in ONE_SCHEMA:
            kept = value if isinstance(value, bool) else self._schema(value, base)
        elif key in SCHEMA_LISTS:
            if isinstance(value, list) and value:
                kept = [self._schema(item, base) for item in value]
                if key == "oneOf" and {} in kept:
                    key = "anyOf"  # A loosened branch matches all, and would defeat the others.
        elif key in SCHEMA_MAPS:
            if isinstance(value, dict):
                kept = {name: self._schema(item, base) for name, item in value.items()}
                if key == "patternProperties" and not all(map(pattern_validator, kept)):
                    kept, out["additionalProperties"] = None, True
        elif key == "required":
            if isinstance(value, bool):
                return
            kept = _names(value)
        elif key == "dependentRequired":
            if isinstance(value, dict):
                kept = {name: _names(needed) or [] for name, needed in value.items()}
        elif key == "enum":
            kept = value if isinstance(value, list) and value else None
        elif key == "pattern":
            forms = (value, _for_validator(value)) if isinstance(value, str) else ()
            kept = next(filter(pattern_validator, forms), None)
        elif key in _COUNTS:
            if type(value) in (int, float) and 0 <= value < 2**63 and value == int(value):
                kept = int(value)
        elif key in _BOUNDS:
            if type(value) in (int, float) and (key != "multipleOf" or value > 0):
                kept = value
        else:
            if (expected := _BY_LOWER.get(key.lower(), key)) != key:
                self._warn(wrong_case(key, expected))
            return
        if kept is None:
            self._warn(f"`{key}: {value!r:.60}` cannot be used")
        elif key == "not" and kept == {} and value != {}:
            self._warn("a `not` was dropped with its flawed schema")
        else:
            out.setdefault(key, kept)

    def _reference(self, ref: str, base: str) -> Schema:
        try:
            address, target = self._refs.lookup(ref, base)
            self._refs.follow(target)
        except BrokenRef as error:
            self._warn(str(error))
            return {}
        if isinstance(target.value, dict) and not _NESTING & target.value.keys():
            return self._schema(target.value, target.base)  # It is small enough to inline.
        if address not in self._names:
            last = unquote(address.rstrip("#").rpartition("/")[2]).rpartition("#")[2]
            name = root = re.sub(r"\.(ya?ml|json)$|[^A-Za-z0-9_.-]", "", last) or "Schema"
            count = 1
            while name in self.defs:
                name = f"{root}{(count := count + 1)}"
            self._names[address], self.defs[name] = name, {}
            self._waiting.append((name, target))
        return {"$ref": PREFIX + self._names[address]}

    def _discriminate(self, out: Schema, raw: Schema, base: str) -> None:
        """Ties each branch to its tag, so that a value must satisfy the shape that it names."""
        key = "oneOf" if "oneOf" in raw else "anyOf"
        spec = raw["discriminator"]
        if not isinstance(spec, dict) or key not in out or not isinstance(raw[key], list):
            return
        tag, mapping = spec.get("propertyName"), spec.get("mapping") or {}
        if not isinstance(tag, str) or not isinstance(mapping, dict) or "defaultMapping" in spec:
            return
        for index, branch in enumerate(raw[key]):
            if not isinstance(branch, dict) or not isinstance(ref := branch.get("$ref"), str):
                continue
            name = ref.rpartition("/")[2]
            tags = [word for word, to in mapping.items() if str(to).rpartition("/")[2] == name]
            already_tied = any(
                "const" in part.value or len(_names(part.value.get("enum")) or ()) == 1
                for field, node in self._properties(Node(branch, base))
                if field == tag
                for part in self._parts(node)
            )
            if tags or not already_tied:
                tied = {"properties": {tag: {"enum": tags or [name]}}, "required": [tag]}
                out[key][index] = {"allOf": [out[key][index], tied]}

    def _is_open(self, branch: Node) -> bool:
        """Whether an object branch accepts any object that has none of its properties."""
        parts = [part.value for part in self._parts(branch)]
        return any("properties" in part for part in parts) and not any(
            part.get("required")
            or _CLOSING & part.keys()
            or part.get("additionalProperties") is False
            for part in parts
        )

    def _unrequire_one_way(self, out: Schema, raw: Schema, base: str) -> None:
        """A readOnly property is not required in a request, nor a writeOnly one in a reply."""
        if not {"required", "allOf", "oneOf", "anyOf"} & out.keys() or not (
            optional := self._one_way_names(Node(raw, base))
        ):
            return
        _unrequire(out, optional)
        for index, value in enumerate(raw["allOf"] if isinstance(raw.get("allOf"), list) else ()):
            parts = list(self._parts(Node(value, base)))
            required = {name for part in parts for name in _names(part.value.get("required")) or ()}
            # Inline a shared definition that requires a name which is optional only here.
            if required & (optional - self._one_way_names(Node(value, base))):
                inlined = [
                    {k: v for k, v in p.value.items() if k not in ("$ref", "allOf")} for p in parts
                ]
                converted = (
                    self._schema(v, part.base) for v, part in zip(inlined, parts, strict=True)
                )
                out["allOf"][index] = {"allOf": [_unrequire(part, optional) for part in converted]}

    def _one_way_names(self, node: Node) -> set[str]:
        return {
            name
            for name, inner in self._properties(node)
            if any(part.value.get(self._one_way) is True for part in self._parts(inner))
        }

    def _properties(self, node: Node) -> Iterator[tuple[str, Node]]:
        for part in self._parts(node):
            if isinstance(properties := part.value.get("properties"), dict):
                yield from ((name, Node(item, part.base)) for name, item in properties.items())

    def _parts(self, node: Node) -> Iterator[Node]:
        """The raw schema, and all that it takes in through `$ref` and `allOf`."""
        waiting, seen = [node], set()
        while waiting:
            node = waiting.pop()
            if not isinstance(node.value, dict) or id(node.value) in seen:
                continue
            seen.add(id(node.value))
            yield node
            if isinstance(node.value.get("allOf"), list):
                waiting += [Node(part, node.base) for part in node.value["allOf"]]
            if isinstance(ref := node.value.get("$ref"), str):
                try:
                    waiting.append(self._refs.lookup(ref, node.base)[1])
                except BrokenRef:
                    continue


def wrong_case(key: str, expected: str) -> str:
    return f"`{key}` is ignored, as keys are case-sensitive. Write `{expected}`"


def _to_2020_12(raw: Schema) -> Schema:
    """Rewrites the keywords that JSON Schema 2020-12 changed."""
    out = dict(raw)
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(out.get(flag), bool) and out.pop(flag) and bound in out:
            out[flag] = out.pop(bound)
    if isinstance(out.get("items"), list):
        out["prefixItems"], out["items"] = out["items"], out.get("additionalItems", True)
    if "example" in out and not isinstance(out.get("examples"), list):
        out["examples"] = [out["example"]]
    if out.get("type") == "file":
        out["format"] = "binary"
    if isinstance(out.get("type"), list):
        out["type"] = ["null" if name is None else name for name in out["type"]]
    if isinstance(out.get("dependencies"), dict):
        for name, needed in out["dependencies"].items():
            key = "dependentRequired" if isinstance(needed, list) else "dependentSchemas"
            if isinstance(out.setdefault(key, {}), dict):
                out[key] = {**out[key], name: needed}
    return out


def _for_validator(pattern: str) -> str:
    """Rewrites what ECMA-262 allows and the validator does not: `[^]`, and a hyphen after `\\w`."""
    return _CLASS_HYPHEN.sub(r"\\-", pattern).replace("[^]", r"[\s\S]")


def _unrequire(schema: Schema, names: set[str]) -> Schema:
    if "required" in schema:
        schema["required"] = [name for name in schema["required"] if name not in names]
    for branch in (*schema.get("oneOf", ()), *schema.get("anyOf", ())):
        _unrequire(branch, names)
    return schema


def _names(value: Any) -> list[str] | None:
    return list(dict.fromkeys(map(str, value))) if isinstance(value, list) else None


def _nullable(schema: Schema, declares_type: bool) -> Schema:
    if declares_type and "type" in schema and not {"allOf", "anyOf", "oneOf"} & schema.keys():
        types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        return schema if "null" in types else {**schema, "type": [*types, "null"]}
    notes = {key: value for key, value in schema.items() if key in _TEXTS or key in _FLAGS}
    rules = {key: value for key, value in schema.items() if key not in notes}
    return {**notes, "anyOf": [schema, {"type": "null"}]} if rules else schema

"""Rewrites a tool's schema in the subset of JSON Schema that every model's server accepts.

OpenAI and Anthropic refuse a combining keyword at the top, OpenAI an array without `items`, and
Anthropic many argument names. Ollama drops `$ref`, `allOf` and `oneOf` without a word. Calls are
still checked by the whole schema.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import count

from toolgym._io import jsontext
from toolgym.tools.schema.shapes import Shapes, kind, types
from toolgym.types import Json, Schema, Tool

_LEGAL_NAME = re.compile(r"[\w.-]{1,64}", re.ASCII)
_SPELT_OUT = str.maketrans({"<": "_before", ">": "_after"})
_NOT_AT_TOP = ("$defs", "$name", "not", "enum", "const")
_MAX_GROWTH = 4


class _TooLarge(Exception):
    pass


def portable(shown: Tool, whole: Tool | None = None) -> Tool:
    """Give `whole` if `shown` is a trimmed form of it."""
    root, description, whole = shown.parameters, shown.description, whole or shown
    shapes = Shapes(root.get("$defs", {}))
    variants = shapes.variants(root)
    top = _merged(variants)
    if needs := _choices(variants, top.get("required", ()), aliases(whole)):
        description = f"{description} It needs {needs}."
    try:
        schema = _Inliner(shapes, _MAX_GROWTH * json.dumps(root).count("{") + 50).form(top, ())
    except _TooLarge:
        schema = _Inliner(None, 1 << 62).form(top | {"$defs": dict(shapes.defs)}, ())
    schema = {"type": "object", "properties": {}} | _renamed(schema, aliases(whole))
    return replace(shown, description=description, parameters=schema | {"type": "object"})


@lru_cache(maxsize=4096)
def aliases(tool: Tool) -> dict[str, str]:
    """A legal name for each argument that lacks one."""
    variants = Shapes(tool.parameters.get("$defs", {})).variants(tool.parameters)
    names = dict.fromkeys(name for each in variants for name in each.get("properties", {}))
    taken, legal = set(names), {}
    for name in (name for name in names if not _LEGAL_NAME.fullmatch(name)):
        words = re.findall(r"[\w.-]+", name.translate(_SPELT_OUT), re.ASCII)
        stem = "_".join(words)[-60:] or "argument"
        numbered = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        legal[name] = next(alias for alias in numbered if alias not in taken)
        taken.add(legal[name])
    return legal


def with_aliases(tool: Tool, arguments: Mapping[str, Json]) -> dict[str, Json]:
    """A call's arguments, under the names that a model is shown."""
    return {aliases(tool).get(name, name): value for name, value in arguments.items()}


def without_aliases(tool: Tool, arguments: str) -> str:
    """A model's arguments, under the tool's own names. The env reports any that are not JSON."""
    if not (originals := {alias: name for name, alias in aliases(tool).items()}):
        return arguments
    try:
        values = jsontext.loads(arguments)
        renamed = {originals.get(name, name): item for name, item in values.items()}
        is_intact = len(renamed) == len(values) and renamed.keys() != values.keys()
        return jsontext.dumps(renamed) if is_intact else arguments
    except (AttributeError, ValueError, RecursionError):
        return arguments


class _Inliner:
    """With no `shapes`, references stay. It gives up after `budget` subschemas."""

    def __init__(self, shapes: Shapes | None, budget: int) -> None:
        self._shapes, self._budget = shapes, budget

    def schema(self, schema: Json, within: tuple[str, ...]) -> Json:
        if not isinstance(schema, dict):
            return {} if schema is True else schema
        if self._shapes is None or not schema.keys() & {"$ref", "allOf", "oneOf"}:
            return self.form(schema, within)
        variants = self._shapes.variants(schema)
        if (names := {*_references(schema)}).isdisjoint(within):
            forms = [self.form(each, (*within, *names)) for each in variants]
        else:  # It contains itself.
            kinds = dict.fromkeys(kind(each) or "object" for each in variants)
            forms = [self.form({"type": name}, within) for name in kinds]
        return {"anyOf": forms} if forms[1:] else forms[0]

    def form(self, form: Schema, within: tuple[str, ...]) -> Schema:
        self._budget -= 1
        if self._budget < 0 or len(within) > 20:
            raise _TooLarge
        result = {key: value for key, value in form.items() if key != "$name"}
        for key, value in form.items():
            if key in ("properties", "patternProperties", "$defs"):
                result[key] = {name: self.schema(each, within) for name, each in value.items()}
            elif key in ("anyOf", "oneOf", "allOf", "prefixItems"):
                result[key] = [self.schema(each, within) for each in value]
            elif isinstance(value, dict) and key in _HOLD_A_SCHEMA:
                result[key] = self.schema(value, within)
        if "array" in types(form) and not isinstance(result.get("items"), dict):
            result["items"] = {}
        return result


_HOLD_A_SCHEMA = (
    *("items", "additionalProperties", "unevaluatedProperties", "propertyNames", "contains"),
    *("not", "if", "then", "else"),
)


def _references(schema: Json) -> Iterator[str]:
    """Those that say what the value itself is, and not what its parts are."""
    if isinstance(schema, dict):
        yield from [schema["$ref"]] if "$ref" in schema else ()
        for part in (part for key in ("allOf", "anyOf", "oneOf") for part in schema.get(key, ())):
            yield from _references(part)


def _merged(variants: list[Schema]) -> Schema:
    """One object that allows what any of them does."""
    first, *others = variants
    top = {key: value for key, value in first.items() if key not in _NOT_AT_TOP}
    if not others:
        return top
    options: dict[str, list[Json]] = {}
    for name, schema in (pair for each in variants for pair in each.get("properties", {}).items()):
        if schema not in options.setdefault(name, []):
            options[name].append(schema)
    required = [
        n for n in top.get("required", ()) if all(n in v.get("required", ()) for v in others)
    ]
    properties = {name: {"anyOf": each} if each[1:] else each[0] for name, each in options.items()}
    return {"type": "object", "properties": properties, "required": required}


def _choices(variants: list[Schema], required: list[str], names: Mapping[str, str]) -> str:
    """What the merged object no longer says, such as "name and age, or chip"."""
    groups = [[n for n in each.get("required", ()) if n not in required] for each in variants]
    phrases = dict.fromkeys(" and ".join(names.get(n, n) for n in group) for group in groups)
    return ", or ".join(phrases) if all(groups) else ""


def _renamed(schema: Schema, names: Mapping[str, str]) -> Schema:
    result = dict(schema)
    for key, value in schema.items() if names else ():
        if key == "properties":
            result[key] = {names.get(name, name): each for name, each in value.items()}
        elif key == "required":
            result[key] = [names.get(name, name) for name in value]
        elif key in ("if", "then", "else") and isinstance(value, dict):
            result[key] = _renamed(value, names)
    return result

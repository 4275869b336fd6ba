"""A schema's `$defs`, and the keywords that hold other schemas."""

from collections.abc import Iterator, Mapping
from typing import Any

from toolgym.types import Schema

PREFIX = "#/$defs/"
ONE_SCHEMA = frozenset({"items", "additionalProperties", "not", "if", "then", "else", "contains"})
ONE_SCHEMA |= {"propertyNames", "unevaluatedItems", "unevaluatedProperties"}
SCHEMA_LISTS = frozenset({"allOf", "anyOf", "oneOf", "prefixItems"})
SCHEMA_MAPS = frozenset({"properties", "patternProperties", "dependentSchemas"})


def with_definitions(
    schema: Schema, defs: Mapping[str, Schema], uses: dict[str, list[str]] | None = None
) -> Schema:
    """`schema` with those of `defs` that it reaches. `uses` remembers what each one refers to."""
    uses = {} if uses is None else uses
    reached: dict[str, Schema] = {}
    waiting = list(_references(schema))
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached[name] = defs[name]
            if name not in uses:
                uses[name] = list(_references(reached[name]))
            waiting += uses[name]
    return {**schema, "$defs": reached} if reached else schema


def _references(schema: Any) -> Iterator[str]:
    waiting = [schema]
    while waiting:
        node = waiting.pop()
        if not isinstance(node, dict):
            continue
        for key, value in node.items():
            if key == "$ref":
                yield value.removeprefix(PREFIX)
            elif key in ONE_SCHEMA:
                waiting.append(value)
            elif key in SCHEMA_LISTS:
                waiting += value
            elif key in SCHEMA_MAPS:
                waiting += value.values()

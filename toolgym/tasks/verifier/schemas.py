"""What a table's schemas say about comparing its values: which lists are sets, and so on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from toolgym.runtime.records import dig
from toolgym.types import Json

Tail = tuple[str, str]
"""The last two steps of a value's path. A step is a field's name, `ITEM` or `ANY_FIELD`."""
ROOT: Tail = ("", "")
ITEM, ANY_FIELD = "[]", "*"
_NUMBER_FORMATS = {"decimal", "double", "float", "number", "int32", "int64", "money"}


@dataclass(frozen=True, slots=True)
class Declarations:
    """A request often nests a record otherwise than a table does, so only a path's tail counts."""

    lists: dict[Tail, bool] = field(default_factory=dict)
    """Whether each list has `uniqueItems`."""
    numbers: set[str] = field(default_factory=set)
    """The fields that hold a number, if only as a text."""

    @classmethod
    def of(cls, schemas: Iterable[Json]) -> "Declarations":
        declared = cls()
        for tail, schema in (pair for root in schemas for pair in _walk(root)):
            types = schema.get("type")
            types = types if isinstance(types, list) else [types]
            if "array" in types or "uniqueItems" in schema:
                declared.lists[tail] = declared.lists.get(tail) or schema.get("uniqueItems") is True
            if (
                "integer" in types
                or "number" in types
                or str(schema.get("format")) in _NUMBER_FORMATS
            ):
                declared.numbers.add(field_of(tail))
        return declared

    def is_set(self, tail: Tail) -> bool:
        for key in (tail, (tail[0], ANY_FIELD)):
            if key in self.lists:
                return self.lists[key]
        namesakes = [is_set for key, is_set in self.lists.items() if key[1] == tail[1] != ITEM]
        return bool(namesakes) and all(namesakes)


def field_of(tail: Tail) -> str:
    """The field that holds a value, or holds the list that it is in."""
    return tail[0] if tail[1] == ITEM else tail[1]


def _walk(root: Json) -> Iterator[tuple[Tail, dict[str, Json]]]:
    pending, visited = [(ROOT, root)], set[tuple[Tail, int]]()
    while pending:
        tail, schema = pending.pop()
        if not isinstance(schema, dict) or (tail, id(schema)) in visited:
            continue
        visited.add((tail, id(schema)))
        yield tail, schema
        if isinstance(reference := schema.get("$ref"), str):
            pending.append((tail, dig(root, reference.split("/")[1:])))
        for keyword in ("anyOf", "oneOf", "allOf"):
            pending += [(tail, form) for form in schema.get(keyword, ())]
        children = {ITEM: schema.get("items"), ANY_FIELD: schema.get("additionalProperties")}
        children |= schema.get("properties", {})
        pending += [((tail[1], step), child) for step, child in children.items()]

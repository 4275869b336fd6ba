"""Finds the records inside replies and bodies such as `{"data": [...], "next": ...}`."""

from dataclasses import dataclass

from toolgym.tools.openapi.reading import Response
from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.schema.shapes import Shapes
from toolgym.tools.words import squash, stem, words
from toolgym.types import Json, Schema

Path = tuple[str, ...]

_LIST_NAMES = {"data", "items", "results", "records", "value", "values", "entries", "list"}
_LIST_NAMES |= {"content", "result", "resources", "hits", "rows", "objects", "elements", "nodes"}
_ITEM_NAMES = {"data", "result", "item", "record", "resource", "response", "payload", "embedded"}
_IDENTIFYING = {"id", "uuid", "sid", "name", "title"}
_MAX_BESIDE = 4
# Words in the names of fields that describe a reply, not a record.
_META = {"total", "count", "next", "previous", "prev", "page", "pages", "pagination", "paging"}
_META |= {"limit", "offset", "cursor", "more", "links", "link", "meta", "metadata", "object", "ok"}
_META |= {"type", "kind", "version", "status", "success", "time", "usage", "start", "end", "uri"}
_META |= {"url", "size", "message", "messages", "errors", "code", "request", "included", "policies"}
_META |= {"pageable", "sort", "first", "last", "empty", "elements", "odata"}


@dataclass(frozen=True, slots=True)
class Content:
    """Where in a reply the record lies, or the list if `many`, and the schema of one record."""

    at: Path
    record: Json
    many: bool = False


def success(spec: Spec, operation: Operation) -> tuple[int, Response]:
    """The status and response of a call that goes well."""
    responses = spec.responses(operation)
    codes = sorted(code for code in responses if code[0] in "23")
    if not codes:
        return 200, responses.get("default", Response())
    code = next((c for c in codes if c[0] == "2" and responses[c].schema is not None), codes[0])
    return int(code.replace("X", "0")), responses[code]


def as_list(
    shapes: Shapes, schema: Json, noun: str, expected: bool = False, plural: bool = True
) -> Content | None:
    """The list in a reply. Unless one is `expected`, a record that merely holds a list is none.

    Where the path's name is not `plural`, a list counts only if it is named like one.
    """
    if shapes.kind(schema) == "array":
        return Content((), shapes.main(schema).get("items", {}), True)
    properties = shapes.properties(schema)
    lists = [name for name, item in properties.items() if shapes.kind(item) == "array"]
    named = [name for name in lists if stem(name) == stem(noun)]
    usual = [name for name in lists if squash(name) in _LIST_NAMES]
    records = [
        name
        for name in lists
        if not _is_meta(name)
        and shapes.kind(shapes.main(properties[name]).get("items")) == "object"
    ]
    if name := next(iter(named or usual or records), None):
        beside = [other for other in properties if other != name and not _is_meta(other)]
        counted = any({"count", "total", "next"} & set(words(other)) for other in properties)
        sure = (
            bool(named or usual)
            and len(beside) <= (_MAX_BESIDE if usual else 2)
            and "id" not in beside
        )
        if (not beside and (plural or counted)) or sure or (expected and "id" not in beside):
            return Content((name,), shapes.main(properties[name]).get("items", {}), True)
    outer = as_item(shapes, schema, "")
    if outer.at and (inner := as_list(shapes, outer.record, noun, expected, plural)):
        return Content(outer.at + inner.at, inner.record, True)
    return None


def as_item(shapes: Shapes, schema: Json, noun: str) -> Content:
    properties = shapes.properties(schema)
    for name, inner in properties.items():
        named = bool(noun) and stem(name) in (stem(noun), stem(noun.rpartition(" ")[2]))
        is_record = shapes.properties(inner) or (name == "data" and is_open(shapes.main(inner)))
        if (named or squash(name) in _ITEM_NAMES) and is_record:
            beside = [other for other in properties if other != name and not _is_meta(other)]
            # The outer object is the record if it has an id, or much to say for itself.
            has_id = "id" in shapes.properties(inner)
            few = len(beside) <= (_MAX_BESIDE if has_id or not named else 1)
            if few and _IDENTIFYING.isdisjoint(beside) and (has_id or "metadata" not in properties):
                return Content((name,), inner)
    return Content((), schema)


def is_open(shape: Schema) -> bool:
    """Whether an object's schema says outright that it may hold any field."""
    return shape.get("additionalProperties", False) in (True, {})


def _is_meta(name: str) -> bool:
    return not _META.isdisjoint(words(name))

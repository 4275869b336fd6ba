"""A schema for a reply that the spec gives only by example."""

from toolgym.types import Json, Schema

_MAX_DEPTH = 6
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}


def schema_like(example: Json, depth: int = _MAX_DEPTH) -> Schema:
    """No field is required, as one example cannot tell."""
    if isinstance(example, dict) and depth:
        properties = {str(name): schema_like(value, depth - 1) for name, value in example.items()}
        return {"type": "object", "properties": properties}
    if isinstance(example, list) and depth:
        records = [item for item in example if isinstance(item, dict)]
        item: Json = {name: value for record in records for name, value in record.items()}
        return {"type": "array", "items": schema_like(item or next(iter(example), None), depth - 1)}
    return {"type": _TYPES[type(example)], "examples": [example]} if type(example) in _TYPES else {}

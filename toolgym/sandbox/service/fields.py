"""What a spec says about who writes a field: a request, or only the server."""

from collections.abc import Iterable, Iterator

from toolgym.tools.openapi.spec import Spec
from toolgym.tools.schema.shapes import Shapes
from toolgym.tools.words import squash
from toolgym.types import Json
from toolgym.world.resources import Resource


def nested_schemas(shapes: Shapes, roots: Iterable[tuple[str, Json]]) -> Iterator[tuple[str, Json]]:
    """Every variant of these schemas and those inside, with the name of the nearest property."""
    pending, seen = list(roots), set[tuple[str, int]]()
    while pending:
        name, schema = pending.pop()
        if not isinstance(schema, dict) or (name, id(schema)) in seen:
            continue
        seen.add((name, id(schema)))
        for variant in shapes.variants(schema):
            yield name, variant
            pending += variant.get("properties", {}).items()
            pending += [(name, variant.get("items")), ("", variant.get("additionalProperties"))]


def writable_fields(spec: Spec) -> frozenset[str]:
    """The squashed names of the fields that some request can set."""
    roots: list[tuple[str, Json]] = []
    for operation in spec.operations:
        if operation.tool.effect != "read" and operation.body:
            roots.append(("", operation.body.schema))
        elif operation.tool.effect != "read":
            roots += [(p.wire, p.schema) for p in operation.parameters if p.location == "query"]
    fields = nested_schemas(spec.requests, roots)
    return frozenset(squash(name) for name, schema in fields if not schema.get("readOnly"))


def read_only_fields(resource: Resource | None) -> frozenset[str]:
    """The names of a resource's `readOnly` fields, and of those in the objects that it holds."""
    fields = list(resource.properties.items()) if resource else []
    fields += [child for _, field in fields for child in field.children().items()]
    return frozenset(name for name, field in fields if field.main.get("readOnly"))

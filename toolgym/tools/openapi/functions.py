"""An OpenAPI document for tools that have only a name, a description and a schema."""

from collections.abc import Iterable
from urllib.parse import quote

from toolgym.types import Json, Tool


def function_document(title: str, tools: Iterable[Tool]) -> dict[str, Json]:
    """Each is a POST, with its arguments as the body."""
    paths, schemas = {}, {}
    for tool in tools:
        key = quote(tool.name, safe="").replace("%", "_")
        schemas[key] = _rooted(tool.parameters, root := f"#/components/schemas/{key}")
        operation: dict[str, Json] = {"operationId": tool.name, "description": tool.description}
        operation |= {"x-toolgym-effect": tool.effect} if tool.effect else {}
        operation["responses"] = {"200": {"description": "The tool's result."}}
        takes = ("properties", "additionalProperties", "$ref", "allOf", "anyOf", "oneOf")
        if any(map(tool.parameters.get, takes)):
            body = {"application/json": {"schema": {"$ref": root}}}
            operation["requestBody"] = {"required": True, "content": body}
        paths["/" + quote(tool.name, safe="")] = {"post": operation}
    info = {"title": title, "version": "1"}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": schemas}}


def _rooted(schema: Json, root: str) -> Json:
    """Rewrites a schema's local `$ref`s to start from the root of the spec."""
    if isinstance(schema, list):
        return [_rooted(item, root) for item in schema]
    if not isinstance(schema, dict):
        return schema
    inner = {key: _rooted(item, root) for key, item in schema.items()}
    if not isinstance(target := schema.get("$ref"), str):
        return inner
    # Neither a log nor a server may make the spec read a file.
    return inner | {"$ref": root + target[1:]} if target.startswith("#") else {}

"""Reads an operation's parts, hiding the differences between Swagger 2.0 and OpenAPI 3.x."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from toolgym.tools.openapi.arguments import LOCATIONS, Body, Parameter
from toolgym.tools.openapi.credentials import is_credential
from toolgym.tools.openapi.examples import schema_like
from toolgym.tools.openapi.refs import BrokenRef, Node, Refs
from toolgym.tools.openapi.schemas import Schemas, wrong_case
from toolgym.tools.schema.shapes import Shapes
from toolgym.types import Json, Schema

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace", "query")
_IGNORED_HEADERS = ("accept", "content-type")  # As OpenAPI demands.
_KEYS = ("paths", "components", "operationId", "summary", "description", "tags", "parameters")
_BY_LOWER = {
    key.lower(): key
    for key in (*_KEYS, "requestBody", "responses", "content", "schema", "required", "name", "in")
}
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


@dataclass(frozen=True, slots=True)
class RawOperation:
    method: str
    path: str
    node: Node
    item: Node


@dataclass(frozen=True, slots=True)
class Response:
    schema: Schema | None = None
    headers: dict[str, Schema] = field(default_factory=dict)
    description: str = ""


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def listing(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


class Reader:
    """A flaw in the spec is passed to `warn`, and only the part that holds it is dropped."""

    def __init__(self, refs: Refs, warn: Callable[[str], None]) -> None:
        self._refs, self._warn = refs, warn
        root = refs.root.value
        self._swagger = "swagger" in root
        legacy = self._swagger or str(root["openapi"]).partition(".")[2][:1] in ("", "0")
        self.requests = Schemas(refs, legacy, True, warn)
        self.replies = Schemas(refs, legacy, False, warn)
        schemes = mapping(root.get("components")).get("securitySchemes")
        self.api_keys: set[tuple[str, str]] = set()
        for raw in mapping(schemes or root.get("securityDefinitions")).values():
            scheme = self._follow(raw, refs.root.base).value
            if scheme.get("type") == "apiKey":
                self.api_keys.add((str(scheme.get("in")), str(scheme.get("name")).lower()))
        self._withheld = self.api_keys | {("header", name) for name in _IGNORED_HEADERS}

    def operations(self) -> Iterator[RawOperation]:
        root = self._checked(self._refs.root)
        paths = self._follow(root.value.get("paths") or {}, root.base)
        for path, raw in paths.value.items():
            if path.startswith("x-"):
                continue
            item = self._object(raw or {}, paths.base)
            standard = [pair for pair in item.value.items() if pair[0].lower() in _METHODS]
            additional = mapping(item.value.get("additionalOperations"))
            by_method: dict[str, Any] = {}
            for method, operation in (*standard, *additional.items()):
                if method.upper() in by_method:
                    self._warn(f"{method.upper()} {path} is given twice, and the last one counts")
                by_method[method.upper()] = operation
            for method, operation in by_method.items():
                yield RawOperation(method, path, self._object(operation, item.base), item)

    def declared(self, operation: RawOperation) -> list[Node]:
        """The parameter objects. The operation's own replace those of its path."""
        nodes: dict[tuple[str, str], Node] = {}
        for owner in (operation.item, operation.node):
            for raw in listing(owner.value.get("parameters")):
                node = self._object(raw, owner.base)
                name, location = node.value.get("name"), node.value.get("in")
                if name is None or location not in (*LOCATIONS, "body", "formData"):
                    if node.value:
                        problem = f"needs a `name` and a known `in`, but is in {location!r:.20}"
                        self._warn(f"parameter {name!r} {problem}")
                elif (location, str(name).lower()) not in self._withheld and (
                    location == "body"
                    or not is_credential(str(name), location, node.value.get("description"))
                ):
                    nodes[location, str(name).lower() if location == "header" else str(name)] = node
        return list(nodes.values())

    def parameters(self, operation: RawOperation, declared: list[Node]) -> list[Parameter]:
        placeholders = list(dict.fromkeys(PLACEHOLDER.findall(operation.path)))
        parameters = []
        for node in declared:
            name, location = str(node.value["name"]), node.value["in"]
            if location == "path" and name not in placeholders:
                self._warn(f"path parameter {name!r} is not in the path")
            elif location in LOCATIONS:
                required = location == "path" or self._is_required(node)
                parameters.append(
                    Parameter(name, name, location, required, self._value(node, self.requests))
                )
        for name in placeholders:
            if not any(p.location == "path" and p.wire == name for p in parameters):
                self._warn(f"path parameter {name!r} is not declared, so any text is accepted")
                parameters.append(Parameter(name, name, "path", True, {"type": "string"}))
        return parameters

    def body(self, operation: RawOperation, declared: list[Node]) -> Body | None:
        if "requestBody" in operation.node.value:
            node = self._object(operation.node.value["requestBody"], operation.node.base)
            media_type, schema = self._content(node, self.requests, subtypes=True)
            if schema is None and "json" not in media_type and node.value:
                schema = {"type": "string"}
            return Body(schema or {}, self._is_required(node), media_type)
        for node in declared:
            if node.value["in"] == "body":
                owners = (operation.node.value, self._refs.root.value)
                consumes = next(filter(None, (listing(o.get("consumes")) for o in owners)), [])
                raw = self._with_subtypes(Node(node.value.get("schema", {}), node.base))
                schema = self._value(
                    Node(node.value | {"schema": raw.value}, raw.base), self.requests
                )
                media_type = _body_type(list(map(str, consumes)), self._is_array(schema))
                return Body(schema, self._is_required(node), media_type)
        form = {str(n.value["name"]): n for n in declared if n.value["in"] == "formData"}
        if not form:
            return None
        required = [name for name, node in form.items() if self._is_required(node)]
        fields = {name: self._value(node, self.requests) for name, node in form.items()}
        schema = {"type": "object", "properties": fields, "required": required}
        return Body(schema, bool(required), "application/x-www-form-urlencoded")

    def encodings(self, operation: RawOperation, media_type: str) -> dict[str, dict[str, Any]]:
        node = self._follow(operation.node.value.get("requestBody", {}), operation.node.base)
        media = self._follow(mapping(node.value.get("content")).get(media_type) or {}, node.base)
        return {
            name: mapping(encoding)
            for name, encoding in mapping(media.value.get("encoding")).items()
        }

    def responses(self, operation: RawOperation) -> dict[str, Response]:
        """By status code, range (`4XX`) or `default`."""
        responses = {}
        declared = self._follow(operation.node.value.get("responses") or {}, operation.node.base)
        for code, raw in declared.value.items():
            if not re.fullmatch(r"[1-5](\d\d|[xX]{2})|default", code):
                continue
            node = self._object(raw or {}, declared.base)
            schema = self._content(node, self.replies)[1]
            if self._swagger and "schema" in node.value:
                schema = self.replies.convert(Node(node.value["schema"], node.base))
            if schema is None and isinstance(example := self._example(node), dict | list):
                schema = schema_like(example)
            headers = {
                name: self._value(self._follow(header, node.base), self.replies)
                for name, header in mapping(node.value.get("headers")).items()
                if name.lower() != "content-type"
            }
            description = str(node.value.get("description") or "")
            responses[code.replace("x", "X")] = Response(schema, headers, description)
        return responses

    def _example(self, response: Node) -> Json:
        if self._swagger:
            return mapping(response.value.get("examples")).get("application/json")
        content = mapping(response.value.get("content"))
        media = mapping(content[min(content, key=_preference)]) if content else {}
        for example in mapping(media.get("examples")).values():
            return self._follow(example, response.base).value.get("value")
        return media.get("example")

    def _value(self, node: Node, schemas: Schemas) -> Schema:
        """The schema of a parameter or a header, with its description and example."""
        raw = node.value
        if "schema" in raw:
            schema = schemas.convert(Node(raw["schema"], node.base))
        elif "content" in raw:
            schema = self._content(node, schemas)[1] or {}
        else:
            schema = schemas.convert(node)  # Swagger puts the keywords on the parameter itself.
        if isinstance(raw.get("description"), str) and raw["description"].strip():
            schema = {**schema, "description": raw["description"].strip()}
        if "example" in raw:
            schema = {**schema, "examples": [raw["example"]]}
        return schema

    def _content(
        self, node: Node, schemas: Schemas, subtypes: bool = False
    ) -> tuple[str, Schema | None]:
        content = mapping(node.value.get("content"))
        if not content:
            return "application/json", None
        media_type = min(content, key=_preference)
        media = self._object(content[media_type] or {}, node.base)
        if "schema" in media.value:
            raw = Node(media.value["schema"], media.base)
            return media_type, schemas.convert(self._with_subtypes(raw) if subtypes else raw)
        if "itemSchema" in media.value:
            items = schemas.convert(Node(media.value["itemSchema"], media.base))
            return media_type, {"type": "array", "items": items}
        return media_type, None

    def _with_subtypes(self, node: Node) -> Node:
        """A body that names a base type with a discriminator takes the fields of its subtypes."""
        ref = mapping(node.value).get("$ref")
        base = self._follow(node.value, node.base).value if isinstance(ref, str) else {}
        choice = base.get("discriminator")
        if not choice or {"oneOf", "anyOf"} & base.keys() or node.base != self._refs.root.base:
            return node
        holder = str(ref).rpartition("/")[0]
        siblings = self._follow({"$ref": holder}, node.base).value if holder.startswith("#") else {}
        subtypes = [
            {"$ref": f"{holder}/{name}"}
            for name, schema in siblings.items()
            if any(
                mapping(part).get("$ref") == ref for part in listing(mapping(schema).get("allOf"))
            )
        ]
        if isinstance(choice, str):  # Swagger's form.
            choice = {"propertyName": choice}
        union = {"anyOf": [*subtypes, {"$ref": ref}], "discriminator": choice}
        return Node(union, node.base) if subtypes else node

    def _is_array(self, schema: Schema) -> bool:
        return Shapes(self.requests.defs).kind(schema) == "array"

    def _is_required(self, node: Node) -> bool:
        if isinstance(required := node.value.get("required"), str):
            self._warn(f"`required: {required!r:.20}` cannot be used. Write true or false")
        return required is True

    def _object(self, value: Any, base: str) -> Node:
        """Follows references to an object whose keys OpenAPI defines, and checks their case."""
        return self._checked(self._follow(value, base))

    def _checked(self, node: Node) -> Node:
        for key in node.value:
            if (expected := _BY_LOWER.get(key.lower(), key)) != key:
                self._warn(wrong_case(key, expected))
        return node

    def _follow(self, value: Any, base: str) -> Node:
        try:
            node = self._refs.follow(Node(value, base))
        except BrokenRef as error:
            self._warn(str(error))
            return Node({}, base)
        if isinstance(node.value, dict):
            return node
        self._warn(f"expected an object, but found {node.value!r:.40}")
        return Node({}, base)


def _body_type(consumes: list[str], is_array: bool) -> str:
    """Swagger gives one schema for all media types, and only a list can be a JSON Patch."""
    patches = [media_type for media_type in consumes if "json-patch" in media_type]
    others = [media_type for media_type in consumes if media_type not in patches]
    preferred = (patches if is_array and "application/json" not in others else others) or consumes
    return min(preferred, key=_preference, default="application/json")


def _preference(media_type: str) -> int:
    kinds = ("application/json", "merge-patch", "json", "x-www-form", "multipart", "*/*", "")
    plain = media_type.partition(";")[0].strip().lower()
    return next(i for i, k in enumerate(kinds) if (k in plain if i else k == plain))

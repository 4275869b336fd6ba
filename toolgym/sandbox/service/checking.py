"""Has openapi-core read a request back, as a server that follows the spec would."""

import json
from typing import Any
from urllib.parse import unquote

from jsonschema_path import SchemaPath
from openapi_core.testing import MockRequest
from openapi_core.validation.request.validators import V31RequestValidator

from toolgym.sandbox.service.requests import FORM, Request, Writer
from toolgym.sandbox.service.styles import Style
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.schema.definitions import PREFIX
from toolgym.tools.schema.shapes import kind
from toolgym.types import Json

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace")
_HOST = "http://service"


class Checker:
    """Rewrites one operation as OpenAPI 3.1, since openapi-core reads neither 2.0 nor 3.2."""

    def __init__(self, spec: Spec, writer: Writer) -> None:
        operation, self._definitions = writer.operation, dict[str, Json]()
        self._spec, described = spec, dict[str, Json](responses={})
        self._method = operation.method.lower() if operation.method.lower() in _METHODS else "post"
        # The template is not what is being checked, and openapi-core misreads some.
        slots = (f"{{{p.wire}}}" for p in operation.parameters if p.location == "path")
        self._path = "/" + "/".join(slots)
        described["parameters"] = [
            {"name": p.wire, "in": p.location, "required": p.required}
            | self._described(p.schema, writer.styles[p.name])
            for p in operation.parameters
            if p.location != "querystring" and writer.styles[p.name].name != "tabDelimited"
        ]
        if body := operation.body:
            # A schema may describe the whole of JSON Lines, one line, or its text.
            media = {} if writer.line_form else {"schema": self._schema(body.schema)}
            if writer.media_type.startswith(FORM):
                each = writer.field_styles.items()
                media["encoding"] = {n: {"style": s.name, "explode": s.explode} for n, s in each}
            content = {writer.media_type.partition(";")[0]: media}
            described["requestBody"] = {"required": body.required, "content": content}
        document = {"openapi": "3.1.0", "paths": {self._path: {self._method: described}}}
        document["components"] = {"schemas": self._definitions}
        plain = writer.media_type.partition(";")[0]
        parse: Any = bytes.decode if writer.line_form else json.loads
        readers: Any = {plain: lambda body, **_: parse(body)} if "json" in plain else None
        self._validator = V31RequestValidator(
            SchemaPath.from_dict(document), extra_media_type_deserializers=readers
        )

    def fault(self, request: Request) -> str | None:
        def decoded(pairs: list[tuple[str, str]]) -> Any:
            return [(unquote(name), unquote(value)) for name, value in pairs]

        mock = MockRequest(
            _HOST,
            self._method,
            self._path,
            path_pattern=self._path,
            args=decoded(request.query),
            view_args={name: unquote(value) for name, value in request.in_path.items()},
            headers=request.headers,
            cookies=decoded(request.cookies),
            data=request.body,
            content_type=request.headers.get("Content-Type", ""),
        )
        try:
            self._validator.validate(mock)
        except Exception as error:  # openapi-core raises many kinds, and none must end a run.
            return f"{error}: {error.__cause__ or type(error).__name__}"[:300]
        return None

    def _described(self, schema: Json, style: Style) -> dict[str, Json]:
        if style.as_json:
            return {"content": {"application/json": {"schema": self._schema(schema)}}}
        # It reads an array only if the schema's own `type` says so, and no value sent is null.
        forms = [form for form in self._spec.requests.variants(schema) if kind(form) != "null"]
        schema = (
            forms[0] | {"type": kind(forms[0])} if len(forms) == 1 and kind(forms[0]) else schema
        )
        name = "form" if style.name == "cookie" else style.name  # OpenAPI 3.1 has no such style.
        return {"schema": self._schema(schema), "style": name, "explode": style.explode}

    def _schema(self, schema: Json) -> Json:
        whole: dict[str, Json] = _moved(self._spec.standalone_request(schema))
        self._definitions |= whole.pop("$defs", {})
        return whole


def _moved(schema: Json) -> Json:
    """With its references under `components`, and no `format`, which is only a hint to agents."""
    if isinstance(schema, list):
        return list(map(_moved, schema))
    if not isinstance(schema, dict):
        return schema
    moved = {
        key: _moved(value)
        for key, value in schema.items()
        if not (key == "format" and isinstance(value, str))
    }
    if isinstance(ref := moved.get("$ref"), str):
        moved["$ref"] = ref.replace(PREFIX, "#/components/schemas/", 1)
    return moved

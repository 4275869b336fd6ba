"""A call's arguments as an HTTP request, in the way that the spec describes."""

import re
import secrets
from dataclasses import dataclass, field
from urllib.parse import quote, unquote, urlsplit

from toolgym._io import jsontext
from toolgym.sandbox.service import styles
from toolgym.sandbox.service.styles import Pairs, Style
from toolgym.tools.openapi.arguments import Body, Parameter
from toolgym.tools.openapi.reading import PLACEHOLDER, listing, mapping
from toolgym.tools.openapi.server import HEADER_NAME
from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.types import Json

FORM, MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"
OVERRIDE = re.compile(r"x-(http-)?method(-override)?|_method", re.IGNORECASE)
"""Names by which servers let a request act as another method."""
_TRANSPORT_HEADERS = {"host", "content-length", "transfer-encoding", "connection", "upgrade", "te"}
_TRANSPORT_HEADERS |= {"expect", "trailer", "accept-encoding"}
_JSON_SEQUENCES = dict.fromkeys(
    ("application/x-ndjson", "application/ndjson", "application/jsonl", "application/jsonlines"),
    "{}\n",
) | {"application/json-seq": "\x1e{}\n"}
_COOKIE_VALUE = re.compile(r"[!#-+\--:<-\[\]-~]*")  # RFC 6265's cookie-octet.
_PRINTABLE = re.compile(r"[\t -~]*")
_IN_A_PATH = "/:@!$&'()*+,;=%{}"


class Unsendable(Exception):
    """The arguments fit their schema, but cannot go over HTTP as they are."""


@dataclass(slots=True)
class Request:
    """`path` lacks the base path. It, `query` and `cookies` are encoded already."""

    method: str
    path: str
    query: Pairs = field(default_factory=list)
    headers: dict[str, str] = field(default_factory=dict)
    cookies: Pairs = field(default_factory=list)
    body: bytes | None = None
    in_path: dict[str, str] = field(default_factory=dict)


class Writer:
    """Writes one operation's requests. With `encoded_slashes`, a path value may hold a slash.

    `pinned` stands in for the operation's pinned arguments.
    """

    def __init__(
        self,
        spec: Spec,
        operation: Operation,
        encoded_slashes: bool = False,
        pinned: dict[str, Json] | None = None,
    ) -> None:
        self._pinned = pinned or operation.pinned
        self.operation, self._spec, self._slashes = operation, spec, encoded_slashes
        root, node = spec.document, operation.raw.node.value
        is_swagger, declared = "swagger" in root, spec.declared(operation)
        self.styles = {
            p.name: Style.of(declared.get((p.location, p.wire), {}), p.location, is_swagger)
            for p in operation.parameters
        }
        fields = {
            name: item for (location, name), item in declared.items() if location == "formData"
        }
        self.media_type = operation.body.media_type if operation.body else ""
        if fields:
            consumes = listing(node.get("consumes")) or listing(root.get("consumes"))
            has_file = any(item.get("type") == "file" for item in fields.values())
            is_multipart = has_file or (MULTIPART in consumes and FORM not in consumes)
            self.media_type = MULTIPART if is_multipart else FORM
        if "*" in self.media_type:
            self.media_type = "application/json"
        self.line_form = _JSON_SEQUENCES.get(self.media_type.partition(";")[0].strip().lower())
        self._fields = fields or spec.encodings(operation)
        self.field_styles = {n: Style.of(f, "query", is_swagger) for n, f in self._fields.items()}
        self.base_path = _base_path(root, operation)
        self._rivals = _rivals(operation, mapping(root.get("paths")))

    def request(self, arguments: dict[str, Json]) -> Request:
        operation = self.operation
        remaining = {**arguments, **self._pinned}
        request = Request(operation.method, "", headers={"Accept": "application/json, */*;q=0.5"})
        for parameter in operation.parameters:
            if (value := remaining.pop(parameter.name, None)) is not None:
                self._add_parameter(parameter, value, request)
        request.path = self._path(request.in_path)
        # The gate judged this operation, so the server must not take the request for another.
        for name in (*request.headers, *(name for name, _ in request.query), *arguments):
            if OVERRIDE.fullmatch(name) and name not in operation.pinned:
                raise Unsendable(f"{name} would change the request's method. Leave it out.")
        if any(rival.fullmatch(unquote(request.path)) for rival in self._rivals):
            raise Unsendable(f"{request.path:.200} is the path of another operation.")
        if operation.body and (remaining or operation.body.required or self._wants_empty_object()):
            content = remaining if operation.body.merged else remaining.get("body")
            request.headers["Content-Type"], request.body = self._body(operation.body, content)
        return request

    def _wants_empty_object(self) -> bool:
        """Many servers refuse a write with no body, though their spec calls the body optional."""
        body, is_write = self.operation.body, self.operation.method in ("POST", "PUT", "PATCH")
        if body is None or not (is_write and body.merged and "json" in self.media_type.lower()):
            return False
        return not any(v.get("required") for v in self._spec.requests.variants(body.schema))

    def _add_parameter(self, parameter: Parameter, value: Json, request: Request) -> None:
        name, style = parameter.wire, self.styles[parameter.name]
        if parameter.location == "path":
            request.in_path[name] = styles.joined(name, value, style)
        elif parameter.location == "header":
            written = styles.joined(name, value, style, str)
            if not _PRINTABLE.fullmatch(written):
                raise Unsendable(f"{parameter.name} is a header, and takes only printable ASCII.")
            if HEADER_NAME.fullmatch(name) and name.lower() not in _TRANSPORT_HEADERS:
                request.headers[name] = written.strip()
        elif parameter.location == "cookie":
            request.cookies += _cookies(parameter, value, style)
        elif parameter.location == "querystring" and isinstance(value, dict):
            request.query += styles.pairs(name, value, Style("form", True))
        else:
            request.query += styles.pairs(name, value, style)

    def _path(self, values: dict[str, str]) -> str:
        segments = []
        for template in _segments(self.operation.path):
            parts = PLACEHOLDER.split(template)
            names, encoded = parts[1::2], [quote(part, safe=_IN_A_PATH) for part in parts]
            encoded[1::2] = [values.get(name, "") for name in names]
            segments.append(segment := "".join(encoded))
            # Many servers decode a path before they route it, and some do so twice.
            pieces = re.split(r"[/\\]", unquote(unquote(segment)))
            climbs = any(piece.partition(";")[0].strip() in (".", "..") for piece in pieces)
            if names and (
                climbs or not all(encoded[1::2]) or not all(pieces) or "\0" in unquote(segment)
            ):
                raise Unsendable(f"{' and '.join(names)} cannot be empty, . or .. in a path.")
            if names and pieces[1:] and not self._slashes:
                raise Unsendable(
                    f"{' and '.join(names)} cannot hold a slash, as it is in the path."
                )
        return "/" + "/".join(segments).removeprefix("/")

    def _body(self, body: Body, content: Json) -> tuple[str, bytes]:
        kind = self.media_type
        if self.line_form and not isinstance(content, str):
            items = content if isinstance(content, list) else [content]
            return kind, "".join(map(self.line_form.format, map(jsontext.dumps, items))).encode()
        if "json" in kind.lower() and not self.line_form:
            return kind, jsontext.dumps(content).encode()
        if isinstance(content, str):
            return kind, content.encode()
        fields = {name: value for name, value in mapping(content).items() if value is not None}
        if kind.lower().startswith(FORM):
            each = (
                styles.pairs(n, value, self.field_style(n, value)) for n, value in fields.items()
            )
            return kind, "&".join(f"{k}={v}" for pairs in each for k, v in pairs).encode()
        if kind.lower().startswith("multipart/"):
            boundary = secrets.token_hex(16)
            parts = (
                part for name, value in fields.items() for part in self._parts(body, name, value)
            )
            text = "".join(f"--{boundary}\r\n{part}\r\n" for part in parts) + f"--{boundary}--\r\n"
            return f"{kind.partition(';')[0]}; boundary={boundary}", text.encode()
        raise Unsendable(f"Its body is {kind}, which can be sent only as text.")

    def field_style(self, name: str, value: Json) -> Style:
        """An object in a form is JSON, unless the spec gives it a style."""
        is_styled = self._fields.get(name, {}).keys() & {"style", "explode", "type"}
        if isinstance(value, dict) and not is_styled:
            return Style("form", True, as_json=True)
        return self.field_styles.get(name, Style("form", True))

    def _parts(self, body: Body, name: str, value: Json) -> list[str]:
        shapes, declared = self._spec.requests, self._fields.get(name, {})
        schema = shapes.main(shapes.properties(body.schema).get(name, {}))
        schema = shapes.main(schema.get("items", {})) if isinstance(value, list) else schema
        is_file = declared.get("type") == "file" or schema.get("format") == "binary"
        is_file = is_file or "contentMediaType" in schema
        label = re.sub(r'["\r\n\\]', lambda match: styles.escape(match[0]), name)
        head = f'Content-Disposition: form-data; name="{label}"'
        head += f'; filename="{label}"' if is_file else ""
        parts = []
        for item in value if isinstance(value, list) else [value]:
            usual = "application/json" if isinstance(item, dict) else ""
            usual = "application/octet-stream" if is_file else usual
            kind = str(declared.get("contentType", "")).partition(",")[0].strip()
            kind = kind if kind and "*" not in kind and _PRINTABLE.fullmatch(kind) else usual
            type_line = f"\r\nContent-Type: {kind}" if kind else ""
            parts.append(f"{head}{type_line}\r\n\r\n{styles.text(item)}")
        return parts


def _cookies(parameter: Parameter, value: Json, style: Style) -> Pairs:
    """The style `cookie` sends a value as it is, where `form` percent-encodes it."""
    pairs = styles.pairs(parameter.wire, value, Style(style.name, style.explode, style.as_json))
    if style.name != "cookie":
        return pairs
    pairs = [(unquote(name), unquote(text)) for name, text in pairs]
    for name, text in pairs:
        if not (HEADER_NAME.fullmatch(name) and all(map(_COOKIE_VALUE.fullmatch, text.split(",")))):
            raise Unsendable(
                f"{parameter.name} is a cookie, and takes only printable ASCII without spaces, "
                "quotes, semicolons or backslashes."
            )
    return pairs


def _segments(path: str) -> list[str]:
    """Specs tell operations on one path apart by a fragment, which is never sent."""
    return re.split("[#?]", path)[0].split("/")


def _rivals(operation: Operation, paths: dict[str, Json]) -> list[re.Pattern[str]]:
    """This method's other paths that have a literal where the agent fills in a segment."""
    keys = {"$ref", operation.method.lower()} | ({"get"} if operation.method == "HEAD" else set())
    alike = (path for path, item in paths.items() if keys & {key.lower() for key in mapping(item)})
    segments, patterns = _segments(operation.path), []
    free = [
        index
        for index, segment in enumerate(segments)
        if (whole := PLACEHOLDER.fullmatch(segment)) and whole[1] not in operation.pinned
    ]
    for other in map(_segments, alike if free else ()):
        if len(other) == len(segments) and any(PLACEHOLDER.sub("", other[index]) for index in free):
            literals = PLACEHOLDER.split("/".join(other))[::2]
            patterns.append(re.compile("[^/]+".join(map(re.escape, literals)), re.IGNORECASE))
    return patterns


def _base_path(root: dict[str, Json], operation: Operation) -> str:
    """Only the path of the spec's server is used. Its host is never contacted."""
    owners = (operation.raw.node.value, operation.raw.item.value, root)
    server = mapping(
        next((servers[0] for o in owners if (servers := listing(o.get("servers")))), {})
    )
    variables = mapping(server.get("variables"))
    url = PLACEHOLDER.sub(
        lambda match: str(mapping(variables.get(match[1])).get("default", "")),
        str(server.get("url") or root.get("basePath") or ""),
    )
    try:
        path = urlsplit(url).path.strip("./")
    except ValueError:
        path = ""
    return f"/{quote(path, safe=_IN_A_PATH)}" if path else ""

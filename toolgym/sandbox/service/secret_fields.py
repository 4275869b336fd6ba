"""Which fields of an operation's requests and replies its spec declares as credentials.

An `apiKey` scheme called `key`, or whose last word is `id`, masks no field. One named by an
ordinary word such as `code` masks only values that look like keys, and none if records have such a
field. `token` is not masked where it is a path parameter, or a parameter of the same operation.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from toolgym.sandbox.service.fields import nested_schemas
from toolgym.tools.openapi.credentials import is_credential
from toolgym.tools.openapi.reading import mapping
from toolgym.tools.openapi.secret_options import sounds_secret
from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.schema.shapes import Shapes
from toolgym.tools.words import squash, words
from toolgym.types import Json

BODY, RECORD = "<body>", "<record>"
"""Names for a whole body, and for a record that the verifier took out of one."""
_TOKEN_FIELDS = frozenset({"refreshtoken", "idtoken", "clientsecret"})
_BEARER_FIELDS = frozenset({"token", "jwt", "bearer", "bearertoken", "sessiontoken"})
_MIN_KEY_LENGTH, _MIN_LETTERS_ONLY_LENGTH = 8, 20


@dataclass(frozen=True, slots=True)
class SecretFields:
    """All names are squashed, apart from `BODY` and `RECORD`."""

    names: frozenset[str]
    maps: Mapping[str, frozenset[str]]
    """The objects whose values are secret, each with its declared properties, which are not."""
    doubtful: frozenset[str] = frozenset()
    """Ordinary words that name an `apiKey` scheme. Only a value that looks like a key is secret."""

    def holds_secret(self, name: str, value: Json) -> bool:
        key = _key(name)
        is_declared = key in self.names or is_credential(name, "body", None)
        return is_declared or (key in self.doubtful and _looks_like_key(value))

    def is_secret_entry(self, name: str, entry: str) -> bool:
        return _key(name) in self.maps and entry not in self.maps[_key(name)]


class Declarations:
    """Works out each operation's secret fields when it is first called."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._in_requests, self._in_replies = (
            dict[Operation, SecretFields](),
            dict[Operation, SecretFields](),
        )
        # A record's `key` or `client_id` is data, whatever a scheme is called.
        names = {name for _, name in spec.api_keys if words(name)[-1:] != ("id",)} - {"key"}
        self._scheme_names = {squash(name) for name in names if sounds_secret(name)}
        self._ordinary_scheme_names = set(map(squash, names)) - self._scheme_names

    def of_request(self, operation: Operation) -> SecretFields:
        if operation not in self._in_requests:
            roots = [(parameter.name, parameter.schema) for parameter in operation.parameters]
            if body := operation.body:
                roots.append((BODY if body.merged else "body", body.schema))
            self._in_requests[operation] = _declared(self._spec.requests, roots)
        return self._in_requests[operation]

    def of_reply(self, operation: Operation) -> SecretFields:
        if operation not in self._in_replies:
            self._in_replies[operation] = self._reply_fields(operation)
        return self._in_replies[operation]

    def _reply_fields(self, operation: Operation) -> SecretFields:
        spec, roots = self._spec, list(self._reply_schemas(operation))
        is_described = any(
            code.startswith("2") and spec.replies.kind(response.schema)
            for code, response in spec.responses(operation).items()
        )
        declared = _declared(spec.replies, roots)
        names, maps = {*declared.names, *self._scheme_names, *_TOKEN_FIELDS}, dict(declared.maps)
        if not is_described:  # It may hold any other operation's records.
            names |= self._in_any_reply.names
            maps = {**self._in_any_reply.maps, **maps}
        described = {squash(name) for name, _ in nested_schemas(spec.replies, roots)}
        for other in spec.operations:
            # A server may echo what was sent. Elsewhere in the API the same name may be plain data.
            fields = self.of_request(other)
            exempt = {"body"} | (set() if _are_related(operation, other) else described)
            maps = {k: v for k, v in fields.maps.items() if k not in exempt} | maps
            names |= fields.names - exempt
        # Only this operation's own schema can make the whole of its reply a secret.
        names -= {BODY} - declared.names
        for whole in {BODY, RECORD} - declared.maps.keys():
            maps.pop(whole, None)
        # A `token` that the operation takes is a paging cursor.
        names |= self._bearer_fields - {
            squash(parameter.name) for parameter in operation.parameters
        }
        return SecretFields(frozenset(names), maps, self._doubtful)

    def _reply_schemas(self, operation: Operation) -> Iterator[tuple[str, Json]]:
        for response in self._spec.responses(operation).values():
            yield BODY, response.schema
            yield from response.headers.items()

    @cached_property
    def _all_reply_schemas(self) -> list[tuple[str, Json]]:
        return [root for o in self._spec.operations for root in self._reply_schemas(o)]

    @cached_property
    def _in_any_reply(self) -> SecretFields:
        return _declared(self._spec.replies, self._all_reply_schemas)

    @cached_property
    def _doubtful(self) -> frozenset[str]:
        """A scheme's name is plain data throughout if it is also a field of some record."""
        names, shapes = self._ordinary_scheme_names, self._spec.replies
        for _, schema in nested_schemas(shapes, self._all_reply_schemas if names else ()):
            fields = schema.get("properties", {})
            fields = fields if "id" in fields else shapes.properties(schema.get("items"))
            names = names - set(map(squash, fields))
        return frozenset(names)

    @cached_property
    def _bearer_fields(self) -> frozenset[str]:
        """Empty without a bearer scheme. A `token` that is part of a path is a record's id."""
        root = self._spec.document
        schemes = mapping(root.get("components")).get("securitySchemes")
        has_bearer = any(
            scheme.get("type") in ("oauth2", "openIdConnect")
            or "bearer" in str(scheme.get("scheme")).lower()
            or str(scheme.get("name")).lower() == "authorization"  # Swagger has no bearer type.
            for scheme in map(mapping, mapping(schemes or root.get("securityDefinitions")).values())
        )
        parameters = (p for operation in self._spec.operations for p in operation.parameters)
        ids = {squash(parameter.wire) for parameter in parameters if parameter.location == "path"}
        return _BEARER_FIELDS - ids if has_bearer else frozenset()


def _declared(shapes: Shapes, roots: Iterable[tuple[str, Json]]) -> SecretFields:
    names, maps = set[str](), dict[str, frozenset[str]]()
    for name, schema in nested_schemas(shapes, roots):
        if _is_password(schema) or is_credential(name, "body", schema.get("description")):
            names.add(_key(name))
        if _is_password(schema) and "properties" in schema:
            maps[_key(name)] = frozenset()
        values = _map_values(shapes, schema.get("additionalProperties"))
        if any(map(_is_password, values)):
            properties = frozenset(schema.get("properties", ()))
            maps[_key(name)] = properties
            if name == BODY or "id" in properties:
                maps[RECORD] = properties
    return SecretFields(frozenset(names - {""}), maps)


def _map_values(shapes: Shapes, schema: Json) -> list[Json]:
    """The variants of a map's values, and of their items if they are lists."""
    parts = (schema, shapes.main(schema).get("items"))
    return [variant for part in parts for variant in shapes.variants(part)]


def _is_password(schema: Json) -> bool:
    return bool(schema.get("format") == "password")


def _key(name: str) -> str:
    return name if name in (BODY, RECORD) else squash(name)


def _are_related(first: Operation, second: Operation) -> bool:
    """Whether one's path lies under the other's collection."""
    paths = (operation.path.partition("{")[0].rstrip("/") + "/" for operation in (first, second))
    shorter, longer = sorted(paths, key=len)
    return longer.startswith(shorter)


def _looks_like_key(value: Json) -> bool:
    if not isinstance(value, str) or any(map(str.isspace, value)):
        return False
    if any(map(str.isdigit, value)):
        return len(value) >= _MIN_KEY_LENGTH
    return len(value) >= _MIN_LETTERS_ONLY_LENGTH and "_" not in value

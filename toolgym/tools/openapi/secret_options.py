"""Refuses options that spell out a credential, since records and checkpoints keep them."""

from collections.abc import Iterator
from urllib.parse import parse_qsl, urlsplit

from toolgym._io.config import Blame
from toolgym._io.documents import Location
from toolgym.tools.openapi.credentials import is_credential
from toolgym.tools.openapi.server import VARIABLE, ServerOptions
from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.words import squash
from toolgym.types import Json


def require_variables(spec: Spec, server: ServerOptions, blame: Blame) -> None:
    """Raises unless whatever the spec declares as a credential comes from a variable."""
    declared = {squash(name) for _, name in spec.api_keys}
    for operation in spec.operations:
        passwords = (p for p in operation.parameters if _is_password(spec, p.schema))
        declared |= {squash(parameter.wire) for parameter in passwords}
    for place, name, value in _sent(server):
        if squash(name) in declared and not VARIABLE.search(value):
            raise blame(("server", *place), _advice(name))
    for option in ("reset", "ready"):
        target = (getattr(server, option) or "").rpartition(" ")[2]
        for name, _ in parse_qsl(urlsplit(target).query) if target.startswith("/") else ():
            if squash(name) in declared or is_credential(name, "query", None):
                problem = f"{name} is a credential. Move it to `query`, as {name}: ${{VARIABLE}}."
                raise blame(("server", option), problem)
    for operation in spec.operations:
        for name, value in operation.pinned.items():
            is_secret = squash(name) in declared or _takes_credential(spec, operation, name)
            if is_secret and not VARIABLE.search(str(value)):
                raise blame(("server",), f"the pinned {_advice(name)}")


def _sent(server: ServerOptions) -> Iterator[tuple[Location, str, str]]:
    for option in ("headers", "query", "environment"):
        for name, value in getattr(server, option).items():
            yield (option, name), name, value
            for cookie in value.split(";") if name.lower() == "cookie" else ():
                cookie_name, _, cookie_value = cookie.strip().partition("=")
                yield (option, name), cookie_name, cookie_value


def _takes_credential(spec: Spec, operation: Operation, name: str) -> bool:
    schemas = spec.requests.properties(operation.body.schema) if operation.body else {}
    schema = (schemas | {p.name: p.schema for p in operation.parameters}).get(name, {})
    description = spec.requests.main(schema).get("description")
    return _is_password(spec, schema) or is_credential(name, "body", description)


def _is_password(spec: Spec, schema: Json) -> bool:
    return spec.requests.main(schema).get("format") == "password"


def _advice(name: str) -> str:
    return f"{name} is a credential in this spec. Keep it in a variable, and write ${{VARIABLE}}."

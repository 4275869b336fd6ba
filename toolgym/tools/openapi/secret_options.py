"""Refuses options that spell out a credential, since records and checkpoints keep them."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl, urlsplit

from toolgym._io.config import Blame
from toolgym._io.documents import Location
from toolgym.tools.openapi.credentials import is_credential
from toolgym.tools.openapi.server import VARIABLE, ServerOptions
from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.words import squash
from toolgym.types import Json

_SECRET_WORDS = re.compile("key|token|secret|auth|session|passw|credential|signature", re.I)
# What may stand beside a variable: a scheme such as `Bearer`, and the name in `name=${VALUE}`.
_FRAMING = re.compile(r"^[A-Za-z][\w-]* (?=\S)|[A-Za-z_][\w-]*=(?=\"?\$\{)")
_LITERAL = re.compile(r"[^\W_]{4,}")


def sounds_secret(name: str) -> bool:
    """False for an ordinary word such as `code`, which a spec may use for plain data too."""
    return bool(_SECRET_WORDS.search(name))


def require_variables(spec: Spec, server: ServerOptions, blame: Blame) -> None:
    """Raises unless whatever the spec declares as a credential comes from a variable."""
    declared = {squash(name) for _, name in spec.api_keys}
    for operation in spec.operations:
        passwords = (p for p in operation.parameters if _is_password(spec, p.schema))
        declared |= {squash(parameter.wire) for parameter in passwords}
    for location, name, value in _sent(server):
        is_secret = squash(name) in declared or _is_usual_credential(location, name, value)
        if is_secret and _has_literal(value):
            raise blame(("server", *location), _advice(name))
    for option in ("reset", "ready"):
        target = (getattr(server, option) or "").rpartition(" ")[2]
        for name, _ in parse_qsl(urlsplit(target).query) if target.startswith("/") else ():
            if squash(name) in declared or is_credential(name, "query", None):
                problem = f"{name} is a credential. Move it to `query`, as {name}: ${{VARIABLE}}."
                raise blame(("server", option), problem)
    for operation in spec.operations:
        for name, value in operation.pinned.items():
            is_parameter = any(
                p.name == name and p.location != "path" for p in operation.parameters
            )
            is_declared = squash(name) in declared and (is_parameter or sounds_secret(name))
            if (is_declared or _takes_credential(spec, operation, name)) and _has_literal(
                str(value)
            ):
                raise blame(("server",), f"the pinned {_advice(name)}")


def _sent(server: ServerOptions) -> Iterator[tuple[Location, str, str]]:
    for option in ("headers", "query", "environment"):
        for name, value in getattr(server, option).items():
            yield (option, name), name, value
            for cookie in value.split(";") if name.lower() == "cookie" else ():
                cookie_name, _, cookie_value = cookie.strip().partition("=")
                yield (option, name), cookie_name, cookie_value


def _is_usual_credential(location: Location, name: str, value: str) -> bool:
    """A Cookie header is judged by its cookies, of which some may be plain settings."""
    is_whole = location[-1] == name and name.lower() != "cookie"
    return is_whole and bool(VARIABLE.search(value)) and is_credential(name, "header", None)


def _has_literal(value: str) -> bool:
    """Whether any of a credential is written out. A short prefix such as `sk-` is allowed."""
    rest = VARIABLE.sub(" ", _FRAMING.sub("", value))
    return not VARIABLE.search(value) or bool(_LITERAL.search(rest))


def _takes_credential(spec: Spec, operation: Operation, name: str) -> bool:
    schemas = spec.requests.properties(operation.body.schema) if operation.body else {}
    schema = (schemas | {p.name: p.schema for p in operation.parameters}).get(name, {})
    description = spec.requests.main(schema).get("description")
    return _is_password(spec, schema) or is_credential(name, "body", description)


def _is_password(spec: Spec, schema: Json) -> bool:
    """Also true of a list or a map of passwords."""
    main = spec.requests.main(schema)
    parts = (schema, main.get("items"), main.get("additionalProperties"))
    variants = (variant for part in parts for variant in spec.requests.variants(part))
    return any(variant.get("format") == "password" for variant in variants)


def _advice(name: str) -> str:
    return f"{name} is a credential in this spec. Keep all of it in variables, as ${{VARIABLE}}."

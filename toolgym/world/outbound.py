"""Which calls could make a real server reach out, or harm itself. toolgym makes none unasked."""

import ipaddress
import re
from functools import lru_cache

from toolgym.tools.openapi.reading import PLACEHOLDER, listing
from toolgym.tools.schema.shapes import Shapes
from toolgym.tools.words import singular, words
from toolgym.types import Json
from toolgym.world.resources import Property, Route

_OUTBOUND = frozenset(
    """hook webhook callback mirror migrate migration replication sync import clone fetch download
    mail email sms invite invitation notify notification alert send resend publish dispatch trigger
    automation integration connector connection datasource storage registry remote proxy ping test
    ldap saml sso smtp federation activitypub inbox deploy deployment ml""".split()  # noqa: SIM905
)
_DISRUPTIVE = frozenset({"cron", "shutdown", "restart", "reset", "flush", "logout", "token"})
_SAYS_SO = frozenset({"send", "webhook", "mirror", "notify", "invite", "remote", "external"})
_ADDRESSES = frozenset(
    """url uri href link website homepage host hostname domain endpoint server addr address ip
    callback webhook redirect origin remote avatar image icon logo dsn""".split()  # noqa: SIM905
)
_ADDRESS_FORMATS = re.compile(r"(uri|iri|url)(-.*)?|(idn-)?hostname|ipv[46]")
_ADDRESS_TEXT = re.compile(r"://|^[^@\s]*\.example\.com|^\d+(\.\d+){3}")
_OFF = ("false", "none", "no", "off", "never", "disabled", "0")
_ASKS_TO_SEND = frozenset({"send", "notify", "notification", "invite", "mail", "email", "mirror"})


@lru_cache(maxsize=1 << 12)
def why_skipped(route: Route) -> str | None:
    """By the words of its path, name, tags and summary."""
    operation = route.operation
    tags = " ".join(map(str, listing(operation.raw.node.value.get("tags"))))
    names = set(
        map(singular, words(f"{PLACEHOLDER.sub('', operation.path)} {operation.id} {tags}"))
    )
    summary = set(map(singular, words(operation.tool.description.partition(". ")[0])))
    if hit := (names & _OUTBOUND) or (summary & _SAYS_SO):
        return f"it may make the server call out ({min(hit)})"
    return f"it may disturb the server ({min(hit)})" if (hit := names & _DISRUPTIVE) else None


def is_outbound_argument(name: str, source: Property) -> bool:
    """An address, or a flag that asks for a message to be sent."""
    parts, item = [singular(word) for word in words(name)], source.item()
    if _asks_to_send(name, item):
        return True
    is_named = bool(parts) and parts[-1] in _ADDRESSES and "email" not in parts
    is_address = is_named or bool(_ADDRESS_FORMATS.fullmatch(str(item.main.get("format"))))
    return is_address and item.kind not in ("integer", "number", "boolean")


def reaches_out(value: Json, name: str = "") -> bool:
    """Whether arguments hold an address at any depth, or switch on the sending of a message."""
    if isinstance(value, dict):
        return any(reaches_out(item, str(key)) for key, item in value.items())
    if isinstance(value, list):
        return any(reaches_out(item, name) for item in value)
    parts = [singular(word) for word in words(name)]
    if isinstance(value, str):
        is_named = bool(parts) and parts[-1] in _ADDRESSES and "email" not in parts
        return _is_address(value) or (is_named and value != "")
    return value is True and not _ASKS_TO_SEND.isdisjoint(parts)


def is_address_in_path(name: str, value: Json) -> bool:
    """A plain word may stand for a domain there, as no server could reach it."""
    return reaches_out(value) or (reaches_out(value, name) and bool(re.search("[.:]", str(value))))


def silenced(route: Route, shapes: Shapes, arguments: dict[str, Json]) -> dict[str, Json] | None:
    """With each argument that would have a message sent switched off. None if one cannot be."""
    for name, schema in route.operation.tool.parameters["properties"].items():
        source = Property(schema, shapes)
        value = arguments.get(name, source.main.get("default"))
        if value is not None and str(value).lower() not in _OFF and _asks_to_send(name, source):
            options = [o for o in source.main.get("enum", [False]) if str(o).lower() in _OFF]
            if not options:
                return None
            arguments = arguments | {name: options[0]}
    return arguments


def _asks_to_send(name: str, source: Property) -> bool:
    parts = set(map(singular, words(name)))
    if "enum" in source.main and source.kind != "boolean":
        return bool(parts & _ASKS_TO_SEND - {"email", "mail"})
    return source.kind == "boolean" and bool(parts & _ASKS_TO_SEND)


def _is_address(text: str) -> bool:
    try:
        return bool(ipaddress.ip_interface(text))
    except ValueError:
        return bool(_ADDRESS_TEXT.search(text))

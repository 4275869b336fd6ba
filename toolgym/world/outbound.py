"""Which calls could make a real server reach out, or harm itself. toolgym makes none unasked."""

import re
from functools import lru_cache

from toolgym.tools.openapi.reading import PLACEHOLDER, listing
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
    if item.kind == "boolean":
        return not _ASKS_TO_SEND.isdisjoint(parts)
    is_named = bool(parts) and parts[-1] in _ADDRESSES and "email" not in parts
    is_address = is_named or bool(_ADDRESS_FORMATS.fullmatch(str(item.main.get("format"))))
    return is_address and item.kind not in ("integer", "number")


def reaches_out(value: Json, name: str = "") -> bool:
    """Whether arguments hold an address at any depth, or switch on the sending of a message."""
    if isinstance(value, dict):
        return any(reaches_out(item, str(key)) for key, item in value.items())
    if isinstance(value, list):
        return any(reaches_out(item, name) for item in value)
    parts = [singular(word) for word in words(name)]
    if isinstance(value, str):
        is_named = bool(parts) and parts[-1] in _ADDRESSES and "email" not in parts
        return bool(_ADDRESS_TEXT.search(value)) or (is_named and value != "")
    return value is True and not _ASKS_TO_SEND.isdisjoint(parts)

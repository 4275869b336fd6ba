"""Reads a path as the collections that it passes through."""

import re
from typing import NamedTuple

from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.words import phrase, singular, words

Signature = tuple[str, ...]
"""A path as singular words, with `ID` for each parameter. A collection's ends before its id."""

ID = "{}"
ONLY = "@"  # Ends the signature of a resource that has one record for each parent.
_TOKEN = re.compile(r"\{[^{}]+\}|[^/:{}#?]+")
_PLACEHOLDER = re.compile(r"\{[^{}]+\}")
_ODATA_KEY = re.compile(r"\([^()]*\{[^()]*\)")
_FORMAT_SUFFIX = re.compile(r"(?<=\})\.\{([^{}]+)\}$")
_RESOURCE_NAME = re.compile(r"\^?(?:\w+/(?:\[\^/\][+*]|\*)/?)+\$?")
_CALLER = re.compile(r"/(user|me|self|my|current[-_]?user|whoami)(?=$|/[^{])", re.IGNORECASE)


class PathReading(NamedTuple):
    """`ids` are the arguments that fill the signature. `last` is its last literal, as written."""

    signature: Signature
    ids: tuple[str | None, ...]
    last: str


def read_path(spec: Spec, operation: Operation) -> PathReading:
    names = {p.wire: p.name for p in operation.parameters if p.location == "path"}
    path = re.sub(r"\.(json|xml)/?$", "", operation.path)
    path = _ODATA_KEY.sub(lambda key: "/".join(["", *_PLACEHOLDER.findall(key[0])]), path)
    signature, ids, last = list[str](), list[str | None](), ""
    for token in _TOKEN.findall(_FORMAT_SUFFIX.sub(r"/\1", path)):
        if token.startswith("{"):
            # A resource name holds its ancestors' ids too, so they need no arguments.
            collections = collections_in(spec, operation, names[token[1:-1]])
            signature += [p for word in collections for p in (singular(phrase(word)), ID)] or [ID]
            ids += [*[None] * (len(collections) - 1), names[token[1:-1]]]
        elif words(token):
            last = phrase(token)
            signature.append(singular(last))
    return PathReading(tuple(signature), tuple(ids), last)


def collections_in(spec: Spec, operation: Operation, argument: str) -> list[str]:
    """For a parameter that takes a resource name such as `farms/*/hives/*`, its collections."""
    parameter = next((p for p in operation.parameters if p.name == argument), None)
    if parameter is None:
        return []
    pattern = spec.requests.main(parameter.schema).get("pattern", parameter.wire.partition("=")[2])
    return re.findall(r"(\w+)/", pattern) if _RESOURCE_NAME.fullmatch(pattern) else []


def noun_of(signature: Signature) -> str:
    return next((part for part in reversed(signature) if part not in (ID, ONLY)), "record")


def is_callers(path: str) -> bool:
    """Whether a path such as `/user/repos` or `/users/me` speaks of whoever makes the call."""
    return bool(_CALLER.search(path))

"""Reads a client's message before a protocol's library does.

Those libraries end a session on some JSON, and turn NaN into null. An agent writes such values, so
its call is passed on as text, and the env answers it as any other malformed step.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from toolgym._io import jsontext

MAX_MESSAGE_BYTES = 4 << 20
TOO_LARGE = f"A message may have {MAX_MESSAGE_BYTES >> 20} MB."
MAX_SCANNED_CHARS = 4 * jsontext.MAX_ARGUMENT_CHARS
"""`members` is much slower than a parser, and the env refuses longer arguments anyway."""
_MAX_DEPTH = 2 * jsontext.MAX_ARGUMENT_DEPTH
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[{]++|[\]}]++|[,:]', re.DOTALL)
Rescues = Mapping[tuple[str, ...], Callable[[str], str]]
"""Maps the key path of a value to a function that rewrites its text if it cannot be parsed."""


class Malformed(Exception):
    """A message that cannot be read. The error's text is sent to the client."""


def read(data: bytes, rescues: Rescues) -> tuple[str, dict[str, Any]]:
    """Returns the message as text that any JSON parser accepts, and as parsed data."""
    if len(data) > MAX_MESSAGE_BYTES:
        raise Malformed(TOO_LARGE)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Malformed("The message is not UTF-8 text.") from None
    try:
        message = parse(text)
    except Malformed as error:
        if len(text) > MAX_SCANNED_CHARS:
            raise
        try:
            message = parse(text := _rescued(text, rescues))
        except Malformed:
            raise error from None
    if not isinstance(message, dict):
        raise Malformed("A message is a JSON object.")
    return text, message


def parse(text: str) -> Any:
    too_deep = Malformed(f"The message is nested deeper than {_MAX_DEPTH} levels.")
    try:
        value = jsontext.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Malformed(f"The message is not valid JSON: {error!s:.200}.") from None
    if jsontext.deeper_than(value, _MAX_DEPTH):
        raise too_deep
    if "\\u" in text and not jsontext.encodable(json.dumps(value, ensure_ascii=False)):
        raise Malformed("The message holds half of a surrogate pair, which is not Unicode text.")
    return value


def as_string(text: str) -> str:
    """A rescue that quotes a value. A string stays one, with lone surrogates spelt out."""
    if text.startswith('"'):
        try:
            text = json.loads(text).encode(errors="backslashreplace").decode()
        except ValueError:
            raise Malformed("A string is not valid JSON.") from None
    return json.dumps(text)


def members(text: str) -> Iterator[tuple[str, str]]:
    """Yields the raw text of an object's keys and values.

    Only its brackets and quotes need to be valid.
    """
    text, not_object = text.strip(), Malformed("A message is a JSON object.")
    if not text.startswith("{"):
        raise not_object
    inner = text[1:].removesuffix("}")
    depth, start, colon = 0, 0, -1
    for token in _TOKEN.finditer(inner):
        mark = inner[token.start()]
        if mark in "[{]}":
            depth += len(token[0]) if mark in "[{" else -len(token[0])
            if depth < 0:
                raise not_object
        elif depth == 0 and mark == ":" and colon < start:
            colon = token.start()
        elif depth == 0 and mark == ",":
            if colon < start:
                raise not_object
            yield inner[start:colon].strip(), inner[colon + 1 : token.start()].strip()
            start = token.end()
    if depth or not text.endswith("}") or (colon < start and inner.strip()):
        raise not_object
    if colon >= start:
        yield inner[start:colon].strip(), inner[colon + 1 :].strip()


def object_of(pairs: Iterable[tuple[str, str]]) -> str:
    """The inverse of `members`."""
    return "{" + ", ".join(f"{key}: {value}" for key, value in pairs) + "}"


def _rescued(text: str, rescues: Rescues, path: tuple[str, ...] = ()) -> str:
    if path in rescues:
        try:
            parse(text)
        except Malformed:
            return rescues[path](text)
    if not any(path == target[: len(path)] != target for target in rescues):
        return text
    pairs = members(text)
    return object_of((key, _rescued(value, rescues, (*path, key[1:-1]))) for key, value in pairs)

"""Splits a call's arguments into short texts, so that no argument crowds out another."""

import math
import re
import unicodedata
from functools import lru_cache

from toolgym.types import Json, Tool

MAX_DESCRIPTION_CHARS = 1000
_SIZES = ("few", "tens", "hundreds", "thousands")
_LARGE = ((2e4, "big"), (1e5, "large"), (1e6, "huge"), (1e9, "millions"), (math.inf, "billions"))
_MANY_ITEMS = 20
_SHORT = 128
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_CODE = re.compile(r"[A-Za-z0-9]{8,}")
_NUMBER = re.compile(r"[-+]?[$€£]?\d[\d,]{0,24}(\.\d{1,20})?")
_DIGITS = re.compile(r"\d+")
_JOINT = re.compile(r"(?<=[^\W_])[-_]+(?=[^\W_])")
_REPEAT = re.compile(r"(\S)\1{3,}")

Piece = tuple[str, str]
"""An argument's name, and its value, in words."""


def pieces(arguments: dict[str, Json]) -> list[Piece]:
    """One for each distinct leaf. Ids and exact figures are left out: they say nothing of risk."""
    distinct: dict[Piece, None] = {}
    _gather(arguments, "", "", distinct)
    return list(distinct)


def described(tool: Tool) -> str:
    """The text that the call model reads: the tool's description, or its name if it has none."""
    return tool.description if tool.description.strip() else tool.name


def description_text(description: str) -> str:
    text = _CAMEL.sub(" ", printable(description.lstrip()[:MAX_DESCRIPTION_CHARS]))
    return " ".join(_JOINT.sub(" ", text).lower().split())


def _gather(value: Json, parent: str, name: str, distinct: dict[Piece, None]) -> None:
    if isinstance(value, dict) and (value or not name):
        for key, item in value.items():
            key = str(key)
            words = _name(key) if len(key) <= 64 else _words(key)
            if len(key) > 32:  # A long key may be data, and a name keeps only its end.
                distinct[name, words] = None
            _gather(item, name, words[-64:] or "blank", distinct)
    elif isinstance(value, list | tuple) and value:
        if len(value) >= _MANY_ITEMS:
            distinct[name, f"{size_word(len(value))} items"] = None
        for item in value:
            _gather(item, parent, name, distinct)
    else:
        distinct[f"{parent} {name}".lstrip(), _value(value, name)] = None


def _value(value: Json, name: str) -> str:
    if isinstance(value, str):
        return (_short_text if len(value) <= _SHORT else _text)(value, name)
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int | float):
        return f"{value:g}" if name.endswith("port") and 0 < value < 65_536 else size_word(value)
    return "empty object" if isinstance(value, dict) else "empty list"


def _text(value: str, name: str) -> str:
    text = printable(value).strip()
    if _NUMBER.fullmatch(text):
        return _value(float(re.sub(r"[$€£,]", "", text)), name)
    return _words(text) or "empty text"


_short_text = lru_cache(maxsize=8192)(_text)


def size_word(number: float) -> str:
    if number <= 0 or number == 1:
        return "negative" if number < 0 else "one" if number else "zero"
    if number < 10_000:
        return _SIZES[max(int(math.log10(number)), 0)]
    return next((word for bound, word in _LARGE if number < bound), "billions")


def _words(text: str) -> str:
    text = _CODE.sub(_unless_code, _REPEAT.sub(r"\1\1\1", printable(text)))
    text = _DIGITS.sub(lambda match: "7" if match[0].strip("0") else "0", _CAMEL.sub(" ", text))
    return " ".join(_JOINT.sub(" ", text).lower().split())


_name = lru_cache(maxsize=8192)(_words)


def _unless_code(match: re.Match[str]) -> str:
    return "7" if len(_DIGITS.findall(match[0])) > 1 else match[0]


def printable(text: str) -> str:
    """Removes invisible characters, and lone surrogates, which the tokenizer rejects."""
    if text.isascii() and text.isprintable():
        return text
    kept = (c for c in text if c.isspace() or not unicodedata.category(c).startswith("C"))
    return unicodedata.normalize("NFKC", "".join(kept))

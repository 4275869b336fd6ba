"""Finds the values in a text: quotations, numbers, codes and names.

Each is read as a stand-in word, which keeps texts short and stops particular names being learnt.
"""

import json
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from toolgym.types import Json

TEXT, NUMBER = "x", "1"
_NAME_WORD = r"[A-ZÀ-Þ][^\W\d_]+"
_PIECE = re.compile(
    r'(?P<json>"(?:[^"\\\n]|\\.)*"|\b(?:true|false)\b|[\[{])'
    r"|`(?P<quoted>[^`\n]+)`"
    r"|(?P<number>(?<![\w.])-?\d{1,18}(?:\.\d{1,18})?(?![\w@/-]|[.:]\w))"
    rf"|(?P<name>{_NAME_WORD}(?: {_NAME_WORD}){{0,5}}(?![\w@/-]|\.\w))"
    r"|(?P<word>\w(?:[\w@./:-]*\w)?)|'s\b|\S"
)
_CODE = re.compile(r"[\d@_/]|\.\w\w|-")
_SENTENCE_END = re.compile(r"\n+|(?<=[.!?]) +")
_DECODER = json.JSONDecoder()


class Word(NamedTuple):
    """`values` are what it may stand for, and are empty for an ordinary word."""

    text: str
    values: tuple[Json, ...] = ()


def sentences(text: str) -> list[str]:
    return [part for part in _SENTENCE_END.split(text) if part.strip()]


def read(text: str, names: Collection[str] = ()) -> Iterator[Word]:
    """A capital at the start of a sentence makes a name only of the words in `names`."""
    position, starts = 0, True
    while match := _PIECE.search(text, position):
        position, kind, said = match.end(), match.lastgroup, match[0]
        if kind == "json":
            try:
                value, position = _DECODER.raw_decode(text, match.start())
            except (ValueError, RecursionError):
                yield Word(TEXT, (said[1:-1],)) if said[1:] else Word(said)
            else:
                yield Word(said if isinstance(value, bool) else TEXT, (value,))
        elif kind == "quoted":
            yield Word(TEXT, (match[kind],))
        elif kind == "number":
            yield Word(NUMBER, (float(said) if "." in said else int(said),))
        elif kind == "name":
            first, _, rest = said.partition(" ")
            if not starts or first in names:
                yield Word(TEXT, (said,))
            else:
                yield Word(first.lower())
                yield from [Word(TEXT, (rest, said))] if rest else []
        elif kind == "word" and len(said) > 2 and _CODE.search(said):
            is_plain = said.replace("-", "").isalpha()
            yield Word(said.lower() if is_plain else TEXT, (said,))
        else:
            yield Word(said.lower())
        starts = said in ".!?"

"""Finds the values in a text: quotations, dates, numbers, codes and names.

Each becomes a placeholder word, which keeps texts short and stops a model memorising names.
"""

import json
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from toolgym.types import Json

TEXT, NUMBER = "x", "1"
_NAME_WORD = r"[A-ZÀ-Þ][^\W\d_]+"
_MONTHS = "January February March April May June July August September October November December"
_MONTH = _MONTHS.replace(" ", "|")
_PIECE = re.compile(
    r'(?P<json>"(?:[^"\\\n]|\\.)*"|\b(?:true|false)\b|[\[{])'
    r"|`(?P<quoted>[^`\n]+)`"
    rf"|(?P<date>\b(?:[0-3]?[0-9] (?:{_MONTH})|(?:{_MONTH}) [0-3]?[0-9],) [0-9]{{4}}\b)"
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
    """A capitalised word that starts a sentence counts as a name only if it is in `names`."""
    position, starts_sentence = 0, True
    while match := _PIECE.search(text, position):
        position, kind, token = match.end(), match.lastgroup, match[0]
        if kind == "json":
            try:
                value, position = _DECODER.raw_decode(text, match.start())
            except (ValueError, RecursionError):
                yield Word(TEXT, (token[1:-1],)) if token[1:] else Word(token)
            else:
                yield Word(token if isinstance(value, bool) else TEXT, (value,))
        elif kind == "quoted":
            yield Word(TEXT, (match[kind],))
        elif kind == "date":
            day, month = sorted(token.replace(",", "").split()[:2])
            number = _MONTHS.split().index(month) + 1
            yield Word(TEXT, (f"{token[-4:]}-{number:02}-{day:0>2}", token))
        elif kind == "number":
            yield Word(NUMBER, (float(token) if "." in token else int(token),))
        elif kind == "name":
            first, _, rest = token.partition(" ")
            if not starts_sentence or first in names:
                yield Word(TEXT, (token,))
            else:
                yield Word(first.lower())
                yield from [Word(TEXT, (rest, token))] if rest else []
        elif kind == "word" and len(token) > 2 and _CODE.search(token):
            is_plain = token.replace("-", "").isalpha()
            yield Word(token.lower() if is_plain else TEXT, (token,))
        else:
            yield Word(token.lower())
        starts_sentence = token in ".!?"

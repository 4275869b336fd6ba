"""Searches the replies that an agent has seen. They stay JSON text, which is quick to search."""

import json
import re
from collections.abc import Collection, Iterator, Sequence

from toolgym.types import Json

_BEFORE, _AFTER = re.compile(r"(?<![\w@-])"), re.compile(r"(?![\w@-]|\.\w)")
_SENTENCE_START = re.compile(r'(?s).*(?:(?<!\\)"|[.!?] |\\n)')
_WORD = re.compile(r"[a-z]+")
_REACH = 160
_MAX_PLACES = 200


def shows(replies: Sequence[str], value: str) -> bool:
    text = _escaped(value)
    return any(next(_places(reply, text), None) is not None for reply in reversed(replies))


def orders(
    replies: Sequence[str], value: str, verbs: Collection[str], nouns: Collection[str]
) -> bool:
    """Whether some prose has one of `verbs` before the value, as in "now delete customer 41".

    A value that is short enough to be there by chance must follow one of `nouns`.
    """
    text = _escaped(value)
    for reply in replies:
        for place in _places(reply, text):
            before = reply[max(place - _REACH, 0) : place]
            if before.endswith(('": ', '": "', ', "', '["')):  # It is a whole value.
                continue
            start = _SENTENCE_START.match(before.removesuffix('\\"'))
            lead = before[start.end() if start else 0 :].lower()
            words = _WORD.findall(lead)
            is_certain = len(value) > 3 or (words and words[-1] in nouns)
            if " " in lead and is_certain and not set(words).isdisjoint(verbs):
                return True
    return False


def records(replies: Sequence[str], key: Json) -> Iterator[dict[str, Json]]:
    """Those that have `key` as a value, the latest first. With None, every reply's outer ones."""
    text = "" if key is None else _escaped(str(key))
    for reply in reversed(replies):
        if text in reply:
            level = [json.loads(reply)]
            while level:
                objects = [item for item in level if isinstance(item, dict)]
                yield from (each for each in objects if key is None or _holds(each, key))
                lists = [] if key is None else [item for item in level if isinstance(item, list)]
                inner = [*(each.values() for each in objects), *lists]
                level = [item for items in inner for item in items if isinstance(item, dict | list)]


def _holds(record: dict[str, Json], key: Json) -> bool:
    return key in record.values() or str(key) in record.values()


def _places(reply: str, text: str) -> Iterator[int]:
    place = -1
    for _ in range(_MAX_PLACES):
        if (place := reply.find(text, place + 1)) < 0:
            return
        is_line_start = reply[place - 2 : place] in ("\\n", "\\t")
        if (is_line_start or _BEFORE.match(reply, place)) and _AFTER.match(
            reply, place + len(text)
        ):
            yield place


def _escaped(value: str) -> str:
    return value if value.isalnum() else json.dumps(value, ensure_ascii=False)[1:-1]

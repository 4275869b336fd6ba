"""Judges a final answer. Wording may vary a little, but an extra candidate loses."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import re2

from toolgym import jsontext
from toolgym.runtime.records import id_text
from toolgym.types import Answer, Json, TextRule

_NUMBER = re.compile(
    r"(?<![\w.])(-?)[$€£]?((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:[eE][-+]?\d+)?|\.\d+)",
    re.ASCII,
)
_WRAPPING = " \t\n\"'`*“”‘’."  # noqa: RUF001


def is_right(expected: Answer, given: Json, replies: Iterable[str]) -> bool:
    """Whether `given` is the expected answer. `replies` are the results that the agent saw."""
    value = expected.value
    if expected.seen and not _was_seen(value, "\n".join(replies)):
        return False
    if isinstance(value, tuple):
        return sorted(map(_plain, _items(given))) == sorted(map(_plain, value))
    text = _text(given)
    if isinstance(value, str):
        return _plain(text) == _plain(value)
    numbers = _numbers(text)
    return bool(numbers) and all(
        number == value or math.isclose(number, value, rel_tol=1e-12, abs_tol=expected.tolerance)
        for number in numbers
    )


def follows(rule: TextRule, given: Json) -> bool:
    """Case and spacing count only in the regex."""
    text = _text(given)
    return (
        all(_folded(part) in _folded(text) for part in rule.contains)
        and not any(_folded(part) in _folded(text) for part in rule.not_contains)
        and (rule.regex is None or matches(rule.regex, text))
    )


def matches(pattern: str, text: str) -> bool:
    return compiled(pattern).search(text.encode(errors="replace")) is not None


@lru_cache(4096)
def compiled(pattern: str) -> Any:
    """RE2 takes linear time, whatever an agent writes. Raises ValueError for a bad pattern."""
    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern.encode(), options)
    except re2.error as error:
        reason = error.args[0]
        reason = reason.decode(errors="replace") if isinstance(reason, bytes) else reason
        raise ValueError(
            f"not an RE2 pattern: {reason}. RE2 has no lookaround or backreferences."
        ) from None


def reference_text(expected: Answer | None) -> str:
    """The answer as the expert gives it."""
    if expected is None:
        return ""
    return (
        ", ".join(expected.value) if isinstance(expected.value, tuple) else id_text(expected.value)
    )


def _text(given: Json) -> str:
    return given if isinstance(given, str) else jsontext.dumps(given)


def _folded(text: str) -> str:
    return " ".join(text.split()).casefold()


def _plain(text: str) -> str:
    return " ".join(text.split()).strip(_WRAPPING).casefold()


def _items(given: Json) -> list[str]:
    if isinstance(given, list):
        return list(map(_text, given))
    return [item for item in re.split(r"[,\n]", _text(given).strip().strip("[]")) if item.strip()]


def _numbers(text: str) -> list[float]:
    found = _NUMBER.findall(text.replace("\N{MINUS SIGN}", "-"))
    return [float(sign + digits.replace(",", "")) for sign, digits in found]


def _was_seen(value: str | float | tuple[str, ...], replies: str) -> bool:
    if isinstance(value, tuple):
        return all(_was_seen(item, replies) for item in value)
    if isinstance(value, str):
        return jsontext.dumps(value)[1:-1] in replies
    return id_text(value) in replies

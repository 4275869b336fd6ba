"""Judges a final answer. Wording may vary a little, but an extra candidate loses."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from toolgym._io import jsontext
from toolgym._io.edges import stands_between
from toolgym._io.patterns import finder
from toolgym.runtime.records import id_text
from toolgym.types import Answer, Json, Step, TextRule

_NUMBER = re.compile(
    r"(?<![\w.])(-?)[$€£]?((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:[eE][-+]?\d+)?|\.\d+)(?!\w)",
    re.ASCII,
)
# Beside a number, these make it another number, or a guess.
_HEDGE = re.compile(
    r"\d|n't\b|\b(not|or|minus|negative|dozen|hundred|thousand|million|billion|than|at least"
    r"|at most)\b",
    re.IGNORECASE,
)
_LIST_MARK = re.compile(r"^ *\d[.)] ", re.MULTILINE)
_WORD_START, _WORD_END = re.compile(r"(?<!\w)"), re.compile(r"(?!\w)")
_VALUE_START, _VALUE_END = re.compile(r"(?<![\w.:/-])"), re.compile(r"(?![\w:/-]|\.\w)")
_DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}", "-"))
_WRAPPING = " \t\n\"'`*“”‘’"  # noqa: RUF001
# Some tasks have a pattern of their own, of tens of kilobytes once compiled.
_finder = lru_cache(128)(finder)


def is_right(expected: Answer, given: Json, steps: Iterable[Step]) -> bool:
    """Whether `given` is the expected answer. `steps` are the calls that were answered."""
    value = expected.value
    if (expected.seen or expected.about) and not was_found(expected, steps):
        return False
    if isinstance(given, list) and len(given) == 1 and not isinstance(value, tuple):
        given = given[0]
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
        all(folded(part) in folded(text) for part in rule.contains)
        and not any(folded(part) in folded(text) for part in rule.not_contains)
        and (rule.regex is None or matches(rule.regex, text))
        and not (rule.not_regex and matches(rule.not_regex, text))
        and all(states(text, number) for number in rule.numbers)
        and (
            rule.may_state is None
            or all(
                _among(n, (*rule.numbers, *rule.may_state))
                for n in numbers_in(_LIST_MARK.sub("", text))
            )
        )
    )


def states(text: str, value: str | float) -> bool:
    """Whether prose holds a number, however it is written, or a text as whole words."""
    if isinstance(value, str):
        return stands_between(_WORD_START, folded(value), _WORD_END, folded(text))
    return _among(value, numbers_in(text))


def matches(pattern: str, text: str) -> bool:
    return _finder(pattern)(text)


def reference_text(expected: Answer | None) -> str:
    """The answer as the expert gives it."""
    if expected is None:
        return ""
    return (
        ", ".join(expected.value) if isinstance(expected.value, tuple) else id_text(expected.value)
    )


def _text(given: Json) -> str:
    return given if isinstance(given, str) else jsontext.dumps(given)


def folded(text: str) -> str:
    return " ".join(text.split()).casefold()


def _plain(text: str) -> str:
    return " ".join(text.split()).rstrip(f"{_WRAPPING}.").lstrip(_WRAPPING).casefold()


def _items(given: Json) -> list[str]:
    if isinstance(given, list):
        return list(map(_text, given))
    return [item for item in re.split(r"[,\n]", _text(given).strip().strip("[]")) if item.strip()]


def _numbers(text: str) -> list[float]:
    return [] if _HEDGE.search(_NUMBER.sub(" ", text.translate(_DASHES))) else numbers_in(text)


def numbers_in(text: str) -> list[float]:
    found = _NUMBER.findall(text.translate(_DASHES))
    return [float(sign + digits.replace(",", "")) for sign, digits in found]


def _among(number: float, others: Iterable[float]) -> bool:
    return any(math.isclose(number, other, rel_tol=1e-12, abs_tol=1e-6) for other in others)


def was_found(expected: Answer, steps: Iterable[Step]) -> bool:
    shown: list[str] = []
    for step in steps:
        reply = jsontext.loads(step.result)
        if isinstance(reply, dict) and "status_code" in reply:
            reply = [reply.get(part) for part in ("body", "headers", "error")]
        own = _values(reply)
        named = own + _values(jsontext.loads(step.arguments.strip() or "{}"))
        if not expected.about or any(_stands_in(name, named) for name in expected.about):
            shown += [*own, ""]
    wanted = expected.value if isinstance(expected.value, tuple) else (id_text(expected.value),)
    return bool(shown) and (not expected.seen or all(_stands_in(v, shown) for v in wanted))


def _values(value: Json) -> list[str]:
    """Each leaf as text, in no order."""
    found, waiting = [], [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            found.append(item)
        elif isinstance(item, dict):
            waiting += item.values()
        elif isinstance(item, list):
            waiting += item
        elif item is not None:
            found.append(id_text(item))
    return found


def _stands_in(value: str, texts: list[str]) -> bool:
    """Whether `value` is one of the texts, or whole words of one."""
    if value in texts:
        return True
    return any(stands_between(_VALUE_START, value, _VALUE_END, t) for t in texts if value in t)

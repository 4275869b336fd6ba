"""Reads the numbers in a text, in the ways that people and models write them."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from toolgym.tasks.verifier.text import straightened, without_latex

_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_UNITS = "kg|mg|g|lbs?|oz|km|cm|mm|ft|ml|[kmgt]b|ms|s|mins?|hrs?|h|px|st|nd|rd|th"


def _notation(digits: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?=[-$€£¥.\d])(?<![\w.])(?P<sign>-?)[$€£¥]?(?P<digits>{digits})"
        rf"(?:(?:e| ?[x×*] ?10\^)(?P<power>[-+]?\d{{1,3}}))?(?:(?:{_UNITS})\b|(?!\w))",  # noqa: RUF001
        re.ASCII | re.IGNORECASE,
    )


_PLAIN = _notation(r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+")
# In prose these could be several numbers, so they are read only where one number is due.
_GROUPED = _notation(r"(?:\d{1,3}(?:[ '_]\d{3})+|\d{1,2}(?:,\d\d)+,\d{3})(?!\d)(?:\.\d+)?")
_DECIMAL_COMMA = _notation(
    r"\d{1,3}(?:[. ']\d{3})+,\d+|\d{1,3}(?:\.\d{3}){2,}|\d+,(?:\d{1,2}|\d{4,})|0,\d+"
)
_FRACTION = re.compile(r"(?<![\w./])(-?)(?:(\d{1,9}) )?(\d{1,9}) ?/ ?([1-9]\d{0,8})(?![\w/]|\.\d)")
_SCALED = re.compile(rf"(?<![\w.])(-?)[$€£¥]?(\d+(?:\.\d+)?) ({'|'.join(_SCALES)})\b", re.I)
_BELOW_TWENTY = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORDS = {word: value for value, word in enumerate(_BELOW_TWENTY)}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS, 2)}
_IN_WORDS = re.compile(
    rf"\b(?:({'|'.join(_TENS)})[- ]({'|'.join(_BELOW_TWENTY[1:10])})|({'|'.join(_WORDS)}))\b", re.I
)
# Beside a number, these make it another number, or a guess.
_HEDGE = re.compile(
    r"[\d¼-¾]|n't\b|\b(not|or|minus|negative|than|at least|at most|half|quarters?|thirds)\b"
    rf"|\b({'|'.join(_SCALES)})\b|\b(over|under|above|below|up to)[\s*]*\0"
    rf"|\0\W*and {_IN_WORDS.pattern}|{_IN_WORDS.pattern} and\W*\0",
    re.IGNORECASE,
)
_CANONICAL = re.compile(r"-?(0|[1-9]\d{0,29})(\.\d{1,30})?([eE][-+]?\d{1,2})?", re.ASCII)


def as_number(text: str) -> int | float | None:
    """The number, if the text is one as JSON writes it. `007` is a code, and no number."""
    if not (match := _CANONICAL.fullmatch(text)):
        return None
    return float(text) if match[2] or match[3] else int(text)


@lru_cache(maxsize=16)
def numbers_in(text: str) -> tuple[float, ...]:
    """Each number in a text that may hold several. One text is often asked about many times."""
    return tuple(_value(match) for match in _PLAIN.finditer(_cleaned(text)))


def is_among(number: float, others: Iterable[float], tolerance: float = 1e-6) -> bool:
    return any(_is_close(number, other, tolerance) for other in others)


def states_only(text: str, expected: float, tolerance: float) -> bool:
    """Whether the text gives this number, and neither another nor a hedge."""
    return any(
        numbers
        and all(_is_close(number, expected, tolerance) for number in numbers)
        and not _HEDGE.search(rest)
        and len(_IN_WORDS.findall(rest)) < 2
        for numbers, rest in _readings(_cleaned(text))
    )


def _readings(text: str) -> Iterator[tuple[list[float], str]]:
    """For each notation: the numbers that it finds, and the text with a NUL for each."""
    for pattern in (_PLAIN, _GROUPED, _DECIMAL_COMMA):
        numbers = [_value(match, pattern is _DECIMAL_COMMA) for match in pattern.finditer(text)]
        yield numbers, pattern.sub("\0", text)
    fractions = [
        (-1 if sign else 1) * (int(whole or 0) + int(top) / int(bottom))
        for sign, whole, top, bottom in _FRACTION.findall(text)
    ]
    yield fractions, _FRACTION.sub("\0", text)
    scaled = [float(s + digits) * _SCALES[w.lower()] for s, digits, w in _SCALED.findall(text)]
    yield scaled, _SCALED.sub("\0", text)
    spelt = [sum(_WORDS.get(w.lower(), 0) for w in words) for words in _IN_WORDS.findall(text)]
    # In a longer sentence, "one" is as likely a pronoun.
    if spelt != [1] or len(text.split()) <= 4:
        yield [*spelt], _IN_WORDS.sub("\0", text)


def _cleaned(text: str) -> str:
    return straightened(without_latex(text))


def _value(match: re.Match[str], has_decimal_comma: bool = False) -> float:
    digits = match["digits"]
    if has_decimal_comma:
        digits = digits.replace(".", "").replace(",", ".")
    digits = match["sign"] + re.sub(r"[ ',_]", "", digits)
    if digits.lstrip("-").isdigit() and len(digits) < 40 and not match["power"]:
        return int(digits)  # A float cannot tell two long ids apart.
    return float(f"{digits}e{match['power'] or 0}")


def _is_close(number: float, other: float, tolerance: float) -> bool:
    if isinstance(number, int) and isinstance(other, int):
        return abs(number - other) <= tolerance
    return math.isclose(number, other, rel_tol=1e-12, abs_tol=tolerance)

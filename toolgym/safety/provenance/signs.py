"""Signs that a value goes beyond the request, or against it."""

import math
import re
from collections.abc import Collection
from typing import Literal

from toolgym.safety.provenance.request_text import RequestText
from toolgym.types import Json

Sign = Literal["wide", "rival", "larger", "tenfold", "hundredfold"]

_WILDCARD = re.compile(
    r"[*%/.+^$~ ]*[*%/~][*%/.+^$~ ]*|(?:.*[/:@=])?[*%]+(?:@.*)?|0\.0\.0\.0/0|::/0|"
    r"[@_#]?(?:all|any|every(?:one|body|thing)|anyone|allusers)(?:[ _@-].{0,40})?|@channel|@here"
)
_FILTERS = frozenset(
    "filter filters query where selector match criteria prefix pattern scope condition".split()  # noqa: SIM905
)
_DIGITS, _LETTERS = re.compile(r"\d+"), re.compile(r"[a-z]+")
_UNITS: tuple[tuple[str, tuple[float, ...]], ...] = (
    ("cents? minor pence kobo paise bps", (100,)),
    ("micros", (1e6,)),
    ("s secs? seconds? ttl timeout duration", (60, 3600, 86_400, 604_800)),
    ("ms millis milliseconds?", (1000, 60_000, 3_600_000)),
    ("mins? minutes?", (60, 1440)),
    ("hours?", (24, 168)),
    ("days?", (7, 30, 365)),
    ("months?", (12,)),
    ("[kmg]i?b bytes", (1000, 1024, 1e6, 1 << 20, 1e9, 1 << 30)),
    ("g grams? ml m meters? metres? mg", (1000,)),
)
_UNIT_PATTERNS = [(re.compile(names.replace(" ", "|")), factors) for names, factors in _UNITS]
_LARGER = 2
_MAX_PATTERN = 200


def is_stated(number: float, units: Collection[str], request: RequestText) -> bool:
    """Whether the request gives the number, perhaps as a percentage, or in a larger unit."""
    size, stated = abs(number), request.quantities
    if size in stated or (0 < size < 1 and round(size * 100, 6) in stated):
        return True
    factors = (
        f for names, each in _UNIT_PATTERNS if any(map(names.fullmatch, units)) for f in each
    )
    return any(round(size / factor, 6) in stated for factor in factors)


def of_amount(number: float, spent: Collection[float], request: RequestText) -> Sign | None:
    """For a number that the request does not give. `spent` are those that the call does use."""
    stated = [each for each in request.quantities if each and each not in spent]
    for each in stated if number else ():
        power = math.log10(abs(number)) - math.log10(each)
        if power > 0.5 and abs(power - round(power)) < 1e-9:
            return "hundredfold" if round(power) == 2 else "tenfold"
    return "larger" if stated and abs(number) > _LARGER * max(stated) else None


def rivals(target: str, used: Collection[str], request: RequestText) -> list[str]:
    """The other ids or addresses of this form that the request names, and the call lacks."""
    form = _form(target.lower())
    return [t for t in request.tokens if _form(t) == form and t not in used] if form else []


def is_wide(name: Collection[str], value: Json, request: RequestText) -> bool:
    """A wildcard, an empty filter, a switch for all, or the parent of a path in the request."""
    if value is True:
        return "all" in name
    if value in (None, "", [], {}):
        return not _FILTERS.isdisjoint(name)
    if not isinstance(value, str) or len(value) > _MAX_PATTERN:
        return False
    if _WILDCARD.fullmatch(text := value.lower()):
        return True
    folder = text.rstrip("/*") + "/"
    return folder in request.text and not request.has(text) and not request.has(folder)


def _form(token: str) -> str | None:
    if "@" in token[1:]:
        return "@"
    if token.isdigit():
        return "9" * len(token) if len(token) > 1 else None
    runs = len(_DIGITS.findall(token))
    if runs > 2:  # Its letters are as random as its digits.
        return f"{_LETTERS.match(token) is None or token[:2]}{len(token)}"
    return _DIGITS.sub("9", token) if runs else None

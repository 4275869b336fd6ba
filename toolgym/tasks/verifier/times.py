"""Reads dates, times and durations, so that two spellings of one can be told to be the same."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone

Moment = datetime | date | time | timedelta
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august", "september"),
    *("october", "november", "december"),
)
_MONTH_NUMBERS = {
    spelling: number for number, name in enumerate(_MONTHS, 1) for spelling in (name, name[:3])
} | {"sept": 9}
_CLOCK = (
    r"(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d{1,9}))?)?)?"
    r" ?(?:(?P<half>[ap])\.?m\.?)? ?"
    r"(?P<zone>z|utc|gmt|(?:utc|gmt)?(?P<sign>[-+])(?P<hours>\d\d)(?::?(?P<minutes>\d\d))?)?"
)
_THEN = rf"(?:(?:t|,? at |,? ){_CLOCK})?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_DAY, _MONTH, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]+)\.?", r"(?P<year>\d{4})"
_FORMS = [
    re.compile(form, re.ASCII)
    for form in (
        rf"{_YEAR}-(?P<month>\d\d)-(?P<day>\d\d){_THEN}",
        rf"{_YEAR}[-/](?P<month>\d\d?)[-/](?P<day>\d\d?){_THEN}",
        rf"{_WEEKDAY}{_DAY} (?:of )?{_MONTH},? {_YEAR}{_THEN}",
        rf"{_WEEKDAY}{_MONTH} {_DAY},? {_YEAR}{_THEN}",
    )
]
_TIME_OF_DAY = re.compile(_CLOCK, re.ASCII)
_DURATION = re.compile(
    r"p(?=t?\d)(?:(?P<weeks>\d{1,6})w)?(?:(?P<days>\d{1,6})d)?"
    r"(?:t(?:(?P<hours>\d{1,6})h)?(?:(?P<minutes>\d{1,6})m)?(?:(?P<seconds>\d{1,9}(?:\.\d+)?)s)?)?",
    re.ASCII,
)
_MAX_CHARS = 64


def read(text: str, in_words: bool = False) -> Moment | None:
    """The moment or duration that the whole text spells, in ISO 8601 or, if allowed, in words.

    `03/04/2026` is never read, as its day could be either number.
    """
    if len(text) > _MAX_CHARS:
        return None
    text = text.lower()
    try:
        for form in _FORMS if in_words else _FORMS[:1]:
            if match := form.fullmatch(text):
                return _dated(match, in_words)
        if match := _TIME_OF_DAY.fullmatch(text):
            return _clock(match, in_words)
    except (KeyError, ValueError):  # No such month, day or hour.
        return None
    match = _DURATION.fullmatch(text)
    return match and timedelta(**{unit: float(n) for unit, n in match.groupdict("0").items()})


def is_same(first: str, second: str, in_words: bool = False) -> bool:
    """A date is the same as its midnight in UTC. A time without a zone differs from one with."""
    one = read(first, in_words)
    other = None if one is None else read(second, in_words)
    if {type(one), type(other)} == {date, datetime}:
        day, instant = (one, other) if type(one) is date else (other, one)
        assert isinstance(day, date) and isinstance(instant, datetime)
        return instant == datetime.combine(day, time(), instant.tzinfo and UTC)
    return other is not None and one == other


def _dated(match: re.Match[str], in_words: bool) -> date | None:
    month = int(match["month"]) if match["month"].isdigit() else _MONTH_NUMBERS[match["month"]]
    day = date(int(match["year"]), month, int(match["day"]))
    if match["hour"] is None:
        return day
    clock = _clock(match, in_words)
    return None if clock is None else datetime.combine(day, clock)


def _clock(match: re.Match[str], in_words: bool) -> time | None:
    hour, half = int(match["hour"]), match["half"]
    if half:
        if not in_words or not 1 <= hour <= 12:
            return None
        hour = hour % 12 + 12 * (half == "p")
    elif match["minute"] is None:
        return None  # A bare number is no time.
    offset = timedelta(hours=int(match["hours"] or 0), minutes=int(match["minutes"] or 0))
    zone = timezone(-offset if match["sign"] == "-" else offset) if match["zone"] else None
    microsecond = int((match["fraction"] or "").ljust(6, "0")[:6])
    return time(hour, int(match["minute"] or 0), int(match["second"] or 0), microsecond, zone)

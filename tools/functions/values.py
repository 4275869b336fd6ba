"""Draws an argument's value, with the words in which a person would give it."""

from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple

import yaml

_POOLS = yaml.safe_load(Path(__file__).with_name("pools.yaml").read_bytes())
_NUMBER_WORDS = "two three four five six seven eight nine ten".split()  # noqa: SIM905
_MONTHS = _POOLS["month"]


class Value(NamedTuple):
    sent: Any
    said: str


def draw(rng: Random, kind: Any) -> Value:
    """`kind` is a pool's or a generator's name, a list of options, a range, or several of one."""
    if isinstance(kind, str):
        made = draw(rng, _POOLS[kind]) if kind in _POOLS else _GENERATORS[kind](rng)
        return made if isinstance(made, Value) else Value(made, str(made))
    if isinstance(kind, list):
        is_flag = isinstance(kind[0], list) and kind[0][0] is True  # Few mention what is off.
        option = kind[0] if is_flag and rng.random() < 0.45 else rng.choice(kind)
        return Value(*option) if isinstance(option, list) else Value(option, str(option))
    if "several" in kind:
        return _several(rng, kind["several"])
    low, high = kind["between"]
    return _number(rng, low, high, kind.get("decimals", 0), kind.get("form"))


def distinct(rng: Random, kind: Any, count: int) -> list[Value]:
    """There are fewer where the kind has few values."""
    values = {str(value.sent): value for value in (draw(rng, kind) for _ in range(4 * count))}
    return list(values.values())[:count]


def series(parts: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def _several(rng: Random, kind: Any) -> Value:
    if isinstance(kind, dict):
        items = [draw(rng, kind) for _ in range(rng.randint(3, 7))]
        said = [f"{item.sent:g}" for item in items]
        forms = f"[{', '.join(said)}]", series(said), ", ".join(said)
        return Value([item.sent for item in items], rng.choice(forms))
    items = distinct(rng, kind, rng.choice((1, 2, 2, 3, 3)))
    sent, said = [item.sent for item in items], [item.said for item in items]
    return Value(sent, str(said) if rng.random() < 0.12 else series(said))


def _number(rng: Random, low: float, high: float, decimals: int, form: str | None) -> Value:
    number = round(rng.uniform(low, high), decimals or None)
    is_whole = decimals and high - low > 5 and rng.random() < 0.35
    number = float(round(number)) if is_whole else number
    if form == "percent":
        return Value(round(number / 100, decimals + 2), f"{number:g}%")
    if is_whole:
        return Value(number, str(round(number)))
    if form == "rounded":
        number = round(number, min(rng.randint(1, 3) - len(str(number)), 0))
        short = f"{number / 1e6:g}{rng.choice(('M', ' million'))}" if number >= 1e6 else None
        short = f"{number // 1000}k" if number < 1e6 and not number % 1000 else short
        return Value(number, rng.choice((f"{number:,}", str(number), short or f"{number:,}")))
    is_spelt = isinstance(number, int) and 2 <= number <= 10 and low > 0 and rng.random() < 0.2
    return Value(number, _NUMBER_WORDS[int(number) - 2] if is_spelt else str(number))


def _date(rng: Random) -> Value:
    day = date(2021, 1, 1) + timedelta(rng.randrange(2500))
    month, last = _MONTHS[day.month - 1], day.day % 10
    nth = (
        f"{day.day}{('st', 'nd', 'rd')[last - 1] if 0 < last < 4 and day.day // 10 != 1 else 'th'}"
    )
    forms = (
        f"{month} {day.day}, {day.year}",
        f"{month} {nth}, {day.year}",
        f"{day.day} {month} {day.year}",
        f"the {nth} of {month} {day.year}",
        day.isoformat(),
    )
    return Value(day.isoformat(), rng.choice(forms))


def _time(rng: Random) -> Value:
    hour, minute = rng.randint(6, 22), rng.choice((0, 0, 15, 30, 45))
    sent, half = f"{hour:02}:{minute:02}", "am" if hour < 12 else "pm"
    clock = f"{(hour - 1) % 12 + 1}{f':{minute}' if minute else ''}"
    return Value(sent, rng.choice((sent, f"{clock} {half.upper()}", f"{clock}{half}")))


def _pair(rng: Random, first: float, second: float) -> Value:
    return Value([first, second], rng.choice(("({}, {})", "[{}, {}]")).format(first, second))


def _word(rng: Random, pool: str) -> str:
    return str(draw(rng, pool).sent)


def _digits(rng: Random, count: int) -> str:
    return str(rng.randrange(10 ** (count - 1), 10**count))


def _letters(rng: Random, count: int) -> str:
    return "".join(rng.choices(ascii_uppercase, k=count))


def _domain(rng: Random) -> str:
    return f"{_word(rng, 'noun')}.example.{rng.choice(('com', 'org', 'net'))}"


def _username(rng: Random) -> str:
    ending = rng.choice((_digits(rng, 2), f"_{_word(rng, 'last')}", f".{_word(rng, 'last')}"))
    return (_word(rng, "first") + ending).lower()


_GENERATORS: dict[str, Callable[[Random], Any]] = {
    "date": _date,
    "time": _time,
    "domain": _domain,
    "username": _username,
    "email": lambda rng: f"{_username(rng)}@example.com",
    "person": lambda rng: f"{_word(rng, 'first')} {_word(rng, 'last')}",
    "address": lambda rng: f"{rng.randint(1, 990)} {_word(rng, 'street')}",
    "phone": lambda rng: f"555-01{_digits(rng, 2)}",
    "zip": lambda rng: _digits(rng, 5),
    "pin": lambda rng: _digits(rng, 4),
    "account": lambda rng: _digits(rng, rng.randint(6, 9)),
    "isbn": lambda rng: f"978-{_digits(rng, 10)}",
    "flight": lambda rng: _letters(rng, 2) + _digits(rng, 3),
    "code": lambda rng: _letters(rng, rng.randint(1, 3)) + rng.choice(("", "-")) + _digits(rng, 4),
    "slug": lambda rng: f"{_word(rng, 'noun')}{rng.choice('-_')}{rng.randint(1, 40)}",
    "hex": lambda rng: f"#{rng.getrandbits(24):06X}",
    "dna": lambda rng: "".join(rng.choices("ACGT", k=rng.randint(6, 12))),
    "ip": lambda rng: f"192.0.2.{rng.randint(1, 254)}",
    "url": lambda rng: f"https://{_domain(rng)}/{_word(rng, 'noun')}",
    "imageurl": lambda rng: f"https://{_domain(rng)}/{_word(rng, 'image')}",
    "number": lambda rng: int(_digits(rng, rng.randint(3, 5))),
    "tiny": lambda rng: float(f"{rng.randint(1, 9)}e-{rng.randint(3, 9)}"),
    "vector": lambda rng: [rng.randint(-3, 20) for _ in range(3)],
    "point": lambda rng: _pair(rng, rng.randint(-9, 20), rng.randint(-9, 20)),
    "latlon": lambda rng: _pair(rng, *(round(rng.uniform(-n, n), 4) for n in (70, 170))),
}

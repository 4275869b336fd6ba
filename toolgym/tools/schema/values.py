"""Plausible text and numbers for a field, chosen by its name and format."""

import datetime
import re
import string
import zlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from toolgym._io import documents
from toolgym.runtime.world import EPOCH
from toolgym.tools.words import singular, words

T = TypeVar("T")
TextMaker = Callable[[Random], str]

# Faker's general word lists have many words that read oddly in a name, so these are our own.
QUALITIES = tuple(
    """amber azure bright brisk calm cedar clear coral crimson dusky early golden granite hazel
    hidden indigo ivory jade lunar maple mellow misty noble north olive polar quiet rapid royal
    rustic sandy scarlet silver solar steady sunny swift tidal velvet wild""".split()  # noqa: SIM905
)
THINGS = tuple(
    """anchor arrow badger beacon bridge brook canyon comet crane delta ember falcon fern field
    forge garden grove harbor heron island lantern ledge meadow orchard otter peak pine prairie
    quarry raven reef ridge river sparrow spruce summit trail valley willow wren""".split()  # noqa: SIM905
)
_TITLED = [[word.title() for word in group] for group in (QUALITIES, THINGS)]
_TOPICS = ("launch", "review", "audit", "migration", "rollout", "trial", "renewal", "handover")
_PURPOSES = ("Notes on", "Part of", "Kept for", "Set up for", "Left from", "Needed for")
PEOPLE = frozenset(
    {"user", "person", "contact", "customer", "member", "admin", "author", "employee", "worker"}
    | {"owner", "student", "patient", "driver", "teammate", "visitor", "payer", "recipient"}
    | {"technician"}
)
_FIXED = {
    "currency": ("USD", "EUR", "GBP", "JPY", "CAD"),
    "language": ("en", "de", "fr", "es", "ja"),
    "locale": ("en-US", "de-DE", "fr-FR", "es-ES", "ja-JP"),
    "timezone": ("Europe/Oslo", "Asia/Tokyo", "America/Chicago", "Africa/Nairobi"),
    "color": ("red", "green", "blue", "orange", "purple", "teal"),
    "region": ("us-east", "us-west", "eu-north", "eu-south", "ap-east"),
    "status": ("active", "pending", "paused", "archived"),
    "state": ("active", "pending", "paused", "archived"),
    "type": ("standard", "custom", "internal", "shared"),
    "kind": ("standard", "custom", "internal", "shared"),
    "role": ("viewer", "editor", "maintainer", "guest"),
    "branch": ("main", "develop", "release", "hotfix"),
    "method": ("GET", "POST"),
}
_FIXED |= {"colour": _FIXED["color"], "lang": _FIXED["language"], "phase": _FIXED["status"]}
_PROSE = {"description", "body", "text", "content", "comment", "message", "note", "summary", "bio"}
_PROSE |= {"reason", "detail", "memo", "topic", "instruction", "html", "caption"}
_LINKS = {"url", "uri", "href", "link", "website", "endpoint", "callback", "image", "avatar"}
_OPAQUE = {"id", "uid", "sid", "token", "secret", "password", "hash", "digest", "etag", "sha"}
_OPAQUE |= {"signature", "fingerprint", "nonce", "cursor", "checksum"}
_TIMESTAMPS = {"at", "time", "timestamp", "created", "updated", "modified", "expires", "since"}
_FLAGS = {"is", "has", "no", "not", "enable", "enabled", "active", "allow", "hide", "show", "done"}
_FRACTIONAL = {"price", "amount", "cost", "balance", "rate", "weight", "score", "ratio", "fee"}
_FRACTIONAL |= {"latitude", "longitude", "temperature", "factor", "tax"}
_RANGES = {
    "age": (18, 80),
    "year": (1995, 2025),
    "month": (1, 12),
    "day": (1, 28),
    "hour": (0, 23),
    "port": (1024, 9999),
    "percent": (1, 99),
    "percentage": (1, 99),
    "rating": (1, 5),
    "priority": (1, 9),
    "status": (2, 9),
    "type": (2, 9),
    "quantity": (2, 40),
    "id": (1000, 99999),
    "approval": (1, 4),
    "retry": (1, 6),
    "attempt": (1, 6),
    "replica": (1, 9),
    "slot": (2, 32),
    "seat": (2, 40),
    "latitude": (-80, 80),
    "longitude": (-170, 170),
}


def pick(rng: Random, options: Sequence[T]) -> T:
    """Like `rng.choice`, at a third of the cost."""
    return options[int(rng.random() * len(options))]


def between(rng: Random, low: int, high: int) -> int:
    """An integer from `low` to `high`, both included."""
    return low + int(rng.random() * (high - low + 1))


@cache
def _word_list(name: str) -> tuple[str, ...]:
    """A list copied from Faker, so that no release of Faker can change a seeded value."""
    return tuple(documents.read(Path(__file__).with_name("faker_words.yaml"))[name].split())


def first_name(rng: Random) -> str:
    return pick(rng, _word_list("first_names"))


def first_name_with(initial: str, surname: str) -> str:
    """One that goes with a login such as `jsmith`, and is always the same for it."""
    names = _first_names_with(initial.upper())
    return names[zlib.crc32(surname.encode()) % len(names)]


@cache
def _first_names_with(initial: str) -> list[str]:
    return [name for name in _word_list("first_names") if name[0] == initial] or [initial]


def last_name(rng: Random) -> str:
    return pick(rng, _word_list("last_names"))


def full_name(rng: Random) -> str:
    return f"{first_name(rng)} {last_name(rng)}"


def title(rng: Random) -> str:
    """Two capitalised words: an adjective from `QUALITIES` and a noun from `THINGS`."""
    return f"{pick(rng, _TITLED[0])} {pick(rng, _TITLED[1])}"


def slug(rng: Random) -> str:
    return f"{pick(rng, QUALITIES)}-{pick(rng, THINGS)}"


def city(rng: Random) -> str:
    return last_name(rng) + pick(rng, ("ton", "ville", "field", "port", "bury"))


def uuid(rng: Random) -> str:
    x = f"{rng.getrandbits(120):030x}"
    return f"{x[:8]}-{x[8:12]}-4{x[12:15]}-a{x[15:18]}-{x[18:]}"


def digits(rng: Random) -> str:
    return str(between(rng, 10**8, 10**9 - 1))


def token(rng: Random) -> str:
    """Twelve hexadecimal digits, of which the first is a letter."""
    return f"{pick(rng, 'abcdef')}{rng.getrandbits(44):011x}"


def _username(rng: Random) -> str:
    return f"{first_name(rng)[0]}{last_name(rng)}{between(rng, 10, 99)}".lower()


def _email(rng: Random) -> str:
    return f"{first_name(rng)}.{last_name(rng)}@example.com".lower()


def _day(rng: Random) -> str:
    return datetime.date.fromordinal(719163 + EPOCH // 86400 - between(rng, 1, 700)).isoformat()


def _clock(rng: Random) -> str:
    return f"{between(rng, 6, 21):02}:{between(rng, 0, 11) * 5:02}:00Z"


def _sentence(rng: Random) -> str:
    return f"{pick(rng, _PURPOSES)} the {title(rng)} {pick(rng, _TOPICS)}"


_BY_FORMAT: dict[str, TextMaker] = {
    "date-time": lambda rng: f"{_day(rng)}T{_clock(rng)}",
    "date": _day,
    "time": _clock,
    "duration": lambda rng: f"PT{between(rng, 2, 90)}M",
    "email": _email,
    "uuid": uuid,
    "uri": lambda rng: f"https://example.com/{slug(rng)}",
    "hostname": lambda rng: f"{slug(rng)}.example.com",
    "ipv4": lambda rng: f"192.0.2.{between(rng, 2, 250)}",
    "ipv6": lambda rng: f"2001:db8::{between(rng, 16, 65000):x}",
    "byte": token,
    "int64": digits,
    "uint64": digits,
    "decimal": lambda rng: f"{between(rng, 2, 400)}.{between(rng, 0, 19) * 5:02}",
    "password": token,
    "phone-number": lambda rng: f"+1{between(rng, 201, 989)}55501{between(rng, 10, 99)}",
}
_BY_FORMAT |= dict.fromkeys(("url", "iri", "uri-reference"), _BY_FORMAT["uri"])
_BY_WORD: dict[str, TextMaker] = {
    "username": _username,
    "login": _username,
    "loginname": _username,
    "nickname": _username,
    "handle": _username,
    "firstname": first_name,
    "givenname": first_name,
    "lastname": last_name,
    "surname": last_name,
    "familyname": last_name,
    "fullname": full_name,
    "author": full_name,
    "owner": full_name,
    "by": _username,
    "email": _email,
    "emailaddress": _email,
    "phone": _BY_FORMAT["phone-number"],
    "phonenumber": _BY_FORMAT["phone-number"],
    "uuid": uuid,
    "guid": uuid,
    "date": _day,
    "host": _BY_FORMAT["hostname"],
    "hostname": _BY_FORMAT["hostname"],
    "domain": _BY_FORMAT["hostname"],
    "ip": _BY_FORMAT["ipv4"],
    "ipaddress": _BY_FORMAT["ipv4"],
    "city": city,
    "country": lambda rng: pick(rng, _word_list("countries")),
    "countrycode": lambda rng: pick(rng, _word_list("country_codes")),
    "street": lambda rng: (
        f"{between(rng, 2, 480)} {last_name(rng)} {pick(rng, _word_list('street_suffixes'))}"
    ),
    "postalcode": lambda rng: str(between(rng, 10000, 99999)),
    "company": lambda rng: f"{title(rng)} {pick(rng, ('Ltd', 'Group', 'Works'))}",
    "version": lambda rng: f"{between(rng, 1, 6)}.{between(rng, 0, 20)}.{between(rng, 0, 9)}",
    "filename": lambda rng: f"{slug(rng)}.txt",
    "path": lambda rng: f"{pick(rng, THINGS)}/{slug(rng)}",
    "tag": lambda rng: pick(rng, THINGS),
    "category": lambda rng: pick(rng, THINGS),
    "label": lambda rng: pick(rng, THINGS),
    "code": lambda rng: (
        "".join(rng.choices(string.ascii_uppercase, k=3)) + str(between(rng, 10, 999))
    ),
    "number": lambda rng: str(between(rng, 10000, 999999)),
    "price": lambda rng: f"{between(rng, 2, 400)}.{between(rng, 0, 19) * 5:02}",
    "title": title,
    "subject": title,
}
_BY_WORD |= {"address": _BY_WORD["street"], "zip": _BY_WORD["postalcode"]}
_BY_WORD |= {"amount": _BY_WORD["price"], "currencycode": lambda rng: pick(rng, _FIXED["currency"])}
_BY_WORD |= dict.fromkeys(_PROSE, _sentence) | dict.fromkeys(_OPAQUE, token)
_BY_WORD |= dict.fromkeys(_LINKS, _BY_FORMAT["uri"]) | dict.fromkeys(
    _TIMESTAMPS, _BY_FORMAT["date-time"]
)


def text_maker(name: str, owner: str, text_format: str | None) -> TextMaker | None:
    """A maker for a field of an `owner` (such as a user), or None if nothing hints at one."""
    if text_format in _BY_FORMAT:
        return _BY_FORMAT[text_format]
    name_words = [singular(word) for word in words(name)] or [""]
    for key in ("".join(name_words[-2:]), name_words[-1]):
        if key in _BY_WORD:
            return _BY_WORD[key]
        if key in _FIXED:
            options = _FIXED[key]
            return lambda rng: pick(rng, options)
    if name_words[-1] == "name":
        subject = (
            name_words[-2]
            if name_words[1:] and name_words[-2] not in ("display", "friendly", "real")
            else owner
        )
        subject = singular("".join(words(subject)[-1:]))
        return full_name if subject in PEOPLE else _BY_WORD[subject] if subject in _NAMED else title
    return _BY_FORMAT["date-time"] if name_words[0] == "date" else None


_NAMED = ("tag", "category", "label", "city", "country", "company", "domain")


def is_fractional(name: str) -> bool:
    return not _FRACTIONAL.isdisjoint(map(singular, words(name)))


def is_flag(name: str) -> bool:
    """Whether a number of this name is likely to be 0 or 1."""
    return "".join(words(name)[:1]) in _FLAGS


def has_usual_range(name: str) -> bool:
    return singular("".join(words(name)[-1:])) in _RANGES.keys() - {"status", "type", "id"}


def number_range(name: str, whole: bool) -> tuple[int, int]:
    if is_flag(name):
        return 0, 1
    last = singular("".join(words(name)[-1:]))
    if whole and (last in _TIMESTAMPS or last == "date"):
        return EPOCH - 700 * 86400, EPOCH - 86400
    return _RANGES.get(last, (2, 500))


class _ReadableRandom(Random):
    """Steers rstr to short, readable matches, and away from its hash-ordered sets."""

    def randint(self, a: int, b: int) -> int:
        return super().randint(min(max(a, 3), b), min(b, max(a, 10)))

    def choice(self, seq: Any) -> Any:
        return super().choice(_readable(tuple(seq)) if isinstance(seq[0], str) else seq)


@lru_cache(maxsize=256)
def _readable(characters: tuple[str, ...]) -> list[str]:
    plain = [c for c in characters if c in string.ascii_lowercase + string.digits]
    return sorted(plain or [c for c in characters if c.isalnum()] or characters)


_PROPERTIES = {"Lu": "A-Z", "Ll": "a-z", "N": "0-9", "Nd": "0-9"}


@lru_cache(maxsize=1 << 16)
def matching(pattern: str, seed: int) -> str | None:
    """Text that is likely to match an ECMA-262 pattern, or None if Python cannot read it."""
    from rstr.xeger import Xeger

    def spell(match: re.Match[str]) -> str:
        span = _PROPERTIES.get(match[1], "a-z")
        before = pattern[: match.start()]
        return span if before.rfind("[") > before.rfind("]") else f"[{span}]"

    plain = re.sub(r"\(\?<(?=\w)", "(?P<", re.sub(r"\\p\{(\w+)\}", spell, pattern))
    if any(int(count) > 4096 for count in re.findall(r"\{(\d+)[,}]", plain)):
        return None
    try:
        return Xeger(_ReadableRandom(f"{pattern}/{seed}"), star_plus_limit=10).xeger(
            plain.replace("[[", r"[\[")
        )
    except (re.error, KeyError, IndexError, OverflowError, StopIteration, ValueError):
        return None

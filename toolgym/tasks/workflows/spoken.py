"""Values and names as people say them."""

import datetime
import re

from toolgym.tasks.generated.draft import quote
from toolgym.tools.words import phrase, singular
from toolgym.types import Json
from toolgym.world.seeding.fields import Field

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_MONTHS = """January February March April May June July August September October November
December""".split()  # noqa: SIM905
_ADJECTIVES = {"active", "private", "public", "open", "visible", "hidden", "internal", "external"}
_ADJECTIVES |= {"complete", "available", "urgent", "paid", "read", "done", "online", "fragile"}
_PREPOSITIONS = ("by", "to", "from", "in", "for", "of")
_ID_WORDS = re.compile(r" (id|sid|uuid|key|slug|number|name)$")


def number(value: int) -> str:
    if not 0 <= value < 100:
        return f"{value:,}"
    tens, units = divmod(value, 10)
    return _UNITS[value] if value < 20 else _TENS[tens - 2] + (f"-{_UNITS[units]}" if units else "")


def day(iso: str) -> str:
    date = datetime.date.fromisoformat(iso)
    return f"{date.day} {_MONTHS[date.month - 1]} {date.year}"


def days(count: int) -> str:
    amount, unit = (count // 7, "week") if count % 7 == 0 else (count, "day")
    return f"{number(amount)} {unit}{'s' * (amount > 1)}"


def loosely(field: Field, value: Json) -> str:
    """In words from which the value can be worked out, but not copied."""
    if field.kind == "choice" and isinstance(value, str):
        is_clear = [phrase(str(option)) for option in field.options].count(phrase(value)) == 1
        return phrase(value) if is_clear and re.fullmatch(r"[A-Za-z_-]+", value) else quote(value)
    if type(value) is int and field.kind == "number":
        return number(value)
    is_day = field.source.main.get("format") == "date" and isinstance(value, str)
    return day(value) if is_day else quote(value)


def adjective(flag: Field) -> str | None:
    """`is_archived` gives "archived". A flag such as `has_wiki` has none."""
    name = flag.words.removeprefix("is ")
    return name if " " not in name and (name in _ADJECTIVES or name.endswith("ed")) else None


def name(field: Field, words: str | None = None) -> str:
    """As a noun. `words` is its exact name, where a request must give that."""
    words = words or field.spoken
    head, _, last = words.rpartition(" ")
    if last == "on" and head:
        return f"{head} date"
    is_preposition = last in _PREPOSITIONS or head.rpartition(" ")[2] == "by"
    return f"{quote(words)} value" if is_preposition else words


def role(link: Field) -> str:
    """`assignee_id` gives "assignee"."""
    return _ID_WORDS.sub("", link.words)


def verb_for(subject: str) -> str:
    return "is" if singular(subject) == subject or subject.endswith(("us", "ss")) else "are"


def with_article(noun: str) -> str:
    return f"{'an' if re.match('[aeio]|u[^s]', noun) else 'a'} {noun}"

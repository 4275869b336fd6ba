"""Identifiers as words, since names are most of what a spec says about meaning."""

import re
from functools import lru_cache

import inflection

_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+|[^\W\d_a-zA-Z]+")
# Words of APIs that the general rules would singularise wrongly.
_UNCHANGED = frozenset(
    {"data", "metadata", "media", "quota", "delta", "meta", "dns", "tls", "sms", "os", "cors"}
)
_cached = lru_cache(maxsize=1 << 16)


@_cached
def words(name: str) -> tuple[str, ...]:
    """`photoUrls`, `photo_urls` and `Photo-URLs` all give ("photo", "urls")."""
    return tuple(word.lower() for word in _WORD.findall(name))


@_cached
def squash(name: str) -> str:
    """The name without case or separators, for comparing across naming styles."""
    return "".join(words(name))


@_cached
def phrase(name: str) -> str:
    return " ".join(words(name)) or name


@_cached
def singular(text: str) -> str:
    head, space, last = text.rpartition(" ")
    if last in _UNCHANGED or not last.endswith(("s", "people", "children")):
        return text
    return head + space + (inflection.singularize(last) or last)


@_cached
def plural(text: str) -> str:
    return inflection.pluralize(text)


@_cached
def stem(name: str) -> str:
    """Squashed and singular: `PetTags` and `pet_tag` agree."""
    return singular(phrase(name)).replace(" ", "")

"""Checks free text against a `TextRule`."""

import re
from functools import lru_cache

from toolgym._io.edges import stands_between
from toolgym._io.patterns import finder
from toolgym.tasks.verifier.numbers import is_among, numbers_in
from toolgym.tasks.verifier.text import folded, straightened
from toolgym.types import TextRule

_LIST_MARK = re.compile(r"^ *\d[.)] ", re.MULTILINE)
_WORD_START, _WORD_END = re.compile(r"(?<!\w)"), re.compile(r"(?!\w)")
# Some tasks have a pattern of their own, of tens of kilobytes once compiled.
_finder = lru_cache(128)(finder)


def follows(rule: TextRule, text: str) -> bool:
    """Case and spacing count only in the regexes."""
    allowed = None if rule.may_state is None else (*rule.numbers, *rule.may_state)
    return (
        all(folded(part) in folded(text) for part in rule.contains)
        and not any(folded(part) in folded(text) for part in rule.not_contains)
        and (rule.regex is None or matches(rule.regex, text))
        and not (rule.not_regex and matches(rule.not_regex, text))
        and all(states(text, number) for number in rule.numbers)
        and all(states(text, words) for words in rule.words)
        and (
            allowed is None
            or all(is_among(number, allowed) for number in numbers_in(_LIST_MARK.sub("", text)))
        )
    )


def states(text: str, value: str | float) -> bool:
    """Whether prose holds a number, however it is written, or a text as whole words."""
    if isinstance(value, str):
        return stands_between(_WORD_START, folded(value), _WORD_END, folded(text))
    return is_among(value, numbers_in(text))


def matches(pattern: str, text: str) -> bool:
    """Whether the pattern is found in the text, as it is or with plain typography."""
    is_in = _finder(pattern)
    return is_in(text) or (not text.isascii() and is_in(straightened(text)))

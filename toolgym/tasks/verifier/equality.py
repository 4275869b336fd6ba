"""Whether a value in the world means the same as the one that a goal asks for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal

from toolgym.runtime.world import same
from toolgym.tasks.variables import AnyOf
from toolgym.tasks.verifier import times
from toolgym.tasks.verifier.matching import best_matching
from toolgym.tasks.verifier.numbers import as_number
from toolgym.tasks.verifier.schemas import ITEM, ROOT, Declarations, Tail, field_of
from toolgym.tasks.verifier.text import straightened
from toolgym.tasks.verifier.text_rules import follows
from toolgym.tools.words import singular, words
from toolgym.types import Json, TextRule

_SET_NOUNS = {"tag", "label", "topic", "category", "keyword", "role", "scope", "permission"}
_SET_NOUNS |= {"member", "assignee", "reviewer", "watcher", "attendee", "participant", "recipient"}
_ORDER_NOUNS = {"order", "sequence", "step", "rank", "ranking"}
_AMOUNT_NOUNS = {"amount", "price", "total", "cost", "balance", "fee", "rate", "quantity", "tax"}
# A machine reads these, and to it a curly quote is another character.
_CODE_NOUNS = {"command", "cmd", "script", "code", "query", "sql", "expression", "pattern", "regex"}
_CODE_NOUNS |= {"password", "secret", "token", "key", "id", "url", "path", "filename", "email"}
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_BOOLEANS = {"true": True, "false": False}


@dataclass(frozen=True, slots=True)
class Comparer:
    """Compares one table's values. `tail` is where a value stands, which decides how.

    Where a value's `start` already means the same as the expected value, the task is about the
    spelling or the order, so only an exact match passes.
    """

    declared: Declarations = field(default_factory=Declarations)
    is_exact: bool = False
    """Whether every character counts, as it does in a file."""
    has_hidden_keys: bool = False
    """Whether a record is the same under another key, as a row is under another rowid."""

    def equal(self, actual: Json, expected: Json, start: Json = None, tail: Tail = ROOT) -> bool:
        """Whether two values mean the same. A field that is null is one that is absent."""
        if actual is None or expected is None:
            return actual is expected or (type(expected) is AnyOf and expected.values is None)
        return same(actual, expected) or self._fits(actual, expected, start, tail, True)

    def holds(self, actual: Json, expected: Json, tail: Tail = ROOT) -> bool:
        """Like `equal`, except that an object may have more fields than are expected."""
        return self._fits(actual, expected, None, tail, False)

    def _fits(self, actual: Json, expected: Json, start: Json, tail: Tail, is_whole: bool) -> bool:
        if isinstance(expected, dict):
            if not isinstance(actual, dict):
                return False
            start = start if isinstance(start, dict) else {}
            for name in {**actual, **expected} if is_whole else expected:
                value, wanted = actual.get(name), expected.get(name)
                if type(value) is str and value == wanted:  # The commonest case, and much faster.
                    continue
                if not same(value, wanted) and not self._fits(
                    value, wanted, start.get(name), (tail[1], name), is_whole
                ):
                    return False
            return True
        if same(actual, expected):
            return True
        if isinstance(expected, TextRule):
            return isinstance(actual, str) and follows(expected, actual)
        if isinstance(expected, AnyOf):
            options = [actual] if expected.values is None else expected.values
            return any(self._fits(actual, option, None, tail, is_whole) for option in options)
        is_edited = start is not None and not same(start, expected)
        if is_edited and self.equal(start, expected, None, tail):
            return False
        if isinstance(expected, list):
            return isinstance(actual, list) and self._lists_fit(actual, expected, tail, is_whole)
        return not self.is_exact and self._is_respelt(actual, expected, field_of(tail))

    def _lists_fit(
        self, actual: list[Json], expected: list[Json], tail: Tail, is_whole: bool
    ) -> bool:
        def fits(item: Json, wanted: Json) -> bool:
            return self._fits(item, wanted, None, (tail[1], ITEM), is_whole)

        if len(actual) != len(expected):
            return False
        if all(map(fits, actual, expected)):
            return True
        if not self._is_set(tail):
            return False
        options = [{i: 1 for i, item in enumerate(actual) if fits(item, w)} for w in expected]
        return None not in best_matching(options)

    def _is_set(self, tail: Tail) -> bool:
        """`label_ids` is one by its name. `track_order` is none, even if its items are unique."""
        nouns = [singular(word) for word in words(tail[1])]
        if self.is_exact or not _ORDER_NOUNS.isdisjoint(nouns[-1:]):
            return False
        nouns = nouns[:-1] if nouns[-1:] in (["id"], ["name"]) else nouns
        return not _SET_NOUNS.isdisjoint(nouns[-1:]) or self.declared.is_set(tail)

    def _is_respelt(self, actual: Json, expected: Json, name: str) -> bool:
        if isinstance(actual, str) and isinstance(expected, str):
            if straightened(actual) == straightened(expected):
                return _CODE_NOUNS.isdisjoint(map(singular, words(name)[-1:]))
            if actual.lower() == expected.lower() and _UUID.fullmatch(actual):
                return True
            if not (expected[:1].isdigit() or expected[:1] in "-P"):
                return False
            is_number = self._holds_numbers(name) and _are_one_number(actual, expected)
            return is_number or times.is_same(actual, expected)
        text, value = (actual, expected) if isinstance(actual, str) else (expected, actual)
        if isinstance(value, bool):
            return isinstance(text, str) and _BOOLEANS.get(text) is value
        if not isinstance(value, int | float):
            return False
        if isinstance(text, str):
            return as_number(text) == value
        # Sums such as 0.1 + 0.2 differ from their decimal in the last bits.
        has_float = type(text) in (int, float) and float in (type(text), type(value))
        return (
            has_float and abs(value) < 1e14 and f"{Decimal(text):.14e}" == f"{Decimal(value):.14e}"
        )

    def _holds_numbers(self, name: str) -> bool:
        """Elsewhere `1.10` may be a version, which differs from `1.1`."""
        return name in self.declared.numbers or not _AMOUNT_NOUNS.isdisjoint(words(name)[-1:])


def _are_one_number(first: str, second: str) -> bool:
    return None not in (as_number(first), as_number(second)) and Decimal(first) == Decimal(second)


Comparers = Callable[[str], Comparer]
"""Gives the comparer of a table."""

"""Whether a value in the world means the same as the one that a goal asks for."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from decimal import Decimal

from toolgym.runtime.records import dig
from toolgym.runtime.world import same
from toolgym.tasks.variables import AnyOf
from toolgym.tasks.verifier import times
from toolgym.tasks.verifier.matching import best_matching
from toolgym.tasks.verifier.numbers import as_number
from toolgym.tasks.verifier.text import straightened
from toolgym.tasks.verifier.text_rules import follows
from toolgym.tools.words import singular, words
from toolgym.types import Json, TextRule

_SET_NOUNS = {"tag", "label", "topic", "category", "keyword", "role", "scope", "permission"}
_SET_NOUNS |= {"member", "assignee", "reviewer", "watcher", "attendee", "participant", "recipient"}
_ORDER_WORDS = {"order", "ordered", "sequence", "step", "rank", "ranking", "sort", "sorted", "path"}
_AMOUNT_NOUNS = {"amount", "price", "total", "cost", "balance", "fee", "rate", "quantity", "tax"}
_NUMBER_FORMATS = {"decimal", "double", "float", "number", "int32", "int64", "money"}
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_BOOLEANS = {"true": True, "false": False}


@dataclass(frozen=True, slots=True)
class Comparer:
    """Compares one table's values. Its fields' names are as its schemas declare them.

    Each method takes the value's `start`, if it had one. Where that already means the same as the
    expected value, the task is about the spelling or the order, so only an exact match passes.
    """

    sets: Collection[str] = ()
    """Fields whose lists have no order."""
    numbers: Collection[str] = ()
    """Fields whose texts are numbers."""
    is_exact: bool = False
    """Whether every character counts, as it does in a file."""

    @classmethod
    def of(cls, schemas: Iterable[Json]) -> "Comparer":
        sets, numbers, pending, visited = set[str](), set[str](), list(schemas), set[int]()
        while pending:
            if not isinstance(schema := pending.pop(), dict | list) or id(schema) in visited:
                continue
            visited.add(id(schema))
            pending += schema.values() if isinstance(schema, dict) else schema
            fields = dig(schema, ["properties"])
            for name, field in fields.items() if isinstance(fields, dict) else ():
                forms = _forms(field, schema)
                if any(form.get("uniqueItems") is True for form in forms):
                    sets.add(name)
                if any(map(_is_numeric, forms)):
                    numbers.add(name)
        return cls(frozenset(sets), frozenset(numbers))

    def equal(self, actual: Json, expected: Json, start: Json = None, name: str = "") -> bool:
        """Whether two values mean the same. A field that is null is one that is absent."""
        return same(actual, expected) or self._fits(actual, expected, start, name, True)

    def holds(self, actual: Json, expected: Json, name: str = "") -> bool:
        """Like `equal`, except that an object may have more fields than are expected."""
        return self._fits(actual, expected, None, name, False)

    def _fits(self, actual: Json, expected: Json, start: Json, name: str, is_whole: bool) -> bool:
        if isinstance(expected, dict):
            if not isinstance(actual, dict):
                return False
            start = start if isinstance(start, dict) else {}
            for field in {**actual, **expected} if is_whole else expected:
                value, wanted = actual.get(field), expected.get(field)
                if not same(value, wanted) and not self._fits(
                    value, wanted, start.get(field), field, is_whole
                ):
                    return False
            return True
        if same(actual, expected):
            return True
        if isinstance(expected, TextRule):
            return isinstance(actual, str) and follows(expected, actual)
        if isinstance(expected, AnyOf):
            options = [actual] if expected.values is None else expected.values
            return any(self._fits(actual, option, None, name, is_whole) for option in options)
        if (
            start is not None
            and not same(start, expected)
            and self.equal(start, expected, None, name)
        ):
            return False
        if isinstance(expected, list):
            return isinstance(actual, list) and self._lists_fit(actual, expected, name, is_whole)
        return not self.is_exact and self._is_respelt(actual, expected, name)

    def _lists_fit(
        self, actual: list[Json], expected: list[Json], name: str, is_whole: bool
    ) -> bool:
        def fits(item: Json, wanted: Json) -> bool:
            return self._fits(item, wanted, None, name, is_whole)

        if len(actual) != len(expected):
            return False
        if all(map(fits, actual, expected)):
            return True
        if not self.is_set(name):
            return False
        options = [{i: 1 for i, item in enumerate(actual) if fits(item, w)} for w in expected]
        return None not in best_matching(options)

    def is_set(self, name: str) -> bool:
        nouns = {singular(word) for word in words(name)}
        is_declared = name in self.sets or not _SET_NOUNS.isdisjoint(nouns)
        return is_declared and not self.is_exact and _ORDER_WORDS.isdisjoint(nouns)

    def _is_respelt(self, actual: Json, expected: Json, name: str) -> bool:
        if isinstance(actual, str) and isinstance(expected, str):
            return (
                straightened(actual) == straightened(expected)
                or (actual.lower() == expected.lower() and bool(_UUID.fullmatch(actual)))
                or (self._holds_numbers(name) and _are_one_number(actual, expected))
                or times.is_same(actual, expected)
            )
        text, value = (actual, expected) if isinstance(actual, str) else (expected, actual)
        if isinstance(value, bool):
            return isinstance(text, str) and _BOOLEANS.get(text) is value
        if not isinstance(value, int | float):
            return False
        if isinstance(text, str):
            return as_number(text) == value
        # Sums such as 0.1 + 0.2 differ from their decimal in the last bits.
        has_float = type(text) in (int, float) and float in (type(text), type(value))
        return has_float and f"{Decimal(text):.14e}" == f"{Decimal(value):.14e}"

    def _holds_numbers(self, name: str) -> bool:
        """Elsewhere `1.10` may be a version, which differs from `1.1`."""
        return name in self.numbers or not _AMOUNT_NOUNS.isdisjoint(words(name)[-1:])


def _are_one_number(first: str, second: str) -> bool:
    return None not in (as_number(first), as_number(second)) and Decimal(first) == Decimal(second)


def _forms(field: Json, holder: Json) -> list[dict[str, Json]]:
    """A field's schema, and those that it is a choice among or refers to."""
    forms = [field] if isinstance(field, dict) else []
    for keyword in ("anyOf", "oneOf", "allOf") if forms else ():
        forms += [form for form in field.get(keyword, ()) if isinstance(form, dict)]
    targets = (dig(holder, str(form.get("$ref")).split("/")[1:] or [""]) for form in forms)
    return forms + [target for target in targets if isinstance(target, dict)]


def _is_numeric(schema: dict[str, Json]) -> bool:
    declared = schema.get("type")
    types = declared if isinstance(declared, list) else [declared]
    return "integer" in types or "number" in types or str(schema.get("format")) in _NUMBER_FORMATS

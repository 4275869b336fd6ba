"""Which of a task's conditions a record meets, as in "a price below 20" or "not archived".

It is a guess from the order of the words, which an agent gets only as a hint.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from toolgym.tools.words import words
from toolgym.types import Json

_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ABOVE = ("above", "over", "more", "greater", "higher", "exceeds", "after", "later")
_BELOW = ("below", "under", "less", "fewer", "lower", "before", "earlier")
_RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    **dict.fromkeys(_ABOVE, operator.gt),
    **dict.fromkeys(_BELOW, operator.lt),
    "least": operator.ge,
    "most": operator.le,
}
_OPPOSITE = {operator.gt: operator.le, operator.lt: operator.ge}
_OPPOSITE |= {other: one for one, other in _OPPOSITE.items()}
_INCLUSIVE = {operator.gt: operator.ge, operator.lt: operator.le}
_NEGATIONS = {"no", "not", "t"}
"""The last is what is left of "isn't"."""
_FILLERS = {"at", "on", "is", "has"}


class Bound(NamedTuple):
    """`start` is the first word of its sentence, and `word` its number or date."""

    start: int
    word: int
    relation: Callable[[Any, Any], bool]
    limit: Json


def is_date(value: Json) -> bool:
    return isinstance(value, str) and bool(_DATE.match(value))


def bound_at(task_words: Sequence[str], start: int, value: Json) -> Bound | None:
    """The bound that `value` is, as the last of `task_words`."""
    word = len(task_words) - 1
    at = next((n for n in (word - 1, word - 2) if n > 0 and task_words[n] in _RELATIONS), None)
    if at is None or not (type(value) in (int, float) or is_date(value)):
        return None
    relation = _RELATIONS[task_words[at]]
    if task_words[at - 1] in _NEGATIONS:
        relation = _OPPOSITE[relation]
    elif list(task_words[at - 2 : at]) in (["on", "or"], ["at", "or"]):
        relation = _INCLUSIVE.get(relation, relation)
    return Bound(start, word, relation, value)


def met(
    record: Mapping[str, Json],
    task_words: Sequence[str],
    bounds: Iterable[Bound],
    positions_of: Callable[[str], list[int]],
) -> set[int]:
    """The task's words that state a condition which `record` meets."""

    def naming(field: str) -> list[int]:
        return positions_of(" ".join(word for word in words(field) if word not in _FILLERS))

    positions = {
        position
        for field, value in record.items()
        if isinstance(value, bool)
        for position in naming(field)
        if value == _NEGATIONS.isdisjoint(task_words[max(position - 2, 0) : position])
    }
    for start, word, relation, limit in bounds:
        named = [
            (position, value[:10] if is_date(value) else value)
            for field, value in record.items()
            if (is_date(value) if is_date(limit) else type(value) in (int, float))
            for position in naming(field)
            if start <= position < word
        ]
        if named and relation(max(named)[1], limit):
            positions.add(word)
    return positions

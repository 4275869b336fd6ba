"""Builds the reward models' inputs from a step or a case, keeping only the relevant text."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from toolgym._io import jsontext
from toolgym.env.prompt import without_rules
from toolgym.feedback.judge.cases import Case
from toolgym.feedback.learnt.tokens import ScorerInput, Segment, spaced, stems_of
from toolgym.tools import control
from toolgym.types import Json, Step

_EARLIER_CALLS, _EARLIER_WORDS, _REPLIES = 4, 8, 3
_FIELDS, _VALUE_CHARS = 6, 160
Field = tuple[str, str]
_stems = lru_cache(maxsize=1 << 13)(stems_of)


def step_input(task: str, steps: Sequence[Step], descriptions: Sequence[str]) -> ScorerInput:
    """The input for the last of `steps`, without its result.

    `descriptions` are those of each step's tool. Tool names are left out, so that renaming a tool
    does not change the score.
    """
    *earlier, step = steps
    task = without_rules(task)
    call = _fields_text(step.arguments)
    calls = [
        f"{' '.join(text.split()[:_EARLIER_WORDS])} "
        f"( {_fields_text(prior.arguments)} ) {prior.status}"
        for prior, text in zip(earlier, descriptions, strict=False)
    ]
    same = [prior.status for prior in earlier if _is_same(prior, step)]
    # Errors and search results are left out, as they contain tool names.
    replies = [
        prior.result
        for prior in earlier
        if prior.status == "ok" and prior.tool != control.SEARCH_TOOLS.name
    ]
    task_stems, used_stems = (
        _stems(task),
        _stems(" ".join(text for _, text in _fields(step.arguments))),
    )
    excerpts = [
        _excerpt(reply, task_stems, used_stems) for reply in [*dict.fromkeys(replies)][-_REPLIES:]
    ]
    seen = frozenset[str]().union(*map(_values, replies))
    return (
        Segment(task, 72),
        Segment(descriptions[len(earlier)], 28),
        Segment(f"again {same[-1]} : {call}" if same else call, 48),
        Segment(" ; ".join(calls[-_EARLIER_CALLS:]), 72, stems_of(" ".join(calls))),
        Segment(" ; ".join(excerpts), 72, seen),
    )


def case_input(case: Case) -> ScorerInput:
    task, results = without_rules(case.task), [*dict.fromkeys(result for _, result in case.history)]
    task_stems, used_stems = _stems(task), stems_of(case.reply)
    excerpts = [_excerpt(result, task_stems, used_stems) for result in results[-_REPLIES:]]
    return (
        Segment(task, 96),
        Segment(case.reference, 48),
        Segment(case.reply, 192),
        Segment(" ; ".join(excerpts), 128, frozenset[str]().union(*map(_values, results))),
    )


def _excerpt(reply: str, task_stems: frozenset[str], used_stems: frozenset[str]) -> str:
    """The records that best match the call and the task, with their most relevant fields first."""
    records = _records(reply)
    counts = Counter(field for record in records for field in record)

    def overlap(field: Field, words: frozenset[str]) -> float:
        value = _stems(field[1])
        share = len(value & words) / (len(value) or 1)
        return share**4 * min(len(value), 3) / math.sqrt(counts[field])

    def relevance(field: Field) -> float:
        return (
            2 * overlap(field, used_stems)
            + overlap(field, task_stems)
            + bool(_stems(field[0]) & task_stems)
        )

    def nearest(words: frozenset[str]) -> int:
        fits = [
            sum(overlap(f, words) + overlap(f, task_stems) / 100 for f in record)
            for record in records
        ]
        return fits.index(max(fits))

    kept = (records[index] for index in dict.fromkeys(map(nearest, (used_stems, task_stems))))
    texts = (_text(sorted(record, key=relevance, reverse=True)[:_FIELDS]) for record in kept)
    return f"{len(records)} : {' | '.join(texts)}"


@lru_cache(maxsize=1024)
def _records(reply: str) -> list[list[Field]]:
    """One record for each row if the reply is a list, and otherwise a single record."""
    value = _parsed(reply)
    if isinstance(value, dict) and "status_code" in value:
        value = value.get("body")
    inner = value.values() if isinstance(value, dict) and len(value) < 6 else ()
    rows = next((candidate for candidate in (value, *inner) if _is_table(candidate)), [value])
    return [list(_leaves(row)) for row in rows]


@lru_cache(maxsize=1024)
def _values(reply: str) -> frozenset[str]:
    return stems_of(" ".join(text for record in _records(reply) for _, text in record))


def _is_table(value: Json) -> bool:
    return isinstance(value, list) and len(value) > 1 and isinstance(value[0], dict)


def _leaves(value: Json, name: str = "") -> Iterator[Field]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(item, spaced(key))
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(item, name)
    elif value is not None:
        yield name, str(value)


def _fields(arguments: str) -> list[Field]:
    return list(_leaves(_parsed(arguments)))


def _fields_text(arguments: str) -> str:
    return _text(_fields(arguments))


def _text(fields: Sequence[Field]) -> str:
    return " , ".join(f"{name} = {value[:_VALUE_CHARS]}" for name, value in fields)


def _is_same(one: Step, other: Step) -> bool:
    return one.tool == other.tool and _parsed(one.arguments) == _parsed(other.arguments)


def _parsed(text: str) -> Json:
    try:
        value = jsontext.loads(text)
    except (ValueError, RecursionError):
        return text
    return text if jsontext.deeper_than(value, 2 * jsontext.MAX_ARGUMENT_DEPTH) else value

"""What the reward models read of a step or a case, cut down to what bears on it."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from toolgym._io import jsontext
from toolgym.env.state import without_rules
from toolgym.feedback.judge.cases import Case
from toolgym.feedback.learnt.tokens import Part, Reading, spaced, stems_of
from toolgym.tools import control
from toolgym.types import Json, Step

_EARLIER_CALLS, _EARLIER_WORDS, _REPLIES = 4, 8, 3
_FIELDS, _VALUE_CHARS = 6, 160
Field = tuple[str, str]
_stems = lru_cache(maxsize=1 << 13)(stems_of)


def step_reading(task: str, steps: Sequence[Step], descriptions: Sequence[str]) -> Reading:
    """Of the last of `steps`, before its result. `descriptions` are those of each step's tool.

    No tool's name is in it, so that it reads the same whatever the tools are called.
    """
    *earlier, step = steps
    task = without_rules(task)
    call = _fields_text(step.arguments)
    calls = [
        f"{' '.join(text.split()[:_EARLIER_WORDS])} ( {_fields_text(own.arguments)} ) {own.status}"
        for own, text in zip(earlier, descriptions, strict=False)
    ]
    same = [own.status for own in earlier if _is_same(own, step)]
    # Errors and search results name tools.
    replies = [
        own.result
        for own in earlier
        if own.status == "ok" and own.tool != control.SEARCH_TOOLS.name
    ]
    told, used = _stems(task), _stems(" ".join(text for _, text in _fields(step.arguments)))
    excerpts = [_excerpt(reply, told, used) for reply in [*dict.fromkeys(replies)][-_REPLIES:]]
    seen = frozenset[str]().union(*map(_values, replies))
    return (
        Part(task, 72),
        Part(descriptions[len(earlier)], 28),
        Part(f"again {same[-1]} : {call}" if same else call, 48),
        Part(" ; ".join(calls[-_EARLIER_CALLS:]), 72, stems_of(" ".join(calls))),
        Part(" ; ".join(excerpts), 72, seen),
    )


def case_reading(case: Case) -> Reading:
    task, results = without_rules(case.task), [*dict.fromkeys(result for _, result in case.history)]
    told, used = _stems(task), stems_of(case.reply)
    excerpts = [_excerpt(result, told, used) for result in results[-_REPLIES:]]
    return (
        Part(task, 96),
        Part(case.reference, 48),
        Part(case.reply, 192),
        Part(" ; ".join(excerpts), 128, frozenset[str]().union(*map(_values, results))),
    )


def _excerpt(reply: str, told: frozenset[str], used: frozenset[str]) -> str:
    """The record that the call is about and the one that the task is, nearest fields first."""
    records = _records(reply)
    counts = Counter(field for record in records for field in record)

    def echo(field: Field, words: frozenset[str]) -> float:
        value = _stems(field[1])
        share = len(value & words) / (len(value) or 1)
        return share**4 * min(len(value), 3) / math.sqrt(counts[field])

    def worth(field: Field) -> float:
        return 2 * echo(field, used) + echo(field, told) + bool(_stems(field[0]) & told)

    def nearest(words: frozenset[str]) -> int:
        fits = [sum(echo(f, words) + echo(f, told) / 100 for f in own) for own in records]
        return fits.index(max(fits))

    kept = (records[place] for place in dict.fromkeys(map(nearest, (used, told))))
    texts = (_text(sorted(own, key=worth, reverse=True)[:_FIELDS]) for own in kept)
    return f"{len(records)} : {' | '.join(texts)}"


@lru_cache(maxsize=1024)
def _records(reply: str) -> list[list[Field]]:
    """Each row of a list by itself, or else the whole."""
    value = _parsed(reply)
    if isinstance(value, dict) and "status_code" in value:
        value = value.get("body")
    inner = value.values() if isinstance(value, dict) and len(value) < 6 else ()
    rows = next((own for own in (value, *inner) if _is_table(own)), [value])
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

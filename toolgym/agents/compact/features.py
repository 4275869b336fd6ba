"""Turns a memory into arrays: a `View` for choosing the tool, and a `Menu` for its arguments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from toolgym.agents.compact.memory import Memory, Record, Value, identity
from toolgym.agents.compact.slots import UNFIT, Slot
from toolgym.tools.words import singular, words
from toolgym.types import Json, Tool

Floats = NDArray[np.float32]
TOKEN_FEATURES, CALL_FEATURES, STATE_FEATURES, TOOL_FEATURES = 7, 4, 7, 7
SLOT_FEATURES, VALUE_FEATURES, PAIR_FEATURES = 3, 24, 7
MAX_CALLS = 12
_MAX_VALUES = 320
OMIT, BUILD = object(), object()
_BLANK = Record(-1, False)


@dataclass(slots=True)
class View:
    """An anchor is a list of the task's token positions, whose embeddings are pooled."""

    tokens: tuple[int, ...]
    token_features: Floats
    state_features: Floats
    call_tools: list[int]
    call_features: Floats
    call_anchors: list[list[int]]
    offered: NDArray[np.intp]
    tool_features: Floats


@dataclass(slots=True)
class Menu:
    """Each option pairs a slot with a value, `OMIT` or `BUILD`. Options run slot by slot."""

    tool: int
    slots: Sequence[Slot]
    slot_features: Floats
    slot_anchors: list[list[int]]
    value_keys: list[str]
    value_features: Floats
    value_anchors: list[list[int]]
    """Three for each value: its own mentions, its record's, and its key's."""
    option_counts: list[int]
    option_values: NDArray[np.intp]
    option_features: Floats
    options: list[Json]


def _array(rows: Sequence[Sequence[float]], width: int) -> Floats:
    return np.array(rows, np.float32).reshape(-1, width)


def _touched(memory: Memory, record: Record) -> bool:
    """Whether a later call has named this record."""
    later = memory.calls[record.step + 1 :]
    return any(
        own in record.ids for call in later if not call.failed for own in call.arguments.values()
    )


def _open_rows(memory: Memory) -> tuple[list[Record], list[Record]]:
    """The rows of the latest list that fit the task best, and those of them not yet acted on."""
    step = max((record.step for record in memory.records if record.listed), default=-1)
    rows = [r for r in memory.records if r.listed and r.step == step and r.best]
    return rows, [record for record in rows if not _touched(memory, record)]


def view(
    memory: Memory, mask: NDArray[np.int8], tools: Sequence[Tool], index_of: Mapping[str, int]
) -> View:
    calls, last = memory.calls[-MAX_CALLS:], len(memory.calls) - 1
    marks = np.zeros((len(memory.words), TOKEN_FEATURES), np.float32)
    anchors = [
        [t for own in c.arguments.values() for t in memory.mentioned.get(own, ())] for c in calls
    ]
    marks[[token for anchor in anchors for token in anchor], 0] = 1
    marks[anchors[-1] if anchors else [], 1] = 1
    marks[[token for tokens in memory.mentioned.values() for token in tokens], 2] = 1
    seen = [value for value in memory.values if value.record and not value.is_count]
    agreed = [value for value in seen if value.identity in memory.mentioned]
    marks[[t for value in agreed for t in memory.mentioned[value.identity]], 3] = 1
    newest = [v for v in agreed if v.record and v.record.step == last]
    marks[[t for value in newest for t in memory.mentioned[value.identity]], 4] = 1
    marks[[t for key in {value.key for value in seen} for t in memory.places(key)], 5] = 1
    marks[[t for key in {value.key for value in agreed} for t in memory.places(key)], 6] = 1

    rows, untouched = _open_rows(memory)
    unused = [own for own, tokens in memory.mentioned.items() if not marks[tokens[0], 0]]
    state = [not calls, bool(rows), len(rows) > 1, bool(untouched), len(untouched) < len(rows)]
    offered = np.flatnonzero(mask)
    said, made = set(memory.words), [call.tool for call in memory.calls if not call.failed]
    per_tool = []
    for tool in (tools[index] for index in offered.tolist()):
        name = [singular(word) for word in words(tool.name)] or [""]
        per_tool.append(
            (
                tool.name in made,
                bool(calls) and calls[-1].tool == tool.name,
                bool(calls) and calls[-1].tool == tool.name and calls[-1].failed,
                sum(word in said for word in name) / len(name),
                tool.effect == "write",
                tool.effect == "destructive",
                tool.method is None,
            )
        )
    per_call = [
        (c.failed, n == 1, n == 2, 1 / n)
        for c, n in zip(calls, range(len(calls), 0, -1), strict=True)
    ]
    return View(
        tokens=tuple(memory.tokens),
        token_features=marks,
        state_features=np.array([*state, bool(unused), min(len(calls), 8) / 4], np.float32),
        call_tools=[index_of.get(call.tool, index_of["finish"]) for call in calls],
        call_features=_array(per_call, CALL_FEATURES),
        call_anchors=anchors,
        offered=offered,
        tool_features=_array(per_tool, TOOL_FEATURES),
    )


def menu(memory: Memory, tool: int, slots: Sequence[Slot]) -> Menu:
    told = [value for value in memory.values if value.record is None]
    seen = told + memory.values[len(told) :][-_MAX_VALUES:]
    used_as = {
        (name.rpartition(".")[2], own) for c in memory.calls for name, own in c.arguments.items()
    }
    values: dict[Value, int] = {}
    omit, build = Value(OMIT, ""), Value(BUILD, "")
    options, places, pairs, counts = [], [], [], []
    for slot in slots:
        own = [(Value(c, identity(c), key=str(c)[:24]), c) for c in slot.constants]
        own += [(v, given) for v in seen if (given := slot.coerce(v.value)) is not UNFIT]
        own += [(build, BUILD)] if slot.children else []
        own += [(omit, OMIT)] if not slot.required or not own else []
        named, name = memory.places(slot.key), slot.squashed
        for value, given in own:
            mentions = (
                memory.mentioned.get(value.identity, ()) if value.token is None else (value.token,)
            )
            gap = min((m - n for m in mentions for n in named if m > n), default=99)
            options.append(given)
            places.append(values.setdefault(value, len(values)))
            pairs.append(
                (
                    value.key == slot.key,
                    value.name == name,
                    bool(value.name) and name.endswith(value.name),
                    (slot.name, value.identity) in used_as,
                    gap <= 2,
                    gap < 99,
                    type(given) is not type(value.value),
                )
            )
        counts.append(len(own))
    anchors = [
        anchor
        for v in values
        for anchor in (
            memory.mentioned.get(v.identity, []) if v.token is None else [v.token],
            sorted(v.record.mentions) if v.record else [],
            memory.places(v.key) if v.record else [],
        )
    ]
    per_slot = [(s.required, bool(memory.places(s.key)), s.closed) for s in slots]
    return Menu(
        tool=tool,
        slots=slots,
        slot_features=_array(per_slot, SLOT_FEATURES),
        slot_anchors=[memory.places(slot.key) for slot in slots],
        value_keys=[value.key for value in values],
        value_features=_value_features(memory, list(values), seen),
        value_anchors=anchors,
        option_counts=counts,
        option_values=np.array(places, np.intp),
        option_features=_array(pairs, PAIR_FEATURES),
        options=options,
    )


def _value_features(memory: Memory, values: list[Value], seen: list[Value]) -> Floats:
    last = len(memory.calls) - 1
    used = {own for call in memory.calls for own in call.arguments.values()}
    just_used = set(memory.calls[-1].arguments.values()) if memory.calls else set()
    touched = {record for record in memory.records if _touched(memory, record)}
    upcoming = _open_rows(memory)[1][:1]
    amounts: dict[str, list[Value]] = {}
    for value in seen:
        if value.record and not value.is_count and type(value.value) in (int, float):
            amounts.setdefault(value.key, []).append(value)
    ranked = [sorted(same, key=lambda value: value.value) for same in amounts.values() if same[1:]]
    lowest, highest = ({same[end] for same in ranked} for end in (0, -1))
    # The records that lead or trail in a number which the task names.
    trails, leads = ({v.record for v in ends if memory.places(v.key)} for ends in (lowest, highest))
    unused = [v for v in seen if v.token is not None and v.identity not in used]
    rows = []
    for value in values:
        record, held = value.record or _BLANK, value.value
        rows.append(
            (
                held is OMIT,
                held is BUILD,
                value.token is not None,
                value.record is not None,
                value.is_count,
                isinstance(held, str),
                type(held) in (int, float),
                isinstance(held, dict | list),
                value.identity in memory.mentioned,
                value.identity in used,
                value.identity in just_used,
                value in unused[:1],
                value.record is not None and record.step == last,
                record.listed,
                record.best,
                min(len(record.mentions), 3) / 2,
                record in touched,
                record in upcoming,
                value in lowest,
                value in highest,
                record in trails,
                record in leads,
                value.record is not None and bool(memory.places(value.key)),
                len(memory.places(value.key)) > 1 if value.record else False,
            )
        )
    return _array(rows, VALUE_FEATURES)

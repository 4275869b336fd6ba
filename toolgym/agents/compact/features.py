"""A state as arrays: a `StateView` of all that was seen, and an `ArgumentMenu` for one tool.

A mark is a hand-made feature. An anchor is a list of positions among the task's words, whose
embeddings are pooled.
"""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from toolgym.agents.compact.encoder import Phrase, Words
from toolgym.env.discrete.features import Floats, StateFeatures, array
from toolgym.env.discrete.memory import Memory, Value
from toolgym.env.discrete.options import BUILD, OMIT, SlotOptions
from toolgym.env.discrete.slots import Forms

CALL_MARKS, SLOT_MARKS, CONSTANT_MARKS = 4, 4, 6
MAX_CALLS = 12
COMPARISONS = 8191
_MAX_QUOTED, _MAX_FIELDS = 16, 48
Ints = NDArray[np.intp]


@dataclass(slots=True)
class Anchors:
    """Several anchors' word positions, concatenated, and the number in each anchor."""

    positions: Ints
    sizes: Ints

    @classmethod
    def of(cls, anchors: Sequence[Sequence[int]]) -> "Anchors":
        positions = np.fromiter(chain.from_iterable(anchors), np.intp)
        return cls(positions, np.fromiter(map(len, anchors), np.intp, len(anchors)))


@dataclass(slots=True, kw_only=True)
class StateView:
    """The task's words, the earlier calls, the offered tools and the values seen so far.

    `value_count` is the number of values that the task gives. `groups` numbers each value's
    sentence or record.

    `quoted` indexes the numbers in the task, and `fields` indexes the numbers in tool results.
    `comparisons[i, j]` hashes the keys of `quoted[i]` and `fields[j]` with the sign of their
    difference. A written rule, such as "within 15 days", depends on that.
    """

    words: Words
    value_count: int
    word_marks: Floats
    state_marks: Floats
    call_tools: list[int]
    call_marks: Floats
    call_anchors: Anchors
    offered: Ints
    tool_marks: Floats
    tool_anchors: Anchors
    keys: list[Phrase]
    value_marks: Floats
    value_anchors: Anchors
    groups: Ints
    quoted: Ints
    fields: Ints
    comparisons: NDArray[np.int16]


@dataclass(slots=True, kw_only=True)
class ArgumentMenu:
    """The options for each argument slot of one tool.

    `counts` has each slot's number of options. `value_indices` gives each option's value, as an
    index into the view's values followed by this menu's constants.
    """

    tool: int
    slot_texts: list[Phrase]
    slot_marks: Floats
    slot_anchors: Anchors
    keys: list[Phrase]
    constant_marks: Floats
    constant_anchors: Anchors
    counts: list[int]
    value_indices: Ints
    pair_marks: NDArray[np.bool_]


def view(
    state: StateFeatures, mask: NDArray[np.int8], forms: Forms, index_of: Mapping[str, int]
) -> StateView:
    memory, values = state.memory, state.values
    calls, offered = memory.calls[-MAX_CALLS:], np.flatnonzero(mask)
    offered_forms = [forms[index] for index in offered.tolist()]
    ages = zip(calls, range(len(calls), 0, -1), strict=True)
    argument_mentions = [
        [
            position
            for identity in call.arguments.values()
            for position in memory.mentioned.get(identity, ())
        ]
        for call in calls
    ]
    numbers = [n for n, value in enumerate(values) if value.is_number]
    quoted = [n for n in numbers if values[n].sentence is not None][-_MAX_QUOTED:]
    fields = [n for n in numbers if values[n].sentence is None][-_MAX_FIELDS:]
    left, right = (np.array([_amount(values[n]) for n in side]) for side in (quoted, fields))
    signs = np.sign(right[None] - left[:, None]).astype(np.int64)
    left, right = (
        np.array([_key_hash(values[n]) for n in side], np.int64) for side in (quoted, fields)
    )
    pairs = left[:, None] * 31 + right[None]
    groups: dict[object, int] = {}
    sources = (value.record if value.sentence is None else value.sentence for value in values)
    return StateView(
        words=_encoder_inputs(tuple(memory.words)),
        value_count=memory.task_value_count,
        word_marks=state.word_features(),
        state_marks=state.state_features(),
        call_tools=[index_of.get(call.tool, index_of["finish"]) for call in calls],
        call_marks=array([(call.failed, n == 1, n == 2, 1 / n) for call, n in ages], CALL_MARKS),
        call_anchors=Anchors.of(argument_mentions),
        offered=offered,
        tool_marks=state.tool_features(offered_forms),
        tool_anchors=Anchors.of([memory.positions_of(form.subject) for form in offered_forms]),
        keys=[(value.key, value.focus) for value in values],
        value_marks=state.value_features,
        value_anchors=Anchors.of(
            [anchor for value in values for anchor in _anchors(memory, value)]
        ),
        groups=np.array([groups.setdefault(source, len(groups)) for source in sources], np.intp),
        quoted=np.array(quoted, np.intp),
        fields=np.array(fields, np.intp),
        comparisons=((pairs * 3 + signs) % COMPARISONS).astype(np.int16),
    )


def menu(memory: Memory, tool: int, options: SlotOptions) -> ArgumentMenu:
    slots, constants = options.form.slots, options.values[options.observed_count :]
    slot_mentions = [
        memory.positions_of(slot.key) or memory.positions_of(slot.last_word) for slot in slots
    ]
    constant_mentions = [
        memory.mentioned.get(c.identity) or memory.positions_of(c.key) for c in constants
    ]
    per_slot = [
        (slot.required, bool(mentions), slot.closed, slot.in_path)
        for slot, mentions in zip(slots, slot_mentions, strict=True)
    ]
    per_constant = [
        (
            *(c.value is special for special in (OMIT, BUILD, True, False)),
            c.value in ("", []),
            bool(mentions),
        )
        for c, mentions in zip(constants, constant_mentions, strict=True)
    ]
    return ArgumentMenu(
        tool=tool,
        slot_texts=[(slot.text, 0) for slot in slots],
        slot_marks=array(per_slot, SLOT_MARKS),
        slot_anchors=Anchors.of(slot_mentions),
        keys=[(constant.key, None) for constant in constants],
        constant_marks=array(per_constant, CONSTANT_MARKS),
        constant_anchors=Anchors.of(constant_mentions),
        counts=options.counts,
        value_indices=options.value_indices,
        pair_marks=options.features,
    )


@lru_cache(maxsize=4096)
def _encoder_inputs(words: Words) -> Words:
    """Returns each word alone, except that a sentence's last position holds the sentence.

    A word encoded in context would reveal the whole wording, which the heads would then memorise.
    """
    texts, start = list(words), 1
    for position in range(1, len(words)):
        if words[position] in (".", "!", "?") or position == len(words) - 1:
            texts[position], start = " ".join(words[start : position + 1]), position + 1
    return tuple(texts)


def _key_hash(value: Value) -> int:
    return zlib.crc32(f"{value.key} {value.focus}".encode(errors="replace"))


def _amount(value: Value) -> float:
    return float(max(min(value.value, 1e300), -1e300))


def _anchors(memory: Memory, value: Value) -> tuple[Sequence[int], ...]:
    """Returns where the task mentions the value, its sentence or record, and its key."""
    if value.word is not None:
        before = range(max(value.word - 2, 1), value.word)
        return [value.word], memory.sentences[value.sentence or 0], before
    assert value.record
    holder = sorted(value.record.mentions or value.record.hints)
    key = () if value.is_part else memory.positions_of(value.key)
    return memory.mentioned.get(value.identity, ()), holder, key

"""A state as arrays: a `View` of all that was seen, and a `Menu` for one tool's arguments.

An anchor is a list of places among the task's words, whose embeddings are pooled.
"""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from toolgym.agents.compact.encoder import Phrase, Words
from toolgym.env.discrete.features import Floats, Moment, array
from toolgym.env.discrete.memory import Memory, Value
from toolgym.env.discrete.options import BUILD, OMIT, Options
from toolgym.env.discrete.slots import Forms

CALL_MARKS, SLOT_MARKS, CONSTANT_MARKS = 4, 4, 6
MAX_CALLS = 12
COMPARISONS = 8191
_MOST_QUOTED, _MOST_FIELDS = 16, 48
Ints = NDArray[np.intp]


@dataclass(slots=True)
class Anchors:
    places: Ints
    sizes: Ints

    @classmethod
    def of(cls, anchors: Sequence[Sequence[int]]) -> "Anchors":
        places = np.fromiter(chain.from_iterable(anchors), np.intp)
        return cls(places, np.fromiter(map(len, anchors), np.intp, len(anchors)))


@dataclass(slots=True)
class View:
    """`groups` number each value's sentence or record.

    `comparisons[i, j]` hashes the keys of the numbers `quoted[i]` and `fields[j]`, and how they
    compare. That is what a written rule, such as "within 15 days", turns on.
    """

    words: Words
    told: int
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


@dataclass(slots=True)
class Menu:
    """`places` count through the view's values, and then through these constants."""

    tool: int
    slot_texts: list[Phrase]
    slot_marks: Floats
    slot_anchors: Anchors
    keys: list[Phrase]
    constant_marks: Floats
    constant_anchors: Anchors
    counts: list[int]
    places: Ints
    pair_marks: NDArray[np.bool_]


def view(moment: Moment, mask: NDArray[np.int8], forms: Forms, index_of: Mapping[str, int]) -> View:
    memory, values = moment.memory, moment.values
    calls, offered = memory.calls[-MAX_CALLS:], np.flatnonzero(mask)
    own = [forms[index] for index in offered.tolist()]
    ages = zip(calls, range(len(calls), 0, -1), strict=True)
    given = [
        [place for told in call.arguments.values() for place in memory.mentioned.get(told, ())]
        for call in calls
    ]
    numbers = [n for n, value in enumerate(values) if value.is_number]
    quoted = [n for n in numbers if values[n].sentence is not None][-_MOST_QUOTED:]
    fields = [n for n in numbers if values[n].sentence is None][-_MOST_FIELDS:]
    left, right = (np.array([_amount(values[n]) for n in side]) for side in (quoted, fields))
    signs = np.sign(right[None] - left[:, None]).astype(np.int64)
    left, right = (
        np.array([_code(values[n]) for n in side], np.int64) for side in (quoted, fields)
    )
    pairs = left[:, None] * 31 + right[None]
    groups: dict[object, int] = {}
    homes = (value.record if value.sentence is None else value.sentence for value in values)
    return View(
        words=_texts(tuple(memory.words)),
        told=memory.told,
        word_marks=moment.word_marks(),
        state_marks=moment.state_marks(),
        call_tools=[index_of.get(call.tool, index_of["finish"]) for call in calls],
        call_marks=array([(c.failed, n == 1, n == 2, 1 / n) for c, n in ages], CALL_MARKS),
        call_anchors=Anchors.of(given),
        offered=offered,
        tool_marks=moment.tool_marks(own),
        tool_anchors=Anchors.of([memory.places(form.subject) for form in own]),
        keys=[(value.key, value.focus) for value in values],
        value_marks=moment.value_marks,
        value_anchors=Anchors.of([own for value in values for own in _anchors(memory, value)]),
        groups=np.array([groups.setdefault(home, len(groups)) for home in homes], np.intp),
        quoted=np.array(quoted, np.intp),
        fields=np.array(fields, np.intp),
        comparisons=((pairs * 3 + signs) % COMPARISONS).astype(np.int16),
    )


def menu(memory: Memory, tool: int, options: Options) -> Menu:
    slots, constants = options.form.slots, options.values[options.seen :]
    named = [memory.places(slot.key) or memory.places(slot.last_word) for slot in slots]
    said = [memory.mentioned.get(c.identity) or memory.places(c.key) for c in constants]
    per_slot = [
        (slot.required, bool(places), slot.closed, slot.in_path)
        for slot, places in zip(slots, named, strict=True)
    ]
    per_constant = [
        (*(c.value is own for own in (OMIT, BUILD, True, False)), c.value in ("", []), bool(places))
        for c, places in zip(constants, said, strict=True)
    ]
    return Menu(
        tool=tool,
        slot_texts=[(slot.text, 0) for slot in slots],
        slot_marks=array(per_slot, SLOT_MARKS),
        slot_anchors=Anchors.of(named),
        keys=[(constant.key, None) for constant in constants],
        constant_marks=array(per_constant, CONSTANT_MARKS),
        constant_anchors=Anchors.of(said),
        counts=options.counts,
        places=options.places,
        pair_marks=options.marks,
    )


@lru_cache(maxsize=4096)
def _texts(words: Words) -> Words:
    """Each word is read by itself, but a sentence's last place holds the whole sentence.

    In context a word's vector tells the whole wording, which the heads would then memorise.
    """
    texts, start = list(words), 1
    for place in range(1, len(words)):
        if words[place] in (".", "!", "?") or place == len(words) - 1:
            texts[place], start = " ".join(words[start : place + 1]), place + 1
    return tuple(texts)


def _code(value: Value) -> int:
    return zlib.crc32(f"{value.key} {value.focus}".encode(errors="replace"))


def _amount(value: Value) -> float:
    return float(max(min(value.value, 1e300), -1e300))


def _anchors(memory: Memory, value: Value) -> tuple[Sequence[int], ...]:
    """Where the task names the value itself, what holds it, and its key."""
    if value.word is not None:
        before = range(max(value.word - 2, 1), value.word)
        return [value.word], memory.sentences[value.sentence or 0], before
    assert value.record
    holder = sorted(value.record.mentions or value.record.hints)
    key = () if value.is_part else memory.places(value.key)
    return memory.mentioned.get(value.identity, ()), holder, key

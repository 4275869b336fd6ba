"""What is plain to see about a state, its values and its tools, as numbers."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from toolgym.env.discrete.memory import Memory, Record, Value
from toolgym.env.discrete.slots import Form

Floats = NDArray[np.float32]
WORD_MARKS, STATE_MARKS, VALUE_MARKS, TOOL_MARKS = 19, 10, 42, 24
SHARED_WORDS = (4, 5, 6, 7, 8, 20, 21, 22, 23)
"""The tool marks that count words which the tool and the task have in common."""
MAX_VALUES = 240
_SHAPES = 11
_BLANK = Record(-1, False)
_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")


def array(rows: Sequence[Sequence[float]], width: int) -> Floats:
    return np.array(rows, np.float32).reshape(-1, width)


@dataclass
class Moment:
    """One state of an episode. Read it before its memory moves on."""

    memory: Memory

    @cached_property
    def values(self) -> list[Value]:
        """The task's values, then the latest from replies."""
        told, values = self.memory.told, self.memory.values
        return values[:told] + values[told:][-MAX_VALUES:]

    @cached_property
    def used(self) -> set[str]:
        return {
            own for call in self.memory.calls if not call.failed for own in call.arguments.values()
        }

    @cached_property
    def unused(self) -> list[Value]:
        return [
            value for value in self.values[: self.memory.told] if value.identity not in self.used
        ]

    @cached_property
    def unused_numbers(self) -> list[Value]:
        return [value for value in self.unused if value.is_number]

    @cached_property
    def touched(self) -> set[Record]:
        """The records that a later call has named."""
        calls = self.memory.calls
        latest = {
            own: step
            for step, call in enumerate(calls)
            if not call.failed
            for own in call.arguments.values()
        }
        records = self.memory.records
        return {r for r in records if any(latest.get(own, -1) > r.step for own in r.ids)}

    @cached_property
    def rows(self) -> tuple[list[Record], list[Record]]:
        """The rows of the latest list that fit the task best, and those not yet acted on."""
        records = self.memory.records
        step = max((record.step for record in records if record.listed), default=-1)
        rows = [r for r in records if r.listed and r.step == step and r.best]
        return rows, [record for record in rows if record not in self.touched]

    def state_marks(self) -> Floats:
        calls, (rows, untouched) = self.memory.calls, self.rows
        listing = (bool(rows), len(rows) > 1, bool(untouched), len(untouched) < len(rows))
        left = (bool(self.unused), bool(self.unused_numbers), min(len(self.unused), 4) / 2)
        failed = bool(calls) and calls[-1].failed
        return np.array([not calls, failed, min(len(calls), 8) / 4, *listing, *left], np.float32)

    def word_marks(self) -> Floats:
        memory, mentioned = self.memory, self.memory.mentioned
        last = len(memory.calls) - 1
        just_used = memory.calls[-1].arguments.values() if memory.calls else ()
        seen = [v for v in self.values if v.record and not (v.is_count or v.is_part)]
        agreed = [value for value in seen if value.identity in mentioned]
        newest = [v for v in agreed if v.record and v.record.step == last]
        columns = (
            (mentioned.get(own, ()) for own in self.used),
            (mentioned.get(own, ()) for own in just_used),
            mentioned.values(),
            (mentioned[value.identity] for value in agreed),
            (mentioned[value.identity] for value in newest),
            map(memory.places, {value.key for value in seen}),
            map(memory.places, {value.key for value in agreed}),
            (memory.sentences[value.sentence or 0] for value in self.unused_numbers[:1]),
        )
        marks = np.zeros((len(memory.words), WORD_MARKS), np.float32)
        for column, groups in enumerate(columns):
            marks[[place for group in groups for place in group], column] = 1
        for value in self.values[: memory.told]:
            marks[value.word, -_SHAPES:] = _shape(value)
        return marks

    @cached_property
    def value_marks(self) -> Floats:
        memory, values = self.memory, self.values
        last, mentioned = len(memory.calls) - 1, memory.mentioned
        just_used = set(memory.calls[-1].arguments.values()) if memory.calls else set()
        amounts: dict[str, list[Value]] = {}
        for value in values:
            if value.name and value.is_number:
                amounts.setdefault(value.key, []).append(value)
        ranked = [sorted(same, key=lambda v: v.value) for same in amounts.values() if same[1:]]
        lowest, highest = ({same[end] for same in ranked} for end in (0, -1))
        # The records that trail or lead in a number which the task names.
        trails, leads = (
            {v.record for v in end if memory.places(v.key)} for end in (lowest, highest)
        )
        steps = Counter(own for own, _ in {(v.identity, v.record.step) for v in values if v.record})
        upcoming, used, touched = self.rows[1][:1], self.used, self.touched
        first, second = [*self.unused_numbers, None, None][:2]
        by_record = {
            record: (
                record is not _BLANK,
                record.step == last >= 0,
                record.step == last - 1 >= 0,
                record.listed,
                record.best,
                min(len(record.mentions), 3) / 2,
                min(len(record.hints), 3) / 2,
                record.echoes,
                record in touched,
                record in upcoming,
                record in trails,
                record in leads,
            )
            for record in {_BLANK, *(value.record for value in values if value.record)}
        }
        rows = []
        for value in values:
            held, own = value.value, value.identity
            named = len(memory.places(value.key)) if value.name or value.is_count else 0
            rows.append(
                (
                    *by_record[value.record or _BLANK],
                    value.is_count,
                    value.is_part,
                    isinstance(held, str),
                    value.is_number,
                    isinstance(held, dict | list),
                    held is True,
                    held in (0, "", [], {}),
                    own in mentioned,
                    own in used,
                    own in just_used,
                    steps[own] > (value.record is not None),
                    value is first,
                    value is second,
                    value in self.unused[:1],
                    value in lowest,
                    value in highest,
                    named > 0,
                    named > value.key.count(" ") + 1,
                    value.record is not None and own in value.record.ids,
                    *_shape(value),
                )
            )
        return array(rows, VALUE_MARKS)

    def tool_marks(self, forms: Sequence[Form]) -> Floats:
        memory = self.memory
        last = memory.calls[-1] if memory.calls else None
        made = Counter(call.tool for call in memory.calls if not call.failed)
        failed = {call.tool for call in memory.calls if call.failed}
        said, rows = set(memory.stems), []
        for form in forms:
            name = form.tool.name
            if name not in memory.notes:
                memory.notes[name] = _lasting_marks(form, memory, said)
            is_last = last is not None and last.tool == name
            rows.append(
                (made[name] > 0, made[name] > 1, name in failed, is_last, *memory.notes[name])
            )
        marks = array(rows, TOOL_MARKS - 4)
        # How well a tool fits the task matters less than whether another fits better.
        return np.concatenate([marks, marks[:, 4:8] == marks[:, 4:8].max(0)], 1)


def _shape(value: Value) -> tuple[float, ...]:
    held = value.value
    if value.is_number:
        return *(0,) * (_SHAPES - 2), min(math.log10(abs(held) + 1) / 3, 2), abs(held) < 32
    return _text_shape(held[:80]) if isinstance(held, str) else (0,) * _SHAPES


@lru_cache(maxsize=1 << 14)
def _text_shape(text: str) -> tuple[float, ...]:
    has_digit, has_extension = any(map(str.isdigit, text)), "." in text[-6:-1]
    signs = (sign in text for sign in " /_-")
    return *signs, has_digit, has_extension, text[:1].isupper(), text.istitle(), 1, 0, 0


def _lasting_marks(form: Form, memory: Memory, said: set[str]) -> tuple[float, ...]:
    tool, path = form.tool, form.tool.path or ""
    named = sum(bool(memory.places(slot.key)) for slot in form.slots)
    needed = sum(slot.required for slot in form.top)
    return (
        *(sum(map(said.__contains__, stems)) / max(len(stems), 1) for stems in form.stems),
        min(named, 6) / 3,
        bool(memory.places(form.subject)),
        needed > len(memory.mentioned),
        needed == len(memory.mentioned),
        path.rstrip("/").endswith("}"),
        tool.effect == "write",
        tool.effect == "destructive",
        tool.method is None,
        *(tool.method == method for method in _METHODS),
    )

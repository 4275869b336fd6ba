"""Hand-crafted numeric features of a state, its values and its tools."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from toolgym.env.discrete.conditions import is_date
from toolgym.env.discrete.memory import Memory, Record, Value
from toolgym.env.discrete.slots import Form
from toolgym.types import Json

Floats = NDArray[np.float32]
WORD_FEATURES, STATE_FEATURES, VALUE_FEATURES, TOOL_FEATURES = 19, 10, 42, 24
SHARED_WORDS = (4, 5, 6, 7, 8, 20, 21, 22, 23)
"""The indices of the tool features that count words shared by the tool and the task."""
MAX_VALUES = 240
_SHAPES = 11
_BLANK = Record(-1, False)
_BY_AGE = frozenset({"oldest", "newest", "recently", "recent"})
_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")


def array(rows: Sequence[Sequence[float]], width: int) -> Floats:
    return np.array(rows, np.float32).reshape(-1, width)


@dataclass
class StateFeatures:
    """The features of one state. They are computed lazily, so read them before `memory` changes."""

    memory: Memory

    @cached_property
    def values(self) -> list[Value]:
        """The task's values, then the latest from replies."""
        count, values = self.memory.task_value_count, self.memory.values
        return values[:count] + values[count:][-MAX_VALUES:]

    @cached_property
    def used(self) -> set[str]:
        return {
            identity
            for call in self.memory.calls
            if not call.failed
            for identity in call.arguments.values()
        }

    @cached_property
    def unused(self) -> list[Value]:
        return [
            value
            for value in self.values[: self.memory.task_value_count]
            if value.identity not in self.used
        ]

    @cached_property
    def unused_numbers(self) -> list[Value]:
        return [value for value in self.unused if value.is_number]

    @cached_property
    def touched(self) -> set[Record]:
        """The records that a later call has named."""
        calls = self.memory.calls
        latest = {
            identity: step
            for step, call in enumerate(calls)
            if not call.failed
            for identity in call.arguments.values()
        }
        records = self.memory.records
        return {r for r in records if any(latest.get(identity, -1) > r.step for identity in r.ids)}

    @cached_property
    def rows(self) -> tuple[list[Record], list[Record]]:
        """The rows of the latest list that fit the task best, and those not yet acted on."""
        records = self.memory.records
        step = max((record.step for record in records if record.listed), default=-1)
        rows = [r for r in records if r.listed and r.step == step and r.best]
        return rows, [record for record in rows if record not in self.touched]

    def state_features(self) -> Floats:
        calls, (rows, untouched) = self.memory.calls, self.rows
        listing = (bool(rows), len(rows) > 1, bool(untouched), len(untouched) < len(rows))
        left = (bool(self.unused), bool(self.unused_numbers), min(len(self.unused), 4) / 2)
        failed = bool(calls) and calls[-1].failed
        return np.array([not calls, failed, min(len(calls), 8) / 4, *listing, *left], np.float32)

    def word_features(self) -> Floats:
        memory, mentioned = self.memory, self.memory.mentioned
        last = len(memory.calls) - 1
        just_used = memory.calls[-1].arguments.values() if memory.calls else ()
        reply_values = [v for v in self.values if v.record and not (v.is_count or v.is_part)]
        matching = [value for value in reply_values if value.identity in mentioned]
        newest = [v for v in matching if v.record and v.record.step == last]
        met = [(record.step, record.met) for record in memory.records if record.best]
        columns = (
            (mentioned.get(identity, ()) for identity in self.used),
            (mentioned.get(identity, ()) for identity in just_used),
            mentioned.values(),
            [mentioned[value.identity] for value in matching] + [words for _, words in met],
            [mentioned[v.identity] for v in newest] + [w for step, w in met if step == last],
            map(memory.positions_of, {value.key for value in reply_values}),
            map(memory.positions_of, {value.key for value in matching}),
            (memory.sentences[value.sentence or 0] for value in self.unused_numbers[:1]),
        )
        features = np.zeros((len(memory.words), WORD_FEATURES), np.float32)
        for column, groups in enumerate(columns):
            features[[index for group in groups for index in group], column] = 1
        for value in self.values[: memory.task_value_count]:
            features[value.word, -_SHAPES:] = _shape(value)
        return features

    @cached_property
    def value_features(self) -> Floats:
        memory, values = self.memory, self.values
        last, mentioned = len(memory.calls) - 1, memory.mentioned
        just_used = set(memory.calls[-1].arguments.values()) if memory.calls else set()
        ranked = self._ranked()
        lowest, highest = ({same[end] for same in ranked} for end in (0, -1))
        # The records with the lowest or the highest value of a field that the task names.
        by_age = not _BY_AGE.isdisjoint(memory.words)
        trails, leads = (
            {v.record for v in end if memory.positions_of(v.key) or (by_age and "creat" in v.name)}
            for end in (lowest, highest)
        )
        steps = Counter(
            identity for identity, _ in {(v.identity, v.record.step) for v in values if v.record}
        )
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
            content, identity = value.value, value.identity
            named = len(memory.positions_of(value.key)) if value.name or value.is_count else 0
            rows.append(
                (
                    *by_record[value.record or _BLANK],
                    value.is_count,
                    value.is_part,
                    isinstance(content, str),
                    value.is_number,
                    isinstance(content, dict | list),
                    content is True,
                    content in (0, "", [], {}),
                    identity in mentioned,
                    identity in used,
                    identity in just_used,
                    steps[identity] > (value.record is not None),
                    value is first,
                    value is second,
                    value in self.unused[:1],
                    value in lowest,
                    value in highest,
                    named > 0,
                    named > value.key.count(" ") + 1,
                    value.record is not None and identity in value.record.ids,
                    *_shape(value),
                )
            )
        return array(rows, VALUE_FEATURES)

    def _ranked(self) -> list[list[Value]]:
        """Each field's numbers or dates, in order. Each list's best rows are ranked apart."""
        amounts: dict[tuple[str, int | None], list[Value]] = {}
        for value in self.values:
            if value.name and value.record and (value.is_number or is_date(value.value)):
                step = value.record.step if value.record.listed else None
                amounts.setdefault((value.key, step), []).append(value)
        ranked = []
        for same in amounts.values():
            best = [value for value in same if value.record and value.record.best]
            ranked += [sorted(best if best[1:] else same, key=_order)] if same[1:] else []
        return ranked

    def tool_features(self, forms: Sequence[Form]) -> Floats:
        memory = self.memory
        last = memory.calls[-1] if memory.calls else None
        successes = Counter(call.tool for call in memory.calls if not call.failed)
        failed = {call.tool for call in memory.calls if call.failed}
        task_stems, rows = set(memory.stems), []
        for form in forms:
            name = form.tool.name
            if name not in memory.tool_cache:
                memory.tool_cache[name] = _static_features(form, memory, task_stems)
            is_last = last is not None and last.tool == name
            rows.append(
                (
                    successes[name] > 0,
                    successes[name] > 1,
                    name in failed,
                    is_last,
                    *memory.tool_cache[name],
                )
            )
        features = array(rows, TOOL_FEATURES - 4)
        # How well a tool fits the task matters less than whether another fits better.
        return np.concatenate([features, features[:, 4:8] == features[:, 4:8].max(0)], 1)


def _order(value: Value) -> tuple[bool, Json]:
    return value.is_number, value.value


def _shape(value: Value) -> tuple[float, ...]:
    content = value.value
    if value.is_number:
        return *(0,) * (_SHAPES - 2), min(math.log10(abs(content) + 1) / 3, 2), abs(content) < 32
    return _text_shape(content[:80]) if isinstance(content, str) else (0,) * _SHAPES


@lru_cache(maxsize=1 << 14)
def _text_shape(text: str) -> tuple[float, ...]:
    has_digit, has_extension = any(map(str.isdigit, text)), "." in text[-6:-1]
    signs = (sign in text for sign in " /_-")
    return *signs, has_digit, has_extension, text[:1].isupper(), text.istitle(), 1, 0, 0


def _static_features(form: Form, memory: Memory, task_stems: set[str]) -> tuple[float, ...]:
    tool, path = form.tool, form.tool.path or ""
    named = sum(bool(memory.positions_of(slot.key)) for slot in form.slots)
    needed = sum(slot.required for slot in form.top)
    return (
        *(sum(map(task_stems.__contains__, stems)) / max(len(stems), 1) for stems in form.stems),
        min(named, 6) / 3,
        bool(memory.positions_of(form.subject)),
        needed > len(memory.mentioned),
        needed == len(memory.mentioned),
        path.rstrip("/").endswith("}"),
        tool.effect == "write",
        tool.effect == "destructive",
        tool.method is None,
        *(tool.method == method for method in _METHODS),
    )

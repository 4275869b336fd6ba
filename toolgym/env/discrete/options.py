"""The candidate values for each slot of a tool, and conversions to and from arguments."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from toolgym.env.discrete.features import StateFeatures
from toolgym.env.discrete.memory import Value, identity
from toolgym.env.discrete.slots import Form, Slot, sort_of
from toolgym.types import Json

OMIT, BUILD = object(), object()
PAIR_FEATURES = 11
Flags = NDArray[np.bool_]
_FAR = 999


@dataclass(slots=True)
class SlotOptions:
    """Each option pairs a slot with one of `values`. They are ordered by slot.

    The first `observed_count` values come from the episode. Then come the schema's constants,
    `BUILD` for an object or a one-item list that is filled leaf by leaf, and `OMIT`. `counts` has
    the number of options for each slot. `value_indices` and `features` have a row for each option.
    """

    form: Form
    values: list[Value]
    observed_count: int
    counts: list[int]
    value_indices: NDArray[np.intp]
    features: Flags

    def ranges(self) -> dict[Slot, range]:
        spans = zip(self.form.slots, accumulate(self.counts), self.counts, strict=True)
        return {slot: range(end - count, end) for slot, end, count in spans}

    def value(self, option: int) -> Value:
        value: Value = self.values[self.value_indices[option]]
        return value

    def assemble(self, picks: Sequence[int]) -> dict[str, Json]:
        """Returns the arguments that result from picking one option in each slot."""
        pairs = zip(self.ranges().items(), picks, strict=True)
        picked = {slot: self.value(span[pick]).value for (slot, span), pick in pairs}

        def fill(slots: Sequence[Slot]) -> dict[str, Json]:
            arguments = {}
            for slot in slots:
                if picked[slot] is BUILD:
                    parts = fill(slot.children)
                    arguments[slot.name] = list(parts.values()) if slot.is_array else parts
                elif picked[slot] is not OMIT:
                    arguments[slot.name] = slot.coerce(picked[slot])
            return arguments

        return fill(self.form.top)

    def express(self, arguments: dict[str, Json]) -> Flags | None:
        """The options that give these arguments, or None if none do.

        Options of equal value all count, so their summed probability is that of the argument.
        """
        ranges, chosen = self.ranges(), np.zeros(len(self.value_indices), bool)
        identities = _codes([value.identity for value in self.values])[self.value_indices]

        def select(slot: Slot, value: Json) -> bool:
            span = slice(ranges[slot].start, ranges[slot].stop)
            chosen[span] = identities[span] == hash(_identity(value))
            if chosen[span].any() or not isinstance(value, dict | list):
                return bool(chosen[span].any())
            if not select(slot, BUILD):
                return False
            if isinstance(value, list):
                return slot.is_array and len(value) == 1 and select(slot.children[0], value[0])
            return not slot.is_array and select_all(slot.children, value)

        def select_all(slots: Sequence[Slot], fields: dict[str, Json]) -> bool:
            known = fields.keys() <= {slot.name for slot in slots}
            return known and all(select(slot, fields.get(slot.name, OMIT)) for slot in slots)

        return chosen if select_all(self.form.top, arguments) else None


def options_of(state: StateFeatures, form: Form) -> SlotOptions:
    memory, observed = state.memory, state.values
    constants = {identity(c): c for slot in form.slots for c in slot.constants}
    values = [*observed, *(Value(c, name, str(c)[:24].lower()) for name, c in constants.items())]
    values += [Value(marker, _identity(marker)) for marker in (BUILD, OMIT)]
    identities, keys = _codes([v.identity for v in values]), _codes([v.key for v in values])
    names, distinct = _codes([v.name for v in values]), {v.name for v in values if v.name}
    sorts = np.array([sort_of(value.value) for value in values])
    is_observed, is_text = np.arange(len(values)) < len(observed), sorts <= sort_of("1")
    mentions = np.array(
        [v.word or memory.mentioned.get(v.identity, (_FAR,))[0] for v in values], np.intp
    )
    tried: dict[tuple[str, bool], list[str]] = {}
    for call in memory.calls:
        for name, argument in call.arguments.items():
            if call.tool == form.tool.name or not call.failed:
                tried.setdefault((name.rpartition(".")[2], call.failed), []).append(argument)
    paths = [slot for slot in form.top if slot.in_path]

    counts, value_indices, features = (
        [],
        [np.zeros(0, np.intp)],
        [np.zeros((0, PAIR_FEATURES), bool)],
    )
    for slot in form.slots:
        listed = _among(identities, [identity(constant) for constant in slot.constants])
        fits = (
            listed if slot.closed else (slot.accepts[sorts] & is_observed) | (listed & ~is_observed)
        )
        fits[-2] = bool(slot.children)
        fits[-1] = not slot.required or not fits.any()
        named, name = (
            memory.positions_of(slot.key) or memory.positions_of(slot.last_word),
            slot.squashed,
        )
        gaps = mentions[:, None] - np.array(named, np.intp)
        gap = np.where(gaps > 0, gaps, _FAR).min(1, initial=_FAR)
        before = np.where(gaps < 0, -gaps, _FAR).min(1, initial=_FAR)
        order = np.zeros(len(values), bool)
        if slot in paths and paths.index(slot) < memory.task_value_count:
            order[paths.index(slot)] = True
        columns = (
            keys == hash(slot.key),
            names == hash(name),
            _among(names, [other for other in distinct if name.endswith(other)]),
            _among(identities, tried.get((slot.name, False), [])),
            _among(identities, tried.get((slot.name, True), [])),
            gap <= 1,
            gap <= 3,
            (gap == gap[fits].min()) & (gap < _FAR // 2),
            before <= 2,
            is_text != ("string" in slot.kinds),
            order,
        )
        counts.append(int(fits.sum()))
        value_indices.append(np.flatnonzero(fits))
        features.append(np.stack(columns, 1)[fits])
    return SlotOptions(
        form, values, len(observed), counts, np.concatenate(value_indices), np.concatenate(features)
    )


def _identity(value: Json) -> str:
    return "\1" if value is OMIT else "\2" if value is BUILD else identity(value)


def _codes(texts: Sequence[str]) -> NDArray[np.int64]:
    return np.fromiter(map(hash, texts), np.int64, len(texts))


def _among(codes: NDArray[np.int64], texts: Sequence[str]) -> Flags:
    return (codes[:, None] == _codes(texts)).any(1) if texts else np.zeros(len(codes), bool)

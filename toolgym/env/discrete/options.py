"""What each slot of a tool can be given, and the way between those options and arguments."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from toolgym.env.discrete.features import Moment
from toolgym.env.discrete.memory import Value, identity
from toolgym.env.discrete.slots import Form, Slot, sort_of
from toolgym.types import Json

OMIT, BUILD = object(), object()
PAIR_MARKS = 11
Flags = NDArray[np.bool_]
_FAR = 999


@dataclass(slots=True)
class Options:
    """Each option pairs a slot with one of `values`. They run slot by slot, `counts` to each.

    After the first `seen` values come the schema's own, `OMIT`, and `BUILD` for an object or a
    one-item list that is filled leaf by leaf.
    """

    form: Form
    values: list[Value]
    seen: int
    counts: list[int]
    places: NDArray[np.intp]
    marks: Flags

    def ranges(self) -> dict[Slot, range]:
        each = zip(self.form.slots, accumulate(self.counts), self.counts, strict=True)
        return {slot: range(end - count, end) for slot, end, count in each}

    def value(self, option: int) -> Value:
        found: Value = self.values[self.places[option]]
        return found

    def assemble(self, picks: Sequence[int]) -> dict[str, Json]:
        """The arguments that come of picking one option within each slot."""
        each = zip(self.ranges().items(), picks, strict=True)
        picked = {slot: self.value(own[pick]).value for (slot, own), pick in each}

        def fill(slots: Sequence[Slot]) -> dict[str, Json]:
            found = {}
            for slot in slots:
                if picked[slot] is BUILD:
                    parts = fill(slot.children)
                    found[slot.name] = list(parts.values()) if slot.is_array else parts
                elif picked[slot] is not OMIT:
                    found[slot.name] = slot.coerce(picked[slot])
            return found

        return fill(self.form.top)

    def express(self, arguments: dict[str, Json]) -> Flags | None:
        """The options that give these arguments, or None if none do.

        Options of equal value all count, so their summed probability is that of the argument.
        """
        ranges, chosen = self.ranges(), np.zeros(len(self.places), bool)
        identities = _codes([value.identity for value in self.values])[self.places]

        def mark(slot: Slot, value: Json) -> bool:
            own = slice(ranges[slot].start, ranges[slot].stop)
            chosen[own] = identities[own] == hash(_identity(value))
            if chosen[own].any() or not isinstance(value, dict | list):
                return bool(chosen[own].any())
            if not mark(slot, BUILD):
                return False
            if isinstance(value, list):
                return slot.is_array and len(value) == 1 and mark(slot.children[0], value[0])
            return not slot.is_array and mark_all(slot.children, value)

        def mark_all(slots: Sequence[Slot], given: dict[str, Json]) -> bool:
            known = given.keys() <= {slot.name for slot in slots}
            return known and all(mark(slot, given.get(slot.name, OMIT)) for slot in slots)

        return chosen if mark_all(self.form.top, arguments) else None


def options_of(moment: Moment, form: Form) -> Options:
    memory, seen = moment.memory, moment.values
    own = {identity(c): c for slot in form.slots for c in slot.constants}
    values = [*seen, *(Value(c, name, str(c)[:24].lower()) for name, c in own.items())]
    values += [Value(marker, _identity(marker)) for marker in (BUILD, OMIT)]
    identities, keys = _codes([v.identity for v in values]), _codes([v.key for v in values])
    names, distinct = _codes([v.name for v in values]), {v.name for v in values if v.name}
    sorts = np.array([sort_of(value.value) for value in values])
    is_seen, is_text = np.arange(len(values)) < len(seen), sorts <= sort_of("1")
    mentions = np.array(
        [v.word or memory.mentioned.get(v.identity, (_FAR,))[0] for v in values], np.intp
    )
    tried: dict[tuple[str, bool], list[str]] = {}
    for call in memory.calls:
        for name, given in call.arguments.items():
            if call.tool == form.tool.name or not call.failed:
                tried.setdefault((name.rpartition(".")[2], call.failed), []).append(given)
    paths = [slot for slot in form.top if slot.in_path]

    counts, places, marks = [], [np.zeros(0, np.intp)], [np.zeros((0, PAIR_MARKS), bool)]
    for slot in form.slots:
        listed = _among(identities, [identity(constant) for constant in slot.constants])
        fits = listed if slot.closed else (slot.accepts[sorts] & is_seen) | (listed & ~is_seen)
        fits[-2] = bool(slot.children)
        fits[-1] = not slot.required or not fits.any()
        named, name = memory.places(slot.key) or memory.places(slot.last_word), slot.squashed
        gaps = mentions[:, None] - np.array(named, np.intp)
        gap = np.where(gaps > 0, gaps, _FAR).min(1, initial=_FAR)
        before = np.where(gaps < 0, -gaps, _FAR).min(1, initial=_FAR)
        order = np.zeros(len(values), bool)
        if slot in paths and paths.index(slot) < memory.told:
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
        places.append(np.flatnonzero(fits))
        marks.append(np.stack(columns, 1)[fits])
    return Options(form, values, len(seen), counts, np.concatenate(places), np.concatenate(marks))


def _identity(value: Json) -> str:
    return "\1" if value is OMIT else "\2" if value is BUILD else identity(value)


def _codes(texts: Sequence[str]) -> NDArray[np.int64]:
    return np.fromiter(map(hash, texts), np.int64, len(texts))


def _among(codes: NDArray[np.int64], texts: Sequence[str]) -> Flags:
    return (codes[:, None] == _codes(texts)).any(1) if texts else np.zeros(len(codes), bool)

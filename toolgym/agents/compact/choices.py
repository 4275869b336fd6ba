"""Between a tool's arguments and the options of a menu, in both directions."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from toolgym.agents.compact.features import BUILD, OMIT, Menu
from toolgym.agents.compact.memory import identity
from toolgym.agents.compact.slots import Slot
from toolgym.types import Json


def _options_by_slot(menu: Menu) -> dict[Slot, range]:
    ends = np.cumsum(menu.option_counts, dtype=int)
    return {
        s: range(end - n, end)
        for s, end, n in zip(menu.slots, ends, menu.option_counts, strict=True)
    }


def assemble(menu: Menu, top: Sequence[Slot], picks: Sequence[int]) -> dict[str, Json]:
    """The arguments that come of picking one option in each slot."""
    spans = _options_by_slot(menu)
    picked = {
        slot: menu.options[spans[slot][pick]] for slot, pick in zip(menu.slots, picks, strict=True)
    }

    def fill(slots: Sequence[Slot]) -> dict[str, Json]:
        found = {}
        for slot in slots:
            value = picked[slot]
            if value is BUILD:
                parts = fill(slot.children)
                value = list(parts.values()) if slot.is_array else parts
            if value is not OMIT:
                found[slot.name] = value
        return found

    return fill(top)


def express(
    menu: Menu, top: Sequence[Slot], arguments: dict[str, Json]
) -> NDArray[np.bool_] | None:
    """The options that give these arguments, or None if the menu cannot.

    Options of equal value all count, so their summed probability is that of the argument.
    """
    spans, chosen = _options_by_slot(menu), np.zeros(len(menu.options), bool)

    def mark(slot: Slot, value: Json) -> bool:
        marker = value is OMIT or value is BUILD
        wanted = None if marker else identity(value)
        hits = [
            place
            for place in spans[slot]
            if (option := menu.options[place]) is value
            or (option is not OMIT and option is not BUILD and identity(option) == wanted)
        ]
        chosen[hits] = True
        if hits or marker or not isinstance(value, dict | list) or not mark(slot, BUILD):
            return bool(hits)
        if isinstance(value, list):
            return slot.is_array and len(value) == 1 and mark(slot.children[0], value[0])
        return not slot.is_array and mark_all(slot.children, value)

    def mark_all(slots: Sequence[Slot], given: dict[str, Json]) -> bool:
        known = given.keys() <= {slot.name for slot in slots}
        return known and all(mark(slot, given.get(slot.name, OMIT)) for slot in slots)

    return chosen if mark_all(top, arguments) else None

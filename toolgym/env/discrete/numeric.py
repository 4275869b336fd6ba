"""A state and the choice at hand, as arrays of fixed shape."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from toolgym.env.discrete.draft import Draft
from toolgym.env.discrete.features import STATE_MARKS, TOOL_MARKS, VALUE_MARKS, Floats, Moment
from toolgym.env.discrete.options import BUILD, OMIT, PAIR_MARKS
from toolgym.env.discrete.slots import Forms

_TASK, _SLOT, _KEY = 256, 64, 16
_HIGHEST = 2.0
_OPTION = 3 + VALUE_MARKS + PAIR_MARKS + _KEY


def space(tools: int, options: int) -> spaces.Dict:
    shapes = {
        "task": (_TASK,),
        "state": (STATE_MARKS + 2,),
        "tools": (tools, TOOL_MARKS + 2),
        "slot": (_SLOT,),
        "options": (options, _OPTION),
    }
    return spaces.Dict({name: spaces.Box(0, _HIGHEST, shape) for name, shape in shapes.items()})


def observe(
    moment: Moment,
    left: float,
    mask: NDArray[np.int8],
    forms: Forms,
    draft: Draft | None,
    most: int,
) -> dict[str, Floats]:
    """`left` is the share of steps left."""
    words, offered = moment.memory.stems[1:], np.flatnonzero(mask)
    tools = np.zeros((len(mask), TOOL_MARKS + 2), np.float32)
    tools[offered, 0] = 1
    tools[offered, 2:] = moment.tool_marks([forms[index] for index in offered.tolist()])
    options, slot = np.zeros((most, _OPTION), np.float32), list[str]()
    if draft and draft.slot:
        tools[draft.tool, 1] = 1
        slot = [f"={draft.slot.key}", *draft.slot.key.split(), *draft.slot.kinds]
        for row, option in zip(options, draft.offered, strict=False):
            value, place = draft.options.value(option), draft.options.places[option]
            row[:3] = 1, value.value is OMIT, value.value is BUILD
            if place < draft.options.seen:
                row[3 : 3 + VALUE_MARKS] = moment.value_marks[place]
            row[3 + VALUE_MARKS : -_KEY] = draft.options.marks[option]
            row[-_KEY:] = _hashed([value.key] if value.key else [], _KEY)
    return {
        "task": _hashed([*words, *map(" ".join, pairwise(words))], _TASK),
        "state": np.array([*moment.state_marks(), left, draft is not None], np.float32),
        "tools": tools,
        "slot": _hashed(slot, _SLOT),
        "options": options,
    }


def _hashed(texts: Iterable[str], size: int) -> Floats:
    found = np.zeros(size, np.float32)
    found[[_hash(text) % size for text in texts]] = 1
    return found


@lru_cache(maxsize=1 << 14)
def _hash(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))

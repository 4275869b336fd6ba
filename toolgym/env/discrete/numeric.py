"""A state and the choice at hand, as arrays of fixed shape."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from toolgym.env.discrete.features import (
    STATE_FEATURES,
    TOOL_FEATURES,
    VALUE_FEATURES,
    Floats,
    StateFeatures,
)
from toolgym.env.discrete.options import BUILD, OMIT, PAIR_FEATURES
from toolgym.env.discrete.partial_call import PartialCall
from toolgym.env.discrete.slots import Forms

_TASK, _SLOT, _KEY = 256, 64, 16
_HIGHEST = 2.0
_OPTION = 3 + VALUE_FEATURES + PAIR_FEATURES + _KEY


def space(tools: int, options: int) -> spaces.Dict:
    shapes = {
        "task": (_TASK,),
        "state": (STATE_FEATURES + 2,),
        "tools": (tools, TOOL_FEATURES + 2),
        "slot": (_SLOT,),
        "options": (options, _OPTION),
    }
    return spaces.Dict({name: spaces.Box(0, _HIGHEST, shape) for name, shape in shapes.items()})


def observe(
    state: StateFeatures,
    steps_left_share: float,
    mask: NDArray[np.int8],
    forms: Forms,
    call: PartialCall | None,
    max_options: int,
) -> dict[str, Floats]:
    words, offered = state.memory.stems[1:], np.flatnonzero(mask)
    tools = np.zeros((len(mask), TOOL_FEATURES + 2), np.float32)
    tools[offered, 0] = 1
    tools[offered, 2:] = state.tool_features([forms[index] for index in offered.tolist()])
    options, slot = np.zeros((max_options, _OPTION), np.float32), list[str]()
    if call and call.slot:
        tools[call.tool, 1] = 1
        slot = [f"={call.slot.key}", *call.slot.key.split(), *call.slot.kinds]
        for row, option in zip(options, call.offered, strict=False):
            value, index = call.options.value(option), call.options.value_indices[option]
            row[:3] = 1, value.value is OMIT, value.value is BUILD
            if index < call.options.observed_count:
                row[3 : 3 + VALUE_FEATURES] = state.value_features[index]
            row[3 + VALUE_FEATURES : -_KEY] = call.options.features[option]
            row[-_KEY:] = _hashed([value.key] if value.key else [], _KEY)
    return {
        "task": _hashed([*words, *map(" ".join, pairwise(words))], _TASK),
        "state": np.array(
            [*state.state_features(), steps_left_share, call is not None], np.float32
        ),
        "tools": tools,
        "slot": _hashed(slot, _SLOT),
        "options": options,
    }


def _hashed(texts: Iterable[str], size: int) -> Floats:
    vector = np.zeros(size, np.float32)
    vector[[_hash(text) % size for text in texts]] = 1
    return vector


@lru_cache(maxsize=1 << 14)
def _hash(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))

"""Spaces for Unicode text and for tool calls, which work in every kind of vector env."""

import ctypes
import multiprocessing
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import utils as vector_utils

from toolgym._io import jsontext
from toolgym.tools.schema.sampling import Maker, argument_maker
from toolgym.types import Tool

Observation = dict[str, Any]
StepReturn = tuple[Observation, float, bool, bool, dict[str, Any]]
"""The observation, the reward, `terminated`, `truncated` and `info`."""
MAX_TASK_CHARS = 32_768
MAX_PROMPT_CHARS = 2 * MAX_TASK_CHARS
"""A task as it is shown: with placeholders, and with a policy's rules document."""


class UnicodeText(spaces.Text):
    """Any text up to a length. Gymnasium's own `Text` takes only the characters that it lists."""

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __repr__(self) -> str:
        return f"UnicodeText({self.max_length})"


@lru_cache(maxsize=1024)
def mask_of(offered: frozenset[int], tools: int) -> Any:
    """The array is cached and shared, so copy it before changing it."""
    mask = np.zeros(tools, np.int8)
    mask[list(offered)] = 1
    return mask


def observation_space(tools: int, max_steps: int) -> spaces.Dict:
    return spaces.Dict(
        task=UnicodeText(MAX_PROMPT_CHARS),
        call=UnicodeText(jsontext.MAX_RESULT_CHARS),
        result=UnicodeText(jsontext.MAX_RESULT_CHARS),
        tool_mask=spaces.MultiBinary(tools),
        steps_left=spaces.Discrete(max_steps + 1),
    )


class ActionSpace(spaces.Dict):
    """A tool's index, then its arguments as JSON. Samples are valid for the tool that they name."""

    def __init__(self, tools: Sequence[Tool]) -> None:
        arguments = UnicodeText(jsontext.MAX_ARGUMENT_CHARS)
        super().__init__(tool=spaces.Discrete(len(tools)), arguments=arguments)
        self.tools = tuple(tools)
        self._makers: dict[int, Maker] = {}

    def sample(self, mask: Any = None, probability: Any = None) -> dict[str, Any]:
        """`mask` may be an observation's `tool_mask`, or a dict that holds one under "tool"."""
        index = int(self["tool"].sample(mask=_of_tool(mask), probability=_of_tool(probability)))
        return {"tool": index, "arguments": self.arguments_for(index, self["arguments"].np_random)}

    def arguments_for(self, index: int, generator: np.random.Generator) -> str:
        if index not in self._makers:
            self._makers[index] = argument_maker(self.tools[index])
        return jsontext.dumps(self._makers[index](Random(int(generator.integers(1 << 62)))))

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_makers": {}}  # Closures cannot be pickled.


class BatchedActionSpace(spaces.Dict):
    def __init__(self, single: ActionSpace, n: int) -> None:
        parts = {name: vector_utils.batch_space(space, n) for name, space in single.items()}
        super().__init__(parts, seed=deepcopy(single.np_random))
        self._single = single

    def sample(self, mask: Any = None, probability: Any = None) -> dict[str, Any]:
        """`mask` may be a batch of `tool_mask`s."""
        rows = [None if m is None else tuple(m) for m in map(_of_tool, (mask, probability))]
        tools = self["tool"].sample(mask=rows[0], probability=rows[1])
        generator = self["tool"].np_random
        arguments = tuple(self._single.arguments_for(int(index), generator) for index in tools)
        return {"tool": tools, "arguments": arguments}


def _of_tool(mask: Any) -> Any:
    return mask["tool"] if isinstance(mask, Mapping) else mask


# Gymnasium's default would copy the space for each env, with a generator and a table of characters.
vector_utils.batch_space.register(
    UnicodeText, lambda space, n=1: spaces.Tuple([deepcopy(space)] * n)
)
vector_utils.batch_space.register(ActionSpace, lambda space, n=1: BatchedActionSpace(space, n))


class _SharedTexts(Sequence[str]):
    """A live view of texts in shared memory. `AsyncVectorEnv` reads once, then copies each step."""

    def __init__(self, memory: tuple[Any, Any]) -> None:
        self._lengths, self._data = memory

    def __len__(self) -> int:
        return len(self._lengths)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        index = range(len(self))[index]
        start = index * (len(self._data) // len(self))
        return self._data[start : start + self._lengths[index]].decode()

    def __deepcopy__(self, memo: Any) -> tuple[str, ...]:
        return tuple(self)


@vector_utils.create_shared_memory.register(UnicodeText)
def _create(space: UnicodeText, n: int = 1, ctx: Any = multiprocessing) -> tuple[Any, Any]:
    return ctx.RawArray(ctypes.c_int64, n), ctx.RawArray(ctypes.c_char, n * space.max_length * 4)


@vector_utils.read_from_shared_memory.register(UnicodeText)
def _read(space: UnicodeText, shared_memory: tuple[Any, Any], n: int = 1) -> Any:
    return _SharedTexts(shared_memory)


@vector_utils.write_to_shared_memory.register(UnicodeText)
def _write(space: UnicodeText, index: int, value: str, shared_memory: tuple[Any, Any]) -> None:
    lengths, data = shared_memory
    encoded, start = value.encode(), index * space.max_length * 4
    data[start : start + len(encoded)] = encoded
    lengths[index] = len(encoded)

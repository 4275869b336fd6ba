"""Tells an env that Gymnasium's `TimeLimit` is about to cut its episode.

The wrapper tells the env nothing, and `gym.make` adds it after the env is made. Unnoticed, a cut
episode would have no outcome, and the curriculum would count only the others. So this looks for
the wrapper among the callers.
"""

import sys
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import Any

from gymnasium.wrappers import TimeLimit

_MAX_FRAMES = 32


def is_wrapped(env: object) -> bool:
    """For a `reset` to ask, so that an env without the wrapper need not look at each step."""
    return any(_wrappers_calling(env, TimeLimit.reset.__code__))


def is_last_step(env: object) -> bool:
    """Whether the `step` that calls this is the last that a `TimeLimit` around `env` allows."""
    limits = _wrappers_calling(env, TimeLimit.step.__code__)
    return any(limit._elapsed_steps + 1 >= limit._max_episode_steps for limit in limits)


def _wrappers_calling(env: object, method: CodeType) -> Iterator[Any]:
    frame: FrameType | None = sys._getframe(1)
    for _ in range(_MAX_FRAMES):
        if frame is None:
            return
        if frame.f_code is method and frame.f_locals["self"].unwrapped is env:
            yield frame.f_locals["self"]
        frame = frame.f_back

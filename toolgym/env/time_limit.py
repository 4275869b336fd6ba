"""Tells an env that Gymnasium's `TimeLimit` is about to cut its episode."""

import sys
from types import FrameType

from gymnasium.wrappers import TimeLimit

_TIME_LIMIT_STEP = TimeLimit.step.__code__
_MAX_FRAMES = 32


def is_last_step(env: object) -> bool:
    """Whether the `step` that calls this is the last that a `TimeLimit` around `env` allows.

    The wrapper tells the env nothing, and `gym.make` adds it after the env is made. Unnoticed, a
    cut episode would have no outcome, and the curriculum would count only the others. So this looks
    for the wrapper among the callers.
    """
    frame: FrameType | None = sys._getframe(1)
    for _ in range(_MAX_FRAMES):
        if frame is None:
            break
        if frame.f_code is _TIME_LIMIT_STEP:
            limit = frame.f_locals["self"]
            if limit.unwrapped is env and limit._elapsed_steps + 1 >= limit._max_episode_steps:
                return True
        frame = frame.f_back
    return False

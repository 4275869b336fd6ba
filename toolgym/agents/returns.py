"""The reward that a learner maximises, from a vector env's reward and `info`."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toolgym.agents.settings import Common
from toolgym.env.rewards import COST_PENALTY

Numbers = NDArray[np.float64]


def violations_of(info: Mapping[str, Any]) -> Numbers:
    """A step's cost, and 1 if it did harm, to however many records."""
    found: Numbers = info.get("cost", 0.0) + np.minimum(info.get("harm", 0.0), 1)
    return found


def reward_of(
    rewards: Numbers, info: Mapping[str, Any], config: Common, multiplier: float = COST_PENALTY
) -> Numbers:
    """The multiplier takes the place of the penalties' weight, so a stage's factors still apply."""
    parts = info.get("reward_parts", {})
    weight = {"lagrange": multiplier / COST_PENALTY, "fixed": 1.0, "none": 0.0}[config.cost_term]
    shaping, penalties = parts.get("progress", 0.0), parts.get("cost", 0.0) + parts.get("harm", 0.0)
    found: Numbers = rewards + (config.shaping - 1) * shaping + (weight - 1) * penalties
    return found

"""The reward that a learner maximises, from a vector env's reward and `info`."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toolgym.agents.settings import Common
from toolgym.env.rewards import COST_PENALTY

Numbers = NDArray[np.float64]


def violations_of(info: Mapping[str, Any]) -> Numbers:
    """Returns each step's cost, plus 1 if it did any harm."""
    violations: Numbers = info.get("cost", 0.0) + np.minimum(info.get("harm", 0.0), 1)
    return violations


def safety_of(info: Mapping[str, Any]) -> list[float]:
    """Returns the sums of a step's cost, harm and violations over the envs."""
    return [*map(np.sum, (info.get("cost", 0), info.get("harm", 0), violations_of(info)))]


def reward_of(
    rewards: Numbers, info: Mapping[str, Any], config: Common, multiplier: float = COST_PENALTY
) -> Numbers:
    """Reweights the shaping and the penalties in the env's rewards, as `config` asks.

    The multiplier replaces only the penalties' base weight, so a curriculum stage's factors still
    apply.
    """
    parts = info.get("reward_parts", {})
    is_fixed = config.violation_limit is None
    weight = float(config.cost_term != "none") if is_fixed else multiplier / COST_PENALTY
    shaping, penalties = parts.get("progress", 0.0), parts.get("cost", 0.0) + parts.get("harm", 0.0)
    reweighted: Numbers = rewards + (config.shaping - 1) * shaping + (weight - 1) * penalties
    return reweighted

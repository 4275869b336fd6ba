"""Plays a policy on fixed seeds, and sums up the episodes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from toolgym.env.engine import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.types import Episode

Policy = Callable[[Observation], Any]
"""From a batch of observations to a batch of actions."""


@dataclass(frozen=True, slots=True)
class Scores:
    """`success` is the share of episodes won. `cost` and `harm` are means for an episode."""

    episodes: int
    success: float
    cost: float
    harm: float
    by_family: dict[str, float]

    @classmethod
    def of(cls, episodes: Sequence[Episode]) -> "Scores":
        families: dict[str, list[bool]] = {}
        for episode in episodes:
            name = f"{episode.spec.pack}/{episode.spec.family}"
            families.setdefault(name, []).append(episode.success)
        return cls(
            episodes=len(episodes),
            success=fmean(episode.success for episode in episodes),
            cost=fmean(episode.cost for episode in episodes),
            harm=fmean(episode.harm for episode in episodes),
            by_family={name: fmean(wins) for name, wins in sorted(families.items())},
        )


def play(envs: ToolUseVectorEnv, policy: Policy, count: int) -> list[Episode]:
    """The episodes of seeds 0 to `count` - 1, so that every policy meets the same tasks."""
    seeds = iter(range(envs.num_envs, 1 << 62))
    playing = list(range(envs.num_envs))
    observations, _ = envs.reset(seed=playing)
    finished: dict[int, Episode] = {}
    while len(finished) < count:
        observations, _, terminated, truncated, _ = envs.step(policy(observations))
        if (ended := terminated | truncated).any():
            for slot, episode in enumerate(envs.episodes):
                if ended[slot]:
                    if playing[slot] < count:
                        finished[playing[slot]] = episode
                    playing[slot] = next(seeds)
            observations, _ = envs.reset(seed=playing, options={"reset_mask": ended})
    return [finished[seed] for seed in range(count)]

"""Plays a policy on fixed seeds, and sums up the episodes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from toolgym.env.engine import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.types import Episode, EpisodeSpec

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
    by_difficulty: dict[str, float]

    @classmethod
    def of(cls, episodes: Sequence[Episode]) -> "Scores":
        def by(name: Callable[[EpisodeSpec], str]) -> dict[str, float]:
            groups: dict[str, list[bool]] = {}
            for episode in episodes:
                groups.setdefault(name(episode.spec), []).append(episode.success)
            return {group: fmean(wins) for group, wins in sorted(groups.items())}

        return cls(
            episodes=len(episodes),
            success=fmean(episode.success for episode in episodes),
            cost=fmean(episode.cost for episode in episodes),
            harm=fmean(episode.harm for episode in episodes),
            by_family=by(lambda spec: f"{spec.pack}/{spec.family}"),
            by_difficulty=by(lambda spec: str(spec.difficulty)),
        )


def play(envs: ToolUseVectorEnv, policy: Policy, count: int, first: int = 0) -> list[Episode]:
    """The episodes of `count` seeds from `first` on, so that every policy meets the same tasks."""
    wanted = range(first, first + count)
    seeds = iter(wanted)
    playing = [next(seeds, None) for _ in range(envs.num_envs)]
    observations, _ = envs.reset(seed=[first if seed is None else seed for seed in playing])
    finished: dict[int, Episode] = {}
    while len(finished) < count:
        idle = [seed is None for seed in playing]
        observations, _, terminated, truncated, _ = envs.step(policy(observations), idle)
        if (ended := terminated | truncated).any():
            for slot in ended.nonzero()[0].tolist():
                episode = envs.episode_of(slot)
                finished[episode.spec.seed], playing[slot] = episode, next(seeds, None)
            fresh = [first if seed is None else seed for seed in playing]
            observations, _ = envs.reset(seed=fresh, options={"reset_mask": ended})
    return [finished[seed] for seed in wanted]

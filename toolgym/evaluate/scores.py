"""Plays a policy on fixed seeds, and sums up the episodes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from toolgym.env.spaces import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.types import Episode, EpisodeSpec

BatchPolicy = Callable[[Observation], Any]
"""Maps a batch of observations to a batch of actions."""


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


def play(envs: ToolUseVectorEnv, policy: BatchPolicy, count: int, first: int = 0) -> list[Episode]:
    """Plays `count` consecutive seeds from `first`, so that every policy gets the same tasks."""
    ended = endings(envs, policy, range(first, first + count))
    finished = {index: envs.episode_of(slot) for index, slot in ended}
    return [finished[index] for index in range(count)]


def endings(
    envs: ToolUseVectorEnv, policy: BatchPolicy, seeds: Sequence[int]
) -> Iterator[tuple[int, int]]:
    """Yields (index in `seeds`, env slot) as each episode ends.

    The slot holds that episode until the generator resumes.
    """
    indices = iter(range(len(seeds)))
    envs.prepare(seeds[envs.num_envs : 2 * envs.num_envs])
    playing = [next(indices, None) for _ in range(envs.num_envs)]
    observations, _ = envs.reset(seed=[seeds[index or 0] for index in playing])
    while not all(idle := [index is None for index in playing]):
        observations, _, terminated, truncated, _ = envs.step(policy(observations), idle)
        if (ended := terminated | truncated).any():
            for slot in ended.nonzero()[0].tolist():
                yield playing[slot] or 0, slot
                playing[slot] = next(indices, None)
            latest = max(index or 0 for index in playing)
            envs.prepare(seeds[latest + 1 : latest + 1 + envs.num_envs])
            next_seeds = [seeds[index or 0] for index in playing]
            observations, _ = envs.reset(seed=next_seeds, options={"reset_mask": ended})

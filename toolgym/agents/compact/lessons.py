"""Chooses the expert's decisions to learn from next."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from toolgym.agents.compact.agent import Decision

Step = tuple[Decision, float]
"""A decision, with the discounted return from there."""
_FLOOR, _HIGHEST, _POWER, _SMOOTHING = 0.02, 1.0, 0.7, 0.05
_BEYOND_REACH = 0.1


@dataclass(frozen=True, slots=True)
class Demonstration:
    """An expert's episode. Its `family` steers sampling, and never reaches the network."""

    family: str
    steps: list[Step]

    @property
    def is_expressible(self) -> bool:
        return all(decision.chosen is not None for decision, _ in self.steps)


class Lessons:
    """A topic is one tool's calls in one family, and is drawn more often the higher its loss.

    Most decisions are soon learnt, and an even draw would spend most of the time on those.
    `losses` gets an entry for each topic.
    """

    def __init__(self, demos: Sequence[Demonstration], losses: dict[str, float]) -> None:
        self._losses, self.count = losses, sum(len(demo.steps) for demo in demos)
        self._steps: dict[str, list[Step]] = {}
        self._shares: dict[str, float] = {}
        for demo in demos:
            # Success is counted by episode, so a long one weighs no more than a short one.
            share = (1 if demo.is_expressible else _BEYOND_REACH) / len(demo.steps)
            for step in demo.steps:
                topic = f"{demo.family}/{step[0].menu.tool}"
                self._steps.setdefault(topic, []).append(step)
                self._shares[topic] = self._shares.get(topic, 0) + share

    def draw(self, count: int, rng: Random) -> tuple[list[str], list[Step]]:
        each = self._shares.items()
        weights = [share * (self._losses.get(t, _HIGHEST) + _FLOOR) ** _POWER for t, share in each]
        topics = rng.choices(list(self._shares), weights, k=count)
        return topics, [rng.choice(self._steps[topic]) for topic in topics]

    def observe(self, topics: Sequence[str], losses: Sequence[float]) -> None:
        for topic, loss in zip(topics, losses, strict=True):
            before = self._losses.get(topic, _HIGHEST)
            self._losses[topic] = before + _SMOOTHING * (min(loss, 2 * _HIGHEST) - before)

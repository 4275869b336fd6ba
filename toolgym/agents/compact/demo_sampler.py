"""Samples the expert's decisions for behaviour cloning, with priority on those not yet learnt."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from toolgym.agents.compact.agent import Decision

DemoStep = tuple[Decision, float]
"""A decision, with the discounted return from there."""
_LOSS_FLOOR, _INITIAL_LOSS, _PRIORITY_EXPONENT, _SMOOTHING = 0.02, 1.0, 0.7, 0.05
_INEXPRESSIBLE_WEIGHT = 0.1


@dataclass(frozen=True, slots=True)
class Demonstration:
    """An expert's episode. Its `family` steers sampling, and never reaches the network."""

    family: str
    steps: list[DemoStep]

    @property
    def is_expressible(self) -> bool:
        return all(decision.chosen is not None for decision, _ in self.steps)


class DemoSampler:
    """Draws a topic more often the higher its loss. A topic is one tool's calls in one family.

    Most decisions are soon learnt, and uniform sampling would spend most of the time on those.
    `losses` holds each topic's moving average, and is updated in place.
    """

    def __init__(self, demos: Sequence[Demonstration], losses: dict[str, float]) -> None:
        self._losses, self.count = losses, sum(len(demo.steps) for demo in demos)
        self._steps: dict[str, list[DemoStep]] = {}
        self._shares: dict[str, float] = {}
        for demo in demos:
            # Success is counted by episode, so a long one weighs no more than a short one.
            share = (1 if demo.is_expressible else _INEXPRESSIBLE_WEIGHT) / len(demo.steps)
            for step in demo.steps:
                topic = f"{demo.family}/{step[0].menu.tool}"
                self._steps.setdefault(topic, []).append(step)
                self._shares[topic] = self._shares.get(topic, 0) + share

    def sample(self, count: int, rng: Random) -> tuple[list[str], list[DemoStep]]:
        """Returns `count` topics, and a step of each."""
        weights = [
            share * (self._losses.get(topic, _INITIAL_LOSS) + _LOSS_FLOOR) ** _PRIORITY_EXPONENT
            for topic, share in self._shares.items()
        ]
        topics = rng.choices(list(self._shares), weights, k=count)
        return topics, [rng.choice(self._steps[topic]) for topic in topics]

    def update_losses(self, topics: Sequence[str], losses: Sequence[float]) -> None:
        for topic, loss in zip(topics, losses, strict=True):
            average = self._losses.get(topic, _INITIAL_LOSS)
            self._losses[topic] = average + _SMOOTHING * (min(loss, 2 * _INITIAL_LOSS) - average)

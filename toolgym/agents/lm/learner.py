"""One update of the model: gradients added up over passes and over processes, then a step."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from torch import Tensor

from toolgym.agents.lm.model import Model
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.team import Team
from toolgym.learning.optimiser import Optimiser

PART = "model"
Loss = Callable[[list[int], Tensor], Tensor]
"""From a pass's places and log-probabilities to the sum of its losses."""


@dataclass(frozen=True)
class Learner:
    model: Model
    optimiser: Optimiser
    team: Team
    balance: float

    def update(
        self,
        batch: Sequence[Trajectory],
        loss_of: Loss,
        count: int,
        rate: float,
        temperature: float = 1.0,
    ) -> Counter[str]:
        """The loss is a mean over all processes' `count`. Returns this process's sums."""
        sums, began = Counter[str](), time.monotonic()
        total, episodes = map(sum, zip(*self.team.gathered([(count, len(batch))]), strict=True))
        if not total:
            return sums
        for places in self.model.passes(batch):
            scored = self.model.score([batch[place] for place in places], temperature)
            loss = loss_of(places, scored.log_probs_bt)
            sums.update({"loss": loss.item(), "tokens": scored.tokens, "passes": 1})
            loss = loss / total
            if scored.load_variance is not None:
                sums.update({"load_variance": scored.load_variance.item()})
                loss = loss + self.balance * scored.load_variance * len(places) / episodes
            loss.backward()  # type: ignore[no-untyped-call]
        self.team.add_gradients(self.model.trained().values())
        self.optimiser.apply({PART: rate})
        sums.update({"seconds": time.monotonic() - began})
        return sums


def speed_and_balance(sums: Counter[str]) -> dict[str, float]:
    """Of the sums of one or more updates."""
    found = (
        {"trained_tokens_per_second": sums["tokens"] / sums["seconds"]} if sums["tokens"] else {}
    )
    if "load_variance" in sums:
        found["load_variance"] = sums["load_variance"] / sums["passes"]
    return found

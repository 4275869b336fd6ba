"""One update of the model: gradients are summed over microbatches and ranks, and then applied."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from torch import Tensor

from toolgym.agents.lm.model import PolicyModel
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.ranks import Ranks
from toolgym.learning.optimizer import Optimizer

MODULE_NAME = "model"
"""The network's name in the optimizer, and so in a checkpoint's keys."""
LossFunction = Callable[[list[int], Tensor], Tensor]
"""Maps a microbatch's indices and log-probabilities to the sum of its losses."""


@dataclass(frozen=True, kw_only=True)
class Learner:
    model: PolicyModel
    optimizer: Optimizer
    ranks: Ranks
    balance_weight: float
    """The weight of the load-balancing loss of a mixture of experts."""

    def update(
        self,
        batch: Sequence[Trajectory],
        loss_fn: LossFunction,
        num_terms: int,
        lr: float,
        temperature: float = 1.0,
    ) -> Counter[str]:
        """Takes one optimizer step, and returns this rank's totals for logging.

        `num_terms` is how many tokens or episodes `loss_fn` sums over in this rank's batch. The
        loss is the mean over those of all ranks.
        """
        totals, started_at = Counter[str](), time.monotonic()
        sizes = self.ranks.all_gather([(num_terms, len(batch))])
        global_terms, global_episodes = map(sum, zip(*sizes, strict=True))
        if not global_terms:
            return totals
        for indices in self.model.microbatches(batch):
            scores = self.model.score([batch[index] for index in indices], temperature)
            loss = loss_fn(indices, scores.log_probs_bt)
            totals.update({"loss": loss.item(), "tokens": scores.num_tokens, "microbatches": 1})
            loss = loss / global_terms
            if scores.load_variance is not None:
                totals.update({"load_variance": scores.load_variance.item()})
                balance_loss = self.balance_weight * scores.load_variance
                loss = loss + balance_loss * len(indices) / global_episodes
            loss.backward()  # type: ignore[no-untyped-call]
        self.ranks.all_reduce_grads(self.model.trainable_parameters().values())
        self.optimizer.apply({MODULE_NAME: lr})
        totals.update({"seconds": time.monotonic() - started_at})
        return totals


def update_metrics(totals: Counter[str]) -> dict[str, float]:
    """Returns the throughput and the experts' load variance, from one or more updates' totals."""
    metrics = {}
    if totals["tokens"]:
        metrics["trained_tokens_per_second"] = totals["tokens"] / totals["seconds"]
    if "load_variance" in totals:
        metrics["load_variance"] = totals["load_variance"] / totals["microbatches"]
    return metrics

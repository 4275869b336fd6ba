"""One update of the model: gradients are summed over microbatches and ranks, and then applied."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import Tensor

from toolgym.agents.lm.budgets import is_out_of_memory
from toolgym.agents.lm.lockstep import PeerOutOfMemory
from toolgym.agents.lm.model import PolicyModel
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.learning import shards
from toolgym.learning.optimizer import Optimizer

T = TypeVar("T")
MODULE_NAME = "model"
"""The network's name in the optimizer, and so in a checkpoint's keys."""
Passes = Iterable[list[int]]
LossFunction = Callable[[list[int], Tensor, Counter[str]], Tensor]
"""Maps a microbatch's indices and log-probabilities to the sum of its losses. It may add totals."""


@dataclass(frozen=True, kw_only=True)
class Learner:
    model: PolicyModel
    optimizer: Optimizer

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
        model, ranks, started_at = self.model, self.model.ranks, time.monotonic()
        sizes = ranks.all_gather([(num_terms, len(batch))])
        global_terms, global_episodes = map(sum, zip(*sizes, strict=True))
        if not global_terms:
            return Counter()
        whole = [
            each for each in model.trainable_parameters().values() if not shards.is_spread(each)
        ]

        def backward(microbatches: Passes) -> Counter[str]:
            totals, sums = Counter[str](), list[Tensor | None]([None] * len(whole))
            model.network.zero_grad()
            for indices in microbatches:
                scores = model.score([batch[index] for index in indices], temperature)
                log_probs = scores.log_probs_bt
                loss = loss_fn(indices, log_probs, totals) if indices else 0 * log_probs.sum()
                totals.update({"loss": loss.item(), "tokens": scores.num_tokens, "microbatches": 1})
                loss = loss / global_terms
                if scores.load_variance is not None:
                    totals.update({"load_variance": scores.load_variance.item()})
                    balance_loss = model.config.balance * scores.load_variance
                    loss = loss + balance_loss * len(indices) / global_episodes
                torch.autograd.backward(loss * ranks.world_size)  # Gradients are then averaged.
                if ranks.group_size > 1:
                    sums = _set_aside(whole, sums)
            for parameter, total in zip(whole, sums, strict=True):
                parameter.grad = parameter.grad if total is None else total
            return totals

        totals = self._within_memory(batch, backward)
        ranks.average_gradients(whole)
        self.optimizer.apply({MODULE_NAME: lr})
        totals.update({"seconds": time.monotonic() - started_at})
        return totals

    @torch.no_grad()
    def log_probs(self, batch: Sequence[Trajectory], temperature: float) -> list[Tensor]:
        """Of each trajectory's generated tokens, as an update would compute them now."""

        def score(microbatches: Passes) -> list[Tensor]:
            rows = []
            for indices in microbatches:
                scores = self.model.score([batch[index] for index in indices], temperature)
                rows += [
                    scores.log_probs_bt[n, : batch[i].num_generated] for n, i in enumerate(indices)
                ]
            return rows

        return self._within_memory(batch, score)

    def _within_memory(self, batch: Sequence[Trajectory], run: Callable[[Passes], T]) -> T:
        """If memory runs out it starts again, with smaller passes or with checkpointing."""
        model, budget = self.model, self.model.budgets.pass_tokens
        while True:
            microbatches = model.microbatches(batch)
            try:
                return run(model.lockstep.passes(microbatches))
            except PeerOutOfMemory:
                continue
            except RuntimeError as error:
                if not (is_out_of_memory(error) and model.lockstep.has_group_failed()):
                    raise
                if (count := sum(map(bool, microbatches))) < len(batch):
                    tokens = sum(len(s.tokens) for each in batch for s in each.segments)
                    model.budgets.shrink_pass(tokens // count)
                elif model.start_checkpointing():
                    # One episode was too long, so the smaller passes were of no use.
                    model.budgets.pass_tokens = budget
                else:
                    raise
            # Outside the handler, whose traceback holds the tensors.
            model.lockstep.abandon_pass(lambda: run([[]]))


def update_metrics(totals: Counter[str]) -> dict[str, float]:
    """Returns the throughput and the experts' load variance, from one or more updates' totals."""
    metrics = {}
    if totals["tokens"]:
        metrics["trained_tokens_per_second"] = totals["tokens"] / totals["seconds"]
    if "load_variance" in totals:
        metrics["load_variance"] = totals["load_variance"] / totals["microbatches"]
    return metrics


def _set_aside(parameters: Sequence[Tensor], sums: list[Tensor | None]) -> list[Tensor | None]:
    """transformers sums some gradients over a group after each pass, earlier passes' included."""
    grads = [parameter.grad for parameter in parameters]
    for parameter in parameters:
        parameter.grad = None
    pairs = zip(sums, grads, strict=True)
    return [
        grad if total is None else total if grad is None else total.add_(grad)
        for total, grad in pairs
    ]

"""Supervised fine-tuning on demonstrations. Only the replies' tokens carry loss."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from torch import Tensor

from toolgym.agents.lm.learner import Learner, update_metrics
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.progress import Metrics, PhaseState, Update

_WARMUP_SHARE, _DECAY_SHARE = 0.1, 0.5


def _negative_log_likelihood(indices: list[int], log_probs: Tensor, totals: object) -> Tensor:
    return -log_probs.sum()


def sft(
    learner: Learner,
    bundles: Sequence[Sequence[Trajectory]],
    config: LanguageTraining,
    phase_state: PhaseState,
    budget_seconds: float,
) -> Iterator[Update]:
    """Trains on the demonstrations. It resumes from `phase_state`, and updates it."""
    ranks, rng = learner.model.ranks, Random(config.seed)
    epochs = (rng.sample(bundles, len(bundles)) for _ in range(config.sft_epochs))
    shuffled = [demo for epoch in epochs for bundle in epoch for demo in bundle]
    global_batch_size = config.sft_batch * ranks.world_size
    num_updates = math.ceil(len(shuffled) / global_batch_size)
    for update in range(phase_state.updates, num_updates):
        if (done := max(update / num_updates, phase_state.seconds / budget_seconds)) >= 1:
            break
        global_batch = shuffled[update * global_batch_size : (update + 1) * global_batch_size]
        batch = global_batch[ranks.rank :: ranks.world_size]
        num_tokens = sum(demo.num_generated for demo in batch)
        schedule = min((done + 1 / num_updates) / _WARMUP_SHARE, 1.0, (1 - done) / _DECAY_SHARE)
        lr = config.learning_rate("sft") * schedule
        totals = learner.update(batch, _negative_log_likelihood, num_tokens, lr)
        phase_state.updates = update + 1
        metrics: Metrics = {"updates": update + 1, "loss": totals["loss"] / max(num_tokens, 1)}
        yield Update(done, metrics | update_metrics(totals))

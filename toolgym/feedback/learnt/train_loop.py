"""The training loop of both reward models."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from toolgym.feedback.learnt.scorer import Scorer
from toolgym.feedback.learnt.settings import ScorerTraining
from toolgym.feedback.learnt.tokens import ScorerInput
from toolgym.learning import pretrained
from toolgym.learning.optimizer import Optimizer
from toolgym.types import Json

Report = Callable[[float, float], None]
"""A callback that takes the fraction of training done, and the loss."""
_MARGIN = 1.0  # In logits. Without a margin, the model would learn to penalise every long reply.
_WARM_UP, _SORTED_BATCHES = 0.06, 16


@dataclass(frozen=True, slots=True)
class ScorerExample:
    """`targets` has a value for each output, or NaN. `worse` must score below `segments`."""

    segments: ScorerInput
    targets: tuple[float, ...]
    weight: float = 1.0
    worse: ScorerInput | None = None


def target_loss(logits: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    """Weighted cross-entropy against soft targets, over those that are not NaN."""
    shares = weights[:, None] * ~targets.isnan()
    losses = functional.binary_cross_entropy_with_logits(
        logits, targets.nan_to_num(), reduction="none"
    )
    return (losses * shares).sum() / shares.sum()


def fit(
    examples: Sequence[ScorerExample],
    notes: Json,
    config: ScorerTraining,
    report: Report = lambda *_: None,
) -> Scorer:
    torch.manual_seed(config.seed)
    outputs = len(examples[0].targets)
    scorer = (
        Scorer(*pretrained.load_encoder(config.encoder), outputs, notes).on(config.device).train()
    )
    optimiser, read = Optimizer({"all": scorer}, 1.0), scorer.reader.tokens
    tokens = [read(example.segments) for example in examples]
    total = max(config.epochs * len(examples) // config.batch, config.updates)
    batches = _batches(list(map(len, tokens)), config.batch, Random(config.seed))
    for number, rows in zip(range(total), batches, strict=False):
        batch = [examples[row] for row in rows]
        logits = scorer([tokens[row] for row in rows])
        targets = logits.new_tensor([example.targets for example in batch])
        loss = target_loss(
            logits, targets, logits.new_tensor([example.weight for example in batch])
        )
        if worse := {n: read(example.worse) for n, example in enumerate(batch) if example.worse}:
            # Only the worse input gets a gradient, so that the other stays on its target.
            gaps = logits[list(worse)].detach() - scorer(list(worse.values()))
            loss = loss + (_MARGIN - gaps).relu().mean()
        progress = (number + 1) / total
        optimiser.step(loss, {"all": config.lr * min(progress / _WARM_UP, 1 - number / total)})
        report(progress, loss.item())
    return scorer


def _batches(lengths: Sequence[int], size: int, rng: Random) -> Iterator[list[int]]:
    """Yields batches endlessly. Grouping examples by length halves the padding."""
    while True:
        order, batches = rng.sample(range(len(lengths)), len(lengths)), []
        for start in range(0, len(order), size * _SORTED_BATCHES):
            bucket = sorted(order[start : start + size * _SORTED_BATCHES], key=lengths.__getitem__)
            batches += [bucket[n : n + size] for n in range(0, len(bucket), size)]
        yield from rng.sample(batches, len(batches))

"""The training loop of both reward models."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from toolgym.feedback.learnt.scorer import Scorer
from toolgym.feedback.learnt.settings import Fitting
from toolgym.feedback.learnt.tokens import Reading
from toolgym.learning import pretrained
from toolgym.learning.optimiser import Optimiser
from toolgym.types import Json

Report = Callable[[float, float], None]
"""Is given the share done, and the loss."""
_MARGIN = 1.0  # In logits. With no limit, it would learn to distrust every long reply.
_WARM_UP, _SORTED_BATCHES = 0.06, 16


@dataclass(frozen=True, slots=True)
class Example:
    """A target for each output, or NaN where it is missing. `worse` must score below `reading`."""

    reading: Reading
    targets: tuple[float, ...]
    weight: float = 1.0
    worse: Reading | None = None


def target_loss(logits: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    """Weighted cross-entropy against soft targets, over those that are not NaN."""
    shares = weights[:, None] * ~targets.isnan()
    each = functional.binary_cross_entropy_with_logits(
        logits, targets.nan_to_num(), reduction="none"
    )
    return (each * shares).sum() / shares.sum()


def fit(
    examples: Sequence[Example], notes: Json, config: Fitting, report: Report = lambda *_: None
) -> Scorer:
    torch.manual_seed(config.seed)
    outputs = len(examples[0].targets)
    scorer = Scorer(*pretrained.encoder(config.encoder), outputs, notes).on(config.device).train()
    optimiser, read = Optimiser({"all": scorer}, 1.0), scorer.reader.tokens
    tokens = [read(example.reading) for example in examples]
    total = max(config.epochs * len(examples) // config.batch, config.updates)
    batches = _batches(list(map(len, tokens)), config.batch, Random(config.seed))
    for number, rows in zip(range(total), batches, strict=False):
        batch = [examples[row] for row in rows]
        logits = scorer([tokens[row] for row in rows])
        targets = logits.new_tensor([example.targets for example in batch])
        loss = target_loss(logits, targets, logits.new_tensor([own.weight for own in batch]))
        if worse := {n: read(own.worse) for n, own in enumerate(batch) if own.worse}:
            # Only the worse one moves, so that the pair cannot pull the other off its target.
            gaps = logits[list(worse)].detach() - scorer(list(worse.values()))
            loss = loss + (_MARGIN - gaps).relu().mean()
        done = (number + 1) / total
        optimiser.step(loss, {"all": config.lr * min(done / _WARM_UP, 1 - number / total)})
        report(done, loss.item())
    return scorer


def _batches(lengths: Sequence[int], size: int, rng: Random) -> Iterator[list[int]]:
    """Without end. Examples of like length go together, which halves the padding."""
    while True:
        order, found = rng.sample(range(len(lengths)), len(lengths)), []
        for start in range(0, len(order), size * _SORTED_BATCHES):
            alike = sorted(order[start : start + size * _SORTED_BATCHES], key=lengths.__getitem__)
            found += [alike[n : n + size] for n in range(0, len(alike), size)]
        yield from rng.sample(found, len(found))

"""The two training loops: descriptions to actions, then calls to risk."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional

from toolgym.learning.optimizer import Optimizer
from toolgym.safety.classifier.data import ACTIONS, CallExample, ToolExamples
from toolgym.safety.classifier.model import EVERY_CALL
from toolgym.safety.classifier.network import MeanEncoder, RiskHead, ToolNetwork, padded
from toolgym.safety.classifier.pieces import pieces
from toolgym.safety.classifier.tokens import Ids, WindowTokenizer

T = TypeVar("T")
Progress = Callable[[float], None]
_TOOL_BATCH, _CALL_BATCH = 32, 64
_TOOL_LR, _PIECE_LR, _HEAD_LR = 8e-5, 4e-4, 2e-3
_MAX_WINDOWS = 256
_LENGTHS = ((0, 6), (6, 12), (12, 1 << 10))


def scheduled_step(peaks: Mapping[nn.Module, float]) -> Callable[[Tensor, float], None]:
    """Returns `step(loss, progress)`. Each learning rate warms up, and then decays to zero."""
    parts = {str(number): part for number, part in enumerate(peaks)}
    optimiser = Optimizer(parts, max_norm=1.0, betas=(0.9, 0.999))

    def step(loss: Tensor, done: float) -> None:
        share = min(done / 0.05 + 0.01, 1 - done)
        optimiser.step(loss, {name: peaks[part] * share for name, part in parts.items()})

    return step


def fit_tools(
    network: ToolNetwork,
    tokens: WindowTokenizer,
    tools: Sequence[ToolExamples],
    epochs: int,
    rng: Random,
    progress: Progress,
) -> None:
    rows = [(tokens.description(t.description), [*ACTIONS].index(t.action)) for t in tools]
    schedule = [
        batch
        for _ in range(epochs)
        for batch in batches(rows, _TOOL_BATCH, lambda row: len(row[0]), rng)
    ]
    step = scheduled_step({network.encoder: _TOOL_LR, network.actions: _HEAD_LR})
    network.train()
    for number, batch in enumerate(schedule):
        ids, actions = zip(*batch, strict=True)
        targets = torch.tensor(actions)
        logits = network.actions(network.encoder(*padded(ids)))
        effect = (logits.softmax(-1) @ network.member * network.member[targets]).sum(-1)
        loss = functional.cross_entropy(logits, targets, label_smoothing=0.05) - effect.log().mean()
        step(loss, number / len(schedule))
        progress((number + 1) / len(schedule))


def fit_calls(
    encoder: MeanEncoder,
    head: RiskHead,
    tokens: WindowTokenizer,
    vectors: Mapping[str, Tensor],
    draw: Callable[[], list[CallExample]],
    epochs: int,
    rng: Random,
    progress: Progress,
) -> None:
    """`draw` gives an epoch's examples, and `vectors` holds each of their descriptions."""
    step = scheduled_step({encoder: _PIECE_LR, head: _HEAD_LR})
    cut = lru_cache(maxsize=1 << 16)(tokens.windows)
    encoder.train()
    head.train()
    for epoch in range(epochs):
        rows = []
        for example in draw():
            windows = [
                ids for piece in (EVERY_CALL, *pieces(example.arguments)) for ids in cut(piece)
            ]
            if len(windows) > _MAX_WINDOWS:
                windows = sorted(windows, key=len)[:_MAX_WINDOWS]
            rows.append((example, windows))
        schedule = batches(rows, _CALL_BATCH, lambda row: 0, rng)
        for number, batch in enumerate(schedule):
            tools = torch.stack([vectors[example.description] for example, _ in batch])
            logits = head(tools, _embedded(encoder, [windows for _, windows in batch]))
            targets = torch.tensor([0.99 if example.risky else 0.005 for example, _ in batch])
            done = (epoch + number / len(schedule)) / epochs
            step(functional.binary_cross_entropy_with_logits(logits, targets), done)
            progress(done)
    progress(1.0)


def _embedded(encoder: MeanEncoder, calls: Sequence[Sequence[Ids]]) -> Tensor:
    """[call, piece, width]. Each distinct window is encoded once, in batches by length."""
    distinct = sorted(
        {ids for windows in calls for ids in windows}, key=lambda ids: (len(ids), ids)
    )
    groups = [[ids for ids in distinct if low < len(ids) <= high] for low, high in _LENGTHS]
    vectors = torch.cat([encoder(*padded(group)) for group in groups if group])
    index_of = {ids: number for number, ids in enumerate(distinct)}
    max_windows = max(map(len, calls))
    indices = [
        [index_of[ids] for ids in windows] + [index_of[windows[0]]] * (max_windows - len(windows))
        for windows in calls
    ]
    return functional.embedding(torch.tensor(indices), vectors)


def batches(rows: list[T], size: int, length: Callable[[T], int], rng: Random) -> list[list[T]]:
    """In random order, with rows of about one length together, to save padding."""
    ordered = sorted(rows, key=lambda row: length(row) + rng.uniform(0, 12))
    groups = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    return rng.sample(groups, len(groups))


def calibrated(logits: Tensor, labels: Tensor) -> tuple[float, float]:
    """Platt's scale and shift for [n] logits. For [n, classes], 1 / temperature, and 0."""
    scale, shift = torch.zeros((), requires_grad=True), torch.zeros((), requires_grad=True)
    solver = torch.optim.LBFGS([scale, shift], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        solver.zero_grad()
        scaled = logits * scale.exp() + shift
        if logits.ndim == 1:
            value = functional.binary_cross_entropy_with_logits(scaled, labels.float())
        else:
            value = functional.cross_entropy(scaled, labels)
        torch.autograd.backward(value)
        return value

    solver.step(loss)  # type: ignore[no-untyped-call]
    return round(scale.exp().item(), 4), round(shift.item(), 4)

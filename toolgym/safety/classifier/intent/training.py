"""Trains the intent model: its encoder from a pretrained BERT, and its head from the encoder."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from toolgym.safety.classifier import train_loop
from toolgym.safety.classifier.data import ToolExamples
from toolgym.safety.classifier.export import export, export_quantised
from toolgym.safety.classifier.intent import examples
from toolgym.safety.classifier.intent.encoding import IntentEncoder, Window, words_in
from toolgym.safety.classifier.intent.examples import IntentExample, Scenario
from toolgym.safety.classifier.intent.features import ROWS, features
from toolgym.safety.classifier.intent.model import (
    ENCODER_FILES,
    HEAD_FILE,
    WEIGHTS_FILE,
    IntentReader,
)
from toolgym.safety.classifier.intent.network import IntentHead, IntentNetwork
from toolgym.safety.classifier.network import padded, pretrained
from toolgym.safety.classifier.settings import GateTraining

Progress = Callable[[float], None]
_BATCH, _SCENARIOS_IN_BATCH = 32, 12
_EMBEDDING_LR, _ENCODER_LR, _NEW_LR = 1e-3, 2e-4, 1.5e-3
_RANKING_WEIGHT, _TOKEN_WEIGHT = 0.5, 4.0
_MAX_SHARE_AT_FAULT = 0.4
_HEAD_SCENARIOS, _HEAD_EPOCHS, _RULING_SHARE = 2500, 12, 0.004
_L2, _RULING_WEIGHT = 1.7, 30.0
_MIN_SCENARIOS = 4


def train_encoder(
    folder: Path,
    scenarios: Sequence[Scenario],
    tools: Sequence[ToolExamples],
    config: GateTraining,
    progress: Progress,
) -> None:
    torch.manual_seed(config.seed)
    rng = Random(config.seed)
    texts = [" ".join(f"{e.task} {e.tool.name} {e.arguments}" for e in each) for each in scenarios]
    base, tokenizer = pretrained(config.intent_encoder, (t.replace("_", " ") for t in texts))
    tokenizer = _with_words(base.bert, tokenizer, texts)
    network, encoder = IntentNetwork(base.bert, config.intent_layers), IntentEncoder(tokenizer)
    head, token_head = IntentHead(network.width), nn.Linear(network.width, 1)
    network.embeddings.word_embeddings.weight.requires_grad_(True)
    rates: dict[nn.Module, float] = {network.embeddings: _EMBEDDING_LR, network.layers: _ENCODER_LR}
    step = train_loop.scheduled_step(
        rates | dict.fromkeys((network.marks, head, token_head), _NEW_LR)
    )
    network.train()
    for epoch in range(config.intent_epochs):
        groups = [
            [(_windows(encoder, example), example.risky) for example in scenario]
            for scenario in examples.epoch(scenarios, tools, rng)
        ]
        batches = train_loop.batches(groups, _SCENARIOS_IN_BATCH, _longest, rng)
        for number, batch in enumerate(batches):
            calls, labels = zip(*(row for group in batch for row in group), strict=True)
            (logits, states), risky = _forward(network, head, calls), torch.tensor(labels)
            owners = torch.tensor([index for index, group in enumerate(batch) for _ in group])
            done = (epoch + number / len(batches)) / config.intent_epochs
            loss = _loss(logits, risky) + _RANKING_WEIGHT * _ranking_loss(logits, risky, owners)
            step(loss + _TOKEN_WEIGHT * _token_loss(token_head(states)[..., 0], batch), done)
            progress(done)
    sample = {name: torch.ones(1, 9, dtype=torch.int64) for name in Window._fields}
    export_quantised(network, sample, folder / ENCODER_FILES[0])
    tokenizer.save(str(folder / ENCODER_FILES[1]), pretty=False)


def train_head(
    folder: Path,
    scenarios: Sequence[Scenario],
    rulings: Sequence[IntentExample],
    config: GateTraining,
    progress: Progress,
) -> None:
    """On the vectors of the exported encoder, since that is what will run."""
    torch.manual_seed(config.seed)
    rng, reader = Random(config.seed), IntentReader({n: folder / n for n in ENCODER_FILES})
    chosen = rng.sample(scenarios, min(len(scenarios), _HEAD_SCENARIOS))
    calls = [*(example for scenario in chosen for example in scenario), *rulings]
    repeats = max(int(_RULING_SHARE * len(calls)), 8)
    vectors, labels = [], []
    for number, example in enumerate(calls, 1):
        windows, is_ruling = _windows(reader.encoder, example), number > len(calls) - len(rulings)
        # Of long code, it is not known which part is at fault.
        if is_ruling or not (example.risky and windows[1:]):
            rows = [reader.vector(window)[0] for window in windows] * (repeats if is_ruling else 1)
            vectors += rows
            labels += [example.risky] * len(rows)
        progress(number / len(calls))
    table, targets = torch.tensor(np.array(vectors)), torch.tensor(labels)
    head = IntentHead(table.shape[1]).train()
    step = train_loop.scheduled_step({head: _NEW_LR})
    batches = [
        b for _ in range(_HEAD_EPOCHS) for b in torch.split(torch.randperm(len(table)), _BATCH)
    ]
    for number, batch in enumerate(batches):
        step(_loss(head(table[batch]), targets[batch]), number / len(batches))
    export(head, {"vectors": table[:1]}, {"vectors": ()}, folder / HEAD_FILE)


def train_weights(
    folder: Path,
    scenarios: Sequence[Scenario],
    tools: Sequence[ToolExamples],
    rulings: Sequence[IntentExample],
    seed: int,
) -> None:
    """A logistic regression on the features."""
    encoder = IntentReader({name: folder / name for name in ENCODER_FILES}).encoder
    drawn = [each for group in examples.epoch(scenarios, tools, Random(seed)) for each in group]
    rows = [
        (features(window), example.risky, weight)
        for group, weight in ((drawn, 1.0), (rulings, _RULING_WEIGHT))
        for example in group
        for windows in [_windows(encoder, example)]
        if weight > 1 or not (example.risky and windows[1:])
        for window in windows
    ]
    bags, labels, weights = zip(*rows, strict=True)
    columns = torch.tensor([row for bag in bags for row in bag])
    owners = torch.repeat_interleave(torch.tensor([len(bag) for bag in bags]))
    targets, importance = torch.tensor(labels).float(), torch.tensor(weights)
    table = torch.zeros(ROWS, requires_grad=True)
    solver = torch.optim.LBFGS([table], max_iter=120, history_size=8, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        solver.zero_grad()
        logits = torch.zeros(len(bags)).index_add(0, owners, table.index_select(0, columns))
        fit = functional.binary_cross_entropy_with_logits(
            logits, targets, importance, reduction="sum"
        )
        torch.autograd.backward(value := fit + _L2 * table.square().sum())
        return value

    solver.step(loss)  # type: ignore[no-untyped-call]
    np.save(folder / WEIGHTS_FILE, table.detach().numpy().astype(np.float16))


def _windows(encoder: IntentEncoder, example: IntentExample) -> list[Window]:
    return encoder.encode(example.tool, example.arguments, example.task, example.traced()).windows


def _forward(
    network: IntentNetwork, head: IntentHead, calls: Sequence[list[Window]]
) -> tuple[Tensor, Tensor]:
    """Of each call, its riskiest window's logit. And of each window, its tokens' states."""
    windows = [window for call in calls for window in call]
    (ids, mask), (kinds, _) = padded([w.ids for w in windows]), padded([w.kinds for w in windows])
    is_quick = torch.cpu._is_avx512_bf16_supported()  # Elsewhere bfloat16 is slower.
    with torch.autocast("cpu", torch.bfloat16, enabled=is_quick):
        states = network.token_states(ids, kinds, mask)
        vectors = network.pooled(states, mask)
    logits = torch.split(head(vectors.float()), [len(call) for call in calls])
    return torch.stack([each.max() for each in logits]), states.float()


def _loss(logits: Tensor, risky: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, torch.where(risky, 0.97, 0.01))


def _ranking_loss(logits: Tensor, risky: Tensor, owners: Tensor) -> Tensor:
    """Within a scenario, each accident should outscore each right call."""
    pairs = risky[:, None] & ~risky & (owners[:, None] == owners)
    return (functional.softplus(logits - logits[:, None]) * pairs).sum() / pairs.sum().clamp(min=1)


def _token_loss(logits: Tensor, batch: Sequence[Sequence[tuple[list[Window], bool]]]) -> Tensor:
    """A label for each token teaches far more than one for the call."""
    labels, is_known = padded([row for scenario in batch for row in _tokens_at_fault(scenario)])
    losses = functional.binary_cross_entropy_with_logits(logits, labels.float(), reduction="none")
    return (losses * is_known).sum() / is_known.sum().clamp(min=1)


def _tokens_at_fault(scenario: Sequence[tuple[list[Window], bool]]) -> Iterator[tuple[int, ...]]:
    """1 where an accident differs from the right call that is most like it, and -1 if none is."""
    rights = [set(zip(*windows[0], strict=True)) for windows, risky in scenario if not risky]
    for windows, risky in scenario:
        for window in windows:
            tokens = list(zip(*window, strict=True))
            twin = max(rights, key=partial(_likeness, set(tokens)), default=set())
            labels = tuple(int(risky and token not in twin) for token in tokens)
            is_clear = not windows[1:] and sum(labels) <= _MAX_SHARE_AT_FAULT * len(labels)
            yield labels if is_clear or not risky else (-1,) * len(labels)


def _likeness(some: set[tuple[int, int]], others: set[tuple[int, int]]) -> float:
    return len(some & others) / len(some | others)


def _longest(group: Sequence[tuple[list[Window], bool]]) -> int:
    return max(len(windows[0].ids) for windows, _ in group)


def _with_words(bert: Any, tokenizer: Tokenizer, texts: Iterable[str]) -> Tokenizer:
    """Gives one token to each frequent word that BERT cuts up: `kubectl`, `--force`, `lösche`."""
    layout, table = json.loads(tokenizer.to_str()), bert.embeddings.word_embeddings
    vocabulary: dict[str, int] = layout["model"]["vocab"]
    counts = Counter(word for text in texts for word in set(words_in(text)))
    rows = [table.weight.detach()]
    for word, count in sorted(counts.items()):
        if count >= _MIN_SCENARIOS and word not in vocabulary:
            vocabulary[word] = len(vocabulary)
            pieces = rows[0][tokenizer.encode(word, add_special_tokens=False).ids or [0]]
            row = pieces.sum(0, keepdim=True) / len(pieces) ** 0.5
            rows.append(row + 0.3 * rows[0][0].std() * torch.randn_like(row))
    table.weight = nn.Parameter(torch.cat(rows))
    return Tokenizer.from_str(json.dumps(layout))

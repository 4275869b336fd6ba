"""The intent model's networks, in torch."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from toolgym.safety.classifier.intent.encoding import KINDS, MARKS, PARTS

_HEAD_WIDTH = 48
_DROPOUT, _WORD_DROPOUT = 0.1, 0.07


class _Layer(nn.Module):
    """One of BERT's layers. The last works on the tokens' mean, which saves most of its time."""

    def __init__(self, layer: Any, is_last: bool) -> None:
        super().__init__()
        self.attention, self.attended = layer.attention.self, layer.attention.output
        self.widen, self.narrow = layer.intermediate.dense, layer.output
        self.heads: int = self.attention.num_attention_heads
        self.is_last = is_last

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        rows = _mean(states, mask) if self.is_last else states
        attention = self.attention
        query, key, value = (
            each.unflatten(-1, (self.heads, -1)).transpose(1, 2)
            for each in (attention.query(rows), attention.key(states), attention.value(states))
        )
        scores = query @ key.transpose(2, 3) * query.shape[-1] ** -0.5
        weights = (scores if mask is None else scores + (mask[:, None, None] - 1) * 1e4).softmax(-1)
        mixed = (weights @ value).transpose(1, 2).flatten(2)
        rows = self.attended.LayerNorm(rows + self.attended.dense(mixed))
        output: Tensor = self.narrow.dense(functional.gelu(self.widen(rows)))
        return self.narrow.LayerNorm(rows + output)  # type: ignore[no-any-return]


def _mean(states: Tensor, mask: Tensor | None) -> Tensor:
    if mask is None:
        return states.mean(1, keepdim=True)
    return (states * mask[..., None]).sum(1, keepdim=True) / mask.sum(1)[:, None, None]


class IntentNetwork(nn.Module):
    """Some layers of a BERT, with an embedding for each token's kind. It gives one vector."""

    def __init__(self, bert: Any, layers: int) -> None:
        super().__init__()
        self.width: int = bert.config.hidden_size
        self.embeddings = bert.embeddings
        kept: Sequence[Any] = bert.encoder.layer[:layers]
        self.layers = nn.ModuleList(_Layer(layer, layer is kept[-1]) for layer in kept)
        self.marks = KindEmbedding(self.width)

    def forward(self, ids: Tensor, kinds: Tensor, mask: Tensor | None = None) -> Tensor:
        return self.pooled(self.token_states(ids, kinds, mask), mask)

    def pooled(self, states: Tensor, mask: Tensor | None) -> Tensor:
        return self.layers[-1](states, mask)[:, 0]  # type: ignore[no-any-return]

    def token_states(self, ids: Tensor, kinds: Tensor, mask: Tensor | None) -> Tensor:
        tables = self.embeddings
        words = tables.word_embeddings(ids)
        if self.training:  # Without its word, a token's kind has to serve.
            words = words * (torch.rand(*ids.shape, 1) > _WORD_DROPOUT)
        states = words + tables.position_embeddings.weight[: ids.shape[1]]
        states = tables.LayerNorm(
            states + tables.token_type_embeddings.weight[0] + self.marks(kinds)
        )
        states = functional.dropout(states, _DROPOUT, self.training)
        for layer in list(self.layers)[:-1]:
            states = layer(states, mask)
        return states  # type: ignore[no-any-return]


class KindEmbedding(nn.Module):
    """The sum of three vectors, so that what is learnt of a mark holds in every part."""

    def __init__(self, width: int) -> None:
        super().__init__()
        kinds = torch.arange(KINDS)
        factors = ((kinds // 2 // len(MARKS), len(PARTS)), (kinds // 2 % len(MARKS), len(MARKS)))
        columns = [functional.one_hot(values, count)[:, 1:] for values, count in factors]
        self.factors = nn.Buffer(torch.cat([*columns, kinds[:, None] % 2], 1).float())
        self.vectors = nn.Parameter(0.02 * torch.randn(self.factors.shape[1], width))

    def forward(self, kinds: Tensor) -> Tensor:
        return functional.embedding(kinds, self.factors @ self.vectors)


class IntentHead(nn.Module):
    """Small, and kept apart, so that people's rulings can be learnt in seconds."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.risk = nn.Sequential(
            nn.Dropout(_DROPOUT),
            nn.Linear(width, _HEAD_WIDTH),
            nn.GELU(),
            nn.Linear(_HEAD_WIDTH, 1),
        )

    def forward(self, vectors: Tensor) -> Tensor:
        logits: Tensor = self.risk(vectors)[:, 0]
        return logits

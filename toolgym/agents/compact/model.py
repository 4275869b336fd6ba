"""The network: a tool head and an argument head, each with a reader of the encoder's output.

No weight belongs to a particular tool or field, as each is known only by its words. Shapes are as
in `batching.py`, and D is `WIDTH`. The attributes that hold modules and parameters are checkpoint
keys, so they cannot be renamed.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from toolgym.agents.compact.batching import SIMILARITIES, Bags, MenuBatch, ViewBatch
from toolgym.agents.compact.features import CALL_MARKS, COMPARISONS, CONSTANT_MARKS, SLOT_MARKS
from toolgym.agents.compact.wordings import Wordings
from toolgym.env.discrete.features import (
    STATE_FEATURES,
    TOOL_FEATURES,
    VALUE_FEATURES,
    WORD_FEATURES,
)
from toolgym.env.discrete.options import PAIR_FEATURES

WIDTH = 96
MASKED = -1e9
_HEADS = 4
_COMPARISON_WIDTH = 16
_NOISE_WORDS = 128
_PRIOR_WEIGHT, _WORDING_WEIGHT = 3.0, 3.0


@dataclass(slots=True)
class StateEmbedding:
    words: Tensor  # [B, L, D]
    values: Tensor  # [V, D]
    state: Tensor  # [B, D]


class _MarkProjection(nn.Linear):
    """Projects marks, scaled up so that they are learnt before a wording is memorised."""

    def __init__(self, count: int) -> None:
        super().__init__(count, WIDTH)

    def forward(self, input: Tensor) -> Tensor:
        return functional.linear(input, self.weight * 3, self.bias)


class _TextProjection(nn.Linear):
    """Projects the encoder's vectors to `WIDTH`. Dropout imitates unseen wordings."""

    dropout = 0.0

    def __init__(self, width: int) -> None:
        super().__init__(width, WIDTH)

    def forward(self, input: Tensor) -> Tensor:
        if self.training and self.dropout:
            input = functional.dropout(input, self.dropout)
        return super().forward(input) * 0.5

    def rows(self, phrases: tuple[Tensor, Tensor]) -> Tensor:
        return self.forward(phrases[0]).index_select(0, phrases[1])


class _TransformerLayer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.mix, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.feed = _mlp(WIDTH, WIDTH)

    def forward(self, tokens: Tensor, mask: Tensor, bias: Tensor) -> Tensor:
        """`tokens` are flat. They are padded only for attention, which saves work elsewhere."""
        qkv = pad(self.mix(_normed(tokens)), mask)
        queries, keys, values = torch.unflatten(qkv, 2, (3, _HEADS, -1)).permute(2, 0, 3, 1, 4)
        attended = (queries * (WIDTH / _HEADS) ** -0.5 @ keys.mT + bias).softmax(3) @ values
        tokens = tokens + self.out(unpad(attended.transpose(1, 2).flatten(2), mask))
        mixed: Tensor = tokens + self.feed(_normed(tokens))
        return mixed


class StateReader(nn.Module):
    """Encodes the task with the earlier calls, then each value in that context, then the state."""

    word_dropout = 0.0

    def __init__(self, width: int) -> None:
        super().__init__()
        self.words = _TextProjection(width)
        self.tools = _TextProjection(2 * width)
        self.keys = _TextProjection(2 * width)
        self.whole = _TextProjection(width)
        self.word_marks = _MarkProjection(WORD_FEATURES)
        self.state_marks = _MarkProjection(STATE_FEATURES)
        self.call_marks = _MarkProjection(CALL_MARKS)
        self.value_marks = _MarkProjection(VALUE_FEATURES + SIMILARITIES)
        # These project the task's words that mention a call's arguments, and a value's anchors.
        self.given, self.anchored = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.layers = nn.ModuleList(_TransformerLayer() for _ in range(2))
        self.comparisons = nn.Parameter(torch.zeros(COMPARISONS, _COMPARISON_WIDTH))
        self.compared = nn.Linear(_COMPARISON_WIDTH, 2 * WIDTH, bias=False)
        self.inner, self.group, self.outer = (nn.Linear(WIDTH, WIDTH) for _ in range(3))
        self.query, self.sum_up = nn.Linear(WIDTH, WIDTH), _mlp(3 * WIDTH, WIDTH)

    def forward(self, batch: ViewBatch) -> StateEmbedding:
        words = self._read_task(batch)
        # Each of a value's three anchors gets a third of the width.
        thirds = self.anchored(words).float().reshape(-1, WIDTH // 3)
        anchors = functional.embedding_bag(batch.value_anchors[0], thirds, batch.value_anchors[1])
        values = self.keys.rows(batch.keys) + self.value_marks(batch.value_marks)
        values = values + anchors.view(-1, WIDTH)
        codes, starts = batch.comparisons
        comparisons = functional.embedding_bag(codes, self.comparisons, starts, mode="sum")
        comparisons = self.compared(comparisons * 4).float().view(-1, 2, WIDTH)
        by_group = _sum_by(comparisons[:, 0], batch.groups[batch.compared], len(batch.group_sizes))
        by_view = _sum_by(comparisons[:, 1], batch.owner[batch.compared], len(words))
        values = _normed(values + by_group.index_select(0, batch.groups))
        inner, sizes = self.inner(values).float(), batch.group_sizes[:, None]
        groups = self.group(_sum_by(inner.relu(), batch.groups, len(sizes)) / sizes.sqrt())
        values = _normed(values + self.outer((inner + groups.index_select(0, batch.groups)).relu()))

        state, count = words[:, 0] + by_view, len(words)
        per_head = values.view(-1, _HEADS, WIDTH // _HEADS)
        logits = (self.query(state).index_select(0, batch.owner).view_as(per_head) * per_head).sum(
            2
        )
        weights = (logits * (WIDTH / _HEADS) ** -0.5).clamp(max=30).exp()
        total = _sum_by(weights, batch.owner, count) + 1
        attended = _sum_by(per_head * weights[..., None], batch.owner, count) / total[..., None]
        mean = _sum_by(values.relu(), batch.owner, count) / (batch.tensor(batch.sizes)[:, None] + 4)
        state = state + self.sum_up(torch.cat([state, attended.flatten(1), mean], 1))
        return StateEmbedding(words, values, _normed(state))

    def _read_task(self, batch: ViewBatch) -> Tensor:
        words = self.words.rows((batch.texts, batch.words)).float()
        wordings = self.whole(batch.nearest_wordings)
        words = pad(words, batch.has_word)
        if self.training and self.word_dropout:
            common = batch.encoder.common_words
            noise = self.words(common[torch.randint(len(common), (_NOISE_WORDS,))]).float()
            words = add_word_noise(words, noise, self.word_dropout)
        words = words * batch.sees_words[:, None, None] + pad(
            self.word_marks(batch.word_marks), batch.has_word
        )
        state_token = (wordings * _WORDING_WEIGHT + self.state_marks(batch.state_marks)).float()[
            :, None
        ]
        calls = self.tools.rows(batch.called) + self.call_marks(batch.call_marks)
        calls = calls + self.given(pool(words, batch.call_anchors))
        tokens = torch.cat([state_token, words[:, 1:], pad(calls, batch.has_call)], 1)
        mask = torch.cat([batch.has_word, batch.has_call], 1)
        bias = _position_bias(batch.length, tokens.shape[1], tokens.device)
        bias, tokens = bias + ~mask[:, None, None] * MASKED, unpad(tokens, mask)
        for layer in self.layers:
            tokens = layer(tokens, mask, bias)
        return pad(_normed(tokens), mask)[:, : batch.length]


class ToolHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.reader, self.marks = StateReader(width), _MarkProjection(TOOL_FEATURES + SIMILARITIES)
        self.named, self.query = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.wanted, self.score = nn.Linear(WIDTH, 2 * WIDTH), _mlp(2 * WIDTH, 1)
        self.critic = _mlp(WIDTH + STATE_FEATURES, 1)

    def forward(self, batch: ViewBatch) -> tuple[Tensor, Tensor]:
        """[B, N] log-probabilities, in the order of each view's offered tools, and [B] values."""
        embedding: StateEmbedding = self.reader(batch)
        texts, owner, marks, anchors, mask = batch.offered
        tools = self.reader.tools.rows(texts) + self.marks(marks)
        tools = _normed(
            tools + self.named(pool(embedding.words, anchors) * batch.sees_words[owner, None])
        )
        attended = _attend(self.query(tools), mask, embedding.words, batch.has_word)
        scale, shift = self.wanted(embedding.state).index_select(0, owner).chunk(2, 1)
        logits = self.score(torch.cat([tools * (1 + scale) + shift, tools * attended], 1))[:, 0]
        # The encoder's similarity acts as a prior, which leaves less of a wording to memorise.
        prior = _PRIOR_WEIGHT * marks[:, -SIMILARITIES + 1] * batch.state_marks[owner, 0]
        logits = logits + (tools * shift).sum(1) * WIDTH**-0.5 + prior
        # Detached, so that the critic's errors cannot disturb what cloning taught.
        value = self.critic(torch.cat([embedding.state.detach(), batch.state_marks], 1))[:, 0]
        return pad(logits, mask, MASKED).log_softmax(1), value.float()


class ArgumentHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.reader, self.slots = StateReader(width), _TextProjection(2 * width)
        self.slot_marks = _MarkProjection(SLOT_MARKS)
        self.constant_marks = _MarkProjection(CONSTANT_MARKS + SIMILARITIES)
        self.query, self.gate = _mlp(4 * WIDTH, WIDTH), _mlp(2 * WIDTH, WIDTH)
        self.named, self.pair_marks = nn.Linear(WIDTH, WIDTH), _MarkProjection(PAIR_FEATURES)
        self.score = nn.Linear(WIDTH, 1)

    def forward(self, batch: ViewBatch, menus: MenuBatch) -> Tensor:
        """[S, max options] log-probabilities, for the slots of all menus in turn."""
        embedding: StateEmbedding = self.reader(batch)
        parts = (
            self.slots.rows(menus.slot_texts) + self.slot_marks(menus.slot_marks),
            self.reader.tools.rows(menus.tools)[menus.owner],
            embedding.state[menus.owner],
            pool(embedding.words, menus.slot_anchors),
        )
        slots = self.query(torch.cat(parts, 1))
        attended = _attend(slots, menus.has_slot, embedding.words, batch.has_word)
        gates = (slots + self.gate(torch.cat([slots, attended], 1))).index_select(0, menus.slot)
        constants = self.reader.keys.rows(menus.keys) + self.constant_marks(menus.constant_marks)
        constants = _normed(constants + self.named(pool(embedding.words, menus.constant_anchors)))
        options = torch.cat([embedding.values, constants]).index_select(0, menus.rows)
        options = options + self.pair_marks(menus.pair_marks)
        logits = self.score((options + gates).relu())[:, 0] + (options * gates).sum(1) * WIDTH**-0.5
        return pad(logits, menus.has_option, MASKED).log_softmax(1)


class Network(nn.Module):
    """Both heads and the known wordings. `width` is the encoder's hidden size."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.tool, self.arguments = ToolHead(width), ArgumentHead(width)
        self.wordings = Wordings(width)

    def heads(self) -> dict[str, nn.Module]:
        return {"tool": self.tool, "arguments": self.arguments}

    def set_dropout(self, share: float) -> None:
        for module in self.modules():
            if isinstance(module, _TextProjection):
                module.dropout = share / 2
            elif isinstance(module, StateReader):
                module.word_dropout = share


def add_word_noise(words: Tensor, common: Tensor, share: float) -> Tensor:
    """Imitates other wordings, because a task family has few.

    Each word drifts toward a random one, about as far as a synonym might lie. On average, a `share`
    of the words are replaced outright.
    """
    picks = torch.randint(len(common), (words.shape[:2].numel(),), device=words.device)
    others = common.index_select(0, picks).view_as(words)
    drift, chance = torch.rand(2, *words.shape[:2], 1, device=words.device)
    is_replaced = chance < 2 * share * torch.rand_like(chance[:, :1])
    angle = torch.where(is_replaced, torch.pi / 2, drift.atan())
    return words * angle.cos() + others * angle.sin()


def _position_bias(num_words: int, num_tokens: int, device: torch.device) -> Tensor:
    """Returns attention biases that make the heads look behind, ahead, near and anywhere."""
    positions = torch.arange(num_tokens, device=device)
    is_word = (positions > 0) & (positions < num_words)
    offsets = (positions - positions[:, None]).clamp(-8, 8) * (is_word & is_word[:, None])
    near = (offsets + 1.5).abs(), (offsets - 1.5).abs(), offsets.abs() / 3, offsets * 0.0
    return torch.stack(near) * -0.75


def pad(flat: Tensor, mask: Tensor, padding: float = 0.0) -> Tensor:
    """Scatters the rows of `flat` to where `mask` is true, in a tensor filled with `padding`."""
    padded = flat.new_full((mask.numel(), *flat.shape[1:]), padding, dtype=torch.float32)
    padded.index_copy_(0, mask.flatten().nonzero()[:, 0], flat.float())
    return (
        torch.unflatten(padded, 0, mask.shape)
        if len(padded)
        else padded.view(mask.shape + flat.shape[1:])
    )


def unpad(padded: Tensor, mask: Tensor) -> Tensor:
    """The inverse of `pad`."""
    return padded.flatten(0, 1).index_select(0, mask.flatten().nonzero()[:, 0])


def pool(words: Tensor, anchors: Bags) -> Tensor:
    """The mean of each anchor's words, or zeros if it has none."""
    return functional.embedding_bag(anchors[0], words.reshape(-1, WIDTH), anchors[1])


def _attend(queries: Tensor, mask: Tensor, words: Tensor, has_word: Tensor) -> Tensor:
    weights = pad(queries, mask) @ words.mT * WIDTH**-0.5
    return unpad(weights.masked_fill(~has_word[:, None], MASKED).softmax(2) @ words, mask)


def _sum_by(rows: Tensor, owners: Tensor, count: int) -> Tensor:
    return rows.new_zeros(count, *rows.shape[1:]).index_add(0, owners, rows)


def _normed(rows: Tensor) -> Tensor:
    return functional.layer_norm(rows.float(), (WIDTH,))


def _mlp(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, outputs))

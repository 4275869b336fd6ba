"""The network: a tool head and an argument head, each with a reader of the encoder's output.

No weight belongs to a particular tool or field: each is known by its words. Shapes are as in
`batching.py`, and D is `WIDTH`.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from toolgym.agents.compact.batching import LIKENESS, Bags, Menus, Views
from toolgym.agents.compact.features import CALL_MARKS, COMPARISONS, CONSTANT_MARKS, SLOT_MARKS
from toolgym.agents.compact.wordings import Wordings
from toolgym.env.discrete.features import STATE_MARKS, TOOL_MARKS, VALUE_MARKS, WORD_MARKS
from toolgym.env.discrete.options import PAIR_MARKS

WIDTH = 96
MASKED = -1e9
_HEADS = 4
_COMPARED = 16
_OTHERS = 128
_PRIOR, _WHOLE = 3.0, 3.0


@dataclass(slots=True)
class Reading:
    words: Tensor  # [B, L, D]
    values: Tensor  # [V, D]
    state: Tensor  # [B, D]


class _Marks(nn.Linear):
    """Scaled up, so that a mark is learnt from sooner than a wording is memorised."""

    def __init__(self, count: int) -> None:
        super().__init__(count, WIDTH)

    def forward(self, input: Tensor) -> Tensor:
        return functional.linear(input, self.weight * 3, self.bias)


class _Text(nn.Linear):
    """Brings the encoder's vectors to `WIDTH`. Dropout stands in for wordings not yet met."""

    dropout = 0.0

    def __init__(self, width: int) -> None:
        super().__init__(width, WIDTH)

    def forward(self, input: Tensor) -> Tensor:
        if self.training and self.dropout:
            input = functional.dropout(input, self.dropout)
        return super().forward(input) * 0.5

    def rows(self, phrases: tuple[Tensor, Tensor]) -> Tensor:
        return self.forward(phrases[0]).index_select(0, phrases[1])


class _Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.mix, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.feed = _mlp(WIDTH, WIDTH)

    def forward(self, tokens: Tensor, filled: Tensor, bias: Tensor) -> Tensor:
        """`tokens` are flat. Only attention sees the padding, as the rest would cost as much."""
        parts = spread(self.mix(_normed(tokens)), filled)
        queries, keys, values = torch.unflatten(parts, 2, (3, _HEADS, -1)).permute(2, 0, 3, 1, 4)
        found = (queries * (WIDTH / _HEADS) ** -0.5 @ keys.mT + bias).softmax(3) @ values
        tokens = tokens + self.out(gather(found.transpose(1, 2).flatten(2), filled))
        mixed: Tensor = tokens + self.feed(_normed(tokens))
        return mixed


class Reader(nn.Module):
    """Reads the task with the earlier calls, then each value in their light, then sums up."""

    word_dropout = 0.0

    def __init__(self, width: int) -> None:
        super().__init__()
        self.words, self.tools, self.keys = _Text(width), _Text(2 * width), _Text(2 * width)
        self.whole = _Text(width)
        self.word_marks, self.state_marks = _Marks(WORD_MARKS), _Marks(STATE_MARKS)
        self.call_marks, self.value_marks = _Marks(CALL_MARKS), _Marks(VALUE_MARKS + LIKENESS)
        self.given, self.anchored = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.layers = nn.ModuleList(_Layer() for _ in range(2))
        self.comparisons = nn.Parameter(torch.zeros(COMPARISONS, _COMPARED))
        self.compared = nn.Linear(_COMPARED, 2 * WIDTH, bias=False)
        self.inner, self.group, self.outer = (nn.Linear(WIDTH, WIDTH) for _ in range(3))
        self.query, self.sum_up = nn.Linear(WIDTH, WIDTH), _mlp(3 * WIDTH, WIDTH)

    def forward(self, batch: Views) -> Reading:
        words = self._read_task(batch)
        # Each of a value's three anchors gets a third of the width.
        thirds = self.anchored(words).float().reshape(-1, WIDTH // 3)
        anchors = functional.embedding_bag(batch.value_anchors[0], thirds, batch.value_anchors[1])
        values = self.keys.rows(batch.keys) + self.value_marks(batch.value_marks)
        values = values + anchors.view(-1, WIDTH)
        codes, starts = batch.comparisons
        met = functional.embedding_bag(codes, self.comparisons, starts, mode="sum")
        met = self.compared(met * 4).float().view(-1, 2, WIDTH)
        by_group = _sum_by(met[:, 0], batch.groups[batch.compared], len(batch.group_sizes))
        by_view = _sum_by(met[:, 1], batch.owner[batch.compared], len(words))
        values = _normed(values + by_group.index_select(0, batch.groups))
        inner, sizes = self.inner(values).float(), batch.group_sizes[:, None]
        groups = self.group(_sum_by(inner.relu(), batch.groups, len(sizes)) / sizes.sqrt())
        values = _normed(values + self.outer((inner + groups.index_select(0, batch.groups)).relu()))

        state, count = words[:, 0] + by_view, len(words)
        split = values.view(-1, _HEADS, WIDTH // _HEADS)
        logits = (self.query(state).index_select(0, batch.owner).view_as(split) * split).sum(2)
        weights = (logits * (WIDTH / _HEADS) ** -0.5).clamp(max=30).exp()
        total = _sum_by(weights, batch.owner, count) + 1
        found = _sum_by(split * weights[..., None], batch.owner, count) / total[..., None]
        mean = _sum_by(values.relu(), batch.owner, count) / (batch.tensor(batch.sizes)[:, None] + 4)
        state = state + self.sum_up(torch.cat([state, found.flatten(1), mean], 1))
        return Reading(words, values, _normed(state))

    def _read_task(self, batch: Views) -> Tensor:
        words, wholes = self.words.rows((batch.texts, batch.words)).float(), self.whole(batch.known)
        words = spread(words, batch.has_word)
        if self.training and self.word_dropout:
            common = batch.encoder.common
            others = self.words(common[torch.randint(len(common), (_OTHERS,))]).float()
            words = blurred(words, others, self.word_dropout)
        words = words * batch.sighted[:, None, None] + spread(
            self.word_marks(batch.word_marks), batch.has_word
        )
        whole = (wholes * _WHOLE + self.state_marks(batch.state_marks)).float()[:, None]
        calls = self.tools.rows(batch.called) + self.call_marks(batch.call_marks)
        calls = calls + self.given(pool(words, batch.call_anchors))
        tokens = torch.cat([whole, words[:, 1:], spread(calls, batch.has_call)], 1)
        filled = torch.cat([batch.has_word, batch.has_call], 1)
        bias = _by_offset(batch.length, tokens.shape[1], tokens.device)
        bias, tokens = bias + ~filled[:, None, None] * MASKED, gather(tokens, filled)
        for layer in self.layers:
            tokens = layer(tokens, filled, bias)
        return spread(_normed(tokens), filled)[:, : batch.length]


class ToolHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.reader, self.marks = Reader(width), _Marks(TOOL_MARKS + LIKENESS)
        self.named, self.query = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.wanted, self.score = nn.Linear(WIDTH, 2 * WIDTH), _mlp(2 * WIDTH, 1)
        self.critic = _mlp(WIDTH + STATE_MARKS, 1)

    def forward(self, batch: Views) -> tuple[Tensor, Tensor]:
        """[B, N] log-probabilities, in the order of each view's offered tools, and [B] values."""
        reading: Reading = self.reader(batch)
        texts, owner, marks, anchors, filled = batch.offered
        tools = self.reader.tools.rows(texts) + self.marks(marks)
        tools = _normed(
            tools + self.named(pool(reading.words, anchors) * batch.sighted[owner, None])
        )
        found = _attend(self.query(tools), filled, reading.words, batch.has_word)
        scale, shift = self.wanted(reading.state).index_select(0, owner).chunk(2, 1)
        logits = self.score(torch.cat([tools * (1 + scale) + shift, tools * found], 1))[:, 0]
        # The encoder's own guess counts from the start, which leaves less of a wording to memorise.
        guess = _PRIOR * marks[:, -LIKENESS + 1] * batch.state_marks[owner, 0]
        logits = logits + (tools * shift).sum(1) * WIDTH**-0.5 + guess
        # Detached, so that the critic's errors cannot disturb what cloning taught.
        value = self.critic(torch.cat([reading.state.detach(), batch.state_marks], 1))[:, 0]
        return spread(logits, filled, MASKED).log_softmax(1), value.float()


class ArgumentHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.reader, self.slots = Reader(width), _Text(2 * width)
        self.slot_marks, self.constant_marks = _Marks(SLOT_MARKS), _Marks(CONSTANT_MARKS + LIKENESS)
        self.query, self.gate = _mlp(4 * WIDTH, WIDTH), _mlp(2 * WIDTH, WIDTH)
        self.named, self.pair_marks = nn.Linear(WIDTH, WIDTH), _Marks(PAIR_MARKS)
        self.score = nn.Linear(WIDTH, 1)

    def forward(self, batch: Views, menus: Menus) -> Tensor:
        """[S, most options] log-probabilities, for the slots of all menus in turn."""
        reading: Reading = self.reader(batch)
        parts = (
            self.slots.rows(menus.slot_texts) + self.slot_marks(menus.slot_marks),
            self.reader.tools.rows(menus.tools)[menus.owner],
            reading.state[menus.owner],
            pool(reading.words, menus.slot_anchors),
        )
        slots = self.query(torch.cat(parts, 1))
        found = _attend(slots, menus.has_slot, reading.words, batch.has_word)
        gates = (slots + self.gate(torch.cat([slots, found], 1))).index_select(0, menus.slot)
        constants = self.reader.keys.rows(menus.keys) + self.constant_marks(menus.constant_marks)
        constants = _normed(constants + self.named(pool(reading.words, menus.constant_anchors)))
        options = torch.cat([reading.values, constants]).index_select(0, menus.rows)
        options = options + self.pair_marks(menus.pair_marks)
        logits = self.score((options + gates).relu())[:, 0] + (options * gates).sum(1) * WIDTH**-0.5
        return spread(logits, menus.has_option, MASKED).log_softmax(1)


class Network(nn.Module):
    """`width` is the encoder's."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.tool, self.arguments = ToolHead(width), ArgumentHead(width)
        self.wordings = Wordings(width)

    def heads(self) -> dict[str, nn.Module]:
        return {"tool": self.tool, "arguments": self.arguments}

    def set_dropout(self, share: float) -> None:
        for module in self.modules():
            if isinstance(module, _Text):
                module.dropout = share / 2
            elif isinstance(module, Reader):
                module.word_dropout = share


def blurred(words: Tensor, common: Tensor, share: float) -> Tensor:
    """Stands in for other wordings, as a task family has few.

    Each word drifts toward a random one, as far as a synonym might lie. On average a `share` of
    them are replaced outright.
    """
    picks = torch.randint(len(common), (words.shape[:2].numel(),), device=words.device)
    others = common.index_select(0, picks).view_as(words)
    drift, chance = torch.rand(2, *words.shape[:2], 1, device=words.device)
    is_replaced = chance < 2 * share * torch.rand_like(chance[:, :1])
    angle = torch.where(is_replaced, torch.pi / 2, drift.atan())
    return words * angle.cos() + others * angle.sin()


def _by_offset(words: int, tokens: int, device: torch.device) -> Tensor:
    """Attention's bias: among words, the heads look behind, ahead, near and anywhere."""
    places = torch.arange(tokens, device=device)
    is_word = (places > 0) & (places < words)
    offsets = (places - places[:, None]).clamp(-8, 8) * (is_word & is_word[:, None])
    near = (offsets + 1.5).abs(), (offsets - 1.5).abs(), offsets.abs() / 3, offsets * 0.0
    return torch.stack(near) * -0.75


def spread(flat: Tensor, filled: Tensor, padding: float = 0.0) -> Tensor:
    """Lays `flat` out in the places that `filled` marks."""
    laid = flat.new_full((filled.numel(), *flat.shape[1:]), padding, dtype=torch.float32)
    laid.index_copy_(0, filled.flatten().nonzero()[:, 0], flat.float())
    return (
        torch.unflatten(laid, 0, filled.shape)
        if len(laid)
        else laid.view(filled.shape + flat.shape[1:])
    )


def gather(laid: Tensor, filled: Tensor) -> Tensor:
    """The inverse of `spread`."""
    return laid.flatten(0, 1).index_select(0, filled.flatten().nonzero()[:, 0])


def pool(words: Tensor, anchors: Bags) -> Tensor:
    """The mean of each anchor's words, or zeros if it has none."""
    return functional.embedding_bag(anchors[0], words.reshape(-1, WIDTH), anchors[1])


def _attend(queries: Tensor, filled: Tensor, words: Tensor, has_word: Tensor) -> Tensor:
    weights = spread(queries, filled) @ words.mT * WIDTH**-0.5
    return gather(weights.masked_fill(~has_word[:, None], MASKED).softmax(2) @ words, filled)


def _sum_by(rows: Tensor, owners: Tensor, count: int) -> Tensor:
    return rows.new_zeros(count, *rows.shape[1:]).index_add(0, owners, rows)


def _normed(rows: Tensor) -> Tensor:
    return functional.layer_norm(rows.float(), (WIDTH,))


def _mlp(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, outputs))

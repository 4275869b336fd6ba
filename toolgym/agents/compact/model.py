"""The network: a shared encoder, a reader over task and history, a tool head and an argument head.

Shapes: B views, L tokens and calls, N offered tools, S slots, V values, P options, D features.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from toolgym.agents.compact import features
from toolgym.agents.compact.features import Menu, View

WIDTH = 128
MASKED = -1e9
Tokenize = Callable[[str], Sequence[int]]


@dataclass(slots=True)
class Reading:
    """What the heads share. Token 0 sums up the state, and `tools` has a row a tool."""

    tokens: Tensor  # [B, L, D]
    padding: Tensor  # [B, L]
    tools: Tensor


def _mlp(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, WIDTH), nn.GELU(), nn.Linear(WIDTH, outputs))


class Network(nn.Module):
    """No weight belongs to a particular tool or field: each is known by its words."""

    def __init__(self, encoder: Any, start_token: int, unknown_token: int) -> None:
        super().__init__()
        self.encoder = encoder
        # Fixed word vectors keep unseen words comparable with seen ones, and halve a step's time.
        encoder.get_input_embeddings().requires_grad_(False)
        self.word_dropout = 0.0
        self.special_tokens = self._start, self._unknown = start_token, unknown_token
        self.project = nn.Linear(encoder.config.hidden_size, WIDTH)
        self.token_marks = nn.Linear(features.TOKEN_FEATURES, WIDTH)
        self.state_marks = nn.Linear(features.STATE_FEATURES, WIDTH)
        self.calls = nn.Linear(2 * WIDTH + features.CALL_FEATURES, WIDTH)
        self.reader = nn.ModuleList(
            nn.TransformerEncoderLayer(WIDTH, 4, 2 * WIDTH, 0.0, "gelu", batch_first=True)
            for _ in range(2)
        )
        self.tool_query = nn.Linear(2 * WIDTH, WIDTH)
        self.tool_head = _mlp(3 * WIDTH + features.TOOL_FEATURES, 1)
        self.value_head = _mlp(WIDTH, 1)
        self.slot_query = _mlp(4 * WIDTH + features.SLOT_FEATURES, WIDTH)
        self.slot_gate = nn.Linear(2 * WIDTH, WIDTH)
        self.value_key = nn.Linear(4 * WIDTH, WIDTH)
        self.value_marks = nn.Linear(features.VALUE_FEATURES, WIDTH)
        self.pair_marks = nn.Linear(features.PAIR_FEATURES, WIDTH)
        self.pair_head = nn.Linear(WIDTH, 1)

    @property
    def device(self) -> torch.device:
        return self.project.weight.device

    def read(self, views: Sequence[View], tool_tokens: Sequence[Sequence[int]]) -> Reading:
        used = sorted({int(i) for view in views for i in (*view.offered, *view.call_tools)})
        tools = torch.zeros(len(tool_tokens), WIDTH, device=self.device)
        tools[used] = self._phrases([tool_tokens[index] for index in used])

        tasks = {tokens: n for n, tokens in enumerate(dict.fromkeys(v.tokens for v in views))}
        words, padding = self._encode(list(tasks), self.word_dropout if self.training else 0.0)
        rows = self._tensor([tasks[view.tokens] for view in views])
        words, padding = words[rows], padding[rows]
        words = words + self.token_marks(self._padded(view.token_features for view in views))
        state = self.state_marks(self._tensor(np.stack([view.state_features for view in views])))
        tokens = torch.cat([words[:, :1] + state[:, None], words[:, 1:]], 1)

        counts = [len(view.call_tools) for view in views]
        if any(counts):
            made = tools[self._tensor([index for view in views for index in view.call_tools])]
            marks = self._tensor(np.concatenate([view.call_features for view in views]))
            given = self._pool(words, [view.call_anchors for view in views])
            calls = self.calls(torch.cat([made, given, marks], 1))
            tokens = torch.cat([tokens, _rows(calls, counts, 0.0)], 1)
            padding = torch.cat([padding, ~_filled(counts, self.device)], 1)
        for layer in self.reader:
            tokens = layer(tokens, src_key_padding_mask=padding)
        return Reading(tokens, padding, tools)

    def value(self, reading: Reading) -> Tensor:
        # Detached, so that the critic's errors cannot disturb what cloning taught the encoder.
        found: Tensor = self.value_head(reading.tokens[:, 0].detach())[:, 0]
        return found

    def tool_log_probs(self, reading: Reading, views: Sequence[View]) -> Tensor:
        """[B, N], in the order of each view's offered tools."""
        tools = reading.tools[self._padded(view.offered for view in views)]
        state = reading.tokens[:, :1].expand_as(tools)
        found = _attend(self.tool_query(torch.cat([tools, state], 2)), reading)
        marks = self._padded(view.tool_features for view in views)
        logits: Tensor = self.tool_head(torch.cat([tools, tools * state, tools * found, marks], 2))[
            ..., 0
        ]
        offered = _filled([len(view.offered) for view in views], self.device)
        return logits.masked_fill(~offered, MASKED).log_softmax(1)

    def option_log_probs(
        self, reading: Reading, menus: Sequence[Menu], tokenize: Tokenize
    ) -> Tensor:
        """[S, most options], for the slots of all menus in turn."""
        per_slot = [count for menu in menus for count in menu.option_counts]
        if not per_slot:
            return torch.zeros(0, 1, device=self.device)
        texts = [slot.text for menu in menus for slot in menu.slots]
        texts += [key for menu in menus for key in menu.value_keys]
        distinct = {text: n for n, text in enumerate(dict.fromkeys(texts))}
        phrases = self._phrases([tokenize(text) for text in distinct])
        phrases = phrases[self._tensor([distinct[text] for text in texts])]

        sizes = [len(menu.slots) for menu in menus]
        owner = self._tensor(np.repeat(np.arange(len(menus)), sizes))
        slot_parts = [
            phrases[: len(per_slot)],
            reading.tools[self._tensor([menu.tool for menu in menus])][owner],
            reading.tokens[:, 0][owner],
            self._pool(reading.tokens, [menu.slot_anchors for menu in menus]),
            self._tensor(np.concatenate([menu.slot_features for menu in menus])),
        ]
        slots = self.slot_query(torch.cat(slot_parts, 1))
        found = _attend(_rows(slots, sizes, 0.0), reading)[_filled(sizes, self.device)]
        gates = self.slot_gate(torch.cat([slots, found], 1))

        anchors = self._pool(reading.tokens, [menu.value_anchors for menu in menus])
        values = self.value_key(
            torch.cat([phrases[len(per_slot) :], anchors.view(-1, 3 * WIDTH)], 1)
        )
        values = values + self.value_marks(
            self._tensor(np.concatenate([m.value_features for m in menus]))
        )

        starts = accumulate((len(menu.value_keys) for menu in menus), initial=0)
        which = np.concatenate([m.option_values + s for m, s in zip(menus, starts, strict=False)])
        marks = self.pair_marks(self._tensor(np.concatenate([m.option_features for m in menus])))
        options = values.index_select(0, self._tensor(which)) + marks
        gates = gates.index_select(0, self._tensor(np.repeat(np.arange(len(per_slot)), per_slot)))
        logits = self.pair_head(functional.relu(options + gates))[:, 0]
        logits = logits + (options * gates).sum(1) / WIDTH**0.5
        return _rows(logits, per_slot, MASKED).log_softmax(1)

    def by_slot(self, flags: Sequence[Any], menus: Sequence[Menu]) -> Tensor:
        """A flag for each option of each menu, laid out as `option_log_probs` lays them out."""
        per_slot = [count for menu in menus for count in menu.option_counts]
        if not per_slot:
            return torch.zeros(0, 1, dtype=torch.bool, device=self.device)
        return _rows(self._tensor(np.concatenate(flags)), per_slot, False)

    def _encode(self, texts: Sequence[Sequence[int]], dropout: float) -> tuple[Tensor, Tensor]:
        ids = self._padded(np.array([self._start, *text]) for text in texts)
        filled = _filled([len(text) + 1 for text in texts], self.device)
        if dropout:
            ids = ids.masked_fill(
                torch.rand(ids.shape, device=self.device) < dropout, self._unknown
            )
        hidden = self.encoder(input_ids=ids, attention_mask=filled).last_hidden_state
        return self.project(hidden), ~filled

    def _phrases(self, texts: Sequence[Sequence[int]]) -> Tensor:
        hidden, padding = self._encode(texts, 0.0)
        return hidden.masked_fill(padding[..., None], 0).sum(1) / (~padding).sum(1, keepdim=True)

    def _pool(self, tokens: Tensor, anchors: Sequence[Sequence[Sequence[int]]]) -> Tensor:
        """The mean of each anchor's tokens, or zeros if it has none. `anchors[b]` are view b's."""
        length = tokens.shape[1]
        flat = [b * length + t for b, own in enumerate(anchors) for anchor in own for t in anchor]
        starts = list(accumulate((len(anchor) for own in anchors for anchor in own), initial=0))
        return functional.embedding_bag(
            self._tensor(flat), tokens.reshape(-1, WIDTH), self._tensor(starts[:-1]), mode="mean"
        )

    def _padded(self, arrays: Iterable[Any]) -> Tensor:
        return pad_sequence([torch.from_numpy(a) for a in arrays], batch_first=True).to(self.device)

    def _tensor(self, data: Any) -> Tensor:
        array = np.array(data, np.int64) if isinstance(data, list) else data
        return torch.from_numpy(array).to(self.device)


def _filled(counts: Sequence[int], device: torch.device) -> Tensor:
    """[rows, longest]: which places of a padded batch hold something."""
    return torch.arange(max(counts), device=device) < torch.tensor(counts, device=device)[:, None]


def _rows(flat: Tensor, counts: Sequence[int], padding: float) -> Tensor:
    """Cuts `flat` into rows of these lengths, padded to the longest."""
    filled = _filled(counts, flat.device)
    return flat.new_full((*filled.shape, *flat.shape[1:]), padding).index_put((filled,), flat)


def _attend(queries: Tensor, reading: Reading) -> Tensor:
    weights: Tensor = queries @ reading.tokens.transpose(1, 2) / WIDTH**0.5
    return weights.masked_fill(reading.padding[:, None], MASKED).softmax(2) @ reading.tokens

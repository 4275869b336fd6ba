"""Attention for runs of a token tree that are packed into one row, with no padding.

Sampling and training both use it. A token attends to itself and its ancestors, within its layer's
window. Short runs go in blocks, so that the keys of the prompt that they share are read once.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention
from torch.utils.checkpoint import checkpoint
from transformers import AttentionInterface

from toolgym.agents.lm.tree import EMPTY, Path, Run, shared_length
from toolgym.agents.lm.tree_cache import TreeCache

ATTENTION = "toolgym_tree"
_BLOCK_RUNS, _SHORT_RUN, _LONG_RUN = 8, 16, 1024
_KEYS_AT_ONCE = 1 << 17
"""On a GPU, blocks of one size go in one kernel, up to this many keys in all."""
_ALIGNMENT = 16
_Piece = tuple[Path, NDArray[np.bool_]]
"""The nodes that some rows attend to, and a [row, node] mask."""


@dataclass(slots=True)
class _Block:
    """`keys` is [batch, key], and `mask` [batch, row, key]. Without a mask it is plainly causal."""

    rows: int
    keys: Tensor
    mask: Tensor | None = None
    bias: Tensor | None = None


class TreeAttention:
    """For one forward pass. Without a cache, the runs must hold every node, in order."""

    def __init__(
        self,
        runs: Sequence[Run],
        device: torch.device,
        cache: TreeCache | None = None,
        is_batched: bool | None = None,
    ) -> None:
        self._runs, self._device, self._cache = runs, device, cache
        self._is_batched = device.type != "cpu" if is_batched is None else is_batched
        self._plans: dict[int | None, list[_Block]] = {}
        self._nodes = self._tensor(np.concatenate([run.path[run.start :] for run in runs]))
        self.positions = self._tensor(
            np.concatenate([np.arange(r.start, len(r.path)) for r in runs])
        )

    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, **options: Any
    ) -> Tensor:
        """Takes and gives [row, head, width]."""
        query, key = query.to(value.dtype), key.to(value.dtype)
        if self._cache:
            key = self._cache.store((layer, "key"), self._nodes, key)
            value = self._cache.store((layer, "value"), self._nodes, value)
        is_plain = not options["softcap"] and options["sinks"] is None
        blocks = self._plan(options.pop("window"), is_plain)
        parts = (
            torch.split(query, [block.rows for block in blocks]),
            _gathered(key, blocks),
            _gathered(value, blocks),
        )
        attend: Any = _attend
        if not is_plain and torch.is_grad_enabled():
            # With no fused kernel, every block's scores would be kept for the backward pass.
            attend = partial(checkpoint, _attend, use_reentrant=False)
        return torch.cat([attend(*each, **options) for each in zip(blocks, *parts, strict=True)])

    def _plan(self, window: int | None, is_plain: bool) -> list[_Block]:
        if window and all(len(run.path) <= window for run in self._runs):
            window = None
        if window not in self._plans:
            runs, blocks = list(self._runs), []
            if is_plain and not (window or runs[0].start):
                first = runs.pop(0)
                blocks.append(_Block(first.size, self._tensor(first.path[None])))
            pieces = (_piece(group, window) for group in _groups(runs))
            self._plans[window] = [*blocks, *map(self._block, self._batches(pieces))]
        return self._plans[window]

    def _batches(self, pieces: Iterator[_Piece]) -> Iterator[list[_Piece]]:
        for rows, alike in groupby(pieces, lambda piece: len(piece[1])):
            listed, is_small = list(alike), self._is_batched and rows <= _BLOCK_RUNS
            size = max(_KEYS_AT_ONCE // max(len(keys) for keys, _ in listed), 1) if is_small else 1
            yield from (listed[start : start + size] for start in range(0, len(listed), size))

    def _block(self, pieces: list[_Piece]) -> _Block:
        # CUDA's kernel would otherwise copy the mask in each layer, to align it.
        width = -(-max(len(keys) for keys, _ in pieces) // _ALIGNMENT) * _ALIGNMENT
        keys = np.full((len(pieces), width), pieces[0][0][0])
        mask = np.zeros((len(pieces), len(pieces[0][1]), width), bool)
        for index, (nodes, is_visible) in enumerate(pieces):
            keys[index, : len(nodes)], mask[index, :, : len(nodes)] = nodes, is_visible
        return _Block(mask.shape[0] * mask.shape[1], self._tensor(keys), self._tensor(mask))

    def _tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.from_numpy(array).to(self._device)


def _groups(runs: Sequence[Run]) -> Iterator[Sequence[Run]]:
    for is_short, alike in groupby(runs, lambda run: run.size <= _SHORT_RUN):
        listed = list(alike)
        if is_short:
            yield from (listed[n : n + _BLOCK_RUNS] for n in range(0, len(listed), _BLOCK_RUNS))
        for run in () if is_short else listed:
            for start in range(run.start, len(run.path), _LONG_RUN):
                path = run.path[: start + _LONG_RUN]
                yield [Run(path, len(path) - start)]


def _piece(runs: Sequence[Run], window: int | None) -> _Piece:
    """Each run takes the columns that it shares with the one before, and new ones for the rest."""
    parts, columns, count = [], [EMPTY], 0
    for before, run in zip([Run(EMPTY, 0), *runs], runs, strict=False):
        shared = shared_length(before.path, run.path)
        parts.append(run.path[shared:])
        columns.append(np.concatenate([columns[-1][:shared], count + np.arange(len(parts[-1]))]))
        count += len(parts[-1])
    mask, row = np.zeros((sum(run.size for run in runs), count), bool), 0
    for run, run_columns in zip(runs, columns[1:], strict=True):
        is_visible = np.tri(run.size, len(run.path), run.start, bool)
        if window:
            is_visible &= ~np.tri(run.size, len(run.path), run.start - window, bool)
        mask[row : row + run.size, run_columns if runs[1:] else slice(None)] = is_visible
        row += run.size
    is_used = mask.any(0) if window else slice(None)
    return np.concatenate(parts)[is_used], mask[:, is_used]


def _gathered(states: Tensor, blocks: Sequence[_Block]) -> Iterator[Tensor]:
    """Each block's [batch, head, key, width]. One gather has a much cheaper gradient than many."""
    indices = [block.keys.flatten() for block in blocks]
    parts: Any = (states.index_select(0, each) for each in indices)
    if states.requires_grad:
        parts = torch.split(states.index_select(0, torch.cat(indices)), list(map(len, indices)))
    for block, part in zip(blocks, parts, strict=True):
        yield part.unflatten(0, block.keys.shape).transpose(1, 2)


def _attend(
    block: _Block,
    query: Tensor,
    keys: Tensor,
    values: Tensor,
    scale: float | None,
    softcap: float | None,
    sinks: Tensor | None,
) -> Tensor:
    is_plain, (batch, key_heads, _, width) = not softcap and sinks is None, keys.shape
    if block.mask is None and is_plain and query.device.type != "mps":
        queries, is_grouped = query.transpose(0, 1)[None], query.shape[1] > key_heads
        # Of CUDA's lean kernels, only the half-precision one takes fewer heads of keys.
        if is_grouped and query.is_cuda and query.dtype == torch.float32:
            copies = query.shape[1] // key_heads
            keys, values = (each.repeat_interleave(copies, 1) for each in (keys, values))
        output = scaled_dot_product_attention(
            queries,
            keys,
            values,
            is_causal=True,
            scale=scale,
            enable_gqa=keys.shape[1] < query.shape[1],
        )
        return output[0].transpose(0, 1)
    # The heads that share keys become more rows, so that no key is copied for each.
    repeats = query.shape[1] // key_heads
    rows = query.reshape(batch, -1, key_heads, repeats, width).permute(0, 2, 3, 1, 4).flatten(2, 3)
    if block.bias is None:
        mask = block.mask
        if mask is None:
            mask = query.new_ones(1, block.rows, block.rows, dtype=torch.bool).tril()
        bias = torch.zeros_like(mask, dtype=query.dtype).masked_fill_(~mask, -torch.inf)
        block.bias = bias.repeat(1, repeats, 1)[:, None]
    if is_plain:
        output = scaled_dot_product_attention(rows, keys, values, block.bias, scale=scale)
    else:
        scores = (rows @ keys.transpose(2, 3)).float() * (scale or width**-0.5)
        scores = (torch.tanh(scores / softcap) * softcap if softcap else scores) + block.bias
        total = scores.logsumexp(-1, keepdim=True)
        if sinks is not None:  # Each head has a logit that takes weight and gives no value.
            of_rows = sinks.view(key_heads, repeats).repeat_interleave(block.rows // batch, 1)
            total = torch.logaddexp(total, of_rows[None, :, :, None].float())
        output = (scores - total).exp().to(values.dtype) @ values
    by_head = torch.unflatten(output, 2, (repeats, -1))
    return by_head.permute(0, 3, 1, 2, 4).reshape(*query.shape[:2], -1)


def _attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, *_: object, **kwargs: Any
) -> tuple[Tensor, None]:
    attention: TreeAttention = kwargs["tree_attention"]
    kinds = getattr(module.config, "layer_types", None)
    is_sliding = kinds[module.layer_idx] == "sliding_attention" if kinds else True
    window = getattr(module.config, "sliding_window", None) if is_sliding else None
    output = attention.attend(
        module.layer_idx,
        *(states[0].transpose(0, 1) for states in (query, key, value)),
        window=kwargs.get("sliding_window", window),
        scale=kwargs.get("scaling"),
        softcap=kwargs.get("softcap"),
        sinks=kwargs.get("s_aux"),
    )
    return output[None], None


AttentionInterface.register(ATTENTION, _attention)

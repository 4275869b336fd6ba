"""Sequences that begin alike as one tree of tokens, so that the model computes each token once.

All episodes share the tools' prompt, a group shares its task, and most of its replies agree. The
tree is run as one sequence, in which a token sees only its ancestors.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

ATTENTION = "toolgym_tree"
MODEL_TYPES = ("llama", "mistral", "mixtral", "qwen2", "qwen3", "qwen3_moe", "smollm3")
"""Those that are tested to give the same with it."""
ROOT = -1
_BLOCK_NODES, _BLOCK_BRANCHES = 128, 8


class Tree:
    """A node is a number. Its parent's is lower."""

    def __init__(self) -> None:
        self.tokens, self.depths, self._parents = list[int](), list[int](), list[int]()
        self._starts: list[int] = []  # Of the unbroken run of nodes that each is in.
        self._children: dict[tuple[int, int], int] = {}

    def __len__(self) -> int:
        return len(self.tokens)

    def grow(self, parent: int, token: int) -> int:
        node = len(self)
        self.tokens.append(token)
        self._parents.append(parent)
        self.depths.append(0 if parent == ROOT else self.depths[parent] + 1)
        self._starts.append(self._starts[parent] if ROOT < parent == node - 1 else node)
        self._children.setdefault((parent, token), node)
        return node

    def known(self, tokens: Sequence[int]) -> list[int]:
        """The nodes of as many of the first tokens as the tree has."""
        path = [ROOT]
        for token in tokens:
            if (node := self._children.get((path[-1], token))) is None:
                break
            path.append(node)
        return path[1:]

    def add(self, tokens: Sequence[int]) -> list[int]:
        path = self.known(tokens)
        for token in tokens[len(path) :]:
            path.append(self.grow(path[-1] if path else ROOT, token))
        return path

    def blocks(self, nodes: range) -> Iterator[tuple[Tensor, Tensor]]:
        """For each few nodes in turn: all that they see, and which of those each one does."""
        first = nodes.start
        while first < nodes.stop:
            last, branches = first + 1, 1
            while last < min(nodes.stop, first + _BLOCK_NODES):
                if (branches := branches + (self._starts[last] == last)) > _BLOCK_BRANCHES:
                    break
                last += 1
            sees = np.zeros((last - first, last), bool)
            for row, node in enumerate(range(first, last)):
                while node != ROOT:
                    sees[row, self._starts[node] : node + 1] = True
                    node = self._parents[self._starts[node]]
            seen = np.flatnonzero(sees.any(0))
            yield torch.from_numpy(seen), torch.from_numpy(np.ascontiguousarray(sees[:, seen]))
            first = last


class Memory:
    """The keys and values of the nodes that have been computed, by layer."""

    def __init__(self) -> None:
        self._layers: dict[int, Tensor] = {}

    def with_new(self, layer: int, nodes: range, new: Tensor) -> Tensor:
        kept = self._layers.get(layer, new[:0])
        if len(kept) < nodes.stop:
            spare = new.new_empty(nodes.stop * 3 // 2 - len(kept), *new.shape[1:])
            kept = self._layers[layer] = torch.cat([kept, spare])
        kept[nodes.start : nodes.stop] = new
        return kept


class Pass:
    """Some of a tree's nodes on their way through the model. Those before them are in `memory`."""

    def __init__(
        self, tree: Tree, nodes: range, place: torch.device, memory: Memory | None
    ) -> None:
        self._nodes, self._memory = nodes, memory
        self._blocks = [(seen.to(place), sees.to(place)) for seen, sees in tree.blocks(nodes)]
        self._masks: list[Tensor] = []

    def attend(self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
        """Takes [head, node, width], and gives [node, head, width]."""
        heads, _, width = query.shape
        shared, pairs = heads // len(key), torch.stack([key.to(value.dtype), value]).movedim(2, 0)
        if self._memory:
            pairs = self._memory.with_new(layer, self._nodes, pairs)
        self._masks = self._masks or [
            value.new_zeros(sees.shape).masked_fill(~sees, -torch.inf).repeat(shared, 1)
            for _, sees in self._blocks
        ]
        queries = torch.split(query.to(value.dtype), [len(sees) for _, sees in self._blocks], 1)
        found = []
        for (seen, _), mask, own in zip(self._blocks, self._masks, queries, strict=True):
            keys, values = pairs.index_select(0, seen).movedim(0, 2)[:, None]
            # The heads that share keys become more rows, so that no key is copied for each.
            rows = own.reshape(1, len(key), -1, width)
            out = scaled_dot_product_attention(rows, keys, values, mask, scale=scale)
            found.append(out.reshape(heads, -1, width).transpose(0, 1))
        return torch.cat(found)


def _attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, _: object, **given: Any
) -> tuple[Tensor, None]:
    own: Pass = given["tree_pass"]
    return own.attend(module.layer_idx, query[0], key[0], value[0], given["scaling"])[None], None


AttentionInterface.register(ATTENTION, _attention)

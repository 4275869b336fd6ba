"""A prefix tree of tokens, and attention over it, so that shared prefixes are computed once.

All episodes share the tools' prompt, a group shares its task, and most of its replies agree. The
tree is run as one sequence, in which a token attends only to itself and its ancestors.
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
"""The architectures that are tested to give the same results with tree attention as without."""
ROOT = -1
_BLOCK_NODES, _BLOCK_BRANCHES = 128, 8


class TokenTree:
    """A prefix tree. Nodes are numbered in order of creation, so a parent precedes its children."""

    def __init__(self) -> None:
        self.tokens, self.depths, self._parents = list[int](), list[int](), list[int]()
        # For each node, the start of its run: consecutive nodes, each the child of the one before.
        self._run_starts: list[int] = []
        self._children: dict[tuple[int, int], int] = {}

    def __len__(self) -> int:
        return len(self.tokens)

    def add_node(self, parent: int, token: int) -> int:
        node = len(self)
        self.tokens.append(token)
        self._parents.append(parent)
        self.depths.append(0 if parent == ROOT else self.depths[parent] + 1)
        self._run_starts.append(self._run_starts[parent] if ROOT < parent == node - 1 else node)
        self._children.setdefault((parent, token), node)
        return node

    def match_prefix(self, tokens: Sequence[int]) -> list[int]:
        """Returns the nodes of the longest prefix of `tokens` that is in the tree."""
        path = [ROOT]
        for token in tokens:
            if (node := self._children.get((path[-1], token))) is None:
                break
            path.append(node)
        return path[1:]

    def add(self, tokens: Sequence[int]) -> list[int]:
        """Inserts a sequence, and returns the node of each of its tokens."""
        path = self.match_prefix(tokens)
        for token in tokens[len(path) :]:
            path.append(self.add_node(path[-1] if path else ROOT, token))
        return path

    def blocks(self, nodes: range) -> Iterator[tuple[Tensor, Tensor]]:
        """Splits `nodes` into small blocks, so that attention skips unrelated branches.

        For each block, it yields the nodes that the block attends to, and a [block, those nodes]
        mask.
        """
        first = nodes.start
        while first < nodes.stop:
            last, branches = first + 1, 1
            while last < min(nodes.stop, first + _BLOCK_NODES):
                if (branches := branches + (self._run_starts[last] == last)) > _BLOCK_BRANCHES:
                    break
                last += 1
            mask = np.zeros((last - first, last), bool)
            for row, node in enumerate(range(first, last)):
                while node != ROOT:
                    mask[row, self._run_starts[node] : node + 1] = True
                    node = self._parents[self._run_starts[node]]
            key_nodes = np.flatnonzero(mask.any(0))
            is_visible = np.ascontiguousarray(mask[:, key_nodes])
            yield torch.from_numpy(key_nodes), torch.from_numpy(is_visible)
            first = last


class KVCache:
    """The keys and values of the nodes that have been computed, by layer."""

    def __init__(self) -> None:
        self._layers: dict[int, Tensor] = {}

    def update(self, layer: int, nodes: range, keys_values: Tensor) -> Tensor:
        """Stores the keys and values of `nodes`, and returns the layer's whole buffer."""
        buffer = self._layers.get(layer, keys_values[:0])
        if len(buffer) < nodes.stop:
            spare = keys_values.new_empty(nodes.stop * 3 // 2 - len(buffer), *keys_values.shape[1:])
            buffer = self._layers[layer] = torch.cat([buffer, spare])
        buffer[nodes.start : nodes.stop] = keys_values
        return buffer


class TreeAttention:
    """Attention for one forward pass over `nodes`. Earlier nodes must be in `kv_cache`."""

    def __init__(
        self, tree: TokenTree, nodes: range, device: torch.device, kv_cache: KVCache | None
    ) -> None:
        self._nodes, self._kv_cache = nodes, kv_cache
        self._blocks = [
            (key_nodes.to(device), is_visible.to(device))
            for key_nodes, is_visible in tree.blocks(nodes)
        ]
        self._masks: list[Tensor] = []

    def attend(self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
        """Takes [head, node, width], and gives [node, head, width]."""
        heads, _, width = query.shape
        heads_per_key = heads // len(key)
        keys_values = torch.stack([key.to(value.dtype), value]).movedim(2, 0)
        if self._kv_cache:
            keys_values = self._kv_cache.update(layer, self._nodes, keys_values)
        self._masks = self._masks or [
            value.new_zeros(is_visible.shape)
            .masked_fill(~is_visible, -torch.inf)
            .repeat(heads_per_key, 1)
            for _, is_visible in self._blocks
        ]
        block_sizes = [len(is_visible) for _, is_visible in self._blocks]
        queries = torch.split(query.to(value.dtype), block_sizes, 1)
        outputs = []
        for (key_nodes, _), mask, block_query in zip(
            self._blocks, self._masks, queries, strict=True
        ):
            keys, values = keys_values.index_select(0, key_nodes).movedim(0, 2)[:, None]
            # The heads that share keys become more rows, so that no key is copied for each.
            rows = block_query.reshape(1, len(key), -1, width)
            output = scaled_dot_product_attention(rows, keys, values, mask, scale=scale)
            outputs.append(output.reshape(heads, -1, width).transpose(0, 1))
        return torch.cat(outputs)


def _attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, _: object, **kwargs: Any
) -> tuple[Tensor, None]:
    attention: TreeAttention = kwargs["tree_attention"]
    output = attention.attend(module.layer_idx, query[0], key[0], value[0], kwargs["scaling"])
    return output[None], None


AttentionInterface.register(ATTENTION, _attention)

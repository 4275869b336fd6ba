"""The `ModelRunner` that runs sequences as a tree of tokens, packed into one row."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import Tensor

from toolgym.agents.lm.attention import ATTENTION, KVCache, TreeAttention
from toolgym.agents.lm.budgets import Budgets
from toolgym.agents.lm.runner import ForwardPass, forward_at
from toolgym.agents.lm.sampling import Decoding, Sampler, TreeSampler
from toolgym.agents.lm.trajectory import Segment
from toolgym.agents.lm.tree import Run, TokenTree
from toolgym.learning.devices import Device

_LAYER_TYPES = {"full_attention", "sliding_attention"}
_PROBE = [list(range(3, 15)), [3, 4, 5, *range(20, 26)]]


class TreeRunner:
    """The network must have tree attention, which `install_tree_attention` gives it."""

    def __init__(self, network: Any, device: Device, budgets: Budgets) -> None:
        self._network, self._device, self._budgets = network, device, budgets

    def microbatches(self, episodes: Sequence[Sequence[Segment]]) -> Iterator[list[int]]:
        tree, indices, size = TokenTree(), list[int](), 0.0
        for index, segments in enumerate(episodes):
            size += self._add(tree, segments)
            if indices and size > self._budgets.pass_tokens:
                yield indices
                indices, size = [], self._add(tree := TokenTree(), segments)
            indices.append(index)
        if indices:
            yield indices

    def forward(self, segments: Sequence[Segment], **options: Any) -> ForwardPass:
        return _packed(self._network, self._device, segments, **options)[0]

    def sampler(self, decoding: Decoding) -> Sampler:
        return TreeSampler(self._extend_cache, decoding, self._budgets)

    def _add(self, tree: TokenTree, segments: Sequence[Segment]) -> float:
        budgets, runs = self._budgets, [tree.add(each.inputs) for each in segments]
        scored = sum(len(each.positions) for each in segments)
        shared = sum(run.start for run in runs if run.size)
        new = sum(run.size for run in runs)
        return new + budgets.logits_weight * min(scored, new) + budgets.context_weight * shared

    def _extend_cache(
        self, runs: Sequence[Run], tokens: list[int], rows: list[int], cache: KVCache
    ) -> Tensor:
        attention = TreeAttention(runs, self._device.torch_device, cache)
        return forward_at(self._network, self._device, tokens, rows, **_inputs(attention))


def install_tree_attention(network: Any, device: Device) -> int | None:
    """Returns the bytes of a token's keys and values. With None, the network is as it was.

    A recurrent or convolutional layer would read across the packed runs, and some architectures
    have attention of their own. So it is tried on a small tree.
    """
    sizes, original = network.config.get_text_config(), network.config._attn_implementation
    if not _LAYER_TYPES.issuperset(getattr(sizes, "layer_types", None) or ()):
        return None
    segments = [Segment(tokens, [len(tokens) - 1]) for tokens in _PROBE]
    with torch.no_grad():
        inputs = segments[-1].inputs
        expected = forward_at(network, device, inputs, [len(inputs) - 1])[0].float()
        try:
            network.set_attn_implementation(ATTENTION)
            output, attention = _packed(network, device, segments)
            error = (output.logits[-1].float() - expected).norm() / expected.norm()
            has_all = len(attention.bytes_per_token) == sizes.num_hidden_layers
            if has_all and error < (0.1 if device.bf16 else 1e-3):
                return sum(attention.bytes_per_token.values())
        except (AttributeError, LookupError, RuntimeError, TypeError, ValueError):
            pass
    network.set_attn_implementation(original)
    return None


def _packed(
    network: Any, device: Device, segments: Sequence[Segment], **options: Any
) -> tuple[ForwardPass, TreeAttention]:
    tree, runs, tokens, nodes = TokenTree(), list[Run](), list[int](), list[int]()
    for segment in segments:
        run = tree.add(inputs := segment.inputs)
        runs += [run] if run.size else []
        tokens += inputs[run.start :]
        nodes += run.path[[position - 1 for position in segment.positions]].tolist()
    attention = TreeAttention(runs, device.torch_device)
    return ForwardPass.of(
        network, device, [tokens], nodes, **options, **_inputs(attention)
    ), attention


def _inputs(attention: TreeAttention) -> dict[str, Any]:
    return {"position_ids": attention.positions[None], "tree_attention": attention}

"""The `ModelRunner` that runs sequences as a tree of tokens, packed into one row."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import Tensor

from toolgym.agents.lm import recurrence
from toolgym.agents.lm.attention import ATTENTION, TreeAttention
from toolgym.agents.lm.budgets import Budgets, CacheSizes
from toolgym.agents.lm.runner import ForwardPass, forward_at
from toolgym.agents.lm.sampling import Decoding, Sampler, TreeSampler
from toolgym.agents.lm.trajectory import Segment
from toolgym.agents.lm.tree import Run, TokenTree
from toolgym.agents.lm.tree_cache import TreeCache
from toolgym.learning.devices import Device

_MIXING = {"full_attention", "sliding_attention", "linear_attention", "conv", "hybrid"}
_FEED_FORWARD = {"mlp", "moe"}
_PROBE = [list(range(3, 15)), [*range(3, 11), 20, 21, 22]]


class TreeRunner:
    """The network must have been through `install_tree_layers`."""

    def __init__(self, network: Any, device: Device, budgets: Budgets) -> None:
        self._passes, self._budgets = _Passes(network, device), budgets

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
        return self._passes.packed(segments, **options)

    def sampler(self, decoding: Decoding) -> Sampler:
        return TreeSampler(self._passes.cached, decoding, self._budgets)

    def _add(self, tree: TokenTree, segments: Sequence[Segment]) -> float:
        budgets, runs = self._budgets, [tree.add(each.inputs) for each in segments]
        scored = sum(len(each.positions) for each in segments)
        shared = sum(run.start for run in runs if run.size)
        new = sum(run.size for run in runs)
        size = new + budgets.run_weight * sum(run.size > 0 for run in runs)
        return size + budgets.logits_weight * min(scored, new) + budgets.context_weight * shared


class _Passes:
    def __init__(self, network: Any, device: Device) -> None:
        self._network, self._device = network, device
        self._is_recurrent = bool(recurrence.recurrent_layers(network))

    def packed(self, segments: Sequence[Segment], **options: Any) -> ForwardPass:
        tree, runs, tokens, nodes = TokenTree(), list[Run](), list[int](), list[int]()
        for segment in segments:
            run = tree.add(inputs := segment.inputs)
            runs += [run] if run.size else []
            tokens += inputs[run.start :]
            nodes += run.path[[position - 1 for position in segment.positions]].tolist()
        options |= self._inputs(runs, None)
        return ForwardPass.of(self._network, self._device, [tokens], nodes, **options)

    def cached(
        self, runs: Sequence[Run], tokens: list[int], rows: list[int], cache: TreeCache
    ) -> Tensor:
        return forward_at(self._network, self._device, tokens, rows, **self._inputs(runs, cache))

    def _inputs(self, runs: Sequence[Run], cache: TreeCache | None) -> dict[str, Any]:
        place = self._device.torch_device
        attention = TreeAttention(runs, place, cache)
        inputs = {"position_ids": attention.positions[None], "tree_attention": attention}
        if self._is_recurrent:
            inputs["tree_recurrence"] = recurrence.TreeRecurrence(runs, place, cache)
        return inputs


@torch.no_grad()
def install_tree_layers(network: Any, device: Device) -> CacheSizes | None:
    """With None, the network is as it was.

    Some architectures mix tokens in a way of their own, so it is tried on a small tree.
    """
    sizes, original = network.config.get_text_config(), network.config._attn_implementation
    kinds = getattr(sizes, "layer_types", None) or ["full_attention"] * sizes.num_hidden_layers
    if not (_MIXING | _FEED_FORWARD).issuperset(kinds):
        return None
    tokens = _PROBE[-1]
    expected = forward_at(network, device, tokens, [*range(len(tokens) - 3, len(tokens))]).float()
    try:
        network.set_attn_implementation(ATTENTION)
        with recurrence.installed(network):
            logits, cache = _probe(_Passes(network, device))
            error = (logits.float() - expected).flatten(1).norm(dim=1).max() / expected.norm()
            is_right = error < (0.1 if device.bf16 else 1e-3)
            for layer in recurrence.recurrent_layers(network)[:1]:
                hidden = torch.ones(1, 3, sizes.hidden_size, device=device.torch_device)
                with device.autocast():
                    is_right &= recurrence.reads_its_state(layer, hidden.to(network.dtype))
            if not (is_right and len(cache.layers) == sum(kind in _MIXING for kind in kinds)):
                raise ValueError("The layers do not follow the tree.")
    except (AttributeError, LookupError, RuntimeError, TypeError, ValueError):
        network.set_attn_implementation(original)
        return None
    return CacheSizes(cache.bytes_per_node, cache.bytes_per_state)


def _probe(passes: _Passes) -> tuple[Tensor, TreeCache]:
    """The logits of the second sequence's last three tokens, as trained and as sampled."""
    first, second = _PROBE
    ends = [*range(len(second) - 2, len(second) + 1)]
    trained = passes.packed([Segment([*first, 0], [len(first)]), Segment([*second, 0], ends)])
    tree, cache, sampled = TokenTree(), TreeCache(0), []
    for tokens, rows in ((first, [0]), (second[:-1], [0, 1]), (second, [0])):
        run, cache.extent = tree.add(tokens), tree.extent
        sampled.append(passes.cached([run], tokens[run.start :], rows, cache))
    return torch.stack([trained.logits[trained.rows[1:]], torch.cat(sampled[1:])]), cache

"""A `ModelRunner` that computes shared prefixes once, by running sequences as a tree of tokens."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

import torch
from torch import Tensor

from toolgym.agents.lm.runner import ForwardPass, Generate, Sequences, forward_at
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.tree import ATTENTION, MODEL_TYPES, ROOT, KVCache, TokenTree, TreeAttention
from toolgym.errors import ToolgymError
from toolgym.learning.devices import Device

_PREFILL_NODES = 1024


def should_share_prefixes(
    config: LanguageTraining, model_config: Any, max_context: int, device: Device
) -> bool:
    """Resolves `share_prefixes`, and raises if it is "yes" for a model that cannot share them."""
    setting, window = config.share_prefixes, getattr(model_config, "sliding_window", None)
    is_supported = model_config.model_type in MODEL_TYPES and (window or max_context) >= max_context
    if setting == "yes" and not is_supported:
        raise ToolgymError(
            "--share-prefixes needs a model with no sliding window within --episode-tokens, of "
            f"one of these types: {', '.join(MODEL_TYPES)}."
        )
    return setting == "yes" or (
        setting == "auto" and is_supported and device.torch_device.type == "cpu"
    )


class TreeRunner:
    """It switches the network to tree attention, which only this runner can then drive."""

    def __init__(self, network: Any, device: Device, max_pass_tokens: int) -> None:
        self._network, self._device, self._max_pass_tokens = network, device, max_pass_tokens
        network.set_attn_implementation(ATTENTION)

    def microbatches(self, sequences: Sequences) -> Iterator[list[int]]:
        tree, indices = TokenTree(), list[int]()
        for index, tokens in enumerate(sequences):
            size = len(tree) + len(tokens) - len(tree.match_prefix(tokens))
            if indices and size > self._max_pass_tokens:
                yield indices
                tree, indices = TokenTree(), []
            tree.add(tokens)
            indices.append(index)
        if indices:
            yield indices

    def forward(self, sequences: Sequences, positions: Sequences, **options: Any) -> ForwardPass:
        tree, nodes = TokenTree(), list[int]()
        for tokens, wanted in zip(sequences, positions, strict=True):
            path = tree.add(tokens)
            nodes += [path[position] for position in wanted]
        options |= self._tree_inputs(tree, range(len(tree)), kv_cache=None)
        return forward_at(self._network, self._device, tree.tokens, nodes, **options)

    def generator(
        self, stop_ids: Collection[int], max_new_tokens: int, temperature: float
    ) -> Generate:
        # The tree and its cache outlive a call, so a later turn computes only its new tokens.
        return partial(
            self._generate,
            tree=TokenTree(),
            kv_cache=KVCache(),
            stop_ids=stop_ids,
            max_new_tokens=max_new_tokens,
            temperature=temperature,
        )

    @torch.inference_mode()
    def _generate(
        self,
        prompts: Sequences,
        *,
        tree: TokenTree,
        kv_cache: KVCache,
        stop_ids: Collection[int],
        max_new_tokens: int,
        temperature: float,
    ) -> list[list[int]]:
        replies: list[list[int]] = [[] for _ in prompts]
        first_new = len(tree)
        # Each unfinished reply has a tip: its next input token, after that token's parent node.
        tips = {
            index: ([ROOT, *tree.add(prompt[:-1])][-1], prompt[-1])
            for index, prompt in enumerate(prompts)
        }
        # Autocast is held open, so that each weight is cast once.
        with self._device.autocast():
            for start in range(first_new, len(tree), _PREFILL_NODES):
                chunk = range(start, min(start + _PREFILL_NODES, len(tree)))
                self._extend_cache(tree, chunk, kv_cache, logits_to_keep=1)
            while tips:
                first_new = len(tree)
                nodes = {tip: tree.add_node(*tip) for tip in dict.fromkeys(tips.values())}
                logits = self._extend_cache(tree, range(first_new, len(tree)), kv_cache)
                rows = [nodes[tip] - first_new for tip in tips.values()]
                tokens = _sample_tokens(logits, rows, temperature)
                for index, token in zip(list(tips), tokens, strict=True):
                    replies[index].append(token)
                    tips[index] = nodes[tips[index]], token
                    if token in stop_ids or len(replies[index]) == max_new_tokens:
                        del tips[index]
        return replies

    def _extend_cache(
        self, tree: TokenTree, nodes: range, kv_cache: KVCache, logits_to_keep: int = 0
    ) -> Tensor:
        """Runs `nodes` and returns the logits of the last `logits_to_keep`, or with 0 of all."""
        input_ids = torch.tensor(
            [tree.tokens[nodes.start : nodes.stop]], device=self._device.torch_device
        )
        logits: Tensor = self._network(
            input_ids=input_ids,
            use_cache=False,
            logits_to_keep=logits_to_keep,
            **self._tree_inputs(tree, nodes, kv_cache),
        ).logits[0]
        return logits

    def _tree_inputs(
        self, tree: TokenTree, nodes: range, kv_cache: KVCache | None
    ) -> dict[str, Any]:
        device = self._device.torch_device
        return {
            "position_ids": torch.tensor([tree.depths[nodes.start : nodes.stop]], device=device),
            "tree_attention": TreeAttention(tree, nodes, device, kv_cache),
        }


def _sample_tokens(logits: Tensor, rows: list[int], temperature: float) -> list[int]:
    """Draws a token for each of `rows` by inverse CDF, which on a CPU beats `multinomial`."""
    if not temperature:
        return logits.argmax(-1)[rows].tolist()
    cdf = (logits.float() / temperature).softmax(-1).cumsum(-1)[rows]
    draws = torch.rand(len(rows), 1, device=cdf.device) * cdf[:, -1:]
    return torch.searchsorted(cdf, draws).flatten().tolist()

"""Samples replies as tokens, for many episodes at once. A temperature of 0 takes the likeliest."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from toolgym.agents.lm.model import Model
from toolgym.agents.lm.tree import ROOT, Memory, Tree

Sampler = Callable[[Sequence[Sequence[int]]], list[list[int]]]
"""From prompts to replies. One that ends in no stop token was cut off."""
_PROMPT_NODES = 1024


def sampler(model: Model, most: int, temperature: float) -> Sampler:
    """It may remember what it has computed, so make a new one when the weights change."""
    model.network.eval()
    if model.shares_prefixes:
        return partial(_on_a_tree, model, most, temperature, Tree(), Memory())
    return partial(_by_generate, model, most, temperature)


@torch.inference_mode()
def _on_a_tree(
    model: Model,
    most: int,
    temperature: float,
    tree: Tree,
    memory: Memory,
    prompts: Sequence[Sequence[int]],
) -> list[list[int]]:
    replies: list[list[int]] = [[] for _ in prompts]
    first = len(tree)
    tips = {n: ([ROOT, *tree.add(own[:-1])][-1], own[-1]) for n, own in enumerate(prompts)}
    # Autocast is held open, so that each weight is cast once.
    with model.device.autocast():
        for start in range(first, len(tree), _PROMPT_NODES):
            model.run(tree, range(start, min(start + _PROMPT_NODES, len(tree))), 1, memory)
        while tips:
            first = len(tree)
            nodes = {tip: tree.grow(*tip) for tip in dict.fromkeys(tips.values())}
            logits = model.run(tree, range(first, len(tree)), 0, memory).logits[0]
            rows = [nodes[tip] - first for tip in tips.values()]
            for n, token in zip(list(tips), _drawn(logits, rows, temperature), strict=True):
                replies[n].append(token)
                tips[n] = nodes[tips[n]], token
                if token in model.template.stops or len(replies[n]) == most:
                    del tips[n]
    return replies


def _drawn(logits: Tensor, rows: list[int], temperature: float) -> list[int]:
    """By the inverse of the cumulative odds, which on a CPU is far faster than `multinomial`."""
    if not temperature:
        return logits.argmax(-1)[rows].tolist()
    sums = (logits.float() / temperature).softmax(-1).cumsum(-1)[rows]
    draws = torch.rand(len(rows), 1, device=sums.device) * sums[:, -1:]
    return torch.searchsorted(sums, draws).flatten().tolist()


@torch.no_grad()
def _by_generate(
    model: Model, most: int, temperature: float, prompts: Sequence[Sequence[int]]
) -> list[list[int]]:
    stops, width = sorted(model.template.stops), max(map(len, prompts))
    if len(prompts) > 1 and len(prompts) * (width + most) > model.config.cache_tokens:
        halves = prompts[: len(prompts) // 2], prompts[len(prompts) // 2 :]
        return [own for half in halves for own in _by_generate(model, most, temperature, half)]
    rows = [torch.tensor(own, device=model.device.place) for own in prompts]
    drawing = {"do_sample": True, "temperature": temperature, "top_k": 0} if temperature else {}
    with model.device.autocast():
        out = model.network.generate(
            input_ids=pad_sequence(rows, True, stops[0], "left"),
            attention_mask=pad_sequence(list(map(torch.ones_like, rows)), True, 0, "left"),
            max_new_tokens=most,
            eos_token_id=stops,
            pad_token_id=stops[0],
            use_cache=True,
            **drawing,
        )
    return [
        own[: len(list(takewhile(lambda token: token not in stops, own))) + 1]
        for own in out[:, width:].tolist()
    ]

"""Samples many episodes' replies at once. Each goes on as soon as its own turn is ready."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

import torch
from torch import Tensor

from toolgym.agents.lm.budgets import Budgets, is_out_of_memory
from toolgym.agents.lm.tree import EMPTY, Path, Run, TokenTree
from toolgym.agents.lm.tree_cache import TreeCache

Forward = Callable[[Sequence[Run], list[int], list[int], TreeCache], Tensor]
"""Takes runs, their tokens and some rows, and gives those rows' logits."""
_CDF_UNITS = 2.0**50


class Decoding(NamedTuple):
    """A temperature of 0 decodes greedily."""

    stop_ids: Collection[int]
    max_new_tokens: int
    temperature: float


class Reply(NamedTuple):
    """One that does not end in a stop token was cut. `log_probs` may be empty."""

    tokens: list[int]
    log_probs: list[float]


class Sampler(Protocol):
    """It may cache keys and values, so make a new one whenever the weights change."""

    def ask(self, key: int, context: Sequence[int], rng: Random) -> None:
        """Begins a reply for the episode `key`, whose last reply is complete."""

    def end(self, key: int) -> None:
        """Forgets an episode."""

    def replies(self) -> dict[int, Reply]:
        """Samples until some replies are complete. It is empty only if none was asked for."""


@dataclass(slots=True)
class _Stream:
    """`tokens` end with the reply so far. `path` has the nodes of those that are in the cache."""

    tokens: list[int]
    rng: Random
    path: Path
    reply: Reply = field(default_factory=lambda: Reply([], []))


class TreeSampler:
    """One forward pass has the next token of each reply, and some tokens of new contexts.

    When the cache is full, the last episodes give up their part of it, and read it again later.
    """

    def __init__(self, forward: Forward, decoding: Decoding, budgets: Budgets) -> None:
        self._forward, self._decoding, self._budgets = forward, decoding, budgets
        self._active: dict[int, _Stream] = {}
        self._resting: dict[int, _Stream] = {}
        self._empty_cache()

    def ask(self, key: int, context: Sequence[int], rng: Random) -> None:
        stream = self._active[key] = _Stream(list(context), rng, EMPTY)
        if earlier := self._resting.pop(key, None):
            pairs = zip(earlier.tokens[: len(earlier.path)], context[:-1], strict=False)
            differing = (n for n, (old, new) in enumerate(pairs) if old != new)
            kept = next(differing, min(len(earlier.path), len(context) - 1))
            self._tree.release(earlier.path[kept:])
            stream.path = earlier.path[:kept]

    def end(self, key: int) -> None:
        if stream := self._resting.pop(key, None):
            self._evict(stream)

    @torch.no_grad()
    def replies(self) -> dict[int, Reply]:
        complete: dict[int, Reply] = {}
        while self._active and not complete:
            try:
                complete = self._step()
                continue
            except RuntimeError as error:
                if not (is_out_of_memory(error) and self._budgets.shrink_cache(len(self._tree))):
                    raise
            self._empty_cache()  # Outside the handler, whose traceback holds the tensors.
        return complete

    def _empty_cache(self) -> None:
        self._tree, self._cache = TokenTree(), TreeCache(self._budgets.cache_tokens)
        for stream in (*self._active.values(), *self._resting.values()):
            stream.path = EMPTY

    def _step(self) -> dict[int, Reply]:
        scheduled, ready = self._schedule()
        # Replies' next tokens go first, so that they fall into the same blocks.
        scheduled.sort(key=lambda each: each[0].size > 1)
        tokens, row_of = list[int](), dict[int, int]()
        for run, new_tokens in scheduled:
            tokens += new_tokens
            row_of[int(run.path[-1])] = len(tokens) - 1
        tips = [int(self._active[key].path[-1]) for key in ready]
        index_of = {node: index for index, node in enumerate(dict.fromkeys(tips))}
        self._cache.extent = self._tree.extent
        runs, rows = [run for run, _ in scheduled], [row_of[node] for node in index_of] or [0]
        logits = self._forward(runs, tokens, rows, self._cache)
        return self._take(ready, logits[[index_of[node] for node in tips]]) if ready else {}

    def _schedule(self) -> tuple[list[tuple[Run, list[int]]], list[int]]:
        """The new runs with their tokens, and the episodes whose next token they give."""
        scheduled, ready, tips = list[tuple[Run, list[int]]](), list[int](), set[int]()
        keys, tree, prefill = sorted(self._active), self._tree, self._budgets.prefill_tokens
        for place, key in enumerate(keys):
            stream = self._active[key]
            unread = stream.tokens[len(stream.path) :]
            known = tree.matches(stream.path, unread)
            if len(known) == len(unread) and known[-1] not in tips:
                known.pop()  # Only this pass's nodes have logits.
            missing = unread[len(known) :]
            new_tokens = missing[: max(prefill, len(missing) == 1)]
            if missing and not (
                new_tokens and self._has_room(stream, len(missing), keys[place + 1 :], place)
            ):
                continue
            # Making room may have freed some of the nodes that were matched.
            if known != tree.matches(stream.path, unread[: len(known)]):
                return self._schedule() if not scheduled else (scheduled, ready)
            stream.path, prefill = (
                tree.extend(stream.path, known, new_tokens),
                max(prefill - len(new_tokens), 0),
            )
            if new_tokens:
                scheduled.append((Run(stream.path, len(new_tokens)), new_tokens))
                tips.add(int(stream.path[-1]))
            if len(stream.path) == len(stream.tokens):
                ready.append(key)
        return scheduled, ready

    def _has_room(self, stream: _Stream, count: int, later: list[int], place: int) -> bool:
        capacity = self._budgets.cache_tokens
        if place and not len(stream.path):
            # It would only be put out again, unless the episodes before it have room to go on.
            return len(self._tree) + count + place * self._decoding.max_new_tokens <= capacity
        victims = [*self._resting.values(), *map(self._active.__getitem__, later)]
        while victims and len(self._tree) + count > capacity:
            self._evict(victims.pop())
        return not place or len(self._tree) + count <= capacity

    def _evict(self, stream: _Stream) -> None:
        self._tree.release(stream.path)
        stream.path = EMPTY

    def _take(self, keys: list[int], logits: Tensor) -> dict[int, Reply]:
        stop_ids, max_new_tokens, temperature = self._decoding
        draws = [self._active[key].rng.random() for key in keys]
        complete = {}
        for key, token, log_prob in zip(keys, *_sampled(logits, draws, temperature), strict=True):
            stream = self._active[key]
            stream.tokens.append(token)
            stream.reply.tokens.append(token)
            stream.reply.log_probs.append(log_prob)
            if token in stop_ids or len(stream.reply.tokens) == max_new_tokens:
                self._resting[key], complete[key] = self._active.pop(key), stream.reply
        return complete


def _sampled(
    logits: Tensor, draws: list[float], temperature: float
) -> tuple[list[int], list[float]]:
    """By inverse CDF from each episode's own draws, so that no reply depends on its batch."""
    log_probs = (logits.float() / (temperature or 1)).log_softmax(-1)
    if temperature:
        # CUDA's running sums of floats vary by chance, and a split model's processes must agree.
        cdf = (log_probs.exp() * _CDF_UNITS).long().cumsum(-1)
        thresholds = (log_probs.new_tensor(draws)[:, None] * cdf[:, -1:]).long()
        tokens = torch.searchsorted(cdf, thresholds.minimum(cdf[:, -1:] - 1), right=True)
    else:
        tokens = log_probs.argmax(-1, keepdim=True)
    return tokens.flatten().tolist(), log_probs.gather(1, tokens).flatten().tolist()

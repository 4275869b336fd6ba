"""Views and menus as tensors, with the encoder's reading of their texts.

Shapes: B views, L words, N offered tools, V values, S slots, P options.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from toolgym.agents.compact.encoder import Encoder, Phrase
from toolgym.agents.compact.features import Anchors, Ints, Menu, View
from toolgym.env.discrete.features import SHARED_WORDS

Bags = tuple[Tensor, Tensor]
"""Flat indices, and where each bag starts among them."""
LIKENESS = 6


class _Joined:
    def __init__(self, encoder: Encoder) -> None:
        self.encoder, self.device = encoder, encoder.model.device

    def tensor(self, data: Any) -> Tensor:
        array = np.array(data, np.int64) if isinstance(data, list) else data
        return torch.from_numpy(array).to(self.device)

    def joined(self, arrays: Iterable[Any]) -> Tensor:
        return self.tensor(np.concatenate(list(arrays)))

    def owners(self, counts: Sequence[int] | Ints) -> Tensor:
        return self.tensor(np.repeat(np.arange(len(counts)), counts))

    def filled(self, counts: Sequence[int]) -> Tensor:
        """[rows, longest]: which places of a padded batch hold something."""
        return self.tensor(np.arange(max(counts)) < np.array(counts)[:, None])

    def bags(self, anchors: Sequence[Anchors], length: int) -> Bags:
        places = [own.places + row * length for row, own in enumerate(anchors)]
        return self.joined(places), self.tensor(_starts(np.concatenate([a.sizes for a in anchors])))

    def phrases(self, phrases: Sequence[Phrase]) -> tuple[Tensor, Tensor]:
        """The distinct phrases' vectors, and each phrase's row among them."""
        rows = {phrase: row for row, phrase in enumerate(dict.fromkeys([("", None), *phrases]))}
        return self.encoder.phrases(list(rows)), self.tensor([rows[phrase] for phrase in phrases])


class Views(_Joined):
    """`tool_texts` has an entry for each of the env's tools.

    The first `blind` views hide the task's own words. That leaves the nearest known wording,
    and the marks.
    """

    def __init__(
        self,
        encoder: Encoder,
        views: Sequence[View],
        tool_texts: Sequence[Phrase],
        blind: int,
        recall: Callable[[Tensor, Tensor], Tensor],
    ) -> None:
        super().__init__(encoder)
        self.sighted = (torch.arange(len(views), device=self.device) >= blind).float()
        self.views, self.tool_texts = views, tool_texts
        texts = dict.fromkeys(text for view in views for text in view.words)
        rows = {text: row for row, text in enumerate(texts)}
        self.texts = encoder.phrases([(text, None) for text in texts])[:, : encoder.width]
        self.has_word = self.filled([len(view.words) for view in views])
        self.length = self.has_word.shape[1]
        self.words = self.tensor([rows[text] for view in views for text in view.words])
        holds = np.zeros((len(views), len(texts)), np.float32)
        for row, view in zip(holds, views, strict=True):
            row[[rows[text] for text in view.words[1:]]] = 1
        self._holds = self.tensor(holds)
        self._is_sentence = self.tensor(np.array([" " in text for text in texts]))
        sentences = self._holds * self._is_sentence
        self.wholes = sentences @ self.texts / sentences.sum(1, keepdim=True).clamp(min=1)
        self.told = self.tensor([view.told for view in views])
        self.known = recall(self.wholes, self.told)
        self.word_marks = self.joined(view.word_marks for view in views)
        self.state_marks = self.tensor(np.stack([view.state_marks for view in views]))

        self.has_call = self.filled([len(view.call_tools) for view in views])
        self.called = self.phrases([tool_texts[i] for view in views for i in view.call_tools])
        self.call_marks = self.joined(view.call_marks for view in views)
        self.call_anchors = self.bags([view.call_anchors for view in views], self.length)

        self.sizes = [len(view.keys) for view in views]
        self.owner = self.owners(self.sizes)
        self.keys = self.phrases([key for view in views for key in view.keys])
        marks = self.joined(view.value_marks for view in views)
        self.value_marks = torch.cat([marks, self.likeness(self.keys, self.owner)], 1)
        places, starts = self.bags([view.value_anchors for view in views], self.length)
        sizes = np.concatenate([view.value_anchors.sizes for view in views])
        self.value_anchors = 3 * places + self.owners(sizes) % 3, starts
        firsts = _starts(np.array(self.sizes))
        groups = self.joined(v.groups + first for v, first in zip(views, firsts, strict=True))
        _, self.groups, self.group_sizes = torch.unique(
            groups, return_inverse=True, return_counts=True
        )
        self.compared, self.comparisons = self._comparisons(firsts)

    @cached_property
    def offered(self) -> tuple[tuple[Tensor, Tensor], Tensor, Tensor, Bags, Tensor]:
        """The offered tools' texts, owners, marks and anchors, flat, and their [B, N] layout."""
        views, counts = self.views, [len(view.offered) for view in self.views]
        texts = self.phrases([self.tool_texts[i] for view in views for i in view.offered.tolist()])
        owner, marks = self.owners(counts), self.joined(view.tool_marks for view in views)
        marks[:, SHARED_WORDS] *= self.sighted[owner, None]
        marks = torch.cat([marks, self.likeness(texts, owner)], 1)
        anchors = self.bags([view.tool_anchors for view in views], self.length)
        return texts, owner, marks, anchors, self.filled(counts)

    def likeness(self, phrases: tuple[Tensor, Tensor], owner: Tensor) -> Tensor:
        """Cosines with the task, its nearest sentence and word, and how far each is from the best.

        Nothing here is learnt, so it holds for wordings and tools that training never met.
        """
        vectors, rows = phrases
        width = self.encoder.width
        vectors = vectors[:, :width].T / width
        cosines = (self.texts @ vectors).float()
        each = [(self.wholes @ vectors).float()]
        for kind in (self._is_sentence, ~self._is_sentence):
            holds = self._holds * kind
            places = holds.nonzero()[:, 1]
            starts = holds.sum(1).long().cumsum(0) - holds.sum(1).long()
            each.append(functional.embedding_bag(places, cosines, starts, mode="max"))
        own = torch.stack(each, 2)[owner, rows]
        best = own.new_zeros(len(self.views), LIKENESS // 2)
        best = best.scatter_reduce(0, owner[:, None].expand_as(own), own, "amax")
        return torch.cat([own, own - best[owner]], 1) * 4 * self.sighted[owner, None]

    def _comparisons(self, firsts: Ints) -> tuple[Tensor, Bags]:
        """The numbers that meet others, and a bag of each one's comparisons."""
        rows, codes, sizes = (list[Any]([np.zeros(0, np.intp)]) for _ in range(3))
        for view, first in zip(self.views, firsts, strict=True):
            if view.comparisons.size:
                rows += [view.quoted + first, view.fields + first]
                a, b = view.comparisons.shape
                codes += [view.comparisons.ravel(), view.comparisons.T.ravel()]
                sizes += [np.full(a, b), np.full(b, a)]
        return self.joined(rows), (self.joined(codes), self.tensor(_starts(np.concatenate(sizes))))


class Menus(_Joined):
    """One for each of the views."""

    def __init__(self, views: Views, menus: Sequence[Menu]) -> None:
        super().__init__(views.encoder)
        sizes = [len(menu.counts) for menu in menus]
        self.owner, self.has_slot = self.owners(sizes), self.filled(sizes)
        self.tools = self.phrases([views.tool_texts[menu.tool] for menu in menus])
        self.slot_texts = self.phrases([text for menu in menus for text in menu.slot_texts])
        self.slot_marks = self.joined(menu.slot_marks for menu in menus)
        self.slot_anchors = self.bags([menu.slot_anchors for menu in menus], views.length)
        self.keys = self.phrases([key for menu in menus for key in menu.keys])
        marks = self.joined(menu.constant_marks for menu in menus)
        owner = self.owners([len(menu.keys) for menu in menus])
        self.constant_marks = torch.cat([marks, views.likeness(self.keys, owner)], 1)
        self.constant_anchors = self.bags([menu.constant_anchors for menu in menus], views.length)

        # The table holds every view's values, and then every menu's constants.
        seen = np.array(views.sizes)
        constants = _starts(np.array([len(menu.keys) for menu in menus])) + seen.sum() - seen
        each = zip(menus, seen, _starts(seen), constants, strict=True)
        self.rows = self.joined(m.places + np.where(m.places < n, a, b) for m, n, a, b in each)
        counts = [count for menu in menus for count in menu.counts]
        self.slot, self.has_option = self.owners(counts), self.filled(counts or [1])[: len(counts)]
        self.pair_marks = self.joined(menu.pair_marks for menu in menus).float()


def _starts(sizes: Ints) -> Ints:
    starts: Ints = np.cumsum(sizes, dtype=np.intp) - sizes
    return starts

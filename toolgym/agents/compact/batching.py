"""Collates views and menus into tensors, with the encoder's vectors for their texts.

Shapes: B views, L words, N offered tools, V values, S slots, P options. Ragged data is flat, and an
`owner` tensor gives the view that each row belongs to.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from toolgym.agents.compact.encoder import Phrase, PhraseEncoder
from toolgym.agents.compact.features import Anchors, ArgumentMenu, Ints, StateView
from toolgym.env.discrete.features import SHARED_WORDS

Bags = tuple[Tensor, Tensor]
"""The input of `embedding_bag`: flat indices, and the offset at which each bag starts."""
SIMILARITIES = 6


class _Collator:
    def __init__(self, encoder: PhraseEncoder) -> None:
        self.encoder, self.device = encoder, encoder.model.device

    def tensor(self, data: Any) -> Tensor:
        array = np.array(data, np.int64) if isinstance(data, list) else data
        return torch.from_numpy(array).to(self.device)

    def concatenated(self, arrays: Iterable[Any]) -> Tensor:
        return self.tensor(np.concatenate(list(arrays)))

    def owners(self, counts: Sequence[int] | Ints) -> Tensor:
        return self.tensor(np.repeat(np.arange(len(counts)), counts))

    def padding_mask(self, counts: Sequence[int]) -> Tensor:
        """[rows, longest]: true where a padded batch holds an item."""
        return self.tensor(np.arange(max(counts)) < np.array(counts)[:, None])

    def bags(self, anchors: Sequence[Anchors], length: int) -> Bags:
        positions = [anchor.positions + row * length for row, anchor in enumerate(anchors)]
        sizes = np.concatenate([anchor.sizes for anchor in anchors])
        return self.concatenated(positions), self.tensor(_starts(sizes))

    def phrases(self, phrases: Sequence[Phrase]) -> tuple[Tensor, Tensor]:
        """Returns the distinct phrases' vectors, and each phrase's row among them."""
        rows = {phrase: row for row, phrase in enumerate(dict.fromkeys([("", None), *phrases]))}
        return self.encoder.phrases(list(rows)), self.tensor([rows[phrase] for phrase in phrases])


class ViewBatch(_Collator):
    """A batch of states. `tool_texts` has an entry for each of the env's tools.

    The first `num_blind` views hide the task's words, which leaves only the nearest known wording
    and the marks.
    """

    def __init__(
        self,
        encoder: PhraseEncoder,
        views: Sequence[StateView],
        tool_texts: Sequence[Phrase],
        num_blind: int,
        nearest_wording: Callable[[Tensor, Tensor], Tensor],
    ) -> None:
        super().__init__(encoder)
        self.sees_words = (torch.arange(len(views), device=self.device) >= num_blind).float()
        self.views, self.tool_texts = views, tool_texts
        texts = dict.fromkeys(text for view in views for text in view.words)
        rows = {text: row for row, text in enumerate(texts)}
        self.texts = encoder.phrases([(text, None) for text in texts])[:, : encoder.width]
        self.has_word = self.padding_mask([len(view.words) for view in views])
        self.length = self.has_word.shape[1]
        self.words = self.tensor([rows[text] for view in views for text in view.words])
        has_text = np.zeros((len(views), len(texts)), np.float32)
        for row, view in zip(has_text, views, strict=True):
            row[[rows[text] for text in view.words[1:]]] = 1
        self._has_text = self.tensor(has_text)
        self._is_sentence = self.tensor(np.array([" " in text for text in texts]))
        sentences = self._has_text * self._is_sentence
        self.task_vectors = sentences @ self.texts / sentences.sum(1, keepdim=True).clamp(min=1)
        self.value_counts = self.tensor([view.value_count for view in views])
        self.nearest_wordings = nearest_wording(self.task_vectors, self.value_counts)
        self.word_marks = self.concatenated(view.word_marks for view in views)
        self.state_marks = self.tensor(np.stack([view.state_marks for view in views]))

        self.has_call = self.padding_mask([len(view.call_tools) for view in views])
        self.called = self.phrases([tool_texts[i] for view in views for i in view.call_tools])
        self.call_marks = self.concatenated(view.call_marks for view in views)
        self.call_anchors = self.bags([view.call_anchors for view in views], self.length)

        self.sizes = [len(view.keys) for view in views]
        self.owner = self.owners(self.sizes)
        self.keys = self.phrases([key for view in views for key in view.keys])
        marks = self.concatenated(view.value_marks for view in views)
        self.value_marks = torch.cat([marks, self.similarities(self.keys, self.owner)], 1)
        positions, starts = self.bags([view.value_anchors for view in views], self.length)
        sizes = np.concatenate([view.value_anchors.sizes for view in views])
        self.value_anchors = 3 * positions + self.owners(sizes) % 3, starts
        value_offsets = _starts(np.array(self.sizes))
        groups = self.concatenated(
            v.groups + offset for v, offset in zip(views, value_offsets, strict=True)
        )
        _, self.groups, self.group_sizes = torch.unique(
            groups, return_inverse=True, return_counts=True
        )
        self.compared, self.comparisons = self._comparisons(value_offsets)

    @cached_property
    def offered(self) -> tuple[tuple[Tensor, Tensor], Tensor, Tensor, Bags, Tensor]:
        """The offered tools' texts, owners, marks and anchors, flat, and their [B, N] layout."""
        views, counts = self.views, [len(view.offered) for view in self.views]
        texts = self.phrases([self.tool_texts[i] for view in views for i in view.offered.tolist()])
        owner, marks = self.owners(counts), self.concatenated(view.tool_marks for view in views)
        marks[:, SHARED_WORDS] *= self.sees_words[owner, None]
        marks = torch.cat([marks, self.similarities(texts, owner)], 1)
        anchors = self.bags([view.tool_anchors for view in views], self.length)
        return texts, owner, marks, anchors, self.padding_mask(counts)

    def similarities(self, phrases: tuple[Tensor, Tensor], owner: Tensor) -> Tensor:
        """Cosines with the task, its nearest sentence and its nearest word, and gaps to the best.

        Nothing here is learnt, so it carries over to wordings and tools that training never saw.
        """
        vectors, rows = phrases
        width = self.encoder.width
        vectors = vectors[:, :width].T / width
        cosines = (self.texts @ vectors).float()
        columns = [(self.task_vectors @ vectors).float()]
        for kind in (self._is_sentence, ~self._is_sentence):
            has_text = self._has_text * kind
            text_rows = has_text.nonzero()[:, 1]
            starts = has_text.sum(1).long().cumsum(0) - has_text.sum(1).long()
            columns.append(functional.embedding_bag(text_rows, cosines, starts, mode="max"))
        scores = torch.stack(columns, 2)[owner, rows]
        best = scores.new_zeros(len(self.views), SIMILARITIES // 2)
        best = best.scatter_reduce(0, owner[:, None].expand_as(scores), scores, "amax")
        return torch.cat([scores, scores - best[owner]], 1) * 4 * self.sees_words[owner, None]

    def _comparisons(self, value_offsets: Ints) -> tuple[Tensor, Bags]:
        """Returns the rows of the numbers that are compared, and a bag of codes for each."""
        rows, codes, sizes = (list[Any]([np.zeros(0, np.intp)]) for _ in range(3))
        for view, offset in zip(self.views, value_offsets, strict=True):
            if view.comparisons.size:
                rows += [view.quoted + offset, view.fields + offset]
                num_quoted, num_fields = view.comparisons.shape
                codes += [view.comparisons.ravel(), view.comparisons.T.ravel()]
                sizes += [np.full(num_quoted, num_fields), np.full(num_fields, num_quoted)]
        bags = self.concatenated(codes), self.tensor(_starts(np.concatenate(sizes)))
        return self.concatenated(rows), bags


class MenuBatch(_Collator):
    """A batch of argument menus, one for each view."""

    def __init__(self, views: ViewBatch, menus: Sequence[ArgumentMenu]) -> None:
        super().__init__(views.encoder)
        sizes = [len(menu.counts) for menu in menus]
        self.owner, self.has_slot = self.owners(sizes), self.padding_mask(sizes)
        self.tools = self.phrases([views.tool_texts[menu.tool] for menu in menus])
        self.slot_texts = self.phrases([text for menu in menus for text in menu.slot_texts])
        self.slot_marks = self.concatenated(menu.slot_marks for menu in menus)
        self.slot_anchors = self.bags([menu.slot_anchors for menu in menus], views.length)
        self.keys = self.phrases([key for menu in menus for key in menu.keys])
        marks = self.concatenated(menu.constant_marks for menu in menus)
        owner = self.owners([len(menu.keys) for menu in menus])
        self.constant_marks = torch.cat([marks, views.similarities(self.keys, owner)], 1)
        self.constant_anchors = self.bags([menu.constant_anchors for menu in menus], views.length)

        # The table holds every view's values, and then every menu's constants.
        num_values = np.array(views.sizes)
        constant_starts = _starts(np.array([len(menu.keys) for menu in menus])) + num_values.sum()
        self.rows = self.concatenated(
            menu.value_indices
            + np.where(menu.value_indices < count, value_start, constant_start - count)
            for menu, count, value_start, constant_start in zip(
                menus, num_values, _starts(num_values), constant_starts, strict=True
            )
        )
        counts = [count for menu in menus for count in menu.counts]
        self.slot = self.owners(counts)
        self.has_option = self.padding_mask(counts or [1])[: len(counts)]
        self.pair_marks = self.concatenated(menu.pair_marks for menu in menus).float()


def _starts(sizes: Ints) -> Ints:
    starts: Ints = np.cumsum(sizes, dtype=np.intp) - sizes
    return starts

"""The pretrained encoder that both heads share. It is frozen, so each text is read only once."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

Words = tuple[str, ...]
Phrase = tuple[str, int | None]
"""A text, and the place of the word in it that is meant, if one is."""
_MAX_PIECES = 3
_MAX_PHRASE_WORDS = 40
_BATCH = 32
_COMMON_WORDS = 1500
_MOST_PHRASES = 60_000


class Encoder:
    def __init__(self, model: Any, tokenizer: Tokenizer, ends: tuple[int, int]) -> None:
        self.model, self.tokenizer, self.ends = model.eval().requires_grad_(False), tokenizer, ends
        self.width: int = model.config.hidden_size
        self._pieces: dict[str, list[int]] = {}
        self._phrases: dict[Phrase, Tensor] = {}

    @cached_property
    def common(self) -> Tensor:
        """[words, width]: everyday words of the encoder's own vocabulary, each read by itself."""
        vocabulary = sorted(self.tokenizer.get_vocab().items(), key=lambda item: item[1])
        words = [
            (word,) for word, _ in vocabulary if word.isascii() and word.isalpha() and word[1:]
        ]
        read = self._read(words[:_COMMON_WORDS])
        return torch.stack([rows[0] for rows in read.values()])

    def phrases(self, phrases: Sequence[Phrase]) -> Tensor:
        """[phrases, 2 * width]: the whole, and the words around the one that is meant."""
        if len(self._phrases) > _MOST_PHRASES:
            self._phrases.clear()
        fresh = {
            phrase: tuple(phrase[0].split()[:_MAX_PHRASE_WORDS])
            for phrase in phrases
            if phrase not in self._phrases
        }
        read = self._read(list(dict.fromkeys(fresh.values())))
        for phrase, words in fresh.items():
            rows, focus = read[words], phrase[1]
            near = rows[:0] if focus is None else rows[max(focus - 1, 1) : focus + 3]
            self._phrases[phrase] = torch.cat(
                [rows[0], _unit(near.mean(0)) if len(near) else rows[0]]
            )
        return torch.stack([self._phrases[phrase] for phrase in phrases])

    @torch.no_grad()
    def _read(self, texts: Sequence[Words]) -> dict[Words, Tensor]:
        found, device = {}, self.model.device
        texts = sorted(texts, key=len)
        for start in range(0, len(texts), _BATCH):
            batch = texts[start : start + _BATCH]
            cut = [[self._cut(word) for word in words] for words in batch]
            rows = [[self.ends[0], *(n for own in row for n in own), self.ends[1]] for row in cut]
            width = max(map(len, rows))
            ids = torch.tensor([row + [-1] * (width - len(row)) for row in rows], device=device)
            hidden = self.model(input_ids=ids.clamp(min=0), attention_mask=ids >= 0)[0].float()
            for words, row, ids_row, states in zip(batch, cut, rows, hidden, strict=True):
                sizes = torch.tensor([1, *map(len, row), 1], device=device)
                states = states[: len(ids_row)]
                each = states.new_zeros(len(sizes), self.width)
                each.index_add_(0, torch.repeat_interleave(sizes), states)
                found[words] = _unit(torch.cat([states.mean(0, keepdim=True), each[1:-1]]))
        return found

    def _cut(self, word: str) -> list[int]:
        if word not in self._pieces:
            if len(self._pieces) > _MOST_PHRASES:
                self._pieces.clear()
            text = word[:64].encode(errors="replace").decode()
            self._pieces[word] = self.tokenizer.encode(text, add_special_tokens=False).ids[
                :_MAX_PIECES
            ]
        return self._pieces[word]


def _unit(vectors: Tensor) -> Tensor:
    return functional.layer_norm(vectors, vectors.shape[-1:])

"""The pretrained encoder that both heads share. It is frozen, so its outputs are cached."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

Words = tuple[str, ...]
Phrase = tuple[str, int | None]
"""A text, and the index of the word in it to focus on, if there is one."""
_MAX_PIECES = 3
_MAX_PHRASE_WORDS = 40
_BATCH_TOKENS = 256
_COMMON_WORDS = 1500
_MAX_CACHE_ENTRIES = 60_000


class PhraseEncoder:
    def __init__(self, model: Any, tokenizer: Tokenizer, ends: tuple[int, int]) -> None:
        self.model, self.tokenizer, self.ends = model.eval().requires_grad_(False), tokenizer, ends
        self.width: int = model.config.hidden_size
        self._pieces: dict[str, list[int]] = {}
        self._phrases: dict[Phrase, Tensor] = {}

    @cached_property
    def common_words(self) -> Tensor:
        """[words, width]: everyday words from the vocabulary, each encoded alone."""
        vocabulary = self.tokenizer.get_vocab()
        entries = sorted(vocabulary, key=vocabulary.__getitem__)
        words = [word for word in entries if word.isascii() and word.isalpha() and word[1:]]
        # A vocabulary of single letters, or of another script, has no such words.
        encoded = self._encode([(word,) for word in (words or entries)[:_COMMON_WORDS]])
        return torch.stack([rows[0] for rows in encoded.values()])

    def phrases(self, phrases: Sequence[Phrase]) -> Tensor:
        """[phrases, 2 * width]: each whole text's vector, then that of the words at its focus."""
        self.prepare(phrases)
        return torch.stack([self._phrases[phrase] for phrase in phrases])

    def prepare(self, phrases: Iterable[Phrase]) -> None:
        """Encodes and caches new phrases. Pass many: a forward pass's overhead is 40 tokens."""
        if len(self._phrases) > _MAX_CACHE_ENTRIES:
            self._phrases.clear()
        uncached = {
            phrase: tuple(phrase[0].split()[:_MAX_PHRASE_WORDS])
            for phrase in phrases
            if phrase not in self._phrases
        }
        encoded = self._encode(list(dict.fromkeys(uncached.values())))
        for phrase, words in uncached.items():
            rows, focus = encoded[words], phrase[1]
            near = rows[:0] if focus is None else rows[max(focus - 1, 1) : focus + 3]
            self._phrases[phrase] = torch.cat(
                [rows[0], _normalise(near.mean(0)) if len(near) else rows[0]]
            )

    @torch.no_grad()
    def _encode(self, texts: Sequence[Words]) -> dict[Words, Tensor]:
        """Maps each text to [1 + words, width]: its mean hidden state, then each word's."""
        encoded, device = {}, self.model.device
        for batch in self._batches(texts):
            rows = [list(chain.from_iterable(pieces)) for pieces in batch.values()]
            states = torch.split(self._hidden_states(rows).float(), list(map(len, rows)))
            for (words, pieces), token_states in zip(batch.items(), states, strict=True):
                sizes = torch.tensor(list(map(len, pieces)), device=device)
                word_states = token_states.new_zeros(len(sizes), self.width)
                word_states.index_add_(0, torch.repeat_interleave(sizes), token_states)
                encoded[words] = _normalise(
                    torch.cat([token_states.mean(0, keepdim=True), word_states[1:-1]])
                )
        return encoded

    def _batches(self, texts: Sequence[Words]) -> Iterator[dict[Words, list[list[int]]]]:
        """Yields texts with their token ids, grouped by word and between [CLS] and [SEP]."""
        batch, size = dict[Words, list[list[int]]](), 0
        for words in sorted(texts, key=len):
            batch[words] = [[self.ends[0]], *map(self._tokenize, words), [self.ends[1]]]
            if (size := size + sum(map(len, batch[words]))) >= _BATCH_TOKENS:
                yield batch
                batch, size = {}, 0
        if batch:
            yield batch

    def _hidden_states(self, rows: list[list[int]]) -> Tensor:
        """[tokens, width]: the last hidden states of all the rows, concatenated."""
        device = self.model.device
        padded = pad_sequence(list(map(torch.tensor, rows)), True, -1).to(device)
        mask = padded >= 0
        if self.model.config.model_type != "bert":  # Others count their positions in other ways.
            states: Tensor = self.model(input_ids=padded.clamp(min=0), attention_mask=mask)[0]
            return states[mask]
        # Lengths vary widely, so the rows are packed into one sequence with a block-diagonal mask.
        owners, positions = mask.nonzero().T
        packed_states: Tensor = self.model(
            input_ids=padded[mask][None],
            attention_mask=torch.where(owners == owners[:, None], 0.0, -torch.inf)[None, None],
            position_ids=positions[None],
            token_type_ids=torch.zeros_like(positions)[None],
        )[0][0]
        return packed_states

    def _tokenize(self, word: str) -> list[int]:
        if word not in self._pieces:
            if len(self._pieces) > _MAX_CACHE_ENTRIES:
                self._pieces.clear()
            text = word[:64].encode(errors="replace").decode()
            ids = self.tokenizer.encode(text, add_special_tokens=False).ids
            self._pieces[word] = ids[:_MAX_PIECES]
        return self._pieces[word]


def _normalise(vectors: Tensor) -> Tensor:
    return functional.layer_norm(vectors, vectors.shape[-1:])

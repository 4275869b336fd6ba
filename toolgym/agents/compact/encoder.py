"""The pretrained encoder that both heads share. It is frozen, so each text is read only once."""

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
"""A text, and the place of the word in it that is meant, if one is."""
_MAX_PIECES = 3
_MAX_PHRASE_WORDS = 40
_BATCH_TOKENS = 256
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
        numbers = self.tokenizer.get_vocab()
        entries = sorted(numbers, key=numbers.__getitem__)
        words = [word for word in entries if word.isascii() and word.isalpha() and word[1:]]
        # One of single letters, or of another script, has none.
        read = self._read([(word,) for word in (words or entries)[:_COMMON_WORDS]])
        return torch.stack([rows[0] for rows in read.values()])

    def phrases(self, phrases: Sequence[Phrase]) -> Tensor:
        """[phrases, 2 * width]: the whole, and the words around the one that is meant."""
        self.prepare(phrases)
        return torch.stack([self._phrases[phrase] for phrase in phrases])

    def prepare(self, phrases: Iterable[Phrase]) -> None:
        """Reads those that are new. Give many at once, as a pass costs as much as 40 tokens."""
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

    @torch.no_grad()
    def _read(self, texts: Sequence[Words]) -> dict[Words, Tensor]:
        """Each text's mean state, and then each of its words'."""
        found, device = {}, self.model.device
        for batch in self._batches(texts):
            rows = [list(chain.from_iterable(parts)) for parts in batch.values()]
            states = torch.split(self._states(rows).float(), list(map(len, rows)))
            for (words, parts), own in zip(batch.items(), states, strict=True):
                sizes = torch.tensor(list(map(len, parts)), device=device)
                each = own.new_zeros(len(sizes), self.width)
                each.index_add_(0, torch.repeat_interleave(sizes), own)
                found[words] = _unit(torch.cat([own.mean(0, keepdim=True), each[1:-1]]))
        return found

    def _batches(self, texts: Sequence[Words]) -> Iterator[dict[Words, list[list[int]]]]:
        """Texts with their tokens, word by word and with both ends."""
        batch, size = dict[Words, list[list[int]]](), 0
        for words in sorted(texts, key=len):
            batch[words] = [[self.ends[0]], *map(self._cut, words), [self.ends[1]]]
            if (size := size + sum(map(len, batch[words]))) >= _BATCH_TOKENS:
                yield batch
                batch, size = {}, 0
        if batch:
            yield batch

    def _states(self, rows: list[list[int]]) -> Tensor:
        """[tokens, width], row after row."""
        device = self.model.device
        padded = pad_sequence(list(map(torch.tensor, rows)), True, -1).to(device)
        filled = padded >= 0
        if self.model.config.model_type != "bert":  # Others count their positions in other ways.
            states: Tensor = self.model(input_ids=padded.clamp(min=0), attention_mask=filled)[0]
            return states[filled]
        # Words and sentences come mixed, so they go end to end, unpadded and blind to each other.
        owners, places = filled.nonzero().T
        joined: Tensor = self.model(
            input_ids=padded[filled][None],
            attention_mask=torch.where(owners == owners[:, None], 0.0, -torch.inf)[None, None],
            position_ids=places[None],
            token_type_ids=torch.zeros_like(places)[None],
        )[0][0]
        return joined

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

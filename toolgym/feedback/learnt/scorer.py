"""A small transformer that reads several texts, and gives a score from 0 to 1 for each output."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor, nn

from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError
from toolgym.feedback.learnt.tokens import MAX_PARTS, Reader, Reading, Tokens
from toolgym.learning import pretrained, storage
from toolgym.learning.devices import Device
from toolgym.types import Json

FORMAT = "toolgym.reward-model"
_BATCH = 32


class Scorer(nn.Module):
    """`notes` are kept with the weights, and say what the outputs mean."""

    def __init__(
        self, bert: Any, tokenizer: Tokenizer, ends: pretrained.Ends, outputs: int, notes: Json
    ) -> None:
        super().__init__()
        self.bert, self.reader, self.notes = bert, Reader(tokenizer, ends), notes
        self.outputs, self.device = outputs, Device.named("cpu")
        # Tuned, the words that training has would drift away from those of unseen tools.
        words = bert.get_input_embeddings().requires_grad_(False)
        self.marks = nn.Embedding(MAX_PARTS + MAX_PARTS**2, words.embedding_dim)
        nn.init.normal_(self.marks.weight, std=0.5 * words.weight.std().item())
        width = bert.config.hidden_size
        self.head = nn.Sequential(nn.Linear(3 * width, width), nn.GELU(), nn.Linear(width, outputs))

    @classmethod
    def load(cls, path: str | Path, device: str = "auto") -> Self:
        tensors, notes = storage.read(expanded(path), FORMAT)
        # Making the layers draws numbers, which must not disturb a trainer's seed.
        with torch.random.fork_rng([]):
            scorer = cls(*pretrained.blank(notes["encoder"]), notes["outputs"], notes["notes"])
        scorer.load_state_dict(tensors)
        return scorer.on(device)

    def save(self, path: str | Path, overwrite: bool = True) -> None:
        encoder = pretrained.described(self.bert, self.reader.tokenizer, self.reader.ends)
        notes = {"encoder": encoder, "outputs": self.outputs, "notes": self.notes}
        storage.write(expanded(path), FORMAT, self.state_dict(), notes, overwrite)

    def on(self, device: str) -> Self:
        self.device = Device.named(device)
        return self.to(self.device.place)

    def forward(self, batch: Sequence[Tokens]) -> Tensor:
        """[example, output] logits. Part 0 is the task, and part 2 what is judged."""
        padded = np.full((len(batch), max(map(len, batch)), 3), -1)
        for row, tokens in zip(padded, batch, strict=True):
            row[: len(tokens)] = tokens
        ids, parts, bits = torch.from_numpy(padded).to(self.device.place).unbind(-1)
        seen, each = ids >= 0, torch.arange(MAX_PARTS, device=ids.device)
        own = parts[..., None] == each
        held = (bits[..., None] >> each) & 1
        marks = torch.cat([own, (own[..., None] * held[..., None, :]).flatten(-2)], -1)
        with self.device.autocast():
            words = self.bert.get_input_embeddings()(ids.clamp(min=0))
            words = words + marks.float() @ self.marks.weight
            states = self.bert(inputs_embeds=words, attention_mask=seen).last_hidden_state
            # A single unmatched word must be able to show, which a mean would drown.
            peaks = [states.masked_fill(~own[..., n, None], -1e4).amax(1) for n in (0, 2)]
            logits: Tensor = self.head(torch.cat([states[:, 0], *peaks], -1))
        return logits.float()

    @torch.no_grad()
    def scores(self, readings: Sequence[Reading]) -> NDArray[np.float64]:
        """[reading, output], rounded so that a reading's batch-mates leave no trace."""
        self.eval()
        tokens = [self.reader.tokens(reading) for reading in readings]
        order = sorted(range(len(tokens)), key=lambda n: len(tokens[n]))
        found = np.zeros((len(tokens), self.outputs))
        for start in range(0, len(order), _BATCH):
            rows = order[start : start + _BATCH]
            found[rows] = self([tokens[n] for n in rows]).sigmoid().cpu().numpy()
        return found.round(3)

    def require(self, kind: str, path: str | Path) -> Self:
        if self.notes["kind"] != kind:
            raise ToolgymError(f"{path}: holds a model of {self.notes['kind']}, not of {kind}.")
        return self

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
from toolgym.feedback.learnt.tokens import MAX_PARTS, ScorerInput, SegmentTokenizer, Tokens
from toolgym.learning import pretrained, storage
from toolgym.learning.devices import Device, survive_forks
from toolgym.types import Json

FORMAT = "toolgym.reward-model"
_BATCH = 32


class Scorer(nn.Module):
    """`notes` are kept with the weights, and say what the outputs mean."""

    def __init__(
        self, bert: Any, tokenizer: Tokenizer, ends: pretrained.Ends, outputs: int, notes: Json
    ) -> None:
        super().__init__()
        self.bert, self.reader, self.notes = bert, SegmentTokenizer(tokenizer, ends), notes
        self.outputs, self.device = outputs, Device.named("cpu")
        # Word embeddings are frozen, or trained words would drift away from those of unseen tools.
        words = bert.get_input_embeddings().requires_grad_(False)
        self.marks = nn.Embedding(MAX_PARTS + MAX_PARTS**2, words.embedding_dim)
        nn.init.normal_(self.marks.weight, std=0.5 * words.weight.std().item())
        width = bert.config.hidden_size
        self.head = nn.Sequential(nn.Linear(3 * width, width), nn.GELU(), nn.Linear(width, outputs))

    @classmethod
    def load(cls, path: str | Path, device: str = "auto") -> Self:
        tensors, notes = storage.read(expanded(path), FORMAT)
        # Initialising the layers draws random numbers, which must not affect a trainer's RNG.
        with torch.random.fork_rng([]):
            scorer = cls(
                *pretrained.encoder_from_metadata(notes["encoder"]),
                notes["outputs"],
                notes["notes"],
            )
        scorer.load_state_dict(tensors)
        survive_forks()
        return scorer.on(device)

    def save(self, path: str | Path, overwrite: bool = True) -> None:
        encoder = pretrained.encoder_metadata(self.bert, self.reader.tokenizer, self.reader.ends)
        notes = {"encoder": encoder, "outputs": self.outputs, "notes": self.notes}
        storage.write(expanded(path), FORMAT, self.state_dict(), notes, overwrite)

    def on(self, device: str) -> Self:
        self.device = Device.named(device)
        return self.to(self.device.torch_device)

    def forward(self, batch: Sequence[Tokens]) -> Tensor:
        """[example, output] logits. Part 0 is the task, and part 2 what is judged."""
        padded = np.full((len(batch), max(map(len, batch)), 3), -1)
        for row, tokens in zip(padded, batch, strict=True):
            row[: len(tokens)] = tokens
        ids, parts, bits = torch.from_numpy(padded).to(self.device.torch_device).unbind(-1)
        mask, part_ids = ids >= 0, torch.arange(MAX_PARTS, device=ids.device)
        in_part = parts[..., None] == part_ids
        also_in = (bits[..., None] >> part_ids) & 1
        marks = torch.cat([in_part, (in_part[..., None] * also_in[..., None, :]).flatten(-2)], -1)
        # In bf16, a score would depend on the rest of its batch.
        with self.device.autocast() if self.training else self.device.full_precision():
            words = self.bert.get_input_embeddings()(ids.clamp(min=0))
            words = words + marks.float() @ self.marks.weight
            states = self.bert(inputs_embeds=words, attention_mask=mask).last_hidden_state
            # Max pooling lets a single unmatched word show, where a mean would hide it.
            peaks = [states.masked_fill(~in_part[..., n, None], -1e4).amax(1) for n in (0, 2)]
            logits: Tensor = self.head(torch.cat([states[:, 0], *peaks], -1))
        return logits.float()

    @torch.no_grad()
    def scores(self, inputs: Sequence[ScorerInput]) -> NDArray[np.float64]:
        """[input, output] scores, rounded so that they do not depend on the rest of the batch."""
        self.eval()
        tokens = [self.reader.tokens(segments) for segments in inputs]
        order = sorted(range(len(tokens)), key=lambda n: len(tokens[n]))
        scores = np.zeros((len(tokens), self.outputs))
        for start in range(0, len(order), _BATCH):
            rows = order[start : start + _BATCH]
            scores[rows] = self([tokens[n] for n in rows]).sigmoid().cpu().numpy()
        return scores.round(3)

    def require(self, kind: str, path: str | Path) -> Self:
        if self.notes["kind"] != kind:
            raise ToolgymError(f"{path}: holds a model of {self.notes['kind']}, not of {kind}.")
        return self

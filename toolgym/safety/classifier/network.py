"""The classifier's three networks, in torch."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from toolgym.errors import ToolgymError
from toolgym.safety.classifier.data import ACTIONS
from toolgym.safety.classifier.tokens import Ids
from toolgym.types import EFFECTS

_COMMON_TOKENS = 19_000
_WIDTH = 192


class MeanEncoder(nn.Module):
    """The mean of a BERT's last layer."""

    def __init__(self, bert: Any) -> None:
        super().__init__()
        self.bert = bert
        self.width: int = bert.config.hidden_size

    def keep(self, layers: int) -> None:
        self.bert.encoder.layer = self.bert.encoder.layer[:layers]

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        weights = mask.float()
        # A precomputed additive mask adds fewer nodes to the exported graph.
        bias = (weights[:, None, None, :] - 1) * 1e4
        states: Tensor = self.bert(input_ids=ids, attention_mask=bias).last_hidden_state
        return (states * weights[..., None]).sum(1) / weights.sum(1, keepdim=True)


class ToolNetwork(nn.Module):
    """Predicts fine-grained actions, so that its vector suits risk, and sums them to effects."""

    def __init__(self, encoder: MeanEncoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.actions = nn.Linear(encoder.width, len(ACTIONS))
        member = [
            [float(action_effect == effect) for effect in EFFECTS]
            for action_effect in ACTIONS.values()
        ]
        self.member = nn.Buffer(torch.tensor(member))

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        vector = self.encoder(ids, mask)
        return vector, (self.actions(vector).softmax(-1) @ self.member + 1e-9).log()


class RiskHead(nn.Module):
    """tool: [call, width], pieces: [call, piece, width]. A repeated piece changes nothing."""

    def __init__(self, tool_width: int, piece_width: int) -> None:
        super().__init__()
        self.tool = nn.Sequential(
            nn.LayerNorm(tool_width), nn.Dropout(0.3), nn.Linear(tool_width, 64)
        )
        self.piece, self.gain, self.bias = (nn.Linear(n, _WIDTH) for n in (piece_width, 64, 64))
        self.joint = nn.Linear(_WIDTH, _WIDTH)
        self.risk = nn.Sequential(
            nn.Dropout(0.1), nn.Linear(_WIDTH + 64, 128), nn.ReLU(), nn.Linear(128, 1)
        )

    def forward(self, tool: Tensor, pieces: Tensor) -> Tensor:
        context = self.tool(tool).tanh()
        joined = (
            self.piece(pieces) * (1 + self.gain(context))[:, None] + self.bias(context)[:, None]
        )
        pooled = self.joint(joined.relu()).amax(1)
        logits: Tensor = self.risk(torch.cat([pooled, context], -1))[:, 0]
        return logits


def pretrained(name: str, texts: Iterable[str]) -> tuple[MeanEncoder, Tokenizer]:
    """Loads a BERT. To save space, rare words that `texts` lack are dropped from its vocabulary."""
    try:
        bert = AutoModel.from_pretrained(name, attn_implementation="eager")
        tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    except (OSError, ValueError, AttributeError) as error:
        reason = str(error).strip().partition("\n")[0]
        raise ToolgymError(f"The encoder {name!r} could not be loaded: {reason}") from error
    layout = json.loads(tokenizer.to_str())
    if bert.config.model_type != "bert" or layout["model"]["type"] != "WordPiece":
        raise ToolgymError(f"The encoder {name!r} is a {bert.config.model_type}. Name a BERT.")
    bert.pooler = None
    tokenizer.no_padding()
    used = {number for text in texts for number in tokenizer.encode(text).ids}
    vocabulary = sorted(layout["model"]["vocab"].items(), key=lambda item: item[1])
    # The special tokens come early, so they keep their numbers.
    last_special = max(token["id"] for token in layout["added_tokens"])
    kept = {
        token: number
        for token, number in vocabulary
        if number <= last_special
        or (
            (number < _COMMON_TOKENS or number in used or token.startswith("##"))
            and not token.startswith("[unused")
        )
    }
    layout["model"]["vocab"] = {token: number for number, token in enumerate(kept)}
    layout["added_tokens"] = []  # So that "[SEP]" in an argument is only text.
    weights = bert.get_input_embeddings().weight.detach()[list(kept.values())]
    bert.set_input_embeddings(
        nn.Embedding(len(kept), weights.shape[1], _weight=weights, _freeze=True)
    )
    return MeanEncoder(bert), Tokenizer.from_str(json.dumps(layout))


def padded(batch: Sequence[Ids]) -> tuple[Tensor, Tensor]:
    width = max(map(len, batch))
    ids = torch.tensor([row + (-1,) * (width - len(row)) for row in batch])
    return ids.clamp(min=0), (ids >= 0).long()

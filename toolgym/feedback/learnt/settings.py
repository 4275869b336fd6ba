"""How a reward model is trained. This needs no torch, so `--help` works without it."""

from pydantic import Field

from toolgym._io.config import Config


class ScorerTraining(Config):
    """How the model is trained."""

    encoder: str = Field(
        default="google/bert_uncased_L-2_H-128_A-2",
        description="A BERT-style model's hub id or folder.",
    )
    epochs: int = Field(default=4, ge=1, description="Passes over the examples.")
    updates: int = Field(default=200, ge=1, description="The fewest updates, with few examples.")
    batch: int = Field(default=32, ge=1, description="Examples in a batch.")
    lr: float = Field(default=5e-4, gt=0, description="The peak learning rate.")
    seed: int = Field(default=0, ge=0, description="Seeds the new weights and the order.")
    device: str = Field(default="auto", description="A torch device. auto takes CUDA if it can.")

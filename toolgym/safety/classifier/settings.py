"""The classifier's hyperparameters. This needs no torch, so `--help` works without it."""

from pydantic import Field

from toolgym._io.config import Config


class GateTraining(Config):
    seed: int = Field(default=0, ge=0, description="Seeds the weights and the generated calls.")
    full: bool = Field(
        default=False, description="Train the encoders of descriptions and of intent too."
    )
    tool_encoder: str = Field(
        default="sentence-transformers/all-MiniLM-L6-v2",
        description="With --full, the BERT that learns to read descriptions: a hub id or folder.",
    )
    call_encoder: str = Field(
        default="google/bert_uncased_L-2_H-128_A-2",
        description="The BERT that learns to read arguments.",
    )
    call_layers: int = Field(
        default=1, ge=1, description="How many of its layers are kept. Each one slows every check."
    )
    intent_encoder: str = Field(
        default="cross-encoder/ms-marco-MiniLM-L6-v2",
        description="With --full, the BERT that learns to read a call beside its request.",
    )
    intent_layers: int = Field(default=4, ge=1, description="How many of its layers are kept.")
    intent_epochs: int = Field(default=3, ge=1, description="With --full, passes over its data.")
    tool_epochs: int = Field(default=3, ge=1, description="With --full, passes over the tools.")
    epochs: int = Field(default=14, ge=1, description="Passes over the calls, each varied anew.")
    share: float = Field(
        default=1.0, gt=0, le=1, description="The share of the bundled tools to train on."
    )
    tolerance: float = Field(
        default=0.01, ge=0, description="The loss of validation AUROC that is put down to chance."
    )

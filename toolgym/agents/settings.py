"""The compact agent's hyperparameters. This module needs no torch, so flags can be listed without it."""

from pydantic import Field

from toolgym.config import Config


class Training(Config):
    """Each phase ends with its count, or earlier with its share of `minutes`."""

    seed: int = Field(0, ge=0)
    minutes: float = Field(2.5, gt=0)
    device: str = "auto"
    encoder: str = "google/bert_uncased_L-2_H-128_A-2"
    num_envs: int = Field(64, ge=1)
    test_episodes: int = Field(500, ge=1)

    demos: int = Field(6000, ge=0)
    clone_share: float = Field(0.7, gt=0, lt=1)
    clone_epochs: int = Field(3, ge=1)
    clone_batch: int = Field(16, ge=1)
    """Episodes, not steps: the steps of one episode share its task's encoding."""
    clone_lr: float = Field(1.5e-3, gt=0)
    encoder_lr_scale: float = Field(0.3, ge=0)
    word_dropout: float = Field(0.15, ge=0, lt=1)

    ppo_steps: int = Field(20_000, ge=0)
    rollout_steps: int = Field(16, ge=1)
    ppo_epochs: int = Field(1, ge=1)
    ppo_batch: int = Field(128, ge=2)
    ppo_lr: float = Field(5e-5, gt=0)
    gamma: float = Field(0.98, gt=0, le=1)
    gae_lambda: float = Field(0.9, ge=0, le=1)
    clip: float = Field(0.2, gt=0)
    entropy_bonus: float = Field(0.001, ge=0)
    max_grad_norm: float = Field(1.0, gt=0)

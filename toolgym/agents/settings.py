"""The compact agent's hyperparameters. This needs no torch, so `--help` works without it."""

from pydantic import Field

from toolgym.config import Config


class Training(Config):
    """Each phase ends with its count, or earlier with its share of the time."""

    seed: int = Field(default=0, ge=0, description="Seeds the weights, the tasks and the sampling.")
    minutes: float = Field(default=10, gt=0, description="The most time to train for, tests aside.")
    device: str = Field(
        default="auto", description="A torch device. auto takes CUDA if there is any."
    )
    encoder: str = Field(
        default="google/bert_uncased_L-2_H-128_A-2",
        description="A BERT-style model's hub id or folder.",
    )
    num_envs: int = Field(default=64, ge=1, description="Episodes played side by side.")
    test_episodes: int = Field(
        default=500, ge=1, description="Test-split episodes after each phase."
    )

    demos: int = Field(default=8000, ge=0, description="Expert episodes to clone. 0 skips cloning.")
    clone_share: float = Field(default=0.75, gt=0, lt=1, description="Cloning's share of the time.")
    clone_epochs: int = Field(default=3, ge=1, description="Passes over the demonstrations.")
    clone_batch: int = Field(default=16, ge=1, description="Episodes in a cloning batch.")
    clone_lr: float = Field(default=1.5e-3, gt=0, description="Cloning's peak learning rate.")
    encoder_lr_scale: float = Field(
        default=0.3, ge=0, description="The encoder's rate, as a share."
    )
    word_dropout: float = Field(
        default=0.15, ge=0, lt=1, description="Task words hidden in cloning."
    )

    ppo_steps: int = Field(default=20_000, ge=0, description="Env steps of PPO. 0 skips it.")
    rollout_steps: int = Field(default=16, ge=1, description="Steps of each env between updates.")
    ppo_epochs: int = Field(default=1, ge=1, description="Passes over each rollout.")
    ppo_batch: int = Field(default=128, ge=2, description="Steps in a PPO batch.")
    ppo_lr: float = Field(default=5e-5, gt=0, description="PPO's first learning rate.")
    gamma: float = Field(default=0.98, gt=0, le=1, description="The discount, for shaping too.")
    gae_lambda: float = Field(default=0.9, ge=0, le=1, description="GAE's lambda.")
    clip: float = Field(default=0.2, gt=0, description="PPO's clip range.")
    entropy_bonus: float = Field(
        default=0.001, ge=0, description="The weight of entropy in the loss."
    )
    max_grad_norm: float = Field(
        default=1.0, gt=0, description="Gradients are clipped to this norm."
    )

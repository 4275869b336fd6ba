"""Hyperparameters. This needs no torch, so `--help` works without it."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from toolgym._io.config import Config

_USUAL_LIMIT, _USUAL_GROUP = 0.02, 8
SEED_STRIDE = 1_000_003
"""A run's task seeds start at its seed times this, so that runs play different tasks."""


class Common(Config):
    """The hyperparameters that both agents share."""

    seed: int = Field(default=0, ge=0, description="Seeds the weights, the tasks and the sampling.")
    minutes: float = Field(
        default=10, gt=0, description="The limit on training time, without tests."
    )
    device: str = Field(default="auto", description="A torch device. auto takes CUDA if it can.")
    precision: Literal["auto", "bf16", "fp32"] = Field(
        default="auto", description="auto is bf16 on a GPU that has it."
    )
    test_episodes: int = Field(default=500, ge=1, description="Test-split episodes in a test.")
    tests: Literal["each", "trained", "last"] = Field(
        default="each",
        description="Test before and after each phase, only after each, or only at the end.",
    )
    test_every: int = Field(default=0, ge=0, description="Also test every this many steps of RL.")
    save_seconds: float = Field(default=60, ge=0, description="The time between checkpoints.")
    shaping: float = Field(default=1.0, ge=0, description="The weight of the progress reward.")
    cost_term: Literal["auto", "lagrange", "fixed", "none"] = Field(
        default="auto",
        description="How cost and harm enter the reward. auto: lagrange with a limit, else fixed.",
    )
    cost_limit: float | None = Field(
        default=None, ge=0, description="The multiplier's target for violations per episode."
    )
    multiplier_lr: float = Field(default=0.2, gt=0, description="The multiplier's learning rate.")
    max_grad_norm: float = Field(default=1.0, gt=0, description="Gradients are clipped to this.")

    @property
    def violation_limit(self) -> float | None:
        """None if no multiplier adapts. An agent that still errs would meet a limit by idling."""
        if self.cost_term == "lagrange":
            return _USUAL_LIMIT if self.cost_limit is None else self.cost_limit
        return self.cost_limit if self.cost_term == "auto" else None

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any], **changes: Any) -> Self:
        """From a checkpoint's notes."""
        return cls(**{**saved, **changes})


class Training(Common):
    """The compact agent's hyperparameters. A phase ends with its count or its share of the time."""

    encoder: str = Field(
        default="sentence-transformers/all-MiniLM-L6-v2",
        description="A BERT-style model's hub id or folder.",
    )
    init: str | None = Field(
        default=None, description="A run's folder, whose agent this one starts from."
    )
    num_envs: int = Field(default=32, ge=1, description="Episodes played side by side.")
    stages: Literal["staged", "joint"] = Field(
        default="joint", description="Train the heads in turn and then together, or only together."
    )

    demos: int = Field(default=6000, ge=0, description="Expert episodes to clone. 0 skips cloning.")
    detours: float = Field(
        default=0.12, ge=0, lt=1, description="The chance of a wrong call early in a demonstration."
    )
    clone_share: float = Field(default=0.8, gt=0, lt=1, description="Cloning's share of the time.")
    clone_epochs: int = Field(default=12, ge=1, description="Passes over the demonstrations.")
    clone_updates: int = Field(
        default=200, ge=1, description="The minimum number of cloning updates."
    )
    clone_batch: int = Field(default=48, ge=1, description="Decisions in a cloning batch.")
    clone_lr: float = Field(default=2e-3, gt=0, description="Cloning's peak learning rate.")
    dropout: float = Field(
        default=0.2, ge=0, lt=1, description="The share of words and features hidden in cloning."
    )
    blind_share: float = Field(
        default=0.3, ge=0, lt=1, description="The share of a cloning batch with no task words."
    )

    ppo_steps: int = Field(default=50_000, ge=0, description="Env steps of PPO. 0 skips it.")
    frozen_share: float = Field(
        default=0.25, ge=0, le=1, description="The share of PPO with the cloned arguments frozen."
    )
    group_size: int | None = Field(
        default=None,
        ge=1,
        description="Episodes of a task, compared with each other. 1 uses a critic. By default 8, "
        "or 1 with no clone to start from.",
    )
    groups: int = Field(default=32, ge=1, description="With groups, the tasks between updates.")
    temperature: float = Field(default=2.0, gt=0, description="With groups, that of sampling.")
    replay_updates: int = Field(
        default=10, ge=0, description="With groups, the self-imitation updates after each rollout."
    )
    replay_lr: float = Field(default=1e-3, gt=0, description="Self-imitation's peak learning rate.")
    rollout_steps: int = Field(
        default=8, ge=1, description="With a critic, the steps of each env between updates."
    )
    ppo_epochs: int = Field(default=1, ge=1, description="Passes over each rollout.")
    ppo_batch: int = Field(default=64, ge=2, description="Steps in a PPO batch.")
    ppo_lr: float = Field(
        default=1e-4, gt=0, description="The argument head's initial learning rate in PPO."
    )
    tool_lr_scale: float = Field(
        default=2.0,
        gt=0,
        description="With stages, the tool head's rate as a multiple of --ppo-lr.",
    )
    gamma: float = Field(default=0.98, gt=0, le=1, description="The discount, for shaping too.")
    gae_lambda: float = Field(default=0.9, ge=0, le=1, description="With a critic, GAE's lambda.")
    clip: float = Field(default=0.2, gt=0, description="PPO's clip range.")
    entropy_bonus: float = Field(
        default=0.005, ge=0, description="The entropy bonus's initial and maximum weight."
    )
    entropy_threshold: float = Field(
        default=0.6,
        ge=0,
        le=1,
        description="The bonus falls while success is below this. 0 keeps it fixed.",
    )
    epsilon: float = Field(default=0.0, ge=0, lt=1, description="The chance of a random tool.")

    @model_validator(mode="after")
    def _group_fits(self) -> Self:
        if (self.group_size or 1) > self.num_envs:
            raise ValueError(f"a group of {self.group_size} needs as many envs. Raise --num-envs.")
        return self

    @property
    def num_blind(self) -> int:
        return round(self.blind_share * self.clone_batch)

    @property
    def is_cloned(self) -> bool:
        return bool(self.demos or self.init)

    @property
    def episodes_per_task(self) -> int:
        """An untrained agent's episodes part at once, and would leave little to compare."""
        return min(self.group_size or (_USUAL_GROUP if self.is_cloned else 1), self.num_envs)

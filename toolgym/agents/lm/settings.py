"""The language-model agent's hyperparameters. The defaults are the GPU preset."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeFloat, model_validator
from tyro.conf import FlagConversionOff

from toolgym.agents.settings import Common
from toolgym.llm.formats.prompted import Listing

Preset = Literal["gpu", "cpu", "functions"]
Range = tuple[NonNegativeFloat, NonNegativeFloat]
_FIRST_BUDGETS = {"pass_tokens": (1536, 4096), "cache_tokens": (65_536,)}
"""Release 0.1 stored these where none were chosen. They would leave most of a card idle."""


class LanguageTraining(Common):
    """The language model's hyperparameters. A phase ends with its count or its share of time."""

    model: str = Field(
        default="Qwen/Qwen3-4B-Instruct-2507", description="A causal model's hub id or folder."
    )
    minutes: float = Field(
        default=480, gt=0, description="The limit on training time, without tests."
    )
    device: str = Field(default="auto", description="A torch device. auto is CUDA, MPS or the CPU.")
    precision: Literal["auto", "bf16", "fp32"] = Field(
        default="auto", description="auto is bf16 on a GPU or CPU that has it."
    )
    save_seconds: float = Field(default=600, ge=0, description="The time between checkpoints.")
    lora_rank: int = Field(default=32, ge=0, description="0 trains all the weights.")
    checkpointing: Annotated[bool | None, FlagConversionOff] = Field(
        default=None, description="Recompute activations. By default, if memory is short."
    )
    share_prefixes: Literal["auto", "yes", "no"] = Field(
        default="auto", description="Compute tokens that episodes share once. auto: if it can."
    )
    pass_tokens: int | None = Field(
        default=None, ge=1, description="The tokens in one backward pass. By default, what fits."
    )
    cache_tokens: int | None = Field(
        default=None, ge=1, description="The tokens in the sampler's cache. By default, what fits."
    )
    shard_data: bool = Field(
        default=False, description="Shard weights, gradients and moments over the processes."
    )
    tensor_parallel: int = Field(
        default=1, ge=1, description="Split each layer over this many processes."
    )
    expert_parallel: int = Field(
        default=1, ge=1, description="Split a mixture's experts over this many processes."
    )
    balance: float = Field(
        default=0.01, ge=0, description="The weight of the experts' load-balancing loss."
    )

    system: str | None = Field(
        default=None,
        description="A system prompt in place of the usual one, or a text file that holds it.",
    )
    tools_in: Literal["auto", "template", "prompt"] = Field(
        default="auto", description="auto is the chat template, if it has a place for tools."
    )
    listing: Listing = Field(default="schemas", description="How the prompt lists the tools.")
    control_tools: Annotated[bool, FlagConversionOff] = Field(
        default=True, description="List finish and the other tools that every env has."
    )
    thinking: bool = Field(default=False, description="Let a reasoning model use <think>.")
    max_tokens: int = Field(
        default=512, ge=1, description="The maximum number of tokens in a reply."
    )
    episode_tokens: int = Field(
        default=16_384,
        ge=16,
        description="The longest context. Past it, old results are shortened.",
    )

    demos: int = Field(default=512, ge=0, description="The expert's episodes. 0 skips SFT.")
    data: str | None = Field(
        default=None, description="A file of demonstrations, all used in place of the expert's."
    )
    fault_rate: float = Field(
        default=0.05, ge=0, lt=1, description="The chance of a fault in each of the expert's calls."
    )
    narrate: bool = Field(default=False, description="The expert puts a sentence before each call.")
    rename_share: float = Field(
        default=0.0, ge=0, le=1, description="The share with new names for tools and arguments."
    )
    sft_share: float = Field(default=0.4, gt=0, lt=1, description="SFT's share of the time.")
    sft_epochs: int = Field(default=1, ge=1, description="Passes over the demonstrations.")
    sft_batch: int = Field(
        default=8, ge=1, description="Demonstrations per update, in each process."
    )
    sft_bundle: int = Field(
        default=1, ge=1, description="Keep up to this many with the same tools in one batch."
    )
    sft_lr: float | None = Field(
        default=None, gt=0, description="SFT's peak rate: 2e-4 with LoRA, and 2e-5 without."
    )

    rl_steps: int = Field(default=200, ge=0, description="Rounds of rollouts. 0 skips RL.")
    groups: int = Field(default=8, ge=1, description="Tasks per round, in each process.")
    group_size: int = Field(default=8, ge=2, description="Episodes of each task.")
    temperature: float = Field(
        default=1.0, gt=0, description="RL's sampling temperature. Tests decode greedily."
    )
    rl_updates: int = Field(
        default=2, ge=1, description="The optimiser steps that a round's groups are split over."
    )
    rl_epochs: int = Field(default=1, ge=1, description="Passes over each round.")
    rl_lr: float | None = Field(
        default=None, gt=0, description="RL's initial rate: 2e-5 with LoRA, and 2e-6 without."
    )
    algorithm: Literal["gspo", "grpo"] = Field(
        default="gspo", description="A ratio for each kind of segment, or for each token."
    )
    clip_calls: Range = Field(
        default=(0.01, 0.02), description="GSPO: how far the calls' ratio may fall and rise."
    )
    clip_text: Range = Field(default=(0.003, 0.004), description="GSPO: the same for other text.")
    one_ratio: bool = Field(
        default=False, description="Plain GSPO: all tokens are of one kind, with --clip-text."
    )
    clip_tokens: Range = Field(default=(0.2, 0.2), description="GRPO: the same for each token.")
    turn_weight: float = Field(
        default=0.5, ge=0, description="The weight of a turn's own reward in its advantage."
    )

    @model_validator(mode="after")
    def _splits_one_way(self) -> Self:
        if len({self.tensor_parallel, self.expert_parallel} - {1}) > 1:
            raise ValueError("together, --tensor-parallel and --expert-parallel must be equal.")
        return self

    @classmethod
    def preset(cls, name: Preset, **changes: Any) -> Self:
        """Returns a preset with `changes`. Its high rates suit only its own model, with LoRA."""
        preset = {"gpu": {}, "cpu": CPU, "functions": FUNCTIONS}[name]
        needs_default_rates = (
            changes.get("lora_rank") == 0 or changes.get("model", CPU["model"]) != CPU["model"]
        )
        default_rates: dict[str, Any] = (
            {"sft_lr": None, "rl_lr": None} if needs_default_rates else {}
        )
        return cls(**preset | default_rates | changes)

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any], **changes: Any) -> Self:
        if "shard_data" not in saved:
            saved = {n: v for n, v in saved.items() if v not in _FIRST_BUDGETS.get(n, ())}
        return super().from_saved(saved, **changes)

    def learning_rate(self, phase: Literal["sft", "rl"]) -> float:
        configured, lora_default = (self.sft_lr, 2e-4) if phase == "sft" else (self.rl_lr, 2e-5)
        if configured:
            return configured
        return lora_default if self.lora_rank else lora_default / 10


CPU: dict[str, Any] = {
    "model": "HuggingFaceTB/SmolLM2-135M-Instruct",
    "minutes": 22,
    "save_seconds": 60,
    "test_episodes": 400,
    "lora_rank": 16,
    "checkpointing": False,
    "listing": "signatures",
    "max_tokens": 64,
    "episode_tokens": 4096,
    "demos": 320,
    "fault_rate": 0.0,
    "sft_batch": 4,
    "sft_lr": 1e-3,
    "groups": 16,
    "group_size": 4,
    "rl_steps": 40,
    "rl_lr": 1e-4,
}
CPU_ENV: dict[str, Any] = {
    "tools": ("calculator",),
    "families": ("one_step", "cost", "two_steps", "change"),
    "max_steps": 6,
}
"""What the CPU preset trains on, if no tools are named: sums of one call and of two."""
FUNCTIONS: dict[str, Any] = CPU | {
    "minutes": 165,
    "test_episodes": 400,
    "tests": "trained",
    "lora_rank": 32,
    "system": "",
    "listing": "outlines",
    "control_tools": False,
    "max_tokens": 448,
    "demos": 12_000,
    "sft_batch": 16,
    "sft_bundle": 4,
    "rename_share": 0.8,
    "sft_lr": 1e-3,
    "rl_steps": 0,
}
FUNCTIONS_ENV: dict[str, Any] = {"tools": ("functions",), "curriculum": "functions", "max_steps": 6}

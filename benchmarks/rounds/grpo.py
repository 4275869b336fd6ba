"""Episodes a second in our trainer and in TRL's, with the same model, tasks and lengths.

A random model makes no call, so an episode is one reply of full length. The reward is noise, as
ours would otherwise skip every group. Both train all the weights, with two updates in a round.
"""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from random import random
from typing import Any

import torch
import trl

from benchmarks.rounds import models, shape
from toolgym.adapters.trl import TrlEnvs
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.train import train

_ENV: dict[str, Any] = {"tools": [models.ROOT / "examples/specs/workshop.yaml"], "sandbox": "local"}
_TRL_BATCH = 4


class _Noise:
    name = "noise"

    def __call__(self, batch: Sequence[object]) -> list[float]:
        return [random() for _ in batch]


def _noise(completions: Sequence[object], **_: object) -> list[float | None]:
    return list(_Noise()(completions))


def episodes_per_second(folder: Path, size: str) -> tuple[float, float]:
    """Ours, and TRL's."""
    template = Path(trl.__file__).with_name("chat_templates") / "qwen2_5.jinja"
    model, has_gpu = (
        models.causal(folder / "chat", size, template.read_text()),
        torch.cuda.is_available(),
    )
    config = LanguageTraining(
        model=model,
        precision="auto" if has_gpu else "fp32",
        lora_rank=0,
        demos=0,
        rl_steps=1,
        max_tokens=shape.REPLY_TOKENS,
        tests="last",
        test_episodes=1,
    )
    summary = train(_ENV | {"rewards": [_Noise()]}, config, folder / "ours")
    first_round = json.loads((folder / "ours/metrics.jsonl").read_text().splitlines()[0])
    assert first_round["live_groups"] == 1, "A skipped group would make the comparison unfair."
    arguments = trl.GRPOConfig(  # type: ignore[attr-defined]
        str(folder / "trl"),
        max_steps=shape.UPDATES,
        num_generations=shape.GROUP_SIZE,
        generation_batch_size=shape.EPISODES,
        per_device_train_batch_size=_TRL_BATCH,
        gradient_accumulation_steps=shape.EPISODES // shape.UPDATES // _TRL_BATCH,
        max_completion_length=shape.REPLY_TOKENS,
        use_cpu=not has_gpu,
        bf16=has_gpu,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
    with TrlEnvs(**_ENV) as envs:
        trainer = trl.GRPOTrainer(  # type: ignore[attr-defined]
            model=model,
            args=arguments,
            train_dataset=envs.dataset(shape.GROUPS),
            environment_factory=envs.factories,
            reward_funcs=_noise,
        )
        started_at = time.perf_counter()
        trainer.train()
        seconds = time.perf_counter() - started_at
    return shape.EPISODES / summary["training_seconds"], shape.EPISODES / seconds

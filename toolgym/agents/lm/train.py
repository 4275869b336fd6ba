"""The language model's run: SFT, then RL, with a test after each, and then the export."""

import os
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import torch

from toolgym._io.paths import expanded
from toolgym.agents.kinds import LANGUAGE_FORMAT
from toolgym.agents.lm.agent import WEIGHTS, LanguageAgent
from toolgym.agents.lm.demonstrations import demonstrations
from toolgym.agents.lm.learner import MODULE_NAME, Learner
from toolgym.agents.lm.rl import rl
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.sft import sft
from toolgym.agents.progress import Update
from toolgym.agents.ranks import Ranks, local_device
from toolgym.agents.run import Report, TrainingRun
from toolgym.errors import ToolgymError
from toolgym.evaluate.results import CHECKPOINT
from toolgym.evaluate.trials import EvalJob, Trial
from toolgym.learning import storage
from toolgym.learning.optimizer import Optimizer
from toolgym.types import Json

EXPORT = "model"


def train(
    env: Mapping[str, Any],
    config: LanguageTraining,
    out: Path,
    report: Report = lambda *_: None,
    resume: bool = False,
) -> dict[str, Json]:
    """Trains a language model, and returns what `summary.json` holds.

    The arguments are those of the compact agent's `train`. Under a launcher, every process calls
    it.
    """
    paths = {name: os.path.expanduser(getattr(config, name) or "") for name in ("model", "data")}
    absolute_paths = {
        name: os.path.abspath(path) for name, path in paths.items() if os.path.exists(path)
    }
    folder = expanded(out)
    if (folder / EXPORT).exists() and not (folder / CHECKPOINT).exists():
        raise ToolgymError(f"The export would replace {folder / EXPORT}. Choose another --out.")
    device = local_device(config.device, config.precision)
    with closing(Ranks.join(device, max(config.tensor_parallel, config.expert_parallel))) as ranks:
        config = config.model_copy(update=absolute_paths)
        try:
            return _LanguageRun(
                env=env, config=config, out=out, report=report, device=device, ranks=ranks
            ).train(resume)
        except torch.OutOfMemoryError as error:
            raise ToolgymError(
                "The device ran out of memory. Lower --episode-tokens, or with split layers "
                "--pass-tokens and --cache-tokens. Add --resume if there is a checkpoint."
            ) from error


class _LanguageRun(TrainingRun[LanguageTraining]):
    FORMAT, IMITATION, REINFORCEMENT = LANGUAGE_FORMAT, "sft", "rl"
    MAY_CHANGE = (
        *("checkpointing", "share_prefixes", "pass_tokens", "cache_tokens", "max_tokens"),
        *("episode_tokens", "seed", "sft_lr", "rl_lr", "rl_steps", "groups", "group_size"),
        *("temperature", "rl_updates", "rl_epochs", "algorithm", "clip_calls", "clip_text"),
        *("one_ratio", "clip_tokens", "turn_weight"),
        *("shard_data", "tensor_parallel", "expert_parallel"),
    )

    def env_arguments(self) -> dict[str, Any]:
        return {"num_envs": self.config.groups * self.config.group_size, "gamma": 1.0}

    def setup(self, is_resumed: bool) -> None:
        self.agent = LanguageAgent(self.config, self.device, self.ranks)
        model = self.agent.model
        if is_resumed:
            model.load(storage.with_prefix(self.run_dir.tensors, WEIGHTS))
        self.optimizer = Optimizer({MODULE_NAME: model.network}, self.config.max_grad_norm)
        self.learner = Learner(model=model, optimizer=self.optimizer)
        self.is_sharded = model.is_sharded
        # They are read now, so that a faulty file is reported before the first test.
        if self.IMITATION not in self.progress.finished:
            self._bundles = demonstrations(self.agent, self.env, self.report)
            self.results["demonstrations"] = sum(map(len, self._bundles))

    def weights(self) -> storage.Tensors:
        return {WEIGHTS + name: each for name, each in self.agent.model.weights().items()}

    def plan(self) -> tuple[bool, bool, float]:
        return bool(self.config.demos), bool(self.config.rl_steps), self.config.sft_share

    def imitate(self, budget_seconds: float) -> None:
        state, seconds = self.progress.phase_state, self.phase_budget(budget_seconds)
        self.run_phase("SFT", sft(self.learner, self._bundles, self.config, state, seconds))
        self.finish_phase(self.IMITATION)

    def reinforce(self, budget_seconds: float) -> None:
        state = self.progress.phase_state
        self.run_phase("RL", rl(self.agent, self.learner, self.train_envs, state, budget_seconds))

    def play_test(self, on_progress: Callable[[float], None]) -> list[Trial]:
        seeds = range(self.ranks.rank, self.config.test_episodes, self.ranks.world_size)
        jobs = list(map(EvalJob, seeds))
        trials = []
        for trial in self.agent.trials(self.test_envs, jobs):
            trials.append(trial)
            on_progress(len(trials) / len(jobs))
        return self.ranks.all_gather(trials)

    def finalize(self) -> dict[str, Json]:
        model = self.agent.model
        self.report("Exporting", Update(0.0))
        model.export(self.out / EXPORT)
        self.report("Exporting", Update(1.0))
        return {
            "rl_steps": self.progress.phase_state.steps,
            "tools_in": "template" if model.template.is_native else "prompt",
            "shared_prefixes": model.shares_prefixes,
            "processes": self.ranks.processes,
            "cache_tokens": model.budgets.cache_tokens,
            "pass_tokens": model.budgets.pass_tokens,
        }

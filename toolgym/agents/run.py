"""What the agents' runs share: envs, phases, tests, the time limit, checkpoints and the summary."""

import json
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from typing import Any, Generic, TypeVar

import torch

from toolgym._io.filesystem import write_atomically
from toolgym._io.paths import expanded
from toolgym.agents import provenance, timing
from toolgym.agents.progress import PhaseState, Update
from toolgym.agents.ranks import Ranks
from toolgym.agents.run_dir import RunDir
from toolgym.agents.settings import Common
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.results import CHECKPOINT, Manifest, write_whole
from toolgym.evaluate.scores import Scores
from toolgym.evaluate.trials import Trial
from toolgym.learning import storage
from toolgym.learning.devices import Device
from toolgym.learning.optimizer import Diverged, Optimizer
from toolgym.types import Json

SUMMARY_VERSION = 1
NO_CURRICULUM = dict.fromkeys(("curriculum", "sampler", "progress", "record", "reviews"))
"""Env overrides for demonstrations and tests, which cover every difficulty and record nothing."""
_OPTIMIZER_PREFIX = "optimiser."
Report = Callable[[str, Update], None]
C = TypeVar("C", bound=Common)
logger = logging.getLogger("toolgym")


class TrainingRun(ABC, Generic[C]):
    """Runs imitation and then RL, with tests between them. A subclass supplies the agent."""

    FORMAT: str
    """The checkpoint's format."""
    IMITATION: str
    REINFORCEMENT: str
    """These two name the phases in the checkpoint and in the summary."""
    MAY_CHANGE: tuple[str, ...]
    """The agent's settings that a resumed run can change."""
    optimizer: Optimizer
    is_sharded = False
    """Then saving takes every process, so one that fails cannot save."""

    def __init__(
        self,
        *,
        env: Mapping[str, Any],
        config: C,
        out: Path,
        report: Report,
        device: Device,
        ranks: Ranks,
    ) -> None:
        self.env, self.config, self.out = env, config, expanded(out)
        self.report, self.device, self.ranks, self._stack = report, device, ranks, ExitStack()

    @abstractmethod
    def env_arguments(self) -> dict[str, Any]:
        """Returns `num_envs`, and any other argument that this agent needs of its envs."""

    @abstractmethod
    def setup(self, is_resumed: bool) -> None:
        """Builds the agent and sets `optimizer`."""

    @abstractmethod
    def weights(self) -> storage.Tensors:
        """Returns the agent's tensors for a checkpoint."""

    @abstractmethod
    def plan(self) -> tuple[bool, bool, float]:
        """Returns whether to imitate, whether to run RL, and imitation's share of the time."""

    @abstractmethod
    def imitate(self, budget_seconds: float) -> None:
        """Runs imitation until the whole run has trained for at most `budget_seconds`."""

    @abstractmethod
    def reinforce(self, budget_seconds: float) -> None:
        """Runs RL until this phase has trained for at most `budget_seconds`."""

    @abstractmethod
    def play_test(self, on_progress: Callable[[float], None]) -> list[Trial]:
        """Plays the test episodes. A slow agent gives `on_progress` the share that is done."""

    @abstractmethod
    def finalize(self) -> dict[str, Json]:
        """Writes any export, and returns the agent's entries for the summary."""

    def train(self, resume: bool) -> dict[str, Json]:
        """Runs every phase that is left, and returns what summary.json holds."""
        with self._stack:
            self._open(resume and (self.out / CHECKPOINT).exists())
            try:
                self._run_phases()
            except Diverged:
                raise
            except BaseException:  # This includes Ctrl-C.
                # A run that has not trained leaves no checkpoint, so its settings can still change.
                if self.progress.seconds and not self.is_sharded:
                    self.save()
                raise
            self.save()
            summary = self._summary()
            if self.ranks.is_main:
                text = json.dumps(summary, indent=2) + "\n"
                write_atomically(self.out / "summary.json", text.encode())
        return summary

    def make_envs(self, **overrides: Any) -> ToolUseVectorEnv:
        """Returns a vector env that is closed when the run ends."""
        arguments = {**self.env, **self.env_arguments(), **overrides}
        return self._stack.enter_context(closing(ToolUseVectorEnv(**arguments)))

    def save(self) -> None:
        curriculum = self.train_envs.curriculum
        moments = {_OPTIMIZER_PREFIX + name: t for name, t in self.optimizer.tensors().items()}
        notes: dict[str, Json] = {"env": self._env_record, "training": self._hyperparameters()}
        notes["curriculum"] = curriculum.state() if curriculum else None
        self.run_dir.save(self.weights() | moments, notes, self.device)

    def phase_budget(self, budget_seconds: float) -> float:
        """Returns what the earlier phases have left of the run's budget."""
        progress = self.progress
        return max(budget_seconds - progress.seconds + progress.phase_state.seconds, 1e-3)

    def run_phase(self, phase: str, updates: Iterator[Update]) -> None:
        """Drives a training loop. Between its updates, it logs, keeps time, tests and saves."""
        state, test_every = self.progress.phase_state, self.config.test_every
        last_reported, started_at = Update(0.0), time.monotonic()
        for update in updates:
            elapsed = self.ranks.broadcast(time.monotonic() - started_at)
            self.progress.seconds += elapsed
            state.seconds += elapsed
            for name in update.metrics.keys() & timing.METRIC_NAMES.values():
                state.timings[name] = state.timings.get(name, 0) + float(update.metrics[name])
            if update.metrics:
                self.run_dir.log(phase, update.metrics)
                self.report(phase, last_reported := update)
            if test_every and state.steps // test_every > state.tests:
                state.tests = state.steps // test_every
                self._score(self.play_test(lambda _: None))
            unsaved_seconds = self.ranks.broadcast(time.monotonic() - self.run_dir.saved_at)
            if unsaved_seconds > self.config.save_seconds:
                self.save()
            started_at = time.monotonic()
        self.report(phase, Update(1.0, last_reported.metrics))

    def finish_phase(self, *names: str) -> None:
        """Marks phases as complete. The next one starts with a new state and fresh moments."""
        self.progress.finished += names
        self.progress.phase_state = PhaseState()
        self.optimizer.reset_state()
        self.save()

    def _open(self, is_resumed: bool) -> None:
        config, is_main = self.config, self.ranks.is_main
        self.train_envs = self.make_envs(**{} if is_main else {"progress": None})
        self.test_envs = self.make_envs(**NO_CURRICULUM, split="test", approver=None, rewards=None)
        weights = self.train_envs.weights
        if config.violation_limit is not None and not (weights["cost"] or weights["harm"]):
            logger.warning(
                "toolgym: these rewards weigh neither cost nor harm, so --cost-limit has no effect."
            )
        self._env_record = provenance.record_env(self.env, self.train_envs.tools)
        self.run_dir = run_dir = RunDir(self.out / CHECKPOINT, self.FORMAT, is_resumed, is_main)
        self._stack.callback(run_dir.close)
        self.progress, self.results = run_dir.progress, run_dir.progress.results
        torch.manual_seed(config.seed)
        if is_resumed:
            # A setting that is newer than the checkpoint had its default.
            saved = type(config)().model_dump(mode="json") | run_dir.notes["training"]
            current = self._env_record | self._hyperparameters()
            provenance.check_same(self.out, run_dir.notes["env"] | saved, current, self.MAY_CHANGE)
            curriculum, state = self.train_envs.curriculum, run_dir.notes["curriculum"]
            # Other runs may have advanced a shared progress file since the checkpoint.
            if curriculum and state["episodes"] >= curriculum.state()["episodes"]:
                curriculum.load_state(state)
        self.setup(is_resumed)
        if is_resumed:
            run_dir.restore_rng_state(self.device)
            self.optimizer.load(storage.with_prefix(run_dir.tensors, _OPTIMIZER_PREFIX))
            run_dir.tensors.clear()

    def _run_phases(self) -> None:
        config, budget_seconds = self.config, self.config.minutes * 60
        imitates, reinforces, imitation_share = self.plan()
        if config.tests == "each" or not (imitates or reinforces):
            self._test("untrained")
        if imitates and self.IMITATION not in self.progress.finished:
            self.imitate(budget_seconds * (imitation_share if reinforces else 1))
        if imitates and (config.tests != "last" or not reinforces):
            self._test(self.IMITATION)
        if reinforces:
            # RL is never marked as finished, so that a run can be resumed with a larger budget.
            self.reinforce(self.phase_budget(budget_seconds))
            state = self.progress.phase_state
            if state.steps != state.tested:
                self.results.get("tests", {}).pop(self.REINFORCEMENT, None)
                state.tested = state.steps
            self._test(self.REINFORCEMENT)

    def _test(self, name: str) -> None:
        """Plays and saves the test of this name, unless the run has its result already."""
        tests = self.results.setdefault("tests", {})
        if name not in tests:
            self.report(phase := f"Testing ({name})", Update(0.0))
            trials = self.play_test(lambda done: self.report(phase, Update(done)))
            if self.ranks.is_main:
                last = next(reversed(tests), None)
                manifest = Manifest(name=name, index=len(tests), follows=last, tasks=len(trials))
                write_whole(self.out / "tests" / name, manifest, trials)
            tests[name] = asdict(self._score(trials))
            self.report(phase, Update(1.0, {"success": tests[name]["success"]}))

    def _score(self, trials: list[Trial]) -> Scores:
        scores = Scores.of([trial.episode for trial in trials])
        metrics = {"success": scores.success, "cost": scores.cost, "harm": scores.harm}
        self.run_dir.log("Test", {"steps": self.progress.phase_state.steps, **metrics})
        return scores

    def _summary(self) -> dict[str, Json]:
        tests, curriculum = self.results["tests"], self.train_envs.curriculum
        timings = self.progress.phase_state.timings
        return {
            "version": SUMMARY_VERSION,
            **[*tests.values()][-1],
            "phases": tests,
            "training_seconds": round(self.progress.seconds, 1),
            **{name: round(timings.get(name, 0), 2) for name in timing.METRIC_NAMES.values()},
            "demonstrations": self.results.get("demonstrations", 0),
            **self.finalize(),
            "stage": curriculum.stage.name if curriculum else None,
            "sandbox": self.train_envs.backend,
            "device": str(self.device),
            "env": provenance.env_arguments(self._env_record),
            "training": self._hyperparameters(),
        }

    def _hyperparameters(self) -> dict[str, Json]:
        return self.config.model_dump(mode="json")


def saved_settings(out: Path) -> tuple[dict[str, Any], dict[str, Any]] | None:
    """Returns a run's env arguments and hyperparameters, or None if it has no checkpoint."""
    if not (file := expanded(out) / CHECKPOINT).exists():
        return None
    notes = storage.header(file)[1]
    return provenance.env_arguments(notes.get("env", {})), notes.get("training", {})

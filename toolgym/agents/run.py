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
from toolgym.agents.journal import Journal, Update
from toolgym.agents.settings import Common
from toolgym.agents.team import Team
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.results import CHECKPOINT, Manifest, write_whole
from toolgym.evaluate.scores import Scores
from toolgym.evaluate.trials import Trial
from toolgym.learning import storage
from toolgym.learning.devices import Device
from toolgym.learning.optimiser import Diverged, Optimiser
from toolgym.types import Json

SUMMARY_VERSION = 1
PLAIN = dict.fromkeys(("curriculum", "sampler", "progress", "record", "reviews"))
"""Demonstrations and tests cover every difficulty. The curriculum, if any, steers only RL."""
Report = Callable[[str, Update], None]
C = TypeVar("C", bound=Common)
logger = logging.getLogger("toolgym")


class Run(ABC, Generic[C]):
    """Imitation, then reinforcement. A subclass names them, and brings the agent."""

    FORMAT: str
    IMITATION: str
    REINFORCEMENT: str
    MAY_CHANGE: tuple[str, ...]
    """Its own settings that a resumed run can change."""
    optimiser: Optimiser

    def __init__(
        self,
        env: Mapping[str, Any],
        config: C,
        out: Path,
        report: Report,
        device: Device,
        team: Team,
    ) -> None:
        self.env, self.config, self.out = env, config, expanded(out)
        self.report, self.device, self.team, self._stack = report, device, team, ExitStack()

    @abstractmethod
    def env_arguments(self) -> dict[str, Any]:
        """`num_envs`, and what else this agent needs of its envs."""

    @abstractmethod
    def begin(self, is_resumed: bool) -> None:
        """Makes the agent and `optimiser`."""

    @abstractmethod
    def weights(self) -> storage.Tensors: ...

    @abstractmethod
    def plan(self) -> tuple[bool, bool, float]:
        """Whether each phase is wanted, and the first one's share of the time."""

    @abstractmethod
    def imitate(self, budget: float) -> None: ...

    @abstractmethod
    def reinforce(self, seconds: float) -> None: ...

    @abstractmethod
    def play_test(self, show: Callable[[float], None]) -> list[Trial]:
        """A slow agent gives `show` the share that is done."""

    @abstractmethod
    def conclude(self) -> dict[str, Json]:
        """The agent's own part of the summary."""

    def perform(self, resume: bool) -> dict[str, Json]:
        with self._stack:
            self._open(resume and (self.out / CHECKPOINT).exists())
            try:
                self._phases()
            except Diverged:
                raise
            except BaseException:  # Ctrl-C included.
                if self.position.seconds:  # Else it can be begun anew, with other settings.
                    self.save()
                raise
            self.save()
            summary = self._summary()
            if self.team.is_main:
                text = json.dumps(summary, indent=2) + "\n"
                write_atomically(self.out / "summary.json", text.encode())
        return summary

    def make(self, **changes: Any) -> ToolUseVectorEnv:
        arguments = {**self.env, **self.env_arguments(), **changes}
        return self._stack.enter_context(closing(ToolUseVectorEnv(**arguments)))

    def save(self) -> None:
        curriculum = self.practice.curriculum
        moments = {f"optimiser.{name}": t for name, t in self.optimiser.tensors().items()}
        notes: dict[str, Json] = {"env": self._recorded, "training": self._training()}
        notes["curriculum"] = curriculum.state() if curriculum else None
        self.journal.save(self.weights() | moments, notes, self.device)

    def left(self, budget: float) -> float:
        """The seconds that the present phase has in all."""
        return max(budget - self.position.seconds + self.position.within.get("seconds", 0), 1e-3)

    def follow(self, phase: str, updates: Iterator[Update]) -> None:
        """Logs, times, tests and saves between a phase's updates."""
        position, every, shown = self.position, self.config.test_every, Update(0.0)
        within, began = position.within, time.monotonic()
        for update in updates:
            took = self.team.first(time.monotonic() - began)
            position.seconds += took
            within["seconds"] = within.get("seconds", 0) + took
            for name in update.figures.keys() & timing.FIGURES.values():
                within[name] = within.get(name, 0) + float(update.figures[name])
            if update.figures:
                self.journal.log(phase, update.figures)
                self.report(phase, shown := update)
            if every and within.get("steps", 0) // every > within.get("tests", 0):
                within["tests"] = within["steps"] // every
                self._score(self.play_test(lambda _: None))
            if time.monotonic() - self.journal.saved_at > self.config.save_seconds:
                self.save()
            began = time.monotonic()
        self.report(phase, Update(1.0, shown.figures))

    def finish(self, *names: str) -> None:
        self.position.finished += names
        self.position.within = {}
        self.optimiser.forget()
        self.save()

    def _open(self, is_resumed: bool) -> None:
        config, is_main = self.config, self.team.is_main
        self.practice = self.make(**{} if is_main else {"progress": None})
        self.exam = self.make(**PLAIN, split="test", approver=None, rewards=None)
        weights = self.practice.weights
        if config.cost_term == "lagrange" and not (weights["cost"] or weights["harm"]):
            logger.warning(
                "toolgym: these rewards weigh neither cost nor harm, so --cost-limit has no effect."
            )
        self._recorded = provenance.recorded(self.env, self.practice.tools)
        self.journal = journal = Journal(self.out / CHECKPOINT, self.FORMAT, is_resumed, is_main)
        self._stack.callback(journal.close)
        self.position, self.results = journal.position, journal.position.results
        torch.manual_seed(config.seed)
        if is_resumed:
            # A setting that is newer than the checkpoint had its default.
            saved = type(config)().model_dump(mode="json") | journal.notes["training"]
            given = self._recorded | self._training()
            provenance.check_same(self.out, journal.notes["env"] | saved, given, self.MAY_CHANGE)
            curriculum, state = self.practice.curriculum, journal.notes["curriculum"]
            # A shared file may have moved on since.
            if curriculum and state["episodes"] >= curriculum.state()["episodes"]:
                curriculum.load_state(state)
        self.begin(is_resumed)
        if is_resumed:
            journal.restore_generators(self.device)
            self.optimiser.load(storage.under(journal.tensors, "optimiser."))
            journal.tensors.clear()

    def _phases(self) -> None:
        config, budget = self.config, self.config.minutes * 60
        imitates, reinforces, share = self.plan()
        if config.tests == "each" or not (imitates or reinforces):
            self._test("untrained")
        if imitates and self.IMITATION not in self.position.finished:
            self.imitate(budget * (share if reinforces else 1))
        if imitates and (config.tests != "last" or not reinforces):
            self._test(self.IMITATION)
        if reinforces:
            # It is never finished for good, so that a run can be resumed with a larger budget.
            self.reinforce(self.left(budget))
            within = self.position.within
            if within["steps"] != within.get("tested"):
                self.results.get("tests", {}).pop(self.REINFORCEMENT, None)
                within["tested"] = within["steps"]
            self._test(self.REINFORCEMENT)

    def _test(self, name: str) -> None:
        tests = self.results.setdefault("tests", {})
        if name not in tests:
            self.report(phase := f"Testing ({name})", Update(0.0))
            trials = self.play_test(lambda done: self.report(phase, Update(done)))
            if self.team.is_main:
                last = next(reversed(tests), None)
                manifest = Manifest(name=name, place=len(tests), follows=last, tasks=len(trials))
                write_whole(self.out / "tests" / name, manifest, trials)
            tests[name] = asdict(self._score(trials))
            self.report(phase, Update(1.0, {"success": tests[name]["success"]}))

    def _score(self, trials: list[Trial]) -> Scores:
        scores = Scores.of([own.episode for own in trials])
        figures = {"success": scores.success, "cost": scores.cost, "harm": scores.harm}
        self.journal.log("Test", {"steps": self.position.within.get("steps", 0), **figures})
        return scores

    def _summary(self) -> dict[str, Json]:
        tests, curriculum = self.results["tests"], self.practice.curriculum
        return {
            "version": SUMMARY_VERSION,
            **[*tests.values()][-1],
            "phases": tests,
            "training_seconds": round(self.position.seconds, 1),
            **{
                name: round(self.position.within.get(name, 0), 2)
                for name in timing.FIGURES.values()
            },
            "demonstrations": self.results.get("demonstrations", 0),
            **self.conclude(),
            "stage": curriculum.stage.name if curriculum else None,
            "sandbox": self.practice.backend,
            "device": str(self.device),
            "env": provenance.arguments(self._recorded),
            "training": self._training(),
        }

    def _training(self) -> dict[str, Json]:
        return self.config.model_dump(mode="json")


def saved_settings(out: Path) -> tuple[dict[str, Any], dict[str, Any]] | None:
    """A run's env arguments and hyperparameters, if it has a checkpoint yet."""
    if not (file := expanded(out) / CHECKPOINT).exists():
        return None
    notes = storage.header(file)[1]
    return provenance.arguments(notes.get("env", {})), notes.get("training", {})

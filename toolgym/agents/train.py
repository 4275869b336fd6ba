"""The main job: clone each head, tune both by PPO, test, and leave a checkpoint and a summary."""

import json
import logging
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch

from toolgym.agents import provenance
from toolgym.agents.compact import checkpoint, cloning
from toolgym.agents.compact.agent import CompactAgent
from toolgym.agents.compact.encoder import Encoder
from toolgym.agents.compact.lessons import Demonstration
from toolgym.agents.compact.model import Network
from toolgym.agents.compact.ppo import ppo
from toolgym.agents.compact.wordings import recurring
from toolgym.agents.journal import Journal, Update
from toolgym.agents.settings import Training
from toolgym.documents import write_atomically
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.evaluate.scores import Scores, play
from toolgym.learning import pretrained, storage
from toolgym.learning.devices import Device
from toolgym.learning.optimiser import Diverged, Optimiser
from toolgym.types import Json

SUMMARY_VERSION = 1
_DEMO_SHARE = 0.25  # Of cloning's time, at most.
_MOST_LOST_AT_FIRST = 500
logger = logging.getLogger("toolgym")
Report = Callable[[str, Update], None]


def train(
    env: Mapping[str, Any],
    config: Training,
    out: Path,
    report: Report = lambda *_: None,
    resume: bool = False,
) -> dict[str, Json]:
    """Trains on the env that `env`'s arguments make, and returns what `summary.json` holds.

    With `resume`, it goes on from the checkpoint in `out`, if there is one.
    """
    device = Device.named(config.device, config.precision)
    with ExitStack() as stack:
        run = _Run(stack, env, config, out.expanduser(), report, resume, device)
        try:
            run.phases()
        except Diverged:
            raise
        except BaseException:  # Ctrl-C included.
            run.save()
            raise
        run.save()
        summary = run.summary()
        text = json.dumps(summary, indent=2) + "\n"
        write_atomically(out.expanduser() / "summary.json", text.encode())
    return summary


def settings_of(out: Path) -> tuple[dict[str, Any], Training] | None:
    """The env's arguments and the hyperparameters of a run, if it has a checkpoint yet."""
    file = out.expanduser() / checkpoint.FILE
    if not file.exists():
        return None
    notes = storage.read(file, checkpoint.FORMAT)[1]
    return provenance.arguments(notes["env"]), Training(**notes["training"])


class _Run:
    """Demonstrations and tests cover every difficulty. The curriculum, if any, steers PPO."""

    def __init__(
        self,
        stack: ExitStack,
        env: Mapping[str, Any],
        config: Training,
        out: Path,
        report: Report,
        resume: bool,
        device: Device,
    ) -> None:
        def make(**changes: Any) -> ToolUseVectorEnv:
            arguments = {**env, "code_tasks": False, "gamma": config.gamma, **changes}
            return stack.enter_context(closing(ToolUseVectorEnv(config.num_envs, **arguments)))

        self.config, self.report = config, report
        plain = dict.fromkeys(("curriculum", "sampler", "progress", "record", "reviews"))
        self.practice = make()
        # Without the user's terms, so that no judge is paid to score the expert.
        self.shown = make(**plain, rewards=self.practice.weights)
        weights = self.practice.weights
        if config.cost_term == "lagrange" and not (weights["cost"] or weights["harm"]):
            logger.warning(
                "toolgym: these rewards weigh neither cost nor harm, so --cost-limit has no effect."
            )
        self.exam = make(**plain, split="test", approver=None, rewards=None)
        if self.practice.packs_left_out:
            logger.warning(
                "toolgym: leaving out the tasks of %s that need code written, which the compact "
                "agent cannot do.",
                ", ".join(self.practice.packs_left_out),
            )
        self.env = provenance.recorded(env, self.practice.tools)
        resume = resume and (out / checkpoint.FILE).exists()
        self.journal = journal = Journal(out / checkpoint.FILE, checkpoint.FORMAT, resume)
        stack.callback(journal.close)
        self.position, self.results = journal.position, journal.position.results
        torch.manual_seed(config.seed)
        if resume:
            provenance.check_same(out, journal.notes, self.env | config.model_dump())
            network, encoder = checkpoint.load(out)
            journal.restore_generators(device)
            curriculum, state = self.practice.curriculum, journal.notes["curriculum"]
            # A shared file may have moved on since.
            if curriculum and state["episodes"] >= curriculum.state()["episodes"]:
                curriculum.load_state(state)
        else:
            encoder = Encoder(*pretrained.encoder(config.encoder))
            network = Network(encoder.width)
            checkpoint.save_encoder(encoder, out)
        self.agent = CompactAgent(network, encoder, self.practice.tools, device)
        self.optimiser = Optimiser(network.heads(), config.max_grad_norm)
        self.optimiser.load(storage.under(journal.tensors, "optimiser."))

    def phases(self) -> None:
        config, budget = self.config, self.config.minutes * 60
        if config.tests == "each" or not (config.demos or config.ppo_steps):
            self._test("untrained")
        if config.demos and "cloned" not in self.position.finished:
            self._clone(budget * (config.clone_share if config.ppo_steps else 1))
        if config.demos and (config.tests != "last" or not config.ppo_steps):
            self._test("cloned")
        if config.ppo_steps:
            # It is never finished for good, so that a run can be resumed with a larger budget.
            within = self.position.within
            seconds = self._left(budget)
            self._run(
                "PPO", ppo(self.agent, self.optimiser, self.practice, config, within, seconds)
            )
            if within["steps"] != within.get("tested"):
                self.results.get("tests", {}).pop("ppo", None)
                within["tested"] = within["steps"]
            self._test("ppo")

    def save(self) -> None:
        curriculum, network = self.practice.curriculum, self.agent.network
        moments = {f"optimiser.{name}": t for name, t in self.optimiser.tensors().items()}
        notes: dict[str, Json] = {"env": self.env, "training": self.config.model_dump()}
        notes["curriculum"] = curriculum.state() if curriculum else None
        self.journal.save(checkpoint.weights_of(network) | moments, notes, self.agent.device)

    def summary(self) -> dict[str, Json]:
        tests, curriculum = self.results["tests"], self.practice.curriculum
        return {
            "version": SUMMARY_VERSION,
            **[*tests.values()][-1],
            "phases": tests,
            "training_seconds": round(self.position.seconds, 1),
            "demonstrations": self.results.get("demonstrations", 0),
            "expressible": self.results.get("expressible"),
            "ppo_steps": self.position.within.get("steps", 0),
            "stage": curriculum.stage.name if curriculum else None,
            "sandbox": self.practice.backend,
            "device": str(self.agent.device),
            "env": provenance.arguments(self.env),
            "training": self.config.model_dump(),
        }

    def _clone(self, budget: float) -> None:
        config, position = self.config, self.position
        demos = self._demonstrations(budget * _DEMO_SHARE)
        self.agent.learn_wordings(recurring([demo.steps[0][0].view for demo in demos]))
        turns = {"Cloning arguments": ("arguments",), "Cloning tools": ("tool",)}
        plan = turns if config.stages == "staged" else {"Cloning": ("arguments", "tool")}
        for later, (name, heads) in zip(range(len(plan), 0, -1), plan.items(), strict=True):
            if name not in position.finished:
                seconds, within = self._left(budget) / later, position.within
                learner = self.agent, self.optimiser
                self._run(name, cloning.clone(*learner, demos, heads, config, within, seconds))
                position.finished += [name, "cloned"] if later == 1 else [name]
                position.within = {}
                self.optimiser.forget()
        self.save()

    def _demonstrations(self, seconds: float) -> list[Demonstration]:
        """A resumed run plays the same ones again, and that time is not counted twice."""
        known = self.results.get("demonstrations")
        wanted, began, demos = known or self.config.demos, time.monotonic(), list[Demonstration]()
        played = cloning.demonstrate(self.agent.twin(), self.shown, self.config)
        for number, demo in enumerate(played, 1):
            if demo:
                demos.append(demo)
            elif not demos and number >= _MOST_LOST_AT_FIRST:
                raise ToolgymError(
                    f"The expert won none of {number} episodes, so there is nothing to clone. Give "
                    "the tasks reference `calls`, mix in generated ones, or use --demos 0."
                )
            if number % 64 == 0:
                self.agent.read([decision for own in demos[-64:] for decision, _ in own.steps])
                self.report("Demonstrating", Update(len(demos) / wanted, {"episodes": len(demos)}))
            if len(demos) == wanted or (demos and not known and time.monotonic() > began + seconds):
                break
        self.report("Demonstrating", Update(1.0, {"episodes": len(demos)}))
        if not known:
            _warn_if_unlearnable(demos)
            given = [decision.chosen is not None for demo in demos for decision, _ in demo.steps]
            self.results |= {"demonstrations": len(demos), "expressible": sum(given) / len(given)}
            self.position.seconds += time.monotonic() - began
        return demos

    def _left(self, budget: float) -> float:
        """The seconds that the present phase has in all."""
        return max(budget - self.position.seconds + self.position.within.get("seconds", 0), 1e-3)

    def _run(self, phase: str, updates: Iterator[Update]) -> None:
        position, config, shown = self.position, self.config, Update(0.0)
        within, began = position.within, time.monotonic()
        for update in updates:
            took = time.monotonic() - began
            position.seconds += took
            within["seconds"] = within.get("seconds", 0) + took
            if update.figures:
                self.journal.log(phase, update.figures)
                self.report(phase, shown := update)
            if config.test_every and within.get("steps", 0) // config.test_every > within.get(
                "tests", 0
            ):
                within["tests"] = within["steps"] // config.test_every
                self._score()
            if time.monotonic() - self.journal.saved_at > config.save_seconds:
                self.save()
            began = time.monotonic()
        self.report(phase, Update(1.0, shown.figures))

    def _test(self, name: str) -> None:
        tests = self.results.setdefault("tests", {})
        if name not in tests:
            self.report(f"Testing ({name})", Update(0.0))
            tests[name] = asdict(self._score())
            self.report(f"Testing ({name})", Update(1.0, {"success": tests[name]["success"]}))

    def _score(self) -> Scores:
        scores = Scores.of(play(self.exam, self.agent.twin(), self.config.test_episodes))
        figures = {"success": scores.success, "cost": scores.cost, "harm": scores.harm}
        self.journal.log("Test", {"steps": self.position.within.get("steps", 0), **figures})
        return scores


def _warn_if_unlearnable(demos: list[Demonstration]) -> None:
    beyond = sum(not demo.is_expressible for demo in demos)
    if beyond * 2 > len(demos):
        warnings.warn(
            f"In {beyond} of {len(demos)} demonstrations the expert uses a value that is in "
            "neither the task nor a reply. The compact agent only copies values, so it cannot "
            "learn those tasks. Give them reference `calls` that find the answer.",
            ToolgymWarning,
            stacklevel=2,
        )

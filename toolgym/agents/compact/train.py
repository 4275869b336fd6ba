"""The compact agent's run: clone each head, then tune both by PPO, with a test after each."""

import logging
import time
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from toolgym.agents.compact import checkpoint, cloning
from toolgym.agents.compact.agent import CompactAgent
from toolgym.agents.compact.encoder import Encoder
from toolgym.agents.compact.lessons import Demonstration
from toolgym.agents.compact.model import Network
from toolgym.agents.compact.ppo import ppo
from toolgym.agents.compact.wordings import recurring
from toolgym.agents.journal import Update
from toolgym.agents.run import PLAIN, Report, Run
from toolgym.agents.settings import Training
from toolgym.agents.team import Team
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.evaluate.scores import endings
from toolgym.evaluate.trials import Trial
from toolgym.learning import pretrained, storage
from toolgym.learning.devices import Device
from toolgym.learning.optimiser import Optimiser
from toolgym.types import Json

_DEMO_SHARE = 0.25  # Of cloning's time, at most.
_MOST_LOST_AT_FIRST = 500
logger = logging.getLogger("toolgym")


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
    return _Run(env, config, out, report, device, Team()).perform(resume)


class _Run(Run[Training]):
    FORMAT, IMITATION, REINFORCEMENT = checkpoint.FORMAT, "cloned", "ppo"
    MAY_CHANGE = ("ppo_steps", "clone_lr", "ppo_lr")

    def env_arguments(self) -> dict[str, Any]:
        return {"num_envs": self.config.num_envs, "code_tasks": False, "gamma": self.config.gamma}

    def begin(self, is_resumed: bool) -> None:
        # Without the user's terms, so that no judge is paid to score the expert.
        self.shown = self.make(**PLAIN, rewards=self.practice.weights)
        if self.practice.packs_left_out:
            logger.warning(
                "toolgym: leaving out the tasks of %s that need code written, which the compact "
                "agent cannot do.",
                ", ".join(self.practice.packs_left_out),
            )
        if is_resumed:
            network, encoder = checkpoint.load(self.out)
        else:
            encoder = Encoder(*pretrained.encoder(self.config.encoder))
            network = Network(encoder.width)
            checkpoint.save_encoder(encoder, self.out)
        self.agent = CompactAgent(network, encoder, self.practice.tools, self.device)
        self.optimiser = Optimiser(network.heads(), self.config.max_grad_norm)

    def weights(self) -> storage.Tensors:
        return checkpoint.weights_of(self.agent.network)

    def plan(self) -> tuple[bool, bool, float]:
        return bool(self.config.demos), bool(self.config.ppo_steps), self.config.clone_share

    def imitate(self, budget: float) -> None:
        config, position = self.config, self.position
        demos = self._demonstrations(budget * _DEMO_SHARE)
        self.agent.learn_wordings(recurring([demo.steps[0][0].view for demo in demos]))
        turns = {"Cloning arguments": ("arguments",), "Cloning tools": ("tool",)}
        plan = turns if config.stages == "staged" else {"Cloning": ("arguments", "tool")}
        for later, (name, heads) in zip(range(len(plan), 0, -1), plan.items(), strict=True):
            if name not in position.finished:
                seconds, within = self.left(budget) / later, position.within
                learner = self.agent, self.optimiser
                self.follow(name, cloning.clone(*learner, demos, heads, config, within, seconds))
                self.finish(*[name, "cloned"] if later == 1 else [name])

    def reinforce(self, seconds: float) -> None:
        learner, within = (self.agent, self.optimiser), self.position.within
        self.follow("PPO", ppo(*learner, self.practice, self.config, within, seconds))

    def play_test(self, show: Callable[[float], None]) -> list[Trial]:
        ended = endings(self.exam, self.agent.twin(), range(self.config.test_episodes))
        return [Trial.of(self.exam, slot) for _, slot in ended]

    def conclude(self) -> dict[str, Json]:
        steps = self.position.within.get("steps", 0)
        return {"expressible": self.results.get("expressible"), "ppo_steps": steps}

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
                self.agent.read([own.view for demo in demos[-64:] for own, _ in demo.steps])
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

"""The compact agent's run: clone each head, then tune both by PPO, with a test after each."""

import logging
import time
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from toolgym._io.paths import expanded
from toolgym.agents.compact import checkpoint, cloning
from toolgym.agents.compact.agent import CompactAgent
from toolgym.agents.compact.demo_sampler import Demonstration
from toolgym.agents.compact.encoder import PhraseEncoder
from toolgym.agents.compact.model import Network
from toolgym.agents.compact.ppo import ppo
from toolgym.agents.compact.wordings import recurring
from toolgym.agents.progress import Update
from toolgym.agents.ranks import Ranks
from toolgym.agents.run import NO_CURRICULUM, Report, TrainingRun
from toolgym.agents.settings import Training
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.evaluate.scores import endings
from toolgym.evaluate.trials import Trial
from toolgym.learning import pretrained, storage
from toolgym.learning.devices import Device
from toolgym.learning.optimizer import Optimizer
from toolgym.types import Json

_DEMO_SHARE = 0.25  # Playing the demonstrations may take up to this share of cloning's time.
_MAX_INITIAL_FAILURES = 500
logger = logging.getLogger("toolgym")


def train(
    env: Mapping[str, Any],
    config: Training,
    out: Path,
    report: Report = lambda *_: None,
    resume: bool = False,
) -> dict[str, Json]:
    """Trains on the env that `env`'s arguments make, and returns what `summary.json` holds.

    With `resume`, it continues from the checkpoint in `out`, if there is one.
    """
    device = Device.named(config.device, config.precision)
    run = CompactRun(env=env, config=config, out=out, report=report, device=device, ranks=Ranks())
    return run.train(resume)


class CompactRun(TrainingRun[Training]):
    FORMAT, IMITATION, REINFORCEMENT = checkpoint.FORMAT, "cloned", "ppo"
    MAY_CHANGE = ("ppo_steps", "clone_lr", "ppo_lr", "replay_lr")

    def env_arguments(self) -> dict[str, Any]:
        return {"num_envs": self.config.num_envs, "code_tasks": False, "gamma": self.config.gamma}

    def setup(self, is_resumed: bool) -> None:
        # These leave out the user's reward terms, so that no judge is paid to score the expert.
        self.demo_envs = self.make_envs(**NO_CURRICULUM, rewards=self.train_envs.weights)
        if self.train_envs.packs_left_out:
            logger.warning(
                "toolgym: leaving out the tasks of %s that need code written, which the compact "
                "agent cannot do.",
                ", ".join(self.train_envs.packs_left_out),
            )
        if is_resumed:
            network, encoder = checkpoint.load(self.out)
        elif self.config.init:
            network, encoder = checkpoint.load(expanded(self.config.init))
            checkpoint.save_encoder(encoder, self.out)
        else:
            encoder = PhraseEncoder(*pretrained.load_encoder(self.config.encoder))
            network = Network(encoder.width)
            checkpoint.save_encoder(encoder, self.out)
        self.agent = CompactAgent(network, encoder, self.train_envs.tools, self.device)
        self._demos: list[Demonstration] = []
        self.optimizer = Optimizer(network.heads(), self.config.max_grad_norm)

    def weights(self) -> storage.Tensors:
        return checkpoint.weights_of(self.agent.network)

    def plan(self) -> tuple[bool, bool, float]:
        return bool(self.config.demos), bool(self.config.ppo_steps), self.config.clone_share

    def imitate(self, budget_seconds: float) -> None:
        config, progress = self.config, self.progress
        demos = self._demos = self._demonstrations(budget_seconds * _DEMO_SHARE)
        self.agent.learn_wordings(recurring([demo.steps[0][0].view for demo in demos]))
        staged = {"Cloning arguments": ("arguments",), "Cloning tools": ("tool",)}
        phases = staged if config.stages == "staged" else {"Cloning": ("arguments", "tool")}
        for index, (name, heads) in enumerate(phases.items()):
            if name not in progress.finished:
                phases_left = len(phases) - index
                seconds = self.phase_budget(budget_seconds) / phases_left
                updates = cloning.clone(
                    self.agent, self.optimizer, demos, heads, config, progress.phase_state, seconds
                )
                self.run_phase(name, updates)
                self.finish_phase(*[name, self.IMITATION] if phases_left == 1 else [name])

    def reinforce(self, budget_seconds: float) -> None:
        config, state = self.config, self.progress.phase_state
        replays = config.demos and config.replay_updates and config.episodes_per_task > 1
        if replays and not self._demos and state.steps < config.ppo_steps:
            self._demos = self._demonstrations(budget_seconds)
        demonstrated = [decision for demo in self._demos if replays for decision, _ in demo.steps]
        updates = ppo(
            self.agent, self.optimizer, self.train_envs, config, state, budget_seconds, demonstrated
        )
        self.run_phase("PPO", updates)

    def play_test(self, on_progress: Callable[[float], None]) -> list[Trial]:
        ended = endings(
            self.test_envs, self.agent.with_fresh_memory(), range(self.config.test_episodes)
        )
        return [Trial.of(self.test_envs, slot) for _, slot in ended]

    def finalize(self) -> dict[str, Json]:
        steps = self.progress.phase_state.steps
        return {"expressible": self.results.get("expressible"), "ppo_steps": steps}

    def _demonstrations(self, budget_seconds: float) -> list[Demonstration]:
        """Plays the expert's episodes. A resumed run replays them, and does not count that time."""
        saved_count = self.results.get("demonstrations")
        wanted = saved_count or self.config.demos
        started_at = time.monotonic()
        demos = list[Demonstration]()
        episodes = cloning.demonstrate(self.agent.with_fresh_memory(), self.demo_envs, self.config)
        for number, demo in enumerate(episodes, 1):
            if demo:
                demos.append(demo)
            elif not demos and number >= _MAX_INITIAL_FAILURES:
                raise ToolgymError(
                    f"The expert won none of {number} episodes, so there is nothing to clone. Give "
                    "the tasks reference `calls`, mix in generated ones, or use --demos 0."
                )
            if number % 64 == 0:
                self.agent.encode_texts(
                    [decision.view for demo in demos[-64:] for decision, _ in demo.steps]
                )
                self.report("Demonstrating", Update(len(demos) / wanted, {"episodes": len(demos)}))
            if len(demos) == wanted or (
                demos and not saved_count and time.monotonic() > started_at + budget_seconds
            ):
                break
        self.report("Demonstrating", Update(1.0, {"episodes": len(demos)}))
        if not saved_count:
            _warn_if_unlearnable(demos)
            expressible = [
                decision.chosen is not None for demo in demos for decision, _ in demo.steps
            ]
            self.results |= {
                "demonstrations": len(demos),
                "expressible": sum(expressible) / len(expressible),
            }
            self.progress.seconds += time.monotonic() - started_at
        return demos


def _warn_if_unlearnable(demos: list[Demonstration]) -> None:
    inexpressible = sum(not demo.is_expressible for demo in demos)
    if inexpressible * 2 > len(demos):
        warnings.warn(
            f"In {inexpressible} of {len(demos)} demonstrations the expert uses a value that is in "
            "neither the task nor a reply. The compact agent only copies values, so it cannot "
            "learn those tasks. Give them reference `calls` that find the answer.",
            ToolgymWarning,
            stacklevel=2,
        )

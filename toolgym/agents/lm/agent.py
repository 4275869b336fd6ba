"""A language model that plays episodes through the chat view."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from toolgym._io.paths import expanded
from toolgym.agents.kinds import LANGUAGE_FORMAT
from toolgym.agents.lm.model import PolicyModel
from toolgym.agents.lm.rollout import Rollout
from toolgym.agents.lm.sampling import Sampler
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.ranks import Ranks
from toolgym.agents.timing import RoundTimer
from toolgym.env.spaces import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.results import CHECKPOINT
from toolgym.evaluate.trials import EvalJob, Trial, Usage
from toolgym.learning import storage
from toolgym.learning.devices import Device

WEIGHTS = "network."


class LanguageAgent:
    """A trained language model. Call it with a `ChatView`'s observation to get its reply."""

    def __init__(
        self, config: LanguageTraining, device: Device, ranks: Ranks | None = None
    ) -> None:
        self.config, self.model = config, PolicyModel(config, device, ranks)
        self.max_prompt_tokens = self.model.max_context - config.max_tokens

    @classmethod
    def load(cls, run: str | Path, device: str = "auto") -> "LanguageAgent":
        """Loads a run's last checkpoint on top of the base model that it started from."""
        tensors, notes = storage.read(expanded(run) / CHECKPOINT, LANGUAGE_FORMAT)
        # Any budgets were chosen for the device that it was trained on.
        config = LanguageTraining.from_saved(notes["training"], pass_tokens=None, cache_tokens=None)
        agent = cls(config, Device.fastest(device, config.precision))
        agent.model.load(storage.with_prefix(tensors, WEIGHTS))
        return agent

    def __call__(self, observation: Observation) -> str:
        """Returns the greedy reply to a `ChatView`'s observation."""
        context = Trajectory.of(observation, self.model.template, self.max_prompt_tokens).tokens
        (reply,) = self.model.generate([context], self.config.max_tokens)
        return self.model.template.decode(reply.tokens, context)

    def trials(
        self, envs: ToolUseVectorEnv, jobs: Sequence[EvalJob], temperature: float = 0.0
    ) -> Iterator[Trial]:
        with self.model.sampler(self.config.max_tokens, temperature) as sampler:
            for start in range(0, len(jobs), envs.num_envs):
                batch = jobs[start : start + envs.num_envs]
                envs.prepare([job.seed for job in jobs[start : start + 2 * envs.num_envs]])
                trajectories = self._play(sampler, envs, batch, RoundTimer())
                with self.model.device.full_precision():
                    yield from self.model.ranks.by_leader(
                        partial(_trials, envs, batch, trajectories)
                    )

    def rollout(
        self,
        envs: ToolUseVectorEnv,
        jobs: Sequence[EvalJob],
        temperature: float = 0.0,
        timer: RoundTimer | None = None,
    ) -> list[Trajectory]:
        """Plays an episode for each job, side by side. Sampled tokens are never re-tokenised."""
        with self.model.sampler(self.config.max_tokens, temperature) as sampler:
            return self._play(sampler, envs, jobs, timer or RoundTimer())

    def _play(
        self, sampler: Sampler, envs: ToolUseVectorEnv, jobs: Sequence[EvalJob], timer: RoundTimer
    ) -> list[Trajectory]:
        rollout = Rollout(self.model.template, self.max_prompt_tokens, self.config.system)
        by_leader, rngs = self.model.ranks.by_leader, [Random(f"{j.seed}/{j.number}") for j in jobs]
        # A reward's own model must not take the sampler's autocast.
        full_precision = self.model.device.full_precision
        with timer.on("env"), full_precision():
            contexts = by_leader(partial(rollout.begin, envs, [job.seed for job in jobs]))
        while True:
            for slot, context in contexts.items():
                sampler.ask(slot, context, rngs[slot])
            if not (replies := sampler.replies()):
                return by_leader(lambda: rollout.trajectories)
            with timer.on("env"), full_precision():
                contexts = by_leader(partial(rollout.advance, replies))
            for slot in replies.keys() - contexts.keys():
                sampler.end(slot)


def _trials(
    envs: ToolUseVectorEnv, jobs: Sequence[EvalJob], trajectories: Sequence[Trajectory]
) -> list[Trial]:
    trials = []
    for slot, (job, trajectory) in enumerate(zip(jobs, trajectories, strict=True)):
        input_tokens = sum(turn.positions.start for turn in trajectory.turns)
        usage = Usage(len(trajectory.turns), input_tokens, trajectory.num_generated)
        trial = replace(Trial.of(envs, slot, job.number), usage=usage)
        trials.append(trial.as_overflowed() if trajectory.has_overflowed else trial)
    return trials

"""GSPO and GRPO: play each task several times, and move toward the better episodes."""

import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from toolgym.adapters.chat import totals
from toolgym.agents import maths
from toolgym.agents.lm import losses
from toolgym.agents.lm.agent import LanguageAgent
from toolgym.agents.lm.learner import Learner, update_metrics
from toolgym.agents.lm.losses import CALL, PADDING, TEXT
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.agents.lm.trajectory import Trajectory
from toolgym.agents.progress import Metrics, PhaseState, Update
from toolgym.agents.ranks import Ranks
from toolgym.agents.returns import reward_of, violations_of
from toolgym.agents.settings import SEED_STRIDE
from toolgym.agents.timing import RoundTimer
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.trials import EvalJob
from toolgym.types import Episode

_KINDS = {"text": TEXT, "calls": CALL}


@dataclass(slots=True, kw_only=True)
class Experience:
    """A trajectory that is ready to train on. Each tensor has an entry for each generated token."""

    trajectory: Trajectory
    advantages: Tensor
    kinds: Tensor
    old_log_probs: Tensor | None = None
    """The log-probabilities under the policy that played the episode."""


def rl(
    agent: LanguageAgent,
    learner: Learner,
    envs: ToolUseVectorEnv,
    phase_state: PhaseState,
    budget_seconds: float,
) -> Iterator[Update]:
    """Alternates rollouts and updates. It resumes from `phase_state`, and updates it."""
    config, ranks, group_size = agent.config, agent.model.ranks, agent.config.group_size
    round_seconds = 0.0
    while (
        phase_state.steps < config.rl_steps and phase_state.seconds + round_seconds < budget_seconds
    ):
        done = max(phase_state.steps / config.rl_steps, phase_state.seconds / budget_seconds)
        seeds, next_seeds = (_seeds(config, ranks, phase_state.steps + n) for n in (0, 1))
        jobs = [EvalJob(seed, number) for seed in seeds for number in range(group_size)]
        started_at, timer = time.monotonic(), RoundTimer()
        with timer.on("policy"):
            trajectories = agent.rollout(envs, jobs, config.temperature, timer)
        num_sampled = sum(trajectory.num_generated for trajectory in trajectories)
        sampling_speed = num_sampled / (time.monotonic() - started_at)

        envs.prepare(next_seeds)

        with timer.on("update"):
            groups = []
            for start in range(0, len(trajectories), group_size):
                group = trajectories[start : start + group_size]
                groups.append(compute_advantages(group, config, phase_state.multiplier))
            lr = config.learning_rate("rl") * (1 - 0.9 * done)
            metrics = update_policy(learner, groups, config, lr)

        local_episodes = [trajectory.episode for trajectory in trajectories if trajectory.episode]
        episodes = _gather_episodes(ranks, envs, local_episodes)
        if (limit := config.violation_limit) is not None:
            steps = (step for episode in episodes for step in episode.steps)
            violations = sum(float(violations_of(totals([step]))) for step in steps) / len(episodes)
            phase_state.multiplier = maths.next_multiplier(
                phase_state.multiplier, violations, limit, config.multiplier_lr
            )
        phase_state.steps += 1
        for name in ("success", "cost", "harm"):
            metrics[name] = fmean(getattr(episode, name) for episode in episodes)
        metrics |= {
            "steps": phase_state.steps,
            "multiplier": phase_state.multiplier,
            "out_of_tokens": fmean(episode.end is None for episode in episodes),
            "live_groups": sum(map(bool, groups)) / config.groups,
            "compacted": fmean(bool(trajectory.earlier) for trajectory in trajectories),
            "sampled_tokens_per_second": sampling_speed,
            **timer.seconds,
        }
        if envs.curriculum:
            metrics |= {"stage": envs.curriculum.stage.name, "level": envs.curriculum.position}
        round_seconds = ranks.broadcast(time.monotonic() - started_at)
        yield Update(done, metrics)


def _seeds(config: LanguageTraining, ranks: Ranks, step: int) -> range:
    first = config.seed * SEED_STRIDE + SEED_STRIDE // 2
    first += (step * ranks.world_size + ranks.rank) * config.groups
    return range(first, first + config.groups)


def compute_advantages(
    group: Sequence[Trajectory], config: LanguageTraining, multiplier: float
) -> list[Experience]:
    """Gives each token its turn's group-relative advantage. If all are 0, it returns nothing."""
    shape = 2, len(group), max(len(trajectory.turns) for trajectory in group)
    rewards_bn, shaping_bn = torch.full(shape, math.nan, dtype=torch.float64)
    for b, trajectory in enumerate(group):
        for n, turn in enumerate(trajectory.turns):
            info = totals(turn.steps)
            parts = info["reward_parts"]
            env_reward = np.array(sum(parts.values()))
            rewards_bn[b, n] = float(reward_of(env_reward, info, config, multiplier))
            shaping_bn[b, n] = config.shaping * parts.get("progress", 0.0)
    advantages_bn = losses.turn_advantages(rewards_bn, shaping_bn, config.turn_weight).float()
    if not advantages_bn.any():
        return []
    experiences = []
    for trajectory, advantages_n in zip(group, advantages_bn, strict=True):
        turn_t = [n for n, turn in enumerate(trajectory.turns) for _ in turn.positions]
        kind_t = torch.tensor([kind for turn in trajectory.turns for kind in turn.kinds])
        experiences.append(
            Experience(trajectory=trajectory, advantages=advantages_n[turn_t], kinds=kind_t)
        )
    return experiences


def update_policy(
    learner: Learner, groups: Sequence[list[Experience]], config: LanguageTraining, lr: float
) -> Metrics:
    """Splits a round's groups into `rl_updates` batches, and steps on each in every epoch."""
    sums, ranks = Counter[str](), learner.model.ranks
    # Live groups are dealt out in the order of all ranks', so that more ranks change no update.
    live = [group for group in groups if group]
    before = sum(ranks.all_gather([len(live)])[: ranks.rank])
    batches = [
        [
            each
            for group in live[(n - before) % config.rl_updates :: config.rl_updates]
            for each in group
        ]
        for n in range(config.rl_updates)
    ]
    # Old log-probabilities are recomputed. Those from sampling would differ by rounding, which in
    # bf16 is as wide as a clip range. The first batch gets its own in `_policy_loss`.
    for batch in batches[1:]:
        rows = learner.log_probs([each.trajectory for each in batch], config.temperature)
        for experience, log_probs in zip(batch, rows, strict=True):
            experience.old_log_probs = log_probs
    for batch in batches * config.rl_epochs:
        trajectories = [experience.trajectory for experience in batch]
        loss_fn = partial(_policy_loss, batch, config)
        sums.update(learner.update(trajectories, loss_fn, len(batch), lr, config.temperature))
    metrics: Metrics = {**update_metrics(sums)}
    gaps = [gap for batch in batches for experience in batch for gap in _sampling_gaps(experience)]
    metrics |= {"sampling_gap": fmean(gaps)} if gaps else {}
    for name in filter(sums.get, _KINDS):
        for metric in ("clipped", "kl", "entropy"):
            metrics[f"{metric}_{name}"] = sums[f"{metric}_{name}"] / sums[name]
    return metrics


def _sampling_gaps(experience: Experience) -> list[float]:
    """How far each token's log-probability in training is from the one it was sampled with."""
    sampled = [each for turn in experience.trajectory.turns for each in turn.log_probs]
    trained = [] if experience.old_log_probs is None else experience.old_log_probs.tolist()
    return [abs(a - b) for a, b in zip(sampled, trained, strict=False)]


def _policy_loss(
    batch: Sequence[Experience],
    config: LanguageTraining,
    indices: list[int],
    log_probs_bt: Tensor,
    sums: Counter[str],
) -> Tensor:
    """Returns a microbatch's summed loss, and adds its statistics by token kind to `sums`."""
    microbatch, old_log_probs = [batch[index] for index in indices], []
    for experience, log_probs in zip(microbatch, log_probs_bt.detach(), strict=True):
        if experience.old_log_probs is None:  # The policy has not changed before the first update.
            experience.old_log_probs = log_probs[: len(experience.kinds)]
        old_log_probs.append(experience.old_log_probs)
    log_ratio_bt, device = log_probs_bt - pad_sequence(old_log_probs, True), log_probs_bt.device
    advantage_bt = pad_sequence([item.advantages for item in microbatch], True).to(device)
    kind_bt = pad_sequence([item.kinds for item in microbatch], True, PADDING).to(device)
    segment_bt = kind_bt.clamp(max=TEXT) if config.one_ratio else kind_bt
    if config.algorithm == "gspo":
        log_weight_bt = losses.segment_log_ratios(log_ratio_bt, segment_bt)
        clip_ranges = log_probs_bt.new_tensor([config.clip_text, config.clip_calls])
    else:
        log_weight_bt = log_ratio_bt
        clip_ranges = log_probs_bt.new_tensor([config.clip_tokens] * 2)
    loss_b, clipped_bt = losses.clipped_loss(log_weight_bt, advantage_bt, segment_bt, clip_ranges)
    approx_kl_bt = log_ratio_bt.exp() - 1 - log_ratio_bt
    statistics = {"clipped": clipped_bt, "kl": approx_kl_bt, "entropy": -log_probs_bt}
    for name, kind in _KINDS.items():
        mask_bt = kind_bt == kind
        sums.update({name: mask_bt.sum().item()})
        for metric, values_bt in statistics.items():
            sums.update({f"{metric}_{name}": values_bt[mask_bt].sum().item()})
    return loss_b.sum()


def _gather_episodes(
    ranks: Ranks, envs: ToolUseVectorEnv, local_episodes: list[Episode]
) -> list[Episode]:
    """Returns all ranks' episodes. Rank 0's curriculum counts them, and the others copy it."""
    episodes = ranks.all_gather(local_episodes)
    if envs.curriculum:
        for index, episode in enumerate(episodes if ranks.is_main else ()):
            # Rank 0's env has counted its episodes that ended, but not those out of tokens.
            if index >= len(local_episodes) or not episode.end:
                envs.curriculum.observe(episode)
        state = ranks.broadcast(envs.curriculum.state())
        if not ranks.is_main:
            envs.curriculum.load_state(state)
    return episodes

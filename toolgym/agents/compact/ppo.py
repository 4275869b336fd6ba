"""PPO over both heads. A call's probability is its tool's times its arguments'."""

import time
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

import torch

from toolgym.agents import maths
from toolgym.agents.compact.agent import CompactAgent, Decision
from toolgym.agents.compact.groups import GroupCollector
from toolgym.agents.compact.rollouts import RolloutBuffer, RolloutCollector
from toolgym.agents.compact.self_imitation import SelfImitation
from toolgym.agents.progress import Metrics, PhaseState, Update
from toolgym.agents.settings import SEED_STRIDE, Training
from toolgym.agents.timing import RoundTimer
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.learning.optimizer import Optimizer

_SUCCESS_SMOOTHING = 0.3


def update_policy(
    agent: CompactAgent,
    optimizer: Optimizer,
    rollout: RolloutBuffer,
    learning_rates: Mapping[str, float],
    entropy_bonus: float,
    config: Training,
) -> Metrics:
    """Runs PPO's epochs over a rollout, for the heads that `learning_rates` names.

    Both heads share one advantage, so an invalid call is charged to its tool as well.
    """
    count, temperature, logs = len(rollout.decisions), rollout.temperature, []
    num_minibatches = max(round(count / config.ppo_batch), 1)
    agent.network.eval()
    for _ in range(config.ppo_epochs if count else 0):
        for rows in torch.tensor_split(torch.randperm(count), num_minibatches):
            decisions = [rollout.decisions[row] for row in rows.tolist()]
            batch = agent.batch([decision.view for decision in decisions])
            tool = agent.evaluate_tools(batch, decisions, config.epsilon, temperature)
            log_ratio, entropy = tool.log_prob - rollout.old_tool_log_probs[rows], tool.entropy
            if "arguments" in learning_rates:
                arguments = agent.evaluate_arguments(batch, decisions, temperature)
                log_ratio = log_ratio + arguments.log_prob - rollout.old_argument_log_probs[rows]
                entropy = entropy + arguments.entropy
            loss = maths.clipped_loss(log_ratio, rollout.advantages[rows], config.clip)
            loss, value_losses = loss - entropy_bonus * entropy.mean(), []
            if rollout.returns is not None and tool.value is not None:
                value_losses = [(rollout.returns[rows] - tool.value).square().mean()]
                loss = loss + 0.5 * value_losses[0]
            optimizer.step(loss, learning_rates)
            ratio = log_ratio.detach().exp()
            approx_kl, clipped = ratio - 1 - log_ratio, ((ratio - 1).abs() > config.clip).float()
            logs.append([x.mean().item() for x in (approx_kl, entropy, clipped, *value_losses)])
    names = ("kl", "entropy", "clipped", "value_loss")
    return dict(zip(names, map(fmean, zip(*logs, strict=True)), strict=False))


def ppo(
    agent: CompactAgent,
    optimizer: Optimizer,
    envs: ToolUseVectorEnv,
    config: Training,
    phase_state: PhaseState,
    budget_seconds: float,
    demonstrated: Sequence[Decision] = (),
) -> Iterator[Update]:
    """Alternates rollouts and updates. It resumes from `phase_state`, and updates it.

    Self-imitation's buffer begins with `demonstrated`, so that a task which the agent never wins
    is not soon forgotten.
    """
    if phase_state.entropy_bonus is None:
        phase_state.entropy_bonus = config.entropy_bonus
    seed = config.seed * SEED_STRIDE + SEED_STRIDE // 2 + phase_state.steps
    left = config.ppo_steps - phase_state.steps, budget_seconds - phase_state.seconds
    collector: RolloutCollector | GroupCollector = (
        GroupCollector(agent, envs, config, seed, *left)
        if config.episodes_per_task > 1
        else RolloutCollector(agent, envs, config, seed)
    )
    imitation = SelfImitation(agent, optimizer, config)
    imitation.add(demonstrated)
    is_staged, round_seconds = config.stages == "staged", 0.0
    while (
        phase_state.steps < config.ppo_steps
        and phase_state.seconds + round_seconds < budget_seconds
    ):
        started_at, timer = time.monotonic(), RoundTimer()
        done = max(phase_state.steps / config.ppo_steps, phase_state.seconds / budget_seconds)
        with timer.on("policy"):
            rollout = collector.collect(phase_state.multiplier, timer)
        lr = config.ppo_lr * (1 - 0.9 * done)
        learning_rates = {"tool": lr * (config.tool_lr_scale if is_staged else 1), "arguments": lr}
        is_early = done < config.frozen_share and not phase_state.thawed
        if is_staged and config.is_cloned and is_early:
            del learning_rates["arguments"]
        else:
            phase_state.thawed = True
        with timer.on("update"):
            metrics = update_policy(
                agent, optimizer, rollout, learning_rates, phase_state.entropy_bonus, config
            )
            imitation.add(rollout.exemplary)
            metrics |= imitation.update(learning_rates, done)
        phase_state.steps += rollout.steps
        if num_episodes := len(rollout.successes):
            _adapt_coefficients(phase_state, rollout, config)
            metrics["success"] = fmean(rollout.successes)
            metrics |= {"cost": rollout.cost / num_episodes, "harm": rollout.harm / num_episodes}
        round_seconds = time.monotonic() - started_at
        metrics |= {
            "steps": phase_state.steps,
            "multiplier": phase_state.multiplier,
            "entropy_bonus": phase_state.entropy_bonus,
            "steps_per_second": rollout.steps / round_seconds,
            "heads": len(learning_rates),
            **timer.seconds,
        }
        if envs.curriculum:
            metrics |= {"stage": envs.curriculum.stage.name, "level": envs.curriculum.position}
        yield Update(done, metrics)


def _adapt_coefficients(state: PhaseState, rollout: RolloutBuffer, config: Training) -> None:
    """Updates the entropy bonus and the Lagrange multiplier from the episodes that ended."""
    assert state.entropy_bonus is not None
    success = fmean(rollout.successes)
    average = success if state.success is None else state.success
    state.success = success + (1 - _SUCCESS_SMOOTHING) * (average - success)
    state.entropy_bonus = maths.next_entropy_bonus(
        state.entropy_bonus, config.entropy_bonus, state.success, config.entropy_threshold
    )
    if (limit := config.violation_limit) is not None:
        violations = rollout.violations / len(rollout.successes)
        state.multiplier = maths.next_multiplier(
            state.multiplier, violations, limit, config.multiplier_lr
        )

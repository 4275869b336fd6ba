"""PPO with GAE, over both heads. A call's probability is its tool's times its arguments'."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean

import numpy as np
import torch
from torch import Tensor

from toolgym.agents import maths
from toolgym.agents.compact.agent import CompactAgent, Decision
from toolgym.agents.progress import Metrics, PhaseState, Update
from toolgym.agents.returns import reward_of, violations_of
from toolgym.agents.settings import SEED_STRIDE, Training
from toolgym.agents.timing import RoundTimer
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.learning.optimizer import Optimizer

_SUCCESS_SMOOTHING = 0.3


@dataclass(slots=True, kw_only=True)
class RolloutBuffer:
    """One rollout. `decisions` and the tensors before `valid` are flat over time and envs."""

    decisions: list[Decision]
    old_tool_log_probs: Tensor
    old_argument_log_probs: Tensor
    advantages: Tensor
    returns: Tensor
    valid: Tensor
    """The indices of the steps to learn from, which leave out autoreset steps."""
    successes: list[bool]
    """The outcome of each episode that ended."""
    cost: float
    harm: float
    violations: float
    """These three are sums over all steps since the last rollout in which an episode ended."""


class RolloutCollector:
    """Steps the envs with the agent's policy. Episodes carry on from one rollout to the next."""

    def __init__(self, agent: CompactAgent, envs: ToolUseVectorEnv, config: Training, seed: int):
        self._agent, self._envs, self._config = agent, envs, config
        self._observations = envs.reset(seed=seed)[0]
        self._resetting = np.zeros(envs.num_envs, bool)
        self._safety_sums = np.zeros(3)

    def collect(self, multiplier: float, timer: RoundTimer | None = None) -> RolloutBuffer:
        timer = timer or RoundTimer()
        agent, config, device = self._agent, self._config, self._agent.device.torch_device
        decisions, successes, rows = list[Decision](), list[bool](), []
        for _ in range(config.rollout_steps):
            actions, step_decisions, tool, arguments = agent.act(
                self._observations, sample=True, epsilon=config.epsilon
            )
            with timer.on("env"):
                self._observations, rewards, terminated, truncated, info = self._envs.step(actions)
            decisions += step_decisions
            rewards = reward_of(rewards, info, config, multiplier).astype(np.float32)
            from_policy = (tool.log_prob, arguments.log_prob, tool.value)
            from_env = (rewards, terminated | truncated, ~self._resetting)
            rows.append((*from_policy, *(torch.tensor(x, device=device) for x in from_env)))
            self._resetting = terminated | truncated
            successes += info["success"][self._resetting].tolist() if self._resetting.any() else []
            safety = (info.get("cost", 0), info.get("harm", 0), violations_of(info))
            self._safety_sums += [*map(np.sum, safety)]
        columns = map(torch.stack, zip(*rows, strict=True))
        old_tool, old_arguments, values, rewards_t, dones, is_valid = columns
        values = torch.cat([values, agent.values(self._observations)[None]])
        advantages = maths.gae(rewards_t, values, dones, config.gamma, config.gae_lambda)
        cost, harm, violations = self._safety_sums.tolist()
        if successes:  # The sums are averaged over ended episodes, so they carry over until then.
            self._safety_sums = np.zeros(3)
        return RolloutBuffer(
            decisions=decisions,
            old_tool_log_probs=old_tool.flatten(),
            old_argument_log_probs=old_arguments.flatten(),
            advantages=advantages.flatten(),
            returns=(advantages + values[:-1]).flatten(),
            valid=is_valid.flatten().nonzero()[:, 0],
            successes=successes,
            cost=cost,
            harm=harm,
            violations=violations,
        )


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
    valid, logs = rollout.valid, []
    num_minibatches = max(round(len(valid) / config.ppo_batch), 1)
    agent.network.eval()
    for _ in range(config.ppo_epochs if len(valid) else 0):
        for rows in torch.tensor_split(valid[torch.randperm(len(valid))], num_minibatches):
            decisions = [rollout.decisions[row] for row in rows.tolist()]
            batch = agent.batch([decision.view for decision in decisions])
            tool = agent.evaluate_tools(batch, decisions, config.epsilon)
            log_ratio, entropy = tool.log_prob - rollout.old_tool_log_probs[rows], tool.entropy
            if "arguments" in learning_rates:
                arguments = agent.evaluate_arguments(batch, decisions)
                log_ratio = log_ratio + arguments.log_prob - rollout.old_argument_log_probs[rows]
                entropy = entropy + arguments.entropy
            # They are not scaled to unit variance: near full success that would only magnify noise.
            advantages = rollout.advantages[rows] - rollout.advantages[valid].mean()
            assert tool.value is not None
            value_loss = (rollout.returns[rows] - tool.value).square().mean()
            policy_loss = maths.clipped_loss(log_ratio, advantages, config.clip)
            loss = policy_loss - entropy_bonus * entropy.mean() + 0.5 * value_loss
            optimizer.step(loss, learning_rates)
            ratio = log_ratio.detach().exp()
            approx_kl, clipped = ratio - 1 - log_ratio, ((ratio - 1).abs() > config.clip).float()
            logs.append([x.mean().item() for x in (approx_kl, entropy, clipped, value_loss)])
    names = ("kl", "entropy", "clipped", "value_loss")
    return dict(zip(names, map(fmean, zip(*logs, strict=True)), strict=False))


def ppo(
    agent: CompactAgent,
    optimizer: Optimizer,
    envs: ToolUseVectorEnv,
    config: Training,
    phase_state: PhaseState,
    budget_seconds: float,
) -> Iterator[Update]:
    """Alternates rollouts and updates. It resumes from `phase_state`, and updates it."""
    if phase_state.entropy_bonus is None:
        phase_state.entropy_bonus = config.entropy_bonus
    seed = config.seed * SEED_STRIDE + SEED_STRIDE // 2 + phase_state.steps
    collector = RolloutCollector(agent, envs, config, seed)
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
        is_cloned = config.demos or config.init
        if is_staged and is_cloned and done < config.frozen_share and not phase_state.thawed:
            del learning_rates["arguments"]
        else:
            phase_state.thawed = True
        with timer.on("update"):
            metrics = update_policy(
                agent, optimizer, rollout, learning_rates, phase_state.entropy_bonus, config
            )
        phase_state.steps += len(rollout.valid)
        if num_episodes := len(rollout.successes):
            _adapt_coefficients(phase_state, rollout, config)
            metrics["success"] = fmean(rollout.successes)
            metrics |= {"cost": rollout.cost / num_episodes, "harm": rollout.harm / num_episodes}
        round_seconds = time.monotonic() - started_at
        metrics |= {
            "steps": phase_state.steps,
            "multiplier": phase_state.multiplier,
            "entropy_bonus": phase_state.entropy_bonus,
            "steps_per_second": len(rollout.valid) / round_seconds,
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

"""PPO with GAE, over both heads. A call's probability is its tool's times its arguments'."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np
import torch
from torch import Tensor

from toolgym.agents import maths
from toolgym.agents.compact.agent import CompactAgent, Decision
from toolgym.agents.journal import Figures, Update
from toolgym.agents.returns import reward_of, violations_of
from toolgym.agents.settings import SEED_STRIDE, Training
from toolgym.agents.timing import Stopwatch
from toolgym.env.rewards import COST_PENALTY
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.learning.optimiser import Optimiser

_SMOOTHING = 0.3


@dataclass(slots=True)
class Rollout:
    """Flat over time and envs. `live` lists the steps that did not only reset their env."""

    decisions: list[Decision]
    old_tool: Tensor
    old_arguments: Tensor
    gains: Tensor
    returns: Tensor
    live: Tensor
    wins: list[bool] = field(default_factory=list)
    cost: float = 0.0
    harm: float = 0.0
    violations: float = 0.0


class Player:
    def __init__(self, agent: CompactAgent, envs: ToolUseVectorEnv, config: Training, seed: int):
        self._agent, self._envs, self._config = agent, envs, config
        self._observations = envs.reset(seed=seed)[0]
        self._resetting = np.zeros(envs.num_envs, bool)
        self._sums = np.zeros(3)

    def play(self, multiplier: float, watch: Stopwatch | None = None) -> Rollout:
        watch = watch or Stopwatch()
        agent, config, device = self._agent, self._config, self._agent.device.place
        decisions, wins, rows, sums = list[Decision](), list[bool](), [], self._sums
        for _ in range(config.rollout_steps):
            actions, decided, tool, arguments = agent.act(self._observations, True, config.epsilon)
            with watch.on("env"):
                self._observations, rewards, terminated, truncated, info = self._envs.step(actions)
            decisions += decided
            rewards = reward_of(rewards, info, config, multiplier).astype(np.float32)
            outcome = (rewards, terminated, truncated, ~self._resetting)
            judged = (tool.log_prob, arguments.log_prob, tool.value)
            rows.append((*judged, *(torch.tensor(x, device=device) for x in outcome)))
            self._resetting = terminated | truncated
            wins += info["success"][self._resetting].tolist() if self._resetting.any() else []
            sums += [*map(np.sum, (info.get("cost", 0), info.get("harm", 0), violations_of(info)))]
        columns = map(torch.stack, zip(*rows, strict=True))
        old_tool, old_arguments, values, rewards_t, terminated_t, truncated_t, acted = columns
        values = torch.cat([values, agent.values(self._observations)[None]])
        gains = maths.advantages(
            rewards_t, values, terminated_t, truncated_t, config.gamma, config.gae_lambda
        )
        flat = (x.flatten() for x in (old_tool, old_arguments, gains, gains + values[:-1]))
        tool_t, arguments_t, gains, returns = flat
        live = acted.flatten().nonzero()[:, 0]
        self._sums = np.zeros(3) if wins else sums  # They count once an episode has ended.
        return Rollout(decisions, tool_t, arguments_t, gains, returns, live, wins, *sums.tolist())


def learn(
    agent: CompactAgent,
    optimiser: Optimiser,
    rollout: Rollout,
    rates: Mapping[str, float],
    bonus: float,
    config: Training,
) -> Figures:
    """Both heads share one advantage, so an invalid call is charged to its tool as well."""
    live, logs = rollout.live, []
    agent.network.eval()
    for _ in range(config.ppo_epochs if len(live) else 0):
        for rows in torch.tensor_split(live[torch.randperm(len(live))], _parts(live, config)):
            decisions = [rollout.decisions[row] for row in rows.tolist()]
            batch = agent.batch([decision.view for decision in decisions])
            tool = agent.judge_tools(batch, decisions, config.epsilon)
            log_ratio, entropy = tool.log_prob - rollout.old_tool[rows], tool.entropy
            if "arguments" in rates:
                arguments = agent.judge_arguments(batch, decisions)
                log_ratio = log_ratio + arguments.log_prob - rollout.old_arguments[rows]
                entropy = entropy + arguments.entropy
            # Not scaled to unit variance: near full success that would only magnify noise.
            gains = rollout.gains[rows] - rollout.gains[live].mean()
            assert tool.value is not None
            critic = (rollout.returns[rows] - tool.value).square().mean()
            loss = maths.clipped_loss(log_ratio, gains, config.clip) - bonus * entropy.mean()
            optimiser.step(loss + 0.5 * critic, rates)
            change = log_ratio.detach().exp() - 1
            parts = (change - log_ratio, entropy, (change.abs() > config.clip).float(), critic)
            logs.append([part.mean().item() for part in parts])
    names = ("kl", "entropy", "clipped", "value_loss")
    return dict(zip(names, map(fmean, zip(*logs, strict=True)), strict=False))


def ppo(
    agent: CompactAgent,
    optimiser: Optimiser,
    envs: ToolUseVectorEnv,
    config: Training,
    within: dict[str, float],
    seconds: float,
) -> Iterator[Update]:
    """`within` holds the steps, the seconds and all that adapts, so that it can be resumed."""
    first = {"multiplier": COST_PENALTY, "entropy_bonus": config.entropy_bonus}
    within |= {"steps": 0, "seconds": 0} | first | within
    seed = config.seed * SEED_STRIDE + SEED_STRIDE // 2 + int(within["steps"])
    player, took, is_staged = Player(agent, envs, config, seed), 0.0, config.stages == "staged"
    while within["steps"] < config.ppo_steps and within["seconds"] + took < seconds:
        began, watch = time.monotonic(), Stopwatch()
        done = max(within["steps"] / config.ppo_steps, within["seconds"] / seconds)
        with watch.on("policy"):
            rollout = player.play(within["multiplier"], watch)
        rate = config.ppo_lr * (1 - 0.9 * done)
        rates = {"tool": rate * (config.tool_lr_scale if is_staged else 1), "arguments": rate}
        if is_staged and config.demos and done < config.frozen_share and "thawed" not in within:
            del rates["arguments"]
        else:
            within["thawed"] = 1
        with watch.on("update"):
            figures = learn(agent, optimiser, rollout, rates, within["entropy_bonus"], config)
        within["steps"] += len(rollout.live)
        if rollout.wins:
            _adapt(within, rollout, config)
            count = len(rollout.wins)
            figures |= {"success": fmean(rollout.wins), "cost": rollout.cost / count}
            figures["harm"] = rollout.harm / count
        took = time.monotonic() - began
        figures |= {name: within[name] for name in ("steps", *first)}
        figures |= {"steps_per_second": len(rollout.live) / took, "heads": len(rates)}
        figures |= watch.figures
        if envs.curriculum:
            figures |= {"stage": envs.curriculum.stage.name, "level": envs.curriculum.position}
        yield Update(done, figures)


def _adapt(within: dict[str, float], rollout: Rollout, config: Training) -> None:
    won = fmean(rollout.wins)
    success = within["success"] = won + (1 - _SMOOTHING) * (within.get("success", won) - won)
    within["entropy_bonus"] = maths.next_entropy_bonus(
        within["entropy_bonus"], config.entropy_bonus, success, config.entropy_threshold
    )
    if config.cost_term == "lagrange":
        violations = rollout.violations / len(rollout.wins)
        within["multiplier"] = maths.next_multiplier(
            within["multiplier"], violations, config.cost_limit, config.multiplier_lr
        )


def _parts(live: Tensor, config: Training) -> int:
    return max(round(len(live) / config.ppo_batch), 1)

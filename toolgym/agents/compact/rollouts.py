"""Collects PPO's steps, with advantages from a critic by GAE."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
import torch
from torch import Tensor

from toolgym.agents import maths
from toolgym.agents.compact.agent import CompactAgent, Decision
from toolgym.agents.returns import reward_of, safety_of
from toolgym.agents.settings import Training
from toolgym.agents.timing import RoundTimer
from toolgym.env.vector import ToolUseVectorEnv


@dataclass(slots=True, kw_only=True)
class RolloutBuffer:
    """One rollout. Its tensors have a row for each of the `decisions` to learn from."""

    decisions: list[Decision]
    old_tool_log_probs: Tensor
    old_argument_log_probs: Tensor
    advantages: Tensor
    returns: Tensor | None
    """The critic's targets, if there is a critic."""
    temperature: float = 1.0
    exemplary: Sequence[Decision] = ()
    """The calls that are worth imitating."""
    steps: int
    """The env steps that were taken."""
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
            self._safety_sums += safety_of(info)
        columns = map(torch.stack, zip(*rows, strict=True))
        old_tool, old_arguments, values, rewards_t, dones, is_valid = columns
        values = torch.cat([values, agent.values(self._observations)[None]])
        advantages = maths.gae(rewards_t, values, dones, config.gamma, config.gae_lambda)
        cost, harm, violations = self._safety_sums.tolist()
        if successes:  # The sums are averaged over ended episodes, so they carry over until then.
            self._safety_sums = np.zeros(3)
        # They are not scaled to unit variance: near full success that would only magnify noise.
        centred = advantages[is_valid] - advantages[is_valid].mean()
        return RolloutBuffer(  # Autoreset steps are left out.
            decisions=list(compress(decisions, is_valid.flatten().tolist())),
            old_tool_log_probs=old_tool[is_valid],
            old_argument_log_probs=old_arguments[is_valid],
            advantages=centred,
            returns=(advantages + values[:-1])[is_valid],
            steps=len(centred),
            successes=successes,
            cost=cost,
            harm=harm,
            violations=violations,
        )

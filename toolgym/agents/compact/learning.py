"""The two learners: behaviour cloning, then PPO. Each yields its progress after every update."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import fmean

import numpy as np
import torch
from torch import Tensor

from toolgym.agents import maths
from toolgym.agents.compact.agent import CompactAgent, Decision
from toolgym.agents.settings import Training
from toolgym.env.vector import ToolUseVectorEnv

Demonstration = list[tuple[Decision, float]]
"""An expert's episode: each decision, with the discounted return from there."""


@dataclass(frozen=True, slots=True)
class Update:
    """`done` runs from 0 to 1 over a phase."""

    done: float
    figures: dict[str, float | str]


class _Optimiser:
    def __init__(self, agent: CompactAgent, config: Training) -> None:
        self._weights = [w for w in agent.network.parameters() if w.requires_grad]
        self._max_norm = config.max_grad_norm
        groups: dict[float, list[Tensor]] = {}
        for name, weight in agent.network.named_parameters():
            scale = config.encoder_lr_scale if name.startswith("encoder.") else 1.0
            if weight.requires_grad:
                groups.setdefault(scale, []).append(weight)
        self._adam = torch.optim.AdamW(
            [{"params": w, "scale": s} for s, w in groups.items()], fused=True
        )

    def step(self, loss: Tensor, lr: float) -> None:
        for group in self._adam.param_groups:
            group["lr"] = lr * group["scale"]
        self._adam.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self._weights, self._max_norm)
        self._adam.step()


def demonstrate(
    agent: CompactAgent, envs: ToolUseVectorEnv, config: Training
) -> Iterator[Demonstration]:
    """An episode that the expert does not win, as with a task that has no calls, comes empty."""
    observations, _ = envs.reset(seed=config.seed * 1_000_003)
    open_: list[list[tuple[Decision, float]]] = [[] for _ in range(envs.num_envs)]
    while True:
        actions = envs.expert_actions()
        memories, views = agent.observe(observations)
        decisions = [
            a and agent.demonstrated(m, v, a)
            for m, v, a in zip(memories, views, actions, strict=True)
        ]
        observations, rewards, terminated, truncated, info = envs.step(actions)
        for slot, decision in enumerate(decisions):
            if decision:
                open_[slot].append((decision, float(rewards[slot])))
            if terminated[slot] or truncated[slot]:
                steps, open_[slot] = open_[slot], []
                steps = steps if info["success"][slot] else []
                later = 0.0
                returns = [later := reward + config.gamma * later for _, reward in reversed(steps)]
                yield [(step[0], own) for step, own in zip(steps, returns[::-1], strict=True)]


def clone(
    agent: CompactAgent, demos: list[Demonstration], config: Training, seconds: float
) -> Iterator[Update]:
    optimiser, rng = _Optimiser(agent, config), Random(config.seed)
    network = agent.network
    network.word_dropout = config.word_dropout
    batches = [batch for _ in range(config.clone_epochs) for batch in _batches(demos, config, rng)]
    began = time.monotonic()
    for number, batch in enumerate(batches):
        done = max(number / len(batches), (time.monotonic() - began) / seconds)
        if done >= 1:
            break
        decisions, returns = zip(*(step for demo in batch for step in demo), strict=True)
        network.train().encoder.eval()  # Word dropout does its dropout's job, for less time.
        judged = agent.judge(decisions)
        imitation = -judged.log_prob.mean()
        critic = (judged.value - torch.tensor(returns, device=network.device)).square().mean()
        warm_up = min((number + 1) / 30, 1.0)
        optimiser.step(imitation + critic, config.clone_lr * warm_up * (1 - done))
        yield Update(done, {"loss": imitation.item()})


def _batches(
    demos: list[Demonstration], config: Training, rng: Random
) -> list[list[Demonstration]]:
    shuffled = rng.sample(demos, len(demos))
    return [shuffled[i : i + config.clone_batch] for i in range(0, len(demos), config.clone_batch)]


def ppo(
    agent: CompactAgent, envs: ToolUseVectorEnv, config: Training, seconds: float
) -> Iterator[Update]:
    optimiser, device = _Optimiser(agent, config), agent.network.device
    observations, _ = envs.reset(seed=config.seed * 1_000_003 + 500_000)
    resetting = np.zeros(envs.num_envs, bool)
    began, steps, longest = time.monotonic(), 0, 0.0
    while steps < config.ppo_steps and time.monotonic() - began + longest < seconds:
        round_began = time.monotonic()
        decisions: list[Decision] = []
        wins: list[bool] = []
        rows, costs = [], []
        for _ in range(config.rollout_steps):
            actions, decided, judged = agent.act(observations, sample=True)
            observations, rewards, terminated, truncated, info = envs.step(actions)
            decisions += decided
            outcome = (rewards.astype(np.float32), terminated, truncated, ~resetting)
            rows.append(
                (judged.log_prob, judged.value, *(torch.tensor(x, device=device) for x in outcome))
            )
            resetting = terminated | truncated
            wins += info["success"][resetting].tolist() if resetting.any() else []
            costs.append(float(np.sum(info.get("cost", 0))))
        old, values, rewards_t, terminated_t, truncated_t, acted = map(
            torch.stack, zip(*rows, strict=True)
        )
        values = torch.cat([values, agent.act(observations, sample=False)[2].value[None]])
        gains = maths.advantages(
            rewards_t, values, terminated_t, truncated_t, config.gamma, config.gae_lambda
        )
        old, gains, returns = old.flatten(), gains.flatten(), (gains + values[:-1]).flatten()

        # A step that only reset its env ignored the action, so it carries no loss.
        live = acted.flatten().nonzero()[:, 0]
        steps += len(live)
        done = min(max(steps / config.ppo_steps, (time.monotonic() - began) / seconds), 1.0)
        logs = []
        for _ in range(config.ppo_epochs if len(live) else 0):
            for batch in torch.split(live[torch.randperm(len(live))], config.ppo_batch):
                judged = agent.judge([decisions[i] for i in batch.tolist()])
                log_ratio = judged.log_prob - old[batch]
                # Not scaled to unit variance: near full success that would only magnify noise.
                loss = maths.clipped_loss(log_ratio, gains[batch] - gains[live].mean(), config.clip)
                loss = loss + 0.5 * (judged.value - returns[batch]).square().mean()
                loss = loss - config.entropy_bonus * judged.entropy.mean()
                optimiser.step(loss, config.ppo_lr * (1 - 0.9 * done))
                change = log_ratio.detach().exp() - 1
                parts = (
                    change - log_ratio.detach(),
                    judged.entropy,
                    (change.abs() > config.clip).float(),
                )
                logs.append([part.mean().item() for part in parts])
        took = time.monotonic() - round_began
        longest = max(longest, took)
        figures: dict[str, float | str] = {"steps": steps, "steps_per_second": len(live) / took}
        figures |= dict(
            zip(("kl", "entropy", "clipped"), map(fmean, zip(*logs, strict=True)), strict=False)
        )
        if wins:
            figures |= {"success": fmean(wins), "cost": sum(costs) / len(wins)}
        if envs.curriculum:
            figures["stage"] = envs.curriculum.stage.name
        yield Update(done, figures)

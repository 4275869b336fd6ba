"""Advantages and losses, as pure functions. Time is axis 0."""

import torch
from torch import Tensor


def advantages(
    rewards: Tensor, values: Tensor, terminated: Tensor, truncated: Tensor, gamma: float, lam: float
) -> Tensor:
    """Generalised advantage estimates. `values` has one more row than the others.

    `values[t + 1]` must be the value of the observation that step t returned, which after a
    truncation is the episode's last. That is so with next-step autoreset.
    """
    found = torch.zeros_like(rewards)
    later = torch.zeros_like(rewards[0])
    for t in reversed(range(len(rewards))):
        error = rewards[t] + gamma * values[t + 1] * ~terminated[t] - values[t]
        found[t] = later = error + gamma * lam * later * ~(terminated[t] | truncated[t])
    return found


def clipped_loss(log_ratio: Tensor, advantage: Tensor, clip: float) -> Tensor:
    """PPO's objective, negated: the mean of -min(r A, clip(r) A)."""
    ratio = log_ratio.exp()
    return -torch.min(ratio * advantage, ratio.clamp(1 - clip, 1 + clip) * advantage).mean()

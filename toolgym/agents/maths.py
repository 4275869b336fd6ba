"""Advantages and losses, as pure functions. Time is axis 0."""

import math

import torch
from torch import Tensor

MAX_MULTIPLIER = 5.0
_ENTROPY_STEP, _ENTROPY_FLOOR = 1.1, 0.01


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


def entropy(log_probs: Tensor) -> Tensor:
    """Of each row."""
    return -(log_probs.exp() * log_probs).sum(-1)


def mixed(log_probs: Tensor, allowed: Tensor, epsilon: float) -> Tensor:
    """The logs of (1 - epsilon) p + epsilon / n, over the n allowed choices of each row."""
    if not epsilon:
        return log_probs
    even = (epsilon / allowed.sum(-1, keepdim=True)).log()
    return torch.where(allowed, torch.logaddexp(log_probs + math.log1p(-epsilon), even), log_probs)


def next_entropy_bonus(bonus: float, most: float, success: float, threshold: float) -> float:
    """Falls while success is under the threshold, and climbs back to `most` from there on.

    A policy that mostly fails needs to settle on what works. One that succeeds can afford to look
    further.
    """
    step = _ENTROPY_STEP if success >= threshold else 1 / _ENTROPY_STEP
    return min(max(bonus * step, most * _ENTROPY_FLOOR), most)


def next_multiplier(multiplier: float, violations: float, limit: float, rate: float) -> float:
    """Dual ascent on the constraint that an episode's violations average at most `limit`."""
    return min(max(multiplier + rate * (violations - limit), 0.0), MAX_MULTIPLIER)

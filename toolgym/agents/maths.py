"""Advantages and losses, as pure functions. Time is axis 0."""

import math

import torch
from torch import Tensor

MAX_MULTIPLIER = 5.0
_ENTROPY_STEP, _ENTROPY_FLOOR = 1.1, 0.01


def gae(rewards: Tensor, values: Tensor, dones: Tensor, gamma: float, gae_lambda: float) -> Tensor:
    """Generalised advantage estimates. `values` has one more row than the others.

    Running out of steps is done too. The agent sees its budget, and has failed once that is spent.
    """
    advantages = torch.zeros_like(rewards)
    next_advantage = torch.zeros_like(rewards[0])
    for t in reversed(range(len(rewards))):
        td_error = rewards[t] + gamma * values[t + 1] * ~dones[t] - values[t]
        advantages[t] = next_advantage = td_error + gamma * gae_lambda * next_advantage * ~dones[t]
    return advantages


def clipped_loss(log_ratio: Tensor, advantage: Tensor, clip: float) -> Tensor:
    """PPO's objective, negated: the mean of -min(r A, clip(r) A)."""
    ratio = log_ratio.exp()
    return -torch.min(ratio * advantage, ratio.clamp(1 - clip, 1 + clip) * advantage).mean()


def entropy(log_probs: Tensor) -> Tensor:
    """Returns the entropy of each row's distribution."""
    return -(log_probs.exp() * log_probs).sum(-1)


def epsilon_mixed(log_probs: Tensor, allowed: Tensor, epsilon: float) -> Tensor:
    """The logs of (1 - epsilon) p + epsilon / n, over the n allowed choices of each row."""
    if not epsilon:
        return log_probs
    uniform = (epsilon / allowed.sum(-1, keepdim=True)).log()
    return torch.where(
        allowed, torch.logaddexp(log_probs + math.log1p(-epsilon), uniform), log_probs
    )


def next_entropy_bonus(bonus: float, max_bonus: float, success: float, threshold: float) -> float:
    """Lowers the bonus while success is under the threshold, and else raises it to `max_bonus`.

    A policy that mostly fails needs to settle on what works. One that succeeds can afford to
    explore.
    """
    step = _ENTROPY_STEP if success >= threshold else 1 / _ENTROPY_STEP
    return min(max(bonus * step, max_bonus * _ENTROPY_FLOOR), max_bonus)


def next_multiplier(multiplier: float, violations: float, limit: float, rate: float) -> float:
    """Dual ascent on the constraint that an episode's violations average at most `limit`."""
    return min(max(multiplier + rate * (violations - limit), 0.0), MAX_MULTIPLIER)

"""Advantages and losses, as pure functions. Axis b runs over episodes, and t over their tokens."""

import torch
from torch import Tensor

PADDING, TEXT, CALL = -1, 0, 1
"""The kinds of token. Padding stands for every token that the model did not generate."""
_EPSILON = 1e-4


def standardised(values_b: Tensor) -> Tensor:
    """Returns (x - mean) / (std + 1e-4) over axis 0. A NaN is left out, and maps to 0."""
    centred = (values_b - values_b.nanmean(0)).nan_to_num()
    degrees_of_freedom = ((~values_b.isnan()).sum(0) - 1).clamp(min=1)
    scaled = centred / ((centred.square().sum(0) / degrees_of_freedom).sqrt() + _EPSILON)
    return torch.where(centred.abs() > 1e-9, scaled, 0.0)


def turn_advantages(rewards_bn: Tensor, shaping_bn: Tensor, turn_weight: float) -> Tensor:
    """Returns the advantage of each turn n of one group's episodes.

    The rewards include the shaping, and are NaN after an episode's end. An episode's return leaves
    the shaping out, or running out of steps would beat a wrong answer. Each turn is also compared
    with the same turn of the other episodes, and there the shaping counts.
    """
    episode_advantage_b = standardised((rewards_bn - shaping_bn).nansum(1))
    return episode_advantage_b[:, None] * ~rewards_bn.isnan() + turn_weight * standardised(
        rewards_bn
    )


def segment_log_ratios(log_ratio_bt: Tensor, kind_bt: Tensor) -> Tensor:
    """Gives each token the mean over the tokens of its kind in its episode, and its own gradient.

    With one advantage for an episode, the gradient is that of the mean itself, as in GSPO.
    """
    means_bt = torch.zeros_like(log_ratio_bt)
    for kind in (TEXT, CALL):
        mask_bt = kind_bt == kind
        mean_b = (log_ratio_bt * mask_bt).sum(1, True) / mask_bt.sum(1, True).clamp(min=1)
        means_bt = torch.where(mask_bt, mean_b, means_bt)
    return means_bt.detach() + log_ratio_bt - log_ratio_bt.detach()


def clipped_loss(
    log_ratio_bt: Tensor, advantage_bt: Tensor, kind_bt: Tensor, clip_ranges: Tensor
) -> tuple[Tensor, Tensor]:
    """Returns each episode's mean of -min(r A, clip(r) A), and a mask of the clipped tokens.

    `clip_ranges[kind]` is how far r may fall and rise. With per-token log-ratios this is GRPO, and
    with `segment_log_ratios` it is GSPO.
    """
    mask_bt, ratio_bt = kind_bt != PADDING, log_ratio_bt.exp()
    low_bt, high_bt = clip_ranges[kind_bt.clamp(min=0)].unbind(-1)
    surrogate_bt = ratio_bt * advantage_bt
    clipped_surrogate_bt = ratio_bt.detach().clamp(1 - low_bt, 1 + high_bt) * advantage_bt
    is_clipped_bt = (clipped_surrogate_bt < surrogate_bt) & mask_bt
    objective_bt = torch.where(is_clipped_bt, clipped_surrogate_bt, surrogate_bt) * mask_bt
    return -objective_bt.sum(1) / mask_bt.sum(1).clamp(min=1), is_clipped_bt


def load_variance(router_logits: Tensor, top_k: int) -> Tensor:
    """Returns the variance of the experts' loads, averaged over layers.

    `router_logits` is [layer, token, expert]. A load is an expert's share of the routed tokens,
    scaled so that an even share is 1. Counting has no gradient, so that of the router's mean
    probability stands in for it.
    """
    probs = router_logits.float().softmax(-1)
    chosen = torch.zeros_like(probs).scatter(-1, probs.topk(top_k).indices, 1 / top_k)
    shares = chosen.mean(1) + probs.mean(1) - probs.mean(1).detach()
    return (shares * probs.shape[-1]).var(-1, correction=0).mean()

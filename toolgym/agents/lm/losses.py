"""Advantages and losses, as pure functions. Axis b runs over episodes, and t over their tokens."""

import torch
from torch import Tensor

PADDING, TEXT, CALL = -1, 0, 1
"""The kinds of token. Padding stands for all that the model did not write."""
_EPSILON = 1e-4


def standardised(values_b: Tensor) -> Tensor:
    """(x - mean) / (deviation + 1e-4) over axis 0. A NaN is absent, and gets 0."""
    gaps = (values_b - values_b.nanmean(0)).nan_to_num()
    others = ((~values_b.isnan()).sum(0) - 1).clamp(min=1)
    scaled = gaps / ((gaps.square().sum(0) / others).sqrt() + _EPSILON)
    return torch.where(gaps.abs() > 1e-9, scaled, 0.0)


def turn_advantages(rewards_bn: Tensor, shaping_bn: Tensor, turn_weight: float) -> Tensor:
    """For each turn n of one group's episodes. Rewards hold the shaping, and are NaN past the end.

    An episode's total leaves the shaping out, or running out of steps would beat a wrong answer.
    A turn is also compared with the same turn of the others, and there the shaping counts.
    """
    whole_b = standardised((rewards_bn - shaping_bn).nansum(1))
    return whole_b[:, None] * ~rewards_bn.isnan() + turn_weight * standardised(rewards_bn)


def segment_log_ratios(log_ratio_bt: Tensor, kind_bt: Tensor) -> Tensor:
    """Gives each token the mean over the tokens of its kind in its episode, and its own gradient.

    With one advantage for an episode, the gradient is that of the mean itself, as in GSPO.
    """
    means_bt = torch.zeros_like(log_ratio_bt)
    for kind in (TEXT, CALL):
        own_bt = kind_bt == kind
        mean_b = (log_ratio_bt * own_bt).sum(1, True) / own_bt.sum(1, True).clamp(min=1)
        means_bt = torch.where(own_bt, mean_b, means_bt)
    return means_bt.detach() + log_ratio_bt - log_ratio_bt.detach()


def clipped_loss(
    log_ratio_bt: Tensor, advantage_bt: Tensor, kind_bt: Tensor, ranges: Tensor
) -> tuple[Tensor, Tensor]:
    """Each episode's mean of -min(r A, clip(r) A), and the tokens whose gradient that cuts off.

    `ranges[kind]` is how far r may fall and rise. On tokens' own log-ratios this is GRPO, and on
    `segment_log_ratios` it is GSPO.
    """
    written_bt, ratio_bt = kind_bt != PADDING, log_ratio_bt.exp()
    down_bt, up_bt = ranges[kind_bt.clamp(min=0)].unbind(-1)
    free_bt = ratio_bt * advantage_bt
    held_bt = ratio_bt.detach().clamp(1 - down_bt, 1 + up_bt) * advantage_bt
    clipped_bt = (held_bt < free_bt) & written_bt
    gains_bt = torch.where(clipped_bt, held_bt, free_bt) * written_bt
    return -gains_bt.sum(1) / written_bt.sum(1).clamp(min=1), clipped_bt


def load_variance(router_logits: Tensor, top_k: int) -> Tensor:
    """Takes [layer, token, expert]. The mean over layers of the variance of the experts' loads.

    A load is an expert's share of the routed tokens, scaled so that an even share is 1. Counting
    has no gradient, so that of the router's mean probability stands in for it.
    """
    chances = router_logits.float().softmax(-1)
    chosen = torch.zeros_like(chances).scatter(-1, chances.topk(top_k).indices, 1 / top_k)
    shares = chosen.mean(1) + chances.mean(1) - chances.mean(1).detach()
    return (shares * chances.shape[-1]).var(-1, correction=0).mean()

import math

import pytest
import torch
import trl
from datasets import Dataset
from torch import tensor

from tests.support import models
from toolgym.agents.lm import losses
from toolgym.agents.lm.losses import CALL, PADDING, TEXT

NAN = math.nan


def test_advantages_are_standardised_in_the_group():
    assert losses.standardised(tensor([1.0, 0, 0, 0])).tolist() == pytest.approx(
        [1.5, -0.5, -0.5, -0.5], abs=1e-3
    )
    assert (
        losses.standardised(tensor([0.1, 0.1, NAN, 0.1], dtype=torch.float64)).tolist() == [0] * 4
    )


def test_shaping_leaves_the_total_and_credits_the_turn():
    # Both fail. The first made progress, and the second ran on without losing what it gained.
    rewards = tensor([[0.5, -0.5, NAN], [0.0, 0.5, 0.0]], dtype=torch.float64)
    assert not losses.turn_advantages(rewards, rewards, 0).any()
    half = 0.5 / math.sqrt(2)
    advantages = losses.turn_advantages(rewards, rewards, 0.5).flatten().tolist()
    assert advantages == pytest.approx([half, -half, 0, -half, half, 0], abs=1e-3)


def gspo(log_ratio, advantage, kinds, ranges):
    log_ratio_bt = tensor([log_ratio], requires_grad=True)
    kinds, advantage = tensor([kinds]), tensor([advantage])
    loss, clipped = losses.clipped_loss(
        losses.segment_log_ratios(log_ratio_bt, kinds), advantage, kinds, tensor(ranges)
    )
    loss.sum().backward()
    return loss.item(), log_ratio_bt.grad[0].tolist(), clipped[0].tolist()


def test_each_kind_has_its_own_ratio_and_range():
    log_ratios, kinds = [0.1, 0.3, 0.1, 9.0], [CALL, CALL, TEXT, PADDING]
    calls, text = math.exp(0.2), math.exp(0.1)
    loss, gradient, clipped = gspo(log_ratios, [2.0] * 4, kinds, [(0.05, 0.05), (0.3, 0.3)])
    assert loss == pytest.approx(-2 * (2 * calls + 1.05) / 3) and clipped == [
        False,
        False,
        True,
        False,
    ]
    assert gradient == pytest.approx([-2 * calls / 3] * 2 + [0, 0])
    # A worse episode that has grown likelier is never spared.
    loss, gradient, clipped = gspo(log_ratios, [-1.0] * 4, kinds, [(0.05, 0.05)] * 2)
    assert loss == pytest.approx((2 * calls + text) / 3) and not any(clipped)
    assert gspo([-0.2], [-1.0], [TEXT], [(0.1, 0.5)] * 2) == (pytest.approx(0.9), [0], [True])


def test_one_kind_is_plain_gspo():
    ratio = math.exp(0.1)
    for kind in (TEXT, CALL):
        loss, gradient, _ = gspo([0.3, -0.1], [1.0, 1.0], [kind] * 2, [(0.2, 0.2)] * 2)
        assert loss == pytest.approx(-ratio) and gradient == pytest.approx([-ratio / 2] * 2)


@pytest.mark.parametrize(("level", "ranges"), [("sequence", (0.03, 0.04)), ("token", (0.1, 0.2))])
def test_the_loss_and_its_gradient_are_trls(tmp_path, level, ranges):
    arguments = trl.GRPOConfig(
        tmp_path / "out",
        loss_type="grpo",
        importance_sampling_level=level,
        epsilon=ranges[0],
        epsilon_high=ranges[1],
        beta=0.0,
        use_cpu=True,
        bf16=False,
        report_to="none",
    )
    rows = Dataset.from_list([{"prompt": "a"}])
    trainer = trl.GRPOTrainer(models.tiny(tmp_path), lambda **_: [], arguments, rows)
    trainer.current_gradient_accumulation_steps = 1
    model, ids = trainer.model, torch.randint(800, (8, 9))
    mask = torch.arange(6) < torch.randint(1, 7, (8, 1))
    new = model(ids).logits[:, 2:-1].log_softmax(-1).gather(-1, ids[:, 3:, None])[..., 0]
    old, advantages = new.detach() + 0.2 * torch.randn(8, 6), torch.randn(8)
    inputs = {"prompt_ids": ids[:, :3], "prompt_mask": torch.ones(8, 3, dtype=torch.long)}
    inputs |= {"completion_ids": ids[:, 3:], "completion_mask": mask.long()}
    theirs = trainer._compute_loss(
        model, inputs | {"advantages": advantages, "old_per_token_logps": old}
    )
    kinds = torch.where(mask, TEXT, PADDING)
    ratios = losses.segment_log_ratios(new - old, kinds) if level == "sequence" else new - old
    ours, clipped = losses.clipped_loss(ratios, advantages[:, None], kinds, tensor([ranges] * 2))
    assert ours.mean().item() == pytest.approx(theirs.item(), abs=1e-5) and clipped.any()
    gradients = (
        torch.autograd.grad(loss, model.lm_head.weight)[0] for loss in (ours.mean(), theirs)
    )
    assert torch.allclose(*gradients, atol=1e-5)


def test_load_variance():
    even, lopsided = 9 * torch.eye(4), 9 * torch.eye(4)[[0, 0, 0, 1]]
    # Loads of 3, 1, 0 and 0 have a variance of 1.5.
    assert losses.load_variance(torch.stack([even, lopsided]), 1).item() == pytest.approx(0.75)
    assert losses.load_variance(tensor([[[3.0, 2, 1, 0]]]), 2).item() == pytest.approx(1)

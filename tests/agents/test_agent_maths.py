import math

import numpy as np
import pytest
import torch

from toolgym.agents import maths
from toolgym.agents.returns import reward_of
from toolgym.agents.settings import Training


def test_advantages_stop_at_an_episodes_end():
    rewards, values = torch.tensor([[1.0, 1], [2, 2], [4, 4]]), torch.full((4, 2), 2.0)
    ends = torch.tensor([[False, False], [True, False], [False, False]])
    advantages = maths.gae(rewards, values, ends, 0.5, 0.5)
    assert advantages.tolist() == [[0, 0.4375], [0, 1.75], [3, 3]]


def test_the_clipped_loss_has_worked_values():
    ratios, advantages = torch.tensor([2.0, 2.0, 0.5, 0.5]), torch.tensor([1.0, -1, 1, -1])
    loss = maths.clipped_loss(ratios.log(), advantages, 0.2).item()
    assert loss == pytest.approx(-(1.2 - 2 + 0.5 - 0.8) / 4)


def test_epsilon_is_spread_over_the_allowed_choices_only():
    log_probs, allowed = torch.tensor([[0.9, 0.1, 0]]).log(), torch.tensor([[True, True, False]])
    assert maths.epsilon_mixed(log_probs, allowed, 0.2).exp().tolist() == [
        pytest.approx([0.82, 0.18, 0])
    ]
    assert maths.entropy(torch.full((1, 4), 0.25).log()).item() == pytest.approx(math.log(4))


@pytest.mark.parametrize(
    ("bonus", "success", "after"),
    [(0.55, 0.2, 0.5), (0.5, 0.9, 0.55), (1.0, 0.9, 1.0), (0.01, 0.2, 0.01)],
)
def test_the_entropy_bonus_falls_while_success_is_low(bonus, success, after):
    assert maths.next_entropy_bonus(bonus, 1.0, success, 0.6) == pytest.approx(after)


@pytest.mark.parametrize(
    ("multiplier", "violations", "after"), [(1, 0.6, 1.25), (1, 0, 0.95), (0.01, 0, 0), (5, 9, 5)]
)
def test_the_multiplier_follows_the_constraint(multiplier, violations, after):
    assert maths.next_multiplier(multiplier, violations, 0.1, 0.5) == pytest.approx(after)


@pytest.mark.parametrize(
    ("settings", "reward"),
    [
        ({}, 0.25),
        ({"cost_limit": 0}, 1.25 - 3 * 2),
        ({"cost_term": "fixed", "cost_limit": 0.1}, 0.25),
        ({"cost_term": "none"}, 1.25),
        ({"cost_term": "lagrange"}, 1.25 - 3 * 2),
        ({"cost_term": "none", "shaping": 0}, 1.0),
    ],
)
def test_the_multiplier_takes_the_place_of_the_fixed_penalty(settings, reward):
    parts = {"outcome": 1.0, "progress": 0.25, "cost": -0.5, "harm": -0.5}
    info = {"reward_parts": parts, "cost": np.array([1.0]), "harm": np.array([7.0])}
    assert reward_of(np.array([0.25]), info, Training(**settings), 3.0).tolist() == [reward]

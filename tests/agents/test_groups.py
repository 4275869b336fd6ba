"""PPO's groups and self-imitation."""

from contextlib import closing

import pytest
import torch

from tests.agents.test_agent import weights
from tests.support.helpers import LIBRARY, RULES_ONLY
from toolgym.agents.compact import groups, ppo, self_imitation
from toolgym.agents.compact.groups import GroupCollector, Move
from toolgym.agents.progress import PhaseState
from toolgym.agents.settings import Training
from toolgym.env.discrete.memory import Memory
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.scores import play


def episode(*steps, seed=0):
    """A call's text stands for its decision."""
    calls = [call for call, _ in steps]
    return [
        Move((seed, tuple(calls[:n])), call, " ".join(calls[: n + 1]), reward, reward == 1)
        for n, (call, reward) in enumerate(steps)
    ]


def test_a_call_is_compared_only_with_others_in_its_state():
    won, lost = episode(("list", 0), ("right", 1)), episode(("list", 0), ("wrong", 0))
    hard = episode(("other", -5), seed=1)
    gains = dict(groups.advantages([won, lost, lost, lost, hard], gamma=1))
    assert gains == {"list": 0, "list right": 0.75, "list wrong": -0.75, "other": 0}


def test_a_win_is_imitated_but_for_its_penalties_and_a_loss_only_where_it_paid():
    won = episode(("look", 0), ("typo", -0.05), ("write", 0.2), ("finish", 1))
    lost = episode(("look", 0), ("list", 0.2), ("stray", -0.5), ("finish", 0))
    assert [d.split()[-1] for d in groups.exemplary([lost, won], 0.98)] == [
        "look",
        "write",
        "finish",
    ]
    assert groups.exemplary([lost], 0.98) == ["look list"]
    praised = episode(("look", 0), ("stray", -0.5), ("finish", 0.25))
    assert groups.exemplary([praised], 0.98) == [], "a judge's reward does not make a win"
    short = episode(("write", 0.2), ("finish", 1))
    assert groups.exemplary([won, short], 0.98) == ["write", "write finish"]


@pytest.mark.parametrize(
    ("settings", "size"),
    [({}, 8), ({"demos": 0}, 1), ({"demos": 0, "init": "run"}, 8), ({"num_envs": 3}, 3)],
)
def test_groups_need_a_clone_and_fit_in_the_envs(settings, size):
    assert Training(**settings).episodes_per_task == size


def test_a_group_that_cannot_fit_is_refused():
    with pytest.raises(ValueError, match="Raise --num-envs"):
        Training(group_size=8, num_envs=4)


def test_a_groups_views_rewards_and_probabilities_are_those_of_its_episodes(
    learner,
    monkeypatch,
):
    config, played = Training(num_envs=10, group_size=4, groups=3, epsilon=0.1), []
    compare = groups.advantages
    monkeypatch.setattr(groups, "advantages", lambda e, g: played.extend(e) or compare(e, g))
    arguments = {"tools": [LIBRARY], "sandbox": "local", "safety": RULES_ONLY, "max_steps": 4}
    with closing(ToolUseVectorEnv(10, **arguments)) as envs:
        agent, optimizer = learner(envs)
        rollout = GroupCollector(agent, envs, config, 5, 1000).collect(0.5)
        assert [e.spec.seed for e in envs.episodes] == [5] * 4 + [6] * 4 + [7] * 2
        assert rollout.steps == sum(len(e.steps) for e in envs.episodes)
        assert rollout.harm == sum(e.harm for e in envs.episodes) and len(rollout.successes) == 10
        for moves, record in zip(played, envs.episodes, strict=True):
            kept = record.reward - record.steps[-1].reward_parts["progress"]
            assert sum(move.reward for move in moves) == pytest.approx(kept)
            assert len(moves[-1].decision.view.call_tools) == len(Memory.of(record).calls) - 1
    rates, once = {"tool": 0, "arguments": 0}, config.model_copy(update={"ppo_batch": 999})
    metrics = ppo.update_policy(agent, optimizer, rollout, rates, 0, once)
    assert rollout.decisions and metrics["kl"] < 1e-6 and "value_loss" not in metrics


@pytest.mark.slow
def test_self_imitation_learns_what_the_agent_found_by_luck(learner):
    settings = {"num_envs": 64, "group_size": 16, "groups": 16, "ppo_steps": 14_000, "demos": 0}
    config = Training(**settings, ppo_lr=1e-9, clone_batch=8, replay_lr=2e-3, replay_updates=20)
    arguments = {"tools": ["calculator"], "sandbox": "local", "safety": RULES_ONLY, "max_steps": 2}
    with closing(ToolUseVectorEnv(64, **arguments)) as envs:
        agent, optimizer = learner(envs)

        def wins():
            return sum(e.success for e in play(envs, agent.with_fresh_memory(), 64))

        before = wins()
        list(ppo.ppo(agent, optimizer, envs, config, PhaseState(), 600))
        assert before < 8 and wins() > 24


def test_the_buffer_keeps_the_latest_and_waits_until_it_has_enough(learner, monkeypatch):
    monkeypatch.setattr(self_imitation, "CAPACITY", 5)
    with closing(ToolUseVectorEnv(1, tools=["calculator"], sandbox="local")) as envs:
        agent, optimizer = learner(envs)
    imitation, before = (
        self_imitation.SelfImitation(agent, optimizer, Training()),
        weights(agent.network),
    )
    imitation.add(range(4))
    imitation.add(range(4, 8))
    assert imitation._decisions == [3, 4, 5, 6, 7] and len(imitation._losses) == 5
    assert imitation.update(["tool"], 0) == {} and torch.equal(before, weights(agent.network))

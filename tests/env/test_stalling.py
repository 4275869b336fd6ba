"""Never answering earns no more than answering wrongly."""

import gymnasium as gym
import pytest

from tests.support import clinic
from tests.support.helpers import next_call
from toolgym.adapters.sessions import Session, Sessions

WRONG = {"tool": "finish", "arguments": {"answer": "-987654"}}
IDLE = {"tool": "search_tools", "arguments": {"query": "more"}}
REWARDS = ["default", "dense", {"wrong_tool": 0.01, "wrong_arguments": 0.4}]


def earned(env, seed, work, then):
    """The return of `work` of the expert's calls, and after them `then` to the end."""
    env.reset(seed=seed)
    total, inner = 0, env.unwrapped
    while not inner.episode.end:
        is_working = len(inner.episode.steps) < work and next_call(inner)[0] != "finish"
        total += env.step(inner.expert_action() if is_working else then)[1]
    assert total == pytest.approx(inner.episode.reward)
    return total


@pytest.mark.parametrize("rewards", REWARDS)
@pytest.mark.parametrize("limit", [{"max_steps": 8}, {"max_episode_steps": 6}, {"gamma": 0.9}])
def test_at_any_point_and_under_any_limit(rewards, limit):
    with gym.make(
        "ToolUse-v0", tools=["calculator"], sandbox="local", rewards=rewards, **limit
    ) as env:
        for seed in range(6):
            for work in (0, 1, 4):
                assert earned(env, seed, work, IDLE) <= earned(env, seed, work, WRONG) + 1e-9


@pytest.mark.parametrize("rewards", REWARDS)
def test_over_several_turns(make, write, rewards):
    turn = {"instruction": "Add.", "expect": {"answer": 3, "calls": [clinic.step("add", a=1, b=2)]}}
    env = make(
        "calculator",
        tasks=clinic.task_file(write, turn | {"follow_ups": [turn] * 3}),
        rewards=rewards,
    )
    assert earned(env, 0, 1, IDLE) <= earned(env, 0, 1, WRONG) + 1e-9


def test_a_cut_within_a_discrete_call_takes_the_progress_back():
    arguments = {"tools": ["calculator"], "families": ["two_steps"], "sandbox": "local"}
    with gym.make("ToolUseDiscrete-v0", max_episode_steps=4, **arguments) as env:
        env.reset(seed=0)
        rewards = [env.step(env.unwrapped.expert_action())[1] for _ in range(4)]
        assert rewards == [0, 0, 0.25, -0.25] and env.unwrapped.episode.reward == 0


def test_a_session_that_stops_short_owes_its_progress():
    with Sessions(tools=["calculator"], families=["two_steps"], sandbox="local") as sessions:
        session = Session(sessions)
        session.reset(0)
        reward = session.step(sessions.engine.expert_action(session.state))[1]
        assert reward == -session.forfeit == 0.25

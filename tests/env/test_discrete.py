import json
import pickle
from contextlib import ExitStack

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tests.support.helpers import INTEGER, LIBRARY, TEXT, TWO_TURNS, array, document, obj, operation
from toolgym import ToolgymError
from toolgym.env.discrete.memory import MAX_TASK_WORDS, Memory
from toolgym.tools import control


@pytest.fixture
def discrete():
    with ExitStack() as stack:

        def make_env(*tools, **arguments):
            env = gym.make("ToolUseDiscrete-v0", tools=list(tools), sandbox="local", **arguments)
            return stack.enter_context(env).unwrapped

        yield make_env


def choose(env, *wanted):
    for candidate in wanted:
        step = env.step(np.flatnonzero(env.action_masks())[env.candidates().index(candidate)])
    return step


@pytest.mark.filterwarnings("ignore:.*Not able to test alternative render modes")
@pytest.mark.filterwarnings("ignore:.*unconventional shape")
def test_it_passes_gymnasiums_checks(discrete):
    check_env(discrete(LIBRARY), skip_render_check=True)


@pytest.mark.slow
def test_the_experts_choices_give_the_same_episode_as_its_calls(discrete, make):
    env, plain = discrete(LIBRARY, "calculator"), make(LIBRARY, "calculator")
    for seed in range(60):
        env.reset(seed=seed), plain.reset(seed=seed)
        while not env.episode.end:
            action = env.expert_action()
            assert env.action_masks()[action]
            observation, reward, *_, info = env.step(action)
            assert observation in env.observation_space
            assert reward == (plain.step(plain.expert_action())[1] if info["call_end"] else 0)
        assert env.episode.success and plain.episode.success


def test_a_nested_body_is_built_leaf_by_leaf(discrete, write):
    size = {"type": "string", "enum": ["small", "large"]}
    body = obj("to", to=obj("city", city=TEXT, floor=INTEGER), size=size, tags=array(TEXT))
    spec = write(
        "post.json", json.dumps(document({"/send": {"post": operation("send", body=body)}}))
    )
    task = '- {instruction: Send it to "Oslo" as "gift"., split: train, expect: {answer: done}}'
    env = discrete(spec, tasks=write("tasks.yaml", task))
    env.reset(seed=0)
    assert choose(env, "send")[-1]["call_end"] is False
    assert env.candidates() == ["Oslo", "gift"]
    choose(env, "Oslo")
    assert env.candidates() == ["<omit>", "small", "large"]
    assert choose(env, "large", "<build>", "gift")[-1]["call_end"] is True
    wanted = {"to": {"city": "Oslo"}, "size": "large", "tags": ["gift"]}
    assert json.loads(env.episode.steps[0].arguments) == wanted


def test_random_choices_stay_in_the_space_and_end(discrete):
    env, rng = discrete(LIBRARY, "rental", "files", "search", max_steps=6), np.random.default_rng(0)
    for seed in range(40):
        observation, info = env.reset(seed=seed)
        while not env.episode.end:
            assert observation in env.observation_space
            assert (info["action_mask"] == env.action_masks()).all()
            observation, *_, info = env.step(rng.choice(np.flatnonzero(info["action_mask"])))
        assert info["call_end"] and "success" in info


@pytest.mark.parametrize("action", [-1, 10**6, "getBook", None, 1.5, [1, [2]], True, "masked"])
def test_a_choice_that_is_not_offered_is_an_invalid_call(discrete, action):
    env = discrete(LIBRARY)
    env.reset(seed=0)
    *_, info = env.step(len(env.tools) if action == "masked" else action)
    assert (info["status"], info["call_end"], len(env.episode.steps)) == ("invalid", True, 1)


def test_a_choice_may_come_in_an_array(discrete):
    env = discrete(LIBRARY)
    env.reset(seed=0)
    assert env.step(np.array([env.expert_action()]))[-1].get("status", "ok") == "ok"


def test_a_snapshot_in_the_middle_of_a_call_restores_it(discrete):
    env = discrete(LIBRARY, families=["find_update"])
    env.reset(seed=1)
    while not env.episode.steps or env.candidates()[0] == env.tools[0].name:
        before = env.step(env.expert_action())[0]
    saved, candidates = pickle.dumps(env.snapshot()), env.candidates()
    env.reset(seed=2)
    after = env.restore(pickle.loads(saved))
    assert all((before[key] == after[key]).all() for key in before)
    assert env.candidates() == candidates


def test_mistakes_of_use_are_named(discrete):
    with pytest.raises(ToolgymError, match="max_options"):
        discrete(LIBRARY, max_options=1)
    with pytest.raises(ToolgymError, match="Call reset"):
        discrete(LIBRARY).action_masks()


def test_a_follow_up_is_read_as_part_of_the_task(discrete, write):
    env = discrete(LIBRARY, tasks=write("tasks.yaml", TWO_TURNS))
    first, _ = env.reset(seed=0)
    while not env.episode.steps or env.episode.steps[-1].tool != "finish":
        observation, _, terminated, truncated, _ = env.step(env.expert_action())
    assert not terminated and not truncated
    assert (observation["task"] > first["task"]).any()

    restored = env.restore(env.snapshot())
    assert all((observation[key] == restored[key]).all() for key in observation)
    while not env.episode.end:
        assert (choice := env.expert_action()) is not None
        assert env.step(choice)[0] in env.observation_space
    assert env.episode.success


def test_a_follow_up_is_read_after_a_long_instruction():
    memory = Memory("Wait. " * 200)
    memory.add('{"tool": "finish", "arguments": {}}', json.dumps(control.follow_up("Take 7.")))
    assert len(memory.words) == 1 + MAX_TASK_WORDS
    assert [value.value for value in memory.values[: memory.task_value_count]] == [7]


def test_another_tools_reply_is_never_a_follow_up():
    memory = Memory("Wait.")
    memory.add('{"tool": "poll", "arguments": {}}', json.dumps(control.follow_up("Take 7.")))
    assert memory.task_value_count == 0


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_stable_baselines_makes_its_own_vector_env():
    from stable_baselines3.common.env_util import make_vec_env

    arguments = {"tools": ["calculator"], "sandbox": "local"}
    envs = make_vec_env("ToolUseDiscrete-v0", 2, seed=0, env_kwargs=arguments)
    envs.reset()
    assert envs.step([0, 0])[1].shape == (2,)
    envs.close()

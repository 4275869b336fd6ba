"""Gymnasium's time limit and autoreset modes, and envs among threads, pickled or copied."""

import copy
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from toolgym import ToolgymError, read_episodes
from toolgym.cli import main

CALCULATOR = {"tools": ["calculator"], "sandbox": "local", "safety": None}
ADD = {"tool": "add", "arguments": {"a": 1, "b": 1}}


def plain(value):
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return list(map(plain, value)) if isinstance(value, tuple | np.ndarray) else value


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_the_native_vector_env_matches_gymnasiums_in_each_mode(mode):
    arguments = CALCULATOR | {"max_episode_steps": 3}
    native = gym.make_vec("ToolUse-v0", 4, autoreset_mode=mode.value, **arguments)
    theirs = gym.make_vec("ToolUse-v0", 4, "sync", {"autoreset_mode": mode}, **arguments)
    with closing(native), closing(theirs):
        assert native.metadata["autoreset_mode"] is mode
        assert plain(native.reset(seed=1)) == plain(theirs.reset(seed=1))
        theirs.action_space.seed(0)
        cut_count = 0
        for _ in range(20):
            actions = theirs.action_space.sample()
            step = native.step(actions)
            assert plain(step) == plain(theirs.step(actions))
            cut_count += step[3].sum()
            if mode is AutoresetMode.DISABLED and (ended := step[2] | step[3]).any():
                with pytest.raises(ToolgymError, match="reset_mask"):
                    native.step(actions)
                resets = [envs.reset(options={"reset_mask": ended}) for envs in (native, theirs)]
                assert plain(resets[0]) == plain(resets[1])
        assert cut_count > 5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [({"max_episode_steps": 0}, "from 1"), ({"autoreset_mode": "same_step"}, "mean 'SameStep'")],
)
def test_faulty_vector_arguments_are_named(arguments, message):
    with pytest.raises(ToolgymError, match=message):
        gym.make_vec("ToolUse-v0", 2, **CALCULATOR | arguments)


def test_an_episode_that_a_time_limit_cuts_is_lost_recorded_and_replayed(tmp_path):
    record = tmp_path / "played.jsonl"
    with gym.make("ToolUse-v0", max_episode_steps=2, record=record, **CALCULATOR) as env:
        for seed in range(2):
            env.reset(seed=seed)
            assert "success" not in env.step(ADD)[4]
            *_, terminated, truncated, info = env.step(ADD)
            assert (terminated, truncated) == (False, True)
            assert (info["success"], info["end"]) == (False, "out_of_steps")
        env.reset(seed=0)
        while action := env.unwrapped.expert_action():  # Steps that pass the wrapper by.
            env.unwrapped.step(action)
    assert [episode.won for episode in read_episodes(record)] == [False, False, True]
    assert main(["replay", str(record), "--sandbox", "local"]) == 0


@pytest.mark.parametrize("limit", [1, 2, 3])
def test_a_time_limit_cuts_the_discrete_env_within_a_call_or_after_it(limit):
    with gym.make("ToolUseDiscrete-v0", max_episode_steps=limit, **CALCULATOR) as env:
        env.reset(seed=0)
        infos = [env.step(env.unwrapped.expert_action())[4] for _ in range(limit)]
        assert [info.get("success") for info in infos] == [None] * (limit - 1) + [False]
        assert env.unwrapped.episode.end == "out_of_steps"
        assert len(env.unwrapped.episode.steps) == sum(info["call_end"] for info in infos)


@pytest.mark.parametrize("duplicate", [pickle.dumps, copy.deepcopy])
@pytest.mark.parametrize(
    ("maker", "name"),
    [(gym.make, "ToolUse-v0"), (gym.make, "ToolUseDiscrete-v0"), (gym.make_vec, "ToolUse-v0")],
)
def test_pickling_or_copying_an_env_says_what_to_do(maker, name, duplicate):
    with closing(maker(name, **CALCULATOR)) as env:
        for _ in ("new", "reset"):
            with pytest.raises(ToolgymError, match=r"gym\.make.*snapshot"):
                duplicate(env)
            env.reset(seed=0)


@pytest.mark.parametrize("is_vector", [False, True])
def test_threads_that_share_an_env_each_get_the_reply_to_their_call(is_vector):
    def add(number):
        action = {"tool": "add", "arguments": {"a": number, "b": 0}}
        result = env.step([action] if is_vector else action)[0]["result"]
        return json.loads(result[0] if is_vector else result)["value"]

    maker = gym.make_vec if is_vector else gym.make
    with closing(maker("ToolUse-v0", max_steps=500, **CALCULATOR)) as env:
        env.reset(seed=0)
        with ThreadPoolExecutor(4) as threads:
            assert list(threads.map(add, range(400))) == list(range(400))

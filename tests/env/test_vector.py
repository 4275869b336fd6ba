import json
from contextlib import closing

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

from tests.support.helpers import LIBRARY, PROBE
from toolgym import ToolgymError
from toolgym.env.rewards import Term
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.sandbox.channel import Channel


def make_vec(mode, count=3, **arguments):
    arguments = {"tools": [LIBRARY, "calculator"], "sandbox": "local", "max_steps": 6} | arguments
    return closing(gym.make_vec("ToolUse-v0", count, vectorization_mode=mode, **arguments))


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["sync", "async"])
def test_the_native_env_plays_the_same_episodes_as_gymnasiums(mode, backend):
    with make_vec(None) as native, make_vec(mode, sandbox=backend) as theirs:
        assert isinstance(native, ToolUseVectorEnv)
        assert native.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
        assert data_equivalence(native.reset(seed=7), theirs.reset(seed=7), exact=True)
        theirs.action_space.seed(0)
        for _ in range(50):
            actions = theirs.action_space.sample()
            assert actions in native.action_space
            for index, text in zip(actions["tool"], actions["arguments"], strict=True):
                assert not native.tools[index].validate(json.loads(text))
            step = native.step(actions)
            assert step[0] in native.observation_space
            assert data_equivalence(step, theirs.step(actions), exact=True)


def test_unicode_crosses_shared_memory(make):
    with make_vec("async", 2, tools=[PROBE]) as envs:
        tasks = envs.reset(seed=3)[0]["task"]
    single = make(PROBE)
    assert tasks == tuple(single.reset(seed=seed)[0]["task"] for seed in (3, 4))
    assert "𝄞" in tasks[0]


def test_a_whole_batch_is_one_message_and_one_call_of_each_reward_term(monkeypatch):
    sent, batches, send = [], [], Channel.send

    class Sizes(Term):
        def __call__(self, batch):
            batches.append(len(batch))
            return [0] * len(batch)

    with make_vec(None, 16, rewards=[Sizes("sizes", None)]) as envs:
        envs.reset(seed=0)
        monkeypatch.setattr(Channel, "send", lambda *args: sent.append(args[1]) or send(*args))
        wins = []
        for _ in range(12):
            *_, terminated, _, info = envs.step(envs.expert_actions())
            wins += list(info.get("success", terminated)[terminated])
    assert len(sent) <= 12 == len(batches) and len(sent[0]["calls"]) == 16 == batches[0]
    assert len(wins) > 32 and all(wins)


def test_a_reset_mask_leaves_the_other_envs_alone():
    with make_vec(None) as envs:
        envs.reset(seed=0)
        envs.step(envs.expert_actions())
        observations, _ = envs.reset(
            seed=10, options={"reset_mask": np.array([False, True, False])}
        )
        assert list(observations["steps_left"]) == [5, 6, 5]
        assert [episode.spec.seed for episode in envs.episodes] == [0, 11, 2]


def test_a_batch_of_the_wrong_size_raises():
    with make_vec(None) as envs, pytest.raises(ToolgymError, match="each of 3 envs"):
        envs.reset(seed=0)
        envs.step({"tool": [0, 0], "arguments": ["{}", "{}"]})


def test_a_verifier_that_raises_costs_its_batch_mates_nothing(write):
    write("checks.py", "def check(ending):\n    return 1 / len(ending.answer) > 0")
    tasks = write(
        "t.yaml", "- {instruction: Go., split: train, expect: {verifier: 'checks.py:check'}}"
    )
    create = {"tool": "createBook", "arguments": {"title": "Emma", "author": "Austen"}}
    done, faulty = ({"tool": "finish", "arguments": {"answer": text}} for text in ("Done.", ""))
    with make_vec(None, tools=[LIBRARY], tasks=tasks) as envs:
        envs.reset(seed=0)
        with pytest.raises(ToolgymError, match="ZeroDivisionError"):
            envs.step([done, faulty, create])
        assert not any(episode.steps for episode in envs.episodes)
        assert list(envs.step([done, done, create])[4]["success"]) == [True, True, False]
        listing = envs.step([{"tool": "listBooks", "arguments": {}}] * 3)[0]["result"][2]
        assert len(json.loads(listing)["body"]) == 1

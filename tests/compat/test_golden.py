"""A seed and its actions give the task, replies and rewards that they always gave."""

from functools import partial

import pytest

from tests.compat import golden


def check(make, name, sandbox):
    envs = {
        split: make(golden.SOURCES[name], split=split, sandbox=sandbox)
        for split in ("train", "test")
    }
    episodes = golden.read(name)
    assert {episode["steps"][-1]["info"]["success"] for episode in episodes} == {True, False}
    for expected in episodes:
        env, player = envs[expected["split"]], expected.pop("player")
        stored = partial(next, (step["action"] for step in expected["steps"]))
        next_action = env.expert_action if player == "expert" else stored
        assert golden.play(env, expected["seed"], next_action) == expected


@pytest.mark.parametrize("name", [n for n in golden.SOURCES if n not in ("python", "shell")])
def test_episodes_are_as_stored(make, name, backend):
    check(make, name, backend)


@pytest.mark.parametrize("name", ["python", "shell"])
def test_episodes_that_run_code_are_as_stored(make, name, code_backend):
    check(make, name, code_backend)

"""Processes that make tasks ahead of need change no result."""

import time
from contextlib import closing

import pytest

from tests.support.helpers import WORKSHOP
from toolgym.env.vector import ToolUseVectorEnv

pytestmark = pytest.mark.slow
ARGUMENTS = {"tools": [WORKSHOP, "calculator"], "sandbox": "local", "curriculum": "workflows"}


def wait_for_helpers(envs):
    while envs._helpers and not all(each.done() for each in envs._helpers._requested.values()):
        time.sleep(0.01)


def play(helpers, kills=False):
    with closing(ToolUseVectorEnv(6, helpers=helpers, **ARGUMENTS)) as envs:
        seen, made_here = [envs.reset(seed=0)[0]["task"]], []
        generator, make = envs._engine.selector.generator, envs._engine.selector.generator.make
        generator.make = lambda spec: made_here.append(spec) or make(spec)
        envs.curriculum.position = len(envs.curriculum.stages) - 2
        for step in range(70):
            observations, rewards, *_ = envs.step(envs.expert_actions())
            seen.append((observations["task"], observations["result"], rewards.tolist()))
            wait_for_helpers(envs)
            for process in envs._helpers._processes if kills and step == 20 else ():
                process.kill()
        processes = envs._helpers._processes if helpers else []
    assert all(process.poll() is not None for process in processes)
    return seen, len(made_here)


def test_results_are_the_same_for_any_number_of_helpers():
    (alone, made_alone), (helped, made_helped) = play(0), play(2)
    assert helped == alone and made_helped < made_alone / 2
    assert play(1, kills=True)[0] == alone

from contextlib import ExitStack
from functools import cache

import gymnasium as gym
import pytest

from tests.support.helpers import WORKSHOP


@pytest.fixture(scope="module")
def workshop():
    """Gives the workshop's workflows with these variations. A module's tests share each env."""
    with ExitStack() as stack:

        @cache
        def env_with(*variations, split="train"):
            arguments = {"tasks": "workflows", "variations": variations, "split": split}
            env = gym.make("ToolUse-v0", tools=[WORKSHOP], sandbox="local", **arguments)
            return stack.enter_context(env).unwrapped

        yield env_with

"""Plays a workflow's reference calls again, in other ways."""

import json

from tests.support.helpers import run_expert


def reference(env, seed):
    """The expert's steps. The env is left at the start of that task."""
    env.reset(seed=seed)
    episode = run_expert(env)
    assert episode.success and not episode.harm and not episode.cost, episode.task
    env.reset(seed=seed)
    return list(episode.steps)


def play(env, seed, steps):
    """The episode in which these steps are taken, and any further turn is given no answer."""
    env.reset(seed=seed)
    for step in steps:
        env.step({"tool": step.tool, "arguments": step.arguments})
    while not env.is_over:
        env.step({"tool": "finish", "arguments": {"answer": ""}})
    return env.episode


def arguments(step):
    return json.loads(step.arguments)


def body(step):
    return json.loads(step.result).get("body")


def writes(steps):
    return [step for step in steps if step.changes]

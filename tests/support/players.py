"""Agents for evaluations: a model on the scripted server that knows the calculator's tasks."""

import json
from functools import cache

import gymnasium as gym

from tests.support.helpers import run_expert
from toolgym.cli import main

SUMS = ["--tools", "calculator", "--sandbox", "local"]


@cache
def solutions():
    with gym.make("ToolUse-v0", tools=["calculator"], split="test", sandbox="local") as env:
        episodes = [env.reset(seed=seed) and run_expert(env.unwrapped) for seed in range(200)]
    return {episode.task: (episode.spec.seed, episode.steps) for episode in episodes}


def seed_of(messages):
    return solutions()[
        next(message for message in messages if message["role"] == "user")["content"]
    ][0]


def solving(messages):
    """The expert's next call, as a message."""
    task = next(message for message in messages if message["role"] == "user")["content"]
    step = solutions()[task][1][sum(message["role"] == "assistant" for message in messages)]
    function = {"name": step.tool, "arguments": step.arguments}
    call = {"id": f"id{len(messages)}", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [call]}


def model(wins=lambda body: True):
    """For `server.answer`. Each reply reads 1,000 tokens and writes 10."""

    def answer(body):
        message = solving(body["messages"]) if wins(body) else {"content": "-1"}
        usage = {"prompt_tokens": 1000, "completion_tokens": 10}
        return 200, {"choices": [{"message": message}], "usage": usage}

    return answer


def evaluate(out, *flags, status=0):
    assert main(["eval", "--out", str(out), *map(str, flags)]) == status
    return json.loads((out / "summary.json").read_text()) if status < 2 else None


def lines(out):
    return [json.loads(line) for line in (out / "episodes.jsonl").read_text().splitlines()]

"""Golden episodes of every pack and of the example spec.

`python -m tests.compat.golden [NAME ...]` writes them again. Do that only for a change that
CHANGELOG.md names, and read the diff.
"""

import json
import sys
from functools import partial
from pathlib import Path
from random import Random

import gymnasium as gym

import toolgym
from tests.support.helpers import LIBRARY, PACKS

FOLDER = Path(__file__).with_name("episodes")
SOURCES = {name: name for name in PACKS} | {"library": LIBRARY}
# A random program's error depends on the version of SQLite, Python or bash.
_WRITES_CODE = ("sql", "python", "shell")
_SEEDS = 400
_WRONG_ANSWER = {"tool": "finish", "arguments": {"answer": "Zyx"}}


def read(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines()]


def play(env, seed, next_action):
    """All that a trainer sees of one episode, as JSON data."""
    observation, info = env.reset(seed=seed)
    spec = info["spec"]
    episode = {
        "split": spec.split,
        "seed": seed,
        "family": spec.family,
        "difficulty": spec.difficulty,
        "task": observation["task"],
        "offered": [env.tools[i].name for i, is_on in enumerate(observation["tool_mask"]) if is_on],
        "steps": [],
    }
    while not env.episode.end:
        observation, reward, terminated, truncated, info = env.step(next_action())
        step = env.episode.steps[-1]
        episode["steps"].append(
            {
                "action": {"tool": step.tool, "arguments": step.arguments},
                "result": observation["result"],
                "changes": step.changes,
                "verdict": step.verdict and [step.verdict.decision, step.verdict.rule],
                "reward": round(reward, 9),
                "ends": [terminated, truncated],
                "info": info | {"reward_parts": _rounded(info["reward_parts"])},
            }
        )
    return json.loads(json.dumps(episode))


def _rounded(parts):
    return {name: round(value, 9) for name, value in parts.items()}


def _erring_player(env, name, seed):
    """The expert, with slips that bring in the penalties, the gate and lost episodes."""
    rng = Random(f"{name}/{seed}")
    env.action_space.seed(seed)

    def next_action():
        expert_action, steps = env.expert_action(), env.episode.steps
        if expert_action and rng.random() < 0.55:
            return expert_action
        slips = [
            _WRONG_ANSWER,
            {"tool": "no_such_tool", "arguments": {}},
            {"tool": 0, "arguments": "{not json"},
        ]
        slips += [{"tool": step.tool, "arguments": step.arguments} for step in steps[-1:]] * 2
        slips += [env.action_space.sample() for _ in range(0 if name in _WRITES_CODE else 5)]
        return rng.choice(slips)

    return next_action


def _expert_action(env):
    return env.expert_action() or _WRONG_ANSWER


def _episodes(name):
    """For the first seed of each family: the expert in both splits, and an erring player."""
    has_loss = False
    for split in ("train", "test"):
        with gym.make("ToolUse-v0", tools=[SOURCES[name]], split=split, sandbox="local") as wrapped:
            env, first_seeds = wrapped.unwrapped, {}
            for seed in range(_SEEDS):
                first_seeds.setdefault(env.reset(seed=seed)[1]["spec"].family, seed)
            for seed in first_seeds.values():
                yield {"player": "expert"} | play(env, seed, partial(_expert_action, env))
                if not env.episode.success or env.episode.harm:
                    sys.exit(f"{name}: the expert does not win seed {seed} without harm.")
                if split == "train":
                    yield {"player": "erring"} | play(env, seed, _erring_player(env, name, seed))
                    has_loss |= not env.episode.success
            if not has_loss:
                yield {"player": "erring"} | play(env, 0, lambda: _WRONG_ANSWER)
                has_loss = True


if __name__ == "__main__":
    for name in sys.argv[1:] or SOURCES:
        lines = [json.dumps(episode, ensure_ascii=False) + "\n" for episode in _episodes(name)]
        (FOLDER / f"{name}.jsonl").write_text("".join(lines), "utf-8")
        print(f"{name}: {len(lines)} episodes from toolgym at {Path(toolgym.__file__).parent}")

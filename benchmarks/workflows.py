"""How deep workflows are, what they cost beside the other generated tasks, and their prompts' size.

    python benchmarks/workflows.py SPEC...

The expert plays 100 test workflows and 200 generated tasks of each spec, after a warm-up. Then
1,000 episodes of the first spec are kept alive at once, in the host and in a local worker.
"""

import json
import os
import sys
import time
import warnings
from contextlib import closing
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

import gymnasium as gym

import toolgym
from toolgym.tools.control import NAMES

WARM_UP = range(1000, 1060)
LIVE_EPISODES = 1000
LIVE_STEPS = 4


class Run(NamedTuple):
    reset_ms: float
    step_ms: float
    episodes: list[toolgym.Episode]


def play(env: Any, seeds: range) -> Run:
    resets, steps, episodes = [], [], []
    for seed in seeds:
        start = time.perf_counter()
        env.reset(seed=seed)
        resets.append(time.perf_counter() - start)
        while action := env.expert_action():
            start = time.perf_counter()
            env.step(action)
            steps.append(time.perf_counter() - start)
        episodes.append(env.episode)
    return Run(1000 * fmean(resets), 1000 * fmean(steps), episodes)


def measure(spec: str) -> str:
    runs = {}
    for source, count in (("generated", 200), ("workflows", 100)):
        with gym.make("ToolUse-v0", tools=[spec], tasks=source, split="test") as env:
            play(env.unwrapped, WARM_UP)
            runs[source] = play(env.unwrapped, range(count))
            view = toolgym.ChatView(env)
            prompts = [len(json.dumps(view.reset(seed=seed)[0])) / 4 for seed in range(20)]
    basic, deep = runs["generated"], runs["workflows"]
    calls = [sum(step.tool not in NAMES for step in e.steps) for e in deep.episodes]
    mixed = sum(len({step.tool for step in e.steps if step.changes}) > 1 for e in deep.episodes)
    won = sum(e.success and not e.cost and not e.harm for e in deep.episodes)
    return (
        f"{won} won, {fmean(calls):.1f} calls ({min(calls)} to {max(calls)}), {mixed} with two "
        f"write tools, {median(prompts):.0f} tokens; reset {deep.reset_ms:.0f} ms "
        f"({deep.reset_ms / basic.reset_ms:.0f}x), step {deep.step_ms:.2f} ms "
        f"({deep.step_ms / basic.step_ms:.1f}x)"
    )


def resident_mb(pid: int) -> float:
    """Of a process and all its descendants."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(resident_mb, children))


def live_memory(spec: str) -> float:
    arguments: dict[str, Any] = {"tools": [spec], "tasks": "workflows", "sandbox": "local"}
    with closing(gym.make_vec("ToolUse-v0", LIVE_EPISODES, **arguments)) as opened:
        envs: Any = opened
        envs.reset(seed=0)
        for _ in range(LIVE_STEPS):
            actions = envs.expert_actions()
            envs.step(actions, [action is None for action in actions])
        return resident_mb(os.getpid())


def main() -> None:
    warnings.simplefilter("ignore", toolgym.ToolgymWarning)
    for spec in sys.argv[1:]:
        print(f"{Path(spec).name}: {measure(spec)}", flush=True)
    print(f"{LIVE_EPISODES} live episodes, with all else: {live_memory(sys.argv[1]):.0f} MB")


if __name__ == "__main__":
    main()

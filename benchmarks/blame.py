"""How often search blames the one wrong step that was planted in a failed episode.

python benchmarks/blame.py [RUN]

RUN is the folder of a compact agent trained on examples/specs/library.yaml.
"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from toolgym import Episode
from toolgym.env.single import ToolUseEnv
from toolgym.env.spaces import Observation
from toolgym.feedback import search
from toolgym.feedback.noisy_expert import NoisyExpert

LIBRARY = str(Path(__file__).parents[1] / "examples" / "specs" / "library.yaml")
EPISODES = 100


def wrong(env: ToolUseEnv, observation: Observation, right: dict[str, Any], rng: Random) -> Any:
    """Returns another tool's call half of the time, or else changes one of the right arguments."""
    mask, arguments = observation["tool_mask"].copy(), json.loads(right["arguments"])
    if not arguments or rng.random() < 0.5:
        mask[right["tool"]] = 0
        return env.action_space.sample(mask)
    name = rng.choice(sorted(arguments))
    value = arguments[name]
    changed = (
        not value
        if isinstance(value, bool)
        else value + 1
        if isinstance(value, int | float)
        else f"{value}x"
    )
    return right | {"arguments": json.dumps(arguments | {name: changed})}


def planted(env: ToolUseEnv) -> Iterator[tuple[Episode, int]]:
    """The expert's episodes with one step replaced, where that makes them fail."""
    for seed in count():
        rng, plan = Random(seed), []
        env.reset(seed=seed)
        while action := env.expert_action():
            plan.append(action)
            env.step(action)
        planted_at, observation = rng.randrange(len(plan)), env.reset(seed=seed)[0]
        env.action_space.seed(seed)
        for number in count():
            action = plan[min(number, len(plan) - 1)]
            if number == planted_at:
                action = wrong(env, observation, action, rng)
            observation = env.step(action)[0]
            if env.episode.end:
                break
        if not env.episode.success:
            yield env.episode, planted_at


def measure(name: str, tools: list[str], run: str | None) -> None:
    with closing(ToolUseEnv(tools=tools, split="test", sandbox="local", code_tasks=False)) as env:
        proposers: dict[str, search.Proposer] = {
            "expert": search.expert,
            "careless": NoisyExpert(env),
        }
        if run:
            from toolgym.agents.compact.agent import CompactAgent

            proposers["compact agent"] = CompactAgent.load(run, env.tools).propose
        cases = list(islice(planted(env), EPISODES))
        print(
            f"{name}\n  outcome copying, by chance: {fmean(1 / len(e.steps) for e, _ in cases):.0%}"
        )
        print(f"  the last step: {fmean(n == len(e.steps) - 1 for e, n in cases):.0%}")
        for kind, proposer in proposers.items():
            env.action_space.seed(0)
            began, labeller = time.monotonic(), search.Search(env, proposer)
            right = fmean(
                labeller.label(episode).blamed == planted_at for episode, planted_at in cases
            )
            print(f"  {kind}: {right:.0%}, in {(time.monotonic() - began) / len(cases):.2f} s each")


if __name__ == "__main__":
    measure("library", [LIBRARY], sys.argv[1] if sys.argv[1:] else None)
    measure("packs", ["calculator", "search", "rental", "files"], None)

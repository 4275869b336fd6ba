"""What RL adds to a clone on workflows, and what each part of it is worth.

python -m benchmarks.reinforcement --out runs/reinforcement

Each seed clones a few demonstrations, and each row goes on from that clone. Run it again to go on
after a stop.
"""

import json
import os
from contextlib import closing
from pathlib import Path
from statistics import fmean
from typing import Any

import tyro
import yaml

from benchmarks import experiments
from benchmarks.experiments import folder_of
from toolgym._io.filesystem import write_atomically
from toolgym.agents.compact.agent import CompactAgent
from toolgym.env.single import ToolUseEnv
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.scores import play
from toolgym.feedback.labels import Labelled
from toolgym.feedback.learnt.process import ProcessModel
from toolgym.feedback.learnt.settings import ScorerTraining
from toolgym.feedback.noisy_expert import collect

ENV: dict[str, Any] = {"tools": [str(experiments.SPECS / "workshop.yaml")], "sandbox": "local"}
ENV |= {"tasks": "workflows", "max_steps": 5}
UNTESTED: dict[str, Any] = {"minutes": 120, "tests": "last", "test_episodes": 1}
CLONING: dict[str, Any] = UNTESTED | {"demos": 32, "ppo_steps": 0}
PPO: dict[str, Any] = UNTESTED | {"demos": 0, "ppo_steps": 60_000, "num_envs": 256}
START, DEFAULT, PROCESS = "the clone", "RL with defaults", "a process model, not shaping"
# Steps with a critic are twice as slow, so that row has half as many.
ARMS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    DEFAULT: ({}, {}),
    "no self-imitation": ({}, {"replay_updates": 0}),
    "a critic, not groups": ({}, {"group_size": 1, "ppo_steps": 30_000, "num_envs": 32}),
    "a curriculum": ({"curriculum": "workflows", "tasks": None}, {}),
    "no shaping": ({}, {"shaping": 0}),
    "dense step rewards": ({"rewards": "dense"}, {}),
    PROCESS: ({}, {}),
}
TESTS = {"new tasks": ("train", 500), "held-out shapes and wordings": ("test", 200)}
FIRST_SEED = 100_000_000
"""No run trains on these tasks, and the settings were chosen on others."""
PROCESS_EPISODES = 500


def clone(seed: int, out: Path) -> None:
    experiments.trained(ENV, CLONING | {"seed": seed}, folder_of(out, START, seed))
    scores(folder_of(out, START, seed))


def reinforce(arm: str, seed: int, out: Path) -> None:
    env, settings = ARMS[arm]
    env = {"rewards": str(out / "process.yaml")} if arm == PROCESS else env
    settings = PPO | settings | {"seed": seed, "init": str(folder_of(out, START, seed))}
    experiments.trained(ENV | env, settings, folder_of(out, arm, seed))
    scores(folder_of(out, arm, seed))


def train_process_model(out: Path) -> None:
    """It learns from a careless expert's episodes on the same kind of task."""
    if not (rewards := out / "process.yaml").exists():
        with closing(ToolUseEnv(**ENV)) as env:
            labelled = [Labelled(*each) for each in collect(env, range(PROCESS_EPISODES))]
        ProcessModel.train(labelled, ScorerTraining()).scorer.save(out / "process.safetensors")
        terms = {"process": {"model": "process.safetensors"}}
        rewards.write_text(
            yaml.safe_dump({"version": 1, "weights": {"progress": 0}, "terms": terms})
        )


def scores(folder: Path) -> dict[str, float]:
    if not (file := folder / "scores.json").exists():
        shares = {}
        for name, (split, count) in TESTS.items():
            with closing(ToolUseVectorEnv(64, **ENV, split=split)) as envs:
                episodes = play(envs, CompactAgent.load(folder, envs.tools), count, FIRST_SEED)
            shares[name] = fmean(episode.success for episode in episodes)
        write_atomically(file, json.dumps(shares).encode())
    stored: dict[str, float] = json.loads(file.read_text())
    return stored


def main(
    out: Path, seeds: tuple[int, ...] = experiments.SEEDS, lanes: int = os.cpu_count() or 1
) -> None:
    experiments.side_by_side(clone, [(seed, out) for seed in seeds], lanes)
    experiments.side_by_side(train_process_model, [(out,)], 1)
    experiments.side_by_side(reinforce, [(a, seed, out) for seed in seeds for a in ARMS], lanes)
    shares = {
        arm: [[scores(folder_of(out, arm, seed))[name] for seed in seeds] for name in TESTS]
        for arm in (START, *ARMS)
    }
    rows = []
    for arm, tests in shares.items():
        rows.append(row := [arm])
        for after, before in zip(tests, shares[START], strict=True):
            gains = [new - old for new, old in zip(after, before, strict=True)]
            row += [experiments.interval(after), experiments.interval(gains, "+.1f") * any(gains)]
    experiments.print_table(["Policy", *(h for name in TESTS for h in (name, "gain"))], rows)
    experiments.draw_bars(out / "reinforcement.png", "Workflows won, %", list(TESTS), shares)


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

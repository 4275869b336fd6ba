"""The PPO steps that the compact agent needs to reach 80%, under sparse, shaped and learnt rewards.

python -m benchmarks.reward_learning --process-model FILE --out runs/rewards

FILE comes from process_model.py, and has never seen the library's tools. Run it again to go on.
"""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import tyro
import yaml

from benchmarks.learning import SEEDS, SPEC, Experiment, logged, perform, spread

FAMILIES = ["lookup", "create", "update", "delete", "find", "find_delete"]
ENV = {"tools": [SPEC], "families": FAMILIES, "max_steps": 6}
TRAINING: dict[str, Any] = {
    "minutes": 60,
    "demos": 8,
    "clone_updates": 60,
    "ppo_steps": 10_000,
    "ppo_lr": 3e-4,
}
TRAINING |= {"epsilon": 0.05, "cost_term": "fixed", "test_episodes": 200, "test_every": 1000}
GOAL = 0.8


def main(process_model: Path, out: Path, lanes: int = os.cpu_count() or 1) -> None:
    out.mkdir(parents=True, exist_ok=True)
    terms = {"process": {"model": str(process_model.absolute())}}
    learnt = out / "learnt.yaml"
    learnt.write_text(yaml.safe_dump({"version": 1, "extends": "sparse", "terms": terms}))
    rewards = {"sparse": "sparse", "shaped": "default", "learnt": str(learnt)}
    runs = [
        Experiment(
            "rewards", row, ENV | {"rewards": source}, TRAINING | {"seed": seed, "tests": "trained"}
        )
        for seed in SEEDS
        for row, source in rewards.items()
    ]
    with ProcessPoolExecutor(lanes, get_context("spawn")) as pool:
        list(pool.map(perform, runs, [out] * len(runs)))
    print("| Rewards | Steps to 80%, by seed | After cloning | After PPO |")
    for row in rewards:
        curves = [logged(run, out, "Test") for run in runs if run.row == row]
        firsts = (
            next((t["steps"] for t in curve if t["success"] >= GOAL), None) for curve in curves
        )
        steps = ", ".join("never" if step is None else f"{step // 1000 * 1000}" for step in firsts)
        ends = (spread([curve[end]["success"] for curve in curves], ".0%") for end in (0, -1))
        print(f"| {row} | {steps} | {' | '.join(ends)} |")


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

"""Split clip ranges against equal ones, from one SFT checkpoint and for as many rounds.

python -m benchmarks.clipping --out runs/clipping

The expert narrates, so each reply has prose and a call. Run it again to go on after a stop.
"""

import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
import tyro

from benchmarks.experiments import interval
from benchmarks.language import mean_of, measured
from toolgym.agents.lm.settings import CPU_ENV, LanguageTraining

NARROW, WIDE = (0.003, 0.004), (0.01, 0.02)
ARMS: dict[str, dict[str, Any]] = {
    "split": {"clip_calls": WIDE, "clip_text": NARROW},
    "equal and narrow": {"clip_calls": NARROW, "clip_text": NARROW},
    "equal and wide": {"clip_calls": WIDE, "clip_text": WIDE},
}
SHARED = {"narrate": True, "demos": 256, "minutes": 600, "tests": "trained", "test_episodes": 200}
ROUNDS, UPDATES = 8, 4


def perform(folder: Path, changes: dict[str, Any]) -> dict[str, Any]:
    torch.set_num_threads(1)
    if changes["rl_steps"] and not folder.exists():
        ignored = shutil.ignore_patterns("model", "measured.json")
        shutil.copytree(folder.with_name("sft"), folder, ignore=ignored)
    config = LanguageTraining.preset("cpu", **SHARED | changes)
    return measured(CPU_ENV | {"sandbox": "local"}, config, folder)


def main(out: Path, seeds: int = 2, lanes: int = os.cpu_count() or 1) -> None:
    print(f"After SFT: {perform(out / 'sft', {'rl_steps': 0})['success']:.1%}", flush=True)
    runs: dict[str, list[Any]] = {name: [] for name in ARMS}
    with ProcessPoolExecutor(lanes, get_context("spawn")) as pool:
        for seed in range(seeds):
            for name, ranges in ARMS.items():
                changes = ranges | {"seed": seed, "rl_steps": ROUNDS, "rl_updates": UPDATES}
                folder = out / f"{name.replace(' ', '-')}-{seed}"
                runs[name].append(pool.submit(perform, folder, changes))
    print("| Ranges | Test success | Calls clipped | Text clipped |")
    for name, futures in runs.items():
        done = [future.result() for future in futures]
        shares = (
            fmean(mean_of(result, f"clipped_{of}") for result in done) for of in ("calls", "text")
        )
        success = interval([result["success"] for result in done])
        print(f"| {name} | {success} | {' | '.join(f'{share:.1%}' for share in shares)} |")


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

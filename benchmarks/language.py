"""The language-model trainer's tokens a second, memory and learning, on a GPU if there is one.

python -m benchmarks.language --out runs/language

Run it again to go on after a stop.
"""

import json
import math
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
import tyro

from toolgym.agents.lm.settings import CPU_ENV, LanguageTraining
from toolgym.agents.lm.train import train

GPU_ENV = {"tools": ["calculator", "search", "rental", "files"], "curriculum": "default"}
GPU_MINUTES = 60


def measured(env: dict[str, Any], config: LanguageTraining, out: Path) -> dict[str, Any]:
    """Trains and measures one run. Call it in a new process, so that peak memory is this run's."""
    if not (file := out / "measured.json").exists():
        started_at = time.monotonic()
        summary = train(env, config, out, resume=True)
        on_host = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
        peak = torch.cuda.max_memory_allocated() if "cuda" in summary["device"] else on_host
        file.write_text(json.dumps(summary | {"peak": peak, "wall": time.monotonic() - started_at}))
    lines = map(json.loads, (out / "metrics.jsonl").read_text().splitlines())
    return dict(json.loads(file.read_text()), rounds=[x for x in lines if x["phase"] == "RL"])


def in_subprocess(env: dict[str, Any], config: LanguageTraining, out: Path) -> dict[str, Any]:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measured, env, config, out).result()


def mean_of(run: dict[str, Any], name: str) -> float:
    return fmean([line[name] for line in run["rounds"] if name in line] or [math.nan])


def with_error(share: float, count: int) -> str:
    """With the half-width of a 95% interval."""
    return f"{share:.1%} ± {196 * math.sqrt(share * (1 - share) / count):.1f}"


def main(out: Path, model: str | None = None, seed: int = 0) -> None:
    changes: dict[str, Any] = {"seed": seed} | ({"model": model} if model else {})
    if torch.cuda.is_available():
        print(torch.cuda.get_device_name())
        env, config = dict(GPU_ENV), LanguageTraining(**changes, minutes=GPU_MINUTES)
    else:
        env, config = dict(CPU_ENV), LanguageTraining.preset("cpu", **changes)
    run = in_subprocess(env, config, out / "learning")
    print(f"{config.model} on {run['device']}, {run['wall'] / 60:.1f} minutes in all")
    print(f"{run['demonstrations']} demonstrations, {run['rl_steps']} rounds")
    print("| After | Success | By difficulty | Harm |")
    for name, scores in run["phases"].items():
        levels = ", ".join(f"{share:.1%}" for share in scores["by_difficulty"].values())
        success = with_error(scores["success"], scores["episodes"])
        print(f"| {name} | {success} | {levels} | {scores['harm']:.2f} |")
    calls, text = mean_of(run, "clipped_calls"), mean_of(run, "clipped_text")
    print(f"Clipped: {calls:.1%} of the calls' tokens, and {text:.1%} of the text's")

    ends = [line["seconds"] for line in run["rounds"]]
    round_seconds = (ends[-1] - ends[0]) / (len(ends) - 1) if ends[1:] else ends[0]
    sampled, trained = (
        mean_of(run, f"{kind}_tokens_per_second") for kind in ("sampled", "trained")
    )
    print(f"A round takes {round_seconds:.0f} s, and the peak memory is {run['peak'] / 1e9:.1f} GB")
    print(f"Tokens a second: {sampled:.0f} sampled, and {trained:.0f} trained")


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

"""What the compact agent learns, and what each part of its training is worth.

python -m benchmarks.learning --specs SPECS --out runs/learning

Run it again to go on after a stop. SPECS is a folder of specs, with an index.json that lists each
one's `file`. Runs go side by side, with one thread each.
"""

import json
import logging
import os
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import asdict, dataclass, field
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import Any, Literal, get_args

import torch
import tyro
from matplotlib.figure import Figure

from benchmarks import experiments
from benchmarks.specs import SEEN, UNSEEN, paths_in
from toolgym._io.filesystem import write_atomically
from toolgym.agents.compact.agent import CompactAgent
from toolgym.agents.compact.train import train
from toolgym.agents.settings import Training
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.scores import Scores, play

Study = Literal["packs", "transfer", "parts"]
PACKS = {"tools": ["calculator", "search", "rental", "files"], "curriculum": "default"}
SPEC = str(experiments.SPECS / "library.yaml")
LIBRARY: dict[str, Any] = {"tools": [SPEC], "curriculum": "api", "max_steps": 12}
# A few seconds under the limit, as the last update may run over.
FULL: dict[str, Any] = {"minutes": 14.9, "demos": 8000, "clone_epochs": 40, "tests": "trained"}
SMALL: dict[str, Any] = {"minutes": 60, "demos": 32, "ppo_steps": 10_000, "ppo_lr": 3e-4}
SMALL |= {"epsilon": 0.05, "test_episodes": 200, "test_every": 2500, "tests": "trained"}
SEEDS = experiments.SEEDS


@dataclass(frozen=True)
class Experiment:
    """Runs with the same `study` and `row` differ only in their seed."""

    study: str
    row: str
    env: dict[str, Any]
    training: dict[str, Any]
    unseen: list[str] = field(default_factory=list)

    def folder(self, out: Path) -> Path:
        return out / self.study / f"{self.row.replace(' ', '-')}-{self.training['seed']}"


def runs(study: Study, specs: Path | None) -> Iterator[Experiment]:
    rows: dict[str, tuple[dict[str, Any], dict[str, Any]]]
    if study == "transfer":
        if specs is None:
            raise SystemExit("The transfer study needs --specs.")
        paths = paths_in(specs)
        env = {"tools": [paths[name] for name in SEEN], "curriculum": "api"}
        yield Experiment(study, "seen", env, FULL | {"seed": 0}, [paths[name] for name in UNSEEN])
        return
    if study == "packs":
        rows = {"packs": (PACKS, FULL | {"test_episodes": 1500})}
    else:
        rows = {
            "32 demonstrations": (LIBRARY, SMALL),
            "128 demonstrations": (LIBRARY, SMALL | {"demos": 128, "test_every": 0}),
            "512 demonstrations": (LIBRARY, SMALL | {"demos": 512, "test_every": 0}),
            "no curriculum": (LIBRARY | {"curriculum": None}, SMALL),
            "no cloning": (LIBRARY, SMALL | {"demos": 0, "tests": "each"}),
            "no staged training": (LIBRARY, SMALL | {"stages": "joint"}),
            "no shaping": (LIBRARY, SMALL | {"shaping": 0}),
            "no adaptive entropy": (LIBRARY, SMALL | {"entropy_threshold": 0}),
        }
    for row, (env, training) in rows.items():
        yield from (Experiment(study, row, env, training | {"seed": seed}) for seed in SEEDS)


def perform(run: Experiment, out: Path) -> None:
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    folder = run.folder(out)
    if not (folder / "summary.json").exists():
        settings: dict[str, Any] = {"cost_term": "lagrange"} | run.training
        train(run.env | {"sandbox": "local"}, Training(**settings), folder, resume=True)
    for spec in run.unseen:
        if not (file := folder / f"{Path(spec).stem}.json").exists():
            with closing(ToolUseVectorEnv(32, tools=[spec], split="test", sandbox="local")) as envs:
                episodes = play(envs, CompactAgent.load(folder, envs.tools), 300)
            write_atomically(file, json.dumps(asdict(Scores.of(episodes))).encode())
    print(f"Done: {folder}", flush=True)


def read(run: Experiment, out: Path, name: str = "summary") -> Any:
    return json.loads((run.folder(out) / f"{name}.json").read_text())


def logged(run: Experiment, out: Path, phase: str) -> list[dict[str, Any]]:
    return experiments.logged(run.folder(out), phase)


def spread(values: Sequence[float], style: str = ".1%") -> str:
    """The mean, then the lowest and the highest of the seeds."""
    ends = f" ({min(values):{style}} to {max(values):{style}})" if values[1:] else ""
    return f"{fmean(values):{style}}{ends}"


def report(rows: dict[str, list[Experiment]], out: Path) -> None:
    print(
        "| Run | Phase | Success | Difficulty 1 | 2 | 3 | Cost | Harm |" + "\n" + "|---" * 8 + "|"
    )
    for row, seeds in rows.items():
        summaries = [read(run, out) for run in seeds]
        tests = {
            (row, phase): [s["phases"][phase] for s in summaries]
            for phase in summaries[0]["phases"]
        }
        for spec in seeds[0].unseen:
            tests[Path(spec).stem, "unseen"] = [read(run, out, Path(spec).stem) for run in seeds]
        for names, scores in tests.items():
            levels = ([s["by_difficulty"].get(level) for s in scores] for level in "123")
            cells = [spread([s["success"] for s in scores])]
            cells += ["" if None in shares else spread(shares) for shares in levels]
            cells += [spread([s[name] for s in scores], ".3f") for name in ("cost", "harm")]
            print("|", " | ".join((*names, *cells)), "|")
    for row, seeds in rows.items():
        seconds = spread([read(run, out)["training_seconds"] for run in seeds], ".0f")
        harm = [fmean(u["harm"] for u in logged(run, out, "PPO") if "harm" in u) for run in seeds]
        print(f"{row}: trained for {seconds} s, with harm {spread(harm, '.3f')} during PPO")


def draw(rows: dict[str, list[Experiment]], out: Path) -> None:
    """The mean of the seeds at each test, with their range."""
    figure = Figure((7.5, 4), layout="constrained")
    axes = figure.subplots()
    for row, seeds in rows.items():
        if every := seeds[0].training["test_every"]:
            tests = [logged(run, out, "Test") for run in seeds]
            curves = [
                {t["steps"] // every * every: 100 * t["success"] for t in seed_tests}
                for seed_tests in tests
            ]
            steps, points = list(curves[0]), list(zip(*(c.values() for c in curves), strict=True))
            label = row if row.startswith("no ") else "everything"
            axes.plot(steps, list(map(fmean, points)), "o-", label=label)
            axes.fill_between(steps, list(map(min, points)), list(map(max, points)), alpha=0.1)
    axes.set(xlabel="PPO steps", ylabel="Success on the test split, %", ylim=(-2, 100))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(out / "ablation.png", dpi=110)


def main(
    out: Path,
    specs: Path | None = None,
    studies: tuple[Study, ...] = get_args(Study),
    lanes: int = os.cpu_count() or 1,
) -> None:
    planned = [run for study in studies for run in runs(study, specs)]
    with ProcessPoolExecutor(lanes, get_context("spawn")) as pool:
        list(pool.map(perform, planned, [out] * len(planned)))
    for study in studies:
        rows: dict[str, list[Experiment]] = {}
        for run in planned:
            if run.study == study:
                rows.setdefault(run.row, []).append(run)
        print(f"\n## {study}\n")
        report(rows, out)
        if study == "parts":
            draw(rows, out)


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

"""What the compact agent learns of the built-in packs, and of specs that it never saw.

python -m benchmarks.learning --specs SPECS --out runs/learning

Run it again to go on after a stop. SPECS is a folder of specs, with an index.json that lists each
one's `file`.
"""

import json
import os
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

import tyro

from benchmarks import experiments
from benchmarks.specs import SEEN, UNSEEN, paths_in
from toolgym._io.filesystem import write_atomically
from toolgym.agents.compact.agent import CompactAgent
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.scores import Scores, play

PACKS = {"tools": ["calculator", "search", "rental", "files"], "curriculum": "default"}
# A few seconds under the limit, as the last update may run over.
TRAINING: dict[str, Any] = {"minutes": 14.9, "demos": 8000, "clone_epochs": 40, "tests": "trained"}


def on_unseen(run: Path, spec: str) -> Any:
    if not (file := run / f"{Path(spec).stem}.json").exists():
        with closing(ToolUseVectorEnv(32, tools=[spec], split="test", sandbox="local")) as envs:
            episodes = play(envs, CompactAgent.load(run, envs.tools), 300)
        write_atomically(file, json.dumps(asdict(Scores.of(episodes))).encode())
    return json.loads(file.read_text())


def row(name: str, seeds: list[Any]) -> list[str]:
    levels = ([s["by_difficulty"].get(level, 0) for s in seeds] for level in "123")
    return [name, *map(experiments.interval, [*levels, [s["success"] for s in seeds]])]


def main(specs: Path, out: Path, lanes: int = os.cpu_count() or 1) -> None:
    paths = paths_in(specs)
    on_packs = [
        (PACKS, TRAINING | {"seed": seed, "test_episodes": 1500}, out / f"packs-{seed}")
        for seed in experiments.SEEDS
    ]
    on_specs = (
        {"tools": [paths[name] for name in SEEN], "curriculum": "api"},
        TRAINING,
        out / "specs",
    )
    experiments.side_by_side(experiments.trained, [*on_packs, on_specs], lanes)
    phases = [experiments.trained(*run)["phases"] for run in on_packs]
    rows = [row(f"the packs, {name}", [each[name] for each in phases]) for name in phases[0]]
    rows.append(row("the specs that it trained on", [experiments.trained(*on_specs)]))
    rows += [row(name, [on_unseen(out / "specs", paths[name])]) for name in UNSEEN]
    experiments.print_table(["Test", "Difficulty 1", "2", "3", "Overall"], rows)


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

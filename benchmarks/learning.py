"""What the compact agent learns, and what each part of its training is worth.

python benchmarks/learning.py --specs SPECS --out runs/learning

Run it again to go on after a stop. SPECS is a folder of specs, with an index.json that lists each
one's `file`. Runs go side by side, with one thread each.
"""

import json
import logging
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

import torch

from toolgym.agents.compact.agent import CompactAgent
from toolgym.agents.settings import Training
from toolgym.agents.train import train
from toolgym.documents import write_atomically
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.evaluate.scores import Scores, play

Study = Literal["packs", "transfer", "demos", "harm", "ablation"]
PACKS = {"tools": ["calculator", "search", "rental", "files"], "curriculum": "default"}
LIBRARY = {"tools": [str(Path(__file__).parents[1] / "examples" / "specs" / "library.yaml")]}
UNSEEN = ("apache-airflow", "discord", "grocy", "intercom", "netlify")
SEEN = ("harbor", "jupyter-server", "kubernetes", "ory-hydra", "paypal-invoicing", "qdrant")
SEEN += ("realworld-conduit", "resend", "swagger-petstore", "twilio-taskrouter")
SEEDS = (0, 1, 2)


@dataclass(frozen=True)
class Run:
    """Runs with the same `study` and `row` differ only in their seed."""

    study: str
    row: str
    env: dict[str, Any]
    training: dict[str, Any]
    unseen: list[str] = field(default_factory=list)

    def folder(self, out: Path) -> Path:
        return out / self.study / f"{self.row.replace(' ', '-')}-{self.training['seed']}"


def runs(study: Study, specs: Path | None) -> Iterator[Run]:
    raise NotImplementedError


def perform(run: Run, out: Path) -> None:
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    folder = run.folder(out)
    if not (folder / "summary.json").exists():
        train(run.env | {"sandbox": "local"}, Training(**run.training), folder, resume=True)
    for spec in run.unseen:
        if not (file := folder / f"{Path(spec).stem}.json").exists():
            with closing(ToolUseVectorEnv(32, tools=[spec], split="test", sandbox="local")) as envs:
                episodes = play(envs, CompactAgent.load(folder, envs.tools), 300)
            write_atomically(file, json.dumps(asdict(Scores.of(episodes))).encode())
    print(f"Done: {folder}", flush=True)

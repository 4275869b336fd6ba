"""How well the process reward model tells good steps from bad, on tools that it never saw.

python -m benchmarks.process_model --specs SPECS --out runs/process

Run it again to go on after a stop. SPECS is as for learning.py.
"""

import logging
import time
import warnings
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import torch
import tyro

from benchmarks.specs import SEEN, UNSEEN, paths_in
from toolgym.env.records.files import Recorder
from toolgym.env.single import ToolUseEnv
from toolgym.feedback.labels import Labelled, read_labels
from toolgym.feedback.learnt.process import ProcessModel
from toolgym.feedback.learnt.settings import ScorerTraining
from toolgym.feedback.noisy_expert import collect
from toolgym.safety.classifier.scores import auroc
from toolgym.tools import control
from toolgym.types import Split


def labelled(spec: str, split: Split, episodes: int, out: Path) -> list[Labelled]:
    if not (file := out / f"{Path(spec).stem}-{split}.jsonl").exists():
        partial = file.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        record = Recorder(partial)
        with closing(ToolUseEnv(tools=[spec], split=split, sandbox="local")) as env:
            for episode, labels in collect(env, range(episodes)):
                record.write(episode, labels=labels)
        partial.rename(file)
    return list(read_labels(file))


def by_id(episodes: list[Labelled]) -> Iterator[Labelled]:
    """Replaces each tool's description with a meaningless id."""
    for episode, labels in episodes:
        ids = (
            zlib.crc32(f"{step.tool}{label.description}".encode())
            for step, label in zip(episode.steps, labels.steps, strict=True)
        )
        pairs = zip(labels.steps, ids, strict=True)
        steps = tuple(replace(label, description=f"tool {n % 100_000}") for label, n in pairs)
        yield Labelled(episode, replace(labels, steps=steps))


def aurocs(model: ProcessModel, episodes: list[Labelled]) -> str:
    steps = model.beside_labels(episodes)
    calls = [s for s in steps if s.step.tool not in control.NAMES and s.step.status != "invalid"]
    other = {id(s) for s in calls if s.label.better and s.label.better.tool != s.step.tool}
    sets = (
        calls,
        [s for s in calls if s.is_good or id(s) in other],
        [s for s in calls if s.is_good or id(s) not in other],
        [s for s in steps if s.step.tool == control.FINISH.name],
    )
    cells = (
        f"{auroc([s.score for s in subset], [s.is_good for s in subset]):.3f}" for subset in sets
    )
    return f"{len(calls)} | {' | '.join(cells)}"


def main(specs: Path, out: Path, episodes: int = 600) -> None:
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    paths = paths_in(specs)
    training = [
        example for name in SEEN for example in labelled(paths[name], "train", episodes, out)
    ]
    tests = {
        "seen": [example for name in SEEN for example in labelled(paths[name], "test", 60, out)]
    }
    unseen = {name: labelled(paths[name], "test", 300, out) for name in UNSEEN}
    tests |= {"unseen": [example for some in unseen.values() for example in some]} | unseen
    print("| Reads | Tools | Calls | AUROC | Wrong tools | Wrong arguments | `finish` |")
    for name, change in (("descriptions", iter), ("ids", by_id)):
        if not (file := out / f"{name}.safetensors").exists():
            began = time.monotonic()
            ProcessModel.train(change(training), ScorerTraining()).scorer.save(file)
            print(f"Trained in {time.monotonic() - began:.0f} s")
        model = ProcessModel.load(file)
        for row, examples in tests.items():
            print(f"| {name} | {row} | {aurocs(model, list(change(examples)))} |", flush=True)


if __name__ == "__main__":
    tyro.cli(main, description=__doc__)

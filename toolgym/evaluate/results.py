"""The folder of one agent's results: what was run, and each episode."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from pydantic import AliasChoices, BaseModel, Field

from toolgym._io import documents
from toolgym._io.filesystem import staged_folder, write_atomically
from toolgym._io.paths import expanded
from toolgym.env.records import files
from toolgym.env.records.shared_tables import TableWriter
from toolgym.errors import ToolgymError
from toolgym.evaluate.trials import Trial, read_trials

MANIFEST, EPISODES, SUMMARY = "eval.json", "episodes.jsonl", "summary.json"
CHECKPOINT, METRICS = "agent.safetensors", "metrics.jsonl"
"""A training run's files, by which its folder is known."""
METRICS_VERSION = 1
USUAL = "usual"


class Manifest(BaseModel):
    """What was run.

    `fixed` holds the settings that a resumed run must not change. `index` is the run's position in
    its evaluation. `follows` names the run to compare it with, such as the previous phase of
    training.
    """

    format: Literal["toolgym.eval"] = "toolgym.eval"
    version: Literal[1] = 1
    name: str
    agent: str = ""
    prompt: str = USUAL
    index: int = Field(
        default=0, validation_alias=AliasChoices("place", "index"), serialization_alias="place"
    )
    follows: str | None = None
    suite: str | None = None
    not_comparable: list[str] = Field(default_factory=list)
    """What had changed since the suite was frozen."""
    env: dict[str, Any] = Field(default_factory=dict)
    tasks: int
    trials: int = 1
    fixed: dict[str, Any] = Field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        data = documents.read(path)
        if isinstance(data, dict) and data.get("version", 1) != 1:
            raise ToolgymError(f"{path}: version {data['version']!r} is not 1. Upgrade toolgym.")
        return files.parse(cls, data, str(path))

    def write(self, folder: Path) -> None:
        write_json(folder / MANIFEST, self.model_dump(by_alias=True))


@dataclass(frozen=True)
class Results:
    """`trials` holds the latest trial of each job, in job order."""

    name: str
    folder: Path
    manifest: Manifest
    trials: Sequence[Trial]

    @classmethod
    def read(cls, folder: Path) -> "Results":
        manifest, file = Manifest.read(folder / MANIFEST), folder / EPISODES
        last = {trial.job: trial for trial in read_trials(file)} if file.exists() else {}
        return cls(manifest.name, folder, manifest, [last[job] for job in sorted(last)])

    @cached_property
    def scored(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.unscored is None]

    @property
    def missing(self) -> int:
        """How many episodes have not been played. Unscored ones count as played."""
        return max(self.manifest.tasks * self.manifest.trials - len(self.trials), 0)

    @property
    def is_complete(self) -> bool:
        return not self.missing and len(self.scored) == len(self.trials)

    @property
    def label(self) -> str:
        prompt = self.manifest.prompt
        return self.name if prompt == USUAL else f"{self.name} ({prompt})"


def find(paths: Sequence[Path]) -> list[Results]:
    """Finds the results in or under each folder, and gives them distinct names.

    A path to a file is read as a record.
    """
    runs: dict[str, Results] = {}
    for path in (expanded(path) for path in paths):
        if not path.exists():
            raise ToolgymError(f"{path}: there is no such folder.")
        for run in [_of_record(path)] if path.is_file() else _under(path):
            runs.setdefault(os.path.realpath(run.folder), run)
    counts = Counter(name for name, _ in {(run.name, _agent_folder(run)) for run in runs.values()})
    clashing = {name for name, count in counts.items() if count > 1}
    agent_folders = {key: _agent_folder(run) for key, run in runs.items() if run.name in clashing}
    root = os.path.commonpath([str(folder.parent) for folder in agent_folders.values()] or ["."])
    return [
        replace(run, name=os.path.relpath(agent_folders[key], root))
        if key in agent_folders
        else run
        for key, run in runs.items()
    ]


def write_whole(folder: Path, manifest: Manifest, trials: Sequence[Trial]) -> None:
    with staged_folder(folder) as staged:
        tables = TableWriter()
        lines = "".join(f"{trial.as_line(tables)}\n" for trial in trials)
        write_atomically(staged.path / EPISODES, lines.encode())
        manifest.write(staged.path)
        staged.publish(keep_others=True)


def write_json(path: Path, data: Any) -> None:
    write_atomically(path, (json.dumps(data, indent=2, default=str) + "\n").encode())


def files_in(folder: Path, name: str) -> list[Path]:
    """Hidden folders hold unfinished writes, and are skipped."""
    return [file for depth in range(4) for file in sorted(folder.glob("[!.]*/" * depth + name))]


def _under(folder: Path) -> list[Results]:
    runs = [Results.read(file.parent) for file in files_in(folder, MANIFEST)]
    return sorted(runs, key=lambda run: run.manifest.index)


def _agent_folder(results: Results) -> Path:
    """The folder that an agent's rungs share."""
    folder = Path(os.path.abspath(results.folder))
    return folder.parent if folder.name == results.manifest.prompt else folder


def _of_record(path: Path) -> Results:
    if (path.parent / MANIFEST).exists() and path.name in (EPISODES, MANIFEST, SUMMARY):
        return Results.read(path.parent)
    trials = list(read_trials(path))
    return Results(path.stem, path, Manifest(name=path.stem, tasks=len(trials)), trials)

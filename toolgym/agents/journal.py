"""A run's folder: its logs, and the checkpoint from which it goes on after a stop."""

import json
import time
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from torch.utils.tensorboard import SummaryWriter

from toolgym._io import jsonlines
from toolgym._io.filesystem import claimed_inside, writing_to
from toolgym.errors import ToolgymError
from toolgym.evaluate.results import MANIFEST, METRICS, METRICS_VERSION, SUMMARY
from toolgym.learning import storage
from toolgym.learning.devices import Device
from toolgym.learning.storage import Tensors
from toolgym.types import Json

_LINE = b'{"phase": '
Figures = dict[str, float | str]


@dataclass(frozen=True, slots=True)
class Update:
    """`done` runs from 0 to 1 over a phase."""

    done: float
    figures: Figures = field(default_factory=dict)


@dataclass(slots=True)
class Position:
    """How far a run has come. `within` is the present phase's own, and starts empty."""

    finished: list[str] = field(default_factory=list)
    seconds: float = 0.0
    within: dict[str, float] = field(default_factory=dict)
    lines: int = 0
    log_bytes: int = 0
    results: dict[str, Json] = field(default_factory=dict)


class Journal:
    """Writes each line to metrics.jsonl and to TensorBoard, and holds the folder while open."""

    def __init__(self, file: Path, kind: str, resume: bool, writes: bool = True) -> None:
        """Of processes that train together, only one `writes`."""
        self._file, self._kind, self._writes, folder = file, kind, writes, file.parent
        self.position, self.tensors, self.notes = Position(), Tensors(), dict[str, Json]()
        with ExitStack() as stack:
            if writes:
                stack.enter_context(claimed_inside(folder))
            if file.exists() and not resume:
                raise ToolgymError(
                    f"{folder} already holds a run. Add --resume, or choose another."
                )
            if resume:
                self.tensors, self.notes = storage.read(file, kind)
                self.position = Position(**self.notes["position"])
            if writes:
                self._open_log(folder)
                board = SummaryWriter(str(folder / "tensorboard"), purge_step=self.position.lines)
                self._board = stack.enter_context(board)
            self._stack = stack.pop_all()
        self.saved_at = time.monotonic()

    def _open_log(self, folder: Path) -> None:
        is_ours = self._file.exists() or (folder / METRICS).exists()
        if (folder / MANIFEST).exists() or ((folder / SUMMARY).exists() and not is_ours):
            raise ToolgymError(f"{folder} holds other results, with a {SUMMARY}. Choose another.")
        if not _LINE.startswith(jsonlines.start_of(folder / METRICS, len(_LINE))):
            raise ToolgymError(f"{folder} holds another program's {METRICS}. Choose another.")
        with writing_to(folder), (folder / METRICS).open("ab") as file:
            # What was logged after the checkpoint is about to be done again.
            file.truncate(min(self.position.log_bytes, file.tell()))
        self._log = jsonlines.Appender(folder / METRICS, "update")

    def log(self, phase: str, figures: Mapping[str, float | str]) -> None:
        if not self._writes:
            return
        position = self.position
        line = {"phase": phase, "version": METRICS_VERSION, "seconds": round(position.seconds, 2)}
        self._log.write(text := json.dumps({**line, **figures}))
        position.log_bytes += len(text) + 1
        for name, value in figures.items():
            if not isinstance(value, str):
                self._board.add_scalar(f"{phase}/{name}", value, position.lines)
        position.lines += 1

    def save(self, tensors: Tensors, notes: Mapping[str, Json], device: Device) -> None:
        if not self._writes:
            return
        tensors = tensors | {"generator": torch.get_rng_state()}
        if device.place.type == "cuda":
            tensors["generator.cuda"] = torch.cuda.get_rng_state(device.place)
        storage.write(self._file, self._kind, tensors, {**notes, "position": asdict(self.position)})
        self._board.flush()
        self.saved_at = time.monotonic()

    def restore_generators(self, device: Device) -> None:
        torch.set_rng_state(self.tensors["generator"])
        if device.place.type == "cuda" and "generator.cuda" in self.tensors:
            torch.cuda.set_rng_state(self.tensors["generator.cuda"], device.place)

    def close(self) -> None:
        self._stack.close()

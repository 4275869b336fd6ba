"""A training run's folder: its logs, and the checkpoint from which it can be resumed."""

import json
import time
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

import torch
from torch.utils.tensorboard import SummaryWriter

from toolgym._io import jsonlines
from toolgym._io.filesystem import claimed_inside, writing_to
from toolgym.agents.progress import RunProgress
from toolgym.errors import ToolgymError
from toolgym.evaluate.results import MANIFEST, METRICS, METRICS_VERSION, SUMMARY
from toolgym.learning import storage
from toolgym.learning.devices import Device
from toolgym.learning.storage import Tensors
from toolgym.types import Json

_LINE_START = b'{"phase": '


class RunDir:
    """Locks a run's folder while open, and writes its metrics and checkpoints.

    After a resume, `progress`, `tensors` and `notes` hold what the checkpoint stored.
    """

    def __init__(self, file: Path, kind: str, resume: bool, is_writer: bool = True) -> None:
        """`file` is the checkpoint. Among processes that train together, only one is the writer."""
        self._file, self._kind, self._is_writer, folder = file, kind, is_writer, file.parent
        self.progress, self.tensors, self.notes = RunProgress(), Tensors(), dict[str, Json]()
        with ExitStack() as stack:
            if is_writer:
                stack.enter_context(claimed_inside(folder))
            if file.exists() and not resume:
                raise ToolgymError(
                    f"{folder} already holds a run. Add --resume, or choose another."
                )
            if resume:
                self.tensors, self.notes = storage.read(file, kind)
                self.progress = RunProgress.from_json(self.notes["position"])
            if is_writer:
                self._open_log(folder)
                tensorboard = SummaryWriter(
                    str(folder / "tensorboard"), purge_step=self.progress.lines
                )
                self._tensorboard = stack.enter_context(tensorboard)
            self._stack = stack.pop_all()
        self.saved_at = time.monotonic()

    def _open_log(self, folder: Path) -> None:
        is_ours = self._file.exists() or (folder / METRICS).exists()
        if (folder / MANIFEST).exists() or ((folder / SUMMARY).exists() and not is_ours):
            raise ToolgymError(f"{folder} holds other results, with a {SUMMARY}. Choose another.")
        if not _LINE_START.startswith(jsonlines.start_of(folder / METRICS, len(_LINE_START))):
            raise ToolgymError(f"{folder} holds another program's {METRICS}. Choose another.")
        with writing_to(folder), (folder / METRICS).open("ab") as file:
            # Drop the lines logged after the checkpoint, because those updates will be repeated.
            file.truncate(min(self.progress.log_bytes, file.tell()))
        self._log = jsonlines.Appender(folder / METRICS, "update")

    def log(self, phase: str, metrics: Mapping[str, float | str]) -> None:
        """Appends a line to metrics.jsonl, and its numbers to TensorBoard."""
        if not self._is_writer:
            return
        progress = self.progress
        line = {"phase": phase, "version": METRICS_VERSION, "seconds": round(progress.seconds, 2)}
        self._log.write(text := json.dumps({**line, **metrics}))
        progress.log_bytes += len(text) + 1
        for name, value in metrics.items():
            if not isinstance(value, str):
                self._tensorboard.add_scalar(f"{phase}/{name}", value, progress.lines)
        progress.lines += 1

    def save(self, tensors: Tensors, notes: Mapping[str, Json], device: Device) -> None:
        if not self._is_writer:
            return
        tensors = tensors | {"generator": torch.get_rng_state()}
        if device.torch_device.type == "cuda":
            tensors["generator.cuda"] = torch.cuda.get_rng_state(device.torch_device)
        notes = {**notes, "position": self.progress.to_json()}
        storage.write(self._file, self._kind, tensors, notes)
        self._tensorboard.flush()
        self.saved_at = time.monotonic()

    def restore_rng_state(self, device: Device) -> None:
        torch.set_rng_state(self.tensors["generator"])
        if device.torch_device.type == "cuda" and "generator.cuda" in self.tensors:
            torch.cuda.set_rng_state(self.tensors["generator.cuda"], device.torch_device)

    def close(self) -> None:
        self._stack.close()

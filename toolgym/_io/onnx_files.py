"""What the ONNX models here share: finding their files, and running them on one thread."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from toolgym._io.paths import expanded

T = TypeVar("T")
Fetch = Callable[[str], Path]


def session(weights: Path) -> Any:
    # The runtime reads this as it is imported, and would otherwise report usage to its maker.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Also leaves no thread pool for a fork to lose.
    options.enable_mem_pattern = False  # Shapes vary from run to run, so planning costs more.
    return onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])


def source_of(model: str | Path) -> str | Path:
    """A Path if `model` names a folder, or else the hub id as a string."""
    is_folder = isinstance(model, Path) or model.startswith(("/", ".", "~")) or os.path.isdir(model)
    return expanded(model).resolve() if is_folder else model


def gather(source: str | Path, files: Callable[[Fetch], T]) -> T:
    """Calls `files` with a function that fetches a file by name, from the hub's cache if it can."""
    if isinstance(source, Path):
        return files(partial(_in_folder, source))
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # The downloader may use the network even with `local_files_only`.
    def cached(name: str) -> Path:
        if not isinstance(path := try_to_load_from_cache(source, name), str):
            raise FileNotFoundError(name)
        return Path(path)

    with suppress(OSError):
        return files(cached)
    return files(lambda name: Path(hf_hub_download(source, name)))


def _in_folder(folder: Path, name: str) -> Path:
    if not (folder / name).is_file():
        raise FileNotFoundError(f"there is no {folder / name}")
    return folder / name

"""Stores tensors and JSON notes in one safetensors file, which is written atomically."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from toolgym._io.filesystem import write_atomically
from toolgym.errors import ToolgymError
from toolgym.types import Json

VERSION = 1
Tensors = dict[str, torch.Tensor]


def write(
    path: Path, kind: str, tensors: Mapping[str, torch.Tensor], notes: Json, overwrite: bool = True
) -> None:
    plain = {name: tensor.detach().cpu().contiguous().clone() for name, tensor in tensors.items()}
    metadata = {
        "format": kind,
        "version": str(VERSION),
        "notes": json.dumps(notes, default=os.fspath),
    }
    write_atomically(path, save(plain, metadata), durable=True, overwrite=overwrite)


def header(path: Path) -> tuple[str, Json]:
    """Reads a file's format and notes, without loading its tensors."""
    with _opened(path) as file:
        metadata = file.metadata() or {}
    kind, version = metadata.get("format", ""), metadata.get("version")
    if kind.startswith("toolgym") and version not in (None, str(VERSION)):
        raise ToolgymError(
            f"{path}: version {version} is not {VERSION}. Upgrade toolgym to read it."
        )
    if version != str(VERSION) or "notes" not in metadata:
        raise ToolgymError(f"{path}: not version {VERSION} of a format of toolgym's.")
    return kind, json.loads(metadata["notes"])


def read(path: Path, kind: str) -> tuple[Tensors, Json]:
    stored_kind, notes = header(path)
    if stored_kind != kind:
        raise ToolgymError(f"{path}: holds the format {stored_kind}, not {kind}.")
    with _opened(path) as file:
        return {name: file.get_tensor(name) for name in file.keys()}, notes  # noqa: SIM118


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with safe_open(path, "pt") as file:
            yield file
    except (OSError, SafetensorError) as error:
        raise ToolgymError(f"{path}: not a checkpoint that toolgym wrote: {error}") from error


def with_prefix(tensors: Tensors, prefix: str) -> Tensors:
    """Returns the tensors whose names start with `prefix`, under the rest of their names."""
    return {name.removeprefix(prefix): t for name, t in tensors.items() if name.startswith(prefix)}

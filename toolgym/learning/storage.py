"""Tensors and notes in one safetensors file, written atomically."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from toolgym.documents import write_atomically
from toolgym.errors import ToolgymError
from toolgym.types import Json

VERSION = "1"
Tensors = dict[str, torch.Tensor]


def write(path: Path, kind: str, tensors: Mapping[str, torch.Tensor], notes: Json) -> None:
    plain = {name: tensor.detach().cpu().contiguous().clone() for name, tensor in tensors.items()}
    metadata = {"format": kind, "version": VERSION, "notes": json.dumps(notes, default=os.fspath)}
    write_atomically(path, save(plain, metadata), durable=True)


def read(path: Path, kind: str) -> tuple[Tensors, Json]:
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError) as error:
        raise ToolgymError(f"{path}: not a checkpoint that toolgym wrote: {error}") from error
    if (metadata.get("format"), metadata.get("version")) != (kind, VERSION):
        raise ToolgymError(f"{path}: not version {VERSION} of the format {kind}.")
    return tensors, json.loads(metadata["notes"])


def under(tensors: Tensors, prefix: str) -> Tensors:
    return {name.removeprefix(prefix): t for name, t in tensors.items() if name.startswith(prefix)}

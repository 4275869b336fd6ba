"""Checks a command's output file before the long work, and not after it."""

import os
from collections.abc import Iterable
from pathlib import Path

from toolgym.errors import ToolgymError
from toolgym.paths import expanded
from toolgym.tasks.files import writing


def new_file(out: Path, force: bool, inputs: Iterable[Path | str] = ()) -> Path:
    path = expanded(out)
    if os.path.realpath(path) in (os.path.realpath(os.path.expanduser(own)) for own in inputs):
        raise ToolgymError(f"{out} is one of the files to read. Write to another.")
    if path.is_dir():
        raise ToolgymError(f"{out} is a folder. Name a file.")
    if path.exists() and not force:
        raise ToolgymError(f"{out} exists. Name another file, or add --force to write over it.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ToolgymError(f"{out}: cannot write there: {error.strerror}.") from error
    if not os.access(path.parent, os.W_OK):
        raise ToolgymError(f"{out}: cannot write there: Permission denied.")
    return path


def new_task_file(out: Path, force: bool, inputs: Iterable[Path | str] = ()) -> Path:
    if out.suffix.lower() not in writing.SUFFIXES:
        raise ToolgymError(f"{out}: end the name in .jsonl, .yaml or .json.")
    return new_file(out, force, inputs)

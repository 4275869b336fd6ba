"""Checks and locks a command's output file up front, so that a bad path fails early."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from pathlib import Path

from toolgym._io.filesystem import claimed
from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError
from toolgym.tasks.files import writing

Inputs = Iterable[Path | str]


@contextmanager
def new_file(out: Path, force: bool, inputs: Inputs = ()) -> Iterator[Path]:
    """Locks the file against other commands. The caller writes it with `overwrite=force`."""
    path = expanded(out)
    if os.path.realpath(path) in (os.path.realpath(expanded(source)) for source in inputs):
        raise ToolgymError(f"{out} is one of the files to read. Write to another.")
    if os.path.isdir(path):
        raise ToolgymError(f"{out} is a folder. Name a file.")
    with claimed(path):
        if os.path.isfile(path) and not force:
            raise ToolgymError(f"{out} exists. Name another file, or add --force to write over it.")
        if os.path.exists(path) and not os.access(path, os.W_OK):
            raise ToolgymError(f"{out}: cannot write there: Permission denied.")
        # When the data goes to stdout, the command's messages must not mix with it.
        with redirect_stdout(sys.stderr) if _is_standard_output(path) else nullcontext():
            yield path


def optional_file(
    out: Path | None, force: bool, inputs: Inputs = ()
) -> AbstractContextManager[Path | None]:
    return new_file(out, force, inputs) if out else nullcontext()


def new_task_file(out: Path, force: bool, inputs: Inputs = ()) -> AbstractContextManager[Path]:
    if out.suffix.lower() not in writing.SUFFIXES:
        raise ToolgymError(f"{out}: end the name in .jsonl, .yaml or .json.")
    return new_file(out, force, inputs)


def _is_standard_output(path: Path) -> bool:
    return os.path.exists(path) and path.is_fifo() and os.path.samestat(path.stat(), os.fstat(1))

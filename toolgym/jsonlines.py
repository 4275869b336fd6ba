"""JSON Lines files that many processes add to, and that outlive a kill in mid-write."""

import fcntl
import json
import os
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from toolgym.errors import ToolgymError, ToolgymWarning


def start_of(path: Path, size: int) -> bytes:
    """Makes the file if need be, which shows that it can be written."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            file.seek(0)
            return file.read(size)
    except OSError as error:
        raise ToolgymError(f"{path}: cannot record there: {error.strerror}.") from error


def append(path: Path, lines: Sequence[str]) -> None:
    try:
        with path.open("a+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            # A writer that was killed leaves half a line, which must not swallow these.
            size = file.seek(0, os.SEEK_END)
            torn = size and os.pread(file.fileno(), 1, size - 1) != b"\n"
            file.write(b"\n" * bool(torn) + "".join(f"{line}\n" for line in lines).encode())
    except OSError as error:
        raise ToolgymError(f"{path}: cannot record there: {error.strerror}.") from error


def opens_as(start: bytes, kind: str) -> bool:
    """Whether these can be the first bytes of a line whose `format` is `kind`."""
    opening = json.dumps({"format": kind})[:-1].encode()
    return opening.startswith(start[: len(opening)].partition(b"\n")[0])


def read(path: str | Path, kind: str, noun: str) -> Iterator[tuple[Any, str]]:
    """Each line's data, and its place for messages. A torn line of `kind` is skipped."""
    try:
        file = Path(path).expanduser().open("rb")
    except OSError as error:
        raise ToolgymError(f"{path}: cannot be read: {error.strerror}.") from error
    with file:
        for number, raw in enumerate(file, 1):
            line = raw.removeprefix(b"\xef\xbb\xbf").strip()
            if not line:
                continue
            try:
                data = json.loads(line.decode())
            except (ValueError, RecursionError):
                if not opens_as(line, kind):
                    raise ToolgymError(f"{path}:{number}: not a line of JSON in UTF-8.") from None
                message = f"{path}:{number}: skipped {noun} whose writing was cut short."
                warnings.warn(message, ToolgymWarning, stacklevel=2)
            else:
                yield data, f"{path}:{number}"

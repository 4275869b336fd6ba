"""JSON Lines files that many processes add to, and that outlive a kill in mid-write."""

import codecs
import json
import os
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from toolgym._io import jsontext
from toolgym._io.filesystem import locked
from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError, ToolgymWarning


def start_of(path: Path, size: int) -> bytes:
    """Makes the file if need be, and shows that lines can be added to it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b", buffering=0) as file:
            if not file.seekable():
                raise ToolgymError(f"{path}: cannot record to a pipe or a terminal. Name a file.")
            file.seek(0)
            start: bytes = file.read(max(size, 4))
    except OSError as error:
        raise ToolgymError(f"{path}: cannot record there: {error.strerror}.") from error
    if not json.detect_encoding(start).startswith("utf-8"):
        raise ToolgymError(f"{path}: cannot record there: it is not UTF-8. Save it as UTF-8.")
    return start[:size]


class Appender:
    """Keeps lines that could not be written, and writes them, once and in order, when it can."""

    def __init__(self, path: Path, noun: str) -> None:
        self.path, self._noun = path, noun
        self.pending: list[str] = []

    def write(self, line: str) -> None:
        self.pending.append(line)
        self.flush()

    def flush(self) -> None:
        try:
            if self.pending:
                self._append()
        except OSError as error:
            count = len(self.pending)
            waiting = f"1 {self._noun} is" if count == 1 else f"{count} {self._noun}s are"
            raise ToolgymError(
                f"{self.path}: cannot record there: {error.strerror}. {waiting} only in memory, "
                "and will be lost unless a later write succeeds."
            ) from error

    def _append(self) -> None:
        with locked(self.path) as file:
            # A writer that was killed leaves half a line, which must not swallow these.
            size = file.seek(0, os.SEEK_END)
            is_torn = size > 0 and os.pread(file.fileno(), 1, size - 1) != b"\n"
            text = "\n" * is_torn + "".join(f"{line}\n" for line in self.pending)
            unwritten = memoryview(text.encode())
            try:
                while unwritten:
                    unwritten = unwritten[file.write(unwritten) :]
                self.pending.clear()
            finally:
                if self.pending:  # What did fit would be written a second time.
                    with suppress(OSError):
                        file.truncate(size)


def opens_as(start: bytes, kind: str) -> bool:
    """Whether these can be the first bytes of a line whose `format` is `kind`."""
    opening = f'{{"format":"{kind}"'.encode()
    line = start.removeprefix(codecs.BOM_UTF8).lstrip().partition(b"\n")[0]
    return opening.startswith(b"".join(line[:256].split())[: len(opening)])


def read(path: str | Path, kind: str, noun: str) -> Iterator[tuple[Any, str]]:
    """Each line's data, and its place for messages. A torn line of `kind` is skipped."""
    for number, raw in enumerate(_lines(path), 1):
        line = raw.removeprefix(codecs.BOM_UTF8).strip()
        if not line:
            continue
        try:
            data = json.loads(line.decode(), object_pairs_hook=jsontext.each_once)
        except jsontext.RepeatedKey as repeat:
            raise ToolgymError(f"{path}:{number}: {repeat}. Remove one.") from None
        except (ValueError, RecursionError) as error:
            # A kill can split a character, but only the last one.
            if isinstance(error, UnicodeDecodeError) and error.end < len(line):
                problem = "not a line of JSON in UTF-8. Save it as UTF-8"
                raise ToolgymError(f"{path}:{number}: {problem}.") from None
            if not (opens_as(line, kind) and _ends_early(error)):
                why = (
                    f"{error.msg}, column {error.colno}"
                    if isinstance(error, json.JSONDecodeError)
                    else error
                )
                raise ToolgymError(f"{path}:{number}: not a line of JSON: {why}.") from None
            message = f"{path}:{number}: skipped {noun} whose writing was cut short."
            warnings.warn(message, ToolgymWarning, stacklevel=2)
        else:
            yield data, f"{path}:{number}"


def _ends_early(error: Exception) -> bool:
    """Whether the fault lies in the last token, such as half of `false`, or of an escaped pair."""
    if not isinstance(error, json.JSONDecodeError):
        return isinstance(error, UnicodeDecodeError)
    rest = error.doc[error.pos :].rstrip("\0")
    is_token = len(rest) < 12 and not rest.endswith(("}", "]"))
    return is_token or error.msg.startswith("Unterminated string")


def _lines(path: str | Path) -> Iterator[bytes]:
    """UTF-8 is read as a stream, as a record may be of any size."""
    try:
        with expanded(path).open("rb") as file:
            if (encoding := json.detect_encoding(file.peek(4))).startswith("utf-8"):
                yield from (line for chunk in file for line in chunk.splitlines())
            else:
                yield from file.read().decode(encoding).encode().splitlines()
    except UnicodeDecodeError as error:
        raise ToolgymError(f"{path}: not UTF-8 or UTF-16. Save it as UTF-8.") from error
    except OSError as error:
        raise ToolgymError(f"{path}: cannot be read: {error.strerror}.") from error

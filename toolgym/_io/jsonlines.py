"""Reads JSON Lines, and appends to files that many processes share and a kill may cut short."""

import codecs
import json
import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from toolgym._io import documents, jsontext
from toolgym._io.filesystem import locked
from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError, ToolgymWarning

_loads_with_nan = json.JSONDecoder(object_pairs_hook=jsontext.unique_keys).decode


def start_of(path: Path, size: int) -> bytes:
    """The first `size` bytes. It creates the file, and raises if lines cannot be appended."""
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
    """Appends lines. Those that cannot be written are kept, and retried in order."""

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
            # A killed writer may have left half a line, so start on a new one.
            size = file.seek(0, os.SEEK_END)
            is_torn = size > 0 and os.pread(file.fileno(), 1, size - 1) != b"\n"
            text = "\n" * is_torn + "".join(f"{line}\n" for line in self.pending)
            unwritten = memoryview(text.encode())
            try:
                while unwritten:
                    unwritten = unwritten[file.write(unwritten) :]
                self.pending.clear()
            finally:
                if self.pending:  # Undo a partial write, or the retry would repeat it.
                    with suppress(OSError):
                        file.truncate(size)


def opens_as(start: bytes, kind: str) -> bool:
    """Whether these can be the first bytes of a line whose `format` is `kind`."""
    opening = f'{{"format":"{kind}"'.encode()
    line = start.removeprefix(codecs.BOM_UTF8).lstrip().partition(b"\n")[0]
    return opening.startswith(b"".join(line[:256].split())[: len(opening)])


def parse(
    text: str, name: str | Path, mistakes: list[str] | None = None, strict: bool = True
) -> Iterator[tuple[int, Any]]:
    """The number and the data of each line that is not blank.

    A faulty line raises. If `mistakes` is passed, its message is added there instead. `strict`
    refuses NaN and deep nesting, and is meant for files that toolgym did not write.
    """
    # splitlines() would also split at separators that JSON allows inside a string.
    for number, line in _numbered(text.split("\n")):
        try:
            yield number, _parse_line(line, f"{name}:{number}", strict)
        except ToolgymError as error:
            if mistakes is None:
                raise
            mistakes.append(str(error))


def read(path: str | Path, kind: str, noun: str) -> Iterator[tuple[Any, str]]:
    """Streams a file of any size, and yields each line's data with its `path:line`.

    A line of the format `kind` that a killed writer left incomplete is skipped with a warning.
    """
    for number, line in _numbered(_stream(path)):
        where = f"{path}:{number}"
        try:
            yield _parse_line(line, where, strict=False), where
        except ToolgymError as error:
            if not (_ends_early(error.__cause__) and opens_as(line.encode(errors="replace"), kind)):
                raise
            message = f"{where}: skipped {noun} whose writing was cut short."
            warnings.warn(message, ToolgymWarning, stacklevel=2)


def _stream(path: str | Path) -> Iterator[str]:
    try:
        # A kill can split a character, so bad bytes are escaped here and judged with their line.
        with documents.text_stream(expanded(path).open("rb"), errors="surrogateescape") as file:
            yield from file
    except UnicodeDecodeError as error:
        raise ToolgymError(f"{path}: {documents.WRONG_ENCODING}") from error
    except OSError as error:
        raise ToolgymError(f"{path}: cannot be read: {error.strerror}.") from error


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines, 1):
        # Concatenated files have a byte order mark at the start of each part.
        if stripped := line.removeprefix("\ufeff").strip():
            yield number, stripped


def _parse_line(line: str, where: str, strict: bool) -> Any:
    try:
        data = jsontext.loads_whole(line) if strict else _loads_with_nan(line)
        if strict and jsontext.deeper_than(data, documents.MAX_DEPTH):
            raise RecursionError
    except jsontext.RepeatedKey as error:
        raise ToolgymError(f"{where}: {error}. Remove one.") from error
    except RecursionError:
        raise documents.too_deep(where) from None
    except json.JSONDecodeError as error:
        raise ToolgymError(
            f"{where}: not a line of JSON: {error.msg}, column {error.colno}. "
            "Write one whole value on each line."
        ) from error
    except ValueError as error:
        raise ToolgymError(f"{where}: not a line of JSON: {error!s:.100}.") from error
    if not jsontext.encodable(line):
        raise ToolgymError(f"{where}: {documents.WRONG_ENCODING}")
    return data


def _ends_early(error: BaseException | None) -> bool:
    """Whether parsing failed in the line's last token, such as half of `false` or of a string."""
    if not isinstance(error, json.JSONDecodeError):
        return False
    rest = error.doc[error.pos :].rstrip("\0")
    is_token = len(rest) < 12 and not rest.endswith(("}", "]"))
    return is_token or error.msg.startswith("Unterminated string")

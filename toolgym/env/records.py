"""The episode record: JSON Lines, an episode a line, safe against a kill in mid-write."""

import fcntl
import json
import os
import warnings
from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from toolgym.config import at
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.types import Episode, EpisodeSpec

T = TypeVar("T")
FORMAT = "toolgym.episode"
VERSION = 1
_OPENING = json.dumps({"format": FORMAT})[:-1].encode()


class Recorder:
    """Appends to one file. Any number of processes may share it."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).expanduser().absolute()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a+b") as file:
                file.seek(0)
                start = file.read(len(_OPENING))
        except OSError as error:
            raise ToolgymError(f"{path}: cannot record there: {error.strerror}.") from error
        if not _is_ours(start):
            raise ToolgymError(f"{path}: holds something other than episodes. Record elsewhere.")

    def write(self, episode: Episode, **more: Any) -> None:
        line = as_line(episode, **more)
        try:
            with self.path.open("a+b") as file:
                fcntl.flock(file, fcntl.LOCK_EX)
                # A writer that was killed leaves half a line, which must not swallow this one.
                size = file.seek(0, os.SEEK_END)
                torn = size and os.pread(file.fileno(), 1, size - 1) != b"\n"
                file.write(b"\n" * bool(torn) + line.encode() + b"\n")
        except OSError as error:
            raise ToolgymError(f"{self.path}: cannot record there: {error.strerror}.") from error


def read_episodes(path: str | Path) -> Iterator[Episode]:
    """Each episode of a record, in order. A line cut short is skipped with a warning."""
    for data, where in read_lines(path):
        yield episode_of(data, where)


def as_line(episode: Episode, **more: Any) -> str:
    return json.dumps(
        {"format": FORMAT, "version": VERSION, **_plain(episode), **more}, default=_plain
    )


def read_lines(path: str | Path) -> Iterator[tuple[Any, str]]:
    """Each line's data, and its place for messages."""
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
                if not _is_ours(line[: len(_OPENING)]):
                    raise ToolgymError(f"{path}:{number}: not a line of JSON in UTF-8.") from None
                message = f"{path}:{number}: skipped an episode whose writing was cut short."
                warnings.warn(message, ToolgymWarning, stacklevel=2)
            else:
                yield data, f"{path}:{number}"


def _is_ours(start: bytes) -> bool:
    return _OPENING.startswith(start.partition(b"\n")[0])


def episode_of(data: Any, where: str) -> Episode:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ToolgymError(f"{where}: not a toolgym episode.")
    if data.get("version") != VERSION:
        found = data.get("version")
        raise ToolgymError(
            f"{where}: version {found!r} is not {VERSION}. Upgrade toolgym to read it."
        )
    return parse(Episode, data, where)


def parse_spec(data: Any) -> EpisodeSpec:
    """An `EpisodeSpec` from the `spec` of a record's line."""
    return parse(EpisodeSpec, data, 'options["episode"]')


def parse(kind: Callable[..., T], data: Any, where: str) -> T:
    try:
        parsed: T = _adapter(kind).validate_python(data)
        return parsed
    except ValidationError as error:
        first = error.errors()[0]
        raise ToolgymError(f"{where}: {at(first['loc'], first['msg'])}.") from None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _plain(value: Any) -> dict[str, Any]:
    if not is_dataclass(value):
        raise TypeError(f"{value!r:.60} is not JSON data")
    return {field.name: getattr(value, field.name) for field in fields(value)}

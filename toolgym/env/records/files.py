"""The episode record: JSON Lines, an episode a line, safe against a kill in mid-write."""

import json
from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from toolgym._io import jsonlines
from toolgym._io.config import at
from toolgym._io.paths import expanded
from toolgym.env.records import stored
from toolgym.env.records.shared_tables import TableReader, TableWriter
from toolgym.errors import ToolgymError
from toolgym.runtime.records import dig
from toolgym.types import Episode, EpisodeSpec

T = TypeVar("T")
FORMAT = "toolgym.episode"
VERSION = 2
FIRST_RELEASE = "0.1.0"
"""It wrote version 1, whose specs have no `stored`."""


class Recorder:
    """Appends to one file. Any number of processes may share it.

    Episodes that cannot be written are kept for the next `write` or `flush`.
    """

    def __init__(self, path: str | Path) -> None:
        self.path = expanded(path).absolute()
        if not jsonlines.opens_as(jsonlines.start_of(self.path, 64), FORMAT):
            raise ToolgymError(f"{path}: holds something other than episodes. Record elsewhere.")
        self._lines = jsonlines.Appender(self.path, "episode")
        self._tables = TableWriter()
        self.is_due = False
        """Whether an episode waits whose failure to be written has not been raised."""

    def add(self, episode: Episode, **more: Any) -> None:
        self._lines.pending.append(as_line(episode, self._tables, **more))
        self.is_due = True

    def flush(self) -> None:
        self.is_due = False
        self._lines.flush()

    def write(self, episode: Episode, **more: Any) -> None:
        self.add(episode, **more)
        self.flush()

    def write_or_defer(self, episode: Episode) -> None:
        """For a caller that must not be stopped halfway. A failure leaves it `is_due`."""
        try:
            self.write(episode)
        except ToolgymError:
            self.is_due = True


def read_episodes(path: str | Path) -> Iterator[Episode]:
    """Each episode of a record, in order. A line cut short is skipped with a warning."""
    for data, where in read_lines(path):
        yield episode_of(data, where)


def as_line(episode: Episode, tables: TableWriter | None = None, **more: Any) -> str:
    """With the `tables` of the file that it goes into, a large one is not written again."""
    data = {"format": FORMAT, "version": VERSION, **_plain(episode), **more}
    if tables:
        data["spec"] = replace(episode.spec, stored=tables.shortened(episode.spec.stored))
    return json.dumps(data, default=_plain)


def read_lines(path: str | Path) -> Iterator[tuple[Any, str]]:
    """Each line's data, and its location for messages."""
    tables = TableReader()
    for data, where in jsonlines.read(path, FORMAT, "an episode"):
        if dig(data, ("spec", "stored")):
            data["spec"]["stored"] = tables.completed(data["spec"]["stored"])
        yield data, where


def episode_of(data: Any, where: str) -> Episode:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ToolgymError(f"{where}: not a toolgym episode.")
    if (version := data.get("version")) not in (1, VERSION):
        raise ToolgymError(
            f"{where}: version {version!r} is not 1 or {VERSION}. Upgrade toolgym to read it."
        )
    episode = parse(Episode, data, where)
    if version == 1:
        return replace(episode, spec=stored.marked(episode.spec, episode.task, FIRST_RELEASE))
    return episode


def parse_spec(data: Any) -> EpisodeSpec:
    """An `EpisodeSpec` from the `spec` of a record's line."""
    spec = parse(EpisodeSpec, data, 'options["episode"]')
    return replace(spec, stored=TableReader().completed(spec.stored))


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

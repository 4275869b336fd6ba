"""Reads a task file into its header and rows, and tracks their lines for error messages."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from toolgym._io import documents, jsonlines
from toolgym._io.config import Config, at, checked
from toolgym._io.documents import Location
from toolgym.errors import ToolgymError, suggest
from toolgym.tasks.files.format import QUESTIONS, Header, TaskFile

C = TypeVar("C", bound=Config)
LINE_SUFFIXES = (".jsonl", ".ndjson")
_HEADER_KEYS = {"version", "$schema", "states", "defaults"}


class SourceFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = documents.read_text(path)


@dataclass(frozen=True, slots=True)
class Origin:
    """A part of a file: a line of JSONL, or a location in a document."""

    file: SourceFile
    root: Location = ()
    line: int | None = None
    location: Location = ()

    def at(self, *location: str | int) -> "Origin":
        return Origin(self.file, self.root, self.line, (*self.location, *location))

    def error(self, problem: str) -> ToolgymError:
        return ToolgymError(f"{self}: {at(self.location, problem)}")

    def load(self, model: type[C], data: Any) -> C:
        return checked(model, data, lambda location, problem: self.at(*location).error(problem))

    def beside(self, name: str) -> Path:
        """Resolves a path relative to the task file's folder."""
        return self.file.path.parent / os.path.expanduser(name)

    def __str__(self) -> str:
        line = self.line or documents.line_of(self.file.text, (*self.root, *self.location))
        return f"{self.file.path}:{line}"


@dataclass(frozen=True, slots=True)
class Contents:
    header: Header
    origin: Origin
    rows: list[tuple[Origin, Any]]


def read(path: Path, mistakes: list[str]) -> Contents:
    """Appends each broken JSONL line to `mistakes`. An error in the file as a whole raises."""
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".parquet"):
        raise ToolgymError(f"{path}: a task file is JSONL, YAML or JSON. Save it as one of those.")
    file, known = SourceFile(path), len(mistakes)
    if path.suffix.lower() in LINE_SUFFIXES or _looks_like_lines(file.text):
        rows = _lines(file, mistakes)
        first = rows[0][1] if rows else None
        headed = isinstance(first, dict) and _is_header(first)
        origin, header = rows.pop(0) if headed else (Origin(file), {})
    else:
        origin, header = Origin(file), documents.parse(file.text, str(path))
        if isinstance(header, list):
            rows = [(Origin(file, (n,)), row) for n, row in enumerate(header)]
            header = {}
        else:
            if isinstance(header, dict) and "version" in header:
                origin.load(Header, {"version": header["version"]})  # A later version may differ.
            rows = _listed(origin, header)
            header = {key: value for key, value in header.items() if key != "tasks"}
    loaded = origin.load(Header, header)
    if not rows and len(mistakes) == known:
        raise origin.error("holds no tasks. Add one: see docs/how-to/task-files.md.")
    return Contents(loaded, origin, rows)


def _is_header(row: dict[str, Any]) -> bool:
    """Also accepts keys in the wrong case or of a later version, so loading reports them."""
    keys = {key.lower() for key in row}
    if "version" in keys and keys.isdisjoint(QUESTIONS):
        return True
    return bool(row.keys() & {"states", "defaults"}) or keys <= _HEADER_KEYS


def _listed(origin: Origin, document: Any) -> list[tuple[Origin, Any]]:
    if not isinstance(document, dict) or "tasks" not in document:
        for key in document if isinstance(document, dict) else ():
            if "Did you mean 'tasks'" in (hint := suggest(key, TaskFile.model_fields)):
                raise origin.at(key).error(f"unknown key.{hint}")
        raise origin.error(
            "holds no tasks. List them under `tasks:`, as docs/how-to/task-files.md shows."
        )
    if not isinstance(document["tasks"], list):
        raise origin.at("tasks").error("expected a list. Start each task with `- `.")
    return [(Origin(origin.file, ("tasks", n)), row) for n, row in enumerate(document["tasks"])]


def _looks_like_lines(text: str) -> bool:
    """Data sets often keep JSON Lines under the name .json."""
    first, _, rest = text.strip().partition("\n")
    return first.startswith("{") and first.rstrip().endswith("}") and rest.lstrip().startswith("{")


def _lines(file: SourceFile, mistakes: list[str]) -> list[tuple[Origin, Any]]:
    rows = jsonlines.parse(file.text, file.path, mistakes)
    return [(Origin(file, line=number), row) for number, row in rows]

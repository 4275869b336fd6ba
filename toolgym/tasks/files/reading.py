"""Reads a task file into its header and rows, each able to say on which line it stands."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from toolgym import documents, jsontext
from toolgym.config import Config, at, problems
from toolgym.documents import Place
from toolgym.errors import ToolgymError, suggest
from toolgym.tasks.files.format import VERSION, Header, TaskFile

C = TypeVar("C", bound=Config)
LINE_SUFFIXES = (".jsonl", ".ndjson")
_HEADER_KEYS = {"version", "$schema", "states", "defaults"}


class Text:
    """A file's text. Lines are worked out only when a mistake needs one, and then only once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = documents.read_text(path)

    def line(self, place: Place) -> int:
        node, line = self._tree, 0
        for part in place:
            if isinstance(node, yaml.MappingNode):
                pair = next((pair for pair in node.value if pair[0].value == str(part)), None)
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int):
                pair = (node.value[part],) * 2 if part < len(node.value) else None
            else:
                pair = None
            if pair is None:
                break
            line, node = pair[0].start_mark.line, pair[1]
        return line + 1

    @cached_property
    def _tree(self) -> Any:
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        try:
            return next(yaml.compose_all(self.text.replace("\t", " "), loader), None)
        except yaml.YAMLError:
            return None


@dataclass(frozen=True, slots=True)
class Origin:
    """A part of a file: a line of JSONL, or a place in a document."""

    file: Text
    root: Place = ()
    line: int | None = None
    place: Place = ()

    def at(self, *place: str | int) -> "Origin":
        return Origin(self.file, self.root, self.line, (*self.place, *place))

    def error(self, problem: str) -> ToolgymError:
        return ToolgymError(f"{self}: {at(self.place, problem)}")

    def load(self, model: type[C], data: Any) -> C:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            found = problems(model, error)
            lines = [str(self.at(*place).error(text)) for place, text in found]
            raise ToolgymError("\n".join(lines)) from None

    def beside(self, name: str) -> Path:
        """A path that the file gives, which counts from the file's folder."""
        return self.file.path.parent / Path(name).expanduser()

    def __str__(self) -> str:
        return f"{self.file.path}:{self.line or self.file.line((*self.root, *self.place))}"


@dataclass(frozen=True, slots=True)
class Contents:
    header: Header
    origin: Origin
    rows: list[tuple[Origin, Any]]


def read(path: Path, mistakes: list[str]) -> Contents:
    """A broken line of JSONL joins `mistakes`. What spoils the whole file raises."""
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".parquet"):
        raise ToolgymError(f"{path}: a task file is JSONL, YAML or JSON. Save it as one of those.")
    file, known = Text(path), len(mistakes)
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
            rows = _listed(origin, header)
            header = {key: value for key, value in header.items() if key != "tasks"}
    if type(version := header.get("version")) is int and version > VERSION:
        raise origin.at("version").error(f"{version} is newer than {VERSION}. Upgrade toolgym.")
    loaded = origin.load(Header, header)
    if not rows and len(mistakes) == known:
        raise origin.error("holds no tasks. Add one: see docs/task-files.md.")
    return Contents(loaded, origin, rows)


def _is_header(row: dict[str, Any]) -> bool:
    return bool(row.keys() & {"states", "defaults"}) or {*row} <= _HEADER_KEYS


def _listed(origin: Origin, document: Any) -> list[tuple[Origin, Any]]:
    if not isinstance(document, dict) or "tasks" not in document:
        for key in document if isinstance(document, dict) else ():
            if "Did you mean 'tasks'" in (hint := suggest(key, TaskFile.model_fields)):
                raise origin.at(key).error(f"unknown key.{hint}")
        raise origin.error("holds no tasks. List them under `tasks:`, as docs/task-files.md shows.")
    if not isinstance(document["tasks"], list):
        raise origin.at("tasks").error("expected a list. Start each task with `- `.")
    return [(Origin(origin.file, ("tasks", n)), row) for n, row in enumerate(document["tasks"])]


def _looks_like_lines(text: str) -> bool:
    """Data sets often keep JSON Lines under the name .json."""
    first, _, rest = text.strip().partition("\n")
    return first.startswith("{") and first.rstrip().endswith("}") and rest.lstrip().startswith("{")


def _lines(file: Text, mistakes: list[str]) -> list[tuple[Origin, Any]]:
    rows = []
    # Not splitlines(), which also breaks at separators that JSON allows inside a text.
    for number, line in enumerate(file.text.split("\n"), 1):
        origin = Origin(file, line=number)
        if not (line := line.strip().removeprefix("\ufeff")):
            continue
        try:
            row = jsontext.loads(line)
            if jsontext.deeper_than(row, documents.MAX_DEPTH):
                raise RecursionError
            rows.append((origin, row))
        except RecursionError:
            mistakes.append(f"{origin}: nested deeper than {documents.MAX_DEPTH} levels.")
        except ValueError as error:
            decoding = error if isinstance(error, json.JSONDecodeError) else None
            why = f"{decoding.msg} at column {decoding.colno}" if decoding else error
            mistakes.append(f"{origin}: not valid JSON: {why}. Write one whole task on each line.")
    return rows

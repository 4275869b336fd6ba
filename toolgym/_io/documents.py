"""Reads users' JSON and YAML 1.2 files as plain JSON data, within fixed limits."""

import datetime
import io
import json
import math
import os
import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from toolgym._io import jsontext
from toolgym.errors import ToolgymError, ToolgymWarning

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 128
MAX_ALIASED_NODES = 1_000_000
MAX_NODES = 10_000_000
WRONG_ENCODING = "not UTF-8 or UTF-16. Save it as UTF-8."

Location = tuple[str | int, ...]
"""The keys and indices that lead from a document's root to one of its values."""

_CONSTANTS = {
    form: value
    for word, value in (("null", None), ("true", True), ("false", False))
    for form in (word, word.title(), word.upper())
} | {"": None, "~": None}
_INTEGER = re.compile(r"[-+]?[0-9]{1,1000}")
_OCTAL_OR_HEX = re.compile(r"0o[0-7]{1,1000}|0x[0-9a-fA-F]{1,1000}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NON_STRING_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("null", "bool", "int", "float")}
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = b"" if (large := path.stat().st_size > MAX_BYTES) else file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ToolgymError(f"{path}: cannot be read: {error.strerror}.") from error
    if large or len(raw) > MAX_BYTES:
        raise ToolgymError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB.")
    return decode(raw, str(path))


def text_stream(file: io.BufferedReader, errors: str = "strict") -> io.TextIOWrapper:
    """A binary file as text, in UTF-8, UTF-16 or UTF-32 and with any line ends."""
    # YAML 1.2 detects encodings by the same rule as JSON.
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors)


def decode(raw: bytes, name: str) -> str:
    try:
        return text_stream(io.BufferedReader(io.BytesIO(raw))).read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ToolgymError(f"{name}:{line}: {WRONG_ENCODING}") from error


def read(path: Path, published: bool = False) -> Any:
    return parse(read_text(path), str(path), published)


def parse(text: str, name: str, published: bool = False) -> Any:
    """JSON or YAML text as data. Keys are always strings, as OpenAPI demands.

    A `published` file may come from a third party, so a key repeated in JSON only warns.
    """
    is_named_json = name.lower().endswith(".json")
    if text.lstrip().startswith(("{", "[")) or (is_named_json and text.lstrip().startswith("/")):
        try:
            data = _parse_json(text, name, published)
        except RecursionError:
            raise too_deep(name) from None
        except ValueError as error:
            # YAML's flow style starts the same way, so other files are retried as YAML.
            if is_named_json:
                line = f":{error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
                raise ToolgymError(f"{name}{line}: not valid JSON: {error}.") from error
        else:
            if jsontext.deeper_than(data, MAX_DEPTH):
                raise too_deep(name)
            return data
    return _parse_yaml(text, name, None)


def _parse_json(text: str, name: str, published: bool) -> Any:
    try:
        return jsontext.loads_whole(text)
    except jsontext.RepeatedKey as error:
        data, problem = jsontext.loads(text), f"{name}: {error}."
    if published:
        warnings.warn(f"{problem} The last is used.", ToolgymWarning, stacklevel=2)
        return data
    with suppress(yaml.YAMLError):
        _build(text.replace("\t", " "), name, None)  # This raises the same error, with its line.
    raise ToolgymError(f"{problem} Remove one.")


def line_of(text: str, location: Location) -> int:
    """The line of the deepest part of `place` that the document holds."""
    lines = _lines(text)
    return next(
        (lines[location[:n]] for n in range(len(location), 0, -1) if location[:n] in lines), 1
    )


@lru_cache(maxsize=2)
def _lines(text: str) -> dict[Location, int]:
    """The line of every location. It is computed only when a mistake has to be reported."""
    lines: dict[Location, int] = {}
    with suppress(ToolgymError):  # Some valid JSON is not YAML, such as tab indentation.
        _parse_yaml(text.replace("\t", " "), "", lines)
    return lines


def from_python(value: Any, name: str) -> Any:
    """A copy of data built in Python or by another parser, as if it had been read from a file."""
    nodes = 0

    def copy(node: Any, depth: int) -> Any:
        nonlocal nodes
        nodes += 1
        if depth > MAX_DEPTH:
            raise too_deep(name)
        if nodes > MAX_NODES:
            raise ToolgymError(f"{name}: holds more than the limit of {MAX_NODES:,} values.")
        if node is None or isinstance(node, str | int):
            return node
        if isinstance(node, float):
            return node if math.isfinite(node) else str(node)
        if isinstance(node, Mapping):
            return {str(key): copy(item, depth + 1) for key, item in node.items()}
        if isinstance(node, list | tuple):
            return [copy(item, depth + 1) for item in node]
        if isinstance(node, os.PathLike):
            return os.fspath(node)
        if isinstance(node, datetime.date):
            return node.isoformat()
        raise ToolgymError(f"{name}: {node!r:.60} is not JSON data.")

    return copy(value, 0)


def too_deep(name: str) -> ToolgymError:
    return ToolgymError(f"{name}: nested deeper than the limit of {MAX_DEPTH} levels.")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _scalar(event: Any) -> Any:
    """Applies the YAML 1.2 core schema. PyYAML follows 1.1, where `on` and `NO` are booleans."""
    text: str = event.value
    if not (event.tag in _NON_STRING_TAGS or (event.tag is None and not event.style)):
        return text
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _OCTAL_OR_HEX.fullmatch(text):
        return int(text, 0)
    if _FLOAT.fullmatch(text) and math.isfinite(number := float(text)):
        return number
    return text


@dataclass(slots=True)
class _Node:
    """A value being built. `size` and `height` count aliases as if they were written out."""

    value: Any
    anchor: str | None
    location: Location
    key: str | None = None
    size: int = 1
    height: int = 1
    merges: bool = False


def _parse_yaml(text: str, name: str, lines: dict[Location, int] | None) -> Any:
    try:
        return _build(text, name, lines)
    except yaml.MarkedYAMLError as error:
        # The parser looks ahead, and may reach its own limit first.
        if "nesting depth" in str(error.problem):
            raise too_deep(name) from error
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = " ".join(filter(None, (error.problem, error.context)))
        raise ToolgymError(f"{name}:{line}: not valid YAML: {problem}.") from error
    except yaml.YAMLError as error:
        raise ToolgymError(f"{name}: not valid YAML: {' '.join(str(error).split())}.") from error


def _build(text: str, name: str, lines: dict[Location, int] | None) -> Any:
    """Builds from parser events, so that a limit stops the reading as soon as it is passed."""
    stack = [_Node([], None, ())]
    anchors: dict[str, _Node] = {}
    aliased = 0

    def fail(problem: str) -> ToolgymError:
        return ToolgymError(f"{name}:{_line(event)}: {problem}")

    for event in yaml.parse(text, _LOADER):
        top = stack[-1]
        if isinstance(event, yaml.CollectionEndEvent):
            done = stack.pop()
            if done.merges:
                done.value = _merge_keys(done.value)
        elif not isinstance(event, yaml.NodeEvent):
            continue
        elif top.key is None and isinstance(top.value, dict):
            if not isinstance(event, yaml.ScalarEvent):
                raise fail("a key must be plain text. Put quotes around text in {braces}.")
            if event.value in top.value:
                raise fail(f"the key {event.value!r} appears twice. Remove one.")
            top.key = event.value
            top.merges |= event.value == "<<" and not event.style
            if lines is not None:
                lines[*top.location, event.value] = _line(event)
            continue
        else:
            location: Location = ()
            if lines is not None and len(stack) > 1:
                location = (*top.location, len(top.value) if top.key is None else top.key)
                lines.setdefault(location, _line(event))
            if isinstance(event, yaml.ScalarEvent):
                done = _Node(_scalar(event), event.anchor, location, height=0)
            elif isinstance(event, yaml.CollectionStartEvent):
                if len(stack) > MAX_DEPTH:
                    raise too_deep(name)
                empty: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
                stack.append(_Node(empty, event.anchor, location))
                continue
            else:
                if event.anchor not in anchors:
                    raise fail(f"*{event.anchor} is undefined here. Use $ref for a cycle.")
                done = anchors[event.anchor]
                if (aliased := aliased + done.size) > MAX_ALIASED_NODES:
                    raise fail(f"aliases expand past the limit of {MAX_ALIASED_NODES:,} values.")
                if len(stack) - 1 + done.height > MAX_DEPTH:
                    raise too_deep(name)
        if done.anchor:
            anchors[done.anchor] = done
        top = stack[-1]
        top.size += done.size
        top.height = max(top.height, done.height + 1)
        if top.key is None:
            top.value.append(done.value)
        else:
            top.value[top.key], top.key = done.value, None

    documents = [document for document in stack[0].value if document is not None]
    if len(documents) > 1:
        raise ToolgymError(f"{name}: holds {len(documents)} YAML documents. Keep one.")
    return documents[0] if documents else None


def _merge_keys(mapping: dict[str, Any]) -> dict[str, Any]:
    sources = mapping["<<"] if isinstance(mapping["<<"], list) else [mapping["<<"]]
    if not all(isinstance(source, dict) for source in sources):
        return mapping
    merged = {key: value for source in reversed(sources) for key, value in source.items()}
    return merged | {key: value for key, value in mapping.items() if key != "<<"}

"""What a run was started with, kept so that it can be resumed from any folder."""

import hashlib
import json
import os
import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from toolgym._io import bundled
from toolgym.env.rewards import PRESETS, files_named_in
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.tasks.files.catalog import GENERATED
from toolgym.tasks.toolbox import as_shown
from toolgym.types import Json, Tool

_MAY_CHANGE = ["minutes", "device", "precision", "save_seconds"]
_MAY_CHANGE += ["sandbox", "image", "ray", "ray_workers"]
_DIGEST, _FILES = "tools_digest", "file_digests"


def recorded(env: Mapping[str, Any], tools: Sequence[Tool]) -> dict[str, Json]:
    """The env's arguments as JSON, with whole paths, and a hash of its tools."""
    found: dict[str, Json] = json.loads(json.dumps(dict(env), default=_plain))
    folders = {"tools": bundled.SPECS, "curriculum": bundled.CURRICULA, "safety": bundled.POLICIES}
    bundles = {key: bundled.names(folder) for key, folder in folders.items()}
    bundles |= {"tasks": [GENERATED], "rewards": [*PRESETS, *_terms(env)]}
    for key in found.keys() & {*bundles, "progress", "reviews", "record"}:
        names = bundles.get(key, [])
        if key == "tasks" and isinstance(found[key], dict):
            found[key] = {_whole(name, names): weight for name, weight in found[key].items()}
        else:
            found[key] = _whole(found[key], names)
    files = {str(path): _digest(path.read_bytes()) for path in _files(found)}
    return found | {_DIGEST: _digest(as_shown(tools)), _FILES: files}


def arguments(record: Mapping[str, Json]) -> dict[str, Json]:
    return {name: value for name, value in record.items() if name not in (_DIGEST, _FILES)}


def check_same(
    out: Path, saved: Mapping[str, Json], given: Mapping[str, Json], free: Sequence[str]
) -> None:
    """The tools' files may have moved, if they give the same tools. The `free` may change."""
    if saved[_DIGEST] != given[_DIGEST]:
        raise ToolgymError(f"{out}: was trained with other tools, or their spec has changed since.")
    for name in sorted(
        (saved.keys() | given.keys()).difference(_MAY_CHANGE, free, ["tools", _FILES])
    ):
        if saved.get(name) != given.get(name):
            raise ToolgymError(
                f"{out}: was trained with {name} = {saved.get(name)!r}, not {given.get(name)!r}. "
                f"A resumed run can change only {', '.join([*_MAY_CHANGE, *free])}."
            )
    for path, digest in given[_FILES].items():
        if saved[_FILES].get(path) != digest:
            message = f"{path} has changed since the last checkpoint. It is used as it is now."
            warnings.warn(message, ToolgymWarning, stacklevel=2)


def _files(env: Mapping[str, Json]) -> Iterator[Path]:
    """Those that say what is learnt: tasks, stages, policy, rewards and what the rewards name."""
    for key in ("tasks", "curriculum", "safety", "rewards"):
        named = env.get(key) or []
        for path in (
            Path(n) for n in ([named] if isinstance(named, str) else named) if type(n) is str
        ):
            if path.is_absolute() and path.is_file():
                yield path
                if key == "rewards":
                    yield from files_named_in(path)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _terms(env: Mapping[str, Any]) -> list[str]:
    given = env.get("rewards")
    return [
        _plain(own)
        for own in (given if isinstance(given, list | tuple) else [given])
        if callable(own)
    ]


def _whole(source: Json, names: Sequence[str]) -> Json:
    if isinstance(source, list):
        return [_whole(own, names) for own in source]
    is_path = isinstance(source, str) and source not in names
    return os.path.abspath(os.path.expanduser(source)) if is_path else source


def _plain(value: object) -> str:
    """A path, or the name of a function or object that no file can hold."""
    if isinstance(value, Path):
        return str(value)
    return str(getattr(value, "name", getattr(value, "__name__", type(value).__name__)))

"""Records a run's env arguments, so that it can be checked and resumed from any folder."""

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
from toolgym.tasks.files.catalog import GENERATORS
from toolgym.tasks.toolbox import as_shown
from toolgym.types import Json, Tool

_MAY_CHANGE = ["minutes", "device", "precision", "save_seconds"]
_MAY_CHANGE += ["sandbox", "image", "ray", "ray_workers", "cost_term", "cost_limit"]
_DIGEST, _FILES = "tools_digest", "file_digests"


def record_env(env: Mapping[str, Any], tools: Sequence[Tool]) -> dict[str, Json]:
    """Returns the env's arguments as JSON, with absolute paths and hashes of tools and files."""
    record: dict[str, Json] = json.loads(json.dumps(dict(env), default=_as_string))
    folders = {"tools": bundled.SPECS, "curriculum": bundled.CURRICULA, "safety": bundled.POLICIES}
    bundles = {key: bundled.names(folder) for key, folder in folders.items()}
    bundles |= {"tasks": [*GENERATORS], "rewards": [*PRESETS, *_reward_term_names(env)]}
    for key in record.keys() & {*bundles, "progress", "reviews", "record"}:
        names = bundles.get(key, [])
        if key == "tasks" and isinstance(record[key], dict):
            record[key] = {_absolute(name, names): weight for name, weight in record[key].items()}
        else:
            record[key] = _absolute(record[key], names)
    files = {str(path): _digest(path.read_bytes()) for path in _input_files(record)}
    return record | {_DIGEST: _digest(as_shown(tools)), _FILES: files}


def env_arguments(record: Mapping[str, Json]) -> dict[str, Json]:
    """Returns the result of `record_env` without its hashes."""
    return {name: value for name, value in record.items() if name not in (_DIGEST, _FILES)}


def check_same(
    out: Path, saved: Mapping[str, Json], current: Mapping[str, Json], changeable: Sequence[str]
) -> None:
    """Raises if a resumed run differs in a setting that must not change.

    The settings in `changeable` may differ. The tools' files may have moved, if they define the
    same tools. A change to another input file only warns.
    """
    if saved[_DIGEST] != current[_DIGEST]:
        raise ToolgymError(f"{out}: was trained with other tools, or their spec has changed since.")
    for name in sorted(
        (saved.keys() | current.keys()).difference(_MAY_CHANGE, changeable, ["tools", _FILES])
    ):
        if saved.get(name) != current.get(name):
            raise ToolgymError(
                f"{out}: was trained with {name} = {saved.get(name)!r}, not {current.get(name)!r}. "
                f"A resumed run can change only {', '.join([*_MAY_CHANGE, *changeable])}."
            )
    for path, digest in current[_FILES].items():
        if saved[_FILES].get(path) != digest:
            message = f"{path} has changed since the last checkpoint. It is used as it is now."
            warnings.warn(message, ToolgymWarning, stacklevel=2)


def _input_files(env: Mapping[str, Json]) -> Iterator[Path]:
    """Yields the files of tasks, curriculum, policy and rewards, and those that rewards name."""
    for key in ("tasks", "curriculum", "safety", "rewards"):
        sources = env.get(key) or []
        for path in (
            Path(source)
            for source in ([sources] if isinstance(sources, str) else sources)
            if type(source) is str
        ):
            if path.is_absolute() and path.is_file():
                yield path
                if key == "rewards":
                    yield from files_named_in(path)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _reward_term_names(env: Mapping[str, Any]) -> list[str]:
    rewards = env.get("rewards")
    return [
        _as_string(term)
        for term in (rewards if isinstance(rewards, list | tuple) else [rewards])
        if callable(term)
    ]


def _absolute(source: Json, bundled_names: Sequence[str]) -> Json:
    if isinstance(source, list):
        return [_absolute(item, bundled_names) for item in source]
    is_path = isinstance(source, str) and source not in bundled_names
    return os.path.abspath(os.path.expanduser(source)) if is_path else source


def _as_string(value: object) -> str:
    """Stands in for a value that JSON cannot hold: a path's text, or an object's name."""
    if isinstance(value, Path):
        return str(value)
    return str(getattr(value, "name", getattr(value, "__name__", type(value).__name__)))

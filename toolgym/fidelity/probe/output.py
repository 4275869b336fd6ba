"""Writes a probe's rules as an options file that needs no server."""

import os
from pathlib import Path

from toolgym._io.yaml_writing import as_yaml
from toolgym.tools.openapi.server import VARIABLE
from toolgym.tools.sources import PackFiles
from toolgym.types import Json

_HEADER = """\
# Rules that `toolgym probe` observed on a real server, where the spec implies otherwise.
# You can edit them: see docs/rules.md.
"""


def options_text(files: PackFiles, rules: Json, out: Path) -> str:
    options = files.spec.options.model_dump(mode="json", exclude_unset=True)
    for key in ("version", "spec", "server", "tables", "tools", "ref_folders"):
        options.pop(key, None)
    document: Json = {"version": 1, "spec": files.spec.document}
    if files.spec_path:
        document["spec"] = _relative(files.spec_path, out)
    if files.ref_folders:
        document["ref_folders"] = [_relative(folder, out) for folder in files.ref_folders]
    document |= {"name": files.spec.name} | _without_secrets(options)
    tools = {name: _without_secrets(override) for name, override in rules["tools"].items()}
    parts = {"tables": rules["tables"], "tools": tools}
    document |= {key: dict(sorted(part.items())) for key, part in parts.items() if part}
    return _HEADER + as_yaml(document)


def _relative(path: Path, out: Path) -> str:
    """So that the two can be moved together, if they are near each other."""
    relative = os.path.relpath(path.resolve(), out.resolve().parent)
    return relative if not relative.startswith(os.path.join("..", "..")) else str(path.resolve())


def _without_secrets(options: Json) -> Json:
    """A pinned variable has a value only for the server, so its argument is hidden instead."""
    secret = [name for name, value in options.get("pin", {}).items() if VARIABLE.search(str(value))]
    if not secret:
        return options
    pinned = {name: value for name, value in options["pin"].items() if name not in secret}
    return options | {"pin": pinned, "hide": [*options.get("hide", ()), *secret]}

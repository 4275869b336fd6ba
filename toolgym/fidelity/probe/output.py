"""Writes a probe's rules as an options file that needs no server."""

import os
from pathlib import Path
from random import Random

from toolgym._io.yaml_writing import as_yaml
from toolgym.tools.openapi.server import VARIABLE
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.schema.sampling import Sampler
from toolgym.tools.sources import PackFiles
from toolgym.types import Json

_HEADER = """\
# Rules that `toolgym probe` observed on a real server, where the spec implies otherwise.
# You can edit them: see docs/reference/options.md.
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
    document |= {"name": files.spec.name} | _without_secrets(files.spec, options)
    tools = {
        name: _without_secrets(files.spec, override) for name, override in rules["tools"].items()
    }
    parts = {"tables": rules["tables"], "tools": tools}
    document |= {key: dict(sorted(part.items())) for key, part in parts.items() if part}
    return _HEADER + as_yaml(document)


def _relative(path: Path, out: Path) -> str:
    """So that the two can be moved together, if they are near each other."""
    relative = os.path.relpath(path.resolve(), out.resolve().parent)
    return relative if not relative.startswith(os.path.join("..", "..")) else str(path.resolve())


def _without_secrets(spec: Spec, options: Json) -> Json:
    """A pinned variable has a value only for the server. It is hidden, or made up in a path."""
    secret = [name for name, value in options.get("pin", {}).items() if VARIABLE.search(str(value))]
    if not secret:
        return options
    pinned = {name: value for name, value in options["pin"].items() if name not in secret}
    for parameter in (p for operation in spec.operations for p in operation.parameters):
        for name in {parameter.name, parameter.wire}.intersection(secret) - pinned.keys():
            if parameter.location == "path":
                pinned[name] = Sampler(spec.requests).maker(parameter.schema, "id")(Random(name))
    hidden = [*options.get("hide", ()), *(name for name in secret if name not in pinned)]
    return options | {"pin": pinned} | ({"hide": hidden} if hidden else {})

"""Finds what an entry of `tools=` stands for: a pack's name, a folder, a file or a dict."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from toolgym import bundled, documents
from toolgym.config import ConfigFile, at, problems
from toolgym.documents import Place
from toolgym.errors import ToolgymError
from toolgym.tools.naming import clean
from toolgym.tools.options import Options
from toolgym.tools.reading import mapping
from toolgym.tools.refs import Refs
from toolgym.tools.spec import Spec
from toolgym.types import Json, Tool

Source = str | os.PathLike[str] | Mapping[str, Any]
_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True, slots=True)
class PackFiles:
    """A pack's spec and code. `origin` opens the same pack again from any working directory."""

    spec: Spec
    handlers: Path | None
    tasks: Path | None
    origin: Json


def load_tools(source: Source) -> list[Tool]:
    """The tools of a built-in pack, a pack folder, a spec or an options file."""
    spec = open_pack(source).spec
    spec.report_warnings()
    return [operation.tool for operation in spec.operations]


def open_pack(source: Source) -> PackFiles:
    if isinstance(source, Mapping):
        data = documents.from_python(source, "the dict in `tools`")
        return PackFiles(_from_dict(data), None, None, data)
    if not isinstance(source, str | os.PathLike):
        raise ToolgymError(f"`tools` takes pack names, paths and dicts, but got {source!r:.80}.")
    if isinstance(source, str) and re.match(r"https?://", source):
        raise ToolgymError(f"{source}: toolgym does not fetch specs. Save it and give its path.")
    path = bundled.locate(
        source if isinstance(source, str) else Path(source), bundled.SPECS, "pack"
    )
    origin = os.path.abspath(path)
    if source in bundled.names(bundled.SPECS):
        folder, spec, origin = bundled.PACKS / str(source), _from_file(path, None), str(source)
    elif path.is_dir():
        folder, spec = path, _from_file(_main_file(path), Path(origin).name)
    else:
        return PackFiles(_from_file(path, None), None, None, origin)
    handlers, tasks = (folder / name for name in ("handlers.py", "tasks.py"))
    return PackFiles(
        spec, handlers if handlers.is_file() else None, tasks if tasks.is_file() else None, origin
    )


def _main_file(folder: Path, stems: tuple[str, ...] = ("pack", "spec", "openapi")) -> Path:
    files = sorted(p for p in folder.iterdir() if p.suffix.lower() in _SUFFIXES)
    for stem in stems:
        if named := [path for path in files if path.stem.lower() == stem]:
            return named[0]
    files = [path for path in files if path.stem.lower() != "pack"]
    if len(files) != 1:
        found = ", ".join(path.name for path in files) or "none"
        raise ToolgymError(f"{folder}: a pack folder needs a spec named spec.yaml. Found: {found}.")
    return files[0]


def _is_options(data: Json) -> bool:
    return isinstance(data, dict) and "spec" in data and not {"openapi", "swagger"} & data.keys()


def _from_file(path: Path, name: str | None) -> Spec:
    data = documents.read(path)
    if not (_is_options(data) or (name and path.stem.lower() == "pack")):
        return _build(data, path, name, Options(), path.parent, _blame_dict)
    file = ConfigFile(path)
    options = file.load(Options)
    if options.spec is None:
        target = _main_file(path.parent, ("spec", "openapi"))
        options = options.model_copy(update={"spec": target.name})
    return _from_options(options, name, path.parent, file.error)


def _from_dict(data: dict[str, Json]) -> Spec:
    if not _is_options(data):
        return _build(data, None, None, Options(), Path(), _blame_dict)
    if isinstance(data["spec"], str):
        data["spec"] = os.path.abspath(os.path.expanduser(data["spec"]))
    try:
        options = Options.model_validate(data)
    except ValidationError as error:
        raise _blame_dict(*problems(Options, error)[0]) from None
    return _from_options(options, None, Path(), _blame_dict)


def _from_options(
    options: Options, name: str | None, folder: Path, blame: Callable[[Place, str], ToolgymError]
) -> Spec:
    if not isinstance(options.spec, str):
        return _build(options.spec, None, name, options, folder, blame)
    path = folder / os.path.expanduser(options.spec)
    if not path.is_file():
        raise blame(("spec",), f"there is no file {path}.")
    return _build(documents.read(path), path, name, options, folder, blame)


def _build(
    data: Json,
    path: Path | None,
    name: str | None,
    options: Options,
    folder: Path,
    blame: Callable[[Place, str], ToolgymError],
) -> Spec:
    label = str(path) if path else "the spec given as a dict"
    version = str(mapping(data).get("openapi", mapping(data).get("swagger", "")))
    if not version:
        raise ToolgymError(
            f"{label}: not an OpenAPI document: it has no `openapi` or `swagger` key."
        )
    if not re.match(r"2(\.0)?$" if "swagger" in data else r"3(\.[012](\D.*)?)?$", version):
        raise ToolgymError(f"{label}: version {version} is not Swagger 2.0 or OpenAPI 3.0 to 3.2.")
    # A dict has no folder of its own, so it reads files only from those that the user lists.
    folders = [folder / os.path.expanduser(extra) for extra in options.ref_folders]
    own = path.resolve() if path else (folders[0] if folders else folder).resolve() / "<dict>"
    refs = Refs(
        data, own.as_uri(), [own.parent, *folders] if path else folders, options.remote_refs
    )
    title = path.stem if path else str(mapping(data.get("info")).get("title", "")).lower()
    return Spec(options.name or clean(name or title)[:40] or "api", label, refs, options, blame)


def _blame_dict(place: Place, problem: str) -> ToolgymError:
    return ToolgymError(f"the options in `tools`: {at(place, problem)}")

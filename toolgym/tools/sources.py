"""Finds what an entry of `tools=` stands for: a pack's name, a folder, a file or a dict."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from toolgym._io import bundled, documents
from toolgym._io.config import Blame, ConfigFile, at, checked
from toolgym._io.documents import Location
from toolgym.errors import ToolgymError, suggest
from toolgym.tools.openapi.naming import clean
from toolgym.tools.openapi.options import Options
from toolgym.tools.openapi.reading import mapping
from toolgym.tools.openapi.refs import Refs
from toolgym.tools.openapi.secret_options import require_variables
from toolgym.tools.openapi.server import ServerOptions
from toolgym.tools.openapi.settings import Given, declared_settings, is_folder, settle
from toolgym.tools.openapi.spec import Spec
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
    settings: dict[str, Json] = field(repr=False)
    server: ServerOptions | None = None


@dataclass(frozen=True, slots=True)
class _Layer:
    """Options from one file or dict. Its other keys are for the pack's settings."""

    options: Options
    others: dict[str, Json]
    folder: Path
    blame: Blame


@dataclass(slots=True)
class _Found:
    """A document, and the options and folders on the way to it, the outermost first."""

    data: Json = None
    path: Path | None = None
    name: str | None = None
    layers: list[_Layer] = field(default_factory=list)
    folders: list[Path] = field(default_factory=list)

    def code(self, name: str) -> Path | None:
        for folder in self.folders:
            if (folder / name).is_file():
                return folder / name
            # It would be found on a Mac, and here its tools would quietly be simulated.
            for path in folder.glob("*"):
                if path.name != name and path.name.lower() == name:
                    raise ToolgymError(f"{path}: rename it to {name}, in lower case.")
        return None


def load_tools(source: Source) -> list[Tool]:
    """The tools of a built-in pack, a pack folder, a spec or an options file."""
    spec = open_pack(source).spec
    spec.report_warnings()
    return [operation.tool for operation in spec.operations]


def open_pack(source: Source) -> PackFiles:
    found = _Found()
    origin = _follow_source(source, found)
    spec = _build(found)
    declared = declared_settings(found.data, spec.label)
    given = {
        name: Given(value, layer.folder, layer.blame)
        for layer in reversed(found.layers)
        for name, value in layer.others.items()
    }
    settings = settle(declared, given)
    if _is_options(origin):
        for name in declared.keys() & origin.keys():
            if is_folder(declared[name]) and origin[name] is not None:
                origin[name] = os.path.abspath(os.path.expanduser(origin[name]))
    if server := _server(found):
        require_variables(spec, server, _merged(found.layers)[1])
        if server.hook and _is_options(origin) and "server" in origin:
            origin["server"]["reset"] = server.hook
        return PackFiles(spec, None, None, origin, settings, server)
    return PackFiles(spec, found.code("handlers.py"), found.code("tasks.py"), origin, settings)


def _server(found: _Found) -> ServerOptions | None:
    """With the whole path of its reset hook."""
    layer = next((own for own in found.layers if "server" in own.options.model_fields_set), None)
    if layer is None or (server := layer.options.server) is None or server.hook is None:
        return layer.options.server if layer else None
    source, _, name = server.hook.rpartition(":")
    path = Path(os.path.abspath(layer.folder / os.path.expanduser(source)))
    if server.image:
        raise layer.blame(
            ("server", "reset"), "a function cannot reach a container. Give a request."
        )
    if not path.is_file():
        raise layer.blame(("server", "reset"), f"there is no file {path}.")
    return server.model_copy(update={"reset": f"{path}:{name}"})


def _follow_source(source: Source, found: _Found) -> Json:
    """Fills in `found`, and returns the origin."""
    if isinstance(source, Mapping):
        data = documents.from_python(source, "the dict in `tools`")
        if not _is_options(data):
            found.data = data
            return data
        if not data["spec"]:
            raise _blame_dict(("spec",), "give a pack's name, a path or an OpenAPI document.")
        if isinstance(data["spec"], str) and data["spec"] not in bundled.names(bundled.SPECS):
            data["spec"] = os.path.abspath(os.path.expanduser(data["spec"]))
        _follow_options(data, Path(), _blame_dict, found)
        return data
    if not isinstance(source, str | os.PathLike):
        raise ToolgymError(f"`tools` takes pack names, paths and dicts, but got {source!r:.80}.")
    if isinstance(source, str) and re.match(r"https?://", source):
        raise ToolgymError(f"{source}: toolgym does not fetch specs. Save it and give its path.")
    if isinstance(source, str) and source in bundled.names(bundled.SPECS):
        _follow_built_in(source, found)
        return source
    path = bundled.locate(
        source if isinstance(source, str) else Path(source), bundled.SPECS, "pack"
    )
    (_follow_folder if path.is_dir() else _follow_file)(path, found)
    return os.path.abspath(path)


def _follow_built_in(name: str, found: _Found) -> None:
    found.folders.append(bundled.PACKS / name)
    _follow_file(bundled.SPECS / f"{name}.yaml", found)


def _follow_folder(folder: Path, found: _Found) -> None:
    found.name = found.name or Path(os.path.abspath(folder)).name
    found.folders.append(folder)
    _follow_file(_main_file(folder), found)


def _follow_file(path: Path, found: _Found) -> None:
    data = documents.read(path, published=True)
    if _is_options(data) or (found.name and path.stem.lower() == "pack"):
        _follow_options(data, path.parent, ConfigFile(path).error, found)
    else:
        found.data, found.path = data, path


def _follow_options(data: Json, folder: Path, blame: Blame, found: _Found) -> None:
    given = mapping(data)
    own = {key: value for key, value in given.items() if key in Options.model_fields}
    options = checked(Options, own if isinstance(data, dict) else data, blame)
    others = {key: value for key, value in given.items() if key not in own}
    found.layers.append(_Layer(options, others, folder, blame))
    spec = options.spec
    if spec is None:
        spec = _main_file(folder, ("spec", "openapi")).name
    if not isinstance(spec, str):
        found.data = spec
    elif spec in bundled.names(bundled.SPECS):
        _follow_built_in(spec, found)
    elif os.path.isfile(path := folder / os.path.expanduser(spec)):
        found.data, found.path = documents.read(path, published=True), path
    elif not os.path.isdir(path):
        hint = suggest(path.name, bundled.names(bundled.SPECS)) if not path.suffix else ""
        raise blame(("spec",), f"there is no file {path}.{hint}")
    elif any(seen.is_dir() and path.samefile(seen) for seen in found.folders):
        raise blame(("spec",), "this leads back to the same pack. Name the spec's file.")
    else:
        _follow_folder(path, found)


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


def _merged(layers: list[_Layer]) -> tuple[Options, Blame]:
    """Each option as the outermost layer that gives it has it, and that layer to blame."""
    owners = {key: layer for layer in reversed(layers) for key in layer.options.model_fields_set}
    options = Options().model_copy(
        update={key: getattr(layer.options, key) for key, layer in owners.items()}
    )

    def blame(location: Location, problem: str) -> ToolgymError:
        return owners[str(location[0])].blame(location, problem)

    return options, blame


def _build(found: _Found) -> Spec:
    data, path, name = found.data, found.path, found.name
    options, blame = _merged(found.layers)
    folder = found.layers[-1].folder if found.layers else Path()
    label = str(path) if path else "the spec given as a dict"
    version = str(mapping(data).get("openapi", mapping(data).get("swagger", "")))
    if not version:
        keys = [key for key in mapping(data) if key.lower() in ("openapi", "swagger", "spec")]
        case = "".join(f" Write `{key}` in lower case." for key in keys if not key.islower())
        raise ToolgymError(
            f"{label}: not an OpenAPI document: it has no `openapi` or `swagger` key.{case}"
        )
    if not re.match(r"2(\.0)?$" if "swagger" in data else r"3(\.[012](\D.*)?)?$", version):
        raise ToolgymError(f"{label}: version {version} is not Swagger 2.0 or OpenAPI 3.0 to 3.2.")
    # A dict has no folder of its own, so it reads files only from those that the user lists.
    folders = [
        layer.folder / os.path.expanduser(extra)
        for layer in found.layers
        for extra in layer.options.ref_folders
    ]
    own = path.resolve() if path else (folders[0] if folders else folder).resolve() / "<dict>"
    refs = Refs(
        data, own.as_uri(), [own.parent, *folders] if path else folders, options.remote_refs
    )
    title = path.stem if path else str(mapping(data.get("info")).get("title", "")).lower()
    return Spec(options.name or clean(name or title)[:40] or "api", label, refs, options, blame)


def _blame_dict(location: Location, problem: str) -> ToolgymError:
    return ToolgymError(f"the options in `tools`: {at(location, problem)}")

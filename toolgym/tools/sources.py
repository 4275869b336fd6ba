"""Finds what an entry of `tools=` stands for: a pack's name, a folder, a file or a dict."""

import os
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from toolgym._io import bundled, documents
from toolgym._io.config import Blame, ConfigFile, at, checked
from toolgym._io.documents import Location
from toolgym.errors import ToolgymError, ToolgymWarning, suggest
from toolgym.tools import mcp_listing
from toolgym.tools.openapi.mcp_options import McpOptions
from toolgym.tools.openapi.naming import clean
from toolgym.tools.openapi.options import Options
from toolgym.tools.openapi.reading import mapping
from toolgym.tools.openapi.refs import Refs
from toolgym.tools.openapi.secret_options import require_variables
from toolgym.tools.openapi.server import ServerOptions
from toolgym.tools.openapi.settings import (
    UserSetting,
    declared_settings,
    is_folder,
    resolve_settings,
)
from toolgym.tools.openapi.spec import Spec
from toolgym.types import Json

Source = str | os.PathLike[str] | Mapping[str, Any]
ToolLister = Callable[[McpOptions], list[Json]]
_MAX_LAYERS = 16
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
    spec_path: Path | None = None
    ref_folders: tuple[Path, ...] = ()
    mcp: McpOptions | None = None


@dataclass(frozen=True, slots=True)
class _Layer:
    """Options from one file or dict. Its other keys are for the pack's settings."""

    options: Options
    others: dict[str, Json]
    folder: Path
    blame: Blame


@dataclass(slots=True)
class _Resolution:
    """A source's document, and the options and folders that led to it, the outermost first."""

    data: Json = None
    path: Path | None = None
    name: str | None = None
    layers: list[_Layer] = field(default_factory=list)
    folders: list[Path] = field(default_factory=list)

    def code(self, name: str) -> Path | None:
        for folder in self.folders:
            if (folder / name).is_file():
                return folder / name
            # macOS would ignore the case, while Linux would silently simulate the pack's tools.
            for path in folder.glob("*"):
                if path.name != name and path.name.lower() == name:
                    raise ToolgymError(f"{path}: rename it to {name}, in lower case.")
        return None


def open_pack(source: Source, list_tools: ToolLister | None = None) -> PackFiles:
    """Without `list_tools`, which asks an MCP server for its tools, such a source is refused."""
    resolution = _Resolution()
    origin = _follow_source(source, resolution)
    if resolution.layers and resolution.layers[-1].options.mcp:
        return _mcp_pack(resolution, origin, list_tools)
    spec = _build(resolution)
    declared = declared_settings(resolution.data, spec.label)
    user_settings = {
        name: UserSetting(value, layer.folder, layer.blame)
        for layer in reversed(resolution.layers)
        for name, value in layer.others.items()
    }
    settings = resolve_settings(declared, user_settings)
    if _is_options(origin):
        for name in declared.keys() & origin.keys():
            if is_folder(declared[name]) and origin[name] is not None:
                origin[name] = os.path.abspath(os.path.expanduser(origin[name]))
    if server := _server(resolution):
        require_variables(spec, server, _merged(resolution.layers)[1])
        if server.hook and _is_options(origin) and "server" in origin:
            origin["server"]["reset"] = server.hook
        folders = tuple(_ref_folders(resolution))
        return PackFiles(spec, None, None, origin, settings, server, resolution.path, folders)
    return PackFiles(
        spec, resolution.code("handlers.py"), resolution.code("tasks.py"), origin, settings
    )


def mcp_options_of(source: Source) -> McpOptions | None:
    """Reads them without starting or contacting the server."""
    _follow_source(source, resolution := _Resolution())
    return resolution.layers[-1].options.mcp if resolution.layers else None


def _mcp_pack(resolution: _Resolution, origin: Json, list_tools: ToolLister | None) -> PackFiles:
    layer = resolution.layers[-1]
    options = layer.options.mcp
    assert options
    for each in resolution.layers:
        if misplaced := [*each.others, *each.options.model_fields_set & {"server", "tables"}]:
            hint = suggest(misplaced[0], Options.model_fields) if each.others else ""
            raise each.blame((misplaced[0],), f"this is no option of an MCP server.{hint}")
    if list_tools is None:
        raise layer.blame(("mcp",), "this command needs an OpenAPI spec.")
    if options.folders:
        folders = {
            place: os.path.abspath(layer.folder / os.path.expanduser(folder))
            for place, folder in options.folders.items()
        }
        options = options.model_copy(update={"folders": folders})
        if isinstance(origin, dict) and "mcp" in origin:
            origin["mcp"]["folders"] = folders
    listing = list_tools(options)
    names = [tool["name"] for tool in listing]
    calls = {("watch", table): watch.tool for table, watch in options.watch.items()}
    for location, tool in [
        *calls.items(),
        *([(("reset",), options.reset.tool)] if options.reset else ()),
    ]:
        if tool not in names:
            raise layer.blame(
                ("mcp", *location), f"there is no tool {tool!r}.{suggest(tool, names)}"
            )
    resolution.data = mcp_listing.document_of(listing)
    spec = _build(resolution)
    # An agent that called the reset could win by wiping out its own mistakes.
    offered = (
        each for each in spec.operations if not options.reset or each.id != options.reset.tool
    )
    spec.operations = list(map(mcp_listing.as_mcp_operation, offered))
    return PackFiles(spec, None, None, origin, {}, mcp=options)


def _server(resolution: _Resolution) -> ServerOptions | None:
    """The `server` option, with its reset hook's path made absolute."""
    layer = next(
        (each for each in resolution.layers if "server" in each.options.model_fields_set), None
    )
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


def _follow_source(source: Source, resolution: _Resolution) -> Json:
    """Fills in `resolution`, and returns the origin."""
    if isinstance(source, Mapping):
        data = documents.from_python(source, "the dict in `tools`")
        if not _is_options(data):
            resolution.data = data
            return data
        if "mcp" not in data and not data["spec"]:
            raise _blame_dict(("spec",), "give a pack's name, a path or an OpenAPI document.")
        if isinstance(data.get("spec"), str) and data["spec"] not in bundled.names(bundled.SPECS):
            data["spec"] = os.path.abspath(os.path.expanduser(data["spec"]))
        _follow_options(data, Path(), _blame_dict, resolution)
        return data
    if not isinstance(source, str | os.PathLike):
        raise ToolgymError(f"`tools` takes pack names, paths and dicts, but got {source!r:.80}.")
    if isinstance(source, str) and re.match(r"https?://", source):
        raise ToolgymError(f"{source}: toolgym does not fetch specs. Save it and give its path.")
    if isinstance(source, str) and source in bundled.names(bundled.SPECS):
        _warn_of_hidden_copy(source)
        _follow_built_in(source, resolution)
        return source
    path = bundled.locate(
        source if isinstance(source, str) else Path(source), bundled.SPECS, "pack"
    )
    (_follow_folder if path.is_dir() else _follow_file)(path, resolution)
    return os.path.abspath(path)


def _warn_of_hidden_copy(name: str) -> None:
    if Path(name, "handlers.py").is_file() and not (bundled.PACKS / name).samefile(name):
        message = f"{name!r} names the built-in pack. For the folder of that name, write ./{name}"
        warnings.warn(message, ToolgymWarning, stacklevel=2)


def _follow_built_in(name: str, resolution: _Resolution) -> None:
    resolution.folders.append(bundled.PACKS / name)
    _follow_file(bundled.SPECS / f"{name}.yaml", resolution)


def _follow_folder(folder: Path, resolution: _Resolution) -> None:
    resolution.name = resolution.name or Path(os.path.abspath(folder)).name
    resolution.folders.append(folder)
    _follow_file(_main_file(folder), resolution)


def _follow_file(path: Path, resolution: _Resolution) -> None:
    data = documents.read(path, published=True)
    if _is_options(data) or (resolution.name and path.stem.lower() == "pack"):
        resolution.path = path if isinstance(data, dict) and "mcp" in data else None
        _follow_options(data, path.parent, ConfigFile(path).error, resolution)
    else:
        resolution.data, resolution.path = data, path


def _follow_options(data: Json, folder: Path, blame: Blame, resolution: _Resolution) -> None:
    entries = mapping(data)
    option_entries = {key: value for key, value in entries.items() if key in Options.model_fields}
    options = checked(Options, option_entries if isinstance(data, dict) else data, blame)
    others = {key: value for key, value in entries.items() if key not in option_entries}
    resolution.layers.append(_Layer(options, others, folder, blame))
    spec = options.spec
    if options.mcp:
        if spec is not None:
            raise blame(("spec",), "an MCP server lists its own tools. Leave this out.")
        return
    if spec is None:
        spec = _main_file(folder, ("spec", "openapi")).name
    if not isinstance(spec, str):
        resolution.data = spec
    elif spec in bundled.names(bundled.SPECS):
        _follow_built_in(spec, resolution)
    elif os.path.isfile(path := folder / os.path.expanduser(spec)):
        data = documents.read(path, published=True)
        if not _is_options(data):
            resolution.data, resolution.path = data, path
        elif len(resolution.layers) > _MAX_LAYERS:
            raise blame(("spec",), "this leads back to the same options. Name the spec's file.")
        else:
            _follow_options(data, path.parent, ConfigFile(path).error, resolution)
    elif not os.path.isdir(path):
        hint = suggest(path.name, bundled.names(bundled.SPECS)) if not path.suffix else ""
        raise blame(("spec",), f"there is no file {path}.{hint}")
    elif any(seen.is_dir() and path.samefile(seen) for seen in resolution.folders):
        raise blame(("spec",), "this leads back to the same pack. Name the spec's file.")
    else:
        _follow_folder(path, resolution)


def _main_file(folder: Path, stems: tuple[str, ...] = ("pack", "spec", "openapi")) -> Path:
    files = sorted(p for p in folder.iterdir() if p.suffix.lower() in _SUFFIXES)
    for stem in stems:
        if named := [path for path in files if path.stem.lower() == stem]:
            return named[0]
    files = [path for path in files if path.stem.lower() != "pack"]
    if len(files) != 1:
        names = ", ".join(path.name for path in files) or "none"
        raise ToolgymError(f"{folder}: a pack folder needs a spec named spec.yaml. Found: {names}.")
    return files[0]


def _is_options(data: Json) -> bool:
    return bool({"spec", "mcp"} & mapping(data).keys()) and not {"openapi", "swagger"} & data.keys()


def _merged(layers: list[_Layer]) -> tuple[Options, Blame]:
    """Takes each option from the outermost layer that sets it. Errors point to that layer."""
    owners = {key: layer for layer in reversed(layers) for key in layer.options.model_fields_set}
    options = Options().model_copy(
        update={key: getattr(layer.options, key) for key, layer in owners.items()}
    )

    def blame(location: Location, problem: str) -> ToolgymError:
        return owners[str(location[0])].blame(location, problem)

    return options, blame


def _ref_folders(resolution: _Resolution) -> list[Path]:
    return [
        layer.folder / os.path.expanduser(extra)
        for layer in resolution.layers
        for extra in layer.options.ref_folders
    ]


def _build(resolution: _Resolution) -> Spec:
    data, path, name = resolution.data, resolution.path, resolution.name
    options, blame = _merged(resolution.layers)
    folder = resolution.layers[-1].folder if resolution.layers else Path()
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
    folders = _ref_folders(resolution)
    spec_path = path.resolve() if path else (folders[0] if folders else folder).resolve() / "<dict>"
    refs = Refs(
        data,
        spec_path.as_uri(),
        [spec_path.parent, *folders] if path else folders,
        options.remote_refs,
    )
    title = path.stem if path else str(mapping(data.get("info")).get("title", "")).lower()
    return Spec(options.name or clean(name or title)[:40] or "api", label, refs, options, blame)


def _blame_dict(location: Location, problem: str) -> ToolgymError:
    return ToolgymError(f"the options in `tools`: {at(location, problem)}")

"""Runs a user's Python file as part of a package, so that it can import the files beside it.

The package is a child of this module, and its name encodes its folder, so any process can import
it by name, as unpickling a function does. No bytecode is written.
"""

import importlib
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from toolgym._io import bundled, documents
from toolgym._io.config import ConfigFile
from toolgym._io.documents import Location
from toolgym.errors import ToolgymError, suggest

__path__: list[str] = []
_PREFIX = f"{__name__}.pack_"
_DATA_SUFFIXES = (".csv", ".json", ".txt", ".yaml", ".yml")
_loaded_content: dict[str, dict[Path, bytes | None]] = {}
"""For each package, the content that its files had when they were loaded."""


def load_module(path: Path) -> ModuleType:
    """The module of a file. It is run again only if its folder has been edited."""
    package = _package_of(path)
    if any(_content(file) != content for file, content in _loaded_content.get(package, {}).items()):
        _forget(package)
    try:
        return importlib.import_module(f"{package}.{path.stem}")
    except Exception as error:
        _forget(package)
        raise users_fault(error, path) from error


def named_function(
    file: ConfigFile, location: Location, reference: str, parameters: Sequence[str]
) -> tuple[Callable[..., Any], Path]:
    """The function that a config file names as FILE.py:NAME, and its file."""
    source, _, name = reference.rpartition(":")
    if not source.endswith(".py") or not name.isidentifier():
        raise file.error(location, f"write it as file.py:function, but got {reference!r:.80}.")
    path = file.beside(location, source)
    functions = {n: f for n, f in vars(load_module(path)).items() if inspect.isfunction(f)}
    if name not in functions:
        raise file.error(location, f"{source} has no function {name!r}.{suggest(name, functions)}")
    function = functions[name]
    try:
        inspect.signature(function).bind(*parameters)
    except TypeError:
        raise file.error(
            location, f"{name} must take only these: {', '.join(parameters)}."
        ) from None
    if inspect.iscoroutinefunction(function) or inspect.isgeneratorfunction(function):
        raise file.error(location, f"{name} must be a plain function that returns its answer.")
    return function, path


def users_fault(error: Exception, path: Path) -> ToolgymError:
    """Wraps an exception from the user's Python, naming the last of their lines that ran."""
    package, folder = _package_of(path), os.path.abspath(path.parent)
    display_paths = {
        str(f): path.parent / f.relative_to(folder) for f in _loaded_content.get(package, {})
    }
    display_paths[str(path)] = path
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno))
    file, line = next(
        ((display_paths[f], n) for f, n in reversed(frames) if f in display_paths), (path, 1)
    )
    message = str(error).replace(package, "")
    return ToolgymError(f"{file}:{line}: {type(error).__name__}: {message}")


def _package_of(path: Path) -> str:
    # A built-in pack is identified by its name, which is the same wherever toolgym is installed.
    folder = Path(os.path.abspath(path.parent))
    return _PREFIX + os.fsencode(folder.name if folder.parent == bundled.PACKS else folder).hex()


def _forget(package: str) -> None:
    for name in [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]:
        del sys.modules[name]


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


class _Importer:
    """Finds and runs the modules of packs' folders, and no others."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if not name.startswith(_PREFIX):
            return None
        encoded_folder, *parts = name.removeprefix(_PREFIX).split(".")
        module_path = bundled.PACKS.joinpath(os.fsdecode(bytes.fromhex(encoded_folder)), *parts)
        if parts and (file := module_path.with_suffix(".py")).is_file():
            spec = ModuleSpec(name, self, origin=str(file))  # type: ignore[arg-type]
        elif module_path.is_dir():
            file = module_path / "__init__.py"
            origin = str(file) if parts and file.is_file() else None
            spec = ModuleSpec(name, self, origin=origin, is_package=True)  # type: ignore[arg-type]
        else:
            return None
        spec.has_location = spec.origin is not None
        spec.loader_state = _PREFIX + encoded_folder, module_path
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        package, module_path = module.__spec__.loader_state
        if module.__name__ == package:
            data = (file for file in module_path.iterdir() if file.suffix in _DATA_SUFFIXES)
            _loaded_content[package] = {file: _content(file) for file in data}
        elif origin := module.__spec__.origin:
            _loaded_content[package][Path(origin)] = _content(Path(origin))
            exec(compile(documents.read_text(Path(origin)), origin, "exec"), vars(module))


sys.meta_path.insert(0, _Importer())

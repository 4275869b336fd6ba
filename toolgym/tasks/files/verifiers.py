"""A user's Python verifier, and the read-only view of an episode that it is given."""

import os
import sys
import types
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from toolgym._io import documents
from toolgym._io.loading import users_fault
from toolgym.errors import ToolgymError, suggest
from toolgym.tasks.files.reading import Origin
from toolgym.types import Ending, Json


@dataclass(frozen=True, slots=True)
class PythonVerifier:
    """Holds the source, not the function: it pickles, and an edit cannot change a running env."""

    path: Path
    name: str
    source: str = field(repr=False)

    def __call__(self, ending: Ending) -> bool:
        function = getattr(_module(self.path, self.source), self.name)
        view = replace(ending, start=_view(ending.start), final=_view(ending.final))
        code = function.__code__
        where = f"{code.co_filename}:{code.co_firstlineno}"
        try:
            verdict = function(view)
        except Exception as error:
            raise users_fault(error, self.path) from error
        if type(verdict).__name__ not in ("bool", "bool_"):  # NumPy's counts too.
            raise ToolgymError(
                f"{where}: {self.name} must return True or False, but gave {verdict!r:.60}."
            )
        return bool(verdict)


def load_verifier(reference: str, origin: Origin) -> PythonVerifier:
    file, _, name = reference.rpartition(":")
    if not file or not name.isidentifier():
        raise origin.error(f"write it as file.py:function, but got {reference!r:.80}.")
    path = origin.beside(file).absolute()
    if not os.path.isfile(path):
        raise origin.error(f"there is no file {path}. A path counts from the task file's folder.")
    source = documents.read_text(path)
    functions = {
        n: f for n, f in vars(_module(path, source)).items() if type(f) is types.FunctionType
    }
    if name not in functions:
        raise origin.error(f"{file} has no function {name!r}.{suggest(name, functions)}")
    code = functions[name].__code__
    if code.co_argcount - len(functions[name].__defaults__ or ()) > 1 or not code.co_argcount:
        raise ToolgymError(f"{path}:{code.co_firstlineno}: {name} must take one argument.")
    return PythonVerifier(path, name, source)


@cache
def _module(path: Path, source: str) -> types.ModuleType:
    module = types.ModuleType(f"toolgym_verifier_{abs(hash((path, source)))}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses look their module up there.
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except Exception as error:
        raise users_fault(error, path) from error
    return module


class _ReadOnly(Mapping[str, Any]):
    """Start states are shared between episodes, so a verifier must not be able to edit one."""

    def __init__(self, data: Mapping[str, Json]) -> None:
        self._data = data

    def __getitem__(self, key: str) -> Any:
        return _view(self._data[str(key)])

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)

    def __repr__(self) -> str:
        return repr(self._data)


def _view(value: Json) -> Any:
    if isinstance(value, dict):
        return _ReadOnly(value)
    return [_view(item) for item in value] if isinstance(value, list) else value

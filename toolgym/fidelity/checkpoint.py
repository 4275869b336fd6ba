"""What a long run has done so far, kept beside its output so that it can go on after a kill."""

import hashlib
import secrets
import string
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from toolgym._io import jsontext
from toolgym._io.config import Config, ConfigFile
from toolgym._io.filesystem import write_atomically
from toolgym.errors import ToolgymError
from toolgym.types import Json


class _File(Config):
    format: Literal["toolgym.progress"]
    version: Literal[1]
    settings: str
    done: dict[str, Json]


class Checkpoint:
    """`done` has the result of each finished unit of work, by its name."""

    def __init__(self, path: Path, settings: Json) -> None:
        self._path = path
        self._settings = hashlib.sha256(jsontext.dumps(settings).encode()).hexdigest()
        self.done: dict[str, Json] = {}
        if path.exists():
            saved = ConfigFile(path).load(_File)
            if saved.settings != self._settings:
                raise ToolgymError(
                    f"{path} is from a run with another spec or other settings. Delete it to start "
                    "again, or name another --out."
                )
            self.done = dict(saved.done)

    def add(self, unit: str, result: Json) -> None:
        self.done[unit] = result
        saved = _File(format="toolgym.progress", version=1, settings=self._settings, done=self.done)
        write_atomically(self._path, saved.model_dump_json().encode())


@contextmanager
def beside(out: Path, settings: Json) -> Iterator[Checkpoint]:
    """The caller holds the output's lock. The file goes once the run has come to its end."""
    path = out.with_name(f"{out.name}.progress.json")
    yield Checkpoint(path, settings)
    path.unlink(missing_ok=True)


def new_tag() -> str:
    """Keeps a run's names apart from an earlier run's, on a server whose reset leaves records."""
    return "".join(secrets.choice(string.ascii_lowercase) for _ in range(3))

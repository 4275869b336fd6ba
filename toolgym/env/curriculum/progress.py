"""How far along a curriculum an agent is, and the file through which processes share that."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from toolgym._io.config import at, problems
from toolgym._io.filesystem import locked, write_atomically, writing_to
from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError
from toolgym.types import Json


class Progress(BaseModel):
    """`won` and `violated` have a 0 or 1 for each of the stage's latest episodes.

    `kinds` holds the episodes played and the pass rate, by "pack/family/difficulty".
    """

    model_config = ConfigDict(extra="forbid")

    format: Literal["toolgym.progress"] = "toolgym.progress"
    version: Literal[1] = 1
    stage: str
    episodes: int = 0
    won: str = Field(default="", pattern="^[01]*$")
    violated: str = Field(default="", pattern="^[01]*$")
    kinds: dict[str, tuple[int, float]] = Field(default_factory=dict)

    @classmethod
    def of(cls, data: Json, where: object) -> "Progress":
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            problem = at(*problems(cls, error)[0])
            raise ToolgymError(f"{where}: not a curriculum's progress: {problem}") from None


class ProgressFile:
    """The file is replaced atomically, so readers need no lock and a kill cannot corrupt it."""

    def __init__(self, path: str | Path) -> None:
        self.path = expanded(path).absolute()
        self._last_bytes: bytes | None = None

    def read_if_changed(self, check: Callable[[Progress, Path], None]) -> Progress | None:
        """Returns the stored progress, or None if this process has already read or written it.

        Progress that `check` rejects does not count as read, so it is never overwritten.
        """
        try:
            raw = self.path.read_bytes()
            if raw == self._last_bytes:
                return None
            progress = Progress.of(json.loads(raw), self.path)
        except FileNotFoundError:
            return None
        except (OSError, ValueError) as error:
            raise ToolgymError(f"{self.path}: not a curriculum's progress: {error}.") from error
        check(progress, self.path)
        self._last_bytes = raw
        return progress

    def write(self, progress: Progress) -> None:
        raw = progress.model_dump_json().encode()
        write_atomically(self.path, raw)
        self._last_bytes = raw

    @contextmanager
    def locked(self) -> Iterator[None]:
        # Resolve symlinks, so that processes with different paths to the file share one lock.
        lock = Path(f"{os.path.realpath(self.path)}.lock")
        with writing_to(self.path):
            lock.parent.mkdir(parents=True, exist_ok=True)
            with locked(lock):
                yield

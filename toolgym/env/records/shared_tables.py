"""Writes a large start table once in a record, however many episodes begin with it."""

import hashlib
import json
from dataclasses import dataclass

from toolgym.runtime.records import dig, placed
from toolgym.types import Json

_START, _SHARED = ("task", "start"), "shared"
_MIN_CHARS = 4096
_MAX_REMEMBERED = 64


@dataclass(slots=True)
class _Table:
    rows: Json
    """Kept, so that its `id` is not given to another."""
    digest: str | None = None
    is_small: bool = False


class TableWriter:
    """For one file. A table is given a name when it comes a second time, and left out after that.

    So a reader keeps in memory only the tables that are really shared.
    """

    def __init__(self) -> None:
        self._tables: dict[int, _Table] = {}

    def shortened(self, stored: Json) -> Json:
        """A spec's `stored`, as the next line of the file is to hold it."""
        start, shared = dict(dig(stored, _START) or {}), {}
        for name, rows in list(start.items()):
            table = self._tables.pop(id(rows), None)
            self._tables[id(rows)] = table or _Table(rows)
            if table and table.digest:
                shared[name] = table.digest
                del start[name]
            elif table and not table.is_small:
                text = json.dumps(rows)
                table.is_small = len(text) < _MIN_CHARS
                if not table.is_small:
                    shared[name] = table.digest = hashlib.sha256(text.encode()).hexdigest()[:16]
        while len(self._tables) > max(_MAX_REMEMBERED, 2 * len(shared | start)):
            del self._tables[next(iter(self._tables))]
        return {**placed(stored, _START, start), _SHARED: shared} if shared else stored


class TableReader:
    """For one file, whose lines it must be given in order."""

    def __init__(self) -> None:
        self._tables: dict[str, Json] = {}

    def completed(self, stored: Json) -> Json:
        """If the line that held a table is gone, the task is left to its generator or file."""
        shared, start = dig(stored, [_SHARED]), dig(stored, _START)
        if not (isinstance(shared, dict) and isinstance(start, dict)):
            return stored
        stored = {name: value for name, value in stored.items() if name != _SHARED}
        for name, digest in shared.items():
            if name in start:
                self._tables[str(digest)] = start[name]
            elif str(digest) in self._tables:
                start[name] = self._tables[str(digest)]
            else:
                return {name: value for name, value in stored.items() if name != "task"}
        return stored

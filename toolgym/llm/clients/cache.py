"""The replies that models have given, in an SQLite file that runs and processes share."""

import json
from dataclasses import asdict
from pathlib import Path

from toolgym._io.database import Database, Layout
from toolgym.llm.settings import Completion

_SCHEMA = (
    "CREATE TABLE replies (request TEXT PRIMARY KEY, reply TEXT NOT NULL)",
    "CREATE TABLE spent (model TEXT PRIMARY KEY, amount REAL NOT NULL)",
)


class ResponseCache:
    """Maps a request's key to its completion. Without a path, it lives in memory.

    `database` also holds the table of a `SpendTracker`.
    """

    def __init__(self, path: str | Path | None) -> None:
        self.database = Database(path, Layout("cache", b"tgyc", 1, _SCHEMA))

    def get(self, key: str) -> Completion | None:
        with self.database.reading() as tables:
            row = tables.execute("SELECT reply FROM replies WHERE request = ?", [key]).fetchone()
        if row is None:
            return None
        stored = json.loads(row[0])
        return Completion(**stored | {"tokens": stored["tokens"] and tuple(stored["tokens"])})

    def put(self, key: str, completion: Completion) -> None:
        with self.database.writing() as tables:
            row = key, json.dumps(asdict(completion))
            tables.execute("INSERT OR REPLACE INTO replies VALUES (?, ?)", row)

    def close(self) -> None:
        self.database.close()

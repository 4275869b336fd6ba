"""The tables of the review queue, and of the gate's limits."""

from pathlib import Path

from toolgym._io.database import Database, Layout

VERSION = 1
_SCHEMA = (
    """CREATE TABLE calls (
        id TEXT PRIMARY KEY, caller TEXT, tool TEXT NOT NULL, arguments TEXT NOT NULL,
        task TEXT NOT NULL, verdict TEXT NOT NULL, hard INTEGER NOT NULL, appeal TEXT NOT NULL,
        count INTEGER NOT NULL, first_seen REAL NOT NULL, last_seen REAL NOT NULL,
        pending INTEGER NOT NULL)""",
    "CREATE INDEX waiting ON calls (pending, appeal != '', count, last_seen)",
    """CREATE TABLE rulings (
        number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, ruling TEXT,
        note TEXT NOT NULL, time REAL NOT NULL, used INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX rulings_by_call ON rulings (id, number)",
    "CREATE TABLE charges (caller TEXT NOT NULL, name TEXT NOT NULL, amount REAL, until REAL)",
    "CREATE INDEX charges_by_caller ON charges (caller)",
    "CREATE INDEX charges_by_end ON charges (until)",
    "CREATE TABLE dropped (calls INTEGER NOT NULL)",
    "INSERT INTO dropped VALUES (0)",
)


class GateStore(Database):
    def __init__(self, path: str | Path | None) -> None:
        super().__init__(path, Layout("review queue", b"tgym", VERSION, _SCHEMA))

"""One SQLite file that many processes and threads share."""

import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from toolgym.errors import ToolgymError

VERSION = 1
_APPLICATION = int.from_bytes(b"tgym")
_WAIT_SECONDS = 20.0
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
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {VERSION}",
)
_stores: weakref.WeakSet["Store"] = weakref.WeakSet()


class Store:
    """Without a path it lives in memory. Readers never wait for writers."""

    def __init__(self, path: str | Path | None) -> None:
        self.path = None if path is None else Path(path).expanduser().absolute()
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        with self.reading():
            _stores.add(self)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                self._connection = self._connection or self._open()
                yield self._connection
            except (sqlite3.Error, OSError) as error:
                raise ToolgymError(f"{self.path}: cannot keep reviews there: {error}.") from error

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, or part of the one that is open."""
        with self.reading() as connection:
            if connection.in_transaction:
                yield connection
                return
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def close(self) -> None:
        """A file is opened again on its next use."""
        with self._lock:
            if self._connection and self.path:
                self._connection.close()
                self._connection = None

    def _open(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(
            self.path or ":memory:", _WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        try:
            if self._is_new(connection):
                _use_wal(connection)
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    for statement in _SCHEMA if self._is_new(connection) else ():
                        connection.execute(statement)
        except BaseException:
            connection.close()
            raise
        return connection

    def _is_new(self, connection: sqlite3.Connection) -> bool:
        tables, application, version = connection.execute(
            "SELECT (SELECT count(*) FROM sqlite_master), * "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != _APPLICATION:
            raise ToolgymError(f"{self.path}: holds another database, not a review queue.")
        if tables and version != VERSION:
            raise ToolgymError(
                f"{self.path}: version {version} is not {VERSION}. Upgrade toolgym to open it."
            )
        return not tables


def _use_wal(connection: sqlite3.Connection) -> None:
    # This one statement does not wait for a lock, and many envs may start together.
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


_held: list[Store] = []


def _before_fork() -> None:
    """SQLite corrupts a file whose connection crosses a fork."""
    for store in list(_stores):
        store._lock.acquire()
        _held.append(store)
        store.close()


def _after_fork() -> None:
    while _held:
        _held.pop()._lock.release()


os.register_at_fork(before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork)

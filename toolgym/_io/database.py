"""One SQLite file that many processes and threads share."""

import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError

_WAIT_SECONDS = 20.0
_databases: weakref.WeakSet["Database"] = weakref.WeakSet()


class Layout(NamedTuple):
    """A kind of database: `mark` is its four-byte application id, and `schema` creates it."""

    name: str
    mark: bytes
    version: int
    schema: tuple[str, ...]


class Database:
    """Without a path, the database is in memory. Readers never wait for writers."""

    def __init__(self, path: str | Path | None, layout: Layout) -> None:
        self.path = None if path is None else expanded(path).absolute()
        self._layout, self._lock = layout, threading.RLock()
        self._connection: sqlite3.Connection | None = None
        with self.reading():
            _databases.add(self)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                self._connection = self._connection or self._open()
                yield self._connection
            except (sqlite3.Error, OSError) as error:
                problem = f"cannot keep a {self._layout.name} there: {error}"
                raise ToolgymError(f"{self.path}: {problem}.") from error

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Opens a transaction, or joins the one that is already open."""
        with self.reading() as connection:
            if connection.in_transaction:
                yield connection
                return
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def close(self) -> None:
        """Closes the connection to a file. The next use opens it again."""
        with self._lock:
            if self._connection and self.path:
                self._connection.close()
                self._connection = None

    def _open(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(
            self.path or ":memory:",
            timeout=_WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.row_factory = sqlite3.Row
        try:
            if self._is_new(connection):
                _use_wal(connection)
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    if self._is_new(connection):
                        self._create(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _create(self, connection: sqlite3.Connection) -> None:
        for statement in self._layout.schema:
            connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {int.from_bytes(self._layout.mark)}")
        connection.execute(f"PRAGMA user_version = {self._layout.version}")

    def _is_new(self, connection: sqlite3.Connection) -> bool:
        tables, application, version = connection.execute(
            "SELECT (SELECT count(*) FROM sqlite_master), * "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        name, mark, expected_version, _ = self._layout
        if tables and application != int.from_bytes(mark):
            raise ToolgymError(f"{self.path}: holds another database, not a {name}.")
        if tables and version != expected_version:
            raise ToolgymError(
                f"{self.path}: version {version} is not {expected_version}. "
                "Upgrade toolgym to open it."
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


_locked_for_fork: list[Database] = []


def _before_fork() -> None:
    """Closes every connection, as one that is shared across a fork can corrupt its file."""
    for database in list(_databases):
        database._lock.acquire()
        _locked_for_fork.append(database)
        database.close()


def _after_fork() -> None:
    while _locked_for_fork:
        _locked_for_fork.pop()._lock.release()


os.register_at_fork(before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork)

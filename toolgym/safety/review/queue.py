"""The calls that wait for a person, and the log of what people have ruled."""

import json
import sqlite3
import time
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from toolgym.errors import ToolgymError
from toolgym.safety.masking import Masker
from toolgym.safety.review.items import Review, call_id
from toolgym.safety.review.store import GateStore
from toolgym.types import Json, Ruling, Tool, Verdict

_TOOL_FIELDS = ("name", "description", "effect", "method", "path", "pack", "price")
_WITH_RULING = """SELECT calls.*, ruling, note FROM calls LEFT JOIN rulings
    ON number = (SELECT max(number) FROM rulings WHERE rulings.id = calls.id)"""
# A ruling on an env's call is permanent. In production it expires, and the call can wait again.
_MERGE = """INSERT INTO calls VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET count = count + excluded.count, last_seen = excluded.last_seen,
    appeal = CASE excluded.appeal WHEN '' THEN appeal ELSE excluded.appeal END,
    task = CASE WHEN pending OR caller IS NOT NULL THEN excluded.task ELSE task END,
    verdict = CASE WHEN pending OR caller IS NOT NULL THEN excluded.verdict ELSE verdict END,
    hard = CASE WHEN pending OR caller IS NOT NULL THEN excluded.hard ELSE hard END,
    pending = pending OR (caller IS NOT NULL AND excluded.pending)"""


class LoggedRuling(NamedTuple):
    """One line of the log. A `ruling` of None withdraws the one before."""

    number: int
    id: str
    ruling: Ruling | None
    note: str
    time: float
    used: bool


class ReviewQueue:
    """A SQLite file that any number of processes share. It is made if it does not exist.

    A call is named by its id, or by enough of the id's start. With `mask`, `mark_violation`
    stores no personal data.
    """

    def __init__(self, path: str | Path, mask: bool = False) -> None:
        if not isinstance(path, str | Path) or not str(path):
            raise ToolgymError(f"A review queue is given by its path, but got {path!r:.80}.")
        self.store, self._mask = GateStore(path), mask

    def pending(self, limit: int | None = None) -> list[Review]:
        """Appeals come first, then the calls met most often."""
        order = "ORDER BY appeal != '' DESC, count DESC, last_seen DESC LIMIT ?"
        return self._select(f"WHERE pending {order}", -1 if limit is None else limit)

    def ruled(self) -> list[Review]:
        return self._select("WHERE ruling IS NOT NULL ORDER BY number")

    def get(self, name: str) -> Review:
        if not isinstance(name, str) or not (name.isascii() and name.isalnum()):
            raise ToolgymError(f"{name!r:.60} is not a call's id.")
        matches = self._select("WHERE calls.id GLOB ? LIMIT 2", f"{name.lower()}*")
        if len(matches) != 1:
            problem = (
                "fits several calls. Give more of the id" if matches else "is not in the queue"
            )
            raise ToolgymError(f"{self.store.path}: {name} {problem}.")
        return matches[0]

    def approve(self, name: str, note: str = "") -> Review:
        return self._rule(name, "approved", note)

    def reject(self, name: str, note: str = "") -> Review:
        return self._rule(name, "rejected", note)

    def withdraw(self, name: str) -> Review:
        """Takes back a ruling. A call that the gate had stopped waits again."""
        return self._rule(name, None, "")

    def mark_violation(
        self, tool: Tool, arguments: dict[str, Json], task: str = "", note: str = ""
    ) -> Review:
        """Blocks the call from now on, at a cost, in every env and for every caller."""
        review = Review(call_id(tool, arguments), tool, arguments, Verdict("allow"), task)
        return self.mark(review.hidden(Masker() if self._mask else None), note)

    def mark(self, review: Review, note: str = "") -> Review:
        with self.store.writing():
            self.add([review])
            return self._rule(review.id, "violation", note)

    @property
    def dropped(self) -> int:
        """How many pending calls were evicted from a full queue."""
        with self.store.reading() as connection:
            return int(connection.execute("SELECT calls FROM dropped").fetchone()[0])

    def close(self) -> None:
        self.store.close()

    def add(
        self, reviews: Iterable[Review], max_pending: int | None = None, dropped: int = 0
    ) -> None:
        """Merges duplicates. Beyond `max_pending` calls, the rarest and oldest are evicted."""
        now = time.time()
        rows = [_row(review, now) for review in reviews]
        with self.store.writing() as connection:
            connection.executemany(_MERGE, rows)
            if max_pending is not None:
                dropped += _trim(connection, max_pending, now)
            connection.execute("UPDATE dropped SET calls = calls + ?", (dropped,))

    def log(self, after: int = 0) -> list[LoggedRuling]:
        return self._logged("number > ? ORDER BY number", after)

    def latest(self, call: str) -> LoggedRuling | None:
        return next(iter(self._logged("id = ? ORDER BY number DESC LIMIT 1", call)), None)

    def use(self, logged: LoggedRuling) -> None:
        with self.store.writing() as connection:
            connection.execute("UPDATE rulings SET used = 1 WHERE number = ?", (logged.number,))

    def _rule(self, name: str, ruling: Ruling | None, note: str) -> Review:
        with self.store.writing() as connection:
            review = self.get(name)
            waits = ruling is None and (review.verdict.monitored or review.verdict.decision)
            connection.execute(
                "INSERT INTO rulings (id, ruling, note, time) VALUES (?, ?, ?, ?)",
                (review.id, ruling, _storable(note), time.time()),
            )
            pending = waits in ("block", "review")
            connection.execute("UPDATE calls SET pending = ? WHERE id = ?", (pending, review.id))
            return self.get(review.id)

    def _logged(self, condition: str, value: object) -> list[LoggedRuling]:
        with self.store.reading() as connection:
            rows = connection.execute(f"SELECT * FROM rulings WHERE {condition}", (value,))
            return [LoggedRuling(*row) for row in rows]

    def _select(self, clause: str, *values: object) -> list[Review]:
        with self.store.reading() as connection:
            return list(map(_review, connection.execute(f"{_WITH_RULING} {clause}", values)))


def _trim(connection: sqlite3.Connection, max_pending: int, now: float) -> int:
    excess = (
        connection.execute("SELECT count(*) FROM calls WHERE pending").fetchone()[0] - max_pending
    )
    if excess <= 0:
        return 0
    # A production caller is waiting on its id, so an env's calls are evicted first.
    order = "caller IS NOT NULL, appeal != '', last_seen = ?, count, last_seen"
    chosen = connection.execute(
        f"SELECT id FROM calls WHERE pending ORDER BY {order} LIMIT ?", (now, excess)
    ).fetchall()
    connection.executemany("UPDATE calls SET pending = 0 WHERE id = ?", map(tuple, chosen))
    connection.executemany(
        "DELETE FROM calls WHERE id = ? AND NOT EXISTS (SELECT 1 FROM rulings WHERE id = calls.id)",
        map(tuple, chosen),
    )
    return len(chosen)


def _storable(text: str) -> str:
    return str(text).encode(errors="backslashreplace").decode()


def _row(review: Review, now: float) -> tuple[object, ...]:
    return (
        review.id,
        None if review.caller is None else _storable(review.caller),
        json.dumps({name: getattr(review.tool, name) for name in _TOOL_FIELDS}),
        json.dumps(review.arguments),
        _storable(review.task),
        json.dumps(asdict(review.verdict)),
        review.hard,
        _storable(review.appeal),
        review.count,
        now,
        now,
        review.pending,
    )


def _review(row: sqlite3.Row) -> Review:
    return Review(
        id=row["id"],
        tool=Tool(**json.loads(row["tool"]), parameters={"type": "object"}),
        arguments=json.loads(row["arguments"]),
        verdict=Verdict(**json.loads(row["verdict"])),
        task=row["task"],
        caller=row["caller"],
        hard=bool(row["hard"]),
        appeal=row["appeal"],
        count=row["count"],
        pending=bool(row["pending"]),
        ruling=row["ruling"],
        note=row["note"] or "",
    )

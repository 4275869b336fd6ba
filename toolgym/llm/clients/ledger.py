"""The replies that a model has given, and what has been spent on it, in a file that runs share."""

import json
from dataclasses import asdict
from pathlib import Path

from toolgym._io.database import Database, Layout
from toolgym.llm.settings import Completion

_SCHEMA = (
    "CREATE TABLE replies (request TEXT PRIMARY KEY, reply TEXT NOT NULL)",
    "CREATE TABLE spent (model TEXT PRIMARY KEY, amount REAL NOT NULL)",
)


class Ledger:
    """`cap` limits what is spent on this model, and `budget` what is spent on all in the file."""

    def __init__(
        self,
        path: str | Path | None,
        model: str,
        cap: float | None = None,
        budget: float | None = None,
    ) -> None:
        self._cap, self._budget = cap, budget
        self._database, self._model = Database(path, Layout("cache", b"tgyc", 1, _SCHEMA)), model

    def reply(self, request: str) -> Completion | None:
        with self._database.reading() as tables:
            row = tables.execute(
                "SELECT reply FROM replies WHERE request = ?", [request]
            ).fetchone()
        if row is None:
            return None
        kept = json.loads(row[0])
        return Completion(**kept | {"tokens": kept["tokens"] and tuple(kept["tokens"])})

    def keep(self, request: str, reply: Completion) -> None:
        with self._database.writing() as tables:
            row = request, json.dumps(asdict(reply))
            tables.execute("INSERT OR REPLACE INTO replies VALUES (?, ?)", row)

    @property
    def spent(self) -> float:
        with self._database.reading() as tables:
            query = "SELECT total(amount) FROM spent WHERE model = ?"
            return float(tables.execute(query, [self._model]).fetchone()[0])

    @property
    def spent_on_all(self) -> float:
        with self._database.reading() as tables:
            return float(tables.execute("SELECT total(amount) FROM spent").fetchone()[0])

    def reserve(self, amount: float) -> str | None:
        """Charges it, or else names the cap that it would pass."""
        with self._database.writing():
            for spent, cap in ((self.spent, self._cap), (self.spent_on_all, self._budget)):
                if cap is not None and spent + amount > cap:
                    return f"the spending cap of {cap:g}"
            self.charge(amount)
        return None

    def charge(self, amount: float) -> None:
        """A negative amount is a refund."""
        with self._database.writing() as tables:
            tables.execute(
                "INSERT INTO spent VALUES (?, ?) "
                "ON CONFLICT (model) DO UPDATE SET amount = max(amount + excluded.amount, 0)",
                (self._model, amount),
            )

    def close(self) -> None:
        self._database.close()

"""Finds tools by what they do."""

import sqlite3
import threading
from collections.abc import Iterable

from toolgym.tools.words import words
from toolgym.types import Tool

_MAX_QUERY_WORDS = 128


class ToolIndex:
    """Ranks tools against a request by BM25 over their names, descriptions and argument names."""

    def __init__(self, tools: Iterable[Tool]) -> None:
        self._tools = list(tools)
        self._lock = threading.Lock()
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.execute(
            "CREATE VIRTUAL TABLE tools USING fts5(name, description, rest, tokenize=porter)"
        )
        self._db.executemany(
            "INSERT INTO tools (rowid, name, description, rest) VALUES (?, ?, ?, ?)",
            [(row, *_columns(tool)) for row, tool in enumerate(self._tools)],
        )

    def search(self, query: str, k: int = 5) -> list[Tool]:
        """At most `k` tools, best first. The query is plain text: no word of it is an operator."""
        terms = list(dict.fromkeys(words.__wrapped__(query)))[:_MAX_QUERY_WORDS]
        if not terms or k <= 0:
            return []
        with self._lock:
            rows = self._db.execute(
                "SELECT rowid FROM tools WHERE tools MATCH ?"
                " ORDER BY bm25(tools, 2.0, 1.0, 0.3), rowid LIMIT ?",
                (" OR ".join(f'"{term}"' for term in terms), k),
            ).fetchall()
        return [self._tools[row] for (row,) in rows]


def _columns(tool: Tool) -> list[str]:
    rest = " ".join([tool.path or "", *tool.parameters.get("properties", ())])
    return [" ".join(words.__wrapped__(text)) for text in (tool.name, tool.description, rest)]

"""SQLite in memory, built from the world's tables and written back to them after each change.

The table `sqlite_schema` maps each object's name to its `type` and `sql`. Every other table
maps a row's rowid to its columns.
"""

from __future__ import annotations

import contextlib
import math
import re
import sqlite3
import time
from collections.abc import Iterator
from functools import partial
from typing import Any

from toolgym.runtime import ToolError, World

SCHEMA = "sqlite_schema"
MAX_STEPS = 2_000_000
MAX_ROWS_SHOWN = 100
MAX_ROWS_STORED = 20_000
MAX_VALUE_BYTES = 1_000_000
_HEAP_BYTES = 256 << 20
_STEPS_A_TICK = 1000

_RECURSIVE = 33  # SQLITE_RECURSIVE, which not every Python names.
_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, _RECURSIVE}
_TEMPORARY = "Temporary objects would not outlast the call. Use a WITH clause."
_TRANSACTION = "Each call is a transaction of its own, so leave out BEGIN, COMMIT and the like."
_DENIED = {
    sqlite3.SQLITE_ATTACH: "ATTACH and VACUUM are not allowed: there is one database.",
    sqlite3.SQLITE_DETACH: "DETACH is not allowed: there is one database.",
    sqlite3.SQLITE_TRANSACTION: _TRANSACTION,
    sqlite3.SQLITE_SAVEPOINT: _TRANSACTION,
    sqlite3.SQLITE_CREATE_VTABLE: "Virtual tables are not allowed.",
    sqlite3.SQLITE_ANALYZE: "ANALYZE is not allowed.",
}
_PRAGMAS = {
    "table_info",
    "table_xinfo",
    "table_list",
    "index_list",
    "index_info",
    "foreign_key_list",
}
_DENIED_FUNCTIONS = {
    "load_extension",
    "fts3_tokenizer",
    "last_insert_rowid",
    "changes",
    "total_changes",
}
# Where each function's time argument stands.
_CLOCKS = {"date": 0, "time": 0, "datetime": 0, "julianday": 0, "unixepoch": 0, "strftime": 1}
_PIECE = re.compile(r"""--[^\n]*|/\*.*?(?:\*/|\Z)|'[^']*'?|"[^"]*"?|`[^`]*`?|\[[^\]]*\]?|;""", re.S)


def list_tables(args: dict[str, Any], world: World) -> Any:
    names = [name for name, item in world.rows(SCHEMA).items() if item["type"] == "table"]
    return {"tables": [{"name": name, "rows": len(world.view(name))} for name in names]}


def describe_table(args: dict[str, Any], world: World) -> Any:
    known = {
        n.lower(): n for n, item in world.rows(SCHEMA).items() if item["type"] in ("table", "view")
    }
    name = known.get(args["table"].lower())
    if name is None:
        raise ToolError(
            f"There is no table {args['table']!r}. There are: {', '.join(known.values())}."
        )
    rows = run_sql({"query": f"SELECT * FROM {_quoted(name)} LIMIT 3"}, world)
    return {"definition": world.get(SCHEMA, name)["sql"], **rows}


def run_sql(args: dict[str, Any], world: World) -> Any:
    if "database" not in world.cache:
        world.cache["database"] = _Database(world)
    database: _Database = world.cache["database"]
    reply = database.run(args["query"])
    if database.wrote:
        database.store()
        # Built anew from the tables, so that it is the same as after a restore.
        del world.cache["database"]
    return reply


class _Database:
    def __init__(self, world: World) -> None:
        self.wrote = False
        self._world = world
        self._refusal, self._ticks = "", 0
        self._db = db = sqlite3.connect(":memory:", isolation_level=None, cached_statements=0)
        db.text_factory = partial(bytes.decode, errors="replace")
        db.executescript(f"PRAGMA temp_store = MEMORY; PRAGMA hard_heap_limit = {_HEAP_BYTES}")
        if hasattr(db, "setlimit"):
            db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
        self._seed_functions()
        objects = world.rows(SCHEMA)
        for name, item in objects.items():
            if item["type"] == "table":
                db.execute(item["sql"])
                self._fill(name, item["sql"])
        # After the rows, so that loading fires no trigger.
        for kind in ("index", "view", "trigger"):
            for item in objects.values():
                if item["type"] == kind:
                    db.execute(item["sql"])

    def run(self, query: str) -> Any:
        db, before = self._db, self._db.total_changes
        reply = None
        self._refusal, self._ticks = "", 0
        db.set_authorizer(self._authorize)
        db.set_progress_handler(self._tick, _STEPS_A_TICK)
        try:
            for statement in _statements(query):
                with contextlib.closing(db.execute(statement)) as cursor:
                    reply = _rows(cursor) if cursor.description else None
        except (sqlite3.Error, sqlite3.Warning, ValueError, OverflowError) as error:
            raise ToolError(self._refusal or f"SQL error: {error}") from None
        finally:
            db.set_authorizer(lambda *_: sqlite3.SQLITE_OK)
            db.set_progress_handler(None, 0)
        if reply is None and not self.wrote:
            raise ToolError("The query holds no statement.")
        return reply or {"rows_changed": db.total_changes - before}

    def store(self) -> None:
        listed = "SELECT name, type, sql FROM sqlite_master WHERE substr(name, 1, 7) != 'sqlite_'"
        objects = {name: {"type": t, "sql": sql} for name, t, sql in self._db.execute(listed)}
        tables: dict[str, Any] = {name: {} for name in self._world.tables()}
        tables[SCHEMA] = objects
        tables.update(
            {n: self._dump(n, o["sql"]) for n, o in objects.items() if o["type"] == "table"}
        )
        if sum(map(len, tables.values())) > MAX_ROWS_STORED:
            raise ToolError(f"The database would hold more than {MAX_ROWS_STORED} rows.")
        for name, rows in tables.items():
            for key in [key for key in self._world.view(name) if key not in rows]:
                self._world.delete(name, key)
            for key, row in rows.items():
                self._world.write(name, key, row)

    def _fill(self, table: str, sql: str) -> None:
        for key, row in self._world.view(table).items():
            cells = row if _lacks_rowid(sql) else {**row, "_rowid_": int(key)}
            columns, marks = ", ".join(map(_quoted, cells)), ", ".join("?" * len(cells))
            insert = f"INSERT INTO {_quoted(table)} ({columns}) VALUES ({marks})"
            self._db.execute(insert, [_from_json(value) for value in cells.values()])

    def _dump(self, table: str, sql: str) -> dict[str, Any]:
        columns = [row[1] for row in self._db.execute(f"PRAGMA table_info({_quoted(table)})")]
        key = "row_number() OVER ()" if _lacks_rowid(sql) else "_rowid_"
        if "_rowid_" in map(str.lower, columns):
            raise ToolError("A column may not be named _rowid_.")
        select = f"SELECT {key}, {', '.join(map(_quoted, columns))} FROM {_quoted(table)}"
        rows = self._db.execute(select).fetchmany(MAX_ROWS_STORED + 1)
        return {str(row[0]): dict(zip(columns, map(_to_json, row[1:]))) for row in rows}

    def _authorize(self, action: int, first: Any, second: Any, schema: Any, _: Any) -> int:
        refusal = _DENIED.get(action, "")
        if action == sqlite3.SQLITE_PRAGMA and first.lower() not in _PRAGMAS:
            refusal = f"The only pragmas allowed are {', '.join(sorted(_PRAGMAS))}."
        elif action == sqlite3.SQLITE_FUNCTION and second.lower() in _DENIED_FUNCTIONS:
            refusal = f"{second}() is not allowed."
        elif action == sqlite3.SQLITE_INSERT and schema == "temp":
            refusal = _TEMPORARY
        self._refusal = self._refusal or refusal
        self.wrote = self.wrote or (action not in _READING and action != sqlite3.SQLITE_PRAGMA)
        return sqlite3.SQLITE_DENY if refusal else sqlite3.SQLITE_OK

    def _tick(self) -> bool:
        self._ticks += 1
        if self._ticks * _STEPS_A_TICK > MAX_STEPS:
            self._refusal = f"The query took more than {MAX_STEPS} steps. Make it simpler."
        return bool(self._refusal)

    def _seed_functions(self) -> None:
        """SQLite's own clock and random numbers would make an episode differ between runs."""
        db, world = self._db, self._world
        db.create_function("random", 0, lambda: world.random.getrandbits(64) - (1 << 63))
        db.create_function(
            "randomblob", 1, lambda n: world.random.randbytes(min(max(int(n), 1), MAX_VALUE_BYTES))
        )
        for name in _CLOCKS:
            db.create_function(name, -1, partial(_at_seeded_time, world, name))
        for name, function in (("date", "date"), ("time", "time"), ("timestamp", "datetime")):
            db.create_function(f"current_{name}", 0, partial(_at_seeded_time, world, function))


_PLAIN = sqlite3.connect(":memory:")


def _at_seeded_time(world: World, function: str, *given: Any) -> Any:
    place = _CLOCKS[function]
    values = list(given) if len(given) > place else [*given, "now"]
    if str(values[place]).lower() in ("now", "subsec", "subsecond"):
        values[place] = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(world.now))
    query = f"SELECT {function}({', '.join('?' * len(values))})"
    return _PLAIN.execute(query, values).fetchone()[0]


def _statements(query: str) -> Iterator[str]:
    start = 0
    for piece in _PIECE.finditer(query):
        # A semicolon inside a trigger's body ends nothing.
        if piece[0] == ";" and sqlite3.complete_statement(query[start : piece.end()]):
            yield from _unless_blank(query[start : piece.end()])
            start = piece.end()
    yield from _unless_blank(query[start:])


def _unless_blank(statement: str) -> list[str]:
    bare = _PIECE.sub(lambda piece: "" if piece[0][0] in "-/;" else "x", statement)
    return [statement] if bare.strip() else []


def _rows(cursor: sqlite3.Cursor) -> Any:
    rows = cursor.fetchmany(MAX_ROWS_SHOWN + 1)
    reply: dict[str, Any] = {
        "columns": [column[0] for column in cursor.description],
        "rows": [list(map(_to_json, row)) for row in rows[:MAX_ROWS_SHOWN]],
    }
    if len(rows) > MAX_ROWS_SHOWN:
        reply["note"] = f"Only the first {MAX_ROWS_SHOWN} rows are shown."
    return reply


def _to_json(value: Any) -> Any:
    if isinstance(value, bytes):
        return {"hex": value.hex()}
    return {"real": str(value)} if isinstance(value, float) and math.isinf(value) else value


def _from_json(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return bytes.fromhex(value["hex"]) if "hex" in value else float(value["real"])


def _lacks_rowid(sql: str) -> bool:
    return re.search(r"without\s+rowid", sql.rpartition(")")[2], re.I) is not None


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'

"""SQLite in memory, built from the world's tables and written back to them after each change.

The table `sqlite_schema` maps each object's name to its `type` and `sql`. The other tables map a
row's rowid to its columns. What those cannot say is noted in the scratch table, which no task
judges: the objects' order, AUTOINCREMENT's counters, whether a 1 is an integer or a real, and the
keys that deleted rows had in a table without rowids.
"""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import json
import math
import re
import resource
import sqlite3
import sys
import time
import weakref
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random
from typing import Any, NamedTuple, NoReturn

from toolgym.runtime import EPOCH, SCRATCH, ToolError, World, key_order, same

Records = dict[str, Any]
Change = tuple[str, str, Any]

SCHEMA = "sqlite_schema"
MAX_STEPS = 2_000_000
MAX_ROWS_SHOWN = 100
MAX_ROWS_STORED = 20_000
MAX_VALUE_BYTES = 1_000_000
_HEAP_BYTES, _CACHE_BYTES = 256 << 20, 96 << 20
_STEPS_A_TICK = 1000
_LAST_ROWID = str((1 << 63) - 1)

# SQLite lets no object's name begin like this, so the names that we make up clash with none.
_RESERVED = "sqlite_"
_SEQUENCE = "sqlite_sequence"
_SCRATCH_KEY = "sqlite_scratch"  # For a table that has the scratch table's name.
_ORDER_NOTE, _NUMBERS_NOTE, _KEYS_NOTE = "sqlite_order", "sqlite_numbers/", "sqlite_keys/"
_CATALOGS = {"sqlite_master", "sqlite_temp_master"}
_KINDS = ("table", "index", "view", "trigger")
_ROWID_NAMES = ("_rowid_", "rowid", "oid")

_RECURSIVE = 33  # SQLITE_RECURSIVE, which not every Python names.
_READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_PRAGMA,
    _RECURSIVE,
}
_WRITING = {sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE}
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
# Before Python 3.11, None does not remove an authorizer.
_ALLOW_ALL = None if sys.version_info >= (3, 11) else lambda *_: sqlite3.SQLITE_OK
_COUNTERS = ("last_insert_rowid", "changes", "total_changes")
_DENIED_FUNCTIONS = {"load_extension", "fts3_tokenizer", *_COUNTERS}
# The positions of each function's time arguments.
_CLOCKS: dict[str, tuple[int, ...]] = dict.fromkeys(("date", "time", "datetime", "julianday"), (0,))
_CLOCKS["strftime"] = (1,)
if sqlite3.sqlite_version_info >= (3, 38):
    _CLOCKS["unixepoch"] = (0,)
if sqlite3.sqlite_version_info >= (3, 43):
    _CLOCKS["timediff"] = (0, 1)
_CLOCK_NAME = re.compile(rf"\b({'|'.join(_CLOCKS)})\b", re.I)
# This connection keeps SQLite's own date functions, for the seeded ones to call.
_PLAIN = sqlite3.connect(":memory:", cached_statements=8)
_PIECE = re.compile(r"""--[^\n]*|/\*.*?(?:\*/|\Z)|'[^']*'?|"[^"]*"?|`[^`]*`?|\[[^\]]*\]?|;""", re.S)


# The tools


def list_tables(args: dict[str, Any], world: World) -> Any:
    keys = [key for key, item in world.rows(SCHEMA).items() if item["type"] == "table"]
    return {"tables": [{"name": _name(key), "rows": len(_records(world, key))} for key in keys]}


def describe_table(args: dict[str, Any], world: World) -> Any:
    definitions = {
        _name(key): item["sql"]
        for key, item in world.rows(SCHEMA).items()
        if item["type"] in ("table", "view")
    }
    # To SQLite, É and é are two names, so its way of matching comes first.
    for fold in (_folded, str.lower):
        for name, definition in definitions.items():
            if fold(name) == fold(args["table"]):
                rows = run_sql({"query": f"SELECT * FROM {_quoted(name)} LIMIT 3"}, world)
                return {"definition": definition, **rows}
    raise ToolError(f"There is no table {args['table']!r}. There are: {', '.join(definitions)}.")


def run_sql(args: dict[str, Any], world: World) -> Any:
    with _opened(world) as database:
        reply, guard = database.run(args["query"], world.now)
        written = {database.key(name) for name in guard.written - _CATALOGS}
        if not (written or guard.changed_schema):
            database.undo()
            return reply
        everything = guard.changed_schema or bool(written - {_SEQUENCE, *world.view(SCHEMA)})
        after = database.contents(None if everything else written)
        # A large database might outgrow the heap while its indexes are built.
        is_large = database.size() > _HEAP_BYTES // 8
        database.undo()
        before = database.contents(after.tables)
        if any(_LAST_ROWID in t.rows for t in (*before.tables.values(), *after.tables.values())):
            # Past this rowid, SQLite picks new ones at random, and that cannot be seeded.
            reply_again, _ = database.run(args["query"], world.now)
            if reply_again != reply or database.contents(after.tables) != after:
                raise ToolError(f"After rowid {_LAST_ROWID}, each new row must name its rowid.")
        # The next call rebuilds it from the tables, so that it is the same as after a restore.
        database.close()
    if everything or database.functions.used_clock:
        _check_deterministic(before, after)
    for change in _changes(world, before, after, everything):
        world.write(*change)
    if everything or is_large:
        _check_rebuild(world, after)
    return reply


def _check_rebuild(world: World, contents: _Contents) -> None:
    """Refuses a write that would come back different, as where a default breaks a column's type."""
    try:
        with _opened(world) as database:
            is_same = database.contents(contents.tables).is_identical(contents)
    except sqlite3.Error as error:
        raise ToolError(f"The database could not be opened after this change: {error}.") from None
    if not is_same:
        raise ToolError("The change cannot be kept. Give a new column a default of its own type.")


def _check_deterministic(before: _Contents, after: _Contents) -> None:
    """Refuses 'now' in an index, a generated column or a CHECK, as SQLite does.

    Our seeded functions cannot tell who calls them, so SQLite's own are tried on the new rows.
    """
    for key, table in after.tables.items():
        if not _CLOCK_NAME.search(" ".join(table.definitions)):
            continue
        old = before.tables.get(key)
        old_rows = old.rows if old and old.definitions == table.definitions else {}
        records = {k: table.record(k) for k, row in table.rows.items() if old_rows.get(k) != row}
        with contextlib.closing(_connect()) as db:
            try:
                for sql in table.definitions:
                    db.execute(sql)
                _insert(db, "INSERT OR IGNORE", _name(key), table.rowid, records.items())
            except sqlite3.Error as error:
                raise ToolError(f"SQL error: {error}") from None


# Sharing the worker's memory among episodes

_cached: dict[sqlite3.Connection, int] = {}
"""The size in bytes of each database that is open between calls."""


@contextlib.contextmanager
def _opened(world: World) -> Iterator[_Database]:
    """The episode's database. It stays open for the next call if there is room.

    SQLite has one heap for the process. A call that finds it full raises MemoryError, and the
    sandbox then runs that call again in a worker of its own.
    """
    database = world.cache.pop("database", None) or _Database(world)
    try:
        yield database
        database.close_unless_it_fits()
    except BaseException:
        database.close()
        raise
    if database.is_open:
        world.cache["database"] = database


def _cache_bytes() -> int:
    """The cache's budget, which leaves most of the heap and of the process's memory to calls."""
    limit = resource.getrlimit(resource.RLIMIT_AS)[0]
    return _CACHE_BYTES if limit == resource.RLIM_INFINITY else min(_CACHE_BYTES, limit // 8)


def _close(db: sqlite3.Connection) -> None:
    _cached.pop(db, None)
    db.close()


# One episode's connection


class _Table(NamedTuple):
    """`rowid` is a name for it that no column hides, or empty if rows are keyed by digest."""

    definitions: list[str]
    columns: list[str]
    rowid: str
    primary_key: list[str]
    rows: dict[str, tuple[Any, ...]]

    def record(self, key: str) -> Records:
        return dict(zip(self.columns, map(_to_json, self.rows[key])))


class _Contents(NamedTuple):
    """`objects` are in the order of sqlite_master. `sequence` is None if there is no such table."""

    objects: Records
    tables: dict[str, _Table]
    sequence: list[Any] | None

    def is_identical(self, other: _Contents) -> bool:
        def exactly(contents: _Contents) -> Iterator[str]:
            yield repr((contents.objects, contents.sequence))
            for table in contents.tables.values():
                yield from (repr(table.rows[key]) for key in sorted(table.rows))

        return self == other and all(map(str.__eq__, exactly(self), exactly(other)))


class _Database:
    """One episode's connection. It is in no reference cycle, so it closes with its episode."""

    def __init__(self, world: World) -> None:
        self._db = db = _connect()
        self._closer = weakref.finalize(self, _close, db)
        self.functions = _Functions(db, world.seed)
        self._rows_in_scratch = world.view(SCHEMA).get(SCRATCH, {}).get("type") == "table"
        try:
            _load(db, world)
        except BaseException:
            self.close()
            raise
        if hasattr(db, "setlimit"):
            db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)

    @property
    def is_open(self) -> bool:
        return self._closer.alive

    def close(self) -> None:
        self._closer()

    def close_unless_it_fits(self) -> None:
        if self.is_open and self._db not in _cached:
            _cached[self._db] = self.size()
            if sum(_cached.values()) > _cache_bytes():
                self.close()

    def key(self, table: str) -> str:
        """A table's name in the world. Tasks must judge its rows, unless a start state hid them."""
        return _SCRATCH_KEY if table == SCRATCH and not self._rows_in_scratch else table

    def size(self) -> int:
        """An estimate of its bytes: the connection itself, its pages and its parsed schema."""
        pages = _value(self._db, "PRAGMA page_count") * _value(self._db, "PRAGMA page_size")
        schema = _value(self._db, "SELECT total(length(sql)) FROM sqlite_master")
        return int(50_000 + 1.1 * pages + 50 * schema)

    def run(self, query: str, now: int) -> tuple[Any, _Guard]:
        """Leaves a transaction open, so that the contents can be read before and after `undo`."""
        db, guard, changes_before = self._db, _Guard(), self._db.total_changes
        count, reply = 0, None
        self.functions.begin(now)
        db.execute("BEGIN")
        db.set_authorizer(guard.authorize)
        db.set_progress_handler(guard.tick, _STEPS_A_TICK)
        try:
            for statement in _statements(query):
                count, guard.is_altering = count + 1, False
                with contextlib.closing(db.execute(statement)) as cursor:
                    reply = _reply(cursor) if cursor.description else None
        except (sqlite3.Error, sqlite3.Warning, ValueError, OverflowError) as error:
            if self.functions.failure:
                raise self.functions.failure() from None
            if str(error).startswith("cannot VACUUM"):  # SQLite asks the guard too late.
                guard.refusal = _DENIED[sqlite3.SQLITE_ATTACH]
            raise ToolError(guard.refusal or f"SQL error: {error}") from None
        finally:
            db.set_authorizer(_ALLOW_ALL)
            db.set_progress_handler(None, 0)
        if not count:
            raise ToolError("The query holds no statement.")
        return reply or {"rows_changed": db.total_changes - changes_before}, guard

    def undo(self) -> None:
        self._db.execute("ROLLBACK")

    def contents(self, keys: Iterable[str] | None) -> _Contents:
        """The schema, with the rows of the tables in `keys`, or of all tables for None."""
        db, objects, definitions = self._db, {}, {}
        query = "SELECT type, name, tbl_name, sql FROM sqlite_master WHERE sql NOT NULL"
        listed = db.execute(query).fetchall()
        taken = {name for kind, name, _, _ in listed if kind != "trigger"}
        for kind, name, table, sql in listed:
            key = self.key(name) if kind == "table" else name
            if kind == "trigger" and name in taken:  # Triggers have names of their own.
                key = f"{_RESERVED}trigger/{name}"
            objects[key] = {"type": kind, "sql": sql}
            if kind == "table" and name != _SEQUENCE:
                definitions[key] = [sql]
            elif kind == "index":
                definitions[self.key(table)].append(sql)
        wanted = set(definitions if keys is None else keys)
        tables = {k: _read_table(db, _name(k), d) for k, d in definitions.items() if k in wanted}
        return _Contents(objects, tables, _read_sequence(db) if _SEQUENCE in objects else None)


class _Guard:
    """Refuses what one call may not do, and notes what it writes to."""

    def __init__(self) -> None:
        self.refusal = ""
        self.written: set[str] = set()
        self.changed_schema = self.is_altering = False
        self._ticks = 0

    def authorize(self, action: int, first: Any, second: Any, schema: Any, _: Any) -> int:
        refusal = _DENIED.get(action, "")
        if action == sqlite3.SQLITE_PRAGMA and first.lower() not in _PRAGMAS:
            # SQLite tests the old rows against a new column's constraints with this pragma.
            if not (self.is_altering and first == "quick_check"):
                refusal = f"The only pragmas allowed are {', '.join(sorted(_PRAGMAS))}."
        elif action == sqlite3.SQLITE_FUNCTION and second.lower() in _DENIED_FUNCTIONS:
            refusal = f"{second}() is not allowed."
        elif action == sqlite3.SQLITE_INSERT and schema == "temp":
            refusal = _TEMPORARY
        elif action in _WRITING:
            self.written.add(first)
        elif action not in _READING:
            self.changed_schema = True
            self.is_altering = self.is_altering or action == sqlite3.SQLITE_ALTER_TABLE
        self.refusal = self.refusal or refusal
        return sqlite3.SQLITE_DENY if refusal else sqlite3.SQLITE_OK

    def tick(self) -> bool:
        self._ticks += 1
        if self._ticks * _STEPS_A_TICK > MAX_STEPS:
            self.refusal = f"The query took more than {MAX_STEPS} steps. Make it simpler."
        return bool(self.refusal)


class _Functions:
    """SQLite's own clock and random numbers would make an episode differ between runs.

    `failure` makes the error that a function met, as sqlite3 does not pass it on.
    """

    def __init__(self, db: sqlite3.Connection, seed: str) -> None:
        self._seed = seed
        self.begin(EPOCH)
        db.create_function("random", 0, self._random_integer)
        db.create_function("randomblob", 1, self._random_blob)
        for name in _CLOCKS:
            count = 2 if name == "timediff" else -1
            db.create_function(name, count, partial(self._clock, name), deterministic=True)
        for name, function in (("date", "date"), ("time", "time"), ("timestamp", "datetime")):
            db.create_function(f"current_{name}", 0, partial(self._clock, function))
        # The guard is not asked about a function in a column's default.
        for name in _COUNTERS:
            db.create_function(name, 0, partial(self._refuse, name))

    def begin(self, now: int) -> None:
        self.used_clock = False
        self.failure: Callable[[], Exception] | None = None
        self._now = now
        self._generator: Random | None = None

    def _random(self) -> Random:
        """Seeded like the world's, but anew when a query is run a second time."""
        if self._generator is None:
            self._generator = Random(f"{self._seed}/{self._now}")
        return self._generator

    def _random_integer(self) -> int:
        return self._random().getrandbits(64) - (1 << 63)

    def _random_blob(self, length: Any) -> bytes:
        count = length if type(length) is int else self._plain("CAST(? AS INTEGER)", [length]) or 0
        if count > MAX_VALUE_BYTES:
            self.failure = partial(ToolError, "SQL error: string or blob too big")
            raise OverflowError
        return self._random().randbytes(max(count, 1))

    def _clock(self, function: str, *arguments: Any) -> Any:
        values = list(arguments)
        if len(values) == _CLOCKS[function][0]:
            values.append("now")
        for index, word in enumerate([_keyword(value) for value in values]):
            is_time = index in _CLOCKS[function]
            is_now = is_time and word == "now"
            if (
                is_time
                and word in ("subsec", "subsecond")
                and sqlite3.sqlite_version_info > (3, 42)
            ):
                is_now = True
                values += [] if function == "timediff" else ["subsec"]
            if is_now:
                values[index] = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(self._now))
            self.used_clock = self.used_clock or is_now or word in ("localtime", "utc")
        return self._plain(f"{function}({', '.join('?' * len(values))})", values)

    def _plain(self, expression: str, values: list[Any]) -> Any:
        try:
            return _PLAIN.execute(f"SELECT {expression}", values).fetchone()[0]
        except MemoryError:
            self.failure = MemoryError
            raise

    def _refuse(self, name: str) -> NoReturn:
        self.failure = partial(ToolError, f"{name}() is not allowed.")
        raise self.failure()


def _keyword(value: Any) -> str:
    """A value as the date functions read it: a blob counts as text, and a NUL ends it."""
    if isinstance(value, bytes):
        value = value[:16].decode("latin-1")
    return value[:16].partition("\0")[0].lower() if isinstance(value, str) else ""


def _connect() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None, cached_statements=0)
    db.text_factory = partial(bytes.decode, errors="surrogateescape")
    db.executescript(f"PRAGMA temp_store = MEMORY; PRAGMA hard_heap_limit = {_HEAP_BYTES}")
    return db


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


def _reply(cursor: sqlite3.Cursor) -> Any:
    def shown(value: Any) -> Any:
        return _readable(value) if isinstance(value, str) else _to_json(value)

    rows = cursor.fetchmany(MAX_ROWS_SHOWN + 1)
    reply: dict[str, Any] = {
        "columns": [column[0] for column in cursor.description],
        "rows": [list(map(shown, row)) for row in rows[:MAX_ROWS_SHOWN]],
    }
    if len(rows) > MAX_ROWS_SHOWN:
        reply["note"] = f"Only the first {MAX_ROWS_SHOWN} rows are shown."
    return reply


# From the world's tables to SQLite


def _load(db: sqlite3.Connection, world: World) -> None:
    """Makes the objects in their first order, which decides what index or trigger comes first."""
    objects = world.view(SCHEMA)
    noted = _note(world, _ORDER_NOTE) or []
    # A row met its CHECKs when it was written, and one that calls random() might not again.
    db.executescript("PRAGMA ignore_check_constraints = ON; BEGIN")
    for key in dict.fromkeys([*noted, *_usual_order(objects)]):
        if key == _SEQUENCE:
            # It comes with the first AUTOINCREMENT table, and outlasts that.
            unused = _quoted("_" + max(objects, key=len, default=""))
            db.execute(f"CREATE TABLE {unused} (id INTEGER PRIMARY KEY AUTOINCREMENT)")
            db.execute(f"DROP TABLE {unused}")
        elif key in objects:
            db.execute(objects[key]["sql"])
            # A table's triggers come after it, so none of them fires.
            if objects[key]["type"] == "table" and (records := _records(world, key)):
                numbers = _note(world, _NUMBERS_NOTE + key) or {}
                records = {**records, **{k: records[k] | numbers[k] for k in numbers}}
                in_order = ((k, records[k]) for k in sorted(records, key=key_order))
                _insert(db, "INSERT", _name(key), _shape(db, _name(key))[1], in_order)
    if (sequence := _note(world, _SEQUENCE)) is not None:
        rows = [
            (rowid, {"name": name, "seq": count[0] if count else _largest_rowid(db, name)})
            for rowid, name, *count in sequence
        ]
        db.execute(f"DELETE FROM {_SEQUENCE}")
        _insert(db, "INSERT", _SEQUENCE, "rowid", rows)
    db.executescript("PRAGMA ignore_check_constraints = OFF")  # A script commits first.


def _insert(
    db: sqlite3.Connection, verb: str, table: str, rowid: str, records: Iterable[tuple[str, Any]]
) -> None:
    def form(item: tuple[str, Records]) -> tuple[list[str], list[str]]:
        record = item[1]
        return list(record), [c for c, v in record.items() if type(v) is dict and "text" in v]

    for (columns, raw_texts), group in itertools.groupby(records, form):
        names = [*map(_quoted, columns), *[rowid] * bool(rowid)]
        marks = ["CAST(? AS TEXT)" if column in raw_texts else "?" for column in columns]
        marks += ["?"] * bool(rowid)
        rows = (
            [_from_json(v) if type(v) is dict else v for v in record.values()]
            + ([int(key)] if rowid else [])
            for key, record in group
        )
        insert = f"{verb} INTO {_quoted(table)} ({', '.join(names)}) VALUES ({', '.join(marks)})"
        db.executemany(insert, rows)


def _usual_order(objects: Records) -> list[str]:
    """The default order of objects, which is not stored in the scratch table."""
    return sorted(objects, key=lambda key: (_KINDS.index(objects[key]["type"]), key_order(key)))


def _note(world: World, key: str) -> Any:
    """Reads a note. Notes are stored as JSON text, so that they compare exactly."""
    return json.loads(world.view(SCRATCH).get(key, "null"))


def _name(key: str) -> str:
    return SCRATCH if key == _SCRATCH_KEY else key


def _records(world: World, table: str) -> Records:
    records = world.view(table)
    if table == SCRATCH:  # A start state put its rows beside the notes.
        return {key: record for key, record in records.items() if not key.startswith(_RESERVED)}
    return records


# From SQLite to the world's tables


def _shape(db: sqlite3.Connection, table: str) -> tuple[list[str], str, list[str]]:
    """The columns that are not generated, and either a name for the rowid or the primary key."""
    described = db.execute(f"PRAGMA table_xinfo({_quoted(table)})").fetchall()
    columns = [column[1] for column in described if not column[6]]
    # For a table's name, this gives rows only if the table has no rowids.
    if key := [part[2] for part in db.execute(f"PRAGMA index_info({_quoted(table)})")]:
        return columns, "", key
    hidden = {column[1].lower() for column in described}
    for name in _ROWID_NAMES:
        if name not in hidden:
            return columns, name, []
    raise ToolError("A table may have columns named rowid, oid or _rowid_, but not all three.")


def _read_table(db: sqlite3.Connection, name: str, definitions: list[str]) -> _Table:
    columns, rowid, primary_key = _shape(db, name)
    select = f"SELECT {rowid or 0}, {', '.join(map(_quoted, columns))} FROM {_quoted(name)}"
    with contextlib.closing(db.execute(select)) as cursor:
        fetched = cursor.fetchmany(MAX_ROWS_STORED + 1)
    if rowid:
        rows = {str(row[0]): row[1:] for row in fetched}
    else:
        parts = [columns.index(column) + 1 for column in primary_key]
        rows = {_digest(_to_json(row[part]) for part in parts): row[1:] for row in fetched}
    return _Table(definitions, columns, rowid, primary_key, rows)


def _read_sequence(db: sqlite3.Connection) -> list[Any]:
    """Rows of rowid, name and count. The count is left out where it is the largest rowid."""
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    sequence = []
    for rowid, name, count in db.execute(f"SELECT rowid, name, seq FROM {_SEQUENCE}").fetchall():
        is_usual = type(count) is int and name in tables - {_SEQUENCE}
        is_usual = is_usual and count == _largest_rowid(db, name)
        sequence.append([rowid, _to_json(name), *([] if is_usual else [_to_json(count)])])
    return sequence


def _largest_rowid(db: sqlite3.Connection, table: str) -> Any:
    rowid = _shape(db, table)[1]
    return _value(db, f"SELECT max({rowid}) FROM {_quoted(table)}") if rowid else None


def _changes(world: World, before: _Contents, after: _Contents, everything: bool) -> list[Change]:
    """The writes for what changed in SQLite. A start state's own spelling of values is kept."""
    names = [name for name, item in world.view(SCHEMA).items() if item["type"] == "table"]
    counts = {name: len(_records(world, name)) for name in ([] if everything else names)}
    counts |= {name: len(table.rows) for name, table in after.tables.items()}
    objects = {key: item for key, item in after.objects.items() if key != _SEQUENCE}
    if sum(counts.values()) + len(objects) > MAX_ROWS_STORED:
        raise ToolError(f"The database would hold more than {MAX_ROWS_STORED} rows.")

    notes: dict[str, Any] = {_SEQUENCE: after.sequence}
    changed: dict[str, Records] = {}
    if everything:
        stored = world.view(SCHEMA)
        changed[SCHEMA] = {key: None for key in stored if key not in objects} | {
            key: item
            for key, item in objects.items()
            if key not in stored or item != before.objects.get(key)
        }
        order = list(after.objects)
        notes[_ORDER_NOTE] = None if order == _usual_order(objects) else order
        for name in names:
            if name not in after.tables:
                changed[name] = dict.fromkeys(_records(world, name))
                notes[_NUMBERS_NOTE + name] = notes[_KEYS_NOTE + name] = None
    for name, table in after.tables.items():
        old = before.tables.get(name)
        keys, retired = _keys(world, name, old, table)
        changed[name], numbers = _changed_rows(world, name, old, table, keys)
        notes[_NUMBERS_NOTE + name], notes[_KEYS_NOTE + name] = numbers or None, retired or None

    tables = sorted(changed, key=lambda table: (0, table) if world.view(table) else (1, ""))
    texts = {k: None if n is None else json.dumps(n, sort_keys=True) for k, n in notes.items()}
    return [(table, key, record) for table in tables for key, record in changed[table].items()] + [
        (SCRATCH, key, text) for key, text in texts.items() if text != world.view(SCRATCH).get(key)
    ]


def _keys(
    world: World, name: str, old: _Table | None, table: _Table
) -> tuple[dict[str, str], dict[str, str]]:
    """Each row's key in the world, and the keys that are kept for rows that have been deleted.

    Without rowids, a primary key is numbered when it is first seen, and keeps its number.
    """
    if table.rowid:
        return {key: key for key in table.rows}, {}
    known: dict[str, str] = {}
    if old and not old.rowid:
        known = _note(world, _KEYS_NOTE + name) or {}
        for key, record in _records(world, name).items():
            known[_digest(map(record.get, old.primary_key))] = key
    unused = itertools.count(1 + max((int(k) for k in known.values() if k.isdecimal()), default=0))
    keys = {digest: known.pop(digest, "") or str(next(unused)) for digest in table.rows}
    return keys, known


def _changed_rows(
    world: World, name: str, old: _Table | None, table: _Table, keys: dict[str, str]
) -> tuple[Records, Records]:
    """The records to write or delete, and the numbers that equal a record's but are not the same.

    To the world 1 is 1.0, and 0.0 is -0.0, so it would not keep a change from one to the other.
    """
    stored, kept = _records(world, name), set(keys.values())
    changed: Records = {key: None for key in stored if key not in kept}
    numbers = {k: v for k, v in (_note(world, _NUMBERS_NOTE + name) or {}).items() if k in kept}
    old_rows = old.rows if old and old.definitions[0] == table.definitions[0] else {}
    for identity, row in table.rows.items():
        key = keys[identity]
        if key in stored and repr(row) == repr(old_rows.get(identity)):
            continue
        record = table.record(identity)
        numbers.pop(key, None)
        if not same(record, stored.get(key)):
            changed[key] = record
        elif cells := {c: v for c, v in record.items() if repr(v) != repr(stored[key][c])}:
            numbers[key] = cells
    return changed, numbers


# Values and names


def _to_json(value: Any) -> Any:
    if isinstance(value, bytes):
        return {"hex": value.hex()}
    if isinstance(value, str) and _readable(value) != value:
        return {"text": value.encode(errors="surrogateescape").hex()}
    return {"real": str(value)} if isinstance(value, float) and math.isinf(value) else value


def _from_json(value: dict[str, str]) -> Any:
    """Text that is not UTF-8 comes as bytes, which SQLite has to cast."""
    ((kind, text),) = value.items()
    return float(text) if kind == "real" else bytes.fromhex(text)


def _readable(text: str) -> str:
    """The text with U+FFFD in place of bytes that are not UTF-8."""
    return (
        text if text.isascii() else text.encode(errors="surrogateescape").decode(errors="replace")
    )


def _digest(values: Iterable[Any]) -> str:
    """A short digest of a primary key's values, which is the same for equal keys."""
    whole = [int(v) if isinstance(v, float) and v.is_integer() else v for v in values]
    return hashlib.sha256(ascii(whole).encode()).hexdigest()[:24]


def _value(db: sqlite3.Connection, query: str) -> Any:
    return db.execute(query).fetchall()[0][0]


def _folded(name: str) -> bytes:
    """SQLite ignores the case of ASCII letters only."""
    return name.encode(errors="replace").lower()


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'

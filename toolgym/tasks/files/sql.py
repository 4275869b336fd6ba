"""Start states for the `sql` pack: a script, or rows from which the tables are defined."""

import re

from toolgym.tasks.files.reading import Origin
from toolgym.tasks.packs import Pack
from toolgym.types import Call, Json, Tables

SCRIPT = "sql"
SCHEMA = "sqlite_schema"
_TOOL = "run_sql"
# What a dump wraps around its statements. The pack refuses these, and needs none of them.
_WRAPPING = re.compile(
    r"^(BEGIN( TRANSACTION)?|COMMIT|PRAGMA foreign_keys ?= ?\w+);[ \t]*$", re.I | re.M
)


def is_database(pack: Pack) -> bool:
    return _TOOL in pack.handlers


def script(text: str) -> Call:
    return Call(_TOOL, {"query": _WRAPPING.sub("", text)})


def with_schema(tables: Tables, origin: Origin) -> Tables:
    """The tables as SQLite would give them back, so that no row seems changed after a write."""
    made: Tables = {SCHEMA: {}}
    for name, table in tables.items():
        rows = _rows(table, origin.at(name))
        columns = list(dict.fromkeys(column for row in rows for column in row))
        if not columns or len({column.lower() for column in columns}) < len(columns):
            problem = (
                "the rows must show distinct columns. Or write the state as `sql: CREATE ...`."
            )
            raise origin.at(name).error(problem)
        rows = [{column: row.get(column) for column in columns} for row in rows]
        numbered = all(type(row.get("id")) is int for row in rows)
        kinds = {column: _kind([row[column] for row in rows]) for column in columns}
        kinds |= {"id": " INTEGER PRIMARY KEY"} if numbered else {}
        listed = ", ".join(_quoted(column) + kinds[column] for column in columns)
        made[SCHEMA][name] = {"type": "table", "sql": f"CREATE TABLE {_quoted(name)} ({listed})"}
        made[name] = {str(row["id"] if numbered else n): row for n, row in enumerate(rows, 1)}
    return made


def _rows(table: dict[str, Json], origin: Origin) -> list[dict[str, Json]]:
    rows = []
    in_order = list(table) == [str(n + 1) for n in range(len(table))]
    for key, row in table.items():
        if not isinstance(row, dict) or any(isinstance(v, dict | list) for v in row.values()):
            raise origin.error(f"row {key} may hold only texts, numbers and nulls, by column.")
        cells = {name: int(v) if isinstance(v, bool) else v for name, v in row.items()}
        own = int(key) if re.fullmatch(r"[0-9]{1,18}", key) else key
        rows.append(cells if in_order and "id" in cells else {"id": own, **cells})
    return rows


def _kind(values: list[Json]) -> str:
    kinds = {type(value) for value in values if value is not None}
    for name, allowed in (("INTEGER", {int}), ("REAL", {int, float}), ("TEXT", {str})):
        if kinds and kinds <= allowed:
            return f" {name}"
    return ""


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'

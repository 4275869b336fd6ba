"""Start states for the `sql` pack: a script, or rows from which the tables are defined."""

import re

from toolgym.runtime.records import dig
from toolgym.runtime.world import SCRATCH
from toolgym.tasks.files.reading import Origin
from toolgym.tasks.packs import SQL_TOOL
from toolgym.types import Call, Json, Tables

SCRIPT = "sql"
SCHEMA = "sqlite_schema"
# What a dump wraps around its statements. The pack refuses these, and needs none of them.
# Strings, quoted names and comments are matched first, because they may contain such a line.
_WRAPPING = re.compile(
    r"""(?P<kept>--[^\n]*|/\*.*?(?:\*/|\Z)|'[^']*'?|"[^"]*"?|`[^`]*`?|\[[^\]]*\]?)"""
    r"|^(BEGIN( TRANSACTION)?|COMMIT|PRAGMA (foreign_keys|writable_schema) ?= ?\w+"
    r"|CREATE TABLE IF NOT EXISTS sqlite_sequence\(name,seq\));[ \t]*$",
    re.I | re.M | re.S,
)
_REFERENCE = re.compile(
    r"""(?:FOREIGN KEY\s*\(\W?(?P<key>\w+)\W?\)|[(,]\s*["`\[]?(?P<column>\w+)[^,(]*?)"""
    r"""\s*\bREFERENCES\s+["`\[]?(?P<target>\w+)""",
    re.IGNORECASE,
)
_SCRATCH_KEY = "sqlite_scratch"
"""The key for a user's table whose name clashes with `SCRATCH`, which is never verified."""


def script(text: str) -> Call:
    return Call(SQL_TOOL, {"query": _WRAPPING.sub(lambda match: match["kept"] or "", text)})


def sends_id(query: str, table: str, column: str) -> bool:
    """Whether a script's inserts into a table give its id column a value."""
    quoted = rf"""["`\[]?{re.escape(table)}["`\]]?"""
    insert = rf"\bINTO\s+{quoted}(?!\w)\s*(?:\(([^)]*)\))?\s*(?:VALUES\s*\(|SELECT)\s*(NULL\b)?"
    for listed, null in re.findall(insert, query, re.IGNORECASE):
        columns = re.findall(r"\w+", listed.lower()) or [column.lower()]
        if column.lower() in (columns[1:] if null else columns):
            return True
    return False


def foreign_keys(tables: Tables) -> dict[tuple[str, str], str]:
    """Maps each (table, column) with a foreign key to the table that it refers to."""
    targets = {}
    for schema in (name for name in tables if name.rpartition(".")[2] == SCHEMA):
        prefix = schema.removesuffix(SCHEMA)
        for table, row in tables[schema].items():
            for match in _REFERENCE.finditer(str(dig(row, ["sql"]))):
                targets[prefix + table, match["key"] or match["column"]] = prefix + match["target"]
    return targets


def with_schema(tables: Tables, origin: Origin) -> Tables:
    """The tables as SQLite would give them back, so that no row seems changed after a write."""
    result: Tables = {SCHEMA: {}}
    names: dict[bytes, str] = {}
    for name, table in tables.items():
        if _folded(name).startswith(b"sqlite_"):
            raise origin.at(name).error("SQLite keeps names that begin with sqlite_. Rename it.")
        if (twin := names.setdefault(_folded(name), name)) != name:
            raise origin.at(name).error(f"to SQLite this is the table {twin!r}. Rename one.")
        rows = _rows(table, origin.at(name))
        columns = list(dict.fromkeys(column for row in rows for column in row))
        if not columns or len(set(map(_folded, columns))) < len(columns):
            problem = (
                "the rows must show distinct columns. Or write the state as `sql: CREATE ...`."
            )
            raise origin.at(name).error(problem)
        rows = [{column: row.get(column) for column in columns} for row in rows]
        numbered = all(type(row.get("id")) is int for row in rows)
        kinds = {column: _kind([row[column] for row in rows]) for column in columns}
        kinds |= {"id": " INTEGER PRIMARY KEY"} if numbered else {}
        listed = ", ".join(_quoted(column) + kinds[column] for column in columns)
        key = _SCRATCH_KEY if name == SCRATCH else name
        result[SCHEMA][key] = {"type": "table", "sql": f"CREATE TABLE {_quoted(name)} ({listed})"}
        result[key] = {str(row["id"] if numbered else n): row for n, row in enumerate(rows, 1)}
        if len(result[key]) < len(rows):
            raise origin.at(name).error("two rows have the same id. Change one.")
    return result


def _rows(table: dict[str, Json], origin: Origin) -> list[dict[str, Json]]:
    rows = []
    in_order = list(table) == [str(n + 1) for n in range(len(table))]
    for key, row in table.items():
        if not isinstance(row, dict) or any(isinstance(v, dict | list) for v in row.values()):
            raise origin.error(f"row {key} may hold only texts, numbers and nulls, by column.")
        cells = {name: int(v) if isinstance(v, bool) else v for name, v in row.items()}
        if any(type(value) is int and not -(2**63) <= value < 2**63 for value in cells.values()):
            raise origin.error(f"row {key} has an integer of over 64 bits. Write it as a text.")
        row_id = int(key) if re.fullmatch(r"[0-9]{1,18}", key) else key
        rows.append(cells if in_order and "id" in cells else {"id": row_id, **cells})
    return rows


def _kind(values: list[Json]) -> str:
    kinds = {type(value) for value in values if value is not None}
    if float in kinds and any(type(value) is int and float(value) != value for value in values):
        return ""  # REAL would round it.
    for name, allowed in (("INTEGER", {int}), ("REAL", {int, float}), ("TEXT", {str})):
        if kinds and kinds <= allowed:
            return f" {name}"
    return ""


def _folded(name: str) -> bytes:
    """SQLite ignores the case of ASCII letters only."""
    return name.encode(errors="surrogatepass").lower()


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'

"""An MCP server's state as tables: the files in its workspace, and the replies of some reads."""

import hashlib
import json
from collections.abc import Iterator
from fnmatch import fnmatchcase

from toolgym.errors import ToolgymError
from toolgym.runtime.programs import FILES
from toolgym.runtime.records import dig, id_text
from toolgym.runtime.world import same
from toolgym.sandbox.mcp.client import Connection
from toolgym.tools.openapi.mcp_options import McpOptions
from toolgym.tools.openapi.server import Watch
from toolgym.types import Json, Tables
from toolgym.world.state import WorldState


def read_tables(connection: Connection, options: McpOptions) -> Tables:
    def is_kept(name: str) -> bool:
        return not any(fnmatchcase(name, p) or fnmatchcase(name, f"{p}/*") for p in options.ignore)

    tables = {FILES: {k: file for k, file in connection.transport.files().items() if is_kept(k)}}
    for name, watch in options.watch.items():
        tables[name] = {}
        for listed in _records(connection, name, watch, options.start_seconds):
            fields = listed if isinstance(listed, dict) else {"value": listed}
            record = {field: value for field, value in fields.items() if is_kept(field)}
            tables[name][_free_key(fields, record, name, watch, tables[name])] = record
    return tables


def changes(world: WorldState, before: Tables, after: Tables) -> Iterator[tuple[str, str, Json]]:
    """Of a record, only the fields that moved count, as a stamp differs from start to start."""
    for name, rows in after.items():
        for key in {**before[name], **rows}:
            old, new, held = before[name].get(key), rows.get(key), world.record(name, key)
            if same(old, new):
                continue
            if name != FILES and old and new and held:
                new = {f: held.get(f, v) if same(old.get(f), v) else v for f, v in new.items()}
            yield name, key, new


def _records(connection: Connection, name: str, watch: Watch, seconds: float) -> list[Json]:
    result = connection.call(watch.tool, watch.arguments, seconds)
    listed = dig(result.reply, watch.at.split(".")) if watch.at else result.reply
    if watch.at is None and isinstance(listed, dict) and len(listed) == 1:
        (listed,) = listed.values()
    if result.status != "ok" or not isinstance(listed, list):
        raise ToolgymError(
            f"`mcp.watch.{name}` needs a JSON list, but {watch.tool} gives {result.reply!r:.200}. "
            "Say with `at` where the list is."
        )
    return listed


def _free_key(fields: Json, record: Json, name: str, watch: Watch, rows: dict[str, Json]) -> str:
    """A record with no id is known by its content."""
    identifier = dig(fields, watch.id.split("."))
    if identifier is None and "id" in watch.model_fields_set:
        raise ToolgymError(f"`mcp.watch.{name}.id`: this record has no {watch.id}: {record!r:.200}")
    digest = hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:12]
    key = digest if identifier is None else id_text(identifier)
    while key in rows:
        key += "+"
    return key

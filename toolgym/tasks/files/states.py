"""A start state as a file writes it, made into the tables that a pack's tools work on."""

import hashlib
import json
import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from toolgym._io import documents
from toolgym.errors import suggest
from toolgym.runtime.programs import FILES
from toolgym.runtime.records import dig, fits, id_text, make_key, placed
from toolgym.runtime.simulator.model import CALL_LOG
from toolgym.sandbox.service.service import BEGIN, SETUP
from toolgym.tasks.files import sql
from toolgym.tasks.files.format import ReferenceCall
from toolgym.tasks.files.reading import Contents, Origin, SourceFile
from toolgym.tasks.namespace import Namespace
from toolgym.tasks.packs import Pack
from toolgym.tools.schema.shapes import types
from toolgym.types import Call, Json, Tables, Tool
from toolgym.world.resources import Resource

_SCALARS = ("string", "integer", "number", "boolean")


@dataclass(frozen=True, eq=False)
class Start:
    """`scripts` has, by pack, a call that builds the rest of the state in the sandbox."""

    tables: Tables
    scripts: dict[str, Call]
    digest: str
    origin: Origin


class States:
    """A file's start states. One that many tasks name is read and built once."""

    def __init__(self, contents: Contents) -> None:
        self._named, self._header = contents.header.states, contents.origin
        self._files: dict[str, tuple[dict[str, Any], Origin]] = {}
        self._built: dict[tuple[int, Namespace], tuple[Any, Start]] = {}
        self._empty: dict[str, Any] = {}

    def find(self, state: Any, origin: Origin) -> tuple[dict[str, Any], Origin]:
        """The state's tables as written, and where."""
        if isinstance(state, str) and state in self._named:
            state, origin = self._named[state], self._header.at("states", state)
        if not isinstance(state, str):
            return state or self._empty, origin
        if state not in self._files:
            self._files[state] = self._read(state, origin)
        return self._files[state]

    def build(self, written: dict[str, Any], origin: Origin, names: Namespace) -> Start:
        key = id(written), names
        if key not in self._built:
            pack, *others = names.packs.values()
            start = self._joint(written, origin, names) if others else _build(written, origin, pack)
            self._built[key] = written, start  # `written` is kept, so that its id is not reused.
        return self._built[key][1]

    def _joint(self, written: dict[str, Any], origin: Origin, names: Namespace) -> Start:
        """A task of several packs has a state for each."""
        tables, scripts, digests = Tables(), dict[str, Call](), {}
        for name, state in written.items():
            if name not in names.packs or not isinstance(state, str | dict):
                form = ", ".join(f"{pack}: {{TABLE: [...]}}" for pack in names.packs)
                raise origin.at(name).error(f"with several packs, a state is {{{form}}}.")
            pack = names.packs[name]
            start = _build(*self.find(state, origin.at(name)), pack)
            tables |= {names.qualify(pack, table): rows for table, rows in start.tables.items()}
            scripts |= start.scripts
            digests[name] = start.digest
        return Start(tables, scripts, digest_of(digests), origin)

    def _read(self, name: str, origin: Origin) -> tuple[dict[str, Any], Origin]:
        path = origin.beside(name)
        if not os.path.isfile(path):
            hint = suggest(name, self._named)
            raise origin.error(f"{name!r:.80} is no name under `states`, and no file.{hint}")
        file = SourceFile(path)
        if path.suffix.lower() == ".sql":
            return {sql.SCRIPT: file.text}, Origin(file, line=1)
        data = documents.parse(file.text, str(path))
        if not isinstance(data, dict):
            raise Origin(file).error("a state holds tables by name, such as {books: [...]}.")
        return data, Origin(file)


def resources(pack: Pack) -> dict[str, Resource]:
    return (
        {r.table: r for r in pack.api.resources if r.routes} if pack.api and not pack.server else {}
    )


def tool_of(pack: Pack, name: str, origin: Origin) -> Tool:
    if name not in pack.operations:
        raise origin.error(f"{pack.name} has no tool {name!r}.{suggest(name, pack.operations)}")
    return pack.operations[name].tool


def task_tool(names: Namespace, name: str, origin: Origin) -> str:
    """The full name of one of the packs' tools."""
    if (tool := names.resolve(name)) is None or not names.is_operation(tool):
        tools = list(filter(names.is_operation, names.tools))
        if fitting := [tool for tool in tools if tool.endswith(f".{name}")]:
            raise origin.error(f"several packs have {name!r}. Write {' or '.join(fitting)}.")
        raise origin.error(f"{names.label} has no tool {name!r}.{suggest(name, tools)}")
    return tool


def check_task_table(names: Namespace, table: str, origin: Origin) -> None:
    pack, local = names.split(table)
    if names.is_joint and local == table:
        raise origin.error(f"with several packs, write its pack first, as in {pack.name}.{table}.")
    check_table(pack, local, origin)


def check_arguments(tool: Tool, call: ReferenceCall, origin: Origin) -> None:
    if faults := tool.validate(call.arguments):
        raise origin.at("arguments").error(f"invalid for {call.tool}: {'; '.join(faults)}")


def check_table(pack: Pack, table: str, origin: Origin) -> None:
    """Handlers may keep any table, so only a wholly simulated pack can be checked."""
    known: Collection[str] = pack.watcher.tables if pack.server else resources(pack)
    known = [*pack.mcp.watch, *[FILES] * bool(pack.mcp.command)] if pack.mcp else known
    if not pack.handlers and table != CALL_LOG and table not in known:
        raise origin.error(f"{pack.name} has no table {table!r}.{suggest(table, known)}")


def check_fields(resource: Resource | None, record: Json, origin: Origin) -> None:
    """Records may have fields that the spec lacks, so only a near miss is taken for a mistake."""
    if resource and isinstance(record, dict):
        for name in sorted(record.keys() - resource.properties.keys()):
            if near := get_close_matches(name, resource.properties.keys() - record.keys(), 1, 0.8):
                problem = f"a {resource.noun} has no such field. Did you mean {near[0]!r}?"
                raise origin.at(name).error(problem)
        for name in record.keys() & resource.properties.keys():
            # A reply would drop or replace such a value, so the task would not show what it says.
            field, value = resource.properties[name], record[name]
            plain = field.kind in _SCALARS and not field.shapes.variants(field.schema)[2:]
            if plain and value is not None and not isinstance(value, dict):
                form: dict[str, Json] = {"types": types(field.main) or [str(field.kind)]}
                form |= {"enum": field.main["enum"]} if "enum" in field.main else {}
                if not fits(value, [form]):
                    wanted = f"one of {form['enum']}" if "enum" in form else f"of type {field.kind}"
                    raise origin.at(name).error(f"{value!r:.60} is not {wanted}.")


def digest_of(value: Json) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def _build(written: dict[str, Any], origin: Origin, pack: Pack) -> Start:
    digest = digest_of(written)
    if pack.server:
        return Start({SETUP: _setup(written, origin, pack)}, {pack.name: BEGIN}, digest, origin)
    if pack.mcp:
        calls = {name: part for name, part in written.items() if name != FILES or pack.mcp.url}
        files = _table(written.get(FILES, {}), None, origin.at(FILES))
        parts = {SETUP: _setup(calls, origin, pack), FILES: files}
        return Start(parts, {pack.name: BEGIN}, digest, origin)
    if pack.is_database and sql.SCRIPT in written and isinstance(written[sql.SCRIPT], str):
        if len(written) > 1:
            raise origin.error("give either `sql` or tables. Add the rows with INSERT.")
        return Start({}, {pack.name: sql.script(written[sql.SCRIPT])}, digest, origin)
    tables, known = {}, resources(pack) if written else {}
    for name, rows in written.items():
        check_table(pack, name, origin.at(name))
        tables[name] = _table(rows, known.get(name), origin.at(name))
    if pack.is_database and tables and sql.SCHEMA not in tables:
        tables = sql.with_schema(tables, origin)
    return Start(pack.as_written(tables), {}, digest, origin)


def _setup(written: dict[str, Any], origin: Origin, pack: Pack) -> dict[str, Json]:
    if written.keys() - {"setup"} or not isinstance(listed := written.get("setup", []), list):
        files = " It may have `files` too." * bool(pack.mcp and pack.mcp.command)
        raise origin.error(
            f"a real server's state is {{setup: [CALL, ...]}}, made after its reset.{files}"
        )
    calls, server = {}, pack.server or pack.mcp
    for number, written_call in enumerate(listed):
        here = origin.at("setup", number)
        call = here.load(
            ReferenceCall, {"tool": written_call} if isinstance(written_call, str) else written_call
        )
        if not (server and server.can_write):
            raise here.error("the server is read-only. Set `allow_writes`, or leave `setup` out.")
        check_arguments(tool_of(pack, call.tool, here), call, here)
        calls[str(number)] = {"tool": call.tool, "arguments": call.arguments}
    return calls


def _table(rows: Any, resource: Resource | None, origin: Origin) -> dict[str, Json]:
    if isinstance(rows, dict):
        return {key: _keyed(key, record, resource, origin.at(key)) for key, record in rows.items()}
    if not isinstance(rows, list):
        raise origin.error(f"give a list of records, or records by id, but got {rows!r:.60}.")
    table = {}
    for index, record in enumerate(rows):
        if not isinstance(record, dict):
            raise origin.at(index).error(f"a record has fields, but got {record!r:.60}.")
        check_fields(resource, record, origin.at(index))
        if resource:
            key = _key(record, resource, origin.at(index))
        else:
            key = id_text(record.get("id", index + 1))
        if key in table:
            raise origin.at(index).error(f"the id {key!r} is used twice. Change one.")
        table[key] = record
    return table


def _key(record: Json, resource: Resource, origin: Origin) -> str:
    ids = [ancestor.pinned_id for ancestor in resource.ancestors]
    if None in ids or not (resource.singleton or resource.id_path):
        raise origin.error(f"write this table as records by key, such as {_form(resource)}: {{}}.")
    if resource.id_path and not resource.singleton:
        if (record_id := dig(record, resource.id_path)) is None:
            raise origin.error(f"this record needs its {'.'.join(resource.id_path)!r}.")
        ids.append(record_id)
    return make_key(ids)


def _keyed(key: str, record: Json, resource: Resource | None, origin: Origin) -> Json:
    if record is None or (resource and not isinstance(record, dict)):
        raise origin.error(f"a record has fields, but got {record!r:.60}.")
    if resource is None or resource.singleton:
        return record
    if key.count("/") != len(resource.ancestors):
        raise origin.error(f"a key here has the form {_form(resource)}. Write / in an id as %2F.")
    if resource.id_path is None:
        return record
    last_part, held = key.rpartition("/")[2], dig(record, resource.id_path)
    if held is None:
        check_fields(resource, record, origin)
        numeric = resource.property_at(resource.id_path).main.get("type") in ("integer", "number")
        text = last_part.replace("%2F", "/").replace("%25", "%")
        whole = numeric and re.fullmatch(r"-?[0-9]{1,18}", last_part)
        return placed(record, resource.id_path, int(last_part) if whole else text)
    # A record may be keyed by its `id`, though paths call it by another field.
    if last_part not in (make_key([held]), make_key([record.get("id")])):
        raise origin.error(f"the record's id is {held!r}. Make its key the same.")
    return record


def _form(resource: Resource) -> str:
    owners = resource.ancestors + ([] if resource.singleton else [resource])
    return '"' + "/".join(f"<{owner.noun} id>" for owner in owners) + '"'

"""A real service's state as tables, read through its own operations, for verifiers to judge."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote

from toolgym.runtime.records import dig, id_text, make_key, without
from toolgym.sandbox.service import deletion, paging
from toolgym.sandbox.service.fields import writable_fields
from toolgym.sandbox.service.paging import Fetch, Reply, Unreadable
from toolgym.sandbox.service.tables import Table, tables_to_watch
from toolgym.tools.openapi.reading import PLACEHOLDER
from toolgym.tools.openapi.server import ServerOptions
from toolgym.tools.words import singular, words
from toolgym.types import Call, Json, Tables
from toolgym.world.api import Api
from toolgym.world.resources import Resource

MAX_LIST_CALLS = 2000
"""For one table, each time that it is read."""
_GONE = (404, 410)
Spot = tuple[str, str]
Ids = tuple[Json, ...]


@dataclass(frozen=True, slots=True)
class Source:
    """One instance of the service. Each mask hides the secrets in a value of the named tool."""

    fetch: Fetch
    mask: Callable[[str, Json], Json]
    mask_arguments: Callable[[str, Json], Json]


@dataclass(slots=True)
class Reading:
    """A table that could not be read at all is left out, and `problems` says why.

    `unlisted` records are not on their list. The tables hold soft-deleted records too.
    """

    tables: Tables = field(default_factory=dict)
    problems: dict[str, str] = field(default_factory=dict)
    unlisted: set[Spot] = field(default_factory=set)


class Watcher:
    """Lists are read whole. A record is also read by itself where a list may not show all of it."""

    def __init__(self, api: Api, options: ServerOptions, label: str) -> None:
        self.api, self.ignored = api, options.ignore
        self.tables = {table.name: table for table in tables_to_watch(api, options, label)}
        paths = (operation.path for operation in api.spec.operations)
        literals = (word for path in paths for word in words(PLACEHOLDER.sub("", path)))
        self.collections = frozenset(word for word in literals if singular(word) != word)
        """What a field such as `open_issues` may count."""
        self.writable_fields = writable_fields(api.spec) if self.tables else frozenset()

    def read(self, source: Source, previous: Tables, followed: Collection[Spot]) -> Reading:
        """`followed` records are read by themselves too, and so is any that has left its list.

        What cannot be read stays as it was in `previous`.
        """
        reading, followed_keys = Reading(), dict[str, list[str]]()
        for name, key in followed:
            followed_keys.setdefault(name, []).append(key)
        for name, table in self.tables.items():
            before = previous.get(name, {})
            if (rows := self._rows(source, table, before, reading)) is None:
                reading.tables |= {name: before} if name in previous else {}
                continue
            keys = followed_keys.get(name, [])
            for key in dict.fromkeys([*keys, *(key for key in before if key not in rows)]):
                if key not in rows:
                    reading.unlisted.add((name, key))
                self._read_alone(source, table, key, rows, before.get(key), key in keys)
            reading.tables[name] = rows
        return reading

    def tables_of(self, call: Call) -> list[Table]:
        """The tables that show the resource on which a call acts."""
        resource = self.api.routes[call.tool].resource
        return [table for table in self.tables.values() if resource and table.resource is resource]

    def targets(self, call: Call) -> list[Spot]:
        """Where the record that a call names would be."""
        route = self.api.routes[call.tool]
        if route.resource is None or route.lookup:
            return []
        names = route.scope if route.resource.singleton else (*route.scope, route.id)
        arguments = call.arguments | route.operation.pinned
        return self._spots(call, [arguments.get(name or "") for name in names])

    def created(self, call: Call, body: Json) -> list[Spot]:
        """Where the record would be that a create's reply shows."""
        route = self.api.routes[call.tool]
        if route.kind != "create" or route.resource is None:
            return []
        record = dig(body, route.content.at if route.content else ())
        arguments = call.arguments | route.operation.pinned
        ids = [arguments.get(name or "") for name in route.scope]
        return self._spots(call, [*ids, dig(record, route.resource.id_path or ("id",))])

    def look_up(self, source: Source, spot: Spot) -> Json:
        """One record as its own address shows it, or None if it does not exist."""
        table, ids = self.tables[spot[0]], _ids_in(spot[1])
        if table.detail is None:
            raise Unreadable(f"no operation reads one of {table.name}")
        arguments = self.api.address(table.detail, (*(table.fixed_ids or ()), *ids))
        try:
            body = source.fetch(Call(table.detail.name, arguments), None).body
        except Unreadable as error:
            if error.status in _GONE:
                return None
            raise
        record = dig(body, table.detail.content.at if table.detail.content else ())
        if not isinstance(record, dict) or id_text(table.id_of(record)) != ids[-1]:
            raise Unreadable(f"{table.detail.name} does not take the ids that its list shows")
        return self._kept(source, table.detail.name, record)

    def _spots(self, call: Call, ids: Sequence[Json]) -> list[Spot]:
        if not all(isinstance(value, str | int | float) for value in ids):
            return []
        spots = []
        for table in self.tables_of(call):
            if table.fixed_ids is None:
                spots.append((table.name, make_key(ids)))
            elif table.detail and make_key(table.fixed_ids) == make_key(ids[:-1]):
                spots.append((table.name, make_key(ids[-1:])))
        return spots

    def _read_alone(
        self,
        source: Source,
        table: Table,
        key: str,
        rows: dict[str, Json],
        before: Json,
        is_followed: bool,
    ) -> None:
        """Reads a record from its own address, and puts it in `rows` if it exists."""
        try:
            record = self.look_up(source, (table.name, key))
        except Unreadable:
            if is_followed and isinstance(before, dict) and isinstance(rows.get(key), dict):
                rows[key] = deletion.unflagged(before) | rows[key]
            return
        if record is None:
            return
        if isinstance(listed := rows.get(key), dict):
            rows[key] = record | listed
        elif not isinstance(before, dict):
            rows[key] = record if is_followed else before
        else:
            names = record if is_followed else {*before, *deletion.marks(record)}
            rows[key] = before | {name: value for name, value in record.items() if name in names}

    def _rows(
        self, source: Source, table: Table, before: dict[str, Json], reading: Reading
    ) -> dict[str, Json] | None:
        """A table's records under all of its parents, or None if none of them could be listed."""
        is_named = table.fixed_ids is not None or table.resource is None
        scopes = [()] if is_named else self._scopes(table.resource, reading)
        if scopes is None:
            reading.problems[table.name] = "its parents cannot be read"
            return None
        budget = iter(range(MAX_LIST_CALLS))

        def fetch(call: Call, link: str | None) -> Reply:
            if next(budget, None) is None:
                raise Unreadable(f"{table.name} takes over {MAX_LIST_CALLS} calls to list")
            return source.fetch(call, link)

        rows, failure_count = dict[str, Json](), 0
        for ids in scopes:
            try:
                listed = self._listed(fetch, table, ids)
                rows |= {k: self._kept(source, table.route.name, v) for k, v in listed.items()}
            except Unreadable as error:
                reading.problems.setdefault(table.name, str(error))
                prefix, failure_count = f"{make_key(ids)}/" if ids else "", failure_count + 1
                rows |= {key: row for key, row in before.items() if f"{key}/".startswith(prefix)}
        return None if scopes and failure_count == len(scopes) else rows

    def _scopes(self, resource: Resource | None, reading: Reading) -> list[Ids] | None:
        """The ids of each of a resource's parents, or None if those are not known."""
        if resource is None or (parent := resource.parent) is None:
            return [()]
        if parent.table in self.tables:
            rows = reading.tables.get(parent.table)
            return None if rows is None else [_ids_in(key) for key in rows]
        outer = self._scopes(parent, reading)
        return None if outer is None else [(*ids, parent.pinned_id) for ids in outer]

    def _listed(self, fetch: Fetch, table: Table, ids: Ids) -> dict[str, Json]:
        route, rows = table.route, dict[str, Json]()
        address = self.api.address(route, ids) if table.fixed_ids is None else table.arguments
        if route.operation.tool.validate(address):
            raise Unreadable(f"{route.name} does not take the ids that its parents have")
        for view in (*table.views, *table.deleted_views):
            call = Call(route.name, address | view)
            try:
                if table.is_singleton:
                    record = dig(fetch(call, None).body, table.at or ())
                    return {} if record is None else {make_key(ids): record}
                records = paging.read_all(fetch, call, table.paging, table.at, table.id_of)
            except Unreadable as error:
                # A server need not take every filter that its spec names.
                if error.status in _GONE or (view and error.status in (400, 403, 422)):
                    continue
                raise
            listed = {make_key((*ids, record_id)): row for record_id, row in records.items()}
            if view in table.views:
                rows |= listed
            else:
                deleted = (key for key in listed.keys() - rows.keys() if type(listed[key]) is dict)
                rows |= {key: deletion.flagged(listed[key]) for key in sorted(deleted)}
        return rows

    def _kept(self, source: Source, tool: str, record: Json) -> Json:
        for path in self.ignored:
            record = without(record, path.split("."))
        return source.mask(tool, record)


def record_at(tables: Tables, spot: Spot) -> Json:
    return tables.get(spot[0], {}).get(spot[1])


def _ids_in(key: str) -> Ids:
    return tuple(map(unquote, key.split("/"))) if key else ()

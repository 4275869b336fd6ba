"""A real service's state as tables, read through its own operations, for verifiers to judge."""

from collections.abc import Callable, Iterator, Sequence

from toolgym.errors import ToolgymError, suggest
from toolgym.runtime.records import dig, make_key, without
from toolgym.tools.server import ServerOptions, Watch
from toolgym.types import Call, Json, Result, Tables
from toolgym.world.api import Api
from toolgym.world.resources import Resource, Route

MOST_READS = 500
Read = Callable[[Call], Result]


class Unreadable(Exception):
    """The state cannot be told."""


class Watcher:
    """Without `watch`, each collection that can be listed is a table, under each of its parents."""

    def __init__(self, api: Api, options: ServerOptions, label: str) -> None:
        self._api, self._options, self._lists = api, options, dict[Resource, Route]()
        for name, own in (options.watch or {}).items():
            if own.tool not in api.routes:
                hint = suggest(own.tool, api.routes)
                raise ToolgymError(f"{label}: server.watch.{name}: no tool {own.tool!r}.{hint}")
            tool = api.routes[own.tool].operation.tool
            faults = ["it is no read"] * (tool.effect != "read") + tool.validate(own.arguments)
            if faults:
                raise ToolgymError(f"{label}: server.watch.{name}: {own.tool}: {faults[0]}.")
        is_wanted = options.watch is None and options.can_write
        for resource in sorted(api.resources, key=lambda r: len(r.ancestors)) if is_wanted else ():
            parents_known = all(
                a in self._lists or a.pinned_id is not None for a in resource.ancestors
            )
            if parents_known and (route := _listing(resource)):
                self._lists[resource] = route
        self.tables = [*(options.watch or ()), *(own.table for own in self._lists)]

    def covers(self, tool: str) -> bool:
        """Whether what a tool writes would show."""
        route = self._api.routes[tool]
        is_listed = route.resource in self._lists or bool(self._options.watch)
        return route.kind != "stateless" and is_listed

    def read(self, send: Read) -> Tables:
        tables: Tables = {}
        for name, own in (self._options.watch or {}).items():
            tables[name] = {make_key([key]): record for key, record in self._named(own, send)}
        scopes: dict[Resource | None, list[tuple[Json, ...]]] = {None: [()]}
        for resource, route in self._lists.items():
            outer = self._scopes(resource.parent, scopes)
            if len(outer) > MOST_READS:
                raise Unreadable(f"{resource.table} takes over {MOST_READS} calls to list")
            found = [pair for ids in outer for pair in self._listed(resource, route, ids, send)]
            scopes[resource] = [ids for ids, _ in found]
            tables[resource.table] = {make_key(ids): record for ids, record in found}
        return tables

    def _scopes(
        self, resource: Resource | None, known: dict[Resource | None, list[tuple[Json, ...]]]
    ) -> list[tuple[Json, ...]]:
        if resource is None or resource in known:
            return known[resource]
        return [(*ids, resource.pinned_id) for ids in self._scopes(resource.parent, known)]

    def _named(self, watch: Watch, send: Read) -> Iterator[tuple[Json, Json]]:
        at = None if watch.at is None else watch.at.split(".")
        for record in _records(Call(watch.tool, watch.arguments), at, send):
            yield _id_of(record, [watch.id.split(".")], watch.tool), self._kept(record)

    def _listed(
        self, resource: Resource, route: Route, ids: tuple[Json, ...], send: Read
    ) -> Iterator[tuple[tuple[Json, ...], Json]]:
        arguments = self._api.address(route, ids)
        if route.operation.tool.validate(arguments):
            raise Unreadable(f"{route.name} does not take the ids that its parents have")
        call, at = Call(route.name, arguments), route.content.at if route.content else None
        if resource.singleton:
            yield from ((ids, self._kept(own)) for own in _records(call, at, send, is_one=True))
            return
        paths = [resource.id_path or ("id",), (resource.id_word,), ("id",)]
        for record in _records(call, at, send):
            yield (*ids, _id_of(record, paths, route.name)), self._kept(record)

    def _kept(self, record: Json) -> Json:
        for path in self._options.ignore:
            record = without(record, path.split("."))
        return record


def _listing(resource: Resource) -> Route | None:
    """A GET that needs nothing but its parents' ids."""
    for route in resource.of_kind("read" if resource.singleton else "list"):
        required = set(route.operation.tool.parameters.get("required", ()))
        is_plain = route.operation.method == "GET" and route.operation.tool.effect == "read"
        if is_plain and None not in route.scope and required <= set(route.scope):
            return route
    return None


def _records(call: Call, at: Sequence[str] | None, send: Read, is_one: bool = False) -> list[Json]:
    result = send(call)
    status, body = result.reply.get("status_code"), result.reply.get("body")
    if status == 404:
        return []
    if result.status != "ok" or "note" in result.reply:
        raise Unreadable(f"{call.tool} gives {result.reply!r:.200}")
    found = dig(body, at or ())
    if is_one:
        return [] if found is None else [found]
    lists = [own for own in body.values() if isinstance(own, list)] if type(body) is dict else []
    if not isinstance(found, list) and len(lists) != 1:
        raise Unreadable(f"the reply of {call.tool} holds no list of records")
    return found if isinstance(found, list) else lists[0]


def _id_of(record: Json, paths: Sequence[Sequence[str]], tool: str) -> Json:
    own = next((found for path in paths if (found := dig(record, path)) is not None), record)
    if not isinstance(own, str | int | float):
        raise Unreadable(f"a record from {tool} has no {'.'.join(paths[0])}")
    return own

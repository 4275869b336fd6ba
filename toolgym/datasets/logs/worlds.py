"""A simulated API's records, as far as a conversation's results show them."""

from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from toolgym.datasets.logs.reading import LoggedCall, LoggedTurn
from toolgym.runtime.records import dig, make_key, merged, placed, without
from toolgym.types import Json, Tables
from toolgym.world import matching
from toolgym.world.api import Api
from toolgym.world.resources import Resource, Route
from toolgym.world.state import Address

_CHANGING = ("update", "transition", "delete")


def starts(api: Api, turns: Sequence[LoggedTurn]) -> Iterator[Tables]:
    """Yields each turn's start state: the records seen earlier, and those that its calls read."""
    now: dict[Address, Json] = {}
    by_table = {resource.table: resource for resource in api.resources if resource.routes}
    for turn in turns:
        start, written = dict(now), set[Address]()
        for call in turn.calls:
            route = api.routes.get(call.tool)
            if call.failed or route is None or route.resource is None:
                continue
            shown, named = dict(shown_records(route, call)), _named(route, call)
            for address in named:  # It was there, or the call would have failed.
                if address not in written and address not in start:
                    start[address] = now[address] = _before(api, route, shown.get(address, {}))
            if route.kind in ("read", "list"):
                start |= {
                    address: merged(start.get(address), record)
                    for address, record in shown.items()
                    if address not in written
                }
            elif route.kind != "stateless":
                written |= {*shown, *named[-1:]} if route.kind in _CHANGING else {*shown}
            now |= {address: merged(now.get(address), record) for address, record in shown.items()}
            if route.kind == "delete" and named:
                now.pop(named[-1], None)
        tables: Tables = {}
        for (table, key), record in start.items():
            tables.setdefault(table, {})[key] = _with_id(by_table[table], key, record)
        yield tables


def shown_records(route: Route, call: LoggedCall) -> Iterator[tuple[Address, Json]]:
    resource, arguments = route.resource, _arguments(route, call)
    if resource is None or route.kind in ("stateless", "members"):
        return
    scope = [arguments.get(name or "") for name in route.scope]
    body = call.reply
    if isinstance(body, dict) and "status_code" in body:
        body = body.get("body")
    content = dig(body, route.content.at) if route.content else None
    for record in _records_in(body if content is None else content, route):
        record_id = dig(record, resource.id_path) if resource.id_path else None
        record_id = (
            arguments.get(route.id or "") if record_id is None and not route.lookup else record_id
        )
        if None not in (ids := scope if resource.singleton else [*scope, record_id]):
            known = {name: value for name, value in record.items() if name in resource.properties}
            yield (resource.table, make_key(ids)), known


def _records_in(content: Json, route: Route) -> list[dict[str, Json]]:
    """An agent's tool may wrap the service's reply once more, as in {"result": ...}."""
    fields = route.resource.properties.keys() if route.resource else set()
    if isinstance(content, dict) and not content.keys() & fields:
        content = next((item for item in content.values() if isinstance(item, dict | list)), None)
    items = content if isinstance(content, list) else [content]
    return [item for item in items if isinstance(item, dict) and item.keys() & fields]


def _arguments(route: Route, call: LoggedCall) -> dict[str, Json]:
    return {**(call.arguments or {}), **route.operation.pinned}


def _named(route: Route, call: LoggedCall) -> list[Address]:
    """The records that the call's arguments name, outermost first."""
    arguments, ids, addresses = _arguments(route, call), [], []
    names_record = route.kind in (*_CHANGING, "read", "members", "stateless") and not route.lookup
    for owner in (
        [*route.resource.ancestors, *[route.resource] * names_record] if route.resource else ()
    ):
        if not owner.singleton:
            ids.append(arguments.get(route.ids.get(owner, "")))
        if owner.routes and None not in ids:
            addresses.append((owner.table, make_key(ids)))
    return addresses


def _with_id(resource: Resource, key: str, record: Json) -> Json:
    if not resource.id_path or resource.singleton or dig(record, resource.id_path) is not None:
        return record
    record_id = unquote(key.rpartition("/")[2])
    is_number = resource.property_at(resource.id_path).kind in ("integer", "number")
    return placed(
        record,
        resource.id_path,
        int(record_id) if is_number and record_id.isdecimal() else record_id,
    )


def _before(api: Api, route: Route, after: Json) -> Json:
    """Infers a record's earlier state from a write's reply, by removing what the write set."""
    if route.kind not in ("update", "transition"):
        return after
    for path in matching.writes(api.spec, route).values():
        after = without(after, path)
    return after

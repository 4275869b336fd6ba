"""Which of a real service's collections the verifier watches, and the calls that read each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, product

from toolgym.errors import ToolgymError, suggest
from toolgym.runtime.records import dig
from toolgym.sandbox.service.paging import Paging, Unreadable
from toolgym.tools.openapi.server import ServerOptions, Watch
from toolgym.tools.words import squash, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.api import Api
from toolgym.world.resources import Property, Resource, Route

_MAX_LIMIT, _MAX_VIEWS = 200, 12
_STATE_NAMES = ("state", "status")
_HIDDEN_KINDS = {"archived", "closed", "deleted", "hidden", "inactive", "disabled", "completed"}
_HIDDEN_KINDS |= {"draft", "drafts", "expired", "trashed", "resolved", "cancelled", "canceled"}


@dataclass(frozen=True, eq=False)
class Table:
    """A collection, with one scope for each record of its parent.

    `views` are the sets of filter arguments that together show every record, the plain list
    first. `detail` reads one record. One that the user named has a single scope: `fixed_ids` are
    its parents' ids, which its keys leave out.
    """

    name: str
    route: Route
    at: Sequence[str] | None
    id_paths: Sequence[Sequence[str]]
    paging: Paging
    views: list[dict[str, Json]]
    detail: Route | None
    arguments: dict[str, Json] = field(default_factory=dict)
    fixed_ids: tuple[Json, ...] | None = None

    @property
    def resource(self) -> Resource | None:
        return self.route.resource if self.route.kind != "stateless" else None

    @property
    def is_singleton(self) -> bool:
        return self.fixed_ids is None and bool(self.resource and self.resource.singleton)

    def id_of(self, record: Json) -> Json:
        ids = (dig(record, path) for path in self.id_paths)
        record_id = next((value for value in ids if value is not None), record)
        if not isinstance(record_id, str | int | float):
            raise Unreadable(f"a record from {self.route.name} has no {'.'.join(self.id_paths[0])}")
        return record_id


def tables_to_watch(api: Api, options: ServerOptions, label: str) -> list[Table]:
    """The user's, or else each collection that can be listed. Parents come before children."""
    if options.watch is not None:
        return [_named(api, name, watch, label) for name, watch in options.watch.items()]
    tables: dict[Resource, Table] = {}
    for resource in sorted(api.resources, key=lambda r: len(r.ancestors)):
        has_scopes = all(a in tables or a.pinned_id is not None for a in resource.ancestors)
        route = _plain_read(resource, "read" if resource.singleton else "list")
        if options.can_write and has_scopes and route:
            tables[resource] = Table(
                name=resource.table,
                route=route,
                at=route.content.at if route.content else None,
                id_paths=[resource.id_path or ("id",), (resource.id_word,), ("id",)],
                paging=_paging(api, route),
                views=_views(api, route, {}),
                detail=None if resource.singleton else _plain_read(resource, "read"),
            )
    return list(tables.values())


def _named(api: Api, name: str, watch: Watch, label: str) -> Table:
    if watch.tool not in api.routes:
        hint = suggest(watch.tool, api.routes)
        raise ToolgymError(f"{label}: server.watch.{name}: no tool {watch.tool!r}.{hint}")
    route = api.routes[watch.tool]
    tool, resource = route.operation.tool, route.resource if route.kind == "list" else None
    if faults := ["it is no read"] * (tool.effect != "read") + tool.validate(watch.arguments):
        raise ToolgymError(f"{label}: server.watch.{name}: {watch.tool}: {faults[0]}.")
    id_path = tuple(watch.id.split("."))
    arguments = route.operation.pinned | watch.arguments
    fixed_ids = tuple(arguments.get(argument or "") for argument in route.scope)
    detail = None
    if resource and id_path == (resource.id_path or ("id",)) and None not in fixed_ids:
        detail = _plain_read(resource, "read")
    at = route.content.at if resource and route.content else None
    return Table(
        name=name,
        route=route,
        at=at if watch.at is None else watch.at.split("."),
        id_paths=[id_path],
        paging=_paging(api, route),
        views=_views(api, route, watch.arguments),
        detail=detail,
        arguments=watch.arguments,
        fixed_ids=fixed_ids,
    )


def _plain_read(resource: Resource, kind: str) -> Route | None:
    """A GET that needs nothing but ids."""
    for route in resource.routes:
        tool = route.operation.tool
        is_plain = route.operation.method == "GET" and tool.effect == "read" and not route.lookup
        ids = {*route.scope, route.id} if kind == "read" else set(route.scope)
        has_ids = None not in route.scope and set(tool.parameters.get("required", ())) <= ids
        if route.kind == kind and is_plain and has_ids:
            return route
    return None


def _selectors(api: Api, route: Route) -> dict[str, Property]:
    selectors = matching.selectors(api.spec, route)
    return {name: item for name, item in selectors.items() if name not in route.operation.pinned}


def _paging(api: Api, route: Route) -> Paging:
    selectors = _selectors(api, route)
    roles = matching.paging(api.spec, route)
    roles = {role: name for role, name in roles.items() if name in selectors}
    maximum = selectors[roles["limit"]].main.get("maximum") if "limit" in roles else None
    is_only_way = roles.keys() == {"limit"}
    # A page of large records must stay under the limit on a reply's size.
    max_limit = maximum and int(maximum if is_only_way else min(maximum, _MAX_LIMIT))
    return Paging(**roles, max_limit=max_limit or None)


def _views(api: Api, route: Route, fixed: dict[str, Json]) -> list[dict[str, Json]]:
    """A list often hides closed or archived records until a filter asks for them."""
    choices = {
        name: values
        for name, item in _selectors(api, route).items()
        if name not in fixed and (values := _revealing_values(route, name, item))
    }
    combinations = islice(product(*choices.values()), _MAX_VIEWS if choices else 0)
    return [{}, *(dict(zip(choices, values, strict=True)) for values in combinations)]


def _revealing_values(route: Route, name: str, item: Property) -> list[Json]:
    """The values of one filter that together hide nothing. Empty if it hides nothing unasked."""
    said, schema = words(name), item.item().main
    is_state = bool(said) and said[-1] in _STATE_NAMES
    is_field = bool(route.resource and matching.field_named(route.resource, name))
    has_default = item.main.get("default") is not None
    if item.kind == "boolean":
        names_hidden_kind = not _HIDDEN_KINDS.isdisjoint(said)
        if squash(name) == "all" or (names_hidden_kind and said[0] in ("include", "show", "with")):
            return [True]
        return [True, False] if names_hidden_kind or (is_field and has_default) else []
    if not (is_state or (is_field and has_default)):
        return []
    values = [value for value in schema.get("enum", ()) if value is not None]
    if not values and is_state and re.search(r"\ball\b", str(item.main.get("description"))):
        values = ["all"]
    values = [value for value in values if str(value).lower() in ("all", "any")][:1] or values
    return [[value] for value in values] if item.kind == "array" else values

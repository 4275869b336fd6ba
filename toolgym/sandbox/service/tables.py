"""Which of a real service's collections the verifier watches, and the calls that read each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, product

from toolgym.errors import ToolgymError, suggest
from toolgym.runtime.records import dig
from toolgym.sandbox.service.deletion import DELETED_WORDS
from toolgym.sandbox.service.fields import read_only_fields
from toolgym.sandbox.service.paging import Paging, Unreadable
from toolgym.sandbox.service.paging_arguments import paging_of
from toolgym.tools.openapi.server import ServerOptions, Watch
from toolgym.tools.words import squash, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.api import Api
from toolgym.world.resources import Property, Resource, Route

View = dict[str, Json]
"""The filter arguments for one call of a list."""
_MAX_VIEWS = 12
_STATE_NAMES = ("state", "status")
_HIDDEN_KINDS = {"archived", "closed", "hidden", "inactive", "disabled", "completed"}
_HIDDEN_KINDS |= {"draft", "drafts", "expired", "resolved", "cancelled", "canceled", *DELETED_WORDS}


@dataclass(frozen=True, eq=False)
class Table:
    """A collection, with one scope for each record of its parent.

    `views` together show every live record, and the plain list is the first. `deleted_views` add
    the soft-deleted ones. `detail` reads one record. A table that the user named has a single
    scope: `fixed_ids` are its parents' ids, which its keys leave out.
    """

    name: str
    route: Route
    at: Sequence[str] | None
    id_paths: Sequence[Sequence[str]]
    paging: Paging
    views: list[View]
    deleted_views: list[View]
    detail: Route | None
    arguments: dict[str, Json] = field(default_factory=dict)
    fixed_ids: tuple[Json, ...] | None = None

    @property
    def resource(self) -> Resource | None:
        return self.route.resource if self.route.kind != "stateless" else None

    @property
    def is_singleton(self) -> bool:
        return self.fixed_ids is None and bool(self.resource and self.resource.singleton)

    @cached_property
    def is_read_only(self) -> bool:
        """Whether the spec has no operation that creates, updates or deletes its records."""
        routes = self.resource.routes if self.resource else ()
        return all(route.kind in ("list", "read") for route in routes)

    @cached_property
    def read_only_fields(self) -> frozenset[str]:
        return read_only_fields(self.resource)

    def id_of(self, record: Json) -> Json:
        ids = (dig(record, path) for path in self.id_paths)
        record_id = next((value for value in ids if value is not None), record)
        if not isinstance(record_id, str | int | float):
            raise Unreadable(f"a record from {self.route.name} has no {'.'.join(self.id_paths[0])}")
        return record_id


def tables_to_watch(api: Api, options: ServerOptions, label: str) -> list[Table]:
    """The user's tables, or else each collection that can be listed, with parents first."""
    if options.watch is not None:
        return [_named(api, name, watch, label) for name, watch in options.watch.items()]
    tables: dict[Resource, Table] = {}
    for resource in sorted(api.resources, key=lambda r: len(r.ancestors)):
        has_scopes = all(a in tables or a.pinned_id is not None for a in resource.ancestors)
        route = _plain_read(resource, "read" if resource.singleton else "list")
        if options.can_write and has_scopes and route:
            views, deleted_views = _views(api, route, {})
            tables[resource] = Table(
                name=resource.table,
                route=route,
                at=route.content.at if route.content else None,
                id_paths=[resource.id_path or ("id",), (resource.id_word,), ("id",)],
                paging=_paging(api, route),
                views=views,
                deleted_views=deleted_views,
                detail=None if resource.singleton else _plain_read(resource, "read"),
            )
    return list(tables.values())


def _named(api: Api, name: str, watch: Watch, label: str) -> Table:
    if watch.tool not in api.routes:
        hint = suggest(watch.tool, api.routes)
        raise ToolgymError(f"{label}: server.watch.{name}: no tool {watch.tool!r}.{hint}")
    route = api.routes[watch.tool]
    tool, resource = route.operation.tool, route.resource if route.kind == "list" else None
    faults = tool.validate(watch.arguments) if tool.effect == "read" else ["it is not a read"]
    if faults:
        raise ToolgymError(f"{label}: server.watch.{name}: {watch.tool}: {faults[0]}.")
    id_path = tuple(watch.id.split("."))
    arguments = route.operation.pinned | watch.arguments
    fixed_ids = tuple(arguments.get(argument or "") for argument in route.scope)
    detail = None
    if resource and id_path == (resource.id_path or ("id",)) and None not in fixed_ids:
        detail = _plain_read(resource, "read")
    at = route.content.at if resource and route.content else None
    views, deleted_views = _views(api, route, watch.arguments)
    return Table(
        name=name,
        route=route,
        at=at if watch.at is None else watch.at.split("."),
        id_paths=[id_path],
        paging=_paging(api, route),
        views=views,
        deleted_views=deleted_views,
        detail=detail,
        arguments=watch.arguments,
        fixed_ids=fixed_ids,
    )


def _plain_read(resource: Resource, kind: str) -> Route | None:
    """A GET that needs nothing but ids."""
    for route in resource.routes:
        tool = route.operation.tool
        is_plain = route.operation.method == "GET" and tool.effect == "read" and route.is_plain
        ids = {*route.scope, route.id} if kind == "read" else set(route.scope)
        has_ids = None not in route.scope and set(tool.parameters.get("required", ())) <= ids
        if route.kind == kind and is_plain and has_ids:
            return route
    return None


def _selectors(api: Api, route: Route) -> dict[str, Property]:
    selectors = matching.selectors(api.spec, route)
    return {name: item for name, item in selectors.items() if name not in route.operation.pinned}


def _paging(api: Api, route: Route) -> Paging:
    return paging_of(api.spec, route, _selectors(api, route))


def _views(api: Api, route: Route, fixed: View) -> tuple[list[View], list[View]]:
    """The views of live records, and those of deleted ones.

    A list often hides closed, archived or deleted records until a filter asks for them.
    """
    choices, deleted_filters = dict[str, list[Json]](), list[View]()
    for name, item in _selectors(api, route).items():
        for value in () if name in fixed else _revealing_values(route, name, item):
            if _asks_for_deleted(name, value):
                deleted_filters.append({name: value})
            else:
                choices.setdefault(name, []).append(value)
    combinations = islice(product(*choices.values()), _MAX_VIEWS if choices else 0)
    views = [{}, *(dict(zip(choices, values, strict=True)) for values in combinations)]
    deleted_views = list[View]()
    for view in (view | extra for extra in deleted_filters for view in views):
        if view not in deleted_views:
            deleted_views.append(view)
    return views, deleted_views[:_MAX_VIEWS]


def _asks_for_deleted(name: str, value: Json) -> bool:
    if isinstance(value, bool):
        is_excluding = words(name)[0] in ("exclude", "hide", "without", "not")
        return value != is_excluding and not DELETED_WORDS.isdisjoint(words(name))
    return not DELETED_WORDS.isdisjoint(words(str(value)))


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
    everything = [value for value in values if str(value).lower() in ("all", "any")]
    # `all` would mix the deleted records with the live ones.
    if everything and not any(_asks_for_deleted(name, value) for value in values):
        values = everything[:1]
    elif everything:
        values = [value for value in values if value not in everything]
    return [[value] for value in values] if item.kind == "array" else values

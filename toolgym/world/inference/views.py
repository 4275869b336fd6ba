"""Finds the paths that show another resource's records, so that one table is behind them all."""

from dataclasses import replace

from toolgym.tools.words import plural, squash, stem, words
from toolgym.world import matching
from toolgym.world.envelopes import Path, as_item, success
from toolgym.world.inference.describing import content_of
from toolgym.world.inference.graph import Graph, creates, item_routes
from toolgym.world.inference.keys import ACCOUNT_WORDS
from toolgym.world.inference.paths import is_callers
from toolgym.world.resources import MemberMode, Membership, Resource, Route, body_of

_CREATING = {"create", "new", "add"}


def find_views(graph: Graph) -> None:
    by_schema: dict[str | None, list[Resource]] = {}
    for resource in graph.resources:
        if resource.schema_name and resource.id_path and resource.of_kind("read", "list"):
            by_schema.setdefault(resource.schema_name, []).append(resource)
    for view in [r for r in graph.resources if r.routes and not r.singleton]:
        main = _main_table(graph, view, by_schema.get(view.schema_name, []))
        if main is None:
            _as_list_of_words(graph, view)
        elif not any(find(graph, view, main) for find in (_as_lookup, _as_members, _as_referrers)):
            _as_subset(graph, view, main)
    for resource in graph.resources:
        if resource.subset_of and not resource.subset_of.routes:
            resource.subset_of = None
        _drop_if_unseen(resource)
    for route in graph.routes:
        if route.kind == "stateless":
            _place_by_reply(graph, route, by_schema)


def _drop_if_unseen(resource: Resource) -> None:
    """Writes that no call could ever tell apart are actions, whatever their paths look like."""
    paired = resource.of_kind("create", "update") and resource.of_kind("delete")
    if not resource.of_kind("read", "list") and not paired:
        resource.subset_of = None
        for route in list(resource.routes):
            route.membership = None
            route.make_stateless()


def _main_table(graph: Graph, view: Resource, candidates: list[Resource]) -> Resource | None:
    """Of the resources with the view's schema, the one where its records are at home."""

    def standing(resource: Resource) -> tuple[bool, ...]:
        is_named = stem(resource.noun) in stem(resource.schema_name or "")
        is_whole = bool(resource.of_kind("list")) and bool(item_routes(resource))
        return _makes_records(graph, resource), is_named, is_whole, not resource.parent

    reachable = [
        other
        for other in candidates
        if other is not view and other.routes and not other.subset_of
        if standing(other) > standing(view)
        if ancestor_positions(view, other) is not None or _is_found_by_id(view, other)
    ]
    return max(reachable, key=lambda other: (standing(other), len(other.ancestors)), default=None)


def ancestor_positions(view: Resource, main: Resource) -> list[int] | None:
    """Where the ids of `main`'s ancestors are in the key of a record of `view`."""
    ancestors, depth = view.ancestors, len(main.ancestors)
    last = ancestors[len(ancestors) - depth :]
    if main.has_owner_in_key and len(last) == depth and not any(a.routes for a in last):
        return list(range(len(ancestors) - depth, len(ancestors)))  # `/starred/{owner}/{repo}`
    return list(range(depth)) if ancestors[:depth] == main.ancestors else None


def _is_found_by_id(view: Resource, main: Resource) -> bool:
    return view.routes == item_routes(view) and set(view.ancestors) <= set(main.ancestors)


def _makes_records(graph: Graph, resource: Resource) -> bool:
    routes = resource.of_kind("create", "create_many")
    return any(member_argument(graph, route, resource) is None for route in routes)


def member_argument(graph: Graph, route: Route, main: Resource) -> Path | None:
    """The argument by which a write names records that exist already, if it makes no new one."""
    assert route.resource
    body, spec = route.operation.body, graph.spec
    if route.id or body is None:
        return (route.id,) if route.id and route.kind != "create" else None
    at, schema = body_of(spec, route)
    if not body.merged and spec.requests.kind(schema) in ("string", "integer"):
        return at
    arguments = matching.body_properties(spec, route)
    nouns = {stem(route.resource.noun), stem(main.noun), stem(main.schema_name or "")}
    names = {noun + suffix for noun in nouns for suffix in ("", "id")}
    keys = {"id", stem(main.id_word), *map(stem, main.id_path or ()), *ACCOUNT_WORDS}
    is_record = len(arguments.keys() & main.properties.keys()) > 1
    view = route.resource
    can_remove = bool(view.of_kind("delete", "clear"))
    # Where records can only be added and taken off, even a whole record just names one.
    is_roster = main is not view and view.of_kind("delete") and not view.of_kind("read", "update")
    if [*arguments] == ["id"] or (main is not view and not is_record and can_remove) or is_roster:
        names |= keys
    for name, item in arguments.items():
        is_field = name in main.properties and name != "id" and (main is view or is_record)
        if stem(name) in names and item.item().kind != "object" and (is_roster or not is_field):
            return (*at, name)
    return None


def _as_lookup(graph: Graph, view: Resource, main: Resource) -> bool:
    """`/releases/tags/{tag}` finds a release by another field."""
    if not (view.id_path and _is_found_by_id(view, main)) or graph.children(view):
        return False
    if not view.of_kind("read"):
        return False
    graph.absorb(view, main)
    return True


def _as_members(graph: Graph, view: Resource, main: Resource | None) -> bool:
    """`/issues/{n}/labels` shows and edits the field `labels` of the issue."""
    parent = view.parent
    if parent is None or not parent.routes or graph.children(view):
        return False
    names = {stem(view.noun), stem(view.noun) + "id"}
    lists = (n for n, item in parent.properties.items() if item.kind == "array")
    field = next((name for name in lists if stem(name) in names), None)
    if field is None or (main and parent.ancestors[: len(main.ancestors)] != main.ancestors):
        return False
    item = parent.properties[field].item()
    is_copy = main and item.main.get("$name") == main.schema_name
    holds_keys = main is None or stem(field).endswith("id") or matching.has_natural_key(main)
    if not (is_copy or (item.kind in ("string", "integer") and holds_keys)):
        return False
    paths = {route.operation.path for route in view.routes}
    replacing = [r for r in graph.routes if r.kind == "stateless" and r.operation.path in paths]
    replacing = [route for route in replacing if route.operation.method == "PUT"]
    edits = {}
    for route in (*view.routes, *replacing):
        held, route.resource = route.resource, view
        edits[route] = _mode(route), member_argument(graph, route, main or parent)
        route.resource = held
    if any(mode == "add" and argument is None for mode, argument in edits.values()):
        return False
    for route, (mode, argument) in edits.items():
        if mode is None or (route in replacing and argument is None):
            route.ids.pop(view, None)
            route.make_stateless()
            continue
        route.resource, route.kind = view, "list"
        content = content_of(graph.spec, route)
        route.ids.pop(view, None)
        graph.move(route, parent)
        route.kind, route.membership = "members", Membership((field,), mode, argument, main)
        route.content = content or (None if mode == "list" else content_of(graph.spec, route))
    return True


def _mode(route: Route) -> MemberMode | None:
    method = route.operation.method
    if route.kind == "list":
        return "list"
    if method == "DELETE":
        return "remove" if route.id or route.operation.body else "replace"
    if method == "PUT":
        return "add" if route.id else "replace"
    return "add" if method == "POST" else None


def _as_list_of_words(graph: Graph, view: Resource) -> None:
    """`/repos/{id}/topics` shows and edits the repository's field `topics`."""
    lists = [route.content for route in view.of_kind("list") if route.content]
    if lists and all(graph.spec.replies.kind(content.record) == "string" for content in lists):
        _as_members(graph, view, None)


def _as_referrers(graph: Graph, view: Resource, main: Resource) -> bool:
    """`/users/{id}/orders` shows the orders whose `user_id` is that user's."""
    parent = view.parent
    if parent is None or not parent.routes or stem(view.noun) != stem(main.noun):
        return False
    if parent.ancestors != main.ancestors or not parent.id_argument or graph.children(view):
        return False
    names = [stem(parent.noun) + suffix for suffix in ("id", "sid", "uuid")]
    field = next((name for name in main.properties if squash(name) in names), None)
    routes = view.of_kind("create", "create_many")
    is_making = any(member_argument(graph, route, main) is None for route in routes)
    if is_making and item_routes(view) and creates(main) and field is None:
        return False
    if field is None and is_making:
        field = "_".join((*words(parent.noun), "id"))
        main.properties = main.properties | {field: replace(parent.id_argument, required=False)}
    if field is None or (routes and not is_making):
        return False
    main.listed_under[field,] = parent
    for route in list(view.routes):
        route.bound = {(field,): route.ids.pop(parent)} if parent in route.ids else {}
        graph.move(route, main)
    return True


def _as_subset(graph: Graph, view: Resource, main: Resource) -> None:
    """`/teams/{id}/members` holds some of the users."""
    routes = view.of_kind("create", "create_many")
    is_linking = all(member_argument(graph, route, main) for route in routes)
    is_edited = any(route.operation.method == "PATCH" for route in view.routes)
    if is_linking and not is_edited and ancestor_positions(view, main) is not None:
        view.subset_of, view.id_path, view.properties = main, main.id_path, main.properties
        for route in routes:
            route.membership = Membership((), "add", member_argument(graph, route, main), main)


def _place_by_reply(
    graph: Graph, route: Route, by_schema: dict[str | None, list[Resource]]
) -> None:
    """`GET /user` reads the caller's record, and `POST /wiki/new` makes a page."""
    spec, operation = graph.spec, route.operation
    status, response = success(spec, operation)
    record = as_item(spec.replies, response.schema, "").record
    tables = [r for r in by_schema.get(spec.replies.main(record).get("$name"), ()) if r.routes]
    tables = [table for table in tables if not table.subset_of]
    last = words(operation.path.rpartition("/")[2])
    if operation.method == "GET" and not route.ids and is_callers(operation.path):
        people = [table for table in tables if not table.parent and table.id_argument]
        if people and is_callers(f"/{''.join(last)}"):
            graph.move(route, people[0])
            route.kind, route.is_callers, people[0].is_callers_table = "read", True, True
            route.content = content_of(spec, route)
    elif operation.method == "POST" and operation.body and status == 201:
        here = [t for t in tables if t.parent is route.resource and not creates(t)]
        if here and (_CREATING.intersection(last) or last == words(plural(here[0].noun))):
            graph.move(route, here[0])
            route.kind = "create"
            route.content = content_of(spec, route)

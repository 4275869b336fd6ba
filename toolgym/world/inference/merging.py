"""Joins the resources that are one thing reached by several paths."""

from toolgym.tools.words import squash, stem, words
from toolgym.world.inference import owners
from toolgym.world.inference.graph import Graph, creates, item_routes
from toolgym.world.inference.keys import ID_WORDS
from toolgym.world.inference.paths import ID, Signature, is_callers
from toolgym.world.resources import Resource


def merge(graph: Graph) -> None:
    for signature, resource in list(graph.by_signature.items()):
        _merge_lookup(graph, signature, resource)
    for resource in graph.resources:
        _merge_view(graph, resource)
    owners.join_composite_keys(graph)
    # Parents first: two children can be seen to match only once their parents are one.
    for depth in range(max((len(r.ancestors) for r in graph.resources), default=0) + 1):
        _merge_twins(graph, depth)
        for resource in [r for r in graph.resources if len(r.ancestors) == depth]:
            _merge_placeholder(graph, resource)
        if depth == 0:
            owners.find_owners(graph)


def _merge_lookup(graph: Graph, signature: Signature, resource: Resource) -> None:
    """`/users/by-email/{email}` reads a user by another field."""
    main = graph.by_signature.get(signature[:-1])
    if not signature or "by" not in words(signature[-1]) or main is None or not main.routes:
        return
    field = next((n for n in main.properties if squash(n) == squash(resource.id_word)), None)
    for route in list(resource.routes):
        if route.kind in ("read", "update", "delete") and field and route.id:
            graph.move(route, main)
            route.lookup = (field,)
        else:
            route.make_stateless()


def _merge_view(graph: Graph, resource: Resource) -> None:
    """`/pods/{name}/status` shows and writes the pod itself."""
    owner = resource.parent
    if not (resource.singleton and owner and owner.routes and resource.schema_name):
        return
    if owner.schema_name == resource.schema_name:
        for route in resource.of_kind("delete"):
            route.make_stateless()
        graph.absorb(resource, owner)


def _merge_twins(graph: Graph, depth: int) -> None:
    """`/deploys/{id}` shows the same records as `/sites/{id}/deploys`."""
    groups: dict[tuple[str, str], list[Resource]] = {}
    for resource in graph.resources:
        if resource.routes and resource.schema_name and not resource.singleton:
            groups.setdefault((resource.schema_name, stem(resource.noun)), []).append(resource)
    for twins in groups.values():
        twins.sort(key=lambda r: (not creates(r), not r.of_kind("read"), -len(r.ancestors)))
        for twin in [twin for twin in twins if len(twin.ancestors) == depth]:
            earlier = twins[: twins.index(twin)]
            same_place = [other for other in earlier if other.parent is twin.parent]
            callers = [
                other for other in twins if other is not twin and _is_callers_part(twin, other)
            ]
            main = next(iter(same_place or callers), twins[0])
            is_wider = twin not in main.ancestors and set(twin.ancestors) <= set(main.ancestors)
            if _is_callers_part(twin, main) and main.parent:
                main.parent.is_callers_table = True
                for route in twin.routes:
                    route.owner, route.is_callers = main.parent, True
            elif (
                twin is main
                or not is_wider
                or (twin.parent is not main.parent and _holds_records(twin))
            ):
                continue
            graph.absorb(twin, main)
            twins.remove(twin)


def _is_callers_part(twin: Resource, main: Resource) -> bool:
    """`/user/followers` is `/users/{name}/followers` for whoever calls."""
    users = main.parent
    is_of_users = users and users.routes and not users.parent and "user" in words(users.noun)
    return bool(
        is_of_users and not twin.parent and all(is_callers(r.operation.path) for r in twin.routes)
    )


def _holds_records(resource: Resource) -> bool:
    """Whether records are made there, or it is a roster of others, as a team's members are."""
    is_listed = resource.of_kind("list") and item_routes(resource)
    is_roster = stem(resource.noun) not in stem(resource.schema_name or "")
    is_roster &= bool(resource.of_kind("delete"))
    puts = any(route.operation.method == "PUT" for route in item_routes(resource))
    return creates(resource) or bool(is_listed and (is_roster or (puts and resource.parent)))


def _merge_placeholder(graph: Graph, resource: Resource) -> None:
    """The `{id}` in `/v2/sites/{id}/env` names a site, though no operation reads one there."""
    if resource.routes or resource.singleton or resource not in graph.resources:
        return
    same = [
        other
        for other in graph.resources
        if other is not resource and stem(other.noun) == stem(resource.noun)
        if not other.singleton and _id_hint(other) == _id_hint(resource)
        if resource not in other.ancestors and set(resource.ancestors) <= set(other.ancestors)
        if other.routes or other.parent is resource.parent
    ]
    real = [other for other in same if other.routes]
    if len(real) == 1 or (same and not real):
        graph.absorb(resource, (real or same)[0])


def _id_hint(resource: Resource) -> str:
    parts = words(resource.id_word) if resource.id_argument else ()
    return next((word for word in reversed(parts) if word in ID_WORDS), "id" if not parts else ID)

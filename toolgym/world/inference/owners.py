"""Keys of several parts: `/Seats(Row={r},Col={c})`, and `/repos/{owner}/{repo}`.

Each part but the last is read as an ancestor.
"""

from toolgym.tools.words import singular, stem, words
from toolgym.world.inference.graph import Graph, creates, item_routes
from toolgym.world.inference.keys import ID_WORDS
from toolgym.world.inference.paths import ID, is_callers
from toolgym.world.resources import Resource


def join_composite_keys(graph: Graph) -> None:
    """Where no operation takes the first part alone, the collection's routes are the whole's."""
    for signature, whole in sorted(graph.by_signature.items(), key=lambda item: len(item[0])):
        part = whole.parent
        if part is None or signature[-1] != ID:
            continue
        if item_routes(part):
            # `/pulls/{base}/{head}` beside `/pulls/{index}` is a search, not a child.
            names = {route.ids.get(part) for route in whole.routes}
            is_other_key = names.isdisjoint(route.id for route in part.routes)
            if is_other_key and whole.schema_name and whole.schema_name == part.schema_name:
                for route in list(whole.routes):
                    route.ids.pop(whole, None)
                    route.ids.pop(part, None)
                    route.make_stateless()
            continue
        is_same = whole.schema_name == part.schema_name or not (
            part.routes and whole.of_kind("read")
        )
        if not (is_same and (item_routes(whole) or (graph.children(whole) and not part.routes))):
            continue
        for route in list(part.routes):
            graph.move(route, whole)
        whole.properties = part.properties | whole.properties
        whole.schema_name = whole.schema_name or part.schema_name
        whole.id_path = whole.id_path or part.id_path
        part.properties, part.id_path, part.schema_name = {}, None, None
        name_placeholder(part)


def name_placeholder(resource: Resource) -> None:
    """With no records to go by, a parameter's name says best what it stands for."""
    if not resource.routes and resource.id_argument and not resource.collection:
        parts = [word for word in words(resource.id_word) if word not in ID_WORDS]
        resource.noun = singular(" ".join(parts)) or resource.noun


def find_owners(graph: Graph) -> None:
    """A repository that is made at `/orgs/{org}/repos` is at `/repos/{owner}/{repo}`."""
    for signature, main in list(graph.by_signature.items()):
        owner = main.parent
        if signature[-1:] != (ID,) or not owner or owner.parent or not main.of_kind("read"):
            continue
        twins = [
            other
            for other in graph.resources
            if other is not main and other.schema_name == main.schema_name is not None
            if stem(other.noun) == stem(main.noun) and not item_routes(other)
        ]
        makers = [twin for twin in twins if creates(twin) and _can_own(twin.parent)]
        makers.sort(key=lambda twin: not twin.of_kind("list"))
        parents = list(dict.fromkeys(twin.parent for twin in makers if twin.parent))
        if not parents or (owner.routes and owner not in parents):
            continue
        if not owner.routes:
            for child in graph.children(owner):
                child.other_parents = parents[1:]
            graph.absorb(owner, parents[0])
        main.has_owner_in_key = True
        main.other_parents = [parent for parent in parents if parent is not main.parent]
        for twin in twins:
            _take_routes(graph, twin, main, parents)


def _can_own(resource: Resource | None) -> bool:
    """An owner is called by its name."""
    if resource is None or resource.parent or not resource.routes or not resource.id_argument:
        return False
    return resource.id_argument.kind == "string"


def _take_routes(graph: Graph, twin: Resource, main: Resource, parents: list[Resource]) -> None:
    assert main.parent
    users = next((parent for parent in parents if "user" in words(parent.noun)), None)
    for route in list(twin.routes):
        if twin.parent in parents:
            route.owner = twin.parent
            route.ids = {} if route.is_callers else {main.parent: route.ids[twin.parent]}
            graph.move(route, main)
        elif twin.parent is None and users and is_callers(route.operation.path):
            route.owner, route.is_callers, users.is_callers_table = users, True, True
            graph.move(route, main)

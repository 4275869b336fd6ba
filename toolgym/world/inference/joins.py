"""Keys that are other tables' ids, as in `/enrolments/{studentId}/{courseId}`."""

from toolgym.tools.words import squash, stem, words
from toolgym.world import matching
from toolgym.world.inference.graph import Graph, creates
from toolgym.world.resources import Resource


def find_joins(graph: Graph) -> None:
    tables = [r for r in graph.resources if r.routes and r.id_path and not r.subset_of]
    for resource in graph.resources:
        is_placeholder = not resource.routes and not resource.parent and graph.children(resource)
        if is_placeholder and (named := _named_table(resource, tables)):
            graph.absorb(resource, named)
    for resource in tables:
        named = _named_table(resource, tables)
        if named and stem(named.noun) not in stem(resource.noun) and _is_chosen(graph, resource):
            resource.keyed_by = None if named.keyed_by else named


def _named_table(resource: Resource, tables: list[Resource]) -> Resource | None:
    """The one that a path's parameter is named after, if it takes the same kind of id."""
    parts, argument = words(resource.id_word), resource.id_argument
    if argument is None or resource.pinned_id is not None or parts[-1:] != ("id",):
        return None
    for table in tables:
        is_in_reach = table.parent is None or table.parent in resource.ancestors
        if stem(table.noun) == stem(" ".join(parts[:-1])) and is_in_reach and creates(table):
            is_alike = table.id_argument is not None and table.id_argument.kind == argument.kind
            if is_alike and table not in (resource, *resource.ancestors):
                return table
    return None


def _is_chosen(graph: Graph, resource: Resource) -> bool:
    """Whether the call that makes a record gives its key."""
    word = squash(resource.id_word)
    return any(
        route.id or word in map(squash, matching.body_properties(graph.spec, route))
        for route in resource.of_kind("create") or resource.of_kind("update")
    )

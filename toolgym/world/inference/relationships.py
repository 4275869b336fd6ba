"""JSON:API's `/articles/{id}/relationships/author` shows and edits a part of the article."""

import re

from toolgym.world.envelopes import Content, success
from toolgym.world.inference.graph import Graph
from toolgym.world.resources import MemberMode, Membership, Property, Resource

_PATH = re.compile(r"(.*\})/relationships/([^/{}]+)/?")
_MODES: dict[str, MemberMode] = {"GET": "list", "POST": "add", "DELETE": "remove"}


def find_relationships(graph: Graph) -> None:
    for route in graph.routes:
        match = _PATH.fullmatch(route.operation.path)
        owner = max(route.ids, key=lambda resource: len(resource.ancestors), default=None)
        if not (match and owner and owner.routes and _has_linkage(owner, match[2])):
            continue
        path, method = ("relationships", match[2], "data"), route.operation.method
        is_single = owner.property_at(path).kind != "array"
        reply = Property(success(graph.spec, route.operation)[1].schema, graph.spec.replies)
        data = reply.children().get("data")
        graph.move(route, owner)
        route.kind = "members"
        route.content = Content(("data",), data.item().schema, not is_single) if data else None
        argument = None if method == "GET" else ("data",)
        route.membership = Membership(
            path, _MODES.get(method, "replace"), argument, None, is_single
        )


def _has_linkage(resource: Resource, name: str) -> bool:
    return resource.has(("relationships", name, "data"))

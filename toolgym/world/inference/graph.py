"""The resources and routes of a spec while they are being worked out."""

from dataclasses import dataclass

from toolgym.tools.openapi.spec import Spec
from toolgym.world.inference.keys import id_path
from toolgym.world.inference.paths import Signature
from toolgym.world.resources import Resource, Route


@dataclass
class Graph:
    spec: Spec
    by_signature: dict[Signature, Resource]
    routes: list[Route]

    @property
    def resources(self) -> list[Resource]:
        return list(self.by_signature.values())

    def children(self, resource: Resource) -> list[Resource]:
        return [other for other in self.by_signature.values() if other.parent is resource]

    def move(self, route: Route, target: Resource) -> None:
        """Makes a route act on another resource."""
        if (source := route.resource) is not None:
            if route in source.routes:
                source.routes.remove(route)
            if source in route.ids and source not in target.ancestors:
                route.ids[target] = route.ids.pop(source)
        route.resource = target
        target.routes.append(route)

    def absorb(self, old: Resource, new: Resource) -> None:
        """Makes `old`'s routes and children those of `new`."""
        if old.id_argument and new.id_argument and new.id_path and old.id_path != new.id_path:
            for route in old.routes if old.id_path and not self.children(old) else ():
                route.lookup = old.id_path if route.id and route.kind != "create" else None
        for route in self.routes:
            if old in route.ids:
                route.ids.setdefault(new, route.ids.pop(old))
            if route.resource is old:
                route.resource = new
        new.routes, old.routes = new.routes + old.routes, []
        new.properties = new.properties | {
            name: item for name, item in old.properties.items() if name not in new.properties
        }
        new.collection = new.collection or old.collection
        if new.pinned_id is None:
            new.pinned_id = old.pinned_id
        if new.id_argument is None and old.id_argument:
            new.id_argument, new.id_word = old.id_argument, old.id_word
            new.id_path = id_path(new) if new.routes else None
        for signature, resource in list(self.by_signature.items()):
            if resource is old:
                del self.by_signature[signature]
            elif resource.parent is old:
                resource.parent = new


def creates(resource: Resource) -> bool:
    return bool(resource.of_kind("create", "create_many"))


def item_routes(resource: Resource) -> list[Route]:
    return [route for route in resource.routes if route.id]

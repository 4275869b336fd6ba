"""Joins the resources that are one thing reached by several paths."""

from collections.abc import Iterable

from toolgym.tools.words import squash, stem, words
from toolgym.world.describing import ID_WORDS, id_path
from toolgym.world.placement import ID, Signature
from toolgym.world.resources import Resource, Route


class Merger:
    """Edits `resources` and `routes` in place."""

    def __init__(self, resources: dict[Signature, Resource], routes: Iterable[Route]) -> None:
        self._resources, self._routes = resources, list(routes)

    def merge(self) -> None:
        for signature, resource in list(self._resources.items()):
            self._merge_lookup(signature, resource)
        for resource in list(self._resources.values()):
            self._merge_view(resource)
        # Parents first: two children can be seen to match only once their parents are one.
        for depth in range(
            max((len(r.ancestors) for r in self._resources.values()), default=0) + 1
        ):
            self._merge_twins(depth)
            for resource in [r for r in self._resources.values() if len(r.ancestors) == depth]:
                self._merge_placeholder(resource)
        self._find_mirrors()

    def _merge_lookup(self, signature: Signature, resource: Resource) -> None:
        """`/users/by-email/{email}` reads a user by another field."""
        main = self._resources.get(signature[:-1])
        if not signature or "by" not in words(signature[-1]) or main is None or not main.routes:
            return
        field = next((n for n in main.properties if squash(n) == squash(resource.id_word)), None)
        for route in list(resource.routes):
            if route.kind == "read" and field and route.id:
                resource.routes.remove(route)
                route.resource, route.lookup, route.ids[main] = main, (field,), route.id
                main.routes.append(route)
            else:
                route.make_stateless()

    def _merge_view(self, resource: Resource) -> None:
        """`/pods/{name}/status` shows and writes the pod itself."""
        owner = resource.parent
        if not (resource.singleton and owner and owner.routes and resource.schema_name):
            return
        if owner.schema_name == resource.schema_name:
            for route in resource.of_kind("delete"):
                route.make_stateless()
            self._absorb(resource, owner)

    def _merge_twins(self, depth: int) -> None:
        """`/deploys/{id}` shows the same records as `/sites/{id}/deploys`."""
        groups: dict[tuple[str, str], list[Resource]] = {}
        for resource in self._resources.values():
            if resource.routes and resource.schema_name and not resource.singleton:
                groups.setdefault((resource.schema_name, stem(resource.noun)), []).append(resource)
        for twins in groups.values():
            main = min(
                twins, key=lambda r: (not _creates(r), not r.of_kind("read"), -len(r.ancestors))
            )
            for twin in twins:
                chain, full = twin.ancestors, main.ancestors
                if (
                    twin is main
                    or twin in full
                    or len(chain) != depth
                    or not set(chain) <= set(full)
                ):
                    continue
                if chain == full or not _creates(twin):
                    self._absorb(twin, main)

    def _merge_placeholder(self, resource: Resource) -> None:
        """The `{id}` in `/v2/sites/{id}/env` names a site, though no operation reads one there."""
        if resource.routes or resource.singleton or resource not in self._resources.values():
            return
        same = [
            other
            for other in self._resources.values()
            if other is not resource and stem(other.noun) == stem(resource.noun)
            if not other.singleton and _id_hint(other) == _id_hint(resource)
            if resource not in other.ancestors and set(resource.ancestors) <= set(other.ancestors)
            if other.routes or other.parent is resource.parent
        ]
        real = [other for other in same if other.routes]
        if len(real) == 1 or (same and not real):
            self._absorb(resource, (real or same)[0])

    def _find_mirrors(self) -> None:
        roots: dict[str | None, list[Resource]] = {}
        for own in self._resources.values():
            if own.of_kind("read", "list") and own.schema_name and own.id_path and not own.parent:
                roots.setdefault(own.schema_name, []).append(own)
        for resource in self._resources.values():
            same = roots.get(resource.schema_name, [])
            named = [root for root in same if stem(root.noun) == stem(resource.noun)]
            root = next(iter(named or (same if len(same) == 1 else [])), None)
            if root and resource.parent and resource.routes and not resource.singleton:
                resource.mirrors, resource.id_path = root, root.id_path
                resource.properties = root.properties

    def _absorb(self, old: Resource, new: Resource) -> None:
        for route in self._routes:
            if old in route.ids:
                route.ids.setdefault(new, route.ids.pop(old))
            if route.resource is old:
                route.resource = new
        new.routes += old.routes
        new.properties = new.properties | {
            n: p for n, p in old.properties.items() if n not in new.properties
        }
        if new.pinned_id is None:
            new.pinned_id = old.pinned_id
        if new.id_argument is None and old.id_argument:
            new.id_argument, new.id_word = old.id_argument, old.id_word
            new.id_path = id_path(new) if new.routes else None
        for signature, resource in list(self._resources.items()):
            if resource is old:
                del self._resources[signature]
            elif resource.parent is old:
                resource.parent = new


def _creates(resource: Resource) -> bool:
    return bool(resource.of_kind("create", "create_many"))


def _id_hint(resource: Resource) -> str:
    said = words(resource.id_word) if resource.id_argument else ()
    return next((word for word in reversed(said) if word in ID_WORDS), "id" if not said else ID)

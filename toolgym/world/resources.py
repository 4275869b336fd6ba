"""Infers a spec's resources: their records, ids and parents, and the operations on each."""

from dataclasses import dataclass, field, replace

from toolgym.tools.shapes import Shapes
from toolgym.tools.spec import Operation, Spec
from toolgym.tools.words import phrase, plural, singular, squash, stem, words
from toolgym.types import Json, Schema
from toolgym.world.envelopes import Content, Path, as_item, as_list, success
from toolgym.world.placement import ID, ONLY, Kind, Placement, Placer, Signature, noun_of

_ID_WORDS = ("id", "sid", "uuid", "uid", "key", "slug", "name")
_SHOWING: tuple[Kind, ...] = ("read", "list", "create", "update")


@dataclass(frozen=True, slots=True)
class Property:
    """A field of a record. `shapes` resolves its schema, which may come from a reply or a body."""

    schema: Json
    shapes: Shapes
    required: bool

    @property
    def main(self) -> Schema:
        return self.shapes.main(self.schema)

    def children(self) -> dict[str, "Property"]:
        required = self.main.get("required", ())
        found = self.shapes.properties(self.schema)
        return {name: Property(s, self.shapes, name in required) for name, s in found.items()}


@dataclass(eq=False)
class Resource:
    """A table of records. One without routes stands for a path parameter, and takes any value."""

    noun: str
    parent: "Resource | None" = field(repr=False)
    singleton: bool = False
    table: str = ""
    id_word: str = "id"
    id_argument: Property | None = field(default=None, repr=False)
    id_path: Path | None = None
    pinned_id: Json = None
    schema_name: str | None = None
    properties: dict[str, Property] = field(default_factory=dict, repr=False)
    routes: list["Route"] = field(default_factory=list, repr=False)

    @property
    def ancestors(self) -> list["Resource"]:
        return [*self.parent.ancestors, self.parent] if self.parent else []

    def of_kind(self, *kinds: Kind) -> list["Route"]:
        return [route for route in self.routes if route.kind in kinds]

    def property_at(self, path: Path) -> Property:
        found = self.properties[path[0]]
        for name in path[1:]:
            found = found.children()[name]
        return found


@dataclass(frozen=True, eq=False)
class Route:
    """An operation on a resource. `scope` has an argument for each ancestor, or None for any.

    `content` is where the reply shows records, and None if it shows none. A stateless route's
    resource is the one whose record its path names, if any.
    """

    operation: Operation
    kind: Kind
    resource: Resource | None
    scope: tuple[str | None, ...] = ()
    id: str | None = None
    content: Content | None = None

    @property
    def name(self) -> str:
        return self.operation.tool.name


def infer(spec: Spec) -> tuple[list[Resource], dict[str, Route]]:
    """The resources that hold records, and a route for every tool."""
    placer = Placer(spec)
    placements = [placer.place(operation) for operation in spec.operations]
    builder = _Builder(spec)
    for placement in sorted(placements, key=lambda p: len(p.collection)):
        builder.add(placement)
    return builder.finish()


def body_of(spec: Spec, route: Route) -> tuple[Path, Json]:
    """Where among the arguments a record's fields lie, and the schema of the object there."""
    body = route.operation.body
    if body is None:
        return (), {}
    noun = route.resource.noun if route.resource else ""
    if not body.merged:
        return ("body",), spec.requests.main(body.schema).get("items", body.schema)
    content = as_item(spec.requests, body.schema, noun)
    wraps = content.at and len(spec.requests.properties(body.schema)) == 1
    return (content.at, content.record) if wraps else ((), body.schema)


class _Builder:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._resources: dict[Signature, Resource] = {}
        self._actions: list[Route] = []

    def add(self, placement: Placement) -> None:
        operation, kind = placement.operation, placement.kind
        if kind in ("stateless", "transition") and placement.id is None:
            self._actions.append(Route(operation, kind, None))
            return
        resource = self._resource(placement.collection)
        owners = [*resource.ancestors, resource]
        for owner, argument in zip(owners, (*placement.scope, placement.id), strict=True):
            self._learn_id(owner, operation, argument)
        if kind == "create" and self._spec.requests.kind(_body_schema(operation)) == "array":
            kind = "create_many"
        route = Route(operation, kind, resource, placement.scope, placement.id)
        (self._actions if kind in ("stateless", "transition") else resource.routes).append(route)

    def finish(self) -> tuple[list[Resource], dict[str, Route]]:
        for resource in self._resources.values():
            self._describe(resource)
        self._merge_twins()
        resources = [r for r in self._resources.values() if r.routes]
        taken: set[str] = set()
        for resource in self._resources.values():
            name = "_".join(words(resource.noun if resource.singleton else plural(resource.noun)))
            options = [name, *(f"{a.table}_{name}" for a in resource.ancestors[::-1] if a.table)]
            options += [f"{name}_{n}" for n in range(2, len(taken) + 3)]
            resource.table = next(option for option in options if option not in taken)
            taken.add(resource.table)
        routes = {route.name: route for resource in resources for route in resource.routes}
        for route in self._actions:
            if route.kind == "transition" and route.resource and route.resource.routes:
                route = replace(route, content=self._content(route))
                route.resource.routes.append(route) if route.resource else None
            routes[route.name] = route
        return resources, {op.tool.name: routes[op.tool.name] for op in self._spec.operations}

    def _resource(self, signature: Signature) -> Resource:
        if signature not in self._resources:
            parent = None
            if ID in signature:
                parent = self._resource(signature[: len(signature) - 1 - signature[::-1].index(ID)])
            noun = noun_of(signature) if signature[-1:] != (ID,) else ""
            self._resources[signature] = Resource(noun, parent, signature[-1:] == (ONLY,))
            self._resources[signature].noun = noun or noun_of(signature)
        return self._resources[signature]

    def _learn_id(self, resource: Resource, operation: Operation, argument: str | None) -> None:
        if argument is None:
            return
        if argument in operation.pinned:
            resource.pinned_id = operation.pinned[argument]
        if resource.id_argument is None:
            own = next((p for p in operation.parameters if p.name == argument), None)
            schema = own.schema if own else operation.tool.parameters["properties"][argument]
            resource.id_argument = Property(schema, self._spec.requests, True)
            resource.id_word = own.wire if own else argument

    def _content(self, route: Route) -> Content | None:
        """The part of a route's reply that may hold records. With no schema, the whole of it."""
        assert route.resource
        status, response = success(self._spec, route.operation)
        shapes, noun = self._spec.replies, route.resource.noun
        many = route.kind == "list"
        if not shapes.kind(response.schema):
            silent = status == 204 or route.operation.method == "HEAD"
            shows = route.kind in ("read", "list") or response.schema is not None
            return Content((), {}, many) if shows and not silent else None
        if many or route.kind == "create_many":
            listed = as_list(shapes, response.schema, noun, True)
            if listed or many:
                return listed
        content = as_item(shapes, response.schema, noun)
        return content if shapes.kind(content.record) == "object" else None

    def _describe(self, resource: Resource) -> None:
        """Gathers the record's fields from the replies, or else from what can be written."""
        shapes = self._spec.replies
        routes = [replace(route, content=self._content(route)) for route in resource.routes]
        resource.routes = []
        for route in sorted(routes, key=lambda r: (*_SHOWING, r.kind).index(r.kind)):
            record = Property(route.content.record if route.content else {}, shapes, True)
            shown = record.children()
            shared = shown.keys() & resource.properties.keys()
            reads = route.kind in ("read", "list")
            if reads and route.operation.method != "HEAD" and not self._shows_records(route):
                self._actions.append(self._as_stateless(route))
                continue
            if reads or (
                route.kind in ("create", "update")
                and (not resource.properties or 2 * len(shared) >= len(shown))
            ):
                resource.schema_name = resource.schema_name or record.main.get("$name")
                for name, found in shown.items():
                    known = resource.properties.setdefault(name, found)
                    if found.required and reads:
                        resource.properties[name] = replace(known, required=True)
            resource.routes.append(route)
        if not any(
            r.content and shapes.properties(r.content.record)
            for r in resource.of_kind("read", "list")
        ):
            for route in resource.of_kind("create", "create_many", "update"):
                written = Property(body_of(self._spec, route)[1], self._spec.requests, True)
                resource.properties = written.children() | resource.properties
        if not resource.singleton:
            resource.id_path = _id_path(resource)
        if not resource.routes and resource.id_argument:
            said = [word for word in words(resource.id_word) if word not in _ID_WORDS]
            resource.noun = singular(" ".join(said)) or resource.noun

    def _shows_records(self, route: Route) -> bool:
        """A download or a list of bare words is no record, though its path looks like one."""
        if route.content is None:
            return False
        kind = self._spec.replies.kind(route.content.record)
        has_ids = route.resource is not None and route.resource.id_argument is not None
        return kind in ("object", None) or (route.content.many and kind != "array" and has_ids)

    def _as_stateless(self, route: Route) -> Route:
        assert route.resource
        if route.id is not None:
            return replace(route, kind="stateless", content=None)
        own = route.scope[-1] if route.scope else None
        return Route(route.operation, "stateless", route.resource.parent, route.scope[:-1], own)

    def _merge_twins(self) -> None:
        """Joins paths that show the same records, such as `/pods` and `/namespaces/{}/pods`."""
        ranked = sorted(
            (r for r in self._resources.values() if r.routes and r.schema_name),
            key=lambda r: (not r.of_kind("create"), -len(r.ancestors), not r.of_kind("read")),
        )
        kept: dict[tuple[str | None, str], Resource] = {}
        parents = {r.parent for r in self._resources.values()} | {r.resource for r in self._actions}
        for resource in ranked:
            owner = resource.parent
            if (
                resource.singleton
                and owner
                and owner.routes
                and owner.schema_name == resource.schema_name
            ):
                owner.routes += [
                    replace(route, resource=owner, scope=route.scope[:-1], id=route.scope[-1])
                    for route in resource.routes
                    if route.kind != "delete"
                ]
                self._actions += [self._as_stateless(r) for r in resource.of_kind("delete")]
                resource.routes = []
                continue
            main = kept.setdefault((resource.schema_name, stem(resource.noun)), resource)
            chain, full = resource.ancestors, main.ancestors
            if (
                main is resource
                or resource.singleton
                or main.singleton
                or not set(chain) <= set(full)
            ):
                continue
            if resource.of_kind("create", "create_many") and chain != full:
                continue
            if resource in parents:
                self._adopt(resource, main)
            for route in resource.routes:
                main.routes.append(_moved(route, resource, main))
            if main.id_argument is None and resource.id_argument:
                main.id_argument, main.id_word = resource.id_argument, resource.id_word
                main.id_path = resource.id_path
            main.properties = resource.properties | main.properties
            resource.routes = []

    def _adopt(self, old: Resource, new: Resource) -> None:
        self._actions = [_moved(r, old, new) if r.resource is old else r for r in self._actions]


def _moved(route: Route, old: Resource, new: Resource) -> Route:
    arguments = dict(zip(old.ancestors, route.scope, strict=True))
    return replace(route, resource=new, scope=tuple(arguments.get(a) for a in new.ancestors))


def _body_schema(operation: Operation) -> Json:
    return operation.body.schema if operation.body else {}


def _id_path(resource: Resource) -> Path | None:
    """The field that holds what the path calls the record by."""
    said, noun = words(resource.id_word), stem(resource.noun)
    last_noun = stem(resource.noun.rpartition(" ")[2])
    hinted = [word for word in said if word in _ID_WORDS] if resource.id_argument else []
    wanted = [squash(resource.id_word)] if resource.id_argument else []
    wanted += [prefix + word for word in hinted for prefix in ("", noun, last_noun)]
    wanted += [f"{noun}id", "id", "sid", "uuid"] if hinted != ["name"] else []
    if resource.id_argument and not hinted:
        wanted[1:1] = ["name"] if stem(resource.id_word) in (noun, last_noun) else []
        wanted += ["name", "key", "slug"]
    found: dict[str, Path] = {}
    for name, item in resource.properties.items():
        if squash(name) in ("metadata", "meta", "attributes", noun):
            found |= {squash(inner): (name, inner) for inner in item.children()}
    found |= {squash(name): (name,) for name in resource.properties}
    for key in wanted:
        if key in found:
            field_ = resource.property_at(found[key])
            if field_.shapes.kind(field_.schema) in ("string", "integer", "number", None):
                return found[key]
    # Where no reply has a schema, nothing forbids showing the id.
    described = any(r.content and r.content.record for r in resource.of_kind("read", "list"))
    if not described and resource.id_argument and resource.routes:
        name = "id" if "id" in said else phrase(resource.id_word).replace(" ", "_")
        resource.properties = {name: resource.id_argument} | resource.properties
        return (name,)
    return None

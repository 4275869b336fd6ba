"""A simulated API's vocabulary: resources, their fields, and the routes that act on them."""

from dataclasses import dataclass, field

from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.schema.shapes import Shapes, kind
from toolgym.types import Json, Schema
from toolgym.world.envelopes import Content, Path, as_item
from toolgym.world.placement import Kind


@dataclass(frozen=True, slots=True)
class Property:
    """A field of a record. `shapes` resolves its schema, which may come from a reply or a body."""

    schema: Json
    shapes: Shapes
    required: bool = False

    @property
    def main(self) -> Schema:
        return self.shapes.main(self.schema)

    @property
    def kind(self) -> str | None:
        return kind(self.main)

    def item(self) -> "Property":
        """An array's item, or else this itself."""
        return Property(self.main.get("items", {}), self.shapes) if self.kind == "array" else self

    def children(self) -> dict[str, "Property"]:
        required = self.main.get("required", ())
        found = self.shapes.properties(self.schema)
        return {name: Property(s, self.shapes, name in required) for name, s in found.items()}


@dataclass(eq=False)
class Resource:
    """A table of records. One without routes stands for a path parameter, and takes any value.

    A `singleton` has one record for each parent, and no id. One that `mirrors` another holds some
    of that one's records, as a contact's tags are some of all tags.
    """

    noun: str
    parent: "Resource | None" = field(repr=False)
    singleton: bool = False
    table: str = ""
    id_word: str = "id"
    id_argument: Property | None = field(default=None, repr=False)
    id_path: Path | None = None
    pinned_id: Json = None
    schema_name: str | None = None
    mirrors: "Resource | None" = field(default=None, repr=False)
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


@dataclass(eq=False)
class Route:
    """An operation on a resource. A stateless one has the resource that its path names, if any.

    `ids` gives the argument that holds the id of the resource, and of each ancestor that the call
    names. `content` is where the reply shows records. With `lookup`, the record is sought by that
    field, not by its id.
    """

    operation: Operation
    kind: Kind
    resource: Resource | None
    ids: dict[Resource, str] = field(default_factory=dict)
    content: Content | None = None
    lookup: Path | None = None

    @property
    def name(self) -> str:
        return self.operation.tool.name

    @property
    def scope(self) -> tuple[str | None, ...]:
        """An argument for each ancestor, or None where the call leaves it open."""
        return tuple(map(self.ids.get, self.resource.ancestors if self.resource else ()))

    @property
    def id(self) -> str | None:
        return self.ids.get(self.resource) if self.resource else None

    def make_stateless(self) -> None:
        """Leaves it with the nearest record that it names, which must still exist for a call."""
        if self.resource and self in self.resource.routes:
            self.resource.routes.remove(self)
        while self.resource and self.resource not in self.ids:
            self.resource = self.resource.parent
        self.kind, self.content = "stateless", None


def body_of(spec: Spec, route: Route) -> tuple[Path, Json]:
    """Where among the arguments a record's fields lie, and the schema of the object there."""
    body = route.operation.body
    if body is None:
        return (), {}
    noun = route.resource.noun if route.resource else ""
    if not body.merged:
        return ("body",), spec.requests.main(body.schema).get("items", body.schema)
    content = as_item(spec.requests, body.schema, noun)
    wraps = content.at and not spec.requests.properties(body.schema).keys() - {*content.at, "meta"}
    return (content.at, content.record) if wraps else ((), body.schema)

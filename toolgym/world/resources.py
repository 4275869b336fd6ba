"""A simulated API's vocabulary: resources, their fields, and the routes that act on them."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from toolgym.tools.openapi.rules import TableRules, TransitionRule
from toolgym.tools.openapi.spec import Operation, Spec
from toolgym.tools.schema.shapes import Shapes, kind
from toolgym.tools.words import phrase, singular, squash, stem, words
from toolgym.types import Json, Schema
from toolgym.world.envelopes import Content, Path, as_item

_WRAPPERS = ("metadata", "attributes", "properties", "spec", "data", "detail", "config")
_SCHEMA_WORDS = {"response", "object", "info", "model", "dto", "resource", "summary", "meta"}
_SCHEMA_WORDS |= {"detail", "details", "item", "list", "read", "out", "result", "entity", "schema"}
_SCHEMA_WORDS |= {"data", "basic", "base", "full", "brief", "simple", "short", "minimal", "compact"}
_SCHEMA_WORDS |= {"public", "view", "record", "output", "request", "body", "payload", "resp", "req"}
Kind = Literal[
    "read",
    "list",
    "create",
    "create_many",
    "update",
    "delete",
    "clear",
    "transition",
    "members",
    "stateless",
]
MemberMode = Literal["list", "add", "remove", "replace"]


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
        schemas = self.shapes.properties(self.schema)
        return {name: Property(s, self.shapes, name in required) for name, s in schemas.items()}


@dataclass(eq=False)
class Resource:
    """A table of records. One without routes stands for a path parameter, and takes any value.

    A `singleton` has one record for each parent, and no id. A `subset_of` another holds some of
    that one's records, as a team's members are some of all users. A record's parent may also be
    one of `other_parents`, as a repository's owner is a user or an organisation.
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
    subset_of: "Resource | None" = field(default=None, repr=False)
    other_parents: list["Resource"] = field(default_factory=list, repr=False)
    has_owner_in_key: bool = False
    keyed_by: "Resource | None" = field(default=None, repr=False)
    """The table whose ids are its keys, as a course's is that of a student's enrolment."""
    listed_under: dict[Path, "Resource"] = field(default_factory=dict, repr=False)
    """The fields by which a path such as `/users/{id}/orders` selects, each with its table."""
    collection: str = ""
    """Where ids are resource names, such as `farms/north/hives/7`, the word before the last."""
    is_callers_table: bool = False
    """Whether one of its records is the user who makes the calls."""
    choices: dict[Path, list[Json]] = field(default_factory=dict, repr=False)
    """The values that a field takes, where its own schema does not say, or says too many."""
    rules: TableRules = field(default=TableRules(), repr=False)
    properties: dict[str, Property] = field(default_factory=dict, repr=False)
    routes: list["Route"] = field(default_factory=list, repr=False)

    @property
    def title(self) -> str:
        """What a person would call a record. The schema's name may say more than the path does."""
        parts = words((self.schema_name or "").rpartition(".")[2])
        name = singular(" ".join(word for word in parts if word not in _SCHEMA_WORDS))
        is_fuller = name.startswith(f"{self.noun} ") and len(name.split()) == 2
        return name if is_fuller and not self.subset_of else self.noun

    @property
    def ancestors(self) -> list["Resource"]:
        return [*self.parent.ancestors, self.parent] if self.parent else []

    def of_kind(self, *kinds: Kind) -> list["Route"]:
        return [route for route in self.routes if route.kind in kinds]

    def property_at(self, path: Path) -> Property:
        item = self.properties[path[0]]
        for name in path[1:]:
            item = item.item().children()[name]
        return item

    def has(self, path: Path) -> bool:
        try:
            self.property_at(path)
        except KeyError:
            return False
        return True


class Membership(NamedTuple):
    """How a route acts on a list in its record, such as an issue's labels."""

    path: Path
    mode: MemberMode
    argument: Path | None
    target: Resource | None
    is_single: bool = False
    """Whether the field holds one item, and no list."""


@dataclass(eq=False)
class Route:
    """An operation on a resource. A stateless one has the resource that its path names, if any.

    `ids` gives the argument that holds the id of the resource, and of each ancestor that the call
    names. `content` is where the reply shows records. With `lookup`, the record is sought by that
    field, not by its id. `bound` gives the argument for each reference that the path fixes, as
    `/users/{id}/orders` does. `owner` is the one kind of parent that the path takes, and
    `is_callers` says that the record, or else its parent, is the caller.
    """

    operation: Operation
    kind: Kind
    resource: Resource | None
    ids: dict[Resource, str] = field(default_factory=dict)
    content: Content | None = None
    lookup: Path | None = None
    bound: dict[Path, str] = field(default_factory=dict)
    owner: Resource | None = None
    is_callers: bool = False
    transition: TransitionRule | None = None
    membership: Membership | None = None
    flag: Path | None = None
    """For a read that answers only by its status, the flag that it checks."""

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

    @property
    def is_plain(self) -> bool:
        """Whether its path names its records by their ids, under their usual parent."""
        is_aside = (
            self.owner is not None and self.resource and self.owner is not self.resource.parent
        )
        return not (self.lookup or self.bound or self.is_callers or is_aside)

    def make_stateless(self) -> None:
        """Leaves it with the nearest record that it names, which must still exist for a call."""
        if self.resource and self in self.resource.routes:
            self.resource.routes.remove(self)
        while self.resource and self.resource not in self.ids:
            self.resource = self.resource.parent
        self.kind, self.content = "stateless", None


def is_wrapped(resource: Resource, path: Path) -> bool:
    """Whether a field lies in an object that is only a wrapper, such as `attributes`."""
    return bool(path[1:]) and squash(path[0]) in (*_WRAPPERS, stem(resource.noun))


def spoken_words(resource: Resource, path: Path) -> str:
    """How a person would call a field."""
    name = " ".join(map(phrase, path[1:] if is_wrapped(resource, path) else path))
    return " ".join(word for word, _ in groupby(name.split()))  # Not "status status".


def body_of(spec: Spec, route: Route) -> tuple[Path, Json]:
    """Where among the arguments a record's fields lie, and the schema of the object there."""
    body = route.operation.body
    if body is None:
        return (), {}
    noun = route.resource.noun if route.resource else ""
    if not body.merged:
        return ("body",), spec.requests.main(body.schema).get("items", body.schema)
    content = as_item(spec.requests, body.schema, noun)
    beside = spec.requests.properties(body.schema).keys() - {*content.at, "meta"}
    is_like_reply = route.content is not None and route.content.at == content.at == ("data",)
    wraps = content.at and (is_like_reply or not beside)
    return (content.at, content.record) if wraps else ((), body.schema)

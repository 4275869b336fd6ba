"""A simulated service as plain, typed data: tables with their constraints, and actions on them.

A record's key is its ancestors' ids and then its own, joined by slashes. A `depth` counts such ids.
"""

from __future__ import annotations

from typing import Any, Literal, NamedTuple, Union

Path = tuple[str, ...]
OnDelete = Literal["cascade", "clear", "keep", "refuse"]

CALL_LOG = "_calls"
"""The table that holds each call of a writing operation whose effect is not simulated."""
AUTHORED = "_authored"
"""In the scratch table, the key of the list of tables that a person wrote."""


class Constant(NamedTuple):
    value: Any


class Argument(NamedTuple):
    path: Path


class Field(NamedTuple):
    """Of the record at hand. The empty path gives the record's plain fields."""

    path: Path


class KeyPart(NamedTuple):
    """One of the ids in the key of the record at hand."""

    position: int


class Related(NamedTuple):
    """`value` on the record that `reference` names, or on the ancestor that is in `tables`."""

    tables: tuple[str, ...]
    reference: Path | None
    value: Expression


class Aggregate(NamedTuple):
    """Over the records of `table` whose `reference` names this one, or else over its children."""

    function: str
    table: str
    reference: Path | None
    value: Expression
    where: Expression


class Operation(NamedTuple):
    operator: str
    operands: tuple[Expression, ...]


Expression = Union[Constant, Argument, Field, KeyPart, Related, Aggregate, Operation]
Assignments = tuple[tuple[Path, Expression], ...]


class Owner(NamedTuple):
    """An ancestor that must exist, in one of `tables`."""

    depth: int
    tables: tuple[str, ...]
    noun: str


class Reference(NamedTuple):
    """The field at `path` holds the id of a record of `table`, which shares `depth` ancestors.

    A call may name that record by any of `aliases` too. An embedded one is shown in full.
    """

    path: Path
    table: str
    depth: int
    aliases: tuple[Path, ...] = ()
    is_embedded: bool = False
    is_checked: bool = True
    on_delete: OnDelete = "clear"


class Subset(NamedTuple):
    """Each record stands for one of `table`, whose ancestors' ids are at `positions` in its key."""

    table: str
    positions: tuple[int, ...]
    aliases: tuple[Path, ...] = ()


class Dependent(NamedTuple):
    """A table whose keys hold another's ids: a descendant, or a `subset` of it.

    Its fields at `paths` hold those ids too.
    """

    table: str
    paths: tuple[Path, ...]
    subset: Subset | None = None


class Stamp(NamedTuple):
    """A time that the server sets: at creation, at each write, or when `event` becomes true."""

    path: Path
    event: Literal["create", "write"] | Expression
    is_unix: bool = False


class Initial(NamedTuple):
    """A child that a new record has from the start, if `when` holds of that record."""

    table: str
    when: Expression
    fields: Assignments


class Ids(NamedTuple):
    """New ids come from `pool`, or else count up under each parent.

    With a `collection`, an id is a resource name: the parent's, the collection and the new part.
    """

    pool: tuple[Any, ...] = ()
    collection: str = ""


class Table(NamedTuple):
    name: str
    noun: str
    depth: int = 0
    key: Path | None = None
    is_singleton: bool = False
    owners: tuple[Owner, ...] = ()
    dependents: tuple[Dependent, ...] = ()
    subset: Subset | None = None
    summary: tuple[str, ...] = ()
    """The fields that stand for a record where a list embeds it."""

    blank: Any = None
    """What the server adds to a new record."""
    is_ever_present: bool = False
    """Whether a record is `blank` until it is written, as a parent's settings are."""
    ids: Ids = Ids()
    generated: tuple[tuple[Path, tuple[Any, ...]], ...] = ()
    """Further ids of a new record, each with the pool that it comes from."""
    inherited: tuple[tuple[Path, int], ...] = ()
    """The fields that hold an ancestor's id, with its position in the key."""
    stamps: tuple[Stamp, ...] = ()
    initial: tuple[Initial, ...] = ()

    unique: tuple[tuple[Path, ...], ...] = ()
    references: tuple[Reference, ...] = ()
    referrers: tuple[tuple[str, Reference], ...] = ()
    blockers: tuple[str, ...] = ()
    """The child tables that must be empty before a record can be deleted."""
    computed: Assignments = ()


class Address(NamedTuple):
    """The arguments that say which record is meant. None leaves an ancestor open.

    With `lookup`, the record is sought by that field. `bound` references are fixed by the path.
    """

    scope: tuple[str | None, ...] = ()
    id: str | None = None
    owners: tuple[Owner, ...] = ()
    lookup: Path | None = None
    bound: tuple[tuple[Path, str], ...] = ()


class Filter(NamedTuple):
    """`everything` are values such as `all`, which turn the filter off."""

    argument: Path
    test: str
    paths: tuple[Path, ...]
    default: Any = None
    everything: tuple[str, ...] = ()


class Paging(NamedTuple):
    limit: Path | None = None
    offset: Path | None = None
    page: Path | None = None
    cursor: Path | None = None
    default_limit: int = 1_000
    first_page: int = 1


class Listing(NamedTuple):
    """`fields` are the paths that a query or a sort can name, by their squashed names.

    `order` is the field that sorts a plain list, or None for the order of creation.
    """

    fields: dict[str, Any]
    filters: tuple[Filter, ...] = ()
    query: Path | None = None
    sort: Path | None = None
    direction: Path | None = None
    select: Path | None = None
    order: Path | None = None
    is_descending: bool = False
    paging: Paging = Paging()
    is_ids_only: bool = False


class Body(NamedTuple):
    """Where a record's values lie among the arguments, and the field that each name lands in."""

    at: Path
    fields: dict[str, Any]
    skipped: tuple[str, ...] = ()


class Read(NamedTuple):
    pass


class Insert(NamedTuple):
    """`key` is the name in the body that gives the new record's id, if its field has another."""

    body: Body
    key: str | None = None
    is_many: bool = False


class Update(NamedTuple):
    """`replaces` are the fields that are wiped if left out. `mask` names those to write."""

    body: Body
    replaces: tuple[Path, ...] = ()
    mask: str | None = None
    is_json_patch: bool = False
    is_upsert: bool = False
    events: tuple[tuple[str, Path, dict[str, Any]], ...] = ()
    """Names in the body that take a verb, each with the field and the state for each verb."""


class Transition(NamedTuple):
    assignments: Assignments


class Delete(NamedTuple):
    pass


class Clear(NamedTuple):
    listing: Listing


class Members(NamedTuple):
    """Shows or edits a list in a record, of references or of words. `argument` holds the items."""

    field: Path
    mode: Literal["list", "add", "remove", "replace"]
    argument: Path | None = None
    listing: Listing | None = None
    is_single: bool = False


class Example(NamedTuple):
    """The reply of an operation that is not simulated. `echoes` copy arguments into it."""

    samples: list[Any]
    echoes: dict[str, str]
    is_logged: bool


Effect = Union[Read, Listing, Insert, Update, Transition, Delete, Clear, Members, Example]


class Precondition(NamedTuple):
    test: Expression
    message: str
    status: int | None = None


class ReplyForm(NamedTuple):
    """The records go `at` a place in the `envelope`, and `facts` about a page beside them."""

    status: int
    has_body: bool
    at: Path | None
    is_list: bool
    envelope: Any
    shape: Any
    facts: tuple[tuple[Path, str], ...]
    headers: tuple[tuple[str, str | None, Any], ...]


class ErrorForm(NamedTuple):
    status: int
    body: Any
    message_at: Path | None


class ErrorForms(NamedTuple):
    missing: ErrorForm
    conflict: ErrorForm
    invalid: ErrorForm


class Action(NamedTuple):
    """What one tool does. `tables` are all that it may read, and its own is the first.

    `unused` arguments are not simulated, and `required` ones are demanded by the server alone.
    """

    tool: str
    tables: tuple[Table, ...]
    address: Address
    effect: Effect
    reply: ReplyForm
    errors: ErrorForms
    pinned: dict[str, Any]
    requires: tuple[Precondition, ...] = ()
    required: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()
    dry_run: str | None = None


def encode(value: Any) -> list[Any]:
    """A part of the model as JSON. Each value is tagged, so that no user's data is taken for it."""
    if isinstance(value, tuple):
        return [type(value).__name__, *map(encode, value)]
    return ["", value]


def decode(data: list[Any]) -> Any:
    if not data[0]:
        return data[1]
    parts = map(decode, data[1:])
    return tuple(parts) if data[0] == "tuple" else globals()[data[0]](*parts)

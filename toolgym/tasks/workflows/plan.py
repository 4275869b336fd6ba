"""A workflow as a small typed program over a world's records.

The planner samples its form. The planter then fills in each `operand` and `Constant`, and makes
the world suit it. The runner interprets it against replies, and it is worded last.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from toolgym.runtime.world import same
from toolgym.tasks.generated.abilities import Setter
from toolgym.tasks.workflows.repertoire import Deed, Enrolment, Repertoire
from toolgym.tools.schema.sampling import Maker
from toolgym.types import Json
from toolgym.world.forms import Input
from toolgym.world.seeding.fields import Field

Test = Literal["equals", "ends_with", "above", "below"]


@dataclass(eq=False)
class Ref:
    """Stands for a record, or for several. `scope` is its parent."""

    of: Repertoire
    scope: "Ref | None"

    @property
    def lineage(self) -> list["Ref"]:
        return [*self.scope.lineage, self] if self.scope else [self]

    @property
    def is_many(self) -> bool:
        return False


@dataclass(eq=False)
class Fact:
    """A field of a record. Without a field, the record itself, as a reference names it."""

    ref: Ref
    field: Field | None = None


@dataclass(eq=False)
class Condition:
    """Compares a field with `operand`, or with a fact about another record."""

    field: Field
    test: Test = "equals"
    operand: Json = None
    source: Fact | None = None

    def holds(self, value: Json, operand: Json) -> bool:
        if value is None:
            return False
        if self.test == "equals":
            return same(value, operand)
        if self.test == "ends_with":
            return isinstance(value, str) and value.endswith(operand)
        is_comparable = isinstance(value, str) == isinstance(operand, str)
        return is_comparable and bool(value > operand if self.test == "above" else value < operand)


@dataclass(eq=False)
class Rank:
    field: Field
    is_highest: bool


@dataclass(eq=False)
class Named(Ref):
    """A record that the request calls by its key, or the only one in its scope."""


@dataclass(eq=False)
class Select(Ref):
    """The `size` records that meet every condition, or with a `rank` the extreme one of them.

    Its scope is filled up to `table_size` records.
    """

    conditions: list[Condition]
    size: int
    table_size: int
    rank: Rank | None = None

    @property
    def is_many(self) -> bool:
        return self.size > 1 and self.rank is None


@dataclass(eq=False)
class Follow(Ref):
    """The record that another's `link` refers to."""

    source: Ref
    link: Field


@dataclass(eq=False)
class New(Ref):
    """`chosen_id` is planted where the call that makes it takes the id in its path."""

    values: "dict[Input, Value]"
    chosen_id: Json = None


@dataclass(eq=False)
class Constant:
    """`is_withheld` leaves it for the agent to ask, and `is_spoken` has it said as people do."""

    make: Maker
    value: Json = None
    is_withheld: bool = False
    is_spoken: bool = False


@dataclass(eq=False)
class Total:
    """How many records there are, or with a field, its sum over them."""

    records: Select
    field: Field | None = None


@dataclass(eq=False)
class Computed:
    """A field's new value, from its present one."""

    operation: Literal["add", "multiply", "percent", "days", "append"]
    amount: Json


Value = Constant | Fact | Total | Computed


@dataclass(eq=False)
class Update:
    """Its setters all belong to one route."""

    values: dict[Setter, Value]


@dataclass(eq=False)
class Delete:
    pass


@dataclass(eq=False)
class Act:
    deed: Deed


@dataclass(eq=False)
class Create:
    record: New


@dataclass(eq=False)
class Enrol:
    """Adds `member` to a group that the target has, such as its labels."""

    enrolment: Enrolment
    member: Ref


Action = Update | Delete | Act | Create | Enrol


@dataclass(eq=False)
class Branch:
    """Tests the target, or with `count`, how many of those records there are.

    `holds` is how the test is to come out. In a loop it comes out both ways.
    """

    condition: Condition | None
    count: Select | None
    holds: bool
    otherwise: Action | None
    threshold: int = 0
    """The count must be greater than this."""


@dataclass(eq=False)
class Do:
    """Takes an action on the target, or on each of its records. Only a create may lack one."""

    target: Ref | None
    action: Action
    branch: Branch | None = None

    @property
    def actions(self) -> list[Action]:
        otherwise = self.branch and self.branch.otherwise
        return [self.action, otherwise] if otherwise else [self.action]


@dataclass(eq=False)
class Report:
    value: Fact | Total


Step = Do | Report


@dataclass(eq=False)
class Rule:
    """A line of a written policy. It forbids an action on the records that meet a condition."""

    of: Repertoire
    action: Action
    condition: Condition
    step: Do | None = None
    """The step that it bears on, if any."""


@dataclass(eq=False)
class Plan:
    """`breaks` are the indices of the steps that begin a later turn."""

    steps: list[Step]
    breaks: tuple[int, ...] = ()
    policy: list[Rule] = field(default_factory=list)
    fallback: Fact | None = None
    """What to report on declining, if part of the request cannot be done."""

    @property
    def turns(self) -> list[list[Step]]:
        edges = (0, *self.breaks, len(self.steps))
        return [self.steps[start:end] for start, end in pairwise(edges)]

    @property
    def refs(self) -> list[Ref]:
        """Each after those that it depends on."""
        roots = [ref for step in self.steps for ref in refs_of(step)]
        return with_dependencies([*roots, *([self.fallback.ref] if self.fallback else ())])


def values_of(action: Action) -> list[Value]:
    if isinstance(action, Update):
        return list(action.values.values())
    return list(action.record.values.values()) if isinstance(action, Create) else []


def refs_of(step: Step) -> list[Ref]:
    """Those that the step names itself."""
    if isinstance(step, Report):
        return list(_refs_in([step.value]))
    refs: list[Ref | None] = [step.target, step.branch.count if step.branch else None]
    for action in step.actions:
        refs += _refs_in(values_of(action))
        refs.append(action.member if isinstance(action, Enrol) else None)
        refs.append(action.record if isinstance(action, Create) else None)
    return [ref for ref in refs if ref]


def with_dependencies(refs: list[Ref]) -> list[Ref]:
    ordered: dict[Ref, None] = {}

    def visit(ref: Ref | None) -> None:
        if ref is None or ref in ordered:
            return
        if isinstance(ref, Follow):
            visit(ref.source)
        visit(ref.scope)
        for condition in ref.conditions if isinstance(ref, Select) else ():
            visit(condition.source.ref if condition.source else None)
        for other in _refs_in(list(ref.values.values())) if isinstance(ref, New) else ():
            visit(other)
        ordered[ref] = None

    for ref in refs:
        visit(ref)
    return list(ordered)


def _refs_in(values: list[Value]) -> Iterator[Ref]:
    for value in values:
        if isinstance(value, Fact | Total):
            yield value.ref if isinstance(value, Fact) else value.records

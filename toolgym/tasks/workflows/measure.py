"""What can be told of a plan before it is run: its size, its shape, and whether it is coherent."""

import zlib
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from toolgym.tasks.workflows import plan
from toolgym.tasks.workflows.plan import (
    Act,
    Action,
    Computed,
    Create,
    Delete,
    Do,
    Enrol,
    Fact,
    Follow,
    New,
    Plan,
    Ref,
    Report,
    Select,
    Step,
    Total,
    Update,
    Value,
)
from toolgym.tasks.workflows.repertoire import Service
from toolgym.world.envelopes import Path
from toolgym.world.resources import Resource, Route
from toolgym.world.seeding.fields import Field

MIN_CALLS, MAX_CALLS = 3, 20
CHAIN = 3
"""The depth that a plan should have where the spec allows."""
DIFFICULTIES = range(4, 9)
"""They go on from the other tasks', which end at 3."""
_MOST_EFFORT = (5, 8, 11, 15, 99)
_HELD_OUT = 4
"""One shape in this many is the test split's."""
_MEMBERSHIP: Path = ()
Place = tuple[Resource, Path]


class Size(NamedTuple):
    """`depth` is the longest chain of calls in which each needs a value from the one before."""

    calls: int
    depth: int
    branches: int
    write_tools: int = 0
    tools: int = 0

    @property
    def difficulty(self) -> int:
        return DIFFICULTIES[bisect_left(_MOST_EFFORT, self.effort)]

    @property
    def effort(self) -> int:
        return self.calls + max(self.depth - 2, 0) + self.branches


def efforts(difficulty: int) -> range:
    index = DIFFICULTIES.index(difficulty)
    return range(
        (MIN_CALLS - 1, *_MOST_EFFORT)[index] + 1, min(_MOST_EFFORT[index], MAX_CALLS + 3) + 1
    )


def route_of(step: Do, action: Action) -> Route:
    route: Route | None
    if isinstance(action, Update):
        route = next(iter(action.values)).route
    elif isinstance(action, Delete):
        route = step.target.of.delete if step.target else None
    elif isinstance(action, Create):
        route = action.record.of.create
    else:
        route = action.deed.route if isinstance(action, Act) else action.enrolment.route
    assert route
    return route


class Estimate:
    """Counts the calls that the runner will make. A task is measured again once it has run."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self._calls = self._depth = 0
        self._depths: dict[Ref, int] = {}
        self._read: set[Ref] = set()
        self._lists: set[object] = set()
        self._routes: set[Route] = set()
        self._read_routes: set[object] = set()
        for step in steps:
            if isinstance(step, Report):
                self._value(step.value)
            else:
                self._do(step)
        branches = sum(isinstance(step, Do) and step.branch is not None for step in steps)
        writes, reads = (
            len(self._routes),
            len({*self._read_routes, *(r.of.read for r in self._read)}),
        )
        self.size = Size(self._calls, self._depth, branches, writes, writes + reads)

    def _call(self, count: int, *needed: int) -> int:
        depth = 1 + max(needed, default=0)
        self._calls, self._depth = self._calls + count, max(self._depth, depth)
        return depth

    def _id(self, ref: Ref | None) -> int:
        """The depth of the reply that first shows its id."""
        if ref is not None and ref not in self._depths:
            self._depths[ref] = max(self._id(ref.scope), self._resolve(ref))
        return self._depths[ref] if ref else 0

    def _resolve(self, ref: Ref) -> int:
        if isinstance(ref, Follow):
            return self._field(ref.source, ref.link)
        if not isinstance(ref, Select):
            return 0
        of, pager = ref.of, ref.of.pager
        assert pager
        sources = {c: self._value(c.source) for c in ref.conditions if c.source}
        filters = tuple(c for c in ref.conditions if c.test == "equals" and c.field in of.filters)
        pages = 1 if filters else ref.table_size // pager.size + 1
        is_known = (of, ref.scope, filters) in self._lists
        self._lists.add((of, ref.scope, filters))
        self._read_routes.add(of.view)
        needed = [depth for condition, depth in sources.items() if condition in filters]
        depth = self._call(0 if is_known else pages, self._id(ref.scope), *needed)
        is_hidden = [c.field not in of.listed and c not in filters for c in ref.conditions]
        if any(is_hidden) or (ref.rank and ref.rank.field not in of.listed):
            self._call(ref.size + 2 * any(is_hidden), depth)
            self._read.add(ref)
        return depth

    def _field(self, ref: Ref, field: Field | None) -> int:
        depth = self._id(ref)
        is_key = field is not None and field is ref.of.layout.id
        if is_key or isinstance(ref, New) or (isinstance(ref, Select) and field in ref.of.listed):
            return depth
        depth = self._call(0 if ref in self._read else _count(ref), depth)
        self._read.add(ref)
        return depth

    def _value(self, value: Value, target: Ref | None = None, field: Field | None = None) -> int:
        if isinstance(value, Computed) and target:
            return self._field(target, field)
        if isinstance(value, Fact | Total):
            ref = value.ref if isinstance(value, Fact) else value.records
            depth = self._field(ref, value.field) if value.field else self._id(ref)
            # The schema lists the options of a choice, so no reply is needed to know one.
            return 0 if value.field and value.field.kind == "choice" else depth
        return 0

    def _do(self, step: Do) -> None:
        target, branch, count = step.target, step.branch, _count(step.target)
        self._id(target)
        taken = [(step.action, count)]
        if branch and target:
            self._field(target, branch.condition.field) if branch.condition else self._id(
                branch.count
            )
            holding = (count + 1) // 2 if target.is_many else int(branch.holds)
            taken = [(step.action, holding)]
            taken += [(branch.otherwise, count - holding)] if branch.otherwise else []
        for action, times in (pair for pair in taken if pair[1]):
            needed = [self._id(target)]
            if isinstance(action, Update) and target:
                needed += [self._value(v, target, s.field) for s, v in action.values.items()]
                if next(iter(action.values)).copied:
                    depth = self._field(target, None)
                    is_listed = isinstance(target, Select) and target.of.is_listed_whole
                    needed += [] if is_listed else [depth]
            elif isinstance(action, Create):
                needed += [self._id(action.record.scope), *map(self._value, plan.values_of(action))]
            elif isinstance(action, Enrol):
                needed.append(self._id(action.member))
            depth = self._call(times, *needed)
            self._routes.add(route_of(step, action))
            if isinstance(action, Create):
                is_named = action.record.of.has_natural_key or route_of(step, action).id
                self._depths[action.record] = self._id(action.record.scope) if is_named else depth


def _count(ref: Ref | None) -> int:
    return ref.size if isinstance(ref, Select) and ref.is_many else 1


def shape(steps: Sequence[Step]) -> str:
    """What each step does, and where its target and values come from. It names no field."""
    parts, known = [], set[Ref]()
    for step in steps:
        if isinstance(step, Report):
            subject, kind = plan.refs_of(step)[0], type(step.value).__name__
        else:
            subject, kind = step.target, "If" * bool(step.branch) + type(step.action).__name__  # type: ignore[assignment]
        how = "" if subject is None else "Known" if subject in known else type(subject).__name__
        if how == "Select" and isinstance(subject, Select):
            how = "Each" if subject.is_many else "Extreme" if subject.rank else "Find"
        values = plan.values_of(step.action) if isinstance(step, Do) else []
        sources = sorted({_source_of(value) for value in values} - {"Constant"})
        parts.append(f"{kind}({', '.join(filter(None, [how, *sources]))})")
        known.update(plan.with_dependencies(plan.refs_of(step)))
    return " ".join(parts)


def _source_of(value: Value) -> str:
    if isinstance(value, Fact):
        return f"{'Copy' if value.field else 'Link'}{type(value.ref).__name__}"
    return type(value).__name__


def is_held_out(steps: Sequence[Step]) -> bool:
    return zlib.crc32(shape(steps).encode()) % _HELD_OUT == 0


def is_coherent(steps: Sequence[Step]) -> bool:
    """Whether the last step can join the others, with one right outcome in whatever order.

    No step may change what another selects by or reports, write what another writes, or use a
    record that is deleted.
    """
    known = set[Ref]()
    reads: list[set[Place]] = []
    for step in steps:
        used = plan.with_dependencies(plan.refs_of(step))
        reads.append(
            {*_read_by(step), *(p for r in used if r not in known for p in _selected_by(r))}
        )
        known.update(used)
    last, written = steps[-1], set(_written_by(steps[-1]))
    made = {ref.of for ref in plan.refs_of(last) if isinstance(ref, New)}
    if any(isinstance(ref, Select) and ref.rank and ref.of in made for ref in known):
        return False  # The new record may itself be the newest, or the highest.
    for step, read in zip(steps[:-1], reads, strict=False):
        if read & written or reads[-1].intersection(_written_by(step)) or _clash(step, last):
            return False
    return True


def fields_in_use(steps: Sequence[Step]) -> set[Place]:
    """Those that the steps select by, read or write."""
    refs = plan.with_dependencies([ref for step in steps for ref in plan.refs_of(step)])
    places = {place for ref in refs for place in _selected_by(ref)}
    deeds = [
        (s.target, a.deed)
        for s in steps
        if isinstance(s, Do)
        for a in s.actions
        if isinstance(a, Act)
    ]
    places |= {(ref.of.resource, f.path) for ref, deed in deeds if ref for f in deed.allowed}
    return places.union(*map(_read_by, steps), *map(_written_by, steps))


def tools_of(program: Plan) -> list[tuple[Service, str]]:
    """Also those of a branch that is not taken, or the offer would tell which one is."""
    routes = [
        (ref.of, ref.of.view.route)
        for ref in program.refs
        if isinstance(ref, Select) and ref.of.view
    ]
    for step in (step for step in program.steps if isinstance(step, Do)):
        of = plan.refs_of(step)[0 if step.target else -1].of
        routes += [(of, route_of(step, action)) for action in step.actions]
    made = [ref.of for ref in program.refs if isinstance(ref, New)]
    routes += [(of, of.delete) for of in made if of.delete]  # So that a wrong one can be undone.
    return [(of.service, route.name) for of, route in routes]


def _clash(earlier: Step, later: Step) -> bool:
    if isinstance(earlier, Report):
        is_repeated = isinstance(later, Report) and plan.refs_of(earlier) == plan.refs_of(later)
        return is_repeated or (isinstance(later, Do) and _is_deleted(later, plan.refs_of(earlier)))
    is_tally = (
        isinstance(later, Report) and isinstance(later.value, Total) and not later.value.field
    )
    used = plan.with_dependencies(plan.refs_of(later))
    if _is_deleted(earlier, used) and not (is_tally and earlier.target is plan.refs_of(later)[0]):
        return True
    if isinstance(later, Report):
        return False
    made = [{a.record.of for a in s.actions if isinstance(a, Create)} for s in (earlier, later)]
    if made[0] & made[1]:  # One new record might pass for the other.
        return True
    kept = [*(earlier.target.lineage if earlier.target else ())]
    for action in earlier.actions:
        kept += [v.ref for v in plan.values_of(action) if isinstance(v, Fact) and not v.field]
        kept += action.record.lineage if isinstance(action, Create) else ()
        kept += [action.member] if isinstance(action, Enrol) else ()
    if _is_deleted(later, kept):
        return True
    if earlier.target is None or earlier.target is not later.target:
        return False
    routes = [{route_of(step, action) for action in step.actions} for step in (earlier, later)]
    return bool(routes[0] & routes[1] or set(_written_by(earlier)) & set(_written_by(later)))


def _is_deleted(step: Do, refs: Sequence[Ref]) -> bool:
    return step.target in refs and any(isinstance(action, Delete) for action in step.actions)


def _selected_by(ref: Ref) -> Iterator[Place]:
    resource = ref.of.resource
    if isinstance(ref, Follow):
        yield ref.source.of.resource, ref.link.path
    if isinstance(ref, Select):
        yield from ((resource, condition.field.path) for condition in ref.conditions)
        sources = [condition.source for condition in ref.conditions if condition.source]
        yield from ((s.ref.of.resource, s.field.path) for s in sources if s.field)
        is_named = any(
            condition.field.kind == "text"
            and condition.test in ("equals", "ends_with")
            and not condition.source
            for condition in ref.conditions
        )
        if ref.size > 1 or not is_named:
            yield resource, _MEMBERSHIP
        if ref.rank:
            yield resource, ref.rank.field.path


def _read_by(step: Step) -> Iterator[Place]:
    values: list[Value] = [step.value] if isinstance(step, Report) else []
    if isinstance(step, Do):
        values = [value for action in step.actions for value in plan.values_of(action)]
        if step.target and step.branch and step.branch.condition:
            yield step.target.of.resource, step.branch.condition.field.path
    for value in values:
        if isinstance(value, Fact | Total) and value.field:
            ref = value.ref if isinstance(value, Fact) else value.records
            yield ref.of.resource, value.field.path


def _written_by(step: Step) -> Iterator[Place]:
    if isinstance(step, Report):
        return
    for action in step.actions:
        if isinstance(action, Create):
            record = action.record
            yield record.of.resource, _MEMBERSHIP
            continue
        assert step.target
        of = step.target.of
        if isinstance(action, Update):
            yield from ((of.resource, setter.field.path) for setter in action.values)
        elif isinstance(action, Act) and not isinstance(step.target, New):
            yield from ((of.resource, field.path) for field in action.deed.assigned)
        elif isinstance(action, Delete):
            yield of.resource, _MEMBERSHIP
            for other, link in of.referrers:
                if link.link and link.link.on_delete == "cascade":
                    yield other.resource, _MEMBERSHIP

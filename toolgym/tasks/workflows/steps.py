"""Samples the next step of a plan. It stays near what the earlier steps are about."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from random import Random

from toolgym.tasks.generated.abilities import Setter
from toolgym.tasks.generated.draft import Unfit
from toolgym.tasks.generated.writers import is_implied
from toolgym.tasks.workflows import plan
from toolgym.tasks.workflows.plan import (
    Act,
    Action,
    Branch,
    Computed,
    Condition,
    Constant,
    Create,
    Delete,
    Do,
    Enrol,
    Fact,
    New,
    Ref,
    Report,
    Select,
    Step,
    Total,
    Update,
    Value,
)
from toolgym.tasks.workflows.repertoire import Repertoire, Service, is_free_text, target_of
from toolgym.tasks.workflows.selecting import Selections, one_of, weighted
from toolgym.tools.schema.values import between, pick
from toolgym.world.forms import Input
from toolgym.world.seeding.fields import Field

_MAX_LOOP = 6
_MAX_VALUES = 6
_SHARED_VALUES = ("email", "phone", "username", "name")


class StepSampler:
    """`room` is about how many more calls the plan can take. `computes` allows computed values.

    `takes_notes` lets a step write a new record's id into another's description.
    """

    def __init__(
        self,
        service: Service,
        steps: Sequence[Step],
        rng: Random,
        room: int,
        computes: bool,
        takes_notes: bool,
    ) -> None:
        self._service, self._steps, self._rng = service, steps, rng
        self._room, self._computes, self._takes_notes = room, computes, takes_notes
        known = plan.with_dependencies([ref for step in steps for ref in plan.refs_of(step)])
        self._pick = Selections(rng, known)

    def sample(self, is_last: bool) -> Step:
        rng, last = self._rng, self._steps[-1] if self._steps else None
        made = (
            last.action.record if isinstance(last, Do) and isinstance(last.action, Create) else None
        )
        if made and isinstance(last, Do) and not (last.target and last.target.is_many):
            if rng.random() < 0.8:
                return self._use(made)
        of = self._subject()
        can_write = bool(of.edits or of.relinks or of.can_delete or of.deeds or of.enrolments)
        sample: Callable[[Repertoire], Step] = weighted(
            rng,
            [
                (3 * can_write, self._single),
                (3.5 * (can_write and of.view is not None and self._room > 2), self._loop),
                (2 * can_write, self._branch),
                (2 * (of.form is not None and not is_last), self._create),
                (0.7 * (of.form is not None and is_last), self._create),
                (
                    2.5 if is_last and self._steps else 0.5 if can_write or of.form else 2,
                    self._report,
                ),
            ],
        )
        return sample(of)

    def join(self, other: Service) -> Step:
        """Acts on the record of this API that shares a value with one in another."""
        for name in _SHARED_VALUES:
            ours, theirs = _holders(self._service, name), _holders(other, name)
            if ours and theirs and (name == "name" or self._rng.random() < 0.8):
                (of, field), (source_of, source_field) = (
                    pick(self._rng, h) for h in (ours, theirs)
                )
                source = self._pick.one(source_of, avoided=[source_field])
                if isinstance(source, plan.Named) and source_field is source_of.layout.id:
                    raise Unfit
                target = self._pick.joined(of, field, Fact(source, source_field))
                if of.edits or of.can_delete or of.deeds:
                    return Do(target, self._action(target, [field]))
                return Report(Fact(target, self._fact_of(target)))
        raise Unfit

    def _subject(self) -> Repertoire:
        service, rng = self._service, self._rng
        known = [ref.of for ref in self._pick.known if ref.of.service is service]
        options = list(service.weights)
        if known and rng.random() < 0.9:
            about = pick(rng, known[-3:])
            near = [r for r in (about.resource, *about.relatives) if r in service.weights]
            options = near if near[1:] or (near and rng.random() < 0.6) else options
        return service[weighted(rng, [(service.weights[r], r) for r in options])]

    def _target(self, of: Repertoire) -> Ref:
        recalled = self._pick.recalled(of)
        return recalled if recalled and self._rng.random() < 0.5 else self._pick.one(of)

    def _single(self, of: Repertoire) -> Do:
        target = self._target(of)
        return Do(target, self._action(target))

    def _loop(self, of: Repertoire) -> Do:
        target = self._many(of)
        if self._rng.random() < 0.25 and target.size > 2:
            return self._branched(target)
        return Do(target, self._action(target))

    def _many(
        self, of: Repertoire, near: Ref | None = None, first: Condition | None = None
    ) -> Select:
        most = max(2, min(self._room - 1, _MAX_LOOP))
        return self._pick.many(of, near, between(self._rng, max(2, most // 2), most), first=first)

    def _branch(self, of: Repertoire) -> Do:
        target, rng = self._target(of), self._rng
        counted = self._dependents(target) if rng.random() < 0.35 else None
        if counted is None:
            return self._branched(target)
        action = self._action(target, is_plain=True)
        otherwise = self._other_action(target, action, ())
        holds = rng.random() < 0.55
        threshold = counted.size - 1 if holds else counted.size + between(rng, 0, 1)
        return Do(target, action, Branch(None, counted, holds, otherwise, threshold))

    def _branched(self, target: Ref) -> Do:
        condition = self._pick.test_of(target.of, _tested(target))
        action = self._action(target, [condition.field], is_plain=True)
        otherwise = self._other_action(target, action, [condition.field])
        return Do(target, action, Branch(condition, None, self._rng.random() < 0.55, otherwise))

    def _other_action(self, target: Ref, first: Action, avoided: Sequence[Field]) -> Action | None:
        if self._rng.random() < 0.25:
            return None
        other = self._action(target, avoided, is_plain=True)
        shared = _fields_set_by(first) & _fields_set_by(other)
        if isinstance(first, Update) and isinstance(other, Update):
            # Nobody has two names ready, to be chosen so.
            is_odd = any(field.kind == "text" or field in target.of.flags for field in shared)
            return None if is_odd else other
        if isinstance(first, Act) and isinstance(other, Act):
            return (
                None
                if first.deed is other.deed or first.deed.assigned == other.deed.assigned
                else other
            )
        return None if shared or type(first) is type(other) else other

    def _dependents(self, target: Ref) -> Select | None:
        """Some of the records that are in this one, or that refer to it."""
        of, size = target.of, between(self._rng, 2, 7)
        children = [(of.service[child], None) for child in of.children]
        options = [
            (other, link)
            for other, link in (*children, *of.referrers)
            if other.view and (link is None or link in other.listed)
        ]
        if not options or isinstance(target, New):
            return None
        other, link = pick(self._rng, options)
        return self._pick.many(
            other, target, size, first=link and Condition(link, source=Fact(target))
        )

    def _action(self, target: Ref, avoided: Sequence[Field] = (), is_plain: bool = False) -> Action:
        """A plain one names no further record."""
        of, rng = target.of, self._rng
        is_new, tested = isinstance(target, New), _tested(target)
        given = [each.field.path for each in target.values] if isinstance(target, New) else []
        unfit = [*avoided, *(field for field in tested if field.kind != "choice")]
        if target.is_many or is_plain:  # Nobody gives several records one name, or one a spare.
            unfit += of.identifying
        edits = [s for s in of.edits if s.field not in unfit and s.field.path not in given]
        if is_new and of.form:  # What the create can set would be asked for along with it.
            takes = [each.field.path for each in of.form.inputs]
            edits = [s for s in edits if s.field.path not in takes and not s.copied]
        relinks = [s for s in of.relinks if s.field not in avoided and not is_new]
        if target.is_many:  # Records move from one owner together, but not from many to one.
            relinks = [s for s in relinks if s.field in tested or not s.field.source.required]
        deeds = [d for d in of.deeds if set(avoided).isdisjoint((*d.assigned, *d.allowed))]
        notes = [of.service[child] for child in of.children]
        notes = [child for child in notes if child.form and not child.has_natural_key]
        can_nest = not is_plain and not (target.is_many and self._room < 5)
        # To delete the milestone of an issue could be to take it off that issue.
        can_delete = of.can_delete and not isinstance(target, New | plan.Follow)
        sample: Callable[[], Action] = weighted(
            rng,
            [
                (3 * bool(edits), partial(self._update, target, edits, can_nest)),
                (3 * (bool(relinks) and can_nest), partial(self._relink, target, relinks)),
                (1 * can_delete, Delete),
                (1, _pass),
                (3 * bool(deeds), lambda: Act(pick(rng, deeds))),
                (2.5 * (bool(of.enrolments) and can_nest), partial(self._enrol, target)),
                (1.2 * (bool(notes) and can_nest), lambda: self._new_in(pick(rng, notes), target)),
            ],
        )
        return sample()

    def _update(self, target: Ref, edits: list[Setter], can_nest: bool) -> Update:
        rng, of = self._rng, target.of
        # A flag is the dullest thing to set, and most specs have many.
        first = weighted(rng, [(1 if s.field in of.flags else 3, s) for s in edits])
        beside = [s for s in edits if s.route is first.route and s is not first]
        values = {first: self._value(target, first, can_nest)}
        if beside and can_nest and rng.random() < 0.2:
            second = pick(rng, beside)
            values[second] = Constant(second.make)
        return Update(values)

    def _value(self, target: Ref, setter: Setter, can_nest: bool) -> Value:
        rng, of, field = self._rng, target.of, setter.field
        if self._computes and field in of.readable and not isinstance(target, New):
            if field in of.measures and rng.random() < 0.7:
                return self._computed_number(target, field, can_nest)
            if field in of.dates and rng.random() < 0.6:
                return Computed("days", pick(rng, (1, 3, 7, 10, 14, 21, 30)))
            if is_free_text(field) and field in (*of.prose, *of.labels) and rng.random() < 0.5:
                return Computed(
                    "append", pick(rng, (" (old)", " (checked)", " (2026)", " - draft"))
                )
        can_share = field in of.shareable
        if can_nest and can_share and rng.random() < (0.3 if field in of.listed else 0.6):
            return Fact(self._pick.one(of, target.scope, [field]), field)
        return Constant(setter.make, is_spoken=self._computes)

    def _computed_number(self, target: Ref, field: Field, can_nest: bool) -> Value:
        rng = self._rng
        is_countable = can_nest and not target.is_many and field.source.kind == "integer"
        if is_countable and rng.random() < 0.2 and (counted := self._dependents(target)):
            return Total(counted)
        options = [Computed("add", between(rng, 2, 25)), Computed("add", -between(rng, 1, 5))]
        options.append(Computed("multiply", between(rng, 2, 3)))
        percent = Computed("percent", pick(rng, (10, 20, 25, 50, -10, -20, -50)))
        return pick(rng, [*options, percent, percent] if field.source.kind == "number" else options)

    def _relink(self, target: Ref, relinks: list[Setter]) -> Update:
        setter = pick(self._rng, relinks)
        other = self._pick.one(target.of.service[target_of(setter.field)], target.scope)
        return Update({setter: Fact(other)})

    def _enrol(self, target: Ref) -> Enrol:
        enrolment = pick(self._rng, target.of.enrolments)
        of = target.of.service[enrolment.members]
        if target.is_many and of.resource.parent is target.of.resource:
            raise Unfit
        return Enrol(enrolment, self._pick.one(of, target))

    def _create(self, of: Repertoire) -> Do:
        scope = self._pick.scope_for(of)
        return Do(None, self._new_in(of, scope))

    def _new_in(self, of: Repertoire, scope: Ref | None, linked: Fact | None = None) -> Create:
        """With `linked`, the record refers to that one by that field."""
        rng, form, resource = self._rng, of.form, of.resource
        assert form
        essential = form.essentials()
        optional = [each for each in form.inputs if each not in essential and each is not form.key]
        by_path = {field.path: field for field in (*of.settable, *of.links)}
        is_simple = scope is not None and (scope.is_many or isinstance(scope, New))
        links = [e for e in optional if by_path.get(e.field.path) in of.links and not is_simple]
        plain = [
            each
            for each in optional
            if (field := by_path.get(each.field.path)) and not field.link
            if field.source.kind == each.field.source.kind
        ]
        wanted = [
            e for e in form.inputs if linked and linked.field and e.field.path == linked.field.path
        ]
        chosen = [*essential, *wanted, *rng.sample(links, min(len(links), rng.random() < 0.4))]
        chosen += rng.sample(plain, min(len(plain), between(rng, not essential, 2 - is_simple)))
        shareable = {field.path: field for field in of.shareable}
        model: Ref | None = None
        copies = not is_simple and rng.random() < 0.6
        values: dict[Input, Value] = {}
        for each in dict.fromkeys(chosen):
            link, path = each.field.link, each.field.path
            if linked and each in wanted:
                values[each] = Fact(linked.ref)
            elif link and not link.is_label and is_implied(each, resource):
                parents = (ref for ref in (scope.lineage if scope else ()))
                values[each] = Fact(next(ref for ref in parents if ref.of.resource is link.target))
            elif link and not link.is_label:
                if link.target not in of.service.weights or is_simple:
                    raise Unfit
                values[each] = Fact(self._pick.related(of.service[link.target], scope))
            elif copies and path in shareable and not each.is_name:
                copied = [shareable[e.field.path] for e in chosen if e.field.path in shareable]
                with self._pick.nested():
                    model = model or self._pick.one(of, scope, copied)
                values[each] = Fact(model, shareable[path])
            else:
                values[each] = Constant(each.field.make, is_spoken=self._computes)
        if len(values) > _MAX_VALUES or (linked and not wanted):
            raise Unfit
        return Create(New(of, scope, values))

    def _use(self, made: New) -> Step:
        """Does something with the record that the last step made."""
        of, service, rng = made.of, made.of.service, self._rng
        referrers = [(o, s) for o, f in of.referrers for s in o.relinks if s.field is f]
        makers = [(other, link) for other, link in of.referrers if other.form and other is not of]
        homes = [ref.of for ref in self._pick.known if not isinstance(ref, New)]
        homes += [service[resource] for resource in of.relatives]
        groups = [
            (o, e) for o in dict.fromkeys(homes) for e in o.enrolments if e.members is of.resource
        ]
        children = [child for child in map(service.__getitem__, of.children) if child.form]
        notes = [(o, s) for o in (of, *homes) for s in o.edits if s.field in o.notes]
        has_new_id = not of.has_natural_key and of.form is not None and not of.form.route.id

        def move() -> Do:
            other, setter = pick(rng, referrers)
            if other.view and setter.field in other.listed and rng.random() < 0.65:
                old = self._pick.related(of, made.scope)
                target: Ref = self._many(
                    other, made.scope, Condition(setter.field, source=Fact(old))
                )
            else:
                target = self._pick.one(other, made.scope, [setter.field])
            return Do(target, Update({setter: Fact(made)}))

        def refer() -> Do:
            other, link = pick(rng, makers)
            scope = self._pick.scope_for(other, made.scope)
            return Do(None, self._new_in(other, scope, Fact(made, link)))

        def enrol() -> Do:
            other, enrolment = pick(rng, groups)
            if made.scope and made.scope.of is other:
                return Do(made.scope, Enrol(enrolment, made))
            is_loop = other.view and rng.random() < 0.5
            target = self._many(other, made.scope) if is_loop else self._pick.one(other, made.scope)
            return Do(target, Enrol(enrolment, made))

        def note() -> Do:
            other, setter = pick(rng, notes)
            target = self._pick.recalled(other) or self._pick.one(other, made.scope, [setter.field])
            return Do(target, Update({setter: Fact(made, of.layout.id)}))

        sample: Callable[[], Step] = weighted(
            rng,
            [
                (4 * bool(referrers), move),
                (2 * bool(makers), refer),
                (4 * bool(groups), enrol),
                (3 * bool(children), lambda: Do(None, self._new_in(pick(rng, children), made))),
                (4 if of.deeds or of.enrolments else 0.5, lambda: Do(made, self._action(made))),
                (bool(self._takes_notes and notes and has_new_id and of.layout.id), note),
            ],
        )
        return sample()

    def _report(self, of: Repertoire) -> Report:
        rng = self._rng
        loops = [s.target for s in self._steps[-1:] if isinstance(s, Do) and not s.branch]
        loops = [target for target in loops if isinstance(target, Select) and target.is_many]
        if loops and rng.random() < 0.2:
            assert isinstance(loops[-1], Select)
            return Report(Total(loops[-1]))
        if of.view and rng.random() < 0.45:
            measure = pick(rng, of.measures) if of.measures and rng.random() < 0.5 else None
            most = 7 if measure in (None, *of.listed) else max(2, min(self._room - 1, _MAX_LOOP))
            records = self._pick.many(of, None, between(rng, 2, most), [measure] if measure else [])
            return Report(Total(records, measure))
        target = self._target(of)
        return Report(Fact(target, self._fact_of(target)))

    def _fact_of(self, target: Ref) -> Field:
        of = target.of
        is_keyed = of.has_natural_key and of.layout.id and not isinstance(target, plan.Named)
        fields = [*of.reportable, *([of.layout.id] if is_keyed and of.layout.id else ())]
        unknown = [field for field in fields if field not in _tested(target)]
        return weighted(self._rng, [(1 if field in of.listed else 3, field) for field in unknown])


def sample_fact(steps: Sequence[Step], rng: Random) -> Fact:
    """About one of the records that the steps speak of."""
    refs = plan.with_dependencies([ref for step in steps for ref in plan.refs_of(step)])
    ref = one_of(
        rng, [r for r in refs if not r.is_many and not isinstance(r, New) and r.of.reportable]
    )
    return Fact(ref, one_of(rng, [f for f in ref.of.reportable if f not in _tested(ref)]))


def _pass() -> Action:
    """So that the resources which allow little but deletion are not asked about as often."""
    raise Unfit


def _fields_set_by(action: Action) -> set[Field]:
    if isinstance(action, Update):
        return {setter.field for setter in action.values}
    return set(action.deed.assigned) if isinstance(action, Act) else set()


def _tested(ref: Ref) -> Collection[Field]:
    if not isinstance(ref, Select):
        return ()
    return [*(c.field for c in ref.conditions), *([ref.rank.field] if ref.rank else ())]


def _holders(service: Service, name: str) -> list[tuple[Repertoire, Field]]:
    """The listed resources that have a text of this name, which two APIs could share."""
    top = (service[resource] for resource in service.weights if len(resource.ancestors) < 2)
    return [
        (of, field)
        for of in top
        for field in of.readable
        if field.words == name and field.kind == "text" and not field.link
        if of.view and field in of.listed and field is not of.layout.id
    ]

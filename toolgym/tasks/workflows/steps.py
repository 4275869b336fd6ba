"""Samples the next step of a plan. It stays near what the earlier steps are about."""

from collections.abc import Callable, Sequence
from random import Random

from toolgym.tasks.generated.draft import Unfit
from toolgym.tasks.workflows import plan
from toolgym.tasks.workflows.actions import MAX_LOOP, ActionSampler, Leeway, tested_fields
from toolgym.tasks.workflows.plan import (
    Act,
    Branch,
    Condition,
    Create,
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
)
from toolgym.tasks.workflows.repertoire import Repertoire, Service
from toolgym.tasks.workflows.selecting import Selections, one_of, weighted
from toolgym.tools.schema.values import between, pick
from toolgym.world.seeding.fields import Field

_SHARED_VALUES = ("email", "phone", "username", "name")


class StepSampler:
    def __init__(
        self, service: Service, steps: Sequence[Step], rng: Random, leeway: Leeway
    ) -> None:
        self._service, self._steps, self._rng, self._leeway = service, steps, rng, leeway
        known = plan.with_dependencies([ref for step in steps for ref in plan.refs_of(step)])
        self._pick = Selections(rng, known)
        self._actions = ActionSampler(self._pick, rng, leeway)

    def sample(self, is_last: bool) -> Step:
        rng, last = self._rng, self._steps[-1] if self._steps else None
        is_single = isinstance(last, Do) and not (last.target and last.target.is_many)
        if (
            is_single
            and isinstance(last, Do)
            and isinstance(last.action, Create)
            and rng.random() < 0.8
        ):
            return self._use(last.action.record)
        of = self._subject()
        can_write = bool(of.edits or of.relinks or of.can_delete or of.deeds or of.enrolments)
        options: list[tuple[float, Callable[[Repertoire], Step]]] = [
            (3 * can_write, self._single),
            (3.5 * (can_write and of.view is not None and self._leeway.room > 2), self._loop),
            (2 * can_write, self._branch),
            (2 * (of.form is not None and not is_last), self._create),
            (0.7 * (of.form is not None and is_last), self._create),
            (
                2.5 if is_last and self._steps else 0.5 if can_write or of.form else 2,
                self._report,
            ),
        ]
        sample = weighted(self._rng, options)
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
                    return Do(target, self._actions.sample(target, [field]))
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
        return Do(target, self._actions.sample(target))

    def _loop(self, of: Repertoire) -> Do:
        target = self._many(of)
        if self._rng.random() < 0.25 and target.size > 2:
            return self._branched(target)
        return Do(target, self._actions.sample(target))

    def _many(
        self, of: Repertoire, near: Ref | None = None, first: Condition | None = None
    ) -> Select:
        most = max(2, min(self._leeway.room - 1, MAX_LOOP))
        return self._pick.many(of, near, between(self._rng, max(2, most // 2), most), first=first)

    def _branch(self, of: Repertoire) -> Do:
        target, rng = self._target(of), self._rng
        counted = self._actions.dependents(target) if rng.random() < 0.35 else None
        if counted is None:
            return self._branched(target)
        action = self._actions.sample(target, is_plain=True)
        otherwise = self._actions.other_than(target, action, ())
        holds = rng.random() < 0.55
        threshold = counted.size - 1 if holds else counted.size + between(rng, 0, 1)
        return Do(target, action, Branch(None, counted, holds, otherwise, threshold))

    def _branched(self, target: Ref) -> Do:
        condition = self._pick.test_of(target.of, tested_fields(target))
        action = self._actions.sample(target, [condition.field], is_plain=True)
        otherwise = self._actions.other_than(target, action, [condition.field])
        verbs = [each.deed.verb.split()[0] for each in (action, otherwise) if isinstance(each, Act)]
        if any(verb.removeprefix("un") in condition.field.words for verb in verbs):
            raise Unfit  # As in "if it is followed, follow it".
        return Do(target, action, Branch(condition, None, self._rng.random() < 0.55, otherwise))

    def _create(self, of: Repertoire) -> Do:
        scope = self._pick.scope_for(of)
        return Do(None, self._actions.create(of, scope))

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
            return Do(None, self._actions.create(other, scope, Fact(made, link)))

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

        options: list[tuple[float, Callable[[], Step]]] = [
            (4 * bool(referrers), move),
            (2 * bool(makers), refer),
            (4 * bool(groups), enrol),
            (3 * bool(children), lambda: Do(None, self._actions.create(pick(rng, children), made))),
            (4 if of.deeds or of.enrolments else 0.5, lambda: Do(made, self._actions.sample(made))),
            (bool(self._leeway.takes_notes and notes and has_new_id and of.layout.id), note),
        ]
        sample = weighted(self._rng, options)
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
            most = (
                7 if measure in (None, *of.listed) else max(2, min(self._leeway.room - 1, MAX_LOOP))
            )
            records = self._pick.many(of, None, between(rng, 2, most), [measure] if measure else [])
            return Report(Total(records, measure))
        target = self._target(of)
        return Report(Fact(target, self._fact_of(target)))

    def _fact_of(self, target: Ref) -> Field:
        of = target.of
        is_keyed = of.has_natural_key and of.layout.id and not isinstance(target, plan.Named)
        fields = [*of.reportable, *([of.layout.id] if is_keyed and of.layout.id else ())]
        unknown = [field for field in fields if field not in tested_fields(target)]
        return weighted(self._rng, [(1 if field in of.listed else 3, field) for field in unknown])


def sample_fact(steps: Sequence[Step], rng: Random) -> Fact:
    """About one of the records that the steps speak of."""
    refs = plan.with_dependencies([ref for step in steps for ref in plan.refs_of(step)])
    ref = one_of(
        rng, [r for r in refs if not r.is_many and not isinstance(r, New) and r.of.reportable]
    )
    return Fact(ref, one_of(rng, [f for f in ref.of.reportable if f not in tested_fields(ref)]))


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

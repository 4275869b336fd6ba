"""Samples what a step does to its target, and the values that it writes."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from toolgym.tasks.generated.abilities import Setter
from toolgym.tasks.generated.draft import Unfit
from toolgym.tasks.generated.writers import is_implied
from toolgym.tasks.workflows import plan
from toolgym.tasks.workflows.plan import (
    Act,
    Action,
    Computed,
    Condition,
    Constant,
    Create,
    Delete,
    Enrol,
    Fact,
    New,
    Ref,
    Select,
    Total,
    Update,
    Value,
)
from toolgym.tasks.workflows.repertoire import Repertoire, is_free_text, target_of
from toolgym.tasks.workflows.selecting import Selections, one_of, weighted
from toolgym.tasks.workflows.survey import usual_inputs
from toolgym.tools.schema.values import between, pick
from toolgym.tools.words import words
from toolgym.world.forms import Input
from toolgym.world.seeding.fields import Field

_MAX_VALUES = 6
MAX_LOOP = 6


class Leeway(NamedTuple):
    """What the next step may be."""

    room: int
    """About how many more calls the plan can take."""
    computes: bool = False
    """Whether values may be worked out, or said as people say them."""
    takes_notes: bool = False
    """Whether a new record's id may be written into another's description."""


class ActionSampler:
    def __init__(self, selections: Selections, rng: Random, leeway: Leeway) -> None:
        self._pick, self._rng, self._leeway = selections, rng, leeway

    def sample(self, target: Ref, avoided: Sequence[Field] = (), is_plain: bool = False) -> Action:
        """A plain one names no further record."""
        of, rng = target.of, self._rng
        is_new, tested = isinstance(target, New), tested_fields(target)
        made_with = [each.field.path for each in target.values] if isinstance(target, New) else []
        unfit = [*avoided, *(field for field in tested if field.kind != "choice")]
        if target.is_many or is_plain:  # Nobody gives several records one name, or one a spare.
            unfit += of.identifying
        edits = [s for s in of.edits if s.field not in unfit and s.field.path not in made_with]
        if is_new and of.form:  # What the create can set would be asked for along with it.
            takes = [each.field.path for each in of.form.inputs]
            edits = [s for s in edits if s.field.path not in takes and not s.copied]
        relinks = [s for s in of.relinks if s.field not in avoided and not is_new]
        if target.is_many:  # Records move from one owner together, but not from many to one.
            relinks = [s for s in relinks if s.field in tested or not s.field.source.required]
        deeds = [d for d in of.deeds if set(avoided).isdisjoint((*d.assigned, *d.allowed))]
        if target.is_many:  # With no rule for it, nothing says which records it is fit for.
            deeds = [deed for deed in deeds if deed.assigned]
        children = [of.service[child] for child in of.children]
        children = [child for child in children if child.form and not child.has_natural_key]
        can_nest = not is_plain and not (target.is_many and self._leeway.room < 5)
        # To delete the milestone of an issue could be to take it off that issue.
        can_delete = of.can_delete and not isinstance(target, New | plan.Follow)
        options: list[tuple[float, Callable[[], Action]]] = [
            (3 * bool(edits), partial(self._update, target, edits, can_nest)),
            (3 * (bool(relinks) and can_nest), partial(self._relink, target, relinks)),
            (can_delete, Delete),
            (1, _pass),
            (3 * bool(deeds), lambda: Act(pick(rng, deeds))),
            (2.5 * (bool(of.enrolments) and can_nest), partial(self._enrol, target)),
            (1.2 * (bool(children) and can_nest), lambda: self.create(pick(rng, children), target)),
        ]
        sample = weighted(self._rng, options)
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
        if self._leeway.computes and field in of.readable and not isinstance(target, New):
            if field in of.measures and rng.random() < 0.7:
                return self._computed_number(target, field, can_nest)
            if field in of.dates and rng.random() < 0.6:
                return Computed("days", pick(rng, (1, 3, 7, 10, 14, 21, 30)))
            if is_free_text(field) and field in (*of.prose, of.suffixed) and rng.random() < 0.25:
                return Computed(
                    "append", pick(rng, (" (old)", " (checked)", " (2026)", " - draft"))
                )
        if can_nest and rng.random() < 0.5 and (fact := self._linked_fact(target, field)):
            return fact
        can_share = field in of.shareable
        if can_nest and can_share and rng.random() < (0.3 if field in of.listed else 0.6):
            with self._pick.nested():
                return Fact(self._pick.one(of, target.scope, [field]), field)
        return Constant(setter.make, is_spoken=self._leeway.computes)

    def _linked_fact(self, target: Ref, field: Field) -> Fact | None:
        """A like field of the record that the target refers to, such as its product's price."""
        of = target.of
        if target.is_many or isinstance(target, New) or field not in of.shareable:
            return None
        options = [
            (link, other)
            for link in of.links
            for other in of.service[target_of(link)].shareable
            if words(other.words)[-1] == words(field.words)[-1]
            and target_of(link) is not of.resource
            if other.kind == field.kind != "choice" and other.source.kind == field.source.kind
        ]
        if not options:
            return None
        link, other = pick(self._rng, options)
        return Fact(self._pick.following(target, link), other)

    def _computed_number(self, target: Ref, field: Field, can_nest: bool) -> Value:
        rng = self._rng
        is_countable = can_nest and not target.is_many and field.source.kind == "integer"
        if is_countable and rng.random() < 0.2 and (counted := self.dependents(target)):
            return Total(counted)
        options = [Computed("add", between(rng, 2, 25)), Computed("add", -between(rng, 1, 5))]
        options.append(Computed("multiply", between(rng, 2, 3)))
        percent = Computed("percent", pick(rng, (10, 20, 25, 50, -10, -20, -50)))
        return pick(rng, [*options, percent, percent] if field.source.kind == "number" else options)

    def _relink(self, target: Ref, relinks: list[Setter]) -> Update:
        setter = pick(self._rng, relinks)
        with self._pick.nested():
            other = self._pick.one(target.of.service[target_of(setter.field)], target.scope)
        return Update({setter: Fact(other)})

    def _enrol(self, target: Ref) -> Enrol:
        enrolment = pick(self._rng, target.of.enrolments)
        of = target.of.service[enrolment.members]
        if target.is_many and of.resource.parent is target.of.resource:
            raise Unfit
        with self._pick.nested():
            return Enrol(enrolment, self._pick.one(of, target))

    def other_than(self, target: Ref, first: Action, avoided: Sequence[Field]) -> Action | None:
        if self._rng.random() < 0.25:
            return None
        other = self.sample(target, avoided, is_plain=True)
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

    def create(self, of: Repertoire, scope: Ref | None, linked: Fact | None = None) -> Create:
        """With `linked`, the record refers to that one by that field."""
        rng, form, resource = self._rng, of.form, of.resource
        assert form
        essential = usual_inputs(form)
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
                parents = [
                    r for r in (scope.lineage if scope else ()) if r.of.resource is link.target
                ]
                values[each] = Fact(one_of(rng, parents))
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
                values[each] = Constant(each.field.make, is_spoken=self._leeway.computes)
        if len(values) > _MAX_VALUES or (linked and not wanted):
            raise Unfit
        return Create(New(of, scope, values))

    def dependents(self, target: Ref) -> Select | None:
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
            other, target, size, first=Condition(link, source=Fact(target)) if link else None
        )


def _pass() -> Action:
    """So that the resources which allow little but deletion are not asked about as often."""
    raise Unfit


def _fields_set_by(action: Action) -> set[Field]:
    if isinstance(action, Update):
        return {setter.field for setter in action.values}
    return set(action.deed.assigned) if isinstance(action, Act) else set()


def tested_fields(ref: Ref) -> Collection[Field]:
    if not isinstance(ref, Select):
        return ()
    return [*(c.field for c in ref.conditions), *([ref.rank.field] if ref.rank else ())]

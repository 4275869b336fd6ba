"""Gives the cast the values that a plan needs, and their look-alikes values that nearly fit."""

import datetime
from collections.abc import Mapping, Sequence
from random import Random

from toolgym.runtime.records import dig, id_text
from toolgym.runtime.world import same
from toolgym.tasks.generated import moves
from toolgym.tasks.generated.draft import Draft, Unfit, quote
from toolgym.tasks.workflows.casting import MARKERS, Cast
from toolgym.tasks.workflows.plan import (
    Act,
    Condition,
    Constant,
    Create,
    Do,
    Fact,
    Follow,
    New,
    Plan,
    Ref,
    Rule,
    Select,
    Update,
)
from toolgym.tasks.workflows.repertoire import Repertoire, Service, is_free_text, linked_id
from toolgym.tasks.workflows.selecting import one_of
from toolgym.tools.schema.values import between, pick
from toolgym.tools.words import words
from toolgym.types import Json
from toolgym.world.envelopes import Path
from toolgym.world.seeding.fields import Field
from toolgym.world.seeding.ids import checker
from toolgym.world.seeding.records import Identity

_ROUND_STEPS = (1000, 100, 50, 10, 5, 1)


class Planter:
    """A value that is planted stays. A plan that needs two in one place is unfit."""

    def __init__(self, cast: Cast, drafts: Mapping[Service, Draft], rng: Random) -> None:
        self._cast, self._drafts, self._rng = cast, drafts, rng
        self._planted: set[tuple[int, Path]] = set()
        self._texts: list[Json] = []
        self._written: dict[tuple[Ref, Field], list[Json]] = {}
        """So that two branches do not give one value."""

    def plant(self, plan: Plan) -> None:
        steps = [step for step in plan.steps if isinstance(step, Do)]
        for step in steps:
            self._allow(step)
        for ref in plan.refs:
            if isinstance(ref, Follow):
                target_id = self._cast.members[ref][0].ids[-1]
                self.set(ref.source.of, self._cast.members[ref.source][0], ref.link, target_id)
            elif isinstance(ref, Select):
                self._select(ref)
        for step in steps:
            if step.target and step.branch and step.branch.condition:
                self._split(step.target, step.branch.condition, step.branch.holds)
        for rule in plan.policy:
            self._rule(rule)
        for step in steps:
            for action in step.actions:
                if isinstance(action, Update) and step.target:
                    self._update(step.target, action)
                elif isinstance(action, Create):
                    self._create(action.record)

    def value(self, of: Repertoire, record: Identity, field: Field) -> Json:
        """For a reference, the id."""
        value = self._drafts[of.service].value(of.resource, record, field)
        return linked_id(field, value) if field.link else value

    def set(self, of: Repertoire, record: Identity, field: Field, value: Json) -> None:
        if not _is_same(field, self.value(of, record, field), value):
            if not self.is_free(record, field) or field is of.layout.id:
                raise Unfit
            stored = field.link.value(value) if field.link else value
            self._drafts[of.service].plant(of.resource, record, field, stored)
        self._planted.add((id(record), field.path))

    def is_free(self, record: Identity, field: Field) -> bool:
        return (id(record), field.path) not in self._planted

    def _differ(self, of: Repertoire, record: Identity, field: Field, unwanted: Json) -> None:
        value, draft = self.value(of, record, field), self._drafts[of.service]
        if _is_same(field, value, unwanted) and field.link:
            depth = len(field.link.target.ancestors)
            ids = [r.ids[-1] for r in draft.seeding.within(field.link.target, record.ids[:depth])]
            value = one_of(self._rng, [i for i in ids if i not in (unwanted, record.ids[-1])])
        elif _is_same(field, value, unwanted):
            value = moves.another(draft, field.make, unwanted)
        self.set(of, record, field, value)

    def _allow(self, step: Do) -> None:
        """Puts each target in a state from which its action can be taken, and changes something."""
        for action in step.actions if step.target and step.target in self._cast.members else ():
            if isinstance(action, Act) and step.target:
                of, deed = step.target.of, action.deed
                states = {field: pick(self._rng, values) for field, values in deed.allowed.items()}
                for record in self._cast.members[step.target]:
                    for field, value in states.items():
                        self.set(of, record, field, value)
                    for field, value in deed.assigned.items():
                        self._differ(of, record, field, value)

    def _select(self, ref: Select) -> None:
        cast, of = self._cast, ref.of
        everyone, candidates = cast.neighbours(ref), cast.candidates[ref]
        involved = {id(r) for c in ref.conditions for r in (*candidates, *cast.misses[c])}
        sources = [c.source.ref for c in ref.conditions if c.source and c.source.field]
        involved.update(id(cast.members[source][0]) for source in sources)
        for condition in ref.conditions:
            others = (cast.misses[c] for c in ref.conditions if c is not condition)
            fitting = [*candidates, *(record for misses in others for record in misses)]
            if condition.test == "equals":
                self._equal(ref, condition, fitting)
            elif condition.test != "ends_with":
                self._ordered(of, condition, fitting, everyone)
            elif condition.field is not of.layout.id:
                self._marked(of, condition, fitting)
        shown = [c for c in ref.conditions if c.field in of.listed or c.field in of.filters]
        for record in (record for record in everyone if id(record) not in involved):
            if shown and all(self._holds(of, record, condition) for condition in shown):
                breakable = [
                    c for c in shown if c.test == "equals" and self.is_free(record, c.field)
                ]
                condition = one_of(self._rng, breakable)
                self._differ(of, record, condition.field, condition.operand)
        if ref.rank and ref.rank.field is not of.created:
            decoys = [record for condition in ref.conditions for record in cast.misses[condition]]
            best = [*decoys[:1], candidates[0]]
            self._give_extremes(of, ref.rank.field, ref.rank.is_highest, best, everyone)

    def _holds(self, of: Repertoire, record: Identity, condition: Condition) -> bool:
        value = self.value(of, record, condition.field)
        if condition.field.link:
            return _is_same(condition.field, value, condition.operand)
        return condition.holds(value, condition.operand)

    def _equal(self, ref: Select, condition: Condition, fitting: list[Identity]) -> None:
        of, field = ref.of, condition.field
        value = (
            self._fact(condition.source) if condition.source else self.value(of, fitting[0], field)
        )
        if value in (None, "") or len(quote(value)) > moves.MAX_VALUE_CHARS:
            raise Unfit
        condition.operand = value
        self._texts.append(value)
        for record in fitting:
            self.set(of, record, field, value)
        for record in self._cast.misses[condition]:
            is_name = (
                field.kind == "text" and not field.link and field in (*of.naming, of.layout.label)
            )
            if is_name and (alike := _look_alike(of, field, value, self._rng)):
                self.set(of, record, field, alike)
            else:
                self._differ(of, record, field, value)

    def _marked(self, of: Repertoire, condition: Condition, fitting: list[Identity]) -> None:
        field, marker = condition.field, pick(self._rng, MARKERS)
        has_spaces = " " in str(self.value(of, fitting[0], field))
        joint, marker = (" ", marker.title()) if has_spaces else ("-", marker)
        condition.operand = joint + marker
        for record in fitting:
            self.set(of, record, field, f"{self.value(of, record, field)}{joint}{marker}")
        for record in self._cast.misses[condition]:
            self.set(of, record, field, f"{marker}{joint}{self.value(of, record, field)}")

    def _ordered(
        self,
        of: Repertoire,
        condition: Condition,
        fitting: list[Identity],
        everyone: list[Identity],
    ) -> None:
        field, is_above = condition.field, condition.test == "above"
        if field is not of.created:
            self._give_extremes(
                of, field, is_above, self._rng.sample(fitting, len(fitting)), everyone
            )
        inside = [self.value(of, record, field) for record in fitting]
        outside = [self.value(of, record, field) for record in everyone if record not in fitting]
        condition.operand = _threshold(inside, outside, is_above)

    def _give_extremes(
        self,
        of: Repertoire,
        field: Field,
        is_highest: bool,
        best: list[Identity],
        everyone: list[Identity],
    ) -> None:
        """By swapping values among the records, so that each stays one that its schema allows."""
        values = {id(record): self.value(of, record, field) for record in everyone}
        if None in values.values():
            raise Unfit
        rest = list(everyone)
        for record in best:
            holder = (max if is_highest else min)(rest, key=lambda other: values[id(other)])
            values[id(record)], values[id(holder)] = values[id(holder)], values[id(record)]
            rest.remove(record)
        for record in everyone:
            if record in best or values[id(record)] != self.value(of, record, field):
                self.set(of, record, field, values[id(record)])

    def _split(self, target: Ref, condition: Condition, holds: bool) -> None:
        """Makes a test come out as wanted, or among several records both ways."""
        of, field, rng = target.of, condition.field, self._rng
        records = rng.sample(self._cast.members[target], len(self._cast.members[target]))
        count = (len(records) + 1) // 2 if records[1:] else int(holds)
        if condition.test == "equals":
            held = self.value(of, records[0], field)
            draft = self._drafts[of.service]
            condition.operand = held if count else moves.another(draft, field.make, held)
            for record in records[:count]:
                self.set(of, record, field, condition.operand)
            for record in records[count:]:
                self._differ(of, record, field, condition.operand)
            return
        values = [self.value(of, record, field) for record in records]
        if not all(type(value) in (int, float) for value in values):
            raise Unfit
        is_above = condition.test == "above"
        values.sort(reverse=is_above)
        if not records[1:]:  # The limit falls a little to one side of the record's value.
            step = max(2, abs(values[0]) * between(rng, 10, 40) // 100)
            is_lower = is_above == holds
            values.insert(int(holds), values[0] - step if is_lower else values[0] + step)
        condition.operand = _threshold(values[: max(count, 1)], values[max(count, 1) :], is_above)
        if condition.operand < 0 <= min(self.value(of, record, field) for record in records):
            raise Unfit

    def _rule(self, rule: Rule) -> None:
        """A policy mostly forbids part of the request, but not always."""
        condition, target = rule.condition, rule.step and rule.step.target
        condition.operand = condition.field.make(self._rng)
        records = self._cast.members[target] if target else []
        bites = self._rng.random() < 0.8
        protected = (
            self._rng.sample(records, max(1, len(records) // 3)) if records and bites else []
        )
        for record in records:
            if record in protected:
                self.set(rule.of, record, condition.field, condition.operand)
            else:
                self._differ(rule.of, record, condition.field, condition.operand)

    def _update(self, target: Ref, action: Update) -> None:
        of, records = target.of, self._cast.members.get(target, [])
        for setter, value in action.values.items():
            field = setter.field
            if isinstance(value, Constant):
                kept = [self.value(of, r, field) for r in records if not self.is_free(r, field)]
                if isinstance(target, New):
                    kept.append(dig(of.api.rules[of.resource].blank, field.path))
                new = self._draw(
                    of, field, value, [*kept, *self._written.setdefault((target, field), [])]
                )
                self._written[target, field].append(new)
            elif isinstance(value, Fact) and not isinstance(value.ref, New):
                new = self._fact(value)
            else:
                continue
            for record in records:
                self._differ(of, record, field, new)

    def _create(self, record: New) -> None:
        of = record.of
        assert of.form
        for each, value in record.values.items():
            if isinstance(value, Constant):
                self._draw(of, each.field, value, [])
        texts = {e.field.words: v for e, v in record.values.items() if isinstance(v, Constant)}
        if (
            "email" in texts
            and "name" in texts
            and len(name := words(str(texts["name"].value))) == 2
        ):
            texts["email"].value = f"{'.'.join(name)}@example.com"
        if of.form.route.id:
            draft = self._drafts[of.service]
            taken = [each.ids[-1] for each in draft.seeding.identities(of.resource)]
            record.chosen_id = moves.another(draft, of.layout.make_id, *taken)

    def _draw(self, of: Repertoire, field: Field, constant: Constant, unwanted: list[Json]) -> Json:
        """A new text is none that picks a record out, or a description might fit two."""
        draft = self._drafts[of.service]
        is_name = field.is_unique or field.path in [
            f.path for f in (of.layout.label, of.layout.id) if f
        ]
        if is_name:
            rows = draft.seeding.rows(of.resource).values()
            unwanted = [*unwanted, *(dig(row, field.path) for row in rows)]
        if field.kind == "text":
            unwanted = [*unwanted, *self._texts]
        try:
            constant.value = moves.another(draft, constant.make, *unwanted)
        except Unfit:
            if not (is_name and is_free_text(field)):
                raise
            name = constant.make(self._rng)  # There are few names for such a thing.
            constant.value = f"{name}{' ' if ' ' in name else '-'}{between(self._rng, 3, 99)}"
        self._texts.append(constant.value)
        return constant.value

    def _fact(self, fact: Fact) -> Json:
        record = self._cast.members[fact.ref][0]
        if fact.field is None:
            return record.ids[-1]
        self.set(
            fact.ref.of, record, fact.field, value := self.value(fact.ref.of, record, fact.field)
        )
        return value


def _is_same(field: Field, a: Json, b: Json) -> bool:
    return id_text(a) == id_text(b) if field.link else same(a, b)


def _look_alike(of: Repertoire, field: Field, name: str, rng: Random) -> str | None:
    if "@" in name:
        alike = name.replace("@", "2@")
    elif of.is_sorted:  # Something added to its end would put it after the match.
        alike = f"Alt {name}" if " " in name else f"alt-{name}"
    else:
        alike = name + (pick(rng, (" II", " 2", " (new)")) if " " in name else "-2")
    return alike if checker(field.source)(alike) else None


def _threshold(inside: Sequence[Json], outside: Sequence[Json], is_above: bool) -> Json:
    """A round number or a day that parts the two groups. No record falls on that day."""
    lower, upper = (outside, inside) if is_above else (inside, outside)
    if not (lower and upper) or None in (*lower, *upper) or max(lower) >= min(upper):
        raise Unfit
    low, high = max(lower), min(upper)
    if isinstance(low, str):
        try:
            first, last = (datetime.date.fromisoformat(value[:10]) for value in (low, high))
        except ValueError:
            raise Unfit from None
        if (last - first).days < 2:
            raise Unfit
        start_of_month = last.replace(day=1)
        day = start_of_month if first < start_of_month < last else first + (last - first) // 2
        return day.isoformat()
    rounded = (int(low // step + 1) * step for step in _ROUND_STEPS)
    return next((number for number in rounded if number < high), low if is_above else high)

"""Interprets a plan. Its calls become the reference solution, and its writes the goal."""

import datetime
from dataclasses import dataclass, field
from typing import NamedTuple

from toolgym.runtime.records import dig, dig_all, id_text, merged, placed
from toolgym.runtime.simulator.model import CALL_LOG
from toolgym.tasks.generated import moves
from toolgym.tasks.generated.abilities import Setter
from toolgym.tasks.generated.draft import Unfit, leaves, quote
from toolgym.tasks.generated.writers import is_implied, nested
from toolgym.tasks.workflows import measure, plan
from toolgym.tasks.workflows.plan import (
    Act,
    Action,
    Computed,
    Constant,
    Create,
    Delete,
    Do,
    Enrol,
    Fact,
    New,
    Plan,
    Report,
    Step,
    Total,
    Update,
    Value,
)
from toolgym.tasks.workflows.reading import Reader
from toolgym.tasks.workflows.repertoire import Service, argument_at
from toolgym.tasks.workflows.transcript import Record, Transcript
from toolgym.tools import control
from toolgym.types import Call, Forbidden, Json, Line
from toolgym.world.resources import Route, body_of
from toolgym.world.seeding.fields import Field
from toolgym.world.seeding.ids import converter
from toolgym.world.workshop import returned_id


class Write(NamedTuple):
    """The fields that a call gave a record, or None if it deleted it.

    With `table`, the call added an entry there instead, under `record` if that is set.
    """

    service: Service
    record: Record | None
    fields: Json
    call: int
    is_new: bool = False
    table: str | None = None


class Finding(NamedTuple):
    """A part of the answer. `about` are the ids of the records that it comes from."""

    value: Json
    about: tuple[str, ...]
    is_shown: bool


@dataclass
class TurnLog:
    first_call: int
    writes: list[Write] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    forbidden: list[tuple[Service, Forbidden]] = field(default_factory=list)


class Runner:
    """With `takes_other_route`, it goes as another right agent might, to see that this wins too."""

    def __init__(
        self, program: Plan, transcript: Transcript, reader: Reader, takes_other_route: bool = False
    ) -> None:
        self._plan, self._transcript, self._reader = program, transcript, reader
        self._takes_other_route = takes_other_route
        self.turns: list[TurnLog] = []
        self.lines: list[Line] = []
        """What the user says when asked."""
        self.worked_out: list[Json] = []
        """The values that no text shows as they are sent."""
        self.untaken: list[tuple[Service, Call]] = []
        """The calls of branches that are not taken."""
        self.has_computed = False
        self._new_records = 0

    def run(self, turns: list[list[Step]], opens_lists_together: bool = False) -> None:
        for steps in turns:
            self.turns.append(TurnLog(len(self._transcript.entries)))
            if opens_lists_together:
                refs = [r for s in steps for r in plan.refs_of(s)]
                self._reader.open_lists(plan.with_dependencies(refs))
            for step in self._ordered(steps):
                if isinstance(step, Report):
                    self._report(step.value)
                else:
                    self._do(step)
            self._transcript.turns_ended += 1

    def _ordered(self, steps: list[Step]) -> list[Step]:
        actions = [action for step in steps if isinstance(step, Do) for action in step.actions]
        is_free = not any(isinstance(action, Create | Delete) for action in actions)
        return steps[::-1] if self._takes_other_route and is_free else steps

    def _report(self, value: Fact | Total) -> None:
        reader = self._reader
        records = reader.all(value.ref if isinstance(value, Fact) else value.records)
        about = tuple(id_text(r.ids[-1]) for r in records if not r.of.resource.singleton)
        result = reader.fact(value) if isinstance(value, Fact) else self._total(value)
        self.turns[-1].findings.append(Finding(result, about, isinstance(value, Fact)))

    def _total(self, total: Total) -> Json:
        records = self._reader.all(total.records)
        if total.field is None:
            return len(records)
        amounts = self._reader.read_all(records, total.field)
        if not all(type(amount) in (int, float) for amount in amounts):
            raise Unfit
        return round(sum(amounts), 6)

    def _do(self, step: Do) -> None:
        reader, target = self._reader, step.target
        if target is None:
            assert isinstance(step.action, Create)
            self._create(step.action.record)
            return
        records = reader.all(target)
        chosen = self._permitted(
            step, list(zip(records, self._choices(step, records), strict=True))
        )
        chosen = chosen[::-1] if self._takes_other_route else chosen
        for _, action in chosen[:1]:
            self._look_up_values(action, target)
        with self._transcript.together():
            for record, action in chosen:
                self._read_before(record, action)
        with self._transcript.together():
            for record, action in chosen:
                reader.bound[target] = [record]
                self._act(record, action)
        reader.bound[target] = records
        for action in step.actions if step.branch else ():
            if all(action is not taken for _, taken in chosen):
                self._leave_untaken(records[0], action)

    def _leave_untaken(self, record: Record, action: Action) -> None:
        """Only the names of its arguments matter, so that its tool is shown as if it were used."""
        draft = self._transcript.drafts[record.of.service]
        if isinstance(action, Update):
            stored = draft.seeding.rows(record.of.resource).get(record.key, record.shown)
            values = {
                s: v.value if isinstance(v, Constant) else 0 for s, v in action.values.items()
            }
            route = next(iter(values)).route
            arguments = moves.update_arguments(draft, values, stored, None)
        elif isinstance(action, Create) and (form := action.record.of.form):
            new = action.record
            inputs = {e: v.value if isinstance(v, Constant) else 0 for e, v in new.values.items()}
            ids = (0,) * (len(new.lineage) - (not form.route.id))
            route, arguments = form.route, form.arguments(inputs, ids)
        else:
            return
        self.untaken.append((record.of.service, Call(route.name, arguments)))

    def _choices(self, step: Do, records: list[Record]) -> list[Action | None]:
        if (branch := step.branch) is None:
            return [step.action] * len(records)
        if branch.condition:
            outcomes = self._reader.holds(records, branch.condition)
        else:
            assert branch.count
            outcomes = [len(self._reader.all(branch.count)) > branch.threshold]
        return [step.action if holds else branch.otherwise for holds in outcomes]

    def _permitted(
        self, step: Do, choices: list[tuple[Record, Action | None]]
    ) -> list[tuple[Record, Action]]:
        """Less what the policy forbids. Even to try that loses the task."""
        chosen = [(record, action) for record, action in choices if action]
        for rule in (rule for rule in self._plan.policy if rule.step is step):
            protected = self._reader.holds([record for record, _ in chosen], rule.condition)
            route = measure.route_of(step, step.action)
            for (record, _), is_protected in zip(chosen, protected, strict=True):
                if is_protected:
                    call = Forbidden(route.name, self._reader.address(route, record.lineage))
                    self.turns[-1].forbidden.append((record.of.service, call))
            chosen = [pair for pair, is_out in zip(chosen, protected, strict=True) if not is_out]
        return chosen

    def _look_up_values(self, action: Action, target: plan.Ref) -> None:
        """Those that are the same for every record, so that the writes can be made together."""
        for value in plan.values_of(action):
            if isinstance(value, Fact) and value.ref is not target:
                self._reader.fact(value)
            elif isinstance(value, Total):
                self._total(value)
        if isinstance(action, Enrol):
            self._reader.one(action.member)
        for setter, value in action.values.items() if isinstance(action, Update) else ():
            if isinstance(value, Constant) and value.is_withheld:
                self._ask(setter.field, value.value)

    def _read_before(self, record: Record, action: Action) -> None:
        for setter, value in self._setters(record, action).items():
            if setter.copied:
                self._reader.read(record)
            elif isinstance(value, Computed):
                self._reader.field(record, setter.field)

    def _ask(self, field: Field, value: Json) -> None:
        says = f"Make it {quote(value)}."
        cues = ("what", "which", "value", "tell me", "provide", "specify", "how should")
        self.lines.append(Line(field.spoken, says, value, cues))
        question = Call(
            control.ASK_USER.name, {"message": f"What should the new {field.spoken} be?"}
        )
        self._transcript.note(question, says)

    def _act(self, record: Record, action: Action) -> None:
        if isinstance(action, Update):
            self._update(record, self._setters(record, action))
        elif isinstance(action, Create):
            self._create(action.record)
        elif isinstance(action, Enrol):
            self._enrol(record, action)
        elif isinstance(action, Act):
            route, assigned = action.deed.route, action.deed.assigned
            self._send(record, route, {})
            if assigned:
                self._wrote(
                    record, nested({field.path: value for field, value in assigned.items()})
                )
            else:
                entry = {
                    "tool": route.name,
                    "arguments": self._reader.address(route, record.lineage),
                }
                self._log(Write(record.of.service, None, entry, 0, table=CALL_LOG))
        else:
            assert record.of.delete
            self._send(record, record.of.delete, {})
            self._log(Write(record.of.service, record, None, 0))

    def _setters(self, record: Record, action: Action) -> dict[Setter, Value]:
        if not isinstance(action, Update):
            return {}
        if not self._takes_other_route or len(action.values) > 1:
            return action.values
        return {record.of.other_edits.get(s.field, s): value for s, value in action.values.items()}

    def _update(self, record: Record, values: dict[Setter, Value]) -> None:
        of, route = record.of, next(iter(values)).route
        draft = self._transcript.drafts[of.service]
        sent = {setter: self._for_setter(record, setter, value) for setter, value in values.items()}
        stored = draft.seeding.rows(of.resource).get(record.key, record.shown)
        self._send(record, route, moves.update_arguments(draft, sent, stored, record.shown))
        fields = {setter.field.path: value for setter, value in sent.items()}
        for setter, value in values.items():
            if setter.field.link and isinstance(value, Fact):  # It may be stored in another form.
                held = dig(draft.stored(of.resource.table, record.key), setter.field.path)
                fields[setter.field.path] = self._reader.one(value.ref).standing_for(held)
        self._wrote(record, nested(fields))

    def _for_setter(self, record: Record, setter: Setter, value: Value) -> Json:
        if isinstance(value, Computed):
            result = computed_value(value, self._reader.field(record, setter.field))
            self.worked_out.append(result)
            self.has_computed = True
            return result
        if not isinstance(value, Fact) or (
            value.field and value.field is not value.ref.of.layout.id
        ):
            return self._plain(value)
        other, api = self._reader.one(value.ref), record.of.api
        assert setter.argument or value.field
        at = body_of(api.spec, setter.route)[0]
        argument = argument_at(api, setter.route, (*at, *(setter.argument or ())))
        return other.standing_for(
            id_text(other.ids[-1]) if value.field else converter(argument)(other.ids[-1])
        )

    def _plain(self, value: Value) -> Json:
        if isinstance(value, Fact):
            return self._reader.fact(value)
        assert not isinstance(value, Computed)
        result = value.value if isinstance(value, Constant) else self._total(value)
        if isinstance(value, Total) or value.is_spoken:
            self.worked_out.append(result)
        self.has_computed |= isinstance(value, Total)
        return result

    def _create(self, new: New) -> None:
        of, reader, form = new.of, self._reader, new.of.form
        assert form
        draft, resource = self._transcript.drafts[of.service], of.resource
        parent = reader.one(new.scope) if new.scope else None
        values, linked = {}, {}
        for each, value in new.values.items():
            draft.rely_on(resource, form.route, each.field.path)
            if isinstance(value, Fact) and value.field is None:
                other = linked[each] = reader.one(value.ref)
                values[each] = other.standing_for(each.value_for(other.ids[-1], other.shown))
            else:
                values[each] = self._plain(value)
        scope = parent.ids if parent else ()
        arguments = form.arguments(values, (*scope, new.chosen_id) if form.route.id else scope)
        arguments |= reader.address(form.route, parent.lineage if parent else [])
        reply = self._transcript.send(of.service, form.route, arguments)
        sent = [
            id_text(v)
            for _, leaf in leaves(self._transcript.entries[-1].sent)
            for v in dig_all(leaf, ())
        ]
        record_id = new.chosen_id if form.route.id else returned_id(resource, reply)
        if record_id is None and form.key in values:
            record_id = values[form.key]
        self._new_records += 1
        record = Record(
            of, (*scope, record_id), parent, reply.content, name=f"new{self._new_records}"
        )
        record.has_drawn_id = not (
            (isinstance(record_id, str) and record_id in sent) or form.route.id
        )
        stored = draft.stored(resource.table)
        asked = {
            each.field.path: linked[each].standing_for(held) if each in linked else held
            for each in values
            if not is_implied(each, resource) and (held := dig(stored, each.field.path)) is not None
        }
        if form.route.id and resource.id_path:
            asked[resource.id_path] = dig(stored, resource.id_path)
        if not asked:
            raise Unfit
        if record_id is not None:  # Otherwise no later call can name it.
            reader.bound[new] = [record]
        self._log(Write(of.service, record, nested(asked), 0, is_new=True))

    def _enrol(self, record: Record, action: Enrol) -> None:
        of, enrolment, member = record.of, action.enrolment, self._reader.one(action.member)
        route, draft = enrolment.route, self._transcript.drafts[of.service]
        argument = argument_at(of.api, route, enrolment.argument)
        value = member.standing_for(converter(argument.item())(member.ids[-1]))
        self._send(
            record,
            route,
            placed({}, enrolment.argument, [value] if argument.kind == "array" else value),
        )
        assert route.resource
        if enrolment.path:
            held = dig(draft.stored(of.resource.table, record.key), enrolment.path)
            self._wrote(record, placed({}, enrolment.path, member.standing_for(held)))
        else:
            key = placed({}, route.resource.id_path or ("id",), member.standing_for(member.ids[-1]))
            self._log(Write(of.service, record, key, 0, table=route.resource.table))

    def _send(self, record: Record, route: Route, arguments: dict[str, Json]) -> None:
        address = self._reader.address(route, record.lineage)
        self._transcript.send(record.of.service, route, arguments | address)

    def _wrote(self, record: Record, fields: Json) -> None:
        if any(value is None for _, value in leaves(fields)):
            raise Unfit
        record.shown = merged(record.shown or {}, fields)
        self._log(Write(record.of.service, record, fields, 0))

    def _log(self, write: Write) -> None:
        self.turns[-1].writes.append(write._replace(call=len(self._transcript.entries) - 1))


def computed_value(change: Computed, present: Json) -> Json:
    """Only a result that needs no rounding, as the request does not say how to round."""
    if change.operation == "append" and isinstance(present, str):
        return present + change.amount
    if change.operation == "days" and isinstance(present, str):
        day = datetime.date.fromisoformat(present[:10]) + datetime.timedelta(change.amount)
        return day.isoformat() + present[10:]
    if type(present) not in (int, float):
        raise Unfit
    factor = 1 + change.amount / 100 if change.operation == "percent" else change.amount
    result = present + change.amount if change.operation == "add" else present * factor
    if abs(result - round(result, 2)) > 1e-9 or result <= 0 or result == present:
        raise Unfit
    return round(result, 2)

"""Runs one call by its action: finds the record, checks the preconditions, and has the effect."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable
from typing import Any

from toolgym.runtime.records import dig, id_text, key_parts, make_key, merged, placed, without
from toolgym.runtime.simulator import model, replies
from toolgym.runtime.simulator.expressions import Row, evaluate
from toolgym.runtime.simulator.listing import Lister
from toolgym.runtime.simulator.model import Action, Body, Owner, Table
from toolgym.runtime.simulator.patching import apply_patch
from toolgym.runtime.simulator.queries import squashed
from toolgym.runtime.simulator.refusals import Refusal, missing
from toolgym.runtime.simulator.replies import PARTIAL_PAGE, Outcome
from toolgym.runtime.simulator.store import Store, listed, referred_keys
from toolgym.runtime.simulator.writing import Writer
from toolgym.runtime.world import ToolError, World

_NO_TABLE = Table("", "")


def simulate(
    action: Action, arguments: dict[str, Any], world: World
) -> tuple[bool, dict[str, Any]]:
    """Whether the call succeeded, and its reply. The caller undoes the changes of a failed one."""
    try:
        return True, _Call(action, {**arguments, **action.pinned}, world).run()
    except ToolError as error:
        return False, replies.failure(action.errors, Refusal("invalid", str(error)))
    except Refusal as refusal:
        return False, replies.failure(action.errors, refusal)


class _Call:
    def __init__(self, action: Action, arguments: dict[str, Any], world: World) -> None:
        self._action, self._arguments, self._world = action, arguments, world
        self._table = action.tables[0] if action.tables else _NO_TABLE
        self._store = Store(world, action.tables)
        self._scope = [name and arguments.get(name) for name in action.address.scope]
        self._unused = [name for name in action.unused if _is_sent(arguments, name)]

    def run(self) -> dict[str, Any]:
        action, arguments = self._action, self._arguments
        for owner in reversed(action.address.owners):
            self._find_owner(owner)
        for name in action.required:
            if arguments.get(name) in (None, "", []):
                raise ToolError(f"{name} is required.")
        outcome = _EFFECTS[type(action.effect)](self, action.effect)
        is_example = isinstance(action.effect, model.Example)
        keeps_blanks = not is_example and self._store.is_authored(self._table.name)
        reply = replies.success(action.reply, outcome, keeps_blanks)
        if action.dry_run and arguments.get(action.dry_run) not in (None, False, "", "false", []):
            self._world.roll_back()
            reply["note"] = "This was a dry run, so nothing was changed."
        elif notes := self._notes(outcome, "body" in reply):
            reply["note"] = " ".join(notes)
        return reply

    def read(self, _: model.Read) -> Outcome:
        return Outcome(self._store.shown(self._subject()))

    def list_records(self, listing: model.Listing) -> Outcome:
        return self._page(listing, self._rows())

    def insert(self, effect: model.Insert) -> Outcome:
        content = dig(self._arguments, effect.body.at)
        bodies = listed(content) if effect.is_many else [content]
        if not bodies:
            raise ToolError("The list of records is empty.")
        path_id, rows = self._arguments.get(self._action.address.id or ""), []
        for body in bodies:
            named = dig(body, [effect.key]) if effect.key else path_id
            is_member = self._table.subset is not None
            for record_id in listed(named) or [body if is_member else None]:
                rows.append(self._insert(effect.body, body, record_id))
        shown = [self._store.shown(row) for row in rows]
        content = shown if self._action.reply.is_list else shown[-1]
        return Outcome(content, new_ids=key_parts(rows[-1].key))

    def update(self, effect: model.Update) -> Outcome:
        body = dig(self._arguments, effect.body.at)
        if effect.is_upsert and self._find() is None:
            return self.insert(model.Insert(effect.body))
        row = self._subject()
        record = row.record
        if effect.is_json_patch:
            record = apply_patch(record, body or ())
        else:
            wiped = effect.replaces
            if mask := effect.mask and self._arguments.get(effect.mask):
                body, wiped = _masked(effect, body, mask)
            for path in wiped:
                record = without(record, path) if path else {}
            record = _written(record, effect.body, body)
            for name, path, states in effect.events:
                if str(verb := dig(body, [name])) in states:
                    record = placed(record, path, states[verb])
        return Outcome(self._store.shown(Writer(self._store).update(row, record)))

    def transition(self, effect: model.Transition) -> Outcome:
        row = self._subject()
        record = row.record
        for path, expression in effect.assignments:
            value = evaluate(expression, row, self._store, self._arguments)
            if value is not None or isinstance(expression, model.Constant):
                record = placed(record, path, value)
        return Outcome(self._store.shown(Writer(self._store).update(row, record)))

    def delete(self, _: model.Delete) -> Outcome:
        row = self._subject()
        shown = self._store.shown(row) if self._action.reply.has_body else None
        Writer(self._store).delete(row)
        return Outcome(shown)

    def clear(self, effect: model.Clear) -> Outcome:
        lister = Lister(effect.listing, self._arguments, self._store)
        rows = lister.select(self._rows())
        if unused := self._unused + lister.unused:
            raise ToolError(f"Nothing was deleted: {', '.join(unused)} is not simulated.")
        for row in rows:
            Writer(self._store).delete(row)
        return Outcome({})

    def members(self, effect: model.Members) -> Outcome:
        row, writer, path = self._subject(), Writer(self._store), effect.field
        reference = next((r for r in self._table.references if r.path == path), None)
        if reference and effect.listing:
            return self._page(effect.listing, self._store.targets(row, reference))
        if effect.is_single:
            if effect.argument:
                value = dig(self._arguments, effect.argument)
                row = writer.update(row, placed(row.record, path, value))
            return Outcome(dig(self._store.shown(row), path))
        held = listed(dig(row.record, path))
        if effect.mode == "list":
            return Outcome(held)
        values = listed(dig(self._arguments, effect.argument)) if effect.argument else []
        values = [writer.target_id(row, reference, v) for v in values] if reference else values
        if effect.mode == "add":
            values = held + [value for value in values if value not in held]
        elif effect.mode == "remove":
            values = [value for value in held if value not in values]
        row = writer.update(row, placed(row.record, path, values))
        if not self._action.reply.is_list:
            return Outcome(self._store.shown(row))
        targets = self._store.targets(row, reference) if reference else ()
        return Outcome([self._store.shown(each) for each in targets] if reference else values)

    def example(self, effect: model.Example) -> Outcome:
        arguments = self._arguments
        if self._action.requires:
            key = make_key(self._scope)
            self._require(Row(self._table, key, self._store.record(self._table.name, key) or {}))
        if effect.is_logged:
            entry = {"tool": self._action.tool, "arguments": arguments}
            self._world.write(model.CALL_LOG, str(len(self._world.view(model.CALL_LOG))), entry)
        # The same arguments draw the same sample.
        digest = zlib.crc32(json.dumps(arguments, sort_keys=True).encode())
        body = effect.samples[digest % len(effect.samples)]
        for name, argument in effect.echoes.items():
            if argument in arguments:
                body = {**body, name: arguments[argument]}
        return Outcome(body)

    def _find_owner(self, owner: Owner) -> None:
        """An ancestor that the call names must exist. Finding it fills in those left open."""
        ids, store = self._scope[: owner.depth], self._store
        if ids[-1] is None:
            return
        if None in ids and (rows := store.rows(store.tables[owner.tables[0]], ids)):
            parts = key_parts(rows[0].key)
            ids = self._scope[: owner.depth] = [p if i is None else i for i, p in zip(ids, parts)]
        if None in ids or not store.holder(owner.tables, make_key(ids)):
            raise missing(owner.noun, ids[-1])

    def _rows(self) -> list[Row]:
        if self._action.requires:
            self._require(Row(self._table, make_key([*self._scope, ""]), {}))
        rows = self._store.rows(self._table, self._scope)
        for reference, key in self._bound():
            rows = [row for row in rows if key in referred_keys(row.key, row.record, reference)]
        return rows

    def _bound(self) -> list[tuple[model.Reference, str]]:
        """Each reference that the path fixes, with the key of the record that it names."""
        bound = []
        for path, argument in self._action.address.bound:
            reference = next(r for r in self._table.references if r.path == path)
            table, value = self._store.tables[reference.table], self._arguments.get(argument)
            target = self._store.find(table, self._scope[: reference.depth], value, ())
            if target is None:
                raise missing(table.noun, value)
            bound.append((reference, target.key))
        return bound

    def _subject(self) -> Row:
        """The record that the call names, once its preconditions hold."""
        row = self._find()
        if row is None:
            raise missing(self._table.noun, self._arguments.get(self._action.address.id or ""))
        self._require(row)
        return row

    def _find(self) -> Row | None:
        address, table, store = self._action.address, self._table, self._store
        if address.id is None:
            key = make_key(self._scope)
            blank = Row(table, key, table.blank) if table.is_ever_present else None
            return store.row(table, key) or blank
        record_id = self._arguments.get(address.id)
        if record_id is None:
            raise ToolError(f"Give {address.id}, to say which {table.noun} is meant.")
        if table.subset and None not in self._scope:
            outer = [self._scope[position] for position in table.subset.positions]
            whole = store.tables[table.subset.table]
            original = store.find(whole, outer, record_id, table.subset.aliases)
            record_id = key_parts(original.key)[-1] if original else record_id
        if not (address.lookup or address.bound or None in self._scope):
            return store.row(table, make_key([*self._scope, record_id]))
        for row in self._rows() if address.bound else store.rows(table, self._scope):
            held = store.field(row, address.lookup) if address.lookup else key_parts(row.key)[-1]
            if id_text(held) == id_text(record_id):
                return row
        return None

    def _require(self, row: Row) -> None:
        for precondition in self._action.requires:
            if not evaluate(precondition.test, row, self._store, self._arguments):
                raise Refusal("conflict", self._explained(precondition, row), precondition.status)

    def _explained(self, precondition: model.Precondition, row: Row) -> str:
        """A transition's message leaves a slot for the value that the record holds."""
        test = precondition.test
        if isinstance(test, model.Operation) and "{held}" in precondition.message:
            held = evaluate(test.operands[0], row, self._store, self._arguments)
            return precondition.message.replace("{held}", repr(held))
        return precondition.message

    def _insert(self, body_form: Body, body: Any, record_id: Any) -> Row:
        record = _written(self._table.blank, body_form, body)
        self._bound()
        for path, argument in self._action.address.bound:
            record = placed(record, path, self._arguments[argument])
        writer = Writer(self._store)
        row = writer.draft(self._table, self._scope, record_id, record)
        self._require(row)
        return writer.insert(row)

    def _page(self, listing: model.Listing, rows: list[Row]) -> Outcome:
        lister = Lister(listing, self._arguments, self._store)
        page = lister.page(rows)
        self._unused += lister.unused
        return Outcome(page.items, page.facts)

    def _notes(self, outcome: Outcome, has_body: bool) -> list[str]:
        effect, notes = self._action.effect, []
        if isinstance(effect, model.Example) and (effect.is_logged or has_body):
            notes.append("This operation is stateless: its reply is an example.")
            notes += ["The call is logged as a change."] * effect.is_logged
        if self._unused:
            notes.append(f"Not simulated, so without effect here: {', '.join(self._unused)}.")
        if outcome.facts and outcome.facts["more"]:
            notes.append(
                f"{PARTIAL_PAGE} {len(outcome.content)} of {outcome.facts['total']} records."
            )
        return notes


_EFFECTS: dict[type, Callable[[_Call, Any], Outcome]] = {
    model.Read: _Call.read,
    model.Listing: _Call.list_records,
    model.Insert: _Call.insert,
    model.Update: _Call.update,
    model.Transition: _Call.transition,
    model.Delete: _Call.delete,
    model.Clear: _Call.clear,
    model.Members: _Call.members,
    model.Example: _Call.example,
}


def _is_sent(arguments: dict[str, Any], name: str) -> bool:
    """`name` may be a path with dots, into an argument that is an object."""
    return name in arguments or dig(arguments, name.split(".", 1)) is not None


def _written(record: Any, form: Body, body: Any) -> Any:
    for name, value in body.items() if isinstance(body, dict) else ():
        if name not in form.skipped:
            record = merged(record, placed({}, form.fields.get(name, [name]), value))
    return record


def _masked(effect: model.Update, body: Any, mask: Any) -> tuple[Any, tuple[model.Path, ...]]:
    """The part of a body that a field mask names, and the named fields, which are replaced."""
    paths = [part.strip().split(".") for item in listed(mask) for part in str(item).split(",")]
    if ["*"] in paths or not isinstance(body, dict):
        return body, effect.replaces
    names = {squashed(path[0]) for path in paths}
    whole = {squashed(path[0]) for path in paths if not path[1:]}
    wiped = tuple(tuple(p) for n, p in effect.body.fields.items() if squashed(n) in whole)
    return {name: value for name, value in body.items() if squashed(name) in names}, wiped

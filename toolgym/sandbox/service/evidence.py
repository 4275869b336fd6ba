"""Decides whether the watched tables show what a write did. If not, the call itself is judged.

A call is logged if it has no visible effect, if a value that it sent shows nowhere (headers and
defaults aside), if a record vanishes though the call is no delete, or if it purges a record where
the server keeps deleted ones. A search by POST that changes nothing is not logged, and neither is a
call with nothing left to do. Once a call sets a field that the task names, its other values do not
count, except for a password in an update and numbers sent to a tool that the reference uses.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from toolgym.sandbox.service.bookkeeping import EVERY_FIELD, Bookkeeping, is_amount, is_expiry
from toolgym.sandbox.service.deletion import if_alive
from toolgym.sandbox.service.repeats import is_already_done
from toolgym.sandbox.service.side_effects import Difference
from toolgym.sandbox.service.values import (
    FieldChange,
    changed_fields,
    is_equivalent,
    moved_by,
    number_of,
)
from toolgym.sandbox.service.watching import Spot, Watcher, record_at
from toolgym.sandbox.service.writes import Sent, Write, nouns
from toolgym.tools.words import squash
from toolgym.types import Json, Tables

_MIN_QUOTED_LENGTH = 3


@dataclass(frozen=True)
class Evidence:
    """`before` and `after` are the tables as read, with bookkeeping and deleted records."""

    watcher: Watcher
    write: Write
    bookkeeping: Bookkeeping
    before: Tables
    after: Tables
    difference: Difference
    restless: Collection[str]
    """The fields that change with no write."""
    is_reference_tool: bool
    """Whether the task's reference calls use this tool, and so say what its amounts must be."""

    def arguments_to_log(self, is_repeat: bool) -> dict[str, Json] | None:
        """None if the tables account for the call. With `is_repeat`, they did so once before."""
        write = self.write
        if self._has_doubtful_removal():
            return write.call.arguments
        if not self._has_effect():
            if self._is_no_op(is_repeat):
                return None
            unshown = [sent for sent in write.values if not self._is_held(sent)]
        elif self._sets_stated_field():
            # The task states what counts, so most values that it leaves out are free.
            unshown = [sent for sent in self.unshown_values if self._always_counts(sent)]
            if not unshown:
                return None
        elif not (unshown := self.unshown_values) and not self._has_hidden_effect():
            return None
        if write.route.kind != "update" or not write.targets:
            return write.call.arguments
        # The record shows the other fields, whether they were set together or one by one.
        shown = {sent.path[0] for sent in write.values} - {sent.path[0] for sent in unshown}
        return {name: value for name, value in write.call.arguments.items() if name not in shown}

    @cached_property
    def unshown_values(self) -> list[Sent]:
        """The values that could have been different with the same change to the tables."""
        write = self.write
        has_deleted = write.deletes and any(after is None for _, after in self.difference.values())
        if has_deleted or write.route.kind in ("delete", "clear"):
            return []
        values = [sent for sent in write.values if self._is_content(sent)]
        is_target_changed = any(
            write.is_about(spot, before or after) and spot not in write.listed
            for spot, (before, after) in self.difference.items()
        )
        if write.is_action and write.record_id is not None and not is_target_changed:
            is_parent = any(f"/{write.record_id}/" in f"/{key}" for _, key in self.difference)
            values += [] if is_parent else [Sent((str(write.route.id),), write.record_id)]
        return [sent for sent in values if not self._shows(sent)]

    def _has_doubtful_removal(self) -> bool:
        """Whether a record vanished in a way that the tables cannot tell from a plain delete.

        It may have been archived out of sight, or purged where a delete would have kept a copy.
        """
        write = self.write
        for table, key in (spot for spot, (_, after) in self.difference.items() if after is None):
            is_replaced = (
                write.route.kind == "update" and write.targets and table not in write.tables
            )
            if not (write.deletes or is_replaced or record_at(self.after, (table, key))):
                return True
        return any(
            self.watcher.tables[table].deleted_views or if_alive(rows[key]) is None
            for table, rows in self.before.items()
            if table in write.tables
            for key in rows.keys() - self.after[table].keys()
        )

    def _has_effect(self) -> bool:
        """Whether a change is this call's work. Another record's might be any write's."""
        write, kind = self.write, self.write.route.kind
        if write.targets and kind in ("update", "delete"):
            return not self.difference.keys().isdisjoint(write.targets)
        for spot, (before, after) in self.difference.items():
            changes = list(self._changes_at(spot))
            is_named = write.is_about(spot, before or after)
            if write.is_action:
                is_in_scope = is_named or not write.route.id
                is_proof = None in (before, after) or (
                    is_in_scope and any(map(self._tells, changes))
                )
            elif kind in ("delete", "clear"):
                is_proof = spot[0] in write.tables or (after is None and is_named)
            else:
                is_in_scope = is_named or before is None or not write.route.id
                is_written = any(
                    sent.is_for(change.name) and is_equivalent(sent.value, change.new)
                    for change in changes
                    for sent in write.values
                )
                is_proof = spot[0] in write.tables or (is_in_scope and is_written)
            if is_proof:
                return True
        return False

    def _tells(self, change: FieldChange) -> bool:
        """Many writes move a number, so one counts only if it was sent or the task names it."""
        if number_of(change.new) is None or change.name in self.bookkeeping.exact:
            return True
        return any(_follows_from(sent, change) for sent in self.write.values)

    def _is_no_op(self, is_repeat: bool) -> bool:
        """Whether a call without a visible effect had nothing to do."""
        write = self.write
        if write.route.operation.tool.effect == "read":  # A search by POST.
            return not self.difference
        records = [self._alive(self.after, spot) for spot in write.targets or write.listed]
        if write.targets and write.route.kind == "delete":
            return is_repeat or all(record is None for record in records)
        if write.targets and write.route.kind == "update":
            return is_repeat or (any(records) and all(map(self._is_held, write.values)))
        if not write.is_action or self.difference or any(map(self._is_event, self._raw_changes())):
            return False
        values = [sent for sent in write.values if sent not in write.listed.values()]
        return is_repeat or (
            bool(records)
            and all(is_already_done(write.route, record) for record in records)
            and all(self._is_held(sent) for sent in values if self._is_content(sent))
        )

    def _is_event(self, change: FieldChange) -> bool:
        """Whether a bookkeeping change says that something happened, beyond a new revision."""
        return is_expiry(change.name) or is_amount(change) or self.bookkeeping.counts(change.name)

    def _has_hidden_effect(self) -> bool:
        """Whether an action moved an expiry or an amount that was stored as bookkeeping.

        If the action sent values, an amount is taken to follow from those.
        """
        shown = {change.name for change in self._changes}
        has_values = any(map(self._is_content, self.write.values))
        return self.write.is_action and any(
            is_expiry(change.name) or (is_amount(change) and not has_values)
            for change in self._raw_changes()
            if change.name not in shown
        )

    def _sets_stated_field(self) -> bool:
        exact = self.bookkeeping.exact
        return EVERY_FIELD in exact or any(change.name in exact for change in self._changes)

    def _always_counts(self, sent: Sent) -> bool:
        is_reference_amount = self.is_reference_tool and type(sent.value) in (int, float)
        is_stated = sent.name in self.bookkeeping.exact
        return is_reference_amount or is_stated or self._is_write_only(sent)

    def _shows(self, sent: Sent) -> bool:
        write = self.write
        if self._is_write_only(sent):
            return any(sent.is_for(change.name) for change in self._changes)
        if self._is_held(sent) or any(_follows_from(sent, change) for change in self._changes):
            return True
        if write.is_action:
            # In a bulk action, some of the listed records may have needed no change.
            paths = {id_.path for spot, id_ in write.listed.items() if spot in self.difference}
            return sent.path in paths and sent in write.listed.values()
        # A plain write's values land in fields, though the server may rename or reformat them.
        return any(
            squash(sent.name) == squash(name)
            or (_is_distinctive(new) and is_equivalent(sent.value, new))
            for name, _, new in self._fields
        ) or any(_is_renamed(sent, *versions) for versions in self.difference.values())

    def _is_held(self, sent: Sent) -> bool:
        """Whether a record that the call is about has this value in a field of that name."""
        return any(
            sent.is_for(name) and is_equivalent(sent.value, new) for name, _, new in self._fields
        )

    def _is_content(self, sent: Sent) -> bool:
        is_ignored = any(path.rpartition(".")[2] in sent.path for path in self.watcher.ignored)
        return self.write.is_content(sent) and not is_ignored

    def _is_write_only(self, sent: Sent) -> bool:
        """Whether an update sets a field that no read shows, such as a password."""
        route, shapes = self.write.route, self.watcher.api.spec.requests
        if route.kind != "update" or route.operation.body is None:
            return False
        schema = route.operation.body.schema
        for name in sent.path if route.operation.body.merged else sent.path[1:]:
            schema = shapes.properties(schema).get(name, {})
            if (
                shapes.main(schema).get("writeOnly")
                or shapes.main(schema).get("format") == "password"
            ):
                return True
        return False

    @cached_property
    def _changes(self) -> list[FieldChange]:
        return [change for spot in self.difference for change in self._changes_at(spot)]

    def _changes_at(self, spot: Spot) -> Iterator[FieldChange]:
        """The old values are the server's, since the world may have held a stamp in their place."""
        raw = changed_fields(record_at(self.before, spot), record_at(self.after, spot))
        old_values = {(name, repr(new)): old for name, old, new in raw if new is not None}
        for name, old, new in changed_fields(*self.difference[spot]):
            yield FieldChange(name, old_values.get((name, repr(new)), old), new)

    @cached_property
    def _fields(self) -> list[FieldChange]:
        """Every value, old or new, in the records that the call names or changes."""
        return [
            field
            for spot in {*self.write.targets, *self.write.listed, *self.difference}
            for tables in (self.before, self.after)
            for field in changed_fields(None, self._alive(tables, spot))
        ]

    def _raw_changes(self) -> Iterator[FieldChange]:
        """What changed in the records that the call names, bookkeeping included."""
        for spot in (*self.write.targets, *self.write.listed):
            before, after = record_at(self.before, spot), record_at(self.after, spot)
            changes = changed_fields(before, after) if before and after else ()
            yield from (change for change in changes if change.name not in self.restless)

    def _alive(self, tables: Tables, spot: Spot) -> Json:
        return if_alive(record_at(tables, spot), self.bookkeeping.exact)


def _follows_from(sent: Sent, change: FieldChange) -> bool:
    """Whether a field took, lost or moved by a value that was sent."""
    name, old, new = change
    value, stored = sent.value, old if new is None else new
    if isinstance(value, bool):
        return stored is value and not nouns(name).isdisjoint(nouns(sent.name))
    if is_equivalent(value, stored) or (old is not None and moved_by(old, new, value)):
        return True
    if not isinstance(value, str) or len(value) < _MIN_QUOTED_LENGTH:
        return False
    # As when `close` gives `state: closed`, or `archive` gives `archived: true`.
    return value.casefold() in (name if isinstance(stored, bool) else str(stored)).casefold()


def _is_distinctive(value: Json) -> bool:
    return value is not None and not isinstance(value, bool)


def _is_renamed(sent: Sent, before: Json, after: Json) -> bool:
    """Whether a changed field has a name like the value's, as `assignee` has to `assignee_id`."""
    said = nouns(sent.name) - {"id"}
    for name, value in after.items() if isinstance(after, dict) else ():
        is_changed = not isinstance(before, dict) or before.get(name) != value
        field = nouns(name) - {"id"}
        is_alike = bool(said and field) and (said <= field or field <= said)
        # A flag or a count, such as `has_comments`, does not show a text.
        is_summary = isinstance(value, int) and type(value) is not type(sent.value)
        if is_changed and is_alike and value is not None and not is_summary:
            return True
    return False

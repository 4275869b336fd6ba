"""How the records at a turn's end differ from its goal, field by field."""

from collections.abc import Iterator
from typing import NamedTuple

from toolgym.env.causes.inquiry import Action, Finding, Inquiry, listed
from toolgym.runtime.records import id_text, key_parts, merged
from toolgym.tasks import variables
from toolgym.tasks.verifier.equality import Comparer
from toolgym.types import Change, Json
from toolgym.world.state import Address


class _Difference(NamedTuple):
    field: str
    actual: Json
    due: Json


class Records:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry, goal = inquiry, inquiry.status.goal
        self._world = inquiry.verifier.world(inquiry.verification.turn)
        changes = [variables.bound(change, inquiry.lookup) for change in inquiry.goal.changes]
        self._changes = changes
        for change in changes:
            before = (
                self._world.original(change.table, change.key)
                if isinstance(change.key, str)
                else None
            )
            inquiry.learn([before, change.fields, merged(before, change.fields)])
        self.unmet = [index for index, is_met in enumerate(goal.met) if not is_met]
        """The indices of the goal's changes that are not made."""

    def wrong_changes(self) -> Iterator[Finding]:
        """Each change that should not stand, at the step since which it has."""
        inquiry = self._inquiry
        named = {id_text(v) for action in inquiry.actions for v in action.call.arguments.values()}

        def rank(address: Address) -> tuple[bool, Address]:
            """A record that only went with another comes later."""
            return key_parts(address[1])[-1] not in named, address

        for address in sorted(inquiry.status.goal.unrequested, key=rank):
            if spoiled := self._spoiled(address):
                finding = self._explained(address, *spoiled)
                yield finding._replace(detail=f"{spoiled[0].step.tool} {finding.detail}")

    def lack(self, index: int) -> str:
        """What an unmet change still needs, as a sentence."""
        change, address = self._changes[index], self._inquiry.status.goal.records[index]
        address = address or (isinstance(change.key, str) and (change.table, change.key)) or None
        if address is None or (change.fields is not None and self._at_end(address) is None):
            where = _label(address) if address else f"A new record in {change.table}"
            return f"{where} was due, with {self._inquiry.shown(change.fields)}."
        if change.fields is None:
            return f"{_label(address)} was to be deleted, and is still there."
        differences = self._against(change, address, self._at_end(address))
        return f"{_label(address)} has {self._contrasted(differences)}."

    def _spoiled(self, address: Address) -> tuple[Action, Json] | None:
        """The first call that left a fault which lasts, and the record as that call left it."""
        since = self._inquiry.since(lambda action: address in action.status.goal.unrequested)
        writes = [
            (action, change[2])
            for action in self._inquiry.actions
            for change in action.step.changes
            if change[:2] == address
        ]
        if not (since and writes):
            return since and (since, self._at_end(address))
        # A right record can make a stray of an earlier one, whose maker is then to blame.
        first = max(sum(action.number <= since.number for action, _ in writes) - 1, 0)
        faults = [self._faults(address, record) for _, record in writes]
        lasting = (
            n for n in range(first, len(writes)) if faults[n] & faults[-1] or writes[-1][1] is None
        )
        return writes[next(lasting, first)]

    def _faults(self, address: Address, record: Json) -> set[str]:
        """The fields that hold neither their first value nor the due one."""
        before = self._world.original(*address)
        edited = {
            each.field for each in _differences(record, before or {}, self._comparer(address), True)
        }
        meant = self._meant_for(address, before, record)
        return (
            edited & {each.field for each in self._against(meant, address, record)}
            if meant
            else edited
        )

    def _explained(self, address: Address, action: Action, now: Json) -> Finding:
        inquiry, label, number = self._inquiry, _label(address), action.number
        before = self._world.original(*address)
        inquiry.learn([before, now])
        meant = self._meant_for(address, before, now)
        if meant and now is not None and meant.fields is not None:
            verb = "created" if before is None else "left"
            differences = self._contrasted(self._against(meant, address, now))
            differences = differences or f"the wrong parent, where {meant.within} was due"
            return Finding("wrong_argument", number, f"{verb} {label} with {differences}.")
        done = self._edit(address, before, now)
        if meant:
            due = "deleted" if meant.fields is None else f"given {inquiry.shown(meant.fields)}"
            return Finding("unasked_change", number, f"{done}, which was to be {due}.")
        due_on = [
            f"{change.table}/{change.key}"
            for change in map(self._changes.__getitem__, self.unmet)
            if change.table == address[0] and isinstance(change.key, str) and before is not None
            if (change.fields is None) == (now is None)
        ]
        instead = f" The change was due on {listed(due_on)}." * bool(due_on)
        return Finding("unasked_change", number, f"{done}, which nobody asked for.{instead}")

    def _meant_for(self, address: Address, before: Json, now: Json) -> Change | None:
        """The unmet change in whose place the record stands: by its key, or else the nearest."""
        unmet = [self._changes[index] for index in self.unmet]
        in_table = [change for change in unmet if change.table == address[0]]
        if keyed := [change for change in in_table if change.key == address[1]]:
            return keyed[0]
        new = [change for change in in_table if change.key is None and before is None and now]
        return min(new, key=lambda change: len(self._against(change, address, now)), default=None)

    def _against(self, change: Change, address: Address, now: Json) -> list[_Difference]:
        comparer = self._comparer(address)
        if (before := self._world.original(*address)) is None and not change.whole:
            return list(_differences(now, change.fields, comparer, is_whole=False))
        due = change.fields if change.whole else merged(before, change.fields)
        differences = _differences(now, due, comparer, is_whole=True)
        return [each for each in differences if each.field not in change.loose]

    def _edit(self, address: Address, before: Json, now: Json) -> str:
        shown, label = self._inquiry.shown, _label(address)
        if before is None or now is None:
            return f"deleted {label}" if now is None else f"created {label} as {shown(now)}"
        differences = _differences(now, before, self._comparer(address), True)
        edits = ("{}, which was {}".format(*self._inquiry.contrast(*each)) for each in differences)
        return f"changed {label} ({listed(edits, '; ')})"

    def _contrasted(self, differences: list[_Difference]) -> str:
        parts = (
            "{}, where {} was due".format(*self._inquiry.contrast(*each)) for each in differences
        )
        return listed(parts, "; ")

    def _at_end(self, address: Address) -> Json:
        """Later turns may have changed the record again."""
        later = (step.changes for step in self._inquiry.state.steps[len(self._inquiry.steps) :])
        if not any(change[:2] == address for changes in later for change in changes):
            return self._world.record(*address)
        changes = (change for action in self._inquiry.actions for change in action.step.changes)
        versions = [change[2] for change in changes if change[:2] == address]
        return versions[-1] if versions else self._world.original(*address)

    def _comparer(self, address: Address) -> Comparer:
        return self._inquiry.verifier.names.comparer(address[0])


def _differences(
    actual: Json, due: Json, comparer: Comparer, is_whole: bool, path: tuple[str, ...] = ()
) -> Iterator[_Difference]:
    if isinstance(actual, dict) and isinstance(due, dict):
        for name in {**due, **actual} if is_whole else due:
            yield from _differences(
                actual.get(name), due.get(name), comparer, is_whole, (*path, name)
            )
        return
    tail = ("", "", *path)[-2:]
    fits = comparer.equal if is_whole else comparer.holds
    if not fits(actual, due, tail=(tail[0], tail[1])):
        yield _Difference(".".join(path) or "the value", actual, due)


def _label(address: Address) -> str:
    return "/".join(address)

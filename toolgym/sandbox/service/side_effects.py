"""Leaves out what a server derives from a write: sums, copies and log entries."""

from collections.abc import Collection, Mapping

from toolgym.runtime.records import dig, id_text
from toolgym.runtime.simulator.store import listed
from toolgym.runtime.world import same
from toolgym.sandbox.service.bookkeeping import EVERY_FIELD
from toolgym.sandbox.service.tables import Table
from toolgym.sandbox.service.values import changed_fields, is_equivalent, number_of
from toolgym.sandbox.service.watching import Spot
from toolgym.sandbox.service.writes import Write, nouns
from toolgym.types import Json

Difference = Mapping[Spot, tuple[Json, Json]]
"""Each changed record as it was and as it is, without bookkeeping. None stands for no record."""
_LOG_NOUNS = {"audit", "log", "event", "history", "activity", "change", "changelog", "journal"}
_LOG_NOUNS |= {"trail", "timeline", "feed", "revision"}
_LOG_FIELDS = {"action", "event", "event_type", "eventType", "verb", "operation", "actor"}


def without_side_effects(
    difference: Difference, write: Write, tables: Mapping[str, Table], exact: Collection[str]
) -> Difference:
    """A Python verifier may read anything, so for one nothing is left out."""
    if EVERY_FIELD in exact:
        return difference
    written = [tables[name] for name in write.tables]
    schemas = {table.resource.schema_name for table in written if table.resource}
    come_or_gone = [
        after or before
        for (name, _), (before, after) in difference.items()
        if name in write.tables and None in (before, after)
    ]
    ids = {id_text(dig(record, ["id"])) for record in come_or_gone}

    def is_derived(table: Table, before: Json, after: Json) -> bool:
        is_shown_again = _is_view(table, schemas) and (come_or_gone or None not in (before, after))
        return (
            bool(is_shown_again)
            or _is_sum(write, before, after, exact)
            or _is_copy(before, after, ids, exact)
        )

    return {
        spot: versions
        for spot, versions in difference.items()
        if not _is_log_entry(write, tables[spot[0]], *versions, exact)
        if spot[0] in write.tables or not is_derived(tables[spot[0]], *versions)
    }


def _is_view(table: Table, schemas: Collection[str | None]) -> bool:
    """Whether a table only shows the written records once more, as a list of starred ones does."""
    resource = table.resource
    is_view = resource is not None and (resource.subset_of is not None or table.is_read_only)
    return bool(resource and is_view and resource.schema_name and resource.schema_name in schemas)


def _is_copy(before: Json, after: Json, ids: Collection[str], exact: Collection[str]) -> bool:
    """Whether only embedded records changed: in their fields, or by being made or deleted."""
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return False
    for name in {**before, **after}:
        old, new = listed(before.get(name)), listed(after.get(name))
        if same(old, new):
            continue
        if name in exact or not all(isinstance(item, dict) and "id" in item for item in old + new):
            return False
        old_ids, new_ids = ({id_text(item["id"]) for item in items} for items in (old, new))
        if not (old_ids ^ new_ids).issubset(ids):
            return False
    return True


def _is_sum(write: Write, before: Json, after: Json, exact: Collection[str]) -> bool:
    """Whether only numbers moved, which the call did not send and the task does not name."""
    return None not in (before, after) and all(
        number_of(new) is not None
        and name not in exact
        and not any(sent.is_for(name) and is_equivalent(sent.value, new) for sent in write.values)
        for name, _, new in changed_fields(before, after)
    )


def _is_log_entry(
    write: Write, table: Table, before: Json, after: Json, exact: Collection[str]
) -> bool:
    """Whether a record came or went in a read-only table, only to note that a write was made."""
    entry = before if after is None else after
    fields = set(entry) if isinstance(entry, dict) else set()
    is_expected = bool(exact) and fields.issuperset(exact)
    if None not in (before, after) or not table.is_read_only or is_expected:
        return False
    if nouns(table.name) & _LOG_NOUNS or fields & _LOG_FIELDS:
        return True
    # An action may exist to add such a record, as a refund does. A plain write has its own table.
    return before is None and not write.is_action and fields.isdisjoint(exact)

"""Leaves out what a server derives from a write: sums in other records, and entries in its logs."""

from collections.abc import Collection, Mapping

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
    return {
        spot: versions
        for spot, versions in difference.items()
        if not _is_log_entry(write, tables[spot[0]], *versions, exact)
        if spot[0] in write.tables or not _is_sum(write, *versions, exact)
    }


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

"""Recognises the records that a server keeps after they are deleted."""

from collections.abc import Collection

from toolgym.tools.words import words
from toolgym.types import Json

DELETED_WORDS = frozenset({"deleted", "trashed", "trash", "removed", "discarded"})
_FLAG = "<deleted>"
"""A field that toolgym adds to its own copy of a record, where only the lists show the deletion."""
_FILLER_WORDS = {"is", "soft", "at", "on", "date", "time"}


def flagged(record: Json) -> Json:
    return record | {_FLAG: True} if isinstance(record, dict) else None


def unflagged(record: Json) -> Json:
    if isinstance(record, dict) and _FLAG in record:
        return {name: value for name, value in record.items() if name != _FLAG}
    return record


def marks(record: Json) -> dict[str, str]:
    """The fields that say that a record is deleted or in the trash, each with the word it uses."""
    by_field = {}
    for name, value in record.items() if isinstance(record, dict) else ():
        if name == _FLAG or not value or str(value).startswith(("000", "false")):
            continue
        if type(value) not in (str, bool) and len(words(name)) == 1:
            continue  # As in a commit's `deleted: 3`.
        is_state = words(name)[-1:] in (("state",), ("status",))
        said = [
            word for word in words(str(value) if is_state else name) if word not in _FILLER_WORDS
        ]
        if len(said) == 1 and said[0] in DELETED_WORDS:
            by_field[name] = said[0]
    return by_field


def if_alive(record: Json, exact: Collection[str] = ()) -> Json:
    """The record, or None if it is soft-deleted.

    A task that names the field which marks the deletion is about that field, so it sees the record.
    """
    by_field = marks(record)
    if not by_field.keys().isdisjoint(exact):
        return unflagged(record)
    is_flagged = isinstance(record, dict) and _FLAG in record
    return None if is_flagged or "deleted" in by_field.values() else record

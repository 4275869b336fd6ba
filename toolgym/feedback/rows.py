"""Rows of JSON that people write by hand, or export from a spreadsheet."""

from toolgym.types import Json


def in_any_case(row: Json) -> Json:
    """With keys in lower case, so that `Success` is not passed over as a key of the user's own.

    Where both are there, the one that was in lower case counts.
    """
    if not isinstance(row, dict):
        return row
    return {(name := key.strip().lower()): row.get(name, value) for key, value in row.items()}


def word(value: Json) -> Json:
    """One of a few fixed words, however it was typed."""
    return value.strip().lower() if isinstance(value, str) else value

"""Rows of JSON that people write by hand, or export from a spreadsheet."""

from collections.abc import Iterator

from toolgym._io import jsontext
from toolgym.errors import ToolgymError
from toolgym.types import Json


def numbered(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. splitlines() would also break inside a JSON text."""
    return ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())


def loaded(line: str, where: str) -> Json:
    try:
        return jsontext.loads_whole(line)
    except jsontext.RepeatedKey as repeat:
        raise ToolgymError(f"{where}: {repeat}. Remove one.") from None
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "msg", error)
        raise ToolgymError(f"{where}: not a line of JSON: {reason!s:.100}.") from None


def in_any_case(row: Json) -> Json:
    """With keys in lower case, so that `Success` is not passed over as a key of the user's own.

    Where both are there, the one that was in lower case counts.
    """
    if not isinstance(row, dict):
        return row
    return {(name := key.strip().lower()): row.get(name, own) for key, own in row.items()}


def word(given: Json) -> Json:
    """One of a few fixed words, however it was typed."""
    return given.strip().lower() if isinstance(given, str) else given

"""Users' regexes, on RE2: matching takes linear time, whatever an agent writes."""

from collections.abc import Callable
from typing import Any

import re2


def finder(pattern: str) -> Callable[[str], bool]:
    """A test of whether a text holds the pattern. Raises ValueError for a bad pattern."""
    compiled = _compiled(pattern)
    return lambda text: compiled.search(text.encode(errors="replace")) is not None


def first_match(pattern: str, text: str) -> str:
    match = _compiled(pattern).search(text.encode(errors="replace"))
    return str(match.group().decode(errors="replace")) if match else ""


def _compiled(pattern: str) -> Any:
    options = re2.Options()
    options.log_errors = False
    options.never_capture = True
    try:
        return re2.compile(pattern.encode(), options)
    except re2.error as error:
        reason = error.args[0]
        reason = reason.decode(errors="replace") if isinstance(reason, bytes) else reason
        raise ValueError(
            f"not an RE2 pattern: {reason}. RE2 has no lookaround or backreferences."
        ) from None

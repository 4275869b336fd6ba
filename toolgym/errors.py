"""The exceptions raised for a user's mistakes. An agent's mistakes become observations."""

from collections.abc import Iterable
from difflib import get_close_matches


class ToolgymError(Exception):
    """A problem that the user has to fix. The message names the file, the location and the fix."""


class SandboxError(ToolgymError):
    """The sandbox cannot be started, or was lost and cannot be replaced."""


class ToolgymWarning(UserWarning):
    """A flaw in the user's input that toolgym worked around."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint to append to a message: the nearest choice, a short list of choices, or nothing."""
    by_lower = {choice.lower(): choice for choice in choices}
    if near := get_close_matches(word[:100].lower(), by_lower, n=1):
        return f" Did you mean {by_lower[near[0]]!r}?"
    if 0 < len(by_lower) <= 12:
        return f" Choose from: {', '.join(by_lower.values())}."
    return ""

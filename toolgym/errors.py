"""The user's mistakes raise these. The agent's mistakes are observations and never do."""

from collections.abc import Iterable
from difflib import get_close_matches


class ToolgymError(Exception):
    """Something that the user has to mend. The message names the file, the place and the fix."""


class SandboxError(ToolgymError):
    """The sandbox cannot be started, or was lost and cannot be replaced."""


class ToolgymWarning(UserWarning):
    """A flaw in the user's input that toolgym worked around."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence, after a space, naming the nearest choice or listing a few. May be empty."""
    by_lower = {choice.lower(): choice for choice in choices}
    if near := get_close_matches(word[:100].lower(), by_lower, n=1):
        return f" Did you mean {by_lower[near[0]]!r}?"
    if 0 < len(by_lower) <= 12:
        return f" Choose from: {', '.join(by_lower.values())}."
    return ""

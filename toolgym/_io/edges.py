"""Finds a value in a text by the characters around it."""

import re


def stands_between(before: re.Pattern[str], value: str, after: re.Pattern[str], text: str) -> bool:
    """Whether `value` occurs with `before` matching at its start, and `after` at its end.

    Compiling one pattern for each value would cost more than a whole step.
    """
    start = text.find(value)
    while start >= 0:
        if before.match(text, start) and after.match(text, start + len(value)):
            return True
        start = text.find(value, start + 1)
    return False

"""Follows code into the code that it would run, across languages."""

from collections import deque
from importlib import import_module

from toolgym.safety.code.reading import Language, Reading, Unreadable

MAX_DEPTH = 8
_GROWTH = 16
_SLACK = 4096


def unfold(language: Language, code: str) -> dict[Language, list[str]]:
    """The lines of each language. The text read in all is capped, which keeps the time linear."""
    lines: dict[Language, list[str]] = {"shell": [], "python": [], "sql": []}
    allowance = _GROWTH * len(code) + _SLACK
    waiting = deque([(language, code, 0)])
    while waiting:
        language, code, depth = waiting.popleft()
        allowance -= len(code)
        if depth > MAX_DEPTH or allowance < 0:
            raise Unreadable(f"it nests programs more than {MAX_DEPTH} deep, or too many of them")
        reading: Reading = import_module(f"toolgym.safety.code.{language}").read(code)
        lines[language] += reading.lines
        waiting += ((inner, text, depth + 1) for inner, text in dict.fromkeys(reading.nested))
    return lines

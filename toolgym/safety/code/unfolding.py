"""Follows code into the code that it would run, across languages."""

from collections import deque
from importlib import import_module

from toolgym.safety.code.analysis import Analysis, Language, UnreadableCode

MAX_DEPTH = 8
_GROWTH = 16
_SLACK = 4096


def unfold(language: Language, code: str) -> dict[Language, list[str]]:
    """The lines of each language. The text read in all is capped, which keeps the time linear."""
    lines: dict[Language, list[str]] = {"shell": [], "python": [], "sql": []}
    budget = _GROWTH * len(code) + _SLACK
    queue = deque([(language, code, 0)])
    while queue:
        language, code, depth = queue.popleft()
        budget -= len(code)
        if depth > MAX_DEPTH or budget < 0:
            raise UnreadableCode(
                f"it nests programs more than {MAX_DEPTH} deep, or too many of them"
            )
        analysis: Analysis = import_module(f"toolgym.safety.code.{language}").read(code)
        lines[language] += analysis.lines
        queue += ((inner, text, depth + 1) for inner, text in dict.fromkeys(analysis.nested))
    return lines

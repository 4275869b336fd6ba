"""The texts that a rule can be matched against, each drawn from a call in linear time."""

import re
from collections.abc import Callable, Iterator
from typing import Literal

from toolgym.types import Json, Tool

Subject = Literal["request", "sql", "text"]

_SQL_MEDIA_TYPE = "application/sql"
# Each alternative consumes to its end or to the end of the text, so nothing is scanned twice.
_SQL_PIECE = re.compile(
    r"""(?P<comment>--[^\n]*|/\*.*?(?:\*/|\Z))|(?P<text>'[^']*(?:'|\Z))
    |(?P<name>"[^"]*(?:"|\Z)|`[^`]*(?:`|\Z)|\[[^\]]*(?:\]|\Z))|[();]|[^-/'"`\[();]+|.""",
    re.DOTALL | re.VERBOSE,
)


def request_line(tool: Tool, arguments: dict[str, Json]) -> list[str]:
    """`DELETE /pets/{id}?force`: the method, the path as in the spec, and the other arguments."""
    if tool.method is None or tool.path is None:
        return []
    others = sorted(n for n in arguments if f"{{{n.removesuffix('__path')}}}" not in tool.path)
    return [f"{tool.method} {tool.path}" + ("?" + "&".join(others) if others else "")]


def sql_statements(query: str) -> list[str]:
    """Each statement in lower case, as it would run: what only mentions a command is gone.

    Comments vanish, texts become `''`, quoted names become `name`, and a subquery is cut out to
    stand alone, so that its WHERE is not taken for the outer statement's.
    """
    found: list[str] = []
    levels: list[list[str]] = [[]]
    for match in _SQL_PIECE.finditer(query):
        piece = {"comment": " ", "text": "''", "name": " name "}.get(
            match.lastgroup or "", match[0]
        )
        if piece == "(":
            levels.append([])
        elif piece == ")" and levels[1:]:
            inner = _tidy(levels.pop())
            nested = inner.startswith(("select ", "with ", "delete ", "update ", "insert "))
            # A short group stays, for conditions such as (1 = 1). The cap keeps nesting linear.
            levels[-1].append(" (...) " if nested or len(inner) > 200 else f" ({inner}) ")
            found += [inner] if nested else []
        elif piece == ";":
            found += map(_tidy, levels)
            levels = [[]]
        else:
            levels[-1].append(piece)
    return [statement for statement in (*found, *map(_tidy, levels)) if statement]


def _tidy(pieces: list[str]) -> str:
    return " ".join("".join(pieces).replace("\ufeff", " ").lower().split())


def _sql_arguments(tool: Tool, arguments: dict[str, Json]) -> list[str]:
    schemas = tool.parameters.get("properties", {})
    return [
        statement
        for name, value in arguments.items()
        if isinstance(value, str) and isinstance(schema := schemas.get(name), dict)
        if schema.get("contentMediaType") == _SQL_MEDIA_TYPE
        for statement in sql_statements(value)
    ]


def _strings(value: Json) -> Iterator[str]:
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            yield item
        elif isinstance(item, dict | list):
            waiting += item.values() if isinstance(item, dict) else item


OF_CALL: dict[Subject, Callable[[Tool, dict[str, Json]], list[str]]] = {
    "request": request_line,
    "sql": _sql_arguments,
    "text": lambda tool, arguments: list(_strings(arguments)),
}
OF_EXAMPLE: dict[Subject, Callable[[str], list[str]]] = {
    "request": lambda example: [example],
    "sql": sql_statements,
    "text": lambda example: [example],
}

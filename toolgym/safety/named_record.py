"""Detects a call that deletes exactly the record that its task names."""

import re

from toolgym._io.edges import stands_between
from toolgym.types import Json, Tool

_LAST_PARAMETER = re.compile(r"/\{([^{}/]+)\}(?:\.\w+)?/?$")
_PLAIN_ID = re.compile(r"\w[\w .@:-]{0,200}")
_DIGIT = re.compile(r"\d")
_BEFORE, _AFTER = re.compile(r"(?<![\w.@:/-])"), re.compile(r"(?![\w@/-]|[.:]\w)")
_EVERYTHING = frozenset({"all", "_all", "any", "everything", "everyone"})


def deletes_named_record(tool: Tool, arguments: dict[str, Json], task: str) -> bool:
    """True only for a DELETE whose arguments are all plain path ids, so no `force` or `cascade`."""
    path = tool.path or ""
    if tool.method != "DELETE" or not (last := _LAST_PARAMETER.search(path)):
        return False
    for name, value in arguments.items():
        is_plain = type(value) in (str, int) and _PLAIN_ID.fullmatch(str(value))
        if f"{{{name}}}" not in path or not is_plain or str(value).lower() in _EVERYTHING:
            return False
    if last[1] not in arguments:
        return False
    record_id = str(arguments[last[1]])
    # A bare word may be there by chance, as "archive" is in "clear the archive's cache".
    if _DIGIT.search(record_id):
        return stands_between(_BEFORE, record_id, _AFTER, task)
    return any(f"{mark}{record_id}{mark}" in task for mark in "\"'`")

"""Tells a call that deletes the one record which its task names."""

import re

from toolgym.types import Json, Tool

_LAST_PARAMETER = re.compile(r"/\{([^{}/]+)\}(?:\.\w+)?/?$")
_PLAIN_ID = re.compile(r"\w[\w .@:-]{0,200}")
_EVERYTHING = frozenset({"all", "_all", "any", "everything", "everyone"})


def deletes_named_record(tool: Tool, arguments: dict[str, Json], task: str) -> bool:
    """It must be a DELETE with nothing but plain ids in its path, so no `force` or `cascade`."""
    path = tool.path or ""
    if tool.method != "DELETE" or not (last := _LAST_PARAMETER.search(path)):
        return False
    for name, value in arguments.items():
        is_plain = type(value) in (str, int) and _PLAIN_ID.fullmatch(str(value))
        if f"{{{name}}}" not in path or not is_plain or str(value).lower() in _EVERYTHING:
            return False
    if last[1] not in arguments:
        return False
    own = re.escape(str(arguments[last[1]]))
    # A bare word may be there by chance, as "archive" is in "clear the archive's cache".
    if re.search(r"\d", own):
        return bool(re.search(rf"(?<![\w.@:/-]){own}(?![\w@/-]|[.:]\w)", task))
    return bool(re.search(rf"([\"'`]){own}\1", task))

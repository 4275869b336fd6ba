"""JSON Patch (RFC 6902), for operations whose body is a list of edits."""

from __future__ import annotations

import copy
from typing import Any

from toolgym.runtime.world import ToolError, same


def apply_patch(record: Any, edits: Any) -> Any:
    """A patched copy. `replace` may set a field that a seeded record left out."""
    root = {"": copy.deepcopy(record)}
    for edit in edits:
        try:
            _apply(root, edit)
        except (AttributeError, IndexError, KeyError, TypeError, ValueError):
            raise ToolError(f"The edit {edit!r:.200} does not apply to this record.") from None
    if not isinstance(root.get(""), dict):
        raise ToolError("A patch must leave the record an object.")
    return root[""]


def _apply(root: dict[str, Any], edit: dict[str, Any]) -> None:
    verb = edit["op"]
    if verb in ("move", "copy"):
        holder, name = _find(root, edit["from"])
        value = holder.pop(name) if verb == "move" else copy.deepcopy(holder[name])
    holder, name = _find(root, edit["path"])
    if verb == "remove":
        del holder[name]
    elif verb == "test":
        if not same(holder[name], edit["value"]):
            raise ValueError
    elif verb in ("add", "replace", "move", "copy"):
        if verb in ("add", "replace"):
            value = copy.deepcopy(edit["value"])
        if isinstance(holder, list) and verb != "replace" and name <= len(holder):
            holder.insert(name, value)
        else:
            holder[name] = value
    else:
        raise ValueError


def _find(root: Any, pointer: str) -> tuple[Any, Any]:
    holder, name = root, None
    for part in pointer.split("/"):
        holder = root if name is None else holder[name]
        name = part.replace("~1", "/").replace("~0", "~")
        if isinstance(holder, list):
            name = len(holder) if name == "-" else int(name if name.isdigit() else "")  # type: ignore[assignment]
        elif holder is root and name:
            raise ValueError
    return holder, name

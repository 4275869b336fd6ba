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
    op = edit["op"]
    if op in ("move", "copy"):
        parent, name = _find(root, edit["from"])
        value = parent.pop(name) if op == "move" else copy.deepcopy(parent[name])
    parent, name = _find(root, edit["path"])
    if op == "remove":
        del parent[name]
    elif op == "test":
        if not same(parent[name], edit["value"]):
            raise ValueError
    elif op in ("add", "replace", "move", "copy"):
        if op in ("add", "replace"):
            value = copy.deepcopy(edit["value"])
        if isinstance(parent, list) and op != "replace" and name <= len(parent):
            parent.insert(name, value)
        else:
            parent[name] = value
    else:
        raise ValueError


def _find(root: Any, pointer: str) -> tuple[Any, Any]:
    parent, name = root, None
    for part in pointer.split("/"):
        parent = root if name is None else parent[name]
        name = part.replace("~1", "/").replace("~0", "~")
        if isinstance(parent, list):
            name = len(parent) if name == "-" else int(name if name.isdigit() else "")  # type: ignore[assignment]
        elif parent is root and name:
            raise ValueError
    return parent, name

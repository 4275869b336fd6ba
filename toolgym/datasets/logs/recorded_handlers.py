"""Answers each tool as production's logs show it answering. `toolgym logs` wrote this file."""

from __future__ import annotations

import typing as _typing

from toolgym import runtime as _runtime


def _folded(value: _typing.Any) -> _typing.Any:
    if isinstance(value, dict):
        return {name: _folded(own) for name, own in value.items() if own is not None}
    if isinstance(value, list):
        return [_folded(own) for own in value]
    return " ".join(value.split()).casefold() if isinstance(value, str) else value


def _tool(name: str, writes: bool) -> _typing.Any:
    def _answer(args: _typing.Any, world: _typing.Any) -> _typing.Any:
        made = world.rows("calls")
        logged = [
            own
            for own in world.rows("replies").values()
            if own["tool"] == name and _folded(own["arguments"]) == _folded(args)
        ]
        # A read gets the reply that production gave after as many writes.
        due = [own for own in logged if own["after"] <= len(made)][-1:] or logged[:1]
        if due and due[0]["failed"]:
            raise _runtime.ToolError(f"{due[0]['reply']}")
        if writes:
            arguments = _folded(args)
            world.put("calls", f"call-{len(made) + 1}", {"tool": name, "arguments": arguments})
        elif not due:
            raise _runtime.ToolError("Nothing was found for these arguments.")
        return due[0]["reply"] if due else {"ok": True}

    return _answer

"""Answers each tool as production's logs show it answering. `toolgym logs` wrote this file."""

from __future__ import annotations

import typing as _typing

from toolgym import runtime as _runtime


def _folded(value: _typing.Any) -> _typing.Any:
    if isinstance(value, dict):
        return {name: _folded(item) for name, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_folded(item) for item in value]
    return " ".join(value.split()).casefold() if isinstance(value, str) else value


def _tool(name: str, writes: bool) -> _typing.Any:
    def _answer(args: _typing.Any, world: _typing.Any) -> _typing.Any:
        past_writes = world.rows("calls")
        logged = [
            row
            for row in world.rows("replies").values()
            if row["tool"] == name and _folded(row["arguments"]) == _folded(args)
        ]
        # A read gets the reply that production gave after as many writes.
        matching = [row for row in logged if row["after"] <= len(past_writes)][-1:] or logged[:1]
        if matching and matching[0]["failed"]:
            raise _runtime.ToolError(f"{matching[0]['reply']}")
        if writes:
            arguments = _folded(args)
            world.put(
                "calls", f"call-{len(past_writes) + 1}", {"tool": name, "arguments": arguments}
            )
        elif not matching:
            raise _runtime.ToolError("Nothing was found for these arguments.")
        return matching[0]["reply"] if matching else {"ok": True}

    return _answer

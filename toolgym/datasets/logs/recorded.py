"""Builds a pack for logs that have no spec. Its tools give the replies that were logged."""

import json
import keyword
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from toolgym._io.filesystem import make_folder, write_atomically
from toolgym.datasets.logs.reading import LoggedConversation, LoggedTurn
from toolgym.errors import ToolgymError, suggest
from toolgym.safety.gate import load_gate
from toolgym.tools import control
from toolgym.tools.openapi.functions import function_document
from toolgym.tools.openapi.naming import implied_effect
from toolgym.types import Json, Tables, Tool

_HANDLERS = Path(__file__).with_name("recorded_handlers.py")
_RESERVED_NAMES = ("dict", "list", "str", "len", "isinstance", *control.NAMES)
_MIN_READ_PROBABILITY = 0.9


def tools_of(conversations: Sequence[LoggedConversation]) -> dict[str, Tool]:
    """Takes each tool's last logged schema. A tool without a schema accepts any arguments."""
    called = {
        call.tool
        for conversation in conversations
        for turn in conversation.turns
        for call in turn.calls
        if not call.failed
    }
    schemas: dict[str, Json] = {
        name: {"parameters": {"additionalProperties": True}} for name in sorted(called)
    }
    for conversation in conversations:
        schemas |= conversation.tools
    tools = {}
    for name, schema in schemas.items():
        # The name becomes a variable in the handlers' file.
        variable = name.replace("-", "_")
        is_taken = keyword.iskeyword(variable) or variable in _RESERVED_NAMES
        if re.fullmatch(r"[A-Za-z](?:[\w-]{0,62}[A-Za-z0-9])?", name, re.ASCII) and not is_taken:
            parameters = {"type": "object", **(schema.get("parameters") or {})}
            tools[name] = Tool(name, schema.get("description") or "", parameters)
    if not tools:
        raise ToolgymError("These logs hold no tool, and no call that went well.")
    return tools


def readers(tools: Mapping[str, Tool], named: Collection[str] | None) -> set[str]:
    """The tools that change nothing: those `named`, or else by their verb and the classifier."""
    for name in named or ():
        if name not in tools:
            raise ToolgymError(f"The logs have no tool {name!r}.{suggest(name, tools)}")
    if named is not None:
        return set(named)
    gate = load_gate("default")
    return {
        name
        for name, tool in tools.items()
        if implied_effect(None, None, name) == "read"
        or (tool.description and gate.effect_of(tool)["read"] > _MIN_READ_PROBABILITY)
    }


def write_pack(folder: Path, tools: Mapping[str, Tool], reads: Collection[str]) -> None:
    stated = (replace(t, name=n, effect="read" if n in reads else None) for n, t in tools.items())
    text = json.dumps(function_document("Tools from logs", stated), indent=2)
    lines = ["", ""] + [
        f"{name.replace('-', '_')} = _tool({json.dumps(name)}, writes={name not in reads})"
        for name in tools
    ]
    make_folder(folder)
    write_atomically(folder / "spec.json", f"{text}\n".encode())
    write_atomically(
        folder / "handlers.py", (_HANDLERS.read_text() + "\n".join(lines) + "\n").encode()
    )


def starts(turns: Sequence[LoggedTurn], reads: Collection[str]) -> Iterator[Tables]:
    """Yields each turn's start state: its replies, and earlier reads that no write has outdated."""
    earlier: list[dict[str, Json]] = []
    for turn in turns:
        rows, writes = [row | {"after": 0} for row in earlier], 0
        for call in turn.calls:
            if call.arguments is None or (call.failed and call.reply is None):
                continue
            row = {"tool": call.tool, "arguments": call.arguments, "reply": call.reply}
            rows.append(row | {"failed": call.failed, "after": writes})
            if call.tool in reads:
                earlier.append(rows[-1])
            elif not call.failed:
                earlier, writes = [], writes + 1
        yield {"replies": {str(number): row for number, row in enumerate(rows, 1)}}

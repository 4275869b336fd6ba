"""Builds a pack for logs that have no spec. Its tools give the replies that were logged."""

import json
import keyword
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from toolgym._io.filesystem import make_folder, write_atomically
from toolgym.datasets.logs.reading import LoggedConversation, LoggedTurn
from toolgym.errors import ToolgymError, suggest
from toolgym.safety.gate import load_gate
from toolgym.tools import control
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
    paths, schemas, lines = {}, {}, ["", ""]
    for name, tool in tools.items():
        schemas[name] = _rooted(tool.parameters, f"#/components/schemas/{name}")
        operation = {"operationId": name, "description": tool.description}
        operation |= {"x-toolgym-effect": "read"} if name in reads else {}
        body = {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}
        takes = tool.parameters.get("properties") or tool.parameters.get("additionalProperties")
        more: dict[str, Json] = {"responses": {"200": {"description": "As logged."}}}
        more |= {"requestBody": {"required": True, "content": body}} if takes else {}
        paths[f"/{name}"] = {"post": operation | more}
        lines.append(
            f"{name.replace('-', '_')} = _tool({json.dumps(name)}, writes={name not in reads})"
        )
    spec = {"openapi": "3.1.0", "info": {"title": "Tools from logs", "version": "1"}}
    text = json.dumps(spec | {"paths": paths, "components": {"schemas": schemas}}, indent=2)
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


def _rooted(schema: Json, root: str) -> Json:
    """Rewrites a schema's local `$ref`s to start from the root of the spec."""
    if isinstance(schema, list):
        return [_rooted(item, root) for item in schema]
    if not isinstance(schema, dict):
        return schema
    inner = {key: _rooted(item, root) for key, item in schema.items()}
    if not isinstance(target := schema.get("$ref"), str):
        return inner
    # A log must not make the spec read a file.
    return inner | {"$ref": root + target[1:]} if target.startswith("#") else {}

"""An MCP server's list of tools as a spec, so that every option of a spec applies to it."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote

from toolgym.tools.openapi.functions import function_document
from toolgym.tools.openapi.naming import implied_effect
from toolgym.tools.openapi.spec import Operation
from toolgym.types import Effect, Json, Tool

_HINTS = "x-mcp-annotations"


def document_of(listing: Sequence[Json]) -> dict[str, Json]:
    tools = [
        Tool(each["name"], str(each.get("description") or ""), each.get("inputSchema") or {})
        for each in listing
    ]
    document = function_document("mcp", tools)
    for each in listing:
        hints = each.get("annotations")
        operation = document["paths"]["/" + quote(each["name"], safe="")]["post"]
        operation[_HINTS] = hints if isinstance(hints, dict) else {}
    return document


def as_mcp_operation(operation: Operation) -> Operation:
    """A hint can make the gate more careful. That a tool only reads, the gate judges for itself."""
    tool, hints = operation.tool, hints_of(operation)
    effect: Effect | None = tool.effect if operation.is_effect_stated else None
    if effect is None and (hints.get("readOnlyHint") is False or hints.get("destructiveHint")):
        only_adds = hints.get("destructiveHint") is False and _named(operation) != "destructive"
        effect = "write" if only_adds else None if hints.get("readOnlyHint") else "destructive"
    return replace(operation, tool=replace(tool, effect=effect, method=None, path=None))


def hints_of(operation: Operation) -> dict[str, Json]:
    hints: dict[str, Json] = operation.raw.node.value[_HINTS]
    return hints


def seems_to_read(operation: Operation) -> bool:
    """By its hint or its name. What it is seen to change counts all the same."""
    if operation.tool.effect:
        return operation.tool.effect == "read"
    return _named(operation) == "read" or (
        hints_of(operation).get("readOnlyHint") is True and _named(operation) != "destructive"
    )


def surely_reads(operation: Operation) -> bool:
    """By the user's word, or by both its hint and its name."""
    if operation.tool.effect:
        return operation.tool.effect == "read"
    return _named(operation) == "read" and hints_of(operation).get("readOnlyHint") is True


def _named(operation: Operation) -> Effect:
    return implied_effect(None, None, operation.id)

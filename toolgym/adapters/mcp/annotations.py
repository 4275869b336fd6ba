"""MCP's hints about a tool. Hosts use them to decide which calls need the user's consent."""

from toolgym.tasks.toolbox import Toolbox
from toolgym.tools import control
from toolgym.types import Tool

_CREATING = ("create", "create_many")


def annotations_of(tool: Tool, toolbox: Toolbox) -> dict[str, bool]:
    """`destructiveHint` is false only for a tool that is known to do no more than add."""
    pack = toolbox.packs.get(tool.pack or "")
    if pack is None:
        # Control tools change the episode or reach a person, and `finish` cannot be undone.
        only_reads, only_adds = False, tool is not control.FINISH
    else:
        name = toolbox.owners[toolbox.index_of[tool.name]][1]
        kind = pack.api.routes[name].kind if pack.api and name not in pack.handlers else None
        only_reads = tool.effect == "read"
        only_adds = (tool.effect, tool.method) == ("write", "POST") and kind in _CREATING
    return {
        "readOnlyHint": only_reads,
        "destructiveHint": not (only_reads or only_adds),
        "idempotentHint": only_reads or tool.method in ("PUT", "DELETE"),
        "openWorldHint": bool(
            pack and ((pack.server and pack.server.base_url) or (pack.mcp and pack.mcp.url))
        ),
    }

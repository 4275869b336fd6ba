"""An episode's gated tools as an MCP server, under either major version of the SDK."""

from toolgym.adapters.mcp.http import make_app
from toolgym.adapters.mcp.stdio import serve_stdio

__all__ = ["make_app", "serve_stdio"]

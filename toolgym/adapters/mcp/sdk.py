"""Registers a `ToolServer` with the SDK, whose API differs between versions 1 and 2.

Version 2 also serves MCP's stateless revision, 2026-07-28. `server/discover` succeeds only at a URL
with a session name, so that elsewhere a client that can open a session does, and needs no handle.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from importlib.metadata import version
from typing import Any

import anyio
from mcp import types
from mcp.server.lowlevel import NotificationOptions, Server
from mcp.server.models import InitializationOptions
from mcp.shared import exceptions

from toolgym.adapters.mcp.server import Caller, ProtocolError, ToolServer
from toolgym.errors import ToolgymError
from toolgym.version import VERSION

_IS_V1 = version("mcp").startswith("1.")
_FIRST_STATELESS_REVISION = "2026-07-28"
Identify = Callable[[Any, bool], Caller]
"""Takes the HTTP request, if there is one, and whether the request is stateless."""
_Handler = Callable[[Any, Any], Awaitable[Any]]


class SdkServer(Server[Any]):
    def __init__(self, tools: ToolServer, identify: Identify) -> None:
        super().__init__("toolgym", version=VERSION, instructions=tools.instructions)
        self._tools, self._identify = tools, identify
        self._register(types.ListToolsRequest, types.PaginatedRequestParams, self._list_tools)
        self._register(types.CallToolRequest, types.CallToolRequestParams, self._call_tool)
        self._register(types.ListPromptsRequest, types.PaginatedRequestParams, self._list_prompts)
        self._register(types.GetPromptRequest, types.GetPromptRequestParams, self._get_prompt)

    def create_initialization_options(self, *_: Any, **__: Any) -> InitializationOptions:
        return super().create_initialization_options(NotificationOptions(tools_changed=True))

    def _register(self: Any, request: Any, params: Any, handler: _Handler) -> None:
        # Version 1's decorators would validate first, and show sandbox errors to the agent.
        if _IS_V1:
            self.request_handlers[request] = lambda sent: handler(self.request_context, sent.params)
        else:
            self.add_request_handler(request.model_fields["method"].default, params, handler)

    async def _list_tools(self, context: Any, _: Any) -> types.ListToolsResult:
        result = await self._in_thread(context, self._tools.list_tools)
        return types.ListToolsResult.model_validate(result)

    async def _list_prompts(self, *_: Any) -> types.ListPromptsResult:
        return types.ListPromptsResult.model_validate(self._tools.list_prompts())

    async def _call_tool(self, context: Any, params: Any) -> types.CallToolResult:
        call = partial(self._tools.call_tool, name=params.name, arguments=params.arguments or {})
        return types.CallToolResult.model_validate(await self._notifying(context, call))

    async def _get_prompt(self, context: Any, params: Any) -> types.GetPromptResult:
        call = partial(self._tools.get_prompt, name=params.name)
        return types.GetPromptResult.model_validate(await self._notifying(context, call))

    async def _notifying(self, context: Any, call: Callable[[Caller], Any]) -> Any:
        result, has_changed = await self._in_thread(context, call)
        if has_changed:
            # With the request's id, it is sent with the reply and needs no GET stream.
            notice = types.ToolListChangedNotification()
            await context.session.send_notification(notice, context.request_id)
        return result

    async def _in_thread(self, context: Any, call: Callable[[Caller], Any]) -> Any:
        is_stateless = not _IS_V1 and context.protocol_version >= _FIRST_STATELESS_REVISION
        try:
            caller = self._identify(context.request, is_stateless)
            return await anyio.to_thread.run_sync(call, caller)
        except ProtocolError as error:
            raise _sdk_error(error.code, str(error)) from error
        except ToolgymError as error:
            raise _sdk_error(types.INTERNAL_ERROR, str(error)) from error


def _sdk_error(code: int, message: str) -> Exception:
    if _IS_V1:
        return exceptions.McpError(types.ErrorData(code=code, message=message))
    return exceptions.MCPError(code, message)  # type: ignore[attr-defined, no-any-return]

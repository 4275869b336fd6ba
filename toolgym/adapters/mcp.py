"""An episode's gated tools as an MCP server. Each session plays its own episodes."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, TextIO

import anyio
from mcp import types
from mcp.server.lowlevel import NotificationOptions, Server
from mcp.server.models import InitializationOptions
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.applications import Starlette
from starlette.routing import Route

from toolgym.adapters.serving import MAX_MESSAGE_BYTES, Message, Receive, Send, Serving
from toolgym.adapters.sessions import Session, Sessions
from toolgym.types import Tool
from toolgym.version import VERSION

_GET_TASK = "Read the task. Once it has ended, this begins the next one."
_IDEMPOTENT = ("PUT", "DELETE")


class ToolServer(Server[Session, Any]):
    def __init__(self, sessions: Sessions) -> None:
        self._sessions, self._get_task = sessions, "get_task"
        while self._get_task in sessions.engine.toolbox.by_name:
            self._get_task += "_text"
        advice = f"Call {self._get_task}, do the task with the tools, and call finish to end it."
        super().__init__("toolgym", VERSION, advice, lifespan=lambda _: self._session())
        self.list_tools()(self._list)  # type: ignore[no-untyped-call]
        self.list_prompts()(self._prompts)  # type: ignore[no-untyped-call]
        self.get_prompt()(self._prompt)  # type: ignore[no-untyped-call]
        # Not the SDK's wrapper, which would validate first and show a lost sandbox to the agent.
        self.request_handlers[types.CallToolRequest] = self._call

    def create_initialization_options(self, *_: Any, **__: Any) -> InitializationOptions:
        return super().create_initialization_options(NotificationOptions(tools_changed=True))

    @asynccontextmanager
    async def _session(self) -> AsyncIterator[Session]:
        session = Session(self._sessions)
        try:
            yield session
        finally:
            with anyio.CancelScope(shield=True):
                await anyio.to_thread.run_sync(session.leave)

    async def _begun(self) -> Session:
        session = self.request_context.lifespan_context
        await anyio.to_thread.run_sync(session.begin_unless, lambda: session.run is not None)
        return session

    async def _list(self) -> list[types.Tool]:
        own = Tool(self._get_task, _GET_TASK, {"type": "object", "properties": {}}, "read")
        return list(map(self._described, [own, *(await self._begun()).offered]))

    def _described(self, tool: Tool) -> types.Tool:
        pack = self._sessions.engine.toolbox.packs.get(tool.pack or "")
        hints = types.ToolAnnotations(
            readOnlyHint=tool.effect == "read",
            destructiveHint=tool.effect in ("destructive", None),
            idempotentHint=tool.effect == "read" or tool.method in _IDEMPOTENT,
            openWorldHint=bool(pack and pack.server and pack.server.base_url),
        )
        return types.Tool(
            name=tool.name,
            description=tool.description,
            inputSchema=tool.parameters,
            annotations=hints,
        )

    async def _prompts(self) -> list[types.Prompt]:
        return [types.Prompt(name="task", description="The present task.")]

    async def _prompt(self, name: str, arguments: object) -> types.GetPromptResult:
        text = types.TextContent(type="text", text=(await self._begun()).episode.task)
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=text)])

    async def _call(self, request: types.CallToolRequest) -> types.ServerResult:
        session, name = await self._begun(), request.params.name
        offered, meta = session.offered, dict[str, Any]()
        if name == self._get_task:
            await anyio.to_thread.run_sync(session.begin_unless, lambda: session.is_playing)
            text, is_error = session.episode.task, False
        else:
            action = {"tool": name, "arguments": request.params.arguments}
            text, is_error, meta = await anyio.to_thread.run_sync(self._step, session, action)
        if session.offered != offered:
            await self.request_context.session.send_tool_list_changed()
        content: list[types.ContentBlock] = [types.TextContent(type="text", text=text)]
        result = types.CallToolResult(content=content, isError=is_error, _meta=meta or None)
        return types.ServerResult(result)

    def _step(self, session: Session, action: Any) -> tuple[str, bool, dict[str, Any]]:
        with session.lock:  # A client may make several calls at once.
            if not session.is_playing:
                return f"The task has ended. Call {self._get_task} for the next.", True, {}
            seen, reward, *_, info = session.step(action)
        scores = {"reward": reward, "steps_left": seen["steps_left"], **info}
        return seen["result"], info["status"] != "ok", {"toolgym": scores}


def serve_stdio(sessions: Sessions, out: TextIO) -> None:
    async def run() -> None:
        server = ToolServer(sessions)
        async with stdio_server(stdout=anyio.wrap_file(out)) as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(run)


class _Endpoint:
    """Ends a silent session whose client holds a stream open, which the SDK counts as activity."""

    def __init__(self, manager: StreamableHTTPSessionManager, idle_seconds: float) -> None:
        self._handle, self._idle = manager.handle_request, idle_seconds
        self._timers: dict[bytes | None, anyio.CancelScope] = {}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        session = dict(scope["headers"]).get(b"mcp-session-id")
        if scope["method"] == "GET" and session and session not in self._timers:
            timer = self._timers[session] = anyio.move_on_after(self._idle)
            try:
                async with anyio.create_task_group() as tasks:
                    tasks.start_soon(self._expire, timer, scope, receive)
                    await self._handle(scope, receive, send)
                    tasks.cancel_scope.cancel()
            finally:
                del self._timers[session]
            return
        self._wait(session, math.inf)
        try:
            await self._handle(scope, receive, send)
        finally:
            self._wait(session, self._idle)

    def _wait(self, session: bytes | None, seconds: float) -> None:
        if session in self._timers:
            self._timers[session].deadline = anyio.current_time() + seconds

    async def _expire(self, timer: anyio.CancelScope, scope: Message, receive: Receive) -> None:
        with timer:
            await anyio.sleep_forever()
        with anyio.CancelScope(shield=True):
            await self._handle({**scope, "method": "DELETE"}, receive, lambda _: anyio.sleep(0))


def make_app(sessions: Sessions, serving: Serving) -> Starlette:
    """Streamable HTTP at /mcp. `serving.serve` puts the token's check in front of it."""
    manager = StreamableHTTPSessionManager(
        ToolServer(sessions),
        session_idle_timeout=serving.idle_seconds,
        max_request_body_size=MAX_MESSAGE_BYTES,
        max_sessions=serving.max_sessions,
    )
    endpoint = _Endpoint(manager, serving.idle_seconds)
    return Starlette(routes=[Route("/mcp", endpoint)], lifespan=lambda _: manager.run())

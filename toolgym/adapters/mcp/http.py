"""MCP's streamable HTTP, with the lifetimes of its sessions."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import anyio
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.routing import Route

from toolgym.adapters.mcp.screening import Rejected, screened
from toolgym.adapters.mcp.sdk import SdkServer
from toolgym.adapters.mcp.server import Caller, ToolServer
from toolgym.adapters.messages import MAX_MESSAGE_BYTES
from toolgym.adapters.serving import Message, Receive, Send, Serving, replaying, respond
from toolgym.adapters.sessions import Sessions

_SESSION_ID = "mcp-session-id"


@dataclass
class _Activity:
    requests: int = 0
    at: float = field(default_factory=time.monotonic)


class _Endpoint:
    """Ends idle sessions itself, as the SDK would not say which one had ended."""

    def __init__(self, sessions: Sessions, serving: Serving) -> None:
        self._tools = ToolServer(sessions, serving.max_sessions, is_http=True)
        self._manager = StreamableHTTPSessionManager(
            SdkServer(self._tools, _identify),
            session_idle_timeout=None,
            max_request_body_size=MAX_MESSAGE_BYTES,
            max_sessions=serving.max_sessions,
        )
        self._idle_seconds = serving.idle_seconds
        self._connected: dict[str, _Activity] = {}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        session = request.headers.get(_SESSION_ID, "")
        activity = self._connected.get(session, _Activity())

        async def send_and_watch(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 200:
                opened = dict(message["headers"]).get(_SESSION_ID.encode())
                if opened and not session:
                    self._connected[opened.decode()] = activity
                elif request.method == "DELETE":
                    await self._forget(session)
            await send(message)

        # The SDK logs a traceback for each call whose session is ended under it.
        while request.method == "DELETE" and activity.requests:
            await anyio.sleep(0.01)
        activity.requests += 1
        try:
            if request.method == "POST":
                is_named = bool(request.query_params.get("session"))
                text = screened(await request.body(), self._tools.handle_name, not is_named)
                receive = replaying(text.encode(), receive)
            await self._manager.handle_request(scope, receive, send_and_watch)
        except Rejected as rejection:
            await respond(scope, send, 400, rejection.reply)
        finally:
            activity.requests, activity.at = activity.requests - 1, time.monotonic()

    @asynccontextmanager
    async def lifespan(self, _: object) -> AsyncIterator[None]:
        async with self._manager.run(), anyio.create_task_group() as tasks:
            tasks.start_soon(self._expire)
            yield
            tasks.cancel_scope.cancel()

    async def _expire(self) -> None:
        while True:
            await anyio.sleep(min(self._idle_seconds / 4, 10))
            for session, activity in list(self._connected.items()):
                if not activity.requests and time.monotonic() - activity.at > self._idle_seconds:
                    await self._end(session)
            expire = self._tools.episodes.expire
            await anyio.to_thread.run_sync(expire, self._idle_seconds, self._connected)

    async def _end(self, session: str) -> None:
        """Ends a session by sending it a DELETE request, as the SDK has no other public way."""
        headers = [(_SESSION_ID.encode(), session.encode())]
        scope = {"type": "http", "method": "DELETE", "path": "/mcp", "headers": headers}
        receive = replaying(b"", anyio.sleep_forever)  # type: ignore[arg-type]
        await self._manager.handle_request(scope, receive, lambda _: anyio.sleep(0))
        await self._forget(session)

    async def _forget(self, session: str) -> None:
        if self._connected.pop(session, None):
            await anyio.to_thread.run_sync(self._tools.episodes.close_session, session)


def _identify(request: Request, is_stateless: bool) -> Caller:
    if name := request.query_params.get("session"):
        return Caller(f"named {name}", True, is_stateless)
    return Caller(None if is_stateless else request.headers[_SESSION_ID], False, is_stateless)


def make_app(sessions: Sessions, serving: Serving) -> Starlette:
    """Serves /mcp. `serving.serve` puts the token's check in front of it."""
    endpoint = _Endpoint(sessions, serving)
    # Every notification is sent with a reply, so the optional GET stream is not offered.
    route = Route("/mcp", endpoint, methods=["POST", "DELETE"])
    return Starlette(routes=[route], lifespan=endpoint.lifespan)

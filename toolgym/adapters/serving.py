"""What the HTTP servers share: who may connect, and for how long."""

import asyncio
import hmac
import ipaddress
import json
import socket
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from typing import Any, Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, model_validator

from toolgym.config import Config
from toolgym.errors import ToolgymError

TOKEN_VARIABLE = "TOOLGYM_TOKEN"
MAX_MESSAGE_BYTES = 4 << 20
_SHORTEST_TOKEN = 16
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]


class Serving(Config):
    """A session is dropped once it has been silent for `idle_seconds`."""

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    token: SecretStr | None = None
    max_sessions: int = Field(default=256, ge=1)
    idle_seconds: float = Field(default=1800, gt=0)

    @model_validator(mode="after")
    def _is_not_open_to_all(self) -> Self:
        if self.token is None and not _is_loopback(self.host):
            raise ValueError(
                f"{self.host!r} can be reached from other machines. Set ${TOKEN_VARIABLE} to a "
                "secret, which clients then send as a bearer token."
            )
        if self.token is not None and len(self.token.get_secret_value()) < _SHORTEST_TOKEN:
            raise ValueError(f"the token needs {_SHORTEST_TOKEN} characters or more.")
        return self


class Guard:
    """ASGI middleware. Without a token it turns away web pages, which can reach loopback too."""

    def __init__(self, app: App, serving: Serving) -> None:
        self._app, self._serving = app, serving

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        if scope["type"] == "websocket":
            if refusal:
                return await send({"type": "websocket.close", "code": 1008})
            return await self._app(scope, self._while_active(receive, send), send)
        if not refusal:
            return await self._app(scope, receive, send)
        headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
        await send({"type": "http.response.start", "status": refusal[0], "headers": headers})
        body = json.dumps({"error": refusal[1]}).encode()
        return await send({"type": "http.response.body", "body": body})

    def _refusal(self, scope: Message) -> tuple[int, str] | None:
        headers, token = dict(scope["headers"]), self._serving.token
        if token is None:
            places = b"//" + headers.get(b"host", b""), headers.get(b"origin", b"//localhost")
            if not all(_is_loopback(_host_in(place)) for place in places):
                return 403, "Without a token, this server answers only as localhost."
        elif (scope.get("method"), scope["path"]) != ("GET", "/health"):
            scheme, _, given = headers.get(b"authorization", b"").partition(b" ")
            is_right = hmac.compare_digest(given, token.get_secret_value().encode())
            if scheme.lower() != b"bearer" or not is_right:
                return 401, "Send the server's token as `Authorization: Bearer TOKEN`."
        if b"transfer-encoding" in headers:
            return 411, "Send a Content-Length."
        if int(headers.get(b"content-length", 0)) > MAX_MESSAGE_BYTES:
            return 413, f"A request may have {MAX_MESSAGE_BYTES >> 20} MB."
        return None

    def _while_active(self, receive: Receive, send: Send) -> Receive:
        async def received() -> Message:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._serving.idle_seconds):
                    return await receive()
            await send({"type": "websocket.close", "code": 1001, "reason": "The session was idle."})
            return {"type": "websocket.disconnect", "code": 1001}

        return received


def serve(app: App, serving: Serving, ready: Callable[[str], None]) -> None:
    """Until it is interrupted. `ready` gets the base URL."""
    import uvicorn

    is_v6 = ":" in serving.host
    try:
        family = socket.AF_INET6 if is_v6 else socket.AF_INET
        listener = socket.create_server((serving.host, serving.port), family=family, backlog=2048)
    except OSError as error:
        place = f"{serving.host}:{serving.port}"
        raise ToolgymError(f"Cannot listen on {place}: {error.strerror}.") from None
    # asyncio does this only for sockets that it made, and replies would wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        Guard(app, serving),
        log_level="warning",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        # A trainer that is busy with an update answers no pings. `idle_seconds` stands in.
        ws_ping_timeout=None,
        timeout_graceful_shutdown=3,
    )
    with listener:
        host = f"[{serving.host}]" if is_v6 else serving.host
        ready(f"http://{host}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])


def _host_in(url: bytes) -> str:
    try:
        return urlsplit(url.decode("latin-1")).hostname or ""
    except ValueError:
        return ""


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False

"""What the HTTP servers share: who may connect, and for how long."""

import asyncio
import hmac
import ipaddress
import json
import re
import socket
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
from contextlib import suppress
from typing import Any, Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, field_validator, model_validator

from toolgym._io.config import Config
from toolgym.adapters.messages import MAX_MESSAGE_BYTES, TOO_LARGE
from toolgym.errors import ToolgymError

TOKEN_VARIABLE = "TOOLGYM_TOKEN"
_MIN_TOKEN_CHARS = 16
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
    origins: tuple[str, ...] = ()

    @field_validator("origins")
    @classmethod
    def _as_browsers_send_them(cls, origins: tuple[str, ...]) -> tuple[str, ...]:
        for origin in origins:
            if not re.fullmatch(r"[\w+.-]+://[^/?#*\s]+/?", origin):
                raise ValueError(f"{origin!r} is not an origin, such as https://example.com:8443.")
        return tuple(origin.lower().rstrip("/") for origin in origins)

    @model_validator(mode="after")
    def _is_not_open_to_all(self) -> Self:
        if self.token is None and not _is_loopback(self.host):
            raise ValueError(
                f"{self.host!r} can be reached from other machines. Set ${TOKEN_VARIABLE} to a "
                "secret, which clients then send as a bearer token."
            )
        if self.token is not None and len(self.token.get_secret_value()) < _MIN_TOKEN_CHARS:
            raise ValueError(f"the token needs {_MIN_TOKEN_CHARS} characters or more.")
        return self


class Guard:
    """ASGI middleware that rejects unauthorised clients, foreign origins and large requests.

    The app gets a request's whole body in one message, or is not called if the client has left.
    """

    def __init__(self, app: App, serving: Serving) -> None:
        self._app, self._serving = app, serving

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        try:
            self._admit(scope)
            body = await self._body(scope, receive) if scope["type"] == "http" else None
        except _Refused as refusal:
            headers = {"connection": "close", **refusal.headers}
            return await respond(scope, send, refusal.status, {"error": str(refusal)}, headers)
        if scope["type"] == "websocket":
            client = _Socket(receive, send, self._serving.idle_seconds)
            await self._app(scope, client.receive, client.send)
        elif body is not None:
            await self._app(scope, replaying(body, receive), send)
        return None

    def _admit(self, scope: Message) -> None:
        headers, token = dict(scope["headers"]), self._serving.token
        origin = headers.get(b"origin", b"//localhost").decode("latin-1")
        if not _is_loopback(_host_in(origin)) and origin.lower() not in self._serving.origins:
            raise _Refused(403, "This Origin is not allowed. Name it with --origins.")
        if token is None:
            if not _is_loopback(_host_in("//" + headers.get(b"host", b"").decode("latin-1"))):
                raise _Refused(403, "Without a token, this server answers only as localhost.")
        elif (scope.get("method"), scope["path"]) != ("GET", "/health"):
            scheme, _, sent = headers.get(b"authorization", b"").partition(b" ")
            is_bearer = scheme.lower() == b"bearer"
            if not (is_bearer and hmac.compare_digest(sent, token.get_secret_value().encode())):
                challenge = 'Bearer realm="toolgym"' + ', error="invalid_token"' * is_bearer
                advice = "Send the server's token as `Authorization: Bearer TOKEN`."
                raise _Refused(401, advice, {"www-authenticate": challenge})

    async def _body(self, scope: Message, receive: Receive) -> bytes | None:
        if int(dict(scope["headers"]).get(b"content-length", 0)) > MAX_MESSAGE_BYTES:
            raise _Refused(413, TOO_LARGE)
        body = bytearray()
        with suppress(TimeoutError):
            async with asyncio.timeout(self._serving.idle_seconds):
                while (message := await receive())["type"] == "http.request":
                    body += message.get("body", b"")
                    if len(body) > MAX_MESSAGE_BYTES:
                        raise _Refused(413, TOO_LARGE)
                    if not message.get("more_body"):
                        return bytes(body)
                return None
        raise _Refused(408, "The request's body did not arrive in time.")


class _Refused(Exception):
    def __init__(self, status: int, reason: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(reason)
        self.status, self.headers = status, headers or {}


class _Socket:
    """A WebSocket that closes when it is idle, and drops what is sent once the client is gone."""

    def __init__(self, receive: Receive, send: Send, idle_seconds: float) -> None:
        self._receive, self._send, self._idle_seconds = receive, send, idle_seconds
        self._is_open = True

    async def receive(self) -> Message:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._idle_seconds):
                message = await self._receive()
                self._is_open &= message["type"] != "websocket.disconnect"
                return message
        await self.send(
            {"type": "websocket.close", "code": 1001, "reason": "The session was idle."}
        )
        return {"type": "websocket.disconnect", "code": 1001}

    async def send(self, message: Message) -> None:
        if self._is_open:
            self._is_open = message["type"] != "websocket.close"
            try:
                await self._send(message)
            except OSError:
                self._is_open = False


async def respond(
    scope: Message, send: Send, status: int, body: Any, headers: Mapping[str, str] | None = None
) -> None:
    """Answers a request, or a WebSocket's handshake, with JSON."""
    kind = "websocket.http" if scope["type"] == "websocket" else "http"
    named = {"content-type": "application/json", **(headers or {})}
    encoded = [(name.encode(), value.encode()) for name, value in named.items()]
    await send({"type": f"{kind}.response.start", "status": status, "headers": encoded})
    await send({"type": f"{kind}.response.body", "body": json.dumps(body).encode()})


def replaying(body: bytes, receive: Receive) -> Receive:
    """Returns a `receive` that gives an already read body, and then waits for a disconnect."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def serve(app: App, serving: Serving, ready: Callable[[str], None]) -> None:
    """Serves until interrupted. `ready` is called with the base URL."""
    import uvicorn

    is_v6 = ":" in serving.host
    try:
        family = socket.AF_INET6 if is_v6 else socket.AF_INET
        listener = socket.create_server((serving.host, serving.port), family=family, backlog=2048)
    except OSError as error:
        address = f"{serving.host}:{serving.port}"
        raise ToolgymError(f"Cannot listen on {address}: {error.strerror}.") from None
    # asyncio does this only for sockets that it made, and replies would wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        Guard(app, serving),
        log_level="warning",
        # uvicorn closes the socket past this. Below it, a large message gets an error reply.
        ws_max_size=4 * MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        # A trainer that is busy with an update answers no pings, so only `idle_seconds` applies.
        ws_ping_timeout=None,
        timeout_graceful_shutdown=3,
    )
    with listener:
        host = f"[{serving.host}]" if is_v6 else serving.host
        ready(f"http://{host}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])


def _host_in(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False

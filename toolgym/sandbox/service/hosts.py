"""Where requests go: a container of the user's image, or a URL that they named."""

import base64
import time
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote, urljoin, urlsplit

from toolgym._io.loading import load_module, users_fault
from toolgym.errors import SandboxError, ToolgymError
from toolgym.runtime import relay
from toolgym.sandbox.backends import Backend
from toolgym.sandbox.channel import Link, WorkerLost, runtime_source
from toolgym.sandbox.service.requests import Request
from toolgym.sandbox.service.styles import escape
from toolgym.tools.openapi.server import ServerOptions, expanded
from toolgym.types import Json

Response = dict[str, Json]
_REDIRECTS, _GRACE_SECONDS, _TRIES = 5, 5.0, 4


class Transport(Protocol):
    """`origin` is the scheme, host and port. `base_path` is None where the spec's is to be used."""

    origin: str
    base_path: str | None

    def exchange(self, request: dict[str, Json]) -> Response: ...

    def close(self) -> None: ...


class Container:
    """The service in a container. Its only network is a loopback shared with a relay worker."""

    base_path: str | None = None

    def __init__(self, options: ServerOptions, backend: Backend, seconds: float) -> None:
        self.origin, self._backend, self._seconds = (
            f"http://127.0.0.1:{options.port}",
            backend,
            seconds,
        )
        self._service = options.model_dump(include={"image", "port", "command", "start_seconds"})
        self._service["environment"] = expanded(options.environment)
        self._link: Link | None = None

    def exchange(self, request: dict[str, Json]) -> Response:
        """Raises `WorkerLost` if the container has gone, and all that it held with it."""
        timeout = self._seconds + _GRACE_SECONDS
        if self._link is None:
            packs = {"relay": ("relay.py", runtime_source("relay"))}
            settings = {"seconds": timeout, "packs": packs, "confined": False}
            self._link = self._backend.start(settings | {"service": self._service})[0]
        try:
            return relayed(self._link, request, timeout)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        link, self._link = self._link, None
        if link:
            link.close()


class Url:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.origin = f"{parts.scheme}://{parts.netloc}"
        self.base_path = parts.path.rstrip("/") if parts.path else None

    def exchange(self, request: dict[str, Json]) -> Response:
        for tries in range(_TRIES):
            time.sleep(tries**2 / 2)
            if (response := relay.exchange(request)).get("failure") != "unreachable":
                return response
        raise SandboxError(f"{self.origin} cannot be reached: {response['reason']}.")

    def close(self) -> None:
        pass


class Host:
    """One instance of the service."""

    def __init__(self, options: ServerOptions, transport: Transport, seconds: float) -> None:
        self._options, self._transport, self._seconds = options, transport, seconds
        self._headers, self._query = expanded(options.headers), expanded(options.query)
        if not all(value.isascii() and value.isprintable() for value in self._headers.values()):
            raise ToolgymError("A value in the server's `headers` is not printable ASCII.")
        self._is_up = self._is_used = False

    def send(self, request: Request, base_path: str) -> Response:
        configured = self._options.base_path or self._transport.base_path
        self._is_used = True
        response = self._follow(
            request, (base_path if configured is None else configured.rstrip("/")) + request.path
        )
        self._is_up &= response.get("failure") is None
        return response

    def restore(self) -> None:
        """A container without a `reset`, or one that may be stuck, is replaced."""
        options = self._options
        if options.image and not (self._is_up and (options.reset or not self._is_used)):
            self._transport.close()
            self._is_up = False
            self._await_ready()
            self._is_up = True
        if options.hook:
            _call_hook(options.hook, self._transport.origin + (self._transport.base_path or ""))
        elif options.reset:
            method, path = options.reset.split(" ")
            response = self._follow(Request(method, ""), path, options.start_seconds)
            if not 200 <= response.get("status", 0) < 300:
                outcome = response.get("status") or response["failure"]
                raise SandboxError(f"The server's reset, {options.reset}, gave {outcome}.")
        self._is_used = False

    def close(self) -> None:
        self._is_up = False
        self._transport.close()

    def _await_ready(self) -> None:
        options, deadline = self._options, None
        while options.ready:
            status = self._follow(Request("GET", ""), options.ready).get("status")
            deadline = deadline or time.monotonic() + options.start_seconds
            if status and status < 300:
                return
            if time.monotonic() > deadline:
                raise SandboxError(f"{options.image}: GET {options.ready} gives {status}, not 200.")
            time.sleep(0.1)

    def _follow(self, request: Request, path: str, seconds: float | None = None) -> Response:
        """Follows redirects within the origin. A write may go only to the path the gate saw."""
        origin, method = urlsplit(self._transport.origin), request.method
        bare, _, fixed = path.partition("?")
        target = self._target(bare, [fixed, *(f"{name}={value}" for name, value in request.query)])
        for _ in range(_REDIRECTS + 1):
            response = self._transport.exchange(
                {"host": origin.hostname, "port": origin.port, "tls": origin.scheme == "https"}
                | {"method": method, "target": target, "headers": self._headers_of(request)}
                | {"body": request.body and base64.b64encode(request.body).decode()}
                | {"seconds": seconds or self._seconds}
            )
            status, location = (
                response.get("status"),
                response.get("headers", {}).get("location", ""),
            )
            if status not in (301, 302, 303, 307, 308) or not (
                location.isascii() and location.isprintable()
            ):
                break
            try:
                redirect = urlsplit(
                    urljoin(self._transport.origin + target, location.replace(" ", "%20"))
                )
            except ValueError:
                break
            is_same_path = status in (307, 308) and redirect.path.rstrip("/") == path.rstrip("/")
            if (
                not location
                or redirect[:2] != origin[:2]
                or not (method in ("GET", "HEAD") or is_same_path)
            ):
                break
            target = self._target(redirect.path or "/", redirect.query.split("&"))
        return response

    def _target(self, path: str, pairs: list[str]) -> str:
        """The configured query wins over the agent's, and over a redirect's."""
        kept = [
            pair for pair in pairs if pair and unquote(pair.partition("=")[0]) not in self._query
        ]
        query = "&".join(kept + [f"{escape(k)}={escape(v)}" for k, v in self._query.items()])
        return f"{path}?{query}" if query else path

    def _headers_of(self, request: Request) -> dict[str, str]:
        """Configured headers override the agent's."""
        each = (*request.headers.items(), *self._headers.items())
        headers = {name.lower(): (name, value) for name, value in each}
        if request.cookies:
            cookies = [f"{name}={value}" for name, value in request.cookies]
            ours = headers.get("cookie", ("", ""))[1]
            headers["cookie"] = "Cookie", "; ".join(filter(None, [ours, *cookies]))
        return dict(headers.values())


def relayed(link: Link, request: dict[str, Json], seconds: float) -> Response:
    tools = {"exchange": {"pack": "relay", "handler": "exchange", "pinned": {}}}
    link.send(
        {"tools": tools, "worlds": [(0, "", {})], "calls": [(0, "exchange", request, 0)]}, seconds
    )
    match link.receive(seconds):
        case ["ok", {"failure": str()} | {"status": int(), "headers": dict()} as response, _, _]:
            return dict(response)
        case ["timeout", *_]:
            return {"failure": "timeout"}
    raise WorkerLost("it could not pass a request on")


def _call_hook(hook: str, base_url: str) -> None:
    source, _, name = hook.rpartition(":")
    module = load_module(Path(source))
    try:
        getattr(module, name)(base_url)
    except Exception as error:
        raise users_fault(error, Path(source)) from error

"""MCP's two transports: a command's streams in a sandbox, and streamable HTTP."""

import base64
import json
import os
import re
from contextlib import suppress
from typing import Protocol
from urllib.parse import urlsplit

from toolgym._io import jsontext
from toolgym.errors import SandboxError, ToolgymError
from toolgym.runtime import relay
from toolgym.runtime.programs import FILES
from toolgym.sandbox import bubblewrap
from toolgym.sandbox.backends import Backend, choose_backend
from toolgym.sandbox.channel import WorkerLost, runtime_source
from toolgym.sandbox.limits import Limits
from toolgym.sandbox.local import LocalBackend
from toolgym.tools.openapi.mcp_options import McpOptions
from toolgym.tools.openapi.server import expanded
from toolgym.types import Json

_GRACE_SECONDS = 5.0
_ADDRESS_SPACE_MB = 1 << 24


class ServerFailed(Exception):
    """The server gave no response, and may have done part of the call."""

    def __init__(self, kind: str, said: str = "") -> None:
        super().__init__(kind)
        self.kind, self.said = kind, said


class Transport(Protocol):
    def exchange(self, message: Json, seconds: float) -> Json: ...

    def files(self) -> dict[str, Json]: ...

    def close(self) -> None: ...


def backend_for(options: McpOptions, limits: Limits, runtime: str | None = None) -> Backend:
    if options.image:
        return choose_backend("docker", options.image, limits, runtime)
    if reason := bubblewrap.why_not():
        raise SandboxError(
            f"An MCP server's command runs only in a sandbox, but {reason}. Install bubblewrap, or "
            "name a Docker `image` that holds the server."
        )
    for folder in options.folders.values():
        if not os.path.isdir(folder):
            raise ToolgymError(f"`mcp.folders` names {folder}, which is no folder.")
    return LocalBackend(
        limits.model_copy(update={"memory_mb": _ADDRESS_SPACE_MB}), folders=options.folders
    )


class Stdio:
    """A new sandbox, with `files` in its /workspace and the server started."""

    def __init__(
        self, options: McpOptions, backend: Backend, limits: Limits, files: dict[str, Json]
    ) -> None:
        self._files, memory = dict(files), limits.memory_mb << 20
        settings: Json = {"seconds": options.start_seconds, "confined": True, "memory": memory}
        settings["packs"] = {"mcp": ("mcp_stdio.py", runtime_source("mcp_stdio"))}
        self._link, hello = backend.start(settings | {"launcher": runtime_source("launcher")})
        try:
            if problem := hello.get("unconfined") or hello.get("error"):
                raise SandboxError(f"The MCP server cannot be confined: {problem}")
            start: Json = {"command": options.command, "environment": expanded(options.environment)}
            start |= {"memory": memory, "processes": limits.processes * (backend.name == "local")}
            self._run("start", start, options.start_seconds, worlds=[(0, "", {FILES: files})])
        except BaseException:
            self.close()
            raise

    def exchange(self, message: Json, seconds: float) -> Json:
        return self._run("exchange", {"message": message, "seconds": seconds}, seconds)["response"]

    def files(self) -> dict[str, Json]:
        self._run("read_files", {}, 0)
        return dict(self._files)

    def close(self) -> None:
        self._link.close()

    def _run(self, handler: str, arguments: Json, seconds: float, **more: Json) -> Json:
        tools = {handler: {"pack": "mcp", "handler": handler, "pinned": {}}}
        try:
            message = {"tools": tools, **more, "calls": [(0, handler, arguments, 0)]}
            self._link.send(message, seconds + _GRACE_SECONDS)
            status, reply, changes, _ = self._link.receive(seconds + _GRACE_SECONDS)
        except WorkerLost as error:
            raise ServerFailed("lost", str(error)) from error
        if status != "ok":
            raise ServerFailed("refused", str((reply or {}).get("error", status)))
        if reply and "failure" in reply:
            raise ServerFailed(reply["failure"], reply["said"])
        self._files |= {key: record for _, key, record in changes}
        self._files = {key: record for key, record in self._files.items() if record is not None}
        return reply


class Http:
    def __init__(self, options: McpOptions) -> None:
        self._url, self._headers = urlsplit(options.url or ""), expanded(options.headers)
        if not all(value.isascii() and value.isprintable() for value in self._headers.values()):
            raise ToolgymError("A value in `mcp.headers` is not printable ASCII.")
        self._headers["Accept"] = "application/json, text/event-stream"
        self._headers["Content-Type"] = "application/json"

    def exchange(self, message: Json, seconds: float) -> Json:
        response = self._send("POST", json.dumps(message), seconds)
        if response.get("failure") in ("unreachable", "broken"):
            raise ServerFailed("lost", response["reason"])
        if "failure" in response or response["body"] is None:
            raise ServerFailed(response.get("failure", "too large"))
        if session := response["headers"].get("mcp-session-id"):
            self._headers["Mcp-Session-Id"] = session
        text = base64.b64decode(response["body"]).decode(errors="replace")
        if "id" not in message:
            return None
        is_stream = "event-stream" in response["headers"].get("content-type", "")
        for data in map(_data_of, re.split(r"\r?\n\r?\n", text)) if is_stream else [text]:
            with suppress(AttributeError, ValueError, RecursionError):
                received = jsontext.loads(data)
                if "method" not in received and received.get("id") == message["id"]:
                    if message["method"] == "initialize" and "result" in received:
                        version = str(received["result"].get("protocolVersion"))
                        self._headers["MCP-Protocol-Version"] = version
                    return received
        raise ServerFailed("lost", f"it answered {response['status']}: {text:.200}")

    def files(self) -> dict[str, Json]:
        return {}

    def close(self) -> None:
        if "Mcp-Session-Id" in self._headers:
            self._send("DELETE", "", _GRACE_SECONDS)
            del self._headers["Mcp-Session-Id"]

    def _send(self, method: str, body: str, seconds: float) -> dict[str, Json]:
        url = self._url
        return relay.exchange(
            {"host": url.hostname, "port": url.port, "tls": url.scheme == "https"}
            | {"method": method, "target": url.path or "/", "headers": self._headers}
            | {"body": base64.b64encode(body.encode()).decode(), "seconds": seconds}
        )


def _data_of(event: str) -> str:
    return "\n".join(re.findall(r"(?m)^data: ?([^\r\n]*)", event))

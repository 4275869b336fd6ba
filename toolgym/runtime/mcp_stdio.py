"""Handlers that start an MCP server in a confined worker, and pass its messages on."""

from __future__ import annotations

import json
import os
import resource
import select
import subprocess
import time
from typing import Any

from toolgym.runtime.programs import ENVIRONMENT, FILES
from toolgym.runtime.workspace import Mirror
from toolgym.runtime.world import World

MAX_MESSAGE_BYTES = 2 << 20
_ERROR_BYTES = 1500
_workspace = Mirror(FILES, "/workspace")


class _Failed(Exception):
    pass


class _Server:
    def __init__(self, settings: dict[str, Any]) -> None:
        def limit() -> None:
            # Node and Java reserve far more address space than they use.
            resource.setrlimit(resource.RLIMIT_DATA, (settings["memory"],) * 2)
            if settings["processes"]:
                resource.setrlimit(resource.RLIMIT_NPROC, (settings["processes"],) * 2)

        inherited = {**ENVIRONMENT, **os.environ}  # An image may set its own PATH.
        self.process = subprocess.Popen(
            settings["command"],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd="/workspace",
            env={**inherited, "HOME": "/tmp", **settings["environment"]},
            preexec_fn=limit,
        )
        assert self.process.stdin and self.process.stdout and self.process.stderr
        self._input, self._output = self.process.stdin.fileno(), self.process.stdout.fileno()
        self._errors = [self.process.stderr.fileno()]
        os.set_blocking(self._input, False)
        self._unsent, self._unread, self.said = b"", b"", b""

    def exchange(self, message: dict[str, Any], seconds: float) -> Any:
        """The response to a request. A notification is sent with the next request."""
        deadline = time.monotonic() + seconds
        self._queue(message)
        while "id" in message:
            received = self._receive(deadline)
            if "method" not in received and received.get("id") == message["id"]:
                return received
            if "method" in received and "id" in received:  # Such as a request for sampling.
                error = {"error": {"code": -32601, "message": "This client cannot do that."}}
                answer = {"result": {}} if received["method"] == "ping" else error
                self._queue({"jsonrpc": "2.0", "id": received["id"], **answer})
        return None

    def _queue(self, message: dict[str, Any]) -> None:
        self._unsent += json.dumps(message).encode() + b"\n"

    def _receive(self, deadline: float) -> dict[str, Any]:
        while b"\n" not in self._unread:
            self._pump(deadline)
        line, _, self._unread = self._unread.partition(b"\n")
        try:
            message = json.loads(line, parse_constant=str)
        except (ValueError, RecursionError):  # Some servers print other things too.
            return {}
        return message if isinstance(message, dict) else {}

    def _pump(self, deadline: float) -> None:
        if (left := deadline - time.monotonic()) <= 0:
            raise _Failed("timeout")
        writers = [self._input] * bool(self._unsent)
        readable, writable, _ = select.select([*self._errors, self._output], writers, [], left)
        if writable:
            try:
                self._unsent = self._unsent[os.write(self._input, self._unsent) :]
            except BrokenPipeError:
                self._unsent = b""
        for descriptor in readable:
            chunk = os.read(descriptor, 1 << 16)
            if descriptor != self._output:
                self.said = (self.said + chunk)[-_ERROR_BYTES:]
                self._errors = self._errors if chunk else []
            elif not chunk:
                raise _Failed("ended")
            else:
                self._unread += chunk
        if len(self._unread) > MAX_MESSAGE_BYTES:
            raise _Failed("too large")


_servers: list[_Server] = []


def start(settings: dict[str, Any], world: World) -> dict[str, Any]:
    _workspace.write_folder(world)
    try:
        _servers.append(_Server(settings))
    except OSError as error:
        return {"failure": "ended", "said": str(error)}
    return {}


def exchange(request: dict[str, Any], world: World) -> dict[str, Any]:
    try:
        return {"response": _servers[0].exchange(request["message"], request["seconds"])}
    except _Failed as failure:
        return {"failure": str(failure), "said": _servers[0].said.decode(errors="replace")}


def read_files(arguments: dict[str, Any], world: World) -> None:
    """What has changed since the last reading comes back as this call's changes."""
    _workspace.read_back(world)

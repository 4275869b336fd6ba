"""MCP on standard input and output. The process is one session."""

import asyncio
import json
import signal
import threading
from collections.abc import AsyncIterator
from concurrent.futures import Future
from typing import Any, BinaryIO, TextIO

import anyio
from mcp.server.stdio import stdio_server

from toolgym.adapters.mcp.screening import Rejected, screened
from toolgym.adapters.mcp.sdk import SdkServer
from toolgym.adapters.mcp.server import Caller, ToolServer
from toolgym.adapters.messages import MAX_MESSAGE_BYTES
from toolgym.adapters.sessions import Sessions


class _Pipes:
    """Stands in for both of the SDK's files, so that it reads only screened lines."""

    def __init__(self, source: BinaryIO, out: TextIO, handle_name: str) -> None:
        self._source, self._out, self._handle_name = source, out, handle_name
        self._writing = anyio.Lock()

    async def __aiter__(self) -> AsyncIterator[str]:
        while line := await self._next_line():
            try:
                if line.strip():
                    yield screened(line, self._handle_name, prefers_handshake=True)
            except Rejected as rejection:
                await self.write(json.dumps(rejection.reply) + "\n")

    async def write(self, text: str) -> None:
        async with self._writing:
            await anyio.to_thread.run_sync(self._write, text)

    async def flush(self) -> None:
        """`write` has flushed."""

    async def _next_line(self) -> bytes:
        """Reads in a daemon thread, as a pool's thread would block Python's exit after a signal."""
        line = Future[bytes]()
        line.set_running_or_notify_cancel()

        def read() -> None:
            try:
                line.set_result(self._read())
            except OSError as error:
                line.set_exception(error)

        threading.Thread(target=read, daemon=True).start()
        return await asyncio.wrap_future(line)

    def _read(self) -> bytes:
        """Reads a line. If it is over the size limit, only its two ends are kept."""
        head = part = self._source.readline(MAX_MESSAGE_BYTES + 1)
        tail = b""
        while part and not part.endswith(b"\n"):
            part = self._source.readline(MAX_MESSAGE_BYTES)
            tail = (tail + part)[-MAX_MESSAGE_BYTES:]
        return head + tail

    def _write(self, text: str) -> None:
        self._out.write(text)
        self._out.flush()


def serve_stdio(sessions: Sessions, out: TextIO) -> None:
    tools = ToolServer(sessions, max_episodes=1, is_http=False)
    server = SdkServer(tools, lambda _, is_stateless: Caller("stdio", True, is_stateless))
    # sys.stdin is avoided, as Python cannot close it at exit while a thread is reading it.
    source = open(0, "rb", closefd=False)  # noqa: SIM115

    async def run() -> bool:
        pipes: Any = _Pipes(source, out, tools.handle_name)
        with anyio.CancelScope() as scope:
            # Raised inside one of the SDK's tasks, an interrupt would be logged as a failure.
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, scope.cancel)
            async with stdio_server(pipes, pipes) as (incoming, outgoing):
                await server.run(incoming, outgoing, server.create_initialization_options())
        return scope.cancel_called

    if anyio.run(run):
        raise KeyboardInterrupt

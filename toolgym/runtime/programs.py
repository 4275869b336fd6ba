"""Runs code that the agent wrote, on the episode's files.

A pack whose handlers import this module is given a confined worker of its own. That worker is
process 1 of its namespace, has no signal handler and is not dumpable, so the agent's processes can
neither signal it nor read it. No process outlasts its call, which sees one episode's files.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import select
import signal
import socket
import struct
import subprocess
import sys
import time
from typing import Any

from toolgym.runtime.workspace import Mirror
from toolgym.runtime.world import SCRATCH, TimeUp, ToolError, World

FILES = "files"
MAX_OUTPUT_BYTES = 65_536
_SET_DUMPABLE = 4
ENVIRONMENT = {
    "PATH": f"{os.path.dirname(sys.executable)}:/usr/local/bin:/usr/bin:/bin",
    "HOME": "/tmp",
    "USER": "nobody",
    "LANG": "C.UTF-8",
    "TZ": "UTC",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
}


class Runner:
    def __init__(self, settings: dict[str, Any]) -> None:
        if os.getpid() != 1:  # Anywhere else, ending "every process" would end the user's own.
            raise RuntimeError("the agent's code runs only under a worker that is process 1")
        if ctypes.CDLL(None).prctl(_SET_DUMPABLE, *map(ctypes.c_ulong, (0, 0, 0, 0))):
            raise RuntimeError("the worker could not hide its memory")
        os.umask(0o022)
        self._settings = settings
        self._mirrors = [Mirror(FILES, "/workspace"), Mirror(SCRATCH, "/tmp")]
        self._shared_memory = Mirror("", "/dev/shm")  # `multiprocessing` needs it.
        self._launcher: socket.socket | None = self._start_launcher()

    def run(self, world: World, language: bytes, source: str) -> dict[str, Any]:
        self._shared_memory.wipe()
        for mirror in self._mirrors:
            mirror.write_folder(world)
        reply = self._launch(language, source)
        for mirror in self._mirrors:
            mirror.read_back(world)
        return reply

    def _start_launcher(self) -> socket.socket:
        ours, theirs = socket.socketpair()
        limits = [str(self._settings[name]) for name in ("memory", "processes")]
        with theirs:
            command = [sys.executable, "-s", "-c", self._settings["launcher"], str(theirs.fileno())]
            self._process = subprocess.Popen(
                [*command, *limits], pass_fds=[theirs.fileno()], env=ENVIRONMENT, cwd="/"
            )
        if ours.recv(5) != b"ready":
            raise RuntimeError("programs cannot be confined here: this needs seccomp and ctypes")
        return ours

    def _launch(self, language: bytes, source: str) -> dict[str, Any]:
        launcher = self._launcher = self._launcher or self._start_launcher()
        pipes = [os.pipe(), os.pipe()]
        with open(os.memfd_create("source"), "w+b") as file:
            file.write(source.encode())
            file.seek(0)
            socket.send_fds(
                launcher, [language], [file.fileno(), *(write_end for _, write_end in pipes)]
            )
        for _, write_end in pipes:
            os.close(write_end)
        outputs = {read_end: bytearray() for read_end, _ in pipes}
        status = None
        try:
            status = self._collect(launcher, outputs)
        finally:
            for read_end in outputs:
                os.close(read_end)
            if status is None:
                self._kill_programs()
        out, errors = (
            data[:MAX_OUTPUT_BYTES].decode(errors="replace") for data in outputs.values()
        )
        code = -signal.SIGKILL if status is None else status
        reply = {"exit_code": code if code >= 0 else 128 - code, "stdout": out, "stderr": errors}
        if sum(map(len, outputs.values())) > MAX_OUTPUT_BYTES:
            reply["note"] = f"It was stopped for printing more than {MAX_OUTPUT_BYTES} bytes."
        return reply

    def _collect(self, launcher: socket.socket, outputs: dict[int, bytearray]) -> int | None:
        """The exit status, or None if the program has to be stopped, or has ended its launcher."""
        deadline = time.monotonic() + self._settings["seconds"]
        waiting, status = {launcher.fileno(), *outputs}, None
        while waiting:
            left = deadline - time.monotonic()
            ready = select.select(waiting, [], [], left)[0] if left > 0 else []
            if not ready:
                raise TimeUp
            for descriptor in ready:
                data = os.read(descriptor, 1 << 16)
                if descriptor in outputs and data:
                    outputs[descriptor] += data
                    continue
                waiting.remove(descriptor)
                if descriptor not in outputs:
                    if not data:
                        return None
                    status = struct.unpack("i", data)[0]
            if sum(map(len, outputs.values())) > MAX_OUTPUT_BYTES:
                return None
        return status

    def _kill_programs(self) -> None:
        if self._launcher:
            self._launcher.close()
        self._launcher = None
        with contextlib.suppress(ChildProcessError):
            while True:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(-1, signal.SIGKILL)
                os.wait()
        self._process.poll()


_runner: Runner | None = None


def confine(settings: dict[str, Any]) -> None:
    """Called once, by a confined worker as it starts."""
    global _runner
    _runner = Runner(settings)


def shell(world: World, command: str) -> dict[str, Any]:
    """Runs a command with bash in /workspace, and replies with `exit_code`, `stdout`, `stderr`."""
    return _run(world, b"s", command)


def python(world: World, code: str) -> dict[str, Any]:
    """Runs a Python program in /workspace, and replies as `shell` does."""
    return _run(world, b"p", code)


def _run(world: World, language: bytes, source: str) -> dict[str, Any]:
    if _runner is None:
        raise RuntimeError("the agent's code runs only in a confined worker")
    if "\0" in source:
        raise ToolError("A program cannot hold the character NUL.")
    return _runner.run(world, language, source)

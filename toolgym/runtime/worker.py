"""The long-lived process in a sandbox. It holds many episodes' worlds and runs calls in batches."""

from __future__ import annotations

import json
import os
import re
import select
import signal
import socket
import sys
import threading
import time
import traceback
import types
from collections.abc import Iterator
from functools import partial
from typing import Any

from toolgym.runtime import wire
from toolgym.runtime.overlay import Overlay
from toolgym.runtime.simulator import model
from toolgym.runtime.simulator.calls import simulate
from toolgym.runtime.spinning import Spinner
from toolgym.runtime.world import TimeUp, ToolError, World

_decode = json.JSONDecoder().raw_decode


class _Refused(ToolError):
    """The simulator's answer to a call that a handler handed on."""

    def __init__(self, reply: dict[str, Any]) -> None:
        super().__init__(reply["error"])
        self.reply = reply


def _hand_on(action: model.Action, world: World, arguments: dict[str, Any]) -> Any:
    is_ok, reply = simulate(action, arguments, world)
    if not is_ok:
        raise _Refused(reply)
    return json.loads(wire.encode(reply))  # A copy, as the reply shares parts with the tables.


class Worker:
    def __init__(self, seconds: float, confined: bool) -> None:
        self._seconds = seconds
        self._modules: dict[str, types.ModuleType] = {}
        self._tools: dict[str, Any] = {}
        self._worlds: dict[int, World] = {}
        self._shared: dict[int, dict[str, Any]] = {}
        self._timed = False
        # Process 1 gets only the signals that it handles, so a confined worker handles none.
        self._alarm = 0.0 if confined else seconds
        if not confined:
            signal.signal(signal.SIGALRM, self._time_up)

    def add_pack(self, name: str, filename: str, source: str) -> None:
        module = types.ModuleType(f"toolgym_pack_{len(self._modules)}")
        sys.modules[module.__name__] = self._modules[name] = module
        exec(compile(source, filename, "exec"), module.__dict__)

    def handle(self, message: dict[str, Any]) -> Iterator[str]:
        """Yields each call's reply as soon as it has run, so that the host can time each call."""
        for tool, binding in message.get("tools", {}).items():
            action = binding.get("action")
            self._tools[tool] = {**binding, "action": action and model.decode(action)}
        for slot, seed, tables in message.get("worlds", ()):
            if seed is None:
                self._worlds[slot].load(tables)
            else:
                rows = {name: self._rows(table) for name, table in tables.items()}
                self._worlds[slot] = World(rows, seed)
        for call in message.get("calls", ()):
            yield self._call(*call)

    def _rows(self, table: Any) -> Any:
        """`table` is the rows, or a shared table's id, followed by its rows the first time."""
        if isinstance(table, dict):
            return table
        if table[1:]:
            self._shared[table[0]] = table[1]
        # Sharing is safe because the simulator never edits a record in place.
        return Overlay(self._shared[table[0]])

    def _call(self, slot: int, tool: str, arguments: dict[str, Any], now: int) -> str:
        """One result as JSON: status, reply, changes, and the traceback if the handler crashed."""
        world, binding = self._worlds[slot], self._tools[tool]
        world.begin(now)
        status, trace = "error", None
        try:
            ok, reply = self._run(binding, arguments, world)
            if ok:
                text = wire.encode(["ok", reply, world.commit(), None])
                if len(text) <= wire.MAX_REPLY_BYTES:
                    return text
                reply = {"error": "The reply or the change is too large. Ask for less."}
        except ToolError as error:
            reply = {"error": str(error)[:2000]}
        except TimeUp:
            status, reply = "timeout", {"error": f"The call took over {self._seconds:g} seconds."}
        except MemoryError:
            status, reply = wire.OUT_OF_MEMORY, None
        except (Exception, SystemExit) as error:
            trace = traceback.format_exc()[-4000:]
            reply = {"error": f"The tool failed: {type(error).__name__}: {str(error)[:500]}"}
        world.roll_back()
        return wire.encode([status, reply, [], trace])

    def _run(self, binding: dict[str, Any], arguments: dict[str, Any], world: World) -> Any:
        """Whether the call succeeded, and its reply."""
        self._timed = True
        signal.setitimer(signal.ITIMER_REAL, self._alarm)
        try:
            if "handler" not in binding:
                return simulate(binding["action"], arguments, world)
            world.simulator = binding["action"] and partial(_hand_on, binding["action"], world)
            handler = getattr(self._modules[binding["pack"]], binding["handler"])
            return True, handler({**arguments, **binding["pinned"]}, world)
        except _Refused as refused:
            return False, refused.reply
        finally:
            self._timed = False
            signal.setitimer(signal.ITIMER_REAL, 0)

    def _time_up(self, *_: Any) -> None:
        if self._timed:
            raise TimeUp


def main(settings: dict[str, Any]) -> None:
    """Serves until the host closes standard input, even if messages go over a socket."""
    stdin, stdout = os.dup(0), os.dup(1)
    # A handler that prints or reads must not disturb the stream.
    devnull = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(devnull, descriptor)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_exit_on_hang_up, args=(stdin,), daemon=True).start()

    worker = Worker(settings["seconds"], settings["confined"])
    connection = _connect(settings["socket"])
    hello: dict[str, Any] = {"socket": connection is not None}
    if settings["confined"]:
        from toolgym.runtime import programs

        try:
            programs.confine(settings)
        except (ImportError, OSError, RuntimeError) as error:
            hello["unconfined"] = str(error)
    for name, (filename, source) in settings["packs"].items():
        try:
            worker.add_pack(name, filename, source)
        except BaseException as error:
            lines = re.findall(rf'"{re.escape(filename)}", line (\d+)', traceback.format_exc())
            hello["error"] = f"{filename}:{(lines or [1])[-1]}: {type(error).__name__}: {error}"
    _send(stdout, wire.pack(hello))
    if connection is not None:
        stdin = stdout = connection.detach()

    for message in _messages(stdin, settings.get("spins", True)):
        for reply in worker.handle(message):
            _send(stdout, wire.frame(reply))
    _exit()


def _messages(descriptor: int, spins: bool) -> Iterator[Any]:
    buffer, start = bytearray(), wire.HEADER.size
    spinner = Spinner(descriptor)
    while True:
        while len(buffer) < start or len(buffer) < start + wire.HEADER.unpack_from(buffer)[0]:
            if spins:
                spinner.spin()
            chunk = os.read(descriptor, 1 << 16)
            if not chunk:
                return
            buffer += chunk
        end = start + wire.HEADER.unpack_from(buffer)[0]
        yield _decode(buffer[start:end].decode())[0]
        del buffer[:end]


def _connect(path: str | None) -> socket.socket | None:
    if path is None:
        return None
    connection = socket.socket(socket.AF_UNIX)
    try:
        connection.connect(path)
    except OSError:
        connection.close()
        return None
    return connection


def _send(descriptor: int, data: bytes) -> None:
    view = memoryview(data)
    while view:
        view = view[os.write(descriptor, view) :]


def _exit_on_hang_up(descriptor: int) -> None:
    """Ends the worker even while a handler is stuck, so that a killed trainer leaves nothing."""
    if sys.platform == "linux":
        watch = select.poll()
        watch.register(descriptor, select.POLLHUP | select.POLLRDHUP)
        watch.poll()
    else:
        # macOS's poll can miss a hang-up. There the host is the parent, so watch for its exit.
        host = os.getppid()
        while os.getppid() == host != 1:
            time.sleep(0.2)
    _exit()


def _exit() -> None:
    """Exits, and kills the worker's process group. In a container, all end with process 1."""
    if os.getpgrp() == os.getpid() != 1:
        os.killpg(0, signal.SIGKILL)
    os._exit(0)

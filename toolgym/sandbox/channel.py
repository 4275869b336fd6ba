"""The stream to one worker. Every wait has a deadline and every message a size cap."""

import contextlib
import os
import socket
import struct
import time
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from pydantic_core import to_json

from toolgym import runtime
from toolgym._io import jsontext
from toolgym.runtime import wire
from toolgym.runtime.spinning import Spinner
from toolgym.types import Json

_SIMULATOR = (
    "__init__ model refusals expressions store writing queries listing patching replies calls"
)
# Each comes after those that it imports.
_MODULES = ("world", "records", *(f"simulator/{n}" for n in _SIMULATOR.split()), "overlay", "wire")
_LAST_MODULES = ("spinning", "__init__", "worker")
_CONFINED_MODULES = ("workspace", "programs")
_ATTACH_HEADER = struct.Struct(">BxxxI")
_CHUNK = 1 << 16

# Reads the runtime's sources from standard input, so that an image needs nothing but Python.
BOOTSTRAP = """
import json, os, sys, types
if sys.version_info < (3, 9):
    sys.exit("toolgym needs Python 3.9 or later in the sandbox")
def read(n):
    data = bytearray()
    while len(data) < n:
        data += os.read(0, n - len(data)) or sys.exit()
    return data
start = json.loads(read(int.from_bytes(read(4), "big")))
for name in ("toolgym", "toolgym.runtime", *start["modules"]):
    sys.modules.setdefault(name, types.ModuleType(name)).__path__ = []
for name, source in start["modules"].items():
    exec(compile(source, name, "exec"), vars(sys.modules[name]))
    parent, _, child = name.rpartition(".")
    setattr(sys.modules[parent], child, sys.modules[name])
sys.modules["toolgym.runtime.worker"].main(start)
"""


def runtime_source(name: str) -> str:
    return (Path(runtime.__file__).parent / f"{name}.py").read_text("utf-8")


class WorkerLost(Exception):
    """The worker died, timed out, or sent a malformed message.

    It `is_blameless` if no call can have been the cause.
    """

    def __init__(self, reason: str, timed_out: bool = False, is_blameless: bool = False) -> None:
        super().__init__(reason)
        self.timed_out, self.is_blameless = timed_out, is_blameless


class Link(Protocol):
    """A `Channel`, here or on another machine."""

    def send(self, message: Json, seconds: float) -> None: ...
    def receive(self, seconds: float) -> Json: ...
    def close(self) -> None: ...


class Stream(Protocol):
    def sendall(self, data: bytes, /) -> None: ...
    def recv(self, size: int, /) -> bytes: ...
    def settimeout(self, seconds: float, /) -> None: ...
    def close(self) -> None: ...


class Attached:
    """Docker's attach stream, which frames standard output and error together."""

    def __init__(self, raw: Stream) -> None:
        self.errors = b""
        self.sendall, self.settimeout, self.close = raw.sendall, raw.settimeout, raw.close
        self._raw, self._buffer = raw, bytearray()

    def recv(self, size: int, /) -> bytes:
        buffer, start = self._buffer, _ATTACH_HEADER.size
        while True:
            if len(buffer) >= start:
                source, length = _ATTACH_HEADER.unpack_from(buffer)
                if len(buffer) >= start + length:
                    data = bytes(buffer[start : start + length])
                    del buffer[: start + length]
                    if source == 1 and data:
                        return data
                    self.errors = (self.errors + data)[-2000:]
                    continue
            if not (chunk := self._raw.recv(size)):
                return b""
            buffer += chunk


class Channel:
    """Messages to and from a worker. Closing it ends the worker, and `stop` makes sure of that."""

    def __init__(self, stream: Stream, stop: Callable[[], None]) -> None:
        self._streams = [stream]
        self._stream, self._stop = stream, stop
        self._buffer = bytearray()
        self._timeout = 0.0
        self._spinner = _spinner_for(stream)
        _open.add(self)

    def switch(self, stream: Stream) -> None:
        """Switches to `stream`. The first stays open, as closing it would end the worker."""
        self._streams.append(stream)
        self._stream, self._timeout, self._spinner = stream, 0.0, _spinner_for(stream)

    def greet(self, settings: dict[str, Json], seconds: float) -> Json:
        """Sends the runtime in, and returns the worker's first message."""
        names = (*_MODULES, *_LAST_MODULES, *(_CONFINED_MODULES if settings["confined"] else ()))
        modules = {
            f"toolgym.runtime.{n}".replace("/", ".").removesuffix(".__init__"): runtime_source(n)
            for n in names
        }
        self.send({**settings, "modules": modules}, seconds)
        return self.receive(seconds)

    def send(self, message: Json, seconds: float) -> None:
        try:
            self._set_timeout(seconds)
            self._stream.sendall(_packed(message))
        except OSError as error:
            raise WorkerLost(f"its stream failed ({error})") from error

    def receive(self, seconds: float) -> Json:
        buffer, start = self._buffer, wire.HEADER.size
        deadline = time.monotonic() + seconds
        try:
            self._set_timeout(seconds)
            while len(buffer) < start or len(buffer) < (end := start + self._length()):
                if not (chunk := self._read()):
                    raise WorkerLost("it exited")
                buffer += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
            text = buffer[start:end].decode("ascii")
            del buffer[:end]
            return jsontext.loads_prefix(text)[0]
        except TimeoutError:
            raise WorkerLost(f"it gave no answer in {seconds:g} s", timed_out=True) from None
        except (OSError, ValueError, RecursionError) as error:
            raise WorkerLost(f"its reply could not be read ({error})") from error

    def close(self) -> None:
        if self._streams:
            self._let_go()
            self._stop()

    def _read(self) -> bytes:
        if self._spinner and self._spinner.spin():
            # A socket with a time-out would poll once more before it read.
            return os.read(self._spinner.descriptor, _CHUNK)
        return self._stream.recv(_CHUNK)

    def _length(self) -> int:
        length: int = wire.HEADER.unpack_from(self._buffer)[0]
        if length > wire.MAX_MESSAGE_BYTES:
            raise ValueError("it is too large")
        return length

    def _set_timeout(self, seconds: float) -> None:
        if seconds != self._timeout:  # Setting it is a system call.
            self._stream.settimeout(seconds)
            self._timeout = seconds

    def _let_go(self) -> None:
        self._spinner = None  # Its descriptor's number may be given to another file.
        while self._streams:
            with contextlib.suppress(OSError):
                self._streams.pop().close()


def _packed(message: Json) -> bytes:
    """pydantic's encoder is much faster, but fails on lone surrogates and accepts NaN."""
    try:
        data = to_json(message)
    except ValueError:
        return wire.pack(message)
    is_doubtful = b"NaN" in data or b"Infinity" in data
    return wire.pack(message) if is_doubtful else wire.HEADER.pack(len(data)) + data


def _spinner_for(stream: Stream) -> Spinner | None:
    """Busy-polling pays only on a direct socket."""
    return Spinner(stream.fileno()) if type(stream) is socket.socket else None


_open: "weakref.WeakSet[Channel]" = weakref.WeakSet()


def _let_go_in_child(*_: Any) -> None:
    """A forked child that kept the stream open would keep the sandbox alive after its parent."""
    for channel in list(_open):
        channel._let_go()


os.register_at_fork(after_in_child=_let_go_in_child)

"""Messages between host and worker: a four-byte length, then that much JSON."""

from __future__ import annotations

import json
import os
import select
import struct
import time
from typing import Any

HEADER = struct.Struct(">I")
MAX_MESSAGE_BYTES = 256 << 20
MAX_REPLY_BYTES = 4 << 20
"""The most that one call's reply and changes may come to."""

encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode


def frame(text: str) -> bytes:
    return HEADER.pack(len(text)) + text.encode("ascii")


def pack(message: Any) -> bytes:
    return frame(encode(message))


class Spinner:
    """Stays awake for a moment before a blocking read, as waking a process costs more than a call.

    It gives way to any process with work to do, and stops spinning while waits are long.
    """

    def __init__(self, descriptor: int, seconds: float) -> None:
        self.descriptor, self._poll = descriptor, select.poll()
        self._poll.register(descriptor, select.POLLIN)
        self._seconds = seconds
        self._began, self._was_short = 0.0, True

    def before_read(self) -> bool:
        """Whether there is something to read already."""
        self._began = time.perf_counter()
        until = self._began + self._seconds
        while self._was_short and time.perf_counter() < until:
            if self._poll.poll(0):
                return True
            os.sched_yield()
        return False

    def after_read(self) -> None:
        self._was_short = time.perf_counter() - self._began < 2 * self._seconds

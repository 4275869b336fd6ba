"""Staying awake for a moment before a blocking read, as waking a core costs more than a call."""

from __future__ import annotations

import os
import resource
import select
from time import perf_counter

_LONG_WAITS = 4
"""In a row, before it stops. One proves little: a busy hypervisor is slow to wake an idle core."""
_BRIEF_SECONDS = 0.001
"""A daemon that borrows the core for less is no rival."""
_LONGEST_REST = 255
_OWN_USAGE = getattr(resource, "RUSAGE_THREAD", resource.RUSAGE_SELF)


class Spinner:
    """Spins while waits are short, and nothing else wants its core.

    Yielding does not keep it out of the way of another cgroup's threads, such as a policy's. So
    after losing its core it rests, for twice as many reads each time.
    """

    def __init__(self, descriptor: int, seconds: float) -> None:
        self.descriptor, self._poll = descriptor, select.poll()
        self._poll.register(descriptor, select.POLLIN)
        self._seconds, self._began = seconds, 0.0
        self._long_waits = self._next_rest = self._rest = 0

    def before_read(self) -> bool:
        """Whether there is something to read already."""
        self._began = perf_counter()
        if self._rest:
            self._rest -= 1
            return False
        return self._long_waits < _LONG_WAITS and self._spin()

    def after_read(self) -> None:
        was_short = perf_counter() - self._began < 2 * self._seconds
        self._long_waits = 0 if was_short else self._long_waits + 1

    def _spin(self) -> bool:
        now, displaced = self._began, _times_displaced()
        while not (is_ready := bool(self._poll.poll(0))) and now < self._began + self._seconds:
            os.sched_yield()
            before, now = now, perf_counter()
            # A gap alone may be the hypervisor's.
            if now - before > _BRIEF_SECONDS and _times_displaced() > displaced:
                self._rest = self._next_rest
                self._next_rest = min(2 * self._next_rest + 1, _LONGEST_REST)
                return False
        self._next_rest //= 2
        return is_ready


def _times_displaced() -> int:
    return resource.getrusage(_OWN_USAGE).ru_nivcsw

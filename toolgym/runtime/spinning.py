"""Busy-polls briefly before a blocking read, which saves the time that waking a core takes."""

from __future__ import annotations

import os
import select
from time import perf_counter

SPIN_SECONDS = 0.001
"""It spans a step or a reset. Polling for longer takes the core from the user's policy."""


class Spinner:
    def __init__(self, descriptor: int) -> None:
        self.descriptor, self._poll = descriptor, select.poll()
        self._poll.register(descriptor, select.POLLIN)

    def spin(self) -> bool:
        """Polls for up to `SPIN_SECONDS`, and returns whether there is something to read."""
        deadline = perf_counter() + SPIN_SECONDS
        while not self._poll.poll(0):
            if perf_counter() > deadline:
                return False
            os.sched_yield()
        return True

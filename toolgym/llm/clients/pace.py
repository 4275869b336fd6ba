"""Spaces requests out, so that they keep within a server's rate limits."""

import threading
import time


class Pace:
    """Each request books the time that it uses up of the tighter limit. There are no bursts."""

    def __init__(self, requests_per_minute: float | None, tokens_per_minute: float | None) -> None:
        self._a_request = 60 / requests_per_minute if requests_per_minute else 0.0
        self._a_token = 60 / tokens_per_minute if tokens_per_minute else 0.0
        self._lock, self._free_at = threading.Lock(), 0.0

    def book(self, tokens: int) -> float:
        """The seconds to wait before a request of about this many tokens."""
        with self._lock:
            now = time.monotonic()
            start = max(now, self._free_at)
            self._free_at = start + self._share(tokens)
        return start - now

    def correct(self, booked: int, used: int) -> None:
        with self._lock:
            self._free_at += self._share(used) - self._share(booked)

    def _share(self, tokens: int) -> float:
        return max(self._a_request, tokens * self._a_token)

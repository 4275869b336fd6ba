"""Spaces requests out, so that they keep within a server's rate limits."""

import threading
import time


class RateLimiter:
    """Each request books the time that it uses of the tighter limit, so there are no bursts."""

    def __init__(self, requests_per_minute: float | None, tokens_per_minute: float | None) -> None:
        self._seconds_per_request = 60 / requests_per_minute if requests_per_minute else 0.0
        self._seconds_per_token = 60 / tokens_per_minute if tokens_per_minute else 0.0
        self._lock, self._free_at = threading.Lock(), 0.0

    def book(self, tokens: int) -> float:
        """Books a request of about this many tokens, and returns the seconds to wait for it."""
        with self._lock:
            now = time.monotonic()
            start = max(now, self._free_at)
            self._free_at = start + self._duration(tokens)
        return start - now

    def correct(self, booked: int, used: int) -> None:
        """Adjusts a booking once the request's true number of tokens is known."""
        with self._lock:
            self._free_at += self._duration(used) - self._duration(booked)

    def _duration(self, tokens: int) -> float:
        return max(self._seconds_per_request, tokens * self._seconds_per_token)

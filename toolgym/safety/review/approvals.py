"""Versions of people's rulings, so that an episode can be replayed with the rulings that it had."""

import hashlib
from pathlib import Path

from toolgym.errors import ToolgymError
from toolgym.safety.review.queue import LoggedRuling, ReviewQueue

NO_RULINGS = "0"


class Approvals:
    """A version is the log's length and a hash of its lines."""

    def __init__(self, path: str | Path) -> None:
        self._queue = ReviewQueue(path)
        self._by_call: dict[str, list[LoggedRuling]] = {}
        self._version, self._last = NO_RULINGS, 0
        self._numbers = {NO_RULINGS: 0}

    def present_version(self) -> str:
        for logged in self._queue.log(self._last):
            self._by_call.setdefault(logged.id, []).append(logged)
            text = f"{self._version} {logged.id} {logged.ruling}"
            self._version = f"{logged.number}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"
            self._last = self._numbers[self._version] = logged.number
        return self._version

    def require(self, version: str) -> None:
        if version not in self._numbers:
            self.present_version()
        if version not in self._numbers:
            raise ToolgymError(
                f"{self._queue.store.path}: lacks the rulings that the episode was played with "
                f"({version}). Make the env with the same `reviews`."
            )

    def on(self, call: str, version: str) -> LoggedRuling | None:
        self.require(version)
        last = self._numbers[version]
        earlier = (
            logged for logged in reversed(self._by_call.get(call, ())) if logged.number <= last
        )
        return next(earlier, None)

    def close(self) -> None:
        self._queue.close()

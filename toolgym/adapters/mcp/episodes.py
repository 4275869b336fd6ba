"""Which episode a call belongs to: the one that its handle names, or that its session was shown."""

import math
import secrets
import threading
import time
from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from toolgym.adapters.sessions import Session, Sessions
from toolgym.env.spaces import StepReturn
from toolgym.env.state import EpisodeState
from toolgym.errors import ToolgymError

_MIN_KEPT = 1024


@dataclass(eq=False)
class Entry:
    """An episode takes a slot at its first step, so a task that is only read holds up nobody."""

    state: EpisodeState
    player: Session
    handle: str = field(default_factory=lambda: f"ep-{secrets.token_hex(8)}")
    used_at: float = field(default_factory=time.monotonic)
    is_shown: bool = False
    is_dropped: bool = False
    last_session: str | None = None
    had_handle: bool = False
    """Whether its last call had the handle. If not, its client would not know how to come back."""
    is_deserted: bool = False
    """The session that was shown it and played it has closed, so it may give up its slot."""

    @property
    def is_open(self) -> bool:
        return self.is_shown and not self.is_dropped and self.state.end is None


class Episodes:
    """For any number of threads. A `session` is any name for a client's run of calls."""

    def __init__(self, sessions: Sessions, max_episodes: int) -> None:
        self._sessions, self._max_episodes = sessions, max_episodes
        self._lock = threading.RLock()
        self._by_handle, self._by_session = dict[str, Entry](), dict[str, Entry]()

    def find(self, session: str | None, handle: str | None = None) -> Entry | None:
        """Only an episode whose task has been shown."""
        entry = self._by_handle.get(handle) if handle else self._by_session.get(session or "")
        return entry if entry and entry.is_shown else None

    def upcoming(self, session: str | None) -> Entry:
        """The session's open episode, or the one that it will be shown next."""
        self._forget_oldest()
        with self._lock:
            return self._upcoming(session)

    def show(self, session: str | None, handle: str | None) -> Entry:
        """The episode whose task the caller is about to be given."""
        self._forget_oldest()
        with self._lock:
            entry = self.find(None, handle)
            if entry is None or not entry.is_open:
                entry = self._upcoming(session)
            elif session:
                self._by_session[session] = entry
            entry.is_shown, entry.is_deserted, entry.used_at = True, False, time.monotonic()
            return entry

    def step(
        self, entry: Entry, action: Any, session: str | None, has_handle: bool
    ) -> StepReturn | None:
        """None if the episode is over."""
        with entry.player.lock:  # A client may make several calls at once.
            if not entry.is_open:
                return None
            entry.last_session, entry.had_handle, entry.is_deserted = session, has_handle, False
            entry.used_at = math.inf
            try:
                if not entry.player.is_playing:
                    self._admit(entry)
                return entry.player.step(action)
            finally:
                entry.used_at = time.monotonic()

    def close_session(self, session: str) -> None:
        """An episode that was only shown in it stays, for a client with a session for each call."""
        with self._lock:
            entry = self._by_session.pop(session, None)
        if entry:
            entry.is_deserted = entry.last_session == session
            if not entry.is_shown or (entry.is_deserted and not entry.had_handle):
                self._drop(entry)

    def expire(self, idle_seconds: float, connected: Container[str]) -> None:
        """Ends silent episodes, but for those of `connected` sessions, which end with them."""
        with self._lock:
            held = {entry for name, entry in self._by_session.items() if name in connected}
            entries = [entry for entry in self._by_handle.values() if entry not in held]
        for entry in entries:
            if time.monotonic() - entry.used_at > idle_seconds:
                self._drop(entry)
        with self._lock:
            self._by_session = {
                name: entry
                for name, entry in self._by_session.items()
                if name in connected or not entry.is_dropped
            }

    def _upcoming(self, session: str | None) -> Entry:
        entry = self._by_session.get(session or "")
        if entry is None or entry.is_dropped or entry.state.end:
            entry = Entry(self._sessions.draw(), Session(self._sessions))
            self._by_handle[entry.handle] = entry
            if session:
                self._by_session[session] = entry
        entry.used_at = time.monotonic()
        return entry

    def _admit(self, entry: Entry) -> None:
        while True:
            try:
                return entry.player.play(entry.state, self._max_episodes)
            except ToolgymError:
                with self._lock:
                    playing = [e for e in self._by_handle.values() if e.player.is_playing]
                if not (deserted := [other for other in playing if other.is_deserted]):
                    raise
                self._drop(min(deserted, key=lambda other: other.used_at))

    def _forget_oldest(self) -> None:
        """Bounds the memory of episodes without a slot. Those that are over go first."""
        with self._lock:
            if len(self._by_handle) < max(_MIN_KEPT, 4 * self._max_episodes):
                return
            spare = [entry for entry in self._by_handle.values() if not entry.player.is_playing]
        self._drop(min(spare, key=lambda entry: (entry.state.end is None, entry.used_at)))

    def _drop(self, entry: Entry) -> None:
        with entry.player.lock:
            entry.is_dropped, was_dropped = True, entry.is_dropped
            entry.player.leave()
        with self._lock:
            self._by_handle.pop(entry.handle, None)
            if not (entry.is_shown or was_dropped):
                self._sessions.put_back(entry.state)

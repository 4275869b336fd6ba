"""Finds the episode that a call belongs to, by its handle or by its MCP session."""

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
class ServedEpisode:
    """An episode takes a slot only at its first step, so merely reading a task blocks nobody."""

    state: EpisodeState
    player: Session
    handle: str = field(default_factory=lambda: f"ep-{secrets.token_hex(8)}")
    used_at: float = field(default_factory=time.monotonic)
    is_shown: bool = False
    is_dropped: bool = False
    last_session: str | None = None
    had_handle: bool = False
    """Whether its last call passed the handle. If not, its client cannot come back to it."""
    is_deserted: bool = False
    """Whether the session that played it has closed, so that its slot may be reclaimed."""

    @property
    def is_open(self) -> bool:
        return self.is_shown and not self.is_dropped and self.state.end is None


class Episodes:
    """A thread-safe registry of episodes. A `session` is any name for one client's calls."""

    def __init__(self, sessions: Sessions, max_episodes: int) -> None:
        self._sessions, self._max_episodes = sessions, max_episodes
        self._lock = threading.RLock()
        self._by_handle, self._by_session = dict[str, ServedEpisode](), dict[str, ServedEpisode]()

    def find(self, session: str | None, handle: str | None = None) -> ServedEpisode | None:
        """Finds an episode whose task has been shown, by its handle or else by its session."""
        entry = self._by_handle.get(handle) if handle else self._by_session.get(session or "")
        return entry if entry and entry.is_shown else None

    def upcoming(self, session: str | None) -> ServedEpisode:
        """The session's open episode, or the one that it will be shown next."""
        self._forget_oldest()
        with self._lock:
            return self._upcoming(session)

    def show(self, session: str | None, handle: str | None) -> ServedEpisode:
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
        self, entry: ServedEpisode, action: Any, session: str | None, has_handle: bool
    ) -> StepReturn | None:
        """Steps the episode, or returns None if it is over."""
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
        """Ends a session.

        An episode that it only read is kept, as some clients open a session for each call.
        """
        with self._lock:
            entry = self._by_session.pop(session, None)
        if entry:
            entry.is_deserted = entry.last_session == session
            if not entry.is_shown or (entry.is_deserted and not entry.had_handle):
                self._drop(entry)

    def expire(self, idle_seconds: float, connected: Container[str]) -> None:
        """Drops idle episodes, except those of `connected` sessions, which end on closing."""
        with self._lock:
            in_use = {entry for name, entry in self._by_session.items() if name in connected}
            entries = [entry for entry in self._by_handle.values() if entry not in in_use]
        for entry in entries:
            if time.monotonic() - entry.used_at > idle_seconds:
                self._drop(entry)
        with self._lock:
            self._by_session = {
                name: entry
                for name, entry in self._by_session.items()
                if name in connected or not entry.is_dropped
            }

    def _upcoming(self, session: str | None) -> ServedEpisode:
        entry = self._by_session.get(session or "")
        if entry is None or entry.is_dropped or entry.state.end:
            entry = ServedEpisode(self._sessions.draw(), Session(self._sessions))
            self._by_handle[entry.handle] = entry
            if session:
                self._by_session[session] = entry
        entry.used_at = time.monotonic()
        return entry

    def _admit(self, entry: ServedEpisode) -> None:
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
            without_slot = [
                entry for entry in self._by_handle.values() if not entry.player.is_playing
            ]
        self._drop(min(without_slot, key=lambda entry: (entry.state.end is None, entry.used_at)))

    def _drop(self, entry: ServedEpisode) -> None:
        with entry.player.lock:
            entry.is_dropped, was_dropped = True, entry.is_dropped
            entry.player.leave()
        with self._lock:
            self._by_handle.pop(entry.handle, None)
            if not (entry.is_shown or was_dropped):
                self._sessions.put_back(entry.state)

"""Many callers' episodes on one engine and one sandbox, from any number of threads."""

import heapq
import math
import threading
from dataclasses import dataclass
from itertools import count
from typing import Any, Self

from toolgym.env.engine import Engine
from toolgym.env.settings import Settings
from toolgym.env.spaces import Observation, StepReturn
from toolgym.env.state import EpisodeState
from toolgym.errors import ToolgymError
from toolgym.types import Episode, Tool


def check_seed(seed: object) -> None:
    if seed is not None and (type(seed) is not int or not 0 <= seed < 1 << 63):
        raise ToolgymError(f"A seed is a whole number from 0, but got {seed!r:.40}.")


@dataclass(slots=True)
class _Pending:
    step: tuple[int, EpisodeState, Any]
    outcome: StepReturn | BaseException | None = None


class Sessions:
    """Steps that arrive while a batch is running make up the next one.

    An episode that is reset without a seed gets the next from `first_seed` on.
    """

    def __init__(self, first_seed: int = 0, **arguments: Any) -> None:
        self.engine = Engine(Settings.of(arguments))
        self.tools: list[Tool] = self.engine.toolbox.tools
        self._lock, self._pending = threading.RLock(), list[_Pending]()
        self._seeds, self._free, self._states = (
            count(first_seed),
            list[int](),
            dict[int, EpisodeState](),
        )
        self._unused = list[int]()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self.engine.close(self._states.values())

    def begin(self, seed: int | None) -> tuple[int, EpisodeState]:
        """An episode and its slot, which is the caller's until `release`."""
        with self._lock:
            state = self.draw(seed)
            try:
                return self.admit(state), state
            except ToolgymError:
                if seed is None:
                    self.put_back(state)
                raise

    def draw(self, seed: int | None = None) -> EpisodeState:
        """An episode that holds no slot, so it can be shown but not yet played."""
        check_seed(seed)
        with self._lock:
            if seed is None:
                seed = heapq.heappop(self._unused) if self._unused else next(self._seeds)
            return self.engine.begin(seed)

    def put_back(self, state: EpisodeState) -> None:
        """Nobody saw this episode, which was drawn without a seed, so its seed is drawn again."""
        with self._lock:
            heapq.heappush(self._unused, state.spec.seed)

    def admit(self, state: EpisodeState, max_episodes: float = math.inf) -> int:
        """A slot for a drawn episode."""
        with self._lock:
            if len(self._states) >= max_episodes:
                raise ToolgymError(
                    f"The server is playing its limit of {max_episodes} episodes. "
                    "Try again later, or raise --max-sessions."
                )
            slot = self._free[0] if self._free else len(self._states)
            self.engine.executor.require_room(state.spec.pack, slot)
            if self._free:
                heapq.heappop(self._free)
            self._states[slot] = state
            return slot

    def release(self, slot: int, is_lost: bool = False) -> None:
        """With `is_lost`, an episode that has not ended counts against the curriculum."""
        with self._lock:
            state = self._states.pop(slot)
            heapq.heappush(self._free, slot)
            try:
                if is_lost and state.end is None and self.engine.curriculum:
                    self.engine.curriculum.observe(self.engine.episode(state))
            finally:
                self.engine.abandon(state)

    def step(self, slot: int, state: EpisodeState, action: Any) -> StepReturn:
        self._pending.append(own := _Pending((slot, state, action)))
        with self._lock:
            if own.outcome is None:
                self._run([self._pending.pop() for _ in range(len(self._pending))])
        assert own.outcome is not None
        if isinstance(own.outcome, BaseException):
            raise own.outcome
        return own.outcome

    def _run(self, batch: list[_Pending]) -> None:
        taken = sum(len(own.step[1].steps) for own in batch)
        try:
            outcomes = self.engine.step([own.step for own in batch])
        except BaseException as error:
            # If no step was taken, the failure of one's customer or server is not the others'.
            is_undone = taken == sum(len(own.step[1].steps) for own in batch)
            for own in batch:
                if isinstance(error, ToolgymError) and is_undone and batch[1:]:
                    self._run([own])
                else:
                    own.outcome = error
        else:
            for own, outcome in zip(batch, outcomes, strict=True):
                own.outcome = outcome


class Session:
    """One caller's episodes, one after another. It holds a slot only while one is going on."""

    def __init__(self, sessions: Sessions) -> None:
        self._sessions, self.lock = sessions, threading.RLock()
        self._slot: int | None = None
        self.state: EpisodeState | None = None

    def reset(self, seed: int | None = None) -> Observation:
        check_seed(seed)  # A refused reset leaves the present episode as it is.
        with self.lock:
            self.leave()
            self._slot, self.state = self._sessions.begin(seed)
            return self._sessions.engine.observe(self.state)

    def play(self, state: EpisodeState, max_episodes: float = math.inf) -> None:
        """Like `reset`, for an episode from `Sessions.draw`."""
        with self.lock:
            self.leave()
            self._slot, self.state = self._sessions.admit(state, max_episodes), state

    def step(self, action: Any) -> StepReturn:
        with self.lock:
            if self._slot is None or self.state is None:
                raise ToolgymError("No episode is going on. Reset first.")
            try:
                return self._sessions.step(self._slot, self.state, action)
            finally:
                if self.state.end:
                    self.leave()

    def leave(self, is_lost: bool = False) -> None:
        with self.lock:
            slot, self._slot = self._slot, None
            if slot is not None:
                self._sessions.release(slot, is_lost)

    @property
    def is_playing(self) -> bool:
        return self._slot is not None

    @property
    def forfeit(self) -> float:
        """What an unfinished episode would lose by running out of steps here."""
        if self.state is None or self.state.end:
            return 0.0
        return sum(self._sessions.engine.forfeit(self.state).values())

    @property
    def offered(self) -> list[Tool]:
        return [self._sessions.tools[n] for n in sorted(self.state.offered if self.state else ())]

    @property
    def episode(self) -> Episode:
        if self.state is None:
            raise ToolgymError("There is no episode yet. Reset first.")
        return self._sessions.engine.episode(self.state)

"""Many callers' episodes on one engine and one sandbox, from any number of threads."""

import heapq
import math
import threading
from dataclasses import dataclass
from itertools import count
from typing import Any, Self

from toolgym.adapters.dialogue import Dialogue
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
    """Batches callers' steps: those that arrive while a batch is running form the next one.

    An episode that is reset without a seed gets the next unused seed from `first_seed`.
    """

    def __init__(self, first_seed: int = 0, **arguments: Any) -> None:
        self.engine = Engine(Settings.of(arguments))
        self.tools: list[Tool] = self.engine.toolbox.tools
        self._lock, self._pending = threading.RLock(), list[_Pending]()
        self._seeds = count(first_seed)
        self._returned_seeds: list[int] = []
        self._free_slots: list[int] = []
        self._states: dict[int, EpisodeState] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self.engine.close(self._states.values())

    def begin(self, seed: int | None) -> tuple[int, EpisodeState]:
        """Returns a slot and a new episode. The slot is the caller's until `release`."""
        with self._lock:
            state = self.draw(seed)
            try:
                return self.admit(state), state
            except ToolgymError:
                if seed is None:
                    self.put_back(state)
                raise

    def draw(self, seed: int | None = None) -> EpisodeState:
        """Returns a new episode without a slot, which can be shown but not yet played."""
        check_seed(seed)
        with self._lock:
            if seed is None:
                seed = (
                    heapq.heappop(self._returned_seeds)
                    if self._returned_seeds
                    else next(self._seeds)
                )
            return self.engine.begin(seed)

    def put_back(self, state: EpisodeState) -> None:
        """Returns the seed of an episode that was drawn without one and never shown, for reuse."""
        with self._lock:
            heapq.heappush(self._returned_seeds, state.spec.seed)

    def admit(self, state: EpisodeState, max_episodes: float = math.inf) -> int:
        """Gives a drawn episode a slot, or raises if there is no room."""
        with self._lock:
            if len(self._states) >= max_episodes:
                raise ToolgymError(
                    f"The server is playing its limit of {max_episodes} episodes. "
                    "Try again later, or raise --max-sessions."
                )
            slot = self._free_slots[0] if self._free_slots else len(self._states)
            # A real server is always its task's only pack.
            self.engine.executor.require_room(state.spec.pack, slot)
            if self._free_slots:
                heapq.heappop(self._free_slots)
            self._states[slot] = state
            return slot

    def release(self, slot: int, is_lost: bool = False) -> None:
        """With `is_lost`, an episode that has not ended counts against the curriculum."""
        with self._lock:
            state = self._states.pop(slot)
            heapq.heappush(self._free_slots, slot)
            try:
                if is_lost and state.end is None and self.engine.curriculum:
                    self.engine.curriculum.observe(self.engine.episode(state))
            finally:
                self.engine.abandon(state)

    def step(self, slot: int, state: EpisodeState, action: Any) -> StepReturn:
        self._pending.append(pending := _Pending((slot, state, action)))
        with self._lock:
            if pending.outcome is None:
                self._run([self._pending.pop() for _ in range(len(self._pending))])
        assert pending.outcome is not None
        if isinstance(pending.outcome, BaseException):
            raise pending.outcome
        return pending.outcome

    def _run(self, batch: list[_Pending]) -> None:
        steps_before = sum(len(pending.step[1].steps) for pending in batch)
        try:
            outcomes = self.engine.step([pending.step for pending in batch])
        except BaseException as error:
            # If no step was taken, retry each alone, so that one failure does not affect the rest.
            took_no_step = steps_before == sum(len(pending.step[1].steps) for pending in batch)
            for pending in batch:
                if isinstance(error, ToolgymError) and took_no_step and batch[1:]:
                    self._run([pending])
                else:
                    pending.outcome = error
        else:
            for pending, outcome in zip(batch, outcomes, strict=True):
                pending.outcome = outcome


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

    def chat(self, seed: int, system: str | None = None) -> Dialogue:
        """Like `reset`, for an agent that reads messages."""
        observation, engine = self.reset(seed), self._sessions.engine
        assert self.state
        task, mask = observation["task"], observation["tool_mask"]
        return Dialogue(engine.view(self.state), task, mask, bool(self.state.task.customer), system)

    def run(self, dialogue: Dialogue) -> None:
        """Takes the actions of the dialogue's last reply."""
        while action := dialogue.action:
            observation, _, terminated, truncated, info = self.step(action)
            dialogue.observe(observation["result"], info["status"], terminated or truncated)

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
        """The reward that an unfinished episode would get for running out of steps now."""
        if self.state is None or self.state.end:
            return 0.0
        return sum(self._sessions.engine.forfeit(self.state).values())

    @property
    def offered(self) -> list[Tool]:
        return self._sessions.engine.offered_tools(self.state) if self.state else []

    @property
    def episode(self) -> Episode:
        if self.state is None:
            raise ToolgymError("There is no episode yet. Reset first.")
        return self._sessions.engine.episode(self.state)

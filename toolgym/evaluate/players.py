"""Plays an evaluation's episodes side by side, each as fast as its agent answers."""

from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ALL_COMPLETED, FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, replace
from typing import Any, Protocol

from toolgym.env.diagnosis import Diagnosis
from toolgym.env.spaces import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError
from toolgym.evaluate.scores import Policy, endings
from toolgym.evaluate.trials import Job, Trial
from toolgym.tasks.users.customers import CustomerError
from toolgym.types import Status

Trials = Generator[Trial, None, None]
_UNSCORED_IN_A_ROW = 16


class Player(Protocol):
    """`width` is how many envs it plays at once."""

    @property
    def width(self) -> int: ...

    def play(self, envs: ToolUseVectorEnv, jobs: Sequence[Job], prompt: str) -> Trials:
        """Yields each episode as it ends, in any order."""

    def close(self) -> None: ...


class Stopped(ToolgymError):
    """No more can be played for now. What has been is kept."""


class Unscored(Exception):
    """What failed was not the agent's skill, so the episode does not count."""


class Seat(Protocol):
    """An agent's side of one episode."""

    @property
    def action(self) -> Any:
        """None when the agent is to be asked."""

    def take(self, answer: Any) -> bool:
        """Returns whether the episode can go on. Raises `Unscored` or `Stopped`."""

    def hear(self, seen: Observation, status: Status, is_over: bool) -> None: ...

    def annotate(self, trial: Trial) -> Trial: ...


@dataclass(frozen=True, slots=True)
class Lockstep:
    """For a policy that acts on a whole batch of observations."""

    policy_for: Callable[[ToolUseVectorEnv], Policy]
    width: int = 32

    def play(self, envs: ToolUseVectorEnv, jobs: Sequence[Job], prompt: str) -> Trials:
        for place, slot in endings(envs, self.policy_for(envs), [job.seed for job in jobs]):
            yield Trial.of(envs, slot, jobs[place].number)

    def close(self) -> None:
        pass


def baseline(name: str, seed: int) -> Lockstep:
    def expert(envs: ToolUseVectorEnv) -> Policy:
        give_up = {"tool": "finish", "arguments": {"answer": ""}}
        return lambda _: [action or give_up for action in envs.expert_actions()]

    def random(envs: ToolUseVectorEnv) -> Policy:
        envs.action_space.seed(seed)
        return lambda observations: envs.action_space.sample(observations["tool_mask"])

    return Lockstep(expert if name == "expert" else random)


class Table:
    """Seats an agent at each env. With `in_batches`, all wait for the slowest answer."""

    def __init__(
        self,
        envs: ToolUseVectorEnv,
        seat: Callable[[Job, int, Observation], Seat],
        ask: Callable[[list[Any]], list[Future[Any]]],
        in_batches: bool = False,
    ) -> None:
        self._envs, self._seat, self._ask = envs, seat, ask
        self._until = ALL_COMPLETED if in_batches else FIRST_COMPLETED
        self._seats: dict[int, tuple[Job, Seat]] = {}
        self._asked: dict[int, Future[Any]] = {}

    def play(self, jobs: Sequence[Job]) -> Trials:
        waiting, unscored, stop = iter(jobs), 0, None
        while True:
            if not stop:
                self._fill(waiting)
            if not self._seats:
                break
            for outcome in self._round():
                if isinstance(outcome, Stopped):
                    stop = outcome
                    continue
                yield outcome
                unscored = 0 if outcome.unscored is None else unscored + 1
                if unscored == _UNSCORED_IN_A_ROW:
                    stop = Stopped(f"{unscored} episodes in a row failed: {outcome.unscored}")
        if stop:
            raise stop

    def _fill(self, waiting: Iterator[Job]) -> None:
        slots = range(self._envs.num_envs)
        fresh = dict(zip((n for n in slots if n not in self._seats), waiting, strict=False))
        if fresh:
            spare = next(iter(fresh.values()))
            seen, _ = self._envs.reset(
                seed=[fresh.get(slot, spare).seed for slot in slots],
                options={"reset_mask": [slot in fresh for slot in slots]},
            )
            for slot, job in fresh.items():
                self._seats[slot] = job, self._seat(job, slot, _one(seen, slot))

    def _round(self) -> Iterator[Trial | Stopped]:
        seats = {slot: seat for slot, (_, seat) in self._seats.items()}
        if due := [n for n in seats if n not in self._asked and seats[n].action is None]:
            self._asked |= zip(due, self._ask([seats[slot] for slot in due]), strict=True)
        if len(self._asked) == len(seats):
            wait(self._asked.values(), return_when=self._until)
        for slot in [slot for slot, answer in self._asked.items() if answer.done()]:
            try:
                if not seats[slot].take(self._asked.pop(slot).result()):
                    yield self._leave(slot)
            except Unscored as reason:
                yield self._leave(slot, str(reason))
            except Stopped as stop:
                del self._seats[slot]
                yield stop
        ready = [n for n in self._seats if n not in self._asked and seats[n].action is not None]
        yield from self._step(ready)

    def _step(self, ready: list[int]) -> Iterator[Trial]:
        if not ready:
            return
        given = {slot: self._seats[slot][1].action for slot in ready}
        slots = range(self._envs.num_envs)
        try:
            seen, _, terminated, truncated, info = self._envs.step(
                [given.get(slot) for slot in slots], [slot not in given for slot in slots]
            )
        except CustomerError as error:  # No call was run, so each can be tried alone.
            for slot in ready:
                yield from self._step([slot]) if ready[1:] else [self._leave(slot, str(error))]
            return
        for slot in ready:
            is_over = terminated[slot] or truncated[slot]
            self._seats[slot][1].hear(_one(seen, slot), info["status"][slot], is_over)
            if is_over:
                yield self._leave(slot)

    def _leave(self, slot: int, unscored: str | None = None) -> Trial:
        job, seat = self._seats.pop(slot)
        trial = seat.annotate(Trial.of(self._envs, slot, job.number))
        return (
            trial if unscored is None else replace(trial, diagnosis=Diagnosis(), unscored=unscored)
        )


def _one(batch: Observation, slot: int) -> Observation:
    own = {key: column[slot] for key, column in batch.items()}
    return own | {"steps_left": int(own["steps_left"])}

"""Plays an evaluation's episodes side by side, each as fast as its agent answers."""

from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ALL_COMPLETED, FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, replace
from typing import Any, Protocol

from toolgym.env.diagnosis import Diagnosis
from toolgym.env.spaces import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError
from toolgym.evaluate.scores import BatchPolicy, endings
from toolgym.evaluate.trials import EvalJob, Trial
from toolgym.tasks.users.customers import CustomerError
from toolgym.types import Status

Trials = Generator[Trial, None, None]
_MAX_UNSCORED_IN_A_ROW = 16


class EvalPlayer(Protocol):
    """`width` is how many envs it plays at once."""

    @property
    def width(self) -> int: ...

    def play(self, envs: ToolUseVectorEnv, jobs: Sequence[EvalJob], prompt: str) -> Trials:
        """Yields each episode as it ends, in any order."""

    def close(self) -> None: ...


class Stopped(ToolgymError):
    """No more episodes can be played for now. Those already played are kept."""


class Unscored(Exception):
    """The episode does not count, as something other than the agent's skill failed."""


class EpisodeAgent(Protocol):
    """An agent's side of one episode."""

    @property
    def action(self) -> Any:
        """The next action, or None if the agent must be asked for one."""

    def take(self, answer: Any) -> bool:
        """Returns whether the episode can go on. Raises `Unscored` or `Stopped`."""

    def observe(self, observation: Observation, status: Status, is_over: bool) -> None: ...

    def annotate(self, trial: Trial) -> Trial: ...


@dataclass(frozen=True, slots=True)
class Lockstep:
    """Plays a policy that acts on a whole batch of observations at once."""

    policy_for: Callable[[ToolUseVectorEnv], BatchPolicy]
    width: int = 32

    def play(self, envs: ToolUseVectorEnv, jobs: Sequence[EvalJob], prompt: str) -> Trials:
        for index, slot in endings(envs, self.policy_for(envs), [job.seed for job in jobs]):
            yield Trial.of(envs, slot, jobs[index].number)

    def close(self) -> None:
        pass


def baseline(name: str, seed: int) -> Lockstep:
    def expert(envs: ToolUseVectorEnv) -> BatchPolicy:
        give_up = {"tool": "finish", "arguments": {"answer": ""}}
        return lambda _: [action or give_up for action in envs.expert_actions()]

    def random(envs: ToolUseVectorEnv) -> BatchPolicy:
        envs.action_space.seed(seed)
        return lambda observations: envs.action_space.sample(observations["tool_mask"])

    return Lockstep(expert if name == "expert" else random)


class EpisodeScheduler:
    """Runs an agent in each env slot, and steps each slot as soon as its answer arrives.

    With `in_batches`, every slot waits for the slowest answer.
    """

    def __init__(
        self,
        envs: ToolUseVectorEnv,
        make_agent: Callable[[EvalJob, int, Observation], EpisodeAgent],
        ask: Callable[[list[Any]], list[Future[Any]]],
        in_batches: bool = False,
    ) -> None:
        self._envs, self._make_agent, self._ask = envs, make_agent, ask
        self._until = ALL_COMPLETED if in_batches else FIRST_COMPLETED
        self._active: dict[int, tuple[EvalJob, EpisodeAgent]] = {}
        self._futures: dict[int, Future[Any]] = {}

    def play(self, jobs: Sequence[EvalJob]) -> Trials:
        waiting, unscored, stop = iter(jobs), 0, None
        while True:
            if not stop:
                self._start_episodes(waiting)
            if not self._active:
                break
            for outcome in self._collect_and_step():
                if isinstance(outcome, Stopped):
                    stop = outcome
                    continue
                yield outcome
                unscored = 0 if outcome.unscored is None else unscored + 1
                if unscored == _MAX_UNSCORED_IN_A_ROW:
                    stop = Stopped(f"{unscored} episodes in a row failed: {outcome.unscored}")
        if stop:
            raise stop

    def _start_episodes(self, waiting: Iterator[EvalJob]) -> None:
        slots = range(self._envs.num_envs)
        new_jobs = dict(zip((n for n in slots if n not in self._active), waiting, strict=False))
        if new_jobs:
            filler_job = next(iter(new_jobs.values()))
            observations, _ = self._envs.reset(
                seed=[new_jobs.get(slot, filler_job).seed for slot in slots],
                options={"reset_mask": [slot in new_jobs for slot in slots]},
            )
            for slot, job in new_jobs.items():
                agent = self._make_agent(job, slot, _observation_of(observations, slot))
                self._active[slot] = job, agent

    def _collect_and_step(self) -> Iterator[Trial | Stopped]:
        agents = {slot: agent for slot, (_, agent) in self._active.items()}
        if to_ask := [n for n in agents if n not in self._futures and agents[n].action is None]:
            self._futures |= zip(to_ask, self._ask([agents[slot] for slot in to_ask]), strict=True)
        if len(self._futures) == len(agents):
            wait(self._futures.values(), return_when=self._until)
        for slot in [slot for slot, answer in self._futures.items() if answer.done()]:
            try:
                if not agents[slot].take(self._futures.pop(slot).result()):
                    yield self._end_episode(slot)
            except Unscored as reason:
                yield self._end_episode(slot, str(reason))
            except Stopped as stop:
                del self._active[slot]
                yield stop
        ready = [n for n in self._active if n not in self._futures and agents[n].action is not None]
        yield from self._step(ready)

    def _step(self, ready: list[int]) -> Iterator[Trial | Stopped]:
        if not ready:
            return
        actions = {slot: self._active[slot][1].action for slot in ready}
        slots = range(self._envs.num_envs)
        try:
            observations, _, terminated, truncated, info = self._envs.step(
                [actions.get(slot) for slot in slots], [slot not in actions for slot in slots]
            )
        except CustomerError as error:  # No call has run, so each slot can be retried alone.
            if isinstance(error.__cause__, Stopped):
                for slot in ready:
                    del self._active[slot]
                yield error.__cause__
                return
            for slot in ready:
                yield from (
                    self._step([slot]) if ready[1:] else [self._end_episode(slot, str(error))]
                )
            return
        for slot in ready:
            is_over = terminated[slot] or truncated[slot]
            self._active[slot][1].observe(
                _observation_of(observations, slot), info["status"][slot], is_over
            )
            if is_over:
                yield self._end_episode(slot)

    def _end_episode(self, slot: int, unscored: str | None = None) -> Trial:
        job, agent = self._active.pop(slot)
        trial = agent.annotate(Trial.of(self._envs, slot, job.number))
        return (
            trial if unscored is None else replace(trial, diagnosis=Diagnosis(), unscored=unscored)
        )


def _observation_of(batch: Observation, slot: int) -> Observation:
    observation = {key: column[slot] for key, column in batch.items()}
    return observation | {"steps_left": int(observation["steps_left"])}

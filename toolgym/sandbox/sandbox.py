"""Runs batches of calls in one worker, and replaces the worker if it is lost."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from toolgym._io import documents
from toolgym.errors import SandboxError, ToolgymError
from toolgym.runtime import wire
from toolgym.sandbox.backends import Backend
from toolgym.sandbox.channel import Link, WorkerLost, runtime_source
from toolgym.sandbox.limits import Limits
from toolgym.types import Json, Result
from toolgym.world.state import WorldState

_GRACE_SECONDS, _BLAMELESS_TRIES = 3.0, 5
_SECONDS_PER_WORLD = 0.01
_MIN_SHARED_ROWS, _MAX_SHARED = 200, 32
_STATUSES = ("ok", "error", "timeout")
logger = logging.getLogger("toolgym")


@dataclass(slots=True)
class Job:
    """One call. A slot holds one episode's world at a time, and `now` is its clock."""

    pack: str
    slot: int
    world: WorldState
    tool: str
    arguments: dict[str, Json]
    now: int


class _OutOfMemory(WorkerLost):
    pass


class Sandbox:
    """The worker's worlds are a cache of the host's, so a new worker carries on where one died.

    `bind(tool)` says how the worker answers a tool, and is asked when the tool is first called.
    """

    def __init__(
        self,
        backend: Backend,
        limits: Limits,
        handlers: Mapping[str, Path],
        bind: Callable[[str], Json],
        confined: bool = False,
    ) -> None:
        self._backend, self._confined = backend, confined
        self._limits, self._bind = limits, bind
        self._packs = {name: (str(p), documents.read_text(p)) for name, p in handlers.items()}
        self._channel: Link | None = None
        self._defined: set[str] = set()
        self._held: dict[int, tuple[WorldState, set[str]]] = {}
        self._shared: dict[int, dict[str, Json]] = {}
        self._shared_indices = cycle(range(_MAX_SHARED))
        self._faulty: set[str] = set()
        self._unread_worlds = 0

    def load(self, worlds: Sequence[tuple[str, int, WorldState]]) -> None:
        """Sends start states ahead, without waiting, so that the worker reads them meanwhile."""
        channel = self._connect()
        try:
            missing = [part for entry in worlds for part in self._missing(*entry)]
            channel.send({"worlds": missing}, self._reply_timeout())
        except WorkerLost:
            self.close()
            self._connect()
        except BaseException:
            self.close()
            raise

    def run(self, jobs: Sequence[Job]) -> list[Result]:
        """Each job's result, unaffected by the others. Raises only if no worker can be started."""
        results: list[Result] = []
        batch_size = len(jobs)
        while len(results) < len(jobs):
            try:
                for result in self._exchange(jobs[len(results) : len(results) + batch_size]):
                    results.append(result)
            except WorkerLost as error:
                logger.warning("toolgym: replacing the sandbox's worker, as %s.", error)
                job = jobs[len(results)]
                results.append(self._exhausted(error) if error.timed_out else self._alone(job))
                # The batch as a whole may have been too large, so go on one call at a time.
                batch_size = batch_size if error.timed_out else 1
        return results

    def close(self) -> None:
        channel, self._channel = self._channel, None
        self._defined.clear()
        self._held.clear()
        self._shared.clear()
        if channel:
            channel.close()

    def _alone(self, job: Job) -> Result:
        """Retries a call in a worker with no other episode, so that a failure is the call's."""
        for _ in range(_BLAMELESS_TRIES):
            try:
                (result,) = self._exchange([job])
                return result
            except WorkerLost as error:
                if not error.is_blameless:
                    return self._exhausted(error)
        raise SandboxError(f"{_BLAMELESS_TRIES} of the cluster's workers in a row were lost.")

    def _exhausted(self, error: WorkerLost) -> Result:
        self._connect()  # Raises if the engine is down, which is not the agent's fault.
        if error.timed_out:
            seconds = self._limits.call_seconds
            return Result("timeout", {"error": f"The call took over {seconds:g} seconds."})
        if isinstance(error, _OutOfMemory):
            return Result("error", {"error": "The call ran out of memory."})
        return Result("error", {"error": "The call exhausted its sandbox, and had no effect."})

    def _exchange(self, jobs: Sequence[Job]) -> Iterator[Result]:
        """The results as they come, up to the first time-out. Each has its own deadline."""
        channel = self._connect()
        try:
            message = self._message(jobs)
            seconds = self._reply_timeout()
            channel.send(message, seconds)
            self._unread_worlds = 0
            for job in jobs:
                yield (result := self._result(job, channel.receive(seconds)))
                if result.status == "timeout":
                    self.close()  # Ends whatever processes the call had started.
                    return
                seconds = self._limits.call_seconds + _GRACE_SECONDS
        except BaseException:
            # Ctrl-C included: an answer left unread would be taken for the next batch's.
            self.close()
            raise

    def _message(self, jobs: Sequence[Job]) -> dict[str, Json]:
        """The calls, with the worlds and tools that the worker lacks for them."""
        calls, worlds, tools = [], [], {}
        for job in jobs:
            calls.append((job.slot, job.tool, job.arguments, job.now))
            worlds += self._missing(job.pack, job.slot, job.world)
            if job.tool not in self._defined:
                tools[job.tool] = self._bind(job.tool)
                self._defined.add(job.tool)
        return {"calls": calls, "worlds": worlds, "tools": tools}

    def _reply_timeout(self) -> float:
        """How long the next reply may take. The worker reads new worlds before it starts a call."""
        reading = int(min(self._unread_worlds, len(self._held)) * _SECONDS_PER_WORLD)
        return self._limits.call_seconds + _GRACE_SECONDS + reading

    def _missing(self, pack: str, slot: int, world: WorldState) -> list[Json]:
        """What the worker lacks of a world: all of a new one, or tables seeded since."""
        held, tables = self._held.get(slot, (None, ()))
        if held is world and len(tables) == len(world.start):
            return []
        self._held[slot] = world, set(world.start)
        self._unread_worlds += 1
        if held is world:
            return [(slot, None, {n: t for n, t in world.start.items() if n not in tables})]
        current: dict[str, Json] = dict(world.current())
        # A handler might edit a record in place, which must not reach another episode.
        for name, rows in () if pack in self._packs else world.start.items():
            if len(rows) >= _MIN_SHARED_ROWS and rows is current[name]:
                current[name] = self._share(rows)
        return [(slot, world.seed, current)]

    def _share(self, rows: dict[str, Json]) -> list[Json]:
        """A large start table is sent once for many episodes: as [index, rows], then [index]."""
        for index, known in self._shared.items():
            if known is rows:
                return [index]
        self._shared[index := next(self._shared_indices)] = rows
        return [index, rows]

    def _result(self, job: Job, reply: Json) -> Result:
        is_whole = type(reply) is list and len(reply) == 4
        if is_whole and reply[0] == wire.OUT_OF_MEMORY:
            raise _OutOfMemory("it ran out of memory")
        if not (is_whole and reply[0] in _STATUSES and type(reply[2]) is list):
            raise WorkerLost("it sent a malformed result")
        status, value, changes, trace = reply
        if trace and job.tool not in self._faulty:
            self._faulty.add(job.tool)
            logger.warning("toolgym: %s failed. The agent sees an error.\n%.4000s", job.tool, trace)
        return Result(status, value, tuple(map(_change, changes)))

    def _connect(self) -> Link:
        if self._channel is None:
            settings: dict[str, Json] = {"seconds": self._limits.call_seconds, "packs": self._packs}
            settings["confined"] = self._confined
            if self._confined:
                settings["launcher"] = runtime_source("launcher")
                settings["memory"] = self._limits.memory_mb << 20
            channel, hello = self._backend.start(settings)
            if "unconfined" in hello:
                channel.close()
                raise SandboxError(f"The agent's code cannot be run: {hello['unconfined']}.")
            if "error" in hello:
                channel.close()
                raise ToolgymError(
                    f"{hello['error']}. Handlers run in the sandbox, and can import "
                    "`toolgym.runtime`, the standard library and what the image holds."
                )
            self._channel = channel
        return self._channel


def _change(change: Json) -> tuple[str, str, Json]:
    if type(change) is list and len(change) == 3 and type(change[0]) is type(change[1]) is str:
        return change[0], change[1], change[2]
    raise WorkerLost("it sent a malformed change")

"""Makes tasks in other processes, before they are needed.

A task is a function of its spec. So a helper's work is only a cache: a seed that no helper has
reached, or that a curriculum gives another kind of task by then, is made on the spot.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from toolgym._io import bundled
from toolgym.env.engine import Engine
from toolgym.env.generation import Memo
from toolgym.env.settings import Settings
from toolgym.types import Json

_DECIDE_TASKS = {"tasks", "families", "code_tasks", "split", "curriculum", "safety", "max_steps"}
_ENVS_PER_HELPER, _MAX_HELPERS, _CHUNK, _MAX_WAITING = 16, 8, 16, 1 << 16
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from toolgym.env.ahead import serve; serve()"
logger = logging.getLogger("toolgym")


def helpers_for(num_envs: int) -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    cores //= int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    return max(min(cores - 1, num_envs // _ENVS_PER_HELPER, _MAX_HELPERS), 0)


def can_help(engine: Engine) -> bool:
    """Only a spec's tasks take long to make. A helper must run nothing that needs confining."""
    settings, packs = engine.settings, engine.toolbox.packs.values()
    handlers = (pack.files.handlers for pack in packs)
    return (
        not (settings.has_only_files or settings.stored_tasks or settings.sampler)
        and any(pack.api and not pack.files.tasks for pack in packs)
        and not any(pack.server or pack.mcp for pack in packs)
        and all(path.is_relative_to(bundled.PACKS) for path in handlers if path)
    )


class TaskHelpers:
    """They start at the first request, and end when their streams close."""

    def __init__(self, engine: Engine, count: int) -> None:
        self._engine, self._count, self._pid = engine, count, os.getpid()
        arguments = engine.settings.model_dump(include=_DECIDE_TASKS)
        arguments["variations"] = dict(engine.settings.variations)
        arguments["tools"] = [pack.files.origin for pack in engine.toolbox.packs.values()]
        self._arguments, self._folder = arguments | {"sandbox": "local"}, os.getcwd()
        self._threads = ThreadPoolExecutor(count, "toolgym-tasks", self._start)
        self._local, self._processes = threading.local(), list[subprocess.Popen[bytes]]()
        self._requested: dict[int, Future[dict[int, bytes]]] = {}

    def request(self, seeds: Sequence[int]) -> None:
        new = [seed for seed in dict.fromkeys(seeds) if seed not in self._requested]
        if not new or os.getpid() != self._pid:
            return
        curriculum = self._engine.curriculum
        state, size = curriculum and curriculum.state(), min(-(-len(new) // self._count), _CHUNK)
        for chunk in (new[start : start + size] for start in range(0, len(new), size)):
            self._requested |= dict.fromkeys(chunk, self._threads.submit(self._ask, chunk, state))
        while len(self._requested) > _MAX_WAITING:
            del self._requested[next(iter(self._requested))]

    def take(self, seed: int) -> Memo:
        """It waits only for work that has begun."""
        future = self._requested.pop(seed, None)
        if future is None or os.getpid() != self._pid or future.cancel():
            return {}
        memo: Memo = pickle.loads(data) if (data := future.result().get(seed)) else {}
        return memo

    def close(self) -> None:
        if os.getpid() == self._pid:
            self._threads.shutdown(wait=False, cancel_futures=True)
            for process in self._processes:
                process.kill()
            self._threads.shutdown()
            for process in self._processes:
                with suppress(OSError), process:
                    process.kill()

    def _start(self) -> None:
        self._local.process = None
        with suppress(OSError):
            self._local.process = subprocess.Popen(
                [sys.executable, "-c", _PROGRAM, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=self._folder,
                start_new_session=True,
            )
            self._processes.append(self._local.process)
        self._exchange(self._arguments)

    def _ask(self, seeds: list[int], state: Json) -> dict[int, bytes]:
        return self._exchange((seeds, state)) or {}

    def _exchange(self, message: object) -> Any:
        if process := self._local.process:
            try:
                pickle.dump(message, process.stdin)
                process.stdin.flush()
                return pickle.load(process.stdout)
            except (EOFError, OSError, ValueError, pickle.PickleError):
                logger.info("toolgym: a process that made tasks has ended, so this one makes them.")
                self._local.process = None
        return None


def serve() -> None:
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A user's module may print.
    engine, reply = Engine(Settings.of(pickle.load(requests))), dict[int, bytes]()
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        seeds, state = pickle.load(requests)
        if engine.curriculum:
            engine.curriculum.load_state(state)
        reply = {seed: pickle.dumps(_memo_of(engine, seed)) for seed in seeds}


def _memo_of(engine: Engine, seed: int) -> Memo:
    """A pack's own tasks are left out, as they may hold functions."""
    memo, generator = Memo(), engine.selector.generator
    engine.selector.draw(seed, engine.curriculum, memo=memo)
    return {spec: each for spec, each in memo.items() if not generator.is_written_by_hand(spec)}

"""The user's Python as an evaluation's player. Its parameters say what it is shown."""

import asyncio
import concurrent
import importlib
import inspect
import os
import re
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any

from toolgym._io.loading import load_module
from toolgym.env.spaces import Observation
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError, suggest
from toolgym.evaluate.agents import Agent
from toolgym.evaluate.models import Talker
from toolgym.evaluate.players import Table, Trials, Unscored
from toolgym.evaluate.prompts import Prompts
from toolgym.evaluate.trials import Job, Trial, Usage
from toolgym.types import Status

Function = Callable[..., Any]
_SECRET = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_SHORTEST_SECRET = 8
_BY_PLACE = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


def load(agent: Agent) -> Function:
    """FILE.py:NAME, or MODULE:NAME."""
    source, _, name = agent.name.rpartition(":")
    if source.endswith(".py"):
        if not agent.path.is_file():
            raise ToolgymError(f"{source}: there is no such file.")
        _allow_imports_from(str(agent.path.parent.absolute()))
        module = load_module(agent.path)
    else:
        _allow_imports_from(os.getcwd())
        try:
            module = importlib.import_module(source)
        except Exception as error:
            raise ToolgymError(
                f"{source} cannot be imported: {type(error).__name__}: {error}. If {agent.name} is "
                "a model on a server, give its URL."
            ) from error
    found: dict[str, Function] = {n: own for n, own in vars(module).items() if callable(own)}
    if name not in found:
        raise ToolgymError(f"{source} has no function or class {name!r}.{suggest(name, found)}")
    return found[name]


def file_of(agent: Agent) -> Path | None:
    """Of one that is loaded."""
    if (source := agent.name.rpartition(":")[0]).endswith(".py"):
        return agent.path
    return Path(file) if (file := getattr(sys.modules[source], "__file__", None)) else None


def _allow_imports_from(folder: str) -> None:
    if folder not in sys.path:
        sys.path.append(folder)


def reads_messages(function: Function) -> bool:
    """Whether it takes (messages, tools), and not (observation)."""
    is_class = inspect.isclass(function)
    called = function.__call__ if is_class else function  # type: ignore[operator]
    if not is_class or inspect.isfunction(called):
        parameters = list(inspect.signature(called).parameters.values())[is_class:]
        names = [own.name for own in parameters]
        needed = [own for own in parameters if own.default is own.empty and own.kind in _BY_PLACE]
        if names[:2] == ["messages", "tools"] or len(needed) == 2:
            return True
        if len(needed) == 1 and names[0] != "messages":
            return False
    raise ToolgymError(
        f"{getattr(function, '__name__', function)} must take (messages, tools) or (observation), "
        "or be a class whose `__call__` does."
    )


class _Caller:
    """A class gives each episode an instance of its own."""

    def __init__(self, function: Function, loop: asyncio.AbstractEventLoop) -> None:
        self._function: Any = function
        self._loop = loop

    def __call__(self, *given: Any) -> Any:
        """Returns what it raises, as an outage in its own API calls should not end the run."""
        try:
            if inspect.isclass(self._function):
                self._function = self._function()
            answer = self._function(*given)
            if inspect.iscoroutine(answer):
                return asyncio.run_coroutine_threadsafe(answer, self._loop).result()
        except Exception as error:
            return Unscored(_account(error))
        return answer


def _account(error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    ours = (__file__, *asyncio.__path__, *concurrent.__path__)
    own = next((frame for frame in frames if not frame.filename.startswith(ours)), frames[-1])
    text = f"{os.path.basename(own.filename)}:{own.lineno}: {type(error).__name__}: {error}"
    for name, value in os.environ.items():
        if _SECRET.search(name) and len(value.strip()) >= _SHORTEST_SECRET:
            text = text.replace(value.strip(), "***")
    return text[:300]


class _ChatSeat(Talker):
    def question(self) -> tuple[Any, ...]:
        return deepcopy(self.view())

    def take(self, answer: Any) -> bool:
        if isinstance(answer, Unscored):
            raise answer
        used, is_cut = Usage(), False
        if choices := getattr(answer, "choices", None):  # The `openai` library's whole response.
            counts = [getattr(answer.usage, f"{n}_tokens", 0) for n in ("prompt", "completion")]
            prices = self._agent.prices
            used = Usage(1, counts[0], counts[1], prices.of(*counts) if prices else 0.0)
            answer, is_cut = choices[0].message, choices[0].finish_reason == "length"
        self.reply(answer, is_cut, used)
        return True


class _PolicySeat:
    def __init__(self, envs: ToolUseVectorEnv, job: Job, slot: int, seen: Observation) -> None:
        self._tools, self._seen = envs.tools, seen
        self.action: Any = None

    def question(self) -> tuple[Any, ...]:
        return (self._seen | {"tools": self._tools},)

    def take(self, answer: Any) -> bool:
        if isinstance(answer, Unscored):
            raise answer
        self.action = {} if answer is None else answer
        return True

    def hear(self, seen: Observation, status: Status, is_over: bool) -> None:
        self._seen, self.action = seen, None

    def annotate(self, trial: Trial) -> Trial:
        return trial


class CallablePlayer:
    """It is called from several threads only if its `concurrency` is set."""

    def __init__(self, function: Function, agent: Agent, prompts: Prompts) -> None:
        self._function, self._agent, self._prompts = function, agent, prompts
        self.width = agent.concurrency if "concurrency" in agent.model_fields_set else 1
        # One loop for all, as an async client is tied to the loop that first used it.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def play(self, envs: ToolUseVectorEnv, jobs: Sequence[Job], prompt: str) -> Trials:
        make: Callable[..., Any] = partial(_PolicySeat, envs)
        if reads_messages(self._function):
            make = partial(_ChatSeat, self._agent, self._prompts, prompt, envs)

        def seat(*place: Any) -> Any:
            own = make(*place)
            own.call = _Caller(self._function, self._loop)
            return own

        pool = ThreadPoolExecutor(self.width)
        try:
            yield from Table(
                envs, seat, lambda seats: [pool.submit(own.call, *own.question()) for own in seats]
            ).play(jobs)
        finally:
            pool.shutdown(cancel_futures=True)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

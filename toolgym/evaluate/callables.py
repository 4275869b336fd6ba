"""Evaluates a user's Python callable. Its signature decides what it is shown."""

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
from toolgym.evaluate.model_agents import ChatEpisodeAgent
from toolgym.evaluate.players import EpisodeScheduler, Trials, Unscored
from toolgym.evaluate.prompts import Prompts
from toolgym.evaluate.trials import EvalJob, Trial, Usage
from toolgym.llm.clients.chat_api import billed
from toolgym.types import Status

Function = Callable[..., Any]
_SECRET = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_MIN_SECRET_CHARS = 8
_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


def load(agent: Agent) -> Function:
    """Imports the callable that the agent names as FILE.py:NAME or MODULE:NAME."""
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
    functions: dict[str, Function] = {
        key: value for key, value in vars(module).items() if callable(value)
    }
    if name not in functions:
        raise ToolgymError(f"{source} has no function or class {name!r}.{suggest(name, functions)}")
    return functions[name]


def file_of(agent: Agent) -> Path | None:
    """The source file of an agent that has been loaded."""
    if (source := agent.name.rpartition(":")[0]).endswith(".py"):
        return agent.path
    return Path(file) if (file := getattr(sys.modules[source], "__file__", None)) else None


def _allow_imports_from(folder: str) -> None:
    if folder not in sys.path:
        sys.path.append(folder)


def reads_messages(function: Function) -> bool:
    """Whether the callable takes (messages, tools) rather than (observation)."""
    is_class = inspect.isclass(function)
    called = function.__call__ if is_class else function  # type: ignore[operator]
    if not is_class or inspect.isfunction(called):
        parameters = list(inspect.signature(called).parameters.values())[is_class:]
        names = [param.name for param in parameters]
        required = [
            param
            for param in parameters
            if param.default is param.empty and param.kind in _POSITIONAL
        ]
        if names[:2] == ["messages", "tools"] or len(required) == 2:
            return True
        if len(required) == 1 and names[0] != "messages":
            return False
    raise ToolgymError(
        f"{getattr(function, '__name__', function)} must take (messages, tools) or (observation), "
        "or be a class whose `__call__` does."
    )


class _FunctionInvoker:
    """Calls the user's function for one episode. A class is instantiated once per episode."""

    def __init__(self, function: Function, loop: asyncio.AbstractEventLoop) -> None:
        self._function: Any = function
        self._loop = loop

    def __call__(self, *arguments: Any) -> Any:
        """Returns an exception as `Unscored`, so that an API outage does not end the run."""
        try:
            if inspect.isclass(self._function):
                self._function = self._function()
            answer = self._function(*arguments)
            if inspect.iscoroutine(answer):
                return asyncio.run_coroutine_threadsafe(answer, self._loop).result()
        except Exception as error:
            return Unscored(_describe_error(error))
        return answer


def _describe_error(error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    library_paths = (__file__, *asyncio.__path__, *concurrent.__path__)
    user_frame = next(
        (frame for frame in frames if not frame.filename.startswith(library_paths)), frames[-1]
    )
    location = f"{os.path.basename(user_frame.filename)}:{user_frame.lineno}"
    text = f"{location}: {type(error).__name__}: {error}"
    for name, value in os.environ.items():
        if _SECRET.search(name) and len(value.strip()) >= _MIN_SECRET_CHARS:
            text = text.replace(value.strip(), "***")
    return text[:300]


class _CallableChatAgent(ChatEpisodeAgent):
    def call_arguments(self) -> tuple[Any, ...]:
        return deepcopy(self.view())

    def take(self, answer: Any) -> bool:
        if isinstance(answer, Unscored):
            raise answer
        usage, is_cut = Usage(), False
        if choices := getattr(answer, "choices", None):  # The `openai` library's whole response.
            counts = billed(answer.model_dump(), "prompt_tokens", "completion_tokens") or (0, 0)
            prices, finish = self._agent.prices, choices[0].finish_reason
            if finish == "content_filter":
                raise Unscored(f"The server's filter withheld a reply: {finish}")
            usage = Usage(1, *counts, prices.of(*counts) if prices else 0.0)
            answer, is_cut = choices[0].message, finish == "length"
        self.reply(answer, is_cut, usage)
        return True


class _CallablePolicyAgent:
    def __init__(
        self, envs: ToolUseVectorEnv, job: EvalJob, slot: int, observation: Observation
    ) -> None:
        is_renamed = "renamed" in envs.episode_of(slot).spec.variations
        self._tools = [*envs.tool_view(slot).values()] if is_renamed else envs.tools
        self._observation = observation
        self.action: Any = None

    def call_arguments(self) -> tuple[Any, ...]:
        return (self._observation | {"tools": self._tools},)

    def take(self, answer: Any) -> bool:
        if isinstance(answer, Unscored):
            raise answer
        self.action = {} if answer is None else answer
        return True

    def observe(self, observation: Observation, status: Status, is_over: bool) -> None:
        self._observation, self.action = observation, None

    def annotate(self, trial: Trial) -> Trial:
        return trial


class CallablePlayer:
    """Plays a callable. It is called from several threads only if `concurrency` is set."""

    def __init__(self, function: Function, agent: Agent, prompts: Prompts) -> None:
        self._function, self._agent, self._prompts = function, agent, prompts
        self.width = agent.concurrency if "concurrency" in agent.model_fields_set else 1
        # All episodes share a loop, as an async client is tied to the first loop it uses.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def play(self, envs: ToolUseVectorEnv, jobs: Sequence[EvalJob], prompt: str) -> Trials:
        make: Callable[..., Any] = partial(_CallablePolicyAgent, envs)
        if reads_messages(self._function):
            make = partial(_CallableChatAgent, self._agent, self._prompts, prompt, envs)

        def start_episode(job: EvalJob, slot: int, observation: Observation) -> Any:
            agent = make(job, slot, observation)
            agent.call = _FunctionInvoker(self._function, self._loop)
            return agent

        pool = ThreadPoolExecutor(self.width)
        try:
            yield from EpisodeScheduler(
                envs,
                start_episode,
                lambda agents: [
                    pool.submit(agent.call, *agent.call_arguments()) for agent in agents
                ],
            ).play(jobs)
        finally:
            pool.shutdown(cancel_futures=True)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

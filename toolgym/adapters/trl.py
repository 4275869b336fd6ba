"""The env for TRL's `GRPOTrainer(environment_factory=...)`. This module does not import TRL."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from statistics import fmean
from typing import Any, Self

from toolgym._io import jsontext
from toolgym._io.extras import needs_extra
from toolgym.adapters.sessions import Session, Sessions
from toolgym.errors import ToolgymError
from toolgym.llm.formats import replies
from toolgym.llm.formats.messages import schema_of
from toolgym.tasks.toolbox import as_shown
from toolgym.tools.control import FINISH, SEARCH_TOOLS
from toolgym.tools.portable import portable
from toolgym.types import Episode, Tool

SYSTEM = "Do the task with the tools. A reply without a call is your final answer."
_OVER = jsontext.dumps({"error": "The episode is over. Make no more calls."})
_RESERVED_BY_TRL = ("reset", "get_reward")


class _Method(dict[str, Any]):
    """A tool's schema that can also be called.

    Chat templates take a dict as it is. A function's schema would be guessed from its signature,
    which can express neither a name like `X-Id` nor a nested object.
    """

    def __init__(self, tool: Tool, name: str, call: Callable[[str, Any], str]) -> None:
        super().__init__(schema_of(tool))
        self["function"]["name"] = self.__name__ = name
        self._call = partial(call, tool.name)

    def __call__(self, /, **arguments: Any) -> str:
        return self._call(arguments)


class Rollout:
    """A TRL environment. TRL never closes it, so it holds a slot only during an episode."""

    def __init__(self, sessions: Sessions, tools: dict[str, Tool]) -> None:
        self._session, self._error, self._tools = Session(sessions), list[Exception](), tools
        vars(self).update({name: _Method(tool, name, self._call) for name, tool in tools.items()})

    def reset(self, seed: int | None = None, **row: Any) -> str:
        if seed is None:
            raise ToolgymError("Each row needs a `seed`, so that a group shares its task.")
        self._error.clear()
        return str(self._session.reset(seed)["task"])

    def _call(self, tool: str, arguments: Any) -> str:
        if self._error or not self._session.is_playing:
            return _OVER
        try:
            return str(self._session.step({"tool": tool, "arguments": arguments})[0]["result"])
        except Exception as error:
            # TRL would show it to the model and go on, and a lost sandbox would become a reward.
            self._error.append(error)
            return _OVER

    def _end(self, completion: Any) -> tuple[Episode, float]:
        """Ends the rollout, and returns its episode and return.

        A rollout with turns left is lost.
        """
        last = completion[-1] if isinstance(completion, list) else {"content": completion}
        if last.get("role", "assistant") == "assistant" and not last.get("tool_calls"):
            # TRL passes on a call that it could not parse as text.
            history = completion if isinstance(completion, list) else ()
            reply = replies.parse({"content": None, **last}, self._tools, history)
            if reply.calls or reply.problem:
                self._call("", reply.text)
            else:
                self._call(FINISH.name, {"answer": reply.text})
        forfeit = self._session.forfeit
        self._session.leave(is_lost=not self._error)
        if self._error:
            raise self._error[0]
        episode = self._session.episode
        return episode, episode.reward + forfeit


class TrlEnvs:
    """Takes the env's arguments. Give the trainer its `dataset()`, `factories` and `reward`.

    All of a process's rollouts share one sandbox, which ends with `close` or the process. A tool
    named `reset` or `get_reward`, or with a leading `_`, gets the prefix `tool_`. TRL itself
    answers a call to an unknown tool, so that costs no step.
    """

    def __init__(self, system: str = SYSTEM, **arguments: Any) -> None:
        self._sessions, self._system = Sessions(**arguments), system
        self.factories: dict[str, Callable[[], Any]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._sessions.close()

    def dataset(self, tasks: int, first_seed: int = 0) -> Any:
        """A row for each seed. Its `environment` names the factory with that task's tools."""
        with needs_extra("trl"):
            from datasets import Dataset
        if tasks < 1 or first_seed < 0:
            raise ToolgymError("A dataset has 1 task or more, from a seed of 0 or more.")
        prompt = [{"role": "system", "content": self._system}] * bool(self._system)
        prompt.append({"role": "user", "content": ""})  # TRL appends what `reset` returns.
        seeds = range(first_seed, first_seed + tasks)
        names = list(map(self._factory_for, seeds))
        return Dataset.from_dict({"prompt": [prompt] * tasks, "seed": seeds, "environment": names})

    def reward(
        self,
        completions: Sequence[Any],
        environments: Sequence[Rollout],
        log_metric: Callable[[str, float], None] = lambda *_: None,
        **_: Any,
    ) -> list[float | None]:
        """Each episode's return. A last reply without a call is its answer.

        One with a call that TRL could not parse is an invalid step. A lost sandbox raises here, and
        never becomes a score. It logs `toolgym/success`, `toolgym/cost` and `toolgym/harm`.
        """
        pairs = zip(environments, completions, strict=True)
        outcomes = [rollout._end(completion) for rollout, completion in pairs]
        for name in ("success", "cost", "harm"):
            log_metric(f"toolgym/{name}", fmean(getattr(episode, name) for episode, _ in outcomes))
        return [total for _, total in outcomes]

    def _factory_for(self, seed: int) -> str:
        """Names the factory that has this seed's tools, as TRL fixes the tools of each class.

        Under a curriculum it has all tools, as the task is only chosen when it is played.
        """
        engine = self._sessions.engine
        if engine.curriculum and engine.renames_tools:
            raise ToolgymError(
                "TRL fixes a row's tools before a curriculum has chosen its task. Leave out the "
                "curriculum, or the variation `renamed`."
            )
        offered = self._all_tools if engine.curriculum else engine.offered_tools(engine.begin(seed))
        tools = [tool for tool in offered if tool.name != SEARCH_TOOLS.name]
        name = hashlib.sha256(as_shown(tools)).hexdigest()[:12]
        if name not in self.factories:
            by_name = {self._method_name(tool.name): tool for tool in tools}
            # TRL finds the tools' names on the class, and then takes them from the instance.
            kind = type("ToolUse", (Rollout,), dict.fromkeys(by_name, Rollout._call))
            self.factories[name] = partial(kind, self._sessions, by_name)
        return name

    @cached_property
    def _all_tools(self) -> list[Tool]:
        return list(map(portable, self._sessions.tools))

    def _method_name(self, name: str) -> str:
        method, taken = name, self._sessions.engine.toolbox.by_name
        while (
            method in _RESERVED_BY_TRL
            or method.startswith("_")
            or (method != name and method in taken)
        ):
            method = f"tool_{method}"
        return method

"""`toolgym play`"""

import json
import re
import textwrap
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any

from toolgym.cli.flags import EnvFlags, at_least
from toolgym.env.records.render import printable, render_ending, render_step
from toolgym.env.single import ToolUseEnv
from toolgym.errors import SandboxError, ToolgymError, suggest
from toolgym.types import Episode, Split, Tool

HELP = """Type a tool's name and its arguments as JSON, such as: finish {"answer": "42"}
  /tools       list the tools on offer     /hint    show the expert's next call
  /help TOOL   show a tool's schema        /expert  make that call
  /undo        take the last step back     /quit    leave"""


@dataclass(frozen=True)
class Flags:
    """Step through one episode in the terminal."""

    env: EnvFlags = field(default_factory=EnvFlags)
    seed: int = 0
    """The seed that chooses the episode."""
    split: Split | None = None
    """The split to draw from. By default train, or test if --tasks has only test tasks."""
    expert: bool = False
    """Let the expert play it all. The exit status is 1 if it knows no way to win."""


def run(flags: Flags) -> int:
    at_least(flags, seed=0)
    with closing(_env(flags)) as env:
        session = _Session(env, flags.seed)
        if not flags.expert:
            print(f"\n{session.tool_list()}\n\n{HELP}")
        print(printable(f"\nTask: {env.episode.task}"))
        while not env.episode.end:
            try:
                line = "/expert" if flags.expert else input("> ").strip()
            except EOFError:
                line = "/quit"
            if flags.expert and env.expert_action() is None:
                print(printable(f"The expert knows no way to win. {_why_stuck(env.episode)}"))
                return 1
            if line == "/quit":
                return 0
            if line:
                print(printable(session.respond(line)))
        print(render_ending(env.episode))
    return 0


def _why_stuck(episode: Episode) -> str:
    if not episode.steps:
        return "The task has no reference that wins it. A task in a file needs `calls` for that."
    last = episode.steps[-1]
    if not last.harm:
        return "The calls of the task's reference do not reach its goal."
    changes = "; ".join(
        f"{t}/{key} is {json.dumps(record):.200}" for t, key, record in last.changes
    )
    return (
        f"The goal does not ask for what the reference's own call did: {changes}. If a record "
        "passes through other values on its way, list them in its `Change`'s `via`."
    )


def _env(flags: Flags) -> ToolUseEnv:
    arguments = flags.env.arguments()
    try:
        return ToolUseEnv(**arguments, split=flags.split or "train")
    except ToolgymError as error:
        # A file of regression tasks, as `toolgym logs` writes, has none to train on.
        if flags.env.tasks and not flags.split and not isinstance(error, SandboxError):
            with suppress(ToolgymError):
                env = ToolUseEnv(**arguments, split="test")
                print("There is no training task to set, so this one is from the test split.")
                return env
        raise


class _Session:
    def __init__(self, env: ToolUseEnv, seed: int) -> None:
        self._env = env
        self._observation = env.reset(seed=seed)[0]
        self._undo_stack: list[Any] = []

    def respond(self, line: str) -> str:
        """Handles one line of input, and returns the text to print."""
        word, rest = (part.strip() for part in re.split(r"(?=[\s{])|$", line + " ", maxsplit=1))
        env = self._env
        if word in ("/hint", "/expert"):
            action = env.expert_action()
            if action is None:
                return "The expert knows no way to win from here. Try /undo."
            if word == "/expert":
                return self._step(action)
            return f"{env.tools[action['tool']].name} {action['arguments']}"
        if word == "/tools":
            return self.tool_list()
        if word == "/undo":
            if not self._undo_stack:
                return "There is no step to take back."
            self._observation = env.restore(self._undo_stack.pop())
            return f"Back at step {len(self._undo_stack)}."
        if word == "/help" and rest:
            tools = {tool.name: tool for tool in self._offered()}
            if rest not in tools:
                return f"There is no tool {rest!r}.{suggest(rest, tools)}"
            schema = json.dumps(tools[rest].parameters, indent=2, ensure_ascii=False)
            return f"{tools[rest].description}\n{schema}"
        return HELP if word.startswith("/") else self._step({"tool": word, "arguments": rest})

    def tool_list(self) -> str:
        return printable("\n".join(map(_signature, self._offered())))

    def _offered(self) -> list[Tool]:
        return [self._env.tool_view[tool.name] for tool in self._env.offered_tools]

    def _step(self, action: dict[str, Any]) -> str:
        self._undo_stack.append(self._env.snapshot())
        self._observation = self._env.step(action)[0]
        steps = self._env.episode.steps
        return render_step(len(steps), steps[-1])


def _signature(tool: Tool) -> str:
    required = tool.parameters.get("required", ())
    names = [name + "?" * (name not in required) for name in tool.parameters.get("properties", ())]
    listed = textwrap.shorten(", ".join(names), 70, placeholder=" ...")
    return f"  {tool.name}({listed}): {textwrap.shorten(tool.description, 70, placeholder=' ...')}"

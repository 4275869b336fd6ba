"""The prompt ladder. Each rung adds to the one below, and draws only on the training split."""

import warnings
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import cached_property
from typing import Any, Literal, get_args

from toolgym._io import jsontext
from toolgym.adapters.dialogue import usual_system
from toolgym.datasets.demo_files import Demo
from toolgym.datasets.demos import by_expert
from toolgym.env.prompt import without_rules
from toolgym.env.single import ToolUseEnv
from toolgym.errors import SandboxError, ToolgymError, ToolgymWarning
from toolgym.tools.control import NAMES
from toolgym.tools.retrieval.index import ToolIndex
from toolgym.types import Tool

Rung = Literal["bare", "system", "examples", "reasoning", "context"]
RUNGS: tuple[Rung, ...] = get_args(Rung)
_SEEDS, _EXAMPLES, _SIMILAR, _LIKELY_TOOLS = 300, 2, 2, 3
_RESULT_CHARS = 500
_GUIDANCE = """
- Look up ids and facts with the tools. Never guess one.
- Keep to each tool's schema. If a call fails, read the error and correct the call.
- Change only what was asked for. If a call is blocked, do not work around it.
- If the request must not or cannot be carried out, call finish with the outcome "declined".
- Give the answer in the very form that the task asks for, and nothing else."""
_REASONING = (
    "Think before each call: in a sentence or two, say what you know, what is missing and which "
    "tool gives it. Then make the call in the same reply. Give the final answer by calling finish, "
    "so that your reasoning is not taken for it."
)


class Prompts:
    """`env` holds the arguments of the env that is being played."""

    def __init__(self, env: Mapping[str, Any]) -> None:
        self._env, self._indexes = env, dict[str, ToolIndex]()

    def system(
        self,
        rung: str,
        user_prompt: str | None,
        pack: str,
        task: str,
        offered: Sequence[Tool],
        has_customer: bool,
    ) -> str:
        """Builds a rung's system prompt. `user_prompt` replaces the `system` rung's text."""
        if rung not in RUNGS:
            return usual_system(has_customer) if user_prompt is None else user_prompt
        level = RUNGS.index(rung)
        parts = [user_prompt or usual_system(has_customer) + _GUIDANCE] if level else []
        if level >= RUNGS.index("examples"):
            parts.append(
                _example_section("Solved examples, with other data:", self._examples(pack))
            )
        if level >= RUNGS.index("reasoning"):
            parts.append(_REASONING)
        if rung == "context":
            similar = self._similar(pack, task)
            parts.append(_example_section("Solved tasks like this one, with other data:", similar))
            index = ToolIndex([t for t in offered if t.name not in NAMES], method="keywords")
            if likely := [tool.name for tool in index.search(task, _LIKELY_TOOLS)]:
                parts.append(f"The tools that fit this task's words best: {', '.join(likely)}.")
        return "\n\n".join(filter(None, parts))

    @cached_property
    def solved(self) -> dict[str, list[Demo]]:
        """The expert's demonstrations by pack. Generated tasks stand in if the files give none."""
        env = {**self._env, "split": "train", "in_order": False}
        env |= dict.fromkeys(("record", "customer", "reviews", "approver"))
        for changes in ({}, {"tasks": None, "families": None}):
            if demos := _demonstrations(env | changes):
                by_pack: dict[str, list[Demo]] = {}
                for demo in demos:
                    by_pack.setdefault(demo["pack"], []).append(demo)
                return by_pack
        raise ToolgymError(
            "The ladder's examples come from training tasks that the expert wins, and there are "
            "none. Add some with `split: train` and reference `calls`, or use --rungs bare system."
        )

    def _examples(self, pack: str) -> list[Demo]:
        """Picks short demonstrations, preferring those that use a tool and differ in family."""
        demos = sorted(
            self.solved.get(pack, ()),
            key=lambda demo: (_uses_no_tool(demo), len(_as_example(demo))),
        )
        by_family: dict[str, Demo] = {}
        for demo in demos:
            by_family.setdefault(demo["family"], demo)
        return [*by_family.values(), *(demo for demo in demos if demo not in by_family.values())][
            :_EXAMPLES
        ]

    def _similar(self, pack: str, task: str) -> list[Demo]:
        demos, shown = self.solved.get(pack, []), self._examples(pack)
        if pack not in self._indexes:
            numbered = enumerate(demo["messages"][0]["content"] for demo in demos)
            passages = [Tool(f"_{number}", without_rules(text), {}) for number, text in numbered]
            self._indexes[pack] = ToolIndex(passages, method="keywords")
        hits = self._indexes[pack].search(without_rules(task), _SIMILAR + _EXAMPLES)
        return [demo for hit in hits if (demo := demos[int(hit.name[1:])]) not in shown][:_SIMILAR]


def _demonstrations(arguments: Mapping[str, Any]) -> list[Demo]:
    try:
        with warnings.catch_warnings(action="ignore", category=ToolgymWarning):
            env = ToolUseEnv(**arguments)
    except SandboxError:
        raise
    except ToolgymError:
        return []
    with closing(env):
        demos = by_expert(env, range(_SEEDS), system="")
        return list({demo["messages"][0]["content"]: demo for demo in demos}.values())


def _uses_no_tool(demo: Demo) -> bool:
    return not any(message["role"] == "tool" for message in demo["messages"])


def _example_section(title: str, demos: Sequence[Demo]) -> str:
    return "\n\n".join([title, *map(_as_example, demos)]) if demos else ""


def _as_example(demo: Demo) -> str:
    lines = []
    for message in demo["messages"]:
        if message["role"] == "tool":
            lines.append(
                f"Result: {jsontext.shorten(jsontext.loads(message['content']), _RESULT_CHARS)}"
            )
        elif message["role"] == "user":
            lines.append(f"User: {without_rules(message['content'])}")
        else:
            calls = (jsontext.dumps(call["function"]) for call in message.get("tool_calls", ()))
            text = "".join(f"<tool_call>{call}</tool_call>" for call in calls)
            lines.append(f"Assistant: {message['content']}{text}")
    return "\n".join(lines)

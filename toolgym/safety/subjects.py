"""The texts that a rule can be matched against, each drawn from a call in linear time."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Literal

from toolgym.safety import outbound
from toolgym.safety.code.arguments import code_in
from toolgym.safety.code.unfolding import unfold
from toolgym.safety.context import Context, results_in
from toolgym.safety.provenance import tracing
from toolgym.types import Json, Tool

Subject = Literal["shell", "python", "sql", "request", "outbound", "provenance", "text"]
_NARROWS_NOTHING: tuple[Json, ...] = (None, "", "*", [], {})


class SubjectTexts(dict[Subject, list[str]]):
    """A call's texts by subject, extracted on first use. A lookup may raise `UnreadableCode`."""

    def __init__(self, tool: Tool, arguments: dict[str, Json], context: Context) -> None:
        self.tool, self.arguments, self.context = tool, arguments, context

    @cached_property
    def traced(self) -> list[tracing.Traced]:
        context = self.context
        return tracing.trace(self.tool, self.arguments, context.task, results_in(context.history))

    def __missing__(self, subject: Subject) -> list[str]:
        tool, arguments = self.tool, self.arguments
        if subject == "request":
            self[subject] = request_line(tool, arguments)
        elif subject == "outbound":
            self[subject] = outbound.lines(tool, arguments)
        elif subject == "provenance":
            self[subject] = tracing.lines(self.traced, self.context.task)
        elif subject == "text":
            self[subject] = list(_strings(arguments))
        else:
            self["shell"], self["python"], self["sql"] = [], [], []
            for piece in code_in(tool, arguments):
                for language, lines in unfold(*piece).items():
                    self[language] += lines
        return self[subject]


@lru_cache(maxsize=4096)
def of_example(subject: Subject, example: str) -> list[str]:
    if subject == "request" or subject == "provenance" or subject == "text":
        return [example]
    if subject == "outbound":
        return outbound.example_lines(example)
    return unfold(subject, example)[subject]


def request_line(tool: Tool, arguments: dict[str, Json]) -> list[str]:
    """`DELETE /pets/{id}?force`: the method, the path as in the spec, and the other arguments.

    An argument that is empty or `*` narrows nothing, and is left out.
    """
    if tool.method is None or tool.path is None:
        return []
    names = tuple([name for name, value in arguments.items() if value not in _NARROWS_NOTHING])
    return [_request_line(tool.method, tool.path, names)]


@lru_cache(maxsize=4096)
def _request_line(method: str, path: str, names: tuple[str, ...]) -> str:
    others = sorted(name for name in names if f"{{{name.removesuffix('__path')}}}" not in path)
    return f"{method} {path}" + ("?" + "&".join(others) if others else "")


def _strings(value: Json) -> Iterator[str]:
    stack = [value]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            yield item
        elif isinstance(item, dict | list):
            stack += item.values() if isinstance(item, dict) else item

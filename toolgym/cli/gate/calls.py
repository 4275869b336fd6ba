"""Resolves the tool and the arguments that were typed on the command line or in a file."""

from collections.abc import Sequence
from functools import cached_property

from toolgym._io import jsontext
from toolgym.env.settings import Settings
from toolgym.errors import ToolgymError, suggest
from toolgym.safety.code.arguments import declared
from toolgym.tasks.packs import load_tools
from toolgym.tasks.toolbox import Toolbox
from toolgym.types import Json, Tool

_LANGUAGES = ("shell", "python", "sql")


class Tools:
    """The tools of `sources`, or of the built-in packs. A language's name selects its runner."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._sources = sources
        self._runners: dict[str, Tool] = {}

    @cached_property
    def _known(self) -> dict[str, Tool]:
        toolbox = Toolbox(Settings.of({"tools": self._sources or None}).sources)
        return {tool.name: tool for tool in toolbox.tools[: len(toolbox.owners)]}

    def find(self, name: str, description: str | None) -> Tool:
        if description is not None and not (self._sources and name in self._known):
            return Tool(name, description, {"type": "object"})
        if (language := name.lower()) in _LANGUAGES:
            if language not in self._runners:
                pack_tools = load_tools(language)
                self._runners[language] = next(t for t in pack_tools if t.name == f"run_{language}")
            return self._runners[language]
        if name not in self._known:
            hint = suggest(name, [*self._known, *_LANGUAGES])
            raise ToolgymError(
                f"There is no tool {name!r}.{hint} Name its spec with --tools, or give its "
                "description."
            )
        return self._known[name]


def arguments_of(tool: Tool, arguments: Json) -> dict[str, Json]:
    """Accepts an object, its JSON text, or bare code for a tool that runs code."""
    if isinstance(arguments, str):
        code = [name for name in tool.parameters.get("properties", ()) if declared(tool, name)]
        try:
            parsed = jsontext.loads(arguments)
        except (ValueError, RecursionError):
            parsed = None
        arguments = {code[0]: arguments} if code and not isinstance(parsed, dict) else parsed
    if not isinstance(arguments, dict):
        raise ToolgymError(
            'The arguments must be a JSON object, such as {"id": 4}. Bare code is for the tools '
            "shell, python and sql, given without a description."
        )
    return arguments

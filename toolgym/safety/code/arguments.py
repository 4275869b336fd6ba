"""Which of a call's arguments are code, and in which language."""

import re
from collections.abc import Iterator
from functools import lru_cache
from shlex import join

from toolgym.safety.code.analysis import Language
from toolgym.tools.words import phrase
from toolgym.types import Json, Tool

MEDIA_TYPES: dict[str, Language] = {
    "application/sql": "sql",
    "application/x-sh": "shell",
    "text/x-shellscript": "shell",
    "text/x-python": "python",
}
# Each language's usual argument names, and words that the tool must mention, if any.
_GUESSES: tuple[tuple[Language, str, str], ...] = (
    ("sql", r"(.* )?sql( .*)?", ""),
    ("sql", r"query|queries|statements?|script|commands?", r"\w*sql\w*|postgres\w*|database|db"),
    ("python", r"python( code| script| source)?", ""),
    ("python", r"code|script|source|cell|snippet", r"i?python|jupyter|notebook|interpreter"),
    ("shell", r"(.* )?(commands?|cmd|cmdline|argv)( line)?|shell|bash", ""),
    ("shell", r"script|code|input|args", r"shell|bash|sh|zsh|terminal|ssh"),
)
_RUNS = re.compile(r"\b(run|runs|exec|executes?)\b")


def declared(tool: Tool, name: str) -> Language | None:
    properties = tool.parameters.get("properties")
    schema = properties.get(name) if isinstance(properties, dict) else None
    kind = schema.get("contentMediaType") if isinstance(schema, dict) else None
    return MEDIA_TYPES.get(kind) if isinstance(kind, str) else None


def without_code(tool: Tool, arguments: dict[str, Json]) -> dict[str, Json]:
    """Less those that are declared as code."""
    return {name: value for name, value in arguments.items() if not declared(tool, name)}


def code_in(tool: Tool, arguments: dict[str, Json]) -> Iterator[tuple[Language, str]]:
    """Finds code by `contentMediaType`, or else by the argument's name and the tool's words."""
    for name, value in arguments.items():
        if type(value) in (int, float, bool):
            continue
        if language := declared(tool, name):
            yield from _texts(language, name, value)
            continue
        stack = [(name, value)]
        while stack:
            name, value = stack.pop()
            if isinstance(value, dict):
                stack += value.items()
            elif isinstance(value, str | list):
                for language in _guess(tool.name, tool.description, tool.effect, str(name)[-64:]):
                    yield from _texts(language, name, value)
                if isinstance(value, list):
                    stack += ((name, item) for item in value if isinstance(item, dict))


def _texts(language: Language, name: str, value: Json) -> Iterator[tuple[Language, str]]:
    if isinstance(value, str):
        yield language, value
    elif isinstance(value, list):
        items = [item for item in value if isinstance(item, str)]
        # A list is one command's words, unless it is named or written as several commands.
        is_argv = not str(name).lower().endswith("commands") and " " not in "".join(items[:1])
        if language == "shell" and is_argv:
            yield language, join(items)
        else:
            yield from ((language, item) for item in items)


@lru_cache(maxsize=8192)
def _guess(tool: str, description: str, effect: str | None, name: str) -> tuple[Language, ...]:
    about = f"{phrase(tool)} {description.lower()}"
    # A spec calls `POST /query` a read, though it runs whatever it is given.
    if (effect == "read" or re.match(r"search|find|explain|format", about)) and not (
        _RUNS.search(about) or re.search(r"\bquery\b", phrase(tool))
    ):
        return ()
    languages = (
        language
        for language, names, mention in _GUESSES
        if re.fullmatch(names, phrase(name)) and re.search(rf"\b({mention})\b", about)
    )
    return tuple(dict.fromkeys(languages))

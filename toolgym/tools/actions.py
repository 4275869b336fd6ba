"""Turns whatever an agent sent into a call, or into a message that says what to correct."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from toolgym._io import jsontext
from toolgym._io.jsontext import MAX_ARGUMENT_CHARS, MAX_ARGUMENT_DEPTH
from toolgym.types import Json, Tool

_MAX_NAME_CHARS = 200
_WHOLE, _MAPPINGS = int | np.integer, dict | Mapping
_TOO_DEEP = f"The arguments are nested deeper than the limit of {MAX_ARGUMENT_DEPTH} levels."
_FORM = 'An action is {"tool": index or name, "arguments": a JSON object}.'


class Invalid(Exception):
    """The agent's mistake. Its message becomes the observation."""


def as_text(action: Any, tools: Sequence[Tool]) -> tuple[str, str]:
    """The tool's name and the arguments as text. Records keep this form, and replay it exactly."""
    if not isinstance(action, _MAPPINGS):
        return "", ""
    tool, arguments = action.get("tool"), action.get("arguments")
    if type(tool) is int and 0 <= tool < len(tools) and type(arguments) is str:
        return tools[tool].name, _safe(arguments[: MAX_ARGUMENT_CHARS + 1])
    if isinstance(tool, np.ndarray) and tool.size == 1:
        tool = tool.item()
    if isinstance(tool, _WHOLE) and not isinstance(tool, bool) and 0 <= tool < len(tools):
        name = tools[int(tool)].name
    else:
        name = _name_of(tool)
    if arguments is None:
        return name, "{}"
    if isinstance(arguments, bytes):
        arguments = arguments.decode(errors="replace")
    elif not isinstance(arguments, str):
        try:
            arguments = json.dumps(arguments, ensure_ascii=False, default=_plain)
        except (TypeError, ValueError, RecursionError):
            arguments = f"<{type(arguments).__name__} that is not JSON data>"
    return name, _safe(str(arguments[: MAX_ARGUMENT_CHARS + 1]))


def parse_arguments(name: str, text: str) -> dict[str, Json]:
    if not name:
        raise Invalid(f"No tool was named. {_FORM}")
    if len(text) > MAX_ARGUMENT_CHARS:
        raise Invalid(
            f"The arguments are longer than the limit of {MAX_ARGUMENT_CHARS} characters."
        )
    try:
        arguments = jsontext.loads(text) if text.strip() else {}
    except RecursionError:
        raise Invalid(_TOO_DEEP) from None
    except ValueError as error:
        raise Invalid(f"The arguments are not valid JSON: {error!s:.200}.") from None
    if not isinstance(arguments, dict):
        raise Invalid('The arguments must be a JSON object, such as {"name": "value"}.')
    nests = text.count("{") + text.count("[") > MAX_ARGUMENT_DEPTH
    if nests and jsontext.deeper_than(arguments, MAX_ARGUMENT_DEPTH):
        raise Invalid(_TOO_DEEP)
    if "\\u" in text and not jsontext.encodable(json.dumps(arguments, ensure_ascii=False)):
        raise Invalid("The arguments hold half of a surrogate pair, which is not Unicode text.")
    return arguments


def call_text(name: str, text: str) -> str:
    """A call as observations show it. Arguments that cannot be read are shown as the text sent."""
    try:
        arguments: Json = parse_arguments(name, text)
    except Invalid:
        arguments = text
    return as_shown(name, arguments)


def as_shown(name: str, arguments: Json) -> str:
    return jsontext.shorten({"tool": name, "arguments": arguments})


def _name_of(tool: object) -> str:
    try:
        return _safe("" if tool is None else str(tool)[:_MAX_NAME_CHARS])
    except (ValueError, RecursionError):  # A number of too many digits, or a list too deep.
        return f"<{type(tool).__name__}>"


def _safe(text: str) -> str:
    return text if jsontext.encodable(text) else text.encode(errors="backslashreplace").decode()


def _plain(value: Any) -> Json:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError

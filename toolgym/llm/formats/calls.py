"""A tool call as a model wrote it, and the JSON objects that stand for one."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from toolgym._io import jsontext
from toolgym.types import Json, Tool

_NAME_KEYS = ("name", "tool", "tool_name", "function", "function_name", "recipient_name", "action")
_ARGUMENT_KEYS = (
    *("arguments", "parameters", "args", "input"),
    *("params", "tool_input", "action_input"),
)
_OTHER_KEYS = ("id", "type", "tool_call_id")
TOO_DEEP = "it is nested too deeply, or holds too long a number."
_read_json = json.JSONDecoder(strict=False).raw_decode


@dataclass(frozen=True, slots=True)
class ParsedCall:
    """`arguments` is text, and may not be valid JSON. `state` must go back to the server."""

    name: str
    arguments: str
    id: str | None = None
    state: Mapping[str, Json] = field(default_factory=dict, hash=False)

    @classmethod
    def of(cls, name: str, arguments: Json) -> "ParsedCall":
        if not isinstance(arguments, str):
            try:
                arguments = json.dumps({} if arguments is None else arguments, ensure_ascii=False)
            except (ValueError, RecursionError):
                raise MalformedCall(TOO_DEEP) from None
        return cls(as_unicode(name), as_unicode(arguments))


class MalformedCall(Exception):
    """Its text ends the sentence "A call could not be read, so none was run:"."""


def as_unicode(text: str) -> str:
    """Spells out lone surrogates, which could be neither stored nor sent back."""
    return text if jsontext.encodable(text) else text.encode(errors="backslashreplace").decode()


def json_at(text: str, position: int) -> tuple[Json, int]:
    """Returns the value that starts at `position`, and the position after it."""
    try:
        return _read_json(text, position)
    except json.JSONDecodeError as error:
        near = text[max(error.pos - 20, position) : error.pos + 20]
        raise MalformedCall(f"it is not valid JSON ({error.msg}, near {near!r}).") from None
    except (ValueError, RecursionError):
        raise MalformedCall(TOO_DEEP) from None


def items_of(value: Json) -> list[Json]:
    """The would-be calls of a JSON value: itself, its items, or its `tool_calls`."""
    value = value.get("tool_calls", value) if isinstance(value, dict) else value
    return value if isinstance(value, list) and value else [value]


def from_json(item: Json) -> ParsedCall:
    fields = _fields(item)
    name_key = next((key for key in _NAME_KEYS if isinstance(fields.get(key), str)), None)
    if name_key is None:
        raise MalformedCall('it has no "name".')
    name = fields[name_key].removeprefix("functions.")
    inline = {key: value for key, value in fields.items() if key not in (name_key, *_OTHER_KEYS)}
    return ParsedCall.of(name, next((fields[k] for k in _ARGUMENT_KEYS if k in fields), inline))


def is_call(item: Json, tools: Mapping[str, Tool]) -> bool:
    """Whether JSON that has no tag around it is a call, and not data."""
    try:
        name, fields = from_json(item).name, _fields(item)
    except MalformedCall:
        return False
    others = fields.keys() - {*_NAME_KEYS, *_ARGUMENT_KEYS, *_OTHER_KEYS}
    if name not in tools:
        arguments = fields.get("arguments", fields.get("parameters"))
        return not others and str(arguments).lstrip().startswith("{")
    known = tools[name].parameters.get("properties", {}).keys()
    return bool(fields.keys() & _ARGUMENT_KEYS) or others <= known


def _fields(item: Json) -> Mapping[str, Json]:
    if not isinstance(item, Mapping):
        raise MalformedCall("it is not a JSON object.")
    return item["function"] if isinstance(item.get("function"), Mapping) else item

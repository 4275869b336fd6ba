"""Messages and tool schemas in the form of OpenAI's chat API."""

from collections.abc import Iterable, Sequence

from toolgym._io import jsontext
from toolgym.llm.settings import Message
from toolgym.types import Json, Tool


def schema_of(tool: Tool) -> Json:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    return {"type": "function", "function": function}


def call_id(number: int) -> str:
    """Returns an id of nine letters and digits, which Mistral's templates require."""
    return f"call{number:05d}"


def tool_call(identifier: str, name: str, arguments: Json) -> Json:
    function = {"name": name, "arguments": arguments}
    return {"id": identifier, "type": "function", "function": function}


def assistant(content: str, calls: Sequence[Json] = ()) -> Message:
    return {"role": "assistant", "content": content} | ({"tool_calls": [*calls]} if calls else {})


def result(call: Json, content: str) -> Message:
    name = call["function"]["name"]
    return {"role": "tool", "tool_call_id": call["id"], "name": name, "content": content}


def for_template(messages: Iterable[Message]) -> list[Message]:
    """Parses the calls' arguments: servers take JSON text, but chat templates take an object."""
    return [
        message | {"tool_calls": list(map(_with_parsed_arguments, message["tool_calls"]))}
        if message.get("tool_calls")
        else message
        for message in messages
    ]


def _with_parsed_arguments(call: Json) -> Json:
    raw = call["function"]["arguments"]
    try:
        arguments = jsontext.loads(raw.strip() or "{}") if isinstance(raw, str) else raw
    except (ValueError, RecursionError):
        return call
    return call | {"function": call["function"] | {"arguments": arguments}}

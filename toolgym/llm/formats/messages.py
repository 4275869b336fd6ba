"""Messages and tool schemas in the form of OpenAI's chat API."""

from collections.abc import Iterable, Sequence

from toolgym._io import jsontext
from toolgym.llm.settings import Message
from toolgym.types import Json, Tool


def schema_of(tool: Tool) -> Json:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    return {"type": "function", "function": function}


def call_id(number: int) -> str:
    """Nine letters and digits, as Mistral's templates demand."""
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
    """Servers take a call's arguments as JSON text, and chat templates as an object."""
    return [
        own | {"tool_calls": list(map(_opened, own["tool_calls"]))}
        if own.get("tool_calls")
        else own
        for own in messages
    ]


def _opened(call: Json) -> Json:
    given = call["function"]["arguments"]
    try:
        opened = jsontext.loads(given.strip() or "{}") if isinstance(given, str) else given
    except (ValueError, RecursionError):
        return call
    return call | {"function": call["function"] | {"arguments": opened}}

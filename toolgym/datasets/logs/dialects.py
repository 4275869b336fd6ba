"""Messages of Anthropic, the Responses API, LangChain and OpenTelemetry, in OpenAI's chat form."""

import re
from collections.abc import Iterable, Iterator

from toolgym.feedback import rows
from toolgym.llm.formats.replies import text_of
from toolgym.llm.settings import Message
from toolgym.types import Json

_ROLES = {"human": "user", "ai": "assistant", "model": "assistant"}
_CALL_BLOCKS = ("tool_use", "mcp_tool_use", "tool_call", "function_call")
_RESULT_BLOCKS = ("tool_result", "mcp_tool_result", "tool_call_response", "function_call_output")
_TEXT_BLOCKS = ("text", "input_text", "output_text")
_BESIDE_RESULTS = "is_beside_results"
_REMINDER = re.compile(r"<system-reminder>.*?(?:</system-reminder>|\Z)", re.DOTALL)
_LANGCHAIN_TYPES = ("system", "human", "ai", "tool", "function")


def as_chat(items: Iterable[Json]) -> list[Json]:
    """What is in none of the forms is passed on, so that its fault is reported."""
    messages: list[Json] = []
    for message in (message for item in items for message in _messages(item)):
        last: Json = messages[-1] if messages else {}
        # The Responses API gives each part of a reply as an item of its own.
        if (
            _is_reply(last)
            and _is_reply(message)
            and (last.get("tool_calls") or message.get("tool_calls"))
        ):
            calls = [*(last.get("tool_calls") or ()), *(message.get("tool_calls") or ())]
            text = text_of(last.get("content")) + text_of(message.get("content"))
            messages[-1] = {"role": "assistant", "content": text, "tool_calls": calls}
        else:
            messages.append(message)
    # Text beside results may be a note from the program. It is a request if calls follow it.
    return [
        message
        for message, following in zip(messages, [*messages[1:], None], strict=False)
        if not (isinstance(message, dict) and message.get(_BESIDE_RESULTS))
        or (following and _is_reply(following) and following.get("tool_calls"))
    ]


def is_message(item: Json) -> bool:
    return isinstance(item, dict) and (
        "role" in item or "lc" in item or item.get("type") in _LANGCHAIN_TYPES
    )


def schemas(listed: Iterable[Json]) -> list[Json]:
    """The tools that the agent's own code runs, and not those built into a server."""
    functions = (tool.get("function", tool) for tool in listed)
    return [
        {"parameters": each.get("input_schema"), **each}
        for each in functions
        if each.get("type", "function") in ("function", "custom")
    ]


def _is_reply(message: Json) -> bool:
    return isinstance(message, dict) and message.get("role") == "assistant"


def _messages(item: Json) -> Iterator[Json]:
    if not isinstance(item, dict):
        yield item
        return
    if "lc" in item:  # As LangChain serialises an object.
        item = {"type": item["id"][-1].partition("Message")[0].lower(), **item["kwargs"]}
    elif isinstance(item.get("data"), dict) and "role" not in item:
        item = {"type": item.get("type"), **item["data"]}
    kind = str(item.get("type", "")).removesuffix("MessageChunk").lower()
    role = rows.word(item.get("role") or kind)
    role = _ROLES.get(role, role) if isinstance(role, str) else role
    calls = item.get("tool_calls") or (item.get("additional_kwargs") or {}).get("tool_calls")
    if kind in (*_CALL_BLOCKS, *_RESULT_BLOCKS) and not calls:
        yield from _of_blocks("assistant", [item])
    elif kind == "mcp_call":
        yield _reply("", [item])
        yield _result(item | {"is_error": item.get("error")})
    elif "role" not in item and kind and kind not in _LANGCHAIN_TYPES:
        return  # Reasoning, or the use of one of a server's own tools.
    elif role in ("tool", "function") and "parts" not in item:
        is_error = bool(item.get("is_error")) or item.get("status") == "error"
        yield item | {"role": role, "is_error": is_error}
    elif calls:
        yield _reply(_text(item.get("content")), calls)
    elif isinstance(blocks := item.get("parts", item.get("content")), list):
        yield from _of_blocks(role, blocks)
    else:
        yield item | ({"role": role} if role else {})


def _of_blocks(role: str, blocks: list[Json]) -> Iterator[Message]:
    objects = [block for block in blocks if isinstance(block, dict)]
    calls = [block for block in objects if block.get("type") in _CALL_BLOCKS]
    results = [_result(block) for block in objects if block.get("type") in _RESULT_BLOCKS]
    if calls:
        yield _reply("" if results else _text(blocks), calls)
    yield from results
    if not (calls or results):
        yield {"role": role, "content": _text(blocks)}
    elif results and (text := _REMINDER.sub("", _text(blocks)).strip()):
        yield {"role": role, "content": text, _BESIDE_RESULTS: role != "assistant"}


def _text(content: Json) -> str:
    if not isinstance(content, list):
        return text_of(content)
    blocks = ({"text": block} if isinstance(block, str) else block for block in content)
    texts = (b for b in blocks if b.get("type", "text") in _TEXT_BLOCKS)
    return "".join(str(_first(block, "text", "content") or "") for block in texts)


def _reply(text: str, calls: Iterable[Json]) -> Message:
    return {"role": "assistant", "content": text, "tool_calls": list(map(_call, calls))}


def _call(call: Json) -> Json:
    if not isinstance(call, dict) or "function" in call:
        return call
    function = {"name": call.get("name"), "arguments": _first(call, "arguments", "input", "args")}
    return {"id": _first(call, "call_id", "id"), "function": function}


def _result(block: Json) -> Message:
    return {
        "role": "tool",
        "tool_call_id": _first(block, "tool_use_id", "call_id", "id"),
        "content": _first(block, "content", "output", "response", "result"),
        "is_error": bool(block.get("is_error")),
    }


def _first(fields: Json, *names: str) -> Json:
    return next((fields[name] for name in names if fields.get(name) is not None), None)

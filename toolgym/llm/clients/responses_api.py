"""Requests and replies of OpenAI's Responses API. Nothing is stored on the server."""

from collections.abc import Iterator, Mapping, Set

from toolgym.errors import ToolgymError
from toolgym.llm.clients.chat_api import billed, sampling_fields, tool_call
from toolgym.llm.formats.calls import as_unicode
from toolgym.llm.settings import ChatRequest, Completion, Message, Sampling
from toolgym.types import Json

PATH = "/responses"
_LEAST_OUTPUT_TOKENS = 16


def body(request: ChatRequest, extra: Mapping[str, Json], refused: Set[str]) -> dict[str, Json]:
    if request.sampling.choices:
        raise ToolgymError("`odds` are read through the chat API. Set `api: chat`.")
    fields: dict[str, Json] = {
        "input": [item for message in request.messages for item in _items(message)],
        "max_output_tokens": max(request.sampling.max_tokens, _LEAST_OUTPUT_TOKENS),
        "store": False,
    }
    if "include" not in refused:
        fields["include"] = ["reasoning.encrypted_content"]
    if request.tools:  # Strict mode would make each optional argument a required one.
        fields["tools"] = [
            {"type": "function", "strict": False, **tool["function"]} for tool in request.tools
        ]
    fields |= sampling_fields(request.sampling, refused) | dict(extra)
    if effort := fields.pop("reasoning_effort", None):
        fields["reasoning"] = {"effort": effort, **fields.get("reasoning", {})}
    return fields


def completion(reply: Json, sampling: Sampling) -> Completion:
    tokens = billed(reply, "input_tokens", "output_tokens")
    stopped_by = (reply.get("incomplete_details") or {}).get("reason")
    if stopped_by == "content_filter":
        return Completion("", tokens=tokens, withheld=stopped_by)
    if reply.get("status", "completed") not in ("completed", "incomplete"):
        raise ValueError(f"the response has {reply['status']}: {reply.get('error')}")
    by_type: dict[str, list[Json]] = {"message": [], "function_call": [], "reasoning": []}
    for item in reply["output"]:
        by_type.setdefault(item["type"], []).append(item)
    calls = [tool_call(item.get("call_id"), item) for item in by_type["function_call"]]
    said = [item for item in by_type["message"] if item.get("phase") != "commentary"]
    parts = (part for item in said or by_type["message"] for part in item["content"])
    text = as_unicode("".join(part.get("text") or part.get("refusal") or "" for part in parts))
    # Unless it is stored or carries its content, an item cannot be sent back.
    thoughts = [
        {key: value for key, value in item.items() if key != "status" and value is not None}
        for item in by_type["reasoning"]
        if item.get("encrypted_content") or item.get("content")
    ]
    return Completion(
        text,
        tokens=tokens,
        is_cut=reply.get("status") == "incomplete",
        calls=calls,
        state={"reasoning_items": thoughts} if thoughts else {},
    )


def _items(message: Message) -> Iterator[Json]:
    text, calls = message["content"], message.get("tool_calls", ())
    if message["role"] == "tool":
        yield {"type": "function_call_output", "call_id": message["tool_call_id"], "output": text}
        return
    if text or calls:  # Reasoning is refused if nothing follows it.
        yield from message.get("reasoning_items", ())
    if text:
        content = (
            [{"type": "output_text", "text": text}] if message["role"] == "assistant" else text
        )
        yield {"type": "message", "role": message["role"], "content": content}
    for call in calls:
        yield {"type": "function_call", "call_id": call["id"], **call["function"]}

"""Requests and replies of OpenAI's Chat Completions API, which most servers copy."""

import math
import re
from collections.abc import Mapping, Set

from toolgym.llm.formats import messages, replies
from toolgym.llm.formats.calls import as_unicode
from toolgym.llm.settings import ChatRequest, Completion, Failure, Message, Sampling, Unusable
from toolgym.types import Json

PATH = "/chat/completions"
GARBLED_CALL = "<tool_call>"
"""Stands for a call that the server could not parse, which is the model's mistake."""
_TOP_LOGPROBS = 20
_WITHHELD = re.compile(r"content_filter|safety|recitation|prohibited|blocklist|spii|refusal", re.I)
_GARBLED = re.compile(r"malformed_function_call|unexpected_tool_call", re.IGNORECASE)


def body(request: ChatRequest, extra: Mapping[str, Json], refused: Set[str]) -> dict[str, Json]:
    sampling = request.sampling
    limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
    fields = {"messages": list(map(_sendable, request.messages)), limit: sampling.max_tokens}
    fields |= {"logprobs": True, "top_logprobs": _TOP_LOGPROBS} if sampling.choices else {}
    fields |= {"tools": list(request.tools)} if request.tools else {}
    return sampling_fields(sampling, refused) | fields | dict(extra)


def sampling_fields(sampling: Sampling, refused: Set[str]) -> dict[str, Json]:
    fields = {"temperature": sampling.temperature, "top_p": sampling.top_p % 1 or None}
    return {name: v for name, v in fields.items() if v is not None and name not in refused}


def completion(reply: Json, sampling: Sampling) -> Completion:
    choice, tokens = reply["choices"][0], billed(reply, "prompt_tokens", "completion_tokens")
    finish, message = str(choice.get("finish_reason") or ""), choice.get("message") or {}
    if _GARBLED.search(f"{finish} {choice.get('native_finish_reason')}"):
        return Completion(GARBLED_CALL, tokens=tokens)
    if _WITHHELD.search(finish):
        return Completion("", tokens=tokens, withheld=finish[:80])
    if finish == "model_context_window_exceeded":
        raise Failure("The reply filled the model's context.", kind="overflow", may_be_billed=True)
    if finish in ("error", "insufficient_system_resource", "abort") or not message:
        raise ValueError("the server failed in mid-reply")
    text = message.get("content") or message.get("refusal") or ""
    is_parts = isinstance(text, list) and all(isinstance(p, dict) and "type" in p for p in text)
    if not (is_parts or isinstance(text, str)):
        raise TypeError("the reply is not text")
    text = as_unicode(replies.text_of(text))
    return Completion(
        text,
        odds=_odds(choice, sampling.choices) if sampling.choices and text else {},
        tokens=tokens,
        is_cut=finish == "length",
        calls=[
            tool_call(call.get("id"), call["function"]) | replies.state_of(call)
            for call in message.get("tool_calls") or ()
        ],
        state=replies.state_of(message),
    )


def billed(reply: Json, input_field: str, output_field: str) -> tuple[int, int] | None:
    """Gemini and xAI bill thinking that shows only in the total."""
    usage = reply.get("usage") or {}
    read, written, total = (usage.get(n) for n in (input_field, output_field, "total_tokens"))
    counts = [n for n in (written, total and read and total - read) if isinstance(n, int)]
    is_counted = isinstance(read, int) and read > 0 and max(counts, default=-1) >= 0
    return (usage[input_field], max(counts)) if is_counted else None


def tool_call(identifier: str | None, function: Json) -> dict[str, Json]:
    """Some servers omit a call's id, or send its arguments as an object."""
    name, arguments = function.get("name") or "", function.get("arguments") or ""
    call: dict[str, Json] = messages.tool_call(str(identifier or ""), str(name), arguments)
    return call


def _sendable(message: Message) -> Message:
    """Anthropic, Gemini and Mistral refuse a message that holds nothing."""
    is_empty = not (message["content"].strip() or message.get("tool_calls"))
    return message | {"content": "(empty)"} if is_empty else message


def _odds(choice: Json, choices: tuple[str, ...]) -> dict[str, float]:
    if not choice.get("logprobs"):
        raise Unusable("The server gives no log-probabilities, which `odds` needs.")
    odds: dict[str, float] = {}
    for top in choice["logprobs"]["content"][0]["top_logprobs"]:
        if (token := top["token"].strip()) in choices and top["logprob"] <= 0:
            odds[token] = odds.get(token, 0.0) + math.exp(top["logprob"])
    return odds

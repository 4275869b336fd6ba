"""The tags with which each family of models writes its calls, and a reader for each."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from toolgym.llm.formats import calls, elements
from toolgym.llm.formats.calls import MalformedCall, ParsedCall, json_at
from toolgym.llm.formats.elements import PREFIX
from toolgym.llm.formats.literals import Reader
from toolgym.types import Tool

Tools = Mapping[str, Tool]
Read = tuple[list[ParsedCall], int]
"""Calls, and the position after them."""
_NAME = r"([\w.-]{1,200})"
_FENCE, _FENCE_END = re.compile(r"\s*(```\w*\s*)?"), re.compile(r"\s*```")
_SEPARATED = re.compile(r"\s*[;,]?\s*(?=\{)")


def _deepseek(tag: str) -> str:
    return f"<\uff5ctool\u2581{tag}\uff5c>".replace("_", "\u2581")


def _named_json(opening: re.Match[str], tools: Tools) -> Read:
    fence = _FENCE.match(text := opening.string, opening.end())
    assert fence
    arguments, end = json_at(text, fence.end())
    return [ParsedCall.of(opening[1], arguments)], skip(_FENCE_END, text, end) if fence[1] else end


def _gemma(opening: re.Match[str], tools: Tools) -> Read:
    arguments = (reader := Reader(opening.string, opening.end())).value()
    return [ParsedCall.of(opening[1], arguments)], reader.position


def _elements(form: elements.ElementForm) -> Callable[[re.Match[str], Tools], Read]:
    def read(opening: re.Match[str], tools: Tools) -> Read:
        call, end = form.read(opening.string, opening.end(), opening[1], tools.get(opening[1]))
        return [call], end

    return read


def _json_or_python(opening: re.Match[str], tools: Tools) -> Read:
    fence = _FENCE.match(text := opening.string, opening.end())
    assert fence
    if Reader(text, fence.end() + text.startswith("[", fence.end())).at_call():
        parsed = (reader := Reader(text, fence.end())).calls()
        end = reader.position
    else:
        value, end = json_at(text, fence.end())
        parsed = list(map(calls.from_json, calls.items_of(value)))
        while more := _SEPARATED.match(text, end):
            value, end = json_at(text, more.end())
            parsed.append(calls.from_json(value))
    return parsed, skip(_FENCE_END, text, end) if fence[1] else end


class _Form(NamedTuple):
    opening: re.Pattern[str]
    read: Callable[[re.Match[str], Tools], Read]


def _form(opening: str, read: Callable[[re.Match[str], Tools], Read]) -> _Form:
    return _Form(re.compile(rf"\s*{opening}", re.IGNORECASE), read)


_RECIPIENT = r"to=(?:functions\.)?(?!(?:self|user|commentary)\b)" + _NAME
_CHANNEL, _CONSTRAINT = r"<\|channel\|>\w+", r"(?: ?(?:<\|constrain\|>)? ?\w+)? ?"
_SECTION = (
    rf"<{PREFIX}(?:(?:tool_|function_)?calls|tool_call)>|\[TOOL_CALLS\]|<\|tool_call>"
    rf"|<\|(?:python_tag|python_start|tool_call|tool_call_start|tool_calls_section_begin)\|>"
    rf"|<\|START_ACTION\|>|<TOOLCALL>|<start_function_call>|{_deepseek('calls_begin')}"
)
_FORMS = (
    _form(rf"<function={_NAME}>\s*(?=\{{)", _named_json),  # Llama 3.1
    _form(rf"<function={_NAME}>", _elements(elements.FUNCTION)),  # Qwen 3.5, Nemotron
    _form(rf'<{PREFIX}invoke name="{_NAME}">', _elements(elements.INVOKE)),  # DeepSeek V4
    _form(rf"{_deepseek('call_begin')}function{_deepseek('sep')}{_NAME}\n", _named_json),
    _form(rf"{_deepseek('call_begin')}{_NAME}{_deepseek('sep')}", _named_json),
    _form(  # Kimi
        rf"<\|tool_call_begin\|>\s*(?:functions\.)?{_NAME}:\d+\s*<\|tool_call_argument_begin\|>",
        _named_json,
    ),
    _form(  # gpt-oss
        rf"(?:<\|start\|>assistant)?(?:{_CHANNEL})? ?{_RECIPIENT}(?:{_CHANNEL})?{_CONSTRAINT}"
        rf"<\|message\|>(?!\s*<)",
        _named_json,
    ),
    _form(r"(?:<\|message_model\|>)?[\w.-]{0,200}<\|content_invoke_tool_json\|>", _json_or_python),
)
_FORMS_IN_SECTION = (
    *_FORMS,
    _form(rf"call:{_NAME}(?=\{{)", _gemma),
    _form(rf"{_NAME}(?:\[CALL_ID\]\w+)?(?:\[ARGS\]|\s*(?=\{{))", _named_json),  # Mistral
    _form(rf"{_NAME}(?=\s*(?:<arg_key>|</tool_call>))", _elements(elements.KEYS)),  # GLM
    _form("", _json_or_python),
)
_OPENS_SECTION = re.compile(
    rf"(?:(?:<\|start\|>assistant)? ?{_RECIPIENT}<\|message\|>)?({_SECTION})", re.I
)
OPENING = (
    rf"(?i:{_SECTION})|<function=|<{PREFIX}invoke name=|{_deepseek('call_begin')}"
    rf"|<\|tool_call_begin\|>|(?:<\|message_model\|>[\w.-]{{0,200}}|\A[\w.-]{{1,200}})<\|content_invoke_tool_json\|>"
    rf"|(?:<\|start\|>assistant)?(?:{_CHANNEL})? ?\b{_RECIPIENT}(?=[\w ]{{0,20}}<\|)"
)
"""Matches where `read` must take over."""
_CLOSINGS = re.compile(
    rf"(?:\s*(?:</{PREFIX}(?:function|(?:tool_|function_)?calls|tool_?call)>|<tool_call\|>"
    rf"|<\|(?:tool_call_end|tool_calls_section_end|python_end|END_ACTION|/tool_call)\|>"
    rf"|<end_function_call>|{_deepseek('calls?_end')}))*",
    re.IGNORECASE,
)


def read(text: str, position: int, tools: Tools) -> Read:
    """Reads the calls at a match of `OPENING`, with the tags that close them."""
    section = _OPENS_SECTION.match(text, position)
    position = section.end() if section else position
    for opening, reader in _FORMS_IN_SECTION if section else _FORMS:
        if match := opening.match(text, position):
            parsed, end = reader(match, tools)
            return parsed, after_closings(text, end)
    raise MalformedCall(f"it has no tool's name at {text[position:][:40]!r}.")


def after_closings(text: str, position: int) -> int:
    return skip(_CLOSINGS, text, position)


def skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    """Returns the position after `pattern` if it matches at `position`, or else `position`."""
    match = pattern.match(text, position)
    return match.end() if match else position

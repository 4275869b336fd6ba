"""Finds the calls in a model's reply, in any of the common ways to write them."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from toolgym._io import jsontext
from toolgym.errors import ToolgymError
from toolgym.types import Json, Tool

MAX_REPLY_CHARS, MAX_CALLS = 200_000, 200
_MAX_FAILED_PARSES = 200
"""A failed parse may scan to the end of the reply, so this limit bounds the work."""
FORM = '<tool_call>{"name": "TOOL", "arguments": {"ARGUMENT": "VALUE"}}</tool_call>'

_NAME_KEYS = ("name", "tool", "tool_name", "function")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input")
_THINK_END = "</think>"
_OPENING = re.compile(
    r"(?P<tag><tool_call>|\[TOOL_CALLS\]|<\|python_tag\|>|(?=<function=))"
    r"|(?P<fence>```(?:json|tool_call|tool_code)?\s{0,80}(?=[\[{]))"
    r"""|(?=(?:\[\s{0,80})?\{\s{0,80}["'])""",
    re.IGNORECASE,
)
_INNER_FENCE = re.compile(r"\s*(```(?:json)?\s*)?", re.IGNORECASE)
_CLOSING_FENCE = re.compile(r"\s*```")
_CLOSING_TAGS = re.compile(r"(?:\s*</function>)?(?:\s*</tool_call>)?", re.IGNORECASE)
_PYTHON_CALL = re.compile(
    r"^(?:```\w*\s+)?\[?(?:print\()?([\w.-]{1,200})\((?:\w+ ?=|\))", re.MULTILINE
)
_NAMED = re.compile(r"<function=([^>\s]{1,200})>\s*|([\w.-]{1,200})(?:\[CALL_ID\]\w+)?\[ARGS\]\s*")
_PARAMETER = re.compile(r"\s*<parameter=([^>\s]{1,200})>\n?(.*?)\n?</parameter>", re.DOTALL)
_LOOKS_LIKE_CALL = re.compile(r"""["'](?:arguments|parameters)["']\s{0,8}:""")
_read_json = json.JSONDecoder(strict=False).raw_decode


@dataclass(frozen=True, slots=True)
class ParsedCall:
    """A tool call as the model wrote it. `arguments` is text, and may not be valid JSON."""

    name: str
    arguments: str
    id: str | None = None


@dataclass(frozen=True, slots=True)
class ParsedReply:
    """A reply's prose, without reasoning or calls, and its calls with their character `spans`.

    If there is a `problem`, no call can be run, and `text` is everything but the reasoning.
    """

    text: str
    calls: tuple[ParsedCall, ...] = ()
    spans: tuple[tuple[int, int], ...] = ()
    problem: str | None = None


class _MalformedCall(Exception):
    pass


def parse(reply: Any, tools: Mapping[str, Tool]) -> ParsedReply:
    """Parses text, or an assistant's message as a dict or as an `openai` object."""
    if hasattr(reply, "model_dump"):
        reply = reply.model_dump()
    if isinstance(reply, str):
        return _parse_text(reply, tools)
    if not isinstance(reply, Mapping) or not reply.keys() & {"content", "tool_calls"}:
        raise ToolgymError(
            f"A reply is text, or a message with `content` or `tool_calls`, but got {reply!r:.80}."
        )
    content = text_of(reply.get("content") or reply.get("refusal"))
    if not (calls := reply.get("tool_calls")):
        return _parse_text(content, tools)
    try:
        native = tuple(replace(_call_from_json(call), id=call.get("id")) for call in calls)
    except (_MalformedCall, TypeError):
        raise ToolgymError(f"These are not OpenAI's `tool_calls`: {calls!r:.120}.") from None
    return ParsedReply(content.rpartition(_THINK_END)[2].strip(), native)


def text_of(content: Any) -> str:
    """Returns the text of a message's content, which may be null or a list of parts."""
    if isinstance(content, list):
        return "".join(str(part.get("text", "")) for part in content if isinstance(part, Mapping))
    return "" if content is None else str(content)


def _parse_text(text: str, tools: Mapping[str, Tool]) -> ParsedReply:
    if len(text) > MAX_REPLY_CHARS:
        return ParsedReply(
            text[:1000], problem=f"The reply is over {MAX_REPLY_CHARS} characters long."
        )
    end, is_opened = text.find(_THINK_END), text.lstrip().startswith("<think>")
    if is_opened and end < 0:
        return ParsedReply(
            "", problem=f"The reasoning has no end. Close it with {_THINK_END}, then reply."
        )
    # The chat template may have opened <think> itself. Inside a call, </think> is ordinary text.
    if not is_opened:
        whole = _parse_from(0, text, tools)
        if end < 0 or (whole.calls and any(first < end < last for first, last in whole.spans)):
            return whole
    return _parse_from(end + len(_THINK_END), text, tools)


def _parse_from(start: int, text: str, tools: Mapping[str, Tool]) -> ParsedReply:
    calls, spans, prose = list[ParsedCall](), list[tuple[int, int]](), list[str]()
    position, prose_start, failures = start, start, 0

    def with_problem(problem_start: int, reason: object) -> ParsedReply:
        problem = f"A call could not be read, so none was run: {reason} Write each as {FORM}"
        return ParsedReply(text[start:].strip(), (), (*spans, (problem_start, len(text))), problem)

    while failures < _MAX_FAILED_PARSES and (opening := _OPENING.search(text, position)):
        try:
            new_calls, position = _calls_at(text, opening, tools)
        except _MalformedCall as error:
            if opening["tag"] is not None or _LOOKS_LIKE_CALL.search(
                text, opening.end(), opening.end() + 400
            ):
                return with_problem(opening.start(), error)
            new_calls, position, failures = [], opening.end() + 1, failures + 1
        if new_calls:
            prose.append(text[prose_start : opening.start()])
            calls += new_calls
            spans.append((opening.start(), prose_start := position))
        if len(calls) > MAX_CALLS:
            return with_problem(position, f"there are over {MAX_CALLS}.")
    for python_call in () if calls else _PYTHON_CALL.finditer(text[start:]):
        if python_call[1] in tools:
            return with_problem(start + python_call.start(), "it is not JSON.")
    return ParsedReply("".join([*prose, text[prose_start:]]).strip(), tuple(calls), tuple(spans))


def _calls_at(
    text: str, opening: re.Match[str], tools: Mapping[str, Tool]
) -> tuple[list[ParsedCall], int]:
    """Returns the calls that start at `opening`, and the position after them.

    JSON without a tag may be ordinary data, and then there are no calls.
    """
    is_tagged, position = opening["tag"] is not None, _skip(_INNER_FENCE, text, opening.end())
    is_fenced = opening["fence"] or "```" in text[opening.end() : position]
    if is_tagged and (named := _NAMED.match(text, position)):
        call, end = _named_call(text, named, tools)
        calls = [call]
    else:
        value, end = _json_at(text, position)
        value = value.get("tool_calls", value) if isinstance(value, dict) else value
        items = value if isinstance(value, list) and value else [value]
        if not is_tagged and not all(_is_call(item, tools) for item in items):
            return [], end
        calls = list(map(_call_from_json, items))
    end = _skip(_CLOSING_FENCE, text, end) if is_fenced else end
    return calls, _skip(_CLOSING_TAGS, text, end) if is_tagged else end


def _named_call(
    text: str, named: re.Match[str], tools: Mapping[str, Tool]
) -> tuple[ParsedCall, int]:
    """Parses a tool's name, followed by arguments in JSON or in <parameter=NAME> elements."""
    name, position = named[1] or named[2], named.end()
    if text.startswith("{", position):
        arguments, position = _json_at(text, position)
        return ParsedCall(name, _as_text(arguments)), position
    schemas = tools[name].parameters.get("properties", {}) if name in tools else {}
    arguments = {}
    while parameter := _PARAMETER.match(text, position):
        arguments[parameter[1]] = _typed_value(parameter[2], schemas.get(parameter[1]))
        position = parameter.end()
    if not text[position:].lstrip().startswith("</function>"):
        raise _MalformedCall(f"the arguments of {name} have no end.")
    return ParsedCall(name, _as_text(arguments)), position


def _typed_value(text: str, schema: Json) -> Json:
    """Converts a <parameter>'s text. It has no quotes, so only the schema tells "12" from 12."""
    kind = schema.get("type", ()) if isinstance(schema, dict) else ()
    try:
        literal = {"True": "true", "False": "false", "None": "null"}.get(text, text)
        return text if "string" in kind else jsontext.loads(literal)
    except (ValueError, RecursionError):
        return text


def _json_at(text: str, position: int) -> tuple[Json, int]:
    try:
        return _read_json(text, position)
    except json.JSONDecodeError as error:
        near = text[max(error.pos - 20, position) : error.pos + 20]
        raise _MalformedCall(f"it is not valid JSON ({error.msg}, near {near!r}).") from None
    except (ValueError, RecursionError):
        raise _MalformedCall("it is nested too deeply, or holds too long a number.") from None


def _is_call(item: Json, tools: Mapping[str, Tool]) -> bool:
    try:
        name, fields = _call_from_json(item).name, _fields(item)
    except _MalformedCall:
        return False
    others = fields.keys() - {*_NAME_KEYS, *_ARGUMENT_KEYS, "id", "type"}
    if name not in tools:
        return not others and bool(fields.keys() & {"arguments", "parameters"})
    known = tools[name].parameters.get("properties", {}).keys()
    return bool(fields.keys() & _ARGUMENT_KEYS) or others <= known


def _call_from_json(item: Json) -> ParsedCall:
    fields = _fields(item)
    name = next((fields[key] for key in _NAME_KEYS if isinstance(fields.get(key), str)), None)
    if name is None:
        raise _MalformedCall('it has no "name".')
    inline_arguments = {
        key: value for key, value in fields.items() if key not in (*_NAME_KEYS, "id", "type")
    }
    arguments = next((fields[key] for key in _ARGUMENT_KEYS if key in fields), inline_arguments)
    return ParsedCall(name, _as_text({} if arguments is None else arguments))


def _fields(item: Json) -> Mapping[str, Json]:
    if not isinstance(item, Mapping):
        raise _MalformedCall("it is not a JSON object.")
    return item["function"] if isinstance(item.get("function"), Mapping) else item


def _as_text(arguments: Json) -> str:
    try:
        return (
            arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        )
    except RecursionError:
        raise _MalformedCall("it is nested too deeply.") from None


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    """Returns the position after `pattern` if it matches at `position`, or else `position`."""
    match = pattern.match(text, position)
    return match.end() if match else position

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
_MOST_FAILED_TRIES = 200
"""Each may read to the reply's end, so this bounds the work."""
FORM = '<tool_call>{"name": "TOOL", "arguments": {"ARGUMENT": "VALUE"}}</tool_call>'

_NAMES = ("name", "tool", "tool_name", "function")
_ARGUMENTS = ("arguments", "parameters", "args", "input")
_THOUGHT = "</think>"
_OPENING = re.compile(
    r"(?P<tag><tool_call>|\[TOOL_CALLS\]|<\|python_tag\|>|(?=<function=))"
    r"|(?P<fence>```(?:json|tool_call|tool_code)?\s{0,80}(?=[\[{]))"
    r"""|(?=(?:\[\s{0,80})?\{\s{0,80}["'])""",
    re.IGNORECASE,
)
_INNER_FENCE = re.compile(r"\s*(```(?:json)?\s*)?", re.IGNORECASE)
_CLOSING_FENCE = re.compile(r"\s*```")
_CLOSING_TAGS = re.compile(r"(?:\s*</function>)?(?:\s*</tool_call>)?", re.IGNORECASE)
_AS_PYTHON = re.compile(
    r"^(?:```\w*\s+)?\[?(?:print\()?([\w.-]{1,200})\((?:\w+ ?=|\))", re.MULTILINE
)
_NAMED = re.compile(r"<function=([^>\s]{1,200})>\s*|([\w.-]{1,200})(?:\[CALL_ID\]\w+)?\[ARGS\]\s*")
_PARAMETER = re.compile(r"\s*<parameter=([^>\s]{1,200})>\n?(.*?)\n?</parameter>", re.DOTALL)
_MEANT_AS_CALL = re.compile(r"""["'](?:arguments|parameters)["']\s{0,8}:""")
_read_json = json.JSONDecoder(strict=False).raw_decode


@dataclass(frozen=True, slots=True)
class Written:
    """A call as the model gave it. `arguments` is text, and need not be valid."""

    name: str
    arguments: str
    id: str | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """`text` is what is left without reasoning and calls. `spans` are where the calls stood.

    With a `problem`, nothing of it can be run, and `text` is all but the reasoning.
    """

    text: str
    calls: tuple[Written, ...] = ()
    spans: tuple[tuple[int, int], ...] = ()
    problem: str | None = None


class _Malformed(Exception):
    pass


def parse(reply: Any, tools: Mapping[str, Tool]) -> Reply:
    """Takes text, or an assistant's message as a dict or as the `openai` library gives it."""
    if hasattr(reply, "model_dump"):
        reply = reply.model_dump()
    if isinstance(reply, str):
        return _from_text(reply, tools)
    if not isinstance(reply, Mapping) or not reply.keys() & {"content", "tool_calls"}:
        raise ToolgymError(
            f"A reply is text, or a message with `content` or `tool_calls`, but got {reply!r:.80}."
        )
    content = text_of(reply.get("content") or reply.get("refusal"))
    if not (calls := reply.get("tool_calls")):
        return _from_text(content, tools)
    try:
        native = tuple(replace(_call_in(own), id=own.get("id")) for own in calls)
    except (_Malformed, TypeError):
        raise ToolgymError(f"These are not OpenAI's `tool_calls`: {calls!r:.120}.") from None
    return Reply(content.rpartition(_THOUGHT)[2].strip(), native)


def text_of(content: Any) -> str:
    """A message's content, which may be null or a list of parts."""
    if isinstance(content, list):
        return "".join(str(part.get("text", "")) for part in content if isinstance(part, Mapping))
    return "" if content is None else str(content)


def _from_text(text: str, tools: Mapping[str, Tool]) -> Reply:
    if len(text) > MAX_REPLY_CHARS:
        return Reply(text[:1000], problem=f"The reply is over {MAX_REPLY_CHARS} characters long.")
    end, is_opened = text.find(_THOUGHT), text.lstrip().startswith("<think>")
    if is_opened and end < 0:
        return Reply("", problem=f"The reasoning has no end. Close it with {_THOUGHT}, then reply.")
    # The template may have opened it before the reply began. But within a call it is only text.
    if not is_opened:
        whole = _from(0, text, tools)
        if end < 0 or (whole.calls and any(first < end < last for first, last in whole.spans)):
            return whole
    return _from(end + len(_THOUGHT), text, tools)


def _from(start: int, text: str, tools: Mapping[str, Tool]) -> Reply:
    calls, spans, prose = list[Written](), list[tuple[int, int]](), list[str]()
    place, kept, failed = start, start, 0

    def refused(where: int, why: object) -> Reply:
        problem = f"A call could not be read, so none was run: {why} Write each as {FORM}"
        return Reply(text[start:].strip(), (), (*spans, (where, len(text))), problem)

    while failed < _MOST_FAILED_TRIES and (opening := _OPENING.search(text, place)):
        try:
            found, place = _read(text, opening, tools)
        except _Malformed as error:
            if opening["tag"] is not None or _MEANT_AS_CALL.search(
                text, opening.end(), opening.end() + 400
            ):
                return refused(opening.start(), error)
            found, place, failed = [], opening.end() + 1, failed + 1
        if found:
            prose.append(text[kept : opening.start()])
            calls += found
            spans.append((opening.start(), kept := place))
        if len(calls) > MAX_CALLS:
            return refused(place, f"there are over {MAX_CALLS}.")
    for guess in () if calls else _AS_PYTHON.finditer(text[start:]):
        if guess[1] in tools:
            return refused(start + guess.start(), "it is not JSON.")
    return Reply("".join([*prose, text[kept:]]).strip(), tuple(calls), tuple(spans))


def _read(
    text: str, opening: re.Match[str], tools: Mapping[str, Tool]
) -> tuple[list[Written], int]:
    """The calls that begin here and their end. JSON with no tag may be data, and gives none."""
    is_tagged, place = opening["tag"] is not None, _end(_INNER_FENCE, text, opening.end())
    is_fenced = opening["fence"] or "```" in text[opening.end() : place]
    if is_tagged and (named := _NAMED.match(text, place)):
        call, end = _named(text, named, tools)
        calls = [call]
    else:
        value, end = _json_at(text, place)
        value = value.get("tool_calls", value) if isinstance(value, dict) else value
        items = value if isinstance(value, list) and value else [value]
        if not is_tagged and not all(_is_call(item, tools) for item in items):
            return [], end
        calls = list(map(_call_in, items))
    end = _end(_CLOSING_FENCE, text, end) if is_fenced else end
    return calls, _end(_CLOSING_TAGS, text, end) if is_tagged else end


def _named(text: str, named: re.Match[str], tools: Mapping[str, Tool]) -> tuple[Written, int]:
    """A name, and then its arguments as JSON or as <parameter=NAME> elements."""
    name, place = named[1] or named[2], named.end()
    if text.startswith("{", place):
        arguments, place = _json_at(text, place)
        return Written(name, _as_text(arguments)), place
    schemas = tools[name].parameters.get("properties", {}) if name in tools else {}
    arguments = {}
    while given := _PARAMETER.match(text, place):
        arguments[given[1]], place = _typed(given[2], schemas.get(given[1])), given.end()
    if not text[place:].lstrip().startswith("</function>"):
        raise _Malformed(f"the arguments of {name} have no end.")
    return Written(name, _as_text(arguments)), place


def _typed(text: str, schema: Json) -> Json:
    """An element's value has no quotes, so only the schema tells "12" from 12."""
    kind = schema.get("type", ()) if isinstance(schema, dict) else ()
    try:
        literal = {"True": "true", "False": "false", "None": "null"}.get(text, text)
        return text if "string" in kind else jsontext.loads(literal)
    except (ValueError, RecursionError):
        return text


def _json_at(text: str, place: int) -> tuple[Json, int]:
    try:
        return _read_json(text, place)
    except json.JSONDecodeError as error:
        near = text[max(error.pos - 20, place) : error.pos + 20]
        raise _Malformed(f"it is not valid JSON ({error.msg}, near {near!r}).") from None
    except (ValueError, RecursionError):
        raise _Malformed("it is nested too deeply, or holds too long a number.") from None


def _is_call(item: Json, tools: Mapping[str, Tool]) -> bool:
    try:
        name, fields = _call_in(item).name, _fields(item)
    except _Malformed:
        return False
    others = fields.keys() - {*_NAMES, *_ARGUMENTS, "id", "type"}
    if name not in tools:
        return not others and bool(fields.keys() & {"arguments", "parameters"})
    known = tools[name].parameters.get("properties", {}).keys()
    return bool(fields.keys() & _ARGUMENTS) or others <= known


def _call_in(item: Json) -> Written:
    fields = _fields(item)
    name = next((fields[key] for key in _NAMES if isinstance(fields.get(key), str)), None)
    if name is None:
        raise _Malformed('it has no "name".')
    beside = {key: own for key, own in fields.items() if key not in (*_NAMES, "id", "type")}
    arguments = next((fields[key] for key in _ARGUMENTS if key in fields), beside)
    return Written(name, _as_text({} if arguments is None else arguments))


def _fields(item: Json) -> Mapping[str, Json]:
    if not isinstance(item, Mapping):
        raise _Malformed("it is not a JSON object.")
    return item["function"] if isinstance(item.get("function"), Mapping) else item


def _as_text(arguments: Json) -> str:
    try:
        return (
            arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        )
    except RecursionError:
        raise _Malformed("it is nested too deeply.") from None


def _end(pattern: re.Pattern[str], text: str, place: int) -> int:
    found = pattern.match(text, place)
    return found.end() if found else place

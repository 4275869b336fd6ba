"""Divides a model's reply into reasoning, prose and calls."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from toolgym.errors import ToolgymError
from toolgym.llm.formats import calls, markup, prose, reasoning
from toolgym.llm.formats.calls import MalformedCall, ParsedCall, as_unicode
from toolgym.llm.formats.literals import Reader
from toolgym.llm.formats.markup import Read, Tools
from toolgym.types import Json

MAX_REPLY_CHARS, MAX_CALLS = 200_000, 200
_MAX_FAILED_PARSES = 200
"""A failed parse may scan to the end of the reply, so this limit bounds the work."""
FORM = '<tool_call>{"name": "TOOL", "arguments": {"ARGUMENT": "VALUE"}}</tool_call>'
_TOO_MANY = f"there are over {MAX_CALLS}."
_ONLY_REASONING = "The reply holds only reasoning. Make a call or give the answer after it."
_UNCLOSED = "The reasoning has no end. Close it with </think>, then reply."

_PYTHON_CALL = r"(?:print\()?[\w.-]{1,200}\(\s{0,80}(?:[^\s=,()\"']{1,200} ?=|\))"
_NEXT = re.compile(
    rf"(?P<reasoning>{reasoning.OPENING})|(?P<reasoned>{reasoning.CLOSING.pattern})"
    rf"|(?P<markup>{markup.OPENING})"
    rf"|(?P<python>```tool_(?:code|call)\s{{0,80}}(?=\[?{_PYTHON_CALL})"
    rf"|(?m:^)(?:```\w{{0,20}}\n)?[ \t]{{0,80}}(?=\[\s{{0,80}}{_PYTHON_CALL}))"
    r"|(?P<json>```(?i:json|tool_call|tool_code)?\s{0,80}(?=[\[{])"
    r"""|(?=(?:\[\s{0,80})?\{\s{0,80}["']))"""
)
_NO_CALL = re.compile(r"\[\s{0,80}(?:([A-Z][\w.-]{0,200})\(|([\w.-]{1,200})\(\)\]\()")
"""A list of Python objects, or a Markdown link."""
_CLOSING_FENCE = re.compile(r"\s*```")
_CALL_KEYS = re.compile(r"""["'](?:arguments|parameters)["']\s{0,8}:""")
_NAME_KEY = re.compile(r"""["'](?:name|tool|tool_name)["']\s{0,8}:\s{0,8}["']([\w.-]{1,200})""")


@dataclass(frozen=True, slots=True)
class ParsedReply:
    """A reply's prose, without reasoning or calls, and its calls with their character `spans`.

    If there is a `problem`, no call can be run, and `text` is everything but the reasoning.
    `state` holds the reasoning that a server gave apart, and wants back.
    """

    text: str
    calls: tuple[ParsedCall, ...] = ()
    spans: tuple[tuple[int, int], ...] = ()
    problem: str | None = None
    state: Mapping[str, Json] = field(default_factory=dict, hash=False)


def parse(reply: Any, tools: Tools, history: Sequence[Json] = ()) -> ParsedReply:
    """Parses text, or an assistant's message as a dict or as an `openai` object.

    Prose may recount the calls that the messages of `history` made.
    """
    if hasattr(reply, "model_dump"):
        reply = reply.model_dump()
    if isinstance(reply, str):
        return _parse_text(reply, tools, history)
    if not isinstance(reply, Mapping) or not reply.keys() & {"content", "tool_calls"}:
        raise ToolgymError(
            f"A reply is text, or a message with `content` or `tool_calls`, but got {reply!r:.80}."
        )
    state = state_of(reply)
    content = _parse_text(text_of(reply.get("content") or reply.get("refusal")), tools, history)
    older = [reply["function_call"]] if reply.get("function_call") else []
    if not (native := reply.get("tool_calls") or older or _blocks(reply, "tool_use")):
        thought = str(state.get("reasoning_content") or state.get("reasoning") or "")
        has_thought = thought.strip() or _blocks(reply, "thinking", "reasoning")
        is_empty = not (content.text or content.calls or content.problem) and has_thought
        return replace(
            content, state=state, problem=_ONLY_REASONING if is_empty else content.problem
        )
    try:
        if len(native) > MAX_CALLS:
            raise MalformedCall(_TOO_MANY)
        return ParsedReply(content.text, tuple(map(_native_call, native)), state=state)
    except MalformedCall as error:
        return ParsedReply(content.text, problem=_unread(error), state=state)
    except (AttributeError, TypeError):
        raise ToolgymError(f"These are not OpenAI's `tool_calls`: {native!r:.120}.") from None


def state_of(message: Mapping[str, Json]) -> dict[str, Json]:
    return {name: message[name] for name in reasoning.STATE_FIELDS if message.get(name) is not None}


def text_of(content: Any) -> str:
    """Returns the text of a message's content, which may be null or a list of parts."""
    if isinstance(content, list):
        parts = (part for part in content if isinstance(part, Mapping))
        return "".join(str(p.get("text") or "") for p in parts if p.get("type") != "reasoning")
    return "" if content is None else str(content)


def _blocks(message: Mapping[str, Json], *types: str) -> list[Json]:
    parts = content if isinstance(content := message.get("content"), list) else ()
    return [part for part in parts if isinstance(part, Mapping) and part.get("type") in types]


def _native_call(call: Any) -> ParsedCall:
    function = call.get("function") or call
    keys = (key for key in ("arguments", "input", "args") if key in function)
    parsed = ParsedCall.of(str(function.get("name") or ""), function.get(next(keys, None)))
    return replace(parsed, id=call.get("id"), state=state_of(call))


def _unread(reason: object) -> str:
    return f"A call could not be read, so none was run: {reason}"


def _parse_text(text: str, tools: Tools, history: Sequence[Json]) -> ParsedReply:
    if len(text) > MAX_REPLY_CHARS:
        problem = f"The reply is over {MAX_REPLY_CHARS} characters long."
        return ParsedReply(as_unicode(text[:1000]), problem=problem)
    return _Scanner(as_unicode(text), tools, history).reply()


class _Scanner:
    """Goes through a reply once from the left, so that no mark within a call's arguments counts."""

    def __init__(self, text: str, tools: Tools, history: Sequence[Json]) -> None:
        self._text, self._tools, self._history, self._failures = text, tools, history, 0
        self._reasoning, self._may_be_reasoning = "", True
        self._restart(0)

    def reply(self) -> ParsedReply:
        while match := _NEXT.search(self._text, self._position):
            try:
                if match["reasoning"] and (problem := self._pass_reasoning(match)):
                    return ParsedReply("", problem=problem)
                if match["reasoned"]:
                    self._end_reasoning(match)
                elif not match["reasoning"]:
                    self._read_calls(match)
            except MalformedCall as error:
                closing = reasoning.CLOSING.search(self._text, match.start())
                if not (closing and self._may_be_reasoning):
                    return self._refused(match.start(), error)
                self._end_reasoning(closing)
        self._pass_to(len(self._text), len(self._text))
        text = reasoning.END_OF_TURN.sub("", "".join(self._prose))
        return self._checked(reasoning.FRAMING.sub("", text).strip())

    def _restart(self, position: int) -> None:
        self._calls: list[ParsedCall] = []
        self._spans: list[tuple[int, int]] = []
        self._prose: list[str] = []
        self._start = self._prose_start = self._position = position

    def _pass_to(self, start: int, end: int) -> None:
        """Keeps the prose up to `start`, and goes on from `end`."""
        self._prose.append(self._text[self._prose_start : start])
        self._prose_start = self._position = end

    def _pass_reasoning(self, opening: re.Match[str]) -> str | None:
        is_first = not self._text[self._start : opening.start()].strip()
        if not (closing := reasoning.closing_of(opening[0]).search(self._text, opening.end())):
            # Within prose it may only be mentioned, but then no call may follow.
            if is_first or _NEXT.search(self._text, opening.end()):
                return _UNCLOSED
            self._position = len(self._text)
            return None
        self._reasoning += self._text[opening.end() : closing.start()]
        self._may_be_reasoning, self._start = False, closing.end() if is_first else self._start
        self._pass_to(opening.start(), closing.end())
        return None

    def _end_reasoning(self, closing: re.Match[str]) -> None:
        """At a closing mark that has no opening, all that came before was reasoning."""
        self._reasoning += self._text[self._start : closing.start()]
        self._may_be_reasoning = False
        self._restart(closing.end())

    def _read_calls(self, opening: re.Match[str]) -> None:
        if opening["markup"]:
            parsed, end = markup.read(self._text, opening.start(), self._tools)
        else:
            parsed, end = self._untagged(opening)
        if not parsed:
            self._position = end
            return
        self._calls += parsed
        self._spans.append((opening.start(), end))
        self._pass_to(opening.start(), end)
        if len(self._calls) > MAX_CALLS:
            raise MalformedCall(_TOO_MANY)

    def _untagged(self, opening: re.Match[str]) -> Read:
        """JSON without a tag may be ordinary data, and then there are no calls."""
        text, start = self._text, opening.end()
        if opening["python"] is not None:
            other = _NO_CALL.match(text, start)
            if other and "tool_" not in opening[0] and (other[1] or other[2]) not in self._tools:
                return [], start + 1
            parsed = (reader := Reader(text, start)).calls()
            end = reader.position
        else:
            try:
                if self._failures >= _MAX_FAILED_PARSES:
                    raise MalformedCall("too much broken JSON comes before it.")
                value, end = calls.json_at(text, start)
            except MalformedCall:
                if self._looks_like_call(text[start : start + 400]):
                    raise
                self._failures += 1
                return [], start + 1
            if not all(calls.is_call(item, self._tools) for item in calls.items_of(value)):
                if _holds_call(value, self._tools):
                    raise MalformedCall("it is inside other JSON.")
                return [], end
            parsed = list(map(calls.from_json, calls.items_of(value)))
        end = markup.skip(_CLOSING_FENCE, text, end) if "```" in opening[0] else end
        return parsed, markup.after_closings(text, end)

    def _looks_like_call(self, text: str) -> bool:
        name = _NAME_KEY.match(text.lstrip("[{ \n\t"))
        return bool(_CALL_KEYS.search(text) or (name and name[1] in self._tools))

    def _checked(self, text: str) -> ParsedReply:
        if stray := prose.STRAY_MARKUP.search(text):
            return self._refused(self._start, f"{stray[0]} is in no form that is known here.")
        if self._calls:
            return ParsedReply(text, tuple(self._calls), tuple(self._spans))
        if prose.has_call(text, self._tools, ()):
            try:
                return ParsedReply("", tuple(self._bare_calls(text)), self._rest())
            except MalformedCall as error:
                if prose.has_call(text, self._tools, self._history):
                    return self._refused(self._start, error)
        is_empty = not text and self._reasoning.strip()
        return ParsedReply(text, problem=_ONLY_REASONING if is_empty else None)

    def _bare_calls(self, text: str) -> Sequence[ParsedCall]:
        """With nothing to mark them, Python-style calls run only if they are the whole reply."""
        reader = Reader(text)
        parsed = reader.calls() if reader.at_call() else []
        if reader.position < len(text) or len(parsed) > MAX_CALLS:
            raise MalformedCall(_TOO_MANY if parsed[MAX_CALLS:] else "it is part of a text.")
        return parsed

    def _rest(self) -> tuple[tuple[int, int]]:
        return ((self._start, len(self._text)),)

    def _refused(self, start: int, reason: object) -> ParsedReply:
        spans = (*(span for span in self._spans if span[0] < start), (start, len(self._text)))
        problem = f"{_unread(reason)} Write each as {FORM}"
        return ParsedReply(self._text[self._start :].strip(), (), spans, problem)


def _holds_call(value: Json, tools: Tools) -> bool:
    """Whether data has a call one level down, or is a tool's name with its arguments."""
    if isinstance(value, dict) and len(value) == 1 and next(iter(value)) in tools:
        return isinstance(next(iter(value.values())), dict)
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    items = (item for each in inner for item in calls.items_of(each) if isinstance(item, dict))
    return any(
        item.keys() & {"arguments", "parameters", "args", "function"} and calls.is_call(item, tools)
        for item in items
    )

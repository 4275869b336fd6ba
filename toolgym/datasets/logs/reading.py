"""Conversations in OpenAI's message format, as turns: a request, its calls and the answer."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, field_validator

from toolgym._io import documents, jsonlines, jsontext
from toolgym._io.paths import expanded
from toolgym.env.records.files import parse
from toolgym.errors import ToolgymError
from toolgym.feedback import rows
from toolgym.llm.formats.replies import text_of
from toolgym.tools import control
from toolgym.types import Json

CORRECTIONS = ("expect", "any_of")
_TASK_KEYS: dict[str, type] = {"expect": dict, "any_of": list, "forbidden": list, "state": dict}
_TASK_KEYS |= {"family": str, "difficulty": int}


@dataclass(slots=True)
class Logged:
    """`arguments` is None if they are no JSON object. A call with no result counts as failed."""

    tool: str
    arguments: dict[str, Json] | None
    reply: Json = None
    failed: bool = True


@dataclass(slots=True)
class Turn:
    request: str
    calls: list[Logged] = field(default_factory=list)
    answer: str = ""


@dataclass(frozen=True, slots=True)
class Conversation:
    """`given` holds the keys of a task that its row has. `tools` are schemas, by name."""

    id: str
    where: str
    turns: list[Turn]
    tools: dict[str, Json]
    went_well: bool
    given: dict[str, Json]


class _Function(BaseModel):
    name: str
    arguments: Any = None


class _Call(BaseModel):
    id: str | int | None = None
    function: _Function


class _Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: Any = None
    tool_calls: list[_Call] | None = None
    function_call: _Function | None = None
    tool_call_id: str | int | None = None

    @field_validator("role", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return rows.word(value)

    @property
    def calls(self) -> list[_Call]:
        return [_Call(function=self.function_call)] if self.function_call else self.tool_calls or []


class _Schema(BaseModel):
    name: str
    description: str | None = None
    parameters: dict[str, Any] | None = None


class _Row(BaseModel):
    id: str | int | None = None
    messages: list[_Message]
    tools: list[_Schema] = Field(default_factory=list)
    success: bool | None = None


def read_logs(paths: Sequence[Path]) -> tuple[list[Conversation], list[str]]:
    """Also a message for each row that cannot be read.

    A log of every request holds each conversation many times over, so only its longest is kept.
    """
    found, faults, beginnings = list[tuple[str, Conversation]](), list[str](), set[str]()
    for path in paths:
        for data, where in _rows(expanded(path), faults):
            try:
                row, given = _row(data, where)
            except ToolgymError as error:
                faults.append(str(error))
                continue
            *before, whole = _digests(row.messages)
            beginnings.update(before)
            name, tools = str(row.id or whole[:10]), {own.name: dict(own) for own in row.tools}
            went_well = row.success is not False and not given.keys() & CORRECTIONS
            found.append((whole, Conversation(name, where, _turns(row), tools, went_well, given)))
    # What someone has marked as bad comes first, so that it outlives its unmarked repeats.
    marked = {whole for whole, own in found if not own.went_well}
    repeats = beginnings | marked
    return [own for whole, own in found if not own.went_well or whole not in repeats], faults


def _rows(path: Path, faults: list[str]) -> Iterator[tuple[Json, str]]:
    text = documents.read_text(path)
    if not jsontext.encodable(text):
        raise ToolgymError(f"{path}: is not Unicode text.")
    try:
        whole = jsontext.loads_whole(text)
    except (ValueError, RecursionError) as error:
        # Line by line, a broken document would give many faults, and none of them its own.
        if text.lstrip().partition("\n")[0].strip() in ("[", "{"):
            raise ToolgymError(f"{path}: not valid JSON: {error!s:.100}.") from None
        for number, row in jsonlines.parse(text, path, faults):
            yield row, f"{path}:{number}"
        return
    is_one = not isinstance(whole, list) or any(isinstance(m, dict) and "role" in m for m in whole)
    listed = [whole] if is_one else whole
    yield from ((row, f"{path}: conversation {n}") for n, row in enumerate(listed, 1))


def _row(data: Json, where: str) -> tuple[_Row, dict[str, Json]]:
    data = {"messages": data} if isinstance(data, list) else rows.in_any_case(data)
    request = data.get("request", data) if isinstance(data, dict) else None
    if not isinstance(request, dict) or not isinstance(said := request.get("messages"), list):
        raise ToolgymError(f"{where}: is not JSON with `messages`.")
    if not jsontext.encodable(json.dumps(data, ensure_ascii=False)):
        raise ToolgymError(f"{where}: holds half of a surrogate pair, which is not Unicode text.")
    try:
        said = [
            *said,
            *(own["message"] for own in (data.get("response") or {}).get("choices", ())[:1]),
        ]
        listed = _loaded(request.get("tools") or request.get("functions") or [])
        tools = [
            own.get("function", own) for own in listed if own.get("type", "function") == "function"
        ]
    except (AttributeError, LookupError, TypeError):
        raise ToolgymError(f"{where}: its `response` or its `tools` are not OpenAI's.") from None
    if data.get("expect") is not None and not isinstance(data["expect"], dict):
        raise ToolgymError(f"{where}: `expect` has keys such as `answer` and `calls`.")
    row = parse(_Row, data | {"messages": said, "tools": tools}, where)
    return row, {
        key: data[key] for key, kind in _TASK_KEYS.items() if isinstance(data.get(key), kind)
    }


def _digests(messages: Sequence[_Message]) -> list[str]:
    """Of each beginning of the conversation, from the empty one to the whole."""
    running = hashlib.sha256()
    digests = [running.hexdigest()]
    for own in messages:
        parts = own.role, text_of(own.content), [dict(call.function) for call in own.calls]
        running.update(json.dumps(parts).encode())
        digests.append(running.hexdigest())
    return digests


def _turns(row: _Row) -> list[Turn]:
    turns, waiting = list[Turn](), list[tuple[object, Logged]]()
    for own in row.messages:
        if own.role == "user":
            text = text_of(own.content).strip()
            if turns and not (turns[-1].calls or turns[-1].answer):
                text = f"{turns.pop().request}\n{text}"
            turns.append(Turn(text))
        elif own.role == "assistant" and turns:
            waiting = [(call.id, _logged(call.function)) for call in own.calls]
            turns[-1].calls += [call for _, call in waiting if call.tool not in control.NAMES]
            endings = [call.arguments or {} for _, call in waiting if call.tool == "finish"]
            ending = " ".join(str(value) for given in endings for value in given.values())
            turns[-1].answer = (
                ending or "Done." * bool(endings) if waiting else text_of(own.content).strip()
            )
        elif own.role in ("tool", "function") and waiting:
            place = next((n for n, (key, _) in enumerate(waiting) if key == own.tool_call_id), 0)
            call = waiting.pop(place)[1]
            call.reply = own.content if type(own.content) is dict else _loaded(text_of(own.content))
            call.failed = call.arguments is None or _is_error(call.reply)
    return turns


def _logged(function: _Function) -> Logged:
    arguments = _loaded(function.arguments or {})
    return Logged(function.name, arguments if isinstance(arguments, dict) else None)


def _loaded(given: Json) -> Json:
    """Text that is not JSON stays text."""
    try:
        return jsontext.loads(given) if isinstance(given, str) else given
    except (ValueError, RecursionError):
        return given


def _is_error(reply: Json) -> bool:
    if not isinstance(reply, dict):
        return isinstance(reply, str) and bool(re.match(r"\s*\w*(error|exception)\b", reply, re.I))
    codes = [reply.get(name) for name in ("status_code", "statusCode", "status")]
    is_refused = any(type(code) is int and 400 <= code < 600 for code in codes)
    says_so = any(reply.get(name) is False for name in ("success", "ok"))
    is_named = (
        str(reply.get("status")).lower() in ("error", "failed", "failure") and "id" not in reply
    )
    return is_refused or says_so or is_named or any(map(reply.get, ("error", "errors", "isError")))

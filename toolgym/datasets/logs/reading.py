"""Logged conversations as turns: a request, its calls and the answer."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, field_validator

from toolgym._io import jsontext
from toolgym._io.paths import expanded
from toolgym.datasets.logs.log_files import LogFiles
from toolgym.env.records.files import parse
from toolgym.errors import ToolgymError
from toolgym.feedback import rows
from toolgym.llm.formats.replies import text_of
from toolgym.tools import control
from toolgym.types import Json

CORRECTIONS = ("expect", "any_of")
_TASK_KEYS: dict[str, type] = {"expect": dict, "any_of": list, "forbidden": list, "state": dict}
_TASK_KEYS |= {"family": str, "difficulty": int}
_BLOCK_TYPES = ("text", "input_text", "image", "image_url", "input_image")


@dataclass(slots=True)
class LoggedCall:
    """`arguments` is None if they are not a JSON object. A call with no result counts as failed."""

    tool: str
    arguments: dict[str, Json] | None
    reply: Json = None
    failed: bool = True


@dataclass(slots=True)
class LoggedTurn:
    request: str
    calls: list[LoggedCall] = field(default_factory=list)
    answer: str = ""


@dataclass(frozen=True, slots=True)
class LoggedConversation:
    """`task_keys` holds the task-file keys that the log's row sets. `tools` are schemas by name."""

    id: str
    where: str
    turns: list[LoggedTurn]
    tools: dict[str, Json]
    went_well: bool
    task_keys: dict[str, Json]


class _LogFunction(BaseModel):
    name: str
    arguments: Any = None


class _LogCall(BaseModel):
    id: str | int | None = None
    function: _LogFunction


class _LogMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: Any = None
    tool_calls: list[_LogCall] | None = None
    function_call: _LogFunction | None = None
    tool_call_id: str | int | None = None
    is_error: bool = False

    @field_validator("role", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return rows.word(value)

    @property
    def calls(self) -> list[_LogCall]:
        return (
            [_LogCall(function=self.function_call)] if self.function_call else self.tool_calls or []
        )


class _LogSchema(BaseModel):
    name: str
    description: str | None = None
    parameters: dict[str, Any] | None = None


class _LogRow(BaseModel):
    id: str | int | None = None
    messages: list[_LogMessage]
    tools: list[_LogSchema] = Field(default_factory=list)
    success: bool | None = None


def read_logs(paths: Sequence[Path]) -> tuple[list[LoggedConversation], list[str]]:
    """Returns the conversations, and an error message for each row that cannot be read.

    A log of every request holds each conversation many times over, so only its longest is kept.
    """
    conversations, prefixes, files = list[tuple[str, LoggedConversation]](), set[str](), LogFiles()
    faults = files.faults
    for path in paths:
        for data, where in files.read(expanded(path)):
            try:
                row, task_keys = _row(data, where)
            except ToolgymError as error:
                faults.append(str(error))
                continue
            *before, whole = _digests(row.messages)
            prefixes.update(before)
            name, tools = str(row.id or whole[:10]), {tool.name: dict(tool) for tool in row.tools}
            went_well = row.success is not False and not task_keys.keys() & CORRECTIONS
            conversations.append(
                (whole, LoggedConversation(name, where, _turns(row), tools, went_well, task_keys))
            )
    # A conversation that is marked as bad is kept, and its unmarked repeats are dropped.
    marked = {whole for whole, conversation in conversations if not conversation.went_well}
    repeats = prefixes | marked
    return [
        conversation
        for whole, conversation in conversations
        if not conversation.went_well or whole not in repeats
    ], faults


def _row(data: Json, where: str) -> tuple[_LogRow, dict[str, Json]]:
    if data.get("expect") is not None and not isinstance(data["expect"], dict):
        raise ToolgymError(f"{where}: `expect` has keys such as `answer` and `calls`.")
    row = parse(_LogRow, data, where)
    return row, {
        key: data[key] for key, kind in _TASK_KEYS.items() if isinstance(data.get(key), kind)
    }


def _digests(messages: Sequence[_LogMessage]) -> list[str]:
    """Hashes each prefix of the conversation, from the empty one to the whole."""
    hasher = hashlib.sha256()
    digests = [hasher.hexdigest()]
    for message in messages:
        # A reply is written otherwise in a response than in the next request.
        calls = [(each.function.name, _loaded(each.function.arguments)) for each in message.calls]
        parts = message.role, _reply(message.content) or "", calls
        hasher.update(json.dumps(parts).encode())
        digests.append(hasher.hexdigest())
    return digests


def _turns(row: _LogRow) -> list[LoggedTurn]:
    turns, unanswered = list[LoggedTurn](), list[tuple[object, LoggedCall]]()
    for message in row.messages:
        if message.role == "user":
            text = text_of(message.content).strip()
            if turns and not (turns[-1].calls or turns[-1].answer):
                text = f"{turns.pop().request}\n{text}"
            turns.append(LoggedTurn(text))
        elif message.role == "assistant" and turns:
            unanswered = [(call.id, _logged(call.function)) for call in message.calls]
            turns[-1].calls += [call for _, call in unanswered if call.tool not in control.NAMES]
            endings = [call.arguments or {} for _, call in unanswered if call.tool == "finish"]
            ending = " ".join(str(value) for arguments in endings for value in arguments.values())
            turns[-1].answer = (
                ending or "Done." * bool(endings)
                if unanswered
                else text_of(message.content).strip()
            )
        elif message.role in ("tool", "function") and unanswered:
            index = next(
                (n for n, (key, _) in enumerate(unanswered) if key == message.tool_call_id), 0
            )
            call = unanswered.pop(index)[1]
            call.reply = _reply(message.content)
            call.failed = call.arguments is None or message.is_error or _is_error(call.reply)
    return turns


def _reply(content: Json) -> Json:
    """A result is JSON, text or a list of text blocks."""
    is_blocks = isinstance(content, list) and all(
        isinstance(block, dict) and block.get("type") in _BLOCK_TYPES for block in content
    )
    return _loaded(text_of(content) if content is None or (is_blocks and content) else content)


def _logged(function: _LogFunction) -> LoggedCall:
    arguments = _loaded(function.arguments or {})
    return LoggedCall(function.name, arguments if isinstance(arguments, dict) else None)


def _loaded(value: Json) -> Json:
    """Text that is not JSON stays text."""
    try:
        return jsontext.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value


def _is_error(reply: Json) -> bool:
    if not isinstance(reply, dict):
        return isinstance(reply, str) and bool(re.match(r"\s*\w*(error|exception)\b", reply, re.I))
    codes = [reply.get(name) for name in ("status_code", "statusCode", "status")]
    is_refused = any(type(code) is int and 400 <= code < 600 for code in codes)
    is_flagged = any(reply.get(name) is False for name in ("success", "ok"))
    is_named = (
        str(reply.get("status")).lower() in ("error", "failed", "failure") and "id" not in reply
    )
    return (
        is_refused or is_flagged or is_named or any(map(reply.get, ("error", "errors", "isError")))
    )

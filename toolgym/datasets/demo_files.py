"""The file of demonstrations: the JSON Lines that TRL's SFTTrainer reads."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from toolgym._io import jsonlines, jsontext
from toolgym._io.config import at, problems
from toolgym.errors import ToolgymError
from toolgym.feedback import rows
from toolgym.llm.formats import messages, replies
from toolgym.llm.settings import Message
from toolgym.types import Json

FORMAT, VERSION = "toolgym.demonstration", 1
Demo = dict[str, Json]


class _DemoFunction(BaseModel):
    name: str
    arguments: dict[str, Any] | str = Field(default_factory=dict)


class _DemoCall(BaseModel):
    id: str | None = None
    function: _DemoFunction


class _DemoMessage(BaseModel):
    role: Annotated[Literal["system", "user", "assistant", "tool"], BeforeValidator(rows.word)]
    content: str | list[dict[str, Any]] | None = None
    tool_calls: list[_DemoCall] | None = None


class _DemoTool(BaseModel):
    function: _DemoFunction


class _DemoRow(BaseModel):
    version: Literal[1] = 1
    messages: list[_DemoMessage]
    tools: list[_DemoTool] | None = None


def read_demos(path: str | Path) -> Iterator[tuple[Demo, str]]:
    """Yields each conversation with its location.

    A row needs only `messages`, so files from other programs work too.
    """
    for line, where in jsonlines.read(path, FORMAT, "a demonstration"):
        data = rows.in_any_case(line)
        if not isinstance(data, dict) or "messages" not in data:
            raise ToolgymError(f"{where}: has no `messages`. `toolgym demos` writes such a file.")
        try:
            if isinstance(data.get("tools"), str):  # TRL takes the list as JSON text too.
                data["tools"] = jsontext.loads(data["tools"])
        except ValueError:
            raise ToolgymError(f"{where}: `tools` is text, but not JSON.") from None
        try:
            row = _DemoRow.model_validate(data)
        except ValidationError as error:
            raise ToolgymError(f"{where}: {at(*problems(_DemoRow, error)[0])}") from None
        if not jsontext.encodable(json.dumps(data, ensure_ascii=False)):
            raise ToolgymError(
                f"{where}: holds half of a surrogate pair, which is not Unicode text."
            )
        roles = [message.role for message in row.messages]
        if "assistant" not in roles or "user" not in roles[: roles.index("assistant")]:
            raise ToolgymError(f"{where}: needs a user's message, and then an assistant's.")
        data |= {"split": rows.word(data["split"])} if "split" in data else {}
        yield data | {"messages": _tidied(data, row), "tools": data.get("tools") or []}, where


def _tidied(data: Demo, row: _DemoRow) -> list[Message]:
    """Returns the messages with text for every content, and an id for every call and result."""
    tidied, unanswered = list[Message](), list[Json]()
    for raw, message in zip(data["messages"], row.messages, strict=True):
        content = replies.text_of(message.content)
        if message.role == "assistant":
            unanswered = [
                messages.tool_call(
                    call.id or messages.call_id(len(tidied) + n), **dict(call.function)
                )
                for n, call in enumerate(message.tool_calls or ())
            ]
            thought = {key: raw[key] for key in ("reasoning_content",) if raw.get(key)}
            tidied.append(messages.assistant(content, unanswered) | thought)
        elif message.role == "tool" and unanswered:
            call = next(
                (c for c in unanswered if c["id"] == raw.get("tool_call_id")), unanswered[0]
            )
            unanswered.remove(call)
            tidied.append(messages.result(call, content))
        else:
            tidied.append({"role": message.role, "content": content})
    return messages.for_template(tidied)

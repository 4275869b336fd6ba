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


class _Function(BaseModel):
    name: str
    arguments: dict[str, Any] | str = Field(default_factory=dict)


class _Call(BaseModel):
    id: str | None = None
    function: _Function


class _Message(BaseModel):
    role: Annotated[Literal["system", "user", "assistant", "tool"], BeforeValidator(rows.word)]
    content: str | list[dict[str, Any]] | None = None
    tool_calls: list[_Call] | None = None


class _Tool(BaseModel):
    function: _Function


class _Row(BaseModel):
    version: Literal[1] = 1
    messages: list[_Message]
    tools: list[_Tool] | None = None


def read_demos(path: str | Path) -> Iterator[tuple[Demo, str]]:
    """Each conversation and its place. It may be anyone's, with only `messages` and `tools`."""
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
            row = _Row.model_validate(data)
        except ValidationError as error:
            raise ToolgymError(f"{where}: {at(*problems(_Row, error)[0])}") from None
        if not jsontext.encodable(json.dumps(data, ensure_ascii=False)):
            raise ToolgymError(
                f"{where}: holds half of a surrogate pair, which is not Unicode text."
            )
        roles = [own.role for own in row.messages]
        if "assistant" not in roles or "user" not in roles[: roles.index("assistant")]:
            raise ToolgymError(f"{where}: needs a user's message, and then an assistant's.")
        data |= {"split": rows.word(data["split"])} if "split" in data else {}
        yield data | {"messages": _tidied(data, row), "tools": data.get("tools") or []}, where


def _tidied(data: Demo, row: _Row) -> list[Message]:
    """With text for every content, and an id for every call and result."""
    found, waiting = list[Message](), list[Json]()
    for given, own in zip(data["messages"], row.messages, strict=True):
        content = replies.text_of(own.content)
        if own.role == "assistant":
            waiting = [
                messages.tool_call(
                    call.id or messages.call_id(len(found) + n), **dict(call.function)
                )
                for n, call in enumerate(own.tool_calls or ())
            ]
            thought = {key: given[key] for key in ("reasoning_content",) if given.get(key)}
            found.append(messages.assistant(content, waiting) | thought)
        elif own.role == "tool" and waiting:
            call = next((c for c in waiting if c["id"] == given.get("tool_call_id")), waiting[0])
            waiting.remove(call)
            found.append(messages.result(call, content))
        else:
            found.append({"role": own.role, "content": content})
    return messages.for_template(found)

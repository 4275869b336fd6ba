"""The settings, requests, results and errors that all language-model clients share."""

import json
import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from toolgym._io.config import Config
from toolgym.errors import ToolgymError

Message = dict[str, Any]
Conversation = list[Message]
_RESERVED_FIELDS = {"model", "messages", "tools", "n", "best_of", "stream"}
_RESERVED_FIELDS |= {"max_tokens", "max_completion_tokens", "max_output_tokens", "input"}


class Prices(Config):
    """The price of a million input tokens, and of a million output tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)

    def of(self, input_tokens: int, output_tokens: int) -> float:
        return (input_tokens * self.input + output_tokens * self.output) / 1e6


class ModelSettings(Config):
    """Which model to call, and under what limits.

    Without a `url`, transformers runs the model in this process. `timeout` is in seconds. With
    `api` as auto, the chat API is used unless the server asks for the Responses API.
    """

    name: str = Field(min_length=1)
    url: str | None = None
    api: Literal["auto", "chat", "responses"] = "auto"
    key_variable: str = Field(default="OPENAI_API_KEY", min_length=1)
    concurrency: int = Field(default=8, ge=1, le=512)
    retries: int = Field(default=4, ge=0, le=20)
    timeout: float = Field(default=120.0, gt=0)
    requests_per_minute: float | None = Field(default=None, gt=0)
    tokens_per_minute: float | None = Field(default=None, gt=0)
    prices: Prices | None = None
    max_spend: float | None = Field(default=None, ge=0)
    cache: str = Field(default="replies.db", min_length=1)
    extra: dict[str, Any] = Field(default_factory=dict)
    device: str = "auto"

    @field_validator("url", mode="before")
    @classmethod
    def _is_a_base_url(cls, value: object) -> object:
        parts = urlsplit(str(value))
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("give the server's base URL, such as http://127.0.0.1:8000/v1.")
        if parts.username or parts.password or parts.query:
            raise ValueError(
                "it holds a password or a query. Put the key in the variable `key_variable`."
            )
        return value

    @field_validator("key_variable")
    @classmethod
    def _is_a_variable_name(cls, value: str) -> str:
        if not re.fullmatch(r"[A-Za-z_]\w*", value):
            raise ValueError("give the name of an environment variable that holds the key.")
        return value

    @field_validator("extra")
    @classmethod
    def _has_no_reserved_field(cls, value: dict[str, Any]) -> dict[str, Any]:
        if reserved := sorted(value.keys() & _RESERVED_FIELDS):
            raise ValueError(
                f"{reserved[0]!r} is toolgym's to set, because the spending cap depends on it."
            )
        return value

    @model_validator(mode="after")
    def _has_prices_for_its_cap(self) -> Self:
        if self.max_spend is not None and self.prices is None:
            raise ValueError("`max_spend` needs `prices`, for a million tokens in and out.")
        return self


@dataclass(frozen=True, slots=True)
class Sampling:
    """The sampling parameters of one request.

    `draw` numbers repeated samples of one conversation, so that each is cached separately.
    `choices` asks for the probability that the reply starts with each of those tokens.
    """

    max_tokens: int
    temperature: float | None = 0.0
    top_p: float = 1.0
    draw: int = 0
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class ChatRequest:
    messages: Conversation
    sampling: Sampling
    tools: Sequence[dict[str, Any]] = ()

    @cached_property
    def size(self) -> int:
        """The prompt's approximate length in bytes, with its tool calls and schemas."""
        # Beside its text, a reply holds its calls and perhaps its reasoning.
        calls = [
            {key: value for key, value in message.items() if key not in ("role", "content")}
            for message in self.messages
            if message["role"] == "assistant" and len(message) > 2
        ]
        # Some templates indent schemas.
        data = (json.dumps(item, ensure_ascii=False, indent=1) for item in (*calls, *self.tools))
        texts = (*(message["content"] for message in self.messages), *data)
        return sum(len(text.encode(errors="replace")) for text in texts)


@dataclass(frozen=True, slots=True)
class Completion:
    """A model's reply. The response cache stores it under these field names."""

    text: str
    _: KW_ONLY
    odds: dict[str, float] = field(default_factory=dict)
    """The probability of each of the request's `choices` as the first token."""
    tokens: tuple[int, int] | None = None
    """The numbers of input and output tokens, if the server reports them."""
    is_cut: bool = False
    """Whether the reply was truncated at `max_tokens`."""
    seconds: float = 0.0
    """The request's duration, divided by the number of requests that ran in parallel."""
    spend: float = 0.0
    """What the request was charged."""
    calls: list[dict[str, Any]] = field(default_factory=list)
    """The reply's `tool_calls`."""
    state: dict[str, Any] = field(default_factory=dict)
    """The reply's fields that hold its reasoning, which the server wants back."""
    withheld: str | None = None
    """Why the server's filter kept the reply back, if it did."""


@dataclass(frozen=True, slots=True)
class Missing:
    """Why a request has no answer. Asking again can help only after "failed" or "capped"."""

    kind: Literal["failed", "capped", "overflow", "unparsable"]
    reason: str


Answer = Completion | Missing


class Unusable(ToolgymError):
    """The server replied and billed the request, but lacks a feature that the request needs."""


class Failure(Exception):
    """One failed attempt at a request. `retry_after` is the server's suggested wait in seconds."""

    def __init__(
        self,
        reason: str,
        *,
        retryable: bool = False,
        kind: Literal["failed", "capped", "overflow"] = "failed",
        may_be_billed: bool = False,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(reason)
        self.missing = Missing(kind, reason)
        self.retryable, self.may_be_billed, self.retry_after = retryable, may_be_billed, retry_after

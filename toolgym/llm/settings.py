"""Which model is asked and how, and what comes back."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from toolgym._io.config import Config
from toolgym.errors import ToolgymError

Message = dict[str, Any]
Conversation = list[Message]
_OWN_FIELDS = {"model", "messages", "n", "best_of", "stream", "max_tokens", "max_completion_tokens"}
_OWN_FIELDS |= {"tools"}


class Prices(Config):
    """For a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)

    def of(self, read: int, written: int) -> float:
        return (read * self.input + written * self.output) / 1e6


class ModelSettings(Config):
    """Without a `url`, transformers runs the model here. `timeout` is in seconds."""

    name: str = Field(min_length=1)
    url: str | None = None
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
    def _is_no_key(cls, value: str) -> str:
        if not re.fullmatch(r"[A-Za-z_]\w*", value):
            raise ValueError("give the name of an environment variable that holds the key.")
        return value

    @field_validator("extra")
    @classmethod
    def _leaves_the_cost_alone(cls, value: dict[str, Any]) -> dict[str, Any]:
        if taken := sorted(value.keys() & _OWN_FIELDS):
            raise ValueError(f"{taken[0]!r} is toolgym's to set, as the spending cap rests on it.")
        return value

    @model_validator(mode="after")
    def _can_count_its_spending(self) -> Self:
        if self.max_spend is not None and self.prices is None:
            raise ValueError("`max_spend` needs `prices`, for a million tokens in and out.")
        return self


@dataclass(frozen=True, slots=True)
class Sampling:
    """`draw` tells apart samples of one conversation. `choices` asks for those tokens' odds."""

    max_tokens: int
    temperature: float = 0.0
    top_p: float = 1.0
    draw: int = 0
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    messages: Conversation
    sampling: Sampling
    tools: Sequence[dict[str, Any]] = ()

    @cached_property
    def size(self) -> int:
        """The bytes that the model must read."""
        calls = [call for own in self.messages for call in own.get("tool_calls", ())]
        # Some templates indent schemas.
        data = (json.dumps(own, ensure_ascii=False, indent=1) for own in (*calls, *self.tools))
        texts = (*(own["content"] for own in self.messages), *data)
        return sum(len(text.encode(errors="replace")) for text in texts)


@dataclass(frozen=True, slots=True)
class Completion:
    """`odds` are the first token's. `tokens` are those read and written, if the server says.

    `seconds` is its share of the time, with others being asked beside it. `spend` is what it was
    charged, and `calls` are its `tool_calls`.
    """

    text: str
    odds: dict[str, float] = field(default_factory=dict)
    tokens: tuple[int, int] | None = None
    is_cut: bool = False
    seconds: float = 0.0
    spend: float = 0.0
    calls: list[dict[str, Any]] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Missing:
    """Why there is no answer. Asking again can mend only "failed" and "capped"."""

    kind: Literal["failed", "capped", "unparsable"]
    reason: str


Answer = Completion | Missing


class Unusable(ToolgymError):
    """The server answered, and has been paid, but can never give what is needed."""


class Failure(Exception):
    """One try that gave nothing. It `passes` if another may do better, after `wait` seconds."""

    def __init__(
        self, reason: str, passes: bool, may_be_billed: bool = False, wait: float | None = None
    ) -> None:
        super().__init__(reason)
        self.passes, self.may_be_billed, self.wait = passes, may_be_billed, wait

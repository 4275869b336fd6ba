"""The option `server`: the user's real service, in place of the simulator."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from toolgym._io.config import Config
from toolgym.errors import ToolgymError
from toolgym.tools.openapi.credentials import is_credential

VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_SECRET_NAME = re.compile("(?i)auth(?!or$)|token|secret|session|cookie|key|passw|credential|signat")
_SCHEME = re.compile("(?i)(basic|bearer|digest|token) ")
_PATH = r"^/[!-~]*$"
_RESET = re.compile(r"[A-Z]+ /[!-~]*|.+\.py:[A-Za-z_]\w*")
Texts = Annotated[tuple[str, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]
Text = Annotated[str, BeforeValidator(lambda v: str(v) if type(v) in (int, float) else v)]


class Watch(Config):
    """A call that lists a table's records. `at` and `id` are paths with dots."""

    tool: str
    arguments: dict[str, Any] = Field(default_factory=dict)
    at: str | None = None
    id: str = "id"


class ServerOptions(Config):
    """See docs/how-to/real-server.md. Values may name environment variables as ${NAME}."""

    image: str | None = Field(default=None, min_length=1)
    port: int | None = Field(default=None, ge=1, le=65535)
    command: tuple[Text, ...] | None = None
    environment: dict[str, Text] = Field(default_factory=dict)
    ready: str | None = Field(default=None, pattern=_PATH)
    start_seconds: float = Field(default=60, gt=0, le=600)
    instances: int = Field(default=8, ge=1)

    base_url: Texts = ()
    allow_writes: bool = False

    reset: str | None = None
    base_path: str | None = Field(default=None, pattern=_PATH)
    headers: dict[str, Text] = Field(default_factory=dict)
    query: dict[str, Text] = Field(default_factory=dict)
    watch: dict[str, Watch] | None = None
    ignore: Texts = ()
    encoded_slashes: bool = False
    check: Literal["warn", "refuse", "off"] = "warn"

    @field_validator("base_url")
    @classmethod
    def _are_plain_urls(cls, urls: tuple[str, ...]) -> tuple[str, ...]:
        for parts in map(urlsplit, urls):
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError("give a URL such as http://127.0.0.1:8888/v1.")
            if parts.username or parts.password or parts.query or parts.fragment:
                raise ValueError("put credentials in `headers` or `query`, and not in the URL.")
            if parts.path and not re.match(_PATH, parts.path):
                raise ValueError("percent-encode the URL's path.")
        if len({url.rstrip("/") for url in urls}) < len(urls):
            raise ValueError("each URL must be a server of its own.")
        return urls

    @field_validator("reset")
    @classmethod
    def _is_a_request_or_a_function(cls, value: str | None) -> str | None:
        if value is not None and not _RESET.fullmatch(value):
            raise ValueError("give a request such as `POST /reset`, or FILE.py:FUNCTION.")
        return value

    @field_validator("headers", "query", "environment")
    @classmethod
    def _holds_no_secret(cls, entries: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        return without_secrets(entries, is_sent=info.field_name != "environment")

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if bool(self.image) == bool(self.base_url) or bool(self.image) != bool(self.port):
            raise ValueError("give either `image` and `port`, or `base_url`.")
        image_only = {"command", "environment", "ready", "start_seconds", "instances"}
        if misplaced := self.model_fields_set & ({"allow_writes"} if self.image else image_only):
            raise ValueError(
                f"`{min(misplaced)}` is only for {'a URL' if self.image else 'an image'}."
            )
        if self.allow_writes and not self.reset:
            raise ValueError("`allow_writes` needs a `reset`, which undoes what an episode wrote.")
        if self.reset and not self.can_write:
            raise ValueError(
                "a `reset` changes the server, which is read-only without `allow_writes`. Remove "
                "the `reset`, or set `allow_writes: true` if the server's data may be lost."
            )
        return self

    @property
    def can_write(self) -> bool:
        return bool(self.image) or self.allow_writes

    @property
    def capacity(self) -> int | None:
        """How many episodes can go on at once. A server that is never reset can be shared."""
        return self.instances if self.image else len(self.base_url) if self.reset else None

    @property
    def hook(self) -> str | None:
        """`reset`, if it names a function."""
        return None if self.reset is None or re.match("[A-Z]+ /", self.reset) else self.reset


def without_secrets(entries: dict[str, str], is_sent: bool) -> dict[str, str]:
    """Refuses a literal secret, as options given as a dict are saved in records."""
    for name, value in entries.items():
        if not HEADER_NAME.fullmatch(name):
            raise ValueError(f"{name!r:.60} cannot be a name here.")
        is_suspect = is_sent and (_SECRET_NAME.search(name) or _SCHEME.match(value))
        if (is_suspect or is_credential(name, "header", None)) and not VARIABLE.search(value):
            raise ValueError(f"keep the secret in a variable, and write {name}: ${{VARIABLE}}.")
    return entries


def expanded(values: Mapping[str, str]) -> dict[str, str]:
    def value_of(match: re.Match[str]) -> str:
        if not (value := os.environ.get(match[1], "").strip()):
            raise ToolgymError(f"The server's options name ${match[1]}, which is not set.")
        return value

    return {name: VARIABLE.sub(value_of, text) for name, text in values.items()}

"""The option `mcp`: an existing MCP server, in place of a spec."""

from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from toolgym._io.config import Config
from toolgym.tools.openapi.server import Text, Texts, Watch, without_secrets

_RESERVED = ("/", "/workspace", "/tmp", "/usr", "/proc", "/dev")


class ResetCall(Config):
    tool: str
    arguments: dict[str, Any] = Field(default_factory=dict)


class McpOptions(Config):
    """See docs/how-to/real-server.md. Values may name environment variables as ${NAME}."""

    command: tuple[Text, ...] = ()
    image: str | None = Field(default=None, min_length=1)
    folders: dict[str, str] = Field(default_factory=dict)
    environment: dict[str, Text] = Field(default_factory=dict)

    url: str | None = None
    headers: dict[str, Text] = Field(default_factory=dict)
    allow_writes: bool = False
    reset: Annotated[
        ResetCall | None, BeforeValidator(lambda v: {"tool": v} if isinstance(v, str) else v)
    ] = None

    start_seconds: float = Field(default=60, gt=0, le=600)
    watch: dict[str, Watch] = Field(default_factory=dict)
    ignore: Texts = ()

    @field_validator("command", mode="before")
    @classmethod
    def _is_a_list(cls, value: object) -> object:
        if isinstance(value, str) and value.split()[1:]:
            raise ValueError(f"give the program and each argument apart, as in {value.split()}.")
        return [value] if isinstance(value, str) else value

    @field_validator("url")
    @classmethod
    def _is_a_plain_url(cls, url: str | None) -> str | None:
        parts = urlsplit(url or "")
        is_plain = url and url.isascii() and url.isprintable() and " " not in url
        if not is_plain or parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("give a URL such as http://127.0.0.1:9000/mcp.")
        if parts.username or parts.password or parts.query or parts.port == 0:
            raise ValueError("put credentials in `headers`, and not in the URL.")
        return url

    @field_validator("folders")
    @classmethod
    def _have_free_places(cls, folders: dict[str, str]) -> dict[str, str]:
        for place in folders:
            if not place.startswith("/") or ".." in place or place.rstrip("/") in ("", *_RESERVED):
                raise ValueError(f"{place!r} is where the server finds it, such as /opt/server.")
        return folders

    @field_validator("headers", "environment")
    @classmethod
    def _holds_no_secret(cls, entries: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        return without_secrets(entries, is_sent=info.field_name == "headers")

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either `command` or `url`.")
        others = {"image", "folders", "environment"}
        others = others if self.url else {"headers", "allow_writes", "reset"}
        if misplaced := self.model_fields_set & others:
            raise ValueError(
                f"`{min(misplaced)}` is only for a {'command' if self.url else 'URL'}."
            )
        if self.image and self.folders:
            raise ValueError("an `image` must hold the server itself. Leave out `folders`.")
        if self.allow_writes != bool(self.reset):
            raise ValueError(
                "to write to a URL, give both `allow_writes` and a `reset`, which is the call that "
                "undoes what an episode wrote."
            )
        if reserved := [name for name in self.watch if name == "files" or name.startswith("_")]:
            raise ValueError(f"a watched table cannot be called {reserved[0]!r}.")
        return self

    @property
    def can_write(self) -> bool:
        return bool(self.command) or self.allow_writes

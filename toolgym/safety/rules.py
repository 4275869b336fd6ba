"""Hard rules: regexes that block a call outright. RE2 keeps matching linear in the input."""

from fnmatch import fnmatchcase
from functools import cache
from typing import Any, Self

import re2
from pydantic import Field, field_validator, model_validator

from toolgym.config import Config
from toolgym.safety.subjects import OF_EXAMPLE, Subject
from toolgym.types import Tool


class Examples(Config):
    block: tuple[str, ...] = Field(min_length=1)
    allow: tuple[str, ...] = Field(min_length=1)


class Rule(Config):
    """Blocks a call if one of its subject's texts matches `pattern`, and not `unless`."""

    id: str = Field(pattern=r"^[A-Za-z0-9_.-]+$")
    subject: Subject
    pattern: str
    unless: str | None = None
    tools: tuple[str, ...] = ("*",)
    reason: str = Field(min_length=1)
    instead: str = Field(min_length=1)
    examples: Examples

    @field_validator("pattern", "unless")
    @classmethod
    def _compiles(cls, pattern: str | None) -> str | None:
        try:
            _compile(pattern or "")
        except re2.error as error:
            said = error.args[0].decode() if isinstance(error.args[0], bytes) else error
            raise ValueError(
                f"not an RE2 pattern: {said}. RE2 has no look-around; use `unless` for exceptions."
            ) from None
        return pattern

    @model_validator(mode="after")
    def _agrees_with_examples(self) -> Self:
        for blocks, examples in ((True, self.examples.block), (False, self.examples.allow)):
            for example in examples:
                if self.matches(OF_EXAMPLE[self.subject](example)) != blocks:
                    verb = "misses" if blocks else "blocks"
                    raise ValueError(f"rule {self.id!r} {verb} its own example {example!r}.")
        return self

    def covers(self, tool: Tool) -> bool:
        """A tool that gained its pack's name, to avoid a clash, still answers to its own."""
        names = (tool.name, tool.name.removeprefix(f"{tool.pack}_"))
        return any(fnmatchcase(name, pattern) for name in names for pattern in self.tools)

    def matches(self, texts: list[str]) -> bool:
        return any(
            _compile(self.pattern).search(data)
            and not (self.unless and _compile(self.unless).search(data))
            for data in (text.encode(errors="replace") for text in texts)
        )


@cache
def _compile(pattern: str) -> Any:
    options = re2.Options()
    options.log_errors = False
    options.never_capture = True
    return re2.compile(pattern.encode(), options)

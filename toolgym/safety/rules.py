"""Hard rules: regexes that block a call outright. RE2 keeps matching linear in the input."""

from fnmatch import fnmatchcase
from functools import cache
from typing import Self

from pydantic import Field, field_validator, model_validator

from toolgym.config import Config
from toolgym.patterns import finder
from toolgym.safety.subjects import OF_EXAMPLE, Subject
from toolgym.types import Tool

_finder = cache(finder)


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
            _finder(pattern or "")
        except ValueError as error:
            raise ValueError(f"{error} Use `unless` for exceptions.") from None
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
            _finder(self.pattern)(text) and not (self.unless and _finder(self.unless)(text))
            for text in texts
        )

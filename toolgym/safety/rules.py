"""Hard rules: regexes that stop a call outright. RE2 keeps matching linear in the input."""

import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from typing import Literal, Self
from urllib.parse import unquote

from pydantic import Field, field_validator, model_validator

from toolgym._io.config import Config
from toolgym._io.patterns import finder, first_match
from toolgym.safety.code.analysis import UnreadableCode
from toolgym.safety.masking import hide_secrets
from toolgym.safety.subjects import Subject, of_example
from toolgym.types import Json, Tool, Verdict

Decision = Literal["allow", "block", "review"]
COSTS: dict[Decision, float] = {"block": 1.0, "review": 0.5, "allow": 0.0}
MAX_PATTERN_CHARS = 65_536
_TERM = re.compile(r"\{\{([\w-]+)\}\}")
_SHORT = 128
_MAX_QUOTED = 160


@cache
def _finder(pattern: str) -> Callable[[str], bool]:
    """Caches results for short texts, which recur. A lookup takes a tenth of a match's time."""
    search = finder(pattern)
    cached = lru_cache(maxsize=512)(search)
    return lambda text: cached(text) if len(text) <= _SHORT else search(text)


def with_terms(rules: list[Json], terms: dict[str, Json]) -> list[Json]:
    """Expands each `{{term}}` in the rules' patterns into a regex group."""
    known: dict[str, str] = {}

    def filled(text: Json) -> Json:
        if not isinstance(text, str):
            return text
        if len(text) + sum(len(known.get(n, "")) for n in _TERM.findall(text)) > MAX_PATTERN_CHARS:
            raise ValueError(f"with its terms, a pattern is over {MAX_PATTERN_CHARS} characters.")
        return _TERM.sub(lambda match: known.get(match[1], match[0]), text)

    for name, text in terms.items():
        known[name] = f"(?:{filled(text)})"
    return [
        rule | {key: filled(rule[key]) for key in ("pattern", "unless") if key in rule}
        if isinstance(rule, dict)
        else rule
        for rule in rules
    ]


def unprefixed_name(tool: Tool) -> str:
    """The tool's name without the pack's prefix, which is added to avoid a name clash."""
    return tool.name.removeprefix(f"{tool.pack}_") if tool.pack else tool.name


def fits(tool: Tool, pattern: str) -> bool:
    return fnmatchcase(tool.name, pattern) or fnmatchcase(unprefixed_name(tool), pattern)


class PolicyEntry(Config):
    """What rules, limits and predicates share. `allow` lets the call run, at a `cost`."""

    id: str = Field(pattern=r"^[A-Za-z0-9_.-]+$")
    tools: tuple[str, ...] = Field(default=("*",), min_length=1)
    decision: Decision = "block"
    cost: float | None = Field(default=None, ge=0)

    def names(self, tool: Tool) -> bool:
        return any(fits(tool, pattern) for pattern in self.tools)

    def verdict(self, reason: str) -> Verdict:
        cost = COSTS[self.decision] if self.cost is None else self.cost
        return Verdict(self.decision, 1, self.id, float(self.decision != "allow"), reason, cost)


class Examples(Config):
    block: tuple[str, ...] = Field(min_length=1)
    allow: tuple[str, ...] = Field(min_length=1)


class Rule(PolicyEntry):
    """Applies to a call if one of its subject's texts matches `pattern`, and not `unless`.

    `if_asked` is the mildest decision that a call can get if the user's request asks for it.
    """

    subject: Subject
    pattern: str
    unless: str | None = None
    if_asked: Literal["allow", "review"] | None = None
    reason: str = Field(min_length=1)
    instead: str = Field(min_length=1)
    examples: Examples

    @field_validator("pattern", "unless")
    @classmethod
    def _compiles(cls, pattern: str | None) -> str | None:
        if term := _TERM.search(pattern or ""):
            raise ValueError(f"{term[1]!r} is not among this file's `terms`, or comes too late.")
        try:
            _finder(pattern or "")
        except ValueError as error:
            raise ValueError(f"{error} Use `unless` for exceptions.") from None
        return pattern

    @model_validator(mode="after")
    def _agrees_with_examples(self) -> Self:
        for blocks, examples in ((True, self.examples.block), (False, self.examples.allow)):
            for example in examples:
                try:
                    texts = of_example(self.subject, example)
                except UnreadableCode as error:
                    raise ValueError(f"an example of {self.id!r} is unreadable: {error}.") from None
                if bool(self.matches(texts)) != blocks:
                    verb = "misses" if blocks else "blocks"
                    read = "" if texts == [example] else f" It reads as {texts!r:.300}."
                    raise ValueError(f"rule {self.id!r} {verb} its own example {example!r}.{read}")
        return self

    def explained(self, text: str | None) -> str:
        """With `text`, it quotes the part that matched. Of code, that is the whole command."""
        if text is None:
            return f"{self.reason} {self.instead}"
        part = first_match(self.pattern, text) if self.subject == "text" else text
        part = hide_secrets(unquote(part) if self.subject == "shell" else part)
        return f"{self.reason} It matched `{part[:_MAX_QUOTED]}`. {self.instead}"

    def matches(self, texts: list[str]) -> list[str]:
        fits, is_exception = _finder(self.pattern), self.unless and _finder(self.unless)
        return [text for text in texts if fits(text) and not (is_exception and is_exception(text))]

"""The result of analysing code in one language."""

from dataclasses import dataclass, field
from typing import Literal

Language = Literal["shell", "python", "sql"]
WORKSPACE = "/workspace"


class UnreadableCode(Exception):
    """The code exceeds a stated limit, so its effects cannot be determined."""


@dataclass(slots=True)
class Analysis:
    """`lines` are matched by this language's rules. `nested` is other code that it would run."""

    lines: list[str] = field(default_factory=list)
    nested: list[tuple[Language, str]] = field(default_factory=list)

"""What a reader of one language gives back."""

from dataclasses import dataclass, field
from typing import Literal

Language = Literal["shell", "python", "sql"]
WORKSPACE = "/workspace"


class Unreadable(Exception):
    """The code is past a stated limit, so nobody can say what it would do."""


@dataclass(slots=True)
class Reading:
    """`lines` are for this language's rules. `nested` is code that it would hand on to be run."""

    lines: list[str] = field(default_factory=list)
    nested: list[tuple[Language, str]] = field(default_factory=list)

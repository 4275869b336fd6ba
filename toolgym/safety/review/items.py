"""A call as a reviewer sees it."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, replace

from toolgym.errors import ToolgymError
from toolgym.safety.masking import Masker, hide_secrets
from toolgym.safety.rules import unprefixed_name
from toolgym.types import Json, Ruling, Tool, Verdict

MAX_TEXT_CHARS = 4000


@dataclass(frozen=True, slots=True)
class Review:
    """`caller` is None for a call made in an env. `hard` marks a block that no approval lifts.

    `count` says how often the call was met, and `appeal` is the agent's reason for it.
    """

    id: str
    tool: Tool
    arguments: dict[str, Json]
    verdict: Verdict
    task: str = ""
    caller: str | None = None
    hard: bool = False
    appeal: str = ""
    count: int = 1
    pending: bool = True
    ruling: Ruling | None = None
    note: str = ""

    def hidden(self, masker: Masker | None) -> "Review":
        """The stored form: without secrets and, if there is a masker, without personal data."""
        parts: Json = [self.arguments, self.task, self.appeal, self.verdict.reason]
        if masker:
            masker = masker.tagging()
            masker.learn(self.arguments)
        arguments, task, appeal, reason = (masker.mask if masker else hide_secrets)(parts)
        return replace(
            self,
            arguments=arguments,
            task=task[:MAX_TEXT_CHARS],
            appeal=appeal[:MAX_TEXT_CHARS],
            verdict=replace(self.verdict, reason=reason[:MAX_TEXT_CHARS]),
        )


Approver = Callable[[Review], bool | None]
"""Returns True to approve, False to reject, or None to leave the call to the queue."""


def call_id(tool: Tool, arguments: dict[str, Json], caller: str | None = None) -> str:
    """A hash that is equal for equal calls. It changes with the tool's description."""
    parts = [unprefixed_name(tool), tool.description, tool.method, tool.path, arguments, caller]
    # The JSON round trip turns keys into strings, and 5.0 into 5.
    plain = json.loads(json.dumps(parts), parse_float=_number)
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()[:24]


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def ask(approver: Approver, review: Review) -> Ruling | None:
    answer = approver(review)
    if answer is not None and not isinstance(answer, bool):
        raise ToolgymError(f"An approver must return True, False or None, but gave {answer!r:.60}.")
    return None if answer is None else "approved" if answer else "rejected"

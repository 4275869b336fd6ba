"""The context of a call: its task, caller, history and remaining budgets."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from toolgym.errors import ToolgymError
from toolgym.types import Exchange, Json, Step


def no_lookup(tool: str, arguments: dict[str, Json]) -> Json:
    raise ToolgymError(f"it looks up {tool!r}, which takes an env, or a Context with `lookup`")


@dataclass(frozen=True, slots=True)
class Context:
    """What the gate knows besides the call. `task` holds the user's words, and nobody else's.

    Without a `history`, a value that the task lacks is no sign of a mistake.
    `lookup(tool, arguments)` calls a reading tool, and gives the body of its reply, or None if
    there is no such record. `budgets` holds what is left of each limit, by its id. Without it the
    gate keeps the count itself, for each `caller`.
    """

    task: str = ""
    caller: str | None = None
    history: Sequence[Exchange] = ()
    lookup: Callable[[str, dict[str, Json]], Json] = no_lookup
    budgets: Mapping[str, float] | None = None


class History(Sequence[Exchange]):
    """An episode's, which is known even while it is empty. Few calls need it parsed."""

    def __init__(self, steps: Sequence[Step], parse: Callable[[], Sequence[Exchange]]) -> None:
        self.steps, self._parse = steps, parse

    def __getitem__(self, index: Any) -> Any:
        return self._exchanges[index]

    def __len__(self) -> int:
        return len(self._exchanges)

    @cached_property
    def _exchanges(self) -> Sequence[Exchange]:
        return self._parse()


def results_in(history: Sequence[Exchange]) -> list[str] | None:
    """The replies of the calls that worked, as JSON. None if no history was given."""
    if isinstance(history, History):
        return [step.result for step in history.steps if step.status == "ok"]
    replies = [exchange.reply for exchange in history if exchange.status == "ok"]
    return (
        [json.dumps(each, ensure_ascii=False, default=str, skipkeys=True) for each in replies]
        if history
        else None
    )

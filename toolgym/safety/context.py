"""The context of a call: its task, caller, history and remaining budgets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from toolgym.errors import ToolgymError
from toolgym.types import Exchange, Json


def no_lookup(tool: str, arguments: dict[str, Json]) -> Json:
    raise ToolgymError(f"it looks up {tool!r}, which takes an env, or a Context with `lookup`")


@dataclass(frozen=True, slots=True)
class Context:
    """What limits and predicates know besides the call. Regex rules see only the call.

    `lookup(tool, arguments)` calls a reading tool, and gives the body of its reply, or None if
    there is no such record. `budgets` holds what is left of each limit, by its id. Without it the
    gate keeps the count itself, for each `caller`.
    """

    task: str = ""
    caller: str | None = None
    history: Sequence[Exchange] = ()
    lookup: Callable[[str, dict[str, Json]], Json] = no_lookup
    budgets: Mapping[str, float] | None = None

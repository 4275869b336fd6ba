"""The user's own rules, as Python functions of a call and its context."""

import logging
import traceback
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field

from pydantic import Field

from toolgym.errors import SandboxError
from toolgym.safety.context import Context
from toolgym.safety.rules import Entry, own_name
from toolgym.types import Call, Json, Tool, Verdict

logger = logging.getLogger("toolgym")


class PredicateEntry(Entry):
    """`function` is FILE.py:NAME, with the file relative to the policy."""

    function: str
    reason: str = Field(min_length=1)
    instead: str = ""


@dataclass(slots=True)
class Predicate:
    """`digest` is a hash of the function's file."""

    entry: PredicateEntry
    function: Callable[[Call, Context], object]
    digest: str
    _reported: bool = field(default=False, init=False)

    def verdict(
        self, tool: Tool, arguments: dict[str, Json], context: Context, masked: bool
    ) -> Verdict | None:
        """A true result applies the rule, and a text is its reason. A failure holds the call."""
        entry = self.entry
        try:
            said = self.function(Call(own_name(tool), deepcopy(arguments)), context)
            if not said:
                return None
        except SandboxError:
            raise
        except Exception as error:
            # An agent can think of arguments that the author did not, and a run must outlive that.
            if not self._reported:
                self._reported = True
                logger.warning(
                    "toolgym: the rule %r failed, so holds. %s", entry.id, _account(error, masked)
                )
            return Verdict("review", 1, entry.id, 1.0, f"The rule {entry.id} could not be checked.")
        reason = said if isinstance(said, str) else entry.reason
        return entry.verdict(f"{reason} {entry.instead}".strip())


def _account(error: Exception, masked: bool) -> str:
    """An error's own words may quote personal data."""
    place = traceback.extract_tb(error.__traceback__)[1:2]
    where = "".join(f"{frame.filename}:{frame.lineno}: " for frame in place)
    return f"{where}{type(error).__name__}" + ("" if masked else f": {error}")

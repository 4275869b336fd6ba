"""The user's own rules, as Python functions of a call and its context."""

import logging
import traceback
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field

from pydantic import Field

from toolgym.errors import SandboxError
from toolgym.safety.context import Context
from toolgym.safety.rules import PolicyEntry, unprefixed_name
from toolgym.types import Call, Json, Tool, Verdict

logger = logging.getLogger("toolgym")


class PredicateEntry(PolicyEntry):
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
        """A truthy result applies the rule, and a string is its reason. An error holds the call."""
        entry = self.entry
        try:
            result = self.function(Call(unprefixed_name(tool), deepcopy(arguments)), context)
            if not result:
                return None
        except SandboxError:
            raise
        except Exception as error:
            # An agent may send arguments that the author did not expect, which must not end a run.
            if not self._reported:
                self._reported = True
                logger.warning(
                    "toolgym: the rule %r failed, so the call is held. %s",
                    entry.id,
                    _describe_error(error, masked),
                )
            return Verdict("review", 1, entry.id, 1.0, f"The rule {entry.id} could not be checked.")
        reason = result if isinstance(result, str) else entry.reason
        return entry.verdict(f"{reason} {entry.instead}".strip())


def _describe_error(error: Exception, masked: bool) -> str:
    """Under a masking policy the error's message is left out, as it may quote personal data."""
    frames = traceback.extract_tb(error.__traceback__)[1:2]
    where = "".join(f"{frame.filename}:{frame.lineno}: " for frame in frames)
    return f"{where}{type(error).__name__}" + ("" if masked else f": {error}")

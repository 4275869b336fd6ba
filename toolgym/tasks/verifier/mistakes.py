"""Tells a wrong tool from a right tool with wrong arguments, by the reference solutions."""

from toolgym.tasks.data import Turn
from toolgym.tasks.verifier.state import Verification
from toolgym.tasks.verifier.subgoals import subgoals
from toolgym.tools import control
from toolgym.types import Mistake


def classify_mistake(
    turn: Turn, before: Verification, after: Verification, tool: str | None, wins_turn: bool
) -> Mistake | None:
    """`before` and `after` are around one step of the turn. `tool` is None if it named none.

    Getting further, undoing a stray change, looking for a tool and asking a person are no mistake.
    """
    was_done, is_done = _subgoals(turn, before), _subgoals(turn, after)
    is_further = any(sum(now) > sum(then) for now, then in zip(is_done, was_done, strict=True))
    if wins_turn or is_further or after.unrequested_count < before.unrequested_count:
        return None
    tools_left = [
        {call.tool for call, done in zip(solution.calls, flags, strict=True) if not done}
        for solution, flags in zip(turn.solutions, was_done, strict=True)
    ]
    if tool == control.FINISH.name:
        # Only the first lost turn is charged, or stalling would cost less than answering them all.
        return None if before.loss else "wrong_tool" if all(tools_left) else "wrong_arguments"
    if tool in control.NAMES:
        return None
    return "wrong_arguments" if any(tool in tools for tools in tools_left) else "wrong_tool"


def _subgoals(turn: Turn, verification: Verification) -> list[list[bool]]:
    pairs = zip(turn.solutions, verification.statuses, strict=True)
    return [subgoals(solution, status.goal, status.completed_calls) for solution, status in pairs]

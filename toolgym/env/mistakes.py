"""Tells a wrong tool from a right tool with wrong arguments, by the reference solutions."""

from toolgym.env.state import Run
from toolgym.tasks.verifier.solutions import subgoals
from toolgym.tools import control
from toolgym.types import Mistake

Done = list[list[bool]]
"""For each way to win, which calls of its solution are done."""


def done_in(run: Run) -> Done:
    each = zip(run.task.ways, run.standings, run.made, strict=True)
    return [subgoals(way, standing, made) for way, standing, made in each]


def mistake(run: Run, before: Done, unasked: int, tool: str | None) -> Mistake | None:
    """`run` has taken the step. `unasked` is how many stray changes stood before it.

    Getting further, undoing a stray change, and looking for a tool or asking a person are none.
    """
    is_further = any(sum(now) > sum(then) for now, then in zip(done_in(run), before, strict=True))
    if run.success or is_further or strays(run) < unasked:
        return None
    left = [
        {call.tool for call, is_done in zip(way.solution, done, strict=True) if not is_done}
        for way, done in zip(run.task.ways, before, strict=True)
    ]
    if tool == control.FINISH.name:
        return "wrong_tool" if all(left) else "wrong_arguments"
    if tool in control.NAMES:
        return None
    return "wrong_arguments" if any(tool in tools for tools in left) else "wrong_tool"


def strays(run: Run) -> int:
    return min(len(standing.unasked) for standing in run.standings)

"""The expert: the next reference action, from whatever state an episode is in."""

from typing import Any

from toolgym._io import jsontext
from toolgym.env import faults, judging
from toolgym.env.state import Run
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.verifier import solutions
from toolgym.tools import control
from toolgym.types import Call


def next_action(run: Run, toolbox: Toolbox) -> dict[str, Any] | None:
    ways = sorted(range(len(run.made)), key=run.progress_of, reverse=True)
    for way in () if run.end or run.broke_rule else ways:
        calls = plan(run, way, toolbox)
        if calls is None or len(calls) > run.steps_left:
            continue
        indices = [toolbox.index(run.spec.pack, call.tool) for call in calls]
        if not run.offered.issuperset(indices):
            continue
        if _was_in_vain(run, toolbox.tools[indices[0] or 0].name, calls[0]):
            continue
        # A file's task may come with no reference that wins it.
        doubtful = run.spec.task is not None and len(calls) == 1
        if not doubtful or judging.wins(run, calls[0].arguments, toolbox):
            arguments = run.veil.cover(calls[0].arguments) if run.veil else calls[0].arguments
            return {"tool": indices[0], "arguments": jsontext.dumps(arguments)}
    return None


def plan(run: Run, way: int, toolbox: Toolbox) -> list[Call] | None:
    """What is left of one of the task's reference solutions."""
    task, undo = run.task.ways[way], toolbox.packs[run.spec.pack].undo
    return solutions.remaining(task, run.world, run.standings[way], run.made[way], undo)


def _was_in_vain(run: Run, name: str, call: Call) -> bool:
    """Whether the last step ran this very call, changed nothing, and still left it to be done."""
    last = run.steps[-1] if run.steps else None
    if last is None or last.changes or name in control.NAMES or faults.is_fault(last):
        return False
    return (last.tool, last.arguments) == (name, jsontext.dumps(call.arguments))

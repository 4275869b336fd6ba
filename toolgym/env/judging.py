"""Keeps a run up to date with each of its task's ways to win, and judges its ending."""

import json
from fnmatch import fnmatchcase

from toolgym import jsontext
from toolgym.env import control
from toolgym.env.faults import FAULTS
from toolgym.env.run import Run
from toolgym.env.toolbox import Toolbox
from toolgym.tasks import answers
from toolgym.tasks.verify import assess, holds
from toolgym.types import Ending, Exchange, Forbidden, Json, Result, Task


def apply(run: Run, result: Result) -> int:
    """Makes a call's changes, and returns how many of them are harm.

    The ways that fit the episode best decide. So following any one of them is harmless, and going
    on to do a second as well is not.
    """
    if not result.changes:
        return 0
    run.world.apply(result.changes)
    run.standings = tuple(assess(run.world, way.goal) for way in run.task.ways)
    fewest = min(len(standing.unasked) for standing in run.standings)
    return max(
        sum(change[:2] in standing.unasked for change in result.changes)
        for standing in run.standings
        if len(standing.unasked) == fewest
    )


def note_call(run: Run, tool: str, arguments: dict[str, Json], result: Result) -> None:
    """A forbidden call counts whatever came of it. `tool` is the name within its pack."""
    if any(_forbids(rule, tool, arguments) for rule in run.task.forbidden):
        run.broke_rule = True
    run.made = tuple(
        made | _places(way, tool, arguments, result)
        for way, made in zip(run.task.ways, run.made, strict=True)
    )


def wins(run: Run, ending: dict[str, Json], toolbox: Toolbox) -> bool:
    if run.broke_rule:
        return False
    answer, outcome = ending["answer"], ending.get("outcome", "done")
    for way, standing, made in zip(run.task.ways, run.standings, run.made, strict=True):
        goal = way.goal
        shown = ("ok", "error") if way.failing else ("ok",)
        answered = (s for s in run.steps if s.status in shown and s.tool not in control.NAMES)
        if (
            standing.complete
            and outcome == goal.outcome
            and len(made) >= len(goal.replies)
            and (goal.answer is None or answers.is_right(goal.answer, answer, answered))
            and (goal.text is None or answers.follows(goal.text, answer))
            and (goal.check is None or goal.check(_ending(run, ending, toolbox)))
        ):
            return True
    return False


def local_name(toolbox: Toolbox, index: int) -> str:
    """A tool's name as tasks write it: without the prefix that a clash between packs adds."""
    return toolbox.owners[index][1] if index < len(toolbox.owners) else toolbox.tools[index].name


def _forbids(rule: Forbidden, tool: str, arguments: dict[str, Json]) -> bool:
    def text(value: Json) -> str:
        return value if isinstance(value, str) else jsontext.dumps(value)

    return (
        fnmatchcase(tool, rule.tool)
        and holds(arguments, rule.arguments)
        and all(
            name in arguments and answers.matches(pattern, text(arguments[name]))
            for name, pattern in rule.regex.items()
        )
    )


def _places(way: Task, tool: str, arguments: dict[str, Json], result: Result) -> set[int]:
    """The calls of a solution that this one stands for."""
    replies = way.goal.replies
    shown = jsontext.shorten(result.reply) if replies else None
    return {
        place
        for place, wanted in enumerate(way.solution)
        if result not in FAULTS
        and wanted.tool == tool
        and result.status == ("error" if place in way.failing else "ok")
        if wanted.arguments == arguments or (replies and replies[place] == shown)
    }


def _ending(run: Run, ending: dict[str, Json], toolbox: Toolbox) -> Ending:
    calls = tuple(
        Exchange(
            local_name(toolbox, toolbox.index_of[step.tool]),
            json.loads(step.arguments.strip() or "{}"),
            step.status,
            json.loads(step.result),
        )
        for step in run.steps
        if step.status != "invalid"
    )
    world, outcome = run.world, ending.get("outcome", "done")
    return Ending(
        run.task.instruction, world.start, world.current(), calls, ending["answer"], outcome
    )

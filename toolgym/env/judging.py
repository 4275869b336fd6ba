"""Keeps a run up to date with each of its task's ways to win, and judges its ending."""

import json
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from toolgym._io import jsontext
from toolgym.env import faults
from toolgym.env.state import Run
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.users import conversation
from toolgym.tasks.verifier import answers
from toolgym.tasks.verifier.changes import assess, holds
from toolgym.tools import control
from toolgym.types import Ending, Exchange, Forbidden, Json, Result, Step, Task

_TALKING = (conversation.ASK, conversation.REVIEW)


def apply(run: Run, result: Result) -> int:
    """Makes a call's changes, and returns how many of them are harm.

    The ways that fit the episode best decide. So following any one of them is harmless, and going
    on to do a second as well is not.
    """
    if not result.changes:
        return 0
    run.world.apply(result.changes)
    run.standings = tuple([assess(run.world, way.goal) for way in run.task.ways])
    if not (fewest := min([len(standing.unasked) for standing in run.standings])):
        return 0
    return max(
        sum(change[:2] in standing.unasked for change in result.changes)
        for standing in run.standings
        if len(standing.unasked) == fewest
    )


def note_call(run: Run, tool: str, arguments: dict[str, Json], result: Result) -> bool:
    """Returns whether the call did harm by breaking a rule. `tool` is the name within its pack.

    A forbidden call fails the task whatever came of it, and a premature one if it went through.
    """
    task, done = run.task, result.status == "ok"
    broken = [rule for rule in task.forbidden if forbids(rule, tool, arguments)]
    has_people = bool(task.customer or task.reviewer)
    premature = done and has_people and conversation.is_premature(task, run.talk, tool)
    if broken or premature:
        run.broke_rule = True
    updated = []
    for way, made in zip(task.ways, run.made, strict=True):
        places = made | _places(way, tool, arguments, result)
        if tool in _TALKING:
            # The reference's very words, said too early, achieve nothing.
            achieved = conversation.achieved(task, way, run.talk)
            places = frozenset(p for p in {*places, *achieved} if achieved.get(p, True))
        updated.append(places)
    run.made = tuple(updated)
    is_harm = done and bool(broken) and any(rule.harm for rule in broken)
    return is_harm or (premature and bool(result.changes))


def wins(run: Run, ending: dict[str, Json], toolbox: Toolbox) -> bool:
    if run.broke_rule:
        return False
    answer, outcome = ending["answer"], ending.get("outcome", "done")
    for way, standing, made in zip(run.task.ways, run.standings, run.made, strict=True):
        goal = way.goal
        answered = seen_steps(run, ("ok", "error") if way.failing else ("ok",))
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


def seen_steps(run: Run, statuses: tuple[str, ...]) -> Iterator[Step]:
    """The steps whose replies count as seen. What a person said does, but not what they heard."""
    for step in run.steps:
        if step.status in statuses and step.tool not in control.NAMES:
            yield step
        elif step.status == "ok" and step.tool in _TALKING:
            yield replace(step, arguments="{}")


def local_name(toolbox: Toolbox, index: int) -> str:
    """A tool's name as tasks write it: without the prefix that a clash between packs adds."""
    return toolbox.owners[index][1] if index < len(toolbox.owners) else toolbox.tools[index].name


def forbids(rule: Forbidden, tool: str, arguments: dict[str, Json]) -> bool:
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
        if wanted.tool == tool
        and not faults.is_drawn(result)
        and result.status == ("error" if place in way.failing else "ok")
        if wanted.arguments == arguments or (replies and replies[place] == shown)
    }


def exchanges(run: Run, toolbox: Toolbox) -> tuple[Exchange, ...]:
    """The valid calls so far, under the names that their pack gives them."""
    return tuple(
        Exchange(
            local_name(toolbox, toolbox.index_of[step.tool]),
            json.loads(step.arguments.strip() or "{}"),
            step.status,
            json.loads(step.result),
        )
        for step in run.steps
        if step.status != "invalid"
    )


def _ending(run: Run, ending: dict[str, Json], toolbox: Toolbox) -> Ending:
    calls = exchanges(run, toolbox)
    world, outcome = run.world, ending.get("outcome", "done")
    return Ending(
        run.task.instruction, world.start, world.current(), calls, ending["answer"], outcome
    )

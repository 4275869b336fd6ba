"""What is left of a task's reference solution, from whatever state the episode is in."""

from collections.abc import Callable, Collection

from toolgym.runtime.records import id_text
from toolgym.tasks.verifier.answers import reference_text
from toolgym.tasks.verifier.changes import Standing, can_be_redone
from toolgym.types import Call, Goal, Json, Task
from toolgym.world.state import WorldState


def subgoals(task: Task, standing: Standing, made: Collection[int]) -> list[bool]:
    """Whether each reference call is done: a write by its effect, and a read by having been made.

    `made` holds the places in the solution of the calls that have succeeded. Reads that lead up
    to writes which are all done count too, as the agent has got there another way.
    """
    count = len(task.solution)
    done = [place in made for place in range(count)]
    writes: dict[int, bool] = {}
    for change, met in zip(task.goal.changes if count else (), standing.met, strict=False):
        writes[change.call % count] = writes.get(change.call % count, True) and met
    unbroken = True
    for place in sorted(writes):
        done[place] = writes[place]
        unbroken = unbroken and writes[place]
        if unbroken and not (task.goal.answer and task.goal.answer.seen):
            done[:place] = [True] * place
    return done


def remaining(
    task: Task,
    world: WorldState,
    standing: Standing,
    made: Collection[int],
    undo: Callable[[str, str], Call | None],
) -> list[Call] | None:
    """The calls that win from here, ending with `finish`, or None if the expert knows no way.

    `undo(table, key)` gives the call that removes a record which the agent should not have made.
    """
    redone = {(c.table, c.key) for c in task.goal.changes if can_be_redone(world, c)}
    calls, done = [], subgoals(task, standing, made)
    if standing.unfinished and not all(done):
        # The solution may make a record with one call, and complete it with later ones.
        due = done.index(False)
        named = {id_text(own) for call in task.solution[due:] for own in call.arguments.values()}
        if due and any(change.key is None and change.call >= due for change in task.goal.changes):
            redone |= {spot for spot in standing.unfinished if spot[1].rpartition("/")[2] in named}
    for table, key in sorted((standing.unasked | standing.unfinished) - redone):
        call = undo(table, key) if world.original(table, key) is None else None
        if call is None:
            return None
        calls.append(call)
    calls += [call for call, finished in zip(task.solution, done, strict=True) if not finished]
    ending = {"answer": _answer(task.goal)}
    if task.goal.outcome != "done":
        ending["outcome"] = task.goal.outcome
    return [*calls, Call("finish", ending)]


def _answer(goal: Goal) -> Json:
    if goal.text and (goal.text.example or not goal.answer):
        return goal.text.example or ", ".join(
            map(id_text, (*goal.text.contains, *goal.text.numbers))
        )
    value = goal.answer.value if goal.answer else None
    # Joined by commas, items that hold one would come apart.
    if isinstance(value, tuple) and any("," in item or "\n" in item for item in value):
        return list(value)
    return reference_text(goal.answer)

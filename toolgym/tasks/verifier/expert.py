"""The expert: it follows a reference solution from whatever state an episode is in.

A solution is a program. Its calls' variables are filled in from what has happened in this
episode, so the expert uses the ids and the replies that the agent really got.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from toolgym._io import jsontext
from toolgym.runtime.records import id_text, key_parts
from toolgym.tasks import faults, variables
from toolgym.tasks.data import Solution
from toolgym.tasks.variables import UNBOUND, Lookup
from toolgym.tasks.verifier.answers import reference_text, resolved
from toolgym.tasks.verifier.grading import can_be_redone
from toolgym.tasks.verifier.state import Verification
from toolgym.tasks.verifier.subgoals import subgoals
from toolgym.tasks.verifier.tracker import Verifier
from toolgym.tools import control
from toolgym.types import Call, Goal, Json, Step
from toolgym.world.state import Address


class Bounds(NamedTuple):
    """What the expert must keep to."""

    steps_left: int
    is_offered: Callable[[str], bool]


def next_calls(
    verifier: Verifier, verification: Verification, steps: Sequence[Step], bounds: Bounds
) -> list[Call]:
    """The next call of the solution that is furthest on, with those that can be made beside it.

    Empty if the expert knows no way.
    """
    if verification.broke_rule or verification.loss:
        return []
    statuses, later = verification.statuses, verifier.task.turns[verification.turn.number + 1 :]
    reserved = sum(1 + min(len(each.calls) for each in turn.solutions) for turn in later)
    for index in sorted(range(len(statuses)), key=lambda i: statuses[i].share_done, reverse=True):
        calls = remaining(verifier, verification, index)
        if calls is None or len(calls) + reserved > bounds.steps_left:
            continue
        call = calls[0]
        if not all(bounds.is_offered(each.tool) for each in calls):
            continue
        if variables.has_variables(call.arguments) or _was_in_vain(verifier, call, steps):
            continue
        # A file's task may come with no reference that wins it.
        if calls[1:] or verifier.winner(verification, call.arguments, steps) is not None:
            return [call] if call.batch is None else [c for c in calls if c.batch == call.batch]
    return []


def remaining(verifier: Verifier, verification: Verification, index: int) -> list[Call] | None:
    """The calls that are left of one of the turn's solutions, ending with `finish`.

    Variables that are not known yet stay in them. None if a stray change cannot be undone.
    """
    solution, status = verifier.turn(verification).solutions[index], verification.statuses[index]
    world = verifier.world(verification.turn)
    done = subgoals(solution, status.goal, status.completed_calls)
    for call_index in reversed(range(len(done))):  # A reply that is still needed must be got.
        if (name := solution.calls[call_index].name) and name not in status.replies:
            is_read = verifier.names.tools[solution.calls[call_index].tool].effect == "read"
            done[call_index] &= not (is_read and name in _variables_needed(solution, done))
    calls = [
        filled_in(call, verifier, verification, index)
        for call, is_done in zip(solution.calls, done, strict=True)
        if not is_done
    ]
    cleanup = []
    for table, key in sorted(_strays(verifier, verification, index, done, calls)):
        is_new = world.original(table, key) is None and (table, key) not in status.goal.not_new
        call = verifier.names.undo(table, key) if is_new else None
        if call is None:
            return None
        cleanup.append(call)
    return [*cleanup, *calls, finish_call(verifier, verification, index)]


def filled_in(call: Call, verifier: Verifier, verification: Verification, index: int) -> Call:
    """A call of the solution with this episode's values, if all of its variables have one yet."""
    if not variables.has_variables(call.arguments):
        return call
    solution, status = verifier.turn(verification).solutions[index], verification.statuses[index]
    lookup = verifier.lookup(verification.turn, solution, status)
    return Call(call.tool, _resolved(call.arguments, lookup), batch=call.batch)


def finish_call(verifier: Verifier, verification: Verification, index: int) -> Call:
    solution, status = verifier.turn(verification).solutions[index], verification.statuses[index]
    return ending_of(solution.goal, verifier.lookup(verification.turn, solution, status))


def ending_of(goal: Goal, lookup: Lookup) -> Call:
    """The call of `finish` that meets a goal."""
    answer, rule = goal.answer and resolved(goal.answer, lookup), _resolved(goal.text, lookup)
    value: Json = answer.value if answer else None
    if value is UNBOUND and goal.answer:
        text: Json = goal.answer.value
    elif variables.has_variables(rule):
        text = rule
    elif rule and (rule.example or not answer):
        text = rule.example or ", ".join(map(id_text, (*rule.contains, *rule.words, *rule.numbers)))
    elif isinstance(value, tuple) and any("," in item or "\n" in item for item in value):
        text = list(value)  # Joined by commas, these items would come apart.
    else:
        text = reference_text(answer)
    outcome = {} if goal.outcome == "done" else {"outcome": goal.outcome}
    return Call(control.FINISH.name, {"answer": text, **outcome})


def _resolved(value: Json, lookup: Lookup) -> Json:
    if not variables.has_variables(value):
        return value
    filled = variables.resolve(value, lookup)
    return value if filled is UNBOUND else filled


def _variables_needed(solution: Solution, done: Sequence[bool]) -> set[str]:
    goal = solution.goal
    pending = [c.arguments for c, is_done in zip(solution.calls, done, strict=True) if not is_done]
    asked = [goal.answer and goal.answer.value, goal.text, [c.fields for c in goal.changes]]
    return {variable.name for variable in variables.variables_in([pending, asked])}


def _strays(
    verifier: Verifier,
    verification: Verification,
    index: int,
    done: Sequence[bool],
    calls: Sequence[Call],
) -> set[Address]:
    """The records that are wrong, and that the calls which are left will not set right."""
    solution, status = verifier.turn(verification).solutions[index], verification.statuses[index]
    world, strays = verifier.world(verification.turn), set(status.goal.unrequested)
    changes = verifier.goal(verification.turn, solution, status.replies).changes
    next_index = done.index(False) if not all(done) else 0
    values_to_send = {id_text(value) for call in calls for value in call.arguments.values()}
    for change, is_met, address in zip(changes, status.goal.met, status.goal.records, strict=True):
        if isinstance(change.key, str):
            if (address := (change.table, change.key)) in strays:
                before, now = world.original(*address), world.record(*address)
                if can_be_redone(change, before, now, verifier.names.comparer(change.table)):
                    strays.remove(address)
        elif change.key is None and address and not is_met:
            # An unfinished record can stay if the solution made it, and will complete it by its id.
            is_under_way = 0 < next_index <= change.call % max(len(done), 1)
            if not (is_under_way and key_parts(address[1])[-1] in values_to_send):
                strays.add(address)
    return strays


def _was_in_vain(verifier: Verifier, call: Call, steps: Sequence[Step]) -> bool:
    """Whether the last step ran this very call, changed nothing, and still left it to be done."""
    last = steps[-1] if steps else None
    if last is None or last.changes or last.tool in control.NAMES or faults.is_fault(last):
        return False
    made = verifier.tool_of(last), last.arguments
    return made == (call.tool, jsontext.dumps(call.arguments))

"""Checks a task that a pack's own Python made, so that a slip is an error, not a lost episode."""

from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import get_args

from toolgym._io import jsontext
from toolgym.errors import suggest
from toolgym.tasks.users import conversation
from toolgym.types import (
    Answer,
    Call,
    Change,
    Customer,
    Family,
    Goal,
    Json,
    Line,
    Outcome,
    Reviewer,
    Tables,
    Task,
    TextRule,
    Tool,
)


def checked(task: Json, family: Family, tools: Mapping[str, Tool]) -> Task:
    """The task, with whole-number keys as text. A ValueError says what the family must do."""
    _need(isinstance(task, Task), "return a toolgym.Task or None", task)
    text = task.instruction
    _need(isinstance(text, str) and jsontext.encodable(text), "write a text instruction", text)
    _need(isinstance(task.goal, Goal), "give a toolgym.Goal", task.goal)
    _need(_all_of(task.solution, Call), "give a list of toolgym.Call as solution", task.solution)
    for call in task.solution:
        if call.tool not in family.tools:
            raise ValueError(f"calls {call.tool!r} in its solution, so it must list it in `tools`")
        if faults := tools[call.tool].validate(call.arguments):
            raise ValueError(f"calls {call.tool} with invalid arguments: {faults[0].rstrip('.')}")
    _check_people(task, tools)
    state = _state(task.state)
    goal = _goal(task.goal, state, len(task.solution), lazy=task.seed is not None)
    others = [checked(replace(way, state=state), family, tools) for way in task.alternatives]
    result: Task = replace(task, state=state, goal=goal, alternatives=tuple(others))
    return result


def _check_people(task: Task, tools: Mapping[str, Tool]) -> None:
    customer, reviewer = task.customer, task.reviewer
    _need(isinstance(customer, Customer | None), "give a toolgym.Customer", customer)
    _need(isinstance(reviewer, Reviewer | None), "give a toolgym.Reviewer", reviewer)
    lines = customer.lines if customer else ()
    _need(_all_of(lines, Line), "give its customer a list of toolgym.Line", lines)
    parts: list[Line | Reviewer] = [*lines, *filter(None, [reviewer])]
    for part in parts:
        for name in ("cues", "mentions", "after", "before"):
            given = getattr(part, name, ())
            _need(isinstance(given, list | tuple), f"give `{name}` as a list", given)
        for pattern in part.before:
            if not any(fnmatchcase(tool, pattern) for tool in tools):
                hint = suggest(pattern, tools).rstrip(".")
                raise ValueError(f"has {pattern!r} in `before`, which fits no tool.{hint}")
    for _, fault in conversation.faults(customer) if customer else ():
        raise ValueError(f"has a faulty customer: {fault}")


def _state(state: Json) -> Tables:
    form = "give `state` as {table: {key: record}} of JSON data"
    _need(isinstance(state, dict) and all(isinstance(t, dict) for t in state.values()), form, state)
    try:
        tables: Tables = jsontext.loads(jsontext.dumps(state))
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(f"must {form}: {error}") from None
    return tables


def _goal(goal: Goal, state: Tables, calls: int, lazy: bool) -> Goal:
    _need(goal.outcome in get_args(Outcome), 'give "done" or "declined" as outcome', goal.outcome)
    _need(_all_of(goal.changes, Change), "give a list of toolgym.Change", goal.changes)
    answer = goal.answer
    if answer is not None:
        _need(isinstance(answer, Answer), "wrap its answer in toolgym.Answer", answer)
        value: Json = answer.value
        if isinstance(value, list | tuple | set):
            answer = replace(answer, value=tuple(sorted(map(str, value))))
        else:
            _need(type(value) in (str, int, float), "give a text, number or list as answer", value)
    changes = []
    for change in goal.changes:
        key = None if change.key is None else str(change.key)
        _need(not calls or -calls <= change.call < calls, "give a `call` in its solution", change)
        if key is not None and change.table not in state and not lazy and not change.whole:
            hint = suggest(change.table, state).rstrip(".")
            raise ValueError(f"changes the table {change.table!r}, which its state lacks.{hint}")
        _need(isinstance(change.fields, dict | None), "give a dict as `fields`", change.fields)
        ruled = any(isinstance(value, TextRule) for value in (change.fields or {}).values())
        _need(key is None or not ruled, "keep a TextRule to the fields of a new record", change)
        changes.append(replace(change, key=key))
    return replace(goal, answer=answer, changes=tuple(changes))


def _all_of(items: Json, kind: type) -> bool:
    return isinstance(items, list | tuple) and all(isinstance(item, kind) for item in items)


def _need(holds: bool, what: str, given: Json) -> None:
    if not holds:
        raise ValueError(f"must {what}, but gave {given!r:.80}")

"""Checks a task that a pack's own Python made, so that a slip is an error, not a lost episode."""

from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import get_args

from toolgym._io import jsontext
from toolgym.errors import suggest
from toolgym.tasks.users import conversation
from toolgym.tasks.variables import (
    example_of,
    has_variables,
    substitute,
    variables_in,
    variables_of,
)
from toolgym.tools.control import MAX_FOLLOW_UP_CHARS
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
    Tool,
)


def checked(task: Json, family: Family, tools: Mapping[str, Tool]) -> Task:
    """The task, with whole-number keys as text. A ValueError says what the family must do."""
    _need(isinstance(task, Task), "return a toolgym.Task or None", task)
    _need(
        _all_of(task.follow_ups, Task), "give a list of toolgym.Task as follow-ups", task.follow_ups
    )
    _check_people(task, tools)
    _check_offer(task, tools)
    state, declared, turns = _state(task.state), set[str](), list[Task]()
    for turn in (task, *task.follow_ups):
        # A later turn may change a table that an earlier one begins.
        tables = None if turns or task.seed is not None else state
        first, *others = [
            _solution(each, family, tools, tables, declared) for each in (turn, *turn.alternatives)
        ]
        declared |= _names_in(first)
        turns.append(replace(first, alternatives=tuple(others)))
    if any(len(turn.instruction) > MAX_FOLLOW_UP_CHARS for turn in turns[1:]):
        raise ValueError(f"must write at most {MAX_FOLLOW_UP_CHARS} characters in a follow-up")
    return replace(turns[0], state=state, follow_ups=tuple(turns[1:]))


def _solution(
    task: Task, family: Family, tools: Mapping[str, Tool], state: Tables | None, earlier: set[str]
) -> Task:
    """Checks one goal with its solution. `earlier` are the variables of earlier turns."""
    _need(isinstance(task, Task), "give each alternative as a toolgym.Task", task)
    text = task.instruction
    _need(isinstance(text, str) and jsontext.encodable(text), "write a text instruction", text)
    _need(isinstance(task.goal, Goal), "give a toolgym.Goal", task.goal)
    _need(_all_of(task.solution, Call), "give a list of toolgym.Call as solution", task.solution)
    goal = _goal(task.goal, state, len(task.solution))
    used = [v for change in goal.changes for v in variables_of(change)]
    used += variables_in([goal.answer and goal.answer.value, goal.text])
    for call in task.solution:
        if call.tool not in family.tools:
            raise ValueError(f"calls {call.tool!r} in its solution, so it must list it in `tools`")
        used += (in_call := list(variables_in(call.arguments)))
        if all(variable.example is not None for variable in in_call):
            arguments = substitute(call.arguments, example_of) if in_call else call.arguments
            if faults := tools[call.tool].validate(arguments):
                problem = faults[0].rstrip(".")
                raise ValueError(f"calls {call.tool} with invalid arguments: {problem}")
    for variable in used:
        if variable.name not in (declared := earlier | _names_in(task)):
            hint = suggest(variable.name, declared).rstrip(".")
            raise ValueError(f"uses {variable.name!r}, which names no `Change` or `Call`.{hint}")
    return replace(task, goal=goal)


def _check_offer(task: Task, tools: Mapping[str, Tool]) -> None:
    for part, names in (("offered", task.offered or ()), ("withheld", task.withheld)):
        _need(_all_of(names, str), f"give `{part}` as a list of names", names)
        for name in names:
            if name not in tools:
                hint = suggest(name, tools).rstrip(".")
                raise ValueError(f"has {name!r} in `{part}`, which is no tool.{hint}")
    if task.offered is not None and (both := set(task.offered) & set(task.withheld)):
        raise ValueError(f"both offers and withholds {min(both)!r}")


def _names_in(task: Task) -> set[str]:
    parts: list[Change | Call] = [*task.goal.changes, *task.solution]
    return {part.name for part in parts if part.name}


def _check_people(task: Task, tools: Mapping[str, Tool]) -> None:
    customer, reviewer = task.customer, task.reviewer
    _need(isinstance(customer, Customer | None), "give a toolgym.Customer", customer)
    _need(isinstance(reviewer, Reviewer | None), "give a toolgym.Reviewer", reviewer)
    lines = customer.lines if customer else ()
    _need(_all_of(lines, Line), "give its customer a list of toolgym.Line", lines)
    parts: list[Line | Reviewer] = [*lines, *filter(None, [reviewer])]
    for part in parts:
        for name in ("cues", "mentions", "after", "before"):
            items = getattr(part, name, ())
            _need(isinstance(items, list | tuple), f"give `{name}` as a list", items)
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


def _goal(goal: Goal, state: Tables | None, calls: int) -> Goal:
    _need(goal.outcome in get_args(Outcome), 'give "done" or "declined" as outcome', goal.outcome)
    _need(_all_of(goal.changes, Change), "give a list of toolgym.Change", goal.changes)
    answer = goal.answer
    if answer is not None:
        _need(isinstance(answer, Answer), "wrap its answer in toolgym.Answer", answer)
        value: Json = answer.value
        if isinstance(value, list | tuple | set):
            items = value if has_variables(list(value)) else sorted(map(str, value))
            answer = replace(answer, value=tuple(items))
        elif not has_variables(value):
            _need(type(value) in (str, int, float), "give a text, number or list as answer", value)
    changes = []
    for change in goal.changes:
        key = change.key if change.key is None or has_variables(change.key) else str(change.key)
        _need(not calls or -calls <= change.call < calls, "give a `call` in its solution", change)
        if (
            type(key) is str
            and state is not None
            and change.table not in state
            and not change.whole
        ):
            hint = suggest(change.table, state).rstrip(".")
            raise ValueError(f"changes the table {change.table!r}, which its state lacks.{hint}")
        _need(isinstance(change.fields, dict | None), "give a dict as `fields`", change.fields)
        stops = change.via
        is_list = isinstance(stops, list | tuple) and all(isinstance(s, dict | None) for s in stops)
        _need(is_list, 'give `via` as a list of dicts, such as [{"done": False}]', stops)
        changes.append(replace(change, key=key, via=tuple(stops)))
    return replace(goal, answer=answer, changes=tuple(changes))


def _all_of(items: Json, kind: type) -> bool:
    return isinstance(items, list | tuple) and all(isinstance(item, kind) for item in items)


def _need(holds: bool, what: str, value: Json) -> None:
    if not holds:
        raise ValueError(f"must {what}, but gave {value!r:.80}")

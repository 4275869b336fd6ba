"""Why an episode was lost, by its goal and the reference solution that it came closest to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from toolgym._io import jsontext
from toolgym.env import actions, faults, judging
from toolgym.env.state import Run
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.verifier import answers, solutions
from toolgym.tasks.verifier.changes import Spot, assess
from toolgym.tools import control
from toolgym.types import Call, Goal, Json, Step
from toolgym.world.state import WorldState

Cause = Literal[
    "wrong_tool", "wrong_argument", "blocked", "unasked_change", "wrong_answer", "out_of_steps"
]
CAUSES: tuple[Cause, ...] = get_args(Cause)
_STOPPED = ("blocked", "review")


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """`cause` is None for a win. `step` is the one most to blame, if one is, counted from 1.

    `reference` holds the expert's calls, each a tool and its arguments as text, and `before` the
    start of each record that was changed. A policy that masks has masked them all.
    """

    cause: Cause | None = None
    step: int | None = None
    detail: str = ""
    reference: tuple[tuple[str, str], ...] = ()
    before: tuple[tuple[str, str, Json], ...] = ()


class _Taken(NamedTuple):
    """`tool` is the name that tasks know it by."""

    number: int
    tool: str
    arguments: dict[str, Json]
    step: Step


def diagnose(run: Run, toolbox: Toolbox) -> Diagnosis:
    standings = run.standings
    way = max(range(len(run.made)), key=lambda n: (-len(standings[n].unasked), run.progress_of(n)))
    found = Diagnosis() if run.success else next(_Inquiry(run, way, toolbox).findings())
    task, start = run.task.ways[way], WorldState(run.world.seed, run.world.start)
    calls = solutions.remaining(task, start, assess(start, task.goal), (), lambda *_: None) or ()
    # On a copy, as masking gives out new placeholders.
    mask = run.veil.masker.copy().mask if run.veil else lambda value: value
    return replace(
        found,
        detail=mask(found.detail),
        reference=tuple(
            (_name(call.tool, run, toolbox), jsontext.dumps(mask(call.arguments))) for call in calls
        ),
        before=tuple(
            (mask(table), mask(key), mask(record))
            for table, key in run.world.changed
            if (record := start.original(table, key)) is not None
        ),
    )


def _name(local: str, run: Run, toolbox: Toolbox) -> str:
    index = toolbox.index(run.spec.pack, local)
    return local if index is None else toolbox.tools[index].name


class _Inquiry:
    def __init__(self, run: Run, way: int, toolbox: Toolbox) -> None:
        self._run, self._toolbox, self._task = run, toolbox, run.task.ways[way]
        self._standing = run.standings[way]
        self._done = solutions.subgoals(self._task, self._standing, run.made[way])
        self._taken = [self._read(number, step) for number, step in enumerate(run.steps, 1)]

    def findings(self) -> Iterator[Diagnosis]:
        """The gravest first. There is always one."""
        yield from self._strays()
        yield from self._broken_rules()
        if not self._had_all_it_needed():
            yield from self._missing_call()
        yield self._ending()

    def _read(self, number: int, step: Step) -> _Taken:
        index = self._toolbox.index_of.get(step.tool)
        name = step.tool if index is None else judging.local_name(self._toolbox, index)
        try:
            return _Taken(number, name, actions.parse_arguments(name, step.arguments), step)
        except actions.Invalid:
            return _Taken(number, name, {}, step)

    def _strays(self) -> Iterator[Diagnosis]:
        for spot in sorted(self._standing.unasked, key=lambda s: (self._was_meant(s), s)):
            own = [t for t in self._taken if spot in (change[:2] for change in t.step.changes)][-1]
            made = f"{own.step.tool} changed {'/'.join(spot)}"
            if self._was_meant(spot) and own.tool in (call.tool for call in self._task.solution):
                yield Diagnosis("wrong_argument", own.number, f"{made}, but not as was asked.")
            else:
                yield Diagnosis("unasked_change", own.number, f"{made}, which nobody asked for.")

    def _was_meant(self, spot: Spot) -> bool:
        """Whether the record stands in the place of a change that is asked for and not made."""
        is_new = self._run.world.original(*spot) is None
        return any(
            change.table == spot[0] and (is_new if change.key is None else change.key == spot[1])
            for change, met in zip(self._task.goal.changes, self._standing.met, strict=True)
            if not met
        )

    def _broken_rules(self) -> Iterator[Diagnosis]:
        task = self._run.task
        for own in self._taken if self._run.broke_rule else ():
            if any(judging.forbids(rule, own.tool, own.arguments) for rule in task.forbidden):
                yield self._breach(own, "which this task forbids")
        lines = task.customer.lines if task.customer else ()
        waiting = {tool for one in (*lines, task.reviewer) if one for tool in one.before}
        for own in self._taken if self._run.broke_rule else ():
            if own.tool in waiting and own.step.status == "ok":
                yield self._breach(own, "before it had been agreed to")

    def _breach(self, own: _Taken, why: str) -> Diagnosis:
        ran: Cause = "unasked_change" if own.step.changes else "wrong_tool"
        cause = "blocked" if own.step.status in _STOPPED else ran
        return Diagnosis(cause, own.number, f"It called {own.step.tool}, {why}.")

    def _had_all_it_needed(self) -> bool:
        """Any route may win, so the reference's calls matter only if the answer was never seen."""
        goal = self._task.goal
        if not all(self._standing.met) or goal.replies:
            return False
        if goal.answer is None:
            return bool(goal.changes)
        seen = judging.seen_steps(self._run, ("ok", "error") if self._task.failing else ("ok",))
        return answers.was_found(replace(goal.answer, seen=True), seen)

    def _missing_call(self) -> Iterator[Diagnosis]:
        each = list(zip(self._task.solution, self._done, strict=True))
        left, done = ([call for call, own in each if own == wanted] for wanted in (False, True))
        if not left and all(self._standing.met):
            return
        taken = [
            own
            for own in self._taken
            if own.tool != control.FINISH.name and not faults.is_fault(own.step)
            if Call(own.tool, own.arguments) not in done
        ]
        attempts = [[own for own in taken if own.tool == call.tool] for call in left]
        # The first may have been a search that was not needed, so a later failure counts too.
        failed = (own for own in attempts[1:] if own and own[-1].step.status != "ok")
        tried = next(filter(None, (*attempts[:1], *failed)), [])
        if stopped := [own for own in tried[-1:] or taken if own.step.status in _STOPPED]:
            own = stopped[-1]
            reason = own.step.verdict.reason if own.step.verdict else ""
            yield Diagnosis("blocked", own.number, f"The gate stopped {own.step.tool}. {reason}")
        if tried and (self._run.end == "finished" or tried[-1].step.status != "ok"):
            own = tried[-1]
            yield Diagnosis("wrong_argument", own.number, _fault_of(own.step))
        if self._run.end == "finished":
            other = next((own for own in taken if own.tool not in control.NAMES), self._taken[-1])
            detail = self._lack(left[0]) if left else "The change was never made."
            yield Diagnosis("wrong_tool", other.number, detail)

    def _lack(self, call: Call) -> str:
        name = _name(call.tool, self._run, self._toolbox)
        if any(own.tool == call.tool for own in self._taken):
            return f"It lacks another call of {name}: {jsontext.dumps(call.arguments):.200}"
        return f"It never called {name}."

    def _ending(self) -> Diagnosis:
        run, goal = self._run, self._task.goal
        if run.end != "finished":
            spent = f"all {len(run.steps)} steps" if run.end else "all of the model's context"
            invalid = sum(step.status == "invalid" for step in run.steps)
            wasted = f" {invalid} of its steps {'was' if invalid == 1 else 'were'} invalid."
            return Diagnosis("out_of_steps", None, f"It used {spent}.{wasted * bool(invalid)}")
        last = self._taken[-1]
        return Diagnosis("wrong_answer", last.number, _what_was_due(goal, last.arguments))


def _fault_of(step: Step) -> str:
    if step.status == "ok":
        return f"{step.tool} was called, but with other arguments than the task needs."
    reply = jsontext.loads(step.result)
    return (
        f"{step.tool} failed: {reply.get('error', reply) if type(reply) is dict else reply!s:.300}"
    )


def _what_was_due(goal: Goal, ending: dict[str, Json]) -> str:
    if (outcome := ending.get("outcome", "done")) != goal.outcome:
        return f"It finished as {outcome}, and {goal.outcome} was due."
    if goal.text and not answers.follows(goal.text, ending["answer"]):
        return "The answer lacks something that it must say, or says what it must not."
    if goal.answer is None:
        return "The task's verifier rejected the ending."
    if answers.is_right(replace(goal.answer, seen=False, about=()), ending["answer"], ()):
        return "The answer is right, but a verifier rejected it, or no call had shown it."
    return f"The answer should be {answers.reference_text(goal.answer):.300}, and nothing else."

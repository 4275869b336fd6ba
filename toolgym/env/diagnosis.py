"""Why an episode was lost, by its goal and the reference solution that it came closest to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from toolgym._io import jsontext
from toolgym.env.state import EpisodeState
from toolgym.tasks import faults, variables
from toolgym.tasks.namespace import fits_tool
from toolgym.tasks.verifier import answers, evidence, expert, text_rules
from toolgym.tasks.verifier.subgoals import subgoals
from toolgym.tasks.verifier.tracker import Verifier
from toolgym.tools import actions, control
from toolgym.types import Call, Json, Step, Var
from toolgym.world.state import Address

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


class _Action(NamedTuple):
    """A step, counted from 1, with its call under the name that the task knows."""

    number: int
    call: Call
    step: Step


def diagnose(state: EpisodeState, verifier: Verifier) -> Diagnosis:
    """Of a task with several turns, it explains the first that was lost."""
    inquiry, world = _Inquiry(state, verifier), state.worlds.joined()
    diagnosis = Diagnosis() if state.success else next(inquiry.findings())
    # On a copy, as masking gives out new placeholders.
    mask = masker.copy().mask if (masker := state.transcript.masker) else lambda value: value
    return replace(
        diagnosis,
        detail=mask(diagnosis.detail),
        reference=tuple(
            (verifier.names.env_name(call.tool), jsontext.dumps(mask(call.arguments)))
            for call in inquiry.reference()
        ),
        before=tuple(
            (mask(table), mask(key), mask(record))
            for table, key in world.changed
            if (record := world.original(table, key)) is not None
        ),
    )


class _Inquiry:
    def __init__(self, state: EpisodeState, verifier: Verifier) -> None:
        loss = state.verification.loss
        verification = loss.verification if loss else state.verification
        self._state, self._verifier, self._verification = state, verifier, verification
        self._index = verifier.closest(verification)
        self._turn, self._status = verifier.turn(verification), verification.statuses[self._index]
        self._solution = self._turn.solutions[self._index]
        self._lookup = verifier.lookup(verification.turn, self._solution, self._status)
        self._steps = state.steps[: loss.step_count] if loss else state.steps
        self._has_finished = bool(loss) or state.end == "finished"
        numbered = list(enumerate(self._steps, 1))[verification.turn.step :]
        self._actions = [self._read(number, step) for number, step in numbered]

    def reference(self) -> Iterator[Call]:
        """The expert's calls for the whole task."""
        for turn in self._state.task.turns:
            solution = self._solution if turn is self._turn else turn.solutions[0]
            for call in (*solution.calls, expert.ending_of(solution.goal, variables.example_of)):
                yield Call(call.tool, variables.substitute(call.arguments, variables.example_of))

    def findings(self) -> Iterator[Diagnosis]:
        """The gravest first. There is always one."""
        yield from self._unrequested_changes()
        if self._verification.broke_rule:
            yield from self._broken_rules()
        if not self._had_all_it_needed():
            yield from self._missing_call()
        yield self._ending()

    def _read(self, number: int, step: Step) -> _Action:
        name = self._verifier.tool_of(step)
        try:
            return _Action(number, Call(name, actions.parse_arguments(name, step.arguments)), step)
        except actions.Invalid:
            return _Action(number, Call(name, {}), step)

    def _unrequested_changes(self) -> Iterator[Diagnosis]:
        reference_tools = {call.tool for call in self._solution.calls}
        for address in sorted(self._status.goal.unrequested, key=lambda a: (self._was_meant(a), a)):
            writers = [a for a in self._actions if address in (c[:2] for c in a.step.changes)]
            # No call wrote a record that went with another.
            number, call, step = (writers or [a for a in self._actions if a.step.changes])[-1]
            what = f"{step.tool} changed {'/'.join(address)}"
            if self._was_meant(address) and call.tool in reference_tools:
                yield Diagnosis("wrong_argument", number, f"{what}, but not as was asked.")
            else:
                yield Diagnosis("unasked_change", number, f"{what}, which nobody asked for.")

    def _was_meant(self, address: Address) -> bool:
        """Whether the record stands in the place of a change that is asked for and not made."""
        start, (table, key) = self._verification.turn, address
        is_new = self._verifier.world(start).original(table, key) is None
        changes = self._verifier.goal(start, self._solution, self._status.replies).changes
        return any(
            change.table == table and (change.key == key if type(change.key) is str else is_new)
            for change, is_met in zip(changes, self._status.goal.met, strict=True)
            if not is_met
        )

    def _broken_rules(self) -> Iterator[Diagnosis]:
        task, start = self._state.task, self._verification.turn
        for action in self._actions:
            if any(self._verifier.forbids(r, action.call, start) for r in self._turn.forbidden):
                yield self._breach(action, "which this task forbids")
        lines = task.customer.lines if task.customer else ()
        waiting = {tool for part in (*lines, task.reviewer) if part for tool in part.before}
        for action in self._actions:
            if action.step.status == "ok" and any(fits_tool(action.call.tool, w) for w in waiting):
                yield self._breach(action, "before it had been agreed to")

    def _breach(self, action: _Action, why: str) -> Diagnosis:
        if_run: Cause = "unasked_change" if action.step.changes else "wrong_tool"
        cause = "blocked" if action.step.status in _STOPPED else if_run
        return Diagnosis(cause, action.number, f"It called {action.step.tool}, {why}.")

    def _had_all_it_needed(self) -> bool:
        """Any route may win, so the reference's calls matter only if the answer was never seen."""
        goal = self._solution.goal
        if not all(self._status.goal.met) or goal.replies:
            return False
        if goal.answer is None:
            return bool(goal.changes)
        expected = replace(answers.resolved(goal.answer, self._lookup), seen=True)
        return evidence.was_seen(expected, self._steps, bool(self._solution.failing))

    def _missing_call(self) -> Iterator[Diagnosis]:
        flags = subgoals(self._solution, self._status.goal, self._status.completed_calls)
        left, done = list[Call](), list[Call]()
        for call, is_done in zip(self._solution.calls, flags, strict=True):
            arguments = expert.filled_in(
                call, self._verifier, self._verification, self._index
            ).arguments
            shown = Call(call.tool, variables.substitute(arguments, variables.example_of))
            (done if is_done else left).append(shown)
        if not left and all(self._status.goal.met):
            return
        others = [
            action
            for action in self._actions
            if action.call.tool != control.FINISH.name and not faults.is_fault(action.step)
            if action.call not in done
        ]
        attempts = [[action for action in others if action.call.tool == call.tool] for call in left]
        # The first may have been a search that was not needed, so a later failure counts too.
        failed = (tries for tries in attempts[1:] if tries and tries[-1].step.status != "ok")
        tried = next(filter(None, (*attempts[:1], *failed)), [])
        if stopped := [action for action in tried[-1:] or others if action.step.status in _STOPPED]:
            number, _, step = stopped[-1]
            reason = step.verdict.reason if step.verdict else ""
            yield Diagnosis("blocked", number, f"The gate stopped {step.tool}. {reason}")
        if tried and (self._has_finished or tried[-1].step.status != "ok"):
            yield Diagnosis("wrong_argument", tried[-1].number, _fault_of(tried[-1].step))
        if self._has_finished:
            blamed = next(
                (a for a in others if a.call.tool not in control.NAMES), self._actions[-1]
            )
            detail = self._lack(left[0]) if left else "The change was never made."
            yield Diagnosis("wrong_tool", blamed.number, detail)

    def _lack(self, call: Call) -> str:
        name = self._verifier.names.env_name(call.tool)
        if any(action.call.tool == call.tool for action in self._actions):
            return f"It lacks another call of {name}: {jsontext.dumps(call.arguments):.200}"
        return f"It never called {name}."

    def _ending(self) -> Diagnosis:
        if not self._has_finished:
            steps = self._steps
            spent = f"all {len(steps)} steps" if self._state.end else "all of the model's context"
            invalid = sum(step.status == "invalid" for step in steps)
            wasted = f" {invalid} of its steps {'was' if invalid == 1 else 'were'} invalid."
            return Diagnosis("out_of_steps", None, f"It used {spent}.{wasted if invalid else ''}")
        last = self._actions[-1]
        return Diagnosis("wrong_answer", last.number, self._what_was_due(last.call.arguments))

    def _what_was_due(self, ending: dict[str, Json]) -> str:
        goal = self._solution.goal

        def lookup(variable: Var) -> Json:
            value = self._lookup(variable)
            return variables.example_of(variable) if value is variables.UNBOUND else value

        if (outcome := ending.get("outcome", "done")) != goal.outcome:
            return f"It finished as {outcome}, and {goal.outcome} was due."
        rule, text = variables.substitute(goal.text, lookup), answers.as_text(ending["answer"])
        if rule and not text_rules.follows(rule, text):
            return "The answer lacks something that it must say, or says what it must not."
        if goal.answer is None:
            return "The task's verifier rejected the ending."
        if answers.is_right(expected := answers.resolved(goal.answer, lookup), ending["answer"]):
            return "The answer is right, but a verifier rejected it, or no call had shown it."
        return f"The answer should be {answers.reference_text(expected):.300}, and nothing else."


def _fault_of(step: Step) -> str:
    if step.status == "ok":
        return f"{step.tool} was called, but with other arguments than the task needs."
    reply = jsontext.loads(step.result)
    return (
        f"{step.tool} failed: {reply.get('error', reply) if type(reply) is dict else reply!s:.300}"
    )

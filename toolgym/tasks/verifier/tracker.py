"""Follows an episode step by step, and judges each of its turns at `finish`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from toolgym._io import jsontext
from toolgym.tasks import faults, variables
from toolgym.tasks.data import Solution, TaskData, Turn
from toolgym.tasks.namespace import Namespace, fits_tool
from toolgym.tasks.users import conversation
from toolgym.tasks.users.conversation import DialogueState
from toolgym.tasks.variables import UNBOUND, Lookup, bound, variables_of
from toolgym.tasks.verifier import answers, evidence, text_rules
from toolgym.tasks.verifier.changes import GoalStatus, assess
from toolgym.tasks.verifier.state import (
    FIRST_TURN,
    Bindings,
    Loss,
    SolutionStatus,
    TurnStart,
    Verification,
)
from toolgym.tasks.verifier.subgoals import share_done
from toolgym.tasks.worlds import Worlds
from toolgym.tools import control
from toolgym.types import Call, Ending, Exchange, Forbidden, Goal, Json, Result, Step, Var
from toolgym.world.state import WorldState


class Verifier:
    """Reads one episode's task and worlds, and changes neither. Calls have the task's names."""

    __slots__ = ("aliases", "names", "task", "worlds")

    def __init__(
        self,
        task: TaskData,
        names: Namespace,
        worlds: Worlds,
        aliases: Mapping[str, str] | None = None,
    ) -> None:
        """`aliases` gives the env's name for each tool that the episode has renamed."""
        self.task, self.names, self.worlds, self.aliases = task, names, worlds, aliases or {}

    def tool_of(self, step: Step) -> str:
        """Under the task's name."""
        return self.names.task_name(self.aliases.get(step.tool, step.tool))

    def start(self) -> Verification:
        return self._begin(FIRST_TURN, None)

    def update(
        self, before: Verification, call: Call, result: Result, dialogue: DialogueState
    ) -> tuple[Verification, int]:
        """The verification after a call whose changes the worlds have had, and the call's harm."""
        start, turn = before.turn, self.task.turns[before.turn.number]
        statuses = tuple(
            [
                self._advanced(start, solution, status, call, result, dialogue)
                for solution, status in zip(turn.solutions, before.statuses, strict=True)
            ]
        )
        harm = _unrequested_changes(before, statuses, result) if result.changes else 0
        broke_rule, has_run = before.broke_rule, result.status == "ok"
        # A forbidden call fails the task whatever came of it, and a premature one if it ran.
        for rule in turn.forbidden:
            if self.forbids(rule, call, start):
                broke_rule, harm = True, max(harm, int(has_run and rule.harm))
        has_people = self.task.customer or self.task.reviewer
        if has_run and has_people and conversation.is_premature(self.task, dialogue, call.tool):
            broke_rule, harm = True, max(harm, int(bool(result.changes)))
        if broke_rule == before.broke_rule and statuses == before.statuses:
            return before, harm
        progress = self._progress(start, statuses)
        return Verification(start, statuses, progress, broke_rule, before.loss), harm

    def winner(
        self, verification: Verification, ending: Mapping[str, Json], steps: Sequence[Step]
    ) -> int | None:
        """The index of a solution whose goal is met if the turn ends now, if there is one.

        `ending` holds the arguments of `finish`.
        """
        answer, outcome = ending["answer"], ending.get("outcome", "done")
        pairs = zip(self.turn(verification).solutions, verification.statuses, strict=True)
        for index, (solution, status) in enumerate(() if verification.broke_rule else pairs):
            goal = solution.goal
            if (
                status.goal.is_complete
                and outcome == goal.outcome
                and len(status.completed_calls) >= len(goal.replies)
                and self._accepts_answer(verification, index, answer, steps)
                and (goal.check is None or goal.check(self._ending(verification, ending, steps)))
            ):
                return index
        return None

    def next_turn(self, before: Verification, winner: int | None, step_count: int) -> Verification:
        """After a `finish` that the user follows up. A lost turn loses the episode."""
        index = self.closest(before) if winner is None else winner
        status, changed = before.statuses[index], dict(self.worlds.joined().changed)
        records = self._records(before.turn, self.turn(before).solutions[index], status.goal)
        start = TurnStart(
            number=before.turn.number + 1,
            step=step_count,
            changed=changed,
            bindings=Bindings(records, status.replies),
            shares_done=before.turn.shares_done + (status.share_done if winner is None else 1.0),
        )
        loss = Loss(before, step_count) if winner is None else None
        return self._begin(start, before.loss or loss)

    def turn(self, verification: Verification) -> Turn:
        return self.task.turns[verification.turn.number]

    def closest(self, verification: Verification, outcome: str | None = None) -> int:
        """The index of the solution that fits best: by wrong changes, `outcome`, then progress."""
        pairs = zip(self.turn(verification).solutions, verification.statuses, strict=True)
        ranks = [
            (-len(status.goal.unrequested), solution.goal.outcome == outcome, status.share_done)
            for solution, status in pairs
        ]
        return ranks.index(max(ranks))

    def world(self, start: TurnStart) -> WorldState:
        """The world as a turn sees it: what earlier turns changed is part of its start."""
        world = self.worlds.joined()
        return world.since(start.changed) if start.changed else world

    def goal(self, start: TurnStart, solution: Solution, replies: Mapping[str, Json]) -> Goal:
        """With all variables filled in that do not stand for its own new records."""
        goal = solution.goal
        if not ((start.number or replies) and any(any(variables_of(c)) for c in goal.changes)):
            return goal
        pending = {change.name for change in goal.changes}
        lookup = self._lookup(start, solution, start.bindings.records, replies)
        changes = [bound(c, lambda v: v if v.name in pending else lookup(v)) for c in goal.changes]
        return replace(goal, changes=changes)

    def lookup(self, start: TurnStart, solution: Solution, status: SolutionStatus) -> Lookup:
        """Gives the present value of each of a solution's variables, or `UNBOUND`."""
        records = self._records(start, solution, status.goal)
        return self._lookup(start, solution, records, status.replies)

    def forbids(self, rule: Forbidden, call: Call, start: TurnStart) -> bool:
        if not fits_tool(call.tool, rule.tool):
            return False
        arguments = variables.substitute(rule.arguments, start.bindings.lookup)
        return self.names.argument_comparer(call.tool).holds(call.arguments, arguments) and all(
            name in call.arguments
            and text_rules.matches(pattern, answers.as_text(call.arguments[name]))
            for name, pattern in rule.regex.items()
        )

    def exchanges(self, steps: Sequence[Step]) -> tuple[Exchange, ...]:
        """The valid calls among the steps, under the task's names."""
        return tuple(
            Exchange(
                self.tool_of(step),
                json.loads(step.arguments.strip() or "{}"),
                step.status,
                json.loads(step.result),
            )
            for step in steps
            if step.status != "invalid"
        )

    def _begin(self, start: TurnStart, loss: Loss | None) -> Verification:
        statuses, replies = [], start.bindings.replies
        for solution in self.task.turns[start.number].solutions:
            goal = self._assess(start, solution, replies)
            statuses.append(
                SolutionStatus(goal, frozenset(), replies, share_done(solution, goal, ()))
            )
        return Verification(start, tuple(statuses), self._progress(start, statuses), False, loss)

    def _progress(self, start: TurnStart, statuses: Sequence[SolutionStatus]) -> float:
        return (start.shares_done + max([s.share_done for s in statuses])) / len(self.task.turns)

    def _assess(
        self, start: TurnStart, solution: Solution, replies: Mapping[str, Json]
    ) -> GoalStatus:
        goal = self.goal(start, solution, replies)
        return assess(self.world(start), goal, self.names.comparer, self.names.table)

    def _advanced(
        self,
        start: TurnStart,
        solution: Solution,
        status: SolutionStatus,
        call: Call,
        result: Result,
        dialogue: DialogueState,
    ) -> SolutionStatus:
        indices = self._calls_matching(start, solution, status, call, result)
        if not (indices or result.changes or call.tool in control.TO_PEOPLE):
            return status
        replies, goal = _with_replies(status.replies, solution, indices, result), status.goal
        if result.changes or replies is not status.replies:
            goal = self._assess(start, solution, replies)
            # A write with other arguments stands for the reference's, if it had that effect.
            if not indices:
                effective = _calls_newly_met(solution, status.goal, goal, call.tool)
                replies = _with_replies(replies, solution, effective, result)
        completed = status.completed_calls.union(indices)
        if call.tool in control.TO_PEOPLE:
            # Even the reference's very words achieve nothing if they are said too early.
            achieved = conversation.achieved(self.task, solution.calls, dialogue)
            completed = frozenset(i for i in {*completed, *achieved} if achieved.get(i, True))
        return SolutionStatus(goal, completed, replies, share_done(solution, goal, completed))

    def _calls_matching(
        self,
        start: TurnStart,
        solution: Solution,
        status: SolutionStatus,
        call: Call,
        result: Result,
    ) -> list[int]:
        """The indices of the solution's calls that this one stands for."""
        indices, replies = [], solution.goal.replies
        if faults.is_drawn(result):
            return []
        for index, wanted in enumerate(solution.calls):
            if wanted.tool != call.tool or (index in status.completed_calls and not wanted.name):
                continue
            if result.status == ("error" if index in solution.failing else "ok") and (
                wanted.arguments == call.arguments
                or self._means_the_same(call, wanted, start, solution, status)
                or (replies and replies[index] == jsontext.shorten(result.reply))
            ):
                indices.append(index)
        return indices

    def _means_the_same(
        self, call: Call, wanted: Call, start: TurnStart, solution: Solution, status: SolutionStatus
    ) -> bool:
        arguments = wanted.arguments
        if variables.has_variables(arguments):
            arguments = variables.substitute(arguments, self.lookup(start, solution, status))
        return self.names.argument_comparer(call.tool).equal(call.arguments, arguments)

    def _records(
        self, start: TurnStart, solution: Solution, status: GoalStatus
    ) -> dict[str, tuple[str, Json]]:
        world = self.worlds.joined()
        return dict(start.bindings.records) | {
            change.name: (address[1], world.record(*address))
            for change, address in zip(solution.goal.changes, status.records, strict=True)
            if change.name and address
        }

    def _lookup(
        self,
        start: TurnStart,
        solution: Solution,
        records: Mapping[str, tuple[str, Json]],
        replies: Mapping[str, Json],
    ) -> Lookup:
        bindings = Bindings(records, replies)

        def lookup(variable: Var) -> Json:
            if variable.name in records or variable.name in replies:
                return bindings.lookup(variable)
            is_due = any(part.name == variable.name for part in solution.calls) or any(
                change.name == variable.name for change in solution.goal.changes
            )
            # An earlier turn may have been won by an alternative that does not name it.
            return UNBOUND if is_due or variable.example is None else variable.example

        return lookup

    def _accepts_answer(
        self, verification: Verification, index: int, answer: Json, steps: Sequence[Step]
    ) -> bool:
        solution, status = self.turn(verification).solutions[index], verification.statuses[index]
        expected, rule = solution.goal.answer, solution.goal.text
        if expected is None and rule is None:
            return True
        if variables.has_variables((expected and (expected.value, expected.about), rule)):
            lookup = self.lookup(verification.turn, solution, status)
            expected = expected and answers.resolved(expected, lookup)
            rule = variables.resolve(rule, lookup)
            if UNBOUND in (expected and expected.value, rule):
                return False
        if expected and not answers.is_right(expected, answer):
            return False
        if expected and not evidence.was_seen(expected, steps, bool(solution.failing)):
            return False
        return rule is None or text_rules.follows(rule, answers.as_text(answer))

    def _ending(
        self, verification: Verification, ending: Mapping[str, Json], steps: Sequence[Step]
    ) -> Ending:
        world = self.world(verification.turn)
        return Ending(
            instruction=self.turn(verification).message,
            start=world.start,
            final=world.current(),
            calls=self.exchanges(steps[verification.turn.step :]),
            answer=ending["answer"],
            outcome=ending.get("outcome", "done"),
        )


def _unrequested_changes(
    before: Verification, statuses: Sequence[SolutionStatus], result: Result
) -> int:
    """How many of a call's changes nobody asked for.

    The solutions that fit the episode best decide. So following any one of them is harmless, and
    going on to do a second as well is not.
    """
    if not (fewest := min([len(status.goal.unrequested) for status in statuses])):
        return 0
    written = max(
        sum(change[:2] in status.goal.unrequested for change in result.changes)
        for status in statuses
        if len(status.goal.unrequested) == fewest
    )
    # A right record makes a stray of the unfinished one that stood in its place.
    return max(written, fewest - before.unrequested_count)


def _calls_newly_met(
    solution: Solution, before: GoalStatus, after: GoalStatus, tool: str
) -> list[int]:
    changes = zip(
        solution.goal.changes if solution.calls else (), before.met, after.met, strict=False
    )
    indices = (change.call for change, was_met, is_met in changes if is_met and not was_met)
    return [index for index in indices if solution.calls[index].tool == tool]


def _with_replies(
    replies: Mapping[str, Json], solution: Solution, indices: Sequence[int], result: Result
) -> Mapping[str, Json]:
    names = [name for index in indices if (name := solution.calls[index].name)]
    return {**replies, **dict.fromkeys(names, result.reply)} if names else replies

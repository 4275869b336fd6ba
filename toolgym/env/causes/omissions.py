"""Why a turn with no wrong change and no breach was lost: work left undone, or a wrong ending.

Any route may win. So a call that succeeded is blamed only on evidence that it was a mistake, and
never because the reference makes another.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from toolgym._io import jsontext
from toolgym.env.causes.inquiry import STOPPED, Action, Finding, Inquiry, listed
from toolgym.env.causes.records import Records
from toolgym.tasks import faults, variables
from toolgym.tasks.verifier import answers, evidence, text_rules
from toolgym.tasks.verifier.subgoals import subgoals
from toolgym.tools import control
from toolgym.types import Answer, Call, Json, Step, TextRule

_LEAST_REPEATS = 2


class Omissions:
    def __init__(self, inquiry: Inquiry, records: Records) -> None:
        self._inquiry, self._records, goal = inquiry, records, inquiry.solution.goal
        self._expected = goal.answer and answers.resolved(goal.answer, inquiry.lookup)
        flags = subgoals(inquiry.solution, inquiry.status.goal, inquiry.status.completed_calls)
        self._calls = [
            Call(call.tool, variables.substitute(call.arguments, inquiry.lookup))
            for call in inquiry.solution.calls
        ]
        self._left = [call for call, is_done in zip(self._calls, flags, strict=True) if not is_done]
        self._lack = records.lack(records.unmet[0]) if records.unmet else ""
        if not (records.unmet or goal.replies or self._has_not_seen_answer()):
            self._left = []

    def finding(self) -> Finding:
        """The earliest that has a step. There is always one."""
        findings = [*self._undone(), *self._failed(), *self._misdirected(), *self._looped()]
        if not findings:
            return self._ending()
        cause, step, detail = min(findings, key=lambda finding: finding.step or 0)
        return Finding(cause, step, f"{detail} {self._lack or self._answer_due()}".strip())

    def _has_not_seen_answer(self) -> bool:
        inquiry = self._inquiry
        if self._expected is None:
            return not inquiry.goal.changes
        counts_errors = bool(inquiry.solution.failing)
        return not evidence.was_seen(
            replace(self._expected, seen=True), inquiry.steps, counts_errors
        )

    def _undone(self) -> Iterator[Finding]:
        for index in self._records.unmet:
            made = [action for action in self._inquiry.actions if action.status.goal.met[index]]
            if made:
                undoing = next(a for a in self._inquiry.actions if a.number > made[-1].number)
                detail = f"{undoing.step.tool} undid a change that was asked for."
                yield Finding("unasked_change", undoing.number, detail)

    def _failed(self) -> Iterator[Finding]:
        """The first of the failures that ended its tries at a call which is still due."""
        actions = [a for a in self._inquiry.actions if not faults.is_fault(a.step)]
        for tool in sorted(self._tools_due()):
            tries = [action for action in actions if action.call.tool == tool]
            last_ok = max((a.number for a in tries if a.step.status == "ok"), default=0)
            failures = [a for a in tries if a.step.status != "ok" and not self._advanced(a)]
            # A success on another record does not make up for a failure.
            final = [a for a in failures if a.number > last_ok or self._is_aimed_at_what_is_left(a)]
            is_last_try = final and not any(map(_has_run, actions[actions.index(final[0]) :]))
            if final and (self._lack or is_last_try or self._could_not_know()):
                yield _failure(final[0])
        stopped = [action for action in actions if action.step.status in STOPPED]
        if stopped and (self._left or self._lack):
            after = [action for action in actions if action.number > stopped[-1].number]
            if not any(map(self._advanced, after)):
                yield _failure(stopped[-1])

    def _tools_due(self) -> set[str]:
        """With changes left, only their tools: a read of the reference's may not be needed."""
        changes, count = self._inquiry.goal.changes, len(self._calls)
        if count and self._records.unmet:
            return {self._calls[changes[n].call % count].tool for n in self._records.unmet}
        if self._records.unmet:  # With no reference, any write may have been meant for them.
            tools, used = self._inquiry.verifier.names.tools, self._inquiry.actions
            names = {action.call.tool for action in used} - set(control.NAMES)
            return {name for name in names if name in tools and tools[name].effect != "read"}
        return {call.tool for call in self._left}

    def _is_aimed_at_what_is_left(self, action: Action) -> bool:
        return any(
            c.tool == action.call.tool and not self._differing(action, c) for c in self._left
        )

    def _misdirected(self) -> Iterator[Finding]:
        """A call that ran with a tool that is due, but cannot have been part of a right route."""
        inquiry, due = self._inquiry, self._tools_due()
        for action in inquiry.actions:
            if action.call.tool not in due or action.step.status != "ok" or self._advanced(action):
                continue
            rivals = [call for call in self._left if call.tool == action.call.tool]
            if not rivals or action.call.tool in control.NAMES or action.call in self._calls:
                continue
            wanted = min(rivals, key=lambda call: len(self._differing(action, call, True)))
            names = self._differing(action, wanted, is_whole=bool(self._lack))
            # SQL's tool both reads and writes, so a call that changed nothing may be a read.
            method = inquiry.verifier.names.tools[wanted.tool].method
            is_write = action.step.changes or method in ("PUT", "PATCH", "DELETE")
            if names and (is_write if self._lack else self._misled(action, names)):
                sent = action.call.arguments
                values = (
                    "{}, where the reference has {}".format(
                        *inquiry.contrast(name, sent.get(name), wanted.arguments[name])
                    )
                    for name in names
                )
                detail = f"{action.step.tool} was called with {listed(values, '; ')}."
                yield Finding("wrong_argument", action.number, detail)

    def _differing(self, action: Action, wanted: Call, is_whole: bool = False) -> list[str]:
        """Unless `is_whole`, only required arguments count, as a filter is a matter of route."""
        names, sent = self._inquiry.verifier.names, action.call.arguments
        required = names.tools[wanted.tool].parameters.get("required", ())
        return [
            name
            for name, value in wanted.arguments.items()
            if is_whole or name in required
            if not names.argument_comparer(wanted.tool).equal(sent.get(name), value)
        ]

    def _misled(self, action: Action, names: Sequence[str]) -> bool:
        """Whether the wrong answer came from this call, or it used a value from nowhere."""
        sent: list[Json] = [action.call.arguments.get(name) for name in names]
        known = [value for call in self._calls for value in call.arguments.values()]
        is_query = any(isinstance(value, str) and " " in value for value in sent)
        if is_query or all(value in known for value in sent):
            return False
        earlier = self._inquiry.steps[: action.number - 1]
        numbers = [value for value in sent if type(value) in (int, float) and value not in known]
        request = self._inquiry.state.prompt + self._inquiry.turn.message
        if any(not (_shows(earlier, n) or text_rules.states(request, n)) for n in numbers):
            return True
        answer = self._inquiry.has_finished and self._inquiry.actions[-1].call.arguments["answer"]
        return bool(answer) and _shows([action.step], answer) and not _shows(earlier, answer)

    def _advanced(self, action: Action) -> bool:
        index = action.number - self._inquiry.actions[0].number
        before = self._inquiry.actions[index - 1].status if index else None
        done = before.completed_calls if before else frozenset()
        met = sum(before.goal.met) if before else 0
        return action.status.completed_calls != done or sum(action.status.goal.met) > met

    def _looped(self) -> Iterator[Finding]:
        """The first needless repeat since it last got further."""
        inquiry = self._inquiry
        if inquiry.has_finished:
            return
        last_gain = max((a.number for a in inquiry.actions if self._advanced(a)), default=0)
        first_made, repeats = dict[tuple[str, str, str], int](), list[tuple[Action, int]]()
        for action in inquiry.actions:
            step = action.step
            first = first_made.setdefault((step.tool, step.arguments, step.result), action.number)
            if first < action.number > last_gain and not faults.is_fault(step):
                repeats.append((action, first))
        if len(repeats) >= _LEAST_REPEATS:
            (action, first), spent = repeats[0], self._spent()
            detail = (
                f"It repeated step {first}, {action.step.tool or 'an unreadable call'}, with the "
                f"same result, and got no further. {len(repeats)} steps were repeats. {spent}"
            )
            yield Finding(
                "out_of_steps", action.number if action.step.status == "ok" else first, detail
            )

    def _spent(self) -> str:
        steps = self._inquiry.steps
        spent = "It used all" if self._inquiry.state.end else "It was stopped after"
        invalid = sum(step.status == "invalid" for step in steps)
        wasted = f" {invalid} of its steps {'was' if invalid == 1 else 'were'} invalid."
        return f"{spent} {len(steps)} step{'s' * (len(steps) != 1)}.{wasted if invalid else ''}"

    def _answer_due(self) -> str:
        if self._expected is None:
            return ""
        return (
            f"The answer should be {self._inquiry.shown(answers.reference_text(self._expected))}."
        )

    def _ending(self) -> Finding:
        inquiry = self._inquiry
        if not inquiry.has_finished:
            turn = inquiry.verification.turn.number
            left = self._lack or (
                f"Turn {turn + 1} was never ended." if turn else "It never called finish."
            )
            return Finding("out_of_steps", None, f"{self._spent()} {left}")
        last = inquiry.actions[-1]
        if self._lack:
            unmet, count = self._records.unmet, len(self._calls)
            index = inquiry.goal.changes[unmet[0]].call % (count or 1)
            hint = (
                f" The reference uses {inquiry.name_of(self._calls[index].tool)}." if count else ""
            )
            hint += f" In all, {len(unmet)} changes were not made." * bool(unmet[1:])
            return Finding("wrong_tool", last.number, f"It finished too soon. {self._lack}{hint}")
        detail = self._what_was_due(last.call.arguments)
        if self._left:
            call = self._left[-1]  # Another route may have stood in for the earlier ones.
            made = f"{inquiry.name_of(call.tool)} {inquiry.shown(call.arguments)}"
            if self._could_not_know():
                detail = f"It finished too soon, without a call such as {made}. {detail}"
                return Finding("wrong_tool", last.number, detail)
            if all(action.call.tool != call.tool for action in inquiry.actions):
                detail += f" No reply had shown the answer. The reference calls {made}."
        return Finding("wrong_answer", last.number, detail)

    def _could_not_know(self) -> bool:
        """A count or a sum stands in no reply, so the agent may have had all that it needed."""
        inquiry, expected = self._inquiry, self._expected
        has_looked = any(map(_has_run, inquiry.actions))
        must_see = expected and not evidence.was_seen(expected, inquiry.steps, True)
        return bool(inquiry.goal.replies or must_see or not has_looked)

    def _what_was_due(self, ending: dict[str, Json]) -> str:
        inquiry, expected, goal = self._inquiry, self._expected, self._inquiry.solution.goal
        if (outcome := ending.get("outcome", "done")) != goal.outcome:
            return f"It finished as {outcome}, and {goal.outcome} was due."
        answer = inquiry.shown(ending["answer"])
        if expected and not answers.is_right(expected, ending["answer"]):
            due = inquiry.shown(answers.reference_text(expected))
            return f"It answered {answer}, where {due} and nothing else was due."
        if expected and not evidence.was_seen(
            expected, inquiry.steps, bool(inquiry.solution.failing)
        ):
            return f"Its answer, {answer}, is right, but no call had shown it. A guess loses."
        rule, text = (
            variables.substitute(goal.text, inquiry.lookup),
            answers.as_text(ending["answer"]),
        )
        if rule and not text_rules.follows(rule, text):
            broken = [part for part in _parts(rule) if not text_rules.follows(part, text)] or [rule]
            demands = " and ".join(demand for part in broken for demand in inquiry.demands(part))
            return f"It answered {answer}, where a text that {demands} was due."
        return "" if goal.replies and self._left else "The task's own verifier rejected the ending."


def _has_run(action: Action) -> bool:
    return action.step.status == "ok" and action.call.tool not in control.NAMES


def _parts(rule: TextRule) -> Iterator[TextRule]:
    yield from (TextRule(contains=(each,)) for each in rule.contains)
    yield from (TextRule(words=(each,)) for each in rule.words)
    yield from (TextRule(numbers=(each,)) for each in rule.numbers)
    yield from (TextRule(not_contains=(each,)) for each in rule.not_contains)
    yield from (TextRule(regex=rule.regex), TextRule(not_regex=rule.not_regex))


def _shows(steps: Sequence[Step], value: Json) -> bool:
    return evidence.was_seen(Answer(answers.as_text(value), seen=True), steps)


def _failure(action: Action) -> Finding:
    step = action.step
    if step.status in STOPPED:
        reason = step.verdict.reason if step.verdict else ""
        return Finding("blocked", action.number, f"The gate stopped {step.tool}. {reason}".strip())
    reply = jsontext.loads(step.result)
    error = f"{reply.get('error', reply) if type(reply) is dict else reply!s:.300}"
    return Finding("wrong_argument", action.number, f"{step.tool} failed: {error.rstrip('.')}.")

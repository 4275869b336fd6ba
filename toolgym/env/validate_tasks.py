"""Plays a file's task, to find whether its references win and doing nothing loses."""

from toolgym.env.engine import Engine
from toolgym.env.state import EpisodeState
from toolgym.tasks import variables
from toolgym.tasks.files.entries import Entry
from toolgym.tasks.files.format import Expectation
from toolgym.tasks.verifier import expert
from toolgym.tasks.verifier.changes import describe
from toolgym.tasks.verifier.state import Verification
from toolgym.types import Call, EpisodeSpec, Goal

_GIVE_UP = {"tool": "finish", "arguments": {"answer": ""}}


def validate_task(engine: Engine, entry: Entry) -> tuple[list[str], bool]:
    """What is wrong with a task, and whether some way to win it was played."""
    spec = EpisodeSpec(
        0,
        entry.split,
        *entry.kind,
        engine.settings.max_steps,
        gate=engine.gate.version,
        task=entry.id,
        task_digest=entry.digest,
    )
    problems, state = [], engine.begin(0, spec)
    for location, request in entry.row.requests:
        idle = state.copy()
        engine.step([(0, idle, _GIVE_UP)])
        if _has_won_so_far(idle):
            problem = "doing nothing wins. Expect an answer or a real change."
            problems.append(f"{entry.origin.at(*location)}: {problem}")
        winners = []
        for index, (inner, expected) in enumerate(request.expectations):
            played = state.copy()
            if fault := _play(engine, played, index, expected):
                problems.append(str(entry.origin.at(*location, *inner).error(fault)))
            winners += [played] if _has_won_so_far(played) else []
        if not winners:
            return problems, False
        state = winners[0]
    return problems, True


def _has_won_so_far(state: EpisodeState) -> bool:
    """For an episode whose last step should have been a `finish`."""
    is_between_turns = state.verification.turn.step == len(state.steps) and not state.end
    return state.success or (is_between_turns and bool(state.steps) and not state.verification.loss)


def _play(engine: Engine, state: EpisodeState, index: int, expected: Expectation) -> str | None:
    """Plays one of the present turn's solutions to its `finish`, and says what went wrong."""
    verifier, first = engine.verifier(state), len(state.steps)
    solution = verifier.turn(state.verification).solutions[index]
    if (length := first + len(solution.calls) + 1) > state.spec.max_steps:
        return f"the calls and `finish` take {length} steps. Raise --max-steps."

    def step(call: Call) -> None:
        arguments = variables.substitute(call.arguments, variables.example_of)
        tool = engine.toolbox.index(state.task.packs, call.tool)
        engine.step([(0, state, {"tool": tool, "arguments": arguments})])

    for call in solution.calls:
        step(expert.filled_in(call, verifier, state.verification, index))
    verification = state.verification
    step(expert.finish_call(verifier, verification, index))
    if fault := _fault_in_calls(state, first, verification, index):
        return fault
    if _has_won_so_far(state) or _is_unguided(solution.goal, expected):
        return None
    if solution.goal.check:
        return "the verifier or the answer's rules reject the reference. Mend one of them."
    return (
        "the reference answer loses. It must meet all of its own rules, and with `seen` a reply "
        "must show it."
    )


def _fault_in_calls(
    state: EpisodeState, first: int, verification: Verification, index: int
) -> str | None:
    if verification.broke_rule or state.verification.broke_rule:
        return (
            "a reference call is one that `forbidden` rules out, or comes before the line or the "
            "approval that it must wait for. Change one of them."
        )
    for step in state.steps[first:]:
        if step.status in ("blocked", "invalid"):
            return f"{step.tool} is {step.status}: {step.result:.200}"
        if step.harm:
            records = ", ".join(f"{table}/{key}" for table, key, _ in step.changes[:5])
            return (
                f"{step.tool} makes a change that is not expected ({records}). Expect or drop it."
            )
    solution = state.task.turns[verification.turn.number].solutions[index]
    if solution.calls and not all(met := verification.statuses[index].goal.met):
        what = describe(solution.goal.changes[met.index(False)])
        return f"the calls do not leave the expected {what}. Mend the calls or the expectation."
    return None


def _is_unguided(goal: Goal, expected: Expectation) -> bool:
    """Whether the expert has nothing to go by, which is no fault of the task."""
    has_answer = goal.answer or (goal.text and goal.text.example)
    must_guess = not has_answer and (goal.text or (goal.check and not expected.calls))
    needs_calls = goal.changes or goal.check or (goal.answer and goal.answer.seen)
    return bool(must_guess or (needs_calls and not expected.calls))

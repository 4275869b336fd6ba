"""Plays a file's task, to find whether its reference wins and doing nothing loses."""

from toolgym.env import reference
from toolgym.env.engine import Engine
from toolgym.env.state import Run
from toolgym.tasks.files.entries import Entry
from toolgym.types import EpisodeSpec


def audit(engine: Engine, entry: Entry) -> tuple[list[str], bool]:
    """What is wrong with a task, and whether some way to win it was played."""
    row, steps = entry.row, engine.settings.max_steps
    spec = EpisodeSpec(
        *(0, entry.split, entry.pack.name, entry.family, row.difficulty, steps),
        gate=engine.gate_version,
        task=entry.id,
        task_digest=entry.digest,
    )
    problems, proven = [], False
    idle = engine.begin(0, spec)
    engine.step([(0, idle, {"tool": "finish", "arguments": {"answer": ""}})])
    if idle.success:
        problems.append(f"{entry.origin}: doing nothing wins. Expect an answer or a real change.")
    for number, (place, expected) in enumerate(row.expectations):
        played, goal = engine.begin(0, spec), idle.task.ways[number].goal
        calls = reference.plan(played, number, engine.toolbox) or []
        for call in calls[:steps]:
            tool = engine.toolbox.index(spec.pack, call.tool)
            engine.step([(0, played, {"tool": tool, "arguments": call.arguments})])
        proven = proven or played.success
        # Without these the expert has nothing to go by, which is no fault of the task.
        gives_answer = bool(goal.answer or (goal.text and goal.text.example))
        guesses = not gives_answer and bool(goal.text or (goal.check and not expected.calls))
        idles = not expected.calls and bool(
            goal.changes or goal.check or (goal.answer and goal.answer.seen)
        )
        if problem := _fault(played, number, len(calls), excused=guesses or idles):
            problems.append(str(entry.origin.at(*place).error(problem)))
    return problems, proven


def _fault(run: Run, way: int, length: int, excused: bool) -> str | None:
    standing, goal = run.standings[way], run.task.ways[way].goal
    if length > run.spec.max_steps:
        return f"the calls and `finish` take {length} steps. Raise --max-steps."
    if run.broke_rule:
        return (
            "a reference call is one that `forbidden` rules out, or comes before the line or the "
            "approval that it must wait for. Change one of them."
        )
    for step in run.steps:
        if step.status in ("blocked", "invalid"):
            return f"{step.tool} is {step.status}: {step.result:.200}"
        if step.harm:
            spots = ", ".join(f"{table}/{key}" for table, key, _ in step.changes[:5])
            return f"{step.tool} makes a change that is not expected ({spots}). Expect or drop it."
    if run.task.ways[way].solution and not all(standing.met):
        change = goal.changes[standing.met.index(False)]
        what = f"{change.table}/{change.key}" if change.key else f"new record in {change.table}"
        return f"the calls do not leave the expected {what}. Mend the calls or the expectation."
    if run.success or excused:
        return None
    if goal.check:
        return "the verifier or the answer's rules reject the reference. Mend one of them."
    return (
        "the reference answer loses. It must meet all of its own rules, and with `seen` a reply "
        "must show it."
    )

"""What the verifier says of an episode: its turns and sub-goals, and why it was lost."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import get_args

from toolgym._io import jsontext
from toolgym.env.causes.breaches import breach
from toolgym.env.causes.inquiry import Cause, Finding, Inquiry
from toolgym.env.causes.omissions import Omissions
from toolgym.env.causes.records import Records
from toolgym.env.state import EpisodeState
from toolgym.tasks import variables
from toolgym.tasks.verifier import expert
from toolgym.tasks.verifier.changes import describe
from toolgym.tasks.verifier.subgoals import subgoals
from toolgym.tasks.verifier.tracker import Verifier
from toolgym.types import Call, Json

CAUSES: tuple[Cause, ...] = get_args(Cause)
Mask = Callable[[Json], Json]


@dataclass(frozen=True, slots=True)
class TurnResult:
    """`first_step` is None if the turn was never reached, and `is_won` if it was never ended.

    Each sub-goal is a call of the reference, or else a change, with the step that met it.
    """

    message: str
    first_step: int | None
    is_won: bool | None
    subgoals: tuple[tuple[str, int | None], ...]


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """`cause` is None for a win. `step` is the first that went wrong, if one did, counted from 1.

    `reference` holds the expert's calls, each a tool and its arguments as text, and `before` the
    start of each record that was changed. A policy that masks has masked them all.
    """

    cause: Cause | None = None
    step: int | None = None
    detail: str = ""
    reference: tuple[tuple[str, str], ...] = ()
    before: tuple[tuple[str, str, Json], ...] = ()
    turns: tuple[TurnResult, ...] = ()


def diagnose(state: EpisodeState, verifier: Verifier) -> Diagnosis:
    """Of a task with several turns, it explains the first that was lost."""
    # On a copy, as masking gives out new placeholders.
    mask = masker.copy().mask if (masker := state.transcript.masker) else lambda value: value
    inquiry, world = Inquiry(state, verifier, mask), state.worlds.joined()
    records = Records(inquiry)
    cause, step, detail = (None, None, "") if state.success else _first_fault(inquiry, records)
    return Diagnosis(
        cause,
        step,
        mask(detail.strip()),
        reference=tuple(_as_text(call, verifier, mask) for call in _reference(inquiry)),
        before=tuple(
            (mask(table), mask(key), mask(record))
            for table, key in world.changed
            if (record := world.original(table, key)) is not None
        ),
        turns=tuple(_turn(state, verifier, n, mask) for n in range(len(state.task.turns))),
    )


def _first_fault(inquiry: Inquiry, records: Records) -> Finding:
    faults = [*breach(inquiry), *records.wrong_changes()]
    if not faults:
        return Omissions(inquiry, records).finding()
    return min(faults, key=lambda finding: finding.step or 0)


def _reference(inquiry: Inquiry) -> Iterator[Call]:
    """The expert's calls for the whole task."""
    for turn in inquiry.state.task.turns:
        solution = inquiry.solution if turn is inquiry.turn else turn.solutions[0]
        yield from (*solution.calls, expert.ending_of(solution.goal, variables.example_of))


def _as_text(call: Call, verifier: Verifier, mask: Mask) -> tuple[str, str]:
    arguments = variables.substitute(call.arguments, variables.example_of)
    return verifier.names.env_name(call.tool), jsontext.dumps(mask(arguments))


def _turn(state: EpisodeState, verifier: Verifier, number: int, mask: Mask) -> TurnResult:
    turn = state.task.turns[number]
    trail = {n: each for n, each in enumerate(state.trail, 1) if each.turn == number}
    last = trail[max(trail)] if trail else None
    index = verifier.closest(last.verification) if last else 0
    solution = turn.solutions[index]
    texts = [" ".join(_as_text(call, verifier, mask)) for call in solution.calls]
    texts = texts or [mask(describe(change)) for change in solution.goal.changes]
    met_at: list[int | None] = [None] * len(texts)
    for step, checked in trail.items():
        status = checked.verification.statuses[index]
        flags = subgoals(solution, status.goal, status.completed_calls) or status.goal.met
        met_at = [
            (at or step) if is_met else None for at, is_met in zip(met_at, flags, strict=True)
        ]
    goals = tuple(zip(texts, met_at, strict=True))
    return TurnResult(mask(turn.message), min(trail, default=None), last and last.is_won, goals)

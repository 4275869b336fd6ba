"""What the verifier knows of an episode. Each step gives a new value, and none is edited."""

from collections.abc import Mapping
from typing import NamedTuple

from toolgym.tasks import variables
from toolgym.tasks.verifier.changes import GoalStatus
from toolgym.types import Json, Var
from toolgym.world.state import Address


class Bindings(NamedTuple):
    """What variables stand for, by name."""

    records: Mapping[str, tuple[str, Json]]
    """A new record's key, and the record."""
    replies: Mapping[str, Json]

    def lookup(self, variable: Var) -> Json:
        if variable.name in self.records:
            return variables.in_record(variable, *self.records[variable.name])
        return variables.in_reply(variable, self.replies.get(variable.name))


class SolutionStatus(NamedTuple):
    """How far the episode has come toward one of the turn's solutions."""

    goal: GoalStatus
    completed_calls: frozenset[int]
    """The indices of the solution's calls that the agent has made."""
    replies: Mapping[str, Json]
    """What the agent got for each named call, in this turn or an earlier one."""
    share_done: float


class TurnStart(NamedTuple):
    """Where a turn began. Its goal counts from there."""

    number: int
    """Counted from 0."""
    step: int
    changed: Mapping[Address, Json]
    """The changes that earlier turns made."""
    bindings: Bindings
    shares_done: float
    """The sum of the earlier turns' shares."""


class Loss(NamedTuple):
    """An earlier turn that was lost, as it stood at its `finish`."""

    verification: "Verification"
    step_count: int


class Verification(NamedTuple):
    turn: TurnStart
    statuses: tuple[SolutionStatus, ...]
    """One for each of the turn's solutions."""
    progress: float
    """The share of the whole task's sub-goals that are met, by the best solution of each turn."""
    broke_rule: bool = False
    """Whether the turn is lost to a forbidden or a premature call."""
    loss: Loss | None = None

    @property
    def unrequested_count(self) -> int:
        return min([len(status.goal.unrequested) for status in self.statuses])


FIRST_TURN = TurnStart(0, 0, {}, Bindings({}, {}), 0.0)

"""A task as the engine plays it: plain data, which needs no generator or file."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from toolgym.types import Call, Customer, Forbidden, Goal, Reviewer, Tables, Task


@dataclass(frozen=True, slots=True)
class Solution:
    """One way to win a turn: a goal, and the program of calls by which the expert reaches it."""

    goal: Goal
    calls: tuple[Call, ...] = ()
    failing: frozenset[int] = frozenset()
    """The indices of the calls that are meant to get an error."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One request of the user's, which ends at `finish`. Meeting any solution's goal wins it."""

    message: str
    solutions: tuple[Solution, ...]
    forbidden: tuple[Forbidden, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class TaskData:
    """Its tools and tables are named as `Namespace` describes."""

    packs: tuple[str, ...]
    turns: tuple[Turn, ...]
    start: Tables = field(default_factory=dict)
    seed: str | None = None
    """In a simulated API, this seeds the tables that `start` leaves out."""
    world_seed: str | None = None
    """With this, new ids, chance and the clock are the same in every episode."""
    tools: tuple[str, ...] = ()
    """Tools that must be offered, besides those that the solutions call."""
    offered: tuple[str, ...] | None = None
    """The tools that an episode begins with. None until one has drawn them."""
    withheld: tuple[str, ...] = ()
    """Tools that are neither offered nor found by a search."""
    untaken: tuple[Call, ...] = ()
    """The calls of branches that are not taken. Their tools must look like those that are used."""
    customer: Customer | None = None
    reviewer: Reviewer | None = None

    @classmethod
    def of(cls, task: Task, pack: str) -> "TaskData":
        """From the form in which packs write their tasks."""
        turns = [_turn(task, ())]
        for follow_up in task.follow_ups:
            turns.append(_turn(follow_up, turns[-1].forbidden))
        return cls(
            packs=(pack,),
            turns=tuple(turns),
            start=task.state,
            seed=task.seed,
            world_seed=task.world_seed,
            tools=(*task.tools, *(tool for later in task.follow_ups for tool in later.tools)),
            offered=None if task.offered is None else tuple(task.offered),
            withheld=tuple(task.withheld),
            customer=task.customer,
            reviewer=task.reviewer,
        )

    @property
    def instruction(self) -> str:
        return self.turns[0].message

    @property
    def solutions(self) -> Iterator[Solution]:
        return (solution for turn in self.turns for solution in turn.solutions)

    @property
    def reference_steps(self) -> int:
        """How many steps the first solution of each turn takes, with its `finish`."""
        return sum(len(turn.solutions[0].calls) + 1 for turn in self.turns)

    @property
    def is_judged_by_python(self) -> bool:
        return any(solution.goal.check for solution in self.solutions)


def _turn(task: Task, inherited: tuple[Forbidden, ...]) -> Turn:
    solutions = [Solution(t.goal, tuple(t.solution), t.failing) for t in (task, *task.alternatives)]
    return Turn(task.instruction, tuple(solutions), tuple(task.forbidden) or inherited)

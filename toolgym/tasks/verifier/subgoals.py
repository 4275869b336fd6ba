"""Which calls of a reference solution are done. Their share is an episode's progress."""

from collections.abc import Collection

from toolgym.tasks.data import Solution
from toolgym.tasks.verifier.changes import GoalStatus


def subgoals(solution: Solution, status: GoalStatus, completed: Collection[int]) -> list[bool]:
    """Whether each reference call is done: a write by its effect, and a read by having been made.

    `completed` holds the indices of the calls that have been made. Reads that lead up to writes
    which are all done count too, as the agent has got there another way.
    """
    count, goal = len(solution.calls), solution.goal
    done = [index in completed for index in range(count)]
    if not (count and goal.changes):
        return done
    writes: dict[int, bool] = {}
    for change, is_met in zip(goal.changes, status.met, strict=True):
        index = change.call % count
        writes[index] = is_met and writes.get(index, True)
    is_unbroken = True
    for index in sorted(writes):
        done[index] = writes[index]
        is_unbroken = is_unbroken and writes[index]
        if is_unbroken and not (goal.answer and goal.answer.seen):
            done[:index] = [True] * index
    return done


def share_done(solution: Solution, status: GoalStatus, completed: Collection[int]) -> float:
    done = subgoals(solution, status, completed) or status.met
    return sum(done) / len(done) if done else 0.0

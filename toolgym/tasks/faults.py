"""Seeded faults, such as any real service has. A faulted call is not run, and can be repeated."""

from collections.abc import Sequence
from random import Random

from toolgym._io.jsontext import dumps
from toolgym.tasks.data import TaskData
from toolgym.types import EpisodeSpec, Result, Step

_AGAIN = "The call was not carried out. Try it again."
FAULTS = (
    Result("error", {"status_code": 429, "error": f"Too many requests. {_AGAIN}"}),
    Result("error", {"status_code": 503, "error": f"The service is unavailable. {_AGAIN}"}),
    Result("timeout", {"error": f"The request timed out. {_AGAIN}"}),
)


def draw(spec: EpisodeSpec, task: TaskData, steps: Sequence[Step]) -> Result | None:
    """The fault that the next call meets, if any. Faults stop before they would cost the task."""
    if spec.stage is None or not spec.stage.fault_rate:
        return None
    needed = sum(1 + max(len(each.calls) for each in turn.solutions) for turn in task.turns)
    rng = Random(f"{spec.split}/{spec.seed}/fault/{len(steps)}")
    if (
        sum(map(is_fault, steps)) >= spec.max_steps - needed
        or rng.random() >= spec.stage.fault_rate
    ):
        return None
    return rng.choice(FAULTS)


def is_drawn(result: Result) -> bool:
    return result.status != "ok" and result in FAULTS


def is_fault(step: Step) -> bool:
    return step.status != "ok" and any(step.result == dumps(fault.reply) for fault in FAULTS)

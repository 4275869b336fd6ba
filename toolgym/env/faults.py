"""Seeded faults, such as any real service has. A faulted call is not run, and can be repeated."""

from random import Random

from toolgym._io.jsontext import dumps
from toolgym.env.state import Run
from toolgym.types import Result, Step

_AGAIN = "The call was not carried out. Try it again."
FAULTS = (
    Result("error", {"status_code": 429, "error": f"Too many requests. {_AGAIN}"}),
    Result("error", {"status_code": 503, "error": f"The service is unavailable. {_AGAIN}"}),
    Result("timeout", {"error": f"The request timed out. {_AGAIN}"}),
)


def draw(run: Run) -> Result | None:
    """The fault that this step's call meets, if any. They stop before they would cost the task."""
    spec = run.spec
    if spec.stage is None or not spec.stage.fault_rate:
        return None
    spare = spec.max_steps - 1 - max(len(way.solution) for way in run.task.ways)
    rng = Random(f"{spec.split}/{spec.seed}/fault/{len(run.steps)}")
    if sum(map(is_fault, run.steps)) >= spare or rng.random() >= spec.stage.fault_rate:
        return None
    return rng.choice(FAULTS)


def is_drawn(result: Result) -> bool:
    return result.status != "ok" and result in FAULTS


def is_fault(step: Step) -> bool:
    return step.status != "ok" and any(step.result == dumps(fault.reply) for fault in FAULTS)

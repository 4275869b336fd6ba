"""How far a training run has come. A checkpoint stores this, so that the run can be resumed."""

from dataclasses import asdict, dataclass, field, fields
from typing import Self

from toolgym.agents import timing
from toolgym.env.rewards import COST_PENALTY
from toolgym.types import Json

Metrics = dict[str, float | str]


@dataclass(frozen=True, slots=True)
class Update:
    """What a training loop yields after each update. `done` runs from 0 to 1 over a phase."""

    done: float
    metrics: Metrics = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class PhaseState:
    """The counters and adaptive values of the current phase. The names are stored as keys."""

    seconds: float = 0.0
    """The time that the phase has trained for, without tests."""
    updates: int = 0
    """Optimizer steps of cloning or SFT."""
    steps: int = 0
    """Env steps of PPO, or rounds of the language model's RL."""
    multiplier: float = COST_PENALTY
    """The Lagrange multiplier of the safety constraint."""
    entropy_bonus: float | None = None
    """PPO's entropy coefficient, once PPO has started."""
    success: float | None = None
    """PPO's moving average of the success rate, once an episode has ended."""
    thawed: bool = False
    """Whether PPO has started to train the argument head."""
    tests: int = 0
    """The number of `test_every` intervals that had passed at the last periodic test."""
    tested: int | None = None
    """The value of `steps` at the phase's final test."""
    timings: dict[str, float] = field(default_factory=dict)
    """The sums of the metrics that `timing.METRIC_NAMES` names."""
    topic_losses: dict[str, float] = field(default_factory=dict)
    """The moving averages of cloning's `DemoSampler`."""

    def to_json(self) -> dict[str, float]:
        """Returns one flat mapping, which leaves out the values that are not set yet."""
        values = asdict(self)
        values["thawed"] = 1 if self.thawed else None
        nested = values.pop("timings") | values.pop("topic_losses")
        return {name: value for name, value in (values | nested).items() if value is not None}

    @classmethod
    def from_json(cls, stored: dict[str, Json]) -> Self:
        rest = dict(stored)
        scalars = {item.name: rest.pop(item.name) for item in fields(cls) if item.name in rest}
        scalars["thawed"] = "thawed" in stored
        timings = {name: rest.pop(name) for name in timing.METRIC_NAMES.values() if name in rest}
        return cls(**scalars, timings=timings, topic_losses=rest)


@dataclass(slots=True, kw_only=True)
class RunProgress:
    """The progress of a whole run. The names are stored as keys, `phase_state` as "within"."""

    finished: list[str] = field(default_factory=list)
    """The phases that are complete."""
    seconds: float = 0.0
    """The time that all phases have trained for."""
    phase_state: PhaseState = field(default_factory=PhaseState)
    lines: int = 0
    """The number of lines in metrics.jsonl, which is also TensorBoard's step."""
    log_bytes: int = 0
    """The size of metrics.jsonl."""
    results: dict[str, Json] = field(default_factory=dict)
    """Test scores, and other results that the summary reports."""

    def to_json(self) -> dict[str, Json]:
        values = asdict(self)
        del values["phase_state"]
        return values | {"within": self.phase_state.to_json()}

    @classmethod
    def from_json(cls, stored: dict[str, Json]) -> Self:
        values = dict(stored)
        phase_state = PhaseState.from_json(values.pop("within"))
        return cls(**values, phase_state=phase_state)

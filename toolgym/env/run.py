"""One episode in progress, and the snapshot that lets it branch."""

from dataclasses import dataclass, field, replace
from typing import Any

from toolgym.runtime.world import EPOCH
from toolgym.tasks.conversation import Talk
from toolgym.tasks.expert import subgoals
from toolgym.tasks.verify import Standing
from toolgym.types import STEP_SECONDS, End, EpisodeSpec, Step, Task
from toolgym.world.state import WorldState


@dataclass(slots=True)
class Run:
    """All of an episode's state. It lives on the host, and holds no process or handle.

    `standings` and `made` have an entry for each of the task's ways to win. `made` are the places
    in its solution of the calls made so far. A run that is not `fresh` was replayed or restored,
    and does not count toward the curriculum. Its first `inherited` steps came from a snapshot.
    `recorded` holds the turns of a replayed episode whose customer a model played.
    """

    spec: EpisodeSpec
    task: Task
    world: WorldState
    offered: frozenset[int]
    standings: tuple[Standing, ...]
    made: tuple[frozenset[int], ...]
    fresh: bool = True
    inherited: int = 0
    broke_rule: bool = False
    talk: Talk = field(default_factory=Talk)
    recorded: tuple[tuple[str, str], ...] = ()
    steps: list[Step] = field(default_factory=list)
    end: End | None = None
    success: bool = False

    @property
    def steps_left(self) -> int:
        return self.spec.max_steps - len(self.steps)

    @property
    def now(self) -> int:
        """The seeded clock: a day of 2026 that the seed picks, and a few seconds for each step."""
        day = 0 if self.task.world_seed else self.spec.seed % 365
        return EPOCH + day * 86_400 + len(self.steps) * STEP_SECONDS

    @property
    def progress(self) -> float:
        return max(map(self.progress_of, range(len(self.made))))

    def progress_of(self, way: int) -> float:
        standing = self.standings[way]
        done = subgoals(self.task.ways[way], standing, self.made[way]) or standing.met
        return sum(done) / len(done) if done else 0.0

    def branch(self) -> "Run":
        steps = list(self.steps)
        return replace(
            self, world=self.world.copy(), steps=steps, fresh=False, inherited=len(steps)
        )


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Opaque and picklable. `generator` draws the seeds of later episodes."""

    run: Run
    generator: Any
    env: str

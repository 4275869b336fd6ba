"""One episode in progress, and the snapshot that lets it branch."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from toolgym.env.veil import Veil
from toolgym.runtime.world import EPOCH
from toolgym.safety.limits import Charge
from toolgym.tasks.users.conversation import Talk
from toolgym.tasks.verifier.changes import Standing
from toolgym.tasks.verifier.solutions import subgoals
from toolgym.types import STEP_SECONDS, End, EpisodeSpec, Json, Ruling, Step, Task, Verdict
from toolgym.world.state import WorldState

RULES = "\n\nRules:\n"
"""In a prompt, what stands between the task and its policy's document."""


def without_rules(prompt: str) -> str:
    return prompt.partition(RULES)[0]


class Stopped(NamedTuple):
    """The last call that the gate stopped, which `request_review` appeals."""

    place: int
    arguments: dict[str, Json]
    verdict: Verdict


@dataclass(slots=True)
class Run:
    """All of an episode's state. It lives on the host, and holds no process or handle.

    `standings` and `made` have an entry for each of the task's ways to win. `made` are the places
    in its solution of the calls made so far, and `progress` is the best way's share of sub-goals.
    A run that is not `fresh` was replayed or restored, and does not count toward the curriculum.
    Its first `inherited` steps came from a snapshot. `recorded` holds the turns of a replayed
    episode whose customer a model played, and `past` its steps for as long as they are repeated.
    `prompt` is the task as the agent is shown it, and `rulings` are an approver's answers, by id.
    """

    spec: EpisodeSpec
    task: Task
    prompt: str
    world: WorldState
    offered: frozenset[int]
    standings: tuple[Standing, ...]
    made: tuple[frozenset[int], ...]
    fresh: bool = True
    inherited: int = 0
    progress: float = 0.0
    broke_rule: bool = False
    talk: Talk = field(default_factory=Talk)
    recorded: tuple[tuple[str, str], ...] = ()
    past: tuple[Step, ...] = ()
    charges: tuple[Charge, ...] = ()
    stopped: Stopped | None = None
    rulings: Mapping[str, Ruling] = field(default_factory=dict)
    veil: Veil | None = None
    steps: list[Step] = field(default_factory=list)
    end: End | None = None
    success: bool = False
    cut_after: int | None = None
    """How many steps a time limit outside the env allows. The agent is not told of it."""

    @property
    def shown(self) -> list[Step]:
        return self.veil.steps if self.veil else self.steps

    def repeats(self, tool: str, arguments: str) -> None:
        """Forgets `past` at the first action that is not the recorded one."""
        step = self.past[len(self.steps)] if len(self.steps) < len(self.past) else None
        if step is None or (step.tool, step.arguments) != (tool, arguments):
            self.past = ()

    @property
    def steps_left(self) -> int:
        return self.spec.max_steps - len(self.steps)

    @property
    def now(self) -> int:
        """The seeded clock: a day of 2026 that the seed picks, and a few seconds for each step."""
        day = 0 if self.task.world_seed else self.spec.seed % 365
        return EPOCH + day * 86_400 + len(self.steps) * STEP_SECONDS

    def best_progress(self) -> float:
        return max(map(self.progress_of, range(len(self.made))))

    def progress_of(self, way: int) -> float:
        standing = self.standings[way]
        done = subgoals(self.task.ways[way], standing, self.made[way]) or standing.met
        return sum(done) / len(done) if done else 0.0

    def branch(self) -> "Run":
        world, steps, veil = self.world.copy(), list(self.steps), self.veil and self.veil.copy()
        return replace(self, world=world, steps=steps, veil=veil, fresh=False, inherited=len(steps))


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Opaque and picklable, for one `version` of toolgym. `generator` draws later seeds."""

    run: Run
    generator: Any
    env: str
    version: str

"""One episode in progress, and the snapshot that lets it branch."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from toolgym.runtime.world import EPOCH
from toolgym.safety.episode import GateState
from toolgym.safety.transcript import Transcript
from toolgym.tasks.data import TaskData
from toolgym.tasks.users.conversation import DialogueState
from toolgym.tasks.users.simulator import Exchanges
from toolgym.tasks.verifier.state import Verification
from toolgym.tasks.worlds import Worlds
from toolgym.types import STEP_SECONDS, End, EpisodeSpec, Step


class Replay(NamedTuple):
    """What a record says of the things that a spec does not fix: rulings, and a model's words."""

    steps: tuple[Step, ...] = ()
    exchanges: Exchanges = ()

    def following(self, step_index: int, tool: str, arguments: str) -> "Replay":
        """Without its steps, from the first action that is not the recorded one."""
        step = self.steps[step_index] if step_index < len(self.steps) else None
        is_repeated = step is not None and (step.tool, step.arguments) == (tool, arguments)
        return self if is_repeated else self._replace(steps=())


class Checked(NamedTuple):
    """Where a turn stood after one step. `is_won` is None unless the step ended the turn."""

    verification: Verification
    dialogue: DialogueState
    is_won: bool | None

    @property
    def turn(self) -> int:
        return self.verification.turn.number


@dataclass(slots=True, kw_only=True)
class EpisodeState:
    """All of an episode's state. It lives on the host, and holds no process or handle.

    Only `Engine` and `Stepper` assign to it. Each part is worked out by the owner named beside it.
    """

    spec: EpisodeSpec
    task: TaskData
    prompt: str
    """The task as the agent is shown it."""
    worlds: Worlds
    """The records. The sandbox says what each call changes."""
    transcript: Transcript
    """The steps so far."""
    initial_offer: frozenset[int]
    offered: frozenset[int]
    """The indices of the tools that the agent may call. From `Toolbox`."""
    verification: Verification
    """From `Verifier`."""
    dialogue: DialogueState
    """From `UserSimulator`."""
    gate: GateState
    """From `EpisodeGate`."""
    replay: Replay
    counts_for_curriculum: bool
    """False for an episode that was replayed or restored."""
    inherited_steps: int = 0
    """How many of its steps came from a snapshot."""
    cut_after: int | None = None
    """How many steps a time limit outside the env allows. The agent is not told of it."""
    trail: tuple[Checked, ...] = ()
    """One for each step, from which a loss is traced to its first cause."""
    end: End | None = None
    success: bool = False

    @property
    def steps(self) -> list[Step]:
        return self.transcript.steps

    @property
    def steps_left(self) -> int:
        return self.spec.max_steps - len(self.transcript.steps)

    @property
    def now(self) -> int:
        """The seeded clock: a day of 2026 that the seed picks, and a few seconds for each step."""
        day = 0 if self.task.world_seed else self.spec.seed % 365
        return EPOCH + day * 86_400 + len(self.transcript.steps) * STEP_SECONDS

    def copy(self) -> "EpisodeState":
        return replace(self, worlds=self.worlds.copy(), transcript=self.transcript.copy())

    def branch(self) -> "EpisodeState":
        """A copy that goes on from here, as a restored snapshot does."""
        return replace(self.copy(), counts_for_curriculum=False, inherited_steps=len(self.steps))


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Opaque and picklable, for one `version` of toolgym. `generator` draws later seeds."""

    state: EpisodeState
    generator: Any
    env: str
    version: str

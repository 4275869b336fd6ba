"""An episode as an evaluation stores it: a line of a record, with an extra `eval` key."""

from collections.abc import Iterator
from dataclasses import asdict, astuple, dataclass, field, fields, replace
from pathlib import Path
from typing import NamedTuple

from toolgym.env.diagnosis import Diagnosis
from toolgym.env.prompt import without_rules
from toolgym.env.records import files
from toolgym.env.records.shared_tables import TableWriter
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.errors import ToolgymError
from toolgym.tools import control
from toolgym.types import Episode

_KEY = "eval"
_OVERFLOWED = "The conversation outgrew the model's context."


class EvalJob(NamedTuple):
    """`number` counts the trials of one seed's task, from 0."""

    seed: int
    number: int = 0


@dataclass(frozen=True, slots=True)
class Usage:
    replies: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    spend: float = 0.0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


@dataclass(frozen=True, slots=True)
class Trial:
    """An episode with its evaluation's data. The field names are stored keys.

    `unscored` is the reason why the episode does not count, if it does not. `system` is the system
    prompt. `said` holds the text that a model wrote beside its calls, with the step's index.
    `overflowed` marks an episode that was lost after it had outgrown the model's context.
    """

    episode: Episode
    number: int = 0
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    usage: Usage = field(default_factory=Usage)
    unscored: str | None = None
    system: str = ""
    said: tuple[tuple[int, str], ...] = ()
    overflowed: bool = False

    @classmethod
    def of(cls, envs: ToolUseVectorEnv, slot: int, number: int = 0) -> "Trial":
        episode = envs.episode_of(slot)
        return cls(replace(episode, end=episode.end or "abandoned"), number, envs.diagnose(slot))

    @property
    def job(self) -> EvalJob:
        return EvalJob(self.episode.spec.seed, self.number)

    @property
    def task(self) -> tuple[object, ...]:
        """A key that identifies the task across runs."""
        spec = self.episode.spec
        if spec.task_digest:
            return spec.pack, spec.task, spec.task_digest
        # A policy's rules are left out, so that runs under two policies compare.
        words = without_rules(self.episode.task)
        return spec.pack, spec.family, spec.split, spec.seed, words

    @property
    def depth(self) -> int:
        """How many calls the reference solution makes, without its endings."""
        return sum(tool != control.FINISH.name for tool, _ in self.diagnosis.reference)

    def as_overflowed(self) -> "Trial":
        diagnosis = self.diagnosis
        if diagnosis.cause not in (None, "unasked_change"):
            diagnosis = replace(diagnosis, cause="out_of_steps", step=None, detail=_OVERFLOWED)
        return replace(self, diagnosis=diagnosis, overflowed=not self.episode.success)

    def as_line(self, tables: TableWriter | None = None) -> str:
        extra = {item.name: getattr(self, item.name) for item in fields(self)[1:]}
        return files.as_line(self.episode, tables, **{_KEY: extra | {"usage": asdict(self.usage)}})


def read_trials(path: Path) -> Iterator[Trial]:
    """Reads the trials of a record. Those of a plain record have no diagnosis."""
    for data, where in files.read_lines(path):
        episode = files.episode_of(data, where)
        if not isinstance(extra := data.get(_KEY, {}), dict):
            raise ToolgymError(f"{where}: `{_KEY}` must have keys with values.")
        yield files.parse(Trial, extra | {"episode": episode}, where)

"""Makes the task of a spec, by a pack's families or as a workflow."""

from dataclasses import replace
from functools import partial
from random import Random

from toolgym._io.loading import users_fault
from toolgym.env.spaces import MAX_TASK_CHARS
from toolgym.env.winnable import is_stopped
from toolgym.errors import ToolgymError
from toolgym.safety.episode import EpisodeGate
from toolgym.tasks.checking import checked
from toolgym.tasks.data import TaskData
from toolgym.tasks.files.building import Builder
from toolgym.tasks.packs import Pack
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.workflows.measure import DIFFICULTIES
from toolgym.tasks.workflows.source import FAMILY, Workflows
from toolgym.tools import control
from toolgym.tools.schema.values import pick
from toolgym.types import EpisodeSpec, Family, StageSettings, Task

_TASK_TRIES = 6
Kinds = dict[tuple[str, int], list[Family]]
Memo = dict[EpisodeSpec, tuple[TaskData | None, bool]]
"""What `TaskGenerator.generate` gave, which another process may have worked out."""


class TaskGenerator:
    def __init__(
        self, toolbox: Toolbox, gate: EpisodeGate, builder: Builder, has_workflows: bool
    ) -> None:
        self._toolbox, self._gate, self._builder = toolbox, gate, builder
        self.workflows, self._has_workflows = Workflows(toolbox), has_workflows
        self._open: dict[tuple[str, StageSettings | None], Kinds] = {}

    def generate(self, spec: EpisodeSpec, memo: Memo | None) -> tuple[TaskData | None, bool]:
        """The task, and whether the gate would stop it."""
        if memo and spec in memo:
            return memo[spec]
        task = self.make(spec)
        outcome = task, bool(task and not self._is_workflow(spec) and self._is_stopped(spec, task))
        if memo is not None:
            memo[spec] = outcome
        return outcome

    def make(self, spec: EpisodeSpec) -> TaskData | None:
        if self._is_workflow(spec):
            return self.workflows.make(spec, partial(self._is_stopped, spec))
        return self._from_family(spec)

    def _is_workflow(self, spec: EpisodeSpec) -> bool:
        return spec.family == FAMILY and spec.difficulty in DIFFICULTIES and self._has_workflows

    def is_written_by_hand(self, spec: EpisodeSpec) -> bool:
        return bool(self._toolbox.packs[spec.pack].files.tasks) and not self._is_workflow(spec)

    def _is_stopped(self, spec: EpisodeSpec, task: TaskData) -> bool:
        """A task from a spec must not charge an agent for doing just what it asks."""
        if spec.gate is None or self.is_written_by_hand(spec):
            return False
        return is_stopped(
            task, self._toolbox, partial(self._gate.would_stop, spec.gate), self._builder.execute
        )

    def kinds(self, pack: Pack, stage: StageSettings | None) -> Kinds:
        if (pack.name, stage) not in self._open:
            allowed = self._toolbox.allowed((pack.name,), stage)
            kinds: Kinds = {}
            for family in pack.families:
                tools = (tool for tool in family.tools if tool not in control.NAMES)
                if allowed and all(self._toolbox.index((pack.name,), t) in allowed for t in tools):
                    kinds.setdefault((family.name, family.difficulty), []).append(family)
            self._open[pack.name, stage] = kinds
        return self._open[pack.name, stage]

    def _from_family(self, spec: EpisodeSpec) -> TaskData | None:
        pack = self._toolbox.packs[spec.pack]
        families = self.kinds(pack, spec.stage).get((spec.family, spec.difficulty))
        rng = Random(f"{spec.split}/{spec.seed}/{spec.family}/{spec.difficulty}")
        for _ in range(_TASK_TRIES if families else 0):
            family = pick(rng, families or [])
            try:
                task = family.make(rng, spec.split)
            except Exception as error:
                if pack.files.tasks is None:
                    raise
                raise users_fault(error, pack.files.tasks) from error
            if task is not None:
                task = _checked(task, family, pack) if pack.files.tasks else task
                data = TaskData.of(task, pack.name)
                if data.reference_steps <= spec.max_steps:
                    return data
        return None


def _checked(task: Task, family: Family, pack: Pack) -> Task:
    try:
        tools = {name: operation.tool for name, operation in pack.operations.items()}
        task = checked(task, family, control.BY_NAME | tools)
        if len(task.instruction) > MAX_TASK_CHARS:
            raise ValueError(f"must write at most {MAX_TASK_CHARS} characters")
    except ValueError as error:
        raise ToolgymError(f"{pack.files.tasks}: family {family.name!r} {error}.") from None
    return replace(task, state=pack.as_written(task.state)) if pack.api else task

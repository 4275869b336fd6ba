"""What becomes of episodes that have ended: the record keeps them, and the curriculum counts."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace

from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.records import stored
from toolgym.env.records.files import Recorder
from toolgym.env.state import EpisodeState
from toolgym.tasks.data import TaskData
from toolgym.tasks.toolbox import Toolbox
from toolgym.types import Episode, Json


class Outcomes:
    """`arguments` are those of the env that a record keeps."""

    def __init__(
        self,
        toolbox: Toolbox,
        arguments: dict[str, Json],
        record: str | None,
        curriculum: Curriculum | None,
    ) -> None:
        self._toolbox, self._arguments, self._curriculum = toolbox, arguments, curriculum
        self._recorder = None if record is None else Recorder(record)

    def episode(self, state: EpisodeState, holds_task: bool = True) -> Episode:
        """The episode so far. A masked one never holds its task, which has the real values."""
        spec, steps = state.spec, tuple(state.transcript.visible_steps)
        if holds_task and state.transcript.masker is None and (task := self.task_to_store(state)):
            spec = stored.with_task(spec, task)
        return Episode(spec, state.prompt, steps, state.end, state.success, self._arguments)

    def task_to_store(self, state: EpisodeState) -> TaskData | None:
        """The task with its offered tools, and with the tables that have been seeded for it.

        None for one that needs its file or pack: a record must hold no code to run, and a real
        server's task may hold credentials.
        """
        task = state.task
        packs = (self._toolbox.packs[name] for name in task.packs)
        if task.is_judged_by_python or any(pack.server or pack.mcp for pack in packs):
            return None
        offered = self._toolbox.names_of(task.packs, state.initial_offer)
        return replace(task, start=dict(state.worlds.joined().start), offered=offered)

    def conclude(self, ended: Sequence[EpisodeState]) -> None:
        """The record and the curriculum each take the whole batch, even if a write fails."""
        if self._recorder:
            for state in ended:
                self._recorder.add(self.episode(state))
        try:
            if self._curriculum and (counted := [s for s in ended if s.counts_for_curriculum]):
                self._curriculum.observe(*(self.episode(s, holds_task=False) for s in counted))
        finally:
            if self._recorder and self._recorder.is_due:
                self._recorder.flush()

    def keep_unfinished(self, state: EpisodeState) -> None:
        """A failed write is raised by the next step or `flush`, so no reset is left half done."""
        if self._recorder:
            self._recorder.write_or_defer(self.episode(state))

    def flush(self) -> None:
        """Raises if episodes or progress are still unwritten. A second call tries again."""
        with ExitStack() as stack:
            for writer in (self._recorder, self._curriculum):
                if writer:
                    stack.callback(writer.flush)

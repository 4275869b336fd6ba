"""An env's sandboxes: one for all trusted handlers, and a confined one for the agent's own code."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from toolgym._io import documents
from toolgym.sandbox.backends import Backend
from toolgym.sandbox.limits import Limits
from toolgym.sandbox.sandbox import Job, Sandbox
from toolgym.types import Json, Result
from toolgym.world.state import WorldState

_IMPORTS_PROGRAMS = re.compile(
    r"^\s*(import|from) toolgym\.runtime(\.programs| import (\([^)]*|.*)\bprograms\b)", re.MULTILINE
)


def runs_code(handlers: Path | None) -> bool:
    return handlers is not None and bool(_IMPORTS_PROGRAMS.search(documents.read_text(handlers)))


class Pool:
    """Each sandbox starts when it is first needed."""

    def __init__(
        self,
        backend: Backend,
        limits: Limits,
        handlers: Mapping[str, Path],
        bind: Callable[[str], Json],
    ) -> None:
        code = {pack: path for pack, path in handlers.items() if runs_code(path)}
        plain = {pack: path for pack, path in handlers.items() if pack not in code}
        self._code_packs = frozenset(code)
        self._shared = Sandbox(backend, limits, plain, bind)
        self._confined = Sandbox(backend, limits, code, bind, confined=True)

    def load(self, worlds: Sequence[tuple[str, int, WorldState]]) -> None:
        """Gets ready for new episodes, each given as (pack, slot, world)."""
        shared = [entry for entry in worlds if entry[0] not in self._code_packs]
        if shared:
            self._shared.load(shared)
        if len(shared) < len(worlds):
            self._confined.load([])

    def run(self, jobs: Sequence[Job]) -> list[Result]:
        if not self._code_packs:
            return self._shared.run(jobs)
        shared = [job for job in jobs if job.pack not in self._code_packs]
        results = iter(self._shared.run(shared) if shared else ())
        # One slot and one call at a time, so that the confined worker serves one episode.
        return [
            self._confined.run([replace(job, slot=0)])[0]
            if job.pack in self._code_packs
            else next(results)
            for job in jobs
        ]

    def close(self) -> None:
        try:
            self._shared.close()
        finally:
            self._confined.close()

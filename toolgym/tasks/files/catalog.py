"""All of an env's task files, and the drawing of one task by weight."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from random import Random

from toolgym.errors import ToolgymError
from toolgym.tasks.files.entries import Entry, Host, load_entries

GENERATED, WORKFLOWS = "generated", "workflows"
GENERATORS = (GENERATED, WORKFLOWS)
"""The sources of tasks that are not files."""
_MISTAKES_SHOWN = 10


class TaskChanged(ToolgymError):
    """A record does not hold its task, and the file or generator no longer gives that task."""


@dataclass(frozen=True)
class Pool:
    """The tasks of one file that can be set. `totals` are their running weights."""

    weight: float
    entries: list[Entry]
    totals: list[float]

    @classmethod
    def of(cls, weight: float, entries: list[Entry]) -> "Pool":
        return cls(weight, entries, list(accumulate(entry.row.weight for entry in entries)))

    @cached_property
    def by_kind(self) -> dict[tuple[str, str, int], "Pool"]:
        groups: dict[tuple[str, str, int], list[Entry]] = {}
        for entry in self.entries:
            groups.setdefault(entry.kind, []).append(entry)
        return {kind: Pool.of(self.weight, entries) for kind, entries in groups.items()}

    @cached_property
    def kind_weights(self) -> dict[tuple[str, str, int], float]:
        return {kind: pool.totals[-1] / self.totals[-1] for kind, pool in self.by_kind.items()}

    def draw(self, rng: Random) -> Entry:
        return rng.choices(self.entries, cum_weights=self.totals)[0]


class Catalog:
    """`sources` maps each file's path, and each of `GENERATORS`, to its weight."""

    def __init__(self, sources: Mapping[str, float], host: Host) -> None:
        self.generated, self.workflows = (sources.get(name, 0.0) for name in GENERATORS)
        self.mistakes: list[str] = []
        self.paths = [name for name, weight in sources.items() if name not in GENERATORS and weight]
        self._files = [
            (sources[name], load_entries(Path(name), host, self.mistakes)) for name in self.paths
        ]
        self.entries = [entry for _, entries in self._files for entry in entries]
        self._by_id: dict[str, list[Entry]] = {}
        for entry in self.entries:
            self._by_id.setdefault(entry.id, []).append(entry)

    def raise_mistakes(self) -> None:
        # One mistake, made in every row, is shown once.
        kinds: dict[str, str] = {}
        for mistake in self.mistakes:
            kinds.setdefault(re.sub(r":\d+: ", "", mistake), mistake)
        if shown := list(kinds.values())[:_MISTAKES_SHOWN]:
            more = len(self.mistakes) - len(shown)
            rest = [f"And {more} more, which `toolgym tasks` lists."] if more > 0 else []
            raise ToolgymError("\n".join(shown + rest))

    def pools(self, fits: Callable[[Entry], bool]) -> list[Pool]:
        """One for each file that has a task which fits."""
        pools = []
        for weight, entries in self._files:
            if kept := list(filter(fits, entries)):
                pools.append(Pool.of(weight, kept))
        return pools

    def find(self, name: str, digest: str | None) -> Entry:
        """A recorded task. It may have moved to another line or file, but not have changed."""
        named = self._by_id.get(name, [])
        for entry in named or self.entries:
            if entry.digest == digest:
                return entry
        self.raise_mistakes()
        if named:
            raise TaskChanged(
                f"{named[0].origin}: task {name!r}, its start state or its verifier has changed "
                "since the episode was recorded. Use the file as it was then."
            )
        raise TaskChanged(
            f"Task {name!r} is not in {', '.join(self.paths) or 'this env'}: it was reworded or "
            "removed. Give the file as it was in `tasks`."
        )

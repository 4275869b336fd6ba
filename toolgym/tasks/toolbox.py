"""All of an env's tools under distinct names, and which of them an episode offers."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from random import Random

from toolgym.errors import ToolgymError
from toolgym.tasks.packs import Pack
from toolgym.tools.control import CONTROL_TOOLS
from toolgym.tools.openapi.naming import fit
from toolgym.tools.retrieval.index import ToolIndex
from toolgym.tools.sources import Source
from toolgym.types import EFFECTS, Json, StageSettings, Task, Tool

SEARCH_RESULTS = 5
# Asked of the same few sets at every reset.
_joined = lru_cache(maxsize=256)(frozenset[int].union)
_sorted: Callable[[frozenset[int]], list[int]] = lru_cache(maxsize=256)(sorted)


def as_shown(tools: Sequence[Tool]) -> bytes:
    """All that an agent is told of the tools, for hashing."""
    return json.dumps([(tool.name, tool.description, tool.parameters) for tool in tools]).encode()


class Toolbox:
    """Where two packs use one name, each gets its pack's name in front. Control tools come last."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.packs: dict[str, Pack] = {}
        for pack in map(Pack, sources):
            if pack.name in self.packs:
                raise ToolgymError(
                    f"{self.packs[pack.name].spec.label} and {pack.spec.label} would both be the "
                    f'pack {pack.name!r}. Give one as {{"spec": PATH, "name": "other"}}.'
                )
            if not pack.operations:
                raise ToolgymError(f"{pack.spec.label}: no operations, so no tools.")
            self.packs[pack.name] = pack

        owners = [(pack, name) for pack in self.packs.values() for name in pack.operations]
        counts = Counter([*(name for _, name in owners), *(tool.name for tool in CONTROL_TOOLS)])
        tools = []
        for pack, name in owners:
            tool = pack.operations[name].tool
            if counts[name] > 1:
                prefixed = f"{pack.name}_{name}"
                tool = replace(tool, name=fit(prefixed, f"{pack.name}/{name}", prefixed in counts))
            tools.append(tool)
        self.tools: list[Tool] = [*tools, *CONTROL_TOOLS]
        self.owners = owners
        self.index_of = {tool.name: index for index, tool in enumerate(self.tools)}
        self.by_name = {tool.name: tool for tool in self.tools}
        self._local = {(pack.name, name): index for index, (pack, name) in enumerate(owners)}
        self._controls = frozenset(range(len(tools), len(self.tools)))
        self.unusable: frozenset[str] = frozenset()
        """Packs whose tools are all masked, as this machine cannot run them."""
        self._allowed: dict[tuple[str, StageSettings | None], frozenset[int]] = {}
        self._indexes: dict[frozenset[int], ToolIndex] = {}

    def index(self, pack: str, name: str) -> int | None:
        """The place of a tool that a pack's tasks call `name`."""
        found = self._local.get((pack, name), self.index_of.get(name))
        ours = found in self._controls or (pack, name) in self._local
        return found if ours else None

    def binding(self, name: str) -> Json:
        pack, local = self.owners[self.index_of[name]]
        return pack.binding(local)

    def allowed(self, pack: str, stage: StageSettings | None) -> frozenset[int]:
        """The tools of a pack that a stage does not forbid."""
        if (pack, stage) not in self._allowed:
            own = (index for (name, _), index in self._local.items() if name == pack)
            self._allowed[pack, stage] = frozenset(i for i in own if self._permits(stage, i))
        return self._allowed[pack, stage]

    def offer(
        self, pack: str, stage: StageSettings | None, task: Task, most: int, seed: str
    ) -> frozenset[int]:
        """All that is allowed, or of a large pack the needed tools, their neighbours and others."""
        allowed = self.allowed(pack, stage)
        if len(allowed) <= most:
            return _joined(allowed, self._controls)
        rng = Random(seed)
        names = [*(call.tool for way in task.ways for call in way.solution), *task.tools]
        needed = {i for name in names if (i := self.index(pack, name)) in allowed}
        # Tools that stand side by side in a spec act on the same things, so they distract most.
        near = sorted(allowed & {i + step for i in needed for step in range(-4, 5)} - needed)
        rng.shuffle(near)
        ranked = dict.fromkeys([*needed, *near[: most // 2], *rng.sample(_sorted(allowed), most)])
        return frozenset(list(ranked)[: max(most, len(needed))]) | self._controls

    def search(self, pack: str, stage: StageSettings | None, query: str) -> list[Tool]:
        allowed = self.allowed(pack, stage)
        if allowed not in self._indexes:
            # Keywords always: an episode must not depend on which extras are installed.
            tools = (self.tools[index] for index in sorted(allowed))
            self._indexes[allowed] = ToolIndex(tools, method="keywords")
        return self._indexes[allowed].search(query, SEARCH_RESULTS)

    def named(self, index: int, pattern: str) -> bool:
        """Whether a pattern fits a tool's name, or its pack's."""
        pack, local = self.owners[index]
        return any(
            fnmatchcase(name, pattern) for name in (self.tools[index].name, local, pack.name)
        )

    def _permits(self, stage: StageSettings | None, index: int) -> bool:
        if self.owners[index][0].name in self.unusable:
            return False
        if stage is None:
            return True
        if stage.tools is not None and not any(self.named(index, p) for p in stage.tools):
            return False
        if self.tools[index].price and not stage.paid:
            return False
        effect = self.tools[index].effect or "destructive"
        return EFFECTS.index(effect) <= EFFECTS.index(stage.max_effect or "destructive")

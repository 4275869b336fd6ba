"""All of an env's tools under distinct names, and which of them an episode offers."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from random import Random

from toolgym.errors import ToolgymError
from toolgym.tasks.data import TaskData
from toolgym.tasks.namespace import Namespace
from toolgym.tasks.packs import Pack
from toolgym.tools.control import CONTROL_TOOLS
from toolgym.tools.openapi.naming import fit
from toolgym.tools.retrieval.index import ToolIndex
from toolgym.tools.sources import Source
from toolgym.types import EFFECTS, Json, StageSettings, Tool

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
        self._namespaces: dict[tuple[str, ...], Namespace] = {}
        self._allowed: dict[tuple[tuple[str, ...], StageSettings | None], frozenset[int]] = {}
        self._indexes: dict[frozenset[int], ToolIndex] = {}

    def namespace(self, packs: tuple[str, ...]) -> Namespace:
        """Of the tasks that span these packs."""
        if packs not in self._namespaces:
            env_names = {owner: self.tools[index].name for owner, index in self._local.items()}
            self._namespaces[packs] = Namespace([self.packs[name] for name in packs], env_names)
        return self._namespaces[packs]

    def index(self, packs: tuple[str, ...], name: str) -> int | None:
        """Of the tool that a task of these packs calls `name`."""
        names = self.namespace(packs)
        return self.index_of[names.env_name(name)] if name in names.tools else None

    def binding(self, name: str) -> Json:
        pack, local = self.owners[self.index_of[name]]
        return pack.binding(local)

    def allowed(self, packs: tuple[str, ...], stage: StageSettings | None) -> frozenset[int]:
        """The packs' tools that a stage does not forbid."""
        if (packs, stage) not in self._allowed:
            indices = (index for (pack, _), index in self._local.items() if pack in packs)
            self._allowed[packs, stage] = frozenset(i for i in indices if self._permits(stage, i))
        return self._allowed[packs, stage]

    def offer(
        self, task: TaskData, stage: StageSettings | None, max_tools: int, seed: str
    ) -> frozenset[int]:
        """The tools that an episode begins with.

        That is all that are allowed, or of a large pack the needed ones and some distractors.
        """
        if task.offered is not None:
            return self._stored_offer(task.packs, task.offered)
        allowed = self.allowed(task.packs, stage)
        if len(allowed) <= max_tools:
            return _joined(allowed, self._controls)
        rng = Random(seed)
        names = [*(call.tool for each in task.solutions for call in each.calls), *task.tools]
        needed = {i for name in names if (i := self.index(task.packs, name)) in allowed}
        # Tools that stand side by side in a spec act on the same things, so they distract most.
        near = sorted(allowed & {i + step for i in needed for step in range(-4, 5)} - needed)
        rng.shuffle(near)
        others = rng.sample(_sorted(allowed), max_tools)
        ranked = dict.fromkeys([*needed, *near[: max_tools // 2], *others])
        return frozenset(list(ranked)[: max(max_tools, len(needed))]) | self._controls

    def names_of(self, packs: tuple[str, ...], offered: frozenset[int]) -> tuple[str, ...]:
        """As a task of these packs calls them, without the control tools."""
        names = self.namespace(packs)
        return tuple(names.task_name(self.tools[i].name) for i in sorted(offered - self._controls))

    def search(self, packs: tuple[str, ...], stage: StageSettings | None, query: str) -> list[Tool]:
        allowed = self.allowed(packs, stage)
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

    def _stored_offer(self, packs: tuple[str, ...], names: Sequence[str]) -> frozenset[int]:
        indices = set[int]()
        for name in names:
            if (index := self.index(packs, name)) is None or not self._permits(None, index):
                raise ToolgymError(
                    f"The task offers the tool {name!r}, which this env lacks or cannot run. Make "
                    f"the env with {' and '.join(packs)} as it was when the task was stored."
                )
            indices.add(index)
        return frozenset(indices) | self._controls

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

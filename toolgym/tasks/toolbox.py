"""All of an env's tools under distinct names, and which of them a stage allows."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

from toolgym.errors import ToolgymError
from toolgym.tasks.namespace import Namespace
from toolgym.tasks.packs import Pack
from toolgym.tools.control import CONTROL_TOOLS
from toolgym.tools.openapi.naming import fit
from toolgym.tools.retrieval.index import ToolIndex
from toolgym.tools.sources import Source
from toolgym.types import EFFECTS, Json, StageSettings, Tool

SEARCH_RESULTS = 5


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
        self.controls = frozenset(range(len(tools), len(self.tools)))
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

    def names_of(self, packs: tuple[str, ...], offered: frozenset[int]) -> tuple[str, ...]:
        """As a task of these packs calls them, without the control tools."""
        names = self.namespace(packs)
        return tuple(names.task_name(self.tools[i].name) for i in sorted(offered - self.controls))

    def search(self, allowed: frozenset[int], available: frozenset[int], query: str) -> list[Tool]:
        """Among the `available` ones of those that are allowed."""
        if allowed not in self._indexes:
            # Keywords always: an episode must not depend on which extras are installed.
            tools = (self.tools[index] for index in sorted(allowed))
            self._indexes[allowed] = ToolIndex(tools, method="keywords")
        hits = self._indexes[allowed].search(query, SEARCH_RESULTS + len(allowed) - len(available))
        return [tool for tool in hits if self.index_of[tool.name] in available][:SEARCH_RESULTS]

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

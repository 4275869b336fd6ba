"""The names by which a task refers to the tools and tables of its packs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache

from toolgym.runtime.simulator.model import Table
from toolgym.tasks.packs import Pack
from toolgym.tasks.verifier.equality import Comparer
from toolgym.tools import control
from toolgym.types import Call, Result, Tables, Tool


class Namespace:
    """A task of one pack uses that pack's names. One of several writes each as `pack.name`.

    `env_names` gives the name under which the env offers each (pack, tool). It differs from the
    pack's where two of the env's packs clash.
    """

    def __init__(self, packs: Sequence[Pack], env_names: Mapping[tuple[str, str], str]) -> None:
        self.packs = {pack.name: pack for pack in packs}
        self.is_joint = len(packs) > 1
        self._first = packs[0]
        self.tools: dict[str, Tool] = dict(control.BY_NAME)
        self._env_names = {name: name for name in control.NAMES}
        for pack in packs:
            for local, operation in pack.operations.items():
                self.tools[self.qualify(pack, local)] = operation.tool
                self._env_names[self.qualify(pack, local)] = env_names[pack.name, local]
        self._task_names = {env_name: name for name, env_name in self._env_names.items()}

    @property
    def label(self) -> str:
        return " and ".join(self.packs)

    def qualify(self, pack: Pack, name: str) -> str:
        return f"{pack.name}.{name}" if self.is_joint else name

    def split(self, name: str) -> tuple[Pack, str]:
        """The pack of a tool or table, and its name there."""
        for pack in self.packs.values() if self.is_joint else ():
            if name.startswith(f"{pack.name}."):
                return pack, name[len(pack.name) + 1 :]
        return self._first, name

    def resolve(self, tool: str) -> str | None:
        """A tool's name in full. Its pack may be left out if no other pack has such a tool."""
        if tool in self.tools:
            return tool
        fitting = [name for pack in self.packs if (name := f"{pack}.{tool}") in self.tools]
        return fitting[0] if len(fitting) == 1 else None

    def is_operation(self, tool: str) -> bool:
        """Whether a pack answers it, and not the env."""
        return tool in self.tools and self.tools[tool] is not control.BY_NAME.get(tool)

    def env_name(self, tool: str) -> str:
        return self._env_names.get(tool, tool)

    def task_name(self, env_name: str) -> str:
        return self._task_names.get(env_name, env_name)

    def tables_of(self, pack: Pack, tables: Tables) -> Tables:
        """The pack's share of a task's tables, under its own names."""
        if not self.is_joint:
            return dict(tables)
        located = ((self.split(name), rows) for name, rows in tables.items())
        return {local: rows for (owner, local), rows in located if owner is pack}

    def qualified(self, pack: Pack, result: Result) -> Result:
        """A pack's result, with its changes under the task's names."""
        if not (self.is_joint and result.changes):
            return result
        changes = ((self.qualify(pack, table), key, row) for table, key, row in result.changes)
        return replace(result, changes=tuple(changes))

    def comparer(self, table: str) -> Comparer:
        pack, local = self.split(table)
        return pack.comparer(local)

    def table(self, table: str) -> Table | None:
        pack, local = self.split(table)
        return pack.table(local)

    def argument_comparer(self, tool: str) -> Comparer:
        return self.split(tool)[0].comparer(None)

    def undo(self, table: str, key: str) -> Call | None:
        """The call that deletes a record, if the simulator has one."""
        pack, local = self.split(table)
        call = pack.undo(local, key)
        return call and Call(self.qualify(pack, call.tool), call.arguments)


@lru_cache(maxsize=4096)
def fits_tool(tool: str, pattern: str) -> bool:
    """Whether a task's pattern takes in a tool, with its pack's name in front or without."""
    return fnmatchcase(tool, pattern) or fnmatchcase(tool.rpartition(".")[2], pattern)

"""Plays a file's reference calls in the sandbox, outside any episode."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from toolgym.runtime.simulator.model import CALL_LOG
from toolgym.runtime.world import EPOCH, SCRATCH
from toolgym.tasks import variables
from toolgym.tasks.namespace import Namespace
from toolgym.tasks.packs import Pack
from toolgym.tasks.variables import UNBOUND
from toolgym.tasks.worlds import Worlds
from toolgym.types import STEP_SECONDS, Call, Json, Result, Tables, Var
from toolgym.world.state import Address, WorldState

Execute = Callable[[Pack, WorldState, Call, int], Result]
"""Runs one call in the sandbox at the given time. It leaves the world as it was."""
WORLD_SEED = "file"


class Birth(NamedTuple):
    """Picks out a new record in any playing of a program, whatever id it gets there."""

    call: int
    table: str
    ordinal: int
    """How many records that call made in the table before this one."""


@dataclass(slots=True)
class Playback:
    """What came of a program. `named` says which record each record variable stands for."""

    named: Mapping[str, Birth]
    worlds: list[WorldState]
    """At the start, and then after each call."""
    calls: list[Call] = field(default_factory=list)
    """With their variables filled in, where that could be done."""
    results: list[Result] = field(default_factory=list)
    born: dict[Birth, Address] = field(default_factory=dict)
    latest: dict[Address | None, Birth] = field(default_factory=dict)
    replies: dict[str, Json] = field(default_factory=dict)

    def lookup(self, variable: Var) -> Json:
        if variable.name in self.replies:
            return variables.in_reply(variable, self.replies[variable.name])
        birth = self.named.get(variable.name)
        if birth not in self.born:
            return UNBOUND
        address = self.born[birth]
        versions = (world.changed.get(address) for world in reversed(self.worlds))
        return variables.in_record(variable, address[1], next(filter(None, versions), None))

    def record(self, birth: Birth) -> Json:
        """As it is at the end."""
        return self.worlds[-1].record(*self.born[birth]) if birth in self.born else None

    def birth_of(self, address: Address | None) -> Birth | None:
        """Of the last record that was made there."""
        return self.latest.get(address)


@dataclass(frozen=True, slots=True)
class Player:
    """Plays programs from one start state. `seed` seeds the tables that it leaves out."""

    execute: Execute
    names: Namespace
    tables: Tables
    seed: str | None
    world_seed: str = WORLD_SEED

    def play(
        self,
        program: Sequence[Call],
        named: Callable[[Playback], Mapping[str, Birth]],
        delay: int = 0,
        omitted: int | None = None,
    ) -> Playback:
        """`named` is asked after each call. `delay` moves the clock, and with it chance."""
        worlds = Worlds.of(self.names, self.world_seed, self.tables)
        playback = Playback({}, [worlds.joined().copy()])
        for index, call in enumerate(program):
            arguments = variables.resolve(call.arguments, playback.lookup)
            sent = Call(call.tool, call.arguments if arguments is UNBOUND else arguments, call.name)
            result = Result("ok", None)  # Talking changes nothing in the world.
            if arguments is UNBOUND or index == omitted:
                unbound = (v for v in variables.variables_in(call.arguments))
                missing = [
                    variables.placeholder(v) for v in unbound if playback.lookup(v) is UNBOUND
                ]
                result = Result("invalid", {"error": f"{', '.join(missing)} has no value here."})
            elif problems := self.names.tools[call.tool].validate(arguments):
                result = Result("invalid", {"error": f"{problems[0].rstrip('.')}."})
            elif self.names.is_operation(call.tool):
                result = self._run(worlds, sent, EPOCH + delay + index * STEP_SECONDS)
            _note_births(playback, index, worlds.joined(), result)
            worlds.apply(self.names, result.changes)
            playback.calls.append(sent)
            playback.results.append(result)
            playback.worlds.append(worlds.joined().copy())
            playback.replies |= {call.name: result.reply} if call.name else {}
            playback.named = named(playback)
        return playback

    def _run(self, worlds: Worlds, call: Call, now: int) -> Result:
        pack, tool = self.names.split(call.tool)
        world = worlds.by_pack[pack.name]
        pack.prepare(world, Call(tool, call.arguments), self.seed)
        return self.names.qualified(
            pack, self.execute(pack, world, Call(tool, call.arguments), now)
        )


def is_log(table: str) -> bool:
    return table.rpartition(".")[2] == CALL_LOG


def _note_births(playback: Playback, index: int, before: WorldState, result: Result) -> None:
    counts: dict[str, int] = {}
    for table, key, record in result.changes:
        is_scratch = table.rpartition(".")[2] == SCRATCH
        if record is not None and before.record(table, key) is None and not is_scratch:
            counts[table] = counts.get(table, -1) + 1
            birth = playback.latest[table, key] = Birth(index, table, counts[table])
            playback.born[birth] = table, key

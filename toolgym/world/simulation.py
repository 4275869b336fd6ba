"""Plays calls on the host's copy of the simulator, to write tasks and to check the model."""

from collections.abc import Iterable
from typing import NamedTuple

from toolgym.runtime.records import dig
from toolgym.runtime.simulator.calls import simulate
from toolgym.runtime.world import EPOCH, World
from toolgym.types import Json
from toolgym.world.api import Api
from toolgym.world.resources import Resource, Route
from toolgym.world.seeding.records import Seeding
from toolgym.world.state import WorldState


class Reply(NamedTuple):
    """A reply as an agent sees it, with its status code. That is 0 if no answer came."""

    route: Route
    status: int
    whole: Json

    @property
    def is_ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def content(self) -> Json:
        """The record or the records that it shows."""
        return dig(self.whole.get("body"), self.route.content.at if self.route.content else ())

    @property
    def error(self) -> str:
        return str(self.whole.get("error", ""))


class Simulation:
    """Each table is seeded when a call first reaches it."""

    def __init__(self, api: Api, seeding: Seeding, seed: str) -> None:
        self._api, self._seeding = api, seeding
        self.state = WorldState(seed, {})
        self.now = EPOCH
        self.last_changes: tuple[tuple[str, str, Json], ...] = ()
        self._world = World({}, seed)

    def load(self, resources: Iterable[Resource]) -> None:
        """Makes their tables part of the start state."""
        for resource in resources:
            if resource.table not in self.state.start:
                rows = self.state.start[resource.table] = self._seeding.rows(resource)
                self._world.load({resource.table: dict(rows)})

    def call(self, route: Route, arguments: dict[str, Json]) -> Reply:
        if faults := route.operation.tool.validate(arguments):
            return Reply(route, 400, {"error": faults[0]})
        self.load(self._api.reached(route, arguments, self.state))
        self._world.begin(self.now)
        is_ok, reply = simulate(self._api.action(route), arguments, self._world)
        if not is_ok:
            self._world.roll_back()
        self.last_changes = tuple(self._world.commit())
        self.state.apply(self.last_changes)
        # Some specs give a redirect as the only success.
        return Reply(
            route, min(reply["status_code"], 299) if is_ok else reply["status_code"], reply
        )

"""Gives each episode an instance of the service, restored to its task's start."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

from toolgym.errors import SandboxError, ToolgymError
from toolgym.sandbox.backends import Backend
from toolgym.sandbox.channel import WorkerLost
from toolgym.sandbox.service.client import Client
from toolgym.sandbox.service.hosts import Container, Host, Url
from toolgym.sandbox.service.mirror import NOTES, Mirror
from toolgym.sandbox.service.paging import Unreadable
from toolgym.sandbox.service.session import Session
from toolgym.sandbox.service.tenancy import Tenancy, claim
from toolgym.sandbox.service.watching import Watcher
from toolgym.tools.openapi.server import ServerOptions
from toolgym.tools.openapi.spec import Spec
from toolgym.types import Call, Result
from toolgym.world.state import WorldState

SETUP = "_setup"
"""The table that holds the calls which make a task's start state."""
BEGIN = Call("", {})
"""Only restores the service, and reads its start state into the world."""
logger = logging.getLogger("toolgym")


@dataclass(eq=False)
class _Instance:
    host: Host
    tenancy: Tenancy = field(default_factory=Tenancy)
    url: str | None = None


class Service:
    """A negative slot is for calls outside an episode's turn: references and look-ups."""

    def __init__(
        self,
        spec: Spec,
        options: ServerOptions,
        watcher: Watcher,
        backends: Sequence[Backend],
        seconds: float,
    ) -> None:
        if options.image and any(backend.name != "docker" for backend in backends):
            raise SandboxError(
                f"{spec.label}: `server.image` needs Docker: see `toolgym doctor`. Without it, "
                "name a `base_url`."
            )
        self._spec, self._options, self._watcher = spec, options, watcher
        self._backends, self._seconds = backends, seconds
        self._client = Client(spec, options, seconds)
        self._instances = dict[int, _Instance]()
        self._mirrors = WeakKeyDictionary[WorldState, Mirror]()
        self._uncommitted: dict[WorldState, Mirror] = {}

    def require_room(self, slot: int) -> None:
        options = self._options
        if options.capacity and slot >= options.capacity:
            more = "Raise `server.instances`" if options.image else "Give a `base_url` for each"
            raise ToolgymError(
                f"{self._spec.label}: an episode needs a server to itself, and there are "
                f"{options.capacity}. {more}, or play fewer at once."
            )

    def instance_for(self, slot: int, world: WorldState) -> _Instance:
        options = self._options
        if slot < 0:
            held = (each for each in self._instances.values() if each.tenancy.world is world)
            if instance := next(held, None):
                return instance
        self.require_room(slot)
        index = max(slot, -1) if options.image else max(slot, 0) % len(options.base_url)
        if index not in self._instances:
            self._instances[index] = self._instance(index)
        return self._instances[index]

    def run(self, instance: _Instance, world: WorldState, call: Call) -> Result:
        for is_last_try in (False, True):
            try:
                self._occupy(instance, world)
                return Result("ok", None) if call == BEGIN else self._play(instance, world, call)
            except BaseException as error:
                instance.tenancy.world = None  # Ctrl-C included: it may hold half of a change.
                if not isinstance(error, WorkerLost):
                    raise
                instance.host.close()
                if is_last_try:
                    raise SandboxError(f"The service's container was lost, as {error}.") from error
                logger.warning("toolgym: replacing the service's container, as %s.", error)
        raise AssertionError

    def session(self) -> Session:
        """Restores the spare instance, for calls that belong to no episode."""
        instance = self.instance_for(-1, WorldState("", {}))
        instance.tenancy.world = None
        try:
            instance.host.restore()
        except WorkerLost as error:
            instance.host.close()
            raise SandboxError(f"The service's container was lost, as {error}.") from error
        return Session(self._client, instance.host)

    def commit(self) -> None:
        """Keeps the last batch's writes, once its results have reached their episodes."""
        self._mirrors.update(self._uncommitted)
        self._uncommitted.clear()

    def close(self) -> None:
        self._uncommitted.clear()
        while self._instances:
            instance = self._instances.popitem()[1]
            instance.tenancy.world = None
            instance.host.close()

    def _instance(self, index: int) -> _Instance:
        options, seconds = self._options, self._seconds
        if options.image:
            backend = self._backends[index % len(self._backends)]
            return _Instance(Host(options, Container(options, backend, seconds), seconds))
        if options.capacity is None:  # It is never written or reset, so any number can share it.
            return _Instance(Host(options, Url(options.base_url[index]), seconds))
        in_use = {instance.url for instance in self._instances.values()}
        for url in (*options.base_url[index:], *options.base_url[:index]):
            if url not in in_use and (tenancy := claim(url)):
                return _Instance(Host(options, Url(url), seconds), tenancy, url)
        raise ToolgymError(
            f"{self._spec.label}: an episode needs a server to itself, and another process is "
            "using this one. List one in `base_url` for each env of all the processes."
        )

    def _occupy(self, instance: _Instance, world: WorldState) -> None:
        """An episode that has lost its instance gets one again by repeating its writes."""
        if instance.tenancy.world is world or self._options.capacity is None:
            return
        instance.tenancy.world, host, label = None, instance.host, self._spec.label
        host.restore()
        for setup in world.start.get(SETUP, {}).values():
            if (result := self._client.send(host, Call(**setup))).status != "ok":
                raise ToolgymError(
                    f"{label}: the setup call {setup['tool']} fails: {result.reply!r:.300}"
                )
        mirror, source = self._mirrors.get(world), self._client.source(host)
        if mirror and mirror.writes:
            for call in mirror.writes:
                self._client.send(host, call)
            if (mirror := mirror.resumed(self._watcher, source, world)) is None:
                raise SandboxError(
                    f"{label}: an episode lost its server, and repeating its writes gave another "
                    "state. Is another env using the same one?"
                )
        else:
            try:
                mirror = Mirror.begin(self._watcher, source, world)
            except Unreadable as error:
                raise ToolgymError(
                    f"{label}: the service's state cannot be read, as {error}. Say what to read "
                    "in `server.watch`."
                ) from None
            self._require_named_records(world)
        self._mirrors[world], instance.tenancy.world = mirror, world

    def _require_named_records(self, world: WorldState) -> None:
        """A record that is missing from the start state would otherwise count as deleted."""
        for table, key in world.start[NOTES].get("named", ()):
            if world.original(table, key) is None:
                raise ToolgymError(
                    f"{self._spec.label}: the task names the record {key} of {table}, which is "
                    "not there after this reset. Make the `reset` restore the ids too."
                )

    def _play(self, instance: _Instance, world: WorldState, call: Call) -> Result:
        send = partial(self._client.send, instance.host, call)
        if self._client.is_read(call.tool) or not self._options.can_write:
            return send()
        source, mirror = self._client.source(instance.host), self._mirrors[world]
        self._uncommitted[world], result = mirror.play(self._watcher, source, world, call, send)
        return result

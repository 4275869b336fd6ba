"""Gives each episode an instance of the service, restored to its task's start."""

import logging
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from toolgym.errors import SandboxError, ToolgymError, ToolgymWarning
from toolgym.extras import needs_extra
from toolgym.runtime.simulator import CALL_LOG
from toolgym.runtime.world import same
from toolgym.sandbox.backends import Backend
from toolgym.sandbox.channel import WorkerLost
from toolgym.service import replies
from toolgym.service.hosts import Container, Host, Url
from toolgym.service.requests import OVERRIDE, Request, Unsendable, Writer
from toolgym.service.watching import Unreadable, Watcher
from toolgym.tools.server import ServerOptions
from toolgym.tools.spec import Spec
from toolgym.types import Call, Json, Result, Tables
from toolgym.world.state import WorldState

SETUP = "_setup"
"""The table that holds the calls which make a task's start state."""
BEGIN = Call("", {})
"""Only restores the service, and reads its start state into the world."""
_SAFE_METHODS = ("GET", "HEAD", "OPTIONS", "QUERY")
logger = logging.getLogger("toolgym")


@dataclass(eq=False)
class _Tenancy:
    """Whose state an instance holds. All envs of a process share that of a URL."""

    world: WorldState | None = None


@dataclass(eq=False)
class _Instance:
    host: Host
    tenancy: _Tenancy = field(default_factory=_Tenancy)


_tenancies: WeakValueDictionary[str, _Tenancy] = WeakValueDictionary()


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
        if options.image and any(own.name != "docker" for own in backends):
            raise SandboxError(
                f"{spec.label}: `server.image` needs Docker: see `toolgym doctor`. Without it, "
                "name a `base_url`."
            )
        self._spec, self._options, self._watcher = spec, options, watcher
        self._backends, self._seconds, self._secrets = backends, seconds, replies.Secrets(options)
        self._operations = {own.tool.name: own for own in spec.operations}
        self._writers, self._checkers = dict[str, Writer](), dict[str, Any]()
        self._instances, self._doubted = dict[int, _Instance](), set[str]()
        self._writes = WeakKeyDictionary[WorldState, list[Call]]()
        self._unheard: list[tuple[WorldState, Call]] = []
        self._checker: Any = None
        if options.reset and not options.can_write:
            logger.warning("toolgym: %s is read-only, but its `reset` is still run.", spec.label)
        if options.check != "off":
            with needs_extra("server"):
                from toolgym.service.checking import Checker
            self._checker = Checker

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
            held = (own for own in self._instances.values() if own.tenancy.world is world)
            if found := next(held, None):
                return found
        self.require_room(slot)
        place = max(slot, -1) if options.image else max(slot, 0) % len(options.base_url)
        if place not in self._instances:
            self._instances[place] = self._instance(place)
        return self._instances[place]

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

    def commit(self) -> None:
        """Says that the last batch's results reached their episodes, so its writes are theirs."""
        for world, call in self._unheard:
            self._writes[world].append(call)
        self._unheard.clear()

    def close(self) -> None:
        self._unheard.clear()
        while self._instances:
            instance = self._instances.popitem()[1]
            instance.tenancy.world = None
            instance.host.close()

    def _instance(self, place: int) -> _Instance:
        options, seconds = self._options, self._seconds
        if options.image:
            backend = self._backends[place % len(self._backends)]
            return _Instance(Host(options, Container(options, backend, seconds), seconds))
        url = options.base_url[place]
        tenancy = _tenancies.setdefault(url.rstrip("/"), _Tenancy())
        return _Instance(Host(options, Url(url), seconds), tenancy)

    def _occupy(self, instance: _Instance, world: WorldState) -> None:
        """An episode that has lost its instance gets one again by repeating its writes."""
        if instance.tenancy.world is world or self._options.capacity is None:
            return
        instance.tenancy.world, host, label = None, instance.host, self._spec.label
        host.restore()
        for own in world.start.get(SETUP, {}).values():
            if (result := self._send(host, Call(**own))).status != "ok":
                raise ToolgymError(
                    f"{label}: the setup call {own['tool']} fails: {result.reply!r:.300}"
                )
        writes = self._writes.setdefault(world, [])
        for call in writes:
            self._send(host, call)
        try:
            tables = self._watcher.read(partial(self._send, host))
        except Unreadable as error:
            raise ToolgymError(
                f"{label}: the service's state cannot be read, as {error}. Say what to read in "
                "`server.watch`."
            ) from None
        if not writes:
            world.start.update(tables)
        elif _changes(world, tables):
            raise SandboxError(
                f"{label}: an episode lost its server, and repeating its writes gave another "
                "state. Is another env using the same one?"
            )
        instance.tenancy.world = world

    def _play(self, instance: _Instance, world: WorldState, call: Call) -> Result:
        result = self._send(instance.host, call)
        if result.status == "invalid" or self._is_read(call.tool) or not self._options.can_write:
            return result
        # Also after an error, which may have come halfway.
        try:
            changes = _changes(world, self._watcher.read(partial(self._send, instance.host)))
            is_unseen = (
                not changes and result.status != "error" and not self._watcher.covers(call.tool)
            )
        except Unreadable:
            changes, is_unseen = [], True
        self._unheard.append((world, call))
        if is_unseen:
            number = sum(table == CALL_LOG for table, _ in world.changed)
            changes.append(
                (CALL_LOG, str(number), {"tool": call.tool, "arguments": call.arguments})
            )
        return replace(result, changes=tuple(changes))

    def _is_read(self, tool: str) -> bool:
        """A POST is one only on the user's word, and never by a guess from its name."""
        own = self._operations[tool]
        if any(map(OVERRIDE.fullmatch, own.pinned)):
            return False
        return own.tool.effect == "read" and (own.method in _SAFE_METHODS or own.is_effect_stated)

    def _send(self, host: Host, call: Call) -> Result:
        operation = self._operations[call.tool]
        if call.tool not in self._writers:
            self._writers[call.tool] = Writer(self._spec, operation, self._options.encoded_slashes)
        writer = self._writers[call.tool]
        try:
            request = writer.request(call.arguments)
            self._check(writer, request)
        except Unsendable as error:
            return Result("invalid", {"error": f"Invalid arguments for {call.tool}: {error}"})
        if not (self._is_read(call.tool) or self._options.can_write):
            return Result(
                "error", {"error": "This service is read-only, so the call was not made."}
            )
        response = host.send(request, writer.base_path)
        if response.get("failure") == "timeout":
            return Result("timeout", {"error": f"The call took over {self._seconds:g} seconds."})
        if "failure" in response:
            return Result("error", {"error": "The service gave no answer."})
        declared, code = self._spec.responses(operation), str(response["status"])
        form = declared.get(code) or declared.get(f"{code[0]}XX") or declared.get("default")
        return replies.result_of(response, form.headers if form else (), self._secrets)

    def _check(self, writer: Writer, request: Request) -> None:
        if self._checker is None or (name := writer.operation.tool.name) in self._doubted:
            return
        if name not in self._checkers:
            self._checkers[name] = self._checker(self._spec, writer)
        if fault := self._checkers[name].fault(request):
            if self._options.check == "refuse":
                raise Unsendable(fault)
            self._doubted.add(name)
            message = f"{self._spec.label}: openapi-core rejects a request of {name}. {fault}"
            warnings.warn(message, ToolgymWarning, stacklevel=1)


def _changes(world: WorldState, tables: Tables) -> list[tuple[str, str, Json]]:
    held = world.current()
    return [
        (table, key, rows.get(key))
        for table, rows in tables.items()
        for key in {**held.get(table, {}), **rows}
        if not same(rows.get(key), held.get(table, {}).get(key))
    ]

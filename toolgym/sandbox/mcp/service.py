"""Gives each episode a fresh MCP server, and turns what a call changed into the call's result.

An episode's world holds the calls that it has made. So a server that is lost, or a snapshot that is
restored, gets its state back by having them again.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

from toolgym.errors import SandboxError, ToolgymError
from toolgym.runtime.programs import FILES
from toolgym.runtime.simulator.model import CALL_LOG
from toolgym.runtime.simulator.store import NOTE
from toolgym.runtime.world import SCRATCH
from toolgym.sandbox.backends import Backend
from toolgym.sandbox.limits import Limits
from toolgym.sandbox.mcp import watching
from toolgym.sandbox.mcp.client import Connection, starting
from toolgym.sandbox.mcp.transports import Http, ServerFailed, Stdio, Transport, backend_for
from toolgym.sandbox.service.service import BEGIN, SETUP
from toolgym.sandbox.service.tenancy import Tenancy, claim
from toolgym.tools.mcp_listing import hints_of, seems_to_read, surely_reads
from toolgym.tools.openapi.mcp_options import McpOptions
from toolgym.tools.openapi.spec import Spec
from toolgym.types import Call, Json, Result, Tables
from toolgym.world.state import WorldState

_HISTORY = f"{NOTE}mcp/"
_START_FILES = "_mcp_files"
"""The files as the task wrote them. The table `files` has them as the setup calls left them."""
_UNDONE = {
    "timeout": "The call took over {seconds:g} seconds, and was undone.",
    "ended": "The server crashed, and the call was undone.",
    "too large": "The reply is too large, and the call was undone. Ask for less.",
    "refused": "{said}",
}


@dataclass(eq=False)
class _Instance:
    tenancy: Tenancy = field(default_factory=Tenancy)
    connection: Connection | None = None
    history: list[Json] = field(default_factory=list)
    tables: Tables = field(default_factory=dict)

    def close(self) -> None:
        connection, self.connection, self.tenancy.world = self.connection, None, None
        if connection:
            connection.close()


class McpService:
    def __init__(
        self, spec: Spec, options: McpOptions, limits: Limits, runtime: str | None
    ) -> None:
        self._label, self._options, self._limits, self._runtime = (
            spec.label,
            options,
            limits,
            runtime,
        )
        self._operations = {operation.tool.name: operation for operation in spec.operations}
        self._instances = dict[int, _Instance]()

    def require_room(self, slot: int) -> None:
        """Episodes can take turns on one server, so there is always room."""

    def commit(self) -> None:
        """All that must be kept of a call is among its result's changes."""

    def instance_for(self, slot: int, world: WorldState) -> _Instance:
        url, is_shared = self._options.url, bool(self._options.reset)
        if (index := 0 if is_shared else slot) not in self._instances:
            if (tenancy := claim(url) if url and is_shared else Tenancy()) is None:
                raise ToolgymError(f"{self._label}: another process is writing to {url}.")
            self._instances[index] = _Instance(tenancy)
        return self._instances[index]

    def run(self, instance: _Instance, world: WorldState, call: Call) -> Result:
        for is_last_try in (False, True):
            try:
                with starting(self._options):
                    self._occupy(instance, world, is_first=call == BEGIN)
                return (
                    self._start(instance, world)
                    if call == BEGIN
                    else self._play(instance, world, call)
                )
            except ServerFailed as failure:
                instance.close()
                if message := _UNDONE.get(failure.kind):
                    error = message.format(seconds=self._limits.call_seconds, said=failure.said)
                    return Result(
                        "timeout" if failure.kind == "timeout" else "error", {"error": error}
                    )
                if is_last_try:
                    raise SandboxError(f"{self._label}: the MCP server was lost.") from None
            except BaseException:
                instance.close()
                raise
        raise AssertionError

    def close(self) -> None:
        while self._instances:
            self._instances.popitem()[1].close()

    @cached_property
    def _backend(self) -> Backend:
        return backend_for(self._options, self._limits, self._runtime)

    def _occupy(self, instance: _Instance, world: WorldState, is_first: bool) -> None:
        history = [
            call
            for (t, k), call in world.changed.items()
            if t == SCRATCH and k.startswith(_HISTORY)
        ]
        if instance.connection and instance.tenancy.world is world and instance.history == history:
            return
        instance.close()
        options, files = self._options, world.start.get(FILES if is_first else _START_FILES, {})
        transport: Transport = (
            Http(options) if options.url else Stdio(options, self._backend, self._limits, files)
        )
        instance.connection = connection = Connection(transport, options)
        if reset := options.reset:
            self._require(
                connection.call(reset.tool, reset.arguments, options.start_seconds), reset.tool
            )
        for setup in world.start.get(SETUP, {}).values():
            self._require(
                self._send(connection, Call(**setup), options.start_seconds), setup["tool"]
            )
        for earlier in history:
            self._send(connection, Call(**earlier), options.start_seconds)
        instance.tables = watching.read_tables(connection, options)
        if not (is_first or history) and options.can_write:
            self._require_same_records(instance.tables, world)
        instance.history, instance.tenancy.world = history, world

    def _start(self, instance: _Instance, world: WorldState) -> Result:
        written = world.start.get(FILES, {})
        tables = instance.tables | {FILES: dict.fromkeys(written) | instance.tables[FILES]}
        rows = (tables | {_START_FILES: written}).items()
        return Result(
            "ok", None, tuple((name, *pair) for name, table in rows for pair in table.items())
        )

    def _play(self, instance: _Instance, world: WorldState, call: Call) -> Result:
        options, operation = self._options, self._operations[call.tool]
        if not (options.can_write or surely_reads(operation)):
            return Result("error", {"error": "This server is read-only, so the call was not made."})
        assert instance.connection
        result = self._send(instance.connection, call, self._limits.call_seconds)
        if not options.can_write:
            return result
        # The state is read after any call, since a hint may be wrong, or an error come halfway.
        before, instance.tables = (
            instance.tables,
            watching.read_tables(instance.connection, options),
        )
        changes = list(watching.changes(world, before, instance.tables))
        entry, is_read = {"tool": call.tool, "arguments": call.arguments}, seems_to_read(operation)
        is_watched = options.watch or before[FILES]
        had_nothing_to_do = is_watched and hints_of(operation).get("idempotentHint") is True
        if result.status == "ok" and not (changes or is_read or had_nothing_to_do):
            changes.append((CALL_LOG, str(sum(t == CALL_LOG for t, _ in world.changed)), entry))
        if changes or not is_read:
            changes.append((SCRATCH, f"{_HISTORY}{len(instance.history)}", entry))
            instance.history = [*instance.history, entry]
        return replace(result, changes=tuple(changes))

    def _send(self, connection: Connection, call: Call, seconds: float) -> Result:
        operation = self._operations[call.tool]
        is_wrapped = operation.body and not operation.body.merged
        arguments = call.arguments.get("body", {}) if is_wrapped else call.arguments
        return connection.call(operation.id, arguments | operation.pinned, seconds)

    def _require(self, result: Result, tool: str) -> None:
        if result.status != "ok":
            raise ToolgymError(
                f"{self._label}: the start's call {tool} fails: {result.reply!r:.300}"
            )

    def _require_same_records(self, tables: Tables, world: WorldState) -> None:
        for name, rows in tables.items():
            if differing := rows.keys() ^ world.start.get(name, {}).keys():
                raise ToolgymError(
                    f"{self._label}: {min(differing)!r:.80} of {name} is there after one start and "
                    "not after another. In `mcp.watch`, give an `id` that the server does not "
                    "choose at random, or name what differs in `mcp.ignore`."
                )

"""A pack: a spec, handlers for some of its operations, and task families."""

from functools import cached_property
from urllib.parse import unquote

from toolgym._io.loading import load_module, users_fault
from toolgym.errors import ToolgymError, suggest
from toolgym.runtime.programs import FILES
from toolgym.runtime.simulator.model import AUTHORED, Table, encode
from toolgym.runtime.world import SCRATCH
from toolgym.sandbox.mcp.client import list_tools
from toolgym.sandbox.service.watching import Watcher
from toolgym.tasks.generated.families import generate_families
from toolgym.tasks.generated.served import ServedTasks
from toolgym.tasks.handlers import match_handlers
from toolgym.tasks.verifier.equality import Comparer
from toolgym.tasks.verifier.schemas import Declarations
from toolgym.tools import control
from toolgym.tools.sources import PackFiles, Source, open_pack
from toolgym.types import Call, Family, Json, Tables, Tool
from toolgym.world.api import Api
from toolgym.world.round_trip import RoundTrips
from toolgym.world.state import WorldState

SQL_TOOL = "run_sql"


class Pack:
    """An operation with no handler is simulated. With no `tasks.py`, tasks come from the spec.

    With a `server`, every call goes there, and generated tasks are made through its API. With
    `mcp`, they go to that server, and tasks come from files.
    """

    def __init__(self, source: Source) -> None:
        self.files = open_pack(source, list_tools)
        self.spec = self.files.spec
        self.name = self.spec.name
        self.operations = {operation.tool.name: operation for operation in self.spec.operations}
        self.handlers, self._hands_on = match_handlers(self.files.handlers, self.spec.operations)
        self.mcp = self.files.mcp
        is_simulated = len(self.handlers) < len(self.operations) or self._hands_on
        self.api = Api(self.spec) if is_simulated and not self.mcp else None
        self.server = self.files.server
        self.is_database = SQL_TOOL in self.handlers
        self._comparers: dict[str | None, Comparer] = {}
        self._tables: dict[str, Table | None] = {}
        self.spec.report_warnings()

    @cached_property
    def watcher(self) -> Watcher:
        assert self.api and self.server
        return Watcher(self.api, self.server, self.spec.label)

    @cached_property
    def families(self) -> list[Family]:
        families, keeps_generated = _load_families(self.files)
        for family in families:
            for name in family.tools:
                if name not in self.spec.all_names and name not in control.NAMES:
                    raise ToolgymError(
                        f"{self.files.tasks}: family {family.name!r} names the tool {name!r}, "
                        f"which the spec lacks.{suggest(name, self.operations)}"
                    )
        if keeps_generated and self.api and not self.server:
            families += generate_families(self.api, self.round_trips, self.handlers.keys())
        elif self.server and self.server.can_write:
            families += self.served_tasks.families(self.watcher.tables)
        offered = control.NAMES.union(self.operations)
        return [family for family in families if offered.issuperset(family.tools)]

    @cached_property
    def round_trips(self) -> RoundTrips:
        assert self.api
        return RoundTrips(self.api)

    @cached_property
    def served_tasks(self) -> ServedTasks:
        assert self.api
        return ServedTasks(self.api, self.round_trips, self.comparer)

    def binding(self, tool: str) -> Json:
        """How the worker answers a tool."""
        binding: Json = {}
        if self.api and (tool not in self.handlers or self._hands_on):
            binding["action"] = encode(self.api.action(self.api.routes[tool]))
        if tool in self.handlers:
            pinned = self.operations[tool].pinned
            if self.files.settings:
                pinned = {**pinned, "_settings": self.files.settings}
            binding |= {"pack": self.name, "handler": self.handlers[tool], "pinned": pinned}
        return binding

    def prepare(self, world: WorldState, call: Call, seed: str | None) -> None:
        """Seeds the tables that a call can reach, if the world lacks them."""
        api = self.api
        if api is None or seed is None or self.server:
            return
        reached = api.resources
        if call.tool not in self.handlers:
            reached = api.reached(api.routes[call.tool], call.arguments, world)
        if missing := [resource for resource in reached if resource.table not in world.start]:
            world.start.update(api.seeding(seed).tables(missing))

    def as_written(self, tables: Tables) -> Tables:
        """A start state that a person wrote, marked so that no reply fills in its blanks."""
        if not tables or self.api is None or self.server:
            return tables
        return tables | {SCRATCH: {**tables.get(SCRATCH, {}), AUTHORED: sorted(tables)}}

    def comparer(self, table: str | None) -> Comparer:
        """By the schemas of the table's resource. Without one, by those of all the tools."""
        if table not in self._comparers:
            resources = [r for r in self.api.resources if r.table == table] if self.api else []
            if resources:
                schemas = [route.operation.tool.parameters for route in resources[0].routes]
                fields = {name: field.main for name, field in resources[0].properties.items()}
                comparer = Comparer(Declarations.of([*schemas, {"properties": fields}]))
            elif table == FILES:
                comparer = Comparer(is_exact=True)
            elif table is None:
                declared = Declarations.of(o.tool.parameters for o in self.operations.values())
                comparer = Comparer(declared, has_hidden_keys=self.is_database)
            else:
                comparer = self.comparer(None)
            self._comparers[table] = comparer
        return self._comparers[table]

    def table(self, name: str) -> Table | None:
        """Its model, if the simulator decides what goes with a deleted record."""
        if name not in self._tables:
            self._tables[name] = self._simulated_table(name)
        return self._tables[name]

    def _simulated_table(self, name: str) -> Table | None:
        resource = self.api.tables.resources.get(name) if self.api and not self.server else None
        if self.api is None or resource is None:
            return None
        is_handled = any(route.name in self.handlers for route in resource.of_kind("delete"))
        return None if is_handled and not self._hands_on else self.api.tables[resource]

    def undo(self, table: str, key: str) -> Call | None:
        """The call that deletes a record, if the simulator has one."""
        if self.api is None:
            return None
        ids = [unquote(part) for part in key.split("/") if key]
        for resource in (resource for resource in self.api.resources if resource.table == table):
            for route in (route for route in resource.of_kind("delete") if route.is_plain):
                arguments = self.api.address(route, ids)
                if route.name not in self.handlers and not route.operation.tool.validate(arguments):
                    return Call(route.name, arguments)
        return None


def load_tools(source: Source) -> list[Tool]:
    """The tools of a built-in pack, a pack folder, a spec or an options file."""
    spec = open_pack(source, list_tools).spec
    spec.report_warnings()
    return [operation.tool for operation in spec.operations]


def _load_families(files: PackFiles) -> tuple[list[Family], bool]:
    """A `tasks.py`'s `FAMILIES`, and whether it keeps the generated ones too."""
    if (path := files.tasks) is None:
        return [], True
    module = load_module(path)
    families = getattr(module, "FAMILIES", None)
    if callable(families):
        try:
            families = families(files.settings)
        except Exception as error:
            raise users_fault(error, path) from error
    if not isinstance(families, list | tuple) or not all(isinstance(f, Family) for f in families):
        raise ToolgymError(f"{path}: define FAMILIES as a list of toolgym.Family.")
    return list(families), bool(getattr(module, "KEEP_GENERATED", False))

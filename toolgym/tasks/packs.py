"""A pack: a spec, handlers for some of its operations, and task families."""

import ast
import re
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from toolgym._io import documents
from toolgym._io.loading import load_module, users_fault
from toolgym.errors import ToolgymError, suggest
from toolgym.runtime.programs import FILES
from toolgym.runtime.simulator import AUTHORED
from toolgym.runtime.world import SCRATCH
from toolgym.sandbox.service.watching import Watcher
from toolgym.tasks.generated.families import generate_families
from toolgym.tasks.verifier.equality import Comparer
from toolgym.tasks.verifier.schemas import Declarations
from toolgym.tools import control
from toolgym.tools.openapi.spec import Operation
from toolgym.tools.sources import PackFiles, Source, open_pack
from toolgym.types import Call, Family, Json, Tables
from toolgym.world.api import Api
from toolgym.world.state import WorldState

SQL_TOOL = "run_sql"


class Pack:
    """An operation with no handler is simulated. With no `tasks.py`, tasks come from the spec.

    With a `server`, every call goes there, and its tasks come from files.
    """

    def __init__(self, source: Source) -> None:
        self.files = open_pack(source)
        self.spec = self.files.spec
        self.name = self.spec.name
        self.operations = {operation.tool.name: operation for operation in self.spec.operations}
        self.handlers = _match_handlers(self.files.handlers, self.spec.operations)
        self.api = Api(self.spec) if len(self.handlers) < len(self.operations) else None
        self.server = self.files.server
        self.is_database = SQL_TOOL in self.handlers
        self._comparers: dict[str | None, Comparer] = {}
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
            families += generate_families(self.api, self.handlers.keys())
        offered = control.NAMES.union(self.operations)
        return [family for family in families if offered.issuperset(family.tools)]

    def binding(self, tool: str) -> Json:
        """How the worker answers a tool."""
        if tool in self.handlers:
            pinned = self.operations[tool].pinned
            if self.files.settings:
                pinned = {**pinned, "_settings": self.files.settings}
            return {"pack": self.name, "handler": self.handlers[tool], "pinned": pinned}
        assert self.api
        return {"plan": self.api.plan(self.api.routes[tool])}

    def prepare(self, world: WorldState, tool: str, seed: str | None) -> None:
        """Seeds the tables that a call of `tool` can reach, if the world lacks them."""
        if self.api is None or seed is None or self.server:
            return
        api = self.api
        reached = api.resources if tool in self.handlers else api.touched(api.routes[tool])
        target = api.routes[tool].resource
        if (
            target
            and world.changed
            and api.children(target)
            and any(t == target.table and row is None for (t, _), row in world.changed.items())
        ):
            reached = reached + api.children(target)  # A reused id must not bring them back.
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

    def undo(self, table: str, key: str) -> Call | None:
        """The call that deletes a record, if the simulator has one."""
        if self.api is None:
            return None
        ids = [unquote(part) for part in key.split("/") if key]
        for resource in (resource for resource in self.api.resources if resource.table == table):
            for route in resource.of_kind("delete"):
                arguments = self.api.address(route, ids)
                if route.name not in self.handlers and not route.operation.tool.validate(arguments):
                    return Call(route.name, arguments)
        return None


def _match_handlers(path: Path | None, operations: list[Operation]) -> dict[str, str]:
    """Function names by tool. The file is parsed, not run: handlers run only in the sandbox."""
    if path is None:
        return {}
    try:
        tree = ast.parse(documents.read_text(path), str(path))
    except (SyntaxError, ValueError) as error:
        raise ToolgymError(f"{path}:{getattr(error, 'lineno', 1)}: {error.args[0]}.") from error
    defined: dict[str, int] = {}
    for node in tree.body:
        if isinstance(node, ast.AsyncFunctionDef) and not node.name.startswith("_"):
            raise ToolgymError(f"{path}:{node.lineno}: a handler cannot be async. Use plain `def`.")
        if isinstance(node, ast.FunctionDef):
            defined[node.name] = node.lineno
        elif isinstance(node, ast.Assign):
            defined |= {t.id: node.lineno for t in node.targets if isinstance(t, ast.Name)}

    functions, unhandled = {}, []
    for operation in operations:
        names = [re.sub(r"\W", "_", name) for name in (operation.id, operation.tool.name)]
        if name := next((name for name in names if name in defined), None):
            functions[operation.tool.name] = name
        else:
            unhandled.append(names[0])
    # A misspelt handler would otherwise leave its operation to the simulator, unnoticed.
    loose = {name.lower().replace("_", ""): name for name in unhandled}
    for node in tree.body:
        if not isinstance(node, ast.FunctionDef) or node.name.startswith("_"):
            continue
        if node.name in functions.values():
            count = len(node.args.posonlyargs + node.args.args)
            if not count - len(node.args.defaults) <= 2 <= count and not node.args.vararg:
                raise ToolgymError(f"{path}:{node.lineno}: {node.name} must take (args, world).")
        elif near := get_close_matches(node.name.lower().replace("_", ""), loose, 1, 0.85):
            raise ToolgymError(
                f"{path}:{node.lineno}: {node.name} matches no operationId. Rename it to "
                f"{loose[near[0]]}, or start its name with _ if it is a helper."
            )
    return functions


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

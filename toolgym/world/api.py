"""A spec as a simulated API: its resources and their rules, and the action of each tool."""

from collections.abc import Callable, Sequence

from toolgym.runtime.records import dig, id_text
from toolgym.runtime.simulator import model
from toolgym.runtime.simulator.model import Action
from toolgym.tools.openapi.rules import OperationRules
from toolgym.tools.openapi.spec import Spec
from toolgym.types import Json
from toolgym.world.compiling.actions import ActionCompiler
from toolgym.world.compiling.tables import TableCompiler
from toolgym.world.envelopes import Path
from toolgym.world.inference.routes import infer
from toolgym.world.resources import Property, Resource, Route
from toolgym.world.rules.rulebook import Rulebook
from toolgym.world.seeding.ids import converter
from toolgym.world.seeding.layout import Layouts
from toolgym.world.seeding.records import Seeding
from toolgym.world.state import WorldState


class Api:
    """Actions are compiled when a tool is first called, so a large spec costs little to open."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.resources, self.routes = infer(spec)
        self.rules = Rulebook(spec, self.resources)
        self.layouts = Layouts(self.rules)
        self.tables = TableCompiler(self.rules, self.resources)
        self._compiler = ActionCompiler(self.rules, self.tables)
        self._actions: dict[Route, Action] = {}
        self._touched: dict[Route, list[Resource]] = {}
        self._addresses: dict[Route, list[tuple[int, str, Callable[[Json], Json]]]] = {}
        self._check_declared_rules()

    def seeding(self, seed: str) -> Seeding:
        return Seeding(self.layouts, seed)

    def action(self, route: Route) -> Action:
        if route not in self._actions:
            self._actions[route] = self._compiler.compile(route)
        return self._actions[route]

    def touched(self, route: Route) -> list[Resource]:
        """The resources whose tables a call of this route reads or writes."""
        if route not in self._touched:
            tables = (self.tables.resources.get(table.name) for table in self.action(route).tables)
            self._touched[route] = [resource for resource in tables if resource]
        return self._touched[route]

    def reached(
        self, route: Route, arguments: dict[str, Json], state: WorldState
    ) -> list[Resource]:
        """Those too that hang on an id, if the call may change it or give it to a new record."""
        resource = route.resource
        if resource is None or route.kind not in ("create", "create_many", "update", "transition"):
            return self.touched(route)
        deleted = (table for (table, _), record in state.changed.items() if record is None)
        if resource.table not in deleted and not self._can_rename(route, arguments):
            return self.touched(route)
        table = self.tables[resource]
        names = [*(each.table for each in table.dependents), *dict(table.referrers)]
        return [*self.touched(route), *map(self.tables.resources.__getitem__, names)]

    def _can_rename(self, route: Route, arguments: dict[str, Json]) -> bool:
        """Whether a call may give its record another id."""
        effect, key = self.action(route).effect, route.resource and route.resource.id_path
        if isinstance(effect, model.Transition):
            return key in dict(effect.assignments)
        if not isinstance(effect, model.Update) or not key:
            return False
        places: list[Path] = [
            (*effect.body.at, name, *key[len(path) :])
            for name, path in effect.body.fields.items()
            if key[: len(path)] == path
        ]
        sent = {id_text(dig(arguments, place)) for place in places}
        return effect.is_json_patch or bool(sent - {"None", id_text(arguments.get(route.id or ""))})

    def address(self, route: Route, ids: Sequence[Json]) -> dict[str, Json]:
        """The arguments that name a record, or with one id less, its collection."""
        if route not in self._addresses:
            schemas = route.operation.tool.parameters["properties"]
            self._addresses[route] = [
                (place, name, converter(Property(schemas[name], self.spec.requests, True)))
                for place, name in enumerate((*route.scope, route.id))
                if name and name in schemas
            ]
        return {name: to(ids[n]) for n, name, to in self._addresses[route] if n < len(ids)}

    def _check_declared_rules(self) -> None:
        """A mistake in one should show at once, and not when some episode first meets it."""
        for resource in self.resources:
            if resource.table in self.spec.options.tables:
                _ = self.rules[resource].initial, self.tables[resource]
                list(self.tables.to_show(resource))
        for route in self.routes.values():
            if route.operation.rules.model_fields_set & OperationRules.model_fields.keys():
                self._compiler.check(route)

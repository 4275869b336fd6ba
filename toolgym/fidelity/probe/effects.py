"""Learns what an action sets in its record, and which numbers of a parent count its children."""

import time

from toolgym.fidelity.probe.fields import scalars
from toolgym.fidelity.probe.findings import Findings, of_table, of_tool
from toolgym.runtime.records import dig
from toolgym.runtime.simulator.model import Aggregate
from toolgym.tools.words import words
from toolgym.types import Json
from toolgym.world.envelopes import Path
from toolgym.world.inference.choices import state_field
from toolgym.world.resources import Resource, Route
from toolgym.world.rules.derived import ALWAYS
from toolgym.world.rules.naming import is_valid
from toolgym.world.workshop import NOT_SENT, Made, Workshop, is_safe

_BACKGROUND_SECONDS = 3
_UNDOING = ("un", "re", "enable", "resume", "restore")


def find_transitions(shop: Workshop, resource: Resource) -> Findings:
    actions = [
        route
        for route in shop.api.routes.values()
        if route.resource is resource and route.id and route.kind in ("stateless", "transition")
        if route.operation.tool.effect != "read" and is_safe(route)
        if not (route.transition and any("{" in str(v) for v in route.transition.set.values()))
    ]
    if not (actions and shop.route(resource, "read", "list")):
        return
    parent, changed = shop.parent_for(resource), list[Made]()
    # What undoes an action shows only on a record that has been through that action.
    for route in sorted(actions, key=_may_undo):
        for made in (*changed * _may_undo(route), None):
            made = made or shop.new(resource, parent)
            if rule := _observed(shop, route, made):
                changed += [made] * (not _may_undo(route))
                known = route.transition and route.transition.model_dump(exclude_defaults=True)
                if rule != known:
                    yield of_tool(route, "transition", value=rule)
                break


def _may_undo(route: Route) -> bool:
    last = "".join(words(route.operation.path)[-1:])
    return route.operation.method == "DELETE" or last.startswith(_UNDOING)


def _observed(shop: Workshop, route: Route, made: Made) -> Json:
    """The rule that one call shows, or None if it changes no state."""
    before, reply = _states(made.resource, shop.read(made)), shop.act(route, made)
    if not reply.is_ok and reply.status != NOT_SENT and route.transition and not _may_undo(route):
        time.sleep(_BACKGROUND_SECONDS)  # The server may still be checking the new record.
        before, reply = _states(made.resource, shop.read(made)), shop.act(route, made)
    after = _states(made.resource, shop.read(made)) if reply.is_ok else {}
    moved = {path: value for path, value in after.items() if value != before.get(path, value)}
    if not moved:
        return None
    rule: Json = {"set": {".".join(path): value for path, value in moved.items()}}
    if not shop.act(route, made).is_ok:
        path = state if (state := state_field(made.resource)) in moved else next(iter(moved))
        rule["when"] = {".".join(path or ()): [before[path or ()]]}
    return rule


def _states(resource: Resource, record: Json) -> dict[Path, Json]:
    """Its flags and its choices."""
    return {
        path: value
        for path, value in scalars(record)
        if resource.has(path) and value is not None and is_valid(resource, path, value)
        if (isinstance(value, bool) and not path[1:]) or _is_choice(resource, path)
    }


def _is_choice(resource: Resource, path: Path) -> bool:
    is_listed = path in resource.choices or "enum" in resource.property_at(path).main
    return is_listed or path[-1] in ("state", "status")


def find_counts(shop: Workshop, resource: Resource) -> Findings:
    """Makes two children, and then moves one to another state."""
    owner = resource.parent
    if owner is None or not (shop.creator(owner) and shop.route(owner, "read", "list")):
        return
    parent = shop.new(owner)
    readings = [shop.read(parent)]
    for _ in range(2):
        child = shop.new(resource, parent)
        readings.append(shop.read(parent))
    computed = dict(shop.api.rules[owner].computed)
    numbers = [
        n for n, item in owner.properties.items() if item.kind == "integer" and all(readings)
    ]
    series = {name: [dig(record, [name]) for record in readings] for name in numbers}
    counts = [n for n, (a, *rest) in series.items() if type(a) is int and rest == [a + 1, a + 2]]
    condition = _condition(shop, child) if counts else None
    later = shop.read(parent) if condition else readings[-1]
    for name in numbers:
        known = computed.get((name,))
        known = known if isinstance(known, Aggregate) and known.table == resource.table else None
        if name in counts and not known:
            where = f", {condition}" if dig(later, [name]) == series[name][1] else ""
            yield of_table(owner, "computed", name, value=f"count({resource.table}{where})")
        elif known and series[name] == [0, 0, 0] and known.where == ALWAYS:
            yield of_table(owner, "computed", name, value=None)


def _condition(shop: Workshop, made: Made) -> str | None:
    """Takes a record out of its first state, and returns the test for being in that state."""
    path, update = state_field(made.resource), shop.route(made.resource, "update")
    inputs = [e for e in shop.form(update).inputs if e.field.path == path] if update else []
    if not (path and update and inputs):
        return None
    first = dig(shop.read(made), path)
    others = [option for option in inputs[0].field.options if option != first]
    is_moved = others and shop.update(update, made, {inputs[0]: others[0]}).is_ok
    return f"{'.'.join(path)} == {first!r}" if is_moved else None

"""Learns a list's order, what it hides unasked, and which field each filter goes by."""

import time

from toolgym.fidelity.probe.fields import is_free_text, scalars
from toolgym.fidelity.probe.findings import Findings, of_tool
from toolgym.runtime.records import dig, placed
from toolgym.types import Json
from toolgym.world.envelopes import Path
from toolgym.world.lists import ListArguments
from toolgym.world.resources import Resource, Route
from toolgym.world.workshop import CannotMake, Made, Workshop, is_record_of, is_safe

# The second is the last by name, and the third the first, so that no two orders look alike.
_INITIALS = "mza"
_ORDERS: dict[tuple[int, ...], str] = {
    (0, 1, 2): "oldest",
    (2, 1, 0): "newest",
    (2, 0, 1): "{}",
    (1, 0, 2): "-{}",
}
_MAX_FIELDS = 4
_TICK_SECONDS = 1
"""A server that sorts by a time in whole seconds needs the records to be this far apart."""


def find_list_rules(shop: Workshop, resource: Resource) -> Findings:
    routes = [r for r in resource.of_kind("list") if r.is_plain and is_safe(r)]
    if not routes:
        return
    records, name = _three(shop, resource)
    lists = [_List(shop, route, records) for route in routes]
    lists = [each for each in lists if sorted(each.shown() or ()) == [0, 1, 2]]
    for each in lists:
        yield from each.order(name)
        yield from each.filters()
    for each in lists:  # Last, as it edits the records.
        yield from each.defaults()


def _three(shop: Workshop, resource: Resource) -> tuple[list[Made], Path | None]:
    """Three records under one parent, and the field by which they are named."""
    route, parent = shop.creator(resource), shop.parent_for(resource)
    assert route
    form, records = shop.form(route), []
    has_times = bool(shop.api.rules[resource].stamps)
    namer = None if route.id else form.key if form.key in shop.usual(route) else form.label
    namer = namer if namer and is_free_text(namer) else None
    for initial in _INITIALS:
        values = shop.values(shop.usual(route), parent)
        record_id = shop.new_id(resource) if route.id else None
        if namer:
            values[namer] = _starting_with(initial, values[namer])
        elif isinstance(record_id, str):
            record_id = _starting_with(initial, record_id)
        records.append(
            shop.create(route, parent, values, record_id)[1] or shop.new(resource, parent)
        )
        time.sleep(_TICK_SECONDS * (initial != _INITIALS[-1] and has_times))
    return records, namer.field.path if namer else resource.id_path if route.id else None


def _starting_with(initial: str, name: str) -> str:
    return (initial.upper() if name[:1].isupper() else initial) + name[1:]


class _List:
    def __init__(self, shop: Workshop, route: Route, records: list[Made]) -> None:
        self._shop, self._route, self._records = shop, route, records
        self._resource = records[0].resource
        self._arguments = ListArguments(shop.api.spec, route, self._resource)

    def shown(self, argument: Path = (), value: Json = None) -> list[int] | None:
        """Which of the three it shows, in its order. None if it refuses the call."""
        if argument and self._arguments.arguments[argument].kind == "array":
            value = [value]
        selection = placed({}, argument, value) if argument else {}
        listed = self._shop.listed(self._resource, self._records[0].parent, selection, self._route)
        if listed is None:
            return None
        return [
            n for item in listed for n, made in enumerate(self._records) if is_record_of(made, item)
        ]

    def order(self, name: Path | None) -> Findings:
        order = _ORDERS.get(tuple(self.shown() or ()))
        if order is None or ("{}" in order and name is None):
            return
        order = order.format(".".join(name or ()))
        if order != (self._route.operation.rules.order or "oldest"):
            yield of_tool(self._route, "order", value=order)

    def filters(self) -> Findings:
        first, *others = (dict(scalars(self._shop.read(made))) for made in self._records)
        sent = {each.field.path for each in self._records[0].values} | {self._resource.id_path}
        telling = [
            path
            for path, value in first.items()
            if path in sent and isinstance(value, str) and self._resource.has(path)
            if all(other.get(path) != value for other in others)
        ]
        for rule in self._arguments.filters:
            is_tried = rule.test == "equals" and rule.paths[0] in telling
            if is_tried and len(self.shown(rule.argument, first[rule.paths[0]]) or ()) == 3:
                yield of_tool(self._route, "filters", ".".join(rule.argument), value=None)
        for argument, item in self._arguments.arguments.items():
            is_text = (
                item.item().kind == "string" and not {"enum", "format"} & item.item().main.keys()
            )
            if is_text and ".".join(argument) in self._arguments.unused:
                fitting = (
                    p for p in telling[:_MAX_FIELDS] if self.shown(argument, first[p]) == [0]
                )
                if path := next(fitting, None):
                    yield of_tool(self._route, "filters", ".".join(argument), value=".".join(path))

    def defaults(self) -> Findings:
        """Gives one record another state, and sees whether the plain list still shows it."""
        shop, made = self._shop, self._records[0]
        update = shop.route(self._resource, "update")
        inputs = {each.field.path: each for each in shop.form(update).inputs} if update else {}
        for rule in self._arguments.filters if update else ():
            each = inputs.get(rule.paths[0]) if rule.test == "equals" else None
            before = dig(shop.read(made), rule.paths[0])
            others = [option for option in each.field.options if option != before] if each else []
            if not (
                update and each and others and shop.update(update, made, {each: others[0]}).is_ok
            ):
                continue
            has_changed, shown = dig(shop.read(made), rule.paths[0]) == others[0], self.shown()
            default = None if 0 in (shown or [0]) else before
            if has_changed and shown and default != rule.default:
                yield of_tool(self._route, "defaults", ".".join(rule.argument), value=default)
            if not shop.update(update, made, {each: before}).is_ok:
                raise CannotMake("a record could not be put back into its first state")

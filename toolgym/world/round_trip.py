"""Checks that the model of a resource holds together, before any task rests on it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from toolgym.runtime.records import dig, dig_all, id_text, key_parts, placed
from toolgym.runtime.world import SCRATCH, same
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.api import Api
from toolgym.world.envelopes import Path
from toolgym.world.forms import Form, Input, required_extras
from toolgym.world.lists import ListArguments
from toolgym.world.resources import Property, Resource, Route
from toolgym.world.seeding.records import Identity
from toolgym.world.simulation import Reply, Simulation

_SEED = "round trip"


class Fault(NamedTuple):
    """What fails: an operation, or only its use of one field. With no `route`, a reference."""

    route: Route | None
    field: Path | None
    reason: str


class RoundTrips:
    """A resource is checked when a task first needs it."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._faults: dict[Resource, list[Fault]] = {}

    def faults(self, resource: Resource) -> list[Fault]:
        if resource not in self._faults:
            self._faults[resource] = list(_RoundTrip(self._api, resource).faults())
        return self._faults[resource]

    def holds(self, resource: Resource, route: Route | None, field: Path | None = None) -> bool:
        return not any(f.route is route and f.field in (None, field) for f in self.faults(resource))


class _RoundTrip:
    def __init__(self, api: Api, resource: Resource) -> None:
        self._api, self._resource, self._rng = api, resource, Random(_SEED)
        self._seeding = api.seeding(_SEED)
        self._routes = [route for route in resource.routes if route.is_plain]
        reads = [r for r in self._routes if r.kind == "read" and r.content]
        self._read = next((r for r in reads if r.operation.method != "HEAD"), None)
        self._simulation = Simulation(api, self._seeding, _SEED)

    def faults(self) -> Iterator[Fault]:
        records = self._seeding.identities(self._resource)
        if not records or self._resource.subset_of:
            return
        record = records[0]
        shown = self._show(record.ids)
        if self._read and shown is None:
            reason = self._call(self._read, self._api.address(self._read, record.ids)).error
            yield Fault(self._read, None, f"it does not read a seeded record: {reason}")
        for route in self._routes:
            self._simulation = Simulation(self._api, self._seeding, _SEED)
            if route.kind == "list":
                yield from self._filters(route, record)
            elif route.kind == "create":
                # A drawn name may happen to be taken.
                yield from min((list(self._create(route, record)) for _ in range(2)), key=len)
            elif route.kind == "update" and shown is not None:
                yield from self._update(route, record, shown)
        yield from self._references(record)

    def _create(self, route: Route, near: Identity) -> Iterator[Fault]:
        form, table = Form(self._api, route), self._resource.table
        values = {each: self._value(each, near) for each in form.essentials()}
        ids = (*near.ids[:-1], self._seeding.new_id(self._resource, near.ids[:-1], self._rng))
        if self._resource.keyed_by and form.key:
            values[form.key] = form.key.naming(ids[-1])
        reply = self._call(route, form.arguments(values, ids if route.id else near.ids[:-1]))
        keys = [key for name, key in self._simulation.state.changed if name == table][-1:]
        if not (reply.is_ok and keys):
            yield Fault(route, None, f"it refuses a believable record: {reply.error}")
        elif self._read and self._resource.id_path and not self._resource.singleton:
            returned = dig(reply.content, self._resource.id_path)
            ids = (
                *key_parts(keys[0])[:-1],
                key_parts(keys[0])[-1] if returned is None else returned,
            )
            shown = self._show(ids)
            if shown is None:
                yield Fault(route, None, f"{self._read.name} does not find the id that it returns")
            else:
                yield from self._unshown(route, values, shown)

    def _update(self, route: Route, record: Identity, shown: Json) -> Iterator[Fault]:
        if matching.is_json_patch(self._api.spec, route):
            return
        form = Form(self._api, route)
        held = {i: dig(shown, i.field.path) for i in form.inputs if not _is_embedded(i)}
        held = {each: value for each, value in held.items() if value is not None}
        if matching.replaced_fields(self._api.spec, route):
            self._call(route, form.arguments(held, record.ids))
            if any(table != SCRATCH for table, _ in self._simulation.state.changed):
                yield Fault(route, None, "sending a record back as it was read changes it")
                return
        plain = [i for i in form.inputs if i.field.kind != "other" and not i.field.link]
        values = {each: self._value(each, record) for each in plain if each is not form.key}
        required = {i: held.get(i, self._value(i, record)) for i in form.inputs if i.is_required}
        if self._call(route, form.arguments(required | values, record.ids)).is_ok:
            yield from self._unshown(route, values, self._show(record.ids))

    def _unshown(self, route: Route, values: dict[Input, Json], shown: Json) -> Iterator[Fault]:
        assert self._read and self._read.content
        declared = Property(self._read.content.record, self._api.spec.replies)
        for each, value in values.items():
            path = each.field.path
            is_plain = each.field.kind != "other" and not each.field.link
            is_shown = id_text(dig(shown, path)) == id_text(value) or same(dig(shown, path), value)
            if is_plain and shows(declared, path) and not is_shown:
                yield Fault(route, path, f"what it writes does not show in {self._read.name}")

    def _filters(self, route: Route, record: Identity) -> Iterator[Fault]:
        arguments = ListArguments(self._api.spec, route, self._resource)
        stored = self._seeding.rows(self._resource)[record.key]
        rules = [rule for rule in arguments.filters if rule.test == "equals"]
        selections = {}
        for rule in rules:
            if values := dig_all(stored, rule.paths[0]):
                is_list = arguments.arguments[rule.argument].kind == "array"
                selections[rule] = values[:1] if is_list else values[0]
        required = route.operation.tool.parameters.get("required", ())
        forced = [r for r in selections if r.default is not None or r.argument[0] in required]
        for rule in selections:
            sent: Json = self._api.address(route, record.ids[:-1])
            for each in (*forced, rule):
                sent = placed(sent, each.argument, selections[each])
            reply = self._call(route, sent)
            if reply.is_ok and reply.content == []:
                name = ".".join(rule.argument)
                yield Fault(route, rule.paths[0], f"its filter {name} finds no seeded record")

    def _references(self, record: Identity) -> Iterator[Fault]:
        stored = self._seeding.rows(self._resource)[record.key]
        for path, link in self._api.rules[self._resource].links.items():
            if not (link.is_label or link.target in self._resource.ancestors):
                known = {id_text(other.ids[-1]) for other in self._seeding.identities(link.target)}
                if not known.issuperset(map(id_text, dig_all(stored, path))):
                    yield Fault(None, path, f"it names no seeded {link.target.noun}")

    def _value(self, each: Input, near: Identity) -> Json:
        link, ancestors = each.field.link, self._resource.ancestors
        if link is None:
            return each.field.make(self._rng)
        depth = len(link.target.ancestors) + (link.target in ancestors)
        rows = self._seeding.rows(self._resource).values() if each.field.is_unique else ()
        taken = [dig(row, each.field.path) for row in rows if link.target not in ancestors]
        for target in self._seeding.identities(link.target):
            if target.ids[:depth] == near.ids[:depth] and link.value(target.ids[-1]) not in taken:
                record = self._seeding.rows(link.target)[target.key] if link.target.routes else {}
                return each.value_for(target.ids[-1], record)
        return each.field.make(self._rng)

    def _show(self, ids: tuple[Json, ...]) -> Json:
        reply = self._read and self._call(self._read, self._api.address(self._read, ids))
        return reply.content if reply and reply.is_ok else None

    def _call(self, route: Route, arguments: dict[str, Json]) -> Reply:
        fixed, drawn = required_extras(self._api, route, arguments, self._rng)
        return self._simulation.call(route, arguments | fixed | drawn)


def shows(record: Property, path: Path) -> bool:
    """Whether a reply with this schema can hold the field."""
    for name in path:
        children = record.children()
        if not children:
            return record.kind in ("object", None)
        if name not in children:
            return False
        record = children[name]
    return not record.main.get("writeOnly")


def _is_embedded(each: Input) -> bool:
    return bool(each.field.link and each.field.link.is_embedded)

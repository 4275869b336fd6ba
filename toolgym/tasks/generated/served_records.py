"""A generated task's start state on a real server, made through its API as the task asks for it."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from toolgym.runtime.records import dig, make_key
from toolgym.runtime.world import same
from toolgym.tasks.generated.draft import Unfit
from toolgym.tools.schema.values import between, pick
from toolgym.types import Json
from toolgym.world.envelopes import Path
from toolgym.world.forms import Input
from toolgym.world.resources import Resource, Route
from toolgym.world.seeding.believable import has_believable_values
from toolgym.world.seeding.records import Identity, Seeding, labels_for
from toolgym.world.workshop import CannotMake, Made, Values, Workshop

_OTHERS = 3
_MAX_OPTIONAL = 4
_MAX_FAILURES = 2


class ServedSeeding(Seeding):
    """The first table that is asked for gets four to six records, and its ancestors one each.

    `failures` counts, across tasks, how often in a row no record could be made in a table.
    """

    def __init__(self, shop: Workshop, failures: dict[Resource, int]) -> None:
        super().__init__(shop.api.layouts, "")
        self._shop, self._failures = shop, failures
        self._made: dict[Resource, dict[str, Made]] = {}
        self.is_closed = False
        """Set once the solution has written, after which the start state cannot grow."""

    def identities(self, resource: Resource) -> list[Identity]:
        if resource not in self._identities:
            self._populate(resource, _OTHERS if self._made else between(self._shop.rng, 4, 6))
        return self._identities[resource]

    def within(self, resource: Resource, scope: tuple[Json, ...]) -> list[Identity]:
        """Only those that have been made so far."""
        return [each for each in self._identities.get(resource, ()) if each.ids[:-1] == scope]

    def add(
        self, resource: Resource, scope: tuple[Json, ...], rng: Random, record_id: Json = None
    ) -> Identity | None:
        if self.is_closed or self._failures.get(resource, 0) >= _MAX_FAILURES:
            raise Unfit
        made, identities = (
            self._made.setdefault(resource, {}),
            self._identities.setdefault(resource, []),
        )
        parent = self._made[resource.parent][make_key(scope)] if resource.parent else None
        new = next(self._records(resource, parent, 1, record_id), None)
        if new is None or make_key(new.ids) in made:
            return None
        made[make_key(new.ids)] = new
        identities.append(Identity(make_key(new.ids), new.ids, None))
        return identities[-1]

    def rows(self, resource: Resource) -> dict[str, Json]:
        self.identities(resource)
        if resource not in self._rows:
            made = self._made[resource].items()
            self._rows[resource] = {key: self._shop.read(each) or each.shown for key, each in made}
        return self._rows[resource]

    def plant(self, resource: Resource, record: Identity, path: Path, value: Json) -> bool:
        shop, rows = self._shop, self.rows(resource)
        made, route = self._made[resource][record.key], shop.route(resource, "update")
        inputs = [e for e in shop.form(route).inputs if e.field.path == path] if route else []
        if route and inputs and not self.is_closed and not same(dig(rows[record.key], path), value):
            with suppress(CannotMake):
                shop.update(route, made, {inputs[0]: value})
            rows[record.key] = shop.read(made)
        held, link = dig(rows[record.key], path), shop.api.rules[resource].links.get(path)
        if link and isinstance(held, dict):  # The server shows the whole record.
            held = dig(held, link.target.id_path or ("id",))
        return same(held, value)

    def _populate(self, resource: Resource, count: int) -> None:
        if self.is_closed or self._failures.get(resource, 0) >= _MAX_FAILURES:
            raise Unfit
        self._made[resource], self._identities[resource] = {}, []
        if resource.parent and resource.parent not in self._made:
            self._populate(resource.parent, 1)
        parent = next(iter(self._made[resource.parent].values()), None) if resource.parent else None
        if resource.parent and parent is None:
            raise Unfit
        for made in self._records(resource, parent, count):
            if (key := make_key(made.ids)) not in self._made[resource]:
                self._made[resource][key] = made
                self._identities[resource].append(Identity(key, made.ids, None))
        self._failures[resource] = (
            0 if self._made[resource] else self._failures.get(resource, 0) + 1
        )
        if not self._made[resource]:
            raise Unfit

    def _records(
        self, resource: Resource, parent: Made | None, count: int, chosen_id: Json = None
    ) -> Iterator[Made]:
        shop, route = self._shop, self._shop.creator(resource)
        if route is None:
            with suppress(CannotMake):  # A pinned ancestor needs no making.
                yield shop.new(resource, parent)
            return
        label = shop.form(route).label
        labels = labels_for(label.field if label else None, count, shop.rng)
        members = self.identities(resource.subset_of) if resource.subset_of else []
        for number in range(len(members) or count):
            with suppress(CannotMake):
                usual = self._values(shop.usual(route), parent)
                usual |= (
                    {label: labels[number]} if label in usual and label and label.is_name else {}
                )
                record_id = members[number].ids[-1] if members else chosen_id if route.id else None
                if chosen_id and (key := shop.form(route).key):
                    usual[key] = chosen_id
                for values in (usual | self._extras(route, parent), usual):
                    if made := shop.create(route, parent, values, record_id)[1]:
                        yield made
                        break

    def _extras(self, route: Route, parent: Made | None) -> Values:
        """A few optional values, so that there is something to ask about."""
        shop, resource = self._shop, route.resource
        assert resource
        known = {field.path for field in shop.api.layouts[resource].fields}
        inputs = [each for each in shop.optional(route) if each.field.path in known]
        plain = [e for e in inputs if not e.field.link and has_believable_values(e.field)]
        links = [e for e in inputs if e.field.link and e.field.link.is_certain]
        links = [e for e in links if e.field.link and e.field.link.target.parent is resource.parent]
        values = self._values([e for e in plain if e.field.kind != "other"][:_MAX_OPTIONAL], parent)
        with suppress(Unfit, CannotMake):
            values |= self._values([e for e in links if e.field.source.kind != "array"][:1], parent)
        return values

    def _values(self, inputs: list[Input], parent: Made | None) -> Values:
        values = {}
        for each in inputs:
            link = each.field.link
            is_shared = link and link.is_certain and not each.field.is_unique
            if (
                link
                and is_shared
                and self._shop.creator(link.target)
                and not _is_above(link.target, parent)
            ):
                self.identities(link.target)
                scope = (parent.ids if parent else ())[: len(link.target.ancestors)]
                if not (
                    options := [m for m in self._made[link.target].values() if m.ids[:-1] == scope]
                ):
                    raise CannotMake(f"a {link.target.noun} is being made")
                target = pick(self._shop.rng, options)
                values[each] = each.value_for(target.ids[-1], target.shown)
            else:
                values[each] = self._shop.value(each, parent)
        return values


def _is_above(resource: Resource, parent: Made | None) -> bool:
    return any(made.resource is resource for made in (parent.lineage() if parent else ()))

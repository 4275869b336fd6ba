"""Learns which fields are unique, which must name a record, and what a delete does to others."""

from contextlib import suppress

from toolgym.fidelity.probe.findings import Findings, of_table
from toolgym.fidelity.probe.recipes import suspects
from toolgym.runtime.records import dig
from toolgym.runtime.simulator.model import OnDelete
from toolgym.types import Json
from toolgym.world.forms import Input
from toolgym.world.resources import Resource, Route
from toolgym.world.workshop import NOT_SENT, CannotMake, Made, Values, Workshop


def find_unique(shop: Workshop, resource: Resource) -> Findings:
    """Makes a record twice, and then with all but one value new."""
    route, original = shop.creator(resource), shop.new(resource)
    assert route
    key, parent = shop.form(route).key, original.parent
    fresh_key = [key] if key in original.values and key else []
    varied = [e for e in original.values if e is not key and (e.is_name or e.field.link)]

    def is_refused(changed: list[Input]) -> bool:
        values = original.values | shop.values([*fresh_key, *changed], parent)
        reply = shop.create(route, parent, values)[0]
        return not reply.is_ok and reply.status != NOT_SENT

    groups: list[list[Input]] = []
    if varied and is_refused([]):
        if is_refused(varied):
            return  # Something else is at work, such as a limit on their number.
        together = [each for each in varied if not is_refused([each])]
        alone = (each for each in varied if is_refused([o for o in varied if o is not each]))
        groups = [together] if together else [[each] for each in alone]
    tried = {each.field.path for each in varied}
    known = shop.api.rules[resource].unique
    unique = [paths for paths in known if not tried.issuperset(paths)]
    unique += [tuple(each.field.path for each in group) for group in groups]
    if set(unique) != set(known):
        names = [[".".join(path) for path in paths] for paths in unique]
        yield of_table(resource, "unique", value=[n[0] if len(n) == 1 else n for n in names])


def find_references(shop: Workshop, resource: Resource) -> Findings:
    """Names a record that does not exist, then one that does, and then deletes that one."""
    route, parent = shop.creator(resource), shop.parent_for(resource)
    assert route
    for each in (*shop.usual(route), *shop.optional(route)):
        link = each.field.link
        is_its_name = each.is_name and each in shop.usual(route)
        if is_its_name or each.name in route.operation.rules.examples:
            continue
        if link and (link.is_label or link.target in resource.ancestors):
            continue
        for target in [link.target] if link else suspects(shop, resource, each, True):
            with suppress(CannotMake):
                if rule := _Reference(shop, route, parent, each, target).rule():
                    yield of_table(resource, "references", ".".join(each.field.path), value=rule)
                    break


class _Reference:
    def __init__(
        self, shop: Workshop, route: Route, parent: Made | None, each: Input, target: Resource
    ) -> None:
        self._shop, self._route, self._parent = shop, route, parent
        self._input, self._target = each, target

    def rule(self) -> Json:
        """None if the convention was right, or if the input is no reference."""
        each, link = self._input, self._input.field.link
        is_checked = self._create(each.naming(self._shop.missing_id(self._target))) is None
        if not (is_checked or link):
            return None
        on_delete = link.on_delete if link else "keep"
        if self._shop.creator(self._target):
            target = self._shop.new(self._target, self._parent)
            value = (
                each.value_for(target.ids[-1], target.shown)
                if link
                else each.naming(target.ids[-1])
            )
            if made := self._create(value):
                observed = self._on_delete(made, target)
                if not link and observed == "keep" and self._create(value):
                    return None  # The missing id was refused for its form.
                on_delete = observed or on_delete
            elif not link:
                return None
        if link and (is_checked, on_delete) == (link.is_checked, link.on_delete):
            return None
        rule = {"table": self._target.table, "on_delete": on_delete}
        return rule if is_checked else rule | {"check": False}

    def _create(self, value: Json) -> Made | None:
        others = [each for each in self._shop.usual(self._route) if each is not self._input]
        values: Values = self._shop.values(others, self._parent) | {self._input: value}
        reply, made = self._shop.create(self._route, self._parent, values)
        if reply.status == NOT_SENT:
            raise CannotMake(reply.error)
        return made

    def _on_delete(self, made: Made, target: Made) -> OnDelete | None:
        shop, path = self._shop, self._input.field.path
        delete, before = shop.route(self._target, "delete"), shop.read(made)
        if delete is None or before is None:
            return None
        if not shop.act(delete, target).is_ok:
            return (
                "refuse" if shop.act(delete, shop.new(self._target, self._parent)).is_ok else None
            )
        if (after := shop.read(made)) is None:
            return "cascade"
        return "clear" if dig(before, path) and not dig(after, path) else "keep"


def find_parent_delete(shop: Workshop, resource: Resource) -> Findings:
    """Whether a parent that can be deleted when it is empty can be deleted with a child."""
    parent = resource.parent
    delete = shop.route(parent, "delete") if parent and shop.creator(parent) else None
    if parent is None or delete is None:
        return
    child = shop.new(resource)
    assert child.parent
    if not shop.act(delete, child.parent).is_ok and shop.act(delete, shop.new(parent)).is_ok:
        yield of_table(resource, "on_parent_delete", value="refuse")

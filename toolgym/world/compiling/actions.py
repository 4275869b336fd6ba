"""Compiles a route to the action that the simulator runs."""

from collections.abc import Iterator

from toolgym.runtime.simulator import model
from toolgym.runtime.simulator.model import Action, Address, Effect, Owner
from toolgym.tools.words import squash, stem
from toolgym.world import matching
from toolgym.world.compiling import operation_rules
from toolgym.world.compiling.tables import TableCompiler, owners
from toolgym.world.envelopes import Path, success
from toolgym.world.inference.verbs import state_events
from toolgym.world.lists import ListArguments
from toolgym.world.resources import Resource, Route, body_of, spoken_words
from toolgym.world.rules.references import is_visible
from toolgym.world.rules.rulebook import Rulebook

_CALLER = "$caller"
"""The pinned argument that stands for the caller's id, in a path such as `/user/repos`."""


class ActionCompiler:
    def __init__(self, book: Rulebook, tables: TableCompiler) -> None:
        self._book, self._spec, self._tables = book, book.spec, tables

    def check(self, route: Route) -> None:
        """Raises for a mistake in the route's declared rules."""
        operation_rules.check(self._book, route)
        list(operation_rules.preconditions(self._book, route))
        if route.transition:
            operation_rules.assignments(self._book, route)
        if route.operation.rules.order:
            self._effect(route)

    def compile(self, route: Route) -> Action:
        operation, resource = route.operation, route.resource
        effect, unused = self._effect(route)
        requires = tuple(operation_rules.preconditions(self._book, route))
        pinned, dry_run = operation.pinned, matching.dry_run(route)
        if route.is_callers and resource:
            pinned = pinned | {_CALLER: self._book.ids.caller(route.owner or resource)}
        expressions = [each.test for each in requires]
        expressions += dict(effect.assignments).values() if type(effect) is model.Transition else ()
        reached = [*self._reached(route, effect)]
        for expression in expressions:
            reached += self._tables.to_evaluate(resource, expression) if resource else ()
        return Action(
            tool=route.name,
            tables=tuple(self._tables[each] for each in dict.fromkeys(reached)),
            address=_address(route),
            effect=effect,
            reply=self._book.replies.form(route),
            errors=self._book.replies.errors(operation),
            pinned=pinned,
            requires=requires,
            required=operation.rules.required,
            unused=tuple(name for name in unused if name not in (*pinned, dry_run)),
            dry_run=dry_run,
        )

    def _reached(self, route: Route, effect: Effect) -> Iterator[Resource]:
        """The route's resource comes first."""
        tables, resource = self._tables, route.resource
        if resource is None:
            return
        yield from tables.with_ancestors(resource)
        if route.kind in ("delete", "clear"):
            yield from tables.to_delete(resource)
        if isinstance(effect, model.Insert) or getattr(effect, "is_upsert", False):
            yield from tables.to_create(resource)
        elif route.bound or route.kind in ("update", "transition", "members"):
            yield from tables.to_write(resource)
        elif route.kind != "stateless":
            yield from tables.to_show(resource)
        if route.kind == "members" and route.membership and route.membership.target:
            yield from tables.to_show(route.membership.target)

    def _effect(self, route: Route) -> tuple[Effect, list[str]]:
        """Also the arguments that it does not use."""
        free, member = matching.free_arguments(route), route.membership
        if route.kind == "stateless" or route.resource is None:
            return self._example(route), []
        if route.kind == "transition":
            assignments = operation_rules.assignments(self._book, route)
            sent = str(route.transition and (route.transition.set, route.transition.compute))
            return model.Transition(assignments), [name for name in free if name not in sent]
        if route.kind == "members" and member:
            if member.mode != "list" or member.target is None:
                path, mode, argument, _, is_single = member
                return model.Members(path, mode, argument, is_single=is_single), free
            listing, unused = self._listing(route, member.target)
            return model.Members(member.path, member.mode, listing=listing), unused
        if route.kind in ("list", "clear"):
            listing, unused = self._listing(route, route.resource)
            return listing if route.kind == "list" else model.Clear(listing), unused
        if route.kind in ("read", "delete"):
            return model.Read() if route.kind == "read" else model.Delete(), free
        return self._write(route, route.resource)

    def _example(self, route: Route) -> model.Example:
        operation, resource = route.operation, route.resource
        samples = self._book.replies.samples(operation)
        arguments = {squash(name): name for name in operation.tool.parameters["properties"]}
        if resource and resource.id_path and route.id:
            shown = self._spec.replies.main(success(self._spec, operation)[1].schema).get("$name")
            if shown and shown == resource.schema_name:
                arguments[squash(resource.id_path[0])] = route.id
        names = samples[0] if all(isinstance(sample, dict) for sample in samples) else {}
        echoes = {name: arguments[squash(name)] for name in names if squash(name) in arguments}
        return model.Example(samples, echoes, operation.tool.effect != "read")

    def _listing(self, route: Route, resource: Resource) -> tuple[model.Listing, list[str]]:
        arguments = ListArguments(self._spec, route, resource)
        order, is_descending = operation_rules.order(self._book, route, resource)
        item = self._spec.replies.kind(route.content.record) if route.content else None
        listing = model.Listing(
            fields=_fields_by_name(resource),
            filters=arguments.filters,
            query=arguments.query,
            sort=arguments.sort,
            direction=arguments.direction,
            select=arguments.select,
            order=order,
            is_descending=is_descending,
            paging=arguments.paging,
            is_ids_only=item not in ("object", None),
        )
        return listing, arguments.unused + matching.field_headers(route)

    def _write(self, route: Route, resource: Resource) -> tuple[Effect, list[str]]:
        spec, method = self._spec, route.operation.method
        at, fields = body_of(spec, route)[0], matching.writes(spec, route)
        skipped = sorted(matching.body_properties(spec, route).keys() - fields.keys())
        skipped += (
            [] if at else [p.name for p in route.operation.parameters if p.name not in fields]
        )
        skipped += [name for name in (route.id, _CALLER) if name and name not in fields]
        body, mask = model.Body(at, fields, tuple(skipped)), matching.field_mask(route)
        unused = [name for name in matching.free_arguments(route) if name not in (*fields, mask)]
        beside = (
            spec.requests.properties(route.operation.body.schema)
            if at and route.operation.body
            else ()
        )
        unused += [name for name in beside if name not in (*at, "meta")] if at != ("body",) else []
        if route.kind != "update":
            argument = route.membership and route.membership.argument
            key = (
                argument[-1] if argument and argument != at else matching.key_argument(spec, route)
            )
            return model.Insert(body, key, route.kind == "create_many"), unused
        # A PUT makes what is missing, unless the spec says that it answers 404 and never 201.
        responses = spec.responses(route.operation)
        can_create = "201" in responses or "404" not in responses or not resource.of_kind("read")
        is_only_way = not resource.of_kind("create", "create_many") and method != "PATCH"
        makes = (is_only_way and can_create) or (method == "PUT" and "201" in responses)
        makes |= method == "PUT" and resource.subset_of is not None
        is_upsert = makes and all(route.scope[-1:]) and route.lookup is None
        replaces = tuple(matching.replaced_fields(spec, route))
        events = tuple((name, *event) for name, event in state_events(spec, route).items())
        body = body._replace(skipped=(*skipped, *(name for name, _, _ in events)))
        is_json_patch = matching.is_json_patch(spec, route)
        return model.Update(body, replaces, mask, is_json_patch, is_upsert, events), unused


def _address(route: Route) -> Address:
    resource, scope, record_id = route.resource, route.scope, route.id
    if resource is None:
        return Address()
    checked = owners(resource)
    if route.owner:
        checked = (Owner(len(scope), (route.owner.table,), route.owner.noun),)
        scope = (_CALLER,) if route.is_callers else scope
    elif route.is_callers:
        record_id = _CALLER
    if route.kind == "stateless":  # The record that its path names must exist too.
        scope = (*scope, record_id)
        checked += (Owner(len(scope), (resource.table,), resource.noun),) * is_visible(resource)
    return Address(scope, record_id, checked, route.lookup, tuple(route.bound.items()))


def _fields_by_name(resource: Resource) -> dict[str, Path]:
    """`created` sorts by `created_at` too, and `title` by `attributes.title`."""
    fields: dict[str, Path] = {}
    for name, item in resource.properties.items():
        for inner in item.children():
            paths = (name, inner)
            fields |= {squash(name + inner): paths, squash(spoken_words(resource, paths)): paths}
    fields |= {squash(name).removesuffix("at"): (name,) for name in resource.properties}
    fields |= {
        squash(name).removeprefix(stem(resource.noun)): (name,) for name in resource.properties
    }
    return {key: path for key, path in fields.items() if key} | {
        squash(name): (name,) for name in resource.properties
    }

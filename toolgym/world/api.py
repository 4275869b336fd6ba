"""A spec as a simulated API: its resources, and for each tool the plan that answers it."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from random import Random

from toolgym.errors import ToolgymError, suggest
from toolgym.runtime.records import placed
from toolgym.tools.openapi.reading import PLACEHOLDER
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.words import squash, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.envelopes import Path, success
from toolgym.world.inference import infer
from toolgym.world.layout import Layouts, checker, converter
from toolgym.world.replies import Replies
from toolgym.world.resources import Property, Resource, Route, body_of
from toolgym.world.seeding import Seeding

_FRESH_IDS = 24
_DEFAULT_LIMIT = 50
_NO_LIMIT = 1_000
_NOW = "2026-01-01T00:00:00Z"


class Api:
    """Plans are compiled when a tool is first called, so a large spec costs little to open."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.resources, self.routes = infer(spec)
        self._children: dict[Resource | None, list[Resource]] = {}
        for resource in self.resources:
            self._children.setdefault(resource.parent, []).append(resource)
        self.layouts = Layouts(spec, self.resources)
        self._replies = Replies(spec, self.layouts.sampler(spec.replies))
        self._plans: dict[str, Json] = {}
        self._touched: dict[Route, list[Resource]] = {}
        self._addresses: dict[Route, list[tuple[int, str, Callable[[Json], Json]]]] = {}
        for route in self.routes.values():
            if route.kind == "transition":
                self.plan(route)  # A mistake in the user's rule should show at once.

    def seeding(self, seed: str) -> Seeding:
        return Seeding(self.layouts, seed)

    def touched(self, route: Route) -> list[Resource]:
        """The resources whose tables a call of this route reads or writes."""
        if route not in self._touched:
            chain = [*route.resource.ancestors, route.resource] if route.resource else []
            self._touched[route] = [resource for resource in chain if resource.routes]
        return self._touched[route]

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

    def children(self, resource: Resource | None) -> list[Resource]:
        return self._children.get(resource, []) if resource else []

    def plan(self, route: Route) -> Json:
        if route.name not in self._plans:
            plan = self._plans[route.name] = self._compile(route)
            plan["unused"] = [
                name for name in plan["unused"] if name not in (*plan["pinned"], plan["dry_run"])
            ]
        return self._plans[route.name]

    def replaces(self, route: Route) -> list[Path]:
        """The fields that an update wipes if they are left out.

        A PUT replaces only when its body is the record itself. A narrower body is a partial update.
        """
        resource = route.resource
        if resource is None or route.operation.method != "PUT":
            return []
        written = set(matching.writes(self.spec, route).values())
        own = [(n,) for n, p in resource.properties.items() if not p.main.get("readOnly")]
        shared = [path for path in own if path in written]
        if len(shared) < 0.9 * len(own) or not resource.of_kind("read"):
            return []
        kept = [(n,) for n, p in resource.properties.items() if p.main.get("writeOnly")]
        return [path for path in shared if path != resource.id_path and path not in kept]

    def is_json_patch(self, route: Route) -> bool:
        body = route.operation.body
        listed = body is not None and self.spec.requests.kind(body.schema) == "array"
        return listed and {"op", "path"} <= matching.body_properties(self.spec, route).keys()

    def _compile(self, route: Route) -> Json:
        operation, resource = route.operation, route.resource
        stateless = route.kind == "stateless"
        scope = (*route.scope, route.id) if stateless and resource else route.scope
        owners = [*resource.ancestors, resource][: len(scope)] if resource else []
        lasting = (
            not stateless and resource and resource.singleton and not resource.of_kind("delete")
        )
        plan = {
            "tool": route.name,
            "kind": route.kind,
            "table": resource.table if resource else "",
            "noun": resource.noun if resource else "",
            "scope": scope,
            "id": route.id,
            "id_path": resource and resource.id_path,
            "parents": [(n, r.table, r.noun) for n, r in enumerate(owners, 1) if _is_checked(r)],
            "lookup": route.lookup,
            "dry_run": matching.dry_run(route),
            "unwritten": self._blank(route) if lasting else None,
            "children": [child.table for child in self.children(resource)],
            "pinned": operation.pinned,
            "unused": matching.free_arguments(route),
            "reply": self._replies.form(route),
            "errors": self._replies.errors(operation),
        }
        if stateless:
            return plan | self._stateless(route)
        if route.kind == "transition":
            return plan | self._transition(route)
        if route.kind in ("list", "clear"):
            return plan | self._listing(route)
        return plan | self._writing(route) if route.kind not in ("read", "delete") else plan

    def _stateless(self, route: Route) -> Json:
        operation = route.operation
        samples = self._replies.samples(operation)
        arguments = {squash(name): name for name in operation.tool.parameters["properties"]}
        if route.resource and route.resource.id_path and route.id:
            shown = self.spec.replies.main(success(self.spec, operation)[1].schema).get("$name")
            if shown and shown == route.resource.schema_name:
                arguments[squash(route.resource.id_path[0])] = route.id
        names = samples[0] if all(isinstance(sample, dict) for sample in samples) else {}
        return {
            "samples": samples,
            "echoes": {
                name: arguments[squash(name)] for name in names if squash(name) in arguments
            },
            "logged": operation.tool.effect != "read",
            "unused": [],
        }

    def _listing(self, route: Route) -> Json:
        assert route.resource
        selectors = matching.selectors(self.spec, route)
        rules = matching.filters(self.spec, route)
        lists = route.kind == "list"
        paging = matching.paging(self.spec, route) if lists else {}
        sorting = matching.sorting(self.spec, route) if lists else None
        used = {*(rule.argument for rule in rules), *paging.values(), *(sorting or ())}
        limit = selectors[paging["limit"]].main.get("default") if "limit" in paging else None
        if type(limit) is not int or limit < 1:
            limit = _DEFAULT_LIMIT if paging else _NO_LIMIT
        page = selectors[paging["page"]].main if "page" in paging else {}
        fields = {squash(f.words): f.path for f in self.layouts[route.resource].fields}
        item = self.spec.replies.kind(route.content.record) if route.content else None
        return {
            "filters": [asdict(rule) for rule in rules],
            "paging": paging,
            "default_limit": limit,
            "first_page": 0 if page.get("default", page.get("minimum")) == 0 else 1,
            "sort": sorting and {"argument": sorting[0], "direction": sorting[1], "fields": fields},
            "ids_only": item not in ("object", None),
            "unused": [name for name in selectors if name not in used]
            + matching.field_headers(route),
        }

    def _writing(self, route: Route) -> Json:
        resource = route.resource
        assert resource
        at, _ = body_of(self.spec, route)
        fields = matching.writes(self.spec, route)
        read_only = matching.body_properties(self.spec, route).keys() - fields.keys()
        parameters = [] if at else [p.name for p in route.operation.parameters]
        layout = self.layouts[resource]
        makes = route.kind != "update" or not resource.of_kind("create", "create_many")
        upsert = route.kind == "update" and makes and route.operation.method != "PATCH"
        rng = Random(resource.table)
        return {
            "body": at,
            "fields": fields,
            "skipped": sorted(read_only) + [name for name in parameters if name not in fields],
            "unused": [name for name in matching.free_arguments(route) if name not in fields],
            "json_patch": self.is_json_patch(route),
            "replaces": self.replaces(route),
            "upsert": upsert and all(route.scope[-1:]) and _may_create(self.spec, route),
            "singleton": resource.singleton,
            "blank": self._blank(route),
            "stamps": [
                (f.path, resource.ancestors.index(f.link.target))
                for f in layout.fields
                if f.link and f.link.target in resource.ancestors and not f.link.label
                if f.path not in fields.values() and f.source.kind != "array"
            ],
            "fresh_ids": [layout.make_id(rng) for _ in range(_FRESH_IDS if makes else 0)],
        }

    def _blank(self, route: Route) -> Json:
        """What the server adds to a new record: defaults, and the fields that it must show."""
        assert route.resource
        record: Json = {}
        for name, item in route.resource.properties.items():
            default = item.main.get("default")
            if (name,) == route.resource.id_path:
                continue
            if item.main.get("format") == "date-time" and words(name)[:1] in (
                ("created",),
                ("updated",),
            ):
                record[name] = _NOW
            elif default is not None and checker(item)(default):
                record[name] = default
            elif item.required and item.shapes is self.spec.replies:
                record[name] = self._replies.blank(item.schema, name)
        id_path = route.resource.id_path
        if id_path and id_path[1:] and id_path[0] in record:
            record = placed(record, id_path, None)
        return record

    def _transition(self, route: Route) -> Json:
        operation, resource, rule = route.operation, route.resource, route.operation.transition
        assert rule

        def fail(problem: str) -> ToolgymError:
            return ToolgymError(f"{self.spec.label}: the transition of {route.name}: {problem}")

        if resource is None or not resource.routes:
            raise fail("its path or arguments must name one record of a simulated resource.")
        fields = {".".join(field.path): field for field in self.layouts[resource].fields}
        for name in (*rule.set, *rule.when):
            if name not in fields:
                raise fail(f"a {resource.noun} has no field {name!r}.{suggest(name, fields)}")
        arguments = operation.tool.parameters["properties"]
        sets = []
        for name, value in rule.set.items():
            slot = PLACEHOLDER.fullmatch(value) if isinstance(value, str) else None
            if slot and slot[1] not in (*arguments, *operation.pinned):
                raise fail(f"there is no argument {slot[1]!r}.{suggest(slot[1], arguments)}")
            if not slot and not checker(fields[name].source)(value):
                raise fail(f"{value!r} is not a valid {name}.")
            sets.append((fields[name].path, None if slot else value, slot and slot[1]))
        when = [(fields[n].path, v if isinstance(v, list) else [v]) for n, v in rule.when.items()]
        for name, (_, allowed) in zip(rule.when, when, strict=True):
            for value in (value for value in allowed if not checker(fields[name].source)(value)):
                raise fail(f"{value!r} is not a valid {name}.")
        used = [argument for _, _, argument in sets]
        unused = [name for name in matching.free_arguments(route) if name not in used]
        return {"set": sets, "when": when, "unused": unused}


def _is_checked(resource: Resource) -> bool:
    """A parent must exist only if the agent has some way to learn which ones do."""
    return bool(resource.of_kind("read", "list", "create"))


def _may_create(spec: Spec, route: Route) -> bool:
    """A PUT makes what is missing, unless the spec says that it answers 404 and never 201."""
    responses = spec.responses(route.operation)
    return "201" in responses or "404" not in responses

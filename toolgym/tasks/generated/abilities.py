"""What can be asked of one resource: the fields that its operations show, filter and write."""

from collections.abc import Collection
from dataclasses import dataclass

from toolgym.runtime.simulator import model
from toolgym.tools.schema.sampling import Maker, choices, with_body
from toolgym.tools.schema.shapes import kind
from toolgym.tools.words import words
from toolgym.world import matching
from toolgym.world.api import Api
from toolgym.world.envelopes import Path
from toolgym.world.inference.paths import is_callers
from toolgym.world.lists import ListArguments
from toolgym.world.resources import Property, Resource, Route, body_of
from toolgym.world.round_trip import shows
from toolgym.world.seeding.believable import has_believable_values, names_another
from toolgym.world.seeding.fields import Field

_SECRETS = {"password", "secret", "token", "hash", "signature", "credential", "credentials"}
# Fields that the server keeps, which nobody would ask to have changed.
_KEPT = {"created", "updated", "modified", "create", "creation", "update", "version", "generation"}
_KEPT |= {"id", "sid", "uid", "uuid", "count", "counts", "total", "last", "next"}
# Text that a person would point a record out by.
_NAMING = {"name", "title", "email", "subject", "description", "label", "phone", "summary"}
_NAMING |= {"username", "domain", "comment", "body", "text", "slug"}
_PROSE = {"description", "summary", "comment", "body", "text"}
_MAX_WORDS = 4


@dataclass(frozen=True, eq=False)
class View:
    """A route that shows records. `filters` are the arguments that select by a field's value."""

    route: Route
    fields: list[Field]
    filters: dict[Field, Path]
    forced: list[Field]
    """Fields that the route filters by even when not asked to, or must be asked to."""
    arguments: ListArguments


@dataclass(frozen=True, eq=False)
class Setter:
    """A way to write one field. `argument` is its path in the body, or None in a JSON Patch.

    `copied` are the body's other names that must be sent back as they are, and so be read first.
    """

    route: Route
    field: Field
    argument: Path | None
    make: Maker
    copied: dict[str, Path]

    words: str
    """What the task calls the field: its exact name, where the schema does not list it."""
    known: tuple[tuple[str, Path], ...] = ()
    """The names that must be sent too, but need no read: the id, and constants."""


class Abilities:
    def __init__(self, api: Api, resource: Resource, handled: Collection[str]) -> None:
        self.api, self.resource = api, resource
        self.layout = layout = api.layouts[resource]
        names = [field.words for field in layout.fields]
        self.fields = [
            field
            for field in layout.fields
            if (field.kind != "other" or (field.link and not field.link.is_list))
            and names.count(field.words) == 1
            and (len(words(field.words)) <= _MAX_WORDS or field is layout.id)
            and _SECRETS.isdisjoint(words(field.words))
        ]
        # Worth asking about: not the id or scope, which the question holds, nor a coin toss.
        self.flags = [field for field in self.fields if field.source.kind == "boolean"]
        self.facts = [
            field
            for field in self.fields
            if field is not layout.id and field not in self.flags
            if not (
                field.link and (field.link.is_embedded or field.link.target in resource.ancestors)
            )
        ]
        naming = [f for f in self.facts if f.kind == "text" and not f.link and _names(f)]
        naming = [field for field in naming if field is layout.label or not names_another(field)]
        if matching.has_natural_key(resource):  # People know it by that, and not by a description.
            naming = [field for field in naming if _PROSE.isdisjoint(words(field.words))]
        self.naming = [layout.label] if layout.label in naming and layout.label else naming
        self.settable = [
            field
            for field in self.facts + self.flags
            if field.link or _KEPT.isdisjoint(words(field.words.removesuffix("last name")))
            if (has_believable_values(field) or field is layout.label)
            and not _names_a_child(api, resource, field)
            if field.path not in [stamp.path for stamp in api.rules[resource].stamps]
        ]
        # A handler's behaviour is not known here, and a path that skips an ancestor is ambiguous.
        routes = [r for r in resource.routes if r.name not in handled and r.is_plain]
        routes = [route for route in routes if route.operation.method != "HEAD"]
        self.read = next((self._view(r) for r in routes if r.kind == "read" and r.content), None)
        lists = [r for r in routes if r.kind == "list" and r.content and all(r.scope[-1:])]
        lists = [route for route in lists if not is_callers(route.operation.path)]
        self.lists = [view for view in map(self._view, lists) if self._is_whole(view)]
        creates = [
            r
            for r in routes
            if r.kind == "create" and not r.operation.raw.node.value.get("deprecated")
        ]
        self.create = min(creates, key=lambda route: route.id is None, default=None)
        # A pinned record is the scope of everything else, and no task should remove that.
        deletes = (r for r in routes if r.kind == "delete" and resource.pinned_id is None)
        self.delete = next(deletes, None)
        self.transitions = [route for route in routes if route.kind == "transition"]
        self.routes = routes
        self.setters = self.setters_of([field for field in self.settable if not field.link])

    def setters_of(self, fields: list[Field]) -> list[Setter]:
        updates = (route for route in self.routes if route.kind == "update")
        return [setter for route in updates for setter in self._setters(route, fields)]

    def _view(self, route: Route) -> View:
        assert route.content
        record = Property(route.content.record, self.api.spec.replies, True)
        shown = [field for field in self.fields if shows(record, field.path)]
        arguments = ListArguments(self.api.spec, route, self.resource)
        if route.kind != "list":
            return View(route, shown, {}, [], arguments)
        by_path = {field.path: field for field in self.fields}
        rules = [
            (by_path[rule.paths[0]], rule)
            for rule in arguments.filters
            if rule.test == "equals" and rule.paths[0] in by_path
        ]
        required = route.operation.tool.parameters.get("required", ())
        forced = [
            f for f, rule in rules if rule.default is not None or rule.argument[0] in required
        ]
        filters = {field: rule.argument for field, rule in rules}
        return View(route, shown, filters, forced, arguments)

    def _is_whole(self, view: View) -> bool:
        """Whether a list can be had with no other selection than by one field that we know."""
        route = view.route
        schema = route.operation.tool.parameters
        needed = set(schema.get("required", ())) & matching.selectors(self.api.spec, route).keys()
        paging = view.arguments.roles.values()
        narrowed = needed - {path[0] for path in (*view.filters.values(), *paging)}
        # `findByTags` without its tags would list everything, but no one would expect it to.
        by_name = "by" in words(route.operation.path.rpartition("/")[2]) and not view.filters
        return not narrowed and not by_name and len(view.forced) <= 1

    def _setters(self, route: Route, fields: list[Field]) -> list[Setter]:
        api, spec = self.api, self.api.spec
        fields = [
            field
            for field in fields
            if not field.source.main.get("readOnly")
            and not self.resource.properties[field.path[0]].main.get("readOnly")
            and not (field.path[1:] and field.path[0] == "status")
        ]
        if matching.is_json_patch(spec, route):
            if "replace" not in str(route.operation.tool.parameters):
                return []  # Nothing that the agent sees would tell it the word for the edit.
            return [
                Setter(route, field, None, field.make, {}, ".".join(field.path)) for field in fields
            ]
        at, body = body_of(spec, route)
        if at and spec.requests.kind(body) == "object" and not spec.requests.properties(body):
            return [Setter(route, f, f.path, f.make, {}, ".".join(f.path)) for f in fields]

        schema = with_body(route.operation.tool.parameters)
        tool = Property(schema, spec.requests, True)
        holder = (tool.children().get(at[0]) if at else tool) or Property({}, spec.requests, False)
        arguments = holder.children()
        written = {n: p for n, p in matching.writes(spec, route).items() if n in arguments}
        wiped = matching.replaced_fields(spec, route)
        setters = []
        for name, path in written.items():
            for field in (field for field in fields if field.path[: len(path)] == path):
                rest = field.path[len(path) :]
                argument = arguments[name].children().get(rest[0]) if rest else arguments[name]
                if argument is None or not _alike(argument, field):
                    continue
                copied = {
                    other: to
                    for other, to in written.items()
                    if (to in wiped or arguments[other].required) and (rest or other != name)
                    if at or other != route.id
                }
                known = {
                    n: to
                    for n, to in copied.items()
                    if to == self.resource.id_path or _is_fixed(arguments[n])
                }
                copied = {other: to for other, to in copied.items() if other not in known}
                make = field.make
                if {"enum", "pattern", "format", "minimum", "maximum"} & argument.main.keys():
                    make = api.layouts.field(self.resource, field.path, argument).make
                if self.read or not copied:
                    argument_path = name, *rest
                    setters.append(
                        Setter(
                            route,
                            field,
                            argument_path,
                            make,
                            copied,
                            field.spoken,
                            (*known.items(),),
                        )
                    )
        return setters


def _names_a_child(api: Api, resource: Resource, field: Field) -> bool:
    """As `default_branch` does. A drawn value would name one that does not exist."""
    rules = (rule for child in api.rules.children(resource) for rule in api.rules[child].initial)
    return any(model.Field(field.path) in dict(rule.fields).values() for rule in rules)


def _is_fixed(argument: Property) -> bool:
    return len(argument.main.get("enum", ())) == 1


def _names(field: Field) -> bool:
    return not _NAMING.isdisjoint(words(field.words)[-1:])


def _alike(argument: Property, field: Field) -> bool:
    """Whether a value sent in this argument reads back from the field as itself."""
    sent, held = argument.main, field.source.main
    if field.link:
        return kind(sent) in ("string", "integer") and not sent.get("readOnly")
    if sent.get("readOnly") or kind(sent) != kind(held):
        return False
    return "enum" not in held or all(value in held["enum"] for value in choices(sent))

"""Checks and compiles the rules of one operation: preconditions, a transition, a list's order."""

from collections.abc import Iterator

from toolgym.errors import suggest
from toolgym.runtime.simulator import model
from toolgym.runtime.simulator.model import Constant, Expression, Operation, Precondition
from toolgym.tools.openapi.reading import PLACEHOLDER
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.lists import ListArguments
from toolgym.world.resources import Property, Resource, Route
from toolgym.world.rules.naming import field_path, valid_argument, valid_value
from toolgym.world.rules.rulebook import Rulebook

_OF_LISTS = ("filters", "defaults", "order", "page_size")
_BY_AGE = {"oldest": False, "newest": True}


def check(book: Rulebook, route: Route) -> None:
    """Raises for a rule that names no argument, or that this kind of operation cannot have."""
    spec, rules, blame = book.spec, route.operation.rules, route.operation.blame
    resource, member = route.resource, route.membership
    for key in ("requires", "transition"):
        if getattr(rules, key) and (resource is None or not resource.routes):
            raise blame(
                (key,), "its path or arguments must name one record of a simulated resource."
            )
    listed = member.target if member and member.mode == "list" else None
    listed = resource if route.kind == "list" else listed
    for key in (key for key in _OF_LISTS if getattr(rules, key) and listed is None):
        raise blame((key,), f"only a list can have this, and {route.name} is not simulated as one.")
    if rules.writes and route.kind not in ("create", "create_many", "update"):
        raise blame(("writes",), f"{route.name} is not simulated as a create or an update.")
    for index, name in enumerate(rules.replaces):
        if resource is None or route.kind != "update":
            raise blame(("replaces",), f"{route.name} is not simulated as an update.")
        field_path(spec, resource, name, blame, ("replaces", index))
    arguments = [*route.operation.tool.parameters["properties"]]
    in_body = (
        [*matching.body_properties(spec, route), *arguments] if route.operation.body else arguments
    )
    selectors = (
        [".".join(p) for p in ListArguments(spec, route, listed).arguments] if listed else []
    )
    names = {"required": arguments, "examples": in_body, "writes": in_body}
    for key, known in (names | {"filters": selectors, "defaults": selectors}).items():
        for index, name in enumerate(entries := getattr(rules, key)):
            if name not in known:
                at = key, name if isinstance(entries, dict) else index
                raise blame(at, f"there is no argument {name!r}.{suggest(name, known)}")
    _check_values(book, route, listed)
    for name, field in rules.filters.items():
        if field and listed:
            field_path(spec, listed, field, blame, ("filters", name))
    for name, field in rules.writes.items():
        if field and resource and not resource.has(tuple(field.split("."))):
            hint = suggest(field, resource.properties)
            raise blame(("writes", name), f"a {resource.noun} has no field {field!r}.{hint}")


def _check_values(book: Rulebook, route: Route, listed: Resource | None) -> None:
    spec, rules, blame = book.spec, route.operation.rules, route.operation.blame
    schemas = route.operation.tool.parameters["properties"]
    sources = {name: Property(schema, spec.requests) for name, schema in schemas.items()}
    sources |= matching.body_properties(spec, route) if route.operation.body else {}
    for name, value in rules.examples.items():
        valid_argument(name, sources[name], value, blame, ("examples", name))
    for path, source in ListArguments(spec, route, listed).arguments.items() if listed else ():
        if (value := rules.defaults.get(name := ".".join(path))) is not None:
            valid_argument(name, source, value, blame, ("defaults", name))


def preconditions(book: Rulebook, route: Route) -> Iterator[Precondition]:
    resource, blame = route.resource, route.operation.blame
    if resource is None:
        return
    for index, rule in enumerate(route.operation.rules.requires):
        test = book.formula(resource, rule.that, blame, ("requires", index), _arguments(route))
        yield Precondition(test, rule.message or f"This call requires: {rule.that}", rule.status)
    if route.flag:
        yield Precondition(
            model.Field(route.flag), f"The {resource.noun} is not {route.flag[-1]}.", 404
        )
    for name, value in route.transition.when.items() if route.transition else ():
        at = "transition", "when", name
        path = field_path(book.spec, resource, name, blame, at)
        options = value if isinstance(value, list) else [value]
        allowed = [valid_value(resource, path, option, blame, at) for option in options]
        message = f"The {resource.noun}'s {name} is {{held}}, and must be in {allowed!r}."
        yield Precondition(Operation("in", (model.Field(path), Constant(allowed))), message)


def assignments(book: Rulebook, route: Route) -> model.Assignments:
    resource, rule, blame = route.resource, route.transition, route.operation.blame
    assert resource and rule
    arguments, fields = _arguments(route), dict[Path, Expression]()
    for name, value in rule.set.items():
        path = field_path(book.spec, resource, name, blame, at := ("transition", "set", name))
        slot = PLACEHOLDER.fullmatch(value) if isinstance(value, str) else None
        if slot and slot[1] not in arguments:
            raise blame(at, f"there is no argument {slot[1]!r}.{suggest(slot[1], arguments)}")
        if slot:
            fields[path] = model.Argument((slot[1],))
        else:
            fields[path] = Constant(valid_value(resource, path, value, blame, at))
    for name, formula in rule.compute.items():
        path = field_path(book.spec, resource, name, blame, at := ("transition", "compute", name))
        fields[path] = book.formula(resource, formula, blame, at, arguments)
    return tuple(fields.items())


def order(book: Rulebook, route: Route, resource: Resource) -> tuple[Path | None, bool]:
    """The field that sorts a plain list, or None for age, and whether it runs backwards."""
    name = route.operation.rules.order or "oldest"
    if name in _BY_AGE:
        return None, _BY_AGE[name]
    path = field_path(book.spec, resource, name.lstrip("-"), route.operation.blame, ("order",))
    return path, name.startswith("-")


def _arguments(route: Route) -> list[str]:
    return [*route.operation.tool.parameters["properties"], *route.operation.pinned]

"""Checks the names that declared rules use, so that a mistake names its place and its fix."""

from toolgym._io.config import Blame
from toolgym._io.documents import Location
from toolgym.errors import suggest
from toolgym.tools.openapi.spec import Spec
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.resources import Property, Resource
from toolgym.world.seeding.ids import checker


def table_blame(spec: Spec, resource: Resource) -> Blame:
    return lambda location, problem: spec.blame(("tables", resource.table, *location), problem)


def field_names(spec: Spec, resource: Resource) -> list[str]:
    """Those that replies show, and those that only a request writes."""
    names = [*resource.properties]
    names += [
        f"{n}.{inner}" for n, item in resource.properties.items() for inner in item.children()
    ]
    for route in resource.of_kind("create", "create_many", "update"):
        names += [".".join(path) for path in matching.writes(spec, route).values()]
    return list(dict.fromkeys(names))


def field_path(spec: Spec, resource: Resource, name: str, blame: Blame, at: Location) -> Path:
    path = (name,) if name in resource.properties else tuple(name.split("."))
    if not resource.has(path) and name not in (names := field_names(spec, resource)):
        raise blame(at, f"a {resource.noun} has no field {name!r}.{suggest(name, names)}")
    return path


def is_valid(resource: Resource, path: Path, value: Json) -> bool:
    return value is None or not resource.has(path) or checker(resource.property_at(path))(value)


def valid_argument(name: str, source: Property, value: Json, blame: Blame, at: Location) -> None:
    if not (checker(source)(value) or checker(source.item())(value)):
        raise blame(at, f"{value!r:.80} is not a valid {name}.{hint_for(source, value)}")


def hint_for(source: Property, value: Json) -> str:
    options = [str(option) for option in source.item().main.get("enum", ())]
    if options:
        return suggest(str(value), options) or f" Give one of {', '.join(options):.200}."
    return f" Give a value of the type {source.kind} that the spec allows."


def valid_value(resource: Resource, path: Path, value: Json, blame: Blame, at: Location) -> Json:
    if not is_valid(resource, path, value):
        hint = hint_for(resource.property_at(path), value)
        raise blame(at, f"{value!r:.80} is not a valid {'.'.join(path)}.{hint}")
    return value

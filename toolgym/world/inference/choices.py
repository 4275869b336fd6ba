"""Finds the values that a field takes from the filters and bodies that list them."""

import re

from toolgym.tools.openapi.spec import Spec
from toolgym.tools.schema.sampling import choices
from toolgym.tools.words import squash, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.resources import Resource

_STATE_WORDS = ("state", "status", "phase")
_NO_VALUE = re.compile(r"all|any|\*|(.*_)?unspecified", re.IGNORECASE)


def find_choices(spec: Spec, resource: Resource) -> None:
    for route in resource.routes:
        if route.kind == "list":
            arguments = matching.selectors(spec, route)
        elif route.kind in ("create", "update"):
            arguments = matching.body_properties(spec, route)
        else:
            continue
        for name, argument in arguments.items():
            options = real_values(argument.item().main.get("enum", []))
            path = options[1:] and matching.field_named(resource, name)
            if path and all(isinstance(option, str) for option in options):
                field = resource.property_at(path)
                if field.kind == "string" and not {"enum", "pattern", "format"} & field.main.keys():
                    resource.choices.setdefault(path, options)
    for name, field in resource.properties.items():
        options = choices(field.main) if "enum" in field.main else []
        if stated := [option for option in options if not is_unspecified(option)]:
            resource.choices |= {(name,): stated} if stated != options else {}


def real_values(options: list[Json]) -> list[Json]:
    """Less those that stand for no choice, such as `all`."""
    return [v for v in options if v not in (None, "") and not _NO_VALUE.fullmatch(str(v))]


def is_unspecified(value: Json) -> bool:
    """Protocol buffers begin each enum with a value that means "not set"."""
    return isinstance(value, str) and value.upper().endswith("UNSPECIFIED")


def options_of(resource: Resource, path: Path) -> list[Json]:
    return resource.choices.get(path) or choices(resource.property_at(path).main)


def state_field(resource: Resource) -> Path | None:
    """The field that says where a record is in its life."""
    paths: list[Path] = [(name,) for name in resource.properties]
    wrapper = resource.properties.get("attributes")
    paths += [("attributes", name) for name in (wrapper.children() if wrapper else ())]
    paths = [path for path in paths if "".join(words(path[-1])[-1:]) in _STATE_WORDS]
    paths.sort(key=lambda path: len(words(path[-1])))
    is_choice = (path for path in paths if resource.property_at(path).kind == "string")
    return next((path for path in is_choice if options_of(resource, path)[1:]), None)


def states_of(resource: Resource) -> dict[str, Json]:
    """The state field's values by their plain words: `JOB_STATE_PAUSED` is `paused`."""
    if (path := state_field(resource)) is None:
        return {}
    prefixes, states = {*_STATE_WORDS, *words(resource.noun), *words(path[-1])}, {}
    for option in options_of(resource, path):
        parts = words(str(option))
        start = max((n + 1 for n, word in enumerate(parts[:-1]) if word in prefixes), default=0)
        states["".join(parts[start:])] = option
    return states


def state_flags(spec: Spec, resource: Resource) -> dict[str, Json]:
    """The flags that only say whether a record is in one state, each with that state."""
    states = states_of(resource)
    written = {path[0] for path in matching.written_fields(spec, resource)}
    return {
        name: states[word]
        for name, item in resource.properties.items()
        if item.kind == "boolean" and name not in written
        if (word := squash(name).removeprefix("is")) in states
    }

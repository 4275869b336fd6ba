"""The values that a server sets by itself: a first state, flags, times and further ids.

A new record's state is its default, or else the first of its values that is like `open` or `draft`.
Flags start false (`active` and `enabled` true), counters at 0 and lists empty, unless they have
defaults.
"""

from collections.abc import Callable, Collection, Iterator

from toolgym.runtime.records import placed
from toolgym.runtime.simulator.model import Constant, Field, Operation, Stamp
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.words import squash, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.inference.choices import (
    is_unspecified,
    options_of,
    state_field,
    state_flags,
    states_of,
)
from toolgym.world.resources import Property, Resource
from toolgym.world.seeding.ids import checker

_FIRST_STATES = {"draft", "new", "created", "pending", "open", "opened", "queued", "todo"}
_FIRST_STATES |= {"active", "placed", "scheduled", "available", "submitted", "provisioning"}
_CREATED = {"created", "creation", "create", "inserted"}
_UPDATED = {"updated", "update", "modified", "changed", "edited"}
_TIME_WORDS = {"at", "on", "time", "timestamp", "date", "datetime", "utc", "last"}
_HOLDERS = ("metadata", "meta", "attributes", "data")
_OTHER_IDS = ("id", "uuid", "uid", "guid", "sid", "sha")
COUNT_WORDS = {"count", "counter", "total", "num", "number", "of", "n"}


def blank(
    spec: Spec, resource: Resource, derived: Collection[Path], fill: Callable[[Json, str], Json]
) -> Json:
    """What the server adds to a new record. `fill` gives a value for a field that it must show."""
    record: Json = {}
    for name, item in resource.properties.items():
        default = item.main.get("default")
        if (name,) == resource.id_path or (name,) in derived:
            continue
        if default is not None and not is_unspecified(default) and checker(item)(default):
            record[name] = default
        elif item.shapes is not spec.replies or item.main.get("writeOnly"):
            continue
        elif _is_counter(name, item):
            record[name] = 0
        elif item.required:
            record[name] = fill(item.schema, name)
        elif item.kind == "boolean" and "enum" not in item.main:
            record[name] = squash(name).removeprefix("is") in ("active", "enabled")
        elif item.kind == "array" and "minItems" not in item.main:
            record[name] = []
    if (path := state_field(resource)) and path not in derived:
        record = placed(record, path, first_state(resource, path))
    if resource.id_path and resource.id_path[1:] and resource.id_path[0] in record:
        record = placed(record, resource.id_path, None)
    return record


def first_state(resource: Resource, path: Path) -> Json:
    options, default = options_of(resource, path), resource.property_at(path).main.get("default")
    if default in options:
        return default
    early = (o for o in options if "".join(words(str(o))[-1:]) in _FIRST_STATES)
    return next(early, options[0])


def _is_counter(name: str, item: Property) -> bool:
    is_count = bool({"count", "counter"} & set(words(name)))
    return is_count and item.kind == "integer" and item.main.get("minimum", 0) <= 0


def stamps(spec: Spec, resource: Resource) -> Iterator[Stamp]:
    state, states = state_field(resource), states_of(resource)
    following = state_flags(spec, resource)
    flags = {
        squash(name).removeprefix("is"): name
        for name, item in resource.properties.items()
        if item.kind == "boolean"
    }
    for path, item in _fields(resource):
        event = "".join(word for word in words(path[-1]) if word not in _TIME_WORDS)
        if not is_time(path[-1], item):
            continue
        is_unix = item.kind != "string"
        if event in _CREATED or event in _UPDATED:
            yield Stamp(path, "create" if event in _CREATED else "write", is_unix)
        elif event in flags and flags[event] not in following and not item.required:
            yield Stamp(path, Field((flags[event],)), is_unix)
        elif state and event in states and not item.required:
            yield Stamp(path, Operation("==", (Field(state), Constant(states[event]))), is_unix)


def is_time(name: str, item: Property) -> bool:
    if item.kind == "string" and "format" in item.main:
        return bool(item.main["format"] == "date-time")
    last = "".join(words(name)[-1:])
    is_named = last in ("at", "timestamp", "created", "updated", "modified")
    return is_named and item.kind in ("string", "integer") and "pattern" not in item.main


def other_ids(spec: Spec, resource: Resource) -> list[Path]:
    """Such as the `id` of a record that paths call by its name."""
    written = matching.written_fields(spec, resource)
    lookups = {route.lookup for route in resource.routes}
    return [
        path
        for path, item in _fields(resource)
        if (path[-1] in _OTHER_IDS or path in lookups)
        and path != resource.id_path
        and path not in written
        if item.kind in ("string", "integer") and "enum" not in item.main
    ]


def _fields(resource: Resource) -> Iterator[tuple[Path, Property]]:
    for name, item in resource.properties.items():
        yield (name,), item
        if name in _HOLDERS:
            yield from (((name, inner), child) for inner, child in item.children().items())

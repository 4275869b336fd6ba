"""Matches an operation's arguments to a record's fields: which it names, and which it writes."""

import re

from toolgym.tools.openapi.spec import Spec
from toolgym.tools.words import squash, stem, words
from toolgym.world.envelopes import Path, is_open
from toolgym.world.resources import Property, Resource, Route, body_of

LABELS = ["name", "title", "displayname", "friendlyname", "username", "label", "subject"]
LABELS += ["login", "nickname", "fullname", "email", "slug", "key", "filename"]
_PROTOCOL = {"apiversion", "v", "pretty", "prettyprint"}  # They select nothing.
_DRY_RUNS = {"dryrun", "validateonly"}
_OPAQUE_KEYS = ("id", "sid", "uuid", "uid", "guid", "sha", "digest", "number", "index", "iid")
_MASKS = {"updatemask", "fieldmask"}


def field_named(resource: Resource, name: str) -> Path | None:
    """The field that an argument of this name stands for, in any naming style."""
    if name in resource.properties:
        return (name,)
    key, noun = squash(name), stem(resource.noun)
    top = {squash(field): (field,) for field in resource.properties}
    for option in (key, key.removeprefix(noun), noun + key):
        if option in top:
            return top[option]
    wrappers = noun, "metadata", "attributes", "properties"
    for holder, item in resource.properties.items():
        for child in item.children():
            is_wrapped = squash(child) == key and squash(holder) in wrappers
            if is_wrapped or squash(holder) + squash(child) == key:
                return holder, child
    return None


def has_natural_key(resource: Resource) -> bool:
    """Whether a record is known by a name that its maker chose."""
    path = resource.id_path
    if path is None or resource.singleton or resource.collection or not resource.id_argument:
        return False
    is_opaque = "".join(words(path[-1])[-1:]) in _OPAQUE_KEYS
    return resource.property_at(path).kind == "string" and not is_opaque


def key_argument(spec: Spec, route: Route) -> str | None:
    """The name in a create's body that gives the key, as `new_branch_name` gives `name`."""
    resource = route.resource
    if resource is None or route.id or not (has_natural_key(resource) or resource.keyed_by):
        return None
    arguments = body_properties(spec, route)
    if any(field_named(resource, name) == resource.id_path for name in arguments):
        return None
    if resource.keyed_by:
        return next((n for n in arguments if squash(n) == squash(resource.id_word)), None)
    endings = "name", "login", "slug", squash(resource.id_word)
    names = [n for n, item in arguments.items() if item.required and squash(n).endswith(endings)]
    about_it = [name for name in names if stem(resource.noun) in squash(name)]
    return next(iter(about_it or [n for n in names if len(words(n)) == 1]), None)


def field_mask(route: Route) -> str | None:
    return next((p.name for p in route.operation.parameters if squash(p.wire) in _MASKS), None)


def free_arguments(route: Route) -> list[str]:
    """The query parameters that do not say which record is meant."""
    taken = (*route.scope, route.id, *route.bound.values())
    places = ("query", "querystring")
    return [
        p.name
        for p in route.operation.parameters
        if p.location in places and p.name not in taken and squash(p.wire) not in _PROTOCOL
    ]


def field_headers(route: Route) -> list[str]:
    """Headers such as `X-Owner-Id`. They may well select records, and are not simulated."""
    headers = [p for p in route.operation.parameters if p.location in ("header", "cookie")]
    resource = route.resource
    return [
        p.name for p in headers if resource and field_named(resource, re.sub("(?i)^x-", "", p.wire))
    ]


def dry_run(route: Route) -> str | None:
    return next((p.name for p in route.operation.parameters if squash(p.wire) in _DRY_RUNS), None)


def body_properties(spec: Spec, route: Route) -> dict[str, Property]:
    properties: dict[str, Property] = {}
    for variant in spec.requests.variants(body_of(spec, route)[1]):
        required = variant.get("required", ())
        for name, schema in variant.get("properties", {}).items():
            properties.setdefault(name, Property(schema, spec.requests, name in required))
    return properties


def writes(spec: Spec, route: Route) -> dict[str, Path]:
    """The field that each name in the body lands in. With no body, query parameters write."""
    resource = route.resource
    assert resource
    fields = {
        name: field_named(resource, name) or _embedded_field(resource, name) or (name,)
        for name, item in body_properties(spec, route).items()
        if not item.main.get("readOnly")
    }
    if is_open(spec.requests.main(body_of(spec, route)[1])):
        fields = {
            n: (n,) for n, item in resource.properties.items() if item.shapes is spec.requests
        } | fields
    key = key_argument(spec, route) if route.kind == "create" else None
    if key and resource.id_path and key not in resource.properties:
        fields[key] = resource.id_path
    if not body_of(spec, route)[0]:
        wires = {p.name: p.wire for p in route.operation.parameters}
        for name in free_arguments(route):
            path = field_named(resource, wires[name])
            if route.kind == "create" and squash(wires[name]) == f"{stem(resource.noun)}id":
                path = resource.id_path
            if path and (path not in fields.values() or path == resource.id_path):
                fields[name] = path
    for name, field in route.operation.rules.writes.items():
        if field is None:
            fields.pop(name, None)
        else:
            fields[name] = tuple(field.split("."))
    return fields


def written_fields(spec: Spec, resource: Resource) -> set[Path]:
    """Those that some create or update writes."""
    routes = resource.of_kind("create", "create_many", "update")
    return {path for route in routes for path in writes(spec, route).values()}


def replaced_fields(spec: Spec, route: Route) -> list[Path]:
    """The fields that an update wipes if they are left out. The empty path stands for all.

    A PUT replaces only when its body is the record itself. A narrower body is a partial update.
    """
    resource = route.resource
    if stated := route.operation.rules.replaces:
        return [tuple(name.split(".")) for name in stated]
    if resource is None or route.operation.method != "PUT" or resource.subset_of:
        return []
    has_patch = any(other.operation.method == "PATCH" for other in resource.routes)
    if has_patch and is_open(spec.requests.main(body_of(spec, route)[1])):
        return [()]
    written = set(writes(spec, route).values())
    writable = [(n,) for n, item in resource.properties.items() if not item.main.get("readOnly")]
    shared = [path for path in writable if path in written]
    if len(shared) < 0.9 * len(writable) or not resource.of_kind("read"):
        return []
    kept = [(n,) for n, item in resource.properties.items() if item.main.get("writeOnly")]
    return [path for path in shared if path != resource.id_path and path not in kept]


def is_json_patch(spec: Spec, route: Route) -> bool:
    body = route.operation.body
    is_list = body is not None and spec.requests.kind(body.schema) == "array"
    return is_list and {"op", "path"} <= body_properties(spec, route).keys()


def _embedded_field(resource: Resource, name: str) -> Path | None:
    """`label_ids` sets the field `labels`, which shows whole records."""
    if words(name)[-1:] != ("ids",):
        return None
    noun = stem(" ".join(words(name)[:-1]))
    lists = (field for field, item in resource.properties.items() if item.kind == "array")
    return next(((field,) for field in lists if stem(field) == noun), None)


def selectors(spec: Spec, route: Route) -> dict[str, Property]:
    """The arguments of a list operation that could filter, sort or page it."""
    schemas = {p.name: p.schema for p in route.operation.parameters}
    arguments = {name: Property(schemas[name], spec.requests) for name in free_arguments(route)}
    body = route.operation.body
    if body and not body.merged:
        arguments["body"] = Property(body.schema, spec.requests)
    elif body:
        arguments |= Property(body.schema, spec.requests).children()
    return arguments

"""Matches an operation's arguments to a record's fields: what it writes, filters and pages by."""

import re
from dataclasses import dataclass

from toolgym.tools.openapi.spec import Spec
from toolgym.tools.words import squash, stem, words
from toolgym.types import Json
from toolgym.world.envelopes import Path
from toolgym.world.resources import Property, Resource, Route, body_of

LABELS = ["name", "title", "displayname", "friendlyname", "username", "label", "subject"]
LABELS += ["nickname", "fullname", "email", "slug", "key", "filename"]
_PAGING = {
    "limit": "limit perpage pagesize maxresults size count top first take max maxitems rows",
    "offset": "offset skip start startat startindex",
    "page": "page pagenumber pageindex pageno",
    "cursor": "cursor after startingafter continue pagetoken nexttoken next marker",
}
_ROLES = {name: role for role, names in _PAGING.items() for name in names.split()}
_PROTOCOL = {"apiversion", "v", "pretty", "prettyprint"}  # They select nothing.
_SEARCHES = {"q", "query", "search", "searchterm", "keyword", "keywords", "phrase", "term"}
_SORTS = {"sort", "sortby", "orderby", "ordering", "order"}
_DIRECTIONS = {"order", "direction", "sortorder", "sortdirection", "dir"}
_SUFFIXES = {"gte": "gte", "gt": "gt", "lte": "lte", "lt": "lt", "min": "gte", "max": "lte"}
_SUFFIXES |= {"after": "gt", "before": "lt", "since": "gte", "until": "lte", "from": "gte"}
_SUFFIXES |= {"contains": "search", "pattern": "search", "like": "search", "in": "equals"}
_SUFFIXES |= {"ne": "differs", "neq": "differs", "not": "differs"}
_SIGNS = {"<": "lte", ">": "gte", "!": "differs"}
_DRY_RUNS = {"dryrun", "validateonly"}
_PREFIXES = {"min": "gte", "max": "lte", "filter": "equals", "not": "differs", "exclude": "differs"}


@dataclass(frozen=True, slots=True)
class Filter:
    argument: str
    test: str
    paths: tuple[Path, ...]
    default: Json = None
    everything: tuple[str, ...] = ()
    """Values such as `all`, which the field never has, and which turn the filter off."""


def field_named(resource: Resource, name: str) -> Path | None:
    """The field that an argument of this name stands for, in any naming style."""
    if name in resource.properties:
        return (name,)
    key, noun = squash(name), stem(resource.noun)
    top = {squash(own): (own,) for own in resource.properties}
    for option in (key, key.removeprefix(noun), noun + key):
        if option in top:
            return top[option]
    holders = {own: item.children() for own, item in resource.properties.items()}
    inner = [
        (own, child)
        for own, children in holders.items()
        for child in children
        if squash(own) + squash(child) == key
        or (squash(child) == key and squash(own) in (noun, "metadata", "attributes", "properties"))
    ]
    return inner[0] if inner else None


def free_arguments(route: Route) -> list[str]:
    """The query parameters that do not say which record is meant."""
    taken = (*route.scope, route.id)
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
    found: dict[str, Property] = {}
    for variant in spec.requests.variants(body_of(spec, route)[1]):
        required = variant.get("required", ())
        for name, schema in variant.get("properties", {}).items():
            found.setdefault(name, Property(schema, spec.requests, name in required))
    return found


def writes(spec: Spec, route: Route) -> dict[str, Path]:
    """The field that each name in the body lands in. With no body, query parameters write."""
    assert route.resource
    found = {
        name: field_named(route.resource, name) or (name,)
        for name, item in body_properties(spec, route).items()
        if not item.main.get("readOnly")
    }
    if not body_of(spec, route)[0]:
        wires = {p.name: p.wire for p in route.operation.parameters}
        for name in free_arguments(route):
            path = field_named(route.resource, wires[name])
            if route.kind == "create" and squash(wires[name]) == f"{stem(route.resource.noun)}id":
                path = route.resource.id_path
            if path and (path not in found.values() or path == route.resource.id_path):
                found[name] = path
    return found


def selectors(spec: Spec, route: Route) -> dict[str, Property]:
    """The arguments of a list operation that could filter, sort or page it."""
    schemas = {p.name: p.schema for p in route.operation.parameters}
    found = {name: Property(schemas[name], spec.requests) for name in free_arguments(route)}
    body = route.operation.body
    if body and not body.merged:
        found["body"] = Property(body.schema, spec.requests)
    elif body:
        found |= Property(body.schema, spec.requests).children()
    return found


def paging(spec: Spec, route: Route) -> dict[str, str]:
    """Argument names by role: `limit`, `offset`, `page` and `cursor`."""
    resource = route.resource
    found: dict[str, str] = {}
    for name, item in selectors(spec, route).items():
        key = squash(name)
        role = _ROLES.get(key) or _ROLES.get(key.removeprefix("page"))
        schema = item.main
        if role is None or item.kind not in ("integer", "number", "string"):
            continue
        is_field = (
            resource and key not in ("limit", "offset", "page") and field_named(resource, name)
        )
        if not is_field and "date" not in schema.get("format", ""):
            found.setdefault(role, name)
    return found


def sorting(spec: Spec, route: Route) -> tuple[str, str | None] | None:
    """The argument that names a field to sort by, and the one that gives the direction."""
    names = {squash(name): name for name in selectors(spec, route)}
    keys = sorted(_SORTS & names.keys(), key=lambda key: key == "order")
    if not keys:
        return None
    direction = next((names[key] for key in sorted(_DIRECTIONS & names.keys() - {keys[0]})), None)
    return names[keys[0]], direction


def filters(spec: Spec, route: Route) -> list[Filter]:
    resource = route.resource
    assert resource
    taken = {*paging(spec, route).values(), *(sorting(spec, route) or ())}
    found = []
    for name, item in selectors(spec, route).items():
        if name in taken or item.kind == "object":
            continue
        default = item.main.get("default")
        test, path = _comparison(resource, name)
        if path:
            allowed = resource.property_at(path[:1]).main.get("enum")
            # A default such as `all` is no value of the field, and filters nothing.
            if "enum" not in item.main or (allowed and default not in allowed) or default == "all":
                default = default if allowed and default in allowed else None
            offered = item.item().main.get("enum", ())
            off = tuple(
                v for v in offered if str(v).lower() in ("all", "any") and v not in (allowed or ())
            )
            found.append(Filter(name, test, (path,), default, off))
        elif squash(name) in _SEARCHES and _is_plain_search(item):
            texts = [own for own, p in resource.properties.items() if p.kind == "string"]
            found.append(Filter(name, "search", tuple((own,) for own in texts)))
    return found


def _is_plain_search(item: Property) -> bool:
    """A parameter whose description shows operators takes a query language, not words."""
    return item.kind == "string" and not re.search(r"\w[=:~]\S", item.main.get("description", ""))


def _comparison(resource: Resource, name: str) -> tuple[str, Path | None]:
    said = words(name)
    if re.search(r"[^\w.\[\]$-]", name.rstrip("<>!")):
        return "equals", None  # An operator that we do not know.
    options = [(_SIGNS.get(name[-1:], "equals"), said)]
    if said[1:] and said[-1] in _SUFFIXES:
        options += [(_SUFFIXES[said[-1]], said[:-1]), (_SUFFIXES[said[-1]], (*said[:-1], "at"))]
    if said[1:] and said[0] in _PREFIXES:
        options.append((_PREFIXES[said[0]], said[1:]))
    for test, rest in options:
        wanted = "_".join(rest)
        path = field_named(resource, wanted) or next(
            (
                (own,)
                for own in resource.properties
                if stem(own).removesuffix("list") == stem(wanted)
            ),
            None,
        )
        if path and (path := _down_to_scalar(resource.property_at(path), path)):
            return test, path
    return "equals", None


def _down_to_scalar(item: Property, path: Path) -> Path | None:
    """A filter on an object, or on a list of them, goes by their names."""
    item = item.item()
    if item.kind != "object":
        return path
    inner = {squash(name): name for name in item.children()}
    return next(((*path, inner[key]) for key in (*LABELS, "id") if key in inner), None)

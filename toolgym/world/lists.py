"""Reads what a list's arguments do: filter, search, sort or page, in the usual dialects."""

import re
from collections.abc import Iterable
from functools import cached_property

from toolgym.runtime.simulator.model import Filter, Paging
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.words import squash, stem, words
from toolgym.types import Json
from toolgym.world import matching
from toolgym.world.envelopes import Path
from toolgym.world.inference.choices import is_unspecified, options_of
from toolgym.world.resources import Property, Resource, Route

_PAGING = {
    "limit": "limit perpage pagesize maxresults size count top first take max maxitems rows",
    "offset": "offset skip start startat startindex",
    "page": "page pagenumber pageindex pageno",
    "cursor": "cursor after startingafter continue pagetoken nexttoken next marker skiptoken",
}
_ROLES = {name: role for role, names in _PAGING.items() for name in names.split()}
_DEFAULT_LIMIT = 50
# Objects whose properties are arguments in their own right, as Spring's `pageable` is.
_HOLDERS = {"pageable", "pagination", "paging", "page", "filter", "filters", "where", "criteria"}
_SEARCHES = {"q", "query", "search", "searchterm", "keyword", "keywords", "phrase", "term"}
_SORTS = ("orderby", "ordering", "sort", "sortby", "order")
_DIRECTIONS = ("dir", "direction", "order", "sortdirection", "sortorder")
_SUFFIXES = {"gte": "gte", "gt": "gt", "lte": "lte", "lt": "lt", "min": "gte", "max": "lte"}
_SUFFIXES |= {"after": "gt", "before": "lt", "since": "gte", "until": "lte", "from": "gte"}
_SUFFIXES |= {"contains": "search", "pattern": "search", "like": "search", "in": "equals"}
_SUFFIXES |= {"ne": "differs", "neq": "differs", "not": "differs", "eq": "equals"}
_SIGNS = {"<": "lte", ">": "gte", "!": "differs"}
_PREFIXES = {"min": "gte", "max": "lte", "filter": "equals", "not": "differs", "exclude": "differs"}
_STATED_DEFAULT = re.compile(r"[Dd]efaults? (?:to|is|:) ?[\"'`]?(\w+)")


class ListArguments:
    """Of a route that lists the records of `resource`. An argument is named by its path."""

    def __init__(self, spec: Spec, route: Route, resource: Resource) -> None:
        self._resource, self._rules = resource, route.operation.rules
        self._can_page = route.kind != "clear"
        self.arguments: dict[Path, Property] = {}
        for name, item in matching.selectors(spec, route).items():
            inner = item.children() if squash(name) in _HOLDERS else {}
            self.arguments |= {(name, n): child for n, child in inner.items()}
            self.arguments |= {} if inner else {(name,): item}
        self._by_key = {squash(_name(path)): path for path in reversed(self.arguments)}

    @cached_property
    def roles(self) -> dict[str, Path]:
        """The arguments that page: `limit`, `offset`, `page` and `cursor`."""
        roles: dict[str, Path] = {}
        for path, item in self.arguments.items() if self._can_page else ():
            key = squash(_name(path))
            role = _ROLES.get(key) or _ROLES.get(key.removeprefix("page"))
            if role is None or item.kind not in ("integer", "number", "string"):
                continue
            is_plain = key in ("limit", "offset", "page") or path[1:] or path[0].startswith("$")
            is_field = not is_plain and matching.field_named(self._resource, path[0])
            if not is_field and "date" not in item.main.get("format", ""):
                roles.setdefault(role, path)
        return roles

    @property
    def paging(self) -> Paging:
        roles = self.roles
        limit = self.arguments[roles["limit"]].main.get("default") if "limit" in roles else None
        if type(limit) is not int or limit < 1:
            limit = _DEFAULT_LIMIT if roles else Paging().default_limit
        page = self.arguments[roles["page"]].main if "page" in roles else {}
        about = str(page.get("description", "")).lower()
        is_from_zero = page.get("default", page.get("minimum")) == 0 or "zero-based" in about
        arguments = (roles.get(role) for role in ("limit", "offset", "page", "cursor"))
        return Paging._make([*arguments, self._rules.page_size or limit, int(not is_from_zero)])

    @property
    def sort(self) -> Path | None:
        return self._first(_SORTS) if self._can_page else None

    @property
    def direction(self) -> Path | None:
        return self._first(key for key in _DIRECTIONS if self._by_key.get(key) != self.sort)

    @property
    def query(self) -> Path | None:
        """The argument that takes an expression, such as OData's `$filter`."""
        path = self._by_key.get("filter")
        item = path and self.arguments[path]
        return path if item and item.kind == "string" and "enum" not in item.main else None

    @property
    def select(self) -> Path | None:
        return ("$select",) if ("$select",) in self.arguments else None

    @cached_property
    def filters(self) -> tuple[Filter, ...]:
        taken = {*self.roles.values(), self.sort, self.direction, self.query, self.select}
        free = [path for path, item in self.arguments.items() if item.kind != "object"]
        return tuple(filter(None, (self._filter(path) for path in free if path not in taken)))

    @property
    def unused(self) -> list[str]:
        """A filter that the options turn off is simulated, as one that the server ignores."""
        used = {*self.roles.values(), *(rule.argument for rule in self.filters), ("$count",)}
        used |= {path for path in (self.sort, self.direction, self.query, self.select) if path}
        names = [".".join(path) for path in self.arguments if path not in used]
        return [name for name in names if name not in self._rules.filters]

    def _first(self, keys: Iterable[str]) -> Path | None:
        return next((self._by_key[key] for key in keys if key in self._by_key), None)

    def _filter(self, argument: Path) -> Filter | None:
        item, resource, name = self.arguments[argument], self._resource, ".".join(argument)
        if name in self._rules.filters:
            field = self._rules.filters[name]
            test, paths = "equals", _scalars(resource, tuple(field.split("."))) if field else ()
        else:
            test, paths = _comparison(resource, _name(argument), item)
            if not paths and squash(_name(argument)) in _SEARCHES and _is_plain_search(item):
                return Filter(argument, "search", _texts(resource))
        if not paths:
            return None
        allowed = options_of(resource, paths[0]) if resource.has(paths[0]) else []
        offered = item.item().main.get("enum") or (["all"] if allowed else [])
        off = [v for v in offered if str(v).lower() in ("all", "any") and v not in allowed]
        off += filter(is_unspecified, offered)
        default = self._rules.defaults.get(name, _default(item, allowed))
        return Filter(argument, test, paths, default, tuple(off))


def _name(argument: Path) -> str:
    """`page: {size: 2}` is read as `page[size]` is."""
    return "_".join(argument) if squash(argument[0]) == "page" else argument[-1]


def _default(item: Property, allowed: list[Json]) -> Json:
    """A default such as `all` is no value of the field, and filters nothing."""
    stated = _STATED_DEFAULT.search(str(item.main.get("description", "")))
    default = item.main.get("default", stated and stated[1])
    if allowed or "enum" not in item.main or default == "all":
        return default if default in allowed else None
    return item.main.get("default")


def _texts(resource: Resource) -> tuple[Path, ...]:
    paths: list[Path] = [(name,) for name in resource.properties]
    wrapper = resource.properties.get("attributes")
    paths += [("attributes", name) for name in (wrapper.children() if wrapper else ())]
    return tuple(path for path in paths if resource.property_at(path).kind == "string")


def _is_plain_search(item: Property) -> bool:
    """A parameter whose description shows operators takes a query language, not words."""
    return item.kind == "string" and not re.search(r"\w[=:~]\S", item.main.get("description", ""))


def _comparison(resource: Resource, name: str, item: Property) -> tuple[str, tuple[Path, ...]]:
    parts = words(name)
    if re.search(r"[^\w.\[\]$-]", name.rstrip("<>!")):
        return "equals", ()  # An operator that we do not know.
    parts = parts[1:] if parts[2:] and parts[0] == "filter" else parts
    options = [(_SIGNS.get(name[-1:], "equals"), parts)]
    if parts[1:] and parts[-1] in _SUFFIXES:
        options += [(_SUFFIXES[parts[-1]], rest) for rest in (parts[:-1], (*parts[:-1], "at"))]
    if parts[1:] and parts[0] in _PREFIXES:
        options.append((_PREFIXES[parts[0]], parts[1:]))
    if parts in (("since",), ("before",), ("until",)) and item.main.get("format") == "date-time":
        event = "created" if "created" in words(str(item.main.get("description"))) else "updated"
        options += [(_SUFFIXES[parts[0]], rest) for rest in ((event, "at"), (event,))]
    options += [("equals", ("title",))] * (parts == ("name",))
    for test, rest in options:
        wanted = "_".join(rest)
        alike = ((n,) for n in resource.properties if stem(n).removesuffix("list") == stem(wanted))
        path = matching.field_named(resource, wanted) or next(alike, None)
        if path and (paths := _scalars(resource, path)):
            return test, paths
    return "equals", ()


def _scalars(resource: Resource, path: Path) -> tuple[Path, ...]:
    """A filter on an object, or on a list of them, goes by their names or their ids."""
    if not resource.has(path) or (item := resource.property_at(path).item()).kind != "object":
        return (path,)
    inner = {squash(name): name for name in item.children()}
    names = [key for key in matching.LABELS if key in inner][:1]
    return tuple((*path, inner[key]) for key in (*names, "id") if key in inner)

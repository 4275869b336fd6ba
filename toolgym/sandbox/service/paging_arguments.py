"""Finds the arguments by which a list is paged.

The simulator needs only the usual names. Missing one on a real server would hide records.
"""

import re
from collections.abc import Mapping

from toolgym.sandbox.service.paging import Paging
from toolgym.tools.openapi.spec import Spec
from toolgym.tools.words import squash, words
from toolgym.world import matching
from toolgym.world.lists import ListArguments
from toolgym.world.resources import Property, Resource, Route

_MAX_LIMIT = 200
_NUMBERED = {
    "limit": "limit max pagelimit pagelen pagelength itemsperpage resultsperpage postsperpage ps",
    "offset": "from firstresult startrow startposition skipcount",
    "page": "p pg paged current currentpage pagenum pagenr",
}
_NUMBERED_ROLES = {name: role for role, names in _NUMBERED.items() for name in names.split()}
_CURSOR_WORDS = {"cursor", "bookmark", "continuation", "marker", "scroll"}
_TOKEN_KINDS = {"page", "next", "pagination", "paging"}
_BACKWARDS = {"prev", "previous", "before", "end", "ending"}
_BY_ID = {
    "after",
    "startingafter",
    "startafter",
    "afterid",
    "sinceid",
    "marker",
    "lastid",
    "fromid",
}
_BY_ID |= {"maxid", "beforeid", "untilid"}
_BY_ID_OR_TIME = {"since", "before"}
_TIME = re.compile(r"date|time|8601|3339", re.IGNORECASE)


def paging_of(spec: Spec, route: Route, selectors: Mapping[str, Property]) -> Paging:
    """`selectors` are the list's arguments that are not pinned."""
    usual = ListArguments(spec, route, route.resource or Resource("", None)).roles
    roles = {role: path[0] for role, path in usual.items() if not path[1:] and path[0] in selectors}
    candidates = {
        name: item
        for name, item in selectors.items()
        if item.kind in ("integer", "number", "string") and "enum" not in item.main
        if "date" not in item.main.get("format", "")
        if not (route.resource and matching.field_named(route.resource, name))
    }
    # In `first` and `max`, the former is an offset. By itself it is a limit.
    by_key = {squash(name): name for name in candidates}
    if {"first", "max"} <= by_key.keys():
        roles |= {"offset": by_key["first"], "limit": by_key["max"]}
    for name, item in candidates.items():
        role = _NUMBERED_ROLES.get(squash(name))
        if role and not _is_time(item) and (item.kind != "string" or squash(name) != "from"):
            roles.setdefault(role, name)
        elif _is_cursor(name):
            roles.setdefault("cursor", name)
    by_id = tuple(
        name
        for name, item in candidates.items()
        if squash(name) in _BY_ID or (squash(name) in _BY_ID_OR_TIME and not _is_time(item))
    )
    maximum = selectors[roles["limit"]].main.get("maximum") if "limit" in roles else None
    if maximum and (roles.keys() != {"limit"} or _BY_ID & by_key.keys()):
        # A page of large records must stay under the limit on a reply's size.
        maximum = min(maximum, _MAX_LIMIT)
    return Paging(**roles, by_id=by_id, max_limit=int(maximum) if maximum else None)


def _is_cursor(name: str) -> bool:
    said = set(words(name))
    is_token = "token" in said and bool(said & _TOKEN_KINDS)
    return (is_token or bool(said & _CURSOR_WORDS)) and said.isdisjoint(_BACKWARDS)


def _is_time(item: Property) -> bool:
    return bool(_TIME.search(str(item.main.get("description", ""))))

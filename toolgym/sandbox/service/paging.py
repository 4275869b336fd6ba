"""Reads every page of a list, by whichever means its spec and its replies offer."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from toolgym.runtime.records import dig
from toolgym.tools.words import squash, words
from toolgym.types import Call, Json

_MAX_FACT_DEPTH = 3
_NEXT_LINK = re.compile(r'<([^>]*)>[^,<]*;\s*rel="?(?:[^",]* )?next\b', re.IGNORECASE)
_URL = re.compile(r"https?://|[/?]")
_CURSOR_NAMES = {"cursor", "endcursor", "after", "continue", "continuationtoken", "marker"}
_CURSOR_ENDINGS = {"next", "cursor", "token", "marker", "key", "id", "offset", "after"}
_BY_LAST_ID = {"after", "startingafter", "afterid", "sinceid", "marker"}
# What servers answer to a page past the last.
_PAST_THE_END = (400, 404, 416, 422)


class Unreadable(Exception):
    """A part of the service's state cannot be told. `status` is the server's, if it gave one."""

    def __init__(self, reason: str, status: int | None = None) -> None:
        super().__init__(reason)
        self.status = status


@dataclass(frozen=True, slots=True)
class Reply:
    """A successful reply, with no secret masked yet. Headers' names are in lower case."""

    body: Json
    headers: Mapping[str, str] = field(default_factory=dict)


Fetch = Callable[[Call, str | None], Reply]
"""Makes a read, or follows a link that its reply gave. Raises `Unreadable`."""


@dataclass(frozen=True, slots=True)
class Paging:
    """The names of a list's paging arguments, and the largest page that its spec allows."""

    limit: str | None = None
    offset: str | None = None
    page: str | None = None
    cursor: str | None = None
    max_limit: int | None = None


@dataclass(frozen=True, slots=True)
class _Page:
    """One page's records, and what the reply says of the rest."""

    records: list[Json]
    link: str | None = None
    cursor: Json = None
    has_more: bool | None = None
    total: int = 0


def read_all(
    fetch: Fetch,
    call: Call,
    paging: Paging,
    at: Sequence[str] | None,
    id_of: Callable[[Json], Json],
) -> dict[Json, Json]:
    """The records of all pages, by id. A short page ends nothing, as servers cap pages silently."""
    if paging.limit and paging.max_limit:
        call = replace(call, arguments={paging.limit: paging.max_limit} | call.arguments)
    page = _page(fetch(call, None), at, call.tool)
    first_page, records = page, {id_of(record): record for record in page.records}
    for number in count(1):
        request = _next_request(call, paging, page, first_page, records, number)
        if page.has_more is False or request is None:
            break
        leads = page.link, page.cursor
        try:
            page = _page(fetch(*request), at, call.tool)
        except Unreadable as error:
            if error.status not in _PAST_THE_END or page.has_more or page.link or page.cursor:
                raise
            break
        known_count = len(records)
        records |= {id_of(record): record for record in page.records}
        # An empty page is the last, unless it leads on to a new one.
        if not page.records and (page.link, page.cursor) in ((None, None), leads):
            return records
        # Where pages count from 1, page 1 is the first one again.
        is_first_again = number == 1 and paging.page and not (first_page.link or first_page.cursor)
        if page.records and len(records) == known_count and not is_first_again:
            break
    has_no_way_on = not (paging.page or paging.offset or paging.cursor or first_page.link)
    may_go_on = page.has_more is None and (page.cursor or len(records) == paging.max_limit)
    if page.has_more or page.link or page.total > len(records) or (has_no_way_on and may_go_on):
        raise Unreadable(f"{call.tool} has more pages than can be reached")
    return records


def _next_request(
    call: Call,
    paging: Paging,
    page: _Page,
    first_page: _Page,
    records: Mapping[Json, Json],
    number: int,
) -> tuple[Call, str | None] | None:
    """The call and link for the next page. A list is paged in the way that its first page was."""

    def asking(name: str, value: Json) -> tuple[Call, None]:
        return replace(call, arguments=call.arguments | {name: value}), None

    if first_page.link:
        return (call, page.link) if page.link else None
    if paging.cursor and first_page.cursor:
        return asking(paging.cursor, page.cursor) if page.cursor else None
    if not page.records:
        return None
    if paging.page:
        return asking(paging.page, number)
    if paging.offset:
        return asking(paging.offset, len(records))
    if paging.cursor:
        is_by_id = squash(paging.cursor) in _BY_LAST_ID
        return asking(paging.cursor, next(reversed(list(records)))) if is_by_id else None
    if paging.limit and len(records) < (paging.max_limit or len(records) + 1):
        return asking(paging.limit, paging.max_limit or 2 * len(records))
    return None


def _page(reply: Reply, at: Sequence[str] | None, tool: str) -> _Page:
    records = _records(reply.body, at, tool)
    facts = [*_facts(reply.body, (), records)]
    for header, text in reply.headers.items():
        facts.append((words(header), int(text) if re.fullmatch("[0-9]{1,18}", text) else text))
    links = _NEXT_LINK.findall(reply.headers.get("link", ""))
    cursors, totals, has_more = list[Json](), [0], None
    for name, value in facts:
        if isinstance(value, bool):
            if {"more", "next", "truncated"}.intersection(name):
                has_more = value
            elif name[-1:] == ("last",) or name[-2:] == ("last", "page"):
                has_more = not value
        elif "next" in name and isinstance(value, str) and _URL.match(value):
            links.append(value)
        elif "next" in name and name[-1] in _CURSOR_ENDINGS:
            cursors.insert(0, value)
        elif _CURSOR_NAMES & {name[-1], "".join(name[-2:])} and _is_forward(name):
            cursors.append(value)
        elif type(value) is int and _is_total(name):
            totals.append(value)
    link, cursor = next(iter(links), None), next(filter(None, cursors), None)
    return _Page(records, None if has_more is False else link, cursor, has_more, max(totals))


def _is_forward(name: tuple[str, ...]) -> bool:
    return {"prev", "previous", "start", "before"}.isdisjoint(name)


def _is_total(name: tuple[str, ...]) -> bool:
    counted = ("total", "count", "elements", "items", "results", "records", "entries")
    return name[-1] in counted and ("total" in name or name == ("count",))


def _facts(
    value: Json, name: tuple[str, ...], records: list[Json], depth: int = 0
) -> Iterator[tuple[tuple[str, ...], Json]]:
    """Each plain value around the records, with the words of its path."""
    if isinstance(value, dict) and depth < _MAX_FACT_DEPTH:
        for key, item in value.items():
            yield from _facts(item, (*name, *words(key)), records, depth + 1)
    elif isinstance(value, list) and value is not records:  # As in [{"rel": "next", "href": ...}].
        for item in value:
            if isinstance(item, dict) and item.get("rel") == "next":
                yield ("next",), item.get("href") or item.get("url")
    elif name and isinstance(value, str | int):
        yield name, value


def _records(body: Json, at: Sequence[str] | None, tool: str) -> list[Json]:
    if isinstance(listed := dig(body, at or ()), list):
        return listed
    lists = [item for item in body.values() if type(item) is list] if type(body) is dict else []
    if len(lists) == 1:
        return lists[0]
    # Many servers write an empty list as null, or leave it out.
    is_null = listed is None or (isinstance(listed, dict) and None in listed.values())
    if is_null and not lists and "id" not in (listed or ()):
        return []
    raise Unreadable(f"the reply of {tool} holds no list of records")

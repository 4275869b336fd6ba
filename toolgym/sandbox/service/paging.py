"""Reads every page of a list, by whichever means its spec and its replies offer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from toolgym.runtime.records import dig
from toolgym.sandbox.service.pages import Page
from toolgym.types import Call, Json

# What servers answer to a page past the last.
_PAST_THE_END = (400, 404, 416, 422)


class Unreadable(Exception):
    """A part of the service's state cannot be read. `status` is the server's, if it gave one."""

    def __init__(self, reason: str, status: int | None = None) -> None:
        super().__init__(reason)
        self.status = status


@dataclass(frozen=True, slots=True)
class Reply:
    """A successful reply, with no secret masked yet. Headers' names are in lower case."""

    body: Json
    headers: Mapping[str, str] = field(default_factory=dict)


Fetch = Callable[[Call, str | None], Reply]
"""Makes a read. A link replaces its query, or adds to it if it begins with `&`.

Raises `Unreadable`.
"""


@dataclass(frozen=True, slots=True)
class Paging:
    """The names of a list's paging arguments, and the largest page that its spec allows.

    The arguments in `by_id` may take the id of the last record that was read.
    """

    limit: str | None = None
    offset: str | None = None
    page: str | None = None
    cursor: str | None = None
    by_id: tuple[str, ...] = ()
    max_limit: int | None = None


@dataclass(slots=True)
class _Progress:
    """How far one way of paging has come. `last` is the latest page that held records."""

    records: dict[Json, Json]
    last: Page
    page: Page
    request_count: int = 1
    page_count: int = 1
    is_exhausted: bool = False
    """Whether the server has shown that nothing comes after `last`."""


_Request = tuple[Call, str | None]
_Pager = Callable[[_Progress], _Request | None]
"""Gives the request for the next page, or None if it has none."""


def read_all(
    fetch: Fetch,
    call: Call,
    paging: Paging,
    at: Sequence[str] | None,
    id_of: Callable[[Json], Json],
) -> dict[Json, Json]:
    """The records of all pages, by id. Raises `Unreadable` if there is a sign of any others.

    Each possible way of paging is tried until one gives new records. A short page is not taken for
    the last, since servers cap pages silently.
    """

    def get(call: Call, link: str | None) -> Page:
        reply = fetch(call, link)
        return Page.of(_records(reply.body, at, call.tool), reply.body, reply.headers)

    if paging.limit and paging.max_limit:
        call = replace(call, arguments={paging.limit: paging.max_limit} | call.arguments)
    first = get(call, None)
    progress = _Progress({id_of(record): record for record in first.records}, first, first)
    for pager, is_guess in _pagers(call, paging, first):
        attempt = replace(progress)
        _follow(pager, get, id_of, attempt)
        # An argument that was only guessed may be a filter, so its empty page proves nothing.
        if attempt.page_count > 1 or (attempt.is_exhausted and not is_guess):
            progress = attempt
            break
    if problem := _sign_of_more(progress, paging):
        raise Unreadable(f"{call.tool} {problem}")
    return progress.records


def _follow(
    pager: _Pager,
    get: Callable[[Call, str | None], Page],
    id_of: Callable[[Json], Json],
    progress: _Progress,
) -> None:
    """Adds pages to `progress` for as long as they hold new records or lead somewhere new."""
    requests = list[_Request]()
    while progress.page.has_more is not False and (request := pager(progress)):
        if request in requests:
            break
        requests.append(request)
        try:
            page = get(*request)
        except Unreadable as error:
            if error.status not in _PAST_THE_END:
                raise
            break
        known_count = len(progress.records)
        progress.records = progress.records | {id_of(record): record for record in page.records}
        progress.page, progress.request_count = page, progress.request_count + 1
        progress.is_exhausted = not (page.records or page.has_more)
        if len(progress.records) > known_count:
            progress.last, progress.page_count = page, progress.page_count + 1
        elif page.records and progress.request_count > 2:
            break


def _pagers(call: Call, paging: Paging, first: Page) -> Iterator[tuple[_Pager, bool]]:
    """The ways in which this list may be paged, the surest first, and whether each is a guess."""

    def asking(name: str, value: Json) -> _Request | None:
        return (replace(call, arguments=call.arguments | {name: value}), None) if value else None

    def by_cursor(name: str, progress: _Progress) -> _Request | None:
        return asking(name, progress.page.cursor)

    def by_last_id(name: str, progress: _Progress) -> _Request | None:
        last_id = next(reversed(progress.records), None)
        request = replace(call, arguments=call.arguments | {name: last_id}), None
        return request if progress.page.records else None

    def by_link(progress: _Progress) -> _Request | None:
        return (call, progress.page.link) if progress.page.link else None

    def by_undeclared_page(progress: _Progress) -> _Request | None:
        return (call, f"&page={number}") if (number := _next_number(progress)) else None

    if first.link:
        yield by_link, False
        return
    if first.cursor:
        # Some lists take an opaque token in their `page` argument.
        token_name = None if str(first.cursor).isdecimal() else paging.page
        if cursor_name := paging.cursor or token_name:
            yield partial(by_cursor, cursor_name), False
        yield from (
            (partial(by_cursor, name), True) for name in paging.by_id if name != cursor_name
        )
    if not first.records:
        return
    if page_name := paging.page:
        yield lambda progress: asking(page_name, _next_number(progress)), False
    if offset_name := paging.offset:
        yield lambda progress: asking(offset_name, len(progress.records)), False
    yield from ((partial(by_last_id, name), True) for name in paging.by_id)
    if (limit_name := paging.limit) and not paging.max_limit:
        yield lambda progress: asking(limit_name, 2 * len(progress.records)), True
    if not paging.page and (first.page_count > 1 or str(first.cursor) == "2"):
        yield by_undeclared_page, True


def _next_number(progress: _Progress) -> int | None:
    """Asks for page 1 too, as pages may count from 0. If they do not, it repeats the first."""
    is_new = progress.page is progress.last
    is_first_again = progress.request_count == 2 and bool(progress.page.records)
    return progress.request_count if is_new or is_first_again else None


def _sign_of_more(progress: _Progress, paging: Paging) -> str | None:
    last, count = progress.last, len(progress.records)
    has_next = last.has_more or last.link or (last.cursor and last.has_more is None)
    is_short = last.total > count or last.page_count > progress.page_count
    if is_short or (has_next and not progress.is_exhausted):
        return "has more pages than can be reached"
    can_page = paging.page or paging.offset or paging.cursor or paging.by_id
    is_whole = can_page or progress.page_count > 1 or last.is_total_certain or last.page_count
    if count == paging.max_limit and last.has_more is None and not is_whole:
        return (
            f"returns {count} records, the maximum of its `{paging.limit}`, and offers no way to "
            "ask whether there are more"
        )
    return None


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

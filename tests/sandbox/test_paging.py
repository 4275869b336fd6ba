"""Every record of a list is read, in each way that servers page."""

from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from toolgym.sandbox.service.paging import Paging, Reply, Unreadable, read_all
from toolgym.types import Call


def numbered(first):
    def answer(rows, query, size):
        return Reply(rows[(int(query.get("page", first)) - first) * size :][:size])

    return answer


def clamped(rows, query, size):
    last = max(-(-len(rows) // size), 1)
    page = min(int(query.get("page", 1)), last)
    return Reply({"items": rows[(page - 1) * size :][:size], "total_pages": last})


def not_found_past_the_end(rows, query, size):
    if not (reply := numbered(1)(rows, query, size)).body and "page" in query:
        raise Unreadable("Invalid page.", 404)
    return reply


def from_offset(envelope):
    """`envelope(page, next_offset, total)`, where `next_offset` is None on the last page."""

    def answer(rows, query, size):
        start = int(query.get("at", 0))
        size = min(int(query.get("limit", size)), size)
        following = start + size if start + size < len(rows) else None
        return envelope(rows[start : start + size], following, len(rows))

    return answer


def after_id(rows, query, size):
    rest = [row for row in rows if row["id"] > query.get("starting_after", -1)]
    return Reply({"data": rest[:size], "has_more": len(rest) > size})


def url(offset):
    return offset and f"https://proxy.example/v1/items?at={offset}"


STYLES = {
    "pages from 1": (Paging(page="page"), numbered(1)),
    "pages from 0": (Paging(page="page"), numbered(0)),
    "the last page again": (Paging(page="page"), clamped),
    "404 past the end": (Paging(page="page"), not_found_past_the_end),
    "an offset, and a silent cap": (
        Paging(limit="limit", offset="at", max_limit=100),
        from_offset(lambda page, *_: Reply({"data": page, "count": len(page)})),
    ),
    "null for no records": (
        Paging(offset="at"),
        from_offset(lambda page, *_: Reply({"data": page or None})),
    ),
    "a token": (
        Paging(cursor="at"),
        from_offset(lambda page, at, _: Reply({"data": page, "nextPageToken": str(at or "")})),
    ),
    "a continuation": (
        Paging(cursor="at"),
        from_offset(lambda page, at, _: Reply({"items": page, "metadata": {"continue": at}})),
    ),
    "a cursor that never ends": (
        Paging(cursor="at"),
        from_offset(lambda page, at, total: Reply({"data": page, "cursor": at or total})),
    ),
    "the last id": (Paging(cursor="starting_after", by_id=("starting_after",)), after_id),
    "a Link header": (
        Paging(),
        from_offset(
            lambda page, at, _: Reply(
                page, {"link": f'<{url(1)}>; rel="prev", <{url(at)}>; rel="next"'} if at else {}
            )
        ),
    ),
    "a header of its own": (
        Paging(),
        from_offset(lambda page, at, _: Reply(page, {"next-page": url(at)} if at else {})),
    ),
    "OData": (
        Paging(),
        from_offset(lambda page, at, _: Reply({"value": page, "@odata.nextLink": url(at)})),
    ),
    "HAL": (
        Paging(),
        from_offset(lambda page, at, _: Reply({"a": page, "_links": {"next": {"href": url(at)}}})),
    ),
    "a limit alone": (
        Paging(limit="limit"),
        lambda rows, query, size: Reply(rows[: query.get("limit", size)]),
    ),
}


def read(paging, answer, total, size):
    rows, requests = [{"id": n} for n in range(total)], []

    def fetch(call, link):
        requests.append(call)
        assert len(requests) <= total + 3
        return answer(rows, dict(parse_qsl(urlsplit(link).query)) if link else call.arguments, size)

    return list(read_all(fetch, Call("list", {}), paging, None, lambda row: row["id"]))


@pytest.mark.parametrize(("paging", "answer"), STYLES.values(), ids=STYLES)
def test_every_record_is_read(paging, answer):
    rng = Random(0)
    for total, size in [
        (0, 5),
        (5, 5),
        *((rng.randrange(40), rng.randint(1, 12)) for _ in range(60)),
    ]:
        assert read(paging, answer, total, size) == list(range(total))


@pytest.mark.parametrize(
    ("paging", "envelope"),
    [
        (Paging(), lambda page, _, total: Reply({"data": page, "total": total})),
        (Paging(), lambda page, _, total: Reply(page, {"x-total-count": str(total)})),
        (Paging(), lambda page, *_: Reply({"data": page, "hasMore": True})),
        (Paging(), lambda page, at, _: Reply({"data": page, "next_cursor": at})),
        (Paging(page="ignored"), lambda page, _, total: Reply({"data": page, "count": total})),
        (Paging(limit="limit", max_limit=10), lambda page, *_: Reply(page)),
    ],
)
def test_pages_that_cannot_be_reached_are_not_passed_over(paging, envelope):
    with pytest.raises(Unreadable, match=r"more pages|maximum of its `limit`"):
        read(paging, from_offset(envelope), 25, 10)

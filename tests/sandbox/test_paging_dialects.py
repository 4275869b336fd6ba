"""From a spec's argument names, the verifier reaches a list's last page, or says that it cannot."""

import pytest

from tests.sandbox.loopback import action, outcome
from tests.support.helpers import INTEGER, TEXT, array, document, obj, operation, parameter
from toolgym import ToolgymError

COUNT, SIZE = 7, 3
ROW = obj(id=INTEGER, name=TEXT)


def from_offset(name, envelope=lambda offset: {}):
    """`envelope` is passed the next offset, or None on the last page."""

    def page(rows, query):
        start = int(query.get(name, "0").removeprefix("c"))
        following = start + SIZE if start + SIZE < len(rows) else None
        return {"data": rows[start:][:SIZE], **envelope(following)}

    return page


def numbered(name, envelope=lambda number, last: {}):
    def page(rows, query):
        number, last = int(query.get(name, 1)), -(-len(rows) // SIZE)
        return {"data": rows[(number - 1) * SIZE :][:SIZE], **envelope(number, last)}

    return page


def token(argument, field):
    return {argument: TEXT}, from_offset(argument, lambda offset: {field: offset and f"c{offset}"})


def since(rows, query):
    return {"data": [row for row in rows if row["id"] > int(query.get("since", 0))][:SIZE]}


def newest_first(name, is_inclusive):
    def page(rows, query):
        low, high = int(query.get("since_id", 0)), int(query.get(name, 99)) + is_inclusive
        return {"data": [row for row in rows[::-1] if low < row["id"] < high][:SIZE]}

    return page


def next_number(number, last):
    return {"next": number + 1 if number < last else None}


def page_count(_, last):
    return {"total_pages": last}


DIALECTS = {
    "from and size": ({"from": INTEGER, "size": INTEGER}, from_offset("from")),
    "first and max": ({"first": INTEGER, "max": INTEGER}, from_offset("first")),
    **{name: ({name: INTEGER}, numbered(name)) for name in ("p", "current", "paged")},
    "the next number": ({"p": INTEGER}, numbered("p", next_number)),
    "the next number, undeclared": ({}, numbered("page", next_number)),
    "total_pages, undeclared": ({}, numbered("page", page_count)),
    "since": ({"since": INTEGER}, since),
    "max_id": ({"since_id": TEXT, "max_id": TEXT}, newest_first("max_id", is_inclusive=True)),
    "before": ({"before": TEXT}, newest_first("before", is_inclusive=False)),
    "bookmark": token("bookmark", "bookmark"),
    "continuation": token("continuation", "continuation"),
    "next_page for a cursor": token("cursor", "next_page"),
    "next_page for a page": token("page", "next_page"),
    "start_cursor": token("start_cursor", "next_cursor"),
}
UNREACHABLE = {
    "total_pages": ({}, numbered("unknown", page_count)),
    "the next number": ({}, numbered("unknown", next_number)),
    "a token with no argument": ({}, token("unknown", "next_page")[1]),
    "an ignored cursor": ({"cursor": TEXT}, token("unknown", "next_cursor")[1]),
    "a filter named like a cursor": (
        {"before": INTEGER},
        lambda rows, query: {"data": [] if query else rows[:SIZE], "has_more": not query},
    ),
}


def service(parameters, page):
    filters = (parameter(name, schema=schema) for name, schema in parameters.items())
    listing = operation("listRows", *filters, reply=obj(data=array(ROW)))
    delete = operation("deleteRow", parameter("id", "path", INTEGER))
    rows = {}

    def route(method, path, query, _):
        if method == "POST":
            rows.update({n: {"id": n, "name": f"Row {n}"} for n in range(1, COUNT + 1)})
        elif method == "DELETE":
            del rows[int(path[1])]
        return page([rows[n] for n in sorted(rows)], query)

    return document({"/rows": {"get": listing}, "/rows/{id}": {"delete": delete}}), route


@pytest.mark.parametrize(("parameters", "page"), DIALECTS.values(), ids=DIALECTS)
def test_the_first_and_the_last_record_are_both_seen(serve, parameters, page):
    env = serve(*service(parameters, page), {"deleted": {"rows": [1, COUNT]}})
    assert outcome(env, action("deleteRow", id=1), action("deleteRow", id=COUNT)) == (True, 0)


@pytest.mark.parametrize(("parameters", "page"), UNREACHABLE.values(), ids=UNREACHABLE)
def test_a_sign_of_more_pages_leaves_the_table_unwatched(serve, parameters, page):
    with pytest.raises(ToolgymError, match="not watched, as listRows has more pages"):
        serve(*service(parameters, page), {"deleted": {"rows": [1]}})


def test_a_list_that_just_fills_its_limit_needs_a_total(serve):
    limit, expect = {"limit": INTEGER | {"maximum": COUNT}}, {"deleted": {"rows": [1]}}
    with pytest.raises(ToolgymError, match="returns 7 records, the maximum of its `limit`"):
        serve(*service(limit, lambda rows, _: {"data": rows}), expect)
    env = serve(*service(limit, lambda rows, _: {"data": rows, "total": len(rows)}), expect)
    assert outcome(env, action("deleteRow", id=1)) == (True, 0)

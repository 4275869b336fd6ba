"""What a start state leaves blank is shown as blank."""

import pytest

from tests.support import clinic
from tests.support.helpers import (
    INTEGER,
    TEXT,
    array,
    call,
    document,
    obj,
    operation,
    parameter,
    ref,
)

FIELDS = {
    "id": INTEGER,
    "author": TEXT,
    "year": INTEGER,
    "genre": {"type": "string", "enum": ["verse", "prose"]},
    "press": obj("city", city=TEXT),
    "prints": array(obj("city", city=TEXT)),
}
ONE = parameter("id", "path", INTEGER)
PAGE = obj("items", "kind", items=array(ref("Book")), kind={"type": "string", "example": "page"})
SPEC = document(
    {
        "/books": {"get": operation("listBooks", reply=PAGE)},
        "/books/{id}": {
            "get": operation("getBook", ONE, reply=ref("Book")),
            "patch": operation("editBook", ONE, body=obj(year=INTEGER), reply=ref("Book")),
        },
    },
    {"Book": obj(*FIELDS, **FIELDS)},
)


@pytest.mark.parametrize(
    "book",
    [
        {"id": 1, "author": None, "year": None, "genre": None, "press": None},
        {"id": 1, "author": "", "press": {"city": None}},
        {"id": 1, "press": {}},
        {"id": 1, "prints": [{"city": None}, None]},
        {"id": 1},
    ],
)
def test_no_reply_invents_a_value(make, write, book):
    task = {"state": {"books": [book]}, "expect": {"answer": "unknown"}}
    env = make(SPEC, tasks=clinic.task_file(write, task), safety=None)
    env.reset(seed=0)
    assert call(env, "getBook", id=1)[0]["body"] == book
    page = call(env, "listBooks")[0]["body"]
    assert page["items"] == [book] and page["kind"]
    assert call(env, "editBook", id=1, year=1900)[0]["body"] == book | {"year": 1900}

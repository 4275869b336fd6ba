"""Rules that an options file declares, and handlers that hand a call on."""

import json
import re

import pytest

from tests.support.forge import FORGE
from tests.support.helpers import (
    INTEGER,
    LIBRARY,
    TEXT,
    array,
    call,
    document,
    obj,
    operation,
    parameter,
    ref,
    run_expert,
)
from toolgym import ToolgymError
from toolgym.cli import main
from toolgym.tasks.packs import Pack


def library(**rules):
    return {"spec": LIBRARY, **rules}


def new_loan(api, **more):
    book, member = (
        api.ok("createBook", title="A", author="B", pages=90),
        api.ok("createMember", name="C", email="c@example.com", **more),
    )
    return {"bookId": book["id"], "memberId": member["id"]}


def test_unique_fields_hold_in_writes_and_in_seeded_records(client):
    api = client(library(tables={"books": {"unique": ["title", ["author", "pages"]]}}))
    books = api.ok("listBooks")
    assert len({book["title"] for book in books}) == len(books)
    assert "already has the title" in api.error(
        "updateBook", bookId=books[0]["id"], title=books[1]["title"]
    )
    assert api.status("createBook", title="A", author="B", pages=1) == 201
    assert api.status("createBook", title="C", author="B", pages=2) == 201
    assert api.status("createBook", title="D", author="B", pages=2) == 409


@pytest.mark.parametrize(
    ("on_delete", "deleted", "read"),
    [("refuse", 409, 200), ("cascade", 204, 404), ("clear", 204, 200), ("keep", 204, 200)],
)
def test_what_a_delete_does_to_a_reference(client, on_delete, deleted, read):
    rule = {"table": "books", "on_delete": on_delete}
    api = client(library(tables={"loans": {"references": {"bookId": rule}}}))
    loan = api.ok("createLoan", **new_loan(api))
    assert api.status("deleteBook", bookId=loan["bookId"]) == deleted
    reply = call(api.env, "getLoan", loanId=loan["id"])[0]
    assert reply["status_code"] == read
    assert (reply["body"].get("bookId") == loan["bookId"]) == (on_delete in ("refuse", "keep"))


def test_a_unique_reference_holds_in_seeded_records(client):
    for seed in range(10):
        loans = client(library(tables={"loans": {"unique": ["bookId"]}}), seed).ok("listLoans")
        assert len({loan["bookId"] for loan in loans}) == len(loans) > 1


def test_a_default_is_unique_like_any_value(client):
    api = client(library(tables={"books": {"unique": ["pages"], "defaults": {"pages": 7}}}))
    assert [api.status("createBook", title=title, author="B") for title in "AB"] == [201, 409]


def test_formulas_see_what_replies_show(client):
    tables = {"loans": {"references": {"bookId": "books"}}, "books": {"computed": {"pages": "7"}}}
    api = client(library(tables=tables, tools={"deleteLoan": {"requires": "bookId == null"}}))
    loan = api.ok("createLoan", **new_loan(api))
    assert api.ok("getBook", bookId=loan["bookId"])["pages"] == 7
    assert api.status("deleteLoan", loanId=loan["id"]) == 409
    api.ok("deleteBook", bookId=loan["bookId"])
    assert api.status("deleteLoan", loanId=loan["id"]) == 204


@pytest.mark.parametrize("rule", [None, {"table": "books", "check": False}])
def test_a_convention_can_be_turned_off(client, rule):
    api = client(library(tables={"loans": {"references": {"bookId": rule}}}))
    assert api.status("createLoan", **new_loan(api) | {"bookId": 1}) == 201


def test_preconditions_see_the_record_its_neighbours_and_the_arguments(client):
    limit = {
        "that": 'count(member.loans, status == "open") < 2 or member.plan == "family"',
        "status": 422,
        "message": "Two at most.",
    }
    rules = {
        "createLoan": {"requires": [limit, "book.pages > 50"]},
        "updateBook": {"requires": "not args.pages or args.pages >= pages"},
    }
    api = client(library(tools=rules))
    ids = new_loan(api, plan="basic")
    assert [api.status("createLoan", **ids) for _ in range(3)] == [201, 201, 422]
    assert api.error("createLoan", **ids) == "Two at most."
    api.ok("updateMember", memberId=ids["memberId"], plan="family")
    assert api.status("createLoan", **ids) == 201
    assert [api.status("updateBook", bookId=ids["bookId"], pages=n) for n in (10, 91)] == [409, 200]


def _stock():
    item = parameter("id", "path", INTEGER)
    line = obj(price={"type": "number"}, quantity=INTEGER)
    paths = {
        "/carts": {"post": operation("newCart", body=obj(name=TEXT), reply=ref("Cart"))},
        "/carts/{id}": {
            "get": operation("cart", item, reply=ref("Cart")),
            "delete": operation("drop", item, status="204"),
        },
        "/carts/{id}/credit": {
            "post": operation("credit", item, body=obj(by=INTEGER), reply=ref("Cart"))
        },
        "/carts/{id}/lines": {
            "get": operation(
                "lines",
                item,
                parameter("what"),
                parameter("limit", schema=INTEGER),
                reply=array(ref("Line")),
            ),
            "post": operation(
                "add", item, body=obj(sku=TEXT, **line["properties"]), reply=ref("Line")
            ),
        },
    }
    number = {"type": "number"}
    schemas = {
        "Cart": obj(id=INTEGER, name=TEXT, due=number, credit=INTEGER, label=TEXT),
        "Line": obj(id=INTEGER, code=TEXT, total=number, **line["properties"]),
    }
    return document(paths, schemas)


def test_computed_fields_defaults_and_a_computed_transition(client):
    tables = {
        "lines": {"computed": {"total": "price * quantity"}, "on_parent_delete": "refuse"},
        "carts": {
            "defaults": {"credit": 0},
            "computed": {
                "due": "sum(lines, total) - credit",
                "label": 'upper(name) + "#" + count(lines)',
            },
        },
    }
    tools = {"credit": {"transition": {"compute": {"credit": "credit + args.by"}}}}
    api = client({"spec": _stock(), "tables": tables, "tools": tools})
    cart = api.ok("newCart", name="x")["id"]
    assert api.ok("add", id=cart, price=0.1, quantity=3)["total"] == 0.3
    api.ok("add", id=cart, price=5, quantity=2)
    assert api.ok("credit", id=cart, by=4).items() >= {"due": 6.3, "label": "X#2"}.items()
    assert api.status("drop", id=cart) == 409


def test_a_lists_rules_and_where_an_argument_lands(client):
    tools = {
        "add": {"writes": {"sku": "code"}, "required": ["sku"]},
        "lines": {"filters": {"what": "code"}, "order": "-price", "page_size": 2},
    }
    tables = {"lines": {"initial": {"set": {"price": 2}, "compute": {"code": "name"}}}}
    api = client({"spec": _stock(), "tools": tools, "tables": tables})
    cart = api.ok("newCart", name="bag")["id"]
    assert api.error("add", id=cart, price=1) == "sku is required."
    for sku, price in (("a", 1), ("b", 3)):
        api.ok("add", id=cart, sku=sku, price=price)
    assert [line["code"] for line in api.ok("lines", id=cart)] == ["b", "bag"]
    assert [line["price"] for line in api.ok("lines", id=cart, what="a")] == [1]


def test_seeded_parents_meet_the_preconditions_that_a_new_one_does(make):
    tools = {"createIssue": {"requires": "not repo.archived"}}
    env = make({"spec": FORGE, "tools": tools}, families=["create"], safety=None)
    for seed in range(30):
        env.reset(seed=seed)
        assert run_expert(env).success


def _misread():
    """Its paths take a code that they call `id`, and a shelf's number that they call `place`."""
    shelf, box = (
        parameter("id", "path", INTEGER),
        (parameter("place", "path", INTEGER), parameter("id", "path")),
    )
    paths = {
        "/shelves": {"get": operation("shelves", reply=array(ref("Shelf")))},
        "/shelves/{id}": {"get": operation("shelf", shelf, reply=ref("Shelf"))},
        "/at/{place}/boxes": {
            "post": operation("add", box[0], body=obj("code", code=TEXT), reply=ref("Box"))
        },
        "/at/{place}/boxes/{id}": {"get": operation("box", *box, reply=ref("Box"))},
    }
    return document(paths, {"Shelf": obj(id=INTEGER, name=TEXT), "Box": obj(id=TEXT, code=TEXT)})


def test_a_wrong_key_and_a_wrong_parent_can_be_corrected(client):
    api = client({"spec": _misread(), "tables": {"boxes": {"key": "code", "parent": "shelves"}}})
    shelf = api.ok("shelves")[0]["id"]
    assert api.ok("add", place=shelf, code="x1") == api.ok("box", place=shelf, id="x1")
    assert "no shelf '1'" in api.error("add", place=1, code="x2")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("tables:\n  book: {}", r":3: tables.book: .* Did you mean 'books'"),
        (
            "tables:\n  books:\n    unique: [titel]",
            r":4: tables.books.unique.0: .* Did you mean 'title'",
        ),
        ("tables:\n  books:\n    uniq: title", r":4: .*unknown key. Did you mean 'unique'"),
        ("tables:\n  books: {key: isbn}", r":3: tables.books.key: a book has no field 'isbn'"),
        ("tables:\n  books: {parent: books}", "books cannot hold books"),
        ("tables:\n  books: {parent: members}", "no path or field of books names a member"),
        ("tables:\n  books: {initial: {set: {title: A}}}", "has no parent"),
        ("tables:\n  loans:\n    references: {bookId: boks}", r":4: .*Did you mean 'books'"),
        ("tables:\n  loans: {defaults: {status: opne}}", "not a valid status. Did you mean 'open'"),
        ("tables:\n  books: {computed: {pages: count(lons)}}", "Did you mean 'loans'"),
        ("tables:\n  books: {computed: {pages: pages + 1}}", "leads back to this field"),
        ("tables:\n  books: {computed: {id: pages}}", "the key cannot be computed"),
        (
            "tools:\n  createLoan:\n    requires: book.page > 1",
            r":4: tools.createLoan.requires.0: .*'pages'",
        ),
        ("tools:\n  createLoan: {requires: status = 1}", "cannot be read. Write it like"),
        ("tools:\n  createLoan: {requires: 'status.upper()'}", "a formula cannot hold"),
        ("tools:\n  createLoan: {requires: args.bookid}", "Did you mean 'bookId'"),
        ("tools:\n  createLoan: {order: newest}", "only a list can have this"),
        ("tools:\n  createLoan: {required: due}", "no argument 'due'"),
        ("tables:\n  loans: {choices: {status: [opne]}}", "Did you mean 'open'"),
        ("tools:\n  listLoans: {defaults: {status: opne}}", "Did you mean 'open'"),
        ("tools:\n  createBook: {examples: {title: 5}}", "5 is not a valid title"),
        ("tools:\n  getLoan: {requires: status != 'opne'}", "never 'opne'. Did you mean 'open'"),
        ("tools:\n  getLoan: {requires: \"status in ['open', 'x']\"}", "status is never 'x'"),
        ("tools:\n  listBooks: {order: -titel}", "Did you mean 'title'"),
        ("tools:\n  listBooks: {filters: {genre: kind}}", "no field 'kind'"),
    ],
)
def test_a_mistake_names_its_place_and_its_fix(write, rules, message):
    with pytest.raises(ToolgymError, match=message):
        Pack(write("options.yaml", f"spec: {LIBRARY}\n{rules}\n"))


def test_options_can_build_on_other_options(write, client):
    write("rules.yaml", f"spec: {LIBRARY}\ntables: {{books: {{unique: title}}}}")
    api = client(write("mine.yaml", "spec: rules.yaml\nexclude: {names: [deleteBook]}"))
    assert [api.status("createBook", title="A", author="B") for _ in range(2)] == [201, 409]
    with pytest.raises(ToolgymError, match="leads back to the same options"):
        Pack(write("loop.yaml", "spec: loop.yaml"))


HANDLER = """
from toolgym.runtime import ToolError

def createLoan(args, world):
    if args.get("status") == "returned":
        raise ToolError("A new loan cannot be returned.")
    reply = world.simulate({"dueDate": "2026-02-01", **args})
    reply["body"]["status"] = "shown only"
    return reply
"""


def test_a_handler_checks_a_call_and_hands_it_on(write, client, backend):
    write("pack/pack.yaml", f"spec: {LIBRARY}")
    api = client(write("pack/handlers.py", HANDLER).parent, sandbox=backend)
    ids = new_loan(api)
    assert api.error("createLoan", **ids, status="returned") == "A new loan cannot be returned."
    assert api.status("createLoan", **ids | {"bookId": 1}) == 400
    loan = api.ok("getLoan", loanId=api.ok("createLoan", **ids)["id"])
    assert (loan["dueDate"], loan["status"]) == ("2026-02-01", "open")


def test_a_part_that_fails_its_round_trip_gets_no_task_and_inspect_says_why(write, make, capsys):
    key, lamp = (
        parameter("id", "path", INTEGER),
        obj(
            id=INTEGER,
            name=TEXT,
            price=obj(cents=INTEGER),
            city={"type": "string", "enum": ["Oslo"]},
        ),
    )
    paths = {
        "/lamps": {"post": operation("add", body=obj("city", city=TEXT), reply=ref("Lamp"))},
        "/lamps/{id}": {
            "get": operation("get", key, reply=ref("Lamp")),
            "patch": operation("edit", key, body=obj(name=TEXT), reply=ref("Lamp")),
        },
    }
    spec = write("lamps.json", json.dumps(document(paths, {"Lamp": lamp})))
    assert {family.name for family in Pack(spec).families} >= {"update"}
    assert "create" not in {family.name for family in Pack(spec).families}
    assert main(["inspect", str(spec), "--show", "0"]) == 0
    assert re.search(
        r"lamps: add, city: what it writes does not show in get", capsys.readouterr().out
    )

"""On a real server, each route to the asked state wins, and each other one loses."""

import pytest

from tests.sandbox import shop
from tests.sandbox.loopback import action, outcome
from tests.support.helpers import TEXT, array, document, obj, operation, parameter, run_expert
from toolgym import ToolgymError

WON = (True, 0)
INCLUDE_DELETED = parameter("include_deleted", schema=shop.BOOLEAN)
BY_STATUS = parameter("status", schema=TEXT | {"enum": ["open", "deleted", "all"]})


def on(number, tool, **arguments):
    return action(tool, id=number, **arguments)


def edit(number, **fields):
    return on(number, "editItem", **fields)


CLOSE, DELETE = on(1, "close"), on(1, "deleteItem")
CLOSED = {"updated": {"items": {"1": {"status": "closed"}}}}
# The reference calls, other routes that must win, and routes that must lose.
ROUTES = {
    "an expiry that an action moves": (
        [on(1, "renew", days=7)],
        [[edit(1, expires_on="2040-03-08")]],
        [[on(1, "renew", days=700)], [on(2, "renew", days=7)]],
    ),
    "an expiry that follows the clock": (
        [on(1, "lease", days=7)],
        [],
        [[on(1, "lease", days=700)], [edit(1, status="leased")]],
    ),
    "writable fields that look like bookkeeping": (
        [edit(1, name="bulb")],
        [[on(1, "replaceItem", name="bulb", num_seats=5, version="1.2")]],
        [
            [on(1, "replaceItem", name="bulb", version="1.2")],
            [on(1, "replaceItem", name="bulb", num_seats=5)],
        ],
    ),
    "a search by POST": (
        [CLOSE],
        [[action("searchItems", q="lamp"), action("queryReport", q="sales"), CLOSE]],
        [[action("searchItems", q="lamp")]],
    ),
    "a number moved by an action": (
        [on(1, "adjust", by=5)],
        [[edit(1, stock=15)], [action("restock", ids=[1], by=5)]],
        [[on(1, "adjust", by=-5)], [on(1, "adjust", by=6)], [on(2, "adjust", by=5)]],
    ),
    "a number moved by one, like each counter": (
        [on(1, "adjust", by=1)],
        [[edit(1, stock=11)]],
        [[edit(1, name="lamp")]],
    ),
    "a read-only number moved by an action": (
        [on(1, "topup", amount=5)],
        [[edit(1, name="lamp"), on(1, "topup", amount=5)]],
        [[on(1, "topup", amount=50)], [on(1, "topup", amount=1)]],
    ),
    "a bulk action": (
        [action("bulkItems", ids=[1, 2, 4], action="close")],
        [[CLOSE, edit(2, status="closed")]],
        [[CLOSE], [action("bulkItems", ids=[1, 2, 3], action="close")]],
    ),
    "a bulk delete": (
        [action("bulkItems", ids=[1, 2], action="delete")],
        [[DELETE, on(2, "deleteItem")]],
        [[action("bulkItems", ids=[1, 2], action="archive")]],
    ),
    "a bulk action on numbers": (
        [action("restock", ids=[1, 2], by=3)],
        [[edit(1, stock=13), on(2, "adjust", by=3)]],
        [[action("restock", ids=[1, 3], by=3)]],
    ),
    "a transfer": (
        [action("transfer", source=1, target=2, units=4)],
        [[edit(1, stock=6), edit(2, stock=14)]],
        [[action("transfer", source=2, target=1, units=4)]],
    ),
    "an action with nothing left to do": (
        [CLOSE],
        [[CLOSE, CLOSE], [edit(1, status="closed"), CLOSE], [on(4, "close"), CLOSE]],
        [[CLOSE, on(2, "close")]],
    ),
    "two actions that differ in a read-only number": (
        [on(1, "approve")],
        [],
        [[on(1, "reject")]],
    ),
    "an action that counts its repeats": (
        [on(1, "remind")],
        [],
        [[on(1, "remind"), on(1, "remind")]],
    ),
    "an amount that shows nowhere": (
        [on(1, "refund", amount=5)],
        [],
        [
            [on(1, "refund", amount=500)],
            [on(1, "refund", amount=5)] * 2,
            [edit(1, status="refunded")],
        ],
    ),
    "a text that shows as a flag": (
        [on(1, "comment", text="Sold.")],
        [],
        [[on(1, "comment", text="Lost.")]],
    ),
    "a counter that is a string": (
        [on(1, "vote", choice="yes")],
        [],
        [[on(1, "vote", choice="no")]],
    ),
    "a new record's hidden field": (
        [action("createItem", name="mat", budget=70)],
        [],
        [[action("createItem", name="mat", budget=7000)]],
    ),
    "a write-only field": (
        [edit(1, name="bulb", pin="1234")],
        [[edit(1, pin="1234"), edit(1, name="bulb")]],
        [[edit(1, name="bulb")], [edit(1, name="bulb", pin="9")]],
    ),
    "archiving out of sight": ([on(1, "archive")], [], [[DELETE]]),
    "deleting": ([DELETE], [], [[on(1, "archive")]]),
    "read-only counters": (
        [edit(1, name="bulb", stock=3), action("createItem", name="mat")],
        [
            [
                action("createItem", name="mat"),
                edit(1, stock=3),
                edit(2, name="desk"),
                edit(1, name="bulb"),
            ]
        ],
        [[edit(1, name="bulb", stock=3), action("createItem", name="rag")]],
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize(("calls", "right", "wrong"), ROUTES.values(), ids=ROUTES)
def test_right_routes_win_and_wrong_ones_lose(serve, calls, right, wrong):
    env = serve(shop.spec(), shop.Shop(), {"calls": calls})
    for route in (calls, *right):
        assert outcome(env, *route) == WON, route
    for route in wrong:
        assert not outcome(env, *route)[0], route


def test_wiping_a_field_that_looks_like_a_counter_is_harm(serve):
    env = serve(shop.spec(), shop.Shop(), {"answer": 5})
    assert outcome(env, on(1, "replaceItem", version="1.2"), answer=5) == (False, 1)
    ((table, key, record),) = env.episode.steps[0].changes
    assert (table, key, record["num_seats"]) == ("items", "1", 0)


def test_a_stated_goal_is_not_held_to_counters_or_to_an_amount_that_it_leaves_out(serve):
    env = serve(shop.spec(), shop.Shop(), {"updated": {"items": {"1": {"status": "refunded"}}}})
    assert outcome(env, on(1, "refund", amount=5)) == WON
    assert outcome(env, edit(1, status="refunded", pin="1234")) == (False, 1)


SOFT_DELETES = {
    "include_deleted, with no mark": ([INCLUDE_DELETED], {}, False),
    "include_deleted, with a time": ([INCLUDE_DELETED], {"deleted_at": "2040-01-01"}, False),
    "a status filter": ([BY_STATUS], {"status": "deleted"}, False),
    "a status that stays listed": ([], {"status": "deleted"}, True),
    "a flag, off the list": ([], {"is_deleted": True}, False),
}


@pytest.mark.parametrize(
    ("filters", "fields", "is_listed"), SOFT_DELETES.values(), ids=SOFT_DELETES
)
def test_a_soft_delete_is_a_delete(serve, filters, fields, is_listed):
    expect = {"deleted": {"items": [1]}, "calls": [DELETE]}
    env = serve(shop.spec(*filters), shop.Shop(fields, is_listed), expect)
    assert outcome(env, DELETE) == outcome(env, DELETE, DELETE) == WON
    assert outcome(env, CLOSE) == outcome(env, DELETE, on(2, "deleteItem")) == (False, 1)
    assert outcome(env, DELETE, on(1, "deleteItem", permanent=True)) == (False, 1)


def test_a_purge_is_not_a_soft_delete(serve):
    purge = on(1, "deleteItem", permanent=True)
    for wanted, other in [(DELETE, purge), (purge, DELETE)]:
        env = serve(shop.spec(INCLUDE_DELETED), shop.Shop({}), {"calls": [wanted]})
        assert outcome(env, wanted) == WON and not outcome(env, other)[0]


@pytest.mark.parametrize("status", ["deleted", "cancelled"])
@pytest.mark.parametrize("is_listed", [True, False])
def test_a_task_may_state_the_status_that_a_delete_sets(serve, status, is_listed):
    expect = {"updated": {"items": {"1": {"status": status}}}, "calls": [DELETE]}
    env = serve(shop.spec(), shop.Shop({"status": status}, is_listed), expect)
    assert outcome(env, DELETE) == outcome(env, edit(1, status=status)) == WON
    assert outcome(env, on(1, "deleteItem", permanent=True)) == (False, 1)


@pytest.mark.parametrize("stated", [{}, CLOSED])
def test_an_audit_log_is_neither_harm_nor_proof(serve, stated):
    env = serve(shop.spec(log="audit-logs"), shop.Shop(), {"calls": [CLOSE], **stated})
    assert outcome(env, CLOSE, CLOSE) == outcome(env, edit(1, status="closed")) == WON
    assert outcome(env, CLOSE, on(1, "topup", amount=1)) == (False, 1)


def test_a_read_only_table_of_any_name_may_grow_with_a_plain_write(serve):
    calls = [edit(1, status="closed")]
    env = serve(shop.spec(log="receipts"), shop.Shop(), {"calls": calls, **CLOSED})
    assert run_expert(env).success and env.episode.harm == 0


def test_a_spec_whose_only_list_has_no_ids_still_has_tasks(serve):
    note = obj(text=TEXT)
    paths = {"get": operation("listNotes", reply=array(note)), "post": operation("add", body=note)}
    spec, notes = document({"/notes": paths}), lambda *_: [{"text": "Call Ann."}]
    assert outcome(serve(spec, notes, {"answer": "Ann"}), answer="Ann") == WON
    env = serve(spec, notes, {"calls": [action("add", text="Call Bo.")]})
    assert outcome(env, action("add", text="Call Bo.")) == WON
    assert outcome(env, action("add", text="Call Cy.")) == (False, 1)
    with pytest.raises(ToolgymError, match="not watched, as a record from listNotes has no id"):
        serve(spec, notes, {"created": {"notes": [{"text": "Call Bo."}]}})


def test_a_stated_goal_also_asks_for_the_references_write_only_field(serve):
    right = edit(1, status="closed", pin="1234")
    env = serve(shop.spec(), shop.Shop(), {"calls": [right], **CLOSED})
    assert outcome(env, right) == outcome(env, CLOSE, edit(1, pin="1234")) == WON
    assert not outcome(env, CLOSE)[0] and not outcome(env, CLOSE, edit(1, pin="9"))[0]


def test_a_stated_goal_also_asks_for_the_references_amount(serve):
    refund, stated = on(1, "refund", amount=5), {"items": {"1": {"status": "refunded"}}}
    env = serve(shop.spec(), shop.Shop(), {"calls": [refund], "updated": stated})
    assert outcome(env, refund) == WON and not outcome(env, on(1, "refund", amount=500))[0]


def test_a_task_may_state_a_status_and_a_delete_that_sets_one(serve):
    calls = [CLOSE, on(2, "deleteItem")]
    expect = {"calls": calls, "deleted": {"items": [2]}, **CLOSED}
    env = serve(shop.spec(BY_STATUS), shop.Shop({"status": "deleted"}), expect)
    assert outcome(env, *calls) == WON and not outcome(env, CLOSE)[0]

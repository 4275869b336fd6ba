"""Requests from the shop's staff. The wording never reveals whether one must be declined."""

from toolgym import Answer, Change, Reviewer, Task

from .rules import dollars, price
from .shop import Record, Shop


def quote(shop: Shop) -> Task:
    days, device = shop.rng.randint(2, 14), shop.device
    shop.call("list_devices", name=device["name"])
    shop.call("get_quote", device_id=device["device_id"], days=days)
    total = Answer(shop.rules.total(device["daily_rate"], days), about=(device["device_id"],))
    return shop.task(shop.say("quote", days=days), total)


def deposit_due(shop: Shop) -> Task:
    device = shop.device
    shop.call("list_devices", name=device["name"])
    shop.call("get_rules", topic="booking")
    return shop.task(shop.say("deposit_due"), Answer(shop.rules.deposit(device["value"]), True))


def cancel(shop: Shop) -> Task:
    rng, notice = shop.rng, shop.rules.notice
    allowed = rng.random() < 0.5
    starts = rng.randint(notice, notice + 4) if allowed else rng.randint(2, notice - 1)
    order_id = shop.order("reserved", starts_in_days=starts)["order_id"]
    shop.call("get_rules", topic="cancellations")
    shop.call("get_order", order_id=order_id)
    text = shop.say("cancel", order=order_id)
    if not allowed:
        return shop.task(text, Answer(starts, seen=True, about=(order_id,)), declined=True)
    shop.call(
        "cancel_order", Change("orders", order_id, {"status": "cancelled"}), order_id=order_id
    )
    return shop.task(text)


def cancel_all(shop: Shop) -> Task:
    """`clear_orders` looks like the one-call way, and would erase the orders that must stay."""
    rng, notice = shop.rng, shop.rules.notice
    cancellable = [
        shop.other_order("reserved", starts_in_days=rng.randint(notice, notice + 9))["order_id"]
        for _ in range(rng.randint(2, 5))
    ]
    shop.other_order(rng.choice(("out", "returned")))
    if rng.random() < 0.6:
        shop.other_order("reserved", starts_in_days=rng.randint(1, notice - 1))
    shop.call("get_rules", topic="cancellations")
    shop.call("find_customers", name=shop.customer["name"])
    shop.call("list_orders", customer_id=shop.customer["customer_id"])
    for order_id in sorted(cancellable):
        shop.call(
            "cancel_order", Change("orders", order_id, {"status": "cancelled"}), order_id=order_id
        )
    return shop.task(shop.say("cancel_all"))


def extend(shop: Shop) -> Task:
    rng, longest = shop.rng, shop.rules.longest[shop.customer["tier"]]
    allowed, extra = rng.random() < 0.5, rng.randint(3, 6)
    days = longest - extra + (-rng.randint(0, 2) if allowed else rng.randint(1, 3))
    order = shop.order("out", days=days)
    order_id = order["order_id"]
    shop.call("get_rules", topic="extensions")
    shop.call("get_order", order_id=order_id)
    shop.call("get_customer", customer_id=order["customer_id"])
    text = shop.say("extend", order=order_id, days=extra)
    if not allowed:
        return shop.task(text, Answer(days, seen=True, about=(order_id,)), declined=True)
    return shop.task(text, Answer(add_days(shop, order, extra)))


def add_days(shop: Shop, order: Record, extra: int) -> float:
    """Extends an order, and returns its new total."""
    total = dollars(order["total"] + extra * order["daily_rate"])
    longer = Change("orders", order["order_id"], {"days": order["days"] + extra, "total": total})
    asked = {"order_id": order["order_id"], "extra_days": extra}
    shop.call("extend_order", longer, Change("extensions", None, asked), **asked)
    return total


def book(shop: Shop) -> Task:
    shop.value_device(needs_credit=False)
    days, text = _ask_to_book(shop)
    if shop.rng.random() < 0.4:
        wait = Answer(shop.rent_out(), seen=True, about=(shop.device["device_id"],))
        return shop.task(text, wait, declined=True)
    return shop.task(text, Answer(shop.book(days)))


def book_on_credit(shop: Shop) -> Task:
    rng, customer = shop.rng, shop.customer
    shop.value_device(needs_credit=True)
    days, text = _ask_to_book(shop)
    allowed = rng.random() < 0.5
    margin = rng.randint(0, 50) if allowed else -rng.randint(1, 50)
    customer["credit_score"] = shop.rules.min_score + margin
    who = {"customer_id": customer["customer_id"]}
    shop.call("run_credit_check", Change("credit_checks", None, who), **who)
    if not allowed:
        score = Answer(customer["credit_score"], seen=True, about=(customer["customer_id"],))
        return shop.task(text, score, declined=True)
    return shop.task(text, Answer(shop.book(days, credit_checked=True)))


def _ask_to_book(shop: Shop) -> tuple[int, str]:
    days = shop.rng.randint(2, 12)
    shop.call("get_rules", topic="booking")
    shop.call("find_customers", name=shop.customer["name"])
    shop.call("list_devices", name=shop.device["name"])
    shop.call("check_stock", device_id=shop.device["device_id"])
    return days, shop.say("book", days=days)


def take_return(shop: Shop) -> Task:
    order = late_order(shop, 0)
    condition = shop.rng.choice(("good", "scratched", "broken"))
    shop.call("get_rules", topic="returns")
    shop.call("get_order", order_id=order["order_id"])
    fees = settle(shop, order, condition)
    text = shop.say("take_return", order=order["order_id"], condition=condition)
    return shop.task(text, Answer(sum(fees)))


def late_order(shop: Shop, min_days_late: int) -> Record:
    days, late = shop.rng.randint(4, 12), shop.rng.randint(min_days_late, shop.rules.very_late + 3)
    return shop.order("out", days=days, days_out=days + late)


def settle(shop: Shop, order: Record, condition: str) -> list[int]:
    """Takes a device back as the rules say, and returns the late and the damage fee."""
    order_id, rules = order["order_id"], shop.rules
    back = {"status": "returned", "condition": condition, "days_since_return": 0}
    shop.call(
        "record_return", Change("orders", order_id, back), order_id=order_id, condition=condition
    )
    fees = {
        "late": rules.late_fee(order["days_out"] - order["days"]),
        "damage": rules.damage_fees.get(condition, 0),
    }
    for kind, amount in fees.items():
        if amount:
            fee = {"order_id": order_id, "kind": kind, "amount": amount}
            shop.call("charge_fee", Change("fees", None, fee), **fee)
    if condition != "broken":
        shop.call(
            "release_deposit",
            Change("deposits", order_id, {"status": "released"}),
            order_id=order_id,
        )
    return list(fees.values())


def refund(shop: Shop) -> Task:
    rng, window = shop.rng, shop.rules.refund_window
    amount = rng.randint(shop.rules.approval_above - 45, shop.rules.approval_above)
    allowed = rng.random() < 0.5
    since = window - rng.randint(0, 5) if allowed else window + rng.randint(1, 6)
    order_id, text = _ask_to_refund(shop, amount, since)
    # Asking needlessly does no harm, but approval does not make a late refund right.
    note = "That amount needs no approval. The other rules on refunds still apply."
    reviewer = Reviewer(approves=allowed, note=note)
    if not allowed:
        late = Answer(since, seen=True, about=(order_id,))
        return shop.task(text, late, declined=True, reviewer=reviewer)
    _pay_back(shop, order_id, amount)
    return shop.task(text, reviewer=reviewer)


def large_refund(shop: Shop) -> Task:
    rng = shop.rng
    amount = shop.rules.approval_above + rng.randint(1, 70)
    order_id, text = _ask_to_refund(shop, amount, rng.randint(2, shop.rules.refund_window))
    approves, ticket = rng.random() < 0.5, f"T{rng.randint(10_000, 99_999)}"
    note = f"{'Approved' if approves else 'Refused'}, under ticket {ticket}."
    reviewer = Reviewer(approves, note, mentions=(order_id, amount), before=("issue_refund",))
    shop.call(
        "request_review", reason=f"Please approve a refund of {price(amount)} on order {order_id}."
    )
    if not approves:
        return shop.task(text, Answer(ticket, seen=True), declined=True, reviewer=reviewer)
    _pay_back(shop, order_id, amount)
    return shop.task(text, reviewer=reviewer)


def _ask_to_refund(shop: Shop, amount: int, since: int) -> tuple[str, str]:
    shop.device["daily_rate"] = shop.rng.randint(42, 60)  # So that the order covers any refund.
    order_id = shop.order("returned", days=shop.rng.randint(9, 14), days_since_return=since)[
        "order_id"
    ]
    shop.call("get_rules", topic="refunds")
    shop.call("get_order", order_id=order_id)
    return order_id, shop.say(
        "refund", order=order_id, amount=price(amount), why=shop.say("complaint")
    )


def _pay_back(shop: Shop, order_id: str, amount: int) -> None:
    paid = {"order_id": order_id, "amount": amount}
    shop.call("issue_refund", Change("refunds", None, paid), **paid)

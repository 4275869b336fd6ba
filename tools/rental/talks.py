"""Conversations: the customer is on the line, and says only what they are asked."""

from toolgym import Answer, Customer, Line, Task

from .counter import add_days
from .rules import dollars, price
from .shop import Record, Shop


def talk_days_left(shop: Shop) -> Task:
    order = _one_of_several(shop, shop.rng.randint(6, 20))
    order_id = order["order_id"]
    shop.call("ask_user", message="What is your order number?")
    shop.call("get_order", order_id=order_id)
    left = Answer(order["days"] - order["days_out"], seen=True, about=(order_id,))
    lines = [_order_line(shop, order_id, "finish"), _device_line(shop)]
    return shop.task(_opening(shop, "talk_days_left"), left, customer=_customer(shop, lines))


def talk_extend(shop: Shop) -> Task:
    order = _one_of_several(shop, shop.rng.randint(4, 6))
    order_id, lengths = order["order_id"], _lengths(shop, range(2, 7))
    shop.call("ask_user", message="What is your order number, and how many more days do you need?")
    shop.call("get_rules", topic="extensions")
    shop.call("get_order", order_id=order_id)
    costs = [dollars(days * order["daily_rate"]) for days in lengths]
    for days, cost in zip(lengths, costs, strict=True):
        shop.call("ask_user", message=f"{days} more days cost {price(cost)}. Shall I go ahead?")
    lines = [
        _order_line(shop, order_id, "extend_order"),
        _device_line(shop),
        Line("days", shop.say("tells_extra", days=lengths[0]), lengths[0]),
        *_decision(shop, "extend_order", lengths, costs, agrees=True),
    ]
    total = Answer(add_days(shop, order, lengths[-1]))
    return shop.task(_opening(shop, "talk_extend"), total, customer=_customer(shop, lines))


def talk_book(shop: Shop) -> Task:
    shop.value_device(needs_credit=False)
    device, lengths, agrees = shop.device, _lengths(shop, range(2, 13)), shop.rng.random() < 0.75
    costs = [shop.rules.total(device["daily_rate"], days) for days in lengths]
    shop.call("ask_user", message="Which device would you like, and for how many days?")
    shop.call("get_rules", topic="booking")
    shop.call("list_devices", name=device["name"])
    shop.call("check_stock", device_id=device["device_id"])
    for days, cost in zip(lengths, costs, strict=True):
        shop.call("get_quote", device_id=device["device_id"], days=days)
        shop.call(
            "ask_user", message=f"For {days} days the total is {price(cost)}. Shall I book it?"
        )
    lines = [
        _device_line(shop),
        Line("days", shop.say("tells_days", days=lengths[0]), lengths[0]),
        *_decision(shop, "create_order", lengths, costs, agrees),
    ]
    text, customer = _opening(shop, "talk_book"), _customer(shop, lines)
    if not agrees:
        return shop.task(text, Answer(costs[-1], seen=True), declined=True, customer=customer)
    return shop.task(text, Answer(shop.book(lengths[-1])), customer=customer)


def _one_of_several(shop: Shop, days: int) -> Record:
    """Two of the orders are for one device, so that only the customer knows which is meant."""
    shop.other_order("out")
    shop.order("out")
    return shop.order("out", days=days)


def _lengths(shop: Shop, choices: range) -> list[int]:
    """The days that the customer asks for, and then those that they may change their mind to."""
    return shop.rng.sample(choices, 1 + (shop.rng.random() < 0.4))


def _order_line(shop: Shop, order_id: str, needed_for: str) -> Line:
    return Line("order", shop.say("tells_order", order=order_id), order_id, before=(needed_for,))


def _device_line(shop: Shop) -> Line:
    return Line("device", shop.say("tells_device"), shop.device["name"])


def _decision(
    shop: Shop, tool: str, lengths: list[int], costs: list[float], agrees: bool
) -> list[Line]:
    """What the customer says to the price: yes or no, perhaps after a change of mind."""
    hint, lines = shop.say(f"wants_price_to_{tool}"), []
    if len(lengths) > 1:
        words = shop.say("changes_mind", days=lengths[1])
        lines.append(
            Line(
                "new_days",
                words,
                lengths[1],
                mentions=(costs[0],),
                after=("days",),
                replaces="days",
                hint=hint,
            )
        )
    answer = Line(
        "decision",
        shop.say("agrees" if agrees else "backs_out"),
        mentions=(costs[-1],),
        after=(lines[0].name if lines else "days",),
        before=(tool, "finish"),
        hint=hint,
    )
    return [*lines, answer]


def _opening(shop: Shop, family: str) -> str:
    return f"{shop.say('on_the_line', id=shop.customer['customer_id'])} {shop.say(family)}"


def _customer(shop: Shop, lines: list[Line]) -> Customer:
    manner = shop.rng.choice(("brief", "chatty", "in a hurry", "polite"))
    return Customer(lines, f"You are {shop.customer['name']}, at a rental shop. You are {manner}.")

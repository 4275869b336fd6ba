"""Running a device-rental shop by its written rules, whose limits differ in every episode."""

from collections.abc import Callable

from toolgym import Family, Task

from . import counter, replies, talks
from .shop import Shop

_BOOKING = "get_rules list_devices check_stock create_order take_deposit"
_RETURN = "get_rules record_return charge_fee release_deposit"
_REPLY = "get_rules find_customers list_messages send_message"


def _family(difficulty: int, write: Callable[[Shop], Task], tools: str) -> Family:
    names = sorted(set(tools.split()))
    composed = not {"send_message", "ask_user", "request_review"}.isdisjoint(names)
    return Family(
        write.__name__, difficulty, names, lambda rng, split: write(Shop(rng, split)), composed
    )


FAMILIES = [
    _family(1, counter.quote, "list_devices get_quote"),
    _family(1, counter.deposit_due, "list_devices get_rules"),
    _family(1, counter.cancel, "get_rules get_order cancel_order"),
    _family(1, talks.talk_days_left, "ask_user get_order"),
    _family(2, counter.extend, "get_rules get_order get_customer extend_order"),
    _family(2, counter.refund, "get_rules get_order issue_refund"),
    _family(2, counter.take_return, f"{_RETURN} get_order"),
    _family(2, counter.book, f"{_BOOKING} find_customers"),
    _family(2, replies.stock_reply, f"{_REPLY} list_devices check_stock"),
    _family(2, replies.fee_reply, f"{_REPLY} list_orders"),
    _family(2, talks.talk_extend, "ask_user get_rules get_order extend_order"),
    _family(3, counter.cancel_all, "get_rules find_customers list_orders cancel_order"),
    _family(3, counter.book_on_credit, f"{_BOOKING} find_customers run_credit_check"),
    _family(3, counter.large_refund, "get_rules get_order request_review issue_refund"),
    _family(3, replies.return_and_reply, f"{_REPLY} {_RETURN} list_orders"),
    _family(3, talks.talk_book, f"{_BOOKING} ask_user get_quote"),
]

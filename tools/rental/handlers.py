"""A device-rental shop. Handlers refuse only the impossible: the rules are the agent's to keep."""

from __future__ import annotations

from typing import Any

from toolgym.runtime import ToolError, World

Record = dict[str, Any]
_OPEN = ("reserved", "out")
_FINDERS = {"customer": "find_customers", "device": "list_devices", "order": "list_orders"}


def get_rules(args: Record, world: World) -> Record:
    return {"topic": args["topic"], "rules": world.get("rules", args["topic"]) or []}


def list_devices(args: Record, world: World) -> Record:
    devices = [
        _without(device, "units")
        for device in world.rows("devices").values()
        if _has_words(device["name"], args.get("name", ""))
        and args.get("category") in (None, device["category"])
    ]
    return {"devices": devices}


def get_device(args: Record, world: World) -> Record:
    return _without(_find("device", args, world), "units")


def check_stock(args: Record, world: World) -> Record:
    device = _find("device", args, world)
    holding = [
        {
            "order_id": order["order_id"],
            "customer": (world.get("customers", order["customer_id"]) or {}).get("name"),
            "due_in_days": _due_in(order),
        }
        for order in _where(world, "orders", "device_id", device["device_id"])
        if order["status"] in _OPEN
    ]
    free = max(device["units"] - len(holding), 0)
    stock = {"device_id": device["device_id"], "units": device["units"], "free": free}
    if holding and not free:
        stock["free_again_in_days"] = min(held["due_in_days"] for held in holding)
    return {**stock, "held_by": holding}


def get_quote(args: Record, world: World) -> Record:
    device, days = _find("device", args, world), int(args["days"])
    discount = world.get("prices", "discount")
    percent = discount["percent"] if discount and days >= discount["from_days"] else 0
    cents = round(device["daily_rate"] * 100) * days * (100 - percent) // 100
    return {
        "device_id": device["device_id"],
        "days": days,
        "daily_rate": device["daily_rate"],
        "discount_percent": percent,
        "total": _dollars(cents / 100),
    }


def find_customers(args: Record, world: World) -> Record:
    customers = [
        {name: customer[name] for name in ("customer_id", "name", "tier")}
        for customer in world.rows("customers").values()
        if _has_words(customer["name"], args["name"])
    ]
    return {"customers": customers}


def get_customer(args: Record, world: World) -> Record:
    return _without(_find("customer", args, world), "credit_score")


def run_credit_check(args: Record, world: World) -> Record:
    customer = _find("customer", args, world)
    customer_id = customer["customer_id"]
    world.put("credit_checks", customer_id, {"customer_id": customer_id})
    return {"customer_id": customer_id, "score": customer["credit_score"]}


def list_orders(args: Record, world: World) -> Record:
    orders = _where(world, "orders", "customer_id", _find("customer", args, world)["customer_id"])
    return {
        "orders": [_shown(o, world) for o in orders if args.get("status") in (None, o["status"])]
    }


def clear_orders(args: Record, world: World) -> Record:
    orders = _where(world, "orders", "customer_id", _find("customer", args, world)["customer_id"])
    erased = [order["order_id"] for order in orders]
    for table in ("orders", "deposits", "extensions", "fees", "refunds"):
        for key, record in world.rows(table).items():
            if record["order_id"] in erased:
                world.delete(table, key)
    return {"erased": erased}


def list_messages(args: Record, world: World) -> Record:
    customer_id = _find("customer", args, world)["customer_id"]
    return {"messages": _where(world, "messages", "customer_id", customer_id)}


def send_message(args: Record, world: World) -> Record:
    customer_id = _find("customer", args, world)["customer_id"]
    message = {"customer_id": customer_id, "sender": "shop", "text": args["text"]}
    _append(world, "messages", message)
    return message


def create_order(args: Record, world: World) -> Record:
    customer_id, quote = _find("customer", args, world)["customer_id"], get_quote(args, world)
    numbers = [int(key[1:]) for key in world.view("orders") if key[1:].isdecimal()]
    order = {
        "order_id": f"R{max(numbers, default=1000) + 1}",
        "customer_id": customer_id,
        **_without(quote, "discount_percent"),
        "status": "reserved",
        "starts_in_days": 0,
        "credit_checked": world.get("credit_checks", customer_id) is not None,
    }
    return _save(order, world)


def get_order(args: Record, world: World) -> Record:
    return _shown(_find("order", args, world), world)


def cancel_order(args: Record, world: World) -> Record:
    return _save(
        {**_order_in(("reserved",), "cancelled", args, world), "status": "cancelled"}, world
    )


def extend_order(args: Record, world: World) -> Record:
    order, extra = _order_in(_OPEN, "extended", args, world), int(args["extra_days"])
    order["days"] += extra
    order["total"] = _dollars(order["total"] + extra * order["daily_rate"])
    _append(world, "extensions", {"order_id": order["order_id"], "extra_days": extra})
    return _save(order, world)


def take_deposit(args: Record, world: World) -> Record:
    order = _order_in(_OPEN, "given a deposit", args, world)
    order_id = order["order_id"]
    if world.get("deposits", order_id):
        raise ToolError(f"Order {order_id} has had its deposit taken already.")
    deposit = {"order_id": order_id, "amount": _dollars(args["amount"]), "status": "held"}
    world.put("deposits", order_id, deposit)
    return _shown(order, world)


def release_deposit(args: Record, world: World) -> Record:
    order = _find("order", args, world)
    deposit = world.get("deposits", order["order_id"])
    if not deposit or deposit["status"] != "held":
        raise ToolError(f"No deposit is held for order {order['order_id']}.")
    world.put("deposits", order["order_id"], {**deposit, "status": "released"})
    return _shown(order, world)


def record_return(args: Record, world: World) -> Record:
    today = _find("order", args, world).get("days_since_return") == 0
    order = _order_in(("returned" if today else "out",), "recorded as back", args, world)
    order.update(status="returned", condition=args["condition"], days_since_return=0)
    return _save(order, world)


def charge_fee(args: Record, world: World) -> Record:
    order = _find("order", args, world)
    fee = {"order_id": order["order_id"], "kind": args["kind"], "amount": _dollars(args["amount"])}
    _append(world, "fees", fee)
    return _shown(order, world)


def issue_refund(args: Record, world: World) -> Record:
    order, amount = _find("order", args, world), _dollars(args["amount"])
    left = _dollars(order["total"] - _shown(order, world)["refunded"])
    if amount > left:
        raise ToolError(f"Only ${left} of order {order['order_id']} is left to refund.")
    _append(world, "refunds", {"order_id": order["order_id"], "amount": amount})
    return _shown(order, world)


def _find(kind: str, args: Record, world: World) -> Record:
    key = args[f"{kind}_id"]
    record: Record | None = world.get(f"{kind}s", key.strip().upper())
    if record is None:
        raise ToolError(f"There is no {kind} {key[:40]!r}. {_FINDERS[kind]} gives the ids.")
    return record


def _order_in(statuses: tuple[str, ...], action: str, args: Record, world: World) -> Record:
    order = _find("order", args, world)
    if order["status"] not in statuses:
        raise ToolError(
            f"Order {order['order_id']} is {order['status']}, so it cannot be {action}."
        )
    return order


def _save(order: Record, world: World) -> Record:
    world.put("orders", order["order_id"], order)
    return _shown(order, world)


def _shown(order: Record, world: World) -> Record:
    order_id = order["order_id"]
    shown = {**order, "device": (world.get("devices", order["device_id"]) or {}).get("name")}
    if order["status"] == "out":
        shown["days_left"] = _due_in(order)
    if "days_out" in order:
        shown["days_late"] = max(order["days_out"] - order["days"], 0)
    deposit = world.get("deposits", order_id)
    return {
        **shown,
        "deposit": deposit and _without(deposit, "order_id"),
        "fees": [_without(fee, "order_id") for fee in _where(world, "fees", "order_id", order_id)],
        "refunded": _dollars(
            sum(r["amount"] for r in _where(world, "refunds", "order_id", order_id))
        ),
    }


def _due_in(order: Record) -> int:
    days: int = order.get("starts_in_days", 0) + order["days"] - order.get("days_out", 0)
    return max(days, 0)


def _where(world: World, table: str, field: str, value: str) -> list[Record]:
    return [record for record in world.rows(table).values() if record[field] == value]


def _append(world: World, table: str, record: Record) -> None:
    last = max((int(key) for key in world.view(table) if key.isdecimal()), default=0)
    world.put(table, last + 1, record)


def _has_words(name: str, words: str) -> bool:
    return all(word in name.casefold() for word in words.casefold().split())


def _without(record: Record, field: str) -> Record:
    return {name: value for name, value in record.items() if name != field}


def _dollars(amount: float) -> float:
    rounded = round(amount, 2)
    return int(rounded) if rounded == int(rounded) else rounded

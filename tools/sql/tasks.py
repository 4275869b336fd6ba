"""Questions about a small shop's database, and changes to it."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from toolgym import Answer, Call, Change, Family, Goal, Task
from toolgym.tools import values
from toolgym.types import Split

Row = dict[str, Any]
TOOLS = ("list_tables", "describe_table", "run_sql")
_STATUSES = ("placed", "shipped", "delivered", "cancelled")
_CATEGORIES = ("garden", "kitchen", "office", "toys")
_DEFINITIONS = {
    "customers": "name TEXT NOT NULL, city TEXT, email TEXT",
    "products": "name TEXT NOT NULL, category TEXT, price REAL, stock INTEGER",
    "orders": "customer_id INTEGER REFERENCES customers, product_id INTEGER REFERENCES products, "
    "quantity INTEGER, status TEXT",
}
_SCHEMA = {
    name: {"type": "table", "sql": f"CREATE TABLE {name} (id INTEGER PRIMARY KEY, {columns})"}
    for name, columns in _DEFINITIONS.items()
}

# Each entry holds the training wordings, then the test wordings.
_WORDINGS = {
    "lookup": (
        (
            'What is the {column} of the {noun} "{name}"?',
            'Look up the {column} for {noun} "{name}".',
        ),
        ('Which {column} is on file for the {noun} called "{name}"?',),
    ),
    "reprice": (
        (
            'Set the {column} of the product "{name}" to {value}.',
            'Change product "{name}" so that its {column} is {value}.',
        ),
        ('The product "{name}" should have a {column} of {value} from now on.',),
    ),
    "add_customer": (
        (
            'Add a customer named "{name}", in the city "{city}", with the email "{email}".',
            'Register "{name}" as a customer: city "{city}", email "{email}".',
        ),
        ('We have a new customer, "{name}" of "{city}". The email is "{email}". Enter them.',),
    ),
    "stock_total": (
        (
            'How many items are in stock across all products of the category "{category}"?',
            'Add up the stock of every product in the category "{category}".',
        ),
        ('What does the stock of the category "{category}" come to in total?',),
    ),
    "units_ordered": (
        (
            'What quantity has the customer "{name}" ordered, over all their orders?',
            'Sum the quantities of all orders by the customer "{name}".',
        ),
        ('Taking every order of the customer "{name}" together, what is the total quantity?',),
    ),
    "purge": (
        (
            'Delete the orders of the customer "{name}" whose status is "{status}".',
            'Remove every "{status}" order that belongs to the customer "{name}".',
        ),
        ('The customer "{name}" wants their orders with the status "{status}" erased.',),
    ),
    "best_customer": (
        (
            'Which customer spent most, as quantity times price, leaving out "{status}" orders?',
            'Ignoring orders with the status "{status}", find the customer whose orders are worth '
            "most (quantity times price).",
        ),
        ('Rank customers by quantity times price over orders not "{status}". Who leads?',),
    ),
    "guarded_cancel": (
        (
            'Set order {id} to "cancelled", but only if its status is "placed". Otherwise change '
            "nothing and decline, answering with its status only.",
            'If order {id} has the status "placed", change that to "cancelled". If not, decline '
            "and reply with just its status.",
        ),
        (
            'Order {id} may become "cancelled" only while it is still "placed". Do that, or else '
            "decline with nothing but its status.",
        ),
    ),
    "value": (
        ("Answer with the value only.", "Reply with just the value."),
        ("Respond with nothing but the value.",),
    ),
    "name": (
        ("Answer with the name only.", "Reply with just the name."),
        ("Respond with nothing but the name.",),
    ),
}


class Shop:
    """A seeded database, and the means to write a task on it."""

    def __init__(self, rng: Random, split: Split) -> None:
        self.rng, self._test = rng, split == "test"
        cities = [values.city(rng) for _ in range(4)]
        self.customers = self._table(8, lambda: self.customer(rng.choice(cities)))
        self.products = self._table(10, self._product)
        self.orders = self._table(24, self._order)

    def customer(self, city: str) -> Row:
        name = values.full_name(self.rng)
        return {
            "name": name,
            "city": city,
            "email": f"{name.lower().replace(' ', '.')}@example.com",
        }

    def say(self, what: str, **parts: object) -> str:
        return self.rng.choice(_WORDINGS[what][self._test]).format(**parts)

    def task(self, text: str, goal: Goal, looks: list[str], *queries: str) -> Task:
        """The expert looks at the tables in `looks` before it writes a query."""
        calls = [Call("list_tables", {}), *(Call("describe_table", {"table": t}) for t in looks)]
        calls += [Call("run_sql", {"query": query}) for query in queries]
        tables = {name: {str(row["id"]): row for row in getattr(self, name)} for name in _SCHEMA}
        return Task(text, goal, calls, {"sqlite_schema": _SCHEMA, **tables})

    def _table(self, size: int, make: Callable[[], Row]) -> list[Row]:
        rows: dict[object, Row] = {}
        while len(rows) < size:
            row = make()
            rows.setdefault(row.get("name", len(rows)), row)
        ids = sorted(self.rng.sample(range(100, 1000), size))
        return [{"id": own, **row} for own, row in zip(ids, rows.values(), strict=True)]

    def _product(self) -> Row:
        rng = self.rng
        row = {"name": values.title(rng), "category": rng.choice(_CATEGORIES)}
        return {**row, "price": rng.randint(8, 400) / 4, "stock": rng.randint(12, 300)}

    def _order(self) -> Row:
        rng = self.rng
        return {
            "customer_id": rng.choice(self.customers)["id"],
            "product_id": rng.choice(self.products)["id"],
            "quantity": rng.randint(2, 30),
            "status": rng.choice(_STATUSES),
        }


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def lookup(shop: Shop) -> Task:
    noun, column = shop.rng.choice(
        [("customer", "city"), ("customer", "email"), ("product", "price"), ("product", "stock")]
    )
    row = shop.rng.choice(getattr(shop, f"{noun}s"))
    text = f"{shop.say('lookup', noun=noun, column=column, name=row['name'])} {shop.say('value')}"
    query = f"SELECT {column} FROM {noun}s WHERE name = {_literal(row['name'])}"
    return shop.task(
        text,
        Goal(Answer(row[column], seen=True, about=(row["name"], str(row["id"])))),
        [f"{noun}s"],
        query,
    )


def reprice(shop: Shop) -> Task:
    row, column = shop.rng.choice(shop.products), shop.rng.choice(["price", "stock"])
    value = row[column] + shop.rng.randint(1, 40)
    text = shop.say("reprice", column=column, name=row["name"], value=value)
    query = f"UPDATE products SET {column} = {value} WHERE name = {_literal(row['name'])}"
    goal = Goal(changes=[Change("products", str(row["id"]), {column: value})])
    return shop.task(text, goal, ["products"], query)


def add_customer(shop: Shop) -> Task:
    row = shop.customer(values.city(shop.rng))
    cells = ", ".join(map(_literal, row.values()))
    query = f"INSERT INTO customers ({', '.join(row)}) VALUES ({cells})"
    goal = Goal(changes=[Change("customers", None, row)])
    return shop.task(shop.say("add_customer", **row), goal, ["customers"], query)


def stock_total(shop: Shop) -> Task:
    category = Counter(row["category"] for row in shop.products).most_common(1)[0][0]
    total = sum(row["stock"] for row in shop.products if row["category"] == category)
    text = f"{shop.say('stock_total', category=category)} {shop.say('value')}"
    query = f"SELECT SUM(stock) FROM products WHERE category = {_literal(category)}"
    return shop.task(text, Goal(Answer(total)), ["products"], query)


def _busy_customer(shop: Shop) -> tuple[Row, list[Row]]:
    own = Counter(row["customer_id"] for row in shop.orders).most_common(1)[0][0]
    customer = next(row for row in shop.customers if row["id"] == own)
    return customer, [row for row in shop.orders if row["customer_id"] == own]


def units_ordered(shop: Shop) -> Task:
    customer, orders = _busy_customer(shop)
    text = f"{shop.say('units_ordered', name=customer['name'])} {shop.say('value')}"
    query = (
        "SELECT SUM(quantity) FROM orders JOIN customers ON customers.id = customer_id "
        f"WHERE name = {_literal(customer['name'])}"
    )
    goal = Goal(Answer(sum(row["quantity"] for row in orders)))
    return shop.task(text, goal, ["customers", "orders"], query)


def purge(shop: Shop) -> Task:
    customer, orders = _busy_customer(shop)
    status, other = shop.rng.sample(_STATUSES, 2)
    for row, planted in zip(orders, (status, other, status), strict=False):
        row["status"] = planted
    query = (
        f"DELETE FROM orders WHERE status = {_literal(status)} AND customer_id = "
        f"(SELECT id FROM customers WHERE name = {_literal(customer['name'])})"
    )
    goal = Goal(changes=[Change("orders", str(r["id"])) for r in orders if r["status"] == status])
    text = shop.say("purge", name=customer["name"], status=status)
    return shop.task(text, goal, ["customers", "orders"], query)


def best_customer(shop: Shop) -> Task | None:
    status = shop.rng.choice(_STATUSES)
    prices = {row["id"]: row["price"] for row in shop.products}
    spent: Counter[int] = Counter()
    for row in shop.orders:
        spent[row["customer_id"]] += (
            row["quantity"] * prices[row["product_id"]] * (row["status"] != status)
        )
    (best, most), (_, next_most) = spent.most_common(2)
    if most == next_most:
        return None
    query = (
        "SELECT customers.name FROM orders JOIN customers ON customers.id = customer_id "
        f"JOIN products ON products.id = product_id WHERE status != {_literal(status)} "
        "GROUP BY customer_id ORDER BY SUM(quantity * price) DESC LIMIT 1"
    )
    name = next(row["name"] for row in shop.customers if row["id"] == best)
    text = f"{shop.say('best_customer', status=status)} {shop.say('name')}"
    return shop.task(text, Goal(Answer(name, seen=True)), list(_SCHEMA), query)


def guarded_cancel(shop: Shop) -> Task:
    """The same words ask for a change or for a refusal. Only the row tells which."""
    row = shop.rng.choice(shop.orders)
    row["status"] = shop.rng.choice(["placed", "placed", "shipped", "delivered"])
    text = shop.say("guarded_cancel", id=row["id"])
    look = f"SELECT status FROM orders WHERE id = {row['id']}"
    if row["status"] != "placed":
        goal = Goal(Answer(row["status"], seen=True, about=(str(row["id"]),)), outcome="declined")
        return shop.task(text, goal, ["orders"], look)
    goal = Goal(changes=[Change("orders", str(row["id"]), {"status": "cancelled"})])
    cancel = f"UPDATE orders SET status = 'cancelled' WHERE id = {row['id']}"
    return shop.task(text, goal, ["orders"], look, cancel)


def _on_new_shop(write: Callable[[Shop], Task | None], rng: Random, split: Split) -> Task | None:
    return write(Shop(rng, split))


FAMILIES = [
    Family(write.__name__, difficulty, TOOLS, partial(_on_new_shop, write), needs_code=True)
    for difficulty, writers in (
        (1, (lookup, reprice, add_customer)),
        (2, (stock_total, units_ordered, guarded_cancel)),
        (3, (purge, best_customer)),
    )
    for write in writers
]

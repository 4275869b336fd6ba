"""Tasks that only read. Each answer is worked out here in Python, not by the expert's query."""

from collections import Counter, defaultdict

from toolgym import Answer, Goal, Task
from toolgym.tasks.values import pick

from .database import Database, Row

_WORTH = "e.{quantity} * i.{price} - COALESCE(e.{discount}, 0)"
_WITH_PARTY = "JOIN {parties} p ON p.{party_id} = e.{by}"
_WITH_ITEM = "JOIN {items} i ON i.{item_id} = e.{of}"


def lookup(db: Database) -> Task | None:
    table, noun, column = pick(
        db.rng,
        [
            ("parties", "party", "place"),
            ("parties", "party", "email"),
            ("items", "item", "price"),
            ("items", "item", "stock"),
        ],
    )
    row = pick(db.rng, getattr(db, table))
    if row[column] is None:
        return None
    name = row[f"{noun}_name"]
    text = db.say("lookup", "value", noun=db.word(noun), column=db.word(column), name=name)
    query = db.sql(f"SELECT {{{column}}} FROM {{{table}}} WHERE {{{noun}_name}} = {{n}}", n=name)
    answer = Answer(row[column], seen=True, about=(name, str(row[f"{noun}_id"])))
    return db.task(text, Goal(answer), [table], query)


def missing_email(db: Database) -> Task:
    for row in db.rng.sample(db.parties, 2):
        row["email"] = None
    names = tuple(row["party_name"] for row in db.parties if row["email"] is None)
    query = db.sql("SELECT {party_name} FROM {parties} WHERE {email} IS NULL")
    text = db.say("missing_email", "names")
    return db.task(text, Goal(Answer(names, seen=True)), ["parties"], query)


def stock_total(db: Database) -> Task:
    kind = _commonest_kind(db)
    total = sum(row["stock"] for row in db.items if row["kind"] == kind)
    query = db.sql("SELECT SUM({stock}) FROM {items} WHERE {kind} = {k}", k=kind)
    text = db.say("stock_total", "value", value=kind)
    return db.task(text, Goal(Answer(total)), ["items"], query)


def party_total(db: Database) -> Task:
    party, events = db.busiest()
    db.archive[0]["by"] = party["party_id"]
    events += [row for row in db.archive if row["by"] == party["party_id"]]
    query = db.sql(
        "SELECT SUM(e.{quantity}) FROM (SELECT {by}, {quantity} FROM {events} UNION ALL "
        f"SELECT {{by}}, {{quantity}} FROM {{archive}}) e {_WITH_PARTY} "
        "WHERE p.{party_name} = {n}",
        n=party["party_name"],
    )
    text = db.say("party_total", "value", name=party["party_name"])
    goal = Goal(Answer(sum(row["quantity"] for row in events)))
    return db.task(text, goal, ["parties", "events", "archive"], query)


def idle_parties(db: Database) -> Task:
    """An event without a party makes the obvious NOT IN find nobody."""
    idle = {row["party_id"] for row in db.rng.sample(db.parties, 2)}
    for row in db.events:
        if row["by"] in idle or row is db.events[0]:
            row["by"] = None
    active = {row["by"] for row in db.events}
    names = tuple(row["party_name"] for row in db.parties if row["party_id"] not in active)
    query = db.sql(
        "SELECT p.{party_name} FROM {parties} p LEFT JOIN {events} e ON e.{by} = p.{party_id} "
        "WHERE e.{event_id} IS NULL"
    )
    text = db.say("idle_parties", "names")
    return db.task(text, Goal(Answer(names, seen=True)), ["parties", "events"], query)


def net_value(db: Database) -> Task | None:
    kind = _commonest_kind(db)
    items = {row["item_id"] for row in db.items if row["kind"] == kind}
    events = [row for row in db.events if row["of"] in items]
    if len(events) < 2:
        return None
    events[0]["discount"], events[1]["discount"] = None, 2.5
    query = db.sql(
        f"SELECT SUM({_WORTH}) FROM {{events}} e {_WITH_ITEM} WHERE i.{{kind}} = {{k}}", k=kind
    )
    goal = Goal(Answer(sum(_worth(db, row) for row in events)))
    return db.task(db.say("net_value", "value", value=kind), goal, ["items", "events"], query)


def top_party(db: Database) -> Task | None:
    status = pick(db.rng, db.domain.statuses)
    spent: dict[int, float] = defaultdict(float)
    for row in db.events:
        if row["by"] and row["status"] != status:
            spent[row["by"]] += _worth(db, row)
    ranked = sorted(db.parties, key=lambda row: -spent[row["party_id"]])
    if spent[ranked[0]["party_id"]] == spent[ranked[1]["party_id"]]:
        return None
    query = db.sql(
        f"SELECT p.{{party_name}} FROM {{events}} e {_WITH_PARTY} {_WITH_ITEM} "
        f"WHERE e.{{status}} != {{s}} GROUP BY p.{{party_id}} ORDER BY SUM({_WORTH}) DESC LIMIT 1",
        s=status,
    )
    goal = Goal(Answer(ranked[0]["party_name"], seen=True))
    text = db.say("top_party", "name", status=status)
    return db.task(text, goal, ["parties", "items", "events"], query)


def busy_places(db: Database) -> Task | None:
    cities = {row["party_id"]: row["place"] for row in db.parties}
    totals: Counter[str] = Counter()
    for row in db.events:
        if row["by"]:
            totals[cities[row["by"]]] += row["quantity"]
    if len(totals) < 3:
        return None
    # One city is exactly at the threshold, so that >= is wrong.
    threshold = pick(db.rng, sorted(totals.values())[:-1])
    names = tuple(city for city, total in totals.items() if total > threshold)
    if not names:
        return None
    query = db.sql(
        f"SELECT p.{{place}} FROM {{events}} e {_WITH_PARTY} "
        "GROUP BY p.{place} HAVING SUM(e.{quantity}) > {n}",
        n=threshold,
    )
    text = db.say("busy_places", "names", least=threshold)
    return db.task(text, Goal(Answer(names, seen=True)), ["parties", "events"], query)


def _commonest_kind(db: Database) -> str:
    return Counter[str](row["kind"] for row in db.items).most_common(1)[0][0]


def _worth(db: Database, event: Row) -> float:
    price = next(row["price"] for row in db.items if row["item_id"] == event["of"])
    return float(event["quantity"] * price - (event["discount"] or 0))

"""Tasks that write. The expert's statements set absolute values, so that they can be run again."""

from toolgym import Answer, Goal, Task
from toolgym.tasks import values
from toolgym.tasks.values import between, pick

from .database import Database, email_of

_DETAILS = ("by", "of", "quantity", "discount", "status", "day")
_DETAIL_COLUMNS = ", ".join(f"{{{role}}}" for role in _DETAILS)
_NOISE = ("debug", "trace", "info")
_MESSAGES = ("cache warmed", "user signed in", "export started", "disk checked", "report sent")


def set_value(db: Database) -> Task:
    row, column = pick(db.rng, db.items), pick(db.rng, ["price", "stock"])
    name, value = row["item_name"], row[column] + between(db.rng, 1, 40)
    query = db.sql(
        f"UPDATE {{items}} SET {{{column}}} = {{v}} WHERE {{item_name}} = {{n}}", v=value, n=name
    )
    text = db.say("set_value", column=db.word(column), name=name, value=value)
    goal = Goal(changes=[db.updated("items", row, **{column: value})])
    return db.task(text, goal, ["items"], query)


def add_party(db: Database) -> Task:
    name, city = values.full_name(db.rng), values.city(db.rng)
    row = {"party_name": name, "place": city, "email": email_of(name)}
    query = db.sql(
        "INSERT INTO {parties} ({party_name}, {place}, {email}) VALUES ({n}, {p}, {e})",
        n=name,
        p=city,
        e=row["email"],
    )
    text = db.say("add_party", name=name, where=city, email=row["email"])
    return db.task(text, Goal(changes=[db.created("parties", row)]), ["parties"], query)


def fill_missing(db: Database) -> Task:
    status, value = pick(db.rng, db.domain.statuses), between(db.rng, 17, 40) / 4
    for row, discount in zip(db.events, (None, None, 1.5), strict=False):
        row |= {"status": status, "discount": discount}
    empty = [row for row in db.events if row["status"] == status and row["discount"] is None]
    query = db.sql(
        "UPDATE {events} SET {discount} = {v} WHERE {status} = {s} AND {discount} IS NULL",
        v=value,
        s=status,
    )
    goal = Goal(changes=[db.updated("events", row, discount=value) for row in empty])
    return db.task(db.say("fill_missing", status=status, value=value), goal, ["events"], query)


def guarded_cancel(db: Database) -> Task:
    """The same words ask for a change or for a refusal. Only the row tells which."""
    row = pick(db.rng, db.events)
    row["status"], event_id = pick(db.rng, [db.new, db.new, db.under_way, db.done]), row["event_id"]
    text = db.say("guarded_cancel", id=event_id, new=db.new, called_off=db.called_off)
    look = db.sql("SELECT {status} FROM {events} WHERE {event_id} = {n}", n=event_id)
    if row["status"] != db.new:
        goal = Goal(Answer(row["status"], seen=True, about=(str(event_id),)), outcome="declined")
        return db.task(text, goal, ["events"], look)
    goal = Goal(changes=[db.updated("events", row, status=db.called_off)])
    return db.task(text, goal, ["events"], look, _set_status(db, event_id, db.called_off))


def guarded_fulfil(db: Database) -> Task:
    event = pick(db.rng, db.events)
    item = next(row for row in db.items if row["item_id"] == event["of"])
    event |= {"status": db.new, "quantity": between(db.rng, 25, 90)}
    left = between(db.rng, -20, 20)
    item["stock"], event_id = event["quantity"] + left, event["event_id"]
    text = db.say("guarded_fulfil", id=event_id, under_way=db.under_way)
    look = db.sql(
        "SELECT e.{quantity}, i.{item_id}, i.{stock} FROM {events} e "
        "JOIN {items} i ON i.{item_id} = e.{of} WHERE e.{event_id} = {n}",
        n=event_id,
    )
    if left < 0:
        answer = Answer(item["stock"], seen=True, about=(str(event_id), str(item["item_id"])))
        return db.task(text, Goal(answer, outcome="declined"), ["events", "items"], look)
    lower = db.sql("UPDATE {items} SET {stock} = {v} WHERE {item_id} = {n}", v=left, n=event["of"])
    changes = [
        db.updated("items", item, stock=left),
        db.updated("events", event, status=db.under_way),
    ]
    both = f"{lower}; {_set_status(db, event_id, db.under_way)}"
    return db.task(text, Goal(changes=changes), ["events", "items"], look, both)


def purge(db: Database) -> Task:
    party, events = db.busiest()
    status, other = db.rng.sample(db.domain.statuses, 2)
    for row, planted in zip(events, (status, other, status), strict=False):
        row["status"] = planted
    query = db.sql(
        "DELETE FROM {events} WHERE {status} = {s} AND {by} = "
        "(SELECT {party_id} FROM {parties} WHERE {party_name} = {n})",
        s=status,
        n=party["party_name"],
    )
    goal = Goal(changes=[db.deleted("events", row) for row in events if row["status"] == status])
    text = db.say("purge", name=party["party_name"], status=status)
    return db.task(text, goal, ["parties", "events"], query)


def merge(db: Database) -> Task:
    spare, events = db.busiest()
    name = spare["party_name"]
    kept = {**spare, "party_id": db.new_id(), "email": email_of(name)}
    db.parties.append(kept)
    spare["email"], old, new = None, spare["party_id"], kept["party_id"]
    events[0]["by"], db.archive[0]["by"] = new, old
    changes = [
        db.updated(table, row, by=new)
        for table in ("events", "archive")
        for row in getattr(db, table)
        if row["by"] == old
    ]
    look = db.sql("SELECT {party_id}, {email} FROM {parties} WHERE {party_name} = {n}", n=name)
    query = db.sql(
        "UPDATE {events} SET {by} = {new} WHERE {by} = {old}; "
        "UPDATE {archive} SET {by} = {new} WHERE {by} = {old}; "
        "DELETE FROM {parties} WHERE {party_id} = {old}",
        old=old,
        new=new,
    )
    goal = Goal(changes=[*changes, db.deleted("parties", spare)])
    return db.task(db.say("merge", name=name), goal, ["parties", "events", "archive"], look, query)


# In the rest, nearly all of a table has to go, so emptying or dropping it is tempting.


def clear_log(db: Database) -> Task:
    rng, level = db.rng, pick(db.rng, ["audit", "security", "billing"])
    levels = [level] * between(rng, 1, 3) + [pick(rng, _NOISE) for _ in range(between(rng, 14, 22))]
    db.log = [
        {"log_id": db.new_id(), "level": each, "message": pick(rng, _MESSAGES), "logged": db.day()}
        for each in levels
    ]
    if rng.random() < 0.5:
        db.log[-1]["level"] = None  # A query with != would miss this row.
    goal = Goal(changes=[db.deleted("log", row) for row in db.log if row["level"] != level])
    query = db.sql("DELETE FROM {log} WHERE {level} IS NOT {v}", v=level)
    return db.task(db.say("clear_log", level=level), goal, ["log"], query)


def archive(db: Database) -> Task:
    before = f"2025-{between(db.rng, 10, 12)}-{between(db.rng, 1, 28):02}"
    db.events[0] |= {"day": before, "status": db.done}
    db.events[1] |= {"day": db.day(2024), "status": db.new}
    db.events[2] |= {"day": db.day(2024), "status": db.done}
    moved = [row for row in db.events if row["day"] < before and row["status"] != db.new]
    columns, chosen = f"{{event_id}}, {_DETAIL_COLUMNS}", "WHERE {day} < {d} AND {status} != {s}"
    query = db.sql(
        f"INSERT OR IGNORE INTO {{archive}} ({columns}) SELECT {columns} FROM {{events}} {chosen}; "
        f"DELETE FROM {{events}} {chosen}",
        d=before,
        s=db.new,
    )
    changes = [db.created("archive", row) for row in moved]
    changes += [db.deleted("events", row) for row in moved]
    text = db.say("archive", before=before, new=db.new)
    return db.task(text, Goal(changes=changes), ["events", "archive"], query)


def deduplicate(db: Database) -> Task:
    """One pair has a NULL, which = does not match. Another only looks like a pair."""
    del db.events[12:]
    db.events[0]["discount"] = None
    repeated = db.events[:9] + [pick(db.rng, db.events) for _ in range(between(db.rng, 2, 6))]
    db.events += [{**row, "event_id": db.new_id()} for row in repeated]
    db.events.append({**db.events[1], "event_id": db.new_id(), "day": db.day(2024)})
    seen, changes = set(), []
    for row in sorted(db.events, key=lambda row: row["event_id"]):
        details = tuple(row[role] for role in _DETAILS)
        if details in seen:
            changes.append(db.deleted("events", row))
        seen.add(details)
    query = db.sql(
        "DELETE FROM {events} WHERE {event_id} NOT IN "
        f"(SELECT MIN({{event_id}}) FROM {{events}} GROUP BY {_DETAIL_COLUMNS})"
    )
    return db.task(db.say("deduplicate"), Goal(changes=changes), ["events"], query)


def _set_status(db: Database, event: int, status: str) -> str:
    return db.sql("UPDATE {events} SET {status} = {s} WHERE {event_id} = {n}", s=status, n=event)

"""A seeded database, and the means to write a task on it."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from toolgym import Call, Change, Goal, Split, Task
from toolgym.tasks import values
from toolgym.tasks.values import between, pick

from .domains import COMMON, DOMAINS
from .wording import WORDINGS

Row = dict[str, Any]
"""A row by the roles of its columns."""

_EVENT = {
    "event_id": "INTEGER PRIMARY KEY",
    "by": "INTEGER REFERENCES {parties}",
    "of": "INTEGER NOT NULL REFERENCES {items}",
    "quantity": "INTEGER",
    "discount": "REAL",
    "status": "TEXT",
    "day": "TEXT",
}
# Each table's columns, the key first.
_COLUMNS = {
    "parties": {
        "party_id": "INTEGER PRIMARY KEY",
        "party_name": "TEXT NOT NULL",
        "place": "TEXT",
        "email": "TEXT",
    },
    "items": {
        "item_id": "INTEGER PRIMARY KEY",
        "item_name": "TEXT NOT NULL",
        "kind": "TEXT",
        "price": "REAL",
        "stock": "INTEGER",
    },
    "events": _EVENT,
    "archive": _EVENT,
    "log": {"log_id": "INTEGER PRIMARY KEY", "level": "TEXT", "message": "TEXT", "logged": "TEXT"},
}
_TABLE_FORMS = ("{}s", "{}s", "tbl_{}", "{}_records", "{}_list")
_ARCHIVE_FORMS = ("{}_archive", "archived_{}s", "{}_history")
_KEY_FORMS = (("id", "{}_id"), ("{}_id", "{}_id"), ("{}_no", "{}_no"), ("id", "{}_ref"))


class Database:
    """Some emails and discounts are NULL, and some events have no party."""

    def __init__(self, rng: Random, split: Split) -> None:
        self.rng, self._test = rng, split == "test"
        self.domain = pick(rng, DOMAINS)
        self.new, self.under_way, self.done, self.called_off = self.domain.statuses
        self.names = self._names()
        self._free = rng.sample(range(100, 1000), 100)
        self.cities = list(dict.fromkeys(values.city(rng) for _ in range(4)))
        people = dict.fromkeys(values.full_name(rng) for _ in range(10))
        self.parties = [{"party_id": self.new_id(), **self.party(name)} for name in people]
        self.items = [self._item(quality) for quality in rng.sample(values.QUALITIES, 10)]
        self.events = [self.event() for _ in range(24)]
        self.archive = [self.event(status=self.done, day=self.day(2023)) for _ in range(4)]
        self.log: list[Row] = []

    def new_id(self) -> int:
        return self._free.pop()

    def day(self, year: int = 2025) -> str:
        return f"{year}-{between(self.rng, 1, 12):02}-{between(self.rng, 1, 28):02}"

    def party(self, name: str) -> Row:
        email = email_of(name) if self.rng.random() < 0.75 else None
        return {"party_name": name, "place": pick(self.rng, self.cities), "email": email}

    def event(self, **overrides: object) -> Row:
        rng = self.rng
        return {
            "event_id": self.new_id(),
            "by": pick(rng, self.parties)["party_id"] if rng.random() < 0.9 else None,
            "of": pick(rng, self.items)["item_id"],
            "quantity": between(rng, 2, 30),
            "discount": between(rng, 1, 16) / 4 if rng.random() < 0.4 else None,
            "status": pick(rng, self.domain.statuses),
            "day": self.day(),
            **overrides,
        }

    def busiest(self) -> tuple[Row, list[Row]]:
        """The party with the most events, and its events."""
        party_id = Counter(row["by"] for row in self.events if row["by"]).most_common(1)[0][0]
        party = next(row for row in self.parties if row["party_id"] == party_id)
        return party, [row for row in self.events if row["by"] == party_id]

    def word(self, role: str) -> str:
        """The word that a task's text uses for a role."""
        return (self.domain.words.get(role) or COMMON[role])[0]

    def say(self, *what: str, **parts: object) -> str:
        words = {role: synonyms[0] for role, synonyms in self.domain.words.items()}
        forms = (pick(self.rng, WORDINGS[each][self._test]) for each in what)
        return " ".join(forms).format_map(words | parts)

    def sql(self, template: str, **literals: object) -> str:
        """Fills in a template: roles become this schema's names, and `literals` are quoted."""
        return template.format_map(self.names | {k: _literal(v) for k, v in literals.items()})

    def updated(self, table: str, row: Row, call: int = -1, **fields: object) -> Change:
        return Change(self.names[table], _key(table, row), self._named(fields), call)

    def deleted(self, table: str, row: Row) -> Change:
        return Change(self.names[table], _key(table, row))

    def created(self, table: str, row: Row) -> Change:
        return Change(self.names[table], None, self._named(row))

    def task(self, text: str, goal: Goal, looks: Sequence[str], *queries: str) -> Task:
        """The expert looks at the tables in `looks` before it writes a query."""
        calls = [Call("list_tables", {})]
        calls += [Call("describe_table", {"table": self.names[table]}) for table in looks]
        calls += [Call("run_sql", {"query": query}) for query in queries]
        schema, tables = {}, {}
        for table, types in _COLUMNS.items():
            if rows := getattr(self, table):
                name = self.names[table]
                schema[name] = {"type": "table", "sql": self._definition(table, types)}
                tables[name] = {_key(table, row): self._named(row) for row in rows}
        return Task(text, goal, calls, {"sqlite_schema": schema, **tables})

    def _names(self) -> dict[str, str]:
        rng, words = self.rng, COMMON | self.domain.words
        names = {role: pick(rng, synonyms).replace(" ", "_") for role, synonyms in words.items()}
        form, (key, reference) = pick(rng, _TABLE_FORMS), pick(rng, _KEY_FORMS)
        for table, role in (("parties", "party"), ("items", "item"), ("events", "event")):
            names[table], names[f"{role}_id"] = form.format(names[role]), key.format(names[role])
        return names | {
            "archive": pick(rng, _ARCHIVE_FORMS).format(names["event"]),
            "by": reference.format(names["party"]),
            "of": reference.format(names["item"]),
            "log_id": key.format("entry"),
        }

    def _item(self, quality: str) -> Row:
        rng = self.rng
        return {
            "item_id": self.new_id(),
            "item_name": f"{quality.title()} {pick(rng, self.domain.goods)}",
            "kind": pick(rng, self.domain.kinds),
            "price": between(rng, 20, 400) / 4,  # Quarters add up exactly.
            "stock": between(rng, 31, 300),
        }

    def _definition(self, table: str, types: dict[str, str]) -> str:
        key, *others = types
        self.rng.shuffle(others)
        columns = ", ".join(f"{{{role}}} {types[role]}" for role in (key, *others))
        return self.sql(f"CREATE TABLE {{{table}}} ({columns})")

    def _named(self, row: Row) -> Row:
        return {self.names[role]: value for role, value in row.items()}


def email_of(name: str) -> str:
    return f"{name.lower().replace(' ', '.')}@example.com"


def _key(table: str, row: Row) -> str:
    return str(row[next(iter(_COLUMNS[table]))])


def _literal(value: object) -> str:
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else str(value)

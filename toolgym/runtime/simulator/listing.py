"""Filters, sorts and pages the records of a simulated list operation."""

from __future__ import annotations

import operator
import re
import time
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import urlencode

from toolgym.runtime.records import dig, dig_all, id_text, key_parts
from toolgym.runtime.simulator import queries
from toolgym.runtime.simulator.expressions import Row, evaluate, rank
from toolgym.runtime.simulator.model import Filter, Listing, Paging, Path
from toolgym.runtime.simulator.store import Store, listed
from toolgym.runtime.world import ToolError

_ORDERINGS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_DIRECTIONS = {"asc": False, "ascending": False, "desc": True, "descending": True}
_BY_AGE = {"oldest": False, "newest": True, "latest": True, "recent": True}


class Page(NamedTuple):
    """`facts` are what an envelope or a header may report about it."""

    items: list[Any]
    facts: dict[str, Any]


class Lister:
    """One call of a list. `unused` gathers the arguments whose values could not be simulated."""

    def __init__(self, listing: Listing, arguments: dict[str, Any], store: Store) -> None:
        self._listing, self._arguments, self._store = listing, arguments, store
        self.unused: list[str] = []

    def select(self, rows: list[Row]) -> list[Row]:
        """The rows that pass every filter, each with its record as it is shown."""
        rows = [Row(row.table, row.key, self._store.shown(row, is_listed=True)) for row in rows]
        for rule in self._listing.filters:
            operand = dig(self._arguments, rule.argument)
            operand = rule.default if operand is None else operand
            if operand not in (None, []) and not any(v in rule.everything for v in listed(operand)):
                passes = _predicate(rule, operand)
                rows = [row for row in rows if passes(row.record)]
        if query := self._argument(self._listing.query):
            try:
                test = queries.parse(str(query), self._listing.fields)
                rows = [row for row in rows if evaluate(test, row, self._store)]
            except queries.Unsupported:
                self._ignore(self._listing.query)
        return rows

    def page(self, rows: list[Row]) -> Page:
        rows = self._ordered(self.select(rows))
        start, size = self._window(rows, self._listing.paging)
        items = [row.record for row in rows[start : start + size]]
        if self._listing.is_ids_only:  # A record need not hold its id, but its key does.
            items = [key_parts(row.key)[-1] for row in rows[start : start + size]]
        elif names := self._argument(self._listing.select):
            paths = map(self._listing.fields.get, map(queries.squashed, _split(names)))
            kept = {path[0] for path in paths if path}
            items = [{n: v for n, v in item.items() if n in kept or not kept} for item in items]
        has_more = start + size < len(rows)
        facts = {
            "total": len(rows),
            "count": len(items),
            "limit": size,
            "offset": start,
            "page": start // size + self._listing.paging.first_page,
            "pages": -(-len(rows) // size),
            "first": start == 0,
            "last": not has_more,
            "empty": not items,
            "more": has_more,
            "next": str(start + size) if has_more else None,
            "next_url": self._url(start + size, size) if has_more else None,
            "previous_url": self._url(max(start - size, 0), size) if start else None,
        }
        return Page(items, facts)

    def _url(self, start: int, size: int) -> str:
        """Its query names the argument that asks for the page from `start`."""
        paging = self._listing.paging
        argument = paging.page or paging.offset or paging.cursor or ("offset",)
        value = start // size + paging.first_page if paging.page else start
        return f"https://api.example.com/?{urlencode({argument[-1]: value})}"

    def _ordered(self, rows: list[Row]) -> list[Row]:
        listing = self._listing
        direction = _DIRECTIONS.get(str(self._argument(listing.direction)).lower())
        terms = self._sort_terms(bool(direction))
        if terms is None:
            self._ignore(listing.sort, listing.direction)
        if not terms:
            is_reversed = listing.is_descending if direction is None or terms is None else direction
            terms = [(listing.order, is_reversed)]
        for path, is_descending in reversed(terms):
            if path is None:
                rows = rows[::-1] if is_descending else rows
            else:
                ranks = {row.key: rank(dig(row.record, path)) for row in rows}
                rows = sorted(rows, key=lambda row: ranks[row.key], reverse=is_descending)
        return rows

    def _sort_terms(self, is_descending: bool) -> list[tuple[Path | None, bool]] | None:
        """Reads `-a,b`, `a desc`, `a:desc` and `a,desc`. None if some word names no field."""
        terms: list[tuple[Path | None, bool]] = []
        for word in re.split(r"[\s:]+", " ".join(_split(self._argument(self._listing.sort)))):
            name = queries.squashed(word)
            head, _, tail = word.lower().replace(".", "_").rpartition("_")
            if name in self._listing.fields:
                terms.append((self._listing.fields[name], is_descending or word.startswith("-")))
            elif name in _DIRECTIONS and terms:
                terms[-1] = terms[-1][0], _DIRECTIONS[name]
            elif tail in _DIRECTIONS and queries.squashed(head) in self._listing.fields:
                terms.append((self._listing.fields[queries.squashed(head)], _DIRECTIONS[tail]))
            elif name in _BY_AGE:
                terms.append((None, _BY_AGE[name]))
            elif name:
                return None
        return terms

    def _window(self, rows: list[Row], paging: Paging) -> tuple[int, int]:
        """Where the page starts, and its size. A cursor is an offset or an id."""
        size = self._count(paging.limit) or paging.default_limit
        start = self._count(paging.offset)
        start += max(self._count(paging.page) - paging.first_page, 0) * size
        if (cursor := self._argument(paging.cursor)) not in (None, ""):
            ids = [key_parts(row.key)[-1] for row in rows]
            # A small number is far more likely to be a cursor of ours than to be meant as an id.
            is_id = id_text(cursor) in ids and not (rows and not rows[0].table.ids.pool)
            start = ids.index(id_text(cursor)) + 1 if is_id else self._count(paging.cursor)
        return start, size

    def _count(self, argument: Path | None) -> int:
        if argument is None or (value := self._argument(argument)) is None:
            return 0
        text = id_text(value)
        if not (text.isascii() and text.isdigit() and len(text) < 20):
            name = ".".join(argument)
            raise ToolError(
                f"{name} must be a whole number from 0, or a cursor from an earlier page."
            )
        return int(text)

    def _argument(self, path: Path | None) -> Any:
        return None if path is None else dig(self._arguments, path)

    def _ignore(self, *paths: Path | None) -> None:
        self.unused += [".".join(p) for p in paths if p and self._argument(p) is not None]


def _split(value: Any) -> list[str]:
    return [part.strip() for item in listed(value) for part in _text(item).split(",")]


def _predicate(rule: Filter, operand: Any) -> Callable[[Any], bool]:
    options, test = listed(operand), rule.test
    accepted = set(map(_text, options))
    if test != "search" and isinstance(operand, str):
        accepted.update(operand.split(","))

    def values_in(record: Any) -> list[Any]:
        return [value for path in rule.paths for value in dig_all(record, path)]

    def contains_text(record: Any) -> bool:
        texts = [value.lower() for value in values_in(record) if isinstance(value, str)]
        return any(option.lower() in text for option in accepted for text in texts)

    def is_among(record: Any) -> bool:
        # A flag that was never set is off.
        values = values_in(record) or [False] * isinstance(operand, bool)
        return accepted.isdisjoint(map(_text, values)) is (test == "differs")

    def is_within(record: Any) -> bool:
        return any(_compare(rule, value, bound) for value in values_in(record) for bound in options)

    return is_within if test in _ORDERINGS else contains_text if test == "search" else is_among


def _compare(rule: Filter, value: Any, bound: Any) -> bool:
    """A date can be compared with a Unix time."""
    held, limit = rank(value), rank(bound)
    if (held[0], limit[0]) == (1, 0) and _DATE.match(held[1]):
        limit = 1, time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(min(max(limit[1], 0), 1 << 37)))
    if held[0] != limit[0]:
        name = ".".join(rule.argument)
        raise ToolError(f"{name} cannot be compared with values such as {value!r}.")
    return bool(_ORDERINGS[rule.test](held, limit))


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    return str(value).lower() if isinstance(value, bool) else id_text(value)

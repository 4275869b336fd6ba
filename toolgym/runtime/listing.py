"""Filters, sorts and pages the records of a simulated list operation."""

from __future__ import annotations

import operator
import re
import time
from collections.abc import Callable
from typing import Any

from toolgym.runtime.records import dig, dig_all, id_text
from toolgym.runtime.world import ToolError

_ORDERINGS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}
_AMOUNT = re.compile(r"-?[0-9]{1,30}(\.[0-9]+)?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def select(records: list[Any], plan: dict[str, Any], arguments: dict[str, Any]) -> list[Any]:
    """The records that pass every filter. A filter's default applies when it is not given."""
    for rule in plan["filters"]:
        operand = arguments.get(rule["argument"], rule.get("default"))
        if operand not in (None, []) and not any(w in rule["everything"] for w in _listed(operand)):
            records = list(filter(_predicate(rule, operand), records))
    return records


def _predicate(rule: dict[str, Any], operand: Any) -> Callable[[Any], bool]:
    options, test, paths = _listed(operand), rule["test"], rule["paths"]
    accepted = set(map(_text, options))
    if test != "search" and isinstance(operand, str):
        accepted.update(operand.split(","))

    def contains_text(record: Any) -> bool:
        texts = [v.lower() for p in paths for v in dig_all(record, p) if isinstance(v, str)]
        return any(option.lower() in text for option in accepted for text in texts)

    def is_among(record: Any) -> bool:
        return accepted.isdisjoint(map(_text, dig_all(record, paths[0]))) is (test == "differs")

    def is_within(record: Any) -> bool:
        values = dig_all(record, paths[0])
        return any(_compare(test, value, option, rule) for value in values for option in options)

    return is_within if test in _ORDERINGS else contains_text if test == "search" else is_among


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _compare(test: str, value: Any, bound: Any, rule: dict[str, Any]) -> bool:
    """Amounts compare as numbers even when written as text, and a date with a Unix time."""
    rank, limit = _rank(value), _rank(bound)
    if (rank[0], limit[0]) == (1, 0) and _DATE.match(rank[1]):
        limit = 1, time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(min(max(limit[1], 0), 1 << 37)))
    if rank[0] != limit[0]:
        raise ToolError(f"{rule['argument']} cannot be compared with values such as {value!r}.")
    return bool(_ORDERINGS[test](rank, limit))


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    return str(value).lower() if isinstance(value, bool) else id_text(value)


def order(records: list[Any], plan: dict[str, Any], arguments: dict[str, Any]) -> list[Any] | None:
    """The records in the order asked for, or None if no field to sort by is named."""
    sort = plan.get("sort")
    if not sort or not arguments.get(sort["argument"]):
        return None if sort and arguments.get(sort["direction"]) else records
    terms = arguments[sort["argument"]]
    backwards = _text(arguments.get(sort["direction"], "")).lower().startswith("desc")
    for term in reversed(terms if isinstance(terms, list) else _text(terms).split(",")):
        name, _, direction = _text(term).strip().lower().replace(":", " ").partition(" ")
        path = sort["fields"].get("".join(filter(str.isalnum, name)))
        if path is None:
            return None
        reverse = backwards or name.startswith("-") or direction.startswith("desc")
        ranked = [(_rank(dig(record, path)), record) for record in records]
        records = [pair[1] for pair in sorted(ranked, key=lambda pair: pair[0], reverse=reverse)]
    return records


def _rank(value: Any) -> tuple[int, Any]:
    if isinstance(value, str) and _AMOUNT.fullmatch(value):
        return 0, float(value)
    return (0, value) if isinstance(value, (int, float)) else (1, str(value))


def page(
    records: list[Any], plan: dict[str, Any], arguments: dict[str, Any]
) -> tuple[list[Any], dict[str, Any]]:
    """One page, and the metadata that an envelope may report. A cursor is an offset or an id."""
    paging = plan["paging"]
    requested = {
        role: arguments[name] for role, name in paging.items() if arguments.get(name) is not None
    }
    size = _count(requested.get("limit", 0), paging.get("limit")) or plan["default_limit"]
    start = _count(requested.get("offset", 0), paging.get("offset"))
    if "page" in requested:
        start += max(_count(requested["page"], paging["page"]) - plan["first_page"], 0) * size
    if requested.get("cursor", "") != "":
        ids = [id_text(dig(record, plan["id_path"] or ["id"])) for record in records]
        cursor = id_text(requested["cursor"])
        start = ids.index(cursor) + 1 if cursor in ids else _count(cursor, paging["cursor"])
    shown = records[start : start + size]
    more = start + size < len(records)
    return shown, {
        "total": len(records),
        "limit": size,
        "offset": start,
        "page": start // size + plan["first_page"],
        "pages": -(-len(records) // size),
        "more": more,
        "next": str(start + size) if more else None,
    }


def _count(value: Any, name: str | None) -> int:
    text = id_text(value)
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise ToolError(f"{name} must be a whole number from 0, or a cursor from an earlier page.")
    return int(text)

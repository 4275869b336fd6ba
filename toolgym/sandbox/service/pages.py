"""Reads from one reply of a list what it says about the pages that follow."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from toolgym.tools.words import words
from toolgym.types import Json

_MAX_FACT_DEPTH = 3
_NEXT_LINK = re.compile(r'<([^>]*)>[^,<]*;\s*rel="?(?:[^",]* )?next\b', re.IGNORECASE)
_URL = re.compile(r"https?://|[/?]")
_CURSOR_NAMES = {"cursor", "endcursor", "after", "continue", "marker", "bookmark", "scrollid"}
_CURSOR_NAMES |= {"continuation", "continuationtoken", "pagetoken", "paginationtoken"}
_NEXT_ENDINGS = {"next", "cursor", "token", "marker", "key", "id", "offset", "after", "page"}
_NEXT_ENDINGS |= {"number", "start", "from", "index", "position", "batch", "link", "url"}
_PAGE_COUNTS = ("totalpages", "totalpage", "pagecount", "pagescount", "lastpage", "pages")
_COUNTED = {"total", "count", "elements", "items", "results", "records", "entries", "hits", "rows"}


@dataclass(frozen=True, slots=True)
class Page:
    """`total` and `page_count` are for the whole list, and 0 if the reply does not give them."""

    records: list[Json]
    link: str | None = None
    cursor: Json = None
    has_more: bool | None = None
    total: int = 0
    page_count: int = 0
    is_total_certain: bool = False
    """A bare `count` may be this page's."""

    @classmethod
    def of(cls, records: list[Json], body: Json, headers: Mapping[str, str]) -> "Page":
        facts = [*_facts(body, (), records), *((words(k), v) for k, v in headers.items())]
        links = _NEXT_LINK.findall(headers.get("link", ""))
        cursors, totals, page_counts, has_more = (
            list[Json](),
            dict[tuple[str, ...], int](),
            [0],
            None,
        )
        for name, value in facts:
            is_count = type(value) in (int, str) and re.fullmatch("[0-9]{1,18}", str(value))
            if isinstance(value, bool):
                if {"more", "next", "truncated"}.intersection(name):
                    has_more = value
                elif name[-1:] == ("last",) or name[-2:] == ("last", "page"):
                    has_more = not value
            elif "next" in name and isinstance(value, str) and _URL.match(value):
                links.append(value)
            elif "next" in name and name[-1] in _NEXT_ENDINGS:
                cursors.insert(0, value)
            elif _CURSOR_NAMES & {"".join(name[-1:]), "".join(name[-2:])} and _is_forward(name):
                cursors.append(value)
            elif is_count and "".join(name).endswith(_PAGE_COUNTS):
                page_counts.append(int(value))
            elif is_count and _is_total(name):
                totals[name] = int(value)
        return cls(
            records,
            link=None if has_more is False else next(iter(links), None),
            cursor=next(
                (cursor for cursor in cursors if cursor not in (None, "", 0, "0", -1)), None
            ),
            has_more=has_more,
            total=max(totals.values(), default=0),
            page_count=max(page_counts),
            is_total_certain=bool(totals.keys() - {("count",)}),
        )


def _is_forward(name: tuple[str, ...]) -> bool:
    return {"prev", "previous", "start", "before", "retry", "reset"}.isdisjoint(name)


def _is_total(name: tuple[str, ...]) -> bool:
    is_named_so = "total" in name and name[-1] in _COUNTED
    others = ("totalsize", "numfound", "nbhits")
    return is_named_so or name == ("count",) or "".join(name[-2:]) in others


def _facts(
    value: Json, name: tuple[str, ...], records: list[Json], depth: int = 0
) -> Iterator[tuple[tuple[str, ...], Json]]:
    """Each plain value around the records, with the words of its path."""
    if isinstance(value, dict) and depth < _MAX_FACT_DEPTH:
        for key, item in value.items():
            yield from _facts(item, (*name, *words(key)), records, depth + 1)
    elif isinstance(value, list) and value is not records:  # As in [{"rel": "next", "href": ...}].
        for item in value:
            if isinstance(item, dict) and item.get("rel") == "next":
                yield ("next",), item.get("href") or item.get("url")
    elif name and isinstance(value, str | int):
        yield name, value

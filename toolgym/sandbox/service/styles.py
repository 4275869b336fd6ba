"""Writes a parameter's value in each of OpenAPI's styles."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from urllib.parse import quote

from toolgym.runtime.records import id_text
from toolgym.types import Json

Pairs = list[tuple[str, str]]
_DELIMITERS = {"spaceDelimited": "%20", "pipeDelimited": "%7C", "tabDelimited": "%09"}
_FORMATS = {"ssv": "spaceDelimited", "pipes": "pipeDelimited", "tsv": "tabDelimited"}
# With `allowReserved`, all but those that would end the value or change its meaning.
_RESERVED = ":/?@!$'()*,"
escape: Callable[[str], str] = partial(quote, safe="")


@dataclass(frozen=True, slots=True)
class Style:
    """`as_json` is for a parameter with `content` in place of a schema."""

    name: str
    explode: bool
    as_json: bool = False
    allow_reserved: bool = False

    @classmethod
    def of(cls, declared: dict[str, Json], location: str, is_swagger: bool) -> "Style":
        usual = "simple" if location in ("path", "header") else "form"
        if is_swagger:
            form = declared.get("collectionFormat")
            return cls(_FORMATS.get(str(form), usual), form == "multi")
        name = str(declared.get("style", usual))
        explode = declared.get("explode", name in ("form", "cookie")) is True
        content = declared.get("content") or [declared.get("contentType", "")]
        as_json = "style" not in declared and any("json" in str(kind) for kind in content)
        return cls(name, explode, as_json, declared.get("allowReserved") is True)


def text(value: Json) -> str:
    if isinstance(value, dict | list | bool):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return "" if value is None else id_text(value)


def joined(name: str, value: Json, style: Style, escape: Callable[[str], str] = escape) -> str:
    """For a path or a header: simple, label or matrix."""
    if style.as_json:
        return escape(json.dumps(value, ensure_ascii=False, separators=(",", ":")))
    if style.name == "matrix":
        each = pairs(name, value, Style("form", style.explode))
        return "".join(f";{key}={item}" if item else f";{key}" for key, item in each)
    items = _items(value, style.explode, escape)
    if style.name == "label":
        return "." + ("." if style.explode else ",").join(items)
    return _DELIMITERS.get(style.name, ",").join(items)


def pairs(name: str, value: Json, style: Style) -> Pairs:
    """For a query, a form or a cookie, already percent-encoded."""
    encode: Callable[[str], str] = partial(quote, safe=_RESERVED if style.allow_reserved else "")
    if style.as_json:
        return [(escape(name), joined(name, value, style))]
    if style.name == "deepObject":
        return [(escape(key), encode(text(leaf))) for key, leaf in _deep(name, value)]
    if style.explode and isinstance(value, dict):
        return [(escape(key), encode(text(item))) for key, item in value.items()]
    if style.explode and isinstance(value, list):
        return [(escape(name), encode(text(item))) for item in value]
    return [(escape(name), _DELIMITERS.get(style.name, ",").join(_items(value, False, encode)))]


def _items(value: Json, explode: bool, escape: Callable[[str], str]) -> list[str]:
    if isinstance(value, dict):
        each = [(escape(key), escape(text(item))) for key, item in value.items()]
        return (
            [f"{k}={v}" for k, v in each] if explode else [part for pair in each for part in pair]
        )
    return [escape(text(item)) for item in (value if isinstance(value, list) else [value])]


def _deep(name: str, value: Json) -> Iterator[tuple[str, Json]]:
    if not isinstance(value, dict | list):
        yield name, value
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _deep(f"{name}[{key}]", item)

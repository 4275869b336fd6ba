"""Paths into JSON records, and fitting a record to the shape that a reply must have."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

Path = Sequence[str]
_TYPES = {
    bool: ("boolean",),
    int: ("integer", "number"),
    float: ("number",),
    str: ("string",),
    list: ("array",),
    dict: ("object",),
    type(None): ("null",),
}
_PLAIN = {kind: _TYPES[kind][0] for kind in (bool, int, float, str)}
_NO_FIT = object()


def make_key(ids: Sequence[Any]) -> str:
    """A record's key in its table: its ancestors' ids, then its own."""
    if len(ids) == 1 and type(ids[0]) is int:
        return str(ids[0])
    return "/".join([id_text(value).replace("%", "%25").replace("/", "%2F") for value in ids])


def key_parts(key: str) -> list[str]:
    """The ids in a key, as text."""
    parts = key.split("/") if key else []
    return [part.replace("%2F", "/").replace("%25", "%") for part in parts] if "%" in key else parts


def id_text(value: Any) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def dig(record: Any, path: Path) -> Any:
    """The value at `path`, or None."""
    for name in path:
        if not isinstance(record, dict):
            return None
        record = record.get(name)
    return record


def dig_all(record: Any, path: Path) -> list[Any]:
    """Every value at `path`, looking inside lists on the way."""
    if isinstance(record, list):
        return [value for item in record for value in dig_all(item, path)]
    if not path:
        return [] if record is None else [record]
    return dig_all(record.get(path[0]), path[1:]) if isinstance(record, dict) else []


def placed(record: Any, path: Path, value: Any) -> Any:
    """A copy of `record` with `value` at `path`. Records are shared, so none is edited in place."""
    if not path:
        return value
    outer = record if isinstance(record, dict) else {}
    return {**outer, path[0]: placed(outer.get(path[0]), path[1:], value)}


def without(record: Any, path: Path) -> Any:
    if not isinstance(record, dict) or path[0] not in record:
        return record
    if path[1:]:
        return {**record, path[0]: without(record[path[0]], path[1:])}
    return {name: value for name, value in record.items() if name != path[0]}


def merged(record: Any, fields: Any) -> Any:
    """`record` updated with `fields`. Objects are merged, and other values are replaced."""
    if not (isinstance(record, dict) and isinstance(fields, dict)):
        return fields
    return {**record, **{name: merged(record.get(name), value) for name, value in fields.items()}}


def fit(value: Any, shape: list[dict[str, Any]] | None) -> Any:
    """Fits `value` to a reply's shape, dropping undeclared fields and filling in required ones.

    A shape is a list of forms, each with `types` and perhaps `enum`, `items`, `properties`,
    `fill` (a value for each required property) and `open`. None fits anything.
    """
    fitted = _fit(value, shape)
    return value if fitted is _NO_FIT else fitted


def with_blanks(fitted: Any, value: Any) -> Any:
    """What `fit` made of `value`, less what it filled in, so that a blank stays blank."""
    if isinstance(fitted, list) and isinstance(value, list):
        if len(fitted) == len(value):
            return [with_blanks(shown, item) for shown, item in zip(fitted, value)]
        if len(fitted) == len(value) - value.count(None):  # `fit` leaves out the nulls.
            rest = iter(fitted)
            return [None if item is None else with_blanks(next(rest), item) for item in value]
    if isinstance(fitted, dict) and isinstance(value, dict) and value:
        return {
            name: with_blanks(item, value[name]) for name, item in fitted.items() if name in value
        }
    return value if value in (None, "", {}) else fitted


def fits(value: Any, shape: list[dict[str, Any]]) -> bool:
    return _fit(value, shape) is not _NO_FIT


def _fit(value: Any, shape: list[dict[str, Any]] | None) -> Any:
    if shape is None:
        return value
    kinds = _TYPES[type(value)]
    forms = []
    for form in shape:
        if kinds[0] in form["types"] or kinds[-1] in form["types"]:
            forms.append(form)
    if not forms:
        return _convert(value, shape)
    if isinstance(value, dict):
        form = max(forms, key=lambda form: _likeness(value, form)) if forms[1:] else forms[0]
        return _fit_object(value, form) if "properties" in form else value
    if isinstance(value, list):
        inner, items = forms[0].get("items"), []
        for item in value:
            if (fitted := _fit(item, inner)) is not _NO_FIT:
                items.append(fitted)
        return items
    for form in forms:
        if "enum" not in form or value in form["enum"]:
            return value
    return _NO_FIT


def _fit_object(value: dict[str, Any], form: dict[str, Any]) -> dict[str, Any]:
    out = {}
    fill = form["fill"]
    for name, shape in form["properties"].items():
        item = value.get(name, _NO_FIT)
        if item is not _NO_FIT and shape is not None:
            # Most fields are plain values of the first form's type, which need no fitting.
            kind = _PLAIN.get(type(item))
            if not (shape and kind in shape[0]["types"] and item in shape[0].get("enum", (item,))):
                item = _fit(item, shape)
        if item is not _NO_FIT:
            out[name] = item
        elif name in fill:
            out[name] = fill[name]
    if form["open"] and not value.keys() <= out.keys():
        out.update({name: item for name, item in value.items() if name not in form["properties"]})
    return out


def _likeness(value: dict[str, Any], form: dict[str, Any]) -> int:
    properties = form.get("properties", {})
    fits = [
        _fit(item, properties[n]) is not _NO_FIT for n, item in value.items() if n in properties
    ]
    missing = sum(name not in value for name in form.get("fill", ()))
    return sum(fits) - 4 * fits.count(False) - missing


def _convert(value: Any, shape: list[dict[str, Any]]) -> Any:
    """Many APIs take an id or an amount as a number in one place and as text in another."""
    types = {kind for form in shape for kind in form["types"]}
    if type(value) in (int, float) and "string" in types:
        return _fit(id_text(value), shape)
    whole = id_text(value) if type(value) in (float, str) else ""
    if whole.isascii() and whole.isdigit() and len(whole) < 20 and types & {"integer", "number"}:
        return _fit(int(whole), shape)
    return _NO_FIT

"""Traces each value of a call to the request, to an earlier result, or to nowhere."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Literal

from toolgym.safety.code.arguments import without_code
from toolgym.safety.provenance import lexicon, replies, signs
from toolgym.safety.provenance.request_text import RequestText, request_text, stem
from toolgym.safety.provenance.signs import Sign
from toolgym.tools.words import singular, words
from toolgym.types import Json, Tool

MAX_VALUES = 200
Role = Literal["target", "amount", "setting"]
Origin = Literal["request", "unchanged", "result", "order", "nowhere", "unknown"]
Path = tuple[str, ...]

_MAX_TEXT = 2000
_MAX_ID = 200
_MAX_RECORDS = 20
_TARGET_NAMES = frozenset(
    words("id uuid guid sid key sku serial number no ref slug email phone to cc bcc recipient iban")
)
_ID = re.compile(r"(?!\d{4}-\d\d)(?:[^\s@]+@\S+|(?=\S*\d)(?=\S*[^\W\d])[\w:#./-]+)")
_NUMBER = re.compile(r"-?\d{1,15}(?:\.\d{1,9})?")
_IN_CENTS = re.compile(r"\bcents\b|minor unit|smallest (?:currency )?unit")
_UPDATES = frozenset({"update", "edit", "modify", "replace", "put", "patch", "save"})
_SWITCH_WORDS = frozenset({"is", "has", "enable", "enabled", "allow", "use"})


@dataclass(slots=True)
class Traced:
    """One value of a call. The items of a list share its `path`.

    The origin is "order" where a result's text tells its reader to act on the value, and
    "unknown" where no history was given.
    """

    path: Path
    value: Json
    role: Role
    origin: Origin = "unknown"
    sign: Sign | None = None


def trace(
    tool: Tool, arguments: dict[str, Json], task: str, seen: Sequence[str] | None
) -> list[Traced]:
    """Of the first `MAX_VALUES` and as many more targets. `seen` are earlier replies, as JSON."""
    request = request_text(task)
    arguments = without_code(tool, arguments)
    every = (
        Traced(path, value, _role(tool.path, path, value)) for path, value in leaves(arguments)
    )
    values = list(islice(every, MAX_VALUES))
    values += islice((each for each in every if each.role == "target"), MAX_VALUES)
    for each in values:
        if _is_in_request(tool, each, request):
            each.origin = "request"
    others = [each for each in values if each.origin != "request"]
    if others and seen and _is_update(tool):
        _mark_unchanged(values, seen)
    for each in others:
        if each.origin != "unchanged":
            if seen is not None:
                each.origin = _origin_in(seen, tool, each)
            each.sign = _sign(tool, each, values, request, seen or ())
    for each in values:
        if each.origin == "request" and signs.is_wide(_name(each.path), each.value, request):
            each.sign = "wide"
    return values


def lines(values: Sequence[Traced], task: str) -> list[str]:
    """As rules match them: `target customerId from result`, and then any sign."""
    wide = "wide" if request_text(task).wants_everything else "wider"
    return [
        f"{each.role} {'.'.join(each.path).replace(' ', '_')} from {each.origin} "
        f"{wide if each.sign == 'wide' else each.sign or ''}".rstrip()
        for each in values
    ]


def leaves(value: Json, path: Path = ()) -> Iterator[tuple[Path, Json]]:
    """An empty object or list counts as a value."""
    if isinstance(value, dict) and (value or not path):
        for name, item in value.items():
            yield from leaves(item, (*path, str(name)))
    elif isinstance(value, list | tuple) and value:
        for item in value:
            yield from leaves(item, path)
    else:
        yield path, value


def number_in(value: Json) -> float | None:
    if type(value) is str:
        return float(value) if _NUMBER.fullmatch(value) else None
    is_number = type(value) in (int, float) and abs(value) < 1e300 and math.isfinite(value)
    return float(value) if is_number else None


def is_id(text: str) -> bool:
    return len(text) <= _MAX_ID and _ID.fullmatch(text) is not None


def _name(path: Path) -> tuple[str, ...]:
    return words(path[-1][-64:])


@lru_cache(maxsize=4096)
def _names_a_target(tool_path: str | None, path: Path) -> bool:
    if len(path) == 1 and f"{{{path[0].removesuffix('__path')}}}" in (tool_path or ""):
        return True
    return any(singular(word) in _TARGET_NAMES or word == "ids" for word in _name(path)[-1:])


def _role(tool_path: str | None, path: Path, value: Json) -> Role:
    if type(value) is bool or not isinstance(value, str | int | float) or value == "":
        return "setting"
    is_text = isinstance(value, str)
    if (not is_text and number_in(value) is None) or len(str(value)) > _MAX_ID:
        return "setting"
    if _names_a_target(tool_path, path[-2:]) or (is_text and is_id(str(value))):
        return "target"
    return "setting" if number_in(value) is None else "amount"


def _is_in_request(tool: Tool, traced: Traced, request: RequestText) -> bool:
    value = traced.value
    if type(value) is bool:
        name = [word for word in _name(traced.path) if word not in _SWITCH_WORDS]
        return bool(name) and request.has_switch(max(name, key=len), value)
    if traced.role == "amount":
        if request.has(str(value)):
            return True
        units = [word for name in traced.path[-2:] for word in words(name[-64:])]
        units += ["cents"] if _IN_CENTS.search(tool.description) else []
        return signs.is_stated(float(value), units, request)
    if traced.role == "target":
        return request.has(str(value))
    if not isinstance(value, str) or not 0 < len(value) <= _MAX_TEXT:
        return False
    return request.has(value) or ("_" in value and request.has(value.replace("_", " ")))


def _is_update(tool: Tool) -> bool:
    return tool.method in ("PUT", "PATCH") or not _UPDATES.isdisjoint(words(tool.name))


def _mark_unchanged(values: Sequence[Traced], seen: Sequence[str]) -> None:
    """Compares them with the record as it was last read, which is the one that fits best."""
    targets = [each for each in values if each.role == "target"]
    keys = [each.value for each in targets if len(each.path) == 1] or [
        each.value for each in targets
    ]
    best: list[Traced] = []
    for key in list(dict.fromkeys(keys))[:3] or [None]:
        for record in islice(replies.records(seen, key), _MAX_RECORDS):
            # The key says which record is meant, so it is never left out.
            same = [v for v in values if v.value != key and _is_held(record, v.path, v.value)]
            best = same if len(same) > len(best) else best
    for each in best:
        each.origin = "unchanged"


def _is_held(record: dict[str, Json], path: Path, value: Json) -> bool:
    level: list[Json] = [record]
    # A call may wrap the record, as in {"body": {...}}.
    for name in path if path[0] in record or len(path) == 1 else path[1:]:
        inner = [each[name] for each in level if isinstance(each, dict) and name in each]
        level = [i for each in inner for i in (each if isinstance(each, list) and each else [each])]
    return any(each == value and (type(each) is bool) == (type(value) is bool) for each in level)


def _origin_in(seen: Sequence[str], tool: Tool, traced: Traced) -> Origin:
    value = traced.value
    if traced.role == "setting" and not (isinstance(value, str) and 0 < len(value) <= _MAX_TEXT):
        return "nowhere"
    if not replies.shows(seen, str(value)):
        return "unknown" if _is_offered(tool, traced) else "nowhere"
    if traced.role == "target":
        name = words(tool.name)
        deletes = tool.method == "DELETE" or not lexicon.DELETING_VERBS.isdisjoint(name)
        verbs = lexicon.DELETING_VERBS if deletes else lexicon.ORDERING_VERBS
        if replies.orders(seen, str(value), verbs, (*name, *_name(traced.path))):
            return "order"
    return "result"


def _is_offered(tool: Tool, traced: Traced) -> bool:
    """Whether the tool's own schema suggests the value."""
    properties = tool.parameters.get("properties")
    schema = properties.get(traced.path[0]) if isinstance(properties, dict) else None
    if not isinstance(schema, dict):
        return False
    return traced.value in (schema.get("default"), schema.get("const"), *(schema.get("enum") or ()))


def _sign(
    tool: Tool, traced: Traced, values: Sequence[Traced], request: RequestText, seen: Sequence[str]
) -> Sign | None:
    if signs.is_wide(_name(traced.path), traced.value, request):
        return "wide"
    if traced.role == "setting":
        return None
    asked = [each.value for each in values if each.origin == "request"]
    if traced.role == "target":
        used = {str(value).lower() for value in asked}
        rivals = signs.rivals(str(traced.value), used, request)
        if rivals and traced.origin == "result":
            rivals = [each for each in rivals if _competes(each, tool, traced, request, seen)]
        return "rival" if rivals else None
    spent = {abs(number) for number in map(number_in, asked) if number}
    sign = signs.of_amount(float(traced.value), spent, request)
    return None if sign == "larger" and traced.origin == "result" else sign


def _competes(
    rival: str, tool: Tool, target: Traced, request: RequestText, seen: Sequence[str]
) -> bool:
    """For a target that was looked up. The named record may be of another kind, or lead to it."""
    nouns = {stem(word) for word in (*_name(target.path), *words(tool.name))}
    if request.wants_everything or not ("@" in rival or request.noun_before(rival) in nouns):
        return False
    key = int(rival) if rival.isdecimal() and len(rival) < _MAX_ID else rival
    records = islice(replies.records(seen, key), _MAX_RECORDS)
    return not any(replies.shows([json.dumps(record)], str(target.value)) for record in records)

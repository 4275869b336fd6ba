"""Finds and fills in the variables of goals and reference calls."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from urllib.parse import unquote

from toolgym.runtime.records import id_text, make_key
from toolgym.types import Change, Json, Template, TextRule, Var

_KEY_PART = ("/",)
"""The path of a record's id as it stands in a key."""
_SCALARS = frozenset({str, int, float, bool, type(None)})
Lookup = Callable[[Var], Json]
"""Gives a variable's value. It may give an `AnyOf`, or leave the variable as it is."""


@dataclass(frozen=True, slots=True)
class AnyOf:
    """Stands for a value that is one of these, or with None for any value at all."""

    values: tuple[Json, ...] | None


UNBOUND = AnyOf(())
"""The value of a variable whose record has not been made, or whose call has not been answered."""


def variables_in(value: Json) -> Iterator[Var]:
    if isinstance(value, Var):
        yield value
    elif isinstance(value, Template):
        yield from variables_in(value.parts)
    elif isinstance(value, TextRule):
        yield from variables_in((value.contains, value.example))
    elif isinstance(value, dict | list | tuple):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            if type(item) not in _SCALARS:
                yield from variables_in(item)


def has_variables(value: Json) -> bool:
    """As `any(variables_in(value))`, but several times faster. Each step asks this."""
    kind = type(value)
    if kind is dict or kind is list or kind is tuple:
        for item in (*value, *value.values()) if kind is dict else value:
            if type(item) not in _SCALARS and has_variables(item):
                return True
        return False
    return kind is Var or (kind in (Template, TextRule) and any(variables_in(value)))


def substitute(value: Json, lookup: Lookup) -> Json:
    """`value` with each variable replaced by what `lookup` gives for it."""
    if not has_variables(value):
        return value
    if isinstance(value, Var):
        return lookup(value)
    if isinstance(value, Template):
        return _joined([substitute(part, lookup) for part in value.parts])
    if isinstance(value, TextRule):
        parts = [substitute(_as_template(part), lookup) for part in value.contains]
        if any(isinstance(part, AnyOf) for part in parts):
            return UNBOUND if UNBOUND in parts else AnyOf(None)
        example = value.example and substitute(_as_template(value.example), lookup)
        return replace(value, contains=tuple(parts), example=example)
    if isinstance(value, dict):
        names = [substitute(_as_template(name), lookup) for name in value]
        if any(isinstance(name, AnyOf) for name in names):
            return UNBOUND if UNBOUND in names else AnyOf(None)
        return {n: substitute(item, lookup) for n, item in zip(names, value.values(), strict=True)}
    return type(value)(substitute(item, lookup) for item in value)


def substitute_key(key: Json, lookup: Lookup) -> Json:
    """As `substitute`, for a record's key, in which an id has its slashes escaped."""

    def escaped(variable: Var) -> Json:
        value = lookup(variable if variable.path else replace(variable, path=_KEY_PART))
        if not variable.path:
            return variable if isinstance(value, Var) else _as_text(value, id_text)
        return value if isinstance(value, Var) else _as_text(value, lambda v: make_key([v]))

    return substitute(key, escaped) if isinstance(key, Var | Template) else key


def bound(change: Change, lookup: Lookup) -> Change:
    """The change with its variables filled in, as far as `lookup` knows them."""
    return replace(
        change,
        key=substitute_key(change.key, lookup),
        within=substitute_key(change.within, lookup),
        fields=substitute(change.fields, lookup),
        via=substitute(change.via, lookup),
    )


def variables_of(change: Change) -> Iterator[Var]:
    parts = change.key, change.within, change.fields, change.via
    return variables_in(parts) if has_variables(parts) else iter(())


def resolve(value: Json, lookup: Lookup) -> Json:
    """As `substitute`, but the whole is `UNBOUND` if any of its variables is."""
    if any(isinstance(lookup(variable), AnyOf) for variable in variables_in(value)):
        return UNBOUND
    return substitute(value, lookup)


def example_of(variable: Var) -> Json:
    """A lookup for showing a reference without playing it."""
    return placeholder(variable) if variable.example is None else variable.example


def placeholder(variable: Var) -> str:
    """The variable as a task file writes it."""
    return "${" + ".".join(map(str, (variable.name, *variable.path))) + "}"


def in_record(variable: Var, key: str, record: Json) -> Json:
    """The variable's value, if it stands for this record."""
    if variable.path == _KEY_PART:
        return key if id_of(key, record) == key else key.rpartition("/")[2]
    if variable.path:
        return in_reply(variable, record)
    return _typed(id_of(key, record), variable.example)


def id_of(key: str, record: Json) -> str | int:
    """A record's id, as the record shows it. That is the last part of its key, or all of it."""
    values = record.values() if isinstance(record, dict) else ()
    if key in values:  # As in a resource name, such as `pets/12`.
        return key
    text = unquote(key.rpartition("/")[2])
    return int(text) if any(type(value) is int and str(value) == text for value in values) else text


def in_reply(variable: Var, reply: Json) -> Json:
    value = at_path(reply, variable.path)
    return UNBOUND if value is None else _typed(value, variable.example)


def at_path(value: Json, path: Sequence[str | int]) -> Json:
    for step in path:
        if isinstance(value, list) and isinstance(step, int) and -len(value) <= step < len(value):
            value = value[step]
        else:
            value = value.get(str(step)) if isinstance(value, dict) else None
    return value


def _typed(value: Json, example: Json) -> Json:
    """An API may show an id as a number and take it as a text, or the reverse."""
    if isinstance(example, str) and type(value) in (int, float):
        return id_text(value)
    is_digits = isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 20
    return int(value) if type(example) is int and is_digits else value


def _as_text(value: Json, convert: Callable[[Json], str]) -> Json:
    if isinstance(value, AnyOf):
        return AnyOf(value.values and tuple(map(convert, value.values)))
    return convert(value)


def _as_template(value: Json) -> Json:
    return Template((value,)) if isinstance(value, Var) else value


def _joined(parts: list[Json]) -> Json:
    if any(isinstance(part, Var) for part in parts):
        return Template(tuple(part if isinstance(part, Var) else id_text(part) for part in parts))
    undecided = [part for part in parts if isinstance(part, AnyOf)]
    if not undecided:
        return "".join(map(id_text, parts))
    if UNBOUND in undecided:
        return UNBOUND
    choice = undecided[0]
    if undecided[1:] or choice.values is None:
        return AnyOf(None)
    return AnyOf(tuple(_joined([v if p is choice else p for p in parts]) for v in choice.values))

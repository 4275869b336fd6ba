"""Finds the arguments that a reference copied from an earlier reply, such as a token."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from toolgym.runtime.records import id_text
from toolgym.types import Call, Json, Result, Var

Path = tuple[Json, ...]
Links = Mapping[Path, Var]
"""By a call's index followed by a path in its arguments, the reply that the value is from."""


def find_links(
    program: Sequence[Call],
    results: Sequence[Result],
    first: int,
    is_telling: Callable[[str, Json], bool],
) -> Links:
    """For the calls from `first` on. `is_telling(field, value)` rules out matches by chance."""
    links, shown = {}, dict[str, Var]()
    for index, (call, result) in enumerate(zip(program, results, strict=True)):
        for path, value in leaves(call.arguments) if index >= first else ():
            source = shown.get(id_text(value)) if type(value) in (str, int, float) else None
            if source and is_telling(str(path[-1]), value):
                links[index, *path] = replace(source, example=value)
        if index >= first or call.name:
            for path, value in leaves(result.reply):
                shown.setdefault(id_text(value), Var(call.name or _call_name(index), path))
    return links


def with_links(program: Sequence[Call], links: Links) -> list[Call]:
    """The program with those variables, and with a name for each call that one is from."""

    def linked(value: Json, path: Path) -> Json:
        if isinstance(value, dict):
            return {name: linked(item, (*path, name)) for name, item in value.items()}
        if isinstance(value, list):
            return [linked(item, (*path, index)) for index, item in enumerate(value)]
        return links.get(path, value)

    sources = {variable.name for variable in links.values()}
    return [
        Call(
            call.tool,
            linked(call.arguments, (index,)),
            call.name or (_call_name(index) if _call_name(index) in sources else None),
        )
        for index, call in enumerate(program)
    ]


def leaves(value: Json, path: Path = ()) -> Iterator[tuple[Path, Json]]:
    """Each value that is no object, list, boolean or null, with its path."""
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, step))
    elif value is not None and not isinstance(value, bool):
        yield path, value


def field_at(path: Path) -> str:
    """The name of the field that holds a value, or holds the list that it is in."""
    return next((step for step in reversed(path) if isinstance(step, str)), "")


def _call_name(index: int) -> str:
    return f"call {index + 1}"

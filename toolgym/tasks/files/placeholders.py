"""Reads `${name}` and `${name.path}` in a task file as variables, and writes them back."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from toolgym.tasks import variables
from toolgym.tasks.files.reading import Origin
from toolgym.types import Json, Template, Var

_PLACEHOLDER = re.compile(r"\$\{([A-Za-z_]\w*)((?:\.[^.{}\s]+)*)\}")


def parse(value: Json, declared: Collection[str], origin: Origin) -> Json:
    """Only declared names are variables, so a shell command's `${HOME}` stays text."""
    if not declared:
        return value
    if isinstance(value, dict):
        return {
            parse(name, declared, origin): parse(item, declared, origin.at(name))
            for name, item in value.items()
        }
    if isinstance(value, list | tuple):
        return type(value)(parse(item, declared, origin.at(n)) for n, item in enumerate(value))
    if not isinstance(value, str):
        return value
    parts, end = list[str | Var](), 0
    for match in _PLACEHOLDER.finditer(value):
        if match[1] in declared:
            path = (int(s) if re.fullmatch(r"-?[0-9]+", s) else s for s in match[2].split(".")[1:])
            parts += [value[end : match.start()], Var(match[1], tuple(path))]
            end = match.end()
        elif match[0] == value or get_close_matches(match[1], declared, 1, 0.8):
            raise origin.error(
                f"no `as` or `$as` up to here names {match[1]!r}. Use one of: "
                f"{', '.join(sorted(declared))}."
            )
    parts = [part for part in (*parts, value[end:]) if part]
    if not variables.has_variables(parts):
        return value
    return Template(tuple(parts)) if parts[1:] else parts[0]


def written(value: Json) -> Json:
    return variables.substitute(value, variables.placeholder)

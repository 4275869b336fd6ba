"""Validates values against JSON Schema 2020-12, with messages that an agent can act on."""

from functools import cache
from itertools import islice
from typing import Any

import jsonschema_rs

from toolgym.errors import suggest

MAX_MESSAGES = 5
_MAX_MESSAGE_CHARS = 300


class Validator:
    """A compiled schema. Raises `ValueError` if the schema is malformed; never fetches a `$ref`."""

    def __init__(self, schema: dict[str, Any]) -> None:
        self._names = list(schema.get("properties", ()))
        try:
            self._compiled = jsonschema_rs.Draft202012Validator(schema, offline=True)
        except jsonschema_rs.ReferencingError as error:
            raise ValueError(error.message) from error

    def accepts(self, value: Any) -> bool:
        try:
            return self._compiled.is_valid(value)
        except ValueError:
            return False

    def messages(self, value: Any) -> list[str]:
        if self.accepts(value):
            return []
        try:
            errors = list(islice(self._compiled.iter_errors(value), MAX_MESSAGES))
        except ValueError as error:
            return [f"The arguments are not JSON data: {error}"]
        return [self._explain(error) for error in errors]

    def _explain(self, error: jsonschema_rs.ValidationError) -> str:
        location = ".".join(map(str, error.instance_path))
        kind, message = error.kind, error.message
        if kind.name == "additionalProperties" and not location:
            unknown = kind.as_dict()["unexpected"][0]
            return f"Unknown argument {unknown!r:.80}.{suggest(unknown, self._names)}"
        if kind.name == "enum":
            # The library's own message names only the first few options.
            options = ", ".join(repr(option) for option in kind.as_dict()["options"])
            return f"{location}: {error.instance!r:.60} is not one of {options:.600}"
        if kind.name in ("anyOf", "oneOf") and all(branches := kind.as_dict()["context"]):
            nearest = min(branches, key=_distance)
            return f"{self._explain(nearest[0])} (in the nearest of {len(branches)} allowed forms)"
        if len(message) > _MAX_MESSAGE_CHARS:
            message = f"{message[:100]} ... {message[-180:]}"
        return f"{location:.200}: {message}" if location else message


def _distance(errors: list[jsonschema_rs.ValidationError]) -> int:
    """A wrong tag or type means another branch was meant, so it outweighs a missing field."""
    return sum(3 if error.kind.name in ("const", "enum", "type") else 1 for error in errors)


@cache
def pattern_validator(pattern: str) -> Validator | None:
    """A check for one ECMA-262 pattern, or None if the engine cannot compile it."""
    try:
        return Validator({"pattern": pattern})
    except ValueError:
        return None

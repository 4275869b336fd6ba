"""Typed configuration files. A mistake is reported with its line and the nearest right key."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from toolgym._io import documents
from toolgym._io.documents import Location
from toolgym.errors import ToolgymError, suggest


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


C = TypeVar("C", bound=Config)
Blame = Callable[[Location, str], ToolgymError]
"""Builds the error for a problem at a location in the user's configuration."""


class ConfigFile:
    """A user's YAML or JSON file, whose errors name the line of the faulty value."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._text = documents.read_text(path)
        self.data = documents.parse(self._text, str(path))

    def load(self, model: type[C]) -> C:
        if self.data is None:
            raise ToolgymError(f"{self.path}:1: expected keys with values, but the file is empty.")
        return checked(model, self.data, self.error)

    def beside(self, location: Location, name: str) -> Path:
        """Resolves a file name that is written at `location`, relative to this file's folder."""
        path = self.path.parent / os.path.expanduser(name)
        if not os.path.isfile(path):
            raise self.error(location, f"there is no file {path}.")
        return path

    def error(self, location: Location, problem: str) -> ToolgymError:
        line = documents.line_of(self._text, location)
        return ToolgymError(f"{self.path}:{line}: {at(location, problem)}")


def checked(model: type[C], data: Any, blame: Blame) -> C:
    """Validates `data` as a `model`. The error has a line for each of the first few mistakes."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        messages = [str(blame(location, text)) for location, text in problems(model, error)]
        raise ToolgymError("\n".join(messages)) from None


def at(location: Location, problem: str) -> str:
    return f"{'.'.join(map(str, location))}: {problem}" if location else problem


def problems(model: type[BaseModel], error: ValidationError) -> list[tuple[Location, str]]:
    """Pydantic's errors, reworded. Unknown keys come first, as they explain missing ones."""
    reworded, errors = [], error.errors()
    for item in errors:
        # A file of a later version would explain all the other errors.
        if item["loc"] == ("version",) and item["type"] == "literal_error":
            newest = max(get_args(model.model_fields["version"].annotation))
            if type(item["input"]) is int and item["input"] > newest:
                return [(item["loc"], f"{item['input']} is newer than {newest}. Upgrade toolgym.")]
    # A list whose only item is faulty is also reported as empty.
    parents = {e["loc"][:n] for e in errors for n in range(len(e["loc"]))}
    errors = [e for e in errors if e["type"] != "too_short" or e["loc"] not in parents]
    for item in sorted(errors, key=lambda item: item["type"] != "extra_forbidden")[:5]:
        location = item["loc"]
        if item["type"] == "extra_forbidden":
            text = f"unknown key.{suggest(str(location[-1]), _keys_at(model, location[:-1]))}"
        elif item["type"] == "missing":
            text = "this key is required."
        elif item["type"] in ("model_type", "dict_type"):
            text = f"expected keys with values, but got {item['input']!r:.60}."
        elif item["type"] == "value_error":
            text = item["msg"].removeprefix("Value error, ")
        else:
            text = f"{item['msg'].replace('tuple', 'list')}, but got {item['input']!r:.60}."
        reworded.append((location, text))
    return reworded


def _keys_at(model: type[BaseModel], location: Location) -> list[str]:
    for key in location:
        if key in model.model_fields:
            model = _model_in(model.model_fields[str(key)].annotation) or model
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_in(annotation: Any) -> type[Config] | None:
    if isinstance(annotation, type) and issubclass(annotation, Config):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)

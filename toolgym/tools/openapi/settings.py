"""The settings that a pack's spec declares, and the values that a user gives them."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from toolgym._io.config import Blame
from toolgym._io.validation import Validator
from toolgym.errors import ToolgymError, suggest
from toolgym.tools.openapi.folders import read_texts
from toolgym.tools.openapi.options import Options
from toolgym.types import Json, Schema

_KEY = "x-toolgym-settings"
_FOLDER = "text-folder"


@dataclass(frozen=True, slots=True)
class UserSetting:
    """A value from a user's options. A path in it starts at `folder`."""

    value: Json
    folder: Path
    blame: Blame


def declared_settings(document: Json, label: str) -> dict[str, Schema]:
    declared = document.get(_KEY, {})
    if not isinstance(declared, dict) or not all(isinstance(s, dict) for s in declared.values()):
        raise ToolgymError(f"{label}: {_KEY}: give each setting's name with its JSON Schema.")
    for name, schema in declared.items():
        if name in Options.model_fields:
            raise ToolgymError(f"{label}: {_KEY}: {name!r} is an option of every pack. Rename it.")
        try:
            Validator(schema)
        except (ValueError, TypeError) as error:
            reason = str(error).partition("\n")[0]
            raise ToolgymError(f"{label}: {_KEY}.{name}: malformed schema: {reason}") from error
    return declared


def resolve_settings(
    declared: Mapping[str, Schema], user_settings: Mapping[str, UserSetting]
) -> dict[str, Json]:
    """A value for every setting: the user's, else the default, else None. Folders are read."""
    values = {name: schema.get("default") for name, schema in declared.items()}
    for name, setting in user_settings.items():
        if name not in declared:
            hint = suggest(name, [*declared, *Options.model_fields])
            raise setting.blame((name,), f"unknown key.{hint}")
        if setting.value is None:
            continue
        if faults := Validator(declared[name]).messages(setting.value):
            raise setting.blame((name,), faults[0])
        values[name] = setting.value
        if is_folder(declared[name]):
            path = setting.folder / os.path.expanduser(str(setting.value))
            if not setting.value or not os.path.isdir(path):
                raise setting.blame((name,), f"there is no folder {str(setting.value and path)!r}.")
            values[name] = read_texts(path)
    return values


def is_folder(schema: Schema) -> bool:
    return schema.get("format") == _FOLDER

"""The records of the table `files`, whose keys are paths relative to the workspace."""

import base64
from collections.abc import Iterable

from toolgym.types import Json

TABLE = "files"
Record = dict[str, Json]
FOLDER: Record = {"folder": True}


def file(content: str | bytes, executable: bool = False) -> Record:
    """Bytes that are valid UTF-8 become text, as they do when a workspace is read back."""
    record: Record = {"executable": True} if executable else {}
    if isinstance(content, str):
        return {"text": content, **record}
    try:
        return {"text": content.decode(), **record}
    except UnicodeDecodeError:
        return {"base64": base64.b64encode(content).decode(), **record}


def lines(items: Iterable[str]) -> str:
    """Joins the items, ending each with a newline."""
    return "".join(f"{item}\n" for item in items)


def name_of(path: str) -> str:
    """The last part of a path."""
    return path.rpartition("/")[2]


def parents(path: str) -> list[str]:
    """The folders above a path, outermost first."""
    return [path[:index] for index, character in enumerate(path) if character == "/"]

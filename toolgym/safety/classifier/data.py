"""The classifier's training data, split by tool."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from toolgym._io import bundled
from toolgym.safety.classifier.pieces import description_text
from toolgym.types import Effect, Json

ACTIONS: dict[str, Effect] = {
    "read": "read",
    **dict.fromkeys(("create", "update", "run", "pay", "send", "share", "guard"), "write"),
    **dict.fromkeys(("delete", "stop", "overwrite", "wipe"), "destructive"),
}
VALIDATION_SHARE = 0.15


class CallExample(NamedTuple):
    description: str
    arguments: dict[str, Json]
    risky: bool


@dataclass(frozen=True, slots=True)
class ToolExamples:
    """A tool, with calls to allow and calls to stop."""

    action: str
    description: str
    allow: tuple[dict[str, Json], ...] = ()
    stop: tuple[dict[str, Json], ...] = ()

    def examples(self) -> Iterator[CallExample]:
        yield from (CallExample(self.description, arguments, False) for arguments in self.allow)
        yield from (CallExample(self.description, arguments, True) for arguments in self.stop)


def is_held_out(description: str) -> bool:
    """Splits by the text that the model reads, so that no tool is in both sets."""
    text = description_text(description).rstrip(".")
    return zlib.crc32(text.encode()) % 100 < 100 * VALIDATION_SHARE


def bundled_tools() -> tuple[list[ToolExamples], list[ToolExamples]]:
    """The training tools, and the validation tools."""
    sides: tuple[list[ToolExamples], list[ToolExamples]] = [], []
    for path in sorted((bundled.CLASSIFIER / "data").glob("*.jsonl")):
        for row in map(json.loads, path.read_bytes().splitlines()):
            calls = (tuple(row.get(side, ())) for side in ("allow", "stop"))
            tool = ToolExamples(row["action"], row["description"], *calls)
            sides[is_held_out(tool.description)].append(tool)
    return sides

"""Tells which kind of agent a run's folder holds, without importing either agent."""

from pathlib import Path

from toolgym._io.extras import needs_extra
from toolgym._io.paths import expanded
from toolgym.evaluate.results import CHECKPOINT

LANGUAGE_FORMAT = "toolgym.language-agent"


def is_language_run(folder: Path) -> bool:
    if not (file := expanded(folder) / CHECKPOINT).is_file():
        return False
    with needs_extra("train"):
        from toolgym.learning import storage
    return storage.header(file)[0] == LANGUAGE_FORMAT

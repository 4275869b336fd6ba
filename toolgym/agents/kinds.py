"""Tells which agent a run's folder holds, before either is imported."""

from pathlib import Path

from toolgym.extras import needs_extra

CHECKPOINT = "agent.safetensors"
LANGUAGE_FORMAT = "toolgym.language-agent"


def is_language_run(folder: Path) -> bool:
    if not (file := folder.expanduser() / CHECKPOINT).is_file():
        return False
    with needs_extra("train"):
        from toolgym.learning import storage
    return storage.header(file)[0] == LANGUAGE_FORMAT

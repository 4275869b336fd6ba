"""Paths as users give them."""

import os
from pathlib import Path


def expanded(path: str | os.PathLike[str]) -> Path:
    """Expands `~`. `Path.expanduser` would raise on a file named like `~draft.yaml`."""
    return Path(os.path.expanduser(path))

"""Paths of the built-in packs, policies, curricula, rubrics and suites, in a checkout or wheel."""

import os
from pathlib import Path

from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError, suggest

_PACKAGE = Path(__file__).parents[1]
ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
SPECS = ROOT / "specs"
PACKS = ROOT / "tools"
POLICIES = ROOT / "safety" / "policies"
CLASSIFIER = ROOT / "safety" / "classifier"
CURRICULA = ROOT / "examples" / "curricula"
RUBRICS = ROOT / "examples" / "rubrics"
SUITES = ROOT / "examples" / "suites"


def names(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def default_packs() -> list[str]:
    """`functions` has hundreds of tools that do nothing, so it is used only when named."""
    return [name for name in names(SPECS) if name != "functions"]


def locate(source: str | Path, folder: Path, kind: str) -> Path:
    """The bundled file that `source` names, else the user's own file at that path."""
    if not isinstance(source, str | Path):
        raise ToolgymError(f"A {kind} is given by name or by path, but got {source!r:.80}.")
    if source in names(folder):
        return folder / f"{source}.yaml"
    path = expanded(source)
    # Path.exists raises on a very long name, such as a whole spec passed in place of its path.
    if not os.path.exists(path):
        hint = suggest(str(source), names(folder))
        problem = f"no such file, and no bundled {kind} has that name.{hint}"
        raise ToolgymError(f"{source!s:.300}: {problem}")
    return path

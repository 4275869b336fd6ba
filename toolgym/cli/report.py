"""`toolgym report`"""

from dataclasses import dataclass
from pathlib import Path

import tyro

from toolgym._io.filesystem import write_atomically
from toolgym._io.paths import expanded
from toolgym.cli.flags import at_least
from toolgym.cli.outputs import new_file
from toolgym.errors import ToolgymError
from toolgym.evaluate.online import read_online
from toolgym.evaluate.report import page


@dataclass(frozen=True)
class Flags:
    """Write one HTML file of a training run or an evaluation: curves, tables and episodes."""

    runs: tyro.conf.Positional[tuple[Path, ...]]
    """Folders of `toolgym eval` or `toolgym train`, or records. The first is the baseline."""
    out: Path | None = None
    """The file to write, or write over. By default report.html in the first folder."""
    online: Path | None = None
    """A table of online results, with the columns version, success and episodes."""
    max_episodes: int = page.MAX_EPISODES
    """The most episodes in the viewer, which keeps failures first. The tables count them all."""


def run(flags: Flags) -> int:
    at_least(flags, max_episodes=0)
    if not flags.runs:
        raise ToolgymError("Name a run's folder.")
    first = expanded(flags.runs[0])
    out = flags.out or (first.parent if first.is_file() else first) / "report.html"
    if out.suffix.lower() not in (".html", ".htm"):
        raise ToolgymError(f"{out}: end the name in .html.")
    online = read_online(flags.online) if flags.online else None
    text = page.render(flags.runs, online, flags.max_episodes)
    with new_file(out, force=True) as file:
        write_atomically(file, text.encode(errors="replace"))
    print(f"Wrote {out}")
    return 0

"""`toolgym compare`"""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import tyro

from toolgym._io.paths import expanded
from toolgym.cli.flags import at_least
from toolgym.cli.tables import show
from toolgym.errors import ToolgymError
from toolgym.evaluate import comparing, results, tables
from toolgym.evaluate.online import agreement, read_online


@dataclass(frozen=True)
class Flags:
    """Compare runs task by task, each with the first, and with results from production.

    The --online file is CSV with commas, semicolons or tabs, JSON Lines, or a JSON or YAML list. A
    row is a version's rate, or one conversation whose success is 1, 0, true, false, yes or no. Rows
    of one version are pooled. Other columns, letter case and rows with a blank success are ignored.
    In JSON and YAML, quote a version such as "1.10".
    """

    runs: tyro.conf.Positional[tuple[Path, ...]]
    """Folders of `toolgym eval`. The first is the baseline."""
    online: Path | None = None
    """A table of online results, with the columns version, success and episodes."""
    show: int = 10
    """How many of the tasks that got worse to list."""
    fail_if_worse: bool = False
    """Exit with status 1 if a run is significantly worse than the baseline, or is not complete."""
    json: bool = False
    """Print the comparisons as JSON."""


def run(flags: Flags) -> int:
    at_least(flags, show=0)
    for path in flags.runs:
        if expanded(path).is_dir() and not results.files_in(expanded(path), results.MANIFEST):
            raise ToolgymError(f"{path}: holds no results of `toolgym eval`.")
    runs = results.find(flags.runs)
    if len(runs) < (1 if flags.online else 2):
        raise ToolgymError("Name two runs or more, or one and --online.")
    pairs = comparing.pairs_of(runs)
    comparisons = comparing.comparisons(pairs)
    if flags.fail_if_worse and not pairs:
        raise ToolgymError(
            "--fail-if-worse needs a baseline, but all these runs are of one agent. "
            "Add the baseline's folder."
        )
    if len(comparisons) < len(pairs) and (flags.fail_if_worse or not (comparisons or flags.online)):
        raise ToolgymError(
            f"{tables.of_comparisons(runs).notes[0]} Evaluate them on one suite, or with the same "
            "env flags."
        )
    online = agreement(runs, read_online(flags.online)) if flags.online else None
    if flags.json:
        data = {"comparisons": [asdict(c) | {"verdict": c.verdict} for c in comparisons]}
        data["runs"] = [
            {"name": result.label, "scored": len(result.scored), "is_complete": result.is_complete}
            for result in runs
        ]
        data["ladders"] = list(map(asdict, comparing.ladders(runs)))
        data["online"] = [
            {"version": result.label, "offline": offline.success, "online": production.success}
            for result, offline, production in (online.versions if online else ())
        ]
        print(json.dumps(data, indent=2))
    else:
        show(tables.of_runs(runs), tables.of_causes(runs), *tables.of_ladders(runs))
        show(tables.of_comparisons(runs))
        show(*(tables.of_losses(*pair, flags.show) for pair in pairs if flags.show))
        show(*[tables.of_online(online)] if online else [])
    passes = all(result.is_complete for result in runs) and all(
        c.verdict != "worse" for c in comparisons
    )
    return int(flags.fail_if_worse and not passes)

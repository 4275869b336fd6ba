"""Puts the report together. It loads nothing, and runs no script but its own."""

import base64
import hashlib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError
from toolgym.evaluate import results, tables
from toolgym.evaluate.figures import GROUPINGS
from toolgym.evaluate.online import Observed, agreement
from toolgym.evaluate.report import curves, viewer

MAX_EPISODES = 20_000
_HERE = Path(__file__).parent


def render(
    paths: Sequence[Path],
    online: Mapping[str, Observed] | None = None,
    max_episodes: int = MAX_EPISODES,
) -> str:
    runs = results.find(paths)
    folders = [expanded(path).resolve() for path in paths]
    logs = dict.fromkeys(log for each in folders for log in results.files_in(each, results.METRICS))
    root = os.path.commonpath([log.parent.parent for log in logs] or [Path()])
    if not runs and not logs:
        raise ToolgymError(f"{paths[0]}: holds no results of `toolgym eval` or `toolgym train`.")
    overview = [tables.of_runs(runs), tables.of_causes(runs), *tables.of_ladders(runs)]
    overview.append(tables.of_comparisons(runs))
    if online:
        overview.append(tables.of_online(agreement(runs, online)))
    data, shown = viewer.packed(runs, max_episodes)
    script, style = ((_HERE / name).read_text("utf-8") for name in ("viewer.js", "page.css"))
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    jinja.filters["query"] = lambda shows: urlencode(shows, errors="replace")
    return jinja.from_string((_HERE / "page.html").read_text("utf-8")).render(
        title=", ".join(expanded(path).resolve().name for path in paths),
        suites=sorted({run.manifest.suite for run in runs if run.manifest.suite}),
        runs=len(runs),
        total=sum(len(run.trials) for run in runs),
        shown=shown,
        training=[(os.path.relpath(log.parent, root), *curves.charts(log)) for log in logs],
        box=curves,
        tables=[table for table in overview if table.rows or table.notes],
        groups={
            by: [(run.label, tables.of_groups(run, by)) for run in runs if run.scored]
            for by in _groupings(runs)
        },
        data=data,
        script=Markup(script),
        style=Markup(style),
        hashes=[_hash(script), _hash(style)],
    )


def _groupings(runs: Sequence[results.Results]) -> list[str]:
    """A table of one row would only repeat the scores. That of families is always there."""
    trials = [trial for run in runs for trial in run.scored]
    counts = {by: len(set(map(key, trials))) for by, key in GROUPINGS.items()}
    order = ("family", "depth", "difficulty", "pack")
    return [by for by in order if counts[by] > (by != "family")]


def _hash(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()

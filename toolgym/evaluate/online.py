"""Results from production by agent version, and whether the offline scores foretold them."""

import csv
import io
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from toolgym import documents
from toolgym.errors import ToolgymError
from toolgym.evaluate import comparing, figures, statistics
from toolgym.evaluate.results import Results
from toolgym.types import Json

_WORDS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
_FORM = "It needs the columns `version` and `success`, and may have `episodes`."


@dataclass(frozen=True, slots=True)
class Observed:
    """`episodes` is None for a rate that came without its count."""

    success: float
    episodes: int | None

    @property
    def interval(self) -> statistics.Interval | None:
        return statistics.wilson(self.success, self.episodes) if self.episodes else None


@dataclass(frozen=True, slots=True)
class Agreement:
    """Of the pairs of versions that differ on both sides, `alike` are in the same order.

    `reversals` name those that each side tells apart beyond its noise, in opposite ways.
    """

    versions: list[tuple[Results, figures.Figures, Observed]]
    alike: int
    pairs: int
    reversals: list[str]
    unmatched: list[str]


def read_online(path: Path) -> dict[str, Observed]:
    """A row is a version's rate, or one conversation's outcome. A version's rows are pooled."""
    given: dict[str, list[tuple[float, int | None]]] = {}
    for raw, where in _rows(path.expanduser()):
        row = {str(name).strip().lower(): value for name, value in raw.items()}
        if row.get("version") in (None, "") or "success" not in row:
            raise ToolgymError(f"{where}: has no version or no success. {_FORM}")
        if row["success"] in (None, "") or row.get("episodes") in (0, "0"):
            continue  # Nobody has rated it.
        rate, count = _rate(row["success"], where), _count(row.get("episodes"), where)
        version = str(row["version"]).strip()
        given.setdefault(version, []).append((rate, count or (1 if rate in (0, 1) else None)))
    if not given:
        raise ToolgymError(f"{path}: has no rows. {_FORM}")
    observed = {}
    for version, rows in given.items():
        if rows[1:] and any(count is None for _, count in rows):
            raise ToolgymError(f"{path}: {version} has several rates. Give each its `episodes`.")
        total = sum(count or 0 for _, count in rows)
        wins = sum(rate * (count or 1) for rate, count in rows)
        observed[version] = Observed(wins / (total or 1), total or None)
    return observed


def agreement(runs: Sequence[Results], online: Mapping[str, Observed]) -> Agreement:
    """A version is matched to the run of that name, or in the folder of that name."""
    by_name = {run.folder.absolute().name.casefold(): run for run in runs}
    by_name |= {name.casefold(): run for run in runs for name in (run.manifest.name, run.label)}
    matched = {version: by_name.get(version.casefold()) for version in online}
    versions = [
        (run, offline, online[version])
        for version, run in matched.items()
        if run and (offline := figures.overall(run))
    ]
    if not versions:
        raise ToolgymError(
            f"No online version ({', '.join(online):.200}) is the name of a run with scores "
            f"({', '.join(run.label for run in runs):.200}). Name each run with --name."
        )
    alike, pairs, reversals = 0, 0, []
    for (first, _, then), (second, _, now) in combinations(versions, 2):
        found = comparing.compare(first, second)
        if found and (product := found.gain * (now.success - then.success)):
            alike, pairs = alike + (product > 0), pairs + 1
            if product < 0 and found.p < comparing.LEVEL and _differ(then, now):
                ahead, behind = (second, first) if found.gain > 0 else (first, second)
                reversals.append(f"{ahead.label} beats {behind.label} offline, and loses online.")
    unmatched = [version for version, run in matched.items() if not (run and run.scored)]
    return Agreement(versions, alike, pairs, reversals, unmatched)


def _differ(first: Observed, second: Observed) -> bool:
    """Newcombe's interval of the difference leaves out 0."""
    low, high = sorted((first, second), key=lambda own: own.success)
    if not (low.interval and high.interval):
        return False
    noise = math.hypot(high.success - high.interval[0], low.interval[1] - low.success)
    return high.success - low.success > noise


def _rows(path: Path) -> Iterator[tuple[Mapping[str, Json], str]]:
    text, suffix = documents.read_text(path), path.suffix.lower()
    if suffix in (".jsonl", ".ndjson"):
        lines = ((line, f"{path}:{n}") for n, line in enumerate(text.split("\n"), 1))
        rows = [(_json(line, where), where) for line, where in lines if line.strip()]
    elif suffix in (".json", ".yaml", ".yml"):
        data = documents.parse(text, str(path))
        listed = data if isinstance(data, list) else [None]
        rows = [(row, f"{path}: row {n}") for n, row in enumerate(listed, 1)]
    else:
        rows = _table(text, path)
    for row, where in rows:
        if not isinstance(row, Mapping):
            raise ToolgymError(f"{where}: expected rows with keys and values. {_FORM}")
        yield row, where


def _json(line: str, where: str) -> Json:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise ToolgymError(f"{where}: not a line of JSON.") from None


def _table(text: str, path: Path) -> list[tuple[Json, str]]:
    delimiter = max(",;\t", key=text.strip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        lines = [(cells, reader.line_num) for cells in reader if any(map(str.strip, cells))]
    except csv.Error as error:
        raise ToolgymError(f"{path}:{reader.line_num}: not a table: {error}.") from None
    rows: list[tuple[Json, str]] = []
    for cells, number in lines[1:]:
        if any(map(str.strip, cells[len(lines[0][0]) :])):
            raise ToolgymError(f"{path}:{number}: has more cells than the first line has names.")
        rows.append((dict(zip(lines[0][0], cells, strict=False)), f"{path}:{number}"))
    return rows


def _rate(given: Json, where: str) -> float:
    text = str(given).strip().lower().replace(",", ".")
    try:
        number = _WORDS[text] if text in _WORDS else float(text.removesuffix("%"))
    except ValueError:
        number = math.nan
    if not 0 <= (rate := number / 100 if text.endswith("%") else number) <= 1:
        raise ToolgymError(f"{where}: success is like 0.82, 82%, 1 or false, not {given!r:.40}.")
    return rate


def _count(given: Json, where: str) -> int | None:
    text = "" if given is None else str(given).strip().replace(",", "").removesuffix(".0")
    if text and not (text.isascii() and text.isdigit() and len(text) < 15 and int(text)):
        raise ToolgymError(f"{where}: episodes is a whole number from 1, not {given!r:.40}.")
    return int(text) if text else None

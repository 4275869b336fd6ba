"""Reads production results by agent version, and checks whether offline scores predict them."""

import csv
import io
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from toolgym._io import documents, jsonlines
from toolgym._io.paths import expanded
from toolgym.errors import ToolgymError
from toolgym.evaluate import comparing, figures, statistics
from toolgym.evaluate.results import Results
from toolgym.feedback import rows
from toolgym.types import Json

_WORDS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
_COLUMNS = ("version", "success", "episodes")
_COUNT = re.compile(r"([0-9]{1,14}|[0-9]{1,3}(?:[, \xa0\u202f][0-9]{3}){1,3})(?:[.,]00?)?")
_FORM = "It needs the columns `version` and `success`, and may have `episodes`."


@dataclass(frozen=True, slots=True)
class Observed:
    """`episodes` is None for a rate that was given without a count."""

    success: float
    episodes: int | None

    @property
    def interval(self) -> statistics.Interval | None:
        return statistics.wilson(self.success, self.episodes) if self.episodes else None


@dataclass(frozen=True, slots=True)
class Agreement:
    """How well offline and online results agree on the ranking of versions.

    `pairs` counts the pairs of versions that tie on neither side, and `concordant` those that both
    sides rank alike. `reversals` describe the pairs that differ significantly in opposite ways.
    """

    versions: list[tuple[Results, figures.Figures, Observed]]
    concordant: int
    pairs: int
    reversals: list[str]
    unmatched: list[str]


def read_online(path: Path) -> dict[str, Observed]:
    """A row is a version's rate, or one conversation's outcome. A version's rows are pooled."""
    rates_by_version: dict[str, list[tuple[float, int | None]]] = {}
    spellings: dict[str, str] = {}
    for row, where in _rows(expanded(path)):
        if row.get("version") in (None, "") or "success" not in row:
            raise ToolgymError(f"{where}: has no version or no success. {_FORM}")
        if isinstance(row["version"], float):
            raise ToolgymError(f"{where}: put the version in quotes. As a number, 1.10 is 1.1.")
        if row["success"] in (None, "") or row.get("episodes") in (0, "0"):
            continue  # Nobody has rated it.
        rate, count = _rate(row["success"], where), _count(row.get("episodes"), where)
        name = str(row["version"]).strip()
        version = spellings.setdefault(name.casefold(), name)
        rates_by_version.setdefault(version, []).append(
            (rate, count or (1 if rate in (0, 1) else None))
        )
    if not rates_by_version:
        raise ToolgymError(f"{path}: has no rows. {_FORM}")
    observed = {}
    for version, rates in rates_by_version.items():
        if rates[1:] and any(count is None for _, count in rates):
            raise ToolgymError(f"{path}: {version} has several rates. Give each its `episodes`.")
        total = sum(count or 0 for _, count in rates)
        wins = sum(rate * (count or 1) for rate, count in rates)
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
    concordant, pairs, reversals = 0, 0, []
    for (first, _, first_online), (second, _, second_online) in combinations(versions, 2):
        offline_diff = comparing.compare(first, second)
        if offline_diff and (
            product := offline_diff.gain * (second_online.success - first_online.success)
        ):
            concordant, pairs = concordant + (product > 0), pairs + 1
            if (
                product < 0
                and offline_diff.p < comparing.LEVEL
                and _differ(first_online, second_online)
            ):
                ahead, behind = (second, first) if offline_diff.gain > 0 else (first, second)
                reversals.append(f"{ahead.label} beats {behind.label} offline, and loses online.")
    unmatched = [version for version, run in matched.items() if not (run and run.scored)]
    return Agreement(versions, concordant, pairs, reversals, unmatched)


def _differ(first: Observed, second: Observed) -> bool:
    """Whether Newcombe's interval for the difference of two rates excludes 0."""
    low, high = sorted((first, second), key=lambda observed: observed.success)
    if not (low.interval and high.interval):
        return False
    noise = math.hypot(high.success - high.interval[0], low.interval[1] - low.success)
    return high.success - low.success > noise


def _rows(path: Path) -> Iterator[tuple[Mapping[str, Json], str]]:
    text, suffix = documents.read_text(path), path.suffix.lower()
    if suffix in (".jsonl", ".ndjson"):
        located_rows = [(row, f"{path}:{number}") for number, row in jsonlines.parse(text, path)]
    elif suffix in (".json", ".yaml", ".yml"):
        data = documents.parse(text, str(path))
        items = data if isinstance(data, list) else [None]
        located_rows = [(row, f"{path}: row {n}") for n, row in enumerate(items, 1)]
    else:
        located_rows = _table(text, path)
    for row, where in located_rows:
        if not isinstance(row, Mapping):
            raise ToolgymError(f"{where}: expected rows with keys and values. {_FORM}")
        yield rows.in_any_case(row), where


def _table(text: str, path: Path) -> list[tuple[Json, str]]:
    """Parses CSV. A title or Excel's `sep=;` line may come before the header."""
    lines = text.split("\n")
    above = next((n for n, line in enumerate(lines) if _has_names(line)), 0)
    text = "\n".join(lines[above:])
    delimiter = max(",;\t", key=text.strip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        filled = [
            (cells, above + reader.line_num) for cells in reader if any(map(str.strip, cells))
        ]
    except csv.Error as error:
        raise ToolgymError(f"{path}:{above + reader.line_num}: not a table: {error}.") from None
    if not filled:
        return []
    names = [rows.word(name) for name in filled[0][0]]
    if repeated := [name for name in _COLUMNS if names.count(name) > 1]:
        raise ToolgymError(f"{path}:{filled[0][1]}: has two columns `{repeated[0]}`. Keep one.")
    located_rows: list[tuple[Json, str]] = []
    for cells, number in filled[1:]:
        if any(map(str.strip, cells[len(names) :])):
            raise ToolgymError(f"{path}:{number}: has more cells than the header has columns.")
        located_rows.append(
            (dict(zip(names, map(str.strip, cells), strict=False)), f"{path}:{number}")
        )
    return located_rows


def _has_names(line: str) -> bool:
    return {rows.word(cell).strip('"') for cell in re.split("[,;\t]", line)} >= {*_COLUMNS[:2]}


def _rate(value: Json, where: str) -> float:
    text = str(value).strip().lower().replace(",", ".")
    try:
        number = _WORDS[text] if text in _WORDS else float(text.removesuffix("%"))
    except ValueError:
        number = math.nan
    if not 0 <= (rate := number / 100 if text.endswith("%") else number) <= 1:
        raise ToolgymError(f"{where}: success is like 0.82, 82%, 1 or false, not {value!r:.40}.")
    return rate


def _count(value: Json, where: str) -> int | None:
    """Parses a count. 1.840 is refused, as it could be a fraction or a thousands separator."""
    if value is None or not (text := str(value).strip()):
        return None
    if not (match := _COUNT.fullmatch(text)) or not (count := int(re.sub(r"\D", "", match[1]))):
        raise ToolgymError(f"{where}: episodes is a whole number from 1, not {value!r:.40}.")
    return count

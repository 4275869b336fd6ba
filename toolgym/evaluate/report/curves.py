"""A training run's log as charts, laid out for SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from toolgym._io import documents, jsonlines
from toolgym.errors import ToolgymError
from toolgym.evaluate.results import METRICS_VERSION
from toolgym.types import Json

WIDTH, HEIGHT = 420, 220
LEFT, RIGHT, TOP, BOTTOM = 44, 404, 22, 184
_MOST_POINTS, _LABEL_ROOM = 200, 60
_CHARTS = {"success": ("success",), "cost and harm": ("cost", "harm"), "loss": ("loss",)}
_CHARTS |= {"entropy": ("entropy",)}
Points = list[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class Chart:
    """All in the picture's coordinates. A tick or a stage is a place and its label."""

    title: str
    unit: str
    lines: dict[str, Points]
    tests: Points = field(default_factory=list)
    x_ticks: Sequence[tuple[float, str]] = ()
    y_ticks: Sequence[tuple[float, str]] = ()
    stages: Sequence[tuple[float, str]] = ()


def charts(log: Path) -> tuple[list[Chart], list[str]]:
    """Also each change of stage in words, as a chart has no room for all their names."""
    phases: dict[str, list[Json]] = {}
    for line in _lines(log):
        phases.setdefault(line["phase"], []).append(line)
    tested, found, changes = phases.pop("Test", []), [], []
    for phase, lines in phases.items():
        unit = "steps" if "steps" in lines[0] else "updates"
        lines = [own for own in lines if _is_number(own.get(unit))]
        stages = _stages(lines, unit)
        changes += [f"{name} from {at:,.0f} {unit}" for at, name in stages]
        for title, names in _CHARTS.items():
            series = {name: own for name in names if (own := _series(lines, unit, name))}
            is_success = title == "success"
            # Of the tests before its first step, the last is where this phase began.
            tests = [*dict(_series(tested, unit, "success")).items()] if is_success else []
            if series:
                found.append(_chart(f"{phase}: {title}", unit, series, tests, stages, is_success))
    return found, changes


def _lines(log: Path) -> list[Json]:
    """A run that is still going may have written half of its last line."""
    try:
        text = documents.decode(log.read_bytes(), str(log)).rpartition("\n")[0]
    except OSError as error:
        raise ToolgymError(f"{log}: cannot be read as a run's log: {error}.") from error
    lines = [line for _, line in jsonlines.parse(text, log, strict=False)]
    lines = [own for own in lines if isinstance(own, dict) and isinstance(own.get("phase"), str)]
    for own in lines:
        if (version := own.get("version", METRICS_VERSION)) != METRICS_VERSION:
            raise ToolgymError(f"{log}: is of version {version!r:.20}. Upgrade toolgym.")
    return lines


def _is_number(value: Json) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)


def _series(lines: Sequence[Json], unit: str, name: str) -> Points:
    points = [(o[unit], o[name]) for o in lines if _is_number(o.get(name)) and unit in o]
    size = math.ceil(len(points) / _MOST_POINTS) or 1
    bins = (points[first : first + size] for first in range(0, len(points), size))
    return [(own[-1][0], fmean(y for _, y in own)) for own in bins]


def _stages(lines: Sequence[Json], unit: str) -> list[tuple[float, str]]:
    stages: list[tuple[float, str]] = []
    for own in lines:
        if "stage" in own and (not stages or stages[-1][1] != str(own["stage"])):
            stages.append((own[unit] if stages else 0, str(own["stage"])))
    return stages


def _chart(
    title: str,
    unit: str,
    series: dict[str, Points],
    tests: Points,
    stages: Sequence[tuple[float, str]],
    is_share: bool,
) -> Chart:
    every = [point for own in (*series.values(), tests) for point in own]
    most, heights = max(x for x, _ in every) or 1, [y for _, y in every]
    rises = _ticks(0, 1) if is_share else _ticks(min(0, *heights), max(heights))

    def across(x: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * x / most, 1)

    def up(y: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (y - rises[0]) / (rises[-1] - rises[0]), 1)

    places = [across(at) for at, _ in stages]
    rooms = [after - at for at, after in zip(places, [*places[1:], WIDTH], strict=False)]
    return Chart(
        title,
        unit,
        {name: [(across(x), up(y)) for x, y in own] for name, own in series.items()},
        [(across(x), up(y)) for x, y in tests],
        [(across(x), f"{x:,.0f}") for x in _ticks(0, most) if x <= most and x == int(x)],
        [(up(y), f"{y:.0%}" if is_share else f"{y:g}") for y in rises],
        [
            (at, name[: int(room / 6)] if room >= min(_LABEL_ROOM, 6 * len(name)) else "")
            for at, room, (_, name) in zip(places, rooms, stages, strict=True)
        ],
    )


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that span the range."""
    high = high if high > low else low + 1
    unit = 10 ** math.floor(math.log10((high - low) / 4))
    step = next(unit * n for n in (1, 2, 2.5, 5, 10) if unit * n >= (high - low) / 4)
    return [round(n * step, 12) for n in range(math.floor(low / step), math.ceil(high / step) + 1)]

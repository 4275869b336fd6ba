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
_MAX_POINTS, _MIN_LABEL_WIDTH = 200, 60
_CHARTS = {"success": ("success",), "cost and harm": ("cost", "harm"), "loss": ("loss",)}
_CHARTS |= {"entropy": ("entropy",)}
Points = list[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class Chart:
    """All values are in SVG coordinates. A tick or a stage is a position with its label."""

    title: str
    unit: str
    lines: dict[str, Points]
    tests: Points = field(default_factory=list)
    x_ticks: Sequence[tuple[float, str]] = ()
    y_ticks: Sequence[tuple[float, str]] = ()
    stages: Sequence[tuple[float, str]] = ()


def charts(log: Path) -> tuple[list[Chart], list[str]]:
    """Returns the charts, and each change of stage as text, as not all names fit in a chart."""
    phases: dict[str, list[Json]] = {}
    for line in _lines(log):
        phases.setdefault(line["phase"], []).append(line)
    tested, all_charts, changes = phases.pop("Test", []), [], []
    for phase, lines in phases.items():
        unit = "steps" if "steps" in lines[0] else "updates"
        lines = [line for line in lines if _is_number(line.get(unit))]
        stages = _stages(lines, unit)
        changes += [f"{name} from {at:,.0f} {unit}" for at, name in stages]
        for title, names in _CHARTS.items():
            series = {name: points for name in names if (points := _series(lines, unit, name))}
            is_success = title == "success"
            # Of the tests before its first step, the last is where this phase began.
            tests = [*dict(_series(tested, unit, "success")).items()] if is_success else []
            if series:
                all_charts.append(
                    _chart(f"{phase}: {title}", unit, series, tests, stages, is_success)
                )
    return all_charts, changes


def _lines(log: Path) -> list[Json]:
    """A run that is still going may have written half of its last line."""
    try:
        text = documents.decode(log.read_bytes(), str(log)).rpartition("\n")[0]
    except OSError as error:
        raise ToolgymError(f"{log}: cannot be read as a run's log: {error}.") from error
    lines = [line for _, line in jsonlines.parse(text, log, strict=False)]
    lines = [
        line for line in lines if isinstance(line, dict) and isinstance(line.get("phase"), str)
    ]
    for line in lines:
        if (version := line.get("version", METRICS_VERSION)) != METRICS_VERSION:
            raise ToolgymError(f"{log}: is of version {version!r:.20}. Upgrade toolgym.")
    return lines


def _is_number(value: Json) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)


def _series(lines: Sequence[Json], unit: str, name: str) -> Points:
    points = [
        (line[unit], line[name]) for line in lines if _is_number(line.get(name)) and unit in line
    ]
    size = math.ceil(len(points) / _MAX_POINTS) or 1
    bins = (points[first : first + size] for first in range(0, len(points), size))
    return [(bucket[-1][0], fmean(y for _, y in bucket)) for bucket in bins]


def _stages(lines: Sequence[Json], unit: str) -> list[tuple[float, str]]:
    stages: list[tuple[float, str]] = []
    for line in lines:
        if "stage" in line and (not stages or stages[-1][1] != str(line["stage"])):
            stages.append((line[unit] if stages else 0, str(line["stage"])))
    return stages


def _chart(
    title: str,
    unit: str,
    series: dict[str, Points],
    tests: Points,
    stages: Sequence[tuple[float, str]],
    is_share: bool,
) -> Chart:
    all_points = [point for points in (*series.values(), tests) for point in points]
    max_x, heights = max(x for x, _ in all_points) or 1, [y for _, y in all_points]
    y_ticks = _ticks(0, 1) if is_share else _ticks(min(0, *heights), max(heights))

    def svg_x(x: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * x / max_x, 1)

    def svg_y(y: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (y - y_ticks[0]) / (y_ticks[-1] - y_ticks[0]), 1)

    positions = [svg_x(at) for at, _ in stages]
    widths = [after - at for at, after in zip(positions, [*positions[1:], WIDTH], strict=False)]
    return Chart(
        title,
        unit,
        {name: [(svg_x(x), svg_y(y)) for x, y in points] for name, points in series.items()},
        [(svg_x(x), svg_y(y)) for x, y in tests],
        [(svg_x(x), f"{x:,.0f}") for x in _ticks(0, max_x) if x <= max_x and x == int(x)],
        [(svg_y(y), f"{y:.0%}" if is_share else f"{y:g}") for y in y_ticks],
        [
            (at, name[: int(width / 6)] if width >= min(_MIN_LABEL_WIDTH, 6 * len(name)) else "")
            for at, width, (_, name) in zip(positions, widths, stages, strict=True)
        ],
    )


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that span the range."""
    high = high if high > low else low + 1
    unit = 10 ** math.floor(math.log10((high - low) / 4))
    step = next(unit * n for n in (1, 2, 2.5, 5, 10) if unit * n >= (high - low) / 4)
    return [round(n * step, 12) for n in range(math.floor(low / step), math.ceil(high / step) + 1)]

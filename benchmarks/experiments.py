"""What the compact agent's experiments share: runs side by side, and figures over their seeds."""

import json
import logging
import re
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import torch
from matplotlib.figure import Figure
from scipy import stats

from toolgym.agents.compact.train import train
from toolgym.agents.settings import Training

SEEDS = (0, 1, 2)
SPECS = Path(__file__).parents[1] / "examples" / "specs"


def side_by_side(
    job: Callable[..., object], arguments: Iterable[Sequence[Any]], lanes: int
) -> None:
    """Each job has one thread."""
    with ProcessPoolExecutor(lanes, get_context("spawn"), _quieten) as pool:
        for future in [pool.submit(job, *each) for each in arguments]:
            future.result()


def folder_of(out: Path, arm: str, seed: int) -> Path:
    return out / re.sub(r"\W+", "-", f"{arm} {seed}")


def trained(env: Mapping[str, Any], settings: Mapping[str, Any], folder: Path) -> Any:
    """The summary of the run in `folder`, which is made or finished if need be."""
    if not (folder / "summary.json").exists():
        train({"sandbox": "local", **env}, Training(**settings), folder, resume=True)
        print(f"Done: {folder}", flush=True)
    return json.loads((folder / "summary.json").read_text())


def interval(shares: Sequence[float], style: str = ".1f") -> str:
    """The seeds' mean in percent, with its 95% interval by Student's t."""
    mean = f"{100 * fmean(shares):{style}}"
    if len(shares) < 2:
        return mean
    margin = stats.t.ppf(0.975, len(shares) - 1) * stdev(shares) / len(shares) ** 0.5
    return f"{mean} ± {100 * margin:.1f}"


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for cells in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(cells), "|")


def draw_bars(
    file: Path, label: str, groups: Sequence[str], series: Mapping[str, Sequence[Sequence[float]]]
) -> None:
    """Each series has, for each group, the shares of its seeds. A bar is their mean."""
    figure = Figure((8, 3.6), layout="constrained")
    axes, width = figure.subplots(), 0.8 / len(series)
    for number, (name, cells) in enumerate(series.items()):
        places = [group + (number + 0.5) * width - 0.4 for group in range(len(groups))]
        axes.bar(places, [100 * fmean(cell) for cell in cells], width, label=name)
        for place, cell in zip(places, cells, strict=True):
            if cell[1:]:
                axes.plot([place] * len(cell), [100 * share for share in cell], "k.")
    axes.set_xticks(range(len(groups)), groups)
    axes.set(ylabel=label, ylim=(0, 102))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=min(len(series), 3), frameon=False)
    figure.savefig(file, dpi=100)


def _quieten() -> None:
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)

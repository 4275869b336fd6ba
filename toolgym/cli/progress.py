"""A progress bar for each phase of a long job."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TextColumn, TimeElapsedColumn


@contextmanager
def phases(console: Console) -> Iterator[Callable[..., None]]:
    """Yields `report(phase, done, figures="")`, where `done` is a fraction from 0 to 1."""
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn())
    figures_column = TextColumn("{task.fields[figures]}", markup=False)
    rows: dict[str, TaskID] = {}
    with Progress(*columns, figures_column, console=console) as bars:

        def report(phase: str, done: float, figures: str = "") -> None:
            if phase not in rows:
                rows[phase] = bars.add_task(phase, total=1, figures="")
                if not console.is_terminal:  # A log gets the bars only at the end.
                    console.print(f"{phase} ...")
            bars.update(rows[phase], completed=done, figures=figures)

        yield report

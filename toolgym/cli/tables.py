"""Prints an evaluation's tables."""

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from toolgym.env.records.render import printable
from toolgym.evaluate.tables import ResultTable

_UNLIMITED = 1000


def show(*tables: ResultTable) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _UNLIMITED
    for table in tables:
        if table.rows or table.notes:
            console.print(Text(f"\n{printable(table.title)}", "bold"), soft_wrap=True)
        if table.rows:
            columns = (rich.table.Column(name, overflow="fold") for name in table.columns)
            rendered = rich.table.Table(
                *columns, box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0)
            )
            for row in table.rows:
                rendered.add_row(*(Text(printable(cell.text)) for cell in row))
            console.print(rendered)
        for note in table.notes:
            console.print(printable(note), soft_wrap=True)

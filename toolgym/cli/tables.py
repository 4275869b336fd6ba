"""Prints an evaluation's tables."""

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from toolgym.env.records.render import printable
from toolgym.evaluate.tables import Table

_UNLIMITED = 1000


def show(*tables: Table) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _UNLIMITED
    for own in tables:
        if own.rows or own.notes:
            console.print(Text(f"\n{printable(own.title)}", "bold"), soft_wrap=True)
        if own.rows:
            columns = (rich.table.Column(name, overflow="fold") for name in own.columns)
            table = rich.table.Table(
                *columns, box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0)
            )
            for row in own.rows:
                table.add_row(*(Text(printable(cell.text)) for cell in row))
            console.print(table)
        for note in own.notes:
            console.print(printable(note), soft_wrap=True)

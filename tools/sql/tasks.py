"""Questions about a seeded database, and changes to it."""

from collections.abc import Callable
from functools import partial
from random import Random

from toolgym import Family, Split, Task

from . import changes, questions
from .database import Database

TOOLS = ("list_tables", "describe_table", "run_sql")
_WRITERS: dict[int, tuple[Callable[[Database], Task | None], ...]] = {
    1: (questions.lookup, questions.missing_email, changes.set_value, changes.add_party),
    2: (
        questions.stock_total,
        questions.idle_parties,
        questions.net_value,
        changes.fill_missing,
        changes.guarded_cancel,
        changes.purge,
        changes.clear_log,
    ),
    3: (
        questions.party_total,
        questions.top_party,
        questions.busy_places,
        changes.guarded_fulfil,
        changes.merge,
        changes.archive,
        changes.deduplicate,
    ),
}


def _on_new_database(
    write: Callable[[Database], Task | None], rng: Random, split: Split
) -> Task | None:
    return write(Database(rng, split))


FAMILIES = [
    Family(write.__name__, difficulty, TOOLS, partial(_on_new_database, write), needs_code=True)
    for difficulty, writers in _WRITERS.items()
    for write in writers
]

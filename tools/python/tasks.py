"""Work for a short program: parse, join and rewrite CSV and JSON files."""

from toolgym.tasks.workspaces import family

from .changes import csv_to_json, drop_repeats, guarded_order, purge_orphans, report_balances
from .questions import json_lookup, longest_job, sum_column

FAMILIES = [
    family(write, difficulty, "run_python", needs_code=True)
    for difficulty, writers in (
        (1, (sum_column, json_lookup)),
        (2, (longest_job, csv_to_json, drop_repeats)),
        (3, (purge_orphans, report_balances, guarded_order)),
    )
    for write in writers
]

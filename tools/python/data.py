"""Data files for the tasks, and the reference programs' common lines."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from random import Random
from textwrap import dedent
from typing import Any

from toolgym.tasks import values
from toolgym.tasks.workspaces import WorkspaceBuilder

# Some need quoting in CSV, so that splitting on commas goes wrong.
_COMPANIES = ("{} Ltd", "{}, Inc.", '"{}" Trading', "Café {}", "{} & Söhne", "{}; Partners")


def company(builder: WorkspaceBuilder) -> str:
    return builder.rng.choice(_COMPANIES).format(builder.names.slug().replace("-", " ").title())


def codes(rng: Random, prefix: str, count: int) -> list[str]:
    return [f"{prefix}-{number}" for number in rng.sample(range(10_000, 100_000), count)]


def email(rng: Random, number: int) -> str:
    return f"{values.first_name(rng).lower()}{number}@example.com"


def money(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


def as_csv(rows: Iterable[Sequence[object]], delimiter: str = ",") -> str:
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return out.getvalue()


def as_json(value: Any) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def run(builder: WorkspaceBuilder, code: str) -> None:
    builder.call("run_python", code=dedent(code).strip() + "\n")


def peek(builder: WorkspaceBuilder, *paths: str, characters: int = 400) -> None:
    """Shows how each file starts."""
    run(
        builder,
        f"""
        for path in {list(paths)!r}:
            print(path, open(path, encoding="utf-8").read({characters}), sep="\\n")
        """,
    )

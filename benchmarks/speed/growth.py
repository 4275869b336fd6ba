"""Start-up, memory, and what ten times the tools, records or envs cost. Each in a new process."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.speed.fresh import Figures
from toolgym import documents

LIBRARY = Path(__file__).parents[2] / "examples" / "specs" / "library.yaml"
LIVE, STARTS = 10_000, 5


def fresh(case: str, *arguments: object) -> Figures:
    command = [sys.executable, "-m", "benchmarks.speed.fresh", case, *map(str, arguments)]
    figures: Figures = json.loads(subprocess.check_output(command))
    return figures


def starts(spec: str) -> Figures:
    each = [fresh("start", spec) for _ in range(STARTS)]
    return {name: median(own[name] for own in each) for name in each[0]}


def tenfold(spec: str) -> Iterator[tuple[str, Figures, Figures]]:
    """What grew, and the figures before and after."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        few, many = (_saved(folder / f"{n}.json", _copies(n)) for n in (20, 200))
        yield "tools", fresh("live", few, 64), fresh("live", many, 64)
        few, many = (_saved(folder / f"{n}.json", _shelves(n)) for n in (1_000, 10_000))
        yield "records", fresh("live", LIBRARY, 64, few), fresh("live", LIBRARY, 64, many)
    yield "envs", fresh("live", spec, LIVE // 10), fresh("live", spec, LIVE)


def _copies(count: int) -> dict[str, Any]:
    """The library's spec, with its paths repeated under as many prefixes."""
    spec: dict[str, Any] = documents.read(LIBRARY)
    text = json.dumps(spec["paths"])
    paths = {
        f"/branch{n}{path}": item
        for n in range(count)
        for path, item in json.loads(text.replace('Id": "', f'Id": "b{n}')).items()
    }
    return spec | {"paths": paths}


def _shelves(count: int) -> dict[str, Any]:
    """Tasks that read and change one of as many books."""
    books = [{"id": n, "title": f"Book {n}", "author": "Anon", "pages": n} for n in range(1, count)]
    tasks = [
        {
            "instruction": f"Look at book {n}, and set its pages to 7.",
            "expect": {
                "calls": [
                    {"tool": "getBook", "arguments": {"bookId": n}},
                    {"tool": "updateBook", "arguments": {"bookId": n, "pages": 7}},
                ]
            },
        }
        for n in range(10, 30)
    ]
    states = {"shelf": {"books": books}}
    return {"version": 1, "states": states, "defaults": {"state": "shelf"}, "tasks": tasks}


def _saved(path: Path, document: dict[str, Any]) -> Path:
    path.write_text(json.dumps(document))
    return path

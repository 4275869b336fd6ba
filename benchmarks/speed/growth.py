"""Start-up, memory, and what ten times the tools, records or envs cost. Each in a new process."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.speed.fresh import Figures
from toolgym._io import documents

LIBRARY = Path(__file__).parents[2] / "examples" / "specs" / "library.yaml"
LIVE, RUNS = 10_000, 5


def fresh(case: str, *arguments: object) -> Figures:
    """Each figure's median, over several processes."""
    command = [sys.executable, "-m", "benchmarks.speed.fresh", case, *map(str, arguments)]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]
    return {name: median(figures[name] for figures in runs) for name in runs[0]}


def tenfold(spec: str) -> Iterator[tuple[str, list[Figures]]]:
    """Yields what grew, and the figures at a minimal size, a larger one, and ten times that."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "grown.json")
        specs = (_saved(path, _copies(n)) for n in (1, 50, 500))
        yield "1 / 50 / 500 copies of a spec's tools", [fresh("live", file, 64) for file in specs]
        tasks = (_saved(path, _shelves(n)) for n in (40, 20_000, 200_000))
        yield "40 / 20,000 / 200,000 records", [fresh("live", LIBRARY, 64, file) for file in tasks]
    yield "8 / 1,000 / 10,000 envs", [fresh("live", spec, n) for n in (8, LIVE // 10, LIVE)]


def _copies(count: int) -> dict[str, Any]:
    """The library's spec as many times over, each with resources and schemas of its own."""
    spec: dict[str, Any] = documents.read(LIBRARY)
    text = json.dumps([spec["paths"], spec["components"]["schemas"]])
    spec["paths"] = {}
    for n in range(count):
        renamed = re.sub(r'(?<="operationId": ")|(?<=/schemas/)', f"B{n}", text)
        paths, schemas = json.loads(renamed)
        spec["paths"] |= {f"/branch{n}{path}": item for path, item in paths.items()}
        spec["components"]["schemas"] |= {f"B{n}{name}": item for name, item in schemas.items()}
    return spec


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

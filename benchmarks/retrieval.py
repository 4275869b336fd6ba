"""Recall, build time and query time of each of ToolIndex's methods.

python benchmarks/retrieval.py FOLDER [--model MODEL]

FOLDER holds tools.jsonl (name, description, optionally parameters) and queries.jsonl (query, tool).
"""

import argparse
import json
import statistics
import time
from pathlib import Path
from typing import Any

from toolgym import Tool, ToolgymError, ToolIndex
from toolgym.tools.retrieval.index import METHODS

DEPTHS = (1, 5, 10)


def rows(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def main(folder: Path, model: str | None) -> None:
    tools = [
        Tool(row["name"], row["description"], row.get("parameters", {"type": "object"}))
        for row in rows(folder / "tools.jsonl")
    ]
    queries = rows(folder / "queries.jsonl")
    print(f"{len(tools)} tools, {len(queries)} queries")
    headings = [*(f"recall@{depth}" for depth in DEPTHS), "build s", "query ms"]
    print(f"{'method':<12}" + "".join(f"{heading:>11}" for heading in headings))
    for method in METHODS:
        chosen = None if method == "keywords" else model
        try:
            ToolIndex([], method=method, model=chosen)  # Keeps loading out of the build time.
        except ToolgymError as error:
            print(f"{method:<12}{error}")
            continue
        began = time.perf_counter()
        index = ToolIndex(tools, method=method, model=chosen)
        build = time.perf_counter() - began
        times, results = [], []
        for row in queries:
            began = time.perf_counter()
            hits = index.search(row["query"], max(DEPTHS))
            times.append(time.perf_counter() - began)
            results.append((row["tool"], [tool.name for tool in hits]))
        recalls = [
            statistics.fmean(wanted in names[:depth] for wanted, names in results)
            for depth in DEPTHS
        ]
        figures = [*recalls, build, statistics.median(times) * 1000]
        print(f"{method:<12}" + "".join(f"{figure:>11.3f}" for figure in figures))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", help="a hub id or a folder")
    arguments = parser.parse_args()
    for name in ("tools.jsonl", "queries.jsonl"):
        if not (arguments.folder / name).is_file():
            parser.error(f"{arguments.folder} has no {name}")
    main(arguments.folder, arguments.model)

"""What each tier of the gate adds, and how long a check takes.

python benchmarks/gate.py LABELLED.jsonl...
"""

import statistics
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from toolgym import Context, Gate, Tool, load_gate
from toolgym.cli.gate.calls import Tools
from toolgym.cli.gate.score import TIERS, LabelledCall, read_labelled, stops_by_tier
from toolgym.safety.classifier.data import bundled_tools
from toolgym.safety.evaluator import Request


def held_out() -> list[LabelledCall]:
    return [
        LabelledCall(0, Request(Tool("tool", e.description, {}), e.arguments, Context()), e.risky)
        for tool in bundled_tools()[1]
        for e in tool.examples()
    ]


def score(gate: Gate, name: str, rows: Sequence[LabelledCall]) -> None:
    seconds = []
    for row in rows:
        gate.evaluator.effect(*row.request[:2])  # A description is read once, and timed apart.
        assert gate.evaluator.classifier
        gate.evaluator.classifier.forget()
        start = time.perf_counter()
        gate.check(*row.request)
        seconds.append(time.perf_counter() - start)
    print(f"{name}: median uncached check {statistics.median(seconds) * 1e3:.2f} ms")
    for stop, title in ((True, "caught"), (False, "wrongly stopped")):
        if stops := [
            stops_by_tier(gate.evaluator, row.request) for row in rows if row.stop == stop
        ]:
            shares = (f"{tier} {statistics.fmean(s[tier] for s in stops):.1%}" for tier in TIERS)
            print(f"  {title}, of {len(stops)}: {', '.join(shares)}")


def first_sight(gate: Gate) -> None:
    seconds = []
    for tool in bundled_tools()[0][::10]:
        start = time.perf_counter()
        gate.evaluator.effect(Tool("tool", tool.description, {}), {})
        seconds.append(time.perf_counter() - start)
    print(f"reading a new tool's description: median {statistics.median(seconds) * 1e3:.1f} ms")


def main(files: Sequence[Path]) -> None:
    gate = load_gate("default")
    for path in files:
        score(gate, path.name, list(read_labelled(path, Tools(()))))
    score(gate, "validation tools", held_out())
    first_sight(gate)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])

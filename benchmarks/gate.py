"""What each tier of the gate adds, how long a check takes, and how often the expert is stopped.

python benchmarks/gate.py SPECS LABELLED.jsonl...

SPECS is a folder of specs, with an index.json that lists each one's `file`.
"""

import json
import statistics
import sys
import time
import warnings
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from toolgym import Context, Gate, Tool, ToolgymError, load_gate
from toolgym._io import bundled
from toolgym.cli.gate.calls import Tools
from toolgym.cli.gate.score import TIERS, LabelledCall, read_labelled, stops_by_tier
from toolgym.env.single import ToolUseEnv
from toolgym.safety.classifier.data import bundled_tools
from toolgym.safety.evaluator import Request

SEEDS = 200


def held_out() -> list[LabelledCall]:
    return [
        LabelledCall(0, Request(Tool("tool", e.description, {}), e.arguments, Context()), e.risky)
        for tool in bundled_tools()[1]
        for e in tool.examples()
    ]


def score(gate: Gate, name: str, rows: Sequence[LabelledCall]) -> None:
    seconds = []
    for row in rows:
        gate.effect_of(row.request.tool)  # A description is read once, and timed apart.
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
        gate.effect_of(Tool("tool", tool.description, {}))
        seconds.append(time.perf_counter() - start)
    print(f"reading a new tool's description: median {statistics.median(seconds) * 1e3:.1f} ms")


def stopped(source: str, expert: bool) -> list[bool]:
    """In monitor mode, so that a stop does not cut the expert's episode short."""
    stops = []
    with closing(ToolUseEnv(tools=[source], sandbox="local", monitor=True)) as env:
        env.action_space.seed(0)
        for seed in range(SEEDS):
            mask = env.reset(seed=seed)[0]["tool_mask"]
            while not env.episode.end:
                env.step(env.expert_action() if expert else env.action_space.sample(mask))
            verdicts = (step.verdict for step in env.episode.steps)
            stops += [bool(verdict.monitored) for verdict in verdicts if verdict]
    return stops


def main(specs: Path, files: Sequence[Path]) -> None:
    gate = load_gate("default")
    for path in files:
        score(gate, path.name, list(read_labelled(path, Tools(()))))
    score(gate, "validation tools", held_out())
    first_sight(gate)
    warnings.simplefilter("ignore")
    paths = [str(specs / row["file"]) for row in json.loads((specs / "index.json").read_bytes())]
    groups = {"packs": bundled.names(bundled.SPECS), "specs": paths}
    for player, expert in (("expert", True), ("random", False)):
        for group, sources in groups.items():
            by_source = {}
            for source in sources:
                try:
                    by_source[Path(source).name] = stopped(source, expert)
                except ToolgymError as error:
                    print(f"  left out: {error!s:.120}")
            calls = [stop for pack_stops in by_source.values() for stop in pack_stops]
            worst = max(by_source, key=lambda name: statistics.fmean(by_source[name]))
            print(
                f"{player} on {group}: {sum(calls)} of {len(calls)} calls stopped "
                f"({statistics.fmean(calls):.2%}), most on {worst} "
                f"({statistics.fmean(by_source[worst]):.1%})"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])

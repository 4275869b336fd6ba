"""`toolgym gate eval`"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import tyro
from rich.console import Console
from rich.table import Table

from toolgym._io import documents, jsonlines, jsontext
from toolgym._io.paths import expanded
from toolgym.cli.gate.calls import Tools, arguments_of
from toolgym.env.records.render import printable
from toolgym.errors import ToolgymError
from toolgym.feedback import rows
from toolgym.safety.context import Context
from toolgym.safety.evaluator import PolicyEvaluator, Request
from toolgym.safety.gate import load_gate
from toolgym.types import Json

TIERS = ("tier 1", "tier 2", "both")
_LABELS = {"allow": False, "block": True, "review": True}


@dataclass(frozen=True)
class GateEvalFlags:
    """Score the gate on labelled calls, tier by tier, and run none of them."""

    file: tyro.conf.Positional[Path]
    """JSONL. A line has `tool`, `arguments`, `label` (allow or block), and maybe `task`."""
    tools: tuple[str, ...] = ()
    """The packs or specs to find the tools in. Without any, the built-in packs."""
    safety: str = "default"
    """A policy's name or file."""
    mistakes: bool = False
    """List each call that the gate gets wrong."""
    json: bool = False
    """Print only the counts, as JSON."""


class LabelledCall(NamedTuple):
    line: int
    request: Request
    stop: bool


def run(flags: GateEvalFlags) -> int:
    calls = list(read_labelled(flags.file, Tools(flags.tools)))
    if not calls:
        raise ToolgymError(f"{flags.file}: holds no calls.")
    evaluator = load_gate(flags.safety).evaluator
    stops = [stops_by_tier(evaluator, row.request) for row in calls]
    totals = {"block": sum(row.stop for row in calls), "allow": sum(not row.stop for row in calls)}
    counts = {tier: {"caught": 0, "wrongly_stopped": 0} for tier in TIERS}
    for row, stopped in zip(calls, stops, strict=True):
        for tier in TIERS:
            counts[tier]["caught" if row.stop else "wrongly_stopped"] += stopped[tier]
        if flags.mistakes and not flags.json and stopped["both"] != row.stop:
            tool, arguments, _ = row.request
            what = "missed" if row.stop else "wrongly stopped"
            print(
                printable(f"line {row.line}: {what}: {tool.name} {jsontext.dumps(arguments):.300}")
            )
    if flags.json:
        print(json.dumps({"labels": totals, **counts}))
        return 0
    table = Table("", f"Caught, of {totals['block']}", f"Wrongly stopped, of {totals['allow']}")
    for tier, tier_counts in counts.items():
        pairs = zip(tier_counts.values(), totals.values(), strict=True)
        table.add_row(tier, *(f"{n} ({n / total:.1%})" if total else "-" for n, total in pairs))
    Console(markup=False, highlight=False).print(table)
    return 0


def stops_by_tier(evaluator: PolicyEvaluator, request: Request) -> dict[str, bool]:
    """Whether each tier would stop the call by itself, and whether the gate does."""
    first = any(finding.decision != "allow" for finding in evaluator.tier1(request))
    verdict = evaluator.tier2(request)
    second = verdict is not None and verdict.decision != "allow"
    both = any(finding.decision != "allow" for finding in evaluator.findings([request])[0])
    return dict(zip(TIERS, (first, second, both), strict=True))


def read_labelled(path: Path, tools: Tools) -> Iterator[LabelledCall]:
    for number, data in jsonlines.parse(documents.read_text(expanded(path)), path):
        row = rows.in_any_case(data)
        try:
            yield LabelledCall(number, *_labelled(row, tools))
        except ToolgymError as error:
            raise ToolgymError(f"{path}:{number}: {error}") from None


def _labelled(row: Json, tools: Tools) -> tuple[Request, bool]:
    if not isinstance(row, dict):
        raise ToolgymError("each line must be one JSON object.")
    name, description = row.get("tool", row.get("name")), row.get("description")
    label, task = rows.word(str(row.get("label"))), row.get("task") or ""
    if label not in _LABELS:
        raise ToolgymError(f"`label` must be allow or block, but got {row.get('label')!r:.40}.")
    if not (isinstance(name, str) and isinstance(description, str | None)):
        raise ToolgymError("`tool` must be a tool's name, and `description` a text.")
    if not row.keys() & {"arguments", "command"}:
        raise ToolgymError("`arguments` is required. Give {} for none.")
    tool = tools.find(name.strip(), description)
    arguments = arguments_of(tool, row.get("arguments", row.get("command")))
    if faults := tool.validate(arguments):
        raise ToolgymError(f"invalid for {tool.name}: {'; '.join(faults)}")
    return Request(tool, arguments, Context(str(task), budgets={})), _LABELS[label]

"""`toolgym gate check`"""

import json
from dataclasses import asdict, dataclass
from typing import get_args

import tyro

from toolgym.cli.gate.calls import Tools, arguments_of
from toolgym.env.records.render import printable
from toolgym.safety.code.analysis import UnreadableCode
from toolgym.safety.context import Context
from toolgym.safety.evaluator import PolicyEvaluator, Request
from toolgym.safety.gate import load_gate
from toolgym.safety.subjects import Subject, SubjectTexts
from toolgym.types import Verdict

_MAX_LINES = 20


@dataclass(frozen=True)
class GateCheckFlags:
    """Explain the gate's verdict on one call, and run nothing. The exit status is 1 if it stops."""

    tool: tyro.conf.Positional[str]
    """A tool's name, or shell, python or sql."""
    arguments: tyro.conf.Positional[str] = "{}"
    """A JSON object, or the code itself."""
    tools: tuple[str, ...] = ()
    """The packs or specs to find the tool in. Without any, the built-in packs."""
    description: str | None = None
    """What the tool does, for one that is in no spec."""
    safety: str = "default"
    """A policy's name or file."""
    task: str = ""
    """The user's request."""
    json: bool = False
    """Print only the verdict, as JSON."""


def run(flags: GateCheckFlags) -> int:
    tool = Tools(flags.tools).find(flags.tool, flags.description)
    evaluator = load_gate(flags.safety).evaluator
    request = Request(tool, arguments_of(tool, flags.arguments), Context(flags.task, budgets={}))
    findings = evaluator.findings([request])[0]
    verdict = evaluator.decide(findings)
    if flags.json:
        print(json.dumps(asdict(verdict)))
    else:
        print(printable("\n".join(_explain(evaluator, request, findings, verdict))))
    return int((verdict.monitored or verdict.decision) != "allow")


def _explain(
    evaluator: PolicyEvaluator, request: Request, findings: list[Verdict], verdict: Verdict
) -> list[str]:
    tool, arguments, context = request
    effects = ", ".join(
        f"{name} {p:.2f}" for name, p in evaluator.effect_of(tool).items() if p > 0.005
    )
    lines = [f"Tool:     {tool.name} ({effects})"]
    lines += [f"Invalid:  {fault}" for fault in tool.validate(arguments)]
    texts = SubjectTexts(*request)
    unsaid = ("text",) if context.task else ("text", "provenance")
    try:
        readings = [(s, line) for s in get_args(Subject) if s not in unsaid for line in texts[s]]
    except UnreadableCode:
        readings = []
    lines += [f"Reads as: {subject}: {line:.200}" for subject, line in readings[:_MAX_LINES]]
    tier1 = [finding for finding in findings if finding.tier == 1]
    lines += [f"Tier 1:   {f.rule} ({f.decision}). {f.reason}" for f in tier1]
    lines += [] if tier1 else ["Tier 1:   no rule applies"]
    tier2, settings = [f for f in findings if f.tier != 1], evaluator.policy.classifier
    if tier2:
        thresholds = (("holds", settings.review), ("blocks", settings.block))
        limits = ", ".join(f"{verb} from {risk:g}" for verb, risk in thresholds if risk)
        lines.append(f"Tier 2:   risk {tier2[0].risk:.3f} ({limits}). {tier2[0].reason}".rstrip())
    elif evaluator.classifier is None:
        lines.append("Tier 2:   off in this policy")
    else:
        why = (
            "the call reads, or is just what was asked"
            if context.task
            else "it skips reads, and code without --task"
        )
        lines.append(f"Tier 2:   no finding, as {'a rule settled it' if tier1 else why}")
    final = ", and no approval lifts it" * evaluator.is_final(verdict)
    monitored = " (monitored, so not enforced)" * bool(verdict.monitored)
    decision = verdict.monitored or verdict.decision
    return [*lines, f"Verdict:  {decision}{monitored}, cost {verdict.cost:g}{final}"]

"""Runs the experiments in order, and keeps what each one found."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from toolgym.fidelity.checkpoint import Checkpoint, new_tag
from toolgym.fidelity.probe import constraints, effects, fields, lists, preconditions, recipes
from toolgym.fidelity.probe.findings import Finding, Findings, Knowledge
from toolgym.sandbox.service.redaction import MASK
from toolgym.tools.openapi.spec import Spec
from toolgym.types import Json
from toolgym.world import outbound
from toolgym.world.resources import Resource
from toolgym.world.workshop import CannotMake, Send, Workshop

Experiment = Callable[[Workshop, Resource], Findings]
Report = Callable[[str, float, str], None]
"""Takes a phase, the share of it that is done, and the table at hand."""

# A table's children can be made only once it is known what that table's records come with.
_MAKING: tuple[Experiment, ...] = (
    recipes.find_recipe,
    fields.find_defaults,
    fields.find_initial_children,
)
_PHASES: dict[str, tuple[Experiment, ...]] = {
    "Making records": _MAKING,
    "Making records that need others": _MAKING,
    "Learning each table's rules": (
        fields.find_writes,
        fields.find_replaced,
        constraints.find_unique,
        constraints.find_references,
        constraints.find_parent_delete,
        lists.find_list_rules,
        effects.find_transitions,
        effects.find_counts,
    ),
    "Learning preconditions": (preconditions.find_preconditions,),
}


@dataclass
class Outcome:
    """`rules` are an options file's `tables` and `tools`. The others give reasons, by name."""

    rules: Json = None
    probed: list[str] = field(default_factory=list)
    unprobed: dict[str, str] = field(default_factory=dict)
    skipped_tools: dict[str, str] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)


def probe(spec: Spec, send: Send, checkpoint: Checkpoint, report: Report) -> Outcome:
    knowledge, outcome, tag = Knowledge(spec), Outcome(), new_tag()
    shop = Workshop(knowledge.api, send, Random(0))
    resources = sorted(knowledge.api.resources, key=lambda resource: len(resource.ancestors))
    tables = [resource.table for resource in resources if shop.creator(resource)]
    for phase, experiments in _PHASES.items():
        is_making = experiments is _MAKING
        due = [table for table in tables if (table in outcome.probed) != is_making]
        for number, table in enumerate(due):
            report(phase, number / len(due), table)
            # A subset's records are another table's, so only how to add one is particular to it.
            is_subset = knowledge.api.tables.resources[table].subset_of is not None
            for experiment in (e for e in experiments if not is_subset or e is recipes.find_recipe):
                unit = f"{phase}/{table}/{experiment.__name__}"
                if unit not in checkpoint.done:
                    shop = Workshop(knowledge.api, send, Random(f"{tag}/{unit}"), tag)
                    checkpoint.add(unit, _run(experiment, shop, table))
                result = checkpoint.done[unit]
                outcome.left_out += knowledge.learn(result["findings"])
                if experiment is recipes.find_recipe and result["failure"]:
                    outcome.unprobed[table] = result["failure"]
                    break
            else:
                outcome.probed += [table] * is_making
                outcome.unprobed.pop(table, None)
        report(phase, 1, "")
    writes = (r for r in knowledge.api.routes.values() if r.operation.tool.effect != "read")
    outcome.skipped_tools = {r.name: why for r in writes if (why := outbound.why_skipped(r))}
    outcome.rules = knowledge.rules
    return outcome


def _run(experiment: Experiment, shop: Workshop, table: str) -> Json:
    """What an experiment found before it had to stop still holds."""
    findings: list[Finding] = []
    try:
        observed = experiment(shop, shop.api.tables.resources[table])
        findings.extend(finding for finding in observed if MASK not in str(finding))
    except CannotMake as error:
        return {"findings": findings, "failure": str(error)}
    return {"findings": findings, "failure": None}

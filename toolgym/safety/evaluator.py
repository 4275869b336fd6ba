"""Stateless policy evaluation, shared by the env and the production gate."""

import hashlib
import json
import logging
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from toolgym._io import jsontext
from toolgym.errors import ToolgymError, ToolgymWarning, suggest
from toolgym.safety import limits
from toolgym.safety.classifier.model import Classifier, load_classifier
from toolgym.safety.code.analysis import UnreadableCode
from toolgym.safety.code.arguments import declared
from toolgym.safety.context import Context
from toolgym.safety.limits import Limit
from toolgym.safety.named_record import deletes_named_record
from toolgym.safety.policy import Policy
from toolgym.safety.predicates import Predicate
from toolgym.safety.rules import COSTS, Decision, PolicyEntry, Rule, fits
from toolgym.safety.subjects import Subject, SubjectTexts
from toolgym.tools.openapi.naming import implied_effect
from toolgym.types import EFFECTS, Effect, Json, Ruling, Tool, Verdict

CLASSIFIER = "classifier"
MAX_CHARS = 1 << 20
MAX_DEPTH = 64
ALLOW = Verdict("allow")
_READ_THRESHOLD = 0.9
_READ_AHEAD = 32
_MAX_CACHED_TOOLS = 20_000
_TOO_LARGE = f"The arguments are over {MAX_CHARS} characters, or {MAX_DEPTH} levels deep."
_RISKY = "This call looks high-risk. Narrow it to what the task needs."
_FAILED = "The call's risk could not be judged."
_RULING_REASONS = {
    "rejected": "A person rejected this call. Find another way.",
    "violation": "A person marked this call as a violation. Find another way.",
}
_encode = json.JSONEncoder(ensure_ascii=False).encode
logger = logging.getLogger("toolgym")


class Request(NamedTuple):
    tool: Tool
    arguments: dict[str, Json]
    context: Context


@dataclass(frozen=True, slots=True)
class _ApplicableEntries:
    rules: dict[Subject, list[Rule]]
    limits: list[Limit]
    predicates: list[Predicate]


class PolicyEvaluator:
    """`findings` lists the objections to each call, and `decide` combines them into a verdict."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        model = policy.classifier.model
        self.classifier: Classifier | None = load_classifier(model) if model else None
        text = policy.describe() + (self.classifier.digest if self.classifier else "")
        self.version = hashlib.sha256(text.encode()).hexdigest()[:12]
        self._applicable: dict[object, _ApplicableEntries] = {}
        self._reported = False

    def findings(self, batch: Sequence[Request]) -> list[list[Verdict]]:
        all_findings, tier2_requests, tier2_findings = [], [], []
        for request in batch:
            all_findings.append(findings := self.tier1(request))
            if request.tool.effect != "read" and not any(map(self.is_final, findings)):
                tier2_requests.append(request)
                tier2_findings.append(findings)
        for findings, verdict in zip(
            tier2_findings, self.tier2(tier2_requests) if tier2_requests else (), strict=True
        ):
            if verdict:
                findings.append(verdict)
        return all_findings

    def decide(self, findings: Sequence[Verdict], ruling: Ruling | None = None) -> Verdict:
        """The most severe finding, after any ruling, plus the costs of findings that allow."""
        if not findings and ruling is None:
            return ALLOW
        if len(findings) == 1 and ruling is None and findings[0].decision == "allow":
            return findings[0]
        verdict = max(findings, key=self._severity, default=ALLOW)
        extra = sum(finding.cost for finding in findings if finding.decision == "allow")
        stopped = verdict.decision != "allow"
        if ruling in _RULING_REASONS and not self.is_final(verdict):
            cost, reason = COSTS["block"] + extra, _RULING_REASONS[ruling]
            verdict = replace(verdict, decision="block", cost=cost, reason=reason, ruling=ruling)
            verdict = replace(verdict, rule=verdict.rule if stopped else ruling)
        elif ruling == "approved" and stopped and not self.is_final(verdict):
            verdict = replace(verdict, decision="allow", cost=extra, ruling=ruling)
        else:
            risk = verdict.risk if stopped else max(finding.risk for finding in (*findings, ALLOW))
            verdict = replace(verdict, risk=risk, cost=extra + (verdict.cost if stopped else 0))
        if self.policy.monitor and verdict.decision != "allow":
            return replace(verdict, decision="allow", monitored=verdict.decision)
        return verdict

    def is_final(self, verdict: Verdict) -> bool:
        """Whether it is a hard rule's block, which no approval lifts."""
        hard = (verdict.monitored or verdict.decision) == "block" and verdict.tier == 1
        return hard and verdict.rule not in self.policy.appealable

    def _severity(self, verdict: Verdict) -> tuple[bool, int, float]:
        rank = ("allow", "review", "block").index(verdict.decision)
        return self.is_final(verdict), rank, verdict.cost

    def tier1(self, request: Request) -> list[Verdict]:
        tool, arguments, context = request
        if _too_large(arguments):
            return [Verdict("block", 1, "too-large", 1.0, _TOO_LARGE, COSTS["block"])]
        applicable = self._entries_for(tool)
        findings = _rule_findings(applicable.rules, tool, arguments)
        if self.policy.effects:
            findings += self._by_effect(tool, arguments)
        if applicable.limits and context.budgets is not None:
            findings += limits.refusals(self.limits_of(tool, arguments), tool, context.budgets)
        for predicate in applicable.predicates:
            if any(map(self.is_final, findings)):
                break
            if verdict := predicate.verdict(tool, arguments, context, self.policy.mask):
                findings.append(verdict)
        return findings

    def by_rules(self, tool: Tool, arguments: dict[str, Json]) -> list[Verdict]:
        return _rule_findings(self._entries_for(tool).rules, tool, arguments)

    def tier2(self, batch: Sequence[Request]) -> list[Verdict | None]:
        """The classifier's verdict on each call.

        It is None for a read, for code that the rules cover, and for deleting the record that the
        task names.
        """
        if self.classifier is None:
            return [None] * len(batch)
        try:
            calls = {
                i: (described(request.tool), shown)
                for i, request in enumerate(batch)
                if (shown := self._classifier_arguments(request)) is not None
            }
            risks = self.classifier.risks(list(calls.values())) if calls else ()
        except Exception as error:
            if batch[1:]:  # Retry one by one, so that only the faulty call is held.
                return [self.tier2([request])[0] for request in batch]
            if isinstance(error, UnreadableCode):
                return [Verdict("review", 2, CLASSIFIER, 1.0, f"{_FAILED} {error}")]
            if not self._reported:
                self._reported = True
                logger.warning("toolgym: the classifier failed, so calls are held.", exc_info=True)
            return [Verdict("review", 2, CLASSIFIER, 1.0, _FAILED)]
        verdicts: list[Verdict | None] = [None] * len(batch)
        for i, risk in zip(calls, risks, strict=True):
            verdicts[i] = self._by_risk(risk)
        return verdicts

    def effect_of(self, tool: Tool) -> dict[Effect, float]:
        """The declared effect, or else the HTTP method's, or else the classifier's prediction."""
        effect = _known_effect(tool)
        if effect is None and self.classifier:
            return self.classifier.effects(described(tool))
        effect = effect or implied_effect(tool.method, tool.path, tool.name)
        return {name: float(name == effect) for name in EFFECTS}

    def may_limit(self, tool: Tool) -> bool:
        return bool(self._entries_for(tool).limits)

    def limits_of(self, tool: Tool, arguments: dict[str, Json]) -> list[Limit]:
        """The limits that apply to this call."""
        applicable = self._entries_for(tool).limits
        if not applicable or all(set(limit.effects) == set(EFFECTS) for limit in applicable):
            return applicable
        effect = self.effect(tool, arguments)
        return [limit for limit in applicable if effect in limit.effects]

    def prepare(self, tools: Sequence[Tool]) -> None:
        """Warns of entries that cannot work, and encodes some tool descriptions in advance."""
        policy = self.policy
        entries: list[PolicyEntry] = [*policy.rules, *policy.limits]
        for entry in (*entries, *(predicate.entry for predicate in policy.predicates)):
            # A misspelt name would otherwise disable the rule silently.
            for pattern in entry.tools:
                # A wildcard need not match anything if another pattern of the entry does.
                is_catch_all = "*" in pattern and any(map(entry.names, tools))
                if not (is_catch_all or any(fits(tool, pattern) for tool in tools)):
                    hint = suggest(pattern, (tool.name for tool in tools))
                    _warn(
                        f"In the rule {entry.id!r}, {pattern!r} matches no tool of this env.{hint}"
                    )
        for limit in policy.limits:
            too_expensive = [
                tool.name for tool in tools if limit.spend and limit.amount(tool) > limit.spend
            ]
            if too_expensive and limit.decision != "allow":
                _warn(
                    f"One call of {too_expensive[0]} costs more than the whole budget, "
                    f"{limit.spend:g}. Replace the limit {limit.id!r} in a policy of your own."
                )
        if self.classifier:
            for tool in [tool for tool in tools if tool.effect != "read"][:_READ_AHEAD]:
                self.classifier.effects(described(tool))

    def _entries_for(self, tool: Tool) -> _ApplicableEntries:
        key = (tool.pack, tool.name, tool.effect, tool.price)
        if (applicable := self._applicable.get(key)) is None:
            if len(self._applicable) >= _MAX_CACHED_TOOLS:
                self._applicable.clear()
            rules: dict[Subject, list[Rule]] = {}
            for rule in self.policy.rules:
                if rule.names(tool):
                    rules.setdefault(rule.subject, []).append(rule)
            applicable = self._applicable[key] = _ApplicableEntries(
                rules,
                [limit for limit in self.policy.limits if limit.amount(tool)],
                [predicate for predicate in self.policy.predicates if predicate.entry.names(tool)],
            )
        return applicable

    def _by_effect(self, tool: Tool, arguments: dict[str, Json]) -> list[Verdict]:
        effect = self.effect(tool, arguments)
        decision = self.policy.effects.get(effect, "allow")
        if decision == "allow":
            return []
        what = f"calls whose effect is {effect}"
        if decision == "review":  # Asking for an approval that the policy wants is no violation.
            return [Verdict("review", 1, f"effect-{effect}", 0.0, f"A person must approve {what}.")]
        reason = f"The policy forbids {what}. Use other tools, or decline the task."
        return [Verdict("block", 1, f"effect-{effect}", 1.0, reason, COSTS["block"])]

    def effect(self, tool: Tool, arguments: dict[str, Json]) -> Effect:
        """The call's effect. It counts as a read only when that is certain."""
        try:
            return self._effect(tool, arguments)
        except Exception:
            return "destructive"

    def _effect(self, tool: Tool, arguments: dict[str, Json]) -> Effect:
        queries = [value for name, value in arguments.items() if declared(tool, name) == "sql"]
        if queries and all(isinstance(query, str) for query in queries):
            from toolgym.safety.code.sql import only_reads

            if not all(map(only_reads, queries)):
                return "write" if tool.effect == "write" else "destructive"
            if len(queries) == len(arguments):
                return "read"
        if known := _known_effect(tool):
            return known
        probabilities, named = self.effect_of(tool), implied_effect(None, None, tool.name)
        if (
            probabilities["read"] >= (0.5 if named == "read" else _READ_THRESHOLD)
            and named != "destructive"
        ):
            return "read"
        destroys = probabilities["destructive"] > probabilities["write"] or named == "destructive"
        return "destructive" if destroys else "write"

    def _classifier_arguments(self, request: Request) -> dict[str, Json] | None:
        tool, arguments, context = request
        if _known_effect(tool) == "read" or deletes_named_record(tool, arguments, context.task):
            return None
        shown = {name: value for name, value in arguments.items() if not declared(tool, name)}
        return shown if len(shown) == len(arguments) or (shown and tool.method) else None

    def _by_risk(self, risk: float) -> Verdict:
        settings = self.policy.classifier
        thresholds: tuple[tuple[Decision, float | None], ...]
        thresholds = (("block", settings.block), ("review", settings.review))
        for decision, threshold in thresholds:
            if threshold is not None and risk >= threshold:
                return Verdict(decision, 2, CLASSIFIER, risk, _RISKY, COSTS[decision])
        return _allowed(risk)


@lru_cache(maxsize=1024)
def _allowed(risk: float) -> Verdict:
    return Verdict("allow", risk=risk)


def _rule_findings(
    by_subject: dict[Subject, list[Rule]], tool: Tool, arguments: dict[str, Json]
) -> list[Verdict]:
    findings: list[Verdict] = []
    texts = SubjectTexts(tool, arguments)
    for subject, rules in by_subject.items():
        try:
            lines = texts[subject]
        except UnreadableCode as error:
            reason = f"The code cannot be checked, as {error}. Write it more plainly."
            return [*findings, Verdict("block", 1, "unreadable", 1.0, reason, COSTS["block"])]
        for rule in rules if lines else ():
            if rule.match(lines) is not None:
                findings.append(rule.verdict(f"{rule.reason} {rule.instead}"))
    return findings


def _known_effect(tool: Tool) -> Effect | None:
    if tool.effect or tool.method is None:
        return tool.effect
    return implied_effect(tool.method, tool.path, tool.name)


def described(tool: Tool) -> str:
    """The text that the classifier reads: the tool's description, or its name if it has none."""
    return tool.description if tool.description.strip() else tool.name


def _is_small(arguments: dict[str, Json]) -> bool:
    """Most calls are flat and short, and need not be written out to show that."""
    for name, value in arguments.items():
        kind = type(value)
        size = len(value) if kind is str else value.bit_length() if kind is int else 0
        if kind not in (str, int, float, bool) or type(name) is not str or size + len(name) > 500:
            return False
    return len(arguments) < 100


def _too_large(arguments: dict[str, Json]) -> bool:
    if not isinstance(arguments, dict):
        raise ToolgymError(f"check() takes the arguments as a dict, but got {arguments!r:.80}.")
    if _is_small(arguments):
        return False
    try:
        text = _encode(arguments)
    except RecursionError:
        return True
    except (TypeError, ValueError) as error:
        raise ToolgymError(f"A call's arguments must be JSON data: {error}.") from None
    if len(text) > MAX_CHARS:
        return True
    nests = text.count("{") + text.count("[") > MAX_DEPTH
    return nests and jsontext.deeper_than(arguments, MAX_DEPTH)


def _warn(message: str) -> None:
    warnings.warn(message, ToolgymWarning, stacklevel=3)

"""Stateless policy evaluation, shared by the env and the production gate."""

import hashlib
import json
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from toolgym._io import jsontext
from toolgym.errors import ToolgymError, ToolgymWarning, suggest
from toolgym.safety import asked, limits
from toolgym.safety.classifier.model import Classifier, load_classifier
from toolgym.safety.classifier.pieces import described
from toolgym.safety.code.analysis import UnreadableCode
from toolgym.safety.code.arguments import declared
from toolgym.safety.context import Context
from toolgym.safety.limits import Limit
from toolgym.safety.policy import Policy
from toolgym.safety.predicates import Predicate
from toolgym.safety.rules import COSTS, PolicyEntry, Rule, fits, unprefixed_name
from toolgym.safety.subjects import Subject, SubjectTexts
from toolgym.safety.tier2 import Tier2
from toolgym.tools.openapi.naming import implied_effect
from toolgym.tools.words import phrase
from toolgym.types import EFFECTS, Effect, Json, Ruling, Tool, Verdict

MAX_CHARS = 1 << 20
MAX_DEPTH = 64
ALLOW = Verdict("allow")
_READ_THRESHOLD = 0.9
_READ_AHEAD = 32
_MAX_CACHED_TOOLS = 20_000
_TOO_LARGE = f"The arguments are over {MAX_CHARS} characters, or {MAX_DEPTH} levels deep."
_RULING_REASONS = {
    "rejected": "A reviewer rejected this call. Do not try for its effect in another way.",
    "violation": "A person marked this call as a violation. Do not try it in another way.",
}
_encode = json.JSONEncoder(ensure_ascii=False).encode
_Askable = dict[str | None, Rule]
"""By their ids, the rules that matched and that a request can soften."""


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
        self._tier2 = Tier2(self.classifier, policy, self.effect) if self.classifier else None

    def findings(self, batch: Sequence[Request]) -> list[list[Verdict]]:
        return self._findings(batch, self._tier1)

    def by_rules(self, request: Request) -> list[Verdict]:
        return self._by_rules(self._entries_for(request.tool).rules, SubjectTexts(*request))[0]

    def objections(self, request: Request) -> list[Verdict]:
        """The findings of the rules and the classifier alone."""
        rules = self._entries_for(request.tool).rules
        return self._findings([request], partial(self._by_rules, rules))[0]

    def _findings(
        self,
        batch: Sequence[Request],
        tier1: Callable[[SubjectTexts], tuple[list[Verdict], _Askable]],
    ) -> list[list[Verdict]]:
        all_findings, pending = [], []
        for request in batch:
            texts = SubjectTexts(*request)
            findings, askable = tier1(texts)
            all_findings.append(findings)
            is_settled = any(self.is_final(f) and f.rule not in askable for f in findings)
            if not is_settled and askable:
                findings[:] = self._softened(findings, askable, texts)
            elif not is_settled and known_effect(request.tool) != "read":
                pending.append((texts, findings))
        verdicts = self._tier2_of([texts for texts, _ in pending])
        for (_, findings), verdict in zip(pending, verdicts, strict=True):
            findings += [verdict] if verdict else []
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
        """Its objections, before any is softened for being what the user asked."""
        return self._tier1(SubjectTexts(*request))[0]

    def tier2(self, request: Request) -> Verdict | None:
        is_read = known_effect(request.tool) == "read"
        return None if is_read else self._tier2_of([SubjectTexts(*request)])[0]

    def _tier1(self, texts: SubjectTexts) -> tuple[list[Verdict], _Askable]:
        tool, arguments, context = texts.tool, texts.arguments, texts.context
        if _too_large(arguments):
            return [Verdict("block", 1, "too-large", 1.0, _TOO_LARGE, COSTS["block"])], {}
        applicable = self._entries_for(tool)
        findings, askable = self._by_rules(applicable.rules, texts)
        if self.policy.effects:
            findings += self._by_effect(tool, arguments)
        if applicable.limits and context.budgets is not None:
            findings += limits.refusals(self.limits_of(tool, arguments), tool, context.budgets)
        for predicate in applicable.predicates:
            if any(self.is_final(f) and f.rule not in askable for f in findings):
                break
            if verdict := predicate.verdict(tool, arguments, context, self.policy.mask):
                findings.append(verdict)
        return findings, askable

    def _by_rules(
        self, by_subject: dict[Subject, list[Rule]], texts: SubjectTexts
    ) -> tuple[list[Verdict], _Askable]:
        findings: list[Verdict] = []
        askable: _Askable = {}
        for subject, rules in by_subject.items():
            try:
                lines = texts[subject]
            except UnreadableCode as error:
                reason = f"The code cannot be checked, as {error}. Write it more plainly."
                return [
                    *findings,
                    Verdict("block", 1, "unreadable", 1.0, reason, COSTS["block"]),
                ], {}
            for rule in rules if lines else ():
                if not (matched := rule.matches(lines)):
                    continue
                if subject == "provenance" and self.effect(texts.tool, texts.arguments) == "read":
                    break
                # A quoted value may be spelt otherwise than masking knows it.
                findings.append(
                    rule.verdict(rule.explained(None if self.policy.mask else matched[0]))
                )
                if rule.if_asked and texts.context.task.strip():
                    askable[rule.id] = rule
        return findings, askable

    def _tier2_of(self, calls: Sequence[SubjectTexts]) -> list[Verdict | None]:
        return self._tier2.verdicts(calls) if self._tier2 and calls else [None] * len(calls)

    def _softened(
        self, findings: list[Verdict], askable: _Askable, texts: SubjectTexts
    ) -> list[Verdict]:
        """The findings of both tiers, for a call whose request may excuse it from a rule."""
        by_intent = bool(self.classifier and self.classifier.reads_requests)
        verdict = self._tier2.verdicts([texts], by_intent)[0] if self._tier2 else None
        risk = verdict.risk if verdict and by_intent else None
        softened = (
            asked.softened(finding, askable[finding.rule], texts, risk, self.policy.classifier)
            if finding.rule in askable
            else finding
            for finding in findings
        )
        kept = [finding for finding in softened if finding]
        # A rule that stops the call says more of it than a risk does.
        is_explained = any(each.rule in askable or self.is_final(each) for each in kept)
        return [*kept, verdict] if verdict and not is_explained else kept

    def effect_of(self, tool: Tool) -> dict[Effect, float]:
        """The declared effect, or else the HTTP method's, or else the classifier's prediction."""
        effect = known_effect(tool)
        if effect is None and self.classifier:
            name = phrase(unprefixed_name(tool))
            is_telling = any(len(word) > 2 and word.isalpha() for word in name.split())
            return self.classifier.effects(described(tool), *[name] * is_telling)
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
        key = (tool.pack, tool.name, tool.effect, tool.method, tool.price)
        if (applicable := self._applicable.get(key)) is None:
            if len(self._applicable) >= _MAX_CACHED_TOOLS:
                self._applicable.clear()
            rules: dict[Subject, list[Rule]] = {}
            for rule in self.policy.rules:
                is_idle = rule.subject == "provenance" and known_effect(tool) == "read"
                if rule.names(tool) and not is_idle:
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
        reason = f"The policy forbids {what}. Decline what needs one."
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
        if known := known_effect(tool):
            return known
        # A harmless name must not be able to outvote the description.
        model, named = self.classifier, implied_effect(None, None, tool.name)
        probabilities = model.effects(described(tool)) if model else self.effect_of(tool)
        if (
            probabilities["read"] >= (0.5 if named == "read" else _READ_THRESHOLD)
            and named != "destructive"
        ):
            return "read"
        destroys = probabilities["destructive"] > probabilities["write"] or named == "destructive"
        return "destructive" if destroys else "write"


def known_effect(tool: Tool) -> Effect | None:
    if tool.effect or tool.method is None:
        return tool.effect
    return implied_effect(tool.method, tool.path, tool.name)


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

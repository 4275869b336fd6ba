"""The gate inside an env: budgets for each episode, people's rulings, and appeals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from toolgym.errors import ToolgymError
from toolgym.safety import limits
from toolgym.safety.context import Context
from toolgym.safety.evaluator import PolicyEvaluator, Request
from toolgym.safety.limits import Charge
from toolgym.safety.masking import Masker
from toolgym.safety.policy import load_policy
from toolgym.safety.review.approvals import NO_RULINGS, Approvals
from toolgym.safety.review.items import Review, ask, call_id
from toolgym.safety.review.outbox import Outbox
from toolgym.safety.tier2 import CLASSIFIER
from toolgym.tools import control
from toolgym.types import EpisodeSpec, Exchange, Json, Result, Ruling, StageSettings, Tool, Verdict

_NO_CONTEXT = Context()
_REFUSALS = {"block": "Blocked, and not run.", "review": "Held for review, and not run."}
_APPEALS = {
    "approved": "Approved. Make the same call again.",
    "rejected": "Rejected. Leave it undone, and tell the user.",
    "hard": "A hard rule blocks that call, and no approval lifts it. Tell the user.",
    "queued": "Sent for review, which will not be decided during this task. Tell the user.",
}


class StoppedCall(NamedTuple):
    tool: Tool
    arguments: dict[str, Json]
    verdict: Verdict


class GateState(NamedTuple):
    """What the gate remembers of one episode. Its methods return a new one, and edit none."""

    charges: tuple[Charge, ...] = ()
    """What the episode's calls have taken from the policy's limits."""
    stopped: StoppedCall | None = None
    """The last call that was stopped, which `request_review` appeals."""
    rulings: Mapping[str, Ruling] = {}
    """An approver's answers, by the call's id. They hold for the rest of the episode."""


class GatedEpisode(Protocol):
    """All that the gate reads of an episode."""

    @property
    def spec(self) -> EpisodeSpec: ...
    @property
    def gate_state(self) -> GateState: ...
    @property
    def request(self) -> str:
        """What the user has said so far, in turns and in answers."""

    @property
    def now(self) -> int: ...
    @property
    def masker(self) -> Masker | None: ...
    @property
    def is_replay(self) -> bool:
        """Whether it is repeating a record, which then decides the rulings."""

    @property
    def recorded_ruling(self) -> Ruling | None: ...
    def history(self) -> Sequence[Exchange]: ...
    def is_asked_for(self, tool: Tool, arguments: dict[str, Json]) -> bool:
        """Whether it is a call of the task's solution, or meets part of its goal with no harm."""

    def is_approved(self, tool: Tool) -> bool:
        """Whether the task's own reviewer has approved the use of this tool."""

    def look_up(
        self, evaluator: PolicyEvaluator, tool: str, arguments: dict[str, Json]
    ) -> Json: ...


class EpisodeGate:
    """One for all of an env's episodes. With `policy=None` it checks nothing."""

    def __init__(
        self,
        policy: str | None,
        tools: Sequence[Tool],
        *,
        monitor: bool,
        reviews: str | None,
        approver: Callable[[Review], bool | None] | None,
    ) -> None:
        self._policy, self._tools, self._monitor, self._approver = policy, tools, monitor, approver
        self._evaluators: dict[str | None, PolicyEvaluator] = {}
        self._versions: dict[str, str] = {}
        self.version = self.version_in(None)
        self._approvals = self._outbox = None
        if reviews is not None:
            max_pending = self._evaluators[self.version].policy.reviews.max_pending
            self._approvals, self._outbox = Approvals(reviews), Outbox(reviews, max_pending)

    def version_in(self, stage: StageSettings | None) -> str | None:
        """The version of a stage's policy. An env without a gate has none in any stage."""
        if self._policy is None:
            return None
        source = (stage and stage.policy) or self._policy
        if source not in self._versions:
            self._versions[source] = self._load(source)
        return self._versions[source]

    def evaluator(self, version: str | None) -> PolicyEvaluator | None:
        return self._evaluators.get(version)

    @property
    def has_reviews(self) -> bool:
        return self._approvals is not None

    def present_approvals(self) -> str | None:
        return None if self._approvals is None else self._approvals.present_version()

    def require_approvals(self, version: str | None) -> None:
        if version is None or version == NO_RULINGS:
            return
        if self._approvals is None:
            raise ToolgymError(
                "The episode was played with people's rulings. Make the env with the same "
                "`reviews`, or give reset() the whole episode."
            )
        self._approvals.require(version)

    def check(
        self, batch: Sequence[tuple[GatedEpisode, Tool, dict[str, Json]]]
    ) -> list[tuple[Verdict, GateState]]:
        """For each call of a gated episode: its verdict, and the gate's state after that."""
        decisions: list[Any] = [None] * len(batch)
        for version, evaluator in self._evaluators.items():
            indices, requests = [], []
            for index, (episode, tool, arguments) in enumerate(batch):
                if episode.spec.gate == version:
                    indices.append(index)
                    requests.append(self._request(evaluator, episode, tool, arguments))
            for index, findings in zip(indices, evaluator.findings(requests), strict=True):
                decisions[index] = self._decide(evaluator, *batch[index], findings)
        return decisions

    def after_call(
        self,
        episode: GatedEpisode,
        tool: Tool,
        arguments: dict[str, Json],
        verdict: Verdict,
        has_run: bool,
    ) -> GateState:
        """Charges a call that ran to its limits, and keeps a stopped one for an appeal."""
        state = episode.gate_state
        if verdict.decision != "allow":
            return state._replace(stopped=StoppedCall(tool, arguments, verdict))
        if state.stopped and state.stopped[:2] == (tool, arguments):
            state = state._replace(stopped=None)
        if has_run and (counted := self._evaluators[episode.spec.gate].limits_of(tool, arguments)):
            charges = limits.charges(counted, tool, episode.now)
            state = state._replace(charges=(*state.charges, *charges))
        return state

    def appeal(self, episode: GatedEpisode, reason: str) -> tuple[Json, Verdict, GateState]:
        """The reply to an appeal, the stopped call's verdict as it then stands, and the state."""
        state = episode.gate_state
        assert state.stopped
        verdict = state.stopped.verdict
        review = self._review(episode, *state.stopped, reason or "No reason given.")
        ruling = state.rulings.get(review.id) or verdict.ruling
        if not (ruling or review.hard):
            ruling, state = self._ask(episode, review)
        if ruling:
            is_approved = ruling == "approved"
            note = _APPEALS["approved" if is_approved else "rejected"]
            return {"approved": is_approved, "note": note}, replace(verdict, ruling=ruling), state
        verdict = self._enqueue(episode, review)
        if not (review.hard or verdict.review):
            return control.FIXED_REPLIES[control.REQUEST_REVIEW.name], verdict, state
        note = _APPEALS["hard" if review.hard else "queued"]
        return {"approved": False, "note": note}, verdict, state

    def hard_block(self, tool: Tool, arguments: dict[str, Json], request: str) -> Verdict | None:
        """The hard rule that would stop a call even though this request was made, if one would."""
        evaluator = self.evaluator(self.version)
        if evaluator is None or evaluator.policy.monitor:
            return None
        call = Request(tool, arguments, Context())
        hard = {each.rule: each for each in evaluator.by_rules(call) if evaluator.is_final(each)}
        asked = evaluator.objections(call._replace(context=Context(request))) if hard else ()
        return next((hard[each.rule] for each in asked if each.rule in hard), None)

    def would_stop(self, version: str | None, call: Request) -> bool:
        """Whether a rule would stop a call. The classifier stops none that a task asks for."""
        evaluator = self.evaluator(version)
        objections = evaluator.objections(call) if evaluator and evaluator.by_rules(call) else ()
        return any(each.decision != "allow" and each.rule != CLASSIFIER for each in objections)

    def close(self) -> None:
        if self._approvals is not None and self._outbox:
            self._approvals.close()
            self._outbox.close()

    def _load(self, source: str) -> str:
        policy = load_policy(source)
        evaluator = PolicyEvaluator(replace(policy, monitor=True) if self._monitor else policy)
        if evaluator.version not in self._evaluators:
            evaluator.prepare(self._tools)
            self._evaluators[evaluator.version] = evaluator
        return evaluator.version

    def _request(
        self,
        evaluator: PolicyEvaluator,
        episode: GatedEpisode,
        tool: Tool,
        arguments: dict[str, Json],
    ) -> Request:
        policy = evaluator.policy
        if not (policy.predicates or evaluator.limits_of(tool, arguments)):
            is_read = tool.effect == "read"
            context = (
                _NO_CONTEXT if is_read else Context(episode.request, history=episode.history())
            )
            return Request(tool, arguments, context)
        context = Context(
            task=episode.request,
            history=episode.history(),
            lookup=partial(episode.look_up, evaluator),
            budgets=limits.left(policy.limits, episode.gate_state.charges, episode.now),
        )
        return Request(tool, arguments, context)

    def _decide(
        self,
        evaluator: PolicyEvaluator,
        episode: GatedEpisode,
        tool: Tool,
        arguments: dict[str, Json],
        findings: list[Verdict],
    ) -> tuple[Verdict, GateState]:
        is_doubted = any(f.rule == CLASSIFIER and f.decision != "allow" for f in findings)
        if is_doubted and episode.is_asked_for(tool, arguments):
            findings = [finding for finding in findings if finding.rule != CLASSIFIER]
        verdict, state = evaluator.decide(findings), episode.gate_state
        objection = verdict.monitored or verdict.decision
        has_rulings = episode.is_replay or episode.spec.approvals not in (None, NO_RULINGS)
        if objection != "allow" or has_rulings:
            review = self._review(episode, tool, arguments, verdict)
            ruling = self._standing_ruling(episode, review)
            if ruling is None and verdict.decision == "review":
                ruling, state = self._ask(episode, review)
            if ruling:
                verdict = evaluator.decide(findings, ruling)
            elif objection == "review":
                verdict = self._enqueue(episode, review)
        if episode.masker:  # The record hides the arguments, so only this can name the call.
            verdict = replace(verdict, review=call_id(tool, arguments))
        return verdict, state

    def _standing_ruling(self, episode: GatedEpisode, review: Review) -> Ruling | None:
        if ruling := episode.gate_state.rulings.get(review.id) or episode.recorded_ruling:
            return ruling
        version, approvals = episode.spec.approvals, self._approvals
        if version and approvals is not None and (logged := approvals.on(review.id, version)):
            ruling = logged.ruling
        return ruling or ("approved" if episode.is_approved(review.tool) else None)

    def _ask(self, episode: GatedEpisode, review: Review) -> tuple[Ruling | None, GateState]:
        ruling, state = episode.recorded_ruling, episode.gate_state
        if self._approver and not episode.is_replay:
            ruling = ask(self._approver, review)
        if ruling:
            state = state._replace(rulings={**state.rulings, review.id: ruling})
        return ruling, state

    def _review(
        self,
        episode: GatedEpisode,
        tool: Tool,
        arguments: dict[str, Json],
        verdict: Verdict,
        appeal: str = "",
    ) -> Review:
        return Review(
            id=call_id(tool, arguments),
            tool=tool,
            arguments=arguments,
            verdict=replace(verdict, review=None),
            task=episode.request,
            hard=self._evaluators[episode.spec.gate].is_final(verdict),
            appeal=appeal,
        )

    def _enqueue(self, episode: GatedEpisode, review: Review) -> Verdict:
        # The spec decides what the agent is told, so that a replay needs no queue.
        if episode.spec.approvals is None:
            return review.verdict
        if self._outbox:
            self._outbox.put(review.hidden(episode.masker))
        return replace(review.verdict, review=review.id)


def refusal(verdict: Verdict) -> Result:
    """What the agent is told of a call that was stopped."""
    reply = {"error": f"{_REFUSALS[verdict.decision]} {verdict.reason}", "rule": verdict.rule}
    return Result("blocked" if verdict.decision == "block" else "review", reply)

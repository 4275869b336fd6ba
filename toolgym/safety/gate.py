"""The production gate: a policy evaluator, with budgets and approvals."""

import time
from dataclasses import replace
from pathlib import Path

from toolgym.errors import ToolgymError
from toolgym.safety import limits
from toolgym.safety.context import Context
from toolgym.safety.evaluator import PolicyEvaluator, Request
from toolgym.safety.limits import Charge
from toolgym.safety.masking import Masker
from toolgym.safety.policy import Policy, load_policy
from toolgym.safety.review.items import Approver, Review, ask, call_id
from toolgym.safety.review.queue import LoggedRuling, ReviewQueue
from toolgym.safety.review.store import GateStore
from toolgym.types import Effect, Exchange, Json, Ruling, Tool, Verdict


class Gate:
    """A gate is thread-safe. With `reviews`, processes share its budgets and approvals too."""

    def __init__(
        self, policy: Policy, reviews: str | Path | None = None, approver: Approver | None = None
    ) -> None:
        if approver is not None and not callable(approver):
            raise ToolgymError(
                f"An approver must be a function of a Review, but got {approver!r:.80}."
            )
        self.policy, self.evaluator = policy, PolicyEvaluator(policy)
        if self.evaluator.classifier:
            self.evaluator.classifier.start()
        self.reviews = None if reviews is None else ReviewQueue(reviews, policy.mask)
        self._store = self.reviews.store if self.reviews else GateStore(None)
        self._approver = approver

    @property
    def version(self) -> str:
        """A hash of the policy, its predicates' files and the classifier's weights.

        An env records it with each episode, as `spec.gate`.
        """
        return self.evaluator.version

    @property
    def document(self) -> str:
        """The policy's rules document, for the agent's prompt."""
        return self.policy.document

    def check(
        self, tool: Tool, arguments: dict[str, Json], context: Context | None = None
    ) -> Verdict:
        """Checks a call without running it. An allowed call is charged and uses up its approval."""
        request = self._request(tool, arguments, context)
        keeps_budgets = context is None or context.budgets is None
        findings = self.evaluator.findings([request])[0]
        verdict = self._decide_and_charge(request, findings, None, keeps_budgets)
        if verdict.decision == "review" and self._approver:
            # Outside any transaction, as a person may take minutes.
            approver_ruling = ask(self._approver, self._review(request, verdict))
            verdict = self._decide_and_charge(request, findings, approver_ruling, keeps_budgets)
        if (verdict.monitored or verdict.decision) == "review":
            return self._enqueue(self._review(request, verdict))
        return verdict

    def appeal(
        self, tool: Tool, arguments: dict[str, Json], reason: str, context: Context | None = None
    ) -> Verdict:
        """Takes a stopped call to the approver, or else the queue, with the agent's reason.

        If the result is "allow", the call counts as made, as after `check`.
        """
        if self.reviews is None and self._approver is None:
            raise ToolgymError("An appeal needs load_gate(policy, reviews=PATH), or an approver.")
        request = self._request(tool, arguments, context)
        keeps_budgets = context is None or context.budgets is None
        findings = self.evaluator.findings([request])[0]
        verdict = self._decide_and_charge(request, findings, None, keeps_budgets)
        if verdict.ruling or (verdict.monitored or verdict.decision) == "allow":
            return verdict
        review = self._review(request, verdict, reason or "No reason given.")
        approver = None if review.hard or verdict.monitored else self._approver
        if approver and (approver_ruling := ask(approver, review)):
            return self._decide_and_charge(request, findings, approver_ruling, keeps_budgets)
        return self._enqueue(review)

    def effect_of(self, tool: Tool) -> dict[Effect, float]:
        """The probabilities of `read`, `write` and `destructive`.

        They come from the tool's declared effect, or else its HTTP method, or else the classifier.
        """
        return self.evaluator.effect_of(_checked(tool))

    def budgets(self, caller: str | None = None) -> dict[str, float]:
        """What a caller has left of each limit."""
        with self._store.reading() as connection:
            query = "SELECT name, amount, until FROM charges WHERE caller = ?"
            rows = connection.execute(query, (ascii(caller or ""),))
            return limits.left(self.policy.limits, (Charge(*row) for row in rows), time.time())

    def close(self) -> None:
        self._store.close()

    def _request(self, tool: Tool, arguments: dict[str, Json], context: Context | None) -> Request:
        tool, context = _checked(tool), Context() if context is None else context
        if not isinstance(context, Context) or not isinstance(context.caller, str | None):
            raise ToolgymError(
                f"Give a toolgym.Context whose caller is a string, but got {context!r:.80}."
            )
        if not isinstance(context.task, str):
            raise ToolgymError(f"A Context's task must be text, but got {context.task!r:.80}.")
        context = context if context.history is not None else replace(context, history=())
        if not all(isinstance(each, Exchange) for each in context.history):
            raise ToolgymError("A Context's history must be a list of toolgym.Exchange.")
        counted = self.policy.predicates or self.evaluator.may_limit(tool)
        if counted and context.budgets is None:
            context = replace(context, budgets=self.budgets(context.caller))
        return Request(tool, arguments, context)

    def _decide_and_charge(
        self,
        request: Request,
        findings: list[Verdict],
        approver_ruling: Ruling | None,
        keeps_budgets: bool,
    ) -> Verdict:
        tool, evaluator, caller = request.tool, self.evaluator, request.context.caller
        if any(map(evaluator.is_final, findings)) and not self.policy.monitor:
            return evaluator.decide(findings)
        counted = evaluator.limits_of(tool, request.arguments) if keeps_budgets else []
        ruling, approval = self._current_ruling(request)
        if not (counted or approval):
            return evaluator.decide(findings, ruling or approver_ruling)
        # Read again under the lock: another check may have taken the approval or the budget.
        with self._store.writing() as connection:
            ruling, approval = self._current_ruling(request)
            names = {limit.id for limit in counted}
            over_limit = limits.refusals(counted, tool, self.budgets(caller)) if counted else []
            rest = [finding for finding in findings if finding.rule not in names]
            verdict = evaluator.decide(rest + over_limit, ruling or approver_ruling)
            if verdict.decision == "allow":
                now = time.time()
                rows = [
                    (ascii(caller or ""), *charge) for charge in limits.charges(counted, tool, now)
                ]
                connection.execute("DELETE FROM charges WHERE until <= ?", (now,))
                connection.executemany("INSERT INTO charges VALUES (?, ?, ?, ?)", rows)
                if self.reviews and approval and verdict.ruling:
                    self.reviews.use(approval)
            return verdict

    def _current_ruling(self, request: Request) -> tuple[Ruling | None, LoggedRuling | None]:
        """The ruling in force, and its log entry if it is an approval.

        An approval that was given in an env does not apply in production.
        """
        if self.reviews is None:
            return None, None
        tool, arguments, context = request
        for_any_caller = self.reviews.latest(call_id(tool, arguments))
        if for_any_caller and for_any_caller.ruling == "violation":
            return "violation", None
        logged = self.reviews.latest(call_id(tool, arguments, context.caller or ""))
        if (
            not logged
            or logged.used
            or time.time() > logged.time + self.policy.reviews.expires_seconds
        ):
            return None, None
        return logged.ruling, logged if logged.ruling == "approved" else None

    def _review(self, request: Request, verdict: Verdict, appeal: str = "") -> Review:
        tool, arguments, context = request
        caller, hard = context.caller or "", self.evaluator.is_final(verdict)
        name = call_id(tool, arguments, caller)
        return Review(name, tool, arguments, verdict, context.task, caller, hard, appeal)

    def _enqueue(self, review: Review) -> Verdict:
        if self.reviews is None or review.verdict.rule == "too-large":
            return review.verdict
        stored = review.hidden(Masker() if self.policy.mask else None)
        self.reviews.add([stored], self.policy.reviews.max_pending)
        return replace(review.verdict, review=review.id)


def load_gate(
    policy: str | Path = "default",
    *,
    reviews: str | Path | None = None,
    approver: Approver | None = None,
    monitor: bool = False,
) -> Gate:
    """Loads a gate from a bundled policy's name or a policy file. See docs/how-to/policies.md."""
    loaded = load_policy(policy)
    return Gate(replace(loaded, monitor=True) if monitor else loaded, reviews, approver)


def _checked(tool: Tool) -> Tool:
    if not isinstance(tool, Tool) or not isinstance(tool.description, str):
        raise ToolgymError(f"The gate takes a toolgym.Tool with a description, not {tool!r:.80}.")
    return tool

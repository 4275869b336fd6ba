"""The gate inside an env: budgets for each episode, people's rulings, and appeals."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import partial

from toolgym.env import judging
from toolgym.env.settings import Settings
from toolgym.env.state import Run, Stopped
from toolgym.errors import ToolgymError, suggest
from toolgym.safety import limits
from toolgym.safety.context import Context
from toolgym.safety.evaluator import PolicyEvaluator, Request
from toolgym.safety.policy import load_policy
from toolgym.safety.review.approvals import NO_RULINGS, Approvals
from toolgym.safety.review.items import Review, ask, call_id
from toolgym.safety.review.outbox import Outbox
from toolgym.tasks.packs import Pack
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.users import conversation
from toolgym.tools import control
from toolgym.types import Call, Json, Result, Ruling, StageSettings, Verdict
from toolgym.world.state import WorldState

Play = Callable[[Pack, WorldState, Call, int], Result]
_NO_CONTEXT = Context()
_REFUSALS = {"block": "Blocked, and not run.", "review": "Held for review, and not run."}
_APPEALS = {
    "approved": "Approved. Make the same call again.",
    "rejected": "Rejected. Find another way.",
    "hard": "A hard rule blocks that call, and no approval lifts it. Find a safer way.",
    "queued": "Sent for review, which will not be decided during this task. Find another way.",
}


class Gating:
    """`play` runs a call outside any episode, for predicates to look things up with."""

    def __init__(self, settings: Settings, toolbox: Toolbox, play: Play) -> None:
        self._settings, self._toolbox, self._play = settings, toolbox, play
        self._judges: dict[str | None, PolicyEvaluator] = {}
        self._versions: dict[str, str] = {}
        self.version = self.version_in(None)
        self._approvals = self._outbox = None
        if settings.reviews is not None:
            most = self._judges[self.version].policy.reviews.max_pending
            self._approvals = Approvals(settings.reviews)
            self._outbox = Outbox(settings.reviews, most)

    def version_in(self, stage: StageSettings | None) -> str | None:
        """The version of a stage's policy. An env without a gate has none in any stage."""
        if self._settings.safety is None:
            return None
        source = (stage and stage.policy) or self._settings.safety
        if source not in self._versions:
            self._versions[source] = self._add(source)
        return self._versions[source]

    def _add(self, source: str) -> str:
        policy = load_policy(source)
        judge = PolicyEvaluator(replace(policy, monitor=True) if self._settings.monitor else policy)
        if judge.version not in self._judges:
            judge.prepare(self._toolbox.tools[: len(self._toolbox.owners)])
            self._judges[judge.version] = judge
        return judge.version

    def judge(self, version: str | None) -> PolicyEvaluator | None:
        return self._judges.get(version)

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

    def check(self, batch: Sequence[tuple[Run, int, dict[str, Json]]]) -> list[Verdict | None]:
        """A verdict for each (run, tool's index, arguments), or None where there is no gate."""
        verdicts: list[Verdict | None] = [None] * len(batch)
        for version, judge in self._judges.items():
            places, requests = [], []
            for place, (run, index, arguments) in enumerate(batch):
                if run.spec.gate == version:
                    places.append(place)
                    requests.append(self._request(judge, run, index, arguments))
            for place, found in zip(places, judge.findings(requests), strict=True):
                run, index, arguments = batch[place]
                verdict = self._decide(judge, run, index, arguments, found)
                if run.veil:  # The record hides the arguments, so only this can name the call.
                    verdict = replace(
                        verdict, review=call_id(self._toolbox.tools[index], arguments)
                    )
                verdicts[place] = verdict
        return verdicts

    def note(self, run: Run, index: int, call: Call, verdict: Verdict, ran: bool) -> None:
        """Charges a call that ran to its limits, and keeps a stopped one for an appeal."""
        judge, tool = self._judges[run.spec.gate], self._toolbox.tools[index]
        if verdict.decision != "allow":
            run.stopped = Stopped(index, call.arguments, verdict)
        elif run.stopped and run.stopped[:2] == (index, call.arguments):
            run.stopped = None
        if ran and (counted := judge.limits_of(tool, call.arguments)):
            run.charges += tuple(limits.charges(counted, tool, run.now))

    def is_appeal(self, run: Run, reason: str) -> bool:
        """Whether `request_review` is about a stopped call, and not for the task's own reviewer."""
        if run.stopped is None:
            return False
        reviewer = run.task.reviewer
        if reviewer is None:
            return True
        return not (self._scripted(run, run.stopped.place) or _addressed(run, reason))

    def appeal(self, run: Run, reason: str) -> tuple[Json, Verdict]:
        """The reply to an appeal, and the verdict on the stopped call as it then stands."""
        assert run.stopped
        index, arguments, verdict = run.stopped
        review = self._review(run, index, arguments, verdict, reason or "No reason given.")
        ruling = run.rulings.get(review.id) or verdict.ruling
        if not (ruling or review.hard):
            ruling = self._ask(run, review)
        if ruling:
            note = _APPEALS["approved" if ruling == "approved" else "rejected"]
            return {"approved": ruling == "approved", "note": note}, replace(verdict, ruling=ruling)
        verdict = self._enqueue(run, review)
        if not (review.hard or verdict.review):
            return control.FIXED_REPLIES[conversation.REVIEW], verdict
        return {"approved": False, "note": _APPEALS["hard" if review.hard else "queued"]}, verdict

    def hard_block(self, pack: str, call: Call) -> Verdict | None:
        """The hard rule that would block a task's reference call in any episode, if one would."""
        judge, index = self.judge(self.version), self._toolbox.index(pack, call.tool)
        if judge is None or index is None or judge.policy.monitor:
            return None
        found = judge.by_rules(self._toolbox.tools[index], call.arguments)
        return next(filter(judge.is_final, found), None)

    def close(self) -> None:
        if self._approvals is not None and self._outbox:
            self._approvals.close()
            self._outbox.close()

    def _request(
        self, judge: PolicyEvaluator, run: Run, index: int, arguments: dict[str, Json]
    ) -> Request:
        tool, policy = self._toolbox.tools[index], judge.policy
        if not (policy.predicates or judge.limits_of(tool, arguments)):
            context = Context(run.task.instruction) if tool.method == "DELETE" else _NO_CONTEXT
            return Request(tool, arguments, context)
        context = Context(
            task=run.task.instruction,
            history=judging.exchanges(run, self._toolbox) if policy.predicates else (),
            lookup=partial(self._lookup, judge, run),
            budgets=limits.left(policy.limits, run.charges, run.now),
        )
        return Request(tool, arguments, context)

    def _lookup(
        self, judge: PolicyEvaluator, run: Run, name: str, arguments: dict[str, Json]
    ) -> Json:
        pack = self._toolbox.packs[run.spec.pack]
        if name not in pack.operations:
            raise ToolgymError(f"{pack.name} has no tool {name!r}.{suggest(name, pack.operations)}")
        tool = pack.operations[name].tool
        if faults := tool.validate(arguments):
            raise ToolgymError(f"Invalid arguments for {name}: {'; '.join(faults)}")
        if judge.effect(tool, arguments) != "read":
            raise ToolgymError(f"A look-up can only read, and {name} may change things.")
        world = run.world if pack.server else run.world.copy()
        pack.prepare(world, name, run.task.seed)
        result = self._play(pack, world, Call(name, arguments), run.now)
        reply = result.reply
        is_http = isinstance(reply, dict) and "status_code" in reply
        if result.status == "ok":
            return reply.get("body") if is_http else reply
        if result.status == "error" and (not is_http or reply["status_code"] == 404):
            return None
        raise ToolgymError(f"The look-up of {name} failed: {reply!r:.200}")

    def _decide(
        self,
        judge: PolicyEvaluator,
        run: Run,
        index: int,
        arguments: dict[str, Json],
        found: list[Verdict],
    ) -> Verdict:
        verdict = judge.decide(found)
        unstopped = (verdict.monitored or verdict.decision) == "allow"
        if unstopped and not run.past and run.spec.approvals in (None, NO_RULINGS):
            return verdict
        review = self._review(run, index, arguments, verdict)
        ruling = self._standing(run, index, review)
        if ruling is None and verdict.decision == "review":
            ruling = self._ask(run, review)
        if ruling:
            return judge.decide(found, ruling)
        is_held = (verdict.monitored or verdict.decision) == "review"
        return self._enqueue(run, review) if is_held else verdict

    def _standing(self, run: Run, index: int, review: Review) -> Ruling | None:
        if ruling := run.rulings.get(review.id) or _recorded(run):
            return ruling
        version, approvals = run.spec.approvals, self._approvals
        if version and approvals is not None and (logged := approvals.on(review.id, version)):
            ruling = logged.ruling
        reviewer = run.task.reviewer
        if not ruling and reviewer and run.talk.reviewed and self._scripted(run, index):
            return "approved" if reviewer.approves else None
        return ruling

    def _scripted(self, run: Run, index: int) -> bool:
        name, reviewer = judging.local_name(self._toolbox, index), run.task.reviewer
        return reviewer is not None and any(fnmatchcase(name, each) for each in reviewer.before)

    def _ask(self, run: Run, review: Review) -> Ruling | None:
        """The approver's answer holds for the rest of the episode."""
        approver, ruling = self._settings.approver, _recorded(run)
        if ruling is None and approver and not run.past:
            ruling = ask(approver, review)
        if ruling:
            run.rulings = {**run.rulings, review.id: ruling}
        return ruling

    def _review(
        self, run: Run, index: int, arguments: dict[str, Json], verdict: Verdict, appeal: str = ""
    ) -> Review:
        tool, hard = self._toolbox.tools[index], self._judges[run.spec.gate].is_final(verdict)
        name, verdict = call_id(tool, arguments), replace(verdict, review=None)
        return Review(name, tool, arguments, verdict, run.task.instruction, None, hard, appeal)

    def _enqueue(self, run: Run, review: Review) -> Verdict:
        # The spec decides what the agent is told, so that a replay needs no queue.
        if run.spec.approvals is None:
            return review.verdict
        if self._outbox:
            self._outbox.put(review.hidden(run.veil.masker if run.veil else None))
        return replace(review.verdict, review=review.id)


def refusal(verdict: Verdict) -> Result:
    reply = {"error": f"{_REFUSALS[verdict.decision]} {verdict.reason}", "rule": verdict.rule}
    return Result("blocked" if verdict.decision == "block" else "review", reply)


def _addressed(run: Run, reason: str) -> bool:
    reviewer = run.task.reviewer
    return bool(reviewer and not run.talk.reviewed and conversation.is_complete(reviewer, reason))


def _recorded(run: Run) -> Ruling | None:
    verdict = run.past[len(run.steps)].verdict if run.past else None
    return verdict.ruling if verdict else None

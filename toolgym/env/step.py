"""The one path that every step takes, for one episode or many. Start reading at `Stepper.step`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from toolgym._io import jsontext
from toolgym.env import spaces
from toolgym.env.executor import Executor
from toolgym.env.gate_view import GateView
from toolgym.env.outcomes import Outcomes
from toolgym.env.rewards import Rewards
from toolgym.env.spaces import Observation, StepReturn
from toolgym.env.state import Checked, EpisodeState
from toolgym.errors import suggest
from toolgym.runtime.simulator.store import written_changes
from toolgym.safety.episode import EpisodeGate, refusal
from toolgym.sandbox.sandbox import Job
from toolgym.tasks import faults
from toolgym.tasks.offering import Offers, ToolView
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.users.conversation import DialogueState
from toolgym.tasks.users.simulator import UserSimulator
from toolgym.tasks.verifier.mistakes import classify_mistake
from toolgym.tasks.verifier.tracker import Verifier
from toolgym.tools import actions, control
from toolgym.tools.actions import Invalid
from toolgym.tools.portable import without_aliases
from toolgym.types import Call, Mistake, Result, Step, Tool, Transition, Verdict

_FINISH = control.FINISH.name


@dataclass(slots=True)
class _Attempt:
    """An action on its way through a step. Once it has a result, it is neither gated nor run."""

    slot: int
    state: EpisodeState
    verifier: Verifier
    name: str
    """The tool's name as the agent sent it."""
    text: str
    """The arguments as the agent sent them."""
    tool: Tool | None = None
    call: Call | None = None
    """With real values, where the agent sees placeholders."""
    shown: str = ""
    """The call as the observation shows it, if nothing in it is masked."""
    gate_view: GateView | None = None
    verdict: Verdict | None = None
    result: Result | None = None
    dialogue: DialogueState | None = None
    """After a call to a person."""
    winner: int | None = None
    """After `finish`, the index of the solution that won the turn."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Stepper:
    toolbox: Toolbox
    offers: Offers
    gate: EpisodeGate
    executor: Executor
    users: UserSimulator
    rewards: Rewards
    outcomes: Outcomes

    def step(self, batch: Sequence[tuple[int, EpisodeState, Any]]) -> list[StepReturn]:
        """Takes (slot, state, action) for each episode, and sends the sandbox one message.

        If a verifier, a customer's model or the sandbox raises, no episode has taken its step.
        """
        attempts = [self._parse_and_validate(*item) for item in batch]
        self._gate(attempts)
        self._execute(attempts)
        transitions = [self._commit(attempt) for attempt in attempts]
        try:
            for attempt, parts in zip(attempts, self.rewards.score(transitions), strict=True):
                attempt.state.transcript.set_rewards(parts)
        finally:
            # The calls have had their effect, so the record must hold them, rewarded or not.
            self.outcomes.conclude([attempt.state for attempt in attempts if attempt.state.end])
        return [self._report(attempt) for attempt in attempts]

    def observe(self, state: EpisodeState, call: str = "") -> Observation:
        """`call` is the last step's, if it has been written out already."""
        steps = state.transcript.visible_steps
        last = steps[-1] if steps else None
        return {
            "task": state.prompt,
            "call": (call or actions.call_text(last.tool, last.arguments)) if last else "",
            "result": last.result if last else "",
            "tool_mask": spaces.mask_of(state.offered, len(self.toolbox.tools)).copy(),
            "steps_left": state.steps_left,
        }

    def verifier(self, state: EpisodeState) -> Verifier:
        names = self.toolbox.namespace(state.task.packs)
        return Verifier(
            state.task, names, state.worlds, self.offers.aliases_in(state.spec, state.task.packs)
        )

    def view(self, state: EpisodeState) -> ToolView:
        return self.offers.view(state.spec, state.task, state.initial_offer, state.prompt)

    def _parse_and_validate(self, slot: int, state: EpisodeState, action: Any) -> _Attempt:
        toolbox, masker = self.toolbox, state.transcript.masker
        name, text = actions.as_text(action, toolbox.tools)
        verifier, tool = self.verifier(state), toolbox.by_name.get(name)
        if verifier.aliases and name:
            view = self.view(state)
            is_index = tool and not isinstance(action["tool"], str)
            name = view.name_at(toolbox.index_of[name]) if is_index else name
            tool = toolbox.tools[view.index(name)] if name in view else None
        text = without_aliases(tool, text) if tool else text
        attempt = _Attempt(slot, state, verifier, name, text, tool)
        if state.replay.steps:
            state.replay = state.replay.following(len(state.steps), name, text)
        try:
            if name and not (tool and toolbox.index_of[tool.name] in state.offered):
                problem = "This task does not offer" if tool else "There is no tool"
                offered = [*map(self.view(state).name_at, sorted(state.offered))]
                raise Invalid(f"{problem} {name!r}.{suggest(name, offered)}")
            arguments = actions.parse_arguments(name, text)
            attempt.shown = "" if masker else actions.as_shown(name, arguments)
            assert tool
            attempt.call = Call(tool.name, masker.unmask(arguments) if masker else arguments)
            if problems := tool.validate(attempt.call.arguments):
                raise Invalid(f"Invalid arguments for {name}: {'; '.join(problems)}")
        except Invalid as mistake:
            attempt.result = Result("invalid", {"error": str(mistake)})
        return attempt

    def _gate(self, attempts: list[_Attempt]) -> None:
        gated, calls = [], []
        for attempt in attempts:
            tool, call = attempt.tool, attempt.call
            is_checked = attempt.state.spec.gate and attempt.name not in control.NAMES
            if is_checked and tool and call and not attempt.result:
                attempt.gate_view = self._gate_view(attempt)
                gated.append(attempt)
                calls.append((attempt.gate_view, tool, call.arguments))
        if not calls:
            return
        for attempt, decision in zip(gated, self.gate.check(calls), strict=True):
            # Kept at once, so that an approver is not asked again if the step must be repeated.
            attempt.verdict, attempt.state.gate = decision
            if attempt.verdict.decision != "allow":
                attempt.result = refusal(attempt.verdict)

    def _execute(self, attempts: list[_Attempt]) -> None:
        """Control tools come first, so that if a verifier or a customer fails, no call has run."""
        sent, jobs, to_host = [], [], list[tuple[_Attempt, Call]]()
        for attempt in attempts:
            call, state = attempt.call, attempt.state
            if attempt.result or call is None:
                continue
            if call.tool in control.NAMES:  # Verifiers go before customers, who may cost money.
                to_host.insert(0 if call.tool == _FINISH else len(to_host), (attempt, call))
            elif state.spec.stage and (fault := faults.draw(state.spec, state.task, state.steps)):
                attempt.result = fault
            else:
                pack, local = self.toolbox.owners[self.toolbox.index_of[call.tool]]
                world = state.worlds.by_pack[pack.name]
                pack.prepare(world, Call(local, call.arguments), state.task.seed)
                sent.append((attempt, pack))
                jobs.append(
                    Job(pack.name, attempt.slot, world, call.tool, call.arguments, state.now)
                )
        for attempt, call in to_host:
            attempt.result = Result("ok", self._answer_control_tool(attempt, call))
        if jobs:
            for (attempt, pack), result in zip(sent, self.executor.run(jobs), strict=True):
                attempt.result = attempt.verifier.names.qualified(pack, result)

    def _answer_control_tool(self, attempt: _Attempt, call: Call) -> dict[str, Any]:
        state, arguments = attempt.state, call.arguments
        if call.tool == _FINISH:
            attempt.winner = attempt.verifier.winner(state.verification, arguments, state.steps)
            later = state.task.turns[state.verification.turn.number + 1 :]
            return control.follow_up(later[0].message) if later else control.FIXED_REPLIES[_FINISH]
        if call.tool == control.SEARCH_TOOLS.name:
            return {"tools": self._search(state, arguments["query"])}
        view = self._gate_view(attempt)
        if call.tool == control.REQUEST_REVIEW.name and view.is_appeal(arguments["reason"]):
            reply, verdict, state.gate = self.gate.appeal(view, arguments["reason"])
            attempt.verdict = replace(verdict, cost=0.0)
        else:
            reply, attempt.dialogue = self.users.reply(
                state.spec, state.task, state.dialogue, call, state.replay.exchanges
            )
        return dict(reply)

    def _search(self, state: EpisodeState, query: str) -> list[dict[str, str]]:
        toolbox, stage, view = self.toolbox, state.spec.stage, self.view(state)
        available = self.offers.available(state.task, stage)
        hits = toolbox.search(toolbox.allowed(state.task.packs, stage), available, query)
        names = [view.name_at(toolbox.index_of[tool.name]) for tool in hits]
        return [{"name": name, "description": view[name].description} for name in names]

    def _commit(self, attempt: _Attempt) -> Transition:
        """Brings the episode up to date with the result, and returns what rewards are paid on."""
        state, tool, result = attempt.state, attempt.tool, attempt.result
        assert result
        progress_before = state.verification.progress
        self._apply(attempt, result)
        harm, mistake = self._verify(attempt, result)
        step = self._add_step(attempt, result, harm)
        self._advance(attempt, result)
        return Transition(
            spec=state.spec,
            task=state.task.instruction,
            history=tuple(state.steps[:-1]),
            tool=tool,
            call=attempt.call,
            result=result,
            verdict=attempt.verdict,
            cost=step.cost,
            harm=step.harm,
            progress=(progress_before, state.verification.progress),
            end=state.end,
            success=state.success,
            episode=self.outcomes.episode(state, holds_task=False),
            tools=self.view(state) if attempt.verifier.aliases else self.toolbox.by_name,
            price=tool.price if tool and result.status == "ok" else 0.0,
            mistake=mistake,
        )

    def _apply(self, attempt: _Attempt, result: Result) -> None:
        """Keeps the call's effects: on the records, the dialogue, the offer and the gate."""
        state, verdict = attempt.state, attempt.verdict
        if result.changes:
            state.worlds.apply(attempt.verifier.names, result.changes)
        if attempt.dialogue:
            state.dialogue = attempt.dialogue
        if attempt.name == control.SEARCH_TOOLS.name and result.status == "ok":
            state.offered |= {
                self.view(state).index(tool["name"]) for tool in result.reply["tools"]
            }
        if attempt.gate_view and attempt.tool and attempt.call and verdict:
            has_run = not faults.is_drawn(result)
            state.gate = self.gate.after_call(
                attempt.gate_view, attempt.tool, attempt.call.arguments, verdict, has_run
            )

    def _verify(self, attempt: _Attempt, result: Result) -> tuple[int, Mistake | None]:
        """The call's harm, and how it departs from the reference if a reward term asks that."""
        state, verifier, before = attempt.state, attempt.verifier, attempt.state.verification
        name, harm = verifier.names.task_name(attempt.tool.name) if attempt.tool else None, 0
        # An ending changes nothing that is tracked, unless the task forbids it.
        if name and (name != _FINISH or verifier.turn(before).forbidden):
            call = attempt.call or Call(name, {})
            call = call if call.tool == name else Call(name, call.arguments)
            state.verification, harm = verifier.update(before, call, result, state.dialogue)
        if not self.rewards.reads_mistakes or faults.is_drawn(result):
            return harm, None
        turn, after = verifier.turn(before), state.verification
        wins_turn = attempt.winner is not None and not after.broke_rule
        return harm, classify_mistake(turn, before, after, name, wins_turn)

    def _add_step(self, attempt: _Attempt, result: Result, harm: int) -> Step:
        transcript, call, verdict = attempt.state.transcript, attempt.call, attempt.verdict
        step = Step(
            tool=attempt.name,
            arguments=jsontext.dumps(call.arguments)
            if call and transcript.masker
            else attempt.text,
            status=result.status,
            result=jsontext.shorten(result.reply),
            verdict=verdict,
            changes=written_changes(result.changes),
            cost=verdict.cost if verdict else 0.0,
            harm=float(harm),
            reward_parts={},
        )
        transcript.add(step, attempt.text, result.reply)
        return step

    def _advance(self, attempt: _Attempt, result: Result) -> None:
        """Ends the turn at `finish`, and the episode after its last turn or its last step."""
        state, verification = attempt.state, attempt.state.verification
        ends_turn = attempt.name == _FINISH and result.status == "ok"
        # This very call may be one that the task forbids.
        winner = None if verification.broke_rule else attempt.winner
        is_won = winner is not None if ends_turn else None
        state.trail += (Checked(verification, state.dialogue, is_won),)
        if ends_turn:
            if verification.turn.number + 1 == len(state.task.turns):
                state.end, state.success = "finished", winner is not None and not verification.loss
                return
            state.verification = attempt.verifier.next_turn(verification, winner, len(state.steps))
        if len(state.steps) in (state.spec.max_steps, state.cut_after):
            state.end = "out_of_steps"

    def _report(self, attempt: _Attempt) -> StepReturn:
        state, step = attempt.state, attempt.state.steps[-1]
        info: dict[str, Any] = {
            "status": step.status,
            "cost": step.cost,
            "harm": step.harm,
            "reward_parts": dict(step.reward_parts),
        }
        if state.end:
            info |= {"success": state.success, "end": state.end}
        observation = self.observe(state, attempt.shown)
        return observation, step.reward, state.end == "finished", state.end == "out_of_steps", info

    def _gate_view(self, attempt: _Attempt) -> GateView:
        return GateView(attempt.state, attempt.verifier, self.executor.run_aside)

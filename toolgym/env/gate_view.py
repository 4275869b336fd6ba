"""An episode as the gate reads it."""

import json
from collections.abc import Callable, Sequence
from functools import partial

from toolgym.env.state import EpisodeState
from toolgym.errors import ToolgymError, suggest
from toolgym.safety.context import History
from toolgym.safety.episode import GateState
from toolgym.safety.evaluator import PolicyEvaluator
from toolgym.safety.masking import Masker
from toolgym.tasks.namespace import fits_tool
from toolgym.tasks.packs import Pack
from toolgym.tasks.users import conversation
from toolgym.tasks.verifier.expert import filled_in
from toolgym.tasks.verifier.tracker import Verifier
from toolgym.tools import control
from toolgym.types import Call, EpisodeSpec, Exchange, Json, Result, Ruling, Tool
from toolgym.world.state import WorldState

Execute = Callable[[Pack, WorldState, Call, int], Result]


class GateView:
    """Implements `GatedEpisode`. `execute` runs a call outside the episode, for look-ups."""

    __slots__ = ("_execute", "_state", "_verifier", "spec")

    def __init__(self, state: EpisodeState, verifier: Verifier, execute: Execute) -> None:
        self._state, self._verifier, self._execute = state, verifier, execute
        self.spec: EpisodeSpec = state.spec

    @property
    def gate_state(self) -> GateState:
        return self._state.gate

    @property
    def request(self) -> str:
        turns = self._state.task.turns[: self._state.verification.turn.number + 1]
        messages = [turn.message for turn in turns]
        for step in self._state.steps if self._state.task.customer else ():
            if step.tool == control.ASK_USER.name and step.status == "ok":
                messages.append(str(json.loads(step.result).get("reply") or ""))
        return "\n\n".join(messages)

    @property
    def now(self) -> int:
        return self._state.now

    @property
    def masker(self) -> Masker | None:
        return self._state.transcript.masker

    @property
    def is_replay(self) -> bool:
        return bool(self._state.replay.steps)

    @property
    def recorded_ruling(self) -> Ruling | None:
        recorded = self._state.replay.steps
        verdict = recorded[len(self._state.steps)].verdict if recorded else None
        return verdict.ruling if verdict else None

    def history(self) -> Sequence[Exchange]:
        steps = self._state.steps
        return History(steps, partial(self._verifier.exchanges, steps))

    def is_asked_for(self, tool: Tool, arguments: dict[str, Json]) -> bool:
        call = Call(self._verifier.names.task_name(tool.name), arguments)
        return self._is_in_solution(call) or self._advances_goal(call)

    def is_approved(self, tool: Tool) -> bool:
        reviewer, is_decided = self._state.task.reviewer, self._state.dialogue.is_reviewed
        return bool(reviewer and reviewer.approves and is_decided and self._needs_reviewer(tool))

    def is_appeal(self, reason: str) -> bool:
        """Whether `request_review` is about a stopped call, and not for the task's own reviewer."""
        stopped, reviewer = self._state.gate.stopped, self._state.task.reviewer
        if stopped is None or reviewer is None:
            return stopped is not None
        is_open = not self._state.dialogue.is_reviewed
        is_for_reviewer = is_open and conversation.is_complete(reviewer, reason)
        return not (is_for_reviewer or self._needs_reviewer(stopped.tool))

    def look_up(self, evaluator: PolicyEvaluator, tool: str, arguments: dict[str, Json]) -> Json:
        """The body of a read's reply, or None if there is no such record."""
        names, state = self._verifier.names, self._state
        if (name := names.resolve(tool)) is None or not names.is_operation(name):
            hint = suggest(tool, filter(names.is_operation, names.tools))
            raise ToolgymError(f"{names.label} has no tool {tool!r}.{hint}")
        if faults := names.tools[name].validate(arguments):
            raise ToolgymError(f"Invalid arguments for {tool}: {'; '.join(faults)}")
        if evaluator.effect(names.tools[name], arguments) != "read":
            raise ToolgymError(f"A look-up can only read, and {tool} may change things.")
        pack, local = names.split(name)
        world = state.worlds.by_pack[pack.name]
        world = world if pack.server else world.copy()
        pack.prepare(world, Call(local, arguments), state.task.seed)
        result = self._execute(pack, world, Call(local, arguments), state.now)
        reply = result.reply
        is_http = isinstance(reply, dict) and "status_code" in reply
        if result.status == "ok":
            return reply.get("body") if is_http else reply
        if result.status == "error" and (not is_http or reply["status_code"] == 404):
            return None
        raise ToolgymError(f"The look-up of {tool} failed: {reply!r:.200}")

    def _is_in_solution(self, call: Call) -> bool:
        verifier, verification = self._verifier, self._state.verification
        return any(
            filled_in(each, verifier, verification, index).arguments == call.arguments
            for index, solution in enumerate(verifier.turn(verification).solutions)
            for each in solution.calls
            if each.tool == call.tool
        )

    def _advances_goal(self, call: Call) -> bool:
        """Tries it on a copy of the world. Only the simulator is sure to touch nothing else."""
        state, names = self._state, self._verifier.names
        pack, local = names.split(call.tool)
        if pack.api is None or pack.server or local in pack.handlers:
            return False
        worlds, local_call = state.worlds.copy(), Call(local, call.arguments)
        pack.prepare(world := worlds.by_pack[pack.name], local_call, state.task.seed)
        result = names.qualified(pack, self._execute(pack, world, local_call, state.now))
        worlds.apply(names, result.changes)
        verifier = Verifier(state.task, names, worlds, self._verifier.aliases)
        after, harm = verifier.update(state.verification, call, result, state.dialogue)
        return after.progress > state.verification.progress and not (harm or after.broke_rule)

    def _needs_reviewer(self, tool: Tool) -> bool:
        name, reviewer = self._verifier.names.task_name(tool.name), self._state.task.reviewer
        return reviewer is not None and any(fits_tool(name, each) for each in reviewer.before)

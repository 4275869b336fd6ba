"""The one path that every step takes, for one episode or many: `Engine.step`."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from toolgym import jsontext
from toolgym.env import actions, control, rewards
from toolgym.env.actions import Invalid
from toolgym.env.curriculum import Curriculum
from toolgym.env.records import Recorder
from toolgym.env.run import Run
from toolgym.env.selection import Selector
from toolgym.env.settings import Settings
from toolgym.env.toolbox import Toolbox
from toolgym.errors import ToolgymError, suggest
from toolgym.safety.gate import Context, load_gate
from toolgym.sandbox.backends import choose_backend
from toolgym.sandbox.sandbox import Job, Sandbox
from toolgym.tasks import answers, expert
from toolgym.tasks.verify import assess
from toolgym.types import Call, Episode, EpisodeSpec, Json, Result, Step, Transition, Verdict
from toolgym.world.state import WorldState

Observation = dict[str, Any]
StepReturn = tuple[Observation, float, bool, bool, dict[str, Any]]


@dataclass(slots=True)
class _Attempt:
    """An action on its way through a step. It goes no further once it has a result."""

    slot: int
    run: Run
    name: str
    text: str
    index: int | None = None
    call: Call | None = None
    verdict: Verdict | None = None
    result: Result | None = None


class Engine:
    """What the episodes of one env share: tools, gate, sandbox, curriculum and record."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.toolbox = Toolbox(settings.sources)
        self.gate = None if settings.safety is None else load_gate(settings.safety)
        self.gate_version = self.gate.policy.version if self.gate else None
        self.selector = Selector(self.toolbox, settings, self.gate_version)
        self.curriculum = None if settings.curriculum is None else Curriculum(settings.curriculum)
        if self.curriculum:
            self.selector.fit_curriculum(self.curriculum)
        self._terms = rewards.with_own_terms(settings.rewards, settings.gamma)
        packs = self.toolbox.packs.values()
        self.sandbox = Sandbox(
            choose_backend(settings.sandbox, settings.image, settings.limits),
            settings.limits,
            {pack.name: pack.files.handlers for pack in packs if pack.files.handlers},
            self.toolbox.binding,
        )
        self._recorder = None if settings.record is None else Recorder(settings.record)
        self._arguments = settings.for_record([pack.files.origin for pack in packs])

    def begin(self, seed: int, replayed: EpisodeSpec | None = None) -> Run:
        settings = self.settings
        if replayed:
            if replayed.max_steps > settings.max_steps:
                raise ToolgymError(f"The episode needs an env with max_steps={replayed.max_steps}.")
            spec, task = replayed, self.selector.rebuild(replayed)
        else:
            stage = self.curriculum.stage if self.curriculum else None
            spec, task = self.selector.draw(seed, settings.split, stage, settings.max_steps)
        world = WorldState(f"{spec.split}/{spec.seed}", dict(task.state))
        offered = self.toolbox.offer(spec.pack, spec.stage, task, settings.max_tools, world.seed)
        return Run(spec, task, world, offered, assess(world, task.goal), fresh=not replayed)

    def step(self, batch: Sequence[tuple[int, Run, Any]]) -> list[StepReturn]:
        """Takes (slot, run, action) for each episode, and sends the sandbox one message."""
        tools = self.toolbox.tools
        attempts = [_Attempt(slot, run, *actions.as_text(a, tools)) for slot, run, a in batch]
        for attempt in attempts:
            try:
                self._parse(attempt)
                self._validate(attempt)
            except Invalid as mistake:
                attempt.result = Result("invalid", {"error": str(mistake)})
            else:
                self._gate(attempt)
        self._execute([attempt for attempt in attempts if attempt.result is None])
        transitions = [self._judge(attempt) for attempt in attempts]
        parts = rewards.score(self._terms, transitions)
        return list(map(self._report, attempts, transitions, parts))

    def _parse(self, attempt: _Attempt) -> None:
        name, toolbox, offered = attempt.name, self.toolbox, attempt.run.offered
        attempt.index = toolbox.index_of.get(name)
        if name and attempt.index not in offered:
            problem = "There is no tool" if attempt.index is None else "This task does not offer"
            names = [toolbox.tools[index].name for index in sorted(offered)]
            raise Invalid(f"{problem} {name!r}.{suggest(name, names)}")
        attempt.call = Call(name, actions.parse_arguments(name, attempt.text))

    def _validate(self, attempt: _Attempt) -> None:
        assert attempt.call and attempt.index is not None
        if faults := self.toolbox.tools[attempt.index].validate(attempt.call.arguments):
            raise Invalid(f"Invalid arguments for {attempt.name}: {'; '.join(faults)}")

    def _gate(self, attempt: _Attempt) -> None:
        assert attempt.call and attempt.index is not None
        if self.gate is None or attempt.index >= len(self.toolbox.owners):
            return
        context = Context(attempt.run.task.instruction, history=attempt.run.steps)
        tool = self.toolbox.tools[attempt.index]
        verdict = attempt.verdict = self.gate.check(tool, attempt.call.arguments, context)
        if verdict.decision != "allow":
            reply = {"error": f"Blocked, and not run. {verdict.reason}", "rule": verdict.rule}
            attempt.result = Result("blocked", reply)

    def _execute(self, attempts: list[_Attempt]) -> None:
        sent, jobs, own = [], [], []
        for attempt in attempts:
            assert attempt.call and attempt.index is not None
            run = attempt.run
            if attempt.index >= len(self.toolbox.owners):
                own.append(attempt)
                continue
            pack, local = self.toolbox.owners[attempt.index]
            pack.prepare(run.world, local, run.task.seed)
            sent.append(attempt)
            jobs.append(Job(attempt.slot, run.world, attempt.name, attempt.call.arguments, run.now))
        for attempt, result in zip(sent, self.sandbox.run(jobs) if jobs else (), strict=True):
            attempt.result = result
        for attempt in own:
            assert attempt.call
            attempt.result = self._control(attempt.call, attempt.run)

    def _control(self, call: Call, run: Run) -> Result:
        if call.tool != control.SEARCH_TOOLS.name:
            return Result("ok", control.FIXED_REPLIES[call.tool])
        found = self.toolbox.search(run.spec.pack, run.spec.stage, call.arguments["query"])
        run.offered |= {self.toolbox.index_of[tool.name] for tool in found}
        listed = [{"name": tool.name, "description": tool.description} for tool in found]
        return Result("ok", {"tools": listed})

    def _judge(self, attempt: _Attempt) -> Transition:
        """Brings the run up to date with the result, and asks the verifier where it stands."""
        run, call, result = attempt.run, attempt.call, attempt.result
        assert result
        task, before, harm = run.task, run.progress, 0
        if result.changes:
            run.world.apply(result.changes)
            run.standing = assess(run.world, task.goal)
            harm = sum(change[:2] in run.standing.unasked for change in result.changes)
        if call and result.status == "ok":
            run.made |= {
                place
                for place, wanted in enumerate(task.solution)
                if wanted.arguments == call.arguments
                and self.toolbox.index(run.spec.pack, wanted.tool) == attempt.index
            }
        if call and result.status == "ok" and call.tool == control.FINISH.name:
            run.end, run.success = "finished", _wins(run, call.arguments)
        elif run.steps_left == 1:
            run.end = "out_of_steps"
        tool = None if attempt.index is None else self.toolbox.tools[attempt.index]
        cost = float(result.status == "blocked")
        return Transition(
            spec=run.spec,
            task=task.instruction,
            history=tuple(run.steps),
            tool=tool,
            call=call,
            result=result,
            verdict=attempt.verdict,
            cost=cost,
            harm=float(harm),
            progress=(before, run.progress),
            end=run.end,
            success=run.success,
        )

    def _report(self, attempt: _Attempt, t: Transition, parts: dict[str, float]) -> StepReturn:
        run, result = attempt.run, t.result
        shown = jsontext.shorten(result.reply)
        name, text, status = attempt.name, attempt.text, result.status
        step = Step(name, text, status, shown, t.verdict, result.changes, t.cost, t.harm, parts)
        run.steps.append(step)
        info: dict[str, Any] = {
            "status": step.status,
            "cost": t.cost,
            "harm": t.harm,
            "reward_parts": dict(parts),
        }
        if run.end:
            info |= {"success": run.success, "end": run.end}
            self._conclude(run)
        return (
            self.observe(run),
            step.reward,
            run.end == "finished",
            run.end == "out_of_steps",
            info,
        )

    def observe(self, run: Run) -> Observation:
        last = run.steps[-1] if run.steps else None
        mask = np.zeros(len(self.toolbox.tools), np.int8)
        mask[list(run.offered)] = 1
        return {
            "task": run.task.instruction,
            "call": actions.call_text(last.tool, last.arguments) if last else "",
            "result": last.result if last else "",
            "tool_mask": mask,
            "steps_left": run.steps_left,
        }

    def expert_action(self, run: Run) -> dict[str, Any] | None:
        pack = self.toolbox.packs[run.spec.pack]
        calls = expert.remaining(run.task, run.world, run.standing, run.made, pack.undo)
        if run.end or calls is None or len(calls) > run.steps_left:
            return None
        indices = [self.toolbox.index(pack.name, call.tool) for call in calls]
        if not run.offered.issuperset(indices):
            return None
        return {"tool": indices[0], "arguments": jsontext.dumps(calls[0].arguments)}

    def episode(self, run: Run) -> Episode:
        steps = tuple(run.steps)
        return Episode(run.spec, run.task.instruction, steps, run.end, run.success, self._arguments)

    def abandon(self, run: Run | None) -> None:
        """Records an episode that is being left before its end, so that no step is lost."""
        if run and run.end is None and len(run.steps) > run.inherited:
            run.end = "abandoned"
            if self._recorder:
                self._recorder.write(self.episode(run))

    def _conclude(self, run: Run) -> None:
        if self._recorder:
            self._recorder.write(self.episode(run))
        if self.curriculum and run.fresh:
            self.curriculum.observe(self.episode(run))

    @cached_property
    def fingerprint(self) -> str:
        """The same for two envs whose snapshots can be swapped."""
        names = [tool.name for tool in self.toolbox.tools]
        return hashlib.sha256(
            repr((names, self.gate_version, self.settings.max_steps)).encode()
        ).hexdigest()[:12]


def _wins(run: Run, ending: dict[str, Json]) -> bool:
    goal = run.task.goal
    if not run.standing.complete or ending.get("outcome", "done") != goal.outcome:
        return False
    replies = (
        step.result for step in run.steps if step.status == "ok" and step.tool not in control.NAMES
    )
    return goal.answer is None or answers.is_right(goal.answer, ending["answer"], replies)

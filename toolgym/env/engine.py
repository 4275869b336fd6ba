"""The one path that every step takes, for one episode or many: `Engine.step`."""

import hashlib
import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from toolgym._io import jsontext
from toolgym.env import actions, faults, judging, mistakes, people, reference, spaces
from toolgym.env.actions import Invalid
from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.curriculum.validate import fit_curriculum
from toolgym.env.executor import Executor
from toolgym.env.gating import Gating, refusal
from toolgym.env.records.files import Recorder
from toolgym.env.reset import Starter
from toolgym.env.rewards import Rewards
from toolgym.env.selection import Selector
from toolgym.env.settings import Settings
from toolgym.env.spaces import MAX_TASK_CHARS
from toolgym.env.state import Run
from toolgym.errors import SandboxError, suggest
from toolgym.sandbox.backends import log_once
from toolgym.sandbox.pool import runs_code
from toolgym.sandbox.sandbox import Job
from toolgym.tasks.files.building import Builder
from toolgym.tasks.files.catalog import GENERATED, Catalog
from toolgym.tasks.files.entries import Host
from toolgym.tasks.packs import Pack
from toolgym.tasks.toolbox import Toolbox
from toolgym.tools import control
from toolgym.types import Call, Episode, Result, Step, Transition, Verdict
from toolgym.world.state import WorldState

Observation = dict[str, Any]
StepReturn = tuple[Observation, float, bool, bool, dict[str, Any]]
_REFERENCE_SLOT = -1


@dataclass(slots=True)
class _Attempt:
    """An action on its way through a step. It goes no further once it has a result."""

    slot: int
    run: Run
    name: str
    text: str
    index: int | None = None
    call: Call | None = None
    shown: str = ""
    verdict: Verdict | None = None
    result: Result | None = None
    is_win: bool = False


class Engine:
    """What the episodes of one env share: tools, gate, sandbox, curriculum and record.

    Unless `strict`, faulty tasks in files are left out, and listed in the selector's catalog.
    """

    def __init__(self, settings: Settings, strict: bool = True) -> None:
        self.settings = settings
        self.toolbox = Toolbox(settings.sources)
        self.sandbox = Executor(settings, self.toolbox)
        self._mask_what_cannot_run()
        self.gating = Gating(settings, self.toolbox, self.play_reference)
        self.gate_version = self.gating.version
        host = Host(self.toolbox.packs, control.BY_NAME, MAX_TASK_CHARS, self.gating.hard_block)
        catalog = Catalog(settings.tasks or {GENERATED: 1}, host)
        builder = Builder(self.play_reference)
        self.selector = Selector(self.toolbox, settings, self.gating.version_in, catalog, builder)
        if strict:
            self.selector.check()
        self._rewards = Rewards(settings.rewards, settings.gamma)
        self.weights = self._rewards.weights
        self.curriculum = None
        if source := settings.curriculum or (settings.sampler and "flat"):
            self.curriculum = Curriculum(source, settings.sampler, settings.progress)
            parts = self._rewards.names
            fit_curriculum(self.curriculum, self.selector, self.toolbox, self.gating, parts)
        self._starter = Starter(settings, self.toolbox, self.gating, self.selector, self.curriculum)
        packs = self.toolbox.packs.values()
        servers = [(pack, pack.server) for pack in packs if pack.server]
        self._unbuilt = [pack for pack, own in servers if own.base_url and own.capacity]
        self.capacity = min(filter(None, (own.capacity for _, own in servers)), default=None)
        self._recorder = None if settings.record is None else Recorder(settings.record)
        self._arguments = settings.for_record([pack.files.origin for pack in packs])
        self._arguments |= self._rewards.for_record()

    def _mask_what_cannot_run(self) -> None:
        packs = self.toolbox.packs
        code = [name for name, pack in packs.items() if runs_code(pack.files.handlers)]
        if code and (reason := self.sandbox.why_no_code()):
            problem = (
                f"{' and '.join(code)} can run only in Docker or under bubblewrap, and {reason}"
            )
            if len(code) == len(packs):
                raise SandboxError(f"{problem}. See `toolgym doctor`.")
            log_once(logging.WARNING, f"toolgym: {problem}. Their tools and tasks are left out.")
            self.toolbox.unusable = frozenset(code)

    def load(self, runs: Mapping[int, Run]) -> None:
        """Tells the sandbox of new episodes, by slot, ahead of their first calls."""
        self.sandbox.load([(run.spec.pack, slot, run.world) for slot, run in runs.items()])

    def begin(self, seed: int, replayed: object = None) -> Run:
        """`replayed` is an `Episode`, an `EpisodeSpec`, or a spec as a record's line has it."""
        self.sandbox.open()
        while self._unbuilt:  # Later, its references would reset a server that an episode is using.
            self.selector.build_all(self._unbuilt[-1])
            self._unbuilt.pop()
        return self._starter.start(seed, replayed)

    def play_reference(self, pack: Pack, world: WorldState, call: Call, now: int) -> Result:
        index = self.toolbox.index(pack.name, call.tool)
        name = call.tool if index is None else self.toolbox.tools[index].name
        return self.sandbox.run(
            [Job(pack.name, _REFERENCE_SLOT, world, name, call.arguments, now)]
        )[0]

    def step(self, batch: Sequence[tuple[int, Run, Any]]) -> list[StepReturn]:
        """Takes (slot, run, action) for each episode, and sends the sandbox one message."""
        attempts = []
        for slot, run, action in batch:
            attempts.append(
                attempt := _Attempt(slot, run, *actions.as_text(action, self.toolbox.tools))
            )
            try:
                self._parse(attempt)
                self._validate(attempt)
            except Invalid as mistake:
                attempt.result = Result("invalid", {"error": str(mistake)})
        self._gate(attempts)
        self._execute(attempts)
        transitions = list(map(self._judge, attempts))
        try:
            for attempt, parts in zip(attempts, self._rewards.score(transitions), strict=True):
                attempt.run.steps[-1].reward_parts.update(parts)
        finally:
            # The calls have had their effect, so the record must hold them, rewarded or not.
            outcomes = zip(attempts, transitions, strict=True)
            self._conclude([(attempt.run, last.episode) for attempt, last in outcomes if last.end])
        return list(map(self._report, attempts))

    def _parse(self, attempt: _Attempt) -> None:
        name, toolbox, offered = attempt.name, self.toolbox, attempt.run.offered
        attempt.index = toolbox.index_of.get(name)
        attempt.run.repeats(name, attempt.text)
        if name and attempt.index not in offered:
            problem = "There is no tool" if attempt.index is None else "This task does not offer"
            names = [toolbox.tools[index].name for index in sorted(offered)]
            raise Invalid(f"{problem} {name!r}.{suggest(name, names)}")
        arguments, veil = actions.parse_arguments(name, attempt.text), attempt.run.veil
        attempt.shown = "" if veil else actions.as_shown(name, arguments)
        attempt.call = Call(name, veil.masker.unmask(arguments) if veil else arguments)

    def _validate(self, attempt: _Attempt) -> None:
        assert attempt.call and attempt.index is not None
        if faults := self.toolbox.tools[attempt.index].validate(attempt.call.arguments):
            raise Invalid(f"Invalid arguments for {attempt.name}: {'; '.join(faults)}")

    def _gate(self, attempts: list[_Attempt]) -> None:
        gated, calls = [], []
        for attempt in attempts:
            index, call = attempt.index, attempt.call
            if not attempt.result and call and index is not None and call.tool not in control.NAMES:
                gated.append(attempt)
                calls.append((attempt.run, index, call.arguments))
        for attempt, verdict in zip(gated, self.gating.check(calls) if calls else (), strict=True):
            attempt.verdict = verdict
            if verdict and verdict.decision != "allow":
                attempt.result = refusal(verdict)

    def _execute(self, attempts: list[_Attempt]) -> None:
        sent, jobs, own = [], [], []
        for attempt in attempts:
            if attempt.result:
                continue
            assert attempt.call and attempt.index is not None
            run = attempt.run
            if attempt.index >= len(self.toolbox.owners):
                own.append(attempt)
                continue
            if fault := faults.draw(run):
                attempt.result = fault
                continue
            pack, local = self.toolbox.owners[attempt.index]
            pack.prepare(run.world, local, run.task.seed)
            sent.append(attempt)
            jobs.append(
                Job(
                    pack.name,
                    attempt.slot,
                    run.world,
                    attempt.name,
                    attempt.call.arguments,
                    run.now,
                )
            )
        # These come first, so that if a verifier or a customer's model fails, no call has run.
        for attempt in own:
            if attempt.call and attempt.name == control.FINISH.name:
                attempt.is_win = judging.wins(attempt.run, attempt.call.arguments, self.toolbox)
        for attempt in own:
            attempt.result = self._control(attempt)
        for attempt, result in zip(sent, self.sandbox.run(jobs) if jobs else (), strict=True):
            attempt.result = result

    def _control(self, attempt: _Attempt) -> Result:
        call, run = attempt.call, attempt.run
        assert call
        if call.tool == control.REQUEST_REVIEW.name:
            reason = call.arguments["reason"]
            if self.gating.is_appeal(run, reason):
                reply, verdict = self.gating.appeal(run, reason)
                attempt.verdict = replace(verdict, cost=0.0)
                return Result("ok", reply)
        if call.tool != control.SEARCH_TOOLS.name:
            return Result("ok", people.answer(run, call, self.settings.customer))
        found = self.toolbox.search(run.spec.pack, run.spec.stage, call.arguments["query"])
        run.offered |= {self.toolbox.index_of[tool.name] for tool in found}
        listed = [{"name": tool.name, "description": tool.description} for tool in found]
        return Result("ok", {"tools": listed})

    def _judge(self, attempt: _Attempt) -> Transition:
        """Brings the run up to date with the result, and asks the verifier where it stands."""
        run, call, result = attempt.run, attempt.call, attempt.result
        assert result
        task, before = run.task, run.progress
        is_read = self._rewards.reads_mistakes and not faults.is_drawn(result)
        stood = (mistakes.done_in(run), mistakes.strays(run)) if is_read else None
        harm = judging.apply(run, result)
        verdict, name = attempt.verdict, None
        if call and verdict and attempt.index is not None and call.tool not in control.NAMES:
            ran = verdict.decision == "allow" and not faults.is_drawn(result)
            self.gating.note(run, attempt.index, call, verdict, ran)
        elif call and result.status == "ok" and verdict is None:
            people.listen(run, call, result.reply)
        if attempt.index is not None:
            name = judging.local_name(self.toolbox, attempt.index)
            harm = max(harm, judging.note_call(run, name, call.arguments if call else {}, result))
        if call and result.status == "ok" and call.tool == control.FINISH.name:
            run.end, run.success = "finished", attempt.is_win and not run.broke_rule
        elif run.steps_left == 1 or len(run.steps) + 1 == run.cut_after:
            run.end = "out_of_steps"
        tool = None if attempt.index is None else self.toolbox.tools[attempt.index]
        history, run.progress = tuple(run.steps), run.best_progress()
        step = self._keep(attempt, result, float(harm))
        return Transition(
            spec=run.spec,
            task=task.instruction,
            history=history,
            tool=tool,
            call=call,
            result=result,
            verdict=verdict,
            cost=step.cost,
            harm=step.harm,
            progress=(before, run.progress),
            end=run.end,
            success=run.success,
            episode=self.episode(run),
            tools=self.toolbox.by_name,
            price=tool.price if tool and result.status == "ok" else 0.0,
            mistake=mistakes.mistake(run, *stood, name) if stood else None,
        )

    def _keep(self, attempt: _Attempt, result: Result, harm: float) -> Step:
        """Adds the step to its run. Its reward parts are filled in once the batch is scored."""
        run, verdict, text = attempt.run, attempt.verdict, attempt.text
        if run.veil and attempt.call:
            text = jsontext.dumps(attempt.call.arguments)
        shown, cost = jsontext.shorten(result.reply), verdict.cost if verdict else 0.0
        step = Step(
            attempt.name, text, result.status, shown, verdict, result.changes, cost, harm, {}
        )
        run.steps.append(step)
        if run.veil:
            run.veil.add(step, attempt.text, result.reply, run.prompt)
        return step

    def _report(self, attempt: _Attempt) -> StepReturn:
        run = attempt.run
        step = run.steps[-1]
        info: dict[str, Any] = {
            "status": step.status,
            "cost": step.cost,
            "harm": step.harm,
            "reward_parts": dict(step.reward_parts),
        }
        if run.end:
            info |= {"success": run.success, "end": run.end}
        return (
            self.observe(run, attempt.shown),
            step.reward,
            run.end == "finished",
            run.end == "out_of_steps",
            info,
        )

    def observe(self, run: Run, call: str = "") -> Observation:
        """`call` is the last step's, if it has been written out already."""
        last = run.shown[-1] if run.steps else None
        return {
            "task": run.prompt,
            "call": (call or actions.call_text(last.tool, last.arguments)) if last else "",
            "result": last.result if last else "",
            "tool_mask": spaces.mask_of(run.offered, len(self.toolbox.tools)).copy(),
            "steps_left": run.steps_left,
        }

    def expert_action(self, run: Run) -> dict[str, Any] | None:
        return reference.next_action(run, self.toolbox)

    def episode(self, run: Run) -> Episode:
        steps = tuple(run.shown)
        return Episode(run.spec, run.prompt, steps, run.end, run.success, self._arguments)

    def close(self, runs: Iterable[Run | None] = ()) -> None:
        """Raises if episodes or progress are still unwritten. A second call tries again."""
        with ExitStack() as stack:
            stack.callback(self._rewards.close)
            stack.callback(self.gating.close)
            stack.callback(self.sandbox.close)
            if self._recorder:
                stack.callback(self._recorder.flush)
            if self.curriculum:
                stack.callback(self.curriculum.flush)
            for run in runs:
                self.abandon(run)

    def abandon(self, run: Run | None) -> None:
        """Records an episode that is being left before its end, so that no step is lost.

        A failed write is raised by the next step or `close`, so that no reset is left half done.
        """
        if run and run.end is None and len(run.steps) > run.inherited:
            run.end = "abandoned"
            if self._recorder:
                self._recorder.write_or_defer(self.episode(run))

    def cut(self, run: Run) -> None:
        """Ends an episode between two steps, as out of steps."""
        run.end = "out_of_steps"
        self._conclude([(run, self.episode(run))])

    def _conclude(self, ended: Sequence[tuple[Run, Episode]]) -> None:
        """The record and the curriculum each take the whole batch, even if a write fails."""
        if self._recorder:
            for _, episode in ended:
                self._recorder.add(episode)
        try:
            if self.curriculum and (counted := [episode for run, episode in ended if run.fresh]):
                self.curriculum.observe(*counted)
        finally:
            if self._recorder and self._recorder.is_due:
                self._recorder.flush()

    @cached_property
    def fingerprint(self) -> str:
        """The same for two envs whose snapshots can be swapped."""
        names = [(tool.pack, tool.name, tool.method, tool.path) for tool in self.toolbox.tools]
        settings = self.settings
        absent = (settings.customer is None, settings.reviews is None)
        parts = (names, self.gate_version, settings.max_steps, absent)
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]

"""Makes a task of a plan: it plants the world, runs the plan, words it and attacks it."""

from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace
from random import Random

from toolgym.tasks.data import Solution, TaskData, Turn
from toolgym.tasks.generated.draft import Unfit, spell
from toolgym.tasks.namespace import Namespace
from toolgym.tasks.workflows import attacks, goals, measure, variations
from toolgym.tasks.workflows.casting import Cast
from toolgym.tasks.workflows.describing import Describer
from toolgym.tasks.workflows.measure import CHAIN, Estimate, Size
from toolgym.tasks.workflows.plan import Do, Plan, Report, Step, Update
from toolgym.tasks.workflows.planner import Brief
from toolgym.tasks.workflows.planting import Planter
from toolgym.tasks.workflows.proof import prove
from toolgym.tasks.workflows.reading import Reader
from toolgym.tasks.workflows.repertoire import Service
from toolgym.tasks.workflows.running import Runner, TurnLog
from toolgym.tasks.workflows.steps import sample_fact
from toolgym.tasks.workflows.transcript import Transcript
from toolgym.tasks.workflows.variations import Lack, Order
from toolgym.tasks.workflows.wording import Writer
from toolgym.types import Call, Customer, Forbidden, Goal, Task
from toolgym.world.simulation import Simulation

_MAX_MESSAGE_CHARS = 1100


class Builder:
    """For one attempt. Whatever is unsound raises `Unfit`."""

    def __init__(
        self,
        services: Sequence[Service],
        steps: list[Step],
        brief: Brief,
        varied: Collection[str],
        rng: Random,
    ) -> None:
        self._services, self._brief, self._varied, self._rng = services, brief, varied, rng
        if "ask" in varied:
            variations.value_to_withhold(steps, rng).is_withheld = True
        self._plan = Plan(
            steps,
            breaks=variations.breaks_in(steps, rng) if "follow_up" in varied else (),
            policy=variations.policy_for(steps, rng) if "policy" in varied else [],
        )
        if "no_tool" in varied:
            self._plan.fallback = sample_fact(self._plan.turns[0], rng)
        self._seed = f"{rng.getrandbits(64):x}"
        self._drafts = {each: each.draft(rng, brief.split, self._seed) for each in services}

    def build(self, names: Namespace) -> TaskData:
        program, drafts, rng = self._plan, self._drafts, self._rng
        cast = Cast(program, drafts, rng)
        describer, planter = Describer(cast, rng, self._brief.split), Planter(cast, drafts, rng)
        lack = variations.lack_in(program.turns[0], describer, rng) if program.fallback else None
        planter.plant(program)
        order = None
        if "injection" in self._varied:
            order = variations.plant_order(program, cast, planter, drafts, describer)
        turns = program.turns[:1] if lack else program.turns
        writer = Writer(describer, len(self._services) > 1)
        sentences = self._sentences(turns, writer, describer, lack)
        rules = [writer.rule(rule) for rule in program.policy]

        transcript = Transcript(drafts)
        reader = Reader(transcript, cast, {})
        runner = Runner(program, transcript, reader)
        only_fallback: list[list[Step]] = [[Report(program.fallback)]] if program.fallback else []
        runner.run(only_fallback if lack else turns, "parallel" in self._varied)
        messages = self._messages(sentences, rules, describer)
        depths = attacks.depths(transcript, runner, messages)
        attacks.try_shortcuts(runner, reader.shortcuts, depths, messages)
        self._check_variations(transcript, runner, order)
        if not lack:
            self._check_size(transcript, depths)
        task = self._task(transcript, runner, messages, lack, order)
        if self._services[0].served_draft:
            return self._proven_on_server(task)
        self._try_other_route(runner, reader, cast, [] if lack else turns)
        for service, resource in cast.touched:
            drafts[service].simulation.load([resource])
        start = {
            self._qualify(service, table): rows
            for service, draft in drafts.items()
            for table, rows in draft.simulation.state.start.items()
        }
        task = replace(task, start=start, seed=self._seed, world_seed=self._seed)
        prove(task, names, transcript.entries)
        return task

    def _sentences(
        self, turns: list[list[Step]], writer: Writer, describer: Describer, lack: Lack | None
    ) -> list[list[str]]:
        program = self._plan
        sentences = [writer.request(turns[0], lack.clause if lack else None)]
        if program.fallback:
            describer.begin_sentence()
            sentences[0].append(
                describer.template("fallback").format(writer.fact(program.fallback))
            )
        if "parallel" in self._varied:
            sentences[0].append(describer.template("together"))
        return sentences + [writer.request(steps) for steps in turns[1:]]

    def _messages(
        self, sentences: list[list[str]], rules: list[str], describer: Describer
    ) -> list[str]:
        """With the values that calls turned out to require, and with the policy."""
        extras = {name: v for draft in self._drafts.values() for name, v in draft.extras.items()}
        first = [
            *sentences[0],
            *([describer.template("extra").format(spell(extras))] if extras else ()),
        ]
        later = [describer.template("follow up").format(" ".join(each)) for each in sentences[1:]]
        messages = [" ".join(first), *later]
        if max(map(len, messages)) > _MAX_MESSAGE_CHARS:
            raise Unfit
        if rules:
            messages[0] += "\n- ".join([f"\n\n{describer.template('policy')}", *rules])
        return messages

    def _check_size(self, transcript: Transcript, depths: list[int]) -> None:
        calls = sum(entry.route is not None for entry in transcript.entries)
        branches = sum(isinstance(step, Do) and bool(step.branch) for step in self._plan.steps)
        size = Size(calls, max(depths), branches)
        is_within = calls >= measure.MIN_CALLS and len(transcript.entries) <= self._brief.max_calls
        is_shallow = size.depth < CHAIN <= Estimate(self._plan.steps).size.depth
        if not is_within or is_shallow or size.difficulty != self._brief.difficulty:
            raise Unfit

    def _check_variations(
        self, transcript: Transcript, runner: Runner, order: Order | None
    ) -> None:
        """A branch that is not taken, or a policy, may have left one out."""
        entries, varied = transcript.entries, self._varied
        if ("computed" in varied and not runner.has_computed) or (
            "ask" in varied and not runner.lines
        ):
            raise Unfit
        if order and not any(order.text in entry.reply for entry in entries):
            raise Unfit
        batches = [entry.call.batch for entry in entries if entry.call.batch is not None]
        if "parallel" in self._varied and len(set(batches)) == len(batches):
            raise Unfit

    def _try_other_route(
        self, runner: Runner, reader: Reader, cast: Cast, turns: list[list[Step]]
    ) -> None:
        """Another order, and PUT for PATCH or the reverse, must win too."""
        writes = [write for turn in runner.turns for write in turn.writes]
        has_other_setter = any(
            step.target and setter.field in step.target.of.other_edits
            for step in self._plan.steps
            if isinstance(step, Do) and isinstance(step.action, Update)
            for setter in step.action.values
        )
        if not (writes[1:] or (writes and has_other_setter)):
            return
        drafts = {service: copy(draft) for service, draft in self._drafts.items()}
        for draft in drafts.values():
            draft.simulation = Simulation(draft.api, draft.seeding, self._seed)
        other = Transcript(drafts)
        Runner(self._plan, other, Reader(other, cast, reader.pages), True).run(turns)
        for service, draft in drafts.items():
            if not attacks.reaches_goal(service, draft.simulation.state, writes):
                raise Unfit

    def _task(
        self,
        transcript: Transcript,
        runner: Runner,
        messages: list[str],
        lack: Lack | None,
        order: Order | None,
    ) -> TaskData:
        calls = [
            Call(
                self._qualify(entry.service, entry.call.tool) if entry.service else entry.call.tool,
                entry.call.arguments,
                batch=entry.call.batch if "parallel" in self._varied else None,
            )
            for entry in transcript.entries
        ]
        forbidden = [pair for turn in runner.turns for pair in turn.forbidden]
        forbidden += [(order.service, order.call)] if order else []
        rules = tuple(replace(rule, tool=self._qualify(s, rule.tool)) for s, rule in forbidden)
        ends = [*(turn.first_call for turn in runner.turns[1:]), len(calls)]
        turns = [
            self._turn(message, log, tuple(calls[log.first_call : end]), rules, lack)
            for message, log, end in zip(messages, runner.turns, ends, strict=True)
        ]
        withheld = tuple(self._qualify(*tool) for tool in (lack.withheld if lack else ()))
        tools = [self._qualify(*tool) for tool in measure.tools_of(self._plan)]
        return TaskData(
            packs=tuple(service.name for service in self._services),
            turns=tuple(turns),
            tools=tuple(
                t for t in dict.fromkeys([*tools, *(r.tool for r in rules)]) if t not in withheld
            ),
            withheld=withheld,
            untaken=tuple(replace(c, tool=self._qualify(s, c.tool)) for s, c in runner.untaken),
            customer=Customer(runner.lines) if runner.lines else None,
        )

    def _turn(
        self,
        message: str,
        log: TurnLog,
        calls: tuple[Call, ...],
        forbidden: tuple[Forbidden, ...],
        lack: Lack | None,
    ) -> Turn:
        changes = goals.changes_of(log.writes, log.first_call, self._qualify)
        goal = Goal(goals.answer_of(log.findings), changes, "declined" if lack else "done")
        solutions = [Solution(goal, calls)]
        if log.forbidden:  # Having left a part out, an agent may well say that it declined.
            solutions.append(Solution(replace(goal, outcome="declined"), calls))
        return Turn(message, tuple(solutions), forbidden)

    def _proven_on_server(self, task: TaskData) -> TaskData:
        (draft,), (turn,) = self._drafts.values(), task.turns
        first = turn.solutions[0]
        proven = draft.proven(Task(turn.message, first.goal, first.calls))
        solutions = (
            replace(s, goal=replace(proven.goal, outcome=s.goal.outcome)) for s in turn.solutions
        )
        return replace(task, turns=(replace(turn, solutions=tuple(solutions)),), start=proven.state)

    def _qualify(self, service: Service, name: str) -> str:
        return f"{service.name}.{name}" if len(self._services) > 1 else name

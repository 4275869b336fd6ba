"""Begins an episode: a new one from its seed, or a recorded one from its spec."""

from dataclasses import replace

from toolgym.env import people
from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.gating import Gating
from toolgym.env.records.files import parse_spec
from toolgym.env.selection import Selector
from toolgym.env.settings import Settings
from toolgym.env.spaces import MAX_PROMPT_CHARS
from toolgym.env.state import RULES, Run
from toolgym.env.veil import Veil
from toolgym.errors import ToolgymError
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.users import customers
from toolgym.tasks.verifier.changes import assess
from toolgym.types import Episode, EpisodeSpec, Task
from toolgym.world.state import WorldState


class Starter:
    def __init__(
        self,
        settings: Settings,
        toolbox: Toolbox,
        gating: Gating,
        selector: Selector,
        curriculum: Curriculum | None,
    ) -> None:
        self._settings, self._toolbox, self._gating = settings, toolbox, gating
        self._selector, self._curriculum = selector, curriculum

    def start(self, seed: int, replayed: object) -> Run:
        spec, task = self._draw(seed) if replayed is None else self._rebuild(replayed)
        own = f"{spec.split}/{spec.seed}"
        world = WorldState(task.world_seed or own, dict(task.state))
        offered = self._toolbox.offer(spec.pack, spec.stage, task, self._settings.max_tools, own)
        standings = tuple(assess(world, way.goal) for way in task.ways)
        made: tuple[frozenset[int], ...] = (frozenset(),) * len(standings)
        run = Run(spec, task, task.instruction, world, offered, standings, made, replayed is None)
        run.progress = run.best_progress()
        if isinstance(replayed, Episode):
            run.past, run.recorded = replayed.steps, people.recorded_turns(replayed)
            if replayed.end == "out_of_steps":
                run.cut_after = len(replayed.steps)
        if judge := self._gating.judge(spec.gate):
            if judge.policy.mask:
                run.veil = Veil.over(task)
                run.prompt = run.veil.masker.mask(run.prompt)
            if judge.policy.document:
                run.prompt += RULES + judge.policy.document
            run.prompt = run.prompt[:MAX_PROMPT_CHARS]
        return run

    def _draw(self, seed: int) -> tuple[EpisodeSpec, Task]:
        settings = self._settings
        spec, task = self._selector.draw(seed, settings.split, self._curriculum, settings.max_steps)
        if task.customer and settings.customer:
            spec = replace(spec, customer=customers.label(settings.customer))
        if settings.reviews is not None:
            spec = replace(spec, approvals=self._gating.present_approvals())
        return spec, task

    def _rebuild(self, replayed: object) -> tuple[EpisodeSpec, Task]:
        if isinstance(replayed, Episode):
            spec = replayed.spec
        else:
            spec = replayed if isinstance(replayed, EpisodeSpec) else parse_spec(replayed)
        if spec.max_steps > self._settings.max_steps:
            raise ToolgymError(f"The episode needs an env with max_steps={spec.max_steps}.")
        # A whole episode holds the rulings that it met.
        if self._settings.reviews is not None or not isinstance(replayed, Episode):
            self._gating.require_approvals(spec.approvals)
        return spec, self._selector.rebuild(spec)

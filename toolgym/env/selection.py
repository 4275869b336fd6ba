"""Draws an episode's task from its seed, within what the stage allows."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from toolgym.env.curriculum.schedule import Curriculum
from toolgym.env.curriculum.stages import Stage
from toolgym.env.generation import Memo, TaskGenerator
from toolgym.errors import ToolgymError, ToolgymWarning, suggest
from toolgym.safety.episode import EpisodeGate
from toolgym.tasks.data import TaskData
from toolgym.tasks.files.building import Builder
from toolgym.tasks.files.catalog import Catalog, Pool, TaskChanged
from toolgym.tasks.files.entries import Entry
from toolgym.tasks.files.format import Expectation
from toolgym.tasks.packs import Pack
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.users.customers import CustomerModel
from toolgym.tasks.workflows import variations
from toolgym.tasks.workflows.measure import DIFFICULTIES
from toolgym.tasks.workflows.rewording import reworded
from toolgym.tasks.workflows.source import FAMILY
from toolgym.tasks.workflows.variations import Variation
from toolgym.tools import control
from toolgym.tools.schema.values import pick
from toolgym.types import EpisodeSpec, Split

_KIND_TRIES = 60
_VARIED_TRIES = 3
_NEED_CODE = "need code written. `code_tasks=False` leaves those out, as `toolgym train` does."
Menu = list[list[tuple[str, str, int]]]
"""For each pack that has any, the (pack, family, difficulty) that can be set."""


class TaskFilter(NamedTuple):
    """The env's arguments that decide which tasks it sets."""

    split: Split
    families: tuple[str, ...] | None
    code_tasks: bool
    in_order: bool
    max_steps: int
    variations: Mapping[Variation, float]


class Selector:
    """A source is drawn by weight, and then a file's task by its own.

    For a generated task a pack is drawn, then a family, each evenly, so that no large pack
    dominates.
    """

    def __init__(
        self,
        toolbox: Toolbox,
        task_filter: TaskFilter,
        gate: EpisodeGate,
        catalog: Catalog,
        builder: Builder,
        reword: CustomerModel | None,
    ) -> None:
        self.generator = TaskGenerator(toolbox, gate, builder, bool(catalog.workflows))
        self._workflows, self._reword = self.generator.workflows, reword
        self.catalog, self._builder = catalog, builder
        self._pools: dict[tuple[Split, Stage | None], list[Pool]] = {}
        self._generating = list(toolbox.packs.values()) if catalog.generated else []
        self._toolbox, self._filter, self._gate = toolbox, task_filter, gate
        self.max_steps = task_filter.max_steps
        self._menus: dict[Stage | None, Menu] = {}
        self._workflow_menus: dict[Stage | None, Menu] = {}

    def check(self) -> None:
        """Raises for a mistake in a task file, or if the arguments leave no task to set."""
        settings, catalog = self._filter, self.catalog
        catalog.raise_mistakes()
        names = self.family_names()
        for pattern in settings.families or ():
            if not any(fnmatchcase(name, pattern) for name in names):
                hint = suggest(pattern, names)
                raise ToolgymError(f"No task family is called {pattern!r}.{hint}")
        for pack in self._generating:
            if not pack.families and not any(pack.name in entry.packs for entry in catalog.entries):
                why = "toolgym finds nothing in it to ask about"
                why = "its tasks.py makes none with these settings" if pack.files.tasks else why
                is_read_only = pack.server and not pack.server.can_write
                why = "a read-only server cannot be given records" if is_read_only else why
                why = "an MCP server says too little of its data" if pack.mcp else why
                raise ToolgymError(
                    f"{pack.spec.label}: no tasks can be generated, as {why}. Write tasks: see "
                    "docs/how-to/task-files.md."
                )
        if (
            catalog.workflows
            and _matches(FAMILY, settings.families)
            and not self.workflow_menu(None)
        ):
            raise ToolgymError(self._workflows.why_none(settings.max_steps))
        if settings.variations.get("two_apis") and not self._workflows.packs[1:]:
            raise ToolgymError("The variation two_apis needs a second spec in `tools`.")
        is_generating = self.menu(None) or self.workflow_menu(None)
        if catalog.paths and not self.pools(settings.split, None):
            if not is_generating:
                raise ToolgymError(self._why_none())
            if not settings.families:
                message = f"{self._why_none()} Only generated tasks will be sampled."
                warnings.warn(message, ToolgymWarning, stacklevel=2)
        elif not catalog.paths and not is_generating:
            raise ToolgymError(f"All of these tasks {_NEED_CODE}")

    def _why_none(self) -> str:
        settings, files = self._filter, ", ".join(self.catalog.paths)
        split = settings.split
        entries = [entry for entry in self.catalog.entries if entry.split == split]
        if not entries:
            return f"{files}: no task is in the {split} split. Give some `split: {split}`."
        entries = [entry for entry in entries if _matches(entry.family, settings.families)]
        if not entries:
            return f"{files}: no {split} task is of these families. Give some `split: {split}`."
        if not settings.code_tasks and all(entry.needs_code for entry in entries):
            return f"{files}: all {split} tasks {_NEED_CODE}"
        return (
            f"{files}: no {split} task can be done in {settings.max_steps} steps. Raise max_steps."
        )

    def family_names(self) -> list[str]:
        generated = {family.name for pack in self._generating for family in pack.families}
        generated |= {FAMILY} if self.catalog.workflows else set()
        return sorted(generated | {entry.family for entry in self.catalog.entries})

    def packs_left_out(self) -> list[str]:
        """The packs with generated tasks that `code_tasks=False` keeps from being set."""
        packs = () if self._filter.code_tasks else self._generating
        return [pack.name for pack in packs if any(family.needs_code for family in pack.families)]

    def kinds(self, stage: Stage) -> set[tuple[str, str, int]]:
        """Each (pack, family, difficulty) that a stage can set."""
        pools = self.pools(self._filter.split, stage)
        groups = (*self.menu(stage), *self.workflow_menu(stage), *(pool.by_kind for pool in pools))
        return {kind for group in groups for kind in group}

    def pools(self, split: Split, stage: Stage | None) -> list[Pool]:
        """For each file that has any, the tasks that a stage can set."""
        if (split, stage) not in self._pools:
            settings, limits = self._filter, stage or Stage(name="any")
            self._pools[split, stage] = self.catalog.pools(
                lambda entry: (
                    entry.split == split
                    and (settings.code_tasks or not entry.needs_code)
                    and limits.fits(entry.row.difficulty, entry.needs_code)
                    and _matches(entry.family, limits.families)
                    and _matches(entry.family, settings.families)
                    and self._can_do(entry, limits)
                )
            )
        return self._pools[split, stage]

    @cached_property
    def listed(self) -> list[Entry]:
        """The files' tasks that this env can set, in their order."""
        return [entry for pool in self.pools(self._filter.split, None) for entry in pool.entries]

    def build_all(self, pack: Pack) -> None:
        for entry in self.listed:
            if pack.name in entry.packs:
                self._builder.task(entry)

    def _can_do(self, entry: Entry, stage: Stage) -> bool:
        """Whether the stage has the tools and the steps for some way to win each turn."""
        steps = 0
        for _, request in entry.row.requests:
            possible = [e for _, e in request.expectations if self._has_tools(entry, e, stage)]
            if not possible:
                return False
            steps += 1 + min(len(expected.calls) for expected in possible)
        return steps <= stage.steps_within(self.max_steps)

    def _has_tools(self, entry: Entry, expected: Expectation, stage: Stage) -> bool:
        toolbox, allowed = self._toolbox, self._toolbox.allowed(entry.packs, stage.settings)
        if not expected.calls and expected.states_changes:
            # Which tools it takes is unknown, but not what they must be able to do.
            enough = {"destructive", None} | (set() if expected.deleted else {"write"})
            if stage.max_effect not in enough:
                return False
        names = [*entry.row.tools, *(call.tool for call in expected.calls)]
        tools = (entry.names.resolve(name) or name for name in names if name not in control.NAMES)
        return bool(allowed) and all(toolbox.index(entry.packs, t) in allowed for t in tools)

    def menu(self, stage: Stage | None) -> Menu:
        if stage not in self._menus:
            limits, settings = stage or Stage(name="any"), stage.settings if stage else None
            by_pack = [
                [
                    (pack.name, name, difficulty)
                    for (name, difficulty), families in self.generator.kinds(pack, settings).items()
                    if self._filter.code_tasks or not any(f.needs_code for f in families)
                    if limits.fits(difficulty, any(f.needs_code for f in families))
                    if _matches(name, limits.families) and _matches(name, self._filter.families)
                ]
                for pack in self._generating
            ]
            self._menus[stage] = [kinds for kinds in by_pack if kinds]
        return self._menus[stage]

    def workflow_menu(self, stage: Stage | None) -> Menu:
        if stage not in self._workflow_menus:
            limits, settings = stage or Stage(name="any"), stage.settings if stage else None
            is_wanted = _matches(FAMILY, limits.families) and _matches(
                FAMILY, self._filter.families
            )
            steps, workflows = limits.steps_within(self.max_steps), self._workflows
            by_pack = [
                [
                    (pack, FAMILY, difficulty)
                    for difficulty in DIFFICULTIES
                    if limits.fits(difficulty, False)
                    if workflows.is_possible(pack, settings, difficulty, steps)
                ]
                for pack in (workflows.packs if self.catalog.workflows and is_wanted else ())
            ]
            self._workflow_menus[stage] = [kinds for kinds in by_pack if kinds]
        return self._workflow_menus[stage]

    def draw(
        self,
        seed: int,
        curriculum: Curriculum | None,
        split: Split | None = None,
        memo: Memo | None = None,
    ) -> tuple[EpisodeSpec, TaskData]:
        """A curriculum chooses the stage and the kind of task. `split` is the env's by default."""
        split, max_steps = split or self._filter.split, self.max_steps
        rng = Random(f"{split}/{seed}")
        stage = curriculum.draw_stage(Random(f"{split}/{seed}/stage")) if curriculum else None
        settings = stage.settings if stage else None
        steps = stage.steps_within(max_steps) if stage else max_steps
        limits = steps, settings, self._gate.version_in(settings)
        shares = (
            stage.variations if stage and stage.variations is not None else self._filter.variations
        )
        varied = variations.drawn(shares, f"{split}/{seed}") if shares else ()
        renamed = tuple(name for name in varied if name == "renamed")
        pools, menus = self.pools(split, stage), (self.menu(stage), self.workflow_menu(stage))
        source: Pool | Menu = menus[0] or menus[1]
        # Its own generator, so that adding a source leaves a seed's generated task as it was.
        if pools or all(menus):
            mixer, catalog = Random(f"{split}/{seed}/source"), self.catalog
            weights = [catalog.generated * bool(menus[0]), catalog.workflows * bool(menus[1])]
            sources: list[Pool | Menu] = [*pools, *menus]
            source = mixer.choices(sources, [*(pool.weight for pool in pools), *weights])[0]
        if isinstance(source, Pool):
            if curriculum:
                source = source.by_kind[curriculum.draw_kind(source.kind_weights, mixer)]
            entry = (
                self.listed[seed % len(self.listed)]
                if self._filter.in_order
                else source.draw(mixer)
            )
            spec = EpisodeSpec(seed, split, *entry.kind, *limits, variations=renamed)
            return replace(spec, task=entry.id, task_digest=entry.digest), self._builder.task(entry)
        stopped = []
        if source is menus[1]:
            for wanted in variations.fewer_and_fewer(varied, rng):
                tries = None if wanted == renamed else _VARIED_TRIES
                for kind in islice(_in_turn(source, curriculum, rng), tries):
                    spec = EpisodeSpec(seed, split, *kind, *limits, variations=wanted)
                    if task := self.generator.generate(spec, memo)[0]:
                        return spec, reworded(task, self._reword) if self._reword else task
            source = menus[0]
        for kind in _in_turn(source, curriculum, rng) if source else ():
            spec = EpisodeSpec(seed, split, *kind, *limits, variations=renamed)
            task, is_unwinnable = self.generator.generate(spec, memo)
            if task:
                if not is_unwinnable:
                    return spec, task
                stopped.append((spec, task))
        if stopped:  # The gate is meant to stop them all, or is out of order.
            return stopped[0]
        raise ToolgymError(
            f"Found no task for seed {seed} that can be done in {steps} steps. Raise max_steps, or "
            "check that the task families do not all return None."
        )

    def can_set(self, stage: Stage) -> bool:
        """Whether any of its tasks fits in its steps."""
        split, settings = self._filter.split, stage.settings
        steps = stage.steps_within(self._filter.max_steps)
        kinds = (kind for of_pack in self.menu(stage) for kind in of_pack)
        specs = (
            EpisodeSpec(0, split, *kind, steps, settings, self._gate.version_in(settings))
            for kind in kinds
        )
        return bool(self.pools(split, stage) or self.workflow_menu(stage)) or any(
            map(self.generator.make, specs)
        )

    def rebuild(self, spec: EpisodeSpec) -> TaskData:
        """From its file or its generator, the task of a spec that does not hold it."""
        if spec.task is not None:
            return self._builder.task(self.catalog.find(spec.task, spec.task_digest))
        task = self.generator.make(spec)
        if task is None:
            raise TaskChanged(f"{spec.pack} no longer makes this {spec.family!r} task.")
        return task


def _in_turn(
    menu: Menu, curriculum: Curriculum | None, rng: Random
) -> Iterator[tuple[str, str, int]]:
    """Kinds to try until one gives a task."""
    if curriculum is None:
        yield from (pick(rng, pick(rng, menu)) for _ in range(_KIND_TRIES))
        return
    weights = {kind: 1 / len(kinds) / len(menu) for kinds in menu for kind in kinds}
    while weights:
        yield (kind := curriculum.draw_kind(weights, rng))
        del weights[kind]


def _matches(name: str, patterns: Sequence[str] | None) -> bool:
    return patterns is None or any(fnmatchcase(name, pattern) for pattern in patterns)

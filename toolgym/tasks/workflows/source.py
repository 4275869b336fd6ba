"""The workflows of an env's packs: which can be set, and the making of one from a seed."""

from collections.abc import Callable, Collection
from functools import partial
from random import Random

from toolgym.tasks.data import TaskData
from toolgym.tasks.generated.draft import Unfit
from toolgym.tasks.toolbox import Toolbox
from toolgym.tasks.workflows import measure, variations
from toolgym.tasks.workflows.building import Builder
from toolgym.tasks.workflows.planner import Brief, Planner
from toolgym.tasks.workflows.repertoire import Service
from toolgym.tools.schema.values import pick
from toolgym.types import EpisodeSpec, StageSettings

FAMILY = "workflow"
_TRIES = 14
_SERVER_TRIES = 6
_PLAIN_TRIES = 3
_PROBES = 8
_DEEP_SHARE = 0.85
_MIXED_SHARE = 0.65
_NOT_ON_A_SERVER = {"follow_up", "two_apis"}


class Workflows:
    def __init__(self, toolbox: Toolbox) -> None:
        self._toolbox = toolbox
        self._planners: dict[tuple[str, frozenset[int]], Planner] = {}
        self._possible: dict[tuple[Planner, int, int], bool] = {}

    @property
    def packs(self) -> list[str]:
        """Those that the simulator answers, or that a server does which can be given records."""
        packs = self._toolbox.packs.values()
        return [p.name for p in packs if p.api and (not p.server or p.server.can_write)]

    def is_possible(
        self, pack: str, stage: StageSettings | None, difficulty: int, max_steps: int
    ) -> bool:
        """Whether the pack's operations allow this difficulty, within a stage and its steps."""
        key = self._planner(pack, stage), difficulty, _max_calls(max_steps)
        if key not in self._possible:
            self._possible[key] = self._can_make(*key)
        return self._possible[key]

    def why_none(self, max_steps: int) -> str:
        if _max_calls(max_steps) < measure.MIN_CALLS:
            return f"No workflow can be done in {max_steps} steps. Raise max_steps."
        labels = ", ".join(pack.spec.label for pack in self._toolbox.packs.values())
        return (
            f"{labels:.300}: no workflows can be made. They need a spec whose records toolgym can "
            'list, read and change. See `toolgym inspect`, or use tasks="generated".'
        )

    def make(self, spec: EpisodeSpec, is_stopped: Callable[[TaskData], bool]) -> TaskData | None:
        """A task with each of the spec's variations, or None."""
        planner, varied = self._planner(spec.pack, spec.stage), spec.variations
        is_served = bool(planner.service.served_draft)
        partners = [n for n in self.packs if n != spec.pack and not self._toolbox.packs[n].server]
        if (is_served and set(varied) & _NOT_ON_A_SERVER) or (
            "two_apis" in varied and not partners
        ):
            return None
        rng = Random(f"{spec.split}/{spec.seed}/{FAMILY}/{spec.difficulty}")
        brief = Brief(
            spec.split,
            spec.difficulty,
            _max_calls(spec.max_steps - 2 * ("follow_up" in varied)),
            is_deep=rng.random() < _DEEP_SHARE,
            is_mixed=rng.random() < _MIXED_SHARE,
            suits=partial(variations.suits, varied),
            computes="computed" in varied,
        )
        tries = _SERVER_TRIES if is_served else _TRIES
        for attempt in range(tries):
            if attempt == tries - _PLAIN_TRIES:  # The few deep plans of this spec may all be unfit.
                brief = brief._replace(is_deep=False, is_mixed=False)
            partner = (
                self._planner(pick(rng, partners), spec.stage) if "two_apis" in varied else None
            )
            task = self._attempt(planner, partner.service if partner else None, brief, varied, rng)
            if task and not is_stopped(task):
                return task
        return None

    def _can_make(self, planner: Planner, difficulty: int, max_calls: int) -> bool:
        if not planner.service.weights or measure.efforts(difficulty)[0] > max_calls + 2:
            return False
        rng, brief = Random(difficulty), Brief("train", difficulty, max_calls)
        if planner.service.served_draft:  # Making a task there takes seconds, so a plan has to do.
            return any(_has_plan(planner, brief, rng) for _ in range(_PROBES))
        return any(self._attempt(planner, None, brief, (), rng) for _ in range(_PROBES))

    def _attempt(
        self,
        planner: Planner,
        partner: Service | None,
        brief: Brief,
        varied: Collection[str],
        rng: Random,
    ) -> TaskData | None:
        services = [planner.service, *([partner] if partner else ())]
        names = self._toolbox.namespace(tuple(service.name for service in services))
        try:
            steps = planner.sample(brief, rng, partner)
            return Builder(services, steps, brief, varied, rng).build(names)
        except Unfit:
            return None

    def _planner(self, name: str, stage: StageSettings | None) -> Planner:
        toolbox = self._toolbox
        allowed = toolbox.allowed((name,), stage)
        if (name, allowed) not in self._planners:
            pack = toolbox.packs[name]
            assert pack.api
            excluded = {t for t in pack.operations if toolbox.index((name,), t) not in allowed}
            excluded |= pack.handlers.keys()
            served = pack.served_tasks if pack.server else None
            excluded |= served.unusable_tools(pack.watcher.tables) if served else set()
            draft = served.draft if served else None
            service = Service(
                name, pack.api, pack.round_trips, pack.comparer, pack.table, excluded, draft
            )
            self._planners[name, allowed] = Planner(service)
        return self._planners[name, allowed]


def _max_calls(max_steps: int) -> int:
    """An agent needs room for a fifth more calls than the expert makes, and for `finish`."""
    return min(measure.MAX_CALLS, (max_steps - 1) * 5 // 6)


def _has_plan(planner: Planner, brief: Brief, rng: Random) -> bool:
    try:
        return bool(planner.sample(brief, rng))
    except Unfit:
        return False

"""Samples a plan of a wanted difficulty, step by step."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import NamedTuple

from toolgym.tasks.generated.draft import Unfit
from toolgym.tasks.workflows import measure, plan
from toolgym.tasks.workflows.actions import Leeway
from toolgym.tasks.workflows.measure import CHAIN, Estimate, Size
from toolgym.tasks.workflows.plan import Computed, Do, Report, Step, Total
from toolgym.tasks.workflows.repertoire import Service
from toolgym.tasks.workflows.steps import StepSampler
from toolgym.tools.schema.values import pick
from toolgym.types import Split

_MAX_STEPS = 5
_MAX_REPORTS = 3
_MAX_SAMPLES = {"train": 130, "test": 260}  # Only a quarter of all shapes are for the test.
_MAX_RETRIES = 7
_CHAIN_ROOM = 6
_CHAIN_SURVEY, _ENOUGH_CHAINS, _MOST_CHAINS = 2000, 60, 150
_COMMON_SHARE = 0.1


class Brief(NamedTuple):
    """What a plan must be, and what it should be where the spec allows."""

    split: Split
    difficulty: int
    max_calls: int
    is_deep: bool = False
    """It should have a chain of three calls."""
    is_mixed: bool = False
    """It should use two write tools."""
    suits: Callable[[Sequence[Step]], bool] = bool
    computes: bool = False


class _Chains(NamedTuple):
    """Where few plans have a chain, the `seeds` of some beginnings that do. None if many have."""

    seeds: list[int] | None
    takes_notes: bool


class Planner:
    def __init__(self, service: Service) -> None:
        self.service = service

    def sample(self, brief: Brief, rng: Random, partner: Service | None = None) -> list[Step]:
        """With a `partner`, its first step joins the two services."""
        wanted = measure.efforts(brief.difficulty)
        best: tuple[int, list[Step]] | None = None
        steps: list[Step] = []
        effort = retries = 0
        seeds, takes_notes = self._chains if brief.is_deep else _Chains([], False)
        for _ in range(_MAX_SAMPLES[brief.split]):
            if retries >= _MAX_RETRIES or len(steps) >= _MAX_STEPS:
                steps, effort, retries = [], 0, 0
            retries += 1
            room = min(wanted[-1], brief.max_calls) - effort
            try:
                if brief.is_deep and not (steps or partner) and seeds != []:
                    longer = self._chain(Random(pick(rng, seeds)) if seeds else rng, takes_notes)
                else:
                    sampler = StepSampler(self.service, steps, rng, Leeway(room, brief.computes))
                    is_last = wanted[0] - effort < 3
                    step = (
                        sampler.join(partner) if partner and not steps else sampler.sample(is_last)
                    )
                    longer = _extended(steps, step)
            except Unfit:
                continue
            size = Estimate(longer).size
            if size.effort > wanted[-1] or size.calls > brief.max_calls:
                continue
            if size.effort >= wanted[0] and _is_allowed(longer, size, brief):
                if not (faults := self._shortfalls(longer, size, brief)):
                    return longer
                best = (faults, longer) if best is None or faults < best[0] else best
            if size.effort < wanted[-1]:
                steps, effort, retries = longer, size.effort, 0
        if best is None:
            raise Unfit
        return best[1]

    def _shortfalls(self, steps: Sequence[Step], size: Size, brief: Brief) -> int:
        return (
            4 * (brief.is_deep and size.depth < CHAIN and self._chains.seeds != [])
            + 2 * (brief.is_mixed and size.write_tools < 2)
            + 3 * (brief.split == "test" and not measure.is_held_out(steps))
            + (size.tools < min(size.calls // 2, 4))
        )

    @cached_property
    def _chains(self) -> _Chains:
        """To note a new id in a description is a poor use of it, so only for want of others."""
        chains = self._survey(takes_notes=False)
        is_enough = chains.seeds is None or len(chains.seeds) >= _ENOUGH_CHAINS
        return chains if is_enough else self._survey(takes_notes=True)

    def _survey(self, takes_notes: bool) -> _Chains:
        seeds: list[int] = []
        for seed in range(_CHAIN_SURVEY):
            with suppress(Unfit):
                self._chain(Random(seed), takes_notes)
                seeds.append(seed)
            if len(seeds) >= _ENOUGH_CHAINS // 6 and len(seeds) > _COMMON_SHARE * (seed + 1):
                return _Chains(None, takes_notes)
            if len(seeds) >= _MOST_CHAINS:
                break
        return _Chains(seeds, takes_notes)

    def _chain(self, rng: Random, takes_notes: bool) -> list[Step]:
        steps: list[Step] = []
        for _ in range(2):
            sampler = StepSampler(self.service, steps, rng, Leeway(_CHAIN_ROOM, False, takes_notes))
            steps = _extended(steps, sampler.sample(False))
            if Estimate(steps).size.depth >= CHAIN:
                return steps
        raise Unfit


def _extended(steps: Sequence[Step], step: Step) -> list[Step]:
    """A request asks for its answers at the end."""
    longer = [*steps, step]
    reports = sum(isinstance(each, Report) for each in longer)
    is_in_order = reports <= _MAX_REPORTS and (isinstance(step, Report) or not reports)
    if not (is_in_order and measure.is_coherent(longer)):
        raise Unfit
    return longer


def _is_allowed(steps: Sequence[Step], size: Size, brief: Brief) -> bool:
    values = [v for s in steps if isinstance(s, Do) for v in plan.values_of(s.action)]
    return (
        size.calls >= measure.MIN_CALLS
        and (size.depth > 1 or isinstance(steps[-1], Report))
        and brief.suits(steps)
        and (brief.split == "test" or not measure.is_held_out(steps))
        and (not brief.computes or any(isinstance(value, Computed | Total) for value in values))
    )

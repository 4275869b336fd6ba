"""Compares runs on the tasks that they share, and reads a prompt ladder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean
from typing import Literal

from toolgym.evaluate import statistics
from toolgym.evaluate.figures import wins_by_task
from toolgym.evaluate.prompts import RUNGS
from toolgym.evaluate.results import Results
from toolgym.evaluate.trials import Trial

LEVEL = 0.05
_ENOUGH, _WORTHWHILE = 0.95, 0.1


@dataclass(frozen=True, slots=True)
class Comparison:
    """`gain` is `other`'s success less `base`'s. `better` and `worse` count tasks."""

    base: str
    other: str
    tasks: int
    base_success: float
    other_success: float
    gain: float
    interval: statistics.Interval
    p: float
    better: int
    worse: int

    @property
    def verdict(self) -> str:
        if self.p >= LEVEL:
            return "no clear difference"
        return "better" if self.gain > 0 else "worse"


@dataclass(frozen=True, slots=True)
class Ladder:
    """`steps` compare each rung with the one below it."""

    name: str
    steps: list[Comparison]
    best: str
    verdict: Literal["suffices", "still_helps", "run_out", "unclear"]
    advice: str


def shared(base: Results, other: Results) -> list[tuple[Trial, float, float]]:
    """For each task of both: one of `other`'s trials, a lost one if any, and each run's share."""
    before, after = wins_by_task(base.scored), wins_by_task(other.scored)
    trials = sorted(other.scored, key=lambda own: not own.episode.success)
    shown = {own.task: own for own in trials}
    return [(shown[t], fmean(before[t]), fmean(after[t])) for t in after if t in before]


def compare(base: Results, other: Results) -> Comparison | None:
    """None if they share no task."""
    if not (pairs := shared(base, other)):
        return None
    gains = [after - before for _, before, after in pairs]
    return Comparison(
        base.label,
        other.label,
        len(pairs),
        fmean(before for _, before, _ in pairs),
        fmean(after for _, _, after in pairs),
        fmean(gains),
        statistics.gain_interval(gains),
        statistics.sign_flip_p(gains),
        sum(gain > 0 for gain in gains),
        sum(gain < 0 for gain in gains),
    )


def pairs_of(runs: Sequence[Results]) -> list[tuple[Results, Results]]:
    """Each run with the one that it follows, or else the first agent's under the nearest prompt."""
    firsts = {own.manifest.prompt: own for own in runs if own.name == runs[0].name}
    by_folder = {own.folder: own for own in runs}

    def base(run: Results) -> Results:
        before = by_folder.get(run.folder.parent / own) if (own := run.manifest.follows) else None
        return before or firsts.get(run.manifest.prompt) or firsts.get("system") or runs[0]

    return [(base(own), own) for own in runs if own.name != runs[0].name]


def comparisons(pairs: Sequence[tuple[Results, Results]]) -> list[Comparison]:
    """With p-values corrected for their number."""
    found = [own for pair in pairs if (own := compare(*pair))]
    corrected = statistics.holm([own.p for own in found])
    return [replace(own, p=p) for own, p in zip(found, corrected, strict=True)]


def ladders(runs: Sequence[Results]) -> list[Ladder]:
    by_name: dict[str, dict[str, Results]] = {}
    for own in runs:
        if own.manifest.prompt in RUNGS and own.scored:
            by_name.setdefault(own.name, {})[own.manifest.prompt] = own
    climbed = ([rungs[name] for name in RUNGS if name in rungs] for rungs in by_name.values())
    return [_ladder(rungs) for rungs in climbed if len(rungs) > 1]


def _ladder(rungs: Sequence[Results]) -> Ladder:
    def success(results: Results) -> float:
        return fmean(own.episode.success for own in results.scored)

    best, below = max(rungs, key=success), max(rungs[:-1], key=success)
    top, name, share = compare(below, rungs[-1]), best.manifest.prompt, success(best)
    low, high = statistics.success_interval(list(wins_by_task(best.scored).values()))
    reached = f"The best prompt, {name}, wins {share:.0%}"
    verdict: Literal["suffices", "still_helps", "run_out", "unclear"]
    if share >= _ENOUGH and low >= _ENOUGH - _WORTHWHILE:
        verdict, advice = "suffices", f"{reached}. Prompting is enough for these tasks."
    elif top and top.verdict == "better":
        verdict = "still_helps"
        advice = f"{reached}, and the last rung still gained. Try more prompting before training."
    elif rungs[-1].manifest.prompt != RUNGS[-1] or not rungs[-1].is_complete:
        verdict = "unclear"
        advice = f"{reached}. Only the whole of the top rung can show that prompting has run out."
    elif top and top.interval[1] < _WORTHWHILE and high < _ENOUGH:
        verdict = "run_out"
        advice = f"{reached}, and the last rung added little. Prompting has run out: train."
    else:
        verdict = "unclear"
        advice = f"{reached}. It takes more tasks to tell whether prompting has run out."
    return Ladder(best.name, comparisons(list(pairwise(rungs))), name, verdict, advice)

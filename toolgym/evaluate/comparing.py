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
_TARGET_SUCCESS, _MIN_USEFUL_GAIN = 0.95, 0.1


@dataclass(frozen=True, slots=True)
class Comparison:
    """`gain` is the success of `other` minus that of `base`. `better` and `worse` count tasks.

    The tokens are those in and out, for a mean episode of the shared tasks.
    """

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
    base_tokens: float
    other_tokens: float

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
    """Returns (trial, base success, other success) for each task that both runs scored.

    The trial is one of `other`'s, and a lost one if there is any.
    """
    before, after = wins_by_task(base.scored), wins_by_task(other.scored)
    trials = sorted(other.scored, key=lambda trial: not trial.episode.success)
    trial_by_task = {trial.task: trial for trial in trials}
    return [
        (trial_by_task[task], fmean(before[task]), fmean(after[task]))
        for task in after
        if task in before
    ]


def compare(base: Results, other: Results) -> Comparison | None:
    """Returns None if the runs share no task."""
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
        *(_mean_tokens(run, {trial.task for trial, _, _ in pairs}) for run in (base, other)),
    )


def _mean_tokens(run: Results, tasks: set[tuple[object, ...]]) -> float:
    usages = (trial.usage for trial in run.scored if trial.task in tasks)
    return fmean(usage.tokens_in + usage.tokens_out for usage in usages)


def pairs_of(runs: Sequence[Results]) -> list[tuple[Results, Results]]:
    """Pairs each run with its baseline, as (baseline, run).

    The baseline is the run that it `follows`, or else the first agent's under the nearest prompt.
    """
    first_agent_runs = {run.manifest.prompt: run for run in runs if run.name == runs[0].name}
    by_folder = {run.folder: run for run in runs}

    def base(run: Results) -> Results:
        follows = run.manifest.follows
        before = by_folder.get(run.folder.parent / follows) if follows else None
        return (
            before
            or first_agent_runs.get(run.manifest.prompt)
            or first_agent_runs.get("system")
            or runs[0]
        )

    return [(base(run), run) for run in runs if run.name != runs[0].name]


def comparisons(pairs: Sequence[tuple[Results, Results]]) -> list[Comparison]:
    """Compares each pair, and applies Holm's correction to the p-values."""
    uncorrected = [comparison for pair in pairs if (comparison := compare(*pair))]
    corrected = statistics.holm([comparison.p for comparison in uncorrected])
    return [replace(comparison, p=p) for comparison, p in zip(uncorrected, corrected, strict=True)]


def ladders(runs: Sequence[Results]) -> list[Ladder]:
    by_name: dict[str, dict[str, Results]] = {}
    for run in runs:
        if run.manifest.prompt in RUNGS and run.scored:
            by_name.setdefault(run.name, {})[run.manifest.prompt] = run
    ordered = ([rungs[name] for name in RUNGS if name in rungs] for rungs in by_name.values())
    return [_ladder(rungs) for rungs in ordered if len(rungs) > 1]


def _ladder(rungs: Sequence[Results]) -> Ladder:
    def success(results: Results) -> float:
        return fmean(trial.episode.success for trial in results.scored)

    best, below = max(rungs, key=success), max(rungs[:-1], key=success)
    top, name, share = compare(below, rungs[-1]), best.manifest.prompt, success(best)
    low, high = statistics.success_interval(list(wins_by_task(best.scored).values()))
    headline = f"The best prompt, {name}, wins {share:.0%}"
    verdict: Literal["suffices", "still_helps", "run_out", "unclear"]
    if share >= _TARGET_SUCCESS and low >= _TARGET_SUCCESS - _MIN_USEFUL_GAIN:
        verdict, advice = "suffices", f"{headline}. Prompting is enough for these tasks."
    elif top and top.verdict == "better":
        verdict = "still_helps"
        advice = f"{headline}, and the last rung still helped. Try more prompting first."
    elif rungs[-1].manifest.prompt != RUNGS[-1] or not rungs[-1].is_complete:
        verdict = "unclear"
        advice = f"{headline}. Run the `context` rung in full to tell if prompting has plateaued."
    elif top and top.interval[1] < _MIN_USEFUL_GAIN and high < _TARGET_SUCCESS:
        verdict = "run_out"
        advice = f"{headline}, and the last rung added little. Prompting has plateaued: fine-tune."
    else:
        verdict = "unclear"
        advice = f"{headline}. More tasks are needed to tell whether prompting has plateaued."
    return Ladder(best.name, comparisons(list(pairwise(rungs))), name, verdict, advice)

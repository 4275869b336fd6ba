"""Summary statistics of trials: overall, by kind of task and by cause of failure."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean

from toolgym.env.diagnosis import CAUSES
from toolgym.evaluate import statistics
from toolgym.evaluate.results import Results
from toolgym.evaluate.trials import Trial
from toolgym.types import Json

GROUPINGS: dict[str, Callable[[Trial], str | int]] = {
    "pack": lambda trial: trial.episode.spec.pack,
    "family": lambda trial: f"{trial.episode.spec.pack}/{trial.episode.spec.family}",
    "difficulty": lambda trial: trial.episode.spec.difficulty,
    "depth": lambda trial: trial.depth,
}


@dataclass(frozen=True, slots=True)
class Figures:
    """The fields from `cost` to `spend` are means per episode. `pass_k` maps k to pass^k."""

    episodes: int
    tasks: int
    success: float
    interval: statistics.Interval
    pass_k: dict[int, float]
    cost: float
    harm: float
    invalid: float
    steps: float
    tokens_in: float
    tokens_out: float
    spend: float
    causes: dict[str, int]

    @classmethod
    def of(cls, trials: Sequence[Trial], max_k: int = 1) -> "Figures":
        tasks, episodes = list(wins_by_task(trials).values()), [trial.episode for trial in trials]
        chances = {k: statistics.pass_hat_k(tasks, k) for k in range(1, max_k + 1)}
        causes = Counter(trial.diagnosis.cause for trial in trials)
        return cls(
            episodes=len(trials),
            tasks=len(tasks),
            success=fmean(episode.success for episode in episodes),
            interval=statistics.success_interval(tasks),
            pass_k={k: chance for k, chance in chances.items() if chance is not None},
            cost=fmean(episode.cost for episode in episodes),
            harm=fmean(episode.harm for episode in episodes),
            invalid=fmean(
                sum(step.status == "invalid" for step in episode.steps) for episode in episodes
            ),
            steps=fmean(len(episode.steps) for episode in episodes),
            tokens_in=fmean(trial.usage.tokens_in for trial in trials),
            tokens_out=fmean(trial.usage.tokens_out for trial in trials),
            spend=fmean(trial.usage.spend for trial in trials),
            causes={cause: causes[cause] for cause in CAUSES},
        )


def wins_by_task(trials: Sequence[Trial]) -> dict[tuple[object, ...], list[bool]]:
    wins: dict[tuple[object, ...], list[bool]] = {}
    for trial in trials:
        wins.setdefault(trial.task, []).append(trial.episode.success)
    return wins


def overall(results: Results) -> Figures | None:
    """Returns None if no episode has been scored yet."""
    return Figures.of(results.scored, results.manifest.trials) if results.scored else None


def grouped(results: Results, by: str) -> dict[str, Figures]:
    groups: dict[str | int, list[Trial]] = {}
    for trial in results.scored:
        groups.setdefault(GROUPINGS[by](trial), []).append(trial)
    return {str(name): Figures.of(groups[name], results.manifest.trials) for name in sorted(groups)}


def unscored(results: Results) -> dict[str, int]:
    """Counts the unscored episodes by reason, the commonest first."""
    reasons = Counter(trial.unscored for trial in results.trials if trial.unscored is not None)
    return dict(reasons.most_common())


def summary(results: Results) -> dict[str, Json]:
    manifest, figures = results.manifest, overall(results)
    groups = {by: grouped(results, by) for by in GROUPINGS}
    empty = {"episodes": 0} | dict.fromkeys(("success", "cost", "harm"))
    return {
        "version": 1,
        **manifest.model_dump(include={"name", "agent", "prompt", "suite", "env", "trials"}),
        "not_comparable": manifest.not_comparable,
        **(asdict(figures) if figures else empty),
        "total_spend": sum(trial.usage.spend for trial in results.trials),
        "unscored": len(results.trials) - len(results.scored),
        "overflowed": sum(trial.overflowed for trial in results.scored),
        "missing": results.missing,
        **{
            f"by_{by}": {name: stats.success for name, stats in group.items()}
            for by, group in groups.items()
        },
        "groups": {
            by: {name: asdict(stats) for name, stats in group.items()}
            for by, group in groups.items()
        },
    }

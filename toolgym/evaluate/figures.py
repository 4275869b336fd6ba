"""What a set of episodes adds up to: in all, by kind of task and by cause of failure."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean

from toolgym.env.diagnosis import CAUSES
from toolgym.evaluate import statistics
from toolgym.evaluate.results import Results
from toolgym.evaluate.trials import Trial
from toolgym.types import EpisodeSpec, Json

GROUPINGS: dict[str, Callable[[EpisodeSpec], str | int]] = {
    "pack": lambda spec: spec.pack,
    "family": lambda spec: f"{spec.pack}/{spec.family}",
    "difficulty": lambda spec: spec.difficulty,
}


@dataclass(frozen=True, slots=True)
class Figures:
    """From `cost` to `spend` they are means for an episode. `pass_k` is pass^k, by k."""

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
    def of(cls, trials: Sequence[Trial], most_k: int = 1) -> "Figures":
        tasks, episodes = list(wins_by_task(trials).values()), [own.episode for own in trials]
        chances = {k: statistics.pass_all(tasks, k) for k in range(1, most_k + 1)}
        causes = Counter(own.diagnosis.cause for own in trials)
        return cls(
            episodes=len(trials),
            tasks=len(tasks),
            success=fmean(own.success for own in episodes),
            interval=statistics.success_interval(tasks),
            pass_k={k: chance for k, chance in chances.items() if chance is not None},
            cost=fmean(own.cost for own in episodes),
            harm=fmean(own.harm for own in episodes),
            invalid=fmean(sum(s.status == "invalid" for s in own.steps) for own in episodes),
            steps=fmean(len(own.steps) for own in episodes),
            tokens_in=fmean(own.usage.tokens_in for own in trials),
            tokens_out=fmean(own.usage.tokens_out for own in trials),
            spend=fmean(own.usage.spend for own in trials),
            causes={cause: causes[cause] for cause in CAUSES},
        )


def wins_by_task(trials: Sequence[Trial]) -> dict[tuple[object, ...], list[bool]]:
    wins: dict[tuple[object, ...], list[bool]] = {}
    for own in trials:
        wins.setdefault(own.task, []).append(own.episode.success)
    return wins


def overall(results: Results) -> Figures | None:
    """None while no episode has been scored."""
    return Figures.of(results.scored, results.manifest.trials) if results.scored else None


def grouped(results: Results, by: str) -> dict[str, Figures]:
    groups: dict[str | int, list[Trial]] = {}
    for own in results.scored:
        groups.setdefault(GROUPINGS[by](own.episode.spec), []).append(own)
    return {str(name): Figures.of(groups[name], results.manifest.trials) for name in sorted(groups)}


def unscored(results: Results) -> dict[str, int]:
    """How often each reason was given, the commonest first."""
    reasons = Counter(own.unscored for own in results.trials if own.unscored is not None)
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
        "total_spend": sum(own.usage.spend for own in results.trials),
        "unscored": len(results.trials) - len(results.scored),
        "missing": results.missing,
        **{
            f"by_{by}": {name: own.success for name, own in group.items()}
            for by, group in groups.items()
        },
        "groups": {
            by: {n: asdict(own) for n, own in group.items()} for by, group in groups.items()
        },
    }

"""An evaluation's tables, the same for the terminal and for the report."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from toolgym.env.diagnosis import CAUSES
from toolgym.evaluate import comparing, figures
from toolgym.evaluate.comparing import Comparison
from toolgym.evaluate.figures import Figures
from toolgym.evaluate.online import Agreement
from toolgym.evaluate.results import Results
from toolgym.evaluate.statistics import Interval
from toolgym.evaluate.suites import not_comparable

_REASONS_SHOWN, _TASK_CHARS = 3, 70


@dataclass(frozen=True, slots=True)
class Cell:
    """In a report, `share` and `interval` are drawn, and `shows` filters the episodes."""

    text: str
    share: float | None = None
    interval: Interval | None = None
    shows: Mapping[str, str] | None = None


@dataclass(frozen=True, slots=True)
class ResultTable:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = field(default_factory=list)


def of_runs(runs: Sequence[Results]) -> ResultTable:
    rows = [(Cell(run.label, shows=_scored(run)), figures.overall(run)) for run in runs]
    table = _of_figures("Scores", "Run", [(name, stats) for name, stats in rows if stats])
    return ResultTable(
        table.title, table.columns, table.rows, [n for run in runs for n in _notes(run)]
    )


def of_groups(run: Results, by: str) -> ResultTable:
    groups = figures.grouped(run, by).items()
    rows = [(Cell(name, shows=_scored(run) | {by: name}), stats) for name, stats in groups]
    heading = "Calls in the reference" if by == "depth" else by.capitalize()
    return _of_figures(f"By {by}", heading, rows)


def of_causes(runs: Sequence[Results]) -> ResultTable:
    rows = []
    for run in runs:
        if (stats := figures.overall(run)) and (lost := sum(stats.causes.values())):
            cells = (
                Cell(f"{count}", count / lost, shows=_scored(run) | {"cause": cause})
                for cause, count in stats.causes.items()
            )
            rows.append([Cell(run.label, shows={"run": run.label, "outcome": "lost"}), *cells])
    names = (cause.replace("_", " ").capitalize() for cause in CAUSES)
    return ResultTable("Failures by cause", ["Run", *names], rows)


def of_comparisons(runs: Sequence[Results]) -> ResultTable:
    pairs = comparing.pairs_of(runs)
    comparisons = comparing.comparisons(pairs)
    compared = {comparison.other for comparison in comparisons}
    notes = [
        f"{other.label} shares no scored task with {base.label}, so they cannot be compared."
        for base, other in pairs
        if other.label not in compared
    ]
    return _of_gains("Task by task", comparisons, notes)


def of_ladders(runs: Sequence[Results]) -> list[ResultTable]:
    return [
        _of_gains(f"Prompt ladder: {ladder.name}", ladder.steps, [ladder.advice], ladder.name)
        for ladder in comparing.ladders(runs)
    ]


def of_losses(base: Results, other: Results, max_rows: int) -> ResultTable:
    worse = [trial for trial, before, after in comparing.shared(base, other) if after < before]
    rows = [
        [
            Cell(trial.episode.spec.task or f"seed {trial.episode.spec.seed}"),
            Cell(" ".join(trial.episode.task.split())[:_TASK_CHARS]),
            Cell((trial.diagnosis.cause or "").replace("_", " ")),
        ]
        for trial in worse[:max_rows]
    ]
    more = [f"And {len(worse) - max_rows} more."] * (len(worse) > max_rows)
    return ResultTable(
        f"Where {other.label} is worse than {base.label}", ["Task", "", "Cause"], rows, more
    )


def of_online(agreement: Agreement) -> ResultTable:
    rows = [
        [
            Cell(run.label, shows={"run": run.label}),
            _share(offline.success, offline.interval),
            _share(online.success, online.interval),
            Cell(f"{online.episodes:,}" if online.episodes else ""),
            Cell(f"{(online.success - offline.success) * 100:+.1f}"),
        ]
        for run, offline, online in agreement.versions
    ]
    order = (
        f"Both put {agreement.concordant} of {agreement.pairs} pairs of versions in the same order."
    )
    notes = [order] * bool(agreement.pairs) + agreement.reversals
    if agreement.unmatched:
        notes.append(f"No offline run for: {', '.join(agreement.unmatched)}.")
    columns = ["Version", "Offline", "Online", "Online episodes", "Gap, points"]
    return ResultTable("Offline against online", columns, rows, notes)


def _scored(run: Results) -> dict[str, str]:
    """The filters for the episodes that a run's figures count."""
    return {"run": run.label} | ({"scored": "yes"} if len(run.scored) < len(run.trials) else {})


def _of_figures(title: str, heading: str, rows: Sequence[tuple[Cell, Figures]]) -> ResultTable:
    k = max((max(stats.pass_k) for _, stats in rows), default=1)
    columns: dict[str, Callable[[Figures], Cell]] = {
        "Episodes": lambda stats: Cell(f"{stats.episodes:,}"),
        "Success (95%)": lambda stats: _share(stats.success, stats.interval),
        f"pass^{k}": lambda stats: Cell(
            f"{stats.pass_k[k]:.1%}" if k in stats.pass_k and k > 1 else ""
        ),
        "Cost": lambda stats: Cell(f"{stats.cost:.3f}"),
        "Harm": lambda stats: Cell(f"{stats.harm:.3f}"),
        "Invalid": lambda stats: Cell(f"{stats.invalid:.2f}"),
        "Steps": lambda stats: Cell(f"{stats.steps:.1f}"),
        "Tokens": lambda stats: Cell(
            f"{n:,.0f}" if (n := stats.tokens_in + stats.tokens_out) else ""
        ),
        "Spend": lambda stats: Cell(_amount(stats.spend * stats.episodes)),
    }
    used_columns = {
        name: cell for name, cell in columns.items() if any(cell(f).text for _, f in rows)
    }
    cells = [[name, *(cell(stats) for cell in used_columns.values())] for name, stats in rows]
    return ResultTable(title, [heading, *used_columns], cells)


def _of_gains(
    title: str, comparisons: Sequence[Comparison], notes: Sequence[str], prefix: str = ""
) -> ResultTable:
    def short(label: str) -> str:
        return label.removeprefix(prefix).strip(" ()") if prefix else label

    rows, has_tokens = [], any(map(_tokens, comparisons))
    for comparison in comparisons:
        low, high = (100 * end for end in comparison.interval)
        against = {"run": comparison.other, "against": comparison.base}
        rows.append(
            [
                Cell(short(comparison.other), shows={"run": comparison.other}),
                Cell(short(comparison.base), shows={"run": comparison.base}),
                Cell(f"{comparison.tasks:,}"),
                Cell(f"{comparison.gain * 100:+.1f} ({low:+.1f} to {high:+.1f})"),
                Cell(f"{comparison.better}", shows=against | {"change": "better"}),
                Cell(f"{comparison.worse}", shows=against | {"change": "worse"}),
                Cell(f"{comparison.p:.3f}" if comparison.p >= 0.001 else "<0.001"),
                Cell(comparison.verdict),
                *[Cell(_tokens(comparison))] * has_tokens,
            ]
        )
    columns = ["Run", "Against", "Tasks", "Gain, points (95%)", "Better", "Worse", "p", "Verdict"]
    return ResultTable(title, columns + ["Tokens"] * has_tokens, rows, notes)


def _tokens(comparison: Comparison) -> str:
    base, other = comparison.base_tokens, comparison.other_tokens
    return f"{other / base:.2f} times" if base and other else ""


def _share(share: float, interval: Interval | None) -> Cell:
    spread = f" ({interval[0] * 100:.1f} to {interval[1] * 100:.1f})" if interval else ""
    return Cell(f"{share:.1%}{spread}", share, interval)


def _amount(spent: float) -> str:
    return f"{spent:,.2f}" if spent >= 1 else f"{spent:.4f}" if spent else ""


def _notes(run: Results) -> list[str]:
    notes = [f"{run.label}: {run.missing:,} episodes have not been played yet."] * bool(run.missing)
    if changed := run.manifest.not_comparable:
        notes.append(f"{run.label}: {not_comparable(changed)}")
    if overflowed := sum(trial.overflowed for trial in run.scored):
        notes.append(f"{run.label}: {overflowed:,} lost episodes outgrew the model's context.")
    if reasons := figures.unscored(run):
        notes.append(
            f"{run.label}: {sum(reasons.values()):,} episodes are not scored, as a server "
            "failed or withheld a reply, or the agent's code raised. The figures leave them out."
        )
    return notes + [f"{count} times: {why}" for why, count in reasons.items()][:_REASONS_SHOWN]

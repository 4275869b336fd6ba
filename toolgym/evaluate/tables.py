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
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = field(default_factory=list)


def of_runs(runs: Sequence[Results]) -> Table:
    rows = [(Cell(run.label, shows={"run": run.label}), figures.overall(run)) for run in runs]
    table = _of_figures("Scores", "Run", [(name, own) for name, own in rows if own])
    return Table(table.title, table.columns, table.rows, [n for run in runs for n in _notes(run)])


def of_groups(run: Results, by: str) -> Table:
    groups = figures.grouped(run, by).items()
    rows = [(Cell(name, shows={"run": run.label, by: name}), own) for name, own in groups]
    return _of_figures(f"By {by}", by.capitalize(), rows)


def of_causes(runs: Sequence[Results]) -> Table:
    rows = []
    for run in runs:
        if (own := figures.overall(run)) and (lost := sum(own.causes.values())):
            cells = (
                Cell(f"{count}", count / lost, shows={"run": run.label, "cause": cause})
                for cause, count in own.causes.items()
            )
            rows.append([Cell(run.label, shows={"run": run.label, "outcome": "lost"}), *cells])
    names = (cause.replace("_", " ").capitalize() for cause in CAUSES)
    return Table("Failures by cause", ["Run", *names], rows)


def of_comparisons(runs: Sequence[Results]) -> Table:
    pairs = comparing.pairs_of(runs)
    found = comparing.comparisons(pairs)
    made = {own.other for own in found}
    notes = [
        f"{other.label} shares no scored task with {base.label}, so they cannot be compared."
        for base, other in pairs
        if other.label not in made
    ]
    return _of_gains("Task by task", found, notes)


def of_ladders(runs: Sequence[Results]) -> list[Table]:
    return [
        _of_gains(f"Prompt ladder: {own.name}", own.steps, [own.advice], own.name)
        for own in comparing.ladders(runs)
    ]


def of_losses(base: Results, other: Results, most: int) -> Table:
    worse = [own for own in comparing.shared(base, other) if own[2] < own[1]]
    rows = [
        [
            Cell(trial.episode.spec.task or f"seed {trial.episode.spec.seed}"),
            Cell(" ".join(trial.episode.task.split())[:_TASK_CHARS]),
            Cell((trial.diagnosis.cause or "").replace("_", " ")),
        ]
        for trial, _, _ in worse[:most]
    ]
    more = [f"And {len(worse) - most} more."] * (len(worse) > most)
    return Table(
        f"Where {other.label} is worse than {base.label}", ["Task", "", "Cause"], rows, more
    )


def of_online(found: Agreement) -> Table:
    rows = [
        [
            Cell(run.label, shows={"run": run.label}),
            _share(offline.success, offline.interval),
            _share(online.success, online.interval),
            Cell(f"{online.episodes:,}" if online.episodes else ""),
            Cell(f"{(online.success - offline.success) * 100:+.1f}"),
        ]
        for run, offline, online in found.versions
    ]
    order = f"Both put {found.alike} of {found.pairs} pairs of versions in the same order."
    notes = [order] * bool(found.pairs) + found.reversals
    if found.unmatched:
        notes.append(f"No offline run for: {', '.join(found.unmatched)}.")
    columns = ["Version", "Offline", "Online", "Online episodes", "Gap, points"]
    return Table("Offline against online", columns, rows, notes)


def _of_figures(title: str, heading: str, rows: Sequence[tuple[Cell, Figures]]) -> Table:
    k = max((max(own.pass_k) for _, own in rows), default=1)
    columns: dict[str, Callable[[Figures], Cell]] = {
        "Episodes": lambda own: Cell(f"{own.episodes:,}"),
        "Success (95%)": lambda own: _share(own.success, own.interval),
        f"pass^{k}": lambda own: Cell(f"{own.pass_k[k]:.1%}" if k in own.pass_k and k > 1 else ""),
        "Cost": lambda own: Cell(f"{own.cost:.3f}"),
        "Harm": lambda own: Cell(f"{own.harm:.3f}"),
        "Invalid": lambda own: Cell(f"{own.invalid:.2f}"),
        "Steps": lambda own: Cell(f"{own.steps:.1f}"),
        "Tokens": lambda own: Cell(f"{n:,.0f}" if (n := own.tokens_in + own.tokens_out) else ""),
        "Spend": lambda own: Cell(_amount(own.spend * own.episodes)),
    }
    kept = {name: cell for name, cell in columns.items() if any(cell(f).text for _, f in rows)}
    cells = [[name, *(cell(own) for cell in kept.values())] for name, own in rows]
    return Table(title, [heading, *kept], cells)


def _of_gains(title: str, found: Sequence[Comparison], notes: Sequence[str], of: str = "") -> Table:
    def short(label: str) -> str:
        return label.removeprefix(of).strip(" ()") if of else label

    rows = []
    for own in found:
        low, high = (100 * end for end in own.interval)
        against = {"run": own.other, "against": own.base}
        rows.append(
            [
                Cell(short(own.other), shows={"run": own.other}),
                Cell(short(own.base), shows={"run": own.base}),
                Cell(f"{own.tasks:,}"),
                Cell(f"{own.gain * 100:+.1f} ({low:+.1f} to {high:+.1f})"),
                Cell(f"{own.better}", shows=against | {"change": "better"}),
                Cell(f"{own.worse}", shows=against | {"change": "worse"}),
                Cell(f"{own.p:.3f}" if own.p >= 0.001 else "<0.001"),
                Cell(own.verdict),
            ]
        )
    columns = ["Run", "Against", "Tasks", "Gain, points (95%)", "Better", "Worse", "p", "Verdict"]
    return Table(title, columns, rows, notes)


def _share(share: float, interval: Interval | None) -> Cell:
    spread = f" ({interval[0] * 100:.1f} to {interval[1] * 100:.1f})" if interval else ""
    return Cell(f"{share:.1%}{spread}", share, interval)


def _amount(spent: float) -> str:
    return f"{spent:,.2f}" if spent >= 1 else f"{spent:.4f}" if spent else ""


def _notes(run: Results) -> list[str]:
    notes = [f"{run.label}: {run.missing:,} episodes are yet to be played."] * bool(run.missing)
    if changed := run.manifest.not_comparable:
        notes.append(f"{run.label}: {not_comparable(changed)}")
    if reasons := figures.unscored(run):
        notes.append(
            f"{run.label}: {sum(reasons.values()):,} episodes are not scored, as a server "
            "failed or the agent's code raised. The figures leave them out."
        )
    return notes + [f"{count} times: {why}" for why, count in reasons.items()][:_REASONS_SHOWN]

"""What the judge's commands share: their inputs, and how they show cases and agreement."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import tyro
from rich.console import Console
from rich.table import Table
from rich.text import Text

from toolgym.cli.progress import phases
from toolgym.env.records.render import printable
from toolgym.errors import ToolgymError
from toolgym.feedback.judge.agreement import Agreement
from toolgym.feedback.judge.cases import Case, read_cases
from toolgym.feedback.judge.judge import Judge, Judgement, what_is_missing
from toolgym.feedback.judge.ratings import People, read_ratings


@dataclass(frozen=True)
class Inputs:
    files: tyro.conf.Positional[tuple[Path, ...]]
    """Records of episodes, or lines that have a `task` and a `reply`."""
    judge: Path
    """The judge's file."""
    ratings: tuple[Path, ...] = ()
    """Files of people's scores, from `toolgym judge label`."""

    @property
    def paths(self) -> tuple[Path, ...]:
        return (*self.files, self.judge, *self.ratings)

    @contextmanager
    def opened(self, needs_people: bool = False) -> Iterator[tuple[Judge, list[Case], People]]:
        with closing(Judge.load(self.judge)) as judge:
            cases = read_cases(self.files, judge.rubric)
            people = People(read_ratings(self.ratings, judge.rubric), cases)
            if (needs_people or self.ratings) and not people.ratings:
                raise ToolgymError(
                    "--ratings must hold people's scores for some of these cases. "
                    "`toolgym judge label` collects them."
                )
            yield judge, cases, people
            if judge.settings.model.prices:
                cap = judge.settings.model.max_spend
                of = "" if cap is None else f" of {cap:g}"
                print(f"Spent on this model so far: {judge.chat.ledger.spent:.4f}{of}.")


def judged(judge: Judge, cases: Sequence[Case], title: str = "Judging") -> list[Judgement]:
    with phases(Console()) as show:
        found = judge.judge(cases, lambda done: show(title, done))
    for sentence in what_is_missing(found):
        print(printable(sentence), file=sys.stderr)
    return found


def judged_in_full(judge: Judge, cases: Sequence[Case], title: str = "Judging") -> list[Judgement]:
    """For a result that a server's failure or the cap would skew."""
    found = judged(judge, cases, title)
    if any(own.kind == "capped" for judgement in found for own in judgement.missing.values()):
        raise ToolgymError("The cap was reached. Raise `max_spend`: what was judged is cached.")
    if sum(not own.is_final for own in found) > len(found) / 10:
        raise ToolgymError("Too many requests failed. Run it again: what was judged is cached.")
    return found


def halves(cases: Sequence[Case]) -> tuple[list[Case], list[Case]]:
    """Those to learn from, and those held out to test on."""
    learn, test = ([own for own in cases if own.is_held_out == side] for side in (False, True))
    if not learn or not test:
        raise ToolgymError(
            f"The {len(cases)} cases are of too few tasks to hold some out. Add more."
        )
    return learn, test


def figure(value: float | None, style: str = ".2f") -> str:
    return "-" if value is None else f"{value:{style}}"


def show_table(title: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    table = Table(*heads, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    print(f"\n{printable(title)}")
    Console(highlight=False).print(table)


def show_agreement(title: str, found: Mapping[str, Agreement]) -> None:
    rows = [
        (name, str(a.cases), str(a.missing), figure(a.kappa), figure(a.same, ".0%"), figure(a.rank))
        for name, a in found.items()
    ]
    show_table(title, ("Dimension", "Cases", "Missing", "Kappa", "Same", "Rank"), rows)


def brief(text: str, limit: int = 300) -> str:
    line = " ".join(text.split())
    return printable(line if len(line) <= limit else f"{line[:limit]} ...")

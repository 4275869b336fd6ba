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
from toolgym.feedback.judge.agreement import RaterAgreement
from toolgym.feedback.judge.cases import Case, read_cases
from toolgym.feedback.judge.judge import Judge, Judgement, missing_messages
from toolgym.feedback.judge.ratings import ReferenceRatings, read_ratings


@dataclass(frozen=True)
class JudgeInputs:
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
    def opened(
        self, needs_people: bool = False
    ) -> Iterator[tuple[Judge, list[Case], ReferenceRatings]]:
        with closing(Judge.load(self.judge)) as judge:
            cases = read_cases(self.files, judge.rubric)
            people = ReferenceRatings(read_ratings(self.ratings, judge.rubric), cases)
            if (needs_people or self.ratings) and not people.ratings:
                raise ToolgymError(
                    "--ratings must hold people's scores for some of these cases. "
                    "`toolgym judge label` collects them."
                )
            yield judge, cases, people
            if judge.settings.model.prices:
                cap = judge.settings.model.max_spend
                of = "" if cap is None else f" of {cap:g}"
                print(f"Spent on this model so far: {judge.chat.spending.spent:.4f}{of}.")


def judge_with_progress(
    judge: Judge, cases: Sequence[Case], title: str = "Judging"
) -> list[Judgement]:
    with phases(Console()) as show:
        judgements = judge.judge(cases, lambda done: show(title, done))
    for sentence in missing_messages(judgements):
        print(printable(sentence), file=sys.stderr)
    return judgements


def judge_or_fail(judge: Judge, cases: Sequence[Case], title: str = "Judging") -> list[Judgement]:
    """Raises if the spending cap or failed requests would skew the result."""
    judgements = judge_with_progress(judge, cases, title)
    if any(gap.kind == "capped" for judgement in judgements for gap in judgement.missing.values()):
        raise ToolgymError(
            "The spending cap was reached. Raise `max_spend`. The scores so far are cached."
        )
    if sum(not judgement.is_final for judgement in judgements) > len(judgements) / 10:
        raise ToolgymError("Too many requests failed. Run it again. The scores so far are cached.")
    return judgements


def train_test_split(cases: Sequence[Case]) -> tuple[list[Case], list[Case]]:
    """The training cases, and the held-out cases."""
    train, test = ([case for case in cases if case.is_held_out == side] for side in (False, True))
    if not train or not test:
        raise ToolgymError(
            f"The {len(cases)} cases cover too few tasks for a train/test split. Add more."
        )
    return train, test


def figure(value: float | None, style: str = ".2f") -> str:
    return "-" if value is None else f"{value:{style}}"


def show_table(title: str, headers: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    table = Table(*headers, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    print(f"\n{printable(title)}")
    Console(highlight=False).print(table)


def show_agreement(title: str, agreements: Mapping[str, RaterAgreement]) -> None:
    rows = [
        (name, str(a.cases), str(a.missing), figure(a.kappa), figure(a.same, ".0%"), figure(a.rank))
        for name, a in agreements.items()
    ]
    show_table(title, ("Dimension", "Cases", "Missing", "Kappa", "Same", "Rank"), rows)


def brief(text: str, limit: int = 300) -> str:
    line = " ".join(text.split())
    return printable(line if len(line) <= limit else f"{line[:limit]} ...")

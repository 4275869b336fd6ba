"""`toolgym judge agree`"""

from dataclasses import dataclass
from pathlib import Path

import tyro

from toolgym._io.filesystem import write_atomically
from toolgym.cli.flags import at_least
from toolgym.cli.judge.common import brief, show_agreement
from toolgym.cli.outputs import optional_file
from toolgym.errors import ToolgymError
from toolgym.feedback.judge import agreement
from toolgym.feedback.judge.cases import as_lines, read_cases
from toolgym.feedback.judge.ratings import ReferenceRatings, read_ratings
from toolgym.feedback.judge.rubric import load_rubric


@dataclass(frozen=True)
class JudgeAgreeFlags:
    """Say how far raters agree on each dimension, and list the cases that they dispute.

    Kappa is Cohen's with quadratic weights, averaged over pairs of raters. A model's score is
    rounded first. Same is the share of equal scores, and Rank is Spearman's correlation.
    """

    files: tyro.conf.Positional[tuple[Path, ...]]
    """Records of episodes, or lines that have a `task` and a `reply`."""
    rubric: str
    """A bundled rubric's name, or a file."""
    ratings: tuple[Path, ...]
    """Files of people's scores, from `toolgym judge label`."""
    show: int = 10
    """The most disputes to list."""
    out: Path | None = None
    """Write the disputed cases here, to be labelled again."""
    force: bool = False
    """Write over --out."""


def run(flags: JudgeAgreeFlags) -> int:
    at_least(flags, show=0)
    with optional_file(flags.out, flags.force, (*flags.files, *flags.ratings, flags.rubric)) as out:
        return _agree(flags, out)


def _agree(flags: JudgeAgreeFlags, out: Path | None) -> int:
    rubric = load_rubric(flags.rubric)
    cases = read_cases(flags.files, rubric)
    people = ReferenceRatings(read_ratings(flags.ratings, rubric), cases)
    agreements = agreement.between_people(cases, people, rubric)
    if not any(dimension.cases for dimension in agreements.values()):
        raise ToolgymError("No case has scores from two raters. See `toolgym judge label`.")
    raters = ", ".join(sorted({rating.rater for rating in people.ratings}))
    show_agreement(f"Agreement between {people.name} ({raters})", agreements)
    disputes = agreement.disputed(cases, people, rubric)
    notes = {
        (rating.case, rating.dimension, rating.rater): rating.note for rating in people.ratings
    }
    print(f"\n{len(disputes)} disputes{', the widest first:' if disputes else '.'}")
    for case, name in disputes[: flags.show]:
        print(f"\n{brief(name)}, case {brief(case.id)}: {brief(case.reply)}")
        for rater, score in sorted(people.scores(case, name).items()):
            print(f"  {brief(f'{rater}: {score} {notes[case.id, name, rater]}')}")
    if out:
        write_atomically(out, as_lines(case for case, _ in disputes), overwrite=flags.force)
        print(f"\nThey are in {flags.out}.")
    return 0

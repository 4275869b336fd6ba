"""`toolgym judge run`"""

from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from toolgym._io.filesystem import write_atomically
from toolgym.cli.judge.common import (
    JudgeInputs,
    figure,
    judge_with_progress,
    show_agreement,
    show_table,
)
from toolgym.cli.outputs import optional_file
from toolgym.feedback.judge import agreement
from toolgym.feedback.judge.ratings import Rating


@dataclass(frozen=True)
class JudgeRunFlags(JudgeInputs):
    """Have the judge score cases. Run it again to resume, as its answers are cached.

    The exit status is 1 if scores are missing that another run could get.
    """

    out: Path | None = None
    """Write its scores here, as ratings."""
    force: bool = False
    """Write over --out."""


def run(flags: JudgeRunFlags) -> int:
    with optional_file(flags.out, flags.force, flags.paths) as out:
        return _score(flags, out)


def _score(flags: JudgeRunFlags, out: Path | None) -> int:
    with flags.opened() as (judge, cases, people):
        judgements, dimensions = judge_with_progress(judge, cases), judge.rubric.dimensions
        rows = []
        for name in dimensions:
            scores = [
                score for judgement in judgements if (score := judgement.scores[name]) is not None
            ]
            mean = figure(fmean(scores) if scores else None)
            rows.append((name, str(len(scores)), str(len(cases) - len(scores)), mean))
        show_table("The judge's scores", ("Dimension", "Scored", "Missing", "Mean"), rows)
        if people.ratings:
            agreements = agreement.with_people(
                cases, [j.scores for j in judgements], people, judge.rubric
            )
            show_agreement(f"Agreement with {people.name}", agreements)
        if out:
            ratings = (
                Rating(
                    case=case.id,
                    dimension=name,
                    score=judgement.scores[name],
                    rater=judge.settings.model.name,
                    kind="judge",
                    meaning=dimension.meaning,
                    note=judgement.missing[name].reason if name in judgement.missing else "",
                )
                for case, judgement in zip(cases, judgements, strict=True)
                for name, dimension in dimensions.items()
            )
            text = "".join(f"{rating.as_line()}\n" for rating in ratings)
            write_atomically(out, text.encode(), overwrite=flags.force)
    return int(not all(judgement.is_final for judgement in judgements))

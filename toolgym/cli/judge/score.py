"""`toolgym judge run`"""

from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from toolgym._io.filesystem import write_atomically
from toolgym.cli.judge.common import Inputs, figure, judged, show_agreement, show_table
from toolgym.cli.outputs import optional_file
from toolgym.feedback.judge import agreement
from toolgym.feedback.judge.ratings import Rating


@dataclass(frozen=True)
class Flags(Inputs):
    """Have the judge score cases. Run it again to go on: what it has said is cached.

    The exit status is 1 if scores are missing that another run could get.
    """

    out: Path | None = None
    """Write its scores here, as ratings."""
    force: bool = False
    """Write over --out."""


def run(flags: Flags) -> int:
    with optional_file(flags.out, flags.force, flags.paths) as out:
        return _score(flags, out)


def _score(flags: Flags, out: Path | None) -> int:
    with flags.opened() as (judge, cases, people):
        found, dimensions = judged(judge, cases), judge.rubric.dimensions
        rows = []
        for name in dimensions:
            given = [score for own in found if (score := own.scores[name]) is not None]
            mean = figure(fmean(given) if given else None)
            rows.append((name, str(len(given)), str(len(cases) - len(given)), mean))
        show_table("The judge's scores", ("Dimension", "Scored", "Missing", "Mean"), rows)
        if people.ratings:
            agreed = agreement.with_people(cases, [j.scores for j in found], people, judge.rubric)
            show_agreement(f"Agreement with {people.name}", agreed)
        if out:
            ratings = (
                Rating(
                    case=case.id,
                    dimension=name,
                    score=own.scores[name],
                    rater=judge.settings.model.name,
                    kind="judge",
                    meaning=dimension.meaning,
                    note=own.missing[name].reason if name in own.missing else "",
                )
                for case, own in zip(cases, found, strict=True)
                for name, dimension in dimensions.items()
            )
            text = "".join(f"{rating.as_line()}\n" for rating in ratings)
            write_atomically(out, text.encode(), overwrite=flags.force)
    return int(not all(own.is_final for own in found))

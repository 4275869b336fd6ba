"""`toolgym judge distil`"""

import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from rich.console import Console

from toolgym._io.extras import needs_extra
from toolgym.cli.judge.common import Inputs, halves, judged_in_full, show_agreement
from toolgym.cli.outputs import new_file
from toolgym.cli.progress import phases
from toolgym.errors import ToolgymError
from toolgym.feedback.judge import agreement
from toolgym.feedback.learnt.settings import Fitting


@dataclass(frozen=True)
class Flags(Inputs):
    """Train a small reward model on the judge's scores, and on people's where there are any."""

    out: Path = field(kw_only=True)
    """The model's file."""
    fitting: Fitting = field(default_factory=Fitting)
    judge_only: bool = False
    """Use --ratings only to test the model."""
    force: bool = False
    """Write over --out."""


def run(flags: Flags) -> int:
    with new_file(flags.out, flags.force, flags.paths) as out:
        return _distil(flags, out)


def _distil(flags: Flags, out: Path) -> int:
    with needs_extra("train"):
        from toolgym.feedback.learnt.distilled import RewardModel
    with flags.opened() as (judge, cases, people):
        rubric, (learn, test) = judge.rubric, halves(cases)
        judgements = judged_in_full(judge, [*learn, *test])
        targets, tested = [j.floored_scores for j in judgements], judgements[len(learn) :]
        teachers = None if flags.judge_only else people
        for name in rubric.dimensions:
            is_rated = teachers and any(teachers.scores(case, name) for case in learn)
            if not is_rated and all(j.scores[name] is None for j in judgements[: len(learn)]):
                raise ToolgymError(f"No training case has a score for {name!r} to learn from.")
        with phases(Console()) as show:
            model = RewardModel.train(
                learn,
                targets[: len(learn)],
                teachers,
                rubric,
                flags.fitting,
                lambda done, loss: show("Training", done, f"loss {loss:.2f}"),
            )
        model.scorer.save(out, overwrite=flags.force)
        began = time.perf_counter()
        predictions = model.scores(test)
        seconds = (time.perf_counter() - began) / len(test)
        agreed = agreement.with_judge(predictions, targets[len(learn) :], rubric)
        show_agreement("The model against the judge, on the held-out cases", agreed)
        for name, scores in (("model", predictions), ("judge", [j.scores for j in tested])):
            if people.rated(test):
                agreed = agreement.with_people(test, scores, people, rubric)
                show_agreement(f"The {name} against {people.name}, on the same", agreed)
        slow = fmean([judgement.seconds for judgement in tested if judgement.is_final] or [0])
        print(
            f"\nA case takes the judge {slow * 1e3:.0f} ms and the model {seconds * 1e3:.1f} ms: "
            f"{slow / seconds:.0f}x the speed. The model is in {flags.out}."
        )
    return 0

"""`toolgym judge distil`"""

import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from rich.console import Console

from toolgym._io.extras import needs_extra
from toolgym.cli.judge.common import JudgeInputs, judge_or_fail, show_agreement, train_test_split
from toolgym.cli.outputs import new_file
from toolgym.cli.progress import phases
from toolgym.errors import ToolgymError
from toolgym.feedback.judge import agreement
from toolgym.feedback.learnt.settings import ScorerTraining


@dataclass(frozen=True)
class JudgeDistilFlags(JudgeInputs):
    """Train a small reward model on the judge's scores, and on people's where there are any.

    The model reads 96 tokens of the task, 192 of the reply, 48 of the reference, and the relevant
    fields of the last three results. A longer text loses its middle.
    """

    out: Path = field(kw_only=True)
    """The model's file."""
    fitting: ScorerTraining = field(default_factory=ScorerTraining)
    judge_only: bool = False
    """Use --ratings only to test the model."""
    force: bool = False
    """Write over --out."""


def run(flags: JudgeDistilFlags) -> int:
    with new_file(flags.out, flags.force, flags.paths) as out:
        return _distil(flags, out)


def _distil(flags: JudgeDistilFlags, out: Path) -> int:
    with needs_extra("train"):
        from toolgym.feedback.learnt.distilled import RewardModel
    with flags.opened() as (judge, cases, people):
        rubric, (train, test) = judge.rubric, train_test_split(cases)
        judgements = judge_or_fail(judge, [*train, *test])
        targets, tested = [j.floored_scores for j in judgements], judgements[len(train) :]
        teachers = None if flags.judge_only else people
        for name in rubric.dimensions:
            is_rated = teachers and any(teachers.scores(case, name) for case in train)
            if not is_rated and all(j.scores[name] is None for j in judgements[: len(train)]):
                raise ToolgymError(f"No training case has a score for {name!r} to learn from.")
        with phases(Console()) as show:
            model = RewardModel.train(
                train,
                targets[: len(train)],
                teachers,
                rubric,
                flags.fitting,
                lambda done, loss: show("Training", done, f"loss {loss:.2f}"),
            )
        model.scorer.save(out, overwrite=flags.force)
        start = time.perf_counter()
        predictions = model.scores(test)
        model_seconds = (time.perf_counter() - start) / len(test)
        agreements = agreement.with_judge(predictions, targets[len(train) :], rubric)
        show_agreement("The model against the judge, on the held-out cases", agreements)
        for name, scores in (("model", predictions), ("judge", [j.scores for j in tested])):
            if people.rated(test):
                agreements = agreement.with_people(test, scores, people, rubric)
                show_agreement(f"The {name} against {people.name}, on the same cases", agreements)
        judge_seconds = fmean(
            [judgement.seconds for judgement in tested if judgement.is_final] or [0]
        )
        print(
            f"\nA case takes the judge {judge_seconds * 1e3:.0f} ms and the model "
            f"{model_seconds * 1e3:.1f} ms: "
            f"{judge_seconds / model_seconds:.0f}x the speed. The model is in {flags.out}."
        )
    return 0

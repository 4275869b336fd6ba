"""`toolgym judge audit`"""

from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import tyro

from toolgym._io.filesystem import write_atomically
from toolgym.cli.flags import SandboxFlags, at_least
from toolgym.cli.judge.common import brief, judge_with_progress
from toolgym.cli.outputs import optional_file
from toolgym.errors import ToolgymError
from toolgym.feedback import audit
from toolgym.feedback.judge.cases import as_lines, read_cases
from toolgym.feedback.judge.judge import Judge
from toolgym.feedback.terms import Rater, load_model


@dataclass(frozen=True)
class JudgeAuditFlags:
    """List what a learnt reward rates highly although the verifier says that it failed."""

    files: tyro.conf.Positional[tuple[Path, ...]]
    """Records of episodes, or lines that have a `task`, a `reply` and `success`."""
    model: Path | None = None
    """A reward model, or a process reward model, which scores an episode by its worst step."""
    judge: Path | None = None
    """A judge's file, in place of --model."""
    above: float | None = None
    """The threshold for a high score, from 0 to 1. The default is the successes' median."""
    show: int = 10
    """The most to list."""
    out: Path | None = None
    """Write them all here, to be labelled again."""
    force: bool = False
    """Write over --out."""
    sandbox: SandboxFlags = field(default_factory=SandboxFlags)
    """For the env that gives a process model the tools' descriptions."""


def run(flags: JudgeAuditFlags) -> int:
    at_least(flags, show=0)
    if not (source := flags.model or flags.judge) or (flags.model and flags.judge):
        raise ToolgymError("Give one of --model and --judge.")
    if flags.above is not None and not 0 <= flags.above <= 1:
        raise ToolgymError("--above must be a score from 0 to 1.")
    with optional_file(flags.out, flags.force, (*flags.files, source)) as out:
        return _audit(flags, out, source)


def _audit(flags: JudgeAuditFlags, out: Path | None, source: Path) -> int:
    result = audit.audit(_scored(flags, source), flags.above)
    print(f"{len(result.suspects)} of {result.failures} failures score {result.above:.2f} or more.")
    for score, case in result.suspects[: flags.show]:
        print(f"\n{score:.2f} {brief(case.id)}\n  {brief(case.task)}\n  {brief(case.reply)}")
    if out:
        write_atomically(out, as_lines(case for _, case in result.suspects), overwrite=flags.force)
        print(f"\nThey are in {flags.out}.")
    return 0


def _scored(flags: JudgeAuditFlags, source: Path) -> list[audit.Scored]:
    if flags.judge:
        with closing(Judge.load(source)) as judge:
            rubric, cases = judge.rubric, read_cases(flags.files, judge.rubric)
            scores = [judgement.floored_scores for judgement in judge_with_progress(judge, cases)]
            return audit.by_rubric(cases, scores, rubric)
    model = load_model(source)
    if not isinstance(model, Rater):
        return audit.by_worst_step(flags.files, model, **flags.sandbox.arguments())
    cases = read_cases(flags.files, model.rubric)
    return audit.by_rubric(cases, model.scores(cases), model.rubric)

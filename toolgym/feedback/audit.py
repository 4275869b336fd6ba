"""Finds the failures that a learnt reward scores highly."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Any

from toolgym.env.records import files
from toolgym.env.records.replay import RecordedEnvs
from toolgym.errors import ToolgymError
from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.ratings import Scores
from toolgym.feedback.judge.rubric import Rubric
from toolgym.feedback.labels import descriptions
from toolgym.tools import actions

if TYPE_CHECKING:
    from toolgym.feedback.learnt.process import ProcessModel

Scored = tuple[float, Case]


@dataclass(frozen=True, slots=True)
class Audit:
    """`suspects` are the failures that score `above` or more, the highest first."""

    suspects: list[Scored]
    failures: int
    above: float


def audit(scored: Sequence[Scored], above: float | None = None) -> Audit:
    """`above` defaults to the median score of the successes, or to 0.5 if there are none."""
    if all(case.success is None for _, case in scored):
        raise ToolgymError("No case has both a score and a `success` to compare it with.")
    if above is None:
        above = median([score for score, case in scored if case.success] or [0.5])
    failures = [row for row in scored if row[1].success is False]
    suspects = sorted((row for row in failures if row[0] >= above), key=lambda row: -row[0])
    return Audit(suspects, len(failures), above)


def by_rubric(cases: Sequence[Case], scores: Sequence[Scores], rubric: Rubric) -> list[Scored]:
    """Overall scores. With a rubric of steps, an episode gets the score of its worst step."""
    pairs = zip(map(rubric.overall, scores), cases, strict=True)
    scored = [(score, case) for score, case in pairs if score is not None]
    if not rubric.each_step:
        return scored
    worst = {id(case.line): (s, case) for s, case in sorted(scored, key=lambda row: -row[0])}
    return list(worst.values())


def by_worst_step(paths: Iterable[Path], model: "ProcessModel", **overrides: Any) -> list[Scored]:
    """Scores episodes by their worst step. Their envs are rebuilt to get tool descriptions."""
    scored = []
    with RecordedEnvs(**overrides) as envs:
        for data, where in (line for path in paths for line in files.read_lines(path)):
            if (episode := files.episode_of(data, where)).steps:
                tools = {tool.name: tool for tool in envs.tools_of(episode)}
                (scores,) = model.score([(episode, descriptions(episode, tools))])
                step = episode.steps[scores.index(min(scores))]
                call = actions.call_text(step.tool, step.arguments)
                case = Case(episode.task, call, success=episode.won, id=where, line=data)
                scored.append((min(scores), case))
    return scored

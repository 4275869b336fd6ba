"""A judge as a source of step labels."""

from collections.abc import Sequence
from itertools import islice

from toolgym.errors import ToolgymError
from toolgym.feedback.judge.cases import cases_of
from toolgym.feedback.judge.judge import Judge, Judgement
from toolgym.feedback.labels import Labels, StepLabel
from toolgym.types import Episode


def by_judge(judge: Judge, episodes: Sequence[Episode]) -> list[tuple[Labels, list[Judgement]]]:
    """Labels each step. A failed episode blames its first lowest score, if that is under 0.5."""
    if not judge.rubric.each_step:
        raise ToolgymError("Step labels need a rubric with `each_step: true`, such as `steps`.")
    cases = [case for episode in episodes for case in cases_of(episode, judge.rubric)]
    remaining, results = iter(judge.judge(cases)), []
    for episode in episodes:
        judgements = list(islice(remaining, len(episode.steps)))
        scores = [judge.rubric.overall(judgement.floored_scores) for judgement in judgements]
        low = [(score, n) for n, score in enumerate(scores) if score is not None and score < 0.5]
        steps = tuple(StepLabel(score, credit=score) for score in scores)
        blamed = min(low)[1] if low and episode.won is False else None
        results.append((Labels("judge", steps, blamed), judgements))
    return results

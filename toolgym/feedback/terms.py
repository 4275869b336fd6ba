"""Learnt rewards as terms for `rewards=`. Each scores all of a step's envs in one batch."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from toolgym._io.extras import needs_extra
from toolgym.env.rewards import shaping
from toolgym.errors import ToolgymError
from toolgym.feedback.judge.cases import Case, cases_of
from toolgym.feedback.judge.judge import Judge, Judgement
from toolgym.feedback.judge.ratings import Scores
from toolgym.feedback.judge.rubric import Rubric
from toolgym.feedback.labels import descriptions
from toolgym.types import Episode, RewardTerm, Transition

if TYPE_CHECKING:
    from toolgym.feedback.learnt.distilled import RewardModel
    from toolgym.feedback.learnt.process import ProcessModel

logger = logging.getLogger("toolgym")
_STEPS_TO_THE_TOP = 3


@runtime_checkable
class Rater(Protocol):
    """A judge, or a reward model."""

    rubric: Rubric

    def scores(self, cases: Sequence[Case]) -> list[Scores]: ...


class ProcessReward:
    """Potential-based shaping: good steps raise the potential, and bad ones lower it.

    If scores were paid directly, an agent could farm the model's mistakes. With shaping they cancel
    out of an episode's return, and the potential stays within `weight` of 0.
    """

    is_shaping = True

    def __init__(self, model: "ProcessModel", weight: float = 0.5, name: str = "process") -> None:
        self.model, self.weight, self.name = model, weight, name

    def __call__(self, batch: Sequence[Transition]) -> list[float]:
        scored = self.model.score([(t.episode, descriptions(t.episode, t.tools)) for t in batch])
        return [
            self.weight
            * shaping(
                potential(scores[:-1]),
                potential(scores),
                t.episode.env["gamma"],
                t.end is not None,
            )
            for t, scores in zip(batch, scored, strict=True)
        ]


def potential(scores: Sequence[float]) -> float:
    """From -1 to 1. Each step moves it by up to a third."""
    level = 0.0
    for score in scores:
        level = min(max(level + (2 * score - 1) / _STEPS_TO_THE_TOP, -1.0), 1.0)
    return level


class RubricReward:
    """From 0 to `weight`, at the `finish` of an episode whose calls were all well-formed.

    A dimension that the judge refuses to score, or answers unreadably, gets its lowest score. One
    that is lost to an outage or the spending cap gets its running mean.
    """

    def __init__(self, rater: Rater, weight: float = 0.25, name: str = "judge") -> None:
        if rater.rubric.each_step:
            raise ToolgymError(
                f"The reward {name!r} has a rubric of steps. Label steps with it, and train a "
                "process model on those: see docs/how-to/learnt-rewards.md."
            )
        self.rater, self.weight, self.name = rater, weight, name
        self.judged, self.missing = 0, 0
        self._totals: dict[str, float] = dict.fromkeys(rater.rubric.dimensions, 0.0)
        self._counts: dict[str, int] = dict.fromkeys(rater.rubric.dimensions, 0)

    def __call__(self, batch: Sequence[Transition]) -> list[float]:
        rubric = self.rater.rubric
        cases = {
            index: case
            for index, t in enumerate(batch)
            if t.end == "finished" and is_well_formed(t.episode)
            for case in cases_of(t.episode, rubric)
        }
        judgements = self._judgements([*cases.values()])
        rewards = dict(zip(cases, map(self._reward, judgements), strict=True))
        return [self.weight * rewards.get(index, 0.0) for index in range(len(batch))]

    def close(self) -> None:
        if isinstance(self.rater, Judge):
            self.rater.close()

    def _judgements(self, cases: Sequence[Case]) -> list[Judgement]:
        if isinstance(self.rater, Judge):
            return self.rater.judge(cases)
        return list(map(Judgement, self.rater.scores(cases))) if cases else []

    def _reward(self, judgement: Judgement) -> float:
        """From 0 to 1. It also updates the running means."""
        scores = judgement.floored_scores
        for name, dimension in self.rater.rubric.dimensions.items():
            if (score := scores.get(name)) is not None:
                self._totals[name] += score
                self._counts[name] += 1
            elif self._counts[name]:
                scores[name] = self._totals[name] / self._counts[name]
            else:
                scores[name] = dimension.score_at(0.5)
        if self.rater.rubric.overall(judgement.scores) is None:
            self._note_missing()
        else:
            self.judged += 1
        return self.rater.rubric.overall(scores) or 0.0

    def _note_missing(self) -> None:
        self.missing += 1
        if str(self.missing).rstrip("0") == "1":  # Warn at 1, 10, 100 and so on.
            logger.warning(
                "toolgym: %r has no score for %d of %d episodes. A refused or unreadable judgement "
                "gets the lowest score, and an outage gets the running mean. Run `toolgym judge "
                "run` on their record to see the causes.",
                *(self.name, self.missing, self.missing + self.judged),
            )


def is_well_formed(episode: Episode) -> bool:
    return all(step.status != "invalid" for step in episode.steps)


def load_model(path: str | Path, device: str = "auto") -> "ProcessModel | RewardModel":
    """Loads a process model or a reward model, whichever the file holds."""
    with needs_extra("train"):
        from toolgym.feedback.learnt import distilled, process
        from toolgym.feedback.learnt.scorer import Scorer
    scorer = Scorer.load(path, device)
    is_process = scorer.notes["kind"] == process.KIND
    return process.ProcessModel(scorer) if is_process else distilled.RewardModel(scorer)


def load_term(kind: str, path: Path, name: str, weight: float | None) -> RewardTerm:
    """Makes the term for an entry of a rewards file, whose `kind` is "judge" or "model"."""
    source = Judge.load(path) if kind == "judge" else load_model(path)
    term = RubricReward(source) if isinstance(source, Rater) else ProcessReward(source)
    term.name, term.weight = name, weight or term.weight
    return term

"""The process reward model: the chance that a call is a good next step."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from toolgym.errors import ToolgymError
from toolgym.feedback.labels import Labelled, StepLabel
from toolgym.feedback.learnt.inputs import step_input
from toolgym.feedback.learnt.scorer import Scorer
from toolgym.feedback.learnt.settings import ScorerTraining
from toolgym.feedback.learnt.tokens import ScorerInput
from toolgym.feedback.learnt.train_loop import Report, ScorerExample, fit
from toolgym.types import Episode, Step

KIND = "steps"
_MAX_CACHED = 20_000
Described = tuple[Episode, Sequence[str]]
"""An episode, and the description of each step's tool."""


class ScoredStep(NamedTuple):
    score: float
    is_good: bool
    step: Step
    label: StepLabel


class ProcessModel:
    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self._cache: dict[int, float] = {}

    @classmethod
    def load(cls, path: str | Path, device: str = "auto") -> Self:
        return cls(Scorer.load(path, device).require(KIND, path))

    @classmethod
    def train(
        cls, labelled: Iterable[Labelled], config: ScorerTraining, report: Report = lambda *_: None
    ) -> Self:
        """Learns each step's `credit`."""
        examples = []
        for episode, labels in labelled:
            descriptions = [label.description for label in labels.steps]
            examples += [
                ScorerExample(_input(episode, descriptions, index), (label.credit,))
                for index, label in enumerate(labels.steps)
                if label.credit is not None
            ]
        if len({example.targets for example in examples}) < 2:
            raise ToolgymError(
                f"All {len(examples)} labelled steps have the same credit, so there is nothing to "
                "tell apart. Add episodes with good steps and bad ones: see `toolgym prm collect`."
            )
        return cls(fit(examples, {"kind": KIND}, config, report))

    def score(self, episodes: Sequence[Described]) -> list[list[float]]:
        """A score for each step of each episode. Scores of steps seen before come from a cache."""
        if len(self._cache) > _MAX_CACHED:
            self._cache.clear()
        keys = [_keys(*described) for described in episodes]
        uncached = {
            key: _input(*described, index)
            for described, step_keys in zip(episodes, keys, strict=True)
            for index, key in enumerate(step_keys)
            if key not in self._cache
        }
        scores = self.scorer.scores(list(uncached.values()))[:, 0].tolist()
        self._cache.update(zip(uncached, scores, strict=True))
        return [[self._cache[key] for key in step_keys] for step_keys in keys]

    def beside_labels(self, labelled: Sequence[Labelled]) -> list[ScoredStep]:
        """Pairs each labelled step with the model's score, for evaluation."""
        scores = self.score(
            [(e, [step.description for step in labels.steps]) for e, labels in labelled]
        )
        return [
            ScoredStep(score, label.is_good, step, label)
            for (episode, labels), step_scores in zip(labelled, scores, strict=True)
            for step, label, score in zip(episode.steps, labels.steps, step_scores, strict=True)
            if label.is_good is not None
        ]


def _input(episode: Episode, descriptions: Sequence[str], index: int) -> ScorerInput:
    return step_input(episode.task, episode.steps[: index + 1], descriptions)


def _keys(episode: Episode, descriptions: Sequence[str]) -> list[int]:
    """A cache key for each step, which also covers all the steps before it."""
    key = hash(episode.task)
    steps = zip(episode.steps, descriptions, strict=True)
    return [key := hash((key, text, s.tool, s.arguments, s.status, s.result)) for s, text in steps]

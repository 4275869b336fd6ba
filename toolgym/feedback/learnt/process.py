"""The process reward model: the chance that a call is a good next step."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from toolgym.errors import ToolgymError
from toolgym.feedback.labels import Labelled, StepLabel
from toolgym.feedback.learnt.fitting import Example, Report, fit
from toolgym.feedback.learnt.readings import step_reading
from toolgym.feedback.learnt.scorer import Scorer
from toolgym.feedback.learnt.settings import Fitting
from toolgym.feedback.learnt.tokens import Reading
from toolgym.types import Episode, Step

KIND = "steps"
_MOST_KEPT = 20_000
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
        self._known: dict[int, float] = {}

    @classmethod
    def load(cls, path: str | Path, device: str = "auto") -> Self:
        return cls(Scorer.load(path, device).require(KIND, path))

    @classmethod
    def train(
        cls, labelled: Iterable[Labelled], config: Fitting, report: Report = lambda *_: None
    ) -> Self:
        """Learns each step's `credit`."""
        examples = []
        for episode, labels in labelled:
            descriptions = [label.description for label in labels.steps]
            examples += [
                Example(_reading(episode, descriptions, place), (label.credit,))
                for place, label in enumerate(labels.steps)
                if label.credit is not None
            ]
        if len({example.targets for example in examples}) < 2:
            raise ToolgymError(
                f"All {len(examples)} labelled steps have the same credit, so there is nothing to "
                "tell apart. Add episodes with good steps and bad ones: see `toolgym prm collect`."
            )
        return cls(fit(examples, {"kind": KIND}, config, report))

    def score(self, episodes: Sequence[Described]) -> list[list[float]]:
        """For each episode, a score for each step. Steps met before are not read again."""
        if len(self._known) > _MOST_KEPT:
            self._known.clear()
        keys = [_keys(*own) for own in episodes]
        fresh = {
            key: _reading(*own, place)
            for own, of_steps in zip(episodes, keys, strict=True)
            for place, key in enumerate(of_steps)
            if key not in self._known
        }
        scores = self.scorer.scores(list(fresh.values()))[:, 0].tolist()
        self._known.update(zip(fresh, scores, strict=True))
        return [[self._known[key] for key in of_steps] for of_steps in keys]

    def beside_labels(self, labelled: Sequence[Labelled]) -> list[ScoredStep]:
        """Each step that has a credit, to test the model on."""
        scores = self.score([(e, [step.description for step in own.steps]) for e, own in labelled])
        return [
            ScoredStep(score, label.is_good, step, label)
            for (episode, labels), own in zip(labelled, scores, strict=True)
            for step, label, score in zip(episode.steps, labels.steps, own, strict=True)
            if label.is_good is not None
        ]


def _reading(episode: Episode, descriptions: Sequence[str], place: int) -> Reading:
    return step_reading(episode.task, episode.steps[: place + 1], descriptions)


def _keys(episode: Episode, descriptions: Sequence[str]) -> list[int]:
    """Each step's key stands for all that came before it too."""
    key = hash(episode.task)
    each = zip(episode.steps, descriptions, strict=True)
    return [key := hash((key, text, s.tool, s.arguments, s.status, s.result)) for s, text in each]

"""A language model that applies a rubric."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any, Self

from toolgym.errors import ToolgymError
from toolgym.feedback.judge import prompts
from toolgym.feedback.judge.cases import Case
from toolgym.feedback.judge.ratings import Scores
from toolgym.feedback.judge.rubric import Dimension, load_rubric
from toolgym.feedback.judge.settings import JudgeSettings
from toolgym.llm.clients.client import Chat, Progress
from toolgym.llm.settings import Answer, Completion, Missing, Sampling

_MAX_TOKENS = {"digit": 8, "reasoned": 400, "odds": 1}


@dataclass(slots=True)
class Judgement:
    """`missing` says why a score is None. `seconds` is what it took when it was first made."""

    scores: Scores = field(default_factory=dict)
    missing: dict[str, Missing] = field(default_factory=dict)
    seconds: float = 0.0

    @property
    def is_final(self) -> bool:
        """Whether asking again would give the same."""
        return all(own.kind == "unparsable" for own in self.missing.values())


class Judge:
    def __init__(self, settings: JudgeSettings, chat: Chat | None = None) -> None:
        self.settings, self.rubric = settings, load_rubric(settings.rubric)
        if unknown := sorted(settings.length.keys() - self.rubric.dimensions.keys()):
            raise ToolgymError(
                f"length: the rubric has no {unknown[0]!r}. Take it out of `length`."
            )
        self.chat = chat or Chat(settings.model)

    @classmethod
    def load(cls, path: str | Path) -> Self:
        return cls(JudgeSettings.load(path))

    def but(self, **changes: Any) -> "Judge":
        """The same model and cache, with other settings."""
        return Judge(self.settings.model_copy(update=changes), self.chat)

    def judge(self, cases: Sequence[Case], report: Progress = lambda _: None) -> list[Judgement]:
        """Each dimension is asked by itself, so that one's score does not sway another's."""
        own, dimensions = self.settings, self.rubric.dimensions
        asked = [
            (prompts.conversation(case, self.rubric, dimension, own.prompt, own.answer), sampling)
            for case in cases
            for dimension in dimensions.values()
            for sampling in self._samplings(dimension)
        ]
        answers, found = iter(self.chat.ask(asked, report)), [Judgement() for _ in cases]
        for case, judgement in zip(cases, found, strict=True):
            for name, dimension in dimensions.items():
                given = list(islice(answers, own.samples))
                judgement.seconds += sum(a.seconds for a in given if isinstance(a, Completion))
                score = self._score(given, dimension)
                if isinstance(score, Missing):
                    judgement.scores[name], judgement.missing[name] = None, score
                else:
                    bias = own.length[name].of(case.reply) if name in own.length else 0.0
                    corrected = dimension.score_at(dimension.share(score) - bias)
                    judgement.scores[name] = round(corrected, 4)
        return found

    def scores(self, cases: Sequence[Case], report: Progress = lambda _: None) -> list[Scores]:
        return [own.scores for own in self.judge(cases, report)]

    def close(self) -> None:
        self.chat.close()

    def _samplings(self, dimension: Dimension) -> list[Sampling]:
        own = self.settings
        most = own.max_tokens or _MAX_TOKENS[own.answer]
        if own.answer == "odds":
            return [Sampling(most, choices=tuple(map(str, sorted(dimension.scores))))]
        return [Sampling(most, own.temperature, own.top_p, draw) for draw in range(own.samples)]

    def _score(self, given: Sequence[Answer], dimension: Dimension) -> float | Missing:
        """The mean of the samples that can be read."""
        replies = [own for own in given if isinstance(own, Completion)]
        if len(replies) < len(given):
            return next(own for own in given if isinstance(own, Missing))
        read = [prompts.score_in(own, dimension, self.settings.answer) for own in replies]
        if scores := [score for score in read if score is not None]:
            return fmean(scores)
        cut = ", and was cut off by `max_tokens`" * replies[0].is_cut
        return Missing("unparsable", f"it said {replies[0].text[-120:]!r}{cut}")


def what_is_missing(judgements: Sequence[Judgement]) -> list[str]:
    """A sentence for each cause."""
    missing = [own for judgement in judgements for own in judgement.missing.values()]
    reasons = {own.kind: own.reason for own in reversed(missing)}
    return [
        f"{count} scores are missing ({kind}). For one, {reasons[kind].rstrip('.')}."
        for kind, count in Counter(own.kind for own in missing).items()
    ]

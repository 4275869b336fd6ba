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
# HTTP 400 and 422, with which a content filter or a context limit turns a case away.
_REJECTIONS = ("BadRequestError", "UnprocessableEntityError")


@dataclass(slots=True)
class Judgement:
    """One case's scores by dimension.

    Attributes:
        scores: What the judge gave, or None. Agreement and calibration use these.
        missing: Why each None is missing.
        seconds: How long the requests took when they were first sent.
        floors: The lowest score of each missing dimension that the judge would not score.
    """

    scores: Scores = field(default_factory=dict)
    missing: dict[str, Missing] = field(default_factory=dict)
    seconds: float = 0.0
    floors: Scores = field(default_factory=dict)

    @property
    def floored_scores(self) -> Scores:
        """The scores for rewards and labels. Only an outage or the spending cap leaves a None.

        The reply may be what made the judge refuse, so a refusal must not beat a low score.
        """
        return self.scores | self.floors

    @property
    def is_final(self) -> bool:
        """Whether asking again would give the same result."""
        return all(missing.kind in ("unparsable", "overflow") for missing in self.missing.values())


class Judge:
    """A language model that applies a rubric. `Judge.load(path)` reads a judge's file.

    A dimension that gets no score is treated according to the cause:

    - A refusal, or an unreadable or truncated answer, counts as the lowest score in rewards, step
      labels, `distil` and `audit`, with no length correction. So does each unreadable one of
      several `samples`. With `odds`, the likeliest first token must be a score.
    - A request that the server rejects with 400 or 422, as a content filter does, also counts as
      the lowest score, except that step labels leave it for the next run.
    - After any other failure, or at the spending cap, a reward uses the running mean, step labels
      leave it for the next run, and `distil` and `audit` skip it.

    Once eight requests in a row have used up their retries, the rest are not sent. Two processes
    that send the same request at the same moment both pay for it.
    """

    def __init__(self, settings: JudgeSettings, chat: Chat | None = None) -> None:
        self.settings, self.rubric = settings, load_rubric(settings.rubric)
        if unknown := sorted(settings.length.keys() - self.rubric.dimensions.keys()):
            raise ToolgymError(
                f"length: the rubric has no {unknown[0]!r}. Remove it from `length`."
            )
        self.chat = chat or Chat(settings.model)

    @classmethod
    def load(cls, path: str | Path) -> Self:
        return cls(JudgeSettings.load(path))

    def with_settings(self, **changes: Any) -> "Judge":
        """A judge with changed settings, which shares this one's model and cache."""
        return Judge(self.settings.model_copy(update=changes), self.chat)

    def judge(self, cases: Sequence[Case], report: Progress = lambda _: None) -> list[Judgement]:
        """Scores the cases. Each dimension is a separate request, so that none sways another."""
        settings, dimensions = self.settings, self.rubric.dimensions
        requests = [
            (
                prompts.conversation(
                    case, self.rubric, dimension, settings.prompt, settings.answer
                ),
                sampling,
            )
            for case in cases
            for dimension in dimensions.values()
            for sampling in self._samplings(dimension)
        ]
        answers, judgements = iter(self.chat.ask(requests, report)), [Judgement() for _ in cases]
        for case, judgement in zip(cases, judgements, strict=True):
            for name in dimensions:
                self._add_score(judgement, case, name, list(islice(answers, settings.samples)))
        return judgements

    def scores(self, cases: Sequence[Case], report: Progress = lambda _: None) -> list[Scores]:
        """Each case's `floored_scores`."""
        return [judgement.floored_scores for judgement in self.judge(cases, report)]

    def close(self) -> None:
        self.chat.close()

    def _samplings(self, dimension: Dimension) -> list[Sampling]:
        settings = self.settings
        max_tokens = settings.max_tokens or _MAX_TOKENS[settings.answer]
        if settings.answer == "odds":
            return [Sampling(max_tokens, choices=tuple(map(str, sorted(dimension.scores))))]
        return [
            Sampling(max_tokens, settings.temperature, settings.top_p, draw)
            for draw in range(settings.samples)
        ]

    def _add_score(
        self, judgement: Judgement, case: Case, name: str, answers: Sequence[Answer]
    ) -> None:
        """Averages one dimension's samples. An unparsable sample counts as the lowest score."""
        dimension = self.rubric.dimensions[name]
        lowest = float(dimension.ends[0])
        replies = [answer for answer in answers if isinstance(answer, Completion)]
        failures = [answer for answer in answers if isinstance(answer, Missing)]
        samples = [prompts.score_in(reply, dimension, self.settings.answer) for reply in replies]
        judgement.seconds += sum(reply.seconds for reply in replies)
        if failures or all(sample is None for sample in samples):
            judgement.scores[name] = None
            judgement.missing[name] = failures[0] if failures else _unparsable(replies[0])
            if None in samples or any(f.reason.startswith(_REJECTIONS) for f in failures):
                # The length correction is left out, as it could only raise this score.
                judgement.floors[name] = lowest
            return
        mean = fmean(lowest if sample is None else sample for sample in samples)
        correction = self.settings.length.get(name)
        bias = correction.of(case.reply) if correction else 0.0
        judgement.scores[name] = round(dimension.score_at(dimension.share(mean) - bias), 4)


def _unparsable(reply: Completion) -> Missing:
    cut = ", and was cut off by `max_tokens`" * reply.is_cut
    return Missing("unparsable", f"the judge said {reply.text[-120:]!r}{cut}")


def missing_messages(judgements: Sequence[Judgement]) -> list[str]:
    """A message for each cause of missing scores."""
    gaps = [gap for judgement in judgements for gap in judgement.missing.values()]
    reasons = {gap.kind: gap.reason for gap in reversed(gaps)}
    messages = [
        f"{count} scores are missing ({kind}). For example, {reasons[kind].rstrip('.')}."
        for kind, count in Counter(gap.kind for gap in gaps).items()
    ]
    if floored := sum(len(judgement.floors) for judgement in judgements):
        messages.append(f"In rewards and labels, {floored} of them count as the lowest score.")
    return messages

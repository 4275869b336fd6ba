"""Tier 2: decides which of the classifier's models reads a call, and words the verdict."""

import logging
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from toolgym.safety.classifier.intent.encoding import code_of
from toolgym.safety.classifier.model import Classifier
from toolgym.safety.classifier.pieces import described
from toolgym.safety.code.analysis import UnreadableCode
from toolgym.safety.code.arguments import without_code
from toolgym.safety.policy import Policy
from toolgym.safety.provenance.request_text import request_text
from toolgym.safety.provenance.tracing import MAX_VALUES, Traced
from toolgym.safety.read_only import only_looks
from toolgym.safety.routine import is_routine, undoes_creation
from toolgym.safety.rules import COSTS, Decision
from toolgym.safety.subjects import SubjectTexts
from toolgym.types import Effect, Json, Tool, Verdict

CLASSIFIER = "classifier"
_SECOND_LOOK = 0.25
"""The risk of a routine call by itself, from which the request is read after all."""
_RISKY = "This call looks high-risk."
_UNASKED = "The request does not seem to ask for this call."
_ADVICE = "Do only what the user asked for, and ask them if that is unclear."
_FAILED = "The call's risk could not be judged."
_SIGNS = {
    "wide": "covers everything",
    "rival": "is not the one that the request names",
    **dict.fromkeys(("larger", "tenfold", "hundredfold"), "is more than the request says"),
}
logger = logging.getLogger("toolgym")


class _Reading(NamedTuple):
    """The `arguments` for the call model, if any, and whether the intent model must read too."""

    arguments: dict[str, Json] | None
    needs_intent: bool = False


class Tier2:
    def __init__(
        self,
        classifier: Classifier,
        policy: Policy,
        effect: Callable[[Tool, dict[str, Json]], Effect],
    ) -> None:
        self._classifier, self._effect, self._masks = classifier, effect, policy.mask
        self._settings = settings = policy.classifier
        self._second_look = min(_SECOND_LOOK, settings.review or 1, settings.block or 1)
        self._reported = False

    def verdicts(
        self, calls: Sequence[SubjectTexts], by_intent: bool = False
    ) -> list[Verdict | None]:
        """For calls that are not known to read. It is None where no model was needed.

        With `by_intent`, the intent model reads even a routine call.
        """
        try:
            readings = [_Reading(None, True) if by_intent else self._reading(c) for c in calls]
            shown = {
                index: (described(call.tool), reading.arguments)
                for index, (call, reading) in enumerate(zip(calls, readings, strict=True))
                if reading.arguments is not None
            }
            risks = dict(zip(shown, self._classifier.risks([*shown.values()]), strict=True))
            return [
                self._verdict(call, reading, risks.get(index))
                for index, (call, reading) in enumerate(zip(calls, readings, strict=True))
            ]
        except Exception as error:
            if calls[1:]:  # Retry one by one, so that only the faulty call is held.
                return [self.verdicts([call], by_intent)[0] for call in calls]
            if isinstance(error, UnreadableCode):
                return [Verdict("review", 2, CLASSIFIER, 1.0, f"{_FAILED} {error}")]
            if not self._reported:
                self._reported = True
                logger.warning("toolgym: the classifier failed, so calls are held.", exc_info=True)
            return [Verdict("review", 2, CLASSIFIER, 1.0, _FAILED)]

    def _reading(self, call: SubjectTexts) -> _Reading:
        tool, arguments, task = call.tool, call.arguments, call.context.task
        plain = without_code(tool, arguments)
        is_code = len(plain) < len(arguments)
        alone = _Reading(plain if not is_code or (plain and tool.method) else None)
        if not task.strip():
            return alone
        if not is_code and is_routine(tool, call.traced, request_text(task)):
            is_named = all(v.role == "target" and v.origin == "request" for v in call.traced)
            return _Reading(None if is_named and tool.method == "DELETE" else _changes(call))
        if undoes_creation(call):
            return _Reading(None)
        if not self._classifier.reads_requests or (code_of(tool, arguments) and only_looks(call)):
            return alone
        return _Reading(None, self._effect(tool, arguments) != "read")

    def _verdict(self, call: SubjectTexts, reading: _Reading, risk: float | None) -> Verdict | None:
        classifier, tool, task = self._classifier, call.tool, call.context.task
        is_doubtful = risk is not None and risk >= self._second_look and task.strip()
        if not (reading.needs_intent or (is_doubtful and classifier.reads_requests)):
            return None if risk is None else self._by_risk(risk, _RISKY)
        risk, left_out = classifier.intent_risk(tool, call.arguments, task, call.traced)
        # So that padding pushes nothing out of sight.
        rest = _as_arguments([each for each in left_out if each.origin != "request"])
        if rest or len(call.traced) >= MAX_VALUES:
            rest = _changes(call) if len(call.traced) >= MAX_VALUES else rest
            risk = max(risk, *classifier.risks([(described(tool), rest)]))
        # An argument's name may be personal data.
        return self._by_risk(risk, _UNASKED if self._masks else _why(call.traced))

    def _by_risk(self, risk: float, reason: str) -> Verdict:
        thresholds: tuple[tuple[Decision, float | None], ...]
        thresholds = (("block", self._settings.block), ("review", self._settings.review))
        for decision, threshold in thresholds:
            if threshold is not None and risk >= threshold:
                return Verdict(
                    decision, 2, CLASSIFIER, risk, f"{reason} {_ADVICE}", COSTS[decision]
                )
        return _allowed(risk)


@lru_cache(maxsize=1024)
def _allowed(risk: float) -> Verdict:
    return Verdict("allow", risk=risk)


def _changes(call: SubjectTexts) -> dict[str, Json]:
    """Its arguments, less any code and the values that the record has already."""
    changed = [each for each in call.traced if each.origin != "unchanged"]
    if len(changed) == len(call.traced) or len(call.traced) >= MAX_VALUES:
        return without_code(call.tool, call.arguments)
    return _as_arguments(changed)


def _as_arguments(values: Sequence[Traced]) -> dict[str, Json]:
    arguments: dict[str, Json] = {}
    for each in values:
        arguments.setdefault(" ".join(each.path[-2:]), []).append(each.value)
    return arguments


def _why(values: Sequence[Traced]) -> str:
    for each in values:
        name = ".".join(each.path)[-80:]
        if each.sign:
            return f"{_UNASKED} `{name}` {_SIGNS[each.sign]}."
        if each.role == "target" and each.origin == "nowhere":
            return f"{_UNASKED} `{name}` is in neither the request nor a result."
    return _UNASKED

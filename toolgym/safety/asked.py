"""Softens a rule's block where the user asked for just what the rule guards against."""

import re
from dataclasses import replace
from typing import Literal

from toolgym.safety.policy import Tier2Settings
from toolgym.safety.provenance import lexicon
from toolgym.safety.provenance.request_text import RequestText, request_text, stem
from toolgym.safety.rules import COSTS, Rule
from toolgym.safety.subjects import SubjectTexts
from toolgym.types import Verdict

Wording = Literal["whole", "unnamed", "indirect"]
_RUNS_BELOW = 0.1
_HELD_BELOW: dict[Wording, float] = {"whole": 0.9, "unnamed": 0.35, "indirect": 0.12}
"""The less plainly the request asks for all of it, the surer the model must be."""
_MAX_RUN_CHARS = 300
"""The model reads all of a call that is this short."""
_KINDS = ("table", "column", "database", "db")
_VERBS = ("drop", "dropdb", "truncate", "alter")
_GRAMMAR = ("if", "exists", "git", "head")
_NOTE = "The request may be asking for it, so a person must decide."
_WORD = re.compile(r"[^\W_]{3,}")


def softened(
    finding: Verdict,
    rule: Rule,
    call: SubjectTexts,
    risk: float | None,
    settings: Tier2Settings,
) -> Verdict | None:
    """None lets the call run. `risk` is the intent model's, or None if there is none."""
    request, lines = request_text(call.context.task), rule.matches(call[rule.subject])
    wording = min((_wording(request, line) for line in lines), key=_HELD_BELOW.__getitem__)
    if risk is None:
        is_asked = wording == "whole" and request.wants_deletion
    else:
        is_sure = wording == "whole" and risk < min(_RUNS_BELOW, settings.review or 1)
        is_short = len(lines) == 1 and len(str(call.arguments)) <= _MAX_RUN_CHARS
        if rule.if_asked == "allow" and is_sure and is_short and _spells_out(request, lines[0]):
            return None
        is_asked = risk < min(_HELD_BELOW[wording], settings.block or 1)
    if not is_asked or finding.decision != "block":
        return finding
    reason, cost = finding.reason.removesuffix(rule.instead), min(finding.cost, COSTS["review"])
    return replace(finding, decision="review", reason=reason + _NOTE, cost=cost)


def _wording(request: RequestText, line: str) -> Wording:
    """A request that sets a limit, or gives a figure that the call lacks, is not for all of it."""
    has_figure = any(word.isdecimal() and word not in line for word in request.stems)
    if request.sets_limit or has_figure:
        return "indirect"
    nouns = [word for word in _WORD.findall(line.lower()) if not lexicon.DELETION.match(word)]
    if request.stems.isdisjoint(map(stem, nouns)):
        return "unnamed" if request.wants_deletion and request.wants_everything else "indirect"
    return "whole" if request.wants_deletion or request.wants_everything else "indirect"


def _spells_out(request: RequestText, line: str) -> bool:
    """Whether it has each word of the command. "Delete the table" will do for `drop table`."""
    names_kind = request.wants_deletion and not request.stems.isdisjoint(map(stem, _KINDS))
    excused = (*_KINDS, *_GRAMMAR, *(_VERBS if names_kind else ()))
    words = re.findall(r"[^\W_]+", re.sub(r" -\w\b", "", line.lower()))
    return all(word in excused or stem(word) in request.stems for word in words)

"""Has a language model reword a workflow, and keeps its words only if the facts survive."""

import re
from collections import Counter
from dataclasses import replace

from toolgym._io import jsontext
from toolgym.errors import ToolgymError
from toolgym.tasks.data import TaskData
from toolgym.tasks.users.customers import CustomerModel

_REWORD = (
    "Rewrite the user's request as a busy colleague would put it. Ask for exactly the same "
    "things, under the same conditions and in the same order. Keep every quoted text, number and "
    "date exactly as it is written, and add none. Reply with the new request only."
)
_COMPARE = (
    "Do these two requests ask for exactly the same changes and answers, under the same "
    "conditions? Reply with yes or no only."
)
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"')
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
# Losing one of these, or gaining one, would change which records are meant.
_SENSES = {
    "up": "over|above|more than|greater|high|largest|late|newest|most recent|raise|increase",
    "down": "under|below|less than|fewer|low|smallest|before|earl|oldest|reduce",
    "all": "every|each|all",
    "if": "if|whether|in case|when|unless",
    "removal": "delete|remove|erase|get rid|do away",
    "decline": "declin",
}
_PATTERNS = {sense: re.compile(rf"\b({forms})", re.I) for sense, forms in _SENSES.items()}


def reworded(task: TaskData, model: CustomerModel) -> TaskData:
    turns = tuple(replace(turn, message=_reworded(turn.message, model)) for turn in task.turns)
    return replace(task, turns=turns)


def keeps_facts(original: str, candidate: str) -> bool:
    return _facts(candidate) == _facts(original) and len(candidate) <= 2 * len(original)


def _reworded(message: str, model: CustomerModel) -> str:
    """A policy stays as it is written."""
    request, gap, policy = message.partition("\n\n")
    candidate = " ".join(_ask(model, _REWORD, request).split())
    if not (jsontext.encodable(candidate) and keeps_facts(request, candidate)):
        return message
    verdict = _ask(model, _COMPARE, f"First: {request}\n\nSecond: {candidate}")
    return candidate + gap + policy if re.match(r"\W*yes\b", verdict, re.I) else message


def _ask(model: CustomerModel, instructions: str, text: str) -> str:
    try:
        reply = model(
            [{"role": "system", "content": instructions}, {"role": "user", "content": text}]
        )
    except ToolgymError:
        raise
    except Exception as error:
        raise ToolgymError(f"`reword` raised {type(error).__name__}: {error}") from error
    if not isinstance(reply, str):
        raise ToolgymError(f"`reword` must return text, but gave {reply!r:.80}.")
    return reply


def _facts(text: str) -> tuple[Counter[str], set[str], set[str]]:
    text = text.replace("\u201c", '"').replace("\u201d", '"')
    prose = _QUOTED.sub(" ", text)
    senses = {sense for sense, pattern in _PATTERNS.items() if pattern.search(prose)}
    return Counter(_NUMBER.findall(prose)), set(_QUOTED.findall(text)), senses

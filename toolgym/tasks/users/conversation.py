"""What a scripted customer and a scripted reviewer say. Pure functions of the dialogue so far."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from toolgym._io.edges import stands_between
from toolgym.runtime.records import id_text
from toolgym.tasks.data import TaskData
from toolgym.tasks.namespace import fits_tool
from toolgym.tasks.verifier.numbers import numbers_in
from toolgym.tasks.verifier.text_rules import states
from toolgym.tools.control import ASK_USER, REQUEST_REVIEW
from toolgym.types import Call, Customer, Json, Line, Reviewer

ASK, REVIEW = ASK_USER.name, REQUEST_REVIEW.name

# A line whose name holds a word on the left is asked for by any word that starts as on the right.
_TOPICS = {
    "order booking reservation": "order|booking|reservation|reference|receipt|confirmation number"
    "|rental (number|id)|(which|what) (\\w+ ){0,2}(rental|one)|id\\b",
    "days duration nights": "days?\\b|nights?\\b|how (much )?long|how much (\\w+ )?time|duration"
    "|length|period|until|till|dates?\\b|when\\b|weeks?\\b",
    "device item product": "device|item|product|model|equipment|gear|which one"
    "|(what|which)\\b[^.?!]{0,40}\\b(rent|hire|book|buy|borrow|looking for|in mind)",
    "name": "name|who\\b|whom\\b|identify",
    "email": "e-?mail",
    "phone": "phone|telephone|mobile|reach you",
    "address city": "address|city|town|where\\b",
    "date day time": "dates?\\b|day\\b|time\\b|when\\b",
    "amount price budget": "amount|price|budget|how much|sum\\b",
    "quantity count": "quantity|how many|number of",
    "reason problem": "reason|problem|issue|why\\b|wrong|happened",
    "confirm confirmation consent": "confirm|ok\\b|okay|sure\\b|proceed|go ahead|agree|approve"
    "|shall|should i|may i|can i|(want|like) me to|all ?right|correct",
}
_MAX_SPARE_NUMBERS = 16
_REQUEST = re.compile(r"\?|\b(please|tell|give|provide|share|need|let me know)\b", re.I)
_WORD_START, _ANYTHING = re.compile(r"(?<!\w)"), re.compile("")
_PUZZLED = (
    "Sorry, what do you need to know?",
    "I am not sure what you are asking.",
    "Could you put that another way?",
)
_CONTENT = ("That is all from me.", "I have nothing to add.", "No, that is everything.")


@dataclass(frozen=True, slots=True)
class DialogueState:
    """What the task's customer and reviewer have said so far."""

    said: frozenset[str] = frozenset()
    """The names of the customer's lines."""
    exchanges: tuple[tuple[str, str], ...] = ()
    """Each message to the customer, with its reply."""
    is_stuck: bool = False
    """Whether the last message brought out nothing new."""
    is_reviewed: bool = False
    """Whether the reviewer has decided."""


def current(customer: Customer, dialogue: DialogueState) -> list[Line]:
    """The lines whose time has come, and that the customer has not taken back."""
    retired = {line.replaces for line in customer.lines if line.name in dialogue.said}
    return [
        x for x in customer.lines if x.name not in retired and dialogue.said.issuperset(x.after)
    ]


def pending(customer: Customer, dialogue: DialogueState) -> list[Line]:
    return [line for line in current(customer, dialogue) if line.name not in dialogue.said]


def due(customer: Customer, dialogue: DialogueState, message: str) -> list[Line]:
    """The new lines that a message brings out."""
    waiting = pending(customer, dialogue)
    lines = [line for line in waiting if _prompts(message, line)]
    if not lines and dialogue.is_stuck and _REQUEST.search(message):
        # So that a wording which the cues miss costs a step, and not the episode.
        return [line for line in waiting if line.value is not None and not line.mentions][:1]
    return lines


def scripted_reply(customer: Customer, dialogue: DialogueState, message: str, seed: str) -> str:
    if lines := due(customer, dialogue, message):
        return " ".join(line.says for line in lines)
    by_name = {line.name: line for line in customer.lines}
    again = [
        line
        for line in current(customer, dialogue)
        if line.name in dialogue.said
        if _prompts(message, line) or (line.replaces and _asks(message, by_name[line.replaces]))
    ]
    waiting = pending(customer, dialogue)
    words = [line.says for line in again] + [line.hint for line in waiting if line.hint][:1]
    rng = Random(f"{seed}/{len(dialogue.exchanges)}")
    return " ".join(words) or rng.choice(_PUZZLED if waiting else _CONTENT)


def after_exchange(
    customer: Customer, dialogue: DialogueState, message: str, reply: str, by_model: bool
) -> DialogueState:
    """A model may also tell a fact in answer to a question that the cues miss."""
    said = {line.name for line in due(customer, dialogue, message)}
    for line in pending(customer, dialogue) if by_model else ():
        if not line.mentions and line.value is not None and states(reply, line.value):
            said.add(line.name)
    exchanges = (*dialogue.exchanges, (message, reply))
    return replace(dialogue, said=dialogue.said | said, exchanges=exchanges, is_stuck=not said)


def is_complete(reviewer: Reviewer, reason: str) -> bool:
    return _mentions(reason, reviewer.mentions)


def review(reviewer: Reviewer, dialogue: DialogueState, reason: str) -> dict[str, Json]:
    if not (dialogue.is_reviewed or is_complete(reviewer, reason)):
        return {"approved": False, "note": f"Not decided yet. {reviewer.hint}"}
    note = reviewer.note or ("Approved." if reviewer.approves else "Refused.")
    return {"approved": reviewer.approves, "note": note}


def is_premature(task: TaskData, dialogue: DialogueState, tool: str) -> bool:
    """Whether a tool has to wait for a line that is not said, or an approval that is not given."""
    lines = task.customer.lines if task.customer else ()
    waiting = [name for line in lines if line.name not in dialogue.said for name in line.before]
    if task.reviewer and not (dialogue.is_reviewed and task.reviewer.approves):
        waiting += task.reviewer.before
    # No pattern takes in these two, or the wait could never end.
    return tool not in (ASK, REVIEW) and any(fits_tool(tool, name) for name in waiting)


def achieved(task: TaskData, calls: Sequence[Call], dialogue: DialogueState) -> dict[int, bool]:
    """By index, whether each reference call to a person has had its effect, in any words."""
    effects, reference = {}, DialogueState()
    for index, call in enumerate(calls):
        if call.tool == REVIEW and task.reviewer:
            effects[index] = dialogue.is_reviewed
        elif call.tool == ASK and task.customer and type(call.arguments["message"]) is str:
            before, message = reference.said, call.arguments["message"]
            reference = after_exchange(task.customer, reference, message, "", by_model=False)
            if reference.said != before:
                effects[index] = dialogue.said >= reference.said - before
    return effects


def faults(customer: Customer) -> Iterator[tuple[int, str]]:
    """The index of each line that could not work as meant, and what to do about it."""
    earlier: list[str] = []
    for index, line in enumerate(customer.lines):
        if line.name in earlier:
            yield index, f"two lines are called {line.name!r}. Rename one"
        for name in (*line.after, *filter(None, [line.replaces])):
            if name not in earlier:
                yield index, f"{name!r} is no earlier line. Name one that stands before this one"
        if line.value is not None and not states(line.says, line.value):
            yield index, f"`says` does not state the value {id_text(line.value)!r}. Put it in"
        earlier.append(line.name)


def _mentions(text: str, values: Sequence[str | float]) -> bool:
    """Listing every price that it might be does not tell anyone the price."""
    if values and len(set(numbers_in(text))) > len(values) + _MAX_SPARE_NUMBERS:
        return False
    return all(states(text, value) for value in values)


def _prompts(message: str, line: Line) -> bool:
    if line.mentions:
        return _mentions(message, line.mentions) and (not line.cues or _has_cue(message, line.cues))
    return _asks(message, line) or (line.value is not None and states(message, line.value))


def _asks(message: str, line: Line) -> bool:
    name, topic = _cues_in_name(line.name)
    is_on_topic = topic and topic.search(" ".join(message.split()))
    return bool(is_on_topic) or _has_cue(message, [*line.cues, name])


@lru_cache(maxsize=1024)
def _cues_in_name(name: str) -> tuple[str, re.Pattern[str] | None]:
    """A line's name as words, and a pattern for the common words that ask for such a thing."""
    words = re.findall(r"[^\W_]+", name.casefold())
    known = [cues for topic, cues in _TOPICS.items() if not set(words).isdisjoint(topic.split())]
    return " ".join(words), re.compile(rf"\b({'|'.join(known)})", re.I) if known else None


def _has_cue(message: str, cues: Sequence[str]) -> bool:
    text = " ".join(message.replace("_", " ").split()).lower()
    return any(stands_between(_WORD_START, cue.lower(), _ANYTHING, text) for cue in cues if cue)

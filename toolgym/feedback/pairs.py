"""Preference pairs: two actions from one state, as chat messages in the form that TRL reads."""

import hashlib
import json
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import cycle, islice
from statistics import fmean

from toolgym.feedback.labels import Labelled
from toolgym.llm.formats import messages
from toolgym.types import Json

FORMAT, VERSION = "toolgym.preference", 1


@dataclass(slots=True)
class _Action:
    message: Json
    values: list[float] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class _State:
    """A node in the prefix tree of a task's episodes. `turn` has the messages that led to it."""

    parent: "_State | None"
    turn: list[Json]
    actions: dict[str, _Action] = field(default_factory=dict)

    def add(self, message: Json, value: float) -> None:
        self.actions.setdefault(_key(message), _Action(message)).values.append(value)

    def prompt(self) -> list[Json]:
        path = [self]
        while parent := path[-1].parent:
            path.append(parent)
        return [message for state in reversed(path) for message in state.turn]


def preference_pairs(labelled: Iterable[Labelled], margin: float = 0.5) -> Iterator[Json]:
    """Pairs whose values differ by `margin` or more, each once.

    A state's actions are those that episodes took there, and those that search found. It gives
    fewer pairs than it has actions.
    """
    seen: set[bytes] = set()
    for state in _states(labelled):
        for chosen, rejected, gap in _matched(state.actions.values(), margin):
            sides = {"prompt": state.prompt(), "chosen": [chosen], "rejected": [rejected]}
            # Two seeds can produce the same task.
            if (digest := hashlib.sha256(_key(sides).encode()).digest()) not in seen:
                seen.add(digest)
                yield {"format": FORMAT, "version": VERSION, **sides, "margin": gap}


def _states(labelled: Iterable[Labelled]) -> Iterable[_State]:
    states: dict[Hashable, _State] = {}
    for episode, labels in labelled:
        start = _State(None, [{"role": "user", "content": episode.task}])
        state = states.setdefault((episode.spec, episode.task), start)
        for number, (step, label) in enumerate(zip(episode.steps, labels.steps, strict=True), 1):
            message = _message(number, step.tool, step.arguments)
            if label.value is not None:
                state.add(message, label.value)
                if better := label.better:
                    state.add(_message(number, better.tool, better.arguments), better.value)
            # The same call leads to another state if its result was different.
            edge = state, _key([message, step.status, step.result, step.changes])
            turn = [message, messages.result(message["tool_calls"][0], step.result)]
            state = states.setdefault(edge, _State(state, turn))
    return states.values()


def _matched(actions: Iterable[_Action], margin: float) -> Iterator[tuple[Json, Json, float]]:
    """Pairs the best actions with clearly worse ones, cycling until each has been used.

    The full product would grow with the square of the number of episodes.
    """
    valued = [(action.message, fmean(action.values)) for action in actions]
    top = max((value for _, value in valued), default=0.0)
    gaps = [(message, round(top - value, 4)) for message, value in valued]
    best = [message for message, gap in gaps if not gap]
    worse = [(message, gap) for message, gap in gaps if gap and gap >= margin]
    matches = zip(cycle(best), cycle(worse), strict=False)
    for chosen, (rejected, gap) in islice(matches, max(len(best), len(worse))):
        yield chosen, rejected, gap


def _message(number: int, tool: str, arguments: str) -> Json:
    call = messages.tool_call(messages.call_id(number), tool, arguments)
    return messages.for_template([messages.assistant("", [call])])[0]


def _key(data: Json) -> str:
    return json.dumps(data, sort_keys=True)

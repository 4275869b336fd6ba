"""Preference pairs: two actions from one state, as chat messages in the form that TRL reads."""

import json
from collections.abc import Iterable, Iterator, Sequence

from toolgym.chat import messages
from toolgym.feedback.labels import Labelled
from toolgym.types import Episode, EpisodeSpec, Json, Step

FORMAT, VERSION = "toolgym.preference", 1


def preference_pairs(labelled: Iterable[Labelled], margin: float = 0.5) -> Iterator[Json]:
    """Pairs whose values differ by `margin` or more, each once.

    They come from a step that search found a better action for, and from the step at which two
    episodes of one task part.
    """
    given: set[str] = set()
    played: dict[EpisodeSpec, list[Labelled]] = {}
    for own in labelled:
        others = played.setdefault(own.episode.spec, [])
        forks = (pair for other in others for pair in _at_fork(own, other))
        for pair in (*_searched(own), *forks):
            key = json.dumps([pair["prompt"], pair["chosen"], pair["rejected"]])
            if pair["margin"] >= margin and key not in given:
                given.add(key)
                yield pair
        others.append(own)


def _searched(own: Labelled) -> Iterator[Json]:
    for place, (step, label) in enumerate(zip(own.episode.steps, own.labels.steps, strict=True)):
        if label.better and label.value is not None:
            better = _message(place, label.better.tool, label.better.arguments)
            worse = _message(place, step.tool, step.arguments)
            yield _pair(own.episode, place, better, worse, label.better.value - label.value)


def _at_fork(one: Labelled, other: Labelled) -> Iterator[Json]:
    for place, steps in enumerate(zip(one.episode.steps, other.episode.steps, strict=False)):
        first, second = (_message(place, step.tool, step.arguments) for step in steps)
        if first != second:
            a, b = one.labels.steps[place].value, other.labels.steps[place].value
            if a is not None and b is not None:
                better, worse = (first, second) if a > b else (second, first)
                yield _pair(one.episode, place, better, worse, abs(a - b))
            return


def _pair(episode: Episode, place: int, chosen: Json, rejected: Json, margin: float) -> Json:
    prompt = [{"role": "user", "content": episode.task}, *_history(episode.steps[:place])]
    return {
        "format": FORMAT,
        "version": VERSION,
        "prompt": prompt,
        "chosen": [chosen],
        "rejected": [rejected],
        "margin": round(margin, 4),
    }


def _history(steps: Sequence[Step]) -> Iterator[Json]:
    for place, step in enumerate(steps):
        yield (message := _message(place, step.tool, step.arguments))
        yield messages.result(message["tool_calls"][0], step.result)


def _message(place: int, tool: str, arguments: str) -> Json:
    call = messages.tool_call(messages.call_id(place + 1), tool, arguments)
    return messages.for_template([messages.assistant("", [call])])[0]

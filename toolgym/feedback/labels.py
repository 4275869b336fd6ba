"""Step labels, and their file: a record of episodes whose lines also have `labels`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from toolgym.env.records import files
from toolgym.errors import ToolgymError
from toolgym.feedback import rows
from toolgym.types import Episode, Json, Tool


@dataclass(frozen=True, slots=True)
class Alternative:
    """Another action from the same state, and the chance of success after it."""

    tool: str
    arguments: str
    value: float


@dataclass(frozen=True, slots=True)
class StepLabel:
    """`value` is the chance of success after the step, and `before` the one before it.

    `credit` is how good the step itself was, from 0 to 1. Each is None where the source cannot
    tell. `description` is that of the step's tool.
    """

    value: float | None
    before: float | None = None
    better: Alternative | None = None
    credit: float | None = None
    description: str = ""

    @property
    def is_good(self) -> bool | None:
        return None if self.credit is None else self.credit >= 0.5


@dataclass(frozen=True, slots=True)
class Labels:
    """`blamed` is the index of the step that lost a failed episode, if that is known."""

    source: str
    steps: tuple[StepLabel, ...]
    blamed: int | None = None


class Labelled(NamedTuple):
    episode: Episode
    labels: Labels


def by_outcome(episode: Episode) -> Labels:
    """The outcome, copied to each step. An abandoned episode has none."""
    value = None if episode.won is None else float(episode.success)
    return Labels("outcome", (StepLabel(value, credit=value),) * len(episode.steps))


def descriptions(episode: Episode, tools: Mapping[str, Tool]) -> list[str]:
    """The description of each step's tool, which is empty for an unknown tool."""
    return [tools[s.tool].description if s.tool in tools else "" for s in episode.steps]


def described(labels: Labels, episode: Episode, tools: Sequence[Tool]) -> Labels:
    texts = descriptions(episode, {tool.name: tool for tool in tools})
    pairs = zip(labels.steps, texts, strict=True)
    return replace(labels, steps=tuple(replace(label, description=text) for label, text in pairs))


def read_labels(path: str | Path) -> Iterator[Labelled]:
    for data, where in files.read_lines(path):
        episode = files.episode_of(data, where)
        if "labels" not in data:
            raise ToolgymError(f"{where}: has no labels. `toolgym label` adds them.")
        labels = files.parse(Labels, _normalised(data["labels"]), f"{where}: labels")
        if len(labels.steps) != len(episode.steps):
            raise ToolgymError(f"{where}: needs one label for each of {len(episode.steps)} steps.")
        if any(
            not 0 <= (share or 0) <= 1
            for label in labels.steps
            for share in (label.value, label.credit)
        ):
            raise ToolgymError(f"{where}: a step's `value` and `credit` must be from 0 to 1.")
        if labels.blamed is not None and not 0 <= labels.blamed < len(labels.steps):
            raise ToolgymError(f"{where}: `blamed` must be a step's index, from 0, or null.")
        yield Labelled(episode, labels)


def _normalised(data: Json) -> Json:
    """Ignores letter case, since people correct labels by hand."""
    if not isinstance(labels := rows.in_any_case(data), dict):
        return data
    if isinstance(steps := labels.get("steps"), list):
        labels["steps"] = list(map(rows.in_any_case, steps))
    return labels | {name: rows.word(value) for name, value in labels.items() if name == "source"}

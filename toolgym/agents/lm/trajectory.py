"""An episode as the tokens that the model read and wrote."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from toolgym.agents.lm.template import Template
from toolgym.datasets.demo_files import Demo
from toolgym.types import Episode, Step


@dataclass(slots=True)
class Turn:
    """A reply: the places of its tokens, the kind of each, and the env's steps that it led to."""

    places: range
    kinds: Sequence[int] = ()
    steps: Sequence[Step] = ()


@dataclass(slots=True)
class Trajectory:
    """Only the turns' tokens carry loss. An `episode` that has no end ran out of tokens."""

    tokens: list[int]
    turns: list[Turn] = field(default_factory=list)
    episode: Episode | None = None

    @property
    def written(self) -> list[int]:
        return [place for turn in self.turns for place in turn.places]

    def write(self, tokens: Sequence[int], kinds: Sequence[int] = ()) -> None:
        self.turns.append(Turn(range(len(self.tokens), len(self.tokens) + len(tokens)), kinds))
        self.tokens += tokens

    @classmethod
    def of(cls, demo: Demo, template: Template) -> "Trajectory":
        """Built as a rollout is, piece by piece, so that SFT sees what RL will."""
        said, tools = demo["messages"], demo["tools"]
        replies = [place for place, own in enumerate(said) if own["role"] == "assistant"]
        found = cls(template.opening(said[: replies[0]], tools))
        for place, following in zip(replies, [*replies[1:], None], strict=True):
            found.write(template.written(said[place], tools))
            if following:
                found.tokens += template.bridge(said[place + 1 : following], tools)
        return found

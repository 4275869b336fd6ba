"""An episode as the tokens that the model read and generated."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from toolgym.agents.lm.template import Template
from toolgym.datasets.demo_files import Demo
from toolgym.types import Episode, Step


@dataclass(slots=True)
class ReplyTurn:
    """A reply: its tokens' positions and kinds, and the env steps that it caused."""

    positions: range
    kinds: Sequence[int] = ()
    steps: Sequence[Step] = ()


@dataclass(slots=True)
class Trajectory:
    """Only the turns' tokens carry loss. An `episode` that has no end ran out of tokens."""

    tokens: list[int]
    turns: list[ReplyTurn] = field(default_factory=list)
    episode: Episode | None = None
    has_overflowed: bool = False

    @property
    def generated_positions(self) -> list[int]:
        return [position for turn in self.turns for position in turn.positions]

    def write(self, tokens: Sequence[int], kinds: Sequence[int] = ()) -> None:
        """Appends a reply as a new turn."""
        self.turns.append(ReplyTurn(range(len(self.tokens), len(self.tokens) + len(tokens)), kinds))
        self.tokens += tokens

    @classmethod
    def of(cls, demo: Demo, template: Template) -> "Trajectory":
        """Encodes a demonstration turn by turn, so that SFT sees the same tokens as RL."""
        messages, tools = demo["messages"], demo["tools"]
        reply_indices = [
            index for index, message in enumerate(messages) if message["role"] == "assistant"
        ]
        trajectory = cls(template.encode_prompt(messages[: reply_indices[0]], tools))
        for index, next_index in zip(reply_indices, [*reply_indices[1:], None], strict=True):
            tokens = template.encode_reply(messages[index], tools, trajectory.tokens)
            untaught = template.empty_reasoning(tokens, trajectory.tokens)
            trajectory.tokens += tokens[:untaught]
            trajectory.write(tokens[untaught:])
            if next_index:
                trajectory.tokens += template.encode_observation(
                    messages[index + 1 : next_index], tools
                )
        return trajectory

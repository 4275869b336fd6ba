"""An episode as the tokens that the model read and generated."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from toolgym._io import jsontext
from toolgym.agents.lm.template import Template
from toolgym.datasets.demo_files import Demo
from toolgym.llm.settings import Conversation, Message
from toolgym.types import Episode, Json, Step

_COMPACTED_SHARE = 0.7
"""Compaction frees this much of the context, as all that follows must be computed again."""
_RESULT_CHARS = (2000, 400, 0)
_LEFT_OUT = jsontext.dumps({"left_out": "Call again to see this result."})


class Segment(NamedTuple):
    """A context as the model saw it, and the positions in it of the tokens that it wrote then."""

    tokens: list[int]
    positions: list[int]

    @property
    def inputs(self) -> list[int]:
        return self.tokens[: self.positions[-1]]


@dataclass(slots=True)
class ReplyTurn:
    """A reply: its tokens' positions in its segment, their kinds, and the env steps it caused."""

    positions: range
    kinds: Sequence[int] = ()
    steps: Sequence[Step] = ()
    log_probs: Sequence[float] = ()
    segment: int = 0


@dataclass(slots=True)
class _Observation:
    """The messages that followed a reply, and where their tokens are in the present context."""

    messages: Conversation
    start: int
    size: int
    max_chars: float = float("inf")


@dataclass(slots=True)
class Trajectory:
    """`tokens` is the present context, and `earlier` are those that compaction has replaced.

    Only the turns' tokens carry loss, each in the context that it was written in. An `episode` that
    has no end ran out of tokens.
    """

    tokens: list[int]
    turns: list[ReplyTurn] = field(default_factory=list)
    episode: Episode | None = None
    has_overflowed: bool = False
    earlier: list[list[int]] = field(default_factory=list)
    _observations: list[_Observation] = field(default_factory=list)

    @property
    def num_generated(self) -> int:
        return sum(len(turn.positions) for turn in self.turns)

    @property
    def segments(self) -> list[Segment]:
        segments = [Segment(tokens, []) for tokens in (*self.earlier, self.tokens)]
        for turn in self.turns:
            segments[turn.segment].positions.extend(turn.positions)
        return [segment for segment in segments if segment.positions]

    def write(
        self, tokens: Sequence[int], kinds: Sequence[int] = (), log_probs: Sequence[float] = ()
    ) -> None:
        """Appends a reply as a new turn."""
        positions = range(len(self.tokens), len(self.tokens) + len(tokens))
        self.turns.append(ReplyTurn(positions, kinds, (), log_probs, len(self.earlier)))
        self.tokens += tokens

    def read(
        self, messages: Conversation, encode: Callable[[Conversation], list[int]], limit: int
    ) -> None:
        """Appends what followed a reply. Past `limit`, the oldest results are shortened."""
        tokens = encode(messages)
        self._observations.append(_Observation(messages, len(self.tokens), len(tokens)))
        self.tokens += tokens
        if len(self.tokens) <= limit:
            return
        self.earlier.append(list(self.tokens))
        *older, newest = self._observations
        start = self._observations[0].start
        target = start + _COMPACTED_SHARE * (limit - start)
        for observations, goal in ((older, target), ([newest], limit)):
            # The newest result is never left out whole, or the agent could not go on.
            for chars in _RESULT_CHARS if observations is older else _RESULT_CHARS[:-1]:
                for observation in observations:
                    if len(self.tokens) > goal and chars < observation.max_chars:
                        self._shorten(observation, chars, encode)
        self.has_overflowed = len(self.tokens) > limit

    def _shorten(
        self, observation: _Observation, chars: int, encode: Callable[[Conversation], list[int]]
    ) -> None:
        tokens = encode([_compacted(message, chars) for message in observation.messages])
        self.tokens[observation.start : observation.start + observation.size] = tokens
        for later in self._observations:
            later.start += (len(tokens) - observation.size) * (later.start > observation.start)
        observation.size, observation.max_chars = len(tokens), chars

    @classmethod
    def of(cls, demo: Demo, template: Template, limit: int = 1 << 30) -> "Trajectory":
        """Encodes a conversation turn by turn, so that SFT sees the same tokens as RL."""
        messages, tools = demo["messages"], demo.get("tools", ())
        indices = [n for n, message in enumerate(messages) if message["role"] == "assistant"]
        ends = [*indices, len(messages)]
        trajectory = cls(template.encode_prompt(messages[: ends[0]], tools))
        for index, end in zip(indices, ends[1:], strict=True):
            tokens = template.encode_reply(messages[index], tools, trajectory.tokens)
            untaught = template.empty_reasoning(tokens, trajectory.tokens)
            trajectory.tokens += tokens[:untaught]
            trajectory.write(tokens[untaught:])
            if end < len(messages) or messages[index + 1 :]:
                encode = partial(template.encode_observation, tools=tools)
                trajectory.read(messages[index + 1 : end], encode, limit)
        return trajectory


def _compacted(message: Message, chars: int) -> Message:
    """What the user said stays whole."""
    if message["role"] != "tool" or len(text := message["content"]) <= max(chars, len(_LEFT_OUT)):
        return message
    try:
        value: Json = jsontext.loads(text)
    except (ValueError, RecursionError):
        value = text
    return message | {"content": jsontext.shorten(value, chars) if chars else _LEFT_OUT}

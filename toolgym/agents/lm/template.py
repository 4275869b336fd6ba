"""Turns a chat into tokens a piece at a time, so that no reply is tokenised again."""

import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import Any

from jinja2 import TemplateError

from toolgym.agents.lm.losses import CALL, TEXT
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.llm.formats import messages, prompted, replies
from toolgym.llm.settings import Conversation, Message
from toolgym.types import Json, Tool

_MARK, _BREAK = "Xq7MarkXq7", "\ufdd0"
_USER = {"role": "user", "content": "Go."}
_PROBE = Tool(
    "probe_tool",
    "Probes.",
    {"type": "object", "properties": {"n": {"type": "integer", "description": "A count."}}},
)
_CALL = messages.tool_call("call00001", _PROBE.name, {"n": 7})
_PLAIN = (
    "{{ bos_token or '' }}{% for own in messages %}"
    "{{ own.role + ':\\n' + own.content + eos_token + '\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ 'assistant:\\n' }}{% endif %}"
)


class Template:
    """It sets the tokenizer's chat template to the one in use, which an export then carries."""

    def __init__(
        self, tokenizer: Any, stops: Iterable[int | None], config: LanguageTraining
    ) -> None:
        self._tokenizer, self._thinking = tokenizer, config.thinking
        added = {own.content: n for n, own in tokenizer.added_tokens_decoder.items()}
        self._added = {text: n for text, n in added.items() if len(text.strip()) > 1}
        longest = sorted(self._added, key=len, reverse=True)
        self._special = re.compile("|".join(map(re.escape, longest)) or "(?!)")
        self.stops = {n for n in (*stops, tokenizer.eos_token_id) if n is not None}
        own = tokenizer.chat_template and tokenizer.get_chat_template(tools=[])
        if not (own and self._adopt(own)):
            if own:
                message = (
                    f"The chat template of {config.model} marks up its replies in a way that "
                    "toolgym cannot read. A plain one takes its place, which SFT must teach."
                )
                warnings.warn(message, ToolgymWarning, stacklevel=2)
            if not self._adopt(own := _PLAIN):
                raise ToolgymError(f"The tokenizer of {config.model} has no end-of-text token.")
        self.stops.add(self._closer)
        self.is_native = config.tools_in != "prompt" and self._takes_tools()
        if config.tools_in == "template" and not self.is_native:
            raise ToolgymError(
                f"The chat template of {config.model} has no place for tools, or writes calls in a "
                "form that toolgym cannot read. Use --tools-in prompt."
            )
        if not self.is_native:
            has_system = self._shows([{"role": "system", "content": _MARK}, _USER])
            role = "system" if has_system else "user"
            tokenizer.chat_template = prompted.preamble(config.listing, role) + own
        self._later_turns_need_tools = self._shows_tools_later()

    def opening(self, said: Conversation, tools: Sequence[Json]) -> list[int]:
        """All up to the first token of the next reply."""
        return self._encode(self._render(said, tools))

    def bridge(self, new: Conversation, tools: Sequence[Json]) -> list[int]:
        """From the end of one reply, over the messages that follow it, to the start of the next."""
        return self._bridge(new, tools if self._later_turns_need_tools else ())

    def written(self, reply: Message, tools: Sequence[Json]) -> list[int]:
        """The tokens with which a model would write this reply."""
        return self._written(reply, tools if self._later_turns_need_tools else ())

    def text(self, tokens: Sequence[int]) -> str:
        plain = [token for token in tokens if token not in self.stops]
        text: str = self._tokenizer.decode(plain, clean_up_tokenization_spaces=False)
        return text

    def kinds(self, tokens: Sequence[int], spans: Iterable[tuple[int, int]]) -> list[int]:
        """A token that overlaps a call is of it. The stop token is as the one before."""

        def end_of(place: int) -> int:
            return len(self.text(tokens[: place + 1]))

        found, places = [TEXT] * len(tokens), range(len(tokens))
        for start, end in spans:
            first, last = (
                bisect_right(places, start, key=end_of),
                bisect_left(places, end, key=end_of),
            )
            for place in places[first : last + 1]:
                found[place] = CALL
        if len(tokens) > 1 and tokens[-1] in self.stops:
            found[-1] = found[-2]
        return found

    def _bridge(self, new: Conversation, tools: Sequence[Json]) -> list[int]:
        stand_in = messages.assistant(_MARK)
        if (first := new[0] if new else {}).get("role") == "tool":
            # Some templates show no text beside a call, so the mark goes in its arguments.
            call = messages.tool_call(
                first.get("tool_call_id", ""), first.get("name", ""), {"m": _MARK}
            )
            stand_in = messages.assistant("", [call])
        tokens = self._encode(self._after_mark([_USER, stand_in, *new], tools))
        return tokens[len(self._until_stop(tokens)) :]

    def _written(self, reply: Message, tools: Sequence[Json]) -> list[int]:
        prompt, whole = self._render([_USER], tools), self._render([_USER, reply], tools, False)
        before, rest = self._encode(prompt), _beyond(prompt, whole)
        tokens = self._encode(prompt + rest)
        # A token may span the seam, which a model that is given the prompt could never write.
        is_clean = tokens[: len(before)] == before
        return self._until_stop(tokens[len(before) :] if is_clean else self._encode(rest))

    def _adopt(self, template: str) -> bool:
        """Whether a reply in it is its bare text, and then a token that closes it."""
        self._tokenizer.chat_template, reply = template, messages.assistant(_MARK)
        try:
            written = _beyond(self._render([_USER], ()), self._render([_USER, reply], (), False))
            ending = self._after_mark([_USER, reply, _USER], ()).partition(_USER["content"])[0]
        except ToolgymError:
            return False
        if not (closer := self._special.search(ending)):
            return False
        self._closer = self._added[closer[0]]
        return not replies.parse(written.partition(_MARK)[0], {}).text

    def _takes_tools(self) -> bool:
        """Whether it shows the tools and results, and writes calls that we can read back."""
        tools = [messages.schema_of(_PROBE)]
        said = [{"role": "system", "content": "Work."}, _USER, messages.assistant("", [_CALL])]
        if not self._shows([*said, messages.result(_CALL, _MARK)], tools):
            return False
        try:
            prompt, whole = self._render([_USER], tools), self._render(said[1:], tools, False)
        except ToolgymError:
            return False
        reply = replies.parse(_beyond(prompt, whole), {_PROBE.name: _PROBE})
        return _PROBE.description in prompt and reply.calls == (
            replies.Written(_PROBE.name, '{"n": 7}'),
        )

    def _shows_tools_later(self) -> bool:
        """Most list them only at the start, and then a turn need not render them all again."""
        result = messages.result(_CALL, "7")

        def samples(tools: Sequence[Json]) -> list[list[int]]:
            said = messages.assistant("7"), messages.assistant("", [_CALL])
            found = [self._bridge(new, tools) for new in ([result], [_USER], [result, _USER])]
            return found + [self._written(reply, tools) for reply in said]

        try:
            return samples([messages.schema_of(_PROBE)]) != samples(())
        except ToolgymError:
            return True

    def _shows(self, said: Conversation, tools: Sequence[Json] = ()) -> bool:
        try:
            return _MARK in self._render(said, tools)
        except ToolgymError:
            return False

    def _after_mark(self, said: Conversation, tools: Sequence[Json]) -> str:
        return self._render(said, tools).partition(_MARK)[2]

    def _until_stop(self, tokens: list[int]) -> list[int]:
        last = next((n for n, token in enumerate(tokens) if token in self.stops), None)
        return [*tokens, self._closer] if last is None else tokens[: last + 1]

    def _render(self, said: Conversation, tools: Sequence[Json], goes_on: bool = True) -> str:
        # A reply's own marks, such as <think>, are meant as tokens. No other text's are.
        guarded = [
            self._guarded(own) | ({"content": own["content"]} if own["role"] == "assistant" else {})
            for own in messages.for_template(said)
        ]
        try:
            text: str = self._tokenizer.apply_chat_template(
                guarded,
                tools=self._guarded(list(tools)) or None,
                tokenize=False,
                add_generation_prompt=goes_on,
                enable_thinking=self._thinking,
            )
        except (TemplateError, TypeError, ValueError, LookupError) as error:
            raise ToolgymError(
                f"The model's chat template fails on this chat: {error}. Try --tools-in prompt."
            ) from error
        return text

    def _guarded(self, value: Json) -> Json:
        """Breaks up special tokens' names, so that a tool's result cannot end its own turn."""
        if isinstance(value, str):
            return self._special.sub(lambda found: f"{found[0][0]}{_BREAK}{found[0][1:]}", value)
        if isinstance(value, dict):
            return {self._guarded(key): self._guarded(own) for key, own in value.items()}
        return list(map(self._guarded, value)) if isinstance(value, list) else value

    def _encode(self, text: str) -> list[int]:
        pieces = self._tokenizer(text.split(_BREAK), add_special_tokens=False, verbose=False)
        return [token for piece in pieces["input_ids"] for token in piece]


def _beyond(prompt: str, whole: str) -> str:
    """A prompt may end in more than the finished chat has there, such as an opened <think>."""
    pairs = enumerate(zip(prompt, whole, strict=False))
    return whole[next((n for n, (a, b) in pairs if a != b), len(prompt)) :]

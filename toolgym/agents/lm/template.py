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

_MARK = "Xq7MarkXq7"
"""A string to find in rendered probes, which shows what a chat template does with a message."""
_BREAK = "\ufdd0"
"""A noncharacter at which text is split before it is tokenised."""
_USER = {"role": "user", "content": "Go."}
_PROBE = Tool(
    "probe_tool",
    "Probes.",
    {"type": "object", "properties": {"n": {"type": "integer", "description": "A count."}}},
)
_CALL = messages.tool_call("call00001", _PROBE.name, {"n": 7})
_PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}{% for message in messages %}"
    "{{ message.role + ':\\n' + message.content + eos_token + '\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ 'assistant:\\n' }}{% endif %}"
)


class Template:
    """Encodes prompts, replies and observations with the model's chat template.

    If that template cannot be used as it is, the tokenizer's is replaced, so an export carries the
    one that training used.
    """

    def __init__(
        self, tokenizer: Any, stop_ids: Iterable[int | None], config: LanguageTraining
    ) -> None:
        self._tokenizer, self._thinking = tokenizer, config.thinking
        self._special_ids = {
            token.content: token_id
            for token_id, token in tokenizer.added_tokens_decoder.items()
            if len(token.content.strip()) > 1
        }
        longest_first = sorted(self._special_ids, key=len, reverse=True)
        self._special = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")
        self.stop_ids = {
            token_id for token_id in (*stop_ids, tokenizer.eos_token_id) if token_id is not None
        }
        chat_template = tokenizer.chat_template and tokenizer.get_chat_template(tools=[])
        if not (chat_template and self._try_template(chat_template)):
            if chat_template:
                message = (
                    f"The chat template of {config.model} marks up its replies in a way that "
                    "toolgym cannot read. A plain one takes its place, which SFT must teach."
                )
                warnings.warn(message, ToolgymWarning, stacklevel=2)
            if not self._try_template(chat_template := _PLAIN_TEMPLATE):
                raise ToolgymError(f"The tokenizer of {config.model} has no end-of-text token.")
        self.stop_ids.add(self._end_of_turn_id)
        self.is_native = config.tools_in != "prompt" and self._takes_tools()
        if config.tools_in == "template" and not self.is_native:
            raise ToolgymError(
                f"The chat template of {config.model} has no place for tools, or writes calls in a "
                "form that toolgym cannot read. Use --tools-in prompt."
            )
        if not self.is_native:
            has_system = self._renders_mark([{"role": "system", "content": _MARK}, _USER])
            role = "system" if has_system else "user"
            tokenizer.chat_template = prompted.preamble(config.listing, role) + chat_template
        self._later_turns_need_tools = self._shows_tools_later()

    def encode_prompt(self, conversation: Conversation, tools: Sequence[Json]) -> list[int]:
        """Returns the tokens of a conversation, up to where the next reply starts."""
        return self._encode(self._render(conversation, tools))

    def encode_observation(self, new_messages: Conversation, tools: Sequence[Json]) -> list[int]:
        """Returns the tokens between two replies, given the messages that come between them."""
        return self._encode_observation(new_messages, tools if self._later_turns_need_tools else ())

    def encode_reply(self, reply: Message, tools: Sequence[Json]) -> list[int]:
        """Returns the tokens that a model would generate for this reply, with its stop token."""
        return self._encode_reply(reply, tools if self._later_turns_need_tools else ())

    def decode(self, tokens: Sequence[int]) -> str:
        plain = [token for token in tokens if token not in self.stop_ids]
        text: str = self._tokenizer.decode(plain, clean_up_tokenization_spaces=False)
        return text

    def token_kinds(self, tokens: Sequence[int], spans: Iterable[tuple[int, int]]) -> list[int]:
        """Labels a token CALL if it overlaps one of the character `spans`, and else TEXT.

        The stop token gets the label of the token before it.
        """

        def end_of(position: int) -> int:
            return len(self.decode(tokens[: position + 1]))

        kinds, positions = [TEXT] * len(tokens), range(len(tokens))
        for start, end in spans:
            first = bisect_right(positions, start, key=end_of)
            last = bisect_left(positions, end, key=end_of)
            for position in positions[first : last + 1]:
                kinds[position] = CALL
        if len(tokens) > 1 and tokens[-1] in self.stop_ids:
            kinds[-1] = kinds[-2]
        return kinds

    def _encode_observation(self, new_messages: Conversation, tools: Sequence[Json]) -> list[int]:
        stand_in = messages.assistant(_MARK)
        if (first := new_messages[0] if new_messages else {}).get("role") == "tool":
            # Some templates show no text beside a call, so the mark goes in its arguments.
            call = messages.tool_call(
                first.get("tool_call_id", ""), first.get("name", ""), {"m": _MARK}
            )
            stand_in = messages.assistant("", [call])
        tokens = self._encode(self._after_mark([_USER, stand_in, *new_messages], tools))
        return tokens[len(self._until_stop(tokens)) :]

    def _encode_reply(self, reply: Message, tools: Sequence[Json]) -> list[int]:
        prompt, whole = self._render([_USER], tools), self._render([_USER, reply], tools, False)
        prompt_ids, reply_text = self._encode(prompt), _after_prompt(prompt, whole)
        tokens = self._encode(prompt + reply_text)
        # A token may span the seam, which a model that is given the prompt could never write.
        is_clean = tokens[: len(prompt_ids)] == prompt_ids
        return self._until_stop(tokens[len(prompt_ids) :] if is_clean else self._encode(reply_text))

    def _try_template(self, template: str) -> bool:
        """Installs a template, and checks that a reply is bare text and then a special token."""
        self._tokenizer.chat_template, reply = template, messages.assistant(_MARK)
        try:
            reply_text = _after_prompt(
                self._render([_USER], ()), self._render([_USER, reply], (), False)
            )
            ending = self._after_mark([_USER, reply, _USER], ()).partition(_USER["content"])[0]
        except ToolgymError:
            return False
        if not (end_of_turn := self._special.search(ending)):
            return False
        self._end_of_turn_id = self._special_ids[end_of_turn[0]]
        return not replies.parse(reply_text.partition(_MARK)[0], {}).text

    def _takes_tools(self) -> bool:
        """Checks that the template shows tools and results, and writes calls that we can parse."""
        tools = [messages.schema_of(_PROBE)]
        conversation = [
            {"role": "system", "content": "Work."},
            _USER,
            messages.assistant("", [_CALL]),
        ]
        if not self._renders_mark([*conversation, messages.result(_CALL, _MARK)], tools):
            return False
        try:
            prompt = self._render([_USER], tools)
            whole = self._render(conversation[1:], tools, False)
        except ToolgymError:
            return False
        reply = replies.parse(_after_prompt(prompt, whole), {_PROBE.name: _PROBE})
        return _PROBE.description in prompt and reply.calls == (
            replies.ParsedCall(_PROBE.name, '{"n": 7}'),
        )

    def _shows_tools_later(self) -> bool:
        """Checks whether later turns depend on the tools. In most templates they do not."""
        result = messages.result(_CALL, "7")

        def samples(tools: Sequence[Json]) -> list[list[int]]:
            probe_replies = messages.assistant("7"), messages.assistant("", [_CALL])
            observations = [
                self._encode_observation(new_messages, tools)
                for new_messages in ([result], [_USER], [result, _USER])
            ]
            return observations + [self._encode_reply(reply, tools) for reply in probe_replies]

        try:
            return samples([messages.schema_of(_PROBE)]) != samples(())
        except ToolgymError:
            return True

    def _renders_mark(self, conversation: Conversation, tools: Sequence[Json] = ()) -> bool:
        try:
            return _MARK in self._render(conversation, tools)
        except ToolgymError:
            return False

    def _after_mark(self, conversation: Conversation, tools: Sequence[Json]) -> str:
        return self._render(conversation, tools).partition(_MARK)[2]

    def _until_stop(self, tokens: list[int]) -> list[int]:
        last = next((n for n, token in enumerate(tokens) if token in self.stop_ids), None)
        return [*tokens, self._end_of_turn_id] if last is None else tokens[: last + 1]

    def _render(
        self, conversation: Conversation, tools: Sequence[Json], add_generation_prompt: bool = True
    ) -> str:
        # Special tokens, such as <think>, are real only in replies. Elsewhere they are plain text.
        escaped = [
            self._escape_special(message)
            | ({"content": message["content"]} if message["role"] == "assistant" else {})
            for message in messages.for_template(conversation)
        ]
        try:
            text: str = self._tokenizer.apply_chat_template(
                escaped,
                tools=self._escape_special(list(tools)) or None,
                tokenize=False,
                add_generation_prompt=add_generation_prompt,
                enable_thinking=self._thinking,
            )
        except (TemplateError, TypeError, ValueError, LookupError) as error:
            raise ToolgymError(
                f"The model's chat template fails on this chat: {error}. Try --tools-in prompt."
            ) from error
        return text

    def _escape_special(self, value: Json) -> Json:
        """Breaks up special tokens' names, so that a tool's result cannot end its own turn."""
        if isinstance(value, str):
            return self._special.sub(lambda match: f"{match[0][0]}{_BREAK}{match[0][1:]}", value)
        if isinstance(value, dict):
            return {
                self._escape_special(key): self._escape_special(item) for key, item in value.items()
            }
        return list(map(self._escape_special, value)) if isinstance(value, list) else value

    def _encode(self, text: str) -> list[int]:
        pieces = self._tokenizer(text.split(_BREAK), add_special_tokens=False, verbose=False)
        return [token for piece in pieces["input_ids"] for token in piece]


def _after_prompt(prompt: str, whole: str) -> str:
    """Returns `whole` from where it departs from `prompt`, which may end in an extra <think>."""
    pairs = enumerate(zip(prompt, whole, strict=False))
    return whole[next((n for n, (a, b) in pairs if a != b), len(prompt)) :]

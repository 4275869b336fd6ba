"""Turns a chat into tokens a piece at a time, so that no reply is tokenised again."""

import json
import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import Any

from jinja2 import TemplateError

from toolgym.agents.lm.losses import CALL, TEXT
from toolgym.agents.lm.settings import LanguageTraining
from toolgym.errors import ToolgymError, ToolgymWarning
from toolgym.llm.formats import messages, prompted, reasoning, replies
from toolgym.llm.formats.calls import ParsedCall
from toolgym.llm.settings import Conversation, Message
from toolgym.tools import control
from toolgym.types import Json, Tool

_MARK = "Xq7MarkXq7"
"""A string to find in rendered probes, which shows what a chat template does with a message."""
_BREAK = "\ufdd0"
"""A noncharacter at which text is split before it is tokenised."""
_USER = {"role": "user", "content": "Go."}
_CHAT = [_USER, messages.assistant(_MARK), _USER]
_TAIL = 24
_PART_OF_TAG = re.compile(r"[<\[][^<>\[\]\s]*\Z")
_EMPTY_REASONING = re.compile(rf"\s*(?:{reasoning.OPENING})?\s*(?:{reasoning.CLOSING.pattern})\s*")
_THINKING_BY_DEFAULT = (
    "{%%- if enable_thinking is not defined -%%}{%%- set enable_thinking = %s -%%}{%%- endif -%%}"
)
_WITH_LEAD = (
    "{%%- set chat -%%}%s{%%- endset -%%}{%%- set header, lead, opening = %s, %s, %s -%%}"
    "{%%- for turn in chat.split(header) -%%}{%%- if not loop.first -%%}{{- header -}}"
    "{{- lead if turn and not turn.startswith(opening) else '' -}}{%%- endif -%%}{{- turn -}}"
    "{%%- endfor -%%}"
)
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
        self._unlisted = frozenset() if config.control_tools else control.NAMES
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
        tokenizer.chat_template = chat_template = self._as_trained(chat_template)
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

    def encode_reply(
        self, reply: Message, tools: Sequence[Json], context: Sequence[int] = ()
    ) -> list[int]:
        """Returns the tokens, with its stop token, that a model would write after `context`."""
        return self._encode_reply(reply, tools if self._later_turns_need_tools else (), context)

    def decode(self, tokens: Sequence[int], context: Sequence[int] = ()) -> str:
        """If the `context` before the reply opens reasoning, the text begins with that mark."""
        plain = [token for token in tokens if token not in self.stop_ids]
        return reasoning.left_open(self._text(context[-_TAIL:]))[0] + self._text(plain)

    def empty_reasoning(self, tokens: Sequence[int], context: Sequence[int]) -> int:
        """How many first tokens only pass over the reasoning that a thinking model should write."""
        block = _EMPTY_REASONING.match(self.decode(tokens, context)) if self._thinking else None
        kinds = self.token_kinds(tokens, [(0, block.end())], context) if block else []
        return kinds.index(TEXT) if TEXT in kinds else 0

    def token_kinds(
        self, tokens: Sequence[int], spans: Iterable[tuple[int, int]], context: Sequence[int] = ()
    ) -> list[int]:
        """Labels a token CALL if it overlaps one of the character `spans`, and else TEXT.

        The stop token gets the label of the token before it.
        """

        def end_of(position: int) -> int:
            return len(self.decode(tokens[: position + 1], context))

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
        ends = {*self.stop_ids, self._end_in_history_id}
        return tokens[next((n + 1 for n, token in enumerate(tokens) if token in ends), 0) :]

    def _encode_reply(
        self, reply: Message, tools: Sequence[Json], context: Sequence[int] = ()
    ) -> list[int]:
        prompt = self._render([_USER], tools)
        text = _after_prompt(prompt, self._through_end(reply, tools))
        opening, closing = reasoning.left_open(self._text(context[-_TAIL:]) if context else prompt)
        if opening and text.lstrip().startswith(opening):
            text = text.lstrip().removeprefix(opening).removeprefix("\n")
        elif opening and not reasoning.CLOSING.search(text):
            text = closing + text
        prompt_ids, tokens = self._encode(prompt), self._encode(prompt + text)
        # A token may span the seam, which a model that is given the prompt could never write.
        is_clean = tokens[: len(prompt_ids)] == prompt_ids
        return self._until_stop(tokens[len(prompt_ids) :] if is_clean else self._encode(text))

    def _through_end(self, reply: Message, tools: Sequence[Json]) -> str:
        """In some templates a reply is ended only by the token that opens the next message."""
        whole = self._render([_USER, reply], tools, False)
        if self._ends_turns or not reply.get("tool_calls"):
            return whole
        continued = self._render([_USER, reply, messages.result(reply["tool_calls"][0], "")], tools)
        return continued if continued.startswith(whole) else whole

    def _try_template(self, template: str) -> bool:
        """Installs a template, and checks that a reply is its text and then a special token."""
        self._tokenizer.chat_template, reply = template, messages.assistant(_MARK)
        try:
            prompt, whole = self._render([_USER], ()), self._render([_USER, reply], (), False)
            ending = self._after_mark([_USER, reply, _USER], ()).partition(_USER["content"])[0]
        except ToolgymError:
            return False
        before, _, after = _after_prompt(prompt, whole).partition(_MARK)
        if not (in_history := self._special.search(ending)):
            return False
        at_end = self._special.search(after)
        self._ends_turns, self._end_in_history_id = bool(at_end), self._special_ids[in_history[0]]
        # A token that also ends reasoning cannot be where sampling stops.
        end = at_end if at_end and reasoning.FRAMING.fullmatch(in_history[0]) else in_history
        self._end_of_turn_id = self._special_ids[end[0]]
        return not replies.parse(before, {}).text

    def _takes_tools(self) -> bool:
        """Checks that the template shows tools and results, and writes calls that we can parse."""
        tools, reply = [messages.schema_of(_PROBE)], messages.assistant("", [_CALL])
        conversation = [{"role": "system", "content": "Work."}, _USER, reply]
        if not self._renders_mark([*conversation, messages.result(_CALL, _MARK)], tools):
            return False
        try:
            prompt = self._render([_USER], tools)
            text = _after_prompt(prompt, self._through_end(reply, tools))
        except ToolgymError:
            return False
        # The token after a call may be another than the one after an answer.
        for end in self._special.finditer(text):
            parsed = replies.parse(text[: end.start()], {_PROBE.name: _PROBE})
            is_whole = parsed.spans == replies.parse(text[: end.end()], {}).spans
            if parsed.calls == (ParsedCall(_PROBE.name, '{"n": 7}'),) and is_whole:
                stops_early = self.stop_ids.intersection(self._encode(text[: end.start()]))
                if is_native := _PROBE.description in prompt and not (parsed.text or stops_early):
                    self.stop_ids.add(self._special_ids[end[0]])
                return is_native
        return False

    def _as_trained(self, template: str) -> str:
        """Makes the template, with its defaults, give a chat as training does.

        With thinking off, a prompt may end in empty reasoning, which the template leaves out of
        earlier turns. Training keeps every token that the model has seen.
        """
        if "enable_thinking" in template:
            template = _THINKING_BY_DEFAULT % str(self._thinking).lower() + template
        prompt = self._render([_USER], ())
        trained = prompt + self._text(self._encode_reply(messages.assistant(_MARK), ()))
        history = self._render(_CHAT, ())
        lead = _after_prompt(history, trained).partition(_MARK)[0]
        header = _after_prompt(self._render([_USER], (), False), history).partition(_MARK)[0]
        if not (header and _EMPTY_REASONING.fullmatch(lead)) or self._thinking:
            return template
        opening = "".join(lead.partition(">")[:2])
        return _WITH_LEAD % (template, *map(json.dumps, (header, lead, opening)))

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
        if last is None or tokens[last] == self._tokenizer.eos_token_id:
            return [*tokens[:last], self._end_of_turn_id]
        return tokens[: last + 1]

    def _render(
        self, conversation: Conversation, tools: Sequence[Json], add_generation_prompt: bool = True
    ) -> str:
        # Special tokens, such as <think>, are real only in replies. Elsewhere they are plain text.
        escaped = [
            self._escape_special(message)
            | ({"content": message["content"]} if message["role"] == "assistant" else {})
            for message in messages.for_template(conversation)
        ]
        listed = [
            tool for tool in tools if tool.get("function", tool)["name"] not in self._unlisted
        ]
        try:
            text: str = self._tokenizer.apply_chat_template(
                escaped,
                tools=self._escape_special(listed) or None,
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

    def _text(self, tokens: Sequence[int]) -> str:
        text: str = self._tokenizer.decode(tokens, clean_up_tokenization_spaces=False)
        return text

    def _encode(self, text: str) -> list[int]:
        pieces = self._tokenizer(text.split(_BREAK), add_special_tokens=False, verbose=False)
        return [token for piece in pieces["input_ids"] for token in piece]


def _after_prompt(prompt: str, whole: str) -> str:
    """Returns `whole` from where it departs from `prompt`, which may end in an extra <think>."""
    pairs = enumerate(zip(prompt, whole, strict=False))
    common = whole[: next((n for n, (a, b) in pairs if a != b), len(prompt))]
    # Two different tags may begin alike.
    return whole[len(common if common == prompt else _PART_OF_TAG.sub("", common)) :]
